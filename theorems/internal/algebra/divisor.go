package algebra

import (
	"iter"
	"math/big"
	"slices"

	"github.com/memcap/memcap/theorems/internal/ring"
)

// Candidates are filtered by one evaluation modulo a safe prime. Atoms take values in its subgroup of prime order,
// where every root exists.
const (
	modulus      = 2_147_483_579
	groupOrder   = (modulus - 1) / 2
	maxDivisors  = 256 // of one coefficient
	maxPairCount = 8192
)

// proposeDivisors yields likely proper divisors of a primitive p: those that lack one of its atoms, those that are
// linear in one, and the repeated part of a polynomial in a single atom.
func (a *Algebra) proposeDivisors(p Form) iter.Seq[Form] {
	return func(yield func(Form) bool) {
		atoms := p.Atoms()
		views, steps := make([][]Form, len(atoms)), make([]*big.Rat, len(atoms))
		for i, x := range atoms {
			views[i], steps[i] = a.Coefficients(p, x, nil)
			if finer := ring.Content(steps[i], ring.One); x.Kind != ring.Exp || steps[i].IsInt() {
				views[i], steps[i] = a.Coefficients(p, x, finer)
			}
			if views[i] == nil || len(views[i]) == 2 && min(len(views[i][0]), len(views[i][1])) == 1 {
				return
			}
		}
		for i := range atoms {
			shortest := views[i][0]
			for _, coefficient := range views[i] {
				if len(coefficient) > 0 && len(coefficient) < len(shortest) {
					shortest = coefficient
				}
			}
			if len(shortest) > 1 {
				_, factors := a.Factor(shortest)
				for _, factor := range factors {
					if value := a.Value(factor.Atom); len(value) > 1 && factor.Exponent.IsInt() && !yield(value) {
						return
					}
				}
			}
			if len(views[i]) == 2 {
				return
			}
		}
		for i, x := range atoms {
			if !a.proposeLinear(views[i], ring.Power{Atom: x, Exponent: steps[i]}, yield) {
				return
			}
		}
		if len(atoms) == 1 {
			repeated := a.guessRepeatedPart(views[0], ring.Power{Atom: atoms[0], Exponent: steps[0]})
			if len(repeated) > 1 {
				yield(repeated)
			}
		}
	}
}

// proposeLinear yields u·t - v, where u divides the leading coefficient and v the constant one.
func (a *Algebra) proposeLinear(coefficients []Form, t ring.Power, yield func(Form) bool) bool {
	slopes, offsets := a.listDivisors(coefficients[len(coefficients)-1]), a.listDivisors(coefficients[0])
	if len(slopes)*len(offsets) > maxPairCount {
		slopes, offsets = slopes[:min(len(slopes), 64)], offsets[:min(len(offsets), 128)]
	}
	a.Charge(4 * len(slopes) * len(offsets) * len(coefficients))
	residues := make([]uint64, len(coefficients))
	for i, coefficient := range coefficients {
		residues[i] = a.reduceForm(coefficient)
	}
	for _, slope := range slopes {
		inverse := powMod(slope.residue, modulus-2, modulus)
		for _, offset := range offsets {
			root := offset.residue * inverse % modulus
			for _, sign := range []*big.Rat{ring.MinusOne, ring.One} {
				value := uint64(0)
				for _, residue := range slices.Backward(residues) {
					value = (value*root + residue) % modulus
				}
				if root = (modulus - root) % modulus; value == 0 && !yield(a.Add(
					a.Product(append(slices.Clone(slope.powers), t)...),
					a.Scale(a.Product(slices.Clone(offset.powers)...), sign),
				)) {
					return false
				}
			}
		}
	}
	return true
}

type divisor struct {
	powers  []ring.Power
	residue uint64
}

// listDivisors returns products of the prime factors of f, up to maxDivisors of them.
func (a *Algebra) listDivisors(f Form) []divisor {
	scale, factors := a.Factor(f)
	for _, t := range a.LogRational(scale) {
		factors = append(factors, ring.Power{Atom: t.Monomial.Powers[0].Atom.Antilog, Exponent: t.Coefficient})
	}
	divisors := []divisor{{residue: 1}}
	for _, factor := range factors {
		step := ring.Content(factor.Exponent, ring.One)
		residue := a.reduceForm(a.Product(ring.Power{Atom: factor.Atom, Exponent: step}))
		layer := divisors
		for exponent := step; exponent.Cmp(factor.Exponent) <= 0 && len(divisors) < maxDivisors; exponent = new(big.Rat).Add(exponent, step) {
			start := len(divisors)
			for _, d := range layer {
				powers := append(slices.Clone(d.powers), ring.Power{Atom: factor.Atom, Exponent: step})
				divisors = append(divisors, divisor{powers, d.residue * residue % modulus})
			}
			layer = divisors[start:]
		}
	}
	a.Charge(30 * len(divisors))
	return divisors
}

func (a *Algebra) reduceForm(f Form) (sum uint64) {
	for _, t := range f {
		a.Charge(50 * (len(t.Monomial.Powers) + 1))
		product := reduceRational(t.Coefficient, modulus)
		for _, power := range t.Monomial.Powers {
			root := (uint64(power.Atom.ID) + 1) * 0x9e3779b1 % modulus
			product = product * powMod(root*root%modulus, reduceRational(power.Exponent, groupOrder), modulus) % modulus
		}
		sum = (sum + product) % modulus
	}
	return sum
}

func reduceRational(r *big.Rat, prime uint64) uint64 {
	reduce := func(n *big.Int) uint64 { return new(big.Int).Mod(n, new(big.Int).SetUint64(prime)).Uint64() }
	if r.IsInt() {
		return reduce(r.Num())
	}
	return reduce(r.Num()) * powMod(reduce(r.Denom()), prime-2, prime) % prime
}

func powMod(base, exponent, prime uint64) uint64 {
	power := uint64(1)
	for ; exponent > 0; exponent, base = exponent/2, base*base%prime {
		if exponent%2 == 1 {
			power = power * base % prime
		}
	}
	return power
}

// guessRepeatedPart returns the heuristic gcd of a polynomial in t and its derivative: the gcd of their values at a
// large power of two, read as balanced digits.
func (a *Algebra) guessRepeatedPart(coefficients []Form, t ring.Power) (gcd Form) {
	digitBits := uint(0)
	for _, coefficient := range coefficients {
		digitBits = max(digitBits, uint(ring.Size(coefficient.ConstantTerm()))+40)
	}
	a.ChargeBits(int(digitBits) * len(coefficients))
	value, slope := new(big.Int), new(big.Int)
	for _, coefficient := range slices.Backward(coefficients) {
		slope.Add(slope.Lsh(slope, digitBits), value)
		value.Add(value.Lsh(value, digitBits), coefficient.ConstantTerm().Num())
	}
	value.GCD(nil, nil, value, slope)
	half := new(big.Int).Lsh(big.NewInt(1), digitBits-1)
	for power := ring.Int(1); value.Sign() != 0; power = a.Shift(power, t) {
		rest := new(big.Int).Add(value, half)
		rest.Rsh(rest, digitBits)
		digit := new(big.Int).Sub(value, new(big.Int).Lsh(rest, digitBits))
		gcd, value = a.Add(gcd, a.Scale(power, new(big.Rat).SetInt(digit))), rest
	}
	return gcd
}
