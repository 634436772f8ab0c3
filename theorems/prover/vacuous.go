package prover

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/memcap/memcap/theorems/certificate"
	"github.com/memcap/memcap/theorems/expr"
)

// ErrVacuous marks a statement that holds whatever its relations are, which is usually a typing error.
var ErrVacuous = errors.New("no point meets the domains and hypotheses")

// vacuityWorkLimit bounds the search for a contradiction.
const vacuityWorkLimit = 50_000

// CheckHypotheses returns [ErrVacuous] if a short search proves that the domains and hypotheses of statement contradict
// each other, or if the certificate of result does. result is that of [Prove], or the zero value.
func CheckHypotheses(ctx context.Context, statement expr.Statement, result Result) error {
	if result.Verdict == Refuted || statement.Hypotheses == nil && !slices.ContainsFunc(statement.Domains, mayBeEmpty) {
		return nil
	}
	falsehood := statement
	falsehood.Relations = []expr.Relation{{Left: expr.Int(0), Comparison: expr.Less, Right: expr.Int(0)}}
	outcome, _ := Prove(ctx, falsehood, Options{WorkLimit: vacuityWorkLimit}) // an undefined hypothesis is not vacuous
	isVacuous := outcome.Verdict == Holds
	if outcome.Verdict == Undecided && result.Verdict == Holds && !statement.IsInformation() {
		isVacuous = certificate.ShowsContradiction(ctx, statement, result.Certificate.Steps)
	}
	if isVacuous {
		return fmt.Errorf("%w, so any relation would hold: %v", ErrVacuous, statement)
	}
	return ctx.Err()
}

// mayBeEmpty reports whether d has bounds that the parser does not compare.
func mayBeEmpty(d expr.Domain) bool {
	bounds := []*expr.Expr{d.Lower.Value, d.Upper.Value}
	return !slices.Contains(bounds, nil) && slices.ContainsFunc(bounds, func(bound *expr.Expr) bool {
		return len(bound.Variables()) > 0 || bound.Contains(expr.OpSum, expr.OpCall)
	})
}
