package appendixa

import (
	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/info"
	"github.com/memcap/memcap/theorems/laplace"
	"github.com/memcap/memcap/theorems/reals"
)

const (
	// termDifference is the difference of the k-th terms, for p = φ_σ(k) and a_k = p·exp(−t).
	termDifference  = "p*log2(p) - p*exp(-t)*log2(p*exp(-t))"
	differenceBound = "abs(p*log2(p))*abs(1 - exp(-t)) + p*abs(t)*exp(-t)*log2(e)"
)

func lemma10WindowClaims() []claim.Claim {
	return []claim.Claim{
		{
			ID: "mumme/lem10-window", Title: "The range of the window",
			Statement: "Some C has r_n < C·√(n·log₂ n) for all n, and for large n, √(3n) < r_n < n/6.",
			TeX:       `r_n < C\sqrt{n\log_2 n}`,
			Domain:    "positive integers r_n = O(√(n·log₂ n)); checked for the s_n of Theorem 11",
			Reading:   "The constants C = 2 and n ≥ 673 are ours. Up to n = 10, s_n is n.",
			Expect:    result.Corrected, Impact: result.Slip,
			Correction: "The first bound needs n ≥ 2: at n = 1 it is 0 for every C.",
			Checks: []claim.Check{
				claim.Prove("0 < sqrt(n*log2(n))", "n in int[1,10]").Printed().
					Method("Some C has r_n < C·√(n·log₂ n) only if the root is positive."),
				claim.Grid("n=2:40", "n=673:720,1e6,1e15").ParameterRange("n=2:1e15").Check(checkWindowRange),
			},
		},
		{
			ID: "mumme/lem10-fewer-terms", Title: "Narrower windows", Where: "A.5, footnote 18",
			Statement: "A window narrower than √(3n) has fewer terms, to which the same bounds apply, " +
				"and so a smaller total discrepancy.",
			Domain:  "even n, r_n < √(3n)",
			Reading: "The total is read as the sum of the absolute differences, which is what the proof bounds.",
			Finding: "The difference of the two sums itself need not be smaller, as its terms cancel: " +
				"at n = 1000 it is 3.6e-4 bits for r = 11 and 6.7e-5 for r = 55.",
			Checks: []claim.Check{
				claim.Grid("n=1000 r=11,30,54", "n=100 r=3,17").ParameterRange("n=12:1e6:2 r=1:2000").
					Check(checkNarrowWindow),
				claim.Once("n = 1000", func(t *claim.T) {
					t.Repaired().Greater("the sums differ more for r = 11 than for r = 55",
						sumDiscrepancy(1000, 11), sumDiscrepancy(1000, 55))
				}).Supporting(),
			},
		},
	}
}

func checkWindowRange(t *claim.T, p claim.Point) {
	const firstLargeN = 673
	n := p.Int("n")
	r := reals.Int(theoremWindow(n))
	fixture.MarkUndecidedUnless(t, t.Less("r_n < C·√(n·log₂ n), with C = 2", r,
		reals.Log2(n).MulInt(n).Sqrt().MulInt(2)))
	if n >= firstLargeN {
		fixture.MarkUndecidedUnless(t, t.Greater("r_n > √(3n), from n = 673", r, sqrtInt(3*n)))
		fixture.MarkUndecidedUnless(t, t.Less("r_n < n/6, from n = 673", r, reals.Frac(n, 6)))
	}
}

func checkNarrowWindow(t *claim.T, p claim.Point) {
	n, r := p.Int("n"), p.Int("r")
	t.Assume(r*r < 3*n)
	differences := listTerms(0, claim.Ceil(sqrtInt(3*n)), func(k int) reals.Real {
		return distance(info.EntropyTerm(laplace.Term(n, k)), info.EntropyTerm(laplace.NormalTerm(n, k)))
	})
	total := reals.Sum(differences[1:]...).MulInt(2).Add(differences[0])
	t.Less("the difference of the sums is below the total for the window ⌈√(3n)⌉", sumDiscrepancy(n, r), total)
}

// proveInLemma10Window states a bound for n = 2ν, √(3n) ≤ r < n/6 and 1 ≤ k ≤ r, which needs r ≥ 19.
func proveInLemma10Window(statement string) claim.Check {
	return claim.Prove(statement, "r in int[19,inf)", "nu in int(3*r,r^2/6]", "k in int[1,r]").SampleWithin("r=19:50")
}

func lemma10Claims() []claim.Claim {
	const factor = "(3/(2*e) + K)*log2(e)"
	return []claim.Claim{
		{
			ID: "mumme/eqa.44", Title: "The difference of two terms", Assumes: []string{"mumme/eqa.31"},
			Statement: "With t = ε₁ − ε₂ and p = φ_σ(k), the k-th terms differ by p·(1 − e⁻ᵗ)·log₂ p + " +
				"p·t·e⁻ᵗ·log₂ e, which is at most |p·log₂ p|·|1 − e⁻ᵗ| + p·|t|·e⁻ᵗ·log₂ e in size.",
			Checks: []claim.Check{
				claim.Prove("abs("+termDifference+") <= "+differenceBound, "p in (0,1)", "t in (-inf,inf)").
					SampleWithin("t=[-10,10]"),
				claim.Prove(termDifference+" = p*(1 - exp(-t))*log2(p) + p*t*exp(-t)*log2(e)",
					"p in (0,1)", "t in (-inf,inf)").SampleWithin("t=[-10,10]"),
			},
		},
		{
			ID: "mumme/lem10-eps1-bound",
			Checks: []claim.Check{
				proveInLemma10Window("3*k^2/(2*nu^2) <= 3*r^2/(2*nu^2) <= r^4/(4*nu^3)" +
					" and abs(shape_error(nu, k)) < r^4/(4*nu^3)").Abstracting("shape_error").Using("mumme/eqa.34"),
			},
		},
		{
			ID: "mumme/lem10-t-bound", Title: "A bound on t", Uses: []string{"mumme/lem10-window"},
			Statement: "As |ε₂| < n/3, ε₂ < r_n⁴/(4ν³), and so |t| < |ε₁| + |ε₂| < r_n⁴/(2ν³) < 4C⁴·(log₂ n)²/n.",
			Expect:    result.Corrected, Impact: result.Slip,
			Correction: "Start from |ε₂| < 1/(3n), and read ≤ in the triangle inequality. The last bound on |t| holds.",
			Checks: []claim.Check{
				proveInLemma10Window("2*nu/3 <= r^4/(4*nu^3)").Printed().SampleOnly(),
				proveInLemma10Window("abs(shape_error(nu, k)) + abs(peak_error(nu)) < r^4/(2*nu^3)").
					Abstracting("shape_error", "peak_error").Using("mumme/lem10-eps1-bound").
					Using("mumme/prop6-eps2-crude"),
				claim.Prove("r^4/(2*(n/2)^3) < 4*C^4*log2(n)^2/n",
					"n in int[2,inf)", "C in (0,inf)", "r in (0,C*sqrt(n*log2(n)))"),
			},
		},
		{
			ID: "mumme/lem10-small-t", Title: "t is small", Limit: true, Uses: []string{"mumme/lem10-t-bound"},
			Statement: "For large n, 4C⁴·(log₂ n)²/n < 1/3, and so |1 − e⁻ᵗ| ≤ (3/2)·|t| and e⁻ᵗ < K.",
			Reading: "The thesis quotes Proposition 7 with <, which fails only at t = 0. K = e^(1/3) serves. " +
				"The rate 5/√n is ours.",
			Checks: []claim.Check{
				claim.Prove("log2(n)^2/n < 5/sqrt(n)", everyN),
				claim.Prove("abs(1 - exp(-t)) <= 3/2*abs(t) and exp(-t) < exp(1/3)", smallAbsT).Using("mumme/prop7"),
			},
		},
		{
			ID: "mumme/lem10-term-bound", Title: "A bound on each difference",
			Uses: []string{"mumme/eqa.44", "mumme/lem10-small-t"},
			Statement: "Each difference is at most (3/(2e) + K)·log₂ e·|t| < A·(log₂ n)²/n, " +
				"with A = (3/(2e) + K)·log₂ e·C⁴.",
			Domain: "|t| < 4C⁴·(log₂ n)²/n < 1/3, e⁻ᵗ < K, p = φ_σ(k) < 1",
			Expect: result.Corrected, Impact: result.Slip, Correction: "A needs the factor 4 of the bound on |t|.",
			Checks: []claim.Check{
				claim.Prove(differenceBound+" <= "+factor+"*abs(t)", "p in (0,1)", smallAbsT, "K in (exp(-t),inf)").
					Using("mumme/sa.4.1-xlogx-max", "x = p").Using("mumme/prop7"),
				claim.Once("n = 8090, k = r_n, C = √2", checkPrintedConstant).Supporting(),
			},
		},
		{
			ID: "mumme/lem10-final-order", Title: "The total tends to 0", Limit: true,
			Uses: []string{"mumme/lem10-term-bound"},
			Statement: "The total is below (2C·√(n·log₂ n) + 1)·A·(log₂ n)²/n, which is O((log₂ n)^(5/2)/√n), " +
				"and so is eventually below any ε.",
			Reading: "The scan has a dot before √n. We read it as a slash, as we do in the proof of Lemma 5. " +
				"The rate 70/n^(1/4) is ours.",
			Checks: []claim.Check{
				claim.Prove("(2*C*sqrt(n*log2(n)) + 1)*log2(n)^2/n < (2*C + 1)*log2(n)^(5/2)/sqrt(n)",
					"n in int[2,inf)", "C in (0,inf)"),
				claim.Prove("log2(n)^(5/2)/sqrt(n) < 70/n^(1/4)", "n in int[2,inf)"),
			},
		},
		{
			ID: "mumme/lem10", Tier: result.MainResult, Title: "Binomial and normal sums agree", Where: "A.5, Lemma 10",
			Limit: true, Topics: entropyTopic,
			Setting: binomialSetting + windowSetting + "a_k is P[S_n = n/2 + k], and φ_σ is the normal density of " +
				"mean 0 and variance σ².",
			Statement: "Over any window r_n = O(√(n·log₂ n)), the binomial and normal entropy sums differ by an " +
				"amount that tends to 0.",
			TeX:     `\sum_{|k|\le r_n}-a_k\log_2a_k-\sum_{|k|\le r_n}-\phi_\sigma(k)\log_2\phi_\sigma(k)\to0`,
			Domain:  "even n → ∞, positive integers r_n",
			Finding: "In every window tried the difference is below our bound log₂ n/n, far less than the proof's.",
			Covers:  []claim.Row{{ID: "mumme/eqa.43", Statement: "The two sums differ by less than ε, for large n."}},
			Proof: &claim.Proof{
				Idea: "In the window each binomial term is the normal one times e⁻ᵗ, with t = O((log₂ n)²/n), " +
					"and there are only O(√(n·log₂ n)) terms.",
				Symbols: []string{binomialSymbol, errorSymbol, "t: ε₁ − ε₂", "C: a constant with r_n < C·√(n·log₂ n)"},
				Steps: []claim.Step{
					{ID: "mumme/lem10-window", Reason: "For large n the window lies below n/6, where ε₁ is bounded."},
					{ID: "mumme/lem10-fewer-terms",
						Reason: "We may take r_n ≥ √(3n): the bounds below cover each term of a narrower window."},
					{ID: "mumme/eqa.44", Reason: "Each difference is bounded by multiples of |t| and |1 − e⁻ᵗ|."},
					{ID: "mumme/lem10-t-bound", Reason: "The bounds on ε₁ and ε₂ make |t| less than 4C⁴·(log₂ n)²/n."},
					{ID: "mumme/lem10-small-t", Reason: "That is eventually below 1/3, where |1 − e⁻ᵗ| ≤ (3/2)·|t|."},
					{ID: "mumme/lem10-term-bound", Reason: "So each difference is O((log₂ n)²/n)."},
					{ID: "mumme/lem10-final-order", Reason: "The 2r_n + 1 of them add up to O((log₂ n)^(5/2)/√n)."},
				},
			},
			Checks: []claim.Check{
				claim.Once("two sequences of windows, n = 100…1600", func(t *claim.T) {
					t.Converges("the difference for r_n = ⌊√(2n·log₂ n)⌋, under n⁻²", summedSizes,
						bindWindow(theoremWindow, sumDiscrepancy), zero, inversePowerRate(2))
					t.Covering("mumme/eqa.43").Converges("the difference for r_n = ⌈2σ⌉, under log₂ n/n", summedSizes,
						bindWindow(twoSigmaWindow, sumDiscrepancy), zero, logRate(2))
				}),
				claim.Grid("n=100,1000 b=2/3,2,8").Full("n=1e4 b=2/3,2,12").ParameterRange("n=2:1e6:2 b=[1/100,14]").
					Check(checkSumDiscrepancy).Method("Encloses both sums term by term, over the window r = ⌈bσ⌉."),
			},
		},
	}
}

// checkPrintedConstant tests |t| < C⁴·(log₂ n)²/n, which the printed A needs, at the edge of the window of Lemma 9.
func checkPrintedConstant(t *claim.T) {
	const n = 8090 // the least n with 4C⁴·(log₂ n)²/n < 1/3, for C = √2
	totalError := laplace.ShapeError(n, theoremWindow(n)).Sub(laplace.PeakError(n)).Abs()
	bound := reals.Log2(n).Square().MulInt(4).DivInt(n)
	t.Printed().Less("|t| < C⁴·(log₂ n)²/n", totalError, bound)
	t.Less("|t| < 4C⁴·(log₂ n)²/n", totalError, bound.MulInt(4))
}

func checkSumDiscrepancy(t *claim.T, p claim.Point) {
	n := p.Int("n")
	r := windowOfWidth(n, p.Real("b"))
	difference := sumDiscrepancy(n, r)
	fixture.MarkUndecidedUnless(t, t.Less("the sums differ by less than log₂ n/n", difference, logRate(2)(n)))
	t.Tabulate("The two sums, in bits", claim.Given("n", n), claim.Given("r", r),
		claim.Exact("binomial", laplace.BinomialSum(n, r)), claim.Exact("difference", difference))
	t.Key("differ by %.2g bits at n = %d", difference.Float64(), n)
}
