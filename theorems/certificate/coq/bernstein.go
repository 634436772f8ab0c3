package coq

import (
	"fmt"
	"math/big"

	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/internal/algebra"
	"github.com/memcap/memcap/theorems/internal/ring"
)

// findBernsteinSign derives the sign of f from the terms of [algebra.Region.ExpandBernstein].
func (v *environment) findBernsteinSign(r *algebra.Region, f algebra.Form, x *ring.Atom) derivation {
	c, power, t, isNegated := r.ExpandBernstein(f, x)
	if c == nil {
		return unknown
	}
	direction, n := big.NewRat(choose[int64](isNegated, -1, 1), 1), len(c)-1
	// distance returns the sign of side·(t - bound).
	distance := func(bound algebra.Bound, side *big.Rat) derivation {
		scale, value := v.MulRationals(side, direction), v.MulRationals(bound.Value, direction)
		sign := bound.DistanceSign()
		return v.deriveProduct(v.deriveNumber(scale), derivation{sign.Mul(algebra.SignOf(scale)), func() fact {
			return v.weaken(v.comparePower(r, power, value), sign.Mul(algebra.SignOf(scale)))
		}})
	}
	from, scale := memoize(distance(t.Lower, ring.One)), ring.One
	to := v.deriveNumber(ring.One)
	if t.Upper.Value != nil {
		if to = memoize(distance(t.Upper, ring.MinusOne)); t.IsPoint() { // f = c[0] + (t - lower)·quotient
			offset := v.Sub(v.Scale(v.Product(power), direction), ring.Rational(t.Lower.Value))
			quotient, ok := v.Divide(v.Sub(f, c[0]), offset)
			zero := v.meet(v.restate(r, from, offset),
				v.restate(r, v.deriveProduct(v.deriveNumber(ring.MinusOne), to), offset))
			sum := v.deriveSum(v.findBoxSign(r, c[0]),
				v.deriveProduct(zero, v.remember(quotient, algebra.AnySign, nil)))
			return choose(ok, v.restate(r, sum, f), unknown)
		}
		scale = ring.RationalPower(new(big.Rat).Sub(t.Upper.Value, t.Lower.Value), -n, maxFoldedBits)
	}
	var terms []derivation
	for i, coefficient := range c {
		term := v.findBoxSign(r, coefficient)
		if i > 0 {
			term = v.deriveProduct(term, v.derivePower(from, i))
		}
		if i < n && t.Upper.Value != nil {
			term = v.deriveProduct(term, v.derivePower(to, n-i))
		}
		terms = append(terms, term)
	}
	sum := v.deriveSum(terms...)
	if first := r.BoxSign(c[0]); sum.sign == first|algebra.Zero && first.IsStrict() && r.BoxSign(c[n]) == first &&
		t.Upper.Value != nil {
		sum = v.separateEnds(r, terms, first, from, to, t)
	}
	if scale == nil {
		return unknown
	}
	return v.restate(r, v.deriveProduct(v.deriveNumber(scale), sum), f)
}

func memoize(d derivation) derivation {
	var known *fact
	return derivation{d.sign, func() fact {
		if known == nil {
			known = new(d.prove())
		}
		return *known
	}}
}

// separateEnds gives the sum of terms a strict sign, since its first and last term do not vanish together.
func (v *environment) separateEnds(
	r *algebra.Region, terms []derivation, sign algebra.Sign, from, to derivation, t algebra.Range,
) derivation {
	return derivation{sign, func() fact {
		a, b, n := from.prove(), to.prove(), len(terms)-1
		first, last := terms[0].prove().left, terms[n].prove().left
		width := expr.Number(new(big.Rat).Sub(t.Upper.Value, t.Lower.Value))
		middle := v.deriveSum(append([]derivation{v.deriveNumber(new(big.Rat))}, terms[1:n]...)...).prove()
		shape := choose(n == 1, "c * b + d * a + e", fmt.Sprintf("c * b ^ %d + d * a ^ %[1]d + e", n))
		hints := "pose proof (mul_sign c b). pose proof (mul_sign d a). "
		if n > 1 {
			hints = fmt.Sprintf("pose proof (pow_lt a %d). pose proof (pow_lt b %[1]d). pose proof (pow_le a %[1]d). "+
				"pose proof (pow_le b %[1]d). pose proof (mul_sign c (b ^ %[1]d)). pose proof (mul_sign d (a ^ %[1]d)). ", n)
		}
		return v.infer(
			hasSign(add(add(first, last), middle.left), sign),
			shape,
			hints+"lra.",
			given{"a", a},
			given{"b", b},
			given{"a + b = " + v.real(width), v.proveIdentity(r, add(a.left, b.left), width)},
			given{"c", v.proveTerm(r, first.Args[0], sign)},
			given{"d", v.proveTerm(r, last.Args[0], sign)},
			given{"e", middle},
		)
	}}
}

// comparePower returns the sign of a power minus value, by the tests of [algebra.Region.FindPowerRange].
func (v *environment) comparePower(r *algebra.Region, power ring.Power, value *big.Rat) derivation {
	x, f := power.Atom, v.Sub(v.Product(power), ring.Rational(value))
	s, n := v.splitPower(power)
	if x.Kind == ring.Variable && ring.Equal(power.Exponent, ring.One) {
		return v.findBoundSign(r, x, value)
	}
	term := v.printSymbol(s)
	// compareSymbol derives the sign of the symbol minus value from that of its argument minus centre.
	compareSymbol := func(argument algebra.Form, centre *big.Rat, shape, hints string, domain ...given) derivation {
		d := v.findBoxSign(r, v.Sub(argument, ring.Rational(centre)))
		return derivation{d.sign, func() fact {
			known := given{"a - " + v.real(expr.Number(centre)), v.asDifference(r, d, v.print(argument), centre)}
			return v.infer(hasSign(subtract(term, expr.Number(value)), d.sign), shape+" - "+v.real(expr.Number(value)),
				hints+"lra.", append(domain, known)...)
		}}
	}
	d, zero := unknown, new(big.Rat)
	switch isOne := ring.Equal(value, ring.One); {
	case value.Sign() == 0:
		return v.meet(v.restate(r, v.findProductSign(r, ring.One, []ring.Power{power}, v.findBoxSign), f),
			v.findEnclosureSign(r, f))
	case isOne && x.Kind == ring.Exp:
		d = compareSymbol(v.Scale(x.Arguments[0], v.getUnit(s)), zero, "exp a",
			"pose proof (exp_order a 0) as cases. red in cases. rewrite exp_0 in cases. ")
	case isOne && s.isRoot:
		d = compareSymbol(v.Value(x), ring.One, v.describeRoot(x), v.getRootHints(x),
			given{"a", v.prove(r, v.Value(x), algebra.NonNegative)})
	case isOne && x.Kind == ring.Phi:
		d = fromFact(v.infer(hasSign(subtract(term, expr.Int(1)), algebra.Negative), "Phi a - 1",
			"pose proof (Phi_range a). lra."))
	case x.Kind == ring.Phi && n == 1 && ring.Equal(value, ring.Half):
		d = compareSymbol(x.Arguments[0], zero, "Phi a",
			"pose proof (Phi_order a 0) as cases. red in cases. rewrite Phi_0 in cases. ")
	}
	if base := d; n > 1 {
		d = derivation{base.sign, func() fact {
			return v.infer(hasSign(subtract(raise(term, n), expr.Int(1)), base.sign), fmt.Sprintf("a ^ %d - 1", n),
				fmt.Sprintf("destruct (pow_order %d a 1 H1 ltac:(lra)) as (? & ? & ?). rewrite pow1 in *. lra.", n-1),
				given{"a", v.weaken(v.findSymbolSign(r, s, false, v.findBoxSign), algebra.NonNegative)},
				given{"a - 1", base.prove()})
		}}
	}
	return v.meet(v.restate(r, d, f), v.findEnclosureSign(r, f))
}
