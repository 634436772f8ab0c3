package certificate

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/internal/algebra"
	"github.com/memcap/memcap/theorems/internal/rules"
)

// explainReal returns the proof of a real statement as indented lines.
func explainReal(ctx context.Context, statement expr.Statement, steps []*Step) ([]string, error) {
	if isEvaluation(steps) {
		pointCount, err := checkEveryPoint(ctx, statement)
		if len(statement.Domains) == 0 {
			return []string{"By exact algebra or enclosures of the constants."}, err
		}
		return []string{fmt.Sprintf("By rigorous evaluation at each of the %d points of the domain.", pointCount)}, err
	}
	nodes, err := traceReal(ctx, statement, steps)
	return appendLines(nil, goalNode{Children: nodes}, ""), err
}

// appendLines explains the children of parent. It leaves out the evident ones that the parent's step already states.
func appendLines(lines []string, parent goalNode, indent string) []string {
	step, endCount := cmp.Or(parent.Step, new(Step)), 0
	for _, node := range parent.Children {
		line := node.Goal.String() + describeRegion(" for ", node, parent)
		switch role := rules.Role(node.Role); {
		case node.IsVacuous && parent.Step != nil && role != rules.RoleMain:
			continue
		case node.Step == nil && (role == rules.RoleSide || step.Rule == rules.Product || step.Rule == rules.Sum):
			continue
		case role == rules.RoleCase:
			line = "Case" + cmp.Or(describeRegion(" ", node, parent), " as before")
			if goal := node.Goal.String(); goal != parent.Goal.String() {
				line += ": " + goal
			}
		case role == rules.RoleDefined:
			line = "Defined, as " + line
		case role == rules.RoleEnd || role == rules.RoleLimit:
			line = describeEndRole(step, endCount) + line
			endCount++
		case role == rules.RoleDerivative:
			line = describeDerivativeRole(step) + line
		}
		if node.Step == nil {
			lines = append(lines, indent+line+explainEvident(node))
			continue
		}
		lines = appendLines(append(lines, indent+line, indent+"  "+explainStep(node.Step)), node, indent+"  ")
	}
	return lines
}

func describeEndRole(step *Step, index int) string {
	end := step.Parts[min(index, len(step.Parts)-1)]
	if end.IsLimit {
		return fmt.Sprintf("Limit as %s -> %s: ", step.Variable, describeEnd(end))
	}
	return fmt.Sprintf("At %s = %s: ", step.Variable, describeEnd(end))
}

func describeDerivativeRole(step *Step) string {
	switch {
	case step.Derivative == algebra.Zero || step.Derivative&algebra.Positive != 0:
		return "Derivative: "
	case step.Rule == rules.Concave:
		return "Negated second derivative: "
	}
	return "Negated derivative: "
}

// describeRegion lists, after prefix, the domains and hypotheses of node that its parent does not have.
func describeRegion(prefix string, node, parent goalNode) string {
	list := func(n goalNode) (parts []string) {
		for _, d := range n.Domains {
			parts = append(parts, d.String())
		}
		for _, h := range n.Hypotheses {
			parts = append(parts, describeSides(h))
		}
		return parts
	}
	inherited := list(parent)
	parts := slices.DeleteFunc(list(node), func(part string) bool { return slices.Contains(inherited, part) })
	if len(parts) == 0 {
		return ""
	}
	return prefix + strings.Join(parts, ", ")
}

// describeSides moves the subtracted terms of c to the right side.
func describeSides(c condition) string {
	var left, right []string
	e := c.Expression
	for ; e.Op == expr.OpAdd || e.Op == expr.OpSub; e = e.Args[0] {
		if e.Op == expr.OpAdd {
			left = slices.Insert(left, 0, e.Args[1].String())
		} else {
			right = slices.Insert(right, 0, e.Args[1].String())
		}
	}
	left = slices.Insert(left, 0, e.String())
	return fmt.Sprintf("%s %s %s", strings.Join(left, " + "), c.Sign, cmp.Or(strings.Join(right, " + "), "0"))
}

func explainEvident(node goalNode) string {
	switch {
	case node.IsVacuous:
		return ", since the hypotheses contradict each other."
	case node.Goal.Expression.Op == expr.OpNumber:
		return "."
	case len(node.Hypotheses) > 0:
		return ", by the hypotheses and the bounds of its terms."
	}
	return ", by the bounds of its terms."
}

func explainStep(step *Step) string {
	var first Part
	if len(step.Parts) > 0 {
		first = step.Parts[0]
	}
	switch step.Rule {
	case rules.Sum, rules.Product:
		return explainParts(step)
	case rules.Cases:
		if len(step.Cases) == 1 {
			return fmt.Sprintf("First show that %s %v 0.", first.Expression, step.Cases[0])
		}
		return fmt.Sprintf("Split by the sign of %s.", first.Expression)
	case rules.Substitute:
		return fmt.Sprintf("Substitute %s = %s.", step.Variable, first.Expression)
	case rules.Define:
		return fmt.Sprintf("Let %s = %s.", step.Variable, first.Expression)
	case rules.Logarithm, rules.Exponential:
		return fmt.Sprintf("Write it as A - B with A = %s, and compare the %ss of A and B.", first.Expression,
			step.Rule)
	case rules.Power:
		return fmt.Sprintf("Write it as A - B with A = %s, and compare A^%d and B^%[2]d.", first.Expression,
			first.Exponent)
	case rules.Forget:
		return "Fewer hypotheses are enough."
	case rules.Interior:
		return "By continuity, the interior is enough."
	case rules.MeanValue:
		if step.Derivative == algebra.Zero {
			return fmt.Sprintf("It is constant in %s.", step.Variable)
		}
		return fmt.Sprintf("It is monotone in %s, and least towards %s.", step.Variable, describeEnd(first))
	case rules.Concave:
		return fmt.Sprintf("It is concave in %s between %s and %s.", step.Variable, describeEnd(first),
			describeEnd(step.Parts[1]))
	}
	return "By interval arithmetic on a subdivision."
}

func describeEnd(end Part) string {
	switch {
	case end.Expression != "":
		return end.Expression
	case end.Sign == algebra.Positive:
		return "-inf"
	}
	return "inf"
}

func explainParts(step *Step) string {
	var operands, divisors, conditions []string
	for _, part := range step.Parts {
		text := part.Expression
		if _, err := strconv.ParseFloat(text, 64); err != nil && part.Sign != algebra.AnySign {
			conditions = append(conditions, fmt.Sprintf("%s %v 0", text, part.Sign))
		}
		if strings.ContainsAny(text, " -*/^") {
			text = "(" + text + ")"
		}
		if exponent := max(part.Exponent, -part.Exponent); exponent > 1 && step.Rule == rules.Product {
			text += fmt.Sprintf("^%d", exponent)
		}
		if part.Exponent < 0 && step.Rule == rules.Product {
			divisors = append(divisors, "/"+text)
		} else {
			operands = append(operands, text)
		}
	}
	text := "It is " + cmp.Or(strings.Join(operands, "*"), "1") + strings.Join(divisors, "")
	if step.Rule == rules.Sum {
		text = "It is " + cmp.Or(strings.Join(operands, " + "), "0")
	}
	if conditions != nil {
		text += ", where " + strings.Join(conditions, " and ")
	}
	return text + "."
}
