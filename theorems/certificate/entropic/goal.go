package entropic

import (
	"fmt"
	"slices"

	"github.com/memcap/memcap/theorems/expr"
)

// Difference returns the greater side of r minus the other, and for an equation Left − Right.
func Difference(r expr.Relation) *expr.Expr {
	if r.Comparison < expr.Equal {
		r.Left, r.Right = r.Right, r.Left
	}
	if r.Right.Op == expr.OpNumber && r.Right.Value.Sign() == 0 {
		return r.Left
	}
	return expr.Apply(expr.OpSub, r.Left, r.Right)
}

// IsStrict reports whether r is < or >.
func IsStrict(r expr.Relation) bool { return !r.Comparison.Accepts(0) }

// Goals returns inequalities with < or ≤ that together are equivalent to the relations of s. An equation gives two,
// and so do a ≤ min(b, c), max(a, b) ≤ c and abs(a) ≤ b. A side a/d, for a positive variable d, is multiplied out.
func Goals(s expr.Statement) (goals []expr.Relation, err error) {
	for pending := slices.Clone(s.Relations); len(pending) > 0; {
		r, comparison := pending[0], pending[0].Comparison
		var parts [][2]*expr.Expr
		switch {
		case r.Comparison == expr.Equal:
			parts, comparison = [][2]*expr.Expr{{r.Left, r.Right}, {r.Right, r.Left}}, expr.LessEqual
		case r.Comparison > expr.Equal:
			parts, comparison = [][2]*expr.Expr{{r.Right, r.Left}}, expr.Greater-r.Comparison
		case r.Right.Op == expr.OpMin:
			parts = [][2]*expr.Expr{{r.Left, r.Right.Args[0]}, {r.Left, r.Right.Args[1]}}
		case r.Left.Op == expr.OpMax:
			parts = [][2]*expr.Expr{{r.Left.Args[0], r.Right}, {r.Left.Args[1], r.Right}}
		case r.Left.Op == expr.OpAbs:
			parts = [][2]*expr.Expr{{r.Left.Args[0], r.Right}, {expr.Apply(expr.OpNeg, r.Left.Args[0]), r.Right}}
		case r.Right.Op == expr.OpDiv && isPositive(r.Right.Args[1], s.Domains):
			parts = [][2]*expr.Expr{{expr.Apply(expr.OpMul, r.Right.Args[1], r.Left), r.Right.Args[0]}}
		case r.Left.Op == expr.OpDiv && isPositive(r.Left.Args[1], s.Domains):
			parts = [][2]*expr.Expr{{r.Left.Args[0], expr.Apply(expr.OpMul, r.Left.Args[1], r.Right)}}
		default:
			if goals = append(goals, r); len(goals) > maxGoals {
				return nil, fmt.Errorf("the statement splits into more than the limit of %d inequalities", maxGoals)
			}
		}
		pending = pending[1:]
		for _, part := range slices.Backward(parts) {
			pending = slices.Insert(pending, 0, expr.Relation{Left: part[0], Comparison: comparison, Right: part[1]})
		}
	}
	return goals, nil
}

const maxGoals = 100

// isPositive reports whether e is a product of variables whose domains have positive rational lower bounds.
func isPositive(e *expr.Expr, domains []expr.Domain) bool {
	if e.Op == expr.OpMul {
		return isPositive(e.Args[0], domains) && isPositive(e.Args[1], domains)
	}
	return slices.ContainsFunc(domains, func(d expr.Domain) bool {
		if e.Op != expr.OpVariable || d.Variable != e.Name || d.Lower.Value == nil {
			return false
		}
		bound, ok := d.Lower.Value.Rational()
		return ok && (bound.Sign() > 0 || bound.Sign() == 0 && d.Lower.Open)
	})
}

// Premises returns the hypotheses of s and the bounds of its domains.
func Premises(s expr.Statement) []expr.Relation {
	premises := slices.Clone(s.Hypotheses)
	for _, domain := range s.Domains {
		premises = append(premises, domain.Relations()...)
	}
	return premises
}

// Definedness returns a real statement, with the domains of s, that holds only if every expression of s is defined on
// those domains. It has the relation t = t for each partial subexpression t, and so usually has none.
func Definedness(s expr.Statement) (expr.Statement, error) {
	obligations := expr.Statement{Domains: s.Domains}
	var integers []string
	for _, domain := range s.Domains {
		if domain.Integer {
			integers = append(integers, domain.Variable)
		}
	}
	var visit func(e *expr.Expr, indexes []string) bool
	visit = func(e *expr.Expr, indexes []string) bool {
		isIndex := func(index *expr.Expr) bool {
			return index == nil || isInteger(index, slices.Concat(integers, indexes))
		}
		require := func(t *expr.Expr) bool {
			obligations.Relations = append(obligations.Relations,
				expr.Relation{Left: t, Comparison: expr.Equal, Right: t})
			return !t.Contains(expr.OpEntropy, expr.OpInformation) &&
				!slices.ContainsFunc(t.Variables(), func(name string) bool { return slices.Contains(indexes, name) })
		}
		switch e.Op {
		case expr.OpNumber, expr.OpVariable, expr.OpPi, expr.OpNeg, expr.OpAdd, expr.OpSub, expr.OpMul, expr.OpExp,
			expr.OpAbs, expr.OpMin, expr.OpMax, expr.OpPhi, expr.OpFloor, expr.OpCeil:
			return !slices.ContainsFunc(e.Args, func(arg *expr.Expr) bool { return !visit(arg, indexes) })
		case expr.OpEntropy, expr.OpInformation:
			return !slices.ContainsFunc(slices.Concat(e.Sets...), func(v expr.RandomVariable) bool {
				return !isIndex(v.From) || !isIndex(v.To)
			})
		case expr.OpSum:
			return isIndex(e.Args[0]) && isIndex(e.Args[1]) && visit(e.Args[2], append(slices.Clip(indexes), e.Name))
		case expr.OpDiv:
			divisor, ok := e.Args[1].Rational()
			return visit(e.Args[0], indexes) && (ok && divisor.Sign() != 0 ||
				len(indexes) == 0 && isPositive(e.Args[1], s.Domains) ||
				require(expr.Apply(expr.OpDiv, expr.Int(1), e.Args[1])))
		case expr.OpPow:
			if exponent, ok := e.Args[1].Rational(); ok && exponent.IsInt() && exponent.Sign() >= 0 {
				return visit(e.Args[0], indexes)
			}
		}
		_, isRational := e.Rational()
		return isRational || require(e)
	}
	for _, r := range slices.Concat(s.Relations, Premises(s)) {
		if !visit(r.Left, nil) || !visit(r.Right, nil) {
			return expr.Statement{}, fmt.Errorf("no rule shows that %v is defined", r)
		}
	}
	return obligations, nil
}

// isInteger reports whether e is a polynomial with integer coefficients in the given variables.
func isInteger(e *expr.Expr, variables []string) bool {
	switch e.Op {
	case expr.OpNumber:
		return e.Value.IsInt()
	case expr.OpVariable:
		return slices.Contains(variables, e.Name)
	case expr.OpNeg, expr.OpAdd, expr.OpSub, expr.OpMul:
		return !slices.ContainsFunc(e.Args, func(arg *expr.Expr) bool { return !isInteger(arg, variables) })
	}
	return false
}
