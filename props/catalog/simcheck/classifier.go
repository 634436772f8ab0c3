package simcheck

import (
	"math/rand/v2"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/sim/associator"
	"github.com/memcap/memcap/sim/classifier"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/sim/trial"
	"github.com/memcap/memcap/theorems/classify"
	"github.com/memcap/memcap/theorems/reals"
)

// ClassifierClaims returns the claims that compare the classifier's samplers with exact distributions.
func ClassifierClaims() []claim.Claim {
	topics := []string{"samplers", "sim/classifier"}
	return claim.Section("The classifier's samplers",
		claim.Claim{
			ID: "sim/cue-overlaps", Where: "sim/classifier.InputModel.Overlap", Topics: topics,
			Statement: "Each input model draws its overlap from the exact distribution.",
			Checks: []claim.Check{
				claim.Once("the four ±1 methods at n_I = 40, and two large balls", checkInputOverlaps).Statistical(6),
			},
		},
		claim.Claim{
			ID: "sim/cue-inputs", Where: "sim/classifier.InputModel.Draw", Topics: topics,
			Statement: "Each input model gives every vector its exact probability.",
			Checks:    []claim.Check{claim.Once("all vectors of 5 entries", checkInputVectors).Statistical(4)},
		},
		claim.Claim{
			ID: "sim/overlap-sampler", Where: "sim/classifier.Sampler", Topics: topics,
			Statement: "A trial drawn from overlaps has the distribution of a classifier with real weights.",
			Checks: []claim.Check{
				claim.Once("every classifier of 2 inputs, 2 outputs and 3 items", checkOverlapSampler).Statistical(3),
			},
		},
		claim.Claim{
			ID: "sim/best-match-error", Where: "theorems/classify.Match", Topics: topics,
			Statement: "The simulated best-match error lies between our lower and upper bounds, and near our " +
				"approximation.",
			Domain: "the approximation needs n_O ≥ 64 and M ≥ n_I",
			Checks: []claim.Check{
				claim.Grid("n_in=100 n_out=128 m=100 noise=0.1,0.25", "n_in=4000 n_out=6 m=20 noise=0").
					Full("n_in=1000 n_out=400 m=1000 noise=0.25,0.35").Check(checkBestMatchError).Statistical(2),
			},
		},
	)
}

func checkInputOverlaps(t *claim.T) {
	const n = 40
	for _, model := range append(fixture.SignMethods(n, 12), fixture.Ball(n, 20), fixture.Ball(n, 23)) {
		counts := countDraws(t, model.Name, t.Effort(2e5, 1e7), n+1, func(rng *rand.Rand) int {
			return (n - model.Sim.Overlap(rng)) / 2
		})
		t.At("%s", model.Name).Invariant().
			Distribution("the distance from the prototype", counts, model.Theory.DistanceProbability)
	}
}

func checkInputVectors(t *claim.T) {
	const n = 5
	prototype := signs.Random(t.Rand("prototype"), 1, n)
	for _, c := range []struct {
		model fixture.InputModel
		flips fixture.FlipDistribution
	}{
		{fixture.Bernoulli(n, reals.Frac(3, 4)), fixture.BernoulliFlips(n, 3, 1)},
		{fixture.RandomPadded(n, 2), fixture.FeatureFlips(n, 2, 0)},
		{fixture.Inconsistent(n, 2, 1), fixture.FeatureFlips(n, 2, 1)},
		{fixture.Ball(n, 2), fixture.BallFlips(n, 2)},
	} {
		counts := countDraws(t, c.model.Name, t.Effort(5e4, 1e7), 1<<n, func(rng *rand.Rand) int {
			return int(claim.Must(c.model.Sim.Draw(rng, prototype, 0)).Signs.Words(0)[0] ^ prototype.Words(0)[0])
		})
		t.At("%s", c.model.Name).Invariant().Distribution("the set of negated entries", counts, c.flips.Probability)
	}
}

func checkOverlapSampler(t *claim.T) {
	const maxField, fieldValues = 6, 13
	e := fixture.Enumerate(t, classify.Size{Inputs: 2, Outputs: 2, Items: 3})
	sampler := fixture.NewSampler(e.Size, fixture.Bernoulli(2, reals.Frac(3, 4)))
	flips, drawCount := fixture.BernoulliFlips(2, 3, 1), t.Effort(5e4, 1e7)
	encodeFields := func(r classifier.Response) int {
		return (fixture.AlignedField(r, 0)+maxField)*fieldValues + fixture.AlignedField(r, 1) + maxField
	}
	counts := countDraws(t, "fields", drawCount, fieldValues*fieldValues, func(rng *rand.Rand) int {
		return encodeFields(claim.Must(sampler.Draw(rng)))
	})
	t.Invariant().Distribution("the two fields together", counts, func(k int) reals.Real {
		return e.Probability(flips, func(r classifier.Response) bool { return encodeFields(r) == k })
	})
	for _, output := range []associator.Output{associator.Sign, associator.Linear} {
		counts := countDraws(t, output.String(), drawCount, 2, func(rng *rand.Rand) int {
			return indicator(claim.Must(sampler.Trial(rng, output)))
		})
		sixths, _ := e.Moments(flips, func(r classifier.Response) int { return scoreMatchInSixths(r, output) })
		rate := t.Rate(trial.Counts{Successes: counts[1], Trials: drawCount})
		t.At("%v", output).Invariant().Matches("the probability of the correct category", rate, sixths.DivInt(6))
	}
}

// scoreMatchInSixths returns six times the probability that a match among three codes is correct. It scores them entry
// by entry, independently of the code under test.
func scoreMatchInSixths(r classifier.Response, output associator.Output) int {
	activation := fixture.LinearActivation
	if output == associator.Sign {
		activation = fixture.SignActivation
	}
	scores := make([]float64, r.Codes.Rows())
	for m := range scores {
		for j, field := range r.Fields {
			scores[m] += activation(field) * float64(r.Codes.At(m, j))
		}
	}
	tieCount := 0
	for _, score := range scores {
		if score > scores[r.Category] {
			return 0
		}
		tieCount += indicator(score == scores[r.Category])
	}
	return 6 / tieCount
}

func checkBestMatchError(t *claim.T, p claim.Point) {
	const slack, minOutputCount = 1e-3, 64
	size, noise := fixture.Size(p), p.Float("noise")
	model := fixture.Bernoulli(size.Inputs, p.Real("noise").Complement())
	lower := reals.Float(max(size.CollisionError(), size.NearestInputError(noise)))
	for _, output := range []classify.Output{classify.Sign, classify.Linear} {
		at := t.At("%v", fixture.SimulatedOutput(output))
		measured := fixture.EstimateError(t, size, model, output, fixture.TrialCount)
		at.Invariant().Within("between the bounds", measured, lower, reals.Float(size.ErrorBound(noise, output, slack)))
		if size.Outputs >= minOutputCount && size.Items >= size.Inputs {
			fixture.CheckPrediction(at, "near the approximation", measured,
				reals.Float(size.BestMatchError(noise, output)))
		}
	}
}

// countDraws returns a histogram of drawCount values below binCount, drawn in batches that each have a stream.
func countDraws(t *claim.T, purpose string, drawCount, binCount int, draw func(rng *rand.Rand) int) []int {
	const batchSize = 10000
	total := make([]int, binCount)
	for _, batch := range t.Collect(purpose, drawCount/batchSize, func(rng *rand.Rand) ([]int, error) {
		counts := make([]int, binCount)
		for range batchSize {
			counts[draw(rng)]++
		}
		return counts, nil
	}) {
		for k, count := range batch {
			total[k] += count
		}
	}
	return total
}
