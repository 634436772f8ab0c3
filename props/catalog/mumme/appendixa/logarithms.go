package appendixa

import (
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/laplace"
	"github.com/memcap/memcap/theorems/reals"
)

const (
	smallT = "t in (0,1/3)"
	// oddExcess is the left side of (A.22), and so 2t³ times its series.
	oddExcess = "ln((1 + t)/(1 - t)) - 2*t"
)

func logarithmClaims() []claim.Claim {
	return []claim.Claim{
		{
			ID: "mumme/eqa.19", Title: "Taylor series of the logarithm",
			Statement: "ln(1+t) = t·Σ (−t)ⁱ/(i+1), over i ≥ 0.", Domain: "0 < |t| < 1",
			Citation: "W. Feller, An Introduction to Probability Theory and Its Applications, vol. 1, p. " +
				"51, as the thesis cites it",
			Covers: []claim.Row{
				{ID: "mumme/eqa.20", Statement: "−ln(1−t) = t·Σ tⁱ/(i+1)."},
				{ID: "mumme/eqa.21", Statement: "ln((1+t)/(1−t)) = 2t·Σ t²ⁱ/(2i+1)."},
				{ID: "mumme/eqa.22", Statement: "ln((1+t)/(1−t)) − 2t = 2t³·Σ t²ⁱ/(2i+3)."},
				{ID: "mumme/sa.3.1-log-series", Statement: "ln(1+t) − t = −t²·Σ (−t)ⁱ/(i+2)."},
			},
			Checks: []claim.Check{
				claim.Sample(10, "t=[-0.8,0.8]/160").Full("t=-0.99,0.99").ParameterRange("t=[-0.999,0.999]").
					Check(checkLogarithmSeries).Method("Sums each series, with a geometric bound on the remainder."),
			},
		},
		{
			ID: "mumme/sa.3.1-geometric-chain", Assumes: []string{"mumme/eqa.19"},
			Statement: "2t³·Σ t²ⁱ/(2i+3) < (2t³/3)·Σ t²ⁱ ≤ 3t³/4.",
			Checks:    []claim.Check{claim.Prove(oddExcess+" < 2*t^3/3/(1 - t^2) <= 3*t^3/4", "t in (0,1/3]")},
		},
		{
			ID: "mumme/sa.3.1-first-term", Assumes: []string{"mumme/eqa.19"},
			Statement: "The series Σ t²ⁱ/(2i+3) has positive terms and begins with 1, so 2t³ times it exceeds 2t³/3.",
			Expect:    result.Corrected, Impact: result.Slip,
			Correction: "It begins with 1/3, which is what the conclusion uses.",
			Checks: []claim.Check{
				claim.Prove("("+oddExcess+")/(2*t^3) > 1", smallT).Printed().PinAt("t=1/4"),
				claim.Prove("("+oddExcess+")/(2*t^3) > 1/3", smallT),
			},
		},
		{
			ID: "mumme/eqa.23", Uses: []string{"mumme/sa.3.1-geometric-chain", "mumme/sa.3.1-first-term"},
			Finding: "It holds at t = 1/3 too, which Proposition 6 can reach.",
			Checks:  []claim.Check{claim.Prove("2*t^3/3 < "+oddExcess+" < 3*t^3/4", "t in (0,1/3]")},
		},
		{
			ID: "mumme/sa.3.1-paired-series", Uses: []string{"mumme/sa.3.1-log-series"},
			Statement: "Pairing the terms gives ln(1+t) − t = −t²·Σ tⁱ·(1/(i+2) − t/(i+3)), over i ≥ 0.",
			Domain:    "0 < t < 1/3",
			Expect:    result.Corrected, Impact: result.Slip,
			Correction: "The sum runs over even i only. Over all i it telescopes to ½.",
			Checks: []claim.Check{
				claim.Sample(20, "t=(0,1/3)/300").Pin("t=1/4").ParameterRange("t=[1e-30,1/3)").Check(checkPairedSeries),
			},
		},
		{
			ID: "mumme/eqa.24", Uses: []string{"mumme/sa.3.1-paired-series"},
			Finding: "It holds at t = 1/3 too, which Proposition 6 can reach.",
			Covers:  []claim.Row{{ID: "mumme/sa.3.1-magnitude-chain"}},
			Checks: []claim.Check{
				claim.Prove("-3*t^2/2 < ln(1 + t) - t < 0", "t in (0,1/3]"),
				claim.Prove("abs(ln(1 + t) - t) < t^2/(1 - t) < 3*t^2/2", smallT).
					Covering("mumme/sa.3.1-magnitude-chain"),
			},
		},
	}
}

func checkLogarithmSeries(t *claim.T, p claim.Point) {
	t.Assume(p.Rat("t").Sign() != 0)
	x := p.Real("t")
	lnPlus, lnMinus := x.AddInt(1).Ln(), x.Complement().Ln()
	t.AgreesToPrecision("the series of ln(1+t)", lnPlus, x.Mul(laplace.Series(x.Neg(), 1, 1)))
	t.Covering("mumme/eqa.20").AgreesToPrecision("the series of −ln(1−t)", lnMinus.Neg(),
		x.Mul(laplace.Series(x, 1, 1)))
	t.Covering("mumme/eqa.21").AgreesToPrecision("the series of ln((1+t)/(1−t))",
		lnPlus.Sub(lnMinus), x.MulInt(2).Mul(laplace.Series(x.Square(), 1, 2)))
	t.Covering("mumme/eqa.22").AgreesToPrecision("the series of ln((1+t)/(1−t)) − 2t",
		lnPlus.Sub(lnMinus).Sub(x.MulInt(2)), x.PowInt(3).MulInt(2).Mul(laplace.Series(x.Square(), 3, 2)))
	t.Covering("mumme/sa.3.1-log-series").AgreesToPrecision("the series of ln(1+t) − t",
		lnPlus.Sub(x), x.Square().Neg().Mul(laplace.Series(x.Neg(), 2, 1)))
}

func checkPairedSeries(t *claim.T, p claim.Point) {
	x := p.Real("t")
	sumPairs := func(step int) reals.Real {
		ratio := x.PowInt(step)
		return laplace.Series(ratio, 2, step).Sub(x.Mul(laplace.Series(ratio, 3, step))).Mul(x.Square()).Neg()
	}
	excess := x.AddInt(1).Ln().Sub(x)
	t.Printed().AgreesToPrecision("the sum over all i gives ln(1+t) − t", sumPairs(1), excess)
	t.AgreesToPrecision("the sum over even i gives ln(1+t) − t", sumPairs(2), excess)
}
