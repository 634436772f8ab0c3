package coq

import (
	"fmt"
	"slices"

	"github.com/memcap/memcap/theorems/internal/algebra"
	"github.com/memcap/memcap/theorems/internal/ring"
	"github.com/memcap/memcap/theorems/internal/rules"
)

// splitConditions adds the goals of definedness that are not about the segment, and returns the others.
func (a *application) splitConditions() (onSegment []goal) {
	last := 0
	for i, g := range a.subgoals {
		if g.Role != rules.RoleDefined && g.Role != rules.RoleDerivative {
			last = i
		}
	}
	a.environment = a.withGoals(selectGoals(a.subgoals[:last], rules.RoleDefined)...)
	return selectGoals(a.subgoals[last:], rules.RoleDefined)
}

// proveEnd returns the value or the limit of the goal's form at the end with that index, and its sign.
func (a *application) proveEnd(p path, index, side int, isNonEmpty func() fact) (endValue, fact) {
	ends := slices.DeleteFunc(slices.Clone(a.subgoals),
		func(g goal) bool { return g.Role != rules.RoleEnd && g.Role != rules.RoleLimit })
	if index >= len(ends) {
		algebra.Abortf("an end that has no point")
	}
	var value endValue
	if a.goal.step.Parts[index].IsLimit {
		value = a.proveLimit(ends[index].Region, p, side, isNonEmpty)
	} else {
		value = a.approach(ends[index].Region, p.f, p.x, a.print(a.parts[index]), side)
	}
	return value, a.useGoal(ends[index], value.value, a.goal.step.End)
}

// useMeanValue exports the rule mean-value. Its origin is the end at which the certificate gives the sign.
func (a *application) useMeanValue() fact {
	step, x := a.goal.step, a.Variable(a.goal.step.Variable)
	part, variable, outer := step.Parts[0], a.print(a.Symbol(x)), a.environment
	origin := choose(part.Sign.Implies(algebra.NonNegative), 0, 1)
	p := path{outside: a.region, f: a.goal.Form, x: x, sign: step.Derivative}
	p.segment[1-origin].point = variable
	bounds := a.region.RangeOf(x)
	if far := choose(origin == 0, bounds.Upper, bounds.Lower); far.Value != nil {
		p.segment[1-origin].bound = ring.Rational(far.Value)
		p.segment[1-origin].isWithin = func() fact {
			return outer.asDifference(a.region, outer.findBoundSign(a.region, x, far.Value), variable, far.Value)
		}
	}
	var distance fact
	if part.Expression != "" {
		p.segment[origin] = outer.exactEnd(a.parts[0])
		sideIndex := slices.IndexFunc(a.subgoals, func(g goal) bool { return g.Role == rules.RoleSide })
		outer = outer.withGoals(a.subgoals[:sideIndex]...)
		distance = outer.useGoal(a.subgoals[sideIndex], subtract(variable, p.segment[origin].point), part.Sign)
		outer = outer.with(a.region, outer.listEndSources(p, origin, distance)...)
	}
	a.environment = outer
	onSegment, derivative := a.splitConditions(), a.getSubgoal(rules.RoleDerivative, 0)
	p.enter = func(inner *environment) (*algebra.Region, *environment) {
		inner = inner.with(a.region, outer.listSegmentSources(inner, p, origin)...)
		return derivative.Region, inner.withGoals(onSegment...)
	}
	p.proveSign = func(inner *environment, _ *algebra.Region, f algebra.Form) fact {
		return inner.useGoal(derivative, inner.print(f), p.sign)
	}
	var values [2]endValue
	var known fact
	values[origin], known = a.proveEnd(p, 0, origin, func() fact {
		return outer.infer(compare(p.segment[0].point, "<", p.segment[1].point), "a < b", "lra.",
			given{[]string{"b - a", "a - b"}[origin], distance})
	})
	values[1-origin] = outer.approach(a.region, p.f, x, variable, 1-origin)
	return outer.compareEnds(p, values, origin, known, distance, a.goal.Sign)
}

// useConcavity exports the rule concave.
func (a *application) useConcavity() fact {
	step, x, f := a.goal.step, a.Variable(a.goal.step.Variable), a.goal.Form
	variable, isStrict := a.print(a.Symbol(x)), step.Derivative == algebra.Negative
	var premises []given
	var distances [2]derivation
	onSegment, derivative := a.splitConditions(), a.getSubgoal(rules.RoleDerivative, 0)
	s := segment{a.exactEnd(a.parts[0]), a.exactEnd(a.parts[1])}
	for side, end := range s {
		distance := a.useGoal(a.getSubgoal(rules.RoleSide, side), subtract(variable, end.point), step.Parts[side].Sign)
		premises, distances[side] = append(premises, given{"x - " + "ab"[side:][:1], distance}), fromFact(distance)
	}
	width := a.Sub(a.parts[1], a.parts[0])
	a.environment = a.with(a.region, source{width, a.restate(a.region,
		a.deriveSum(distances[0], a.deriveProduct(a.deriveNumber(ring.MinusOne), distances[1])), width)})
	p := path{segment: s, outside: a.region, f: f, x: x}
	p.enter = func(inner *environment) (*algebra.Region, *environment) {
		return derivative.Region, inner.withGoals(onSegment...)
	}
	var values [2]endValue
	for side, end := range s {
		var known fact
		values[side], known = a.proveEnd(p, side, side, func() fact {
			return a.infer(compare(s[0].point, "<", s[1].point), "a < b", "lra.", premises[:2]...)
		})
		if premises = append(premises, given{"cd"[side:][:1], known}); !step.Parts[side].IsLimit {
			same := implies(compare(variable, "=", end.point), compare(a.print(f), "=", values[side].value))
			premises = append(premises, given{fmt.Sprintf("(x = %c -> y = %c)", "ab"[side], "cd"[side]),
				a.bind(same, "fun same => f_equal %s same", a.printFunction(f, x))})
		}
	}
	slope := a.Derivative(f, x)
	body := a.forEveryPoint(a.region, x, s, func(inner *environment) string {
		inner = inner.withGoals(onSegment...)
		_, first := inner.proveDerivative(derivative.Region, f, x)
		curvature, second := inner.proveDerivative(derivative.Region, slope, x)
		known := inner.useGoal(derivative, inner.print(curvature), step.Derivative)
		return fmt.Sprintf("conj %s (conj %s %s)", first, second,
			inner.weaken(fromFact(known), choose(isStrict, algebra.Negative, algebra.NonPositive)).proof)
	})
	sign := choose(isStrict, algebra.Positive, algebra.NonNegative)
	either := proposition{kind: disjunction, parts: []proposition{
		hasSign(subtract(a.print(f), values[0].value), sign),
		hasSign(subtract(values[1].value, a.print(f)), sign.Neg()),
	}}
	inside := a.bind(implies(compare(s[0].point, "<", variable), implies(compare(variable, "<", s[1].point), either)),
		"concave %t %s %s %s %s %s _ _ %s %s %s", isStrict, a.printEnds(s), a.real(variable), a.printFunction(f, x),
		a.printFunction(slope, x), a.printFunction(a.Derivative(slope, x), x), body, values[0].proof, values[1].proof)
	shape := fmt.Sprintf(`(a < x -> x < b -> y - c %s 0 \/ d - y %s 0)`, formatSign(sign), formatSign(sign.Neg()))
	return a.infer(hasSign(a.print(f), a.goal.Sign), "y", "lra.", append(premises, given{shape, inside})...)
}

// openRanges exports the rule interior, one variable at a time.
func (a *application) openRanges() fact {
	main := a.getSubgoal(rules.RoleMain, 0)
	interior := main.Region
	for interior.Parent != a.region {
		interior = interior.Parent
	}
	var open func(v *environment, r *algebra.Region, first int) fact
	open = func(v *environment, r *algebra.Region, first int) fact {
		for i := first; i < len(r.Ranges); i++ {
			bounds := r.Ranges[i]
			if bounds == interior.Ranges[i] {
				continue
			}
			x, variable := bounds.Variable, v.print(v.Symbol(bounds.Variable))
			var s segment
			within := []string{"Logic.I", "Logic.I"}
			for side, bound := range []algebra.Bound{bounds.Lower, bounds.Upper} {
				if bound.Value != nil {
					s[side] = v.exactEnd(ring.Rational(bound.Value))
					known := v.asDifference(r, v.findBoundSign(r, x, bound.Value), variable, bound.Value)
					within[side] = v.infer(
						choose(side == 0, compare(s[0].point, "<=", variable), compare(variable, "<=", s[1].point)),
						choose(side == 0, "b <= a", "a <= b"),
						"lra.",
						given{"a - b", known},
					).proof
				}
			}
			opened := a.region.With(slices.Concat(interior.Ranges[:i+1], r.Ranges[i+1:]), r.Facts)
			body := v.forEveryPoint(a.region, x, s,
				func(inner *environment) string { return open(inner, opened, i+1).proof })
			return v.bind(hasSign(v.print(a.goal.Form), a.goal.Sign), "closure %d %s %s _ ltac:(auto) %s %s %s %s %s",
				a.goal.Sign, v.printEnds(s), v.real(variable), v.addLemma("Rbar_lt "+v.printEnds(s), "simpl; lra."),
				within[0], within[1], v.proveContinuous(r, a.goal.Form, x, variable), body)
		}
		return v.withGoals(selectGoals(a.subgoals, rules.RoleDefined)...).
			useGoal(main, v.print(a.goal.Form), a.goal.Sign)
	}
	return open(a.environment, a.region, 0)
}
