package coq

import (
	"fmt"
	"slices"

	"github.com/memcap/memcap/theorems/certificate"
	"github.com/memcap/memcap/theorems/certificate/entropic"
	"github.com/memcap/memcap/theorems/expr"
)

// newInformationProver returns the prover for the relations of a statement that c proves, in their order.
func (b *builder) newInformationProver(c *certificate.Information) leafProver {
	relationIndex, goalIndex := 0, 0
	return func(s scope, q proposition) string {
		if !q.isRelation {
			if obligations, _ := entropic.Definedness(b.statement); len(obligations.Relations) == 0 && q.sign == "<>" {
				return b.addLemmaIn(s, q, "nra.")
			}
			return b.assumeIn(s, q, "the definedness of a real term")
		}
		goals, _ := entropic.Goals(expr.Statement{
			Relations: b.statement.Relations[relationIndex:][:1], Domains: b.statement.Domains,
		})
		relationIndex++
		var tactics []string
		for _, goal := range goals {
			proof := b.proveDecomposition(s, fromRelation(goal), c.Goals[goalIndex])
			if goalIndex++; b.proposition(fromRelation(goal)) == b.proposition(q) {
				return proof
			}
			tactics = append(tactics, fmt.Sprintf("pose proof %s as goal%d.", proof, goalIndex))
		}
		return b.addLemmaIn(s, q, append(tactics, "from_goals.")...)
	}
}

func (b *builder) proveDecomposition(s scope, goal proposition, c certificate.Decomposition) string {
	var tactics []string
	for _, domain := range b.statement.Domains {
		for _, bound := range domain.Relations() {
			if b.isInteger(bound.Left) && b.isInteger(bound.Right) {
				tactics = append(tactics, fmt.Sprintf("assert (%s %v %s)%%Z as bound%d by integer_bound.",
					b.integer(bound.Left), bound.Comparison, b.integer(bound.Right), len(tactics)+1))
			}
		}
	}
	outer := identity{builder: b, normalizer: entropic.NewNormalizer(b.statement.Domains)}
	sides := []*expr.Expr{goal.left, goal.right}
	if induction := c.Induction; induction != nil {
		lemma, _ := certificate.SumTerms(b.statement, induction.Lemma)
		last, first, step := induction.Instances(lemma)
		baseNormalizer, stepNormalizer := induction.Normalizers(b.statement)
		base, next := identity{builder: b, normalizer: baseNormalizer}, identity{builder: b, normalizer: stepNormalizer}
		var stepTactics []string
		function := b.bind(induction.Index, func() string {
			stepTactics = next.prove(induction.Step, step)
			return b.real(lemma)
		})
		tactics = slices.Concat(tactics, []string{
			fmt.Sprintf("assert (0 <= %s) as by_induction.", b.real(last)),
			fmt.Sprintf("{ apply (induction_up %s (%d) %s); [lia | |].", function, induction.From,
				identifier(induction.To)),
			"  {",
		}, indent(base.prove(induction.Base, first)), []string{
			"  }", fmt.Sprintf("  intros %s in_range. rewrite ?plus_IZR.", identifier(induction.Index)),
		}, indent(stepTactics), []string{"}"})
		sides, outer.isUnsupported = append(sides, last), base.isUnsupported || next.isUnsupported
	}
	if tactics = append(tactics, outer.prove(c.Terms, sides...)...); outer.isUnsupported {
		return b.assumeIn(s, goal, "a sum whose index is also used as a real number")
	}
	return b.addLemmaIn(s, goal, tactics...)
}

func indent(lines []string) (indented []string) {
	for _, line := range lines {
		indented = append(indented, "  "+line)
	}
	return indented
}

// identity collects the facts from which linear arithmetic derives one sum of terms: each H, I and sum in terms of
// the joint entropies that the checker's normalizer gives it, and the sign of each term.
type identity struct {
	*builder
	normalizer    *entropic.Normalizer
	tactics       []string
	seen          []string
	isUnsupported bool
}

func (c *identity) add(format string, args ...any) {
	c.tactics = append(c.tactics, fmt.Sprintf(format, args...))
}

func (c *identity) prove(terms []certificate.Term, targets ...*expr.Expr) []string {
	c.add("pose proof (joint_nil d) as empty.")
	for _, term := range terms {
		_, quantity, premise, _ := term.Parse(c.statement)
		if targets = append(targets, quantity); premise == nil && quantity.Op != expr.OpNumber {
			c.add("pose proof (%s_nonnegative d%s) as term%d.", functions[quantity.Op][:1], c.tuples(quantity),
				len(c.tactics))
		}
	}
	for _, target := range targets {
		c.expand(target)
	}
	c.add("first [lra | nra].")
	return c.tactics
}

func (c *identity) expand(e *expr.Expr) {
	if e.Op != expr.OpSum && e.Sets == nil {
		for _, arg := range e.Args {
			c.expand(arg)
		}
		return
	}
	if slices.Contains(c.seen, c.real(e)) {
		return
	}
	if c.seen = append(c.seen, c.real(e)); e.Op == expr.OpSum {
		c.expandSum(e)
		return
	}
	var joints, proofs string
	for _, set := range listJointSets(e) {
		form, _ := c.normalizer.Normalize(entropyOf(set))
		var canonical entropic.Set
		for key := range form {
			canonical = c.normalizer.Sets[key]
		}
		joints += " (joint d " + c.tuple(canonical.RandomVariables()) + ")"
		proofs += choose(len(entropyOf(set).Variables()) == 0, " ltac:(same_constant)", " ltac:(same_symbolic)")
	}
	c.add("pose proof (%s_joint d%s%s%s) as fact%d.", functions[e.Op][:1], c.tuples(e), joints, proofs, len(c.tactics))
}

func entropyOf(set []expr.RandomVariable) *expr.Expr {
	return &expr.Expr{Op: expr.OpEntropy, Sets: [][]expr.RandomVariable{set, nil}}
}

// listJointSets returns the sets whose joint entropies make up e, in the order of H_joint and I_joint.
func listJointSets(e *expr.Expr) [][]expr.RandomVariable {
	if e.Op == expr.OpEntropy {
		return [][]expr.RandomVariable{slices.Concat(e.Sets...), e.Sets[1]}
	}
	return [][]expr.RandomVariable{
		slices.Concat(e.Sets[0], e.Sets[2]), slices.Concat(e.Sets[1], e.Sets[2]), slices.Concat(e.Sets...), e.Sets[2],
	}
}

func (c *identity) expandSum(e *expr.Expr) {
	from, isFrom := c.normalizer.Index(e.Args[0])
	to, isTo := c.normalizer.Index(e.Args[1])
	upTo := func(last entropic.Index) *expr.Expr {
		return &expr.Expr{Op: expr.OpSum, Name: e.Name, Args: []*expr.Expr{from.Expr(), last.Expr(), e.Args[2]}}
	}
	switch {
	case !isFrom || !isTo:
	case c.normalizer.SplitsLastTerm(from, to):
		index := to.Expr()
		if to.Variable == "" {
			index = placeholder(index.Value)
		} else if usesAsReal(e.Args[2], e.Name) {
			c.isUnsupported = true
		}
		rest, term := upTo(to.Plus(-1)), e.Args[2].Substitute(map[string]*expr.Expr{e.Name: to.Expr()})
		c.isUnsupported = c.isUnsupported ||
			c.real(term) != c.real(e.Args[2].Substitute(map[string]*expr.Expr{e.Name: index}))
		c.add("assert (%s = %s + %s) as fact%d by (apply (sum_last _ _ _ _ %s); lia).",
			c.real(e), c.real(rest), c.real(term), len(c.tactics), c.integer(index))
		c.expand(rest)
		c.expand(term)
	case c.normalizer.AtMost(to.Plus(1), from):
		c.add("assert (%s = 0) as fact%d by (apply sum_empty; lia).", c.real(e), len(c.tactics))
	case c.real(e) != c.real(upTo(to)):
		c.add("assert (%s = %s) as fact%d by (f_equal; lia).", c.real(e), c.real(upTo(to)), len(c.tactics))
	}
}

// usesAsReal reports whether the variable occurs in e outside the indexes of random variables.
func usesAsReal(e *expr.Expr, variable string) bool {
	return e.Op == expr.OpVariable && e.Name == variable ||
		slices.ContainsFunc(e.Args, func(arg *expr.Expr) bool { return usesAsReal(arg, variable) })
}
