package deduction

import (
	"fmt"
	"slices"

	"github.com/memcap/memcap/theorems/expr"
)

var (
	informationOps = []expr.Op{expr.OpEntropy, expr.OpInformation}
	opaqueOps      = append([]expr.Op{
		expr.OpCall, expr.OpSum, expr.OpBinomial, expr.OpFactorial, expr.OpFloor, expr.OpCeil,
	}, informationOps...)
)

// maxUnrolledCount is the most terms of a sum of constant length that are written out.
const maxUnrolledCount = 8

// isOpaque reports whether the checker can neither expand nor evaluate the root of e.
func isOpaque(e *expr.Expr) bool {
	return slices.Contains(opaqueOps, e.Op) && (len(e.Variables()) > 0 || e.Contains(informationOps...))
}

// introduce returns what stands for a new opaque term, and adds the facts that its operation gives:
//
//	x − 1 < ⌊x⌋ ≤ x and x ≤ ⌈x⌉ < x + 1
//	n! ≥ 1 for an integer n ≥ 0, and n! = n·(n−1)! = (n+1)!/(n+1) if the context has (n−1)! or (n+1)!
//	sum(k,a,b,f) = sum(k,a,b−1,f) + f(b) for integers a ≤ b, if the context has the shorter sum
//
// A fact is a hypothesis of every later obligation, so the checker proves that its arguments are defined.
func (c *context) introduce(e *expr.Expr, defined bool) (*expr.Expr, error) {
	one := expr.Int(1)
	switch {
	case e.Op == expr.OpFloor || e.Op == expr.OpCeil:
		x, err := c.abstract(e.Args[0], defined)
		if err != nil {
			break
		}
		variable := c.addTerm(e)
		lo, hi := variable, x
		if e.Op == expr.OpCeil {
			lo, hi = x, variable
		}
		c.facts = append(c.facts,
			expr.Relation{Left: lo, Comparison: expr.LessEqual, Right: hi},
			expr.Relation{Left: hi, Comparison: expr.Less, Right: expr.Apply(expr.OpAdd, lo, one)})
		return variable, nil
	case e.Op == expr.OpFactorial && isInteger(e.Args[0], c.domains) && !e.Args[0].Contains(opaqueOps...):
		n := e.Args[0]
		if previous := c.findTerm(expr.Apply(expr.OpFactorial, expr.Apply(expr.OpSub, n, one))); previous != nil {
			return expr.Apply(expr.OpMul, n, previous), nil
		}
		err := c.requireUnlessGiven("a factorial's argument",
			expr.Relation{Left: expr.Int(0), Comparison: expr.LessEqual, Right: n})
		successor := expr.Apply(expr.OpAdd, n, one)
		if next := c.findTerm(expr.Apply(expr.OpFactorial, successor)); next != nil {
			return expr.Apply(expr.OpDiv, next, successor), err
		}
		variable := c.addTerm(e)
		c.facts = append(c.facts, expr.Relation{Left: variable, Comparison: expr.GreaterEqual, Right: one})
		return variable, err
	case e.Op == expr.OpSum && hasIntegerBounds(e, c.domains) && !e.Args[0].Contains(opaqueOps...) && !e.Args[1].Contains(opaqueOps...):
		if unrolled, err := c.unroll(e); unrolled != nil || err != nil {
			if err != nil {
				return nil, err
			}
			return c.abstract(unrolled, defined)
		}
	}
	if !defined && !isTotal(e, c.domains) {
		return nil, fmt.Errorf("no lemma has the term %v", e)
	}
	return c.addTerm(e), nil
}

// unroll writes a sum out, or splits its last term off. It returns nil if neither applies.
func (c *context) unroll(sum *expr.Expr) (*expr.Expr, error) {
	from, to := sum.Args[0], sum.Args[1]
	termAt := func(index *expr.Expr) *expr.Expr {
		return sum.Args[2].Substitute(map[string]*expr.Expr{sum.Name: index})
	}
	if last, constant := toLinear(expr.Apply(expr.OpSub, to, from)).smallInteger(); constant &&
		last < maxUnrolledCount {
		total := expr.Int(0)
		for offset := range last + 1 {
			total = expr.Apply(expr.OpAdd, total, termAt(expr.Apply(expr.OpAdd, from, expr.Int(offset))))
		}
		return total, nil
	}
	shorter := *sum
	shorter.Args = []*expr.Expr{from, expr.Apply(expr.OpSub, to, expr.Int(1)), sum.Args[2]}
	if c.findTerm(&shorter) == nil {
		return nil, nil
	}
	err := c.requireUnlessGiven("a sum is not empty", expr.Relation{Left: from, Comparison: expr.LessEqual, Right: to})
	return expr.Apply(expr.OpAdd, &shorter, termAt(to)), err
}

// isInteger reports whether e is an integer wherever it is defined, by its form.
func isInteger(e *expr.Expr, domains []expr.Domain) bool {
	switch e.Op {
	case expr.OpNumber:
		return e.Value.IsInt()
	case expr.OpVariable:
		index := slices.IndexFunc(domains, func(d expr.Domain) bool { return d.Variable == e.Name })
		return index >= 0 && domains[index].Integer
	case expr.OpFloor, expr.OpCeil, expr.OpFactorial, expr.OpBinomial:
		return true
	case expr.OpNeg, expr.OpAdd, expr.OpSub, expr.OpMul, expr.OpAbs, expr.OpMin, expr.OpMax:
		return !slices.ContainsFunc(e.Args, func(arg *expr.Expr) bool { return !isInteger(arg, domains) })
	case expr.OpPow:
		return isInteger(e.Args[0], domains) && e.Args[1].Op == expr.OpNumber && e.Args[1].Value.IsInt() &&
			e.Args[1].Value.Sign() >= 0
	}
	return false
}

func hasIntegerBounds(sum *expr.Expr, domains []expr.Domain) bool {
	return isInteger(sum.Args[0], domains) && isInteger(sum.Args[1], domains)
}

// isTotal reports whether e is defined everywhere, by its form: polynomials in variables, in information terms with
// integer indexes, and in sums of these.
func isTotal(e *expr.Expr, domains []expr.Domain) bool {
	switch e.Op {
	case expr.OpNumber, expr.OpNeg, expr.OpAdd, expr.OpSub, expr.OpMul:
	case expr.OpVariable:
		return hasDomain(domains, e.Name)
	case expr.OpSum:
		inner := append([]expr.Domain{{Variable: e.Name, Integer: true}}, domains...)
		return hasIntegerBounds(e, domains) && isTotal(e.Args[0], domains) && isTotal(e.Args[1], domains) &&
			isTotal(e.Args[2], inner)
	case expr.OpEntropy, expr.OpInformation:
		for _, variable := range slices.Concat(e.Sets...) {
			for _, index := range []*expr.Expr{variable.From, variable.To} {
				if index != nil && (!isInteger(index, domains) || !isTotal(index, domains)) {
					return false
				}
			}
		}
	default:
		return false
	}
	return !slices.ContainsFunc(e.Args, func(arg *expr.Expr) bool { return !isTotal(arg, domains) })
}
