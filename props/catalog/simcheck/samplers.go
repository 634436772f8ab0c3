package simcheck

import (
	"math/rand/v2"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/sim/associator"
	"github.com/memcap/memcap/sim/neuron"
	"github.com/memcap/memcap/sim/sample"
	"github.com/memcap/memcap/sim/trial"
	"github.com/memcap/memcap/theorems/binomial"
	"github.com/memcap/memcap/theorems/reals"
)

// A sampler is tested on drawCount values at each point, made in batches.
const drawCount, batchCount = 10_000_000, 100

var half, indicator = reals.Half(), fixture.Indicator

// histogram counts the values 0, 1, … that a sampler gave. Its last cell counts
// those that the sampler should never give.
type histogram []int

func newHistogram(outcomeCount int) histogram { return make(histogram, outcomeCount+1) }

func (h histogram) add(value int) { h[min(uint(value), uint(len(h)-1))]++ }

// assertDistribution asserts that the values follow the distribution pmf. It spends one estimate.
func (h histogram) assertDistribution(t *claim.T, name string, pmf func(k int) reals.Real) {
	if last := len(h) - 1; t.Invariant().EqualInt("no draw is out of range", h[last], 0) {
		t.Invariant().Distribution(name, h[:last], pmf)
	}
}

func binomialPMF(n int, p reals.Real) func(k int) reals.Real {
	return func(k int) reals.Real { return binomial.PMF(n, k, p) }
}

func uniformPMF(outcomeCount int) func(k int) reals.Real {
	return func(int) reals.Real { return reals.Frac(1, outcomeCount) }
}

// sampleBatches has fill add a batch of values at a time, and returns them all.
func sampleBatches(t *claim.T, outcomeCount int, fill func(rng *rand.Rand, h histogram)) histogram {
	total := newHistogram(outcomeCount)
	for _, batch := range t.Collect("draws", batchCount, func(rng *rand.Rand) (histogram, error) {
		h := newHistogram(outcomeCount)
		fill(rng, h)
		return h, nil
	}) {
		for k, count := range batch {
			total[k] += count
		}
	}
	return total
}

func sampleEach(t *claim.T, outcomeCount int, draw func(rng *rand.Rand) int) histogram {
	return sampleBatches(t, outcomeCount, func(rng *rand.Rand, h histogram) {
		for range drawCount / batchCount {
			h.add(draw(rng))
		}
	})
}

func samplerClaims() []claim.Claim {
	return []claim.Claim{
		{
			ID: "sim/chance", Title: "Bernoulli trials", Where: "sim/sample.Probability.Draw",
			Topics:    []string{"sim/sample"},
			Statement: "A Bernoulli trial with a rational parameter p succeeds with probability p.",
			Domain:    "0 ≤ p ≤ 1",
			Checks: []claim.Check{
				claim.Grid("p=1/3").Full("p=0,0.001,0.5,0.9,1").ParameterRange("p=[0,1]").
					Check(func(t *claim.T, p claim.Point) {
						probability := claim.Must(sample.RatProbability(p.Rat("p")))
						h := sampleEach(t, 2, func(rng *rand.Rand) int { return indicator(probability.Draw(rng)) })
						t.Invariant().Matches("the frequency is p",
							t.Rate(trial.Counts{Successes: h[1], Trials: drawCount}), p.Real("p"))
					}).Statistical(1),
			},
		},
		{
			ID: "sim/binomial", Title: "Binomial counts", Where: "sim/sample.Probability.Binomial",
			Topics:    []string{"sim/sample"},
			Statement: "The sampled number of successes in n trials of probability p is Binomial(n, p).",
			Domain:    "n ≥ 0, 0 ≤ p ≤ 1",
			Checks: []claim.Check{
				claim.Grid("n=6 p=0.3").Full("n=1,65,500 p=0.05,0.75").ParameterRange("n=0:2000 p=[0,1]").
					Check(func(t *claim.T, p claim.Point) {
						n, probability := p.Int("n"), claim.Must(sample.RatProbability(p.Rat("p")))
						sampleEach(t, n+1, func(rng *rand.Rand) int { return probability.Binomial(rng, n) }).
							assertDistribution(t, "the count is Binomial(n, p)", binomialPMF(n, p.Real("p")))
					}).Statistical(1),
			},
		},
		newSymmetricBinomialClaim("sim/fair-binomial", "sim/sample.SymmetricBinomial", "counting bits",
			func(n int) func(*rand.Rand) int {
				return func(rng *rand.Rand) int { return sample.SymmetricBinomial(rng, n) }
			}),
		newSymmetricBinomialClaim("sim/coins", "sim/sample.BinomialTable", "table look-up",
			func(n int) func(*rand.Rand) int {
				return claim.Must(sample.NewBinomialTable(n)).Draw
			}),
		gaussianClaim(),
		{
			ID: "sim/tie-splitting", Title: "Uniform tie breaking", Where: "sim/associator.Match.Pick",
			Topics:    []string{"ties", "sim/associator"},
			Statement: "Of the candidates that tie for the best match, each is picked equally often.",
			Checks: []claim.Check{
				claim.Grid("tied=3").Full("tied=2,7").ParameterRange("tied=1:1000").
					Check(func(t *claim.T, p claim.Point) {
						tied := p.Int("tied")
						var match associator.Match
						for k := range tied {
							match.Rows = append(match.Rows, tied+k)
						}
						sampleEach(t, tied, func(rng *rand.Rand) int { return match.Pick(rng) - tied }).
							assertDistribution(t, "the pick is uniform", uniformPMF(tied))
					}).Statistical(1),
			},
		},
	}
}

// newSymmetricBinomialClaim compares a sampler of Binomial(n, ½) with that distribution.
func newSymmetricBinomialClaim(id, symbol, method string, sampler func(n int) func(*rand.Rand) int) claim.Claim {
	return claim.Claim{
		ID: id, Title: "Binomial(n, ½) by " + method, Where: symbol, Topics: []string{"sim/sample"},
		Statement: "The number of successes in n trials of probability ½, sampled by " + method + ", is " +
			"Binomial(n, ½).",
		Domain: "n ≥ 0",
		Checks: []claim.Check{
			claim.Grid("n=65").Full("n=1,63,64,128,1000").ParameterRange("n=0:4000").
				Check(func(t *claim.T, p claim.Point) {
					n := p.Int("n")
					sampleEach(t, n+1, sampler(n)).
						assertDistribution(t, "the count is Binomial(n, ½)", binomialPMF(n, half))
				}).Statistical(1),
		},
	}
}

func gaussianClaim() claim.Claim {
	// Cells of an eighth of a deviation, out to four; the two at the ends take the tails.
	const width, cellCount = neuron.GaussianUnit / 8, 64
	cdf := func(cell int) reals.Real { // the probability of rounding to below the cell's minimum
		if cell == 0 || cell == cellCount {
			return reals.Frac(cell, cellCount)
		}
		return reals.Phi(reals.Frac(2*width*(cell-cellCount/2)-1, 2*neuron.GaussianUnit))
	}
	return claim.Claim{
		ID: "sim/gaussian", Title: "Gaussian coordinates", Where: "sim/neuron.Gaussian",
		Topics:    []string{"sim/neuron", "perceptron"},
		Statement: "A Gaussian coordinate is a standard normal variable, scaled and rounded to an integer.",
		Checks: []claim.Check{
			claim.Once("64 cells, each an eighth of a standard deviation", func(t *claim.T) {
				sampleEach(t, cellCount, func(rng *rand.Rand) int {
					return min(max((int(neuron.Gaussian(rng))+width*cellCount/2)/width, 0), cellCount-1)
				}).assertDistribution(t, "the coordinate is normal",
					func(cell int) reals.Real { return cdf(cell + 1).Sub(cdf(cell)) })
			}).Statistical(1),
		},
	}
}
