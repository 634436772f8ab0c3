package appendixa

import (
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/binomial"
	"github.com/memcap/memcap/theorems/laplace"
	"github.com/memcap/memcap/theorems/normal"
	"github.com/memcap/memcap/theorems/reals"
)

const taylorMethod = "Encloses the integral by integrating a Taylor series term by term, " +
	"which uses neither Φ nor the closed form."

// integrateNormalEntropy returns the entropy integral over ±18σ, which omits less than 2⁻²²⁰ of it.
func integrateNormalEntropy(sigma reals.Real) reals.Real {
	_, entropy := normal.Integrals(sigma.MulInt(18), sigma)
	return entropy
}

func introductionClaims() []claim.Claim {
	return []claim.Claim{
		claim.Definition("mumme/sa-binomial", "Appendix A",
			"S_n counts the successes in n trials of probability ½, and has variance σ² = n/4.",
			"theorems/laplace.Sigma"),
		claim.Definition("mumme/sa-normal-density", "Appendix A",
			"X_n has the normal density φ_σ(x) = exp(−x²/(2σ²))/(σ·√(2π)), with σ = √n/2; φ is φ_1.",
			"theorems/normal.ScaledDensity"),
		{
			ID: "mumme/sa-normal-entropy", Title: "The normal entropy", Where: "Appendix A",
			Uses:      []string{"mumme/sa-normal-density", "mumme/eqa.4"},
			Statement: "H(X_n) = ½·log₂(πen/2).", Domain: "n ≥ 1",
			Checks: []claim.Check{
				claim.Grid("n=1,2,10,132,1000").ParameterRange("n=1:1e15").Check(func(t *claim.T, p claim.Point) {
					n := p.Int("n")
					t.AgreesToPrecision("the entropy integral is ½·log₂(πen/2)",
						integrateNormalEntropy(laplace.Sigma(n)), laplace.NormalEntropy(n))
				}).Method(taylorMethod),
			},
		},
		{
			ID: "mumme/sa-odd-n", Title: "Odd n", Where: "Appendix A and A.3.2",
			Uses:      []string{"mumme/eqa.25", "mumme/prop6"},
			Statement: "Only even n is treated. Odd n is said to go the same way, with ν = (n−1)/2 in place of n/2.",
			Domain:    "odd n", Reading: "The bound 1/n² on the gap is ours.",
			Expect: result.Corrected, Impact: result.Slip,
			Finding: "The results carry over, but not by substitution alone: with a_k = P[S_n = ν + k], " +
				"(A.25) is false from n = 3, and Proposition 6 at n = 259, k = 43.",
			Correction: "For odd n the two most probable values are ν and ν + 1. With k measured outward from the " +
				"nearer one, Proposition 6 and the theorem hold.",
			Checks: []claim.Check{
				claim.Grid("n=3:41:2,259,261,301").Full("n=43:401:2").ParameterRange("n=3:5001:2").Check(checkOddN),
				claim.Once("n = 3 and n = 259", func(t *claim.T) {
					t.Printed().Equal("after substitution alone, a_1/a_0 = ν/(ν + 1) at n = 3",
						termRatio(3, 1), reals.Half())
					t.Printed().LessEq("after substitution alone, a_43/a_0 ≤ exp(−43²/ν) at n = 259",
						termRatio(259, 43), laplace.GaussianRatio(259, 43))
				}).Supporting(),
			},
		},
		claim.Prose("mumme/sa-epsilon-conventions", "Appendix A",
			"ε may be taken below 1, and replaced by ε/4 in each lemma.", "It is a convention about quantifiers."),
	}
}

func checkOddN(t *claim.T, p claim.Point) {
	n := p.Int("n")
	checkOuterTerms(t, n)
	t.Between("H(S_n) lies between its even neighbors", binomial.Entropy(n), binomial.Entropy(n-1),
		binomial.Entropy(n+1))
	t.Repaired().Between("the gap lies between 0 and 1/n²", laplace.Gap(n), zero, reals.Int(n).PowInt(-2))
}
