package chapter1

import (
	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/associator/variant"
	"github.com/memcap/memcap/theorems/classify"
	"github.com/memcap/memcap/theorems/reals"
)

const enhancementSetting = fixture.AssociatorSetting + "A probe x is a copy of f_k whose bits are correct with " +
	"probability p_F, and the bits of the output sgn(W·x) equal those of g_k with probability p_G. The memory " +
	"enhances the probe if p_G > p_F. "

func enhancementClaims() []claim.Claim {
	return claim.Section("§1.3.1 Questions on enhancement",
		claim.Claim{
			ID: "mumme/s1.3.1-enhancement", Tier: result.MainResult, Title: "When does a memory enhance?",
			Where: "§1.3.1", Statement: "Under what conditions is the output more reliable than the input?",
			TeX: `p_G > p_F \iff M \lesssim \frac{2 n_I}{\pi}`, Domain: "a sign output, and a weak probe",
			Setting: enhancementSetting + "A probe is weak if p_F is near ½.",
			Uses:    []string{"mumme/eq5.14", "mumme/eq5.18"}, Topics: []string{"storage"},
			Question: true, Expect: result.Answered,
			Finding: "For a weak probe, an output bit is more often correct than an input bit while M is below about " +
				"2n_I/π. The output bits together carry more information than the input bits below about M = 2n_O/π.",
			Checks: []claim.Check{claim.Grid("n=200 pf=0.52,0.6").Full("n=1000 pf=0.52,0.6").
				ParameterRange("n=200:2000 pf=[0.501,0.6]").Check(checkEnhancement).
				Method("computes the exact p_G just below and just above the predicted load")},
		},
		claim.Prose("mumme/s1.3.1-enhancement-loop", "§1.3.1",
			"Two enhancing memories in a loop are suggested as a subject for later work.",
			"It is a suggestion. The question within it is answered next."),
		claim.Claim{
			ID: "mumme/s1.3.1-bidirectional-loop", Tier: result.MainResult, Title: "Two memories in a loop",
			Where: "§1.3.1", Question: true, Expect: result.Answered,
			Statement: "If two memories that store inverse pairs each enhance their input, does a signal improve on " +
				"every pass through their loop?",
			TeX:    `y \leftarrow \operatorname{sgn}(W x), \quad x \leftarrow \operatorname{sgn}(W^{\mathsf T} y)`,
			Domain: "n_I = n_O = n, and a load at which each memory enhances the probe",
			Setting: enhancementSetting + "A second associator stores the pairs (gₘ, fₘ), and each receives the " +
				"output of the other.",
			Reading: "The thesis expects an improvement, but offers it as a possibility for later work to explore. " +
				"We measure the signal by its fraction of correct bits.",
			Uses: []string{"mumme/eq5.14", "mumme/s1.3.1-enhancement"}, Topics: []string{"storage"},
			Finding: "Only at a light load. At M = n/10 the loop makes exact recall more likely. At M = n/2 the " +
				"first pass improves the probe and later ones degrade it: the second matrix is the transpose of the " +
				"first, so a pass meets the noise of the one before again.",
			Checks: []claim.Check{claim.Grid("n=64").Full("n=128").ParameterRange("n=64:256").Check(checkLoop).
				Statistical(4).Method("passes a probe that is 75% correct back and forth twelve times")},
		},
	)
}

func checkEnhancement(t *claim.T, p claim.Point) {
	n, pF := p.Int("n"), p.Real("pf")
	threshold := reals.Int(2 * n).Div(reals.Pi())
	measure := func(m int) (pG, gain reals.Real) {
		pG = fixture.BitAccuracy(classify.Size{Inputs: n, Items: m}, pF)
		fanOutAccuracy := fixture.BitAccuracy(classify.Size{Inputs: n / 4, Items: m}, pF)
		gain = classify.BernoulliInformation(n, fanOutAccuracy).Div(classify.BernoulliInformation(n/4, pF))
		t.Tabulate("One pass", claim.Given("n", n), claim.Given("p_F", pF), claim.Given("M", m),
			claim.Exact("p_G at n_I = n", pG), claim.Exact("bitwise gain at n_O = n", gain))
		return pG, gain
	}
	pG, gain := measure(claim.Floor(threshold.Mul(reals.Dec("0.95"))))
	t.Answer().Greater("5% below M = 2n_I/π, p_G > p_F", pG, pF)
	t.Answer().Greater("5% below M = 2n_O/π, with n_I = n_O/4, information grows", gain, reals.Int(1))
	pG, gain = measure(claim.Ceil(threshold.Mul(reals.Dec("1.05"))))
	t.Answer().Less("5% above M = 2n_I/π, p_G < p_F", pG, pF)
	t.Answer().Less("5% above M = 2n_O/π, with n_I = n_O/4, information shrinks", gain, reals.Int(1))
	t.Key("p_G > p_F below M ≈ %.2f·n_I", threshold.DivInt(n).Float64())
}

func checkLoop(t *claim.T, p claim.Point) {
	const passCount = 12
	n, pF := p.Int("n"), reals.Frac(3, 4)
	simulate := func(m, trialCount int) fixture.Trajectories {
		loop := variant.Loop{UnitCount: n, ItemCount: m, Noise: fixture.Probability(pF.Complement())}
		return fixture.CollectTrajectories(t.At("m=%d", m), trialCount, passCount, loop.Accuracy)
	}
	heavy := simulate(n/2, t.Effort(2200, 10000))
	first, last := heavy.EstimateAccuracy(t, 1), heavy.EstimateAccuracy(t, passCount)
	pG := fixture.BitAccuracy(classify.Size{Inputs: n, Items: n / 2}, pF)
	t.Invariant().Greater("at M = n/2 each memory enhances this probe", pG, pF)
	t.Invariant().Matches("the first pass follows the exact p_G", first, pG)
	t.Answer().SignificantlyLess("at M = n/2 twelve passes are worse than one", last, pG)
	t.Tabulate("Fraction of correct bits at M = n/2, from 0.75", claim.Given("n", n), claim.Exact("p_G", pG),
		claim.Measured("one pass", first), claim.Measured("twelve passes", last))
	t.Key("bits correct %.2f → %.2f at M = n/2", first.Value, last.Value)

	light := simulate(n/10, t.Effort(500, 2000))
	once, iterated := light.EstimateExactRecall(t, 1), light.EstimateExactRecall(t, passCount)
	t.Answer().SignificantlyExceeds("at M = n/10 the loop makes exact recall more likely", iterated, once)
	t.Tabulate("Probability of exact recall at M = n/10", claim.Given("n", n),
		claim.Measured("one pass", once), claim.Measured("twelve passes", iterated))
}
