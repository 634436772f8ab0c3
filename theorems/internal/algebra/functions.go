package algebra

import (
	"math/big"
	"slices"

	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/internal/ring"
)

// The functions of this file return a form equal to their mathematical value at the points of the region where that
// value is defined. They split products only by signs that the region shows.

// Quotient returns f/g.
func (r *Region) Quotient(f, g Form) Form { return r.Mul(f, r.Power(g, ring.MinusOne)) }

// Power returns f^exponent, with 0^0 = 1.
func (r *Region) Power(f Form, exponent *big.Rat) Form {
	if exponent.IsInt() && exponent.Sign() >= 0 {
		return r.PowInt(f, exponent.Num())
	}
	scale, factors := r.Factor(f)
	switch {
	case scale.Sign() == 0 && exponent.Sign() < 0:
		Abortf("division by zero")
	case scale.Sign() == 0:
		return nil
	case !exponent.IsInt():
		factors = r.makeNonNegative(scale, factors, exponent.Sign() < 0)
		return r.Shift(r.Exp(r.Scale(r.LogRational(scale), exponent)), ring.Raise(factors, exponent)...)
	}
	for i, factor := range factors {
		value := r.Value(factor.Atom)
		if len(value) > 1 && factor.Exponent.IsInt() && r.Sign(value).Implies(NonPositive) {
			factors[i].Atom = r.negateFactor(factor, scale)
		}
	}
	return r.Shift(r.PowInt(ring.Rational(scale), exponent.Num()), ring.Raise(factors, exponent)...)
}

// negateFactor returns the negated atom of a whole power, and updates scale so that their product is unchanged.
func (r *Region) negateFactor(factor ring.Power, scale *big.Rat) *ring.Atom {
	if factor.Exponent.Num().Bit(0) == 1 {
		scale.Neg(scale)
	}
	return r.AtomOf(r.Neg(r.Value(factor.Atom)))
}

// makeNonNegative rewrites scale·factors, which is positive if isPositive and else non-negative, as |scale| times
// powers of non-negative atoms. Factors of unknown sign stay together in one atom. Unless the product is positive, so
// do those that may be 0, because the others can be negative there.
func (r *Region) makeNonNegative(scale *big.Rat, factors []ring.Power, isPositive bool) []ring.Power {
	var strict, weak, unknown []ring.Power
	for _, factor := range factors {
		value := r.Value(factor.Atom)
		sign := r.Sign(value)
		switch {
		case !factor.Exponent.IsInt() || sign.Implies(NonNegative):
		case sign.Implies(NonPositive):
			factor.Atom = r.negateFactor(factor, scale)
		case factor.Exponent.Num().Bit(0) == 0:
			factor.Atom = r.AtomOf(r.Abs(value))
		default:
			unknown = append(unknown, factor)
			continue
		}
		if isPositive || factor.Exponent.Sign() < 0 || sign&Zero == 0 {
			strict = append(strict, factor)
		} else {
			weak = append(weak, factor)
		}
	}
	switch {
	case len(unknown) == 0 && scale.Sign() < 0:
		Abortf("root or logarithm of a form that is never positive")
	case len(unknown) == 0:
		return slices.Concat(strict, weak)
	case len(unknown) == 1 && len(weak) == 0:
		if scale.Sign() < 0 {
			unknown[0].Atom = r.negateFactor(unknown[0], scale)
		}
		return append(strict, unknown[0])
	}
	rest := r.Scale(r.Product(slices.Concat(weak, unknown)...), big.NewRat(int64(scale.Sign()), 1))
	if rest.IsRational() {
		Abortf("factors of unknown sign have a rational product")
	}
	return append(strict, ring.Power{Atom: r.AtomOf(rest), Exponent: ring.One})
}

// Ln returns the natural logarithm of f.
func (r *Region) Ln(f Form) Form {
	scale, factors := r.Factor(f)
	if scale.Sign() == 0 {
		Abortf("logarithm of zero")
	}
	var terms []Form
	for _, factor := range r.makeNonNegative(scale, factors, true) {
		terms = append(terms, r.Scale(r.LogAtom(factor.Atom), factor.Exponent))
	}
	return r.Add(append(terms, r.LogRational(scale))...)
}

// Abs returns |f|.
func (r *Region) Abs(f Form) Form {
	switch sign := r.Sign(f); {
	case sign.Implies(NonNegative):
		return f
	case sign.Implies(NonPositive):
		return r.Neg(f)
	}
	return r.Scale(r.Apply(ring.Abs, r.Scale(f, new(big.Rat).Inv(f[0].Coefficient))),
		new(big.Rat).Abs(f[0].Coefficient))
}

// Phi returns Φ(f), in terms of the lower tail if the sign of f is known.
func (r *Region) Phi(f Form) Form {
	switch sign := r.Sign(f); {
	case sign.Implies(Zero):
		return ring.Rational(ring.Half)
	case sign.Implies(NonNegative) || !sign.Implies(NonPositive) && f[0].Coefficient.Sign() < 0:
		return r.Sub(ring.Int(1), r.Apply(ring.Phi, r.Neg(f)))
	}
	return r.Apply(ring.Phi, f)
}

// density returns the derivative of Φ at f.
func (a *Algebra) density(f Form) Form {
	twoPi := a.Add(a.LogRational(big.NewRat(2, 1)), a.LogAtom(a.AtomOf(a.convertConstant(expr.Apply(expr.OpPi)))))
	return a.Exp(a.Scale(a.Add(a.Mul(f, f), twoPi), big.NewRat(-1, 2)))
}

// XLogX returns f·ln f, and 0 where f is 0.
func (r *Region) XLogX(f Form) Form {
	switch sign := r.Sign(f); {
	case sign.Implies(Zero):
		return nil
	case sign&Zero == 0:
		return r.Mul(f, r.Ln(f))
	}
	return r.Apply(ring.XLogX, f)
}

// Pow returns base^exponent. Where the base is negative, the exponent is an integer.
func (r *Region) Pow(base, exponent Form) Form {
	switch sign := r.Sign(base); {
	case exponent.IsRational() && (len(base) < 2 || base.Variables() == 0 || !ring.IsLargeExponent(exponent.ConstantTerm())):
		return r.Power(base, exponent.ConstantTerm())
	case sign == Negative && !isMinusOne(base):
		return r.Mul(r.Pow(ring.Int(-1), exponent), r.Pow(r.Neg(base), exponent))
	case sign.Implies(Positive):
		return r.Exp(r.Cancel(r.Mul(exponent, r.Ln(base))))
	case sign == Zero && r.Sign(exponent).Implies(NonZero):
		return nil
	}
	return r.Apply(ring.Pow, base, exponent)
}

func isMinusOne(f Form) bool { return f.IsRational() && ring.Equal(f.ConstantTerm(), ring.MinusOne) }

// Refresh brings f to the normal form of r, which may resolve more signs than the region that f was built in.
func (r *Region) Refresh(f Form) Form { return r.Substitute(f, nil, nil) }

// Substitute returns f with value in place of the variable x. If x is nil nothing is replaced.
func (r *Region) Substitute(f Form, x *ring.Atom, value Form) Form {
	s := substitution{r, map[*ring.Atom]Form{x: value}}
	return s.rebuild(f)
}

type substitution struct {
	*Region
	values map[*ring.Atom]Form
}

func (s substitution) rebuild(f Form) Form {
	terms := make([]Form, len(f))
	for i, t := range f {
		var unchanged []ring.Power
		var exponent Form
		terms[i] = ring.Rational(t.Coefficient)
		for _, power := range t.Monomial.Powers {
			_, isReplaced := s.values[power.Atom]
			switch x := power.Atom; {
			case x.Variables == 0 || x.Kind == ring.Variable && !isReplaced:
				unchanged = append(unchanged, power)
			case x.Kind == ring.Exp:
				exponent = s.Add(exponent, s.Scale(s.rebuild(x.Arguments[0]), power.Exponent))
			default:
				terms[i] = s.Mul(terms[i], s.Power(s.rebuildAtom(x), power.Exponent))
			}
		}
		if exponent != nil {
			terms[i] = s.Mul(terms[i], s.Exp(s.Cancel(exponent)))
		}
		terms[i] = s.Shift(terms[i], unchanged...)
	}
	return s.Add(terms...)
}

func (s substitution) rebuildAtom(x *ring.Atom) Form {
	value, ok := s.values[x]
	if ok {
		return value
	}
	switch value = s.rebuild(x.Arguments[0]); x.Kind {
	case ring.Log:
		value = s.Ln(value)
	case ring.Phi:
		value = s.Phi(s.Cancel(value))
	case ring.Abs:
		value = s.Abs(value)
	case ring.XLogX:
		value = s.XLogX(value)
	case ring.Pow:
		value = s.Pow(value, s.rebuild(x.Arguments[1]))
	}
	s.values[x] = value
	return value
}
