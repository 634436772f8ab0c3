// Package shannon searches for proofs of inequalities between entropies, and for distributions that violate them.
//
// A proof is the solution of a linear program over the non-negative quantities H(A|C) and I(A;B|C). The package is
// not trusted: package certificate checks what it finds.
package shannon

import (
	"context"
	"maps"
	"slices"

	"github.com/memcap/memcap/theorems/certificate"
	"github.com/memcap/memcap/theorems/certificate/entropic"
	"github.com/memcap/memcap/theorems/expr"
)

// Status is the outcome of a search for a proof.
type Status int

// The outcomes.
const (
	Unknown    Status = iota
	Proved            // there is a decomposition
	Infeasible        // exactly no sum of Shannon's inequalities and the hypotheses gives the goal
)

// operationsPerStep is the count of floating-point operations in one step of a [Budget].
const operationsPerStep = 500

// normalizerCost is the cost of one step of an [entropic.Normalizer], in floating-point operations.
const normalizerCost = 50

// overlapCost is the cost of one column that goes through a normalizer, in floating-point operations.
const overlapCost = 30 * operationsPerStep

// Budget limits the work of a search.
type Budget struct {
	ctx                   context.Context
	operationCount        int64
	confirmsInfeasibility bool
}

// NewBudget returns a budget of stepCount steps of roughly a microsecond, which is also exhausted once ctx is done.
func NewBudget(ctx context.Context, stepCount int) *Budget {
	return &Budget{ctx: ctx, operationCount: min(int64(stepCount), 1<<50) * operationsPerStep}
}

func (b *Budget) spend(operationCount int) bool {
	b.operationCount -= int64(operationCount)
	return !b.IsExhausted()
}

// IsExhausted reports whether no work is left.
func (b *Budget) IsExhausted() bool { return b.operationCount < 0 || b.ctx.Err() != nil }

// newProgram returns the program that writes a goal as a sum of list, which may use the premises of s.
func newProgram(s expr.Statement, list *[]certificate.Term) (*program, *identity) {
	p := &program{families: listFamilies(s)}
	outer := p.addIdentity(entropic.NewNormalizer(s.Domains), list)
	for _, premise := range slices.Backward(entropic.Premises(s)) {
		p.terms = append(p.terms, candidate{
			list: list, term: certificate.Term{Hypothesis: premise.String()},
			parts:  []part{p.newPart(outer, entropic.Difference(premise), 1)},
			isFree: premise.Comparison == expr.Equal, isPositive: entropic.IsStrict(premise),
		})
	}
	return p, outer
}

// Decompose searches for a proof of goal, which is one of [entropic.Goals] of s, with the sets of stage.
func Decompose(
	s expr.Statement, goal expr.Relation, stage Stage, budget *Budget,
) (certificate.Decomposition, Status, error) {
	var proof certificate.Decomposition
	p, outer := newProgram(s, &proof.Terms)
	p.newPart(outer, entropic.Difference(goal), 1)
	// With unknowns, variables or products, the program is not all that Shannon's inequalities imply.
	budget.confirmsInfeasibility = stage == AllSets && len(s.Domains) == 0 && len(outer.normalizer.Unknowns) == 0 &&
		!outer.hasProducts
	status, err := p.solve(goal, stage, budget)
	if status == Proved || err != nil || stage != AllSets {
		return proof, status, err
	}
	for _, domain := range s.Domains {
		if sums := listSums(outer.normalizer, domain.Variable); len(sums) > 0 {
			if proof, status, err = decomposeByInduction(s, goal, domain, outer.normalizer, budget); status == Proved {
				break
			}
		}
	}
	return proof, status, err
}

// listSums returns the sums that n has seen whose last index is variable plus a constant.
func listSums(n *entropic.Normalizer, variable string) (sums []*expr.Expr) {
	for _, key := range slices.Sorted(maps.Keys(n.Unknowns)) {
		if e := n.Unknowns[key]; e.Op == expr.OpSum {
			if to, ok := n.Index(e.Args[1]); ok && to.Variable == variable {
				sums = append(sums, e)
			}
		}
	}
	return sums
}
