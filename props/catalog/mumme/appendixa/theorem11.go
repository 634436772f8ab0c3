package appendixa

import (
	"math/rand/v2"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/associator"
	"github.com/memcap/memcap/sim/finite"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/binomial"
	"github.com/memcap/memcap/theorems/info"
	"github.com/memcap/memcap/theorems/laplace"
	"github.com/memcap/memcap/theorems/reals"
)

const gapFigure = "entropy-gap"

// usingGapBounds adds the lemmas that bound the gap, and limits sampling to sizes that are cheap to sum.
func usingGapBounds(check claim.Check) claim.Check {
	return check.Abstracting("matched_normal_entropy", "gaussian_entropy").Using("lemma/matched-normal-entropy").
		Using("lemma/entropy-upper-bound").Using("lemma/entropy-lower-bound#3").SampleWithin("n=1:2000")
}

func theorem11Claims() []claim.Claim {
	return []claim.Claim{{
		ID: "mumme/thm11", Tier: result.MainResult, Headline: 1, Title: "Binomial entropy convergence",
		Where: "A.6, Theorem 11 (Theorem 1 at the head of the appendix)", Limit: true, Topics: entropyTopic,
		Uses: []string{"mumme/sa-normal-entropy", "mumme/thm11-triangle", "mumme/sa-odd-n"},
		Setting: binomialSetting + normalSetting + gapSetting + "The theorem matters because a weight of an " +
			"associator that stores n random pairs is a sum of n random signs, 2S_n − n, and so holds H(S_n) bits.",
		Statement: "The entropy of the number S_n of successes in n trials of probability ½ differs from " +
			"½·log₂(πen/2) by an amount that tends to 0.",
		Domain: "n → ∞; the bounds hold for every n ≥ 1",
		Finding: "For every n, odd or even, the gap lies between −1/(6n) and 13/(12n) nats. " +
			"In fact it is positive, never grows, and is about 0.12/n² bits. The proof here is not the thesis's, " +
			"which treats even n by four lemmas on sums and integrals over a window about the mean. " +
			"That route has slips, each of which has a local repair.",
		Covers: []claim.Row{
			{ID: "mumme/eqa.1", Where: "Appendix A (A.1)", Statement: "H(S_n) − ½·log₂(πen/2) → 0: " +
				"it is below 2/n bits in size."},
			{ID: "mumme/eqa.45", Statement: "The same limit, stated again as Theorem 11."},
			{ID: "mumme/eqa.46", Statement: "For each ε > 0, |H(S_n) − ½·log₂(πen/2)| < ε from n = 2/ε on."},
		},
		Proof: &claim.Proof{
			Idea: "Bound H(S_n) from both sides. Its variance limits it from above. From below, write it through " +
				"E[ln S_n!], and bound ln k! by a cubic in k, whose mean needs only the first three moments.",
			Symbols: []string{"m: n/2 + 1, the mean of S_n + 1", "d: k − n/2, the distance from the mean"},
			Steps: []claim.Step{
				{ID: "classic/discrete-max-entropy", Reason: "Adding independent noise, " +
					"uniform on (−½, ½), gives a density with the same entropy and variance v + 1/12. " +
					"At that variance the normal density has the most entropy."},
				{ID: "lemma/entropy-upper-bound",
					Reason: "With v = n/4 this gives g(n) > −½·ln(1 + 1/(3n)), which is above −1/(6n)."},
				{ID: "lemma/entropy-by-factorials", Reason: "P[S_n = k] = n!/(k!·(n − k)!·2ⁿ), " +
					"and n − S_n is distributed as S_n, so the entropy in nats is n·ln 2 − ln n! + 2·E[ln S_n!]."},
				{ID: "classic/robbins", Reason: "Stirling's formula bounds ln n! from above. Applied to (k + 1)!, " +
					"it also gives ln k! > (k + ½)·ln(k + 1) − (k + 1) + ½·ln 2π, even at k = 0."},
				{ID: "lemma/log-factorial-cubic", Reason: "Put y = k + 1 = m + d. As y·ln(y/m) ≥ d + d²/(2m) − " +
					"d³/(6m²) and ln(y/m) ≤ d/m, that bound on ln k! is at least a cubic in d."},
				{ID: "lemma/mean-log-factorial", Reason: "Take the mean over k. The means of d and d³ are 0, " +
					"and that of d² is n/4, so E[ln S_n!] > (m − ½)·ln m − m + ½·ln 2π + n/(8m)."},
				{ID: "lemma/entropy-lower-bound", Reason: "Substitute: g(n) < 1/(n + 2) + 1/(12n) + 2 − " +
					"(n + 1)·ln(1 + 2/n). The last product exceeds 2, so g(n) < 13/(12n). Both bounds tend to 0."},
			},
		},
		Figures: []result.Figure{{
			ID: gapFigure, Title: "The entropy gap against n",
			Caption: "½·log₂(πen/2) − H(S_n), summed term by term, with its leading order and the upper bound " +
				"(1/(12n²) + 1/(6n³) + 2/n⁴)·log₂ e.",
			X: result.Axis{Label: "trials n", Log: true}, Y: result.Axis{Label: "gap (bits)", Log: true},
		}},
		Checks: []claim.Check{
			usingGapBounds(claim.Prove("-1/(6*n) < entropy_gap_nats(n) < 13/(12*n)", everyN)),
			usingGapBounds(claim.Prove("abs(entropy_gap(n)) < 2/n", everyN)).Covering("mumme/eqa.1"),
			usingGapBounds(claim.Prove("abs(entropy_gap(n)) < 2/n", everyN)).Covering("mumme/eqa.45"),
			usingGapBounds(claim.Prove("abs(entropy_gap(n)) < eps", everyN, "eps in [2/n,inf)")).
				Covering("mumme/eqa.46"),
			claim.Grid("n=1:5,10,20,50,100,200,500,1e3,1e4,5e4,1e5,1e6").Full("n=1e7,1e8,1e9").
				ParameterRange("n=1:1e10").Check(checkGapAtSize).Supporting().
				Method("Encloses H(S_n) by summing its terms."),
			claim.Grid("n=1:6").ParameterRange("n=1:9").Check(checkEnumeratedWeightEntropy).Supporting().
				Method("Stores every list of n pairs in a one-weight associator, and compares the weight's entropy " +
					"with H(S_n) exactly."),
			claim.Sample(8, "n=1:200 inputs=1:9 outputs=1:9").ParameterRange("n=1:1e4 inputs=1:64 outputs=1:64").
				Check(checkWeightDistribution).Statistical(1).Supporting().
				Method("Stores n random pairs in each of many associators, reads one weight of each, and compares " +
					"them with the distribution of 2S_n − n."),
		},
	}}
}

func checkGapAtSize(t *claim.T, p claim.Point) {
	n := p.Int("n")
	_, upperBoundInNats := laplace.GapBounds(n)
	gap, upperBound := laplace.Gap(n), upperBoundInNats.Div(reals.Ln2())
	t.Repaired().Between("the gap lies between 0 and (1/(12n²) + 1/(6n³) + 2/n⁴)·log₂ e",
		gap, zero, upperBound)
	exact, bound := claim.Exact("gap", gap), claim.Bound("upper bound", upperBound)
	t.Tabulate("Entropy in bits", claim.Given("n", n), claim.Exact("H(S_n)", binomial.Entropy(n)),
		claim.Limit("½·log₂(πen/2)", laplace.NormalEntropy(n)), exact, bound)
	leadingOrder := reals.Int(n).Square().MulInt(12).Mul(reals.Ln2()).Inv()
	t.Plot(gapFigure, "", float64(n), exact, bound, claim.Approximation("log₂ e/(12n²)", leadingOrder))
	t.Key("gap %.3g bits at n = %d", gap.Float64(), n)
}

func checkEnumeratedWeightEntropy(t *claim.T, p claim.Point) {
	n := p.Int("n")
	counts := make([]int, 2*n+1)
	for pairs := range claim.Must(finite.Balanced(2*n, 1)).Matrices() {
		memory := claim.Must(associator.FromPairs(pairs.Slice(0, n), pairs.Slice(n, 2*n)))
		counts[n+int(memory.Weights().At(0, 0))]++
	}
	t.Invariant().Equal("the weight's entropy is H(S_n)", info.Entropy(counts), binomial.Entropy(n))
}

func checkWeightDistribution(t *claim.T, p claim.Point) {
	n, inputCount, outputCount := p.Int("n"), p.Int("inputs"), p.Int("outputs")
	weights := t.Collect("store", t.Effort(4000, 40_000), func(rng *rand.Rand) (int, error) {
		inputs, outputs := signs.Random(rng, n, inputCount), signs.Random(rng, n, outputCount)
		memory := claim.Must(associator.FromPairs(inputs, outputs))
		return int(memory.Weights().At(rng.IntN(outputCount), rng.IntN(inputCount))), nil
	})
	counts, invalidCount := make([]int, n+1), 0
	for _, weight := range weights {
		if weight < -n || weight > n || (weight+n)%2 != 0 {
			invalidCount++
			continue
		}
		counts[(weight+n)/2]++
	}
	if !t.Invariant().EqualInt("every weight is one of −n, −n + 2, …, n", invalidCount, 0) {
		return
	}
	t.Invariant().Distribution("(weight + n)/2 is distributed as S_n", counts,
		func(k int) reals.Real { return binomial.PMF(n, k, reals.Half()) })
	t.Tabulate("One simulated weight, entropy in bits", claim.Given("n", n), claim.Given("inputs", inputCount),
		claim.Given("outputs", outputCount), claim.Observed("of the frequencies", info.Entropy(counts)),
		claim.Exact("H(S_n)", binomial.Entropy(n)))
}
