package shannon

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/memcap/memcap/theorems/certificate"
	"github.com/memcap/memcap/theorems/certificate/entropic"
	"github.com/memcap/memcap/theorems/expr"
)

const (
	// maxBaseIndex is the latest index of a base case. From there on X[1], X[2..j] and X[j+1] are in order.
	maxBaseIndex = 2
	// maxLemmaBlocks bounds the joint entropies that a lemma may use, at 2^maxLemmaBlocks.
	maxLemmaBlocks = 8
)

// decomposeByInduction finds the lemma together with its proof and its use, in one linear program: the lemma is any
// combination of the sums of the statement, stopped at j, and of joint entropies. seen has normalized the statement.
func decomposeByInduction(
	s expr.Statement, goal expr.Relation, domain expr.Domain, seen *entropic.Normalizer, budget *Budget,
) (certificate.Decomposition, Status, error) {
	induction := &certificate.Induction{Index: "j", From: maxBaseIndex, To: domain.Variable}
	names := strings.FieldsFunc(s.String(), func(r rune) bool { return !unicode.IsLetter(r) }) // random ones too
	for slices.Contains(names, induction.Index) {
		induction.Index += "j"
	}
	for !seen.AtMost(entropic.Index{Offset: int(induction.From)}, entropic.Index{Variable: domain.Variable}) {
		if induction.From--; induction.From < 0 {
			return certificate.Decomposition{}, Unknown, nil
		}
	}
	proof := certificate.Decomposition{Induction: induction}
	quantities, err := listLemmaQuantities(s, induction, seen)
	if err != nil || quantities == nil {
		return proof, Unknown, err
	}
	p, outer := newProgram(s, &proof.Terms)
	baseNormalizer, stepNormalizer := induction.Normalizers(s)
	base, step := p.addIdentity(baseNormalizer, &induction.Base), p.addIdentity(stepNormalizer, &induction.Step)
	for _, quantity := range quantities {
		atLast, atBase, increment := induction.Instances(quantity)
		p.terms = append(p.terms, candidate{
			list: &induction.Lemma, term: certificate.Term{Quantity: quantity.String()}, isFree: true,
			parts: []part{p.newPart(outer, atLast, 1), p.newPart(base, atBase, -1), p.newPart(step, increment, -1)},
		})
	}
	status, err := p.solve(goal, AllSets, budget)
	slices.SortStableFunc(induction.Lemma, func(a, b certificate.Term) int { // positive terms first
		return strings.Count(a.Coefficient, "-") - strings.Count(b.Coefficient, "-")
	})
	return proof, status, err
}

// listLemmaQuantities returns the expressions that the lemma may combine, or nil if they are too many.
func listLemmaQuantities(s expr.Statement, c *certificate.Induction, seen *entropic.Normalizer) ([]*expr.Expr, error) {
	var quantities []*expr.Expr
	index := expr.Variable(c.Index)
	toIndex := map[string]*expr.Expr{c.To: index}
	_, lemmaSets := c.Normalizers(s)
	_, termSets := c.Normalizers(s)
	var firstErr error
	record := func(n *entropic.Normalizer, e *expr.Expr) {
		_, err := n.Normalize(e)
		firstErr = cmp.Or(firstErr, err)
	}
	entropyOf := func(set entropic.Set) *expr.Expr {
		return &expr.Expr{Op: expr.OpEntropy, Sets: [][]expr.RandomVariable{set.RandomVariables(), nil}}
	}
	for _, set := range seen.Sets {
		record(lemmaSets, entropyOf(set).Substitute(toIndex))
	}
	for _, sum := range listSums(seen, c.To) {
		args := []*expr.Expr{sum.Args[0], sum.Args[1].Substitute(toIndex), sum.Args[2]}
		quantities = append(quantities, &expr.Expr{Op: expr.OpSum, Name: sum.Name, Args: args})
		record(termSets, sum.Args[2].Substitute(map[string]*expr.Expr{sum.Name: index}))
	}
	// What all terms of a sum share, such as Y or Y[1..M], stays whole in the lemma.
	for _, set := range termSets.Sets {
		for _, r := range set {
			if r.Start.Variable != c.Index && r.End.Variable != c.Index {
				record(lemmaSets, entropyOf(entropic.Set{r}))
			}
		}
	}
	blocks, err := newPartition(lemmaSets, lemmaSets.Sets, listFamilies(s))
	if err = cmp.Or(firstErr, err); err != nil || len(blocks.blocks) > maxLemmaBlocks {
		return nil, err
	}
	for set := mask(1); set < 1<<len(blocks.blocks); set++ {
		quantities = append(quantities, blocks.quantity(set, 0, 0))
	}
	return append(quantities, index, expr.Int(1)), nil
}
