package classic

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/neuron"
	"github.com/memcap/memcap/sim/trial"
	"github.com/memcap/memcap/theorems/classic"
	"github.com/memcap/memcap/theorems/reals"
	"github.com/memcap/memcap/theorems/riemann"
)

func gardnerClaim() claim.Claim {
	return claim.Claim{
		ID: "classic/gardner", Tier: result.MainResult, Title: "Capacity with a margin",
		Where: "Gardner's problem; see Stojnic 2013, arXiv:1306.3979", Limit: true,
		Topics: neuronTopics("capacity", "theorems/classic"),
		Setting: gaussianSetting + " The margin of weights of length 1 is the smallest product of a field " +
			"and its label." + normalSetting,
		Statement: "Weights of length 1 can give m Gaussian points a margin of κ up to m = α(κ)·n and no further, " +
			"where 1/α(κ) = (1 + κ²)·Φ(κ) + κ·φ(κ).",
		TeX: `\alpha(\kappa) = \frac{1}{(1+\kappa^2)\,\Phi(\kappa) + \kappa\,\varphi(\kappa)}`, Domain: "κ > 0, n → ∞",
		Reading: "The formula is the one usually quoted. We did not consult Gardner's paper, and read only the " +
			"opening of Stojnic's.",
		Finding: "With α(κ)·n points, the median of the best margin is within ⅔·(1 + κ)/√n of κ. That rate is ours, " +
			"and the simulation agrees with the limit only so closely.",
		Checks: []claim.Check{
			claim.Grid("n=100 kappa=1,2").Full("n=100 kappa=0.25,0.5", "n=225 kappa=0.5,1,2").
				ParameterRange("n=100:225 kappa=[0.1,2]").Check(checkMedianMargin).Statistical(4).
				Method("Encloses the best margin of each random problem, with n/4 and with n inputs."),
			claim.Grid("kappa=0.5,2").Full("kappa=0.25,1").ParameterRange("kappa=[0.1,2]").Check(checkMarginIntegral).
				Supporting().Method("Bounds the closed form by lower and upper sums of the integral, about 1% apart."),
		},
	}
}

func checkMedianMargin(t *claim.T, p claim.Point) {
	kappa, largest := p.Real("kappa"), p.Int("n")
	window := func(n int) reals.Real { return kappa.AddInt(1).Div(reals.Int(n).Sqrt()) }
	measureMedian := func(n int) reals.Real {
		m := claim.Floor(classic.MarginCapacity(kappa).MulInt(n).Add(half))
		margins := measureMargins(t, n, m)
		fractionBelow := func(level reals.Real) claim.Estimate {
			count, _ := slices.BinarySearch(margins, level.Float64())
			return t.Rate(trial.Counts{Successes: count, Trials: len(margins)})
		}
		at, median := t.At("%d inputs", n).Invariant(), margins[len(margins)/2]
		at.SignificantlyLess("most margins are above the window's lower end", fractionBelow(kappa.Sub(window(n))), half)
		at.SignificantlyGreater("most are below its upper end", fractionBelow(kappa.Add(window(n))), half)
		t.Key("median margin %.3f for κ = %s", median, p.Word("kappa"))
		return reals.Float(median)
	}
	t.Converges("the median margin of α(κ)·n points tends to κ", []int{largest / 4, largest}, measureMedian, kappa,
		func(n int) reals.Real { return window(n).Mul(reals.Frac(2, 3)) })
}

// measureMargins returns the best margins of random problems, in standard deviations and in increasing order.
func measureMargins(t *claim.T, n, m int) []float64 {
	const trialCount = 200
	margins := t.Collect(fmt.Sprint(n), trialCount, func(rng *rand.Rand) (float64, error) {
		lowerBound, _, err := claim.Must(neuron.RandomGaussian(rng, m, n)).SquaredMargin(t.Context())
		if err != nil {
			return 0, err
		}
		square, _ := lowerBound.Float64()
		return math.Sqrt(square) / neuron.GaussianUnit, nil
	})
	slices.Sort(margins)
	return margins
}

// checkMarginIntegral bounds E[max(0, κ − Z)²] = ∫ Φ(κ − s) d(s²) over s > 0, for κ ≤ 2. Past s = 7 the integral is
// below 4·Φ(−5), since Φ(−u) ≤ φ(u)/u and s ≤ 2u for u = s − κ.
func checkMarginIntegral(t *claim.T, p claim.Point) {
	const cellsPerUnit, lastS = 100, 7
	kappa := p.Real("kappa")
	squares := riemann.Partition(0, lastS*cellsPerUnit,
		func(i int) reals.Real { return reals.Frac(i, cellsPerUnit).Square() })
	sums := riemann.Darboux(func(square reals.Real) reals.Real { return reals.Phi(kappa.Sub(square.Sqrt())) }, squares)
	t.Between("1/α(κ) is E[max(0, κ − Z)²]", classic.MarginCapacity(kappa).Inv(), sums.Lower,
		sums.Upper.Add(reals.Phi(reals.Int(-5)).MulInt(4)))
}
