package algebra

import (
	"math/big"
	"slices"

	"github.com/memcap/memcap/theorems/internal/ring"
)

// Factorization is heuristic: a factor counts only once Divide has left no remainder, so the search for candidates in
// divisor.go can lose a factor but cannot invent one.

const (
	// maxFactoredTerms is the size limit of a polynomial that is searched for factors.
	maxFactoredTerms = 400
	// maxFactorDepth ends a cycle of divisors, which roots can cause.
	maxFactorDepth = 2 * maxDegree
)

// IsAnyAtom lets [ring.Ring.Split] extract every common factor.
func IsAnyAtom(*ring.Atom) bool { return true }

// Factor writes f as scale times powers of distinct atoms, in the order of [ring.CompareAtoms]. For f = 0 the scale
// is 0.
func (a *Algebra) Factor(f Form) (scale *big.Rat, powers []ring.Power) {
	scale, powers, primitive := a.Split(f, IsAnyAtom)
	if !primitive.IsRational() {
		key := primitive.Key()
		if a.factorizations[key] == nil {
			a.factorizations[key] = a.factorPrimitive(primitive)
		}
		for _, factor := range a.factorizations[key] {
			if factor.Atom == nil {
				scale.Mul(scale, factor.Exponent)
			} else {
				powers = append(powers, factor)
			}
		}
	}
	slices.SortFunc(powers, func(p, q ring.Power) int { return ring.CompareAtoms(p.Atom, q.Atom) })
	var merged []ring.Power
	for _, power := range powers {
		if last := len(merged) - 1; last >= 0 && merged[last].Atom == power.Atom {
			merged[last].Exponent = new(big.Rat).Add(merged[last].Exponent, power.Exponent)
		} else {
			merged = append(merged, power)
		}
	}
	return scale, slices.DeleteFunc(merged, func(p ring.Power) bool { return p.Exponent.Sign() == 0 })
}

// factorPrimitive returns the factors of a result of Split. An entry with no atom is a rational factor.
func (a *Algebra) factorPrimitive(p Form) (powers []ring.Power) {
	a.factorDepth++
	defer func() { a.factorDepth-- }()
	if a.factorDepth > maxFactorDepth {
		ring.Abort(ring.ErrWorkLimit)
	}
	if len(p) <= maxFactoredTerms {
		for divisor := range a.proposeDivisors(p) {
			if len(divisor) < 2 {
				continue
			}
			if quotient, ok := a.Divide(p, divisor); ok && len(quotient) > 1 {
				for _, part := range []Form{divisor, quotient} {
					scale, factors := a.Factor(part)
					powers = append(append(powers, factors...), ring.Power{Exponent: scale})
				}
				return powers
			}
		}
	}
	return []ring.Power{{Atom: a.SumAtom(p), Exponent: ring.One}}
}

// Divide returns q with p = q·divisor, if long division finds one. No exponent of p or divisor may be negative.
func (a *Algebra) Divide(p, divisor Form) (quotient Form, ok bool) {
	if divisor.IsRational() {
		return a.Scale(p, new(big.Rat).Inv(divisor.ConstantTerm())), true
	}
	atoms := divisor.Atoms()
	x := atoms[len(atoms)-1]
	divisorLead, divisorDegree := a.findLeading(divisor, x)
	var previousDegree *big.Rat
	for len(p) > 0 {
		lead, degree := a.findLeading(p, x)
		if degree.Cmp(divisorDegree) < 0 || previousDegree != nil && degree.Cmp(previousDegree) >= 0 {
			return nil, false
		}
		part, ok := a.Divide(lead, divisorLead)
		if !ok {
			return nil, false
		}
		part = a.Shift(part, ring.Power{Atom: x, Exponent: new(big.Rat).Sub(degree, divisorDegree)})
		p, quotient, previousDegree = a.Sub(p, a.Mul(part, divisor)), a.Add(quotient, part), degree
	}
	return quotient, true
}

// findLeading returns the highest exponent of x in p, which is not 0, and its coefficient.
func (a *Algebra) findLeading(p Form, x *ring.Atom) (coefficient Form, degree *big.Rat) {
	for _, group := range a.GroupBy(p, func(atom *ring.Atom) bool { return atom == x }) {
		if exponent := group.Monomial.Exponent(x); degree == nil || exponent.Cmp(degree) > 0 {
			coefficient, degree = group.Coefficient, exponent
		}
	}
	return coefficient, degree
}

// Cancel removes common factors from the fractions of f. It treats the coefficient of each product of transcendental
// atoms separately, and leaves one unchanged unless that cancels a factor or saves a term.
func (a *Algebra) Cancel(f Form) Form {
	var inDenominator []*ring.Atom
	for _, x := range f.Atoms() {
		if x.Kind == ring.Sum && !x.IsInteger() {
			inDenominator = append(append(inDenominator, x), x.Arguments[0].Atoms()...)
		}
	}
	if inDenominator == nil {
		return f
	}
	isOuter := func(x *ring.Atom) bool { return x.Kind != ring.Variable && !slices.Contains(inDenominator, x) }
	var parts []Form
	for _, group := range a.GroupBy(f, isOuter) {
		parts = append(parts, a.Mul(group.Monomial.Polynomial(), a.cancelFraction(group.Coefficient)))
	}
	return a.Add(parts...)
}

func (a *Algebra) cancelFraction(f Form) Form {
	if len(f) == 1 {
		return f
	}
	scale, powers, numerator := a.Split(f, IsAnyAtom)
	isReduced := false
	for i, power := range powers {
		for power.Atom.Kind == ring.Sum && powers[i].Exponent.Sign() < 0 && IsPolynomial(power.Atom.Arguments[0]) {
			quotient, ok := a.Divide(numerator, power.Atom.Arguments[0])
			if !ok {
				break
			}
			numerator, powers[i].Exponent, isReduced = quotient, new(big.Rat).Add(powers[i].Exponent, ring.One), true
		}
	}
	if !isReduced && len(numerator) >= len(f) {
		return f
	}
	return a.Scale(a.Shift(numerator, powers...), scale)
}

// IsPolynomial reports whether no exponent in f is negative.
func IsPolynomial(f Form) bool {
	return !slices.ContainsFunc(f, func(t ring.Term) bool {
		return slices.ContainsFunc(t.Monomial.Powers, func(p ring.Power) bool { return p.Exponent.Sign() < 0 })
	})
}
