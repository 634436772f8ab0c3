package classic

import (
	"fmt"
	"math/rand/v2"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/recurrent"
	"github.com/memcap/memcap/theorems/classic"
	"github.com/memcap/memcap/theorems/reals"
)

func exactRecallClaim() claim.Claim {
	return claim.Claim{
		ID: "classic/exact-recall", Tier: result.MainResult, Title: "Exact recall of n/ln n memories",
		Where: "McEliece, Posner, Rodemich and Venkatesh 1987, doi:10.1109/TIT.1987.1057328", Limit: true,
		Topics:  networkTopics("capacity"),
		Setting: networkSetting + " A memory is a fixed point if a step from it changes no bit.",
		Statement: "Outer products make most of m random memories fixed points up to m = n/(2 ln n), and all of them " +
			"up to m = n/(4 ln n).",
		TeX: `m_{\text{most}} \sim \frac{n}{2\ln n}, \qquad m_{\text{all}} \sim \frac{n}{4\ln n}`, Domain: "n → ∞",
		Uses:    []string{"classic/one-step-error"},
		Reading: "Taken from the paper's abstract, and checked for fixed points only.",
		Finding: "Over the sizes tried, the expected number of wrong bits stays below a rate that tends to 0 at both " +
			"constants, and grows with n if a constant is 25% lower. The simulation follows one memory, and locates " +
			"its capacity only between n/(2 ln n) and n/ln n.",
		Checks: []claim.Check{
			claim.Grid("n=256,1024").Full("n=2048").ParameterRange("n=256:2048").Check(checkFixedPointRate).
				Statistical(2).Method("Takes one step from one memory of each random network."),
			claim.Once("n up to 36000", func(t *claim.T) {
				checkExpectedErrors(t, "one memory", 2, func(n, _ int) int { return n })
				checkExpectedErrors(t, "all memories", 4, func(n, m int) int { return n * m })
			}).Method("Computes the expected number of wrong bits exactly, at each constant and 25% below it."),
			claim.Prove("n/(2*logarithmic_capacity(n, c)) = c*ln(n)/2", "n in [2,inf)", "c in (0,inf)").Supporting().
				Method("Shows that the exponent n/2m of one bit's error probability makes that probability about " +
					"n^(−c/2)."),
		},
	}
}

// estimateRecall estimates the probability that a trial ends with at most errorLimit wrong bits.
func estimateRecall(t *claim.T, recall recurrent.Recall, errorLimit, trialCount int) claim.Estimate {
	purpose := fmt.Sprint(recall.NeuronCount, recall.MemoryCount)
	return t.Rate(t.Count(purpose, trialCount, func(rng *rand.Rand) (bool, error) {
		errorCount, err := recall.CountErrors(t.Context(), rng)
		return errorCount <= errorLimit, err
	}))
}

func checkFixedPointRate(t *claim.T, p claim.Point) {
	n := p.Int("n")
	measure := func(c int) (rate claim.Estimate, lowerBound reals.Real) {
		m := claim.Floor(classic.LogarithmicCapacity(n, reals.Int(c)))
		rate = estimateRecall(t, recurrent.Recall{NeuronCount: n, MemoryCount: m, StepCount: 1}, 0, t.Effort(500, 5000))
		lowerBound = reals.Max(reals.Int(0), classic.OneStepError(n, m, noNoise).MulInt(n).Complement())
		t.Tabulate("A memory is a fixed point, at m = ⌊n/(c·ln n)⌋", claim.Given("n", n), claim.Given("c", c),
			claim.Exact("m", m), claim.Bound("probability, at least", lowerBound), claim.Measured("frequency", rate))
		return rate, lowerBound
	}
	overloaded, _ := measure(1)
	atCapacity, lowerBound := measure(2)
	t.NotSignificantlyLess("at n/(2 ln n), a memory is fixed as often as Boole's inequality requires",
		atCapacity, lowerBound)
	t.Invariant().SignificantlyGreater("most memories are fixed at n/(2 ln n)", atCapacity, half)
	t.Invariant().SignificantlyLess("most are not at n/ln n", overloaded, half)
	t.Key("%.0f%% fixed at n/(2 ln n), n = %d", 100*atCapacity.Value, n)
}

// checkExpectedErrors tests that the expected number of wrong bits, which bounds the probability of any, tends to 0 at
// the constant c. One bit is wrong with a probability near Φ(−z) ≤ φ(z)/z, for z² = c·ln n. The rate is that bound
// times the number of bits: 1/√(4π·ln n) for one memory, and at most 1/(4·ln n·√(8π·ln n)) for all.
func checkExpectedErrors(t *claim.T, subject string, c int, countBits func(n, m int) int) {
	countMemories := func(n int, c reals.Real) int { return claim.Floor(classic.LogarithmicCapacity(n, c)) }
	expectedErrors := func(n int, c reals.Real) reals.Real {
		m := countMemories(n, c)
		return classic.OneStepError(n, m, noNoise).MulInt(countBits(n, m))
	}
	rate := func(n int) reals.Real {
		z := reals.Ln(n).MulInt(c).Sqrt()
		return reals.NormalDensity(z).Div(z).MulInt(countBits(n, countMemories(n, reals.Int(c))))
	}
	smallest := 3 * c // the rate falls so slowly that it halves only from here
	t.Converges("expected wrong bits of "+subject+" tend to 0", []int{smallest, 400, 4000, 36000},
		func(n int) reals.Real { return expectedErrors(n, reals.Int(c)) }, reals.Int(0), rate)
	var previous reals.Real
	for k, n := range []int{4000, 12000, 36000} {
		expected := expectedErrors(n, reals.Frac(3*c, 4))
		if k > 0 {
			t.At("n=%d", n).Invariant().Greater("wrong bits of "+subject+" grow if c is 25% lower", expected, previous)
		}
		previous = expected
		t.Tabulate("Expected wrong bits with the constant 25% lower", claim.Given("bits of", subject),
			claim.Given("n", n), claim.Limit("critical c", c), claim.Exact("wrong bits", expected))
	}
}
