package coq

import (
	"fmt"
	"math"
	"math/big"

	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/internal/algebra"
	"github.com/memcap/memcap/theorems/internal/ring"
	"github.com/memcap/memcap/theorems/interval"
)

// CoqInterval has no enclosure of ln or 1/x on a range that ends at 0, and none of Phi. So each function is bounded by
// its values at the ends of its argument, and the tactic interval is left with polynomials.

const (
	boundBits    = 40 // significant bits of a bound; the tactic works with twice as many
	phiBoundBits = 20
	maxBound     = 1 << 60 // a larger bound counts as infinite, and a smaller one than its inverse as 0
)

// enclosure has the bounds of a term, and a function that proves the lower (0) or the upper one (1).
type enclosure struct {
	interval.Fast
	prove func(side int) fact
}

func (b enclosure) getBound(side int) *big.Rat {
	return new(big.Rat).SetFloat64([]float64{b.Lo, b.Hi}[side])
}

// roundOutwards returns an interval that contains x, and has short bounds.
func roundOutwards(x interval.Fast, bits int) interval.Fast {
	roundDown := func(value float64) float64 {
		fraction, exponent := math.Frexp(min(value, maxBound))
		switch {
		case value < -maxBound:
			return math.Inf(-1)
		case math.Abs(value) < 1.0/maxBound:
			return choose(value < 0, -1.0/maxBound, 0)
		}
		return math.Ldexp(math.Floor(math.Ldexp(fraction, bits)), exponent-bits)
	}
	return interval.Fast{Lo: roundDown(x.Lo), Hi: -roundDown(-x.Hi)}
}

// newEnclosure returns the enclosure of e by value, where prove is given the proposition to show.
func newEnclosure(e *expr.Expr, value interval.Fast, prove func(side int, q proposition) fact) (b enclosure) {
	var known [2]fact
	b.Fast = value
	b.prove = func(side int) fact {
		if bound := b.getBound(side); bound != nil && known[side].proof == "" {
			known[side] = prove(side, compare(e, []string{">=", "<="}[side], expr.Number(bound)))
		}
		return known[side]
	}
	return b
}

// describeBound returns the shape of a bound q on the term that has the given shape.
func (v *environment) describeBound(shape string, q proposition) string {
	if q.right == nil {
		return ""
	}
	return shape + " " + q.sign + " " + v.real(q.right)
}

// describeBounds returns both bounds of b as premises.
func (v *environment) describeBounds(shape string, b enclosure) (premises []given) {
	for side := range 2 {
		premises = append(premises, given{v.describeBound(shape, b.prove(side).proposition), b.prove(side)})
	}
	return premises
}

func (v *environment) findEnclosureSign(r *algebra.Region, f algebra.Form) derivation {
	if f.Variables() == 0 {
		return v.findClosedSign(r, f)
	}
	b := v.enclose(r, v.print(f))
	sign := algebra.SignOfEnclosure(b.Fast)
	return derivation{sign, func() fact {
		var premises []given
		for side, excluded := range []algebra.Sign{algebra.Negative, algebra.Positive} {
			if sign&excluded == 0 {
				premises = append(premises, given{v.describeBound("a", b.prove(side).proposition), b.prove(side)})
			}
		}
		return v.infer(hasSign(v.print(f), sign), "a", "lra.", premises...)
	}}
}

// enclose bounds a printed form, or a part of one.
func (v *environment) enclose(r *algebra.Region, e *expr.Expr) enclosure {
	v.Charge(1000)
	switch n, isLiteral := literalExponent(e); {
	case isArithmetic(e) || e.Op == expr.OpAbs:
		return v.enclosePolynomial(r, e)
	case e.Op == expr.OpVariable:
		x := v.getAtom(e.Name)
		return newEnclosure(e, roundOutwards(r.RangeOf(x).Enclosure(), boundBits), func(side int, q proposition) fact {
			known := v.asDifference(r, v.findBoundSign(r, x, q.right.Value), e, q.right.Value)
			return v.infer(q, v.describeBound("a", q), "lra.", given{"a - " + v.real(q.right), known})
		})
	case len(e.Variables()) == 0:
		value, err := e.Eval(nil).Enclose(2 * boundBits)
		if err != nil {
			ring.Abort(err)
		}
		bits := choose(e.Contains(expr.OpPhi), phiBoundBits, boundBits)
		return newEnclosure(e, roundOutwards(value.Fast(), bits),
			func(_ int, q proposition) fact { return v.proveConstant(q) })
	case isLiteral:
		return v.encloseMonotone(r, e, raise(e.Args[0], -n))
	case e.Op == expr.OpExp || e.Op == expr.OpLn || e.Op == expr.OpPhi || v.symbols[e].isRoot:
		return v.encloseMonotone(r, e, e.Args[0])
	}
	return v.encloseBySign(r, e)
}

// proveConstant is [builder.proveClosed], but aborts where that would assume q.
func (v *environment) proveConstant(q proposition) fact {
	tactic, err := v.findClosedTactic(q)
	if err != nil {
		ring.Abort(err)
	}
	return fact{q, v.addLemma(v.proposition(q), tactic)}
}

func (v *environment) enclosePolynomial(r *algebra.Region, e *expr.Expr) enclosure {
	var leaves []enclosure
	indexes := map[string]int{}
	var visit func(*expr.Expr) (string, interval.Fast)
	visit = func(e *expr.Expr) (string, interval.Fast) {
		if !isArithmetic(e) && e.Op != expr.OpAbs {
			if indexes[v.real(e)] == 0 {
				leaves = append(leaves, v.enclose(r, e))
				indexes[v.real(e)] = len(leaves)
			}
			return fmt.Sprint("a", indexes[v.real(e)]), leaves[indexes[v.real(e)]-1].Fast
		}
		var shapes []string
		operation, values := cloneRoot(e), map[string]interval.Fast{}
		for i, operand := range v.operands(e) {
			shape, value := visit(operand)
			shapes, values[shape], operation.Args[i] = append(shapes, shape), value, expr.Variable(shape)
		}
		return v.apply(e, shapes), encloseDual(operation, values).value
	}
	shape, value := visit(e)
	return newEnclosure(e, roundOutwards(value, boundBits), func(_ int, q proposition) fact {
		var premises []given
		for i, leaf := range leaves {
			premises = append(premises, v.describeBounds(fmt.Sprint("a", i+1), leaf)...)
		}
		return v.infer(q, v.describeBound(shape, q), fmt.Sprintf("interval with (i_prec %d).", 2*boundBits),
			premises...)
	})
}

// encloseBySign bounds a symbol, or a negative power of one, by 0 alone.
func (v *environment) encloseBySign(r *algebra.Region, e *expr.Expr) enclosure {
	base, n := e, 1
	if exponent, isLiteral := literalExponent(e); isLiteral {
		base, n = e.Args[0], exponent
	}
	d := v.derivePower(v.findSymbolSign(r, v.symbols[base], n < 0, v.findBoxSign), n)
	value := interval.Fast{
		Lo: choose(d.sign.Implies(algebra.NonNegative), 0, math.Inf(-1)),
		Hi: choose(d.sign.Implies(algebra.NonPositive), 0, choose(e.Op == expr.OpPhi, 1, math.Inf(1))),
	}
	return newEnclosure(e, value, func(side int, q proposition) fact {
		if side == 1 && e.Op == expr.OpPhi {
			return v.infer(q, "Phi a <= 1", "pose proof (Phi_range a). lra.")
		}
		return v.weaken(d, parseSign(q.sign))
	})
}

// encloseMonotone bounds e = g(argument), where g is exp, ln, Phi, a root or 1/x.
func (v *environment) encloseMonotone(r *algebra.Region, e, argument *expr.Expr) enclosure {
	inner, coarse := v.enclose(r, argument), v.encloseBySign(r, e)
	g, lemma, domain := functions[e.Op]+" %s", functions[e.Op]+"_order a b", algebra.AnySign
	at := func(value *expr.Expr) *expr.Expr { return expr.Apply(e.Op, value) }
	_, isInverse := literalExponent(e)
	switch {
	case isInverse:
		g, lemma, domain = "/ %s", "inv_order a b ltac:(lra)", choose(coarse.Lo == 0, algebra.Positive,
			algebra.Negative)
		at = func(value *expr.Expr) *expr.Expr { return expr.Number(new(big.Rat).Inv(value.Value)) }
		if math.IsInf(coarse.Lo, 0) && math.IsInf(coarse.Hi, 0) {
			return coarse
		}
	case e.Op == expr.OpLn:
		lemma, domain = lemma+" H1 ltac:(lra)", algebra.Positive
	case e.Op == expr.OpPow:
		degree := v.getDegree(v.symbols[e].atom)
		g, domain = fmt.Sprintf("power %%s (1 / %d)", degree), algebra.NonNegative
		lemma = fmt.Sprintf("root_order %d a b H1 ltac:(lra)", degree-1)
		at = func(value *expr.Expr) *expr.Expr { return expr.Apply(expr.OpPow, value, e.Args[1]) }
	}
	value, ends := coarse.Fast, [2]*expr.Expr{}
	for side := range 2 {
		bound := inner.getBound(choose(isInverse, 1-side, side))
		limit := choose(e.Op == expr.OpExp, 40, choose(e.Op == expr.OpPhi, 4.0, math.Inf(1)))
		if bound == nil || !algebra.SignOf(bound).Implies(domain) {
			continue
		}
		if size, _ := bound.Float64(); math.Abs(size) > limit && (size > 0) == (side == 1) {
			continue
		} else if math.Abs(size) > limit {
			bound = new(big.Rat).SetFloat64(math.Copysign(limit, size))
		}
		enclosed, err := at(expr.Number(bound)).Eval(nil).Enclose(2 * boundBits)
		rounded := roundOutwards(enclosed.Fast(), choose(e.Op == expr.OpPhi, phiBoundBits, boundBits))
		if err == nil && side == 0 && rounded.Lo > value.Lo {
			value.Lo, ends[side] = rounded.Lo, expr.Number(bound)
		} else if err == nil && side == 1 && rounded.Hi < value.Hi {
			value.Hi, ends[side] = rounded.Hi, expr.Number(bound)
		}
	}
	return newEnclosure(e, value, func(side int, q proposition) fact {
		if ends[side] == nil {
			return coarse.prove(side)
		}
		var inDomain, atEnd fact
		if domain != algebra.AnySign {
			inDomain = v.proveTerm(r, argument, domain)
		}
		if !isInverse {
			atEnd = v.proveConstant(compare(at(ends[side]), q.sign, q.right))
		}
		bound, end := inner.prove(choose(isInverse, 1-side, side)), v.real(ends[side])
		return v.infer(q, v.describeBound(fmt.Sprintf(g, "a"), q),
			fmt.Sprintf("pose (b := %s). assert (b = %[1]s) by easy. pose proof (%s) as cases. "+
				"cbv [keeps_order b Z.of_nat Pos.of_succ_nat Pos.succ] in cases. lra.", end, lemma),
			given{"a", inDomain}, given{v.describeBound("a", bound.proposition), bound},
			given{v.describeBound(fmt.Sprintf(g, end), q), atEnd})
	})
}
