// Package exprtest generates random expressions, domains and points for the tests of the prover and its checker.
package exprtest

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/reals"
)

// Variables are the names that the generators use.
var Variables = []string{"x", "y"}

var (
	constants = []string{"1", "2", "0", "1/2", "3", "-1", "pi"}
	templates = []string{
		"(%s + %s)",
		"(%s - %s)",
		"(%s * %s)",
		"(%s - %s)",
		"(%s / %s)",
		"(%s)^2",
		"ln(%s)",
		"exp(%s)",
		"sqrt(%s)",
		"(-%s)",
		"abs(%s)",
		"ln(1 + %s)",
		"(%s)^3",
		"(%s)^(-1)",
		"(%s)^(1/3)",
		"(%s)^(%s)",
		"Phi(%s)",
		"Hb(%s)",
		"min(%s, %s)",
		"max(%s, %s)",
		"log2(%s)",
		"(%s)^(-3/2)",
		"(%s - 1)^65",
	}
	ranges = []string{
		"[0,1]",
		"(0,1)",
		"(0,inf)",
		"[1,inf)",
		"(-inf,inf)",
		"[-1,1]",
		"[0,inf)",
		"(-1,0]",
		"[1/2,2]",
		"(-inf,0)",
		"(1,3)",
		"int[1,inf)",
		"int[0,3]",
		"int(-inf,inf)",
	}
	values = []string{
		"0",
		"1",
		"1/2",
		"2",
		"-1",
		"3",
		"1/4",
		"-1/2",
		"0.9",
		"1e-9",
		"-1e-9",
		"0.999999",
		"1.5",
		"-3",
		"20",
	}
)

// pick draws uniformly, since rapid favours the first elements of a list.
func pick(t *rapid.T, list []string) string {
	const scramble = 0x9e3779b97f4a7c15
	return list[(rapid.Uint64().Draw(t, "choice")*scramble>>32)%uint64(len(list))]
}

// DrawExpression returns the text of an expression in variables, nested at most depth deep.
func DrawExpression(t *rapid.T, variables []string, depth int) string {
	if depth == 0 {
		return "(" + pick(t, slices.Concat(variables, variables, variables, variables, variables, constants)) + ")"
	}
	template := pick(t, templates)
	arguments := make([]any, strings.Count(template, "%s"))
	for i := range arguments {
		arguments[i] = DrawExpression(t, variables, max(depth-1-len(pick(t, []string{"", "", "-"})), 0))
	}
	return fmt.Sprintf(template, arguments...)
}

// DrawComparison returns one of the five comparisons.
func DrawComparison(t *rapid.T) string {
	return pick(t, []string{"<", "<=", ">=", ">", "<=", ">=", "="})
}

// DrawRegion returns a domain for each of variables, and up to two hypotheses.
func DrawRegion(t *rapid.T, variables []string) (domains, hypotheses []string) {
	for _, name := range variables {
		domains = append(domains, name+" in "+pick(t, ranges))
	}
	for range pick(t, []string{"", "", "-", "-", "--"}) {
		hypotheses = append(
			hypotheses,
			DrawExpression(t, variables, len(pick(t, []string{"", "-"})))+DrawComparison(t)+DrawExpression(t, variables,
				1),
		)
	}
	return domains, hypotheses
}

// ListPoints returns a grid over variables that has the ends of all domains, and points near them.
func ListPoints(variables []string) []expr.Point {
	points := []expr.Point{{}}
	for _, name := range variables {
		var extended []expr.Point
		for _, point := range points {
			for _, value := range values {
				next := maps.Clone(point)
				next[name] = reals.Dec(value)
				extended = append(extended, next)
			}
		}
		points = extended
	}
	return points
}

// Compare orders a and b with a precision that keeps the tests quick.
func Compare(a, b reals.Real) (reals.Order, error) { return reals.CompareUpTo(a, b, 256) }

// Decide reports whether all relations hold at point. It returns false if that is not certain, and an error only if
// one is certainly false or undefined.
func Decide(relations []expr.Relation, point expr.Point) (bool, error) {
	for _, relation := range relations {
		switch order, err := Compare(relation.Left.Eval(point), relation.Right.Eval(point)); {
		case errors.Is(err, reals.ErrDomain):
			return false, err
		case order == reals.Undecided:
			return false, nil
		case !relation.Comparison.Accepts(int(order - reals.Equal)):
			return false, fmt.Errorf("%v is false", relation)
		}
	}
	return true, nil
}

// FindCounterexample returns an error for the first point of the grid where statement is false or undefined.
func FindCounterexample(statement expr.Statement) error {
	var variables []string
	for _, domain := range statement.Domains {
		variables = append(variables, domain.Variable)
	}
	for _, point := range ListPoints(variables) {
		if isInside, _ := (expr.Statement{Domains: statement.Domains}).Admits(point); !isInside {
			continue
		}
		isAdmitted, err := Decide(statement.Hypotheses, point)
		if isAdmitted {
			_, err = Decide(statement.Relations, point)
		} else if !errors.Is(err, reals.ErrDomain) {
			continue
		}
		if err != nil {
			return fmt.Errorf("at %v: %w", point, err)
		}
	}
	return nil
}

// Parse reads "relations[<TAB>domains[<TAB>hypotheses]]", whose lists are joined by " & ". Further columns are ignored.
func Parse(line string, library expr.Library) (expr.Statement, error) {
	columns := append(strings.Split(line, "\t"), "", "")
	split := func(list string) []string {
		return slices.DeleteFunc(strings.Split(list, " & "), func(item string) bool { return item == "" })
	}
	return expr.ParseStatement(columns[0], split(columns[1]), split(columns[2]), library)
}
