package algebra

import (
	"math/big"
	"slices"

	"github.com/memcap/memcap/theorems/internal/ring"
)

// FindPiecewise returns the innermost atom of f of kind Abs, XLogX or Pow that depends on one of variables, or nil.
func FindPiecewise(f Form, variables uint64) (found *ring.Atom) {
	VisitPowers(f, variables, func(power ring.Power) {
		if kind := power.Atom.Kind; found == nil && (kind == ring.Abs || kind == ring.XLogX || kind == ring.Pow) {
			found = power.Atom
		}
	})
	return found
}

// Conditions returns the conditions for f to stay defined when variables change. Each form in the list is defined
// where the conditions before it hold. With isSmooth, they make f infinitely differentiable in those variables if it
// has no piecewise atom. An atom of kind Pow needs further conditions, so the callers exclude it.
func (a *Algebra) Conditions(f Form, variables uint64, isSmooth bool) (conditions []Fact) {
	add := func(form Form, sign Sign) {
		if sign != AnySign && !slices.ContainsFunc(conditions, func(known Fact) bool {
			return known.Sign.Implies(sign) && known.Form.Equal(form)
		}) {
			conditions = append(conditions, Fact{form, sign})
		}
	}
	VisitPowers(f, variables, func(power ring.Power) {
		a.Charge(20)
		switch power.Atom.Kind {
		case ring.Exp, ring.Phi:
			return
		case ring.Log:
			add(power.Atom.Arguments[0], Positive)
		case ring.XLogX:
			add(power.Atom.Arguments[0], NonNegative)
		}
		sign := AnySign
		if !power.Exponent.IsInt() {
			sign = NonNegative
		}
		if power.Exponent.Sign() < 0 || isSmooth && !power.Exponent.IsInt() {
			sign &^= Zero
		}
		if sign != AnySign {
			add(a.Value(power.Atom), sign)
		}
	})
	return conditions
}

// Derivative returns the partial derivative of f in x, at the points where the smooth [Algebra.Conditions] hold.
func (a *Algebra) Derivative(f Form, x *ring.Atom) Form {
	var parts []Form
	for _, atom := range f.Atoms() {
		if atom.Variables&x.Variables == 0 {
			continue
		}
		var outer []ring.Term
		for _, t := range f {
			if exponent := t.Monomial.Exponent(atom); exponent.Sign() != 0 {
				lowered := a.Shift(t.Monomial.Polynomial(), ring.Power{Atom: atom, Exponent: ring.MinusOne})
				outer = append(outer, a.Scale(lowered, new(big.Rat).Mul(t.Coefficient, exponent))...)
			}
		}
		parts = append(parts, a.Mul(a.Collect(outer), a.deriveAtom(atom, x)))
	}
	return a.Add(parts...)
}

func (a *Algebra) deriveAtom(atom, x *ring.Atom) Form {
	if atom == x {
		return ring.Int(1)
	}
	key := [2]*ring.Atom{atom, x}
	derivative, ok := a.derivatives[key]
	if ok {
		return derivative
	}
	switch derivative = a.Derivative(atom.Arguments[0], x); atom.Kind {
	case ring.Sum:
	case ring.Log:
		derivative = a.Shift(derivative, ring.Power{Atom: atom.Antilog, Exponent: ring.MinusOne})
	case ring.Exp:
		derivative = a.Mul(derivative, a.Symbol(atom))
	case ring.Phi:
		derivative = a.Mul(derivative, a.density(atom.Arguments[0]))
	default:
		Abortf("no derivative of %v", a.Expression(a.Symbol(atom)))
	}
	a.derivatives[key] = derivative
	return derivative
}
