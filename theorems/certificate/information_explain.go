package certificate

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/memcap/memcap/theorems/certificate/entropic"
	"github.com/memcap/memcap/theorems/expr"
)

// explainInformation returns the proof c, which the checker has accepted, as lines of text.
func explainInformation(statement expr.Statement, c *Information) (lines []string) {
	s := statement.Expand()
	goals, _ := entropic.Goals(s)
	isIdentity := !slices.ContainsFunc(c.Goals,
		func(d Decomposition) bool { return len(d.Terms) > 0 || d.Induction != nil })
	if isIdentity && len(s.Relations) == 1 {
		return []string{"Both sides are the same sum of joint entropies, by H(A|C) = H(A,C) - H(C) and " +
			"I(A;B|C) = H(A|C) - H(A|B,C)."}
	}
	for i, goal := range goals {
		decomposition, indent := c.Goals[i], ""
		if len(goals) > 1 || goal.Comparison == s.Relations[0].Comparison && goal != s.Relations[0] {
			lines, indent = append(lines, fmt.Sprintf("%v, because", goal)), "  "
		}
		var extra [][2]string
		var proof []string
		if induction := decomposition.Induction; induction != nil {
			proof = explainInduction(s, induction)
			extra = [][2]string{{"+ D(" + induction.To + ")", ">= 0: by the induction"}}
		}
		proof = append(proof, explainSum(s, entropic.Difference(goal).String(), decomposition.Terms, extra)...)
		for _, line := range proof {
			lines = append(lines, indent+line)
		}
	}
	return lines
}

func explainInduction(s expr.Statement, c *Induction) []string {
	lemma, _ := SumTerms(s, c.Lemma)
	lines := []string{
		fmt.Sprintf("Let D(%s) = %v.", c.Index, lemma),
		fmt.Sprintf("D(%s) >= 0 for %d <= %[1]s <= %[3]s, by induction on %[1]s:", c.Index, c.From, c.To),
	}
	for _, line := range slices.Concat(explainSum(s, fmt.Sprintf("D(%d)", c.From), c.Base, nil),
		explainSum(s, fmt.Sprintf("D(%s + 1) - D(%[1]s)", c.Index), c.Step, nil)) {
		lines = append(lines, "  "+line)
	}
	return lines
}

// maxAlignedWidth is the width of the widest term after which the reasons are still aligned.
const maxAlignedWidth = 60

// explainSum returns "target = terms" with one term and its reason on each line. rows are further such lines.
func explainSum(s expr.Statement, target string, terms []Term, rows [][2]string) []string {
	for _, term := range terms {
		_, quantity, premise, _ := term.Parse(s)
		sum, _ := SumTerms(s, []Term{term})
		text := "+ " + sum.String()
		if sum.Op == expr.OpNeg || sum.Op == expr.OpSub || sum.Op == expr.OpAdd {
			if text = "+ (" + sum.String() + ")"; sum.Op == expr.OpNeg && strings.HasPrefix(term.Coefficient, "-") {
				text = strings.TrimPrefix(expr.Apply(expr.OpSub, expr.Int(0), sum.Args[0]).String(), "0 ")
			}
		}
		rows = append(rows, [2]string{text, describeTerm(quantity, premise)})
	}
	if len(rows) == 0 {
		return []string{target + " = 0, by the definitions of H and I"}
	}
	rows[0][0] = "= " + strings.TrimPrefix(rows[0][0], "+ ")
	width := 0
	for _, row := range rows {
		if length := utf8.RuneCountInString(row[0]); length <= maxAlignedWidth {
			width = max(width, length)
		}
	}
	lines := []string{target}
	for _, row := range rows {
		lines = append(lines, fmt.Sprintf("  %-*s   %s", width, row[0], row[1]))
	}
	return lines
}

func describeTerm(quantity *expr.Expr, premise *expr.Relation) string {
	switch {
	case premise != nil && premise.Comparison == expr.Equal:
		return "= 0: given"
	case premise != nil && entropic.IsStrict(*premise):
		return "> 0: given"
	case premise != nil:
		return ">= 0: given"
	case quantity.Op == expr.OpNumber:
		return "> 0"
	}
	name := map[expr.Op]string{expr.OpEntropy: "entropy", expr.OpInformation: "mutual information"}[quantity.Op]
	if len(quantity.Sets[len(quantity.Sets)-1]) > 0 {
		name = "conditional " + name
	}
	return ">= 0: " + name
}
