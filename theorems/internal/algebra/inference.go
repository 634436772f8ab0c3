package algebra

import (
	"math/big"
	"slices"

	"github.com/memcap/memcap/theorems/internal/ring"
	"github.com/memcap/memcap/theorems/interval"
)

// Enclose encloses f on the box of r.
func (r *Region) Enclose(f Form) interval.Fast {
	if r.evaluator == nil {
		r.evaluator = r.NewFastEvaluator()
		for _, v := range r.Ranges {
			r.evaluator.Set(v.Variable, v.Enclosure())
		}
	}
	return r.evaluator.Enclose(f)
}

// Sign returns a set that contains the sign of f at every point of r where f is defined. Beyond the tests on the box,
// it tries to cancel a term of f against a rational multiple of one fact.
func (r *Region) Sign(f Form) Sign {
	sign := r.BoxSign(f)
	if sign.IsDecided() || len(r.Facts) == 0 {
		return sign
	}
	return memoize(&r.signs, f, func() Sign {
		scale, powers, primitive := r.Split(f, IsAnyAtom)
		primitiveSign := r.BoxSign(primitive)
		for _, fact := range r.Facts {
			for _, multiple := range FindCancellingMultiples(primitive, fact.Form) {
				if primitiveSign.IsDecided() {
					break
				}
				if rest := r.Sub(primitive, r.Scale(fact.Form, multiple)); !r.hasUnboundedTerm(rest) {
					primitiveSign &= SignOf(multiple).Mul(fact.Sign).Add(r.BoxSign(rest))
				}
			}
		}
		return sign & SignOf(scale).Mul(r.productSign(powers, r.Sign)).Mul(primitiveSign)
	})
}

// hasUnboundedTerm reports whether f is of degree 1 in a variable with no bound, so that tests on the box are in vain.
func (r *Region) hasUnboundedTerm(f Form) bool {
	return slices.ContainsFunc(r.Ranges, func(v Range) bool {
		return v.Lower.Value == nil && v.Upper.Value == nil && DependsOn(f, v.Variable) &&
			!slices.ContainsFunc(f, func(t ring.Term) bool {
				return slices.ContainsFunc(t.Monomial.Powers, func(p ring.Power) bool {
					return p.Atom.Variables&v.Variable.Variables != 0 &&
						(p.Atom != v.Variable || !ring.Equal(p.Exponent, ring.One))
				})
			})
	})
}

// FindCancellingMultiples returns the rationals c for which f - c·g loses a term that has a variable.
func FindCancellingMultiples(f, g Form) (multiples []*big.Rat) {
	for _, t := range g {
		index := slices.IndexFunc(f, func(s ring.Term) bool { return s.Monomial == t.Monomial })
		if index >= 0 && t.Monomial.Variables != 0 {
			multiple := new(big.Rat).Quo(f[index].Coefficient, t.Coefficient)
			if !slices.ContainsFunc(multiples, func(c *big.Rat) bool { return ring.Equal(c, multiple) }) {
				multiples = append(multiples, multiple)
			}
		}
	}
	return multiples
}

func memoize(cache *map[string]Sign, f Form, compute func() Sign) Sign {
	key := f.Key()
	sign, ok := (*cache)[key]
	if !ok {
		if sign = compute(); *cache == nil {
			*cache = map[string]Sign{}
		}
		(*cache)[key] = sign
	}
	return sign
}

// BoxSign intersects the results of the tests that need no combination of facts.
func (r *Region) BoxSign(f Form) Sign {
	switch {
	case r.IsEmpty:
		return 0
	case f.IsRational():
		return SignOf(f.ConstantTerm())
	}
	r.Charge(10 * len(f))
	return memoize(&r.boxSigns, f, func() Sign {
		sign := SignOfEnclosure(r.Enclose(f))
		for _, test := range []func(Form) Sign{r.lookUpFact, r.termwiseSign, r.splitSign} {
			if !sign.IsDecided() {
				sign &= test(f)
			}
		}
		return sign
	})
}

// IsMultiple reports whether f is a rational multiple of g. Neither is 0.
func (a *Algebra) IsMultiple(f, g Form) bool {
	return slices.EqualFunc(f, g, func(s, t ring.Term) bool { return s.Monomial == t.Monomial }) &&
		slices.EqualFunc(f, g, func(s, t ring.Term) bool {
			return ring.Equal(a.MulRationals(s.Coefficient, g[0].Coefficient),
				a.MulRationals(t.Coefficient, f[0].Coefficient))
		})
}

func (r *Region) lookUpFact(f Form) Sign {
	for _, fact := range r.Facts {
		if r.IsMultiple(f, fact.Form) {
			return fact.Sign.Mul(SignOf(fact.Form[0].Coefficient)).Mul(SignOf(f[0].Coefficient))
		}
	}
	return AnySign
}

func (r *Region) termwiseSign(f Form) Sign {
	sign := Zero
	for _, t := range f {
		if sign = sign.Add(SignOf(t.Coefficient).Mul(r.productSign(t.Monomial.Powers, r.BoxSign))); sign == AnySign {
			break
		}
	}
	return sign
}

// productSign finds the signs of the arguments of atoms with signOf.
func (r *Region) productSign(powers []ring.Power, signOf func(Form) Sign) Sign {
	sign := Positive
	for _, power := range powers {
		atomSign := AnySign
		switch x := power.Atom; x.Kind {
		case ring.Variable:
			atomSign = r.RangeOf(x).sign() & r.lookUpFact(r.Symbol(x))
		case ring.Constant:
			atomSign = SignOfEnclosure(r.constants[x].enclosure)
		case ring.Sum:
			atomSign = signOf(x.Arguments[0])
		case ring.Log:
			atomSign = signOf(r.Sub(x.Arguments[0], ring.Int(1)))
		case ring.Exp, ring.Phi:
			atomSign = Positive
		case ring.Abs:
			atomSign = signOf(x.Arguments[0]).Abs()
		}
		sign = sign.Mul(atomSign.Pow(power.Exponent))
	}
	return sign
}

func (v Range) sign() Sign {
	sign := AnySign
	if v.Lower.Value != nil {
		sign &= SignOf(v.Lower.Value).Add(v.Lower.DistanceSign())
	}
	if v.Upper.Value != nil {
		sign &= SignOf(v.Upper.Value).Add(v.Upper.DistanceSign().Neg())
	}
	return sign
}

// splitSign clears denominators and removes common factors, then tests what is left.
func (r *Region) splitSign(f Form) Sign {
	scale, powers, primitive := r.Split(f, IsAnyAtom)
	if len(powers) > 0 || !ring.Equal(scale, ring.One) {
		return SignOf(scale).Mul(r.productSign(powers, r.BoxSign)).Mul(r.BoxSign(primitive))
	}
	if r.hasUnboundedTerm(f) {
		return AnySign
	}
	if atoms := slices.DeleteFunc(f.Atoms(), func(x *ring.Atom) bool { return x.Variables == 0 }); len(atoms) > 0 {
		sign := r.bernsteinSign(f, atoms[len(atoms)-1])
		// Two coefficients may vanish at opposite ends of a range, and never together.
		index := slices.IndexFunc(atoms[:len(atoms)-1],
			func(x *ring.Atom) bool { return x.Kind == ring.Variable && r.RangeOf(x).isCompact() })
		if index >= 0 && (sign == NonNegative || sign == NonPositive) {
			sign &= r.bernsteinSign(f, atoms[index])
		}
		return sign
	}
	for _, bits := range []uint{192, 1024} {
		if sign := r.NewPreciseEvaluator(bits).Enclose(f).Sign(); sign != AnySign {
			return sign
		}
	}
	return AnySign
}

// ExpandBernstein takes one power of x as an independent variable t in [lower, upper], and writes a positive multiple
// of f as the sum of c_i·(t - lower)^i·(upper - t)^(n-i), with an infinite end left out. If isNegated, t is minus
// that power. It returns no c if it cannot.
func (r *Region) ExpandBernstein(f Form, x *ring.Atom) (c []Form, power ring.Power, t Range, isNegated bool) {
	c, step := r.Coefficients(f, x, nil)
	if x.Kind == ring.Variable && step.IsInt() && (step.Num().Bit(0) == 1 || r.RangeOf(x).sign() != AnySign) {
		c, step = r.Coefficients(f, x, ring.One)
	}
	if power = (ring.Power{Atom: x, Exponent: step}); c == nil {
		return nil, power, t, false
	}
	t = r.FindPowerRange(power)
	if isNegated = t.Lower.Value == nil; isNegated {
		r.scaleVariable(c, ring.MinusOne)
		t.Lower, t.Upper = t.Upper.neg(), t.Lower
	}
	if t.Lower.Value == nil {
		return nil, power, t, false
	}
	r.shiftVariable(c, t.Lower.Value)
	if t.Upper.Value != nil {
		r.scaleVariable(c, new(big.Rat).Sub(t.Upper.Value, t.Lower.Value))
		slices.Reverse(c)
		r.shiftVariable(c, ring.One)
		slices.Reverse(c)
	}
	return c, power, t, isNegated
}

// bernsteinSign uses that inside the range all the products of [Region.ExpandBernstein] are positive, and that at an
// end one coefficient gives the sign.
func (r *Region) bernsteinSign(f Form, x *ring.Atom) Sign {
	c, _, t, _ := r.ExpandBernstein(f, x)
	if c == nil {
		return AnySign
	}
	sign := Zero
	for _, coefficient := range c {
		if sign = sign.Add(r.BoxSign(coefficient)); sign == AnySign {
			return sign
		}
	}
	if !t.Lower.Open {
		sign |= r.BoxSign(c[0])
	}
	if t.Upper.Value != nil && !t.Upper.Open {
		sign |= r.BoxSign(c[len(c)-1])
	}
	return sign
}

// shiftVariable replaces the coefficients of p(t) by those of p(t + offset).
func (a *Algebra) shiftVariable(c []Form, offset *big.Rat) {
	for first := 0; first < len(c)-1 && offset.Sign() != 0; first++ {
		for i := len(c) - 2; i >= first; i-- {
			c[i] = a.Add(c[i], a.Scale(c[i+1], offset))
		}
	}
}

// scaleVariable replaces the coefficients of p(t) by those of p(factor·t).
func (a *Algebra) scaleVariable(c []Form, factor *big.Rat) {
	power := ring.One
	for i := range c {
		c[i], power = a.Scale(c[i], power), new(big.Rat).Mul(power, factor)
	}
}

// FindPowerRange bounds a positive power of an atom by its enclosure and by exact comparisons with 0, 1/2 and 1.
func (r *Region) FindPowerRange(power ring.Power) Range {
	x := power.Atom
	if x.Kind == ring.Variable && ring.Equal(power.Exponent, ring.One) {
		return r.RangeOf(x)
	}
	enclosure := r.Enclose(r.Product(power))
	t := Range{Lower: Bound{roundShort(enclosure.Lo, -1), true}, Upper: Bound{roundShort(enclosure.Hi, 1), true}}
	t = t.restrict(new(big.Rat), r.productSign([]ring.Power{power}, r.BoxSign))
	switch {
	case x.Kind == ring.Exp:
		t = t.restrict(ring.One, r.BoxSign(x.Arguments[0]))
	case x.Kind == ring.Pow && isMinusOne(x.Arguments[0]):
		t = t.restrict(ring.MinusOne, NonNegative).restrict(ring.One, NonPositive)
	case x.Kind == ring.Phi:
		if t = t.restrict(ring.One, Negative); ring.Equal(power.Exponent, ring.One) {
			t = t.restrict(ring.Half, r.BoxSign(x.Arguments[0]))
		}
	case (x.Kind == ring.Variable || x.Kind == ring.Sum) && !power.Exponent.IsInt():
		t = t.restrict(ring.One, r.BoxSign(r.Sub(r.Value(x), ring.Int(1))))
	}
	return t
}
