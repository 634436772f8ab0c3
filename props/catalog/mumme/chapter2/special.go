package chapter2

import (
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/info"
	"github.com/memcap/memcap/theorems/normal"
	"github.com/memcap/memcap/theorems/reals"
)

func specialFunctionClaims() []claim.Claim {
	const quadraticDomain, excess = "x in [0.12,0.88]", "1 - Hb(x) - quadratic_capacity(x)"
	return claim.Section("§2.4 Special functions",
		claim.Definition("mumme/eq2.27", "§2.4 (2.27)", "𝓗(p) = −p·log₂ p − (1−p)·log₂(1−p), with 𝓗(0) = 𝓗(1) = 0.",
			"theorems/info.BinaryEntropy"),
		claim.Claim{
			ID: "mumme/s2.4-entropy-shape", Where: "§2.4", Uses: []string{"mumme/eq2.27"},
			Statement: "𝓗 rises strictly on [0,½] and falls strictly on [½,1]. It is differentiable inside, since " +
				"the slope of a chord lies between the values of log₂((1−p)/p) at its ends, and continuous at 0 and 1.",
			Checks: []claim.Check{
				claim.Prove("Hb(p) < Hb(q)", "p, q in [0,1/2]").Given("p < q"),
				claim.Prove("Hb(1 - p) = Hb(p)", "p in [0,1]"),
				claim.Prove("(q - p)*log2((1 - q)/q) <= Hb(q) - Hb(p) <= (q - p)*log2((1 - p)/p)", "p, q in (0,1)"),
				claim.Prove("0 <= Hb(p) <= 2*sqrt(p)", "p in [0,1]"),
				claim.Grid("a=1:3 b=0:2").Check(func(t *claim.T, p claim.Point) {
					a, b := p.Int("a"), p.Int("b")
					probability, entropy := reals.Frac(a, a+b), info.Entropy([]int{a, b})
					t.Invariant().Equal("𝓗 is the entropy of two outcomes", info.BinaryEntropy(probability), entropy)
					t.Invariant().Equal("it is the sum of their terms",
						info.EntropyTerm(probability).Add(info.EntropyTerm(probability.Complement())), entropy)
				}).Method("computes the entropy of two outcomes with weights a and b").Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/eq2.28", Where: "§2.4 (2.28)", Uses: []string{"mumme/eq2.27"},
			Statement: "𝓗(x) ≈ 1 − 2·log₂ e·(x−½)², with an error of at most 10% for |x − ½| ≤ 0.38.",
			Reading:   "The thesis does not say of what the 10% is a fraction. We take it of the formula's value.",
			Finding: "The formula is never too low. As a fraction of 𝓗(x) instead, the error is 10.2% at the ends, " +
				"and at most 10% for |x − ½| ≤ 0.378, which rounds to the printed 0.38.",
			Checks: []claim.Check{
				claim.Prove("0.9*(1 - quadratic_capacity(x)) <= Hb(x) <= 1 - quadratic_capacity(x)", quadraticDomain),
				claim.Prove("1 - quadratic_capacity(x) <= 1.1*Hb(x)", "x in [0.122,0.878]"),
				claim.Grid("x=0.6,0.7,0.8,0.88").ParameterRange("x=[0.12,0.88]").Check(func(t *claim.T, p claim.Point) {
					x := p.Real("x")
					exact, quadratic := info.BinaryEntropy(x), info.QuadraticCapacity(x).Complement()
					t.Between("𝓗(x) is 90% to 100% of (2.28)", exact.Div(quadratic), reals.Dec("0.9"), reals.Int(1))
					t.Tabulate("The quadratic approximation", claim.Given("x", x), claim.Exact("𝓗(x)", exact),
						claim.Approximation("(2.28)", quadratic),
						claim.Exact("error (% of 𝓗)", quadratic.Div(exact).AddInt(-1).MulInt(100)))
				}).Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/eq2.29", Where: "§2.4 (2.29)", Uses: []string{"mumme/eq2.28"},
			Statement: "1 − 𝓗(x) ≈ 2·log₂ e·(x−½)², with the same error as (2.28).",
			Reading:   "We take that to be the same number of bits, which (2.28) bounds by 10% of its own formula.",
			Finding: "The error is at most 0.054 bit, and of order (x−½)⁴. As a fraction of 1 − 𝓗(x) it reaches " +
				"11.5% at the ends, so the 10% of (2.28) does not carry over as a relative error.",
			Checks: []claim.Check{
				claim.Prove("0 <= "+excess+" <= 0.1*(1 - quadratic_capacity(x))", quadraticDomain),
				claim.Prove(excess+" <= 2.6*(x - 1/2)^4 and "+excess+" <= 0.054", quadraticDomain).Repaired(),
				claim.Once("x = 0.88", func(t *claim.T) {
					x := reals.Dec("0.88")
					t.Invariant().Rounds("the relative error",
						info.QuadraticCapacity(x).Div(info.BinaryEntropy(x).Complement()).Complement(), "0.115")
				}).Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/eq2.30", Where: "§2.4 (2.30)", Statement: "Φ(x) ≈ ½ + x/√(2π).", Domain: "|x| < 1",
			Expect: result.Approximate,
			Finding: "The error is at most |x|³/15: it is 0.008 at ±½ and nears 0.058 at ±1. That is 7% of Φ(1), but " +
				"36% of Φ(−1).",
			Checks: []claim.Check{
				claim.Grid("x=-0.999,-0.5,-0.1,0.1,0.5,0.999").ParameterRange("x=(-1,1)").Check(checkTangent),
				claim.Prove("abs(linear_phi(x) - Phi(x)) <= abs(x)^3/15", "x in (-1,1)").Repaired().Supporting(),
			},
		},
	)
}

func checkTangent(t *claim.T, p claim.Point) {
	x := p.Real("x")
	exact, line := reals.Phi(x), normal.LinearPhi(x)
	t.Approximates("½ + x/√(2π) ≈ Φ(x)", line, exact, claim.OwnTolerance("0.058"))
	t.Tabulate("The tangent", claim.Given("x", x), claim.Exact("Φ(x)", exact), claim.Approximation("(2.30)", line),
		claim.Exact("error", line.Sub(exact)))
}
