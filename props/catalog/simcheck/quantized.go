package simcheck

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/sim/associator"
	"github.com/memcap/memcap/sim/classifier"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/classify"
	"github.com/memcap/memcap/theorems/reals"
	"github.com/memcap/memcap/theorems/storage"
)

func weightBitsClaim() claim.Claim {
	return claim.Claim{
		ID: "sim/weight-bits", Where: "sim/associator.Quantizer",
		Topics: []string{"sim/associator", "sim/classifier", "theorems/storage"},
		Statement: "Weights quantized to B bits have the moments of our formula. The best-match error is near that " +
			"of exact weights with M/η pairs, where η is the squared correlation of a quantized weight with " +
			"the exact one.",
		Domain: "the approximation needs n_O ≥ 64 and M ≥ n_I",
		Checks: []claim.Check{
			claim.Grid("m=1:12 bits=1:5").Full("m=13:18 bits=1:6").Check(checkQuantizedMoments),
			claim.Grid("n_in=64 n_out=64 m=128 bits=1,2,4").Check(checkQuantizedError).Statistical(2),
		},
	}
}

// checkQuantizedMoments stores M pairs whose input positions take all 2^M sign patterns, with the one output +1. The
// weights then have exactly the distribution of one weight of random pairs.
func checkQuantizedMoments(t *claim.T, p claim.Point) {
	const maxRoundingError = 1e-12
	itemCount, bitCount := p.Int("m"), p.Int("bits")
	inputs := signs.FromFunc(itemCount, 1<<itemCount, func(m, i int) bool { return i>>m&1 == 1 })
	outputs := signs.FromFunc(itemCount, 1, func(int, int) bool { return true })
	exact := claim.Must(associator.FromPairs(inputs, outputs)).Weights().Data
	weights := slices.Clone(exact)
	claim.Must(associator.NewQuantizer(bitCount, itemCount)).Quantize(weights)
	var signal, power, changedCount int
	for i, weight := range weights {
		signal += int(weight) * int(inputs.At(0, i))
		power += int(weight) * int(weight)
		changedCount += indicator(weight != exact[i])
	}
	checkEqual := func(name string, theory float64, numerator, denominator int) {
		// Only the outcome is recorded, since the last bits of theory depend on the CPU.
		enumerated := float64(numerator) / float64(denominator)
		t.Invariant().True(name, math.Abs(theory-enumerated) <= maxRoundingError*enumerated)
	}
	moments := storage.QuantizeWeight(itemCount, bitCount)
	checkEqual("the mean product with one stored term", moments.Signal, signal, len(weights))
	checkEqual("the mean square", moments.Power, power, len(weights))
	checkEqual("the squared correlation η", moments.Efficiency, itemCount*signal*signal, power*len(weights))
	t.Invariant().ProbabilityAtMost("the probability that a weight changes", reals.Frac(changedCount, len(weights)),
		reals.Float(storage.QuantizedChangeBound(itemCount, bitCount)))
}

func checkQuantizedError(t *claim.T, p claim.Point) {
	size, bitCount := fixture.Size(p), p.Int("bits")
	model := fixture.Bernoulli(size.Inputs, reals.Frac(9, 10))
	equivalent := size.EquivalentSize(storage.QuantizeWeight(size.Items, bitCount).Efficiency)
	for _, output := range []classify.Output{classify.Sign, classify.Linear} {
		simulated := fixture.SimulatedOutput(output)
		counts := t.Count(fmt.Sprint(simulated), t.Effort(1500, 50_000), func(rng *rand.Rand) (bool, error) {
			memory := claim.Must(classifier.RandomQuantized(rng, classifier.Size(size), bitCount))
			isCorrect, err := claim.Must(memory.Probe(rng, model.Sim, 0)).Correct(rng, simulated)
			return !isCorrect, err
		})
		match := equivalent.Match(model.Theory, output)
		match.ItemCount = size.Items
		fixture.CheckPrediction(t.At("%v", simulated), "near the approximation", t.Rate(counts),
			reals.Float(match.ErrorProbability()))
	}
}
