// Package entropic rewrites expressions about random variables as polynomials in joint entropies. It is part of the
// trusted checker: two expressions with the same [Form] are equal wherever both are defined.
package entropic

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/memcap/memcap/theorems/expr"
)

// Form maps monomials to their non-zero coefficients. A monomial is [Constant], or the sorted keys of its factors. A
// factor is a joint entropy, a sum of a variable number of terms, or any other expression, which is then an unknown.
type Form map[string]*big.Rat

// Constant is the monomial 1.
const Constant = ""

const (
	factorSeparator = " · " // in no key
	maxWork         = 5_000_000
	maxBits         = 1 << 17 // of a coefficient
	maxDegree       = 16
)

var errTooLarge = fmt.Errorf("the expansion exceeds the limit of %d steps, degree %d or %d bits",
	maxWork, maxDegree, maxBits)

func (f Form) add(monomial string, coefficient *big.Rat) {
	sum := new(big.Rat).Set(coefficient)
	if old, ok := f[monomial]; ok {
		sum.Add(sum, old)
	}
	if f[monomial] = sum; sum.Sign() == 0 {
		delete(f, monomial)
	}
}

// Normalizer computes forms for the variables of some domains. It is not safe for concurrent use.
type Normalizer struct {
	domains []expr.Domain

	// WorkCount is the count of steps taken, which is limited.
	WorkCount int
	// Induction names the variable whose sums lose their last terms: sum(i,1,j+1,t(i)) becomes sum(i,1,j,t(i)) +
	// t(j+1), as far as the domains show that those terms exist.
	Induction string
	// Sets has the random variables of each joint entropy, and Unknowns each other factor, by key.
	Sets     map[string]Set
	Unknowns map[string]*expr.Expr
}

// NewNormalizer returns a normalizer for the given domains.
func NewNormalizer(domains []expr.Domain) *Normalizer {
	return &Normalizer{domains: domains, Sets: map[string]Set{}, Unknowns: map[string]*expr.Expr{}}
}

// Normalize returns the form of e.
func (n *Normalizer) Normalize(e *expr.Expr) (Form, error) {
	form := Form{}
	return form, n.Add(form, big.NewRat(1, 1), e)
}

// Add adds scale·e to form.
func (n *Normalizer) Add(form Form, scale *big.Rat, e *expr.Expr) error {
	bits := scale.Num().BitLen() + scale.Denom().BitLen()
	if n.WorkCount += 10 + bits; n.WorkCount > maxWork || bits > maxBits {
		return errTooLarge
	}
	negated := new(big.Rat).Neg(scale)
	switch e.Op {
	case expr.OpNumber, expr.OpPow:
		if value, ok := e.Rational(); ok {
			form.add(Constant, value.Mul(value, scale))
			return nil
		}
	case expr.OpNeg:
		return n.Add(form, negated, e.Args[0])
	case expr.OpAdd:
		return cmp.Or(n.Add(form, scale, e.Args[0]), n.Add(form, scale, e.Args[1]))
	case expr.OpSub:
		return cmp.Or(n.Add(form, scale, e.Args[0]), n.Add(form, negated, e.Args[1]))
	case expr.OpMul:
		return n.addProduct(form, scale, e.Args[0], e.Args[1])
	case expr.OpDiv:
		if divisor, ok := e.Args[1].Rational(); ok && divisor.Sign() != 0 {
			return n.Add(form, divisor.Quo(scale, divisor), e.Args[0])
		}
		if e.Args[0].Op != expr.OpNumber || e.Args[0].String() != "1" {
			return n.addProduct(form, scale, e.Args[0], expr.Apply(expr.OpDiv, expr.Int(1), e.Args[1]))
		}
	case expr.OpSum:
		return n.addSum(form, scale, e)
	case expr.OpEntropy: // H(A|C) = H(A,C) − H(C)
		return cmp.Or(n.addEntropy(form, scale, e.Sets...), n.addEntropy(form, negated, e.Sets[1]))
	case expr.OpInformation: // I(A;B|C) = H(A,C) + H(B,C) − H(A,B,C) − H(C)
		a, b, c := e.Sets[0], e.Sets[1], e.Sets[2]
		return cmp.Or(n.addEntropy(form, scale, a, c), n.addEntropy(form, scale, b, c),
			n.addEntropy(form, negated, a, b, c), n.addEntropy(form, negated, c))
	}
	n.addUnknown(form, scale, e.String(), e)
	return nil
}

// addUnknown brackets the key, which keeps it apart from those of joint entropies.
func (n *Normalizer) addUnknown(form Form, scale *big.Rat, text string, e *expr.Expr) {
	key := "[" + text + "]"
	n.Unknowns[key], n.WorkCount = e, n.WorkCount+len(key)
	form.add(key, scale)
}

func (n *Normalizer) addEntropy(form Form, scale *big.Rat, parts ...[]expr.RandomVariable) error {
	set, err := n.newSet(slices.Concat(parts...))
	if len(set) > 0 {
		key := set.key()
		n.Sets[key] = set
		form.add(key, scale)
	}
	return err
}

// Factors returns the keys of the factors of monomial.
func Factors(monomial string) []string {
	if monomial == Constant {
		return nil
	}
	return strings.Split(monomial, factorSeparator)
}

func (n *Normalizer) addProduct(form Form, scale *big.Rat, a, b *expr.Expr) error {
	left, right := Form{}, Form{}
	if err := cmp.Or(n.Add(left, scale, a), n.Add(right, big.NewRat(1, 1), b)); err != nil {
		return err
	}
	for leftMonomial, leftCoefficient := range left {
		for rightMonomial, rightCoefficient := range right {
			factors := append(Factors(leftMonomial), Factors(rightMonomial)...)
			product := new(big.Rat).Mul(leftCoefficient, rightCoefficient)
			bitCount := product.Num().BitLen() + product.Denom().BitLen()
			n.WorkCount += 10 + len(leftMonomial) + len(rightMonomial) + bitCount
			if n.WorkCount > maxWork || len(factors) > maxDegree {
				return errTooLarge
			}
			slices.Sort(factors)
			form.add(strings.Join(factors, factorSeparator), product)
		}
	}
	return nil
}

// SplitsLastTerm reports whether the form of a sum over these indexes has its last term on its own.
func (n *Normalizer) SplitsLastTerm(from, to Index) bool {
	return (to.Variable == from.Variable || to.Variable == n.Induction) && n.AtMost(from, to)
}

func (n *Normalizer) addSum(form Form, scale *big.Rat, e *expr.Expr) error {
	from, isFrom := n.Index(e.Args[0])
	to, isTo := n.Index(e.Args[1])
	if !isFrom || !isTo {
		n.addUnknown(form, scale, e.String(), e)
		return nil
	}
	termAt := func(index *expr.Expr) *expr.Expr { return e.Args[2].Substitute(map[string]*expr.Expr{e.Name: index}) }
	for ; n.SplitsLastTerm(from, to); to.Offset-- {
		if err := n.Add(form, scale, termAt(to.Expr())); err != nil {
			return err
		}
	}
	if !n.AtMost(to.Plus(1), from) {
		rest := &expr.Expr{Op: expr.OpSum, Name: e.Name, Args: []*expr.Expr{from.Expr(), to.Expr(), e.Args[2]}}
		n.addUnknown(form, scale, fmt.Sprintf("sum(#, %v, %v, %v)", from.Expr(), to.Expr(), termAt(expr.Variable("#"))),
			rest)
	}
	return nil
}
