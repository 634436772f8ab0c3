package coq

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/internal/algebra"
	"github.com/memcap/memcap/theorems/internal/ring"
)

// This file proves the signs that the checker finds evident, by the tests of [algebra.Region.Sign].

// signFinder is [environment.findSign] or [environment.findBoxSign].
type signFinder func(*algebra.Region, algebra.Form) derivation

// remember returns the derivation of a sign of f that runs prove at most once in each block.
func (v *environment) remember(f algebra.Form, sign algebra.Sign, prove func() derivation) derivation {
	return derivation{sign, func() fact {
		if sign == algebra.AnySign {
			return fact{proposition: proposition{left: v.print(f)}}
		}
		if known, ok := v.findKnown(f, sign); ok {
			return known
		}
		known := v.weaken(prove(), sign)
		known.left = v.print(f)
		v.block.signs[f.Key()] = known
		return known
	}}
}

func (v *environment) findKnown(f algebra.Form, sign algebra.Sign) (fact, bool) {
	key := f.Key()
	for _, outer := range v.listVisible(f) {
		if known, ok := outer.block.signs[key]; ok && parseSign(known.sign).Implies(sign) {
			known.left = v.print(f)
			return v.weaken(fromFact(known), sign), true
		}
	}
	return fact{}, false
}

func (v *environment) findSign(r *algebra.Region, f algebra.Form) derivation {
	sign, box := r.Sign(f), v.findBoxSign(r, f)
	if box.sign == sign {
		return box
	}
	return v.remember(f, sign, func() derivation {
		scale, powers, primitive := v.Split(f, algebra.IsAnyAtom)
		d := v.findBoxSign(r, primitive)
		for _, known := range r.Facts {
			for _, multiple := range algebra.FindCancellingMultiples(primitive, known.Form) {
				if !d.sign.IsDecided() {
					d = v.meet(d, v.cancel(r, primitive, multiple, v.useFact(r, known), v.findBoxSign))
				}
			}
		}
		product := v.deriveProduct(v.findProductSign(r, scale, powers, v.findSign), d)
		return v.meet(box, v.restate(r, product, f))
	})
}

// cancel derives a sign of f from that of s and that of f - multiple·s.
func (v *environment) cancel(
	r *algebra.Region, f algebra.Form, multiple *big.Rat, s source, find signFinder,
) derivation {
	rest := find(r, v.Sub(f, v.Scale(s.form, multiple)))
	return v.restate(r, v.deriveSum(v.deriveProduct(v.deriveNumber(multiple), s.derivation), rest), f)
}

func (v *environment) findBoxSign(r *algebra.Region, f algebra.Form) derivation {
	sign := r.BoxSign(f)
	return v.remember(f, sign, func() derivation {
		if f.IsRational() {
			return v.deriveNumber(f.ConstantTerm())
		}
		d := unknown
		for _, test := range []signFinder{v.lookUpFact, v.findTermwiseSign, v.findSplitSign, v.findEnclosureSign} {
			if !d.sign.Implies(sign) {
				d = v.meet(d, test(r, f))
			}
		}
		return d
	})
}

func (v *environment) lookUpFact(r *algebra.Region, f algebra.Form) derivation {
	for _, known := range r.Facts {
		if v.IsMultiple(f, known.Form) {
			multiple := new(big.Rat).Quo(f[0].Coefficient, known.Form[0].Coefficient)
			d := v.useFact(r, known).derivation
			return choose(ring.Equal(multiple, ring.One), d,
				v.restate(r, v.deriveProduct(v.deriveNumber(multiple), d), f))
		}
	}
	return unknown
}

func (v *environment) findTermwiseSign(r *algebra.Region, f algebra.Form) derivation {
	terms := make([]derivation, len(f))
	for i, t := range f {
		terms[i] = v.findProductSign(r, t.Coefficient, t.Monomial.Powers, v.findBoxSign)
	}
	return v.restate(r, v.deriveSum(terms...), f)
}

// findProductSign returns the sign of scale·powers, in the shape of a printed term.
func (v *environment) findProductSign(
	r *algebra.Region, scale *big.Rat, powers []ring.Power, find signFinder,
) derivation {
	product := v.deriveNumber(scale)
	for i, power := range powers {
		s, n := v.splitPower(power)
		factor := v.derivePower(v.findSymbolSign(r, s, n < 0, find), n)
		product = choose(i == 0 && ring.Equal(scale, ring.One), factor, v.deriveProduct(product, factor))
	}
	return product
}

// require narrows a derivation about f by a condition under which some term is defined.
func (v *environment) require(r *algebra.Region, d derivation, f algebra.Form, sign algebra.Sign) derivation {
	return v.meet(d, derivation{sign, func() fact { return v.prove(r, f, sign) }})
}

// findSymbolSign returns the sign of a symbol, which is not 0 if isDivisor.
func (v *environment) findSymbolSign(r *algebra.Region, s symbol, isDivisor bool, find signFinder) derivation {
	d, value := v.findAtomSign(r, s, find), v.Value(s.atom)
	if isDivisor && s.atom.Kind != ring.Exp {
		d = v.require(r, d, value, algebra.NonZero)
	}
	if s.isRoot {
		d = v.require(r, d, value, algebra.NonNegative)
		d = v.derive(d.sign, v.describeRoot(s.atom), v.getRootHints(s.atom), func(...*expr.Expr) *expr.Expr {
			return v.printSymbol(s)
		}, d)
	}
	return derivation{d.sign, func() fact {
		known := fact{}
		if d.sign != algebra.AnySign {
			known = d.prove()
		}
		known.left = v.printSymbol(s)
		return known
	}}
}

func (v *environment) describeRoot(x *ring.Atom) string {
	return fmt.Sprintf("power a (1 / %d)", v.getDegree(x))
}

// getRootHints relates the signs of a >= 0 and its root, and their order to 1.
func (v *environment) getRootHints(x *ring.Atom) string {
	return fmt.Sprintf(
		"pose proof (root_sign %d a ltac:(lra)) as cases. cbn [Z.of_nat Pos.of_succ_nat Pos.succ] in cases. ",
		v.getDegree(x)-1,
	)
}

// findAtomSign returns the sign of the atom of s, or for an exponential that of s.
func (v *environment) findAtomSign(r *algebra.Region, s symbol, find signFinder) derivation {
	x, value := s.atom, v.Value(s.atom)
	apply := func(sign algebra.Sign, shape, hints string, premises func() []given) derivation {
		return derivation{sign, func() fact {
			return v.infer(hasSign(v.printSymbol(symbol{atom: x, exponent: s.exponent}), sign), shape, hints+"lra.",
				premises()...)
		}}
	}
	none := func() []given { return nil }
	switch x.Kind {
	case ring.Variable:
		return v.meet(v.findBoundSign(r, x, new(big.Rat)), v.lookUpFact(r, value))
	case ring.Constant:
		return v.findClosedSign(r, value)
	case ring.Sum:
		return find(r, value)
	case ring.Exp:
		return apply(algebra.Positive, "exp a", "pose proof (exp_pos a). ", none)
	case ring.Phi:
		return apply(algebra.Positive, "Phi a", "pose proof (Phi_range a). ", none)
	case ring.Abs:
		d := find(r, x.Arguments[0])
		return apply(d.sign.Abs(), "Rabs a", "split_Rabs; ", func() []given { return []given{{"a", d.prove()}} })
	case ring.Log, ring.XLogX:
		u, domain := x.Arguments[0], choose(x.Kind == ring.Log, algebra.Positive, algebra.NonNegative)
		d, name := find(r, v.Sub(u, ring.Int(1))), choose(x.Kind == ring.Log, "ln", "xlnx")
		sign := d.sign | choose(x.Kind == ring.XLogX && d.sign&algebra.Negative != 0, algebra.Zero, 0)
		if x.Kind == ring.XLogX && r.BoxSign(u) == algebra.Zero {
			sign, domain = algebra.Zero, algebra.Zero
		}
		return apply(sign, name+" a", "pose proof ("+name+"_sign a ltac:(lra)). ", func() []given {
			return []given{{"a", v.prove(r, u, domain)}, {"a - 1", v.asDifference(r, d, v.print(u), ring.One)}}
		})
	}
	return unknown
}

// asDifference runs a derivation about a form that equals e - value, and states it of that term.
func (v *environment) asDifference(r *algebra.Region, d derivation, e *expr.Expr, value *big.Rat) fact {
	known := d.prove()
	return v.transfer(v.proveIdentity(r, subtract(e, expr.Number(value)), known.left), known)
}

// findBoundSign returns the sign of the form x - value by the range of the variable x.
func (v *environment) findBoundSign(r *algebra.Region, x *ring.Atom, value *big.Rat) derivation {
	d, f := unknown, v.Sub(v.Symbol(x), ring.Rational(value))
	describe := func(f algebra.Form) string { return v.real(v.replace(v.print(f), x, expr.Variable("a"))) }
	for _, bound := range v.BoundFacts(r.RangeOf(x)) {
		slope, _, _ := v.Linear(bound.Form, x)
		rest := v.Sub(f, v.Mul(slope, bound.Form))
		sign := algebra.SignOf(slope.ConstantTerm()).Mul(bound.Sign).Add(algebra.SignOf(rest.ConstantTerm()))
		d = v.meet(d, derivation{sign, func() fact {
			return v.infer(hasSign(v.print(f), sign), describe(f), "lra.",
				given{describe(bound.Form), v.useFact(r, bound).prove()})
		}})
	}
	return v.remember(f, d.sign, func() derivation { return d })
}

// findClosedSign returns the sign of a form without variables.
func (v *environment) findClosedSign(r *algebra.Region, f algebra.Form) derivation {
	sign := r.BoxSign(f)
	return derivation{sign, func() fact {
		return v.proveConstant(hasSign(v.print(f), sign))
	}}
}

func (v *environment) findSplitSign(r *algebra.Region, f algebra.Form) derivation {
	if f.Variables() == 0 {
		return v.findClosedSign(r, f)
	}
	if scale, powers, primitive := v.Split(f, algebra.IsAnyAtom); len(powers) > 0 || !ring.Equal(scale, ring.One) {
		factors := v.findProductSign(r, scale, powers, v.findBoxSign)
		return v.restate(r, v.deriveProduct(factors, v.findBoxSign(r, primitive)), f)
	}
	atoms := slices.DeleteFunc(f.Atoms(), func(x *ring.Atom) bool { return x.Variables == 0 })
	d := v.findBernsteinSign(r, f, atoms[len(atoms)-1])
	for _, x := range atoms[:len(atoms)-1] {
		if x.Kind == ring.Variable && (d.sign == algebra.NonNegative || d.sign == algebra.NonPositive) {
			d = v.meet(d, v.findBernsteinSign(r, f, x))
		}
	}
	return d
}
