package coq

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/internal/algebra"
	"github.com/memcap/memcap/theorems/internal/ring"
)

// A limit at an end is one as t decreases to 0, where t is the distance from that end, or 1/|x| if it is infinite. The
// function is written as a sum of products of continuous terms, terms that vanish faster than any power, and one
// difference quotient. A pole of a higher order is not exported.

// limit is a term in t, with its limit and a proof of that.
type limit struct {
	term, value *expr.Expr
	proof       string
}

func combineLimits(op expr.Op, a, b limit) limit {
	name := choose(op == expr.OpAdd, "add", "mul")
	return limit{
		expr.Apply(op, a.term, b.term), expr.Apply(op, a.value, b.value),
		fmt.Sprintf("(T_%s %s %s)", name, a.proof, b.proof),
	}
}

// proveLimit returns the limit of p.f at the lower (0) or upper end (1) of p, for parameters in r. isNonEmpty proves
// that a finite end is before the other one.
func (v *environment) proveLimit(r *algebra.Region, p path, side int, isNonEmpty func() fact) endValue {
	t, end, direction := v.Variable("t'limit"), p.segment[side], big.NewRat(int64(1-2*side), 1)
	small := algebra.Range{
		Variable: t,
		Lower:    algebra.Bound{Value: new(big.Rat), Open: true},
		Upper:    algebra.Bound{Value: big.NewRat(1, 1<<20)},
	}
	x := v.Add(end.bound, v.Scale(v.Symbol(t), direction))
	if end.point == nil {
		x = v.Scale(v.Product(ring.Power{Atom: t, Exponent: ring.MinusOne}), new(big.Rat).Neg(direction))
	}
	var l limit
	if !isSuccessful(func() { l = v.findLimit(r, r.AddVariable(small).Substitute(p.f, p.x, x), t) }) {
		algebra.Abortf("the limit of %v, which needs a longer series", v.Expression(p.f))
	}
	function := fmt.Sprintf("(fun %s : R => %s)", identifier(t.Name), v.real(l.term))
	tends := fmt.Sprintf("(%s : T %s %s)", l.proof, function, v.real(l.value))
	body := v.forEveryPoint(p.outside, p.x, p.segment, func(inner *environment) string {
		r, inner := p.enter(inner)
		variable := inner.print(v.Symbol(p.x))
		prove := func(inner *environment, distance *expr.Expr) fact {
			return inner.nameProof(inner.proveEqual(r, inner.print(p.f), inner.replace(l.term, t, distance)))
		}
		if end.point != nil {
			return prove(inner, choose(side == 0, subtract(variable, end.point), subtract(end.point, variable))).proof
		}
		beyond := algebra.Fact{
			Form: v.Add(v.Symbol(p.x), ring.Rational(direction)),
			Sign: algebra.SignOf(direction).Neg(),
		}
		implication := inner.assume(r, beyond, func(inner *environment) fact {
			r = r.Assume(beyond)
			return prove(inner, raise(choose(side == 0, expr.Apply(expr.OpNeg, variable), variable), -1))
		})
		return implication.proof
	})
	name, f := choose(side == 0, "above", "below"), v.printFunction(p.f, p.x)
	if end.point == nil {
		return endValue{
			l.value,
			fmt.Sprintf("(%s_infinite %s %s %s %s)", name, f, v.real(p.segment[1-side].point), tends, body),
		}
	}
	return endValue{l.value, fmt.Sprintf("(%s_finite %s %s %s %s %s)", name, f, v.printEnds(p.segment), tends, body,
		isNonEmpty().proof)}
}

func (v *environment) findContinuousLimit(r *algebra.Region, f algebra.Form, t *ring.Atom) limit {
	term, zero := v.print(f), expr.Int(0)
	return limit{term, v.replace(term, t, zero), "(T_of_C " + v.proveContinuous(r, f, t, zero) + ")"}
}

func (v *environment) findLimit(r *algebra.Region, f algebra.Form, t *ring.Atom) limit {
	var continuous, numerator algebra.Form
	var parts []limit
	for _, term := range f {
		rest, vanishing := algebra.Form{term}, []limit{}
		for _, power := range term.Monomial.Powers {
			if l, absorbed := v.findVanishingLimit(r, power, t, rest[0].Monomial.Exponent(t)); absorbed != nil {
				rest, vanishing = v.Shift(rest, ring.Raise(absorbed, ring.MinusOne)...), append(vanishing, l)
			}
		}
		exponent := rest[0].Monomial.Exponent(t)
		if k := term.Monomial.Exponent(v.AtomOf(v.LogAtom(t))); k.IsInt() && k.Sign() > 0 && exponent.Sign() > 0 {
			// t^p·ln(t)^k = (xlnx(t^c)/c)^k for c = p/k
			power := ring.Power{Atom: t, Exponent: new(big.Rat).Quo(exponent, k)}
			singular := ring.Raise([]ring.Power{power, {Atom: v.AtomOf(v.LogAtom(t)), Exponent: ring.One}},
				new(big.Rat).Neg(k))
			factor := v.Scale(v.Apply(ring.XLogX, v.Product(power)), new(big.Rat).Inv(power.Exponent))
			rest = v.Mul(v.Shift(rest, singular...), v.PowInt(factor, k.Num()))
		}
		switch {
		case len(vanishing) > 0:
			product := v.findContinuousLimit(r, rest, t)
			for _, l := range vanishing {
				product = combineLimits(expr.OpMul, product, l)
			}
			parts = append(parts, product)
		case exponent.Sign() < 0:
			numerator = v.Add(numerator, v.Mul(rest, v.Symbol(t)))
		default:
			continuous = v.Add(continuous, rest)
		}
	}
	sum := v.findContinuousLimit(r, continuous, t)
	if zero := expr.Int(0); len(numerator) > 0 {
		slope, proof := v.differentiate(r, numerator, t, zero)
		parts = append(parts, limit{
			multiply(v.print(numerator), raise(v.print(v.Symbol(t)), -1)),
			slope,
			fmt.Sprintf("(T_quotient %s %s)", proof,
				v.proveTerm(r, v.replace(v.print(numerator), t, zero), algebra.Zero).proof),
		})
	}
	for _, part := range parts {
		sum = combineLimits(expr.OpAdd, sum, part)
	}
	return sum
}

// findVanishingLimit returns the limit 0 of a power that is exp or Phi of g(t)/t^n, where g(0) < 0, and the
// powers that it stands for. An exponential absorbs a pole t^pole, as exp(pole·ln t).
func (v *environment) findVanishingLimit(
	r *algebra.Region, power ring.Power, t *ring.Atom, pole *big.Rat,
) (l limit, absorbed []ring.Power) {
	x := power.Atom
	if x.Kind != ring.Exp && (x.Kind != ring.Phi || !ring.Equal(power.Exponent, ring.One)) {
		return l, nil
	}
	argument := v.Scale(x.Arguments[0], power.Exponent)
	order := slices.MinFunc(argument, func(a, b ring.Term) int {
		return a.Monomial.Exponent(t).Cmp(b.Monomial.Exponent(t))
	}).Monomial.Exponent(t)
	if order.Sign() >= 0 || !order.IsInt() {
		return l, nil
	}
	op, n := choose(x.Kind == ring.Exp, expr.OpExp, expr.OpPhi), int(order.Num().Int64())
	if absorbed = []ring.Power{power}; x.Kind == ring.Exp && pole.Sign() < 0 {
		logarithm := v.Shift(v.Apply(ring.XLogX, v.Symbol(t)), ring.Power{Atom: t, Exponent: ring.MinusOne})
		argument = v.Add(argument, v.Scale(logarithm, pole))
		absorbed = append(absorbed, ring.Power{Atom: t, Exponent: pole})
	}
	g := v.findContinuousLimit(r, v.Shift(argument, ring.Power{Atom: t, Exponent: new(big.Rat).Neg(order)}), t)
	return limit{
		expr.Apply(op, multiply(g.term, raise(v.print(v.Symbol(t)), n))),
		expr.Int(0),
		fmt.Sprintf("(T_vanishing %d %s_vanishes %s %s)", -n-1, functions[op], g.proof,
			v.proveTerm(r, g.value, algebra.Negative).proof),
	}, absorbed
}
