package appendixa

import (
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/laplace"
	"github.com/memcap/memcap/theorems/reals"
)

const (
	centralDomain = "even n, ν = n/2, k < ν/3"
	// exactTermRange limits sampling for identities between logarithms of factorials.
	exactTermRange = "nu=1:16"

	logTermRatio = "log_binomial_term(nu, k) - log_binomial_term(nu, 0)"
	// logProduct is the logarithm of the right side of (A.32).
	logProduct = "sum(j, 1, k - 1, ln((1 - j/nu)/(1 + j/nu))) - ln(1 + k/nu)"
)

// proveForEveryTerm states an identity for all 1 ≤ k ≤ ν.
func proveForEveryTerm(statement string) claim.Check {
	return claim.Prove(statement, everyNu, "k in int[1,nu]").SampleWithin(exactTermRange)
}

// proveFromCenter states an identity for all 0 ≤ k ≤ ν.
func proveFromCenter(statement string) claim.Check {
	return claim.Prove(statement, everyNu, "k in int[0,nu]").SampleWithin(exactTermRange)
}

// termRatio returns a_k/a_0.
func termRatio(n, k int) reals.Real { return laplace.Term(n, k).Div(laplace.Term(n, 0)) }

func expansionClaims() []claim.Claim {
	return []claim.Claim{
		claim.Definition("mumme/sa.3.2-ak", "A.3.2",
			"a_k = 2⁻ⁿ·C(n, ν+k) is the probability that S_n = ν + k, for even n and ν = n/2.",
			"theorems/laplace.Term"),
		{
			ID: "mumme/eqa.25", Uses: []string{"mumme/sa.3.2-ak"},
			Statement: "a_k = a_0·ν(ν−1)…(ν−k+1)/((ν+1)…(ν+k)), checked in logarithms.",
			Covers: []claim.Row{
				{ID: "mumme/eqa.26", Statement: "a_k = a_0·Π_{j < k} (1 − j/ν) / Π_{j ≤ k} (1 + j/ν)."},
				{ID: "mumme/sa.3.2-exponent-sum"},
			},
			Checks: []claim.Check{
				proveFromCenter(logTermRatio + " = sum(j, 1, k, ln((nu - j + 1)/(nu + j)))").Induction("k"),
				proveFromCenter(logTermRatio + " = sum(j, 0, k - 1, ln(1 - j/nu)) - sum(j, 1, k, ln(1 + j/nu))").
					Induction("k").Covering("mumme/eqa.26"),
				proveForEveryTerm("2*sum(j, 1, k - 1, j/nu) + k/nu = k^2/nu").
					Induction("k").Covering("mumme/sa.3.2-exponent-sum"),
				proveFromCenter("log_binomial_term(nu, k) = ln(binomial_pmf(2*nu, nu + k, 1/2))").SampleOnly().
					Supporting(),
			},
		},
		{
			ID: "mumme/sa.3.2-exponential-product", Where: "A.3.2, before (A.27)", Uses: []string{"mumme/eqa.26"},
			Statement: "Approximating 1 + j/ν by exp(j/ν) turns a_k into a_0·exp(−2·Σ_{j < k} j/ν − k/ν).",
			Domain:    centralDomain,
			Reading:   "The scan has =, but the sentence before it and (A.27) say that it is an approximation.",
			Expect:    result.Approximate,
			Checks: []claim.Check{
				claim.Grid("n=8,20,100").ParameterRange("n=8:2000:2").Check(checkExponentialProduct),
			},
		},
		{
			ID: "mumme/eqa.27", Uses: []string{"mumme/sa.3.2-exponential-product", "mumme/sa.3.2-exponent-sum"},
			Statement: "a_k ≈ a_0·exp(−k²/ν).", Domain: centralDomain, Expect: result.Approximate,
			Finding: "The absolute error is below n^(−3/2)/4 at every size tried. The relative error is small only " +
				"near the center: at the end of the range the formula is 2.7 times too large at n = 1000.",
			Covers: []claim.Row{
				{ID: "mumme/sa.3.2-central-term", Statement: "a_0 ≈ √(2/(πn))."},
				{ID: "mumme/eqa.28", Statement: "a_k ≈ √(2/(πn))·exp(−k²/ν), which is φ_σ(k)."},
			},
			Checks: []claim.Check{
				claim.Grid("n=2,8,20,100,1000").Full("n=4:200:2", "n=1e4").ParameterRange("n=2:2e4:2").
					Check(checkNormalApproximation),
			},
		},
		claim.Definition("mumme/eqa.29", "A.3.2 (A.29)", "ε₁ is defined by a_k = a_0·exp(−k²/ν)·exp(−ε₁).",
			"theorems/laplace.ShapeError"),
		claim.Definition("mumme/eqa.30", "A.3.2 (A.30)",
			"ε₂ is defined by a_0 = √(2/(πn))·exp(ε₂), which makes it negative.", "theorems/laplace.PeakError"),
		{
			ID: "mumme/eqa.31", Uses: []string{"mumme/eqa.29", "mumme/eqa.30"},
			Statement: "a_k = √(2/(πn))·exp(−k²/ν)·exp(−(ε₁ − ε₂)), in which the first two factors are φ_σ(k).",
			Checks: []claim.Check{
				proveFromCenter("log_binomial_term(nu, k) = ln(normal_peak(2*nu)) - k^2/nu" +
					" - (shape_error(nu, k) - peak_error(nu))").Abstracting(),
				proveFromCenter("normal_peak(2*nu)*exp(-k^2/nu) = scaled_normal_density(k, binomial_sigma(2*nu))"),
			},
		},
		claim.Prose("mumme/sa.3.2-feller-sign", "A.3.2, footnote 15",
			"Feller is said to write the error factor as exp(ε₁ − ε₂), without the leading minus.",
			"It is a statement about another book, which we have not consulted."),
		{
			ID: "mumme/eqa.32", Uses: []string{"mumme/eqa.26", "mumme/eqa.29"},
			Statement: "exp(−k²/ν)·exp(ε₁) = Π_{j < k} (1 − j/ν) / ((1 + k/ν)·Π_{j < k} (1 + j/ν)).",
			Reading:   "The minus may have been lost by the scan.",
			Expect:    result.Corrected, Impact: result.Slip,
			Correction: "The second factor is exp(−ε₁), as in (A.29) and in the line that follows.",
			Checks: []claim.Check{
				proveForEveryTerm("-k^2/nu + shape_error(nu, k) = " + logProduct).Printed().PinAt("nu=4 k=1").
					SampleOnly(),
				proveForEveryTerm("-k^2/nu - shape_error(nu, k) = " + logProduct).Induction("k"),
			},
		},
		{
			ID: "mumme/eqa.33", Title: "ε₁ as a sum", Uses: []string{"mumme/sa.3.2-exponent-sum"},
			Reading: "The brackets are ours.",
			Covers:  []claim.Row{{ID: "mumme/sa.3.2-log-form"}},
			Checks: []claim.Check{
				proveForEveryTerm("shape_error(nu, k) = shape_excess_sum(nu, k) + ln(1 + k/nu) - k/nu").Induction("k"),
				proveForEveryTerm("-k^2/nu - shape_error(nu, k) = " + logProduct).
					Using("mumme/eqa.32").Covering("mumme/sa.3.2-log-form"),
			},
		},
	}
}

// checkTermApproximation records the error of an approximation to a_k, under our regression bounds.
func checkTermApproximation(t *claim.T, n, k int, approximation reals.Real) {
	exact, scale := laplace.Term(n, k), sqrtInt(n).MulInt(n)
	t.Approximates("the absolute error, in units of n^(−3/2)", approximation.Mul(scale), exact.Mul(scale),
		claim.OwnTolerance("0.25"))
	if n >= 100 && 4*k*k <= 9*n {
		t.Approximates("the relative error within 3σ, from n = 100", approximation, exact, claim.OwnTolerance("3%"))
	}
}

func checkExponentialProduct(t *claim.T, p claim.Point) {
	n := p.Int("n")
	var exponent reals.Real
	for k := 1; 6*k < n; k++ {
		exponent = exponent.Add(reals.Frac(k-1, n/2)).Add(reals.Frac(k, n/2))
		checkTermApproximation(t.At("k=%d", k), n, k, laplace.Term(n, 0).Mul(exponent.Neg().Exp()))
	}
}

func checkNormalApproximation(t *claim.T, p claim.Point) {
	n := p.Int("n")
	center, peak, lastK := laplace.Term(n, 0), laplace.Peak(n), (n-1)/6
	for k := 0; k <= lastK; k++ {
		at, ratio := t.At("k=%d", k), laplace.GaussianRatio(n, k)
		checkTermApproximation(at, n, k, center.Mul(ratio))
		checkTermApproximation(at.Covering("mumme/eqa.28"), n, k, peak.Mul(ratio))
	}
	checkTermApproximation(t.Covering("mumme/sa.3.2-central-term"), n, 0, peak)
	t.Tabulate("Formula over exact value", claim.Given("n", n), claim.Exact("√(2/(πn))/a_0", peak.Div(center)),
		claim.Exact("last k", lastK), claim.Exact("(A.27)/a_k there", laplace.ShapeError(n, lastK).Exp()))
}
