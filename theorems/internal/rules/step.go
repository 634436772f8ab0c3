// Package rules holds the inference rules of the certificate checker. Each replaces a goal by subgoals, and is sound
// if the goal is valid whenever all of them are. The checker and the search both call [Apply].
package rules

import (
	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/internal/algebra"
	"github.com/memcap/memcap/theorems/internal/ring"
)

// Rule is the name of an inference rule.
type Rule string

// The rules, for a goal about the sign of f. docs/certificates.md gives their subgoals.
const (
	Sum         Rule = "sum"         // f is the sum of Parts
	Product     Rule = "product"     // f is the product of powers of Parts
	Cases       Rule = "cases"       // Parts[0] has the sign of one of Cases
	Substitute  Rule = "substitute"  // Variable equals Parts[0]
	Define      Rule = "define"      // the new Variable stands for Parts[0]
	Forget      Rule = "forget"      // the hypotheses with the indexes Facts are not needed
	Logarithm   Rule = "logarithm"   // compare the logarithms of Parts[0] and Parts[0] - f
	Exponential Rule = "exponential" // compare their exponentials
	Power       Rule = "power"       // compare their powers
	Interior    Rule = "interior"    // f is continuous, so the ends of ranges need no proof
	MeanValue   Rule = "mean-value"  // f is monotone in Variable from the end Parts[0]
	Concave     Rule = "concave"     // f is concave in Variable between the ends Parts[0] and Parts[1]
	Boxes       Rule = "boxes"       // enclosures on a subdivision of the box
	Evaluate    Rule = "evaluate"    // the whole statement at each of finitely many points; not a rule of Apply
)

// Step is one application of a rule. Steps proves those of its subgoals that are not evident, in order.
type Step struct {
	Rule       Rule           `json:"rule"`
	Variable   string         `json:"variable,omitzero"`
	Parts      []Part         `json:"parts,omitempty"`
	Cases      []algebra.Sign `json:"cases,omitempty"`
	Facts      []int          `json:"facts,omitempty"`
	Derivative algebra.Sign   `json:"derivative,omitzero"` // sign of the first (MeanValue) or second (Concave) derivative
	End        algebra.Sign   `json:"end,omitzero"`        // sign of f at the ends
	Steps      []*Step        `json:"steps,omitempty"`
}

// Part is an expression that a rule needs. For an end, Sign is that of Variable - Expression, and an empty Expression
// is infinite.
type Part struct {
	Expression string       `json:"expression,omitzero"`
	Sign       algebra.Sign `json:"sign,omitzero"`
	Exponent   int          `json:"exponent,omitzero"`
	IsLimit    bool         `json:"limit,omitzero"` // f is not evaluated at this end, but tends to a limit
}

// Role says why a rule needs a subgoal.
type Role string

// The roles of subgoals.
const (
	RoleMain       Role = ""
	RoleDefined    Role = "defined"
	RoleSide       Role = "side condition"
	RoleCase       Role = "case"
	RoleDerivative Role = "derivative"
	RoleEnd        Role = "end"
	RoleLimit      Role = "limit"
)

// Subgoal is a goal with its role.
type Subgoal struct {
	algebra.Goal
	Role Role
}

// application collects the subgoals of one step.
type application struct {
	*algebra.Region
	goal     algebra.Goal
	step     *Step
	library  expr.Library
	subgoals []Subgoal
}

// Apply returns the subgoals of step for goal, or calls [ring.Abort] if the rule does not apply. It ignores step.Steps.
func Apply(goal algebra.Goal, step *Step, library expr.Library) []Subgoal {
	a := &application{Region: goal.Region, goal: goal, step: step, library: library}
	switch step.Rule {
	case Sum:
		a.applySum()
	case Product:
		a.applyProduct()
	case Cases:
		a.applyCases()
	case Substitute:
		a.applySubstitute()
	case Define:
		a.applyDefine()
	case Forget:
		a.applyForget()
	case Logarithm, Exponential, Power:
		a.applyIncreasing()
	case Interior:
		a.applyInterior()
	case MeanValue:
		a.applyMeanValue()
	case Concave:
		a.applyConcave()
	case Boxes:
		checkBoxes(goal)
	default:
		algebra.Abortf("invalid rule %q", step.Rule)
	}
	return a.subgoals
}

func (a *application) require(role Role, region *algebra.Region, f algebra.Form, sign algebra.Sign) {
	if sign != algebra.AnySign {
		a.subgoals = append(a.subgoals, Subgoal{region.NewGoal(algebra.Fact{Form: f, Sign: sign}), role})
	}
}

// part returns Parts[index], after checking that there are count parts.
func (a *application) part(index, count int) Part {
	if len(a.step.Parts) != count {
		algebra.Abortf("the rule has %d parts: expected %d", len(a.step.Parts), count)
	}
	return a.step.Parts[index]
}

// convert returns the form of part, and requires that it is defined wherever the goal's form is.
func (a *application) convert(part Part) algebra.Form {
	a.Charge(40 * len(part.Expression))
	e, err := expr.ParseExpr(part.Expression, a.library)
	if err != nil {
		ring.Abort(err)
	}
	converter := algebra.Converter{Region: a.Region, Known: a.Conditions(a.goal.Form, algebra.AllVariables, false)}
	f := converter.Convert(e.Expand())
	for _, obligation := range converter.Obligations {
		a.subgoals = append(a.subgoals, Subgoal{obligation, RoleDefined})
	}
	return f
}

// convertWithout is convert for a part that must not depend on x.
func (a *application) convertWithout(part Part, x *ring.Atom) algebra.Form {
	f := a.convert(part)
	if algebra.DependsOn(f, x) {
		algebra.Abortf("%s depends on the variable %s", part.Expression, x.Name)
	}
	return f
}

// checkConclusion checks that the sign which the subgoals give to f is allowed by the goal.
func (a *application) checkConclusion(sign algebra.Sign) {
	if !sign.Implies(a.goal.Sign) {
		algebra.Abortf("the rule gives the sign %q: expected %q", sign, a.goal.Sign)
	}
}

var comparisonSigns = map[expr.Comparison]algebra.Sign{
	expr.Less: algebra.Negative, expr.LessEqual: algebra.NonPositive, expr.Equal: algebra.Zero,
	expr.GreaterEqual: algebra.NonNegative, expr.Greater: algebra.Positive,
}

// Goals returns goals whose validity proves statement: the conditions for its expressions to be defined, each given
// the hypotheses and conditions before it, and one goal for each relation. Each observer is given each bound of a
// domain and each hypothesis, with its form and the region before it is assumed.
func Goals(
	a *algebra.Algebra, statement expr.Statement, observers ...func(expr.Relation, *algebra.Region, algebra.Form),
) (goals []Subgoal) {
	statement = statement.Expand()
	converter := algebra.Converter{Region: a.NewRegion()}
	convert := func(relation expr.Relation) algebra.Fact {
		left, right := converter.Convert(relation.Left), converter.Convert(relation.Right)
		for _, obligation := range converter.Obligations {
			goals = append(goals, Subgoal{obligation, RoleDefined})
		}
		converter.Obligations = nil
		return algebra.Fact{Form: a.Sub(left, right), Sign: comparisonSigns[relation.Comparison]}
	}
	assume := func(relations []expr.Relation) {
		for _, relation := range relations {
			fact := convert(relation)
			for _, observe := range observers {
				observe(relation, converter.Region, fact.Form)
			}
			converter.Region = converter.Refine(fact)
		}
	}
	for _, domain := range statement.Domains {
		converter.Region = converter.AddVariable(
			algebra.Range{Variable: a.Variable(domain.Variable), Integer: domain.Integer})
		assume(domain.Relations())
	}
	assume(statement.Hypotheses)
	for _, relation := range statement.Relations {
		fact := convert(relation)
		goals = append(goals, Subgoal{converter.NewGoal(fact), RoleMain})
	}
	return goals
}
