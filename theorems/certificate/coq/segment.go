package coq

import (
	"fmt"

	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/internal/algebra"
	"github.com/memcap/memcap/theorems/internal/ring"
)

// endpoint is one end of an open interval in a variable.
type endpoint struct {
	point *expr.Expr // nil if it is infinite
	// bound is a form that is at or beyond point, and isWithin proves that of their difference. Both may be nil.
	bound    algebra.Form
	isWithin func() fact
}

// segment is an open interval, by its lower and its upper end.
type segment [2]endpoint

func (v *environment) printEnds(s segment) string {
	texts := []string{"m_infty", "p_infty"}
	for side, end := range s {
		if end.point != nil {
			texts[side] = v.real(end.point)
		}
	}
	return texts[0] + " " + texts[1]
}

// exactEnd returns the endpoint at a form.
func (v *environment) exactEnd(f algebra.Form) endpoint {
	point := v.print(f)
	return endpoint{
		point,
		f,
		func() fact { return v.infer(hasSign(subtract(point, point), algebra.Zero), "a - a", "lra.") },
	}
}

// forEveryPoint returns the function that proves something of each x in s, where r is the region outside it.
func (v *environment) forEveryPoint(
	r *algebra.Region, x *ring.Atom, s segment, prove func(*environment) string,
) string {
	inner, t := v.rebind(r, x)
	names := [2]string{v.newName("from"), v.newName("to")}
	for side, end := range s {
		if end.point == nil {
			continue
		}
		sign, order := getInwardSign(side), choose(side == 0, compare(end.point, "<", t), compare(t, "<", end.point))
		distance := inner.infer(hasSign(subtract(t, end.point), sign), "a - b", "lra.",
			given{choose(side == 0, "b < a", "a < b"), inner.bind(order, "%s", names[side])})
		if inner.naming.distances[side] = distance; end.isWithin == nil {
			continue
		}
		f := v.Sub(v.Symbol(x), end.bound)
		inner.sources = append(inner.sources, inner.newSource(f, sign, func() fact {
			known := inner.infer(hasSign(subtract(t, inner.print(end.bound)), sign), "a - c", "lra.",
				given{"a - b", distance}, given{"b - c", end.isWithin()})
			return inner.restate(r, fromFact(known), f).prove()
		}))
	}
	return fmt.Sprintf("(fun %s %s %s => %s)", v.real(t), names[0], names[1], inner.closeBlock(prove(inner)))
}

// getInwardSign returns the sign of x minus the lower (0) or the upper end (1) of an interval that x is inside.
func getInwardSign(side int) algebra.Sign {
	return choose(side == 0, algebra.Positive, algebra.Negative)
}

// endValue is the value or the limit of a function at one end, with the proof that it is approached from inside.
type endValue struct {
	value *expr.Expr
	proof string
}

// approach returns the value of f at a point where it is continuous, which is the lower (0) or the upper end (1).
func (v *environment) approach(r *algebra.Region, f algebra.Form, x *ring.Atom, point *expr.Expr, side int) endValue {
	proof := fmt.Sprintf("(proj%d (C_ends %s))", side+1, v.proveContinuous(r, f, x, point))
	return endValue{v.replace(v.print(f), x, point), proof}
}

// path is a segment on which the derivative of f in x has a sign.
type path struct {
	segment
	outside *algebra.Region
	f       algebra.Form
	x       *ring.Atom
	sign    algebra.Sign
	// enter returns the region of the segment, and what holds in it. proveSign proves the sign of the derivative there.
	enter     func(inner *environment) (*algebra.Region, *environment)
	proveSign func(inner *environment, r *algebra.Region, derivative algebra.Form) fact
}

// compareEnds concludes the sign of the value at one end from known, which is that at the other (the origin), and from
// distance, which is that of the point of the former minus the origin. The distance has no proof if it is infinite.
func (v *environment) compareEnds(
	p path, values [2]endValue, origin int, known, distance fact, sign algebra.Sign,
) fact {
	change := hasSign(subtract(values[1].value, values[0].value), p.sign)
	body := v.forEveryPoint(p.outside, p.x, p.segment, func(inner *environment) string {
		r, inner := p.enter(inner)
		derivative, proof := inner.proveDerivative(r, p.f, p.x)
		return fmt.Sprintf("conj %s %s", proof, p.proveSign(inner, r, derivative).proof)
	})
	theorem := fmt.Sprintf("mean_value %d %s %s %s _ _ %s %s %s", p.sign, v.printEnds(p.segment),
		v.printFunction(p.f, p.x), v.printFunction(v.Derivative(p.f, p.x), p.x), body, values[0].proof, values[1].proof)
	q, shape := hasSign(values[1-origin].value, sign), "d - c "+change.sign+" 0"
	premises := []given{{"cd"[origin:][:1], known}}
	if distance.proof == "" {
		return v.infer(q, "dc"[origin:][:1], "lra.",
			append(premises, given{shape, v.bind(change, "%s Logic.I", theorem)})...)
	}
	lower, upper := p.segment[0].point, p.segment[1].point
	if parseSign(distance.sign)&algebra.Zero != 0 {
		same := implies(compare(lower, "=", upper), compare(values[0].value, "=", values[1].value))
		premises = append(premises,
			given{"(a = b -> c = d)", v.bind(same, "fun same => f_equal %s same", v.printFunction(p.f, p.x))})
	}
	return v.infer(q, "dc"[origin:][:1], "lra.", append(premises, given{[]string{"b - a", "a - b"}[origin], distance},
		given{"(a < b -> " + shape + ")", v.bind(implies(compare(lower, "<", upper), change), "%s", theorem)})...)
}

// listGrowingFacts returns a path for each fact that grows from the point of the goal towards the origin.
func (v *environment) listGrowingFacts(p path, origin int) (paths []path, facts []source) {
	for _, h := range p.outside.Facts {
		if !algebra.DependsOn(h.Form, p.x) || !h.Sign.Implies(algebra.NonNegative) ||
			algebra.FindPiecewise(h.Form, p.x.Variables) != nil {
			continue
		}
		base := p.outside.RemoveVariable(p.x).AddVariable(algebra.Range{Variable: p.x})
		for side, end := range p.segment {
			if end.isWithin != nil {
				base = base.Assume(algebra.Fact{Form: v.Sub(v.Symbol(p.x), end.bound), Sign: getInwardSign(side)})
			}
		}
		growing := p
		growing.f, growing.sign = h.Form, base.Sign(v.Derivative(h.Form, p.x))
		growing.enter = func(inner *environment) (*algebra.Region, *environment) { return base, inner }
		growing.proveSign = func(inner *environment, r *algebra.Region, f algebra.Form) fact {
			return inner.prove(r, f, growing.sign)
		}
		if growing.sign != 0 && growing.sign.Mul(getInwardSign(origin)).Implies(algebra.NonPositive) {
			paths, facts = append(paths, growing), append(facts, v.useFact(p.outside, h))
		}
	}
	return paths, facts
}

// listEndSources returns what the checker assumes at the origin: it is before the far bound, and the growing facts hold.
func (v *environment) listEndSources(p path, origin int, distance fact) (sources []source) {
	end, far, rest := p.segment[origin], p.segment[1-origin], p.outside.RemoveVariable(p.x)
	distanceSign := parseSign(distance.sign)
	if far.isWithin != nil {
		within := far.isWithin()
		f, sign := v.Sub(far.bound, end.bound), distanceSign.Add(parseSign(within.sign).Neg())
		sources = append(sources, v.newSource(f, sign, func() fact {
			negated := v.deriveProduct(v.deriveNumber(ring.MinusOne), fromFact(within))
			return v.restate(p.outside, v.deriveSum(fromFact(distance), negated), f).prove()
		}))
	}
	paths, facts := v.listGrowingFacts(p, origin)
	for i, growing := range paths {
		isSuccessful(func() { // the fact may be undefined at the end
			f := rest.Substitute(growing.f, p.x, end.bound)
			sign := facts[i].sign.Add(growing.sign.Mul(distanceSign).Neg())
			sources = append(sources, v.newSource(f, sign, func() fact {
				var values [2]endValue
				values[origin] = v.approach(rest, growing.f, p.x, end.point, origin)
				values[1-origin] = v.approach(p.outside, growing.f, p.x, far.point, 1-origin)
				reversed := v.infer(hasSign(subtract(end.point, far.point), distanceSign.Neg()), "b - a", "lra.",
					given{"a - b", distance})
				known := v.compareEnds(growing, values, 1-origin, facts[i].prove(), reversed, sign)
				return v.transfer(v.proveEqual(rest, v.print(f), known.left), known)
			}))
		})
	}
	return sources
}

// listSegmentSources returns that the growing facts hold at the point of inner, which is on the segment of p.
func (v *environment) listSegmentSources(inner *environment, p path, origin int) (sources []source) {
	paths, facts := v.listGrowingFacts(p, origin)
	t, far := inner.print(v.Symbol(p.x)), p.segment[1-origin].point
	for i, growing := range paths {
		sign := facts[i].sign.Add(growing.sign.Mul(getInwardSign(origin)).Neg())
		sources = append(sources, inner.newSource(growing.f, sign, func() fact {
			base, _ := growing.enter(inner)
			if end := &growing.segment[origin]; end.isWithin != nil {
				end.isWithin = func() fact { return inner.proveTerm(base, subtract(t, inner.print(end.bound)), getInwardSign(origin)) }
			}
			growing.segment[origin].point = t
			var values [2]endValue
			values[origin] = inner.approach(base, growing.f, p.x, t, origin)
			values[1-origin] = v.approach(p.outside, growing.f, p.x, far, 1-origin)
			return inner.compareEnds(growing, values, 1-origin, facts[i].prove(), inner.naming.distances[1-origin],
				sign)
		}))
	}
	return sources
}
