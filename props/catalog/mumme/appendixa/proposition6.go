package appendixa

import (
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/laplace"
)

const (
	outerDomain = "even n, ν = n/2, [√(7n)] ≤ k ≤ n/6"
	// outerWitness has k = √(7n) = n/6, so it is in outerDomain whether the bracket is a floor or a ceiling.
	outerWitness = "k=42 nu=126"
	// cubeSum is Σ_{j<k} (j/ν)³ in closed form; the thesis has (k⁴ − k²)/(4ν³).
	cubeSum        = "k^2*(k - 1)^2/(4*nu^3)"
	printedCubeSum = "(k^4 - k^2)/(4*nu^3)"
)

// proveForOuterTerms states a step of Proposition 6. It reads the bracket as a floor, which gives the wider range:
// ⌊√(7n)⌋ ≤ k means 14ν < (k + 1)², and with k ≤ ν/3 that needs k ≥ 40.
func proveForOuterTerms(statement string) claim.Check {
	return claim.Prove(statement, "k in int[40,inf)", "nu in int[3*k,(k + 1)^2/14)").SampleWithin("k=40:70")
}

func shapeErrorClaims() []claim.Claim {
	return []claim.Claim{
		{
			ID: "lemma/shape-excess-bounds", Title: "The sum in (A.33) between two sums of cubes", Where: "For A.3.3",
			Checks: []claim.Check{
				claim.Prove("2/3*"+cubeSum+" <= shape_excess_sum(nu, k) <= 3/4*"+cubeSum, everyNu, "k in int[1,nu/3]").
					Induction("k").Using("mumme/eqa.23", "t = k/nu").SampleWithin("nu=3:100"),
				claim.Prove("2/3*"+cubeSum+" < shape_excess_sum(nu, k) < 3/4*"+cubeSum, everyNu, "k in int[2,nu/3]").
					Induction("k").UsingAtBase("mumme/eqa.23", "t = 1/nu").Using("mumme/eqa.23", "t = k/nu").
					SampleWithin("nu=6:100"),
			},
		},
		{
			ID: "mumme/prop6-cube-sum", Uses: []string{"mumme/eqa.33"},
			Statement: "The sum in (A.33) is below (3/4)·Σ_{j < k} (j/ν)³ = (3/16)·(k⁴ − k²)/ν³ < k⁴/(4ν³).",
			Domain:    outerDomain,
			Expect:    result.Corrected, Impact: result.Slip,
			Correction: "Σ_{j < k} j³ is k²(k−1)²/4, which is less than (k⁴ − k²)/4. With ≤ for = the chain holds.",
			Checks: []claim.Check{
				proveForOuterTerms("sum(j, 1, k - 1, (j/nu)^3) = " + printedCubeSum).Printed().
					PinAt(outerWitness).SampleOnly(),
				proveForOuterTerms("shape_excess_sum(nu, k) < 3/4*" + cubeSum + " < 3/4*" + printedCubeSum +
					" < k^4/(4*nu^3)").Using("lemma/shape-excess-bounds#2"),
				proveForEveryTerm("sum(j, 1, k - 1, (j/nu)^3) = " + cubeSum).Induction("k"),
			},
		},
		{
			ID: "mumme/eqa.34", Uses: []string{"mumme/prop6-cube-sum"},
			Reading: "It is checked for all 1 ≤ k ≤ n/6, as Lemma 10 uses it.",
			Checks: []claim.Check{
				usingShapeBounds(claim.Prove("-3/2*(k/nu)^2 < shape_error(nu, k) < k^4/(4*nu^3)",
					"k in int[1,inf)", "nu in int[3*k,inf)").SampleWithin("k=1:40 nu=3:400")),
			},
		},
		{
			ID: "mumme/prop6-sum-lower", Uses: []string{"mumme/eqa.33"},
			Statement: "The sum in (A.33) exceeds (2/3)·Σ_{j < k} (j/ν)³ = (k⁴ − k²)/(6ν³) > k⁴/(8ν³).",
			Domain:    outerDomain,
			Expect:    result.Corrected, Impact: result.Slip,
			Correction: "The middle value is k²(k−1)²/(6ν³); the printed one can exceed the sum. " +
				"The right one is still above k⁴/(8ν³), so (A.35) stands.",
			Checks: []claim.Check{
				proveForOuterTerms("shape_excess_sum(nu, k) > 2/3*" + printedCubeSum).Printed().
					PinAt(outerWitness).SampleOnly(),
				proveForOuterTerms("shape_excess_sum(nu, k) > 2/3*" + cubeSum + " > k^4/(8*nu^3)").
					Using("lemma/shape-excess-bounds#2"),
			},
		},
		{
			ID: "mumme/eqa.35", Title: "A lower bound on ε₁", Uses: []string{"mumme/prop6-sum-lower"},
			Checks: []claim.Check{
				usingShapeBounds(proveForOuterTerms("shape_error(nu, k) > shape_lower_bound(nu, k)")),
			},
		},
	}
}

// usingShapeBounds adds (A.33) and the bounds on its two parts.
func usingShapeBounds(check claim.Check) claim.Check {
	return check.Abstracting("shape_error").Using("mumme/eqa.33").Using("lemma/shape-excess-bounds").
		Using("mumme/eqa.24", "t = k/nu")
}

// proveByStirling states a bound on ε₂, which is θ(2ν) − 2θ(ν) for Stirling's remainder θ.
func proveByStirling(statement string) claim.Check {
	return claim.Prove(statement, everyNu).Abstracting("peak_error", "stirling_remainder").
		Using("lemma/peak-error-by-stirling").
		Using("classic/robbins", "n = nu").Using("classic/robbins", "n = 2*nu").SampleWithin("nu=1:500")
}

func peakErrorClaims() []claim.Claim {
	const lower, upper = "1/(4*(2*nu)) - 1/(20*(2*nu)^3) < ", " < 1/(4*(2*nu)) + 1/(360*(2*nu)^3)"
	return []claim.Claim{
		{
			ID: "lemma/peak-error-by-stirling", Title: "ε₂ through Stirling's remainder", Where: "For (A.36)",
			Checks: []claim.Check{
				claim.Prove("peak_error(nu) = stirling_remainder(2*nu) - 2*stirling_remainder(nu)", everyNu).
					Abstracting().SampleWithin(exactTermRange),
			},
		},
		{
			ID: "mumme/eqa.36", Uses: []string{"mumme/eqa.30"},
			Statement: "1/(4n) − 1/(20n³) < ε₂ < 1/(4n) + 1/(360n³).", Domain: "even n = 2ν",
			Expect: result.Corrected, Impact: result.Slip,
			Correction: "With ε₂ as (A.30) defines it, these are bounds on −ε₂. No lemma is lost.",
			Checks: []claim.Check{
				claim.Prove(lower+"peak_error(nu)"+upper, everyNu).Printed().SampleWithin("nu=1:500").SampleOnly(),
				proveByStirling(lower+"-peak_error(nu)"+upper).
					Using("lemma/stirling-second-term", "n = nu").Using("lemma/stirling-second-term", "n = 2*nu"),
			},
		},
		{
			ID: "mumme/prop6-eps2-crude", Where: "A.3.3, after (A.36)", Uses: []string{"mumme/eqa.36"},
			Statement: "0 < ε₂ < n/3.", Domain: "even n = 2ν",
			Expect: result.Corrected, Impact: result.Slip, Correction: "0 < −ε₂ < 1/(3n). The next line uses 1/(3n).",
			Checks: []claim.Check{
				claim.Prove("0 < peak_error(nu) < 2*nu/3", everyNu).Printed().SampleWithin("nu=1:500").SampleOnly(),
				proveByStirling("0 < -peak_error(nu) < 1/(6*nu)"),
			},
		},
		{
			ID:      "mumme/prop6-combined",
			Finding: "It holds with either sign of ε₂.",
			Checks: []claim.Check{
				proveForOuterTerms("shape_error(nu, k) - peak_error(nu) > shape_error(nu, k) + peak_error(nu)"+
					" > shape_lower_bound(nu, k) - 1/(6*nu)").
					Abstracting("shape_error", "peak_error").Using("mumme/eqa.35").Using("mumme/prop6-eps2-crude"),
			},
		},
	}
}

func proposition6Claims() []claim.Claim {
	return []claim.Claim{
		{
			ID: "mumme/prop6-sufficient", Title: "The lower bound is positive",
			Statement: "k⁴/(8ν³) − (3/2)·(k/ν)² − 1/(3n) > 0 for k ≥ √(7n).",
			Finding:   "With u = k²/n the left side is (u² − 6u − 1/3)/n, which is positive from u = 6.056 on.",
			Checks: []claim.Check{
				claim.Prove("shape_lower_bound(nu, k) - 1/(6*nu) > 0", everyNu, "k in [sqrt(14*nu),inf)"),
				claim.Prove("shape_lower_bound(nu, k) - 1/(6*nu) = ((k^2/(2*nu))^2 - 6*k^2/(2*nu) - 1/3)/(2*nu)",
					everyNu, "k in int[0,inf)"),
			},
		},
		{
			ID: "mumme/prop6-conclusion", Title: "The sign of ε₁",
			Uses:      []string{"mumme/eqa.31", "mumme/prop6-sufficient"},
			Statement: "As ε₁ − ε₂ > 0, (A.31) gives a_k < a_0·exp(−k²/ν).", Domain: outerDomain,
			Reading: "The scan's k²ν is read as k²/ν, as in the proposition.",
			Expect:  result.Corrected, Impact: result.Slip,
			Correction: "The inequality is true, but (A.31) gives only the factor √(2/(πn)), which exceeds a_0; " +
				"for the factor a_0, use ε₁ > 0 from (A.35) in (A.29).",
			Checks: []claim.Check{
				claim.Prove("ln(normal_peak(2*nu)) <= log_binomial_term(nu, 0)", "nu in int[120,inf)").Printed().
					SampleWithin("nu=120:500").PinAt("nu=126").SampleOnly(),
				proveForOuterTerms("shape_error(nu, k) - peak_error(nu) > shape_error(nu, k) > 0").
					Abstracting("shape_error", "peak_error").Using("mumme/eqa.35").Using("mumme/prop6-eps2-crude"),
			},
		},
		{
			ID: "mumme/prop6", Title: "A Gaussian bound on the outer terms", Where: "A.3.3, Proposition 6",
			Statement: "a_k ≤ a_0·exp(−k²/ν).", Domain: outerDomain,
			Reading: "The bracket may be a floor or a ceiling; the floor gives the wider range, and is checked. " +
				"That range is empty below n = 240.",
			Proof: &claim.Proof{
				Idea: "The error of the normal shape has a positive part of order k⁴/ν³ and a negative one of order " +
					"k²/ν². From k = √(7n) on, the first is larger.",
				Symbols: []string{binomialSymbol, errorSymbol},
				Steps: []claim.Step{
					{ID: "mumme/eqa.33",
						Reason: "ε₁ is a sum of differences between logarithms and their linear terms."},
					{ID: "mumme/eqa.35", Reason: "Taylor's series bounds each from below."},
					{ID: "mumme/prop6-sufficient", Reason: "That lower bound is positive in the range."},
					{ID: "mumme/prop6-conclusion", Reason: "So the factor exp(−ε₁) is below 1."},
				},
			},
			Checks: []claim.Check{
				proveForOuterTerms(logTermRatio + " <= -k^2/nu").Abstracting("log_binomial_term").Using("mumme/eqa.35"),
				claim.Grid("n=240,300,1000").Full("n=242:500:2").ParameterRange("n=260:2e4:2").
					Check(func(t *claim.T, p claim.Point) { checkOuterTerms(t, p.Int("n")) }).Supporting().
					Method("Every k from ⌊√(7n)⌋ to n/6, from the binomial probabilities."),
			},
		},
	}
}

// checkOuterTerms tests Proposition 6 below the center, where it holds for odd n too.
func checkOuterTerms(t *claim.T, n int) {
	for k := claim.Floor(sqrtInt(7 * n)); 6*k <= n; k++ {
		t.At("k=%d", k).LessEq("P[S_n = ν − k]/P[S_n = ν] ≤ exp(−k²/ν)", termRatio(n, -k), laplace.GaussianRatio(n, k))
	}
}
