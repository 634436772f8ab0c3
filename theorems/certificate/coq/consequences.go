package coq

import (
	"math/big"
	"slices"

	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/internal/algebra"
	"github.com/memcap/memcap/theorems/internal/ring"
)

// listConsequences returns s, and what [algebra.Region.Assume] derives from it.
func (v *environment) listConsequences(r *algebra.Region, s source) (consequences []source) {
	if s.form.Variables() == 0 {
		return nil
	}
	if refreshed := r.Refresh(s.form); !refreshed.Equal(s.form) {
		old := s
		consequences, s = []source{old}, v.newSource(refreshed, s.sign, func() fact {
			return v.transfer(v.proveEqual(r, v.print(refreshed), v.print(old.form)), old.prove())
		})
	}
	if known := v.findSign(r, s.form); known.sign&s.sign == 0 || s.form.Variables() == 0 {
		return append(consequences, s)
	} else if !known.sign.Implies(s.sign) {
		s.derivation = v.meet(s.derivation, known)
	}
	consequences = append(consequences, s)
	for _, factor := range v.listFactorSigns(r, s) {
		if factor.form.Variables() != 0 && factor.sign != algebra.AnySign {
			consequences = append(append(consequences, factor), v.solve(r, factor)...)
		}
	}
	return consequences
}

// divide returns the sign of quotient, where s is factor·quotient and factor has a strict sign.
func (v *environment) divide(r *algebra.Region, s source, factor derivation, quotient algebra.Form) source {
	sign := s.sign.Mul(factor.sign)
	return v.newSource(quotient, sign, func() fact {
		known := factor.prove()
		product := v.transfer(v.proveIdentity(r, multiply(known.left, v.print(quotient)), v.print(s.form)), s.prove())
		return v.infer(hasSign(v.print(quotient), sign), "b", productHints+"lra.", given{"a", known},
			given{"a * b", product})
	})
}

// listFactorSigns returns the sign of s without its factors of a strict sign, and that of each factor if s is not 0.
func (v *environment) listFactorSigns(r *algebra.Region, s source) (signs []source) {
	scale, factors := v.Factor(s.form)
	var strict, remaining []ring.Power
	for _, factor := range factors {
		isStrict := v.findProductSign(r, ring.One, []ring.Power{factor}, v.findSign).sign.IsStrict()
		if factor.Exponent.Sign() > 0 && s.sign&algebra.Zero == 0 && r.Sign(v.Value(factor.Atom))&algebra.Zero != 0 {
			signs = append(signs, v.removeExponent(r, factor, v.selectFactor(r, s, factor, scale, factors)))
		}
		switch {
		case isStrict:
			strict = append(strict, factor)
		case factor.Exponent.Sign() < 0:
			strict = append(strict, ring.Raise([]ring.Power{factor}, big.NewRat(2, 1))...)
			remaining = append(remaining, ring.Raise([]ring.Power{factor}, ring.MinusOne)...)
		default:
			remaining = append(remaining, factor)
		}
	}
	rest := v.divide(r, s, v.findProductSign(r, scale, strict, v.findSign), v.Product(slices.Clone(remaining)...))
	if len(remaining) == 1 {
		return append(signs, rest, v.removeExponent(r, remaining[0], rest))
	}
	return append(signs, rest)
}

// selectFactor returns that one factor of s, which is scale·factors and not 0, is not 0.
func (v *environment) selectFactor(
	r *algebra.Region, s source, factor ring.Power, scale *big.Rat, factors []ring.Power,
) source {
	return v.newSource(v.Product(factor), algebra.NonZero, func() fact {
		others := slices.DeleteFunc(slices.Clone(factors), func(p ring.Power) bool { return p.Atom == factor.Atom })
		power, rest := v.print(v.Product(factor)), v.print(v.Scale(v.Product(others...), scale))
		product := v.transfer(v.proveIdentity(r, multiply(power, rest), v.print(s.form)), s.prove())
		return v.infer(hasSign(power, algebra.NonZero), "a", productHints+"lra.", given{"a * b", product})
	})
}

// removeExponent returns the sign of the base of a positive power, from s which is about that power.
func (v *environment) removeExponent(r *algebra.Region, power ring.Power, s source) source {
	var sign algebra.Sign
	for _, candidate := range []algebra.Sign{algebra.Negative, algebra.Zero, algebra.Positive} {
		if candidate.Pow(power.Exponent)&s.sign != 0 {
			sign |= candidate
		}
	}
	value := v.Value(power.Atom)
	if ring.Equal(power.Exponent, ring.One) {
		return s
	}
	return v.newSource(value, sign, func() fact {
		base, n := v.splitPower(power)
		shape, hints := describePower(n)
		term := v.printSymbol(base)
		known := v.transfer(v.proveIdentity(r, raise(term, n), v.print(s.form)), s.prove())
		if !base.isRoot {
			return v.infer(hasSign(term, sign), "a", hints+"lra.", given{shape, known})
		}
		root := v.infer(hasSign(term, choose(sign&algebra.Zero == 0, algebra.NonZero, algebra.Zero)), "a", hints+"lra.",
			given{shape, v.weaken(fromFact(known), choose(sign&algebra.Zero == 0, algebra.NonZero, algebra.Zero))})
		return v.infer(hasSign(v.print(value), sign), "a", v.getRootHints(power.Atom)+"lra.",
			given{"a", v.prove(r, value, algebra.NonNegative)}, given{v.describeRoot(power.Atom), root})
	})
}

// solve returns what s says of the argument of a logarithm or an absolute value, and of each variable that it is
// linear in.
func (v *environment) solve(r *algebra.Region, s source) (consequences []source) {
	if x := v.AtomOf(s.form); x.Kind == ring.Log {
		u, f := x.Arguments[0], v.Sub(x.Arguments[0], ring.Int(1))
		return v.listConsequences(r, v.newSource(f, s.sign, func() fact {
			return v.restate(r, fromFact(v.infer(
				hasSign(subtract(v.print(u), expr.Int(1)), s.sign),
				"a - 1",
				"pose proof (ln_sign a H1). lra.",
				given{"a", v.prove(r, u, algebra.Positive)},
				given{"ln a", s.prove()},
			)), f).prove()
		}))
	}
	for _, x := range s.form.Atoms() {
		c, _ := v.Coefficients(s.form, x, ring.One)
		if len(c) != 2 {
			continue
		}
		switch slope := v.findSign(r, c[1]); {
		case x.Kind == ring.Variable && slope.sign.IsStrict():
			distance := v.Add(v.Symbol(x), r.Quotient(c[0], c[1]))
			consequences = append(consequences, v.divide(r, s, slope, distance))
		case x.Kind == ring.Abs && s.sign&algebra.NonZero != algebra.NonZero && s.sign != algebra.Zero &&
			slope.sign.Mul(s.sign).Implies(algebra.NonPositive):
			for _, direction := range []*big.Rat{ring.One, ring.MinusOne} {
				f := v.Add(c[0], v.Scale(v.Mul(c[1], x.Arguments[0]), direction))
				consequences = append(consequences, v.listConsequences(r, v.newSource(f, s.sign, func() fact {
					excess := subtract(multiply(expr.Number(direction), v.print(x.Arguments[0])), v.print(v.Symbol(x)))
					known := v.infer(hasSign(excess, algebra.NonPositive),
						v.real(expr.Number(direction))+" * a - Rabs a", "split_Rabs; lra.")
					return v.restate(r, v.deriveSum(s.derivation, v.deriveProduct(slope, fromFact(known))), f).prove()
				}))...)
			}
		}
	}
	return consequences
}
