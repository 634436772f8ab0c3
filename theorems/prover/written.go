package prover

import (
	"slices"

	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/internal/algebra"
	"github.com/memcap/memcap/theorems/internal/ring"
	"github.com/memcap/memcap/theorems/internal/rules"
)

// The normal form multiplies out the squares of a statement. This file finds them again in the text.

// summand is a term of the greater side of a relation minus the other, as it is written.
type summand struct {
	value     *expr.Expr
	isNegated bool
}

// listSquareTerms returns the summands of the inequalities of statement that have an even power of a sum as a factor.
func listSquareTerms(statement expr.Statement) (terms [][]summand) {
	for _, relation := range statement.Expand().Relations {
		isLess := relation.Comparison.Accepts(-1)
		summands := appendSummands(appendSummands(nil, relation.Left, isLess), relation.Right, !isLess)
		summands = slices.DeleteFunc(summands,
			func(s summand) bool { return !slices.ContainsFunc(listFactors(s.value), isSquareOfSum) })
		if len(summands) > 0 && relation.Comparison != expr.Equal {
			terms = append(terms, summands)
		}
	}
	return terms
}

func appendSummands(summands []summand, e *expr.Expr, isNegated bool) []summand {
	switch e.Op {
	case expr.OpNeg:
		return appendSummands(summands, e.Args[0], !isNegated)
	case expr.OpAdd, expr.OpSub:
		return appendSummands(appendSummands(summands, e.Args[0], isNegated), e.Args[1],
			isNegated != (e.Op == expr.OpSub))
	}
	return append(summands, summand{e, isNegated})
}

func listFactors(e *expr.Expr) []*expr.Expr {
	switch e.Op {
	case expr.OpMul:
		return append(listFactors(e.Args[0]), listFactors(e.Args[1])...)
	case expr.OpDiv:
		return append(listFactors(e.Args[0]), expr.Apply(expr.OpDiv, expr.Int(1), e.Args[1]))
	}
	return []*expr.Expr{e}
}

func isSquareOfSum(e *expr.Expr) bool {
	if e.Op != expr.OpPow || e.Args[1].Op != expr.OpNumber || !e.Args[0].Contains(expr.OpAdd, expr.OpSub) {
		return false
	}
	exponent := e.Args[1].Value
	return exponent.IsInt() && exponent.Sign() > 0 && exponent.Num().Bit(0) == 0 && !ring.IsLargeExponent(exponent)
}

// dropSquares proves a goal of the statement without the terms that are written as multiples of squares.
func (t *attempt) dropSquares() bool {
	return t.depth == 0 && slices.ContainsFunc(t.search.squareTerms, func(summands []summand) bool {
		rest := t.form
		var parts []rules.Part
		var tactics []tactic
		for _, s := range summands {
			value, cofactor := s.value, expr.Int(1)
			if s.isNegated {
				value, cofactor = expr.Apply(expr.OpNeg, value), expr.Int(-1)
			}
			f := (&algebra.Converter{Region: t.Region}).Convert(value)
			if f.Variables()&^t.form.Variables() != 0 || !t.guessSign(f).Implies(algebra.NonNegative) {
				continue
			}
			var factors []rules.Part
			for _, factor := range listFactors(s.value) {
				if isSquareOfSum(factor) {
					exponent := int(factor.Args[1].Value.Num().Int64())
					factors = append(factors,
						rules.Part{Expression: factor.Args[0].String(), Sign: algebra.AnySign, Exponent: exponent})
				} else {
					cofactor = expr.Apply(expr.OpMul, cofactor, factor)
				}
			}
			if cofactor.Op != expr.OpNumber || s.isNegated {
				factors = append(factors,
					t.makePart((&algebra.Converter{Region: t.Region}).Convert(cofactor), algebra.NonNegative))
			}
			rest = t.Sub(rest, f)
			parts = append(parts, rules.Part{Expression: value.String(), Sign: algebra.NonNegative})
			tactics = append(tactics,
				func(next *attempt) bool { return next.try(rules.Step{Rule: rules.Product, Parts: factors}) })
		}
		if len(parts) == 0 || len(rest) >= len(t.form) {
			return false
		}
		if len(rest) == 0 && len(parts) == 1 {
			return tactics[0](t)
		}
		if len(rest) > 0 {
			parts = append(parts, t.makePart(rest, t.goal.Sign))
		}
		return t.tryWith(rules.Step{Rule: rules.Sum, Parts: parts}, rules.RoleMain, tactics...)
	})
}
