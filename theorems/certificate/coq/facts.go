package coq

import (
	"errors"
	"fmt"
	"slices"

	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/internal/algebra"
	"github.com/memcap/memcap/theorems/internal/ring"
)

// This file proves the bounds and facts of a region from what [algebra.Region.Assume] made them of.

// source is a derivation about a printed form.
type source struct {
	form algebra.Form
	derivation
}

// newSource returns a source whose proof is written once, in the block of v.
func (v *environment) newSource(f algebra.Form, sign algebra.Sign, prove func() fact) source {
	return source{f, v.remember(f, sign, func() derivation { return fromFact(prove()) })}
}

func (x *exporter) listFacts(r *algebra.Region) []algebra.Fact {
	if _, ok := x.facts[r]; !ok {
		for _, v := range r.Ranges {
			x.facts[r] = append(x.facts[r], x.BoundFacts(v)...)
		}
		x.facts[r] = append(x.facts[r], r.Facts...)
	}
	return x.facts[r]
}

func isSameFact(a, b algebra.Fact) bool { return a.Sign == b.Sign && a.Form.Equal(b.Form) }

// getOwner returns the environment in which the region at depth was derived.
func (v *environment) getOwner(depth int) *environment {
	for v.parent != nil && v.depth >= depth {
		v = v.parent
	}
	return v
}

// useFact returns a bound or a fact of r, which is proved in the region before the first one that has it.
func (v *environment) useFact(r *algebra.Region, known algebra.Fact) source {
	isKnown := func(other algebra.Fact) bool { return isSameFact(known, other) }
	return source{known.Form, derivation{known.Sign, func() fact {
		r, depth := r, getDepth(r)
		for slices.ContainsFunc(v.listFacts(r.Parent), isKnown) && v.isVisible(known.Form, depth-1) {
			r, depth = r.Parent, depth-1
		}
		for _, s := range v.assumed[r] {
			if isKnown(algebra.Fact{Form: s.form, Sign: s.sign}) {
				return s.prove()
			}
		}
		owner, before := v.getOwner(depth), r.Parent
		for _, added := range r.Ranges {
			if before.IndexOf(added.Variable) < 0 {
				before = before.AddVariable(algebra.Range{Variable: added.Variable, Integer: added.Integer})
			}
		}
		return owner.newSource(known.Form, known.Sign, func() fact {
			return owner.proveFromSources(before, known.Form, known.Sign)
		}).prove()
	}}}
}

// isSuccessful reports whether run did not abort. Only the work limit is passed on.
func isSuccessful(run func()) bool {
	err := ring.Catch(run)
	if errors.Is(err, ring.ErrWorkLimit) {
		ring.Abort(err)
	}
	return err == nil
}

// attempt returns the result of prove, and whether that has a proof.
func attempt(prove func() fact) (known fact, ok bool) {
	ok = isSuccessful(func() { known = prove() })
	return known, ok && known.proof != ""
}

// prove proves a sign of f that is evident in r, or that follows in one step from something known.
func (v *environment) prove(r *algebra.Region, f algebra.Form, sign algebra.Sign) fact {
	if known, ok := v.findKnown(f, sign); ok {
		return known
	}
	for _, find := range []signFinder{v.findBoxSign, v.findSign} {
		if d := find(r, f); d.sign.Implies(sign) && d.sign != 0 {
			return v.weaken(d, sign)
		}
	}
	return v.newSource(f, sign, func() fact { return v.proveFromSources(r, f, sign) }).prove()
}

// proveTerm is [environment.prove] for any term.
func (v *environment) proveTerm(r *algebra.Region, e *expr.Expr, sign algebra.Sign) fact {
	converted := v.convert(r, e)
	return v.transfer(converted.fact, v.prove(r, converted.form, sign))
}

// listSources returns the sources of v and the facts of r and its ancestors, the latest first.
func (v *environment) listSources(r *algebra.Region) (sources []source) {
	for outer := v; outer != nil; outer = outer.parent {
		for _, s := range slices.Backward(outer.sources) {
			if slices.Contains(v.listVisible(s.form), outer) {
				sources = append(sources, s)
			}
		}
	}
	var seen []algebra.Fact
	for depth := getDepth(r); r != nil; r, depth = r.Parent, depth-1 {
		for _, known := range r.Facts {
			if !slices.ContainsFunc(seen, func(other algebra.Fact) bool { return isSameFact(known, other) }) &&
				v.isVisible(known.Form, depth) {
				seen, sources = append(seen, known), append(sources, v.useFact(r, known))
			}
		}
	}
	return sources
}

func (v *environment) proveFromSources(r *algebra.Region, f algebra.Form, sign algebra.Sign) fact {
	key := fmt.Sprintf("%p %s %v", v.naming, f.Key(), sign)
	if v.isActive[key] {
		algebra.Abortf("the sign of %v depends on itself", v.Expression(f))
	}
	v.isActive[key] = true
	defer delete(v.isActive, key)
	sources := v.listSources(r)
	for _, s := range sources {
		if s.sign.Implies(sign) && s.form.Equal(f) {
			if known, ok := attempt(func() fact { return v.weaken(s.derivation, sign) }); ok {
				return known
			}
		}
	}
	for _, s := range append(sources, source{derivation: unknown}) {
		if known, ok := attempt(func() fact { return v.proveFromSource(r, f, sign, s) }); ok {
			return known
		}
	}
	algebra.Abortf("the fact %v %v 0", v.Expression(f), sign)
	return fact{}
}

// proveFromSource returns no proof if the consequences of s do not give the sign.
func (v *environment) proveFromSource(r *algebra.Region, f algebra.Form, sign algebra.Sign, s source) fact {
	consequences := v.listConsequences(r, s)
	if d := v.combine(r, f, sign, consequences); d.sign.Implies(sign) {
		return v.weaken(d, sign)
	}
	if successor := v.Add(f, ring.Int(1)); sign == algebra.NonNegative && r.IsIntegerValued(f) {
		if d := v.combine(r, successor, algebra.Positive, consequences); d.sign == algebra.Positive {
			return v.infer(hasSign(v.print(f), sign), "a", "pose proof (integer_gap a H1). lra.",
				given{"is_integer a", v.proveInteger(v.print(f))},
				given{"a - -1", v.asDifference(r, d, v.print(f), ring.MinusOne)})
		}
	}
	return fact{}
}

// proveInteger proves that a printed polynomial in integer variables is an integer.
func (v *environment) proveInteger(e *expr.Expr) fact {
	proof := v.integerPremises[e.Name]
	switch n, _ := literalExponent(e); e.Op {
	case expr.OpNumber:
		proof = "(integer_literal " + v.real(e) + ")"
	case expr.OpPow:
		proof = fmt.Sprintf("(integer_pow %d %s)", n, v.proveInteger(e.Args[0]).proof)
	case expr.OpAdd, expr.OpMul:
		proof = fmt.Sprintf("(integer_%s %s %s)", choose(e.Op == expr.OpAdd, "add", "mul"),
			v.proveInteger(e.Args[0]).proof, v.proveInteger(e.Args[1]).proof)
	}
	if proof == "" {
		algebra.Abortf("that %v is an integer", e)
	}
	return fact{proposition{kind: integrality, left: e}, proof}
}

// combine returns a sign of f in r with the consequences as further facts. It stops once that implies sign.
func (v *environment) combine(r *algebra.Region, f algebra.Form, sign algebra.Sign, consequences []source) derivation {
	d := unknown
	if v.isVisible(f, getDepth(r)) {
		d = v.findSign(r, f)
	}
	var facts []algebra.Fact
	for _, c := range consequences {
		facts = append(facts, algebra.Fact{Form: c.form, Sign: c.sign})
		for _, multiple := range algebra.FindCancellingMultiples(f, c.form) {
			if !d.sign.Implies(sign) {
				d = v.meet(d, v.cancel(r, f, multiple, c, v.findSign))
			}
		}
	}
	if len(facts) > 0 && !d.sign.Implies(sign) {
		extended := r.With(r.Ranges, append(facts, r.Facts...))
		v.assumed[extended] = consequences
		d = v.meet(d, v.findSign(extended, f))
	}
	return choose(d.sign == 0, unknown, d)
}

// proveAbsurd proves q from the contradiction that made r empty.
func (v *environment) proveAbsurd(r *algebra.Region, q proposition) fact {
	for r.Parent.IsEmpty {
		r = r.Parent
	}
	owner := v.getOwner(getDepth(r))
	conclude := func(first, second fact) fact {
		contradiction := owner.infer(compare(expr.Int(0), "<", expr.Int(0)), "0 < 0", "lra.", given{"a", first},
			given{"a", second})
		return v.bind(q, "False_ind _ (Rlt_irrefl 0 %s)", contradiction.proof)
	}
	r = r.Parent
	for _, s := range owner.listSources(r) {
		if known, ok := attempt(func() fact {
			for _, c := range append([]source{s}, owner.listConsequences(r, s)...) {
				if d := owner.findSign(r, c.form); d.sign&c.sign == 0 {
					return conclude(c.prove(), d.prove())
				}
			}
			for _, other := range v.listFacts(r) {
				if opposite := owner.proveFromSource(
					r,
					other.Form,
					algebra.AnySign&^other.Sign,
					s,
				); opposite.proof != "" {
					return conclude(opposite, owner.useFact(r, other).prove())
				}
			}
			return fact{}
		}); ok {
			return known
		}
	}
	algebra.Abortf("a contradiction between the hypotheses of a case")
	return fact{}
}
