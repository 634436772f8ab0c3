package appendixa

import (
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/info"
	"github.com/memcap/memcap/theorems/normal"
	"github.com/memcap/memcap/theorems/reals"
)

// closedFormPremise is the premise of every statement that writes an entropy integral in closed form.
var closedFormPremise = []string{"lemma/truncated-normal-entropy"}

// normalIntegralClaims returns the facts of A.1 that do not depend on the window r_n.
func normalIntegralClaims() []claim.Claim {
	return []claim.Claim{
		claim.Definition("mumme/eqa.4", "A.1 (A.4)",
			"H(X_n) is the limit of the integrals of −φ_σ·log₂ φ_σ over [−r, r].", "theorems/normal.Integrals"),
		{
			ID: "mumme/lem2-normal-entropy", Where: lemma2Proof, Uses: []string{"mumme/eqa.4"},
			Statement: "H(X_n) = ½·log₂(2πσ²).", Domain: "σ > 0", Reading: "The e may have been lost by the scan.",
			Expect: result.Corrected, Impact: result.Slip,
			Correction: "H(X_n) = ½·log₂(2πeσ²), as elsewhere in the appendix. The proof needs only that it is finite.",
			Checks: []claim.Check{
				claim.Sample(6, "sigma=[1,50]").ParameterRange("sigma=[1/2,1e9]").Check(checkNormalEntropy).
					Method(taylorMethod),
			},
		},
		claim.Definition("mumme/lem2-i1-i2", "A.1",
			"I₁(b) and I₂(b) are the integrals of −φ·log₂ φ and of φ over [−b, b].", "theorems/normal.CentralEntropy"),
		{
			ID: "lemma/truncated-normal-entropy", Title: "The normal entropy integral in closed form", Where: "For A.1",
			Statement: "By parts, the integral of −φ_σ·log₂ φ_σ over [−bσ, bσ] is ½·log₂(2πeσ²) − R(b, σ), " +
				"where R(b, σ) = Φ(−b)·log₂(2πeσ²) + b·φ(b)·log₂ e.",
			Domain: "b > 0, σ > 0",
			Checks: []claim.Check{
				claim.Sample(12, "sigma=[1,50] b=(0,10]").Pin("sigma=1/2,1 b=1,3").
					ParameterRange("sigma=[1/2,1e9] b=[1e-6,50]").Check(checkTruncatedEntropy).Method(taylorMethod),
			},
		},
		{
			ID: "mumme/eqa.5", Title: "The integral in units of σ", Uses: []string{"mumme/lem2-i1-i2"},
			Assumes:   closedFormPremise,
			Statement: "The integral of −φ_σ·log₂ φ_σ over [−bσ, bσ] is I₁(b) + log₂ σ·I₂(b).",
			Checks: []claim.Check{
				claim.Prove("gaussian_entropy(sigma^2) - normal_entropy_loss(b, sigma) = "+splitIntegral,
					"sigma in (0,inf)", "b in (0,inf)").SampleWithin("b=(0,40]"),
			},
		},
		{
			ID: "mumme/lem2-b0", Title: "The limit of I₁", Where: lemma2Proof, Limit: true,
			Uses: []string{"mumme/lem2-i1-i2"}, Assumes: closedFormPremise,
			Statement: "I₁(b) → ½·log₂(2πe), so from some b₀ > 1 on it is within ε/2 of that limit.",
			Finding:   "By our bound 2·exp(−b²/4) on the difference, b₀ = 2·√(ln(4/ε)) is enough.",
			Checks: []claim.Check{
				claim.Prove("0 < gaussian_entropy(1) - normal_central_entropy(b) < 2*exp(-b^2/4)", "b in [1,inf)").
					SampleWithin("b=[1,20]"),
			},
		},
		{
			ID: "mumme/eqa.9", Title: "The normal tail bound",
			Checks: []claim.Check{
				claim.Prove("1 - Phi(x) <= normal_density(x)/x", "x in (0,inf)").SampleWithin("x=(0,40]"),
			},
		},
		{
			ID: "mumme/eqa.10", Uses: []string{"mumme/lem2-i1-i2"},
			Statement: "I₂(b) = Φ(b) − Φ(−b) = 2Φ(b) − 1.",
			Covers: []claim.Row{
				{ID: "mumme/eqa.11", Statement: "I₂(b) → 1 as b → ∞."},
				{ID: "mumme/eqa.12"},
			},
			Checks: []claim.Check{
				claim.Prove("normal_central_mass(b) = 2*Phi(b) - 1", "b in (-inf,inf)").SampleWithin("b=[-20,20]"),
				claim.Prove("0 < 1 - normal_central_mass(b) <= 2*normal_density(b)/b", "b in (0,inf)").
					Using("mumme/eqa.9", "x = b").Covering("mumme/eqa.11").SampleWithin("b=(0,20]"),
				claim.Prove("abs(1 - normal_central_mass(b)) = 2*(1 - Phi(b))", "b in (-inf,inf)").
					Covering("mumme/eqa.12").SampleWithin("b=[-20,20]"),
				claim.Sample(10, "b=[-8,8]").ParameterRange("b=[-20,20]").Check(func(t *claim.T, p claim.Point) {
					mass, _ := normal.Integrals(p.Real("b"), one)
					t.AgreesToPrecision("the integral of φ is 2Φ(b) − 1", mass, reals.CentralMass(p.Real("b")))
				}).Supporting().Method(taylorMethod),
			},
		},
		{
			ID: "mumme/lem2-sum-product", Where: lemma2Proof,
			Checks: []claim.Check{claim.Prove("x + y < x*y", "x in [4,inf)", "y in (4/3,inf)")},
		},
		{
			ID: "mumme/lem2-threshold-132", Where: "A.1, footnote 11",
			Finding: "132 is the least n that works.",
			Checks: []claim.Check{
				claim.Prove("log2(4/eps) >= 4 and log2(log2(binomial_sigma(n))) > 4/3",
					"n in int[132,inf)", "eps in (0,1/4)"),
				claim.Prove("log2(log2(binomial_sigma(131))) < 4/3").Repaired(),
			},
		},
		{
			ID: "mumme/lem2-mixed-logs", Where: "A.1, footnote 12",
			Checks: []claim.Check{
				claim.Prove("exp(y) < x^log2(e) < x", "x in (0,1)", "y in (-inf,log2(x))").SampleWithin("y=[-200,0)"),
			},
		},
	}
}

func checkNormalEntropy(t *claim.T, p claim.Point) {
	sigma := p.Real("sigma")
	entropy, printed := integrateNormalEntropy(sigma), reals.Pi().MulInt(2).Mul(sigma.Square()).Log2().DivInt(2)
	t.Printed().AgreesToPrecision("the entropy integral is ½·log₂(2πσ²)", entropy, printed)
	t.AgreesToPrecision("the entropy integral is ½·log₂(2πeσ²)", entropy, info.NormalEntropy(sigma.Square()))
}

func checkTruncatedEntropy(t *claim.T, p claim.Point) {
	sigma, b := p.Real("sigma"), p.Real("b")
	_, entropy := normal.Integrals(b.Mul(sigma), sigma)
	closedForm := info.NormalEntropy(sigma.Square()).Sub(normal.EntropyLoss(b, sigma))
	t.AgreesToPrecision("the integral is ½·log₂(2πeσ²) − R(b, σ)", entropy, closedForm)
}
