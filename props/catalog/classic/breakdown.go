package classic

import (
	"fmt"
	"slices"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/recurrent"
	"github.com/memcap/memcap/theorems/classic"
	"github.com/memcap/memcap/theorems/reals"
)

const recallFigure = "outer-product-recall"

// loadOffsets are the simulated loads, as their distances from the critical one times √n.
var loadOffsets = []string{"-0.4", "0.2", "0.8", "1.4", "2"}

func breakdownClaim() claim.Claim {
	return claim.Claim{
		ID: "classic/breakdown", Tier: result.MainResult, Title: "Recall breaks down near 0.138n",
		Where: "Amit, Gutfreund and Sompolinsky 1985, as given in Stojnic 2024, arXiv:2403.01907", Limit: true,
		Topics: networkTopics("capacity"),
		Setting: networkSetting + " An asynchronous step updates the neurons one at a time, and repeated steps reach " +
			"a fixed point." + normalSetting,
		Statement: "Started at a memory, an outer-product network stays near it up to a load m/n of about 0.138, and " +
			"leaves it at higher loads.",
		TeX:    `\alpha_c = \max_{x>0}\left(\frac{2\Phi(x)-1}{x} - 2\varphi(x)\right)^2 \approx 0.138`,
		Domain: "asynchronous steps, n → ∞; we take near as at most 5% of the bits wrong",
		Reading: "The formula and the figure 0.137906 are taken from Stojnic's abstract, with x for its " +
			"√2·erfinv(1 − 2δ). It refines the figure to 0.138186.",
		Finding: "Finite networks break down later. The load at which half the trials succeed is within 1.4/√n of " +
			"0.138. That rate is ours, and is wide: ±0.044 at n = 1024. The simulation agrees with 0.138, but does " +
			"not measure it.",
		Figures: []result.Figure{{
			ID: recallFigure, Title: "Outer-product recall against load",
			Caption: "The probability that asynchronous steps from a memory end with at most 5% of its bits wrong.",
			X:       result.Axis{Label: "load m/n"}, Y: result.Axis{Label: "probability of recall"},
		}},
		Checks: []claim.Check{
			claim.Once("the replica-symmetric formula", checkCriticalLoad).Supporting().
				Method("Encloses the maximum, and compares with the formula in the error fraction δ."),
			claim.Grid("n=1024").Full("n=2048").ParameterRange("n=256:2048").Check(checkMedianLoad).
				Statistical(2 * len(loadOffsets)).
				Method("Follows one memory of each random network to its fixed point, with n/4 and with n neurons."),
		},
	}
}

// loadAtError returns the load whose stable state has a fraction delta of wrong bits, as in Stojnic's abstract.
func loadAtError(delta reals.Real) reals.Real {
	x := reals.PhiInverse(delta.Complement())
	return delta.MulInt(2).Complement().Div(x).Sub(reals.NormalDensity(x).MulInt(2)).Square()
}

func checkCriticalLoad(t *claim.T) {
	critical, criticalError, shift := classic.CriticalLoad(), classic.CriticalError(), reals.Dec("1e-9")
	t.Rounds("its maximum is the published figure", critical, "0.137906")
	t.Invariant().Less("a smaller error fraction has a lower load", loadAtError(criticalError.Sub(shift)), critical)
	t.Invariant().Less("so has a larger one", loadAtError(criticalError.Add(shift)), critical)
	t.Invariant().Rounds("the critical error fraction has the critical load", loadAtError(criticalError), "0.137906")
	t.Invariant().Less("it is that of the memory, and not of its negative", criticalError, reals.Half())
	for _, load := range []string{"0.050000000", "0.137000000"} {
		at, delta := t.At("load=%s", load).Invariant(), classic.RetrievalError(reals.Dec(load))
		at.Rounds("the retrieval error solves the equation for its load", loadAtError(delta), load)
		at.Less("it is the solution below the critical error fraction", delta, criticalError)
	}
	edge := critical.Float64()
	for _, corner := range [][2]float64{{0.1, 1}, {edge, 1}, {edge + 1e-6, 0}, {0.26, 0}} {
		t.Plot(recallFigure, "", corner[0], claim.Limit("n → ∞", corner[1]))
	}
}

func checkMedianLoad(t *claim.T, p claim.Point) {
	t.Converges("the load at which half the trials succeed tends to the critical load",
		[]int{p.Int("n") / 4, p.Int("n")}, func(n int) reals.Real { return measureMedianLoad(t, n) },
		classic.CriticalLoad(), func(n int) reals.Real { return reals.Dec("1.4").Div(reals.Int(n).Sqrt()) })
}

// measureMedianLoad returns the load at which the frequency of recall crosses ½, by linear interpolation.
func measureMedianLoad(t *claim.T, n int) reals.Real {
	const minTrialCount = 150
	critical, trialCount := classic.CriticalLoad(), max(minTrialCount, t.Effort(100_000, 600_000)/n)
	rates, loads := make([]claim.Estimate, len(loadOffsets)), make([]reals.Real, len(loadOffsets))
	for k, offset := range loadOffsets {
		m := claim.Floor(critical.MulInt(n).Add(reals.Dec(offset).Mul(reals.Int(n).Sqrt())))
		recall := recurrent.Recall{NeuronCount: n, MemoryCount: m, Update: recurrent.Asynchronous}
		loads[k], rates[k] = reals.Frac(m, n), estimateRecall(t, recall, n/20, trialCount)
		t.Tabulate("Recall against load", claim.Given("n", n), claim.Given("m", m), claim.Exact("load", loads[k]),
			claim.Measured("frequency", rates[k]))
		t.Plot(recallFigure, fmt.Sprintf("n = %d", n), loads[k].Float64(), claim.Measured("simulated", rates[k]))
	}
	at := t.At("%d neurons", n).Invariant()
	at.SignificantlyGreater("most are recalled at the lowest load", rates[0], half)
	at.SignificantlyLess("most are not at the highest", rates[len(rates)-1], half)
	k := slices.IndexFunc(rates, func(rate claim.Estimate) bool { return rate.Value < 0.5 })
	if k < 1 {
		t.Undecided(fmt.Sprintf("at n = %d the frequency of recall does not cross ½ between the simulated loads", n))
	}
	fraction := reals.Float((rates[k-1].Value - 0.5) / (rates[k-1].Value - rates[k].Value))
	median := loads[k-1].Add(loads[k].Sub(loads[k-1]).Mul(fraction))
	t.Key("half recalled at load %.3f, n = %d", median.Float64(), n)
	return median
}
