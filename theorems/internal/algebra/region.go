package algebra

import (
	"math"
	"math/big"
	"slices"

	"github.com/memcap/memcap/theorems/internal/ring"
	"github.com/memcap/memcap/theorems/interval"
)

// Bound is one end of a range. A nil Value is infinite.
type Bound struct {
	Value *big.Rat
	Open  bool
}

// Range is the set of values of one variable.
type Range struct {
	Variable     *ring.Atom
	Integer      bool
	Lower, Upper Bound
}

// Fact says that Form is defined and has one of the signs of Sign.
type Fact struct {
	Form Form
	Sign Sign
}

// Region is the immutable set of the points of a box at which some facts hold.
type Region struct {
	*Algebra
	Ranges  []Range
	Facts   []Fact // none is Negative or NonPositive
	IsEmpty bool   // shown to have no point
	// Parent is the region that this one was derived from. Only the export to Coq reads it.
	Parent *Region

	boxSigns, signs map[string]Sign
	evaluator       *Evaluator[interval.Fast]
}

// NewRegion returns the region with no variable.
func (a *Algebra) NewRegion() *Region { return &Region{Algebra: a} }

// With returns the region with the given ranges and facts, which is empty if r is.
func (r *Region) With(ranges []Range, facts []Fact) *Region {
	return &Region{Algebra: r.Algebra, Ranges: ranges, Facts: facts, IsEmpty: r.IsEmpty, Parent: r}
}

func (r *Region) makeEmpty() *Region {
	return &Region{Algebra: r.Algebra, Ranges: r.Ranges, Facts: r.Facts, IsEmpty: true, Parent: r}
}

// IndexOf returns the index of x in Ranges, or -1.
func (r *Region) IndexOf(x *ring.Atom) int {
	return slices.IndexFunc(r.Ranges, func(v Range) bool { return v.Variable == x })
}

// RangeOf returns the range of x, which must be a variable of r.
func (r *Region) RangeOf(x *ring.Atom) Range {
	index := r.IndexOf(x)
	if index < 0 {
		Abortf("the goal has no variable %q", x.Name)
	}
	return r.Ranges[index]
}

// AddVariable returns r times the range of a new variable.
func (r *Region) AddVariable(v Range) *Region {
	if r.IndexOf(v.Variable) >= 0 {
		Abortf("the goal already has a variable %q", v.Variable.Name)
	}
	return r.With(append(slices.Clone(r.Ranges), v), r.Facts)
}

// RemoveVariable returns a region that contains the projection of r along x.
func (r *Region) RemoveVariable(x *ring.Atom) *Region {
	return r.With(slices.DeleteFunc(slices.Clone(r.Ranges), func(v Range) bool { return v.Variable == x }),
		slices.DeleteFunc(slices.Clone(r.Facts), func(f Fact) bool { return DependsOn(f.Form, x) }))
}

// BoundFacts returns the finite ends of v as facts.
func (a *Algebra) BoundFacts(v Range) (facts []Fact) {
	x := a.Symbol(v.Variable)
	if v.Lower.Value != nil {
		facts = append(facts, Fact{a.Sub(x, ring.Rational(v.Lower.Value)), v.Lower.DistanceSign()})
	}
	if v.Upper.Value != nil {
		facts = append(facts, Fact{a.Sub(ring.Rational(v.Upper.Value), x), v.Upper.DistanceSign()})
	}
	return facts
}

// DistanceSign returns the sign of the distance from b to the points of its range.
func (b Bound) DistanceSign() Sign {
	if b.Open {
		return Positive
	}
	return NonNegative
}

// Enclosure contains v.
func (v Range) Enclosure() interval.Fast {
	enclosure := interval.FastEntire()
	if v.Lower.Value != nil {
		enclosure.Lo = interval.FastRat(v.Lower.Value).Lo
	}
	if v.Upper.Value != nil {
		enclosure.Hi = interval.FastRat(v.Upper.Value).Hi
	}
	return enclosure
}

// IsPoint reports whether both ends of v are the same number.
func (v Range) IsPoint() bool {
	return v.Lower.Value != nil && v.Upper.Value != nil && v.Lower.Value.Cmp(v.Upper.Value) == 0
}

// restrict returns the part of v where v - value has the given sign. It may leave in the point value itself.
func (v Range) restrict(value *big.Rat, sign Sign) Range {
	bound := Bound{value, sign&Zero == 0}
	if v.Lower.Value != nil && v.Lower.Value.Cmp(value) >= 0 {
		sign &^= Negative
	}
	if v.Upper.Value != nil && v.Upper.Value.Cmp(value) <= 0 {
		sign &^= Positive
	}
	if sign&Negative == 0 && isTighter(bound, v.Lower, 1) {
		v.Lower = bound
	}
	if sign&Positive == 0 && isTighter(bound, v.Upper, -1) {
		v.Upper = bound
	}
	if v.Integer {
		v.Lower, v.Upper = roundUp(v.Lower), roundUp(v.Upper.neg()).neg()
	}
	return v
}

// isTighter compares two lower bounds if direction is 1, and two upper bounds if it is -1.
func isTighter(b, old Bound, direction int) bool {
	return old.Value == nil || b.Value.Cmp(old.Value) == direction || b.Value.Cmp(old.Value) == 0 && b.Open && !old.Open
}

func (b Bound) neg() Bound {
	if b.Value != nil {
		b.Value = new(big.Rat).Neg(b.Value)
	}
	return b
}

// roundUp returns the least integer within a lower bound.
func roundUp(b Bound) Bound {
	if b.Value == nil || b.Value.IsInt() && !b.Open {
		return b
	}
	next := ring.Floor(b.Value)
	return Bound{Value: new(big.Rat).SetInt(next.Add(next, big.NewInt(1)))}
}

func (v Range) isCompact() bool {
	return v.Lower.Value != nil && v.Upper.Value != nil && !v.Lower.Open && !v.Upper.Open
}

func (v Range) isEmpty() bool {
	return v.Lower.Value != nil && v.Upper.Value != nil && v.Lower.Value.Cmp(v.Upper.Value) > 0 ||
		v.IsPoint() && (v.Lower.Open || v.Upper.Open)
}

// restrict returns a region that contains the points of r where x - value has the given sign.
func (r *Region) restrict(x *ring.Atom, value *big.Rat, sign Sign) *Region {
	old := r.RangeOf(x)
	restricted := old.restrict(value, sign)
	if restricted.isEmpty() {
		return r.makeEmpty()
	}
	ranges := slices.Clone(r.Ranges)
	ranges[r.IndexOf(x)] = restricted
	return r.With(ranges, r.Facts)
}

// Assume returns a region that contains the points of r where fact holds. It removes the factors whose sign is
// known, and moves what it can into the box.
func (r *Region) Assume(fact Fact) *Region {
	known := r.Sign(fact.Form)
	switch {
	case known.Implies(fact.Sign):
		return r
	case known&fact.Sign == 0:
		return r.makeEmpty()
	}
	sign := known & fact.Sign
	scale, factors := r.Factor(fact.Form)
	sign = sign.Mul(SignOf(scale))
	var remaining []ring.Power
	var nonZero []Fact
	for _, factor := range factors {
		factorSign := r.Sign(r.Value(factor.Atom))
		if sign&Zero == 0 || factor.Exponent.Sign() < 0 {
			if factorSign&Zero != 0 {
				nonZero = append(nonZero, Fact{r.Value(factor.Atom), factorSign &^ Zero})
			}
			factorSign &^= Zero
		}
		if powerSign := factorSign.Pow(factor.Exponent); powerSign.IsStrict() {
			sign = sign.Mul(powerSign)
		} else {
			remaining = append(remaining, ring.Power{Atom: factor.Atom, Exponent: new(big.Rat).Abs(factor.Exponent)})
		}
	}
	if len(remaining) == 1 &&
		(sign == Zero || remaining[0].Exponent.IsInt() && remaining[0].Exponent.Num().Bit(0) == 1) {
		remaining[0].Exponent = ring.One
	}
	r = r.addFact(Fact{r.Product(remaining...), sign})
	for _, fact := range nonZero {
		r = r.addFact(fact)
	}
	return r
}

// maxPropagatedTerms is the size limit of a fact from which bounds of the box are derived.
const maxPropagatedTerms = 12

// addFact adds a fact without factoring it.
func (r *Region) addFact(fact Fact) *Region {
	known := r.Sign(fact.Form)
	if known.Implies(fact.Sign) {
		return r
	}
	if fact.Sign &= known; fact.Sign == 0 {
		return r.makeEmpty()
	}
	if x := r.AtomOf(fact.Form); x.Kind == ring.Log { // ln u has the sign of u - 1
		return r.Assume(Fact{x.Arguments[0], Positive}).Assume(Fact{r.Sub(x.Arguments[0], ring.Int(1)), fact.Sign})
	}
	if fact.Sign.Implies(NonPositive) {
		fact = Fact{r.Neg(fact.Form), fact.Sign.Neg()}
	}
	if cases, ok := r.removeAbs(fact); ok {
		return r.Assume(cases[0]).Assume(cases[1])
	}
	if fact.Sign == Positive && r.IsIntegerValued(fact.Form) {
		fact = Fact{r.Sub(fact.Form, ring.Int(1)), NonNegative}
	}
	for _, v := range r.Ranges {
		slope, offset, ok := r.Linear(fact.Form, v.Variable)
		if !ok || len(fact.Form) > maxPropagatedTerms || r.hasUnboundedTerm(offset) || !r.Sign(slope).IsStrict() {
			continue
		}
		root, sign := r.Neg(r.Quotient(offset, slope)), fact.Sign.Mul(r.Sign(slope))
		if root.IsRational() {
			if r = r.restrict(v.Variable, root.ConstantTerm(), sign); r.Sign(fact.Form).Implies(fact.Sign) {
				return r
			}
		} else if sign != NonZero {
			r = r.propagate(v.Variable, root, sign)
		}
	}
	facts := slices.DeleteFunc(slices.Clone(r.Facts), func(f Fact) bool { return r.IsMultiple(f.Form, fact.Form) })
	return r.With(r.Ranges, append(facts, fact))
}

// removeAbs turns c - k·|u| >= 0 with k >= 0 into c - k·u >= 0 and c + k·u >= 0, and likewise for >.
func (r *Region) removeAbs(fact Fact) (facts [2]Fact, ok bool) {
	const maxAbsCount = 3 // each doubles the facts
	atoms := slices.DeleteFunc(fact.Form.Atoms(), func(x *ring.Atom) bool { return x.Kind != ring.Abs })
	for _, x := range atoms {
		c, _ := r.Coefficients(fact.Form, x, ring.One)
		if len(atoms) <= maxAbsCount && len(c) == 2 && fact.Sign&Negative == 0 && fact.Sign != Zero &&
			r.Sign(c[1]).Implies(NonPositive) {
			term := r.Mul(c[1], x.Arguments[0])
			return [2]Fact{{r.Add(c[0], term), fact.Sign}, {r.Sub(c[0], term), fact.Sign}}, true
		}
	}
	return facts, false
}

// propagate narrows the range of x, given the sign of x - root, by comparing root with a few short rationals.
func (r *Region) propagate(x *ring.Atom, root Form, sign Sign) *Region {
	enclosure := r.Enclose(root)
	candidates := []*big.Rat{new(big.Rat), ring.One}
	if sign.Implies(NonNegative) {
		candidates = append(candidates, roundShort(enclosure.Lo, 0), roundShort(enclosure.Lo, -1))
	}
	if sign.Implies(NonPositive) {
		candidates = append(candidates, roundShort(enclosure.Hi, 0), roundShort(enclosure.Hi, 1))
	}
	original := r
	for _, value := range candidates {
		if v := r.RangeOf(x); value != nil && (sign.Implies(NonNegative) && isTighter(Bound{value, true}, v.Lower, 1) ||
			sign.Implies(NonPositive) && isTighter(Bound{value, true}, v.Upper, -1)) {
			if derived := sign.Add(original.BoxSign(r.Sub(root, ring.Rational(value)))); derived != AnySign {
				r = r.restrict(x, value, derived)
			}
		}
	}
	return r
}

// roundShort rounds v to 12 significant bits: to the nearest if direction is 0, and else strictly below (-1) or
// above (1). It returns nil for an infinite or huge v, and a multiple of 2^-76 in any case.
func roundShort(v float64, direction int) *big.Rat {
	const bits, maxExponent = 12, 64
	if math.Abs(v) > 1<<maxExponent {
		return nil
	}
	_, exponent := math.Frexp(v)
	exponent = max(exponent, -maxExponent) - bits
	return new(big.Rat).SetFloat64(math.Ldexp(math.Round(math.Ldexp(v, -exponent))+float64(direction), exponent))
}

// Refine is like Assume, and also simplifies the earlier facts that the new one may bear on.
func (r *Region) Refine(fact Fact) *Region {
	refined := r.Assume(fact)
	narrowed := uint64(0)
	for i, v := range refined.Ranges {
		if v != r.Ranges[i] {
			narrowed |= v.Variable.Variables
		}
	}
	for _, old := range r.Facts {
		index := slices.IndexFunc(refined.Facts, func(f Fact) bool { return &f.Form[0] == &old.Form[0] })
		if index >= 0 && !refined.IsEmpty &&
			(old.Form.Variables()&narrowed != 0 || FindPiecewise(old.Form, fact.Form.Variables()) != nil) {
			others := refined.With(refined.Ranges, slices.Delete(slices.Clone(refined.Facts), index, index+1))
			refined = others.Assume(Fact{others.Refresh(old.Form), old.Sign})
		}
	}
	return refined
}

// IsIntegerValued reports whether f is a polynomial with integer coefficients in integer variables.
func (r *Region) IsIntegerValued(f Form) bool {
	for _, t := range f {
		if !t.Coefficient.IsInt() || slices.ContainsFunc(t.Monomial.Powers, func(p ring.Power) bool {
			return p.Atom.Kind != ring.Variable || !r.RangeOf(p.Atom).Integer || !p.Exponent.IsInt() ||
				p.Exponent.Sign() < 0
		}) {
			return false
		}
	}
	return true
}
