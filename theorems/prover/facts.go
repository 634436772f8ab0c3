package prover

import (
	"slices"

	"github.com/memcap/memcap/theorems/internal/algebra"
	"github.com/memcap/memcap/theorems/internal/ring"
	"github.com/memcap/memcap/theorems/internal/rules"
)

// This file has the tactics that use the hypotheses of the goal.

func (t *attempt) isConstrained(x *ring.Atom) bool {
	return slices.ContainsFunc(t.Facts, func(fact algebra.Fact) bool { return algebra.DependsOn(fact.Form, x) })
}

func (t *attempt) trySubstitute(x *ring.Atom, value algebra.Form) bool {
	return t.try(rules.Step{Rule: rules.Substitute, Variable: x.Name, Parts: []rules.Part{t.makePart(value, 0)}})
}

// eliminatePoint substitutes for a variable that has a single value.
func (t *attempt) eliminatePoint() bool {
	for _, v := range t.Ranges {
		if v.IsPoint() && (algebra.DependsOn(t.form, v.Variable) || t.isConstrained(v.Variable)) {
			return t.trySubstitute(v.Variable, ring.Rational(v.Lower.Value))
		}
	}
	return false
}

// eliminateEquality substitutes for a variable that an equality determines.
func (t *attempt) eliminateEquality() bool {
	var best *ring.Atom
	var bestRoot, undecided algebra.Form
	bestCost := 0
	for _, fact := range t.Facts {
		for _, v := range slices.Backward(t.Ranges) {
			if fact.Sign != algebra.Zero {
				break
			}
			slope, offset, ok := t.Linear(fact.Form, v.Variable)
			if ok && t.Sign(slope)&algebra.Zero != 0 {
				undecided = slope
			} else if ok {
				cost := len(slope) + min(len(t.variablesOf(slope)), 1)*2
				if v.Integer {
					cost += 4
				}
				if best == nil || cost < bestCost {
					best, bestRoot, bestCost = v.Variable, t.Neg(t.Quotient(offset, slope)), cost
				}
			}
		}
	}
	if best != nil {
		return t.trySubstitute(best, bestRoot)
	}
	return undecided != nil &&
		(t.combineFacts() || t.tryCases(undecided, algebra.Negative, algebra.Zero, algebra.Positive))
}

// splitPiecewiseFact resolves an abs, Hb or power in a hypothesis that concerns the goal.
func (t *attempt) splitPiecewiseFact() bool {
	variables := connectVariables(t.Region, t.form.Variables())
	for _, fact := range t.Facts {
		if x := algebra.FindPiecewise(fact.Form, variables); x != nil {
			return t.splitPiecewise(x)
		}
	}
	return false
}

// solveFact turns a hypothesis in one variable, such as ln(x) >= 2, into a bound of that variable.
func (t *attempt) solveFact() bool {
	for _, fact := range t.Facts {
		variables := t.variablesOf(fact.Form)
		if len(variables) != 1 || connectVariables(t.Region, t.form.Variables())&fact.Form.Variables() == 0 {
			continue
		}
		x := variables[0].Variable
		if _, _, isLinear := t.Linear(fact.Form, x); isLinear {
			continue
		}
		root, ok := t.solve(fact.Form, x)
		if !ok {
			continue
		}
		distance := t.Sub(t.Symbol(x), root)
		sign := t.guessSign(distance)&algebra.NonZero | fact.Sign&algebra.Zero
		if !algebra.NonZero.Implies(sign) && !t.Sign(distance).Implies(sign) &&
			t.tryCases(distance, sign, algebra.AnySign&^sign) {
			return true
		}
	}
	return false
}

// isPlausibleWithout reports whether fact holds on samples, and stays defined, without the hypotheses at indexes.
func (t *attempt) isPlausibleWithout(fact algebra.Fact, indexes []int) bool {
	var kept []algebra.Fact
	for i, hypothesis := range t.Facts {
		if !slices.Contains(indexes, i) {
			kept = append(kept, hypothesis)
		}
	}
	weaker := algebra.Goal{Region: t.With(t.Ranges, kept), Fact: fact}
	return len(t.search.findSamples(weaker.Region, fact.Form.Variables())) > 0 &&
		t.search.findCounterexample(weaker) == nil &&
		!slices.ContainsFunc(t.Conditions(fact.Form, algebra.AllVariables, false), func(condition algebra.Fact) bool {
			return !weaker.Region.Sign(condition.Form).Implies(condition.Sign)
		})
}

// selectFacts returns the indexes of the hypotheses that isSelected accepts.
func (t *attempt) selectFacts(isSelected func(index int) bool) (indexes []int) {
	for i := range t.Facts {
		if isSelected(i) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// tryForget drops the hypotheses that isUnneeded selects, if the goal holds on samples without them.
func (t *attempt) tryForget(isUnneeded func(index int) bool) bool {
	indexes := t.selectFacts(isUnneeded)
	return indexes != nil && t.isPlausibleWithout(t.goal.Fact, indexes) &&
		t.try(rules.Step{Rule: rules.Forget, Facts: indexes})
}

// isSolvable reports whether f is linear in one of its variables.
func (t *attempt) isSolvable(f algebra.Form) bool {
	return slices.ContainsFunc(t.variablesOf(f), func(v algebra.Range) bool {
		_, _, isLinear := t.Linear(f, v.Variable)
		return isLinear
	})
}

// forgetFacts drops the hypotheses that bring in further variables, or else those that give no bound.
func (t *attempt) forgetFacts() bool {
	variables := t.form.Variables()
	connected := connectVariables(t.Region, variables)
	for variables != connected {
		if t.tryForget(func(i int) bool { return t.Facts[i].Form.Variables()&^variables != 0 }) {
			return true
		}
		previous := variables
		for _, fact := range t.Facts {
			if fact.Form.Variables()&previous != 0 {
				variables |= fact.Form.Variables()
			}
		}
	}
	return len(t.samples) == 0 && t.tryForget(func(i int) bool { return t.Facts[i].Sign == algebra.Zero }) ||
		t.tryForget(func(i int) bool { return t.Facts[i].Sign != algebra.NonZero && !t.isSolvable(t.Facts[i].Form) })
}

// refuteFacts shows that a region with no sample is empty: one hypothesis is false given the others.
func (t *attempt) refuteFacts() bool {
	if len(t.search.findSamples(t.Region, algebra.AllVariables)) > 0 {
		return false
	}
	for i, fact := range slices.Backward(t.Facts) {
		others := t.With(t.Ranges, slices.Delete(slices.Clone(t.Facts), i, i+1))
		var sign algebra.Sign
		for _, p := range t.search.findSamples(others, fact.Form.Variables()) {
			sign |= p.signOf(t.Algebra, fact.Form)
		}
		if sign == 0 || sign&fact.Sign != 0 || algebra.NonZero.Implies(sign) {
			continue
		}
		opposite := (sign | algebra.Zero) &^ fact.Sign
		step := rules.Step{
			Rule:  rules.Cases,
			Parts: []rules.Part{t.makePart(fact.Form, 0)},
			Cases: []algebra.Sign{opposite},
		}
		if t.tryWith(step, rules.RoleSide,
			func(u *attempt) bool { return u.try(rules.Step{Rule: rules.Forget, Facts: []int{i}}) }) {
			return true
		}
	}
	return false
}

// contrapose assumes that the goal is false, and refutes a hypothesis.
func (t *attempt) contrapose() bool {
	if !slices.ContainsFunc(t.Facts,
		func(fact algebra.Fact) bool { return fact.Form.Variables()&t.form.Variables() != 0 }) {
		return false
	}
	cases, tactics := []algebra.Sign{t.goal.Sign}, []tactic{nil}
	for _, sign := range []algebra.Sign{algebra.NonPositive, algebra.Negative, algebra.Zero, algebra.Positive} {
		if !slices.ContainsFunc(cases, func(listed algebra.Sign) bool { return listed&sign != 0 }) {
			cases, tactics = append(cases, sign), append(tactics, (*attempt).refuteFacts)
		}
	}
	return t.tryWith(rules.Step{Rule: rules.Cases, Parts: []rules.Part{t.makePart(t.form, 0)}, Cases: cases},
		rules.RoleCase, tactics...)
}

// contraposeSimpleGoal is contrapose where the goal can be solved for a variable and a hypothesis on them cannot.
func (t *attempt) contraposeSimpleGoal() bool {
	return t.isSolvable(t.form) && slices.ContainsFunc(t.Facts, func(fact algebra.Fact) bool {
		return fact.Sign != algebra.NonZero && t.form.Variables()&^fact.Form.Variables() == 0 &&
			!t.isSolvable(fact.Form)
	}) && t.contrapose()
}

// subtractFact writes the form as q·h + r for a hypothesis h that is linear in an atom of the form, which r lacks.
func (t *attempt) subtractFact() bool {
	for _, fact := range t.Facts {
		for _, x := range slices.Backward(fact.Form.Atoms()) {
			divisor, step := t.Coefficients(fact.Form, x, nil)
			dividend, _ := t.Coefficients(t.form, x, step)
			if x.Variables == 0 || len(divisor) != 2 || len(dividend) < 2 || fact.Sign == algebra.NonZero ||
				t.Sign(divisor[1])&algebra.Zero != 0 {
				continue
			}
			root := t.Neg(t.Quotient(divisor[0], divisor[1]))
			var rest algebra.Form
			for _, coefficient := range slices.Backward(dividend) {
				rest = t.Add(t.Mul(rest, root), coefficient)
			}
			multiple := t.Sub(t.form, rest)
			if fact.Sign != algebra.Zero && t.trySum(multiple, rest) || fact.Sign == algebra.Zero &&
				t.try(
					rules.Step{
						Rule:  rules.Sum,
						Parts: []rules.Part{t.makePart(multiple, algebra.Zero), t.makePart(rest, t.goal.Sign)},
					},
				) {
				return true
			}
		}
	}
	return false
}

// compareBounds splits by which of two bounds on the same side of a variable is the tighter.
func (t *attempt) compareBounds() bool {
	for _, v := range t.variablesOf(t.form) {
		for _, side := range []algebra.Sign{algebra.Positive, algebra.Negative} {
			ends := t.listEnds(v, side)
			for i := 1; i < len(ends); i++ {
				difference := t.Sub(ends[0].value, ends[i].value)
				if !ends[i].isInfinite && t.guessSign(difference) == algebra.AnySign &&
					t.tryCases(difference, algebra.NonPositive, algebra.NonNegative) {
					return true
				}
			}
		}
	}
	return false
}
