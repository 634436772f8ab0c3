package appendixa

import (
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/binomial"
	"github.com/memcap/memcap/theorems/info"
	"github.com/memcap/memcap/theorems/laplace"
	"github.com/memcap/memcap/theorems/reals"
)

const lemma9Domain = "even n with r_n < n/6 − 1 and n ≥ 2·log₂ e/(eε)"

// lossUpperBound returns 2·log₂ e/(en), the least ε that Lemma 9 admits at n.
func lossUpperBound(n int) reals.Real { return maxEntropyTerm.MulInt(2).DivInt(n) }

// checkBinomialWindows runs body at even n from 692, above which r_n < n/6 − 1 always holds.
func checkBinomialWindows(body func(t *claim.T, n, r int, eps reals.Real)) claim.Check {
	return claim.Grid("n=692,1000").Full("n=694:700:2", "n=4000").ParameterRange("n=692:1e4:2").
		Check(func(t *claim.T, p claim.Point) {
			n := p.Int("n")
			body(t, n, theoremWindow(n), lossUpperBound(n))
		}).Method("Takes the least ε that the proof admits, 2·log₂ e/(en).")
}

func lemma9Claims() []claim.Claim {
	return []claim.Claim{
		{
			ID: "mumme/lem9-rn", Title: "The window exceeds √(7n) − 1",
			Statement: "r_n = ⌊√(2n·log₂ n)⌋ has r_n + 1 > √(7n).", Domain: "n ≥ 10",
			Checks: []claim.Check{
				claim.Prove("binomial_window(n) + 1 > sqrt(7*n)", "n in int[12,inf)").Abstracting(),
				claim.Prove("binomial_window(n) + 1 > sqrt(7*n)", "n in int[10,11]"),
			},
		},
		{
			ID: "mumme/lem9-conditions", Title: "The window stays below n/6 − 1", Limit: true,
			Uses:      []string{"mumme/lem9-rn"},
			Statement: "From some n on, r_n < n/6 − 1 and n ≥ 2·log₂ e/(eε).", Domain: "large n",
			Reading: epsilonReading,
			Finding: "The first condition last fails at n = 690.",
			Checks: []claim.Check{
				claim.Prove("binomial_window(n) < n/6 - 1", "n in int[692,inf)").Abstracting(),
				claim.Prove("binomial_window(691) < 691/6 - 1 and binomial_window(690) >= 690/6 - 1"),
			},
		},
		{
			ID: "mumme/lem9-exponent-chain", Title: "The exponent beyond the window",
			Uses: []string{"mumme/lem9-conditions", "mumme/lem2-mixed-logs"},
			Statement: "For k ≥ √(2n·log₂ n), such as r_n + 1, k² ≥ n·log₂(2n·log₂ e/(eε)), " +
				"and so exp(−2k²/n) < (eε/(2n·log₂ e))².",
			Reading: epsilonReading,
			Checks: []claim.Check{
				claim.Prove("k^2 >= n*log2(2*n*log2(e)/(e*eps)) and exp(-2*k^2/n) < (e*eps/(2*n*log2(e)))^2",
					"n in int[10,inf)", "eps in [2*log2(e)/(e*n),1)", "k in [sqrt(2*n*log2(n)),inf)").
					SampleWithin("n=10:1e4 k=[8,2000]"),
			},
		},
		{
			ID: "mumme/lem9-term-bound", Title: "Each omitted term is small",
			Uses:      []string{"mumme/prop6", "mumme/eqa.41", "mumme/lem9-exponent-chain"},
			Statement: "For l ≥ k = r_n + 1, a_l ≤ a_k ≤ a_0·exp(−2k²/n) ≤ exp(−2k²/n), and so |a_l·log₂ a_l| < ε/n.",
			Domain:    lemma9Domain,
			Reading:   "The bound on a_k is credited to Proposition 8 in the scan; it is Proposition 6.",
			Covers: []claim.Row{{ID: "mumme/lem9-tail-sum",
				Statement: "The loss is twice the sum of −a_k·log₂ a_k over r_n < k ≤ n/2, which is below ε."}},
			Checks: []claim.Check{checkBinomialWindows(checkOmittedTerms)},
		},
		{
			ID: "mumme/lem9", Tier: result.MainResult, Title: "Binomial tails can be ignored", Where: "A.4.2, Lemma 9",
			Limit: true, Topics: entropyTopic,
			Setting:   binomialSetting + windowSetting + "a_k is P[S_n = n/2 + k].",
			Statement: "A window r_n = O(√(n·log₂ n)) about the mean contains all but ε of the binomial entropy.",
			TeX:       `\left|H(S_n)-\sum_{|k|\le r_n}-a_k\log_2a_k\right|<\varepsilon`,
			Domain: "ε > 0, even n; the proof's window ⌊√(2n·log₂ n)⌋ serves from some n on, " +
				"and r_n = n before that",
			Covers: []claim.Row{
				{ID: "mumme/eqa.42", Statement: "The terms with |k| ≤ r_n add up to within ε of H(S_n)."},
			},
			Proof: &claim.Proof{
				Idea:    "There are fewer than n terms outside the window, and each is below ε/n.",
				Symbols: []string{binomialSymbol, "r_n: the window ⌊√(2n·log₂ n)⌋"},
				Steps: []claim.Step{
					{ID: "mumme/lem9-rn", Reason: "The first omitted k is above √(7n)."},
					{ID: "mumme/lem9-conditions", Reason: "For large n it is also below n/6."},
					{ID: "mumme/prop6", Reason: "So its probability is below exp(−2k²/n), and later ones are smaller."},
					{ID: "mumme/lem9-exponent-chain", Reason: "That is below (eε/(2n·log₂ e))²."},
					{ID: "mumme/lem9-term-bound",
						Reason: "As |x·log₂ x| ≤ 2·√x·log₂ e/e, each omitted term of the entropy is below ε/n."},
					{ID: "mumme/lem9-tail-sum", Reason: "Add them up."},
				},
			},
			Checks: []claim.Check{
				checkBinomialWindows(checkBinomialLoss),
				claim.Once("n = 100…1600", func(t *claim.T) {
					t.Converges("the loss, under n⁻⁴", summedSizes, bindWindow(theoremWindow, laplace.BinomialLoss),
						zero, inversePowerRate(4))
				}),
			},
		},
		{
			ID: "mumme/lem9-loss-bound", Where: "A.4.2, footnote 17",
			Uses:      []string{"mumme/lem9-conditions", "mumme/eqa.42"},
			Statement: "The window of Lemma 9 loses less than 2·log₂ e/(en) bits.",
			Domain:    "even n; checked below the proof's N too", Reading: "The scan's εn is read as e·n.",
			Finding: "The bound is loose: at n = 1000 it is 1.1e-3 bits and the loss is 1.3e-17.",
			Checks: []claim.Check{
				claim.Grid("n=44:64:2", "n=1000").Full("n=66:400:2").ParameterRange("n=44:1e6:2").
					Check(func(t *claim.T, p claim.Point) {
						n := p.Int("n")
						t.Between("the loss is at most 2·log₂ e/(en)", laplace.BinomialLoss(n, theoremWindow(n)),
							zero, lossUpperBound(n))
					}).Method("Starts at n = 44, below which the window contains every term."),
			},
		},
		{
			ID: "mumme/lem9-clipped-variable", Where: "A.4.2, footnote 17", Uses: []string{"mumme/lem9-loss-bound"},
			Statement: "Replacing S_n by min(S_n, r_n) loses at most about 2·log₂ e/(en) bits.", Domain: lemma9Domain,
			Expect: result.Corrected, Impact: result.Slip,
			Correction: "Clip S_n − n/2 to [−r_n, r_n], as the footnote's ±r_n suggests. " +
				"S_n itself is nearly always above r_n, so the minimum is nearly constant.",
			Checks: []claim.Check{checkBinomialWindows(checkClippedEntropy)},
		},
		{
			ID: "mumme/lem9-corollary", Where: "A.4.2, corollary to Lemma 9", Uses: []string{"mumme/lem9"},
			Statement: "(A.42) stays true for any wider window s_n.", Domain: lemma9Domain + ", r_n ≤ s_n ≤ n",
			Checks: []claim.Check{checkBinomialWindows(func(t *claim.T, n, r int, eps reals.Real) {
				loss := laplace.BinomialLoss(n, r)
				for _, s := range []int{r + 1, r + 10} {
					t.At("s=%d", s).Between("the wider window loses at most ε, and no more than r_n does",
						laplace.BinomialLoss(n, s), zero, reals.Min(loss, eps))
				}
			})},
		},
	}
}

func checkOmittedTerms(t *claim.T, n, r int, eps reals.Real) {
	firstTerm, ratio := laplace.Term(n, r+1), laplace.GaussianRatio(n, r+1)
	t.Between("a_0·exp(−2k²/n) lies between a_k and exp(−2k²/n)", laplace.Term(n, 0).Mul(ratio), firstTerm, ratio)
	terms := listTerms(r+1, n/2, func(l int) reals.Real {
		at, probability := t.At("l=%d", l), laplace.Term(n, l)
		term := info.EntropyTerm(probability)
		if l > r+1 {
			at.LessEq("a_l ≤ a_k", probability, firstTerm)
		}
		at.Less("|a_l·log₂ a_l| < ε/n", term, eps.DivInt(n))
		return term
	})
	loss, row := reals.Sum(terms...).MulInt(2), t.Covering("mumme/lem9-tail-sum")
	row.AgreesToPrecision("the loss is twice the sum of the omitted terms", laplace.BinomialLoss(n, r), loss)
	row.Less("which is below ε", loss, eps)
}

func checkBinomialLoss(t *claim.T, n, r int, eps reals.Real) {
	loss := laplace.BinomialLoss(n, r)
	t.Covering("mumme/eqa.42").Less("|H(S_n) − the sum| < ε", loss.Abs(), eps)
	t.Tabulate("Entropy outside the window, in bits", claim.Given("n", n), claim.Exact("r_n", r),
		claim.Exact("loss", loss), claim.Bound("the proof's ε", eps))
	t.Key("loses %.2g bits at n = %d", loss.Float64(), n)
}

func checkClippedEntropy(t *claim.T, n, r int, eps reals.Real) {
	tailTerm := func(k int) reals.Real { return info.EntropyTerm(binomial.AtLeast(n, k, reals.Half())) }
	lowerTerms := listTerms(0, r-1, func(k int) reals.Real {
		return info.EntropyTerm(binomial.PMF(n, k, reals.Half()))
	})
	t.Printed().LessEq("min(S_n, r_n) loses at most 2·log₂ e/(en)",
		binomial.Entropy(n).Sub(reals.Sum(lowerTerms...).Add(tailTerm(r))), eps)
	t.Between("clipping S_n − n/2 to ±r_n loses at most that",
		laplace.BinomialLoss(n, r-1).Sub(tailTerm(n/2+r).MulInt(2)), zero, eps)
}
