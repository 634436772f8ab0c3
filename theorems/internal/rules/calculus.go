package rules

import (
	"slices"

	"github.com/memcap/memcap/theorems/internal/algebra"
	"github.com/memcap/memcap/theorems/internal/ring"
)

// requireConditions requires the conditions in turn, and returns region with all of them assumed.
func (a *application) requireConditions(region *algebra.Region, conditions []algebra.Fact) *algebra.Region {
	for _, condition := range conditions {
		if !region.Sign(condition.Form).Implies(condition.Sign) {
			a.require(RoleDefined, region, condition.Form, condition.Sign)
			region = region.Assume(condition)
		}
	}
	return region
}

// applyInterior opens the range of each real variable that no fact mentions. Every form without a Pow atom is
// continuous on the set where it is defined, and a sign that allows 0 passes to the limit.
func (a *application) applyInterior() {
	if a.goal.Sign&algebra.Zero == 0 {
		algebra.Abortf("the strict sign %q does not pass to the ends", a.goal.Sign)
	}
	algebra.VisitPowers(a.goal.Form, algebra.AllVariables, func(power ring.Power) {
		if power.Atom.Kind == ring.Pow {
			algebra.Abortf("a power whose base may be 0 may be discontinuous")
		}
	})
	ranges := slices.Clone(a.Ranges)
	for i, v := range ranges {
		isConstrained := slices.ContainsFunc(a.Facts,
			func(f algebra.Fact) bool { return algebra.DependsOn(f.Form, v.Variable) })
		if !v.Integer && !v.IsPoint() && !isConstrained {
			ranges[i].Lower.Open, ranges[i].Upper.Open = true, true
		}
	}
	interior := a.requireConditions(a.With(ranges, a.Facts), a.Conditions(a.goal.Form, algebra.AllVariables, false))
	a.require(RoleMain, interior, a.goal.Form, a.goal.Sign)
}

// end is one end of a segment in the variable x, whose other end is the point of the goal.
type end struct {
	Part
	x          *ring.Atom
	value      algebra.Form
	isInfinite bool
	side       algebra.Sign // the sign of x - value inside the segment
}

// convertEnd also requires that x - value has the sign of part.
func (a *application) convertEnd(part Part) end {
	e := end{Part: part, x: a.RangeOf(a.Variable(a.step.Variable)).Variable, isInfinite: part.Expression == ""}
	if e.side = part.Sign &^ algebra.Zero; !e.side.IsStrict() {
		algebra.Abortf("invalid sign %q of the distance from an end", part.Sign)
	}
	if e.isInfinite && !e.IsLimit || e.IsLimit && part.Sign != e.side {
		algebra.Abortf("an infinite end needs a limit, and a limit a strict distance")
	}
	if !e.isInfinite {
		e.value = a.convertWithout(part, e.x)
		a.require(RoleSide, a.Region, a.Sub(a.Symbol(e.x), e.value), part.Sign)
	}
	return e
}

// assumeSide restricts region to the open side of e.
func (e end) assumeSide(region *algebra.Region) *algebra.Region {
	if e.isInfinite {
		return region
	}
	return region.Assume(algebra.Fact{Form: region.Sub(region.Symbol(e.x), e.value), Sign: e.side})
}

// requireDerivative requires that f is smooth on path and that its derivative of the given order has the step's sign.
func (a *application) requireDerivative(path *algebra.Region, x *ring.Atom, order int) {
	if sign := a.step.Derivative; sign == 0 || algebra.NonZero.Implies(sign) {
		algebra.Abortf("invalid sign %q of the derivative", sign)
	}
	derivative := a.goal.Form
	for range order {
		derivative = a.Derivative(derivative, x)
	}
	if algebra.FindPiecewise(a.goal.Form, x.Variables) != nil {
		algebra.Abortf("the goal is not differentiable in %s", x.Name)
	}
	path = a.requireConditions(path, a.Conditions(a.goal.Form, x.Variables, true))
	a.require(RoleDerivative, path, derivative, a.step.Derivative)
}

// requireEnd requires that f has the step's sign at e, or tends to a limit with that sign. The region lacks x.
func (a *application) requireEnd(region *algebra.Region, e end) {
	switch {
	case region.IsEmpty:
	case e.IsLimit:
		a.require(RoleLimit, region, region.Limit(a.goal.Form, e.x, e.value, e.isInfinite, e.side), a.step.End)
	default:
		for _, condition := range a.Conditions(a.goal.Form, e.x.Variables, false) {
			condition.Form = region.Substitute(condition.Form, e.x, e.value)
			if condition.Form.IsRational() && !algebra.SignOf(condition.Form.ConstantTerm()).Implies(condition.Sign) {
				algebra.Abortf("the goal is undefined at %s = %s", e.x.Name, e.Expression)
			}
			region = a.requireConditions(region, []algebra.Fact{condition})
		}
		a.require(RoleEnd, region, region.Substitute(a.goal.Form, e.x, e.value), a.step.End)
	}
}

// applyMeanValue uses f(x) = f(end) + (x - end)·f'(ξ) for some ξ strictly between the end and x.
func (a *application) applyMeanValue() {
	e := a.convertEnd(a.part(0, 1))
	a.checkConclusion(a.step.End.Add(e.Sign.Mul(a.step.Derivative)))
	path, atEnd := a.findSegment(e)
	a.requireEnd(atEnd, e)
	a.requireDerivative(path, e.x, 1)
}

// findSegment returns a region that contains the open segment from e to each point of the goal, and a region without x
// that contains those points' projections.
func (a *application) findSegment(e end) (path, atEnd *algebra.Region) {
	v, rest := a.RangeOf(e.x), a.RemoveVariable(e.x)
	open := algebra.Range{
		Variable: e.x,
		Lower:    algebra.Bound{Value: v.Lower.Value, Open: true},
		Upper:    algebra.Bound{Value: v.Upper.Value, Open: true},
	}
	near, far, farBound := &open.Lower, &open.Upper, v.Upper
	if e.side == algebra.Negative {
		near, far, farBound = far, near, v.Lower
	}
	towardsX := func(from, to algebra.Form, sign algebra.Sign) algebra.Fact {
		return algebra.Fact{Form: a.Sub(to, from), Sign: sign.Mul(e.side)}
	}
	if near.Value != nil {
		inside := towardsX(ring.Rational(near.Value), e.value, algebra.NonNegative)
		if e.isInfinite || !rest.Sign(inside.Form).Implies(inside.Sign) {
			near.Value = nil
		}
	}
	base := e.assumeSide(rest.AddVariable(open))
	if path, atEnd = base, rest; far.Value != nil && !e.isInfinite {
		atEnd = atEnd.Assume(towardsX(e.value, ring.Rational(far.Value), farBound.DistanceSign().Add(e.Sign.Abs())))
	}
	// A fact h >= 0 or h > 0 that grows towards the end holds on the segment too.
	for _, h := range a.Facts {
		if !algebra.DependsOn(h.Form, e.x) || !h.Sign.Implies(algebra.NonNegative) ||
			algebra.FindPiecewise(h.Form, e.x.Variables) != nil ||
			!areEvident(base, a.Conditions(h.Form, e.x.Variables, true), nil) {
			continue
		}
		growth := base.Sign(a.Derivative(h.Form, e.x)).Mul(e.side).Neg()
		if growth == 0 || !growth.Implies(algebra.NonNegative) {
			continue
		}
		path = path.Assume(algebra.Fact{Form: h.Form, Sign: h.Sign.Add(growth)})
		substitute := func(f algebra.Form) algebra.Form { return rest.Substitute(f, e.x, e.value) }
		if !e.isInfinite && areEvident(rest, a.Conditions(h.Form, e.x.Variables, false), substitute) {
			atEnd = atEnd.Assume(algebra.Fact{Form: substitute(h.Form), Sign: h.Sign.Add(growth.Mul(e.Sign.Abs()))})
		}
	}
	return path, atEnd
}

// areEvident reports whether all conditions are evident on region, after transform if that is not nil.
func areEvident(region *algebra.Region, conditions []algebra.Fact, transform func(algebra.Form) algebra.Form) bool {
	for _, condition := range conditions {
		if transform != nil {
			condition.Form = transform(condition.Form)
		}
		if !region.Sign(condition.Form).Implies(condition.Sign) {
			return false
		}
	}
	return true
}

// applyConcave uses f(x) = λ·f(lower) + (1 - λ)·f(upper) + (x - lower)(x - upper)·f"(ξ)/2 with 0 <= λ <= 1.
func (a *application) applyConcave() {
	lower, upper := a.convertEnd(a.part(0, 2)), a.convertEnd(a.part(1, 2))
	if lower.isInfinite || upper.isInfinite || lower.side != algebra.Positive || upper.side != algebra.Negative {
		algebra.Abortf("the rule needs a finite lower end and a finite upper end")
	}
	if !a.step.End.Implies(algebra.NonNegative) || !a.step.Derivative.Implies(algebra.NonPositive) {
		algebra.Abortf("invalid signs %q and %q of the ends and the second derivative", a.step.End, a.step.Derivative)
	}
	sign := a.step.End.Add(lower.Sign.Mul(upper.Sign).Mul(a.step.Derivative))
	a.checkConclusion(sign)
	rest := a.RemoveVariable(lower.x)
	atEnd := rest.Assume(algebra.Fact{Form: a.Sub(upper.value, lower.value), Sign: lower.Sign.Add(upper.Sign.Neg())})
	a.requireEnd(atEnd, lower)
	a.requireEnd(atEnd, upper)
	a.requireDerivative(upper.assumeSide(lower.assumeSide(atEnd.AddVariable(algebra.Range{Variable: lower.x}))),
		lower.x, 2)
}
