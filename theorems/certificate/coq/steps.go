package coq

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/internal/algebra"
	"github.com/memcap/memcap/theorems/internal/ring"
	"github.com/memcap/memcap/theorems/internal/rules"
)

// withGoals returns v with the goals as sources, each of which may use those before it.
func (v *environment) withGoals(goals ...goal) *environment {
	for _, g := range goals {
		outer := v
		v = v.with(g.Region, v.newSource(g.Form, g.Sign, func() fact { return outer.proveGoal(g) }))
	}
	return v
}

// useGoal proves a sign of e, which has the normal form of g or its negative.
func (v *environment) useGoal(g goal, e *expr.Expr, sign algebra.Sign) fact {
	if g.Region.IsEmpty {
		return v.proveAbsurd(g.Region, hasSign(e, sign))
	}
	known := fromFact(v.proveGoal(g))
	if sign != algebra.Zero && sign.Implies(algebra.NonPositive) {
		known = v.deriveProduct(v.deriveNumber(ring.MinusOne), known)
	}
	proved := v.weaken(known, sign)
	return v.transfer(v.proveEqual(g.Region, e, proved.left), proved)
}

// useGoalAs is useGoal for a form, as a source.
func (v *environment) useGoalAs(g goal, f algebra.Form, sign algebra.Sign) source {
	return v.newSource(f, sign, func() fact { return v.useGoal(g, v.print(f), sign) })
}

// application is the export of one step.
type application struct {
	*environment
	goal     goal
	region   *algebra.Region
	parts    []algebra.Form
	subgoals []goal
}

func (v *environment) proveGoal(g goal) fact {
	switch {
	case g.Region.IsEmpty:
		return v.proveAbsurd(g.Region, hasSign(v.print(g.Form), g.Sign))
	case g.step == nil:
		return v.prove(g.Region, g.Form, g.Sign)
	case g.step.Rule == rules.Boxes:
		return v.proveByBoxes(g)
	}
	a := application{environment: v, goal: g, region: g.Region}
	a.subgoals = pairSteps(rules.Apply(g.Goal, g.step, v.library), g.step.Steps)
	for _, part := range g.step.Parts {
		a.parts = append(a.parts, nil)
		if e, err := expr.ParseExpr(part.Expression, v.library); err == nil {
			converter := algebra.Converter{Region: g.Region, Known: v.Conditions(g.Form, algebra.AllVariables, false)}
			a.parts[len(a.parts)-1] = converter.Convert(e.Expand())
		}
	}
	prove := map[rules.Rule]func() fact{
		rules.Sum: a.combineParts, rules.Product: a.combineParts, rules.Cases: a.splitCases,
		rules.Substitute: a.substitute, rules.Define: a.define, rules.Forget: a.useMainGoal,
		rules.Logarithm: a.compareImages, rules.Exponential: a.compareImages, rules.Power: a.compareImages,
		rules.Interior: a.openRanges, rules.MeanValue: a.useMeanValue, rules.Concave: a.useConcavity,
	}[g.step.Rule]
	if !slices.Contains([]rules.Rule{rules.Interior, rules.MeanValue, rules.Concave}, g.step.Rule) {
		v = v.withGoals(selectGoals(a.subgoals, rules.RoleDefined)...)
		a.environment = v.with(g.Region)
	}
	return v.weaken(fromFact(prove()), g.Sign)
}

func (a *application) getSubgoal(role rules.Role, index int) goal {
	goals := selectGoals(a.subgoals, role)
	if index >= len(goals) {
		algebra.Abortf("a case of the rule %s that has no point", a.goal.step.Rule)
	}
	return goals[index]
}

func (a *application) useMainGoal() fact {
	return a.useGoal(a.getSubgoal(rules.RoleMain, 0), a.print(a.goal.Form), a.goal.Sign)
}

// concludeEqual proves the goal from the sign of an equal term.
func (a *application) concludeEqual(d derivation) fact {
	known := a.weaken(d, a.goal.Sign)
	return a.transfer(a.proveEqual(a.region, a.print(a.goal.Form), known.left), known)
}

func (a *application) combineParts() fact {
	var parts []derivation
	goals := selectGoals(a.subgoals, rules.RoleMain)
	for i, part := range a.goal.step.Parts {
		d := a.remember(a.parts[i], algebra.AnySign, nil)
		if part.Sign != algebra.AnySign {
			s := a.useGoalAs(goals[0], a.parts[i], part.Sign)
			d, goals, a.environment = s.derivation, goals[1:], a.with(a.region, s)
		}
		parts = append(parts, a.derivePower(d, cmp.Or(part.Exponent, 1)))
	}
	if a.goal.step.Rule == rules.Sum {
		return a.concludeEqual(a.deriveSum(parts...))
	}
	product := a.deriveNumber(ring.One)
	for _, part := range parts {
		product = a.deriveProduct(product, part)
	}
	return a.concludeEqual(product)
}

// assume returns a proof that known implies what prove proves, in the regions that are derived from r.
func (v *environment) assume(r *algebra.Region, known algebra.Fact, prove func(*environment) fact) fact {
	inner, assumed := v.openBlock(r), fact{hasSign(v.print(known.Form), known.Sign), v.newName("case")}
	inner.sources = []source{{known.Form, fromFact(assumed)}}
	proved := prove(inner)
	body := inner.closeBlock(proved.proof)
	return v.bind(implies(assumed.proposition, proved.proposition), "fun %s => %s", assumed.proof, body)
}

func (a *application) splitCases() fact {
	f, q := a.parts[0], hasSign(a.print(a.goal.Form), a.goal.Sign)
	var premises []given
	var covered algebra.Sign
	for i, sign := range a.goal.step.Cases {
		covered |= sign
		premises = append(premises, given{
			fmt.Sprintf("(a %s 0 -> b %s 0)", formatSign(sign), q.sign),
			a.assume(a.region, algebra.Fact{Form: f, Sign: sign}, func(inner *environment) fact {
				return inner.useGoal(a.getSubgoal(rules.RoleCase, i), q.left, a.goal.Sign)
			}),
		})
	}
	if covered != algebra.AnySign {
		premises = append(premises, given{"a", a.useGoal(a.getSubgoal(rules.RoleSide, 0), a.print(f), covered)})
	}
	return a.infer(q, "b", "lra.", premises...)
}

// replace returns e with value for the variable x.
func (v *environment) replace(e *expr.Expr, x *ring.Atom, value *expr.Expr) *expr.Expr {
	if value.Op == expr.OpNumber {
		value = placeholder(value.Value)
	}
	return e.Substitute(map[string]*expr.Expr{v.printSymbol(symbol{atom: x}).Name: value})
}

// printFunction returns f as a function of x.
func (v *environment) printFunction(f algebra.Form, x *ring.Atom) string {
	return fmt.Sprintf("(fun %s : R => %s)", v.real(v.printSymbol(symbol{atom: x})), v.real(v.print(f)))
}

func (a *application) substitute() fact {
	x, value := a.Variable(a.goal.step.Variable), a.parts[0]
	variable, term := a.print(a.Symbol(x)), a.print(value)
	zero := a.useGoal(a.getSubgoal(rules.RoleSide, 0), subtract(variable, term), algebra.Zero)
	equation := a.infer(compare(variable, "=", term), "a = b", "lra.", given{"a - b", zero})
	outer := a.environment
	rewrite := func(f algebra.Form) fact {
		return outer.bind(compare(outer.print(f), "=", outer.replace(outer.print(f), x, term)), "f_equal %s %s",
			outer.printFunction(f, x), equation.proof)
	}
	// addSource restates a fact about x in the region that the rule has made so far.
	addSource := func(r *algebra.Region, f algebra.Form, d derivation) algebra.Fact {
		v, substituted := a.environment, r.Substitute(f, x, value)
		a.environment = v.with(r, v.newSource(substituted, d.sign, func() fact {
			known := v.transfer(v.reverse(rewrite(f)), d.prove())
			return v.transfer(v.proveEqual(r, v.print(substituted), known.left), known)
		}))
		return algebra.Fact{Form: substituted, Sign: d.sign}
	}
	r := a.region.RemoveVariable(x)
	for _, condition := range a.Conditions(a.goal.Form, x.Variables, false) {
		isSuccessful(func() { // the rule does not need these, and may not be able to restate them
			addSource(r, condition.Form, outer.require(a.region, unknown, condition.Form, condition.Sign))
		})
	}
	for _, known := range slices.Concat(a.BoundFacts(a.region.RangeOf(x)), a.region.Facts) {
		if algebra.DependsOn(known.Form, x) && !r.IsEmpty {
			r = r.Refine(addSource(r, known.Form, outer.useFact(a.region, known).derivation))
		}
	}
	if r.IsEmpty {
		return a.proveAbsurd(r, hasSign(a.print(a.goal.Form), a.goal.Sign))
	}
	atValue := rewrite(a.goal.Form)
	return a.transfer(atValue, a.useGoal(a.getSubgoal(rules.RoleMain, 0), atValue.right, a.goal.Sign))
}

func (a *application) define() fact {
	x, value := a.Variable(a.goal.step.Variable), a.print(a.parts[0])
	inner, variable := a.rebind(a.region, x)
	f, equation := a.Sub(a.Symbol(x), a.parts[0]), fact{compare(variable, "=", value), a.newName("definition")}
	main := a.getSubgoal(rules.RoleMain, 0)
	inner.sources = []source{inner.newSource(f, algebra.Zero, func() fact {
		difference := subtract(inner.print(a.Symbol(x)), inner.print(a.parts[0]))
		zero := inner.infer(hasSign(difference, algebra.Zero), "a - b", "lra.", given{"a = b", equation})
		return inner.restate(main.Region, fromFact(zero), f).prove()
	})}
	proved := inner.useGoal(main, a.print(a.goal.Form), a.goal.Sign)
	return a.bind(proved.proposition, "(fun (%s : R) (%s : %s) => %s) _ eq_refl", a.real(variable), equation.proof,
		a.proposition(equation.proposition), inner.closeBlock(proved.proof))
}

// compareImages proves the sign of f = left − right from that of g(left) − g(right).
func (a *application) compareImages() fact {
	sides, n := []algebra.Form{a.parts[0], a.Sub(a.parts[0], a.goal.Form)}, a.goal.step.Parts[0].Exponent
	op, shape, lemma, domain := expr.OpExp, "exp a - exp b", "exp_order a b", algebra.AnySign
	switch a.goal.step.Rule {
	case rules.Logarithm:
		op, shape, lemma, domain = expr.OpLn, "ln a - ln b", "ln_order a b H1 H2", algebra.Positive
	case rules.Power:
		shape, lemma = fmt.Sprintf("a ^ %d - b ^ %[1]d", n), fmt.Sprintf("pow_order %d a b H1 H2", n-1)
		op, domain = expr.OpPow, algebra.NonNegative
	}
	var premises []given
	var images []*expr.Expr
	for i, side := range sides {
		images = append(images, choose(op == expr.OpPow, raise(a.print(side), n), expr.Apply(op, a.print(side))))
		if domain != algebra.AnySign {
			s := a.useGoalAs(a.getSubgoal(rules.RoleSide, i), side, domain)
			a.environment, premises = a.with(a.region, s), append(premises, given{"ab"[i:][:1], s.prove()})
		}
	}
	ordered := a.useGoal(a.getSubgoal(rules.RoleMain, 0), subtract(images[0], images[1]), a.goal.Sign)
	difference := a.infer(hasSign(subtract(a.print(sides[0]), a.print(sides[1])), a.goal.Sign), "a - b",
		"pose proof ("+lemma+") as cases. red in cases. lra.", append(premises, given{shape, ordered})...)
	return a.restate(a.region, fromFact(difference), a.goal.Form).prove()
}
