package algebra

import (
	"maps"
	"slices"

	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/reals"
)

// StatementCost estimates the count of operations that decide an expanded statement at point.
func StatementCost(statement expr.Statement, point expr.Point) (cost int) {
	for _, relation := range slices.Concat(statement.Hypotheses, statement.Relations) {
		cost += expressionCost(relation.Left, point) + expressionCost(relation.Right, point)
	}
	return cost
}

// expressionCost counts the operations of e. Each term of a sum counts as its middle one, and a factorial or a binomial
// coefficient by the size of its exact value.
func expressionCost(e *expr.Expr, point expr.Point) int {
	const unknownTermCount, maxCost = 100, 1 << 30
	operands := e.Args
	if e.Op == expr.OpSum {
		operands = e.Args[:2]
	}
	cost := 1 + e.FunctionCost()
	for _, operand := range operands {
		cost += expressionCost(operand, point)
	}
	switch e.Op {
	case expr.OpSum:
		termCount := unknownTermCount
		if ends, ok := evaluateIntegers(operands, point, cost); ok {
			termCount = min(max(ends[1]-ends[0], 0), expr.MaxTerms)
			inner := expr.Point{}
			maps.Copy(inner, point)
			inner[e.Name], point = reals.Int(ends[0]+termCount/2), inner
		}
		cost = (cost + expressionCost(e.Args[2], point)) * (termCount + 1)
	case expr.OpFactorial, expr.OpBinomial:
		if n, ok := evaluateIntegers(operands, point, cost); ok {
			cost += expr.ProductCost(e.Op, n)
		}
	}
	return min(cost, maxCost)
}

// evaluateIntegers returns the values of operands, if they are integers and their total cost is small.
func evaluateIntegers(operands []*expr.Expr, point expr.Point, cost int) (values []int, ok bool) {
	const maxCost = 10_000
	if cost > maxCost {
		return nil, false
	}
	for _, operand := range operands {
		value, err := expr.ToInt(operand.Eval(point))
		if err != nil {
			return nil, false
		}
		values = append(values, value)
	}
	return values, true
}
