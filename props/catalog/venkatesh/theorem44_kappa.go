package venkatesh

import (
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/capacity"
	"github.com/memcap/memcap/theorems/reals"
)

// printedKappa is the paper's figure for κ_ε near ε = ½.
const printedKappa = 505

// The ids of the lemmas on equation (5).
const (
	intermediateValue = "classic/intermediate-value"
	entropyParabola   = "lemma/entropy-parabola"
	entropyMonotone   = "venkatesh/thm4.4-entropy-monotone"
	kappaExists       = "lemma/kappa-exists"
	kappaBracket      = "lemma/kappa-bracket"
	kappaUnbounded    = "lemma/kappa-unbounded"
)

// criticalFractionIsRoot gives the range first, since the equation is defined only there.
const criticalFractionIsRoot = "0 < critical_fraction(eps) <= 1/2 - eps and " +
	"union_exponent(eps, critical_fraction(eps)) = 0"

const kappaSetting = "A network of n threshold neurons may make up to εn errors, wherever it likes, in one step from " +
	"each of its random memories. Theorem 4.4 limits it to 2κ_ε·n/(1−2ε) memories. Here H(c) = −c·ln c − " +
	"(1−c)·ln(1−c) is the binary entropy, ξ is the root in (0, ½] of H(ξ) + H(ε) = ln 2, and κ_ε = (1−2ε)/(2ξ)."

// kappaRootClaims shows that equation (5) has exactly one root κ ≥ 1.
func kappaRootClaims() []claim.Claim {
	const where = "for §IV-B (5)"
	topics := []string{"kappa"}
	return []claim.Claim{
		claim.Definition("venkatesh/eq5", "§IV-B (5)",
			"κ_ε solves H((1−2ε)/(2κ_ε)) + H(ε) = ln 2. We take the root κ_ε ≥ 1, and write ξ for (1−2ε)/(2κ_ε).",
			"theorems/capacity.Kappa"),
		{
			ID: intermediateValue, Title: "The intermediate value theorem", Where: where,
			Citation: "The intermediate value theorem",
			Statement: "A continuous function that changes sign on an interval has a zero there. This defines the " +
				"root ξ of equation (5), and the root C of Section V, whose function tends to infinity.",
			Checks: []claim.Check{
				claim.Prove(criticalFractionIsRoot, tolerances).
					Given("union_exponent(eps, 0) > 0", "union_exponent(eps, 1/2 - eps) <= 0").
					SampleOnly().SampleWithin("eps=0,0.1,0.4999"),
				claim.Prove("feedforward_capacity(W, eps) >= W/output_redundancy(eps) > 0 and "+
					"feedforward_capacity(W, eps)*output_redundancy(eps) = W*ln(feedforward_capacity(W, eps))",
					"W in int[2,inf)", tolerances).
					Given("output_redundancy(eps) > 0", "W > exp(1)*output_redundancy(eps)").
					SampleOnly().SampleWithin("W=2,1000 eps=0.25"),
			},
		},
		{
			ID: entropyParabola, Title: "The entropy lies between two parabolas", Where: where,
			Checks: []claim.Check{
				claim.Prove("4*ln(2)*c*(1-c) <= entropy_nats(c) <= ln(2) - 2*(1/2 - c)^2", "c in [0,1]"),
			},
		},
		{
			ID: entropyMonotone, Title: "The entropy rises up to ½", Where: "§IV-B, proof of Theorem 4.4",
			Statement: "H rises strictly from 0 to ln 2 on [0, ½].", Uses: []string{"venkatesh/lem3.1-functions"},
			Checks: []claim.Check{
				claim.Prove("entropy_nats(a) < entropy_nats(b)", "a in [0,1/2)", "b in (a,1/2]"),
				claim.Prove("entropy_nats(0) = 0 and entropy_nats(1/2) = ln(2)"),
			},
		},
		{
			ID: kappaExists, Title: "κ_ε exists", Where: where, Topics: topics,
			Statement: "Equation (5) has a root κ_ε ≥ 1: ln 2 − H(ε) − H(x) is positive at x = 0, and not " +
				"at x = ½ − ε.",
			Uses: []string{"venkatesh/eq5"},
			Checks: []claim.Check{
				claim.Prove(criticalFractionIsRoot, tolerances).Using(entropyParabola, "c = eps").
					Using(entropyParabola, "c = 1/2 - eps").
					Using(intermediateValue).SampleWithin("eps=0,0.25"),
			},
		},
		{
			ID: kappaBracket, Title: "A sign locates the root", Where: where,
			Statement: "The root ξ is at least x if ln 2 − H(ε) − H(x) ≥ 0, and at most x if that is ≤ 0.",
			Checks: []claim.Check{
				claim.Prove("critical_fraction(eps) >= x", tolerances, "x in [0,1/2]").
					Given("union_exponent(eps, x) >= 0").
					ByContradiction().Using(kappaExists).Using(entropyMonotone, "a = critical_fraction(eps)", "b = x"),
				claim.Prove("critical_fraction(eps) <= x", tolerances, "x in [0,1/2]").
					Given("union_exponent(eps, x) <= 0").
					ByContradiction().Using(kappaExists).Using(entropyMonotone, "a = x", "b = critical_fraction(eps)"),
				claim.Prove("critical_fraction(eps) < x", tolerances, "x in [0,1/2]").
					Given("union_exponent(eps, x) < 0").
					ByContradiction().Using(kappaExists).Using(kappaBracket + "#2"),
			},
		},
		{
			ID: "venkatesh/eq5-unique", Title: "κ_ε is unique", Where: "§IV-B (5)", Topics: topics,
			Statement: "Equation (5) has a unique solution.",
			Domain:    "0 ≤ ε < ½", Expect: result.Corrected, Impact: result.Slip,
			Finding:    "H(x) = H(1−x), so for each ε > 0 there is a second root, below 1.",
			Correction: "Equation (5), H((1−2ε)/(2κ)) + H(ε) = ln 2, has exactly one solution κ ≥ 1.",
			Checks: []claim.Check{
				claim.Prove("(1 - 2*eps)/(2*x) = kappa(eps)", tolerances, "x in (0,1/2]").
					Given("union_exponent(eps, x) = 0").
					Using(kappaBracket).Using(kappaBracket + "#2").SampleWithin("eps=0 x=1/2"),
				claim.Grid("eps=0.001,0.1,0.49").ParameterRange("eps=[1e-9,0.4999]").Check(checkBothRoots).Supporting(),
			},
		},
	}
}

// kappaGrowthClaims covers the remark after Theorem 4.4.
func kappaGrowthClaims() []claim.Claim {
	const remark = "§IV-B, remark after Theorem 4.4"
	const monotone = "venkatesh/thm4.4-kappa-monotone"
	topics := []string{"kappa"}
	return []claim.Claim{
		{
			ID: "venkatesh/thm4.4-kappa-zero", Where: remark, Topics: topics,
			Statement: "κ_0 = 1.", Uses: []string{"venkatesh/eq5"},
			Checks: []claim.Check{claim.Prove("kappa(0) = 1 and union_exponent(0, 1/2) = 0")},
		},
		{
			ID: monotone, Title: "κ_ε increases", Where: remark, Topics: topics,
			Statement: "κ_ε increases strictly with ε.", TeX: `\kappa_a < \kappa_b`, Domain: "0 ≤ a < b < ½",
			Finding: "From a to b, 1 − 2ε shrinks by some factor r < 1. Then ln 2 − H(ε), which is convex, shrinks " +
				"by more than r, and H(ξ), which is concave, would shrink by less if ξ shrank by r. So ξ shrinks " +
				"by more than r.",
			Checks: []claim.Check{
				claim.Prove("entropy_nats(r*x) >= r*y", "r in (0,1)", "x in (0,1/2]", "y in (-inf,inf)").
					Given("y = entropy_nats(x)"),
				claim.Prove("output_redundancy(b) < (1 - 2*b)/(1 - 2*a)*output_redundancy(a)", "a in [0,1/2)",
					"b in (a,1/2)"),
				claim.Prove("kappa(a) < kappa(b)", "a in [0,1/2)", "b in (a,1/2)").
					Using(kappaExists, "eps = a").Using(kappaExists, "eps = b").Using(monotone+"#2").
					Using(monotone, "r = (1 - 2*b)/(1 - 2*a)", "x = critical_fraction(a)", "y = output_redundancy(a)").
					Using(kappaBracket+"#3", "eps = b", "x = (1 - 2*b)/(1 - 2*a)*critical_fraction(a)"),
			},
		},
		{
			ID: kappaUnbounded, Title: "κ_ε has no upper bound", Where: "for " + remark, Topics: topics,
			Statement: "κ_ε ≥ 1/(1−2ε), which tends to infinity as ε nears ½.",
			Checks: []claim.Check{
				claim.Prove("kappa(eps) >= 1/(1 - 2*eps)", tolerances).Using(kappaExists).
					Using(entropyParabola, "c = eps").Using(entropyParabola, "c = (1 - 2*eps)^2/2").
					Using(kappaBracket+"#2", "x = (1 - 2*eps)^2/2"),
			},
		},
		{
			ID: "venkatesh/thm4.4-kappa-505", Tier: result.MainResult, Title: "κ_ε levels off near 505", Where: remark,
			Topics:    topics,
			Setting:   kappaSetting,
			Statement: "κ_ε rises to a value close to 505 as ε nears ½, and so stays below about 505.",
			TeX:       `\lim_{\epsilon\to 1/2}\kappa_\epsilon \approx 505`, Domain: "0 ≤ ε < ½",
			Expect: result.Refuted, Impact: result.Conclusion,
			Finding: "κ_ε increases without bound: it passes 505 at ε = 0.48843, and is 600.07 at 0.49 and 109,049 " +
				"at 0.4999. Theorem 4.4 is unaffected, since κ_ε is finite at each ε.",
			Correction: "κ_ε ≤ 505 for ε ≤ 0.4884326. Beyond, κ_ε grows like ln(1/d)/d, where d = ½ − ε, and always " +
				"κ_ε ≥ 1/(1−2ε).",
			Proof: &claim.Proof{
				Idea: "The refutation. As ε nears ½, ln 2 − H(ε) vanishes like (1−2ε)², so ξ vanishes at least as " +
					"fast, and κ_ε = (1−2ε)/(2ξ) cannot stay bounded.",
				Steps: []claim.Step{
					{ID: entropyParabola, Reason: "H(c) ≥ 4c(1−c)·ln 2. At c = ε this gives ln 2 − H(ε) ≤ (1−2ε)²·ln " +
						"2, and at c = (1−2ε)²/2 it gives H(c) ≥ (1−2ε)²·ln 2."},
					{ID: kappaBracket, Reason: "H rises on [0, ½], and H(ξ) = ln 2 − H(ε). So ξ ≤ (1−2ε)²/2."},
					{ID: kappaUnbounded, Reason: "That is κ_ε ≥ 1/(1−2ε)."},
					{ID: monotone, Reason: "κ_ε also increases, so it passes 505 once and never returns."},
				},
			},
			Figures: []result.Figure{{
				ID: "kappa-crosses-505", Title: "κ_ε passes 505",
				Caption: "The root of (5) grows without bound as ε nears ½.",
				X:       result.Axis{Label: "distance from ½, ½ − ε", Log: true},
				Y:       result.Axis{Label: "κ_ε", Log: true},
			}},
			Checks: []claim.Check{
				claim.Grid("eps=0.1,0.25,0.4,0.48,0.49,0.499,0.4999").ParameterRange("eps=[0,1/2)").
					Check(checkPrintedKappa).Method("The root of (5) is enclosed by interval arithmetic."),
				claim.Once("½ − ε = 0.5 to 1e-100", checkKappaGrowth).
					Method("The crossing is enclosed, and the growth is followed towards ½."),
				claim.Prove("union_exponent(eps, (1 - 2*eps)/1010) >= 0", tolerances).
					Method("H rises on [0, ½], so this is ξ ≥ (1−2ε)/1010, which is κ_ε ≤ 505."),
			},
		},
		{
			ID: "venkatesh/thm4.4-kappa-small-eps", Where: remark, Limit: true, Topics: topics,
			Statement: "κ_ε tends to 1 as ε tends to 0, so for small ε the bound is still about 2n/(1−2ε).",
			Finding:   "ε must be very small: κ_ε − 1 is about √(2H(ε)), which is 14% at ε = 0.001 and 47% at 0.01.",
			Checks: []claim.Check{
				claim.Prove("entropy_nats(eps) <= 1/3", "eps in [0,1/10]"),
				claim.Prove("1 - sqrt(2*entropy_nats(eps)) <= 1/kappa(eps) <= 1", "eps in [0,1/10]").
					Using("venkatesh/thm4.4-kappa-small-eps").Using("venkatesh/lem3.1-entropy-range", "c = eps").
					Using(kappaExists).Using(entropyParabola, "c = (1 - sqrt(2*entropy_nats(eps)))/2").
					Using(kappaBracket, "x = (1 - sqrt(2*entropy_nats(eps)))/2"),
			},
		},
	}
}

func checkBothRoots(t *claim.T, p claim.Point) {
	eps := p.Real("eps")
	scale, root := capacity.NormalFraction(eps).DivInt(2), capacity.Kappa(eps)
	other := scale.Div(scale.Div(root).Complement())
	for _, solution := range []reals.Real{root, other} {
		t.Invariant().AgreesToPrecision("both roots solve (5)",
			capacity.Entropy(scale.Div(solution)).Add(capacity.Entropy(eps)), reals.Ln2())
	}
	t.Printed().Equal("the two roots are one", other, root)
	t.Less("the second root is below 1", other, one)
	t.Greater("the first root is above 1", root, one)
}

func checkPrintedKappa(t *claim.T, p claim.Point) {
	eps := p.Real("eps")
	root := capacity.Kappa(eps)
	t.LessEq("κ_ε ≤ 505", root, reals.Int(printedKappa))
	t.Tabulate("The root of (5)", claim.Given("ε", eps), claim.Exact("κ_ε", root))
	t.Key("κ = %v at ε = %v", root, eps)
}

func checkKappaGrowth(t *claim.T) {
	crossing := capacity.ToleranceAt(reals.Int(printedKappa))
	t.Repaired().Between("κ_ε reaches 505 just past ε = 0.4884326", crossing, reals.Dec("0.4884326"),
		reals.Dec("0.4884327"))
	t.Repaired().Converges("κ_ε·d/ln(1/d) → 1, at d = 10^−n", []int{2, 4, 8, 30, 100}, func(n int) reals.Real {
		gap := reals.Int(10).PowInt(-n)
		return capacity.Kappa(half.Sub(gap)).Mul(gap).Div(gap.Ln().Neg())
	}, one, func(n int) reals.Real { return reals.Int(n).Ln().AddInt(1).DivInt(2 * n) })
	const pointCount = 30
	for gap, step := half, 0; step < pointCount; gap, step = gap.Mul(reals.Frac(3, 4)), step+1 {
		t.Plot("kappa-crosses-505", "", gap.Float64(),
			claim.Exact("κ_ε", capacity.Kappa(half.Sub(gap))), claim.Approximation("the printed 505", printedKappa))
	}
	t.Key("κ = %v at ε = 0.49, and unbounded", capacity.Kappa(reals.Dec("0.49")))
}
