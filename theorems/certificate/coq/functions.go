package coq

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/internal/algebra"
	"github.com/memcap/memcap/theorems/internal/ring"
)

// This file follows the functions of package algebra: each converts one function of printed forms.

// convertInverse converts e = 1/a^n. Like the checker it follows the products and powers of a as they are written.
func (v *environment) convertInverse(r *algebra.Region, e *expr.Expr, n int) conversion {
	var invert func(*expr.Expr) algebra.Form
	invert = func(a *expr.Expr) algebra.Form {
		if a.Op == expr.OpMul {
			return v.Mul(invert(a.Args[0]), invert(a.Args[1]))
		}
		if k, isLiteral := literalExponent(a); isLiteral && k > 0 {
			return v.PowInt(invert(a.Args[0]), big.NewInt(int64(k)))
		}
		return r.Power(v.convert(r, a).form, ring.MinusOne)
	}
	inverse := invert(e.Args[0])
	f := v.PowInt(inverse, big.NewInt(int64(n)))
	return v.conclude(e, f, func(q proposition) fact {
		base := v.convert(r, new(*e.Args[0]))
		if !v.IsZero(v.Sub(v.Mul(base.form, inverse), ring.Int(1))) {
			algebra.Abortf("the inverse of %v is not found", e.Args[0])
		}
		product := v.proveIdentity(r, multiply(base.left, v.print(inverse)), expr.Int(1), v.nameProof(base.fact))
		power := v.bind(compare(e, "=", raise(v.print(inverse), n)), "inv_eq %d _ _ %s", n, product.proof)
		return v.chain(power, v.proveIdentity(r, power.right, q.right))
	})
}

// convertExp converts exp(u), as a product with one factor for each term of u.
func (v *environment) convertExp(r *algebra.Region, u algebra.Form) conversion {
	return v.conclude(expr.Apply(expr.OpExp, v.print(u)), v.Exp(u), func(q proposition) fact {
		sum, product, proof := expr.Int(0), expr.Int(1), "exp_0"
		for _, t := range u {
			factor, n := v.findExpSymbol(r, t)
			sum = add(multiply(expr.Int(n), factor.left.Args[0]), sum)
			product = multiply(raise(factor.right, n), product)
			proof = fmt.Sprintf("(exp_step (%d) _ _ _ _ %s %s)", n, factor.proof, proof)
		}
		argument := v.nameProof(v.proveIdentity(r, v.print(u), sum))
		split := v.bind(compare(q.left, "=", product), "eq_trans (f_equal exp %s) %s", argument.proof, proof)
		return v.chain(split, v.proveIdentity(r, product, q.right))
	})
}

// findExpSymbol writes t as n·w, and proves that exp(w) equals a symbol.
func (v *environment) findExpSymbol(r *algebra.Region, t ring.Term) (equation fact, n int) {
	w, powers := t.Monomial.Polynomial(), t.Monomial.Powers
	prove := func(w *expr.Expr, s symbol, format string, args ...any) fact {
		return v.bind(compare(expr.Apply(expr.OpExp, w), "=", v.printSymbol(s)), format, args...)
	}
	if len(powers) != 1 || powers[0].Atom.Antilog == nil || !ring.Equal(powers[0].Exponent, ring.One) {
		s, n := v.splitPower(ring.Power{Atom: v.AtomOf(v.Exp(w)), Exponent: t.Coefficient})
		return prove(v.print(v.Scale(w, v.getUnit(s))), s, "eq_refl"), n
	}
	s, n := v.splitPower(ring.Power{Atom: powers[0].Atom.Antilog, Exponent: t.Coefficient})
	positive := v.prove(r, v.Value(s.atom), algebra.Positive).proof
	if s.isRoot {
		return prove(multiply(expr.Number(v.getUnit(s)), v.print(w)), s, "eq_sym (power_positive _ _ %s)", positive), n
	}
	return prove(v.print(w), s, "exp_ln _ %s", positive), n
}

// convertPower converts e = power a b, where a and b are the printed base and exponent.
func (v *environment) convertPower(r *algebra.Region, e *expr.Expr, base, exponent algebra.Form) conversion {
	a, b, c := e.Args[0], e.Args[1], exponent.ConstantTerm()
	isSmall := exponent.IsRational() && max(c.Num().BitLen(), c.Denom().BitLen()) <= 6
	switch {
	case b.Op == expr.OpVariable && literalValue(b) != nil:
		literal := expr.Apply(expr.OpPow, a, expr.Number(c))
		return v.convertAs(r, e, literal, "power_integer %s %s", v.real(a), v.integer(b))
	case isSmall && c.Sign() < 0:
		inverse := raise(expr.Apply(expr.OpPow, a, expr.Apply(expr.OpNeg, b)), -1)
		return v.convertAs(r, e, inverse, "power_opposite _ _ %s", v.prove(r, base, algebra.Positive).proof)
	case isSmall:
		f, p, q := r.Power(base, c), int(c.Num().Int64()), int(c.Denom().Int64())
		return v.conclude(e, f, func(goal proposition) fact {
			if !v.IsZero(v.Sub(v.PowInt(f, c.Denom()), v.PowInt(base, c.Num()))) {
				algebra.Abortf("the root of %v is not found", a)
			}
			return v.bind(goal, "power_eq %d %d _ _ %s %s %s", p-1, q-1, v.prove(r, base, algebra.NonNegative).proof,
				v.prove(r, f, algebra.NonNegative).proof, v.proveIdentity(r, raise(goal.right, q), raise(a, p)).proof)
		})
	case r.Sign(base) == algebra.Positive:
		return v.convertAs(r, e, powerAsExponential(e), "power_positive _ _ %s",
			v.prove(r, base, algebra.Positive).proof)
	}
	return v.conclude(e, r.Pow(base, exponent), func(q proposition) fact {
		return v.infer(q, "power a b = 0", "subst. now apply power_zero.",
			given{"a", v.prove(r, base, algebra.Zero)}, given{"b", v.prove(r, exponent, algebra.Positive)})
	})
}

func (v *environment) convertXLogX(r *algebra.Region, e *expr.Expr, u algebra.Form) conversion {
	if r.Sign(u)&algebra.Zero == 0 {
		return v.convertAs(r, e, multiply(e.Args[0], expr.Apply(expr.OpLn, e.Args[0])), "eq_refl")
	}
	return v.conclude(e, r.XLogX(u), func(q proposition) fact {
		return v.infer(q, "xlnx a = 0", "unfold xlnx. nra.", given{"a", v.prove(r, u, algebra.Zero)})
	})
}

func (v *environment) convertAbs(r *algebra.Region, e *expr.Expr, u algebra.Form) conversion {
	f, a := r.Abs(u), e.Args[0]
	return v.conclude(e, f, func(q proposition) fact {
		for _, sign := range []algebra.Sign{algebra.NonNegative, algebra.NonPositive} {
			if r.Sign(u).Implies(sign) {
				value, shape := choose(sign == algebra.NonNegative, a, expr.Apply(expr.OpNeg, a)), "Rabs a = a"
				step := v.infer(compare(e, "=", value), choose(value == a, shape, "Rabs a = - a"), "split_Rabs; lra.",
					given{"a", v.prove(r, u, sign)})
				return v.chain(step, v.proveIdentity(r, value, q.right))
			}
		}
		scale, atom := expr.Number(u[0].Coefficient), f[0].Monomial.Powers[0].Atom
		scaled := v.proveIdentity(r, a, multiply(scale, v.print(atom.Arguments[0])))
		size := expr.Number(f[0].Coefficient)
		step := v.infer(compare(e, "=", multiply(size, v.printSymbol(symbol{atom: atom}))),
			"Rabs a = "+v.real(size)+" * Rabs b", "split_Rabs; lra.", given{"a = " + v.real(scale) + " * b", scaled})
		return v.chain(step, v.proveIdentity(r, step.right, q.right))
	})
}

func (v *environment) convertPhi(r *algebra.Region, e *expr.Expr, u algebra.Form) conversion {
	f := r.Phi(u)
	return v.conclude(e, f, func(q proposition) fact {
		if f.IsRational() {
			return v.infer(q, "Phi a = 1 / 2", "subst. apply Phi_0.", given{"a", v.prove(r, u, algebra.Zero)})
		}
		tail := v.print(v.Sub(ring.Int(1), f))
		opposite := v.nameProof(v.proveIdentity(r, tail.Args[0], multiply(expr.Int(-1), e.Args[0])))
		step := v.infer(compare(e, "=", subtract(expr.Int(1), tail)), "Phi a = 1 - Phi b", "subst. apply Phi_opposite.",
			given{"b = -1 * a", opposite})
		return v.chain(step, v.proveIdentity(r, step.right, q.right))
	})
}

// convertSum writes out a sum with constant ends.
func (v *environment) convertSum(r *algebra.Region, e *expr.Expr) conversion {
	_, first := v.convertArguments(r, e)
	terms, tactic, err := v.writeOutSum(first.right)
	if err != nil {
		ring.Abort(err)
	}
	rest := v.convertAs(r, first.right, terms, "ltac:(%s)",
		strings.TrimSuffix(strings.ReplaceAll(tactic, ". ", "; "), "."))
	return conversion{rest.form, v.chain(first, rest.fact)}
}
