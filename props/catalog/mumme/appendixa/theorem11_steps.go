package appendixa

import (
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/laplace"
	"github.com/memcap/memcap/theorems/reals"
)

// theorem11StepClaims returns the steps by which the thesis combines its four lemmas.
func theorem11StepClaims() []claim.Claim {
	return []claim.Claim{
		claim.Definition("mumme/thm11-sn", "A.6", "s_n is n for n ≤ 10, and then ⌊√(2n·log₂ n)⌋.",
			"theorems/laplace.Window"),
		{
			ID: "mumme/thm11-orders", Title: "The order of the window", Limit: true,
			Uses:      []string{"mumme/thm11-sn", "mumme/lem2-larger-order"},
			Statement: "s_n is of larger order than √(n·log₂ log₂ n), and s_n/σ = O(√(log₂ n)) = o(√(n/log₂ n)).",
			Reading:   "Lemma 5 asks for the stronger o(√n/log₂ n), which we check. The explicit rates are ours.",
			Checks: []claim.Check{
				claim.Prove("sqrt(n*log2(n)) < binomial_window(n) <= sqrt(8*log2(n))*binomial_sigma(n)",
					"n in int[11,inf)").Abstracting(),
				claim.Prove("log2(log2(n))/log2(n) < 2/sqrt(log2(n))", "n in [11,inf)"),
				claim.Prove("sqrt(8*log2(n)) < 30/n^(1/4)*sqrt(n)/log2(n)", "n in [11,inf)"),
			},
		},
		{
			ID: "mumme/thm11-sqrt7n", Where: "A.6, footnote", Uses: []string{"mumme/thm11-sn"},
			Statement: "s_n ≥ √(7n), as Lemma 9 is said to require.",
			Expect:    result.Corrected, Impact: result.Slip,
			Correction: "Lemma 9 requires s_n + 1 > √(7n), which holds. Because of the floor, " +
				"s_n ≥ √(7n) fails at n = 12, 13 and 15.",
			Checks: []claim.Check{
				claim.Prove("binomial_window(n) >= sqrt(7*n)", "n in int[12,inf)").Printed().PinAt("n=12,13,15"),
				claim.Prove("binomial_window(n) + 1 > sqrt(7*n)", "n in int[12,inf)").Abstracting(),
			},
		},
		{
			ID: "mumme/thm11-triangle", Title: "The thesis's route to Theorem 11", Limit: true,
			Statement: "|½·log₂(πen/2) − H(S_n)| is at most the sum of the errors in (A.3), (A.13), " +
				"(A.43) and (A.42) at the window s_n, and each is eventually below ε/4.",
			Domain:  "large even n",
			Reading: "The scan has πε for πe in the first member, as it has ε for e elsewhere; the line before has πe.",
			Proof: &claim.Proof{
				Idea: "Go from the normal entropy to the binomial one in four steps: truncate the integral, " +
					"turn it into a sum, replace each normal term by a binomial one, and restore the binomial tails. " +
					"One window makes all four errors small.",
				Symbols: []string{binomialSymbol, "s_n: the half-width ⌊√(2n·log₂ n)⌋ of the window"},
				Steps: []claim.Step{
					{ID: "mumme/thm11-orders",
						Reason: "The window is wide enough for Lemmas 2 and 9, and narrow enough for Lemmas 5 and 10."},
					{ID: "mumme/lem2-corollary", Reason: "The normal entropy integral beyond ±s_n tends to 0."},
					{ID: "mumme/lem5",
						Reason: "Within the window, the integral is close to the sum over the integers."},
					{ID: "mumme/lem10", Reason: "That sum is close to the sum of −a_k·log₂ a_k over the window."},
					{ID: "mumme/lem9", Reason: "The binomial terms beyond ±s_n add almost nothing to H(S_n)."},
				},
			},
			Checks: []claim.Check{
				claim.Grid("n=100,1000").Full("n=1e4").ParameterRange("n=100:1e5:2").Check(checkTriangleInequality),
				claim.Once("n = 100, 400", func(t *claim.T) {
					t.Converges("the largest of the four errors, under n⁻²", summedSizes[:2],
						func(n int) reals.Real { return reals.Max(listLemmaErrors(n)...) }, zero, inversePowerRate(2))
				}),
			},
		},
	}
}

// listLemmaErrors returns the errors (A.3), (A.13), (A.43) and (A.42) at the window s_n.
func listLemmaErrors(n int) []reals.Real {
	s := theoremWindow(n)
	return []reals.Real{normalLoss(n, s), discretizationError(n, s), sumDiscrepancy(n, s), laplace.BinomialLoss(n, s)}
}

func checkTriangleInequality(t *claim.T, p claim.Point) {
	n := p.Int("n")
	gap, errors := laplace.Gap(n), listLemmaErrors(n)
	t.LessEq("the gap is at most the sum of the four errors", gap.Abs(), reals.Sum(errors...))
	t.Tabulate("The four errors, in bits", claim.Given("n", n), claim.Exact("(A.3)", errors[0]),
		claim.Exact("(A.13)", errors[1]), claim.Exact("(A.43)", errors[2]), claim.Exact("(A.42)", errors[3]),
		claim.Exact("gap", gap))
}
