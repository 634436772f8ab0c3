package expr

import (
	"fmt"
	"math/big"

	"github.com/memcap/memcap/theorems/reals"
)

// maxInt bounds the magnitude of the result of ToInt, so that differences of two results do not overflow.
const maxInt = 1 << 61

// ToInt returns x as an int. The error is [reals.ErrDomain] if x is certainly not an integer.
func ToInt(x reals.Real) (int, error) {
	n, err := toBigInt(x)
	if err != nil {
		return 0, err
	}
	if n.CmpAbs(big.NewInt(maxInt)) > 0 {
		return 0, fmt.Errorf("%w: the integer %v exceeds 2^61 in magnitude", reals.ErrPrecision, x)
	}
	return int(n.Int64()), nil
}

func toInts(values ...reals.Real) (ints []int, err error) {
	ints = make([]int, len(values))
	for i, value := range values {
		if ints[i], err = ToInt(value); err != nil {
			return nil, err
		}
	}
	return ints, nil
}

func toBigInt(x reals.Real) (*big.Int, error) {
	whole := floor(x)
	switch order, err := reals.Decide(whole, x); {
	case err != nil:
		return nil, err
	case order != reals.Equal:
		return nil, reals.DomainError("%v is not an integer", x)
	}
	n, _ := whole.Rat()
	return n.Num(), nil
}

// floor returns ⌊x⌋ as an exact rational.
func floor(x reals.Real) reals.Real {
	n, err := x.Floor()
	if err == nil {
		return reals.Int(n)
	}
	if err := x.Err(); err != nil {
		return reals.Failed(err)
	}
	if r, ok := x.Rat(); ok {
		return reals.BigInt(new(big.Int).Div(r.Num(), r.Denom()))
	}
	return reals.Failed(fmt.Errorf("%w: floor(%v)", reals.ErrPrecision, x))
}

// power returns base^exponent on the domain of [OpPow].
func power(base, exponent reals.Real) reals.Real {
	order, err := reals.Compare(base, reals.Real{})
	switch {
	case err != nil:
		return reals.Failed(err)
	case order == reals.Greater:
		return base.Pow(exponent)
	case order == reals.Equal:
		switch order, err := reals.Decide(exponent, reals.Real{}); {
		case err != nil:
			return reals.Failed(err)
		case order == reals.Less:
			return reals.Undefined("division by zero")
		case order == reals.Equal:
			return reals.Int(1)
		}
		return reals.Real{}
	}
	n, err := ToInt(exponent)
	switch {
	case order == reals.Undecided && (err != nil || n <= 0):
		return reals.Failed(fmt.Errorf("%w: the sign of the base of a power", reals.ErrPrecision))
	case err != nil:
		return reals.Failed(fmt.Errorf("power of a negative number: %w", err))
	}
	return base.PowInt(n)
}

func binaryEntropy(p reals.Real) reals.Real {
	var terms []reals.Real
	for _, mass := range []reals.Real{p, p.Complement()} {
		switch order, err := reals.Decide(mass, reals.Real{}); {
		case err != nil:
			return reals.Failed(err)
		case order == reals.Less:
			return reals.Undefined("binary entropy of a number outside [0, 1]")
		case order == reals.Greater:
			terms = append(terms, mass.Mul(mass.Log2()))
		}
	}
	return reals.Sum(terms...).Neg()
}

// maxExactFactors is the most factors of a binomial coefficient that is kept as an integer.
const maxExactFactors = 2000

func binomial(n, k int) reals.Real {
	switch {
	case n < 0:
		return reals.Undefined("binomial(%d, %d) has a negative upper index", n, k)
	case k < 0 || k > n:
		return reals.Real{}
	case min(k, n-k) <= maxExactFactors:
		return reals.BigInt(new(big.Int).Binomial(int64(n), int64(k)))
	}
	return reals.LnFactorial(n).Sub(reals.LnFactorial(k)).Sub(reals.LnFactorial(n - k)).Exp()
}

// maxConstantBits bounds the size of the values that Rational computes with.
const maxConstantBits = 1 << 16

// Rational returns the value of e, if e consists of numbers, + - * / and integer powers, is defined, and has no
// intermediate value over 65,536 bits. The caller owns the result.
func (e *Expr) Rational() (*big.Rat, bool) {
	if e.Op == OpNumber {
		return new(big.Rat).Set(e.Value), true
	}
	if e.Op < OpNeg || e.Op > OpPow {
		return nil, false
	}
	a, ok := e.Args[0].Rational()
	if !ok {
		return nil, false
	}
	if e.Op == OpNeg {
		return a.Neg(a), true
	}
	b, ok := e.Args[1].Rational()
	switch {
	case !ok || e.Op == OpDiv && b.Sign() == 0:
		return nil, false
	case e.Op == OpAdd:
		a.Add(a, b)
	case e.Op == OpSub:
		a.Sub(a, b)
	case e.Op == OpMul:
		a.Mul(a, b)
	case e.Op == OpDiv:
		a.Quo(a, b)
	case !b.IsInt() || b.Num().CmpAbs(big.NewInt(int64(maxConstantBits/bitLength(a)))) > 0 ||
		a.Sign() == 0 && b.Sign() < 0:
		return nil, false
	default:
		if b.Sign() < 0 {
			a.Inv(a)
		}
		n := new(big.Int).Abs(b.Num())
		a.SetFrac(new(big.Int).Exp(a.Num(), n, nil), new(big.Int).Exp(a.Denom(), n, nil))
	}
	return a, bitLength(a) <= maxConstantBits
}

func bitLength(r *big.Rat) int { return r.Num().BitLen() + r.Denom().BitLen() }
