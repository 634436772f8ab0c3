package appendixa

import (
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/info"
)

const (
	epsilonReading = "Where the scan has εε, we read e·ε."
	zeroReading    = "At x = 0 the product x·log₂ x is 0 by convention, so only x > 0 needs a proof."
	smallAbsT      = "t in (-1/3,1/3)"
	// powerBound is the right side of (A.40).
	powerBound = "x^(1 - alpha)*log2(e)/(alpha*e)"
)

func proposition7Claims() []claim.Claim {
	const strict = "abs(1 - exp(-t)) < 3/2*abs(t)"
	return []claim.Claim{
		{
			ID: "mumme/prop7-chain", Where: "A.4.1, proof of Proposition 7",
			Statement: "|1 − exp(−t)| ≤ |t|·Σ |t|ⁱ = |t/(1−t)| ≤ (3/2)·|t|.",
			Expect:    result.Corrected, Impact: result.Slip,
			Correction: "The geometric series gives |t|/(1 − |t|), which differs for negative t.",
			Checks: []claim.Check{
				claim.Prove("abs(1 - exp(-t)) <= abs(t/(1 - t))", smallAbsT).Printed().PinAt("t=-1/4"),
				claim.Prove("abs(1 - exp(-t)) <= abs(t)/(1 - abs(t)) <= 3/2*abs(t)", smallAbsT),
			},
		},
		{
			ID: "mumme/prop7", Where: "A.4.1, Proposition 7", Uses: []string{"mumme/prop7-chain"},
			Statement: "|1 − exp(−t)| < (3/2)·|t|.",
			Expect:    result.Corrected, Impact: result.Slip,
			Correction: "Both sides are 0 at t = 0. It holds for every other t, or with ≤.",
			Covers:     []claim.Row{{ID: "mumme/eqa.37"}},
			Checks: []claim.Check{
				claim.Prove(strict, smallAbsT).Printed().PinAt("t=0"),
				claim.Prove("abs(1 - exp(-t)) <= 3/2*abs(t)", smallAbsT),
				claim.Prove(strict, smallAbsT).Printed().PinAt("t=0").Covering("mumme/eqa.37"),
				claim.Prove(strict, "t in (-1/3,0)").Covering("mumme/eqa.37"),
				claim.Prove(strict, smallT).Covering("mumme/eqa.37"),
			},
		},
	}
}

// proveForPower states a step of Proposition 8.
func proveForPower(statement string, domains ...string) claim.Check {
	return claim.Prove(statement, append([]string{"x in (0,1]", "alpha in (0,1)"}, domains...)...).
		SampleWithin("alpha=[0.001,0.999]")
}

// proveBelowThreshold states a conclusion of Proposition 8 for x below (αε·factor)^(1/(1−α)).
func proveBelowThreshold(statement, factor string) claim.Check {
	return proveForPower(statement, "eps in (0,inf)").Given("x^(1 - alpha) < alpha*eps*" + factor).
		Using("mumme/prop8-chain")
}

func proposition8Claims() []claim.Claim {
	const middle, conclusion = "x^(1 - alpha)*(-x^alpha*log2(x^alpha))/alpha", "abs(x*log2(x)) < eps"
	return []claim.Claim{
		{
			ID: "mumme/sa.4.1-xlogx-max", Title: "The maximum of −x·log₂ x",
			Statement: "With 0·log₂ 0 = 0, −x·log₂ x is continuous, increases to log₂ e/e at x = 1/e, then decreases.",
			Domain:    "0 ≤ x ≤ 1",
			Checks: []claim.Check{
				claim.Prove("0 <= -x*log2(x) <= log2(e)/e", "x in (0,1]"),
				claim.Prove("-x*log2(x) < -y*log2(y)", "x in (0,1/e)", "y in (x,1/e]"),
				claim.Prove("-x*log2(x) > -y*log2(y)", "x in [1/e,1)", "y in (x,1]"),
				claim.Prove("-x*log2(x) < 2*sqrt(x)", "x in (0,1]"),
				claim.Once("x = 0 and x = 1/e", func(t *claim.T) {
					t.Invariant().Equal("the value at 0 is 0", info.EntropyTerm(zero), zero)
					t.Equal("the value at 1/e is log₂ e/e", info.EntropyTerm(one.Neg().Exp()), maxEntropyTerm)
				}).Supporting(),
			},
		},
		{
			ID: "mumme/prop8-chain", Title: "A power bound on |x·log₂ x|", Where: "A.4.1, proof of Proposition 8",
			Statement: "|x·log₂ x| = −(1/α)·x^(1−α)·(−x^α·log₂ x^α) ≤ x^(1−α)·log₂ e/(αe).", Reading: zeroReading,
			Expect: result.Corrected, Impact: result.Slip,
			Correction: "The middle member has no leading minus. The final bound holds.",
			Checks: []claim.Check{
				proveForPower("abs(x*log2(x)) = -" + middle).Printed().PinAt("x=1/4 alpha=1/2"),
				proveForPower("abs(x*log2(x)) = "+middle+" <= "+powerBound).
					Using("mumme/sa.4.1-xlogx-max", "x = x^alpha"),
			},
		},
		{
			ID: "mumme/prop8", Where: "A.4.1, Proposition 8",
			Statement: "If x < (αε·log₂ e)^(1/(1−α)) then |x·log₂ x| < ε.", Domain: "ε > 0, 0 ≤ x ≤ 1, 0 < α < 1",
			Reading: "By (A.40) the threshold meant is (αeε/log₂ e)^(1/(1−α)), which is larger. Both are checked, " +
				"raised to the power 1 − α. " + zeroReading,
			Covers: []claim.Row{
				{ID: "mumme/eqa.38", Statement: "The threshold (αε·log₂ e)^(1/(1−α)) is small enough for (A.40)."},
				{ID: "mumme/eqa.39", Statement: "|x·log₂ x| < ε below the threshold that (A.40) gives."},
				{ID: "mumme/eqa.40", Statement: "Below that threshold, ε > x^(1−α)·log₂ e/(αe)."},
			},
			Proof: &claim.Proof{
				Idea: "Split x into x^α, which keeps the logarithm bounded, and x^(1−α), " +
					"which makes the product small.",
				Symbols: []string{"α: any exponent between 0 and 1"},
				Steps: []claim.Step{
					{ID: "mumme/sa.4.1-xlogx-max", Reason: "−y·log₂ y never exceeds log₂ e/e."},
					{ID: "mumme/prop8-chain", Reason: "Apply that to y = x^α."},
					{ID: "mumme/eqa.40", Reason: "The hypothesis puts the resulting bound below ε."},
				},
			},
			Checks: []claim.Check{
				proveBelowThreshold(conclusion, "log2(e)"),
				proveBelowThreshold(powerBound+" < eps", "log2(e)").Covering("mumme/eqa.38"),
				proveBelowThreshold(conclusion, "e/log2(e)").Covering("mumme/eqa.39"),
				proveBelowThreshold(powerBound+" < eps", "e/log2(e)").Covering("mumme/eqa.40"),
			},
		},
		{
			ID: "mumme/eqa.41", Uses: []string{"mumme/prop8"},
			Statement: "If x < (eε/(2·log₂ e))² then |x·log₂ x| < ε.",
			Reading:   epsilonReading + " The threshold with ε² is smaller, so that reading follows.",
			Checks:    []claim.Check{claim.Prove(conclusion, "eps in (0,1)", "x in (0,(e*eps/(2*log2(e)))^2)")},
		},
	}
}
