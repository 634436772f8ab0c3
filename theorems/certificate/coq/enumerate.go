package coq

import (
	"fmt"
	"maps"
	"math/big"
	"slices"

	"github.com/memcap/memcap/theorems/expr"
)

// maxEnumeratedCount is the most points of a finite domain that are exported.
const maxEnumeratedCount = 300

// proveAtEveryPoint exports the rule evaluate.
func (b *builder) proveAtEveryPoint(s scope, q proposition) string {
	if b.needsNoPremise(s, q) {
		return b.proveClosed(q)
	}
	premiseNames, whole, pointCount := b.arguments(scope{premises: s.premises}), q, 0
	for _, premise := range slices.Backward(s.premises) {
		whole = implies(premise, whole)
	}
	// visit proves q at values, with the premises of the first domain at index first.
	var visit func(domains []expr.Domain, first int, values map[string]*expr.Expr) string
	visit = func(domains []expr.Domain, first int, values map[string]*expr.Expr) string {
		for i, premise := range s.premises {
			if premise.kind != comparison {
				continue
			}
			if opposite := negate(premise.substitute(values)); isClosed(opposite) && b.isTrue(opposite) {
				lemma := b.addLemma(
					fmt.Sprintf("forall a b : R, a %s b -> a %s b -> False", premise.sign, opposite.sign),
					"intros. lra.",
				)
				return fmt.Sprintf("False_ind _ (%s _ _ premise%d %s)", lemma, i+1, b.proveClosed(opposite))
			}
		}
		if len(domains) == 0 {
			return b.proveClosed(q.substitute(values))
		}
		d := domains[0]
		lower, upper := d.Lower.Value.Substitute(values), d.Upper.Value.Substitute(values)
		from, _ := b.evaluate(lower).Floor()
		to, _ := b.evaluate(upper).Ceil()
		cases := "Logic.I"
		if pointCount += max(to-from+1, 0); pointCount > maxEnumeratedCount {
			return ""
		}
		for k := to; k >= from; k-- {
			inner := maps.Clone(values)
			inner[d.Variable] = placeholder(big.NewRat(int64(k), 1))
			cases = fmt.Sprintf("(conj (fun%s => %s) %s)", premiseNames, visit(domains[1:], first+3, inner), cases)
		}
		weak := func(bound expr.Bound, index int) string {
			return fmt.Sprintf(choose(bound.Open, "(Rlt_le _ _ premise%d)", "premise%d"), index)
		}
		return fmt.Sprintf("integer_cases (%d) (%d) (fun %s : R => %s) _ premise%d (Rle_trans _ _ _ %s %s) "+
			"(Rle_trans _ _ _ %s %s) %s%s", from, to, identifier(d.Variable), b.proposition(whole.substitute(values)), first,
			b.proveClosed(compare(expr.Int(from), "<=", lower)), weak(d.Lower, first+1), weak(d.Upper, first+2),
			b.proveClosed(compare(upper, "<=", expr.Int(to))), cases, premiseNames)
	}
	if proof := visit(b.statement.Domains, 1, map[string]*expr.Expr{}); pointCount <= maxEnumeratedCount {
		return b.addLemmaIn(s, q, "exact ("+proof+").")
	}
	return b.assumeIn(s, q, fmt.Sprintf("a domain of over %d points", maxEnumeratedCount))
}
