package chapter6

import (
	"sort"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/associator/variant"
	"github.com/memcap/memcap/theorems/classify"
	"github.com/memcap/memcap/theorems/normal"
	"github.com/memcap/memcap/theorems/reals"
	"github.com/memcap/memcap/theorems/storage"
)

// estimateSignError estimates P_e for a sign output and probe bits that are correct with probability pF.
func estimateSignError(t *claim.T, size classify.Size, pF reals.Real, trialCount int) claim.Estimate {
	return fixture.EstimateError(t, size, fixture.Bernoulli(size.Inputs, pF), classify.Sign, trialCount)
}

func usefulInformationClaim() claim.Claim {
	return claim.Claim{
		ID: "mumme/s6.2-output-information-useful", Tier: result.MainResult, Title: "Is all the output of use?",
		Statement: "It is probably a good assumption that the best match can use all the information in the output.",
		TeX:       `P_e = \tfrac{1}{2} \quad\text{near}\quad n_O\,(1 - \mathcal{H}(p_G)) = \log_2 M`,
		Domain:    "a sign output, M ≫ n_O", Where: "§6.2",
		Setting: fixture.MatchSetting + "Here the best match sees only the signs of the output. Each is correct with " +
			"probability p_G, and so carries 1 − 𝓗(p_G) bits, where 𝓗 is the binary entropy.",
		Uses: []string{"mumme/eq5.2"}, Question: true, Expect: result.Approximate,
		Finding: "Yes, to first order. P_e passes ½ when the output bits carry between 0.7 and 1 times log₂ M, the " +
			"information that names a category.",
		Checks: []claim.Check{
			claim.Grid("m=1000,50000,1e9 pg=3/4").ParameterRange("m=1000:2e9 pg=[0.6,3/4]").Check(checkMatchThreshold).
				Method("computes the exact best-match error for independent bit errors"),
			claim.Once("182×45, M = 400", func(t *claim.T) {
				size := classify.Size{Inputs: 182, Outputs: 45, Items: 400}
				predicted := storage.IndependentMatchError(size.Items, size.Outputs,
					fixture.ExactProbeAccuracy(size.Inputs, size.Items))
				measured := estimateSignError(t, size, reals.Int(1), 3000)
				fixture.CheckPrediction(t, "P_e is as for independent bit errors", measured, predicted)
				t.Tabulate("P_e of the associator", claim.Approximation("independent errors", predicted),
					claim.Measured("simulated", measured))
			}).Statistical(1).Method("simulates an associator with p_G ≈ ¾ whose output carries log₂ M bits"),
		},
	}
}

func checkMatchThreshold(t *claim.T, p claim.Point) {
	m, pG := p.Int("m"), p.Real("pg")
	needed := reals.Log2(m)
	hi := claim.Floor(needed.Div(classify.BernoulliInformation(1, pG)))
	lo := hi * 7 / 10
	minOutputCount := lo + sort.Search(hi+1-lo, func(i int) bool {
		return claim.IsLess(storage.IndependentMatchError(m, lo+i, pG), reals.Half())
	})
	carried := classify.BernoulliInformation(minOutputCount, pG)
	t.Repaired().Between("the least n_O with P_e < ½ lies in the searched range", reals.Int(minOutputCount),
		reals.Int(lo+1), reals.Int(hi))
	t.Approximates("it carries log₂ M bits", carried, needed, claim.OwnTolerance("30%"))
	t.Tabulate("The least output with P_e < ½", claim.Given("M", m), claim.Given("p_G", pG),
		claim.Exact("n_O", minOutputCount), claim.Exact("bits carried", carried), claim.Exact("log₂ M", needed))
}

func smallItemCountClaims() []claim.Claim {
	return []claim.Claim{
		{
			ID: "mumme/s6.2-quadratic-phi", Where: "§6.2", Question: true, Uses: []string{"mumme/eq5.15"},
			Statement: "A quadratic for Φ, not the line (5.15), would probably extend the estimate of p_G to M < n_I.",
			Domain:    "we take n_I ≥ 200 and n_I/4 ≤ M ≤ n_I", Expect: result.Approximate,
			Finding: "It does, over that range, if the parabola is fitted: the Taylor series of Φ has no square " +
				"term. No parabola serves for all M < n_I, as Φ levels off. The quadratic (2.29) for the information " +
				"also ends at p_G = 0.88.",
			Checks: []claim.Check{
				claim.Grid("n_in=200 m=50:200:25").Check(checkQuadraticAccuracy),
				claim.Prove("-0.0053 < quadratic_phi(x) - Phi(x) < 0.0053", "x in [0,2.2]").Repaired().Supporting(),
			},
		},
		{
			ID: "mumme/s6.2-bounds-for-small-m", Where: "§6.2", Uses: []string{"mumme/s5.4-overestimate"},
			Statement: "The bounds of chapter 5 still hold for M < n_I, and are only looser.",
			Domain:    "M < n_I, and P_e ≤ ½ as in chapter 5; we take M ≥ 10, as the bounds drop 𝓗(P_e) beside log₂ M",
			Checks: []claim.Check{
				claim.Grid("n_in=40 n_out=2:4 m=20 noise=0", "n_in=100 n_out=12,16,20 m=50 noise=1/4").
					Check(checkSmallItemCountBound).Statistical(1).
					Method("simulates classifiers near the least size that the bounds allow"),
			},
		},
	}
}

func checkQuadraticAccuracy(t *claim.T, p claim.Point) {
	size, pF := classify.Size{Inputs: p.Int("n_in"), Outputs: 1, Items: p.Int("m")}, reals.Int(1)
	exact := fixture.BitAccuracy(size, pF)
	parabola, line := normal.QuadraticPhi(size.Signal(pF)), size.LinearisedAccuracy(pF)
	t.Approximates("the parabola ½ + x(4.4 − x)/10 gives p_G", parabola, exact, claim.OwnTolerance("0.01"))
	t.Less("it is more accurate than the line", parabola.Sub(exact).Abs(), line.Sub(exact).Abs())
	t.Tabulate("p_G for an exact probe", claim.Given("n_I", size.Inputs), claim.Given("M", size.Items),
		claim.Exact("p_G", exact), claim.Approximation("parabola", parabola), claim.Approximation("line", line))
}

func checkSmallItemCountBound(t *claim.T, p claim.Point) {
	size, pF := fixture.Size(p), p.Real("noise").Complement()
	t.Assume(size.Items < size.Inputs)
	lowerBound := size.Weights().Div(classify.ThesisWeights(size.Items, pF, reals.Int(0))).Complement()
	measured := estimateSignError(t, size, pF, 3000)
	t.NotSignificantlyLess("P_e is at least 1 − (2p_F − 1)²·N/(πM·ln M), or ½", measured,
		reals.Min(lowerBound, reals.Half()))
	fixture.TabulateShape(t, "Best-match error", storage.Shape(size), claim.Given("p_F", pF),
		claim.Bound("lower bound", lowerBound), claim.Measured("simulated", measured))
}

func squareShapeClaim() claim.Claim {
	return claim.Claim{
		ID: "mumme/s6.2-auto-square-suboptimal", Where: "§6.2", Uses: []string{"mumme/s5.5-fan-in-best"},
		Statement: "The shape n_I = n_O, which an auto-associator must have, is not the best for a classifier.",
		Domain:    "fixed N, M and p_F",
		Finding: "A moderate fan-in does better. The difference is large when n_O is above M, and slight at the " +
			"sizes of chapter 5.",
		Checks: []claim.Check{
			claim.Once("N = 65,536, M = 100, p_F = 0.6", func(t *claim.T) {
				var rates [2]claim.Estimate
				for i, outputCount := range []int{256, 64} {
					size := classify.Size{Inputs: 65536 / outputCount, Outputs: outputCount, Items: 100}
					rates[i] = estimateSignError(t, size, reals.Dec("0.6"), 2500)
					t.Invariant().NotSignificantlyFar("P_e follows the normal model",
						rates[i], reals.Float(size.BestMatchError(0.4, classify.Sign)), "0.04")
					fixture.TabulateShape(t, "Best-match error", storage.Shape(size),
						claim.Measured("simulated", rates[i]))
				}
				fixture.MarkUndecidedUnless(t, t.SignificantlyExceeds("the square has a higher P_e than a fan-in of 16",
					rates[0], rates[1]))
			}).Statistical(2),
			claim.Once("N = 17,000,000, M = 50,000, p_F = ⅔", func(t *claim.T) {
				predictError := func(inputCount, outputCount int) reals.Real {
					size := classify.Size{Inputs: inputCount, Outputs: outputCount, Items: 50000}
					return reals.Float(size.BestMatchError(1.0/3, classify.Sign))
				}
				t.Repaired().Between("in the normal model P_e is 0.01 to 0.05 higher at 4123×4123 than at 20,000×850",
					predictError(4123, 4123).Sub(predictError(20000, 850)), reals.Dec("0.01"), reals.Dec("0.05"))
			}).Supporting(),
		},
	}
}

func autoAgainstHeteroClaim() claim.Claim {
	return claim.Claim{
		ID: "mumme/s6.2-auto-beats-hetero", Tier: result.MainResult, Title: "Auto against hetero", Where: "§6.2",
		Statement: "An auto-associator classifies better than a hetero-associator, as its input already specifies " +
			"part of its output.",
		TeX: `P_e^{\text{auto}} < P_e^{\text{hetero}}`, Question: true,
		Domain: "the same n and M, one pass with a sign output; we take M = 5n and p_F = ¾",
		Setting: autoSetting + "A hetero-associator pairs each pattern with an independent one instead. A probe " +
			"bit is correct with probability p_F, and P_e is the probability that the stored output nearest to the " +
			"answer is the wrong one.",
		Finding: "Yes, but only through the diagonal of W, which copies the probe to the output. With a zero " +
			"diagonal it does no better, and matching the probe itself, with no memory, does at least as well.",
		Checks: []claim.Check{claim.Grid("n=100").Full("n=200").ParameterRange("n=100:300").
			Check(checkAutoAgainstHetero).Statistical(4).
			Method("simulates both, and the auto-associator again without its diagonal")},
	}
}

func checkAutoAgainstHetero(t *claim.T, p claim.Point) {
	const quickTrialCount = 600
	n, noise := p.Int("n"), reals.Frac(1, 4)
	size := classify.Size{Inputs: n, Outputs: n, Items: 5 * n}
	estimateAutoError := func(purpose string, probeWeight int) claim.Estimate {
		network := variant.Feedback{
			UnitCount: n, ItemCount: size.Items, Noise: fixture.Probability(noise), ProbeWeight: int32(probeWeight),
		}
		return t.Rate(t.Count(purpose, t.Effort(quickTrialCount, 10000), network.Misclassifies))
	}
	hetero := estimateSignError(t, size, noise.Complement(), quickTrialCount)
	auto, zeroDiagonal := estimateAutoError("diagonal", size.Items), estimateAutoError("zero diagonal", 0)
	probeOnly := estimateAutoError("probe", n*size.Items) // a weight of n·M exceeds every field
	predicted := reals.Float(size.BestMatchError(noise.Float64(), classify.Sign))
	t.SignificantlyExceeds("the hetero-associator has the higher P_e", hetero, auto)
	t.Invariant().NotSignificantlyFar("its P_e follows the normal model", hetero, predicted, "0.02")
	t.Repaired().NotSignificantlyLess("a zero diagonal gives about the same P_e", zeroDiagonal,
		predicted.Sub(reals.Dec("0.02")))
	t.Repaired().AtMost("the probe alone has no higher P_e than the auto-associator", probeOnly, reals.Float(auto.Hi))
	t.Tabulate("Best-match error", claim.Given("n", n), claim.Approximation("hetero, normal model", predicted),
		claim.Measured("hetero", hetero), claim.Measured("auto", auto),
		claim.Measured("auto, zero diagonal", zeroDiagonal), claim.Measured("probe alone", probeOnly))
	t.Key("error %.2f, against %.2f", auto.Value, hetero.Value)
}
