package classic

import (
	"math/rand/v2"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/neuron"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/capacity"
	"github.com/memcap/memcap/theorems/classic"
)

func thresholdFunctionsClaim() claim.Claim {
	return claim.Claim{
		ID: "classic/threshold-functions", Tier: result.MainResult, Title: "Counts of threshold functions",
		Where: "OEIS A000609", Topics: neuronTopics("theorems/classic"),
		Setting: neuronSetting + " A bias is one more input that is always +1. The n-cube is the set of all vectors " +
			"of n entries ±1, and T(n) is the number of its separable labellings.",
		Statement: "Of the labellings of the n-cube, one neuron with a bias separates 2, 4, 14, 104, 1882 and 94572, " +
			"for n = 0 to 5.",
		TeX: `T(0), \dots, T(5) = 2,\ 4,\ 14,\ 104,\ 1882,\ 94572`,
		Finding: "The solver finds each count exactly. This tests it on points far from general position, but " +
			"only up to n = 5.",
		Checks: []claim.Check{
			claim.Grid("n=0:5").Check(checkCountBySymmetry).
				Method("Lists the separable labellings for ordered positive weights, proving each answer, and gets " +
					"the rest by the cube's symmetries."),
			claim.Grid("n=0:4").Full("n=5").ParameterRange("n=0:5").Check(checkCountByExtension).Supporting().
				Method("Extends the separable labellings one vertex at a time."),
		},
	}
}

func checkCountBySymmetry(t *claim.T, p claim.Point) {
	n := p.Int("n")
	// A bias is one more input, and the other half of that cube holds the negated points.
	count := len(claim.Must(neuron.CubeDichotomies(t.Context(), n+1, signs.Strict)))
	t.EqualInt("the count is the published one", count, classic.ThresholdFunctionCounts()[n])
	t.Tabulate("Threshold functions", claim.Given("n", n), claim.Exact("labellings", 1<<(1<<n)),
		claim.Exact("separable", count))
	t.Key("%d at n = %d", count, n)
}

func checkCountByExtension(t *claim.T, p claim.Point) {
	n := p.Int("n")
	points := neuron.Ints(claim.Must(neuron.Cube(n)))
	for i := range points {
		points[i] = append(points[i], 1)
	}
	count := len(claim.Must(neuron.Dichotomies(t.Context(), points, signs.Strict)))
	t.EqualInt("so is the count made without symmetry", count, classic.ThresholdFunctionCounts()[n])
}

func coverClaim() claim.Claim {
	return claim.Claim{
		ID: "classic/cover", Tier: result.MainResult, Title: "Cover's curve",
		Where: "Cover 1965, as given in Venkatesh 1992, §III", Topics: neuronTopics("capacity"),
		Setting: gaussianSetting,
		Statement: "A hyperplane through the origin separates m Gaussian points with uniform labels with probability " +
			"P(n, m), which is ½ at m = 2n.",
		TeX:    `P(n, m) = 2^{1-m} \sum_{i<n} \binom{m-1}{i}`,
		Domain: "points in general position; m > n, since fewer are always separable",
		Finding: "The formula is exact at every size. The frequencies confirm it to about ±0.07 at quick effort and " +
			"±0.025 at full.",
		Checks: []claim.Check{
			claim.Grid("n=2 m=3,4,6", "n=5 m=7,10,13", "n=20 m=34,40,46").Full("n=100 m=186,200,214").
				ParameterRange("n=1:128 m=1:500").Check(checkCoverProbability).Statistical(1).
				Method("Draws normal coordinates on a grid of 2⁻¹⁴, and proves each problem separable or not."),
		},
	}
}

func checkCoverProbability(t *claim.T, p claim.Point) {
	n, m := p.Int("n"), p.Int("m")
	t.Assume(m > n) // rounded points are occasionally not in general position, which a probability of 1 excludes
	rate := t.Rate(t.Count("points", t.Effort(2000, 20_000), func(rng *rand.Rand) (bool, error) {
		return claim.Must(neuron.RandomGaussian(rng, m, n)).Separable(t.Context(), signs.Strict)
	}))
	probability := capacity.Cover(n, m)
	t.Matches("the frequency is Cover's probability", rate, probability)
	if m == 2*n {
		t.Equal("the probability is ½ at m = 2n", probability, half)
	}
	t.Tabulate("Separable Gaussian points", claim.Given("n", n), claim.Given("m", m),
		claim.Exact("one neuron's probability", probability), claim.Measured("frequency", rate))
	t.Key("%.3f against %.3f at n = %d", rate.Value, probability.Float64(), n)
}
