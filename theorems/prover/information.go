package prover

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math/big"
	"slices"

	"github.com/memcap/memcap/theorems/certificate"
	"github.com/memcap/memcap/theorems/certificate/entropic"
	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/prover/shannon"
)

// informationPhases alternates between the searches for a proof and for a counterexample, the cheap ones first.
var informationPhases = []struct {
	stages        []shannon.Stage
	outcomeCounts []int
	onlyParities  bool
	trialCount    int // for each outcome of a distribution, shared among the points
}{
	{[]shannon.Stage{shannon.OwnSets, shannon.PairSets}, []int{1, 2, 4}, true, 100},
	{[]shannon.Stage{shannon.ChainSets}, []int{3, 4, 8}, false, 200},
	{[]shannon.Stage{shannon.AllSets}, []int{2, 3, 4, 5, 6, 7, 8, shannon.MaxOutcomes}, false, 6000},
}

// A counterexample with more than shortOutcomeCount outcomes is followed by a longer search for one with that many.
const (
	shortOutcomeCount = 4
	shortTrialCount   = 50_000
)

// maxInformationPoints is the most values of the real and integer variables at which distributions are tried.
const maxInformationPoints = 24

// informationGoal is the state of the search for one inequality.
type informationGoal struct {
	expr.Relation
	proof    certificate.Decomposition
	status   shannon.Status
	err      error
	samplers []*shannon.Sampler // by point; nil where none applies
}

func proveInformation(ctx context.Context, statement expr.Statement, options Options) (Result, error) {
	s := statement.Expand()
	relations, err := entropic.Goals(s)
	if err != nil {
		return Result{Verdict: Undecided, Stuck: err.Error()}, nil
	}
	definedness, err := proveInformationDefined(ctx, s, options)
	if err != nil {
		return Result{}, err
	}
	goals := make([]*informationGoal, len(relations))
	for i, relation := range relations {
		goals[i] = &informationGoal{Relation: relation}
	}
	// Sampling has a budget of its own, so that a large linear program cannot hide a counterexample.
	proofBudget, sampleBudget := shannon.NewBudget(ctx, options.WorkLimit), shannon.NewBudget(ctx, options.WorkLimit/2)
	points := listInformationPoints(s)
	for _, phase := range informationPhases {
		for _, goal := range goals {
			for _, stage := range phase.stages {
				if goal.status != shannon.Proved && goal.err == nil && !proofBudget.IsExhausted() {
					goal.proof, goal.status, goal.err = shannon.Decompose(s, goal.Relation, stage, proofBudget)
				}
			}
			for _, outcomeCount := range phase.outcomeCounts {
				trialCount := phase.trialCount * outcomeCount / max(len(points)/4, 1)
				space := shannon.Space{OutcomeCount: outcomeCount, OnlyParities: phase.onlyParities}
				if result, ok := goal.refute(s, points, space, trialCount, sampleBudget); ok {
					return result, nil
				}
			}
		}
	}
	result, proof := Result{Verdict: Undecided, Stuck: definedness.Stuck}, new(certificate.Information)
	for _, goal := range goals {
		if proof.Goals = append(proof.Goals, goal.proof); goal.status == shannon.Proved {
			result.Proved = append(result.Proved, goal.String())
		} else {
			result.Stuck = cmp.Or(result.Stuck, goal.describeFailure(proofBudget))
		}
		for _, sampler := range goal.samplers {
			if sampler != nil {
				result.SampleCount += sampler.SampleCount
			}
		}
	}
	if definedness.Stuck != "" {
		result.Proved = nil // a decomposition holds only where its terms are defined
	}
	if result.Stuck != "" {
		return result, nil
	}
	if definedness.Certificate != nil {
		proof.Definedness = definedness.Certificate.Steps
	}
	result = Result{Verdict: Holds, Certificate: certificate.New(statement)}
	result.Certificate.Information = proof
	return result, nil
}

// proveInformationDefined proves that the real subexpressions of s are defined. Its result has Stuck set if it fails.
func proveInformationDefined(ctx context.Context, s expr.Statement, options Options) (Result, error) {
	obligations, err := entropic.Definedness(s)
	if err != nil {
		return Result{Stuck: err.Error()}, nil
	}
	if len(obligations.Relations) == 0 {
		return Result{}, nil
	}
	result, err := proveReal(ctx, obligations, options)
	if result.Verdict != Holds {
		result.Stuck = "no proof that every term is defined: " + result.Stuck
	}
	return result, err
}

func (g *informationGoal) refute(
	s expr.Statement, points []map[string]*expr.Expr, space shannon.Space, trialCount int, budget *shannon.Budget,
) (Result, bool) {
	for i := 0; i < len(points) && g.status != shannon.Proved && !budget.IsExhausted(); i++ {
		if i == len(g.samplers) {
			sampler, _ := shannon.NewSampler(s, g.Relation, points[i], budget)
			g.samplers = append(g.samplers, sampler)
		}
		if g.samplers[i] == nil {
			continue
		}
		if distribution := g.samplers[i].Search(space, trialCount, budget); distribution != nil {
			if len(distribution.Outcomes) > shortOutcomeCount {
				space = shannon.Space{OutcomeCount: shortOutcomeCount}
				distribution = cmp.Or(g.samplers[i].Search(space, shortTrialCount, budget), distribution)
			}
			witness := map[string]string{}
			for name, value := range points[i] {
				witness[name] = value.String()
			}
			return Result{Verdict: Refuted, Witness: witness, Distribution: distribution}, true
		}
	}
	return Result{}, false
}

func (g *informationGoal) describeFailure(budget *shannon.Budget) string {
	switch {
	case g.err != nil:
		return fmt.Sprintf("%v: %v", g.Relation, g.err)
	case g.status == shannon.Infeasible:
		return fmt.Sprintf("%v is not a Shannon-type inequality; it may still be true", g.Relation)
	case budget.IsExhausted():
		return fmt.Sprintf("%v: the work limit was reached", g.Relation)
	}
	return fmt.Sprintf("%v: no Shannon-type proof was found", g.Relation)
}

// listInformationPoints returns a few simple rational points of the domains of s, the smallest first.
func listInformationPoints(s expr.Statement) []map[string]*expr.Expr {
	points := []map[string]*expr.Expr{{}}
	for i, domain := range s.Domains {
		var extended []map[string]*expr.Expr
		for _, point := range points {
			for _, value := range listSimpleValues(domain, point) {
				candidate, evaluated := maps.Clone(point), expr.Point{}
				candidate[domain.Variable] = expr.Number(value)
				for name, value := range candidate {
					evaluated[name] = value.Eval(nil)
				}
				if isAdmitted, _ := (expr.Statement{Domains: s.Domains[:i+1]}).Admits(evaluated); isAdmitted {
					extended = append(extended, candidate)
				}
			}
		}
		slices.SortStableFunc(extended,
			func(a, b map[string]*expr.Expr) int { return sumMagnitudes(a).Cmp(sumMagnitudes(b)) })
		points = extended[:min(len(extended), maxInformationPoints)]
	}
	return points
}

func sumMagnitudes(point map[string]*expr.Expr) *big.Rat {
	sum := new(big.Rat)
	for _, value := range point {
		sum.Add(sum, new(big.Rat).Abs(value.Value))
	}
	return sum
}

// listSimpleValues returns rationals near 0 and near the bounds of domain. Some lie outside it.
func listSimpleValues(domain expr.Domain, point map[string]*expr.Expr) (values []*big.Rat) {
	origins := []*big.Rat{new(big.Rat)}
	for _, bound := range []*expr.Expr{domain.Lower.Value, domain.Upper.Value} {
		if bound != nil {
			if value, ok := bound.Substitute(point).Rational(); ok {
				origins = append(origins, value)
			}
		}
	}
	for _, origin := range origins {
		for _, halfCount := range []int64{-2, -1, 0, 1, 2, 4, 6} {
			values = append(values, new(big.Rat).Add(origin, big.NewRat(halfCount, 2)))
		}
	}
	slices.SortFunc(values, (*big.Rat).Cmp)
	return slices.CompactFunc(values, func(a, b *big.Rat) bool { return a.Cmp(b) == 0 })
}
