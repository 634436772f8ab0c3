package coq

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/memcap/memcap/theorems/certificate"
	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/internal/algebra"
	"github.com/memcap/memcap/theorems/internal/ring"
	"github.com/memcap/memcap/theorems/internal/rules"
)

const (
	// workLimit bounds the export of one relation or condition, in steps of a few nanoseconds.
	workLimit = 1 << 30
	// maxReasonLength bounds the comment on a hypothesis, in characters.
	maxReasonLength = 200
	// maxPassCount bounds how often one proof is written, each time with finer symbols.
	maxPassCount = 12
)

// exporter replays the checker on a statement about real variables, and writes a proof of each thing that it finds.
type exporter struct {
	*builder
	*algebra.Algebra
	library  expr.Library
	premises []premise // the bounds of the domains, and then the hypotheses
	goals    []goal    // the conditions of definedness and the relations, in the order of the checker

	integerPremises map[string]string // the proofs that variables are integers, by their names

	units     map[*ring.Atom]*big.Rat // the exponent of the symbol of each exponential and root
	isStale   bool                    // whether a unit has changed in this pass
	symbols   map[*expr.Expr]symbol
	atoms     map[string]*ring.Atom // the variables, by their new names
	facts     map[*algebra.Region][]algebra.Fact
	assumed   map[*algebra.Region][]source // the facts of regions that are not the checker's
	isActive  map[string]bool              // the signs that are being proved
	nameCount int
}

// premise is a relation that the statement assumes, with its normal form in the region where that is assumed.
type premise struct {
	relation expr.Relation
	region   *algebra.Region
	form     algebra.Form
}

// goal is a goal of the checker with its step, which is nil if it is evident.
type goal struct {
	rules.Subgoal
	step *certificate.Step
}

func pairSteps(subgoals []rules.Subgoal, steps []*certificate.Step) (goals []goal) {
	for _, subgoal := range subgoals {
		if goals = append(goals, goal{Subgoal: subgoal}); !subgoal.IsEvident() {
			goals[len(goals)-1].step, steps = steps[0], steps[1:]
		}
	}
	return goals
}

func selectGoals(goals []goal, role rules.Role) []goal {
	return slices.DeleteFunc(slices.Clone(goals), func(g goal) bool { return g.Role != role })
}

func (x *exporter) newName(prefix string) string {
	x.nameCount++
	return fmt.Sprint(prefix, x.nameCount)
}

func (x *exporter) getAtom(name string) *ring.Atom {
	if atom := x.atoms[name]; atom != nil {
		return atom
	}
	return x.Variable(name)
}

// newRealProver returns the prover for the conditions and relations of a statement, in their order.
func (b *builder) newRealProver(ctx context.Context, steps []*certificate.Step) leafProver {
	if len(steps) == 1 && steps[0].Rule == rules.Evaluate {
		return b.proveAtEveryPoint
	}
	x := &exporter{
		builder: b, Algebra: algebra.New(ctx, workLimit), library: b.statement.Formulas(),
		units: map[*ring.Atom]*big.Rat{}, atoms: map[string]*ring.Atom{}, facts: map[*algebra.Region][]algebra.Fact{},
		assumed: map[*algebra.Region][]source{}, isActive: map[string]bool{}, integerPremises: map[string]string{},
	}
	replayErr := ring.Catch(func() {
		x.goals = pairSteps(
			rules.Goals(x.Algebra, b.statement, func(r expr.Relation, region *algebra.Region, f algebra.Form) {
				x.premises = append(x.premises, premise{r, region, f})
			}),
			steps,
		)
	})
	relations := selectGoals(x.goals, rules.RoleMain)
	return func(s scope, q proposition) string {
		var relation *goal
		if q.isRelation && replayErr == nil {
			relation, relations = &relations[0], relations[1:]
		}
		if b.needsNoPremise(s, q) {
			return b.proveClosed(q)
		}
		proof, err := "", replayErr
		for pass := 0; replayErr == nil && (pass == 0 || x.isStale); pass++ {
			if x.Work, x.isStale, x.symbols = 0, false, map[*expr.Expr]symbol{}; pass == maxPassCount {
				return b.assumeIn(s, q, "too many different exponents")
			}
			err = ring.Catch(func() { proof = x.proveLeaf(s, q, relation) })
		}
		if err != nil {
			return b.assumeIn(s, q, fmt.Sprintf("%.*s", maxReasonLength, err))
		}
		return b.addLemmaIn(s, q, "exact ("+proof+").")
	}
}

// needsNoPremise reports whether q is about constants, and does not rest on a contradiction between the premises of s.
func (b *builder) needsNoPremise(s scope, q proposition) bool {
	return isClosed(q) && (len(s.premises) == 0 || b.isTrue(q))
}

// isClosed reports whether q has no variables but placeholders.
func isClosed(q proposition) bool {
	isVariable := func(name string) bool { return literalValue(expr.Variable(name)) == nil }
	for _, side := range []*expr.Expr{q.left, q.right} {
		if side != nil && slices.ContainsFunc(side.Variables(), isVariable) {
			return false
		}
	}
	return !slices.ContainsFunc(q.parts, func(part proposition) bool { return !isClosed(part) })
}

// proveLeaf proves q in s, by the goal of its relation if it is one.
func (x *exporter) proveLeaf(s scope, q proposition, relation *goal) string {
	v := &environment{exporter: x, block: newBlock(), naming: &naming{terms: map[symbol]*expr.Expr{}}}
	var names []string
	for i, assumed := range s.premises {
		if assumed.kind == comparison {
			names = append(names, fmt.Sprint("premise", i+1))
		} else {
			x.integerPremises[assumed.left.Name] = fmt.Sprint("premise", i+1)
		}
	}
	region, conditions := x.goals[len(x.goals)-1].Region, selectGoals(x.goals, rules.RoleDefined)
	if len(names) < len(x.premises) {
		region = x.premises[len(names)].region
	}
	// addConditions adds the goals of definedness that the checker has before it reaches r.
	addConditions := func(r *algebra.Region) {
		for ; len(conditions) > 0 && getDepth(conditions[0].Region) <= getDepth(r); conditions = conditions[1:] {
			v = v.withGoals(conditions[0])
		}
	}
	for i, p := range x.premises[:len(names)] {
		addConditions(p.region)
		outer, sign := v, parseSign(p.relation.Comparison.String())
		v = v.with(p.region, v.newSource(p.form, sign, func() fact {
			difference := outer.infer(hasSign(subtract(p.relation.Left, p.relation.Right), sign), "a - b", "lra.",
				given{"a " + formatSign(sign) + " b", fact{fromRelation(p.relation), names[i]}})
			return outer.transfer(outer.proveEqual(p.region, outer.print(p.form), difference.left), difference)
		}))
	}
	addConditions(region)
	if relation != nil {
		region = relation.Region
	}
	return v.closeBlock(v.proveProposition(region, q, relation).proof)
}

func (v *environment) proveProposition(r *algebra.Region, q proposition, relation *goal) fact {
	switch {
	case r.IsEmpty:
		return v.proveAbsurd(r, q)
	case q.kind == comparison:
		difference, sign := subtract(q.left, q.right), parseSign(q.sign)
		var known fact
		if relation == nil {
			known = v.proveTerm(r, difference, sign)
		} else {
			known = v.useGoal(*relation, difference, sign)
		}
		return v.infer(q, "a "+q.sign+" b", "lra.", given{"a - b", known})
	case q.kind == integrality:
		converted := v.convert(r, q.left)
		if !r.IsIntegerValued(converted.form) {
			algebra.Abortf("that %v is an integer", q.left)
		}
		return v.bind(q, "eq_ind_r is_integer %s %s", v.proveInteger(converted.right).proof,
			v.nameProof(converted.fact).proof)
	case q.kind == conjunction:
		return fact{q, v.builder.prove(scope{}, q, func(_ scope, part proposition) string {
			return v.proveProposition(r, part, nil).proof
		})}
	case q.kind == universal:
		proof, err := v.proveEvery(q, func(part proposition) string { return v.proveProposition(r, part, nil).proof })
		if err != nil {
			ring.Abort(err)
		}
		return v.bind(q, "%s", proof)
	}
	// The base of a power has the first of these signs that the checker asks for.
	base, exponent := q.parts[0].right, q.parts[1].parts[1].right
	const shape = `0 < a \/ a = 0 /\ 0 <= b \/ a < 0 /\ is_integer b`
	for _, sign := range []algebra.Sign{algebra.Positive, algebra.NonNegative, algebra.NonZero, algebra.AnySign} {
		if known, ok := attempt(func() fact {
			premises := make([]given, 3)
			if sign != algebra.AnySign {
				premises[0] = given{"a", v.proveTerm(r, base, sign)}
			}
			if sign&algebra.Zero != 0 {
				premises[1] = given{"b", v.proveTerm(r, exponent, algebra.NonNegative)}
			}
			if sign&algebra.Negative != 0 {
				premises[2] = given{"is_integer b", v.proveProposition(r, q.parts[2].parts[1], nil)}
			}
			return v.infer(q, shape, "destruct (Rtotal_order a 0) as [|[|]]; intuition lra.", premises...)
		}); ok {
			return known
		}
	}
	algebra.Abortf("that the power of %v is defined", base)
	return fact{}
}
