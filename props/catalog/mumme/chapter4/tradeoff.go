package chapter4

import (
	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/reals"
	"github.com/memcap/memcap/theorems/storage"
)

func tradeOffClaims() []claim.Claim {
	const (
		lostBrackets   = "The scan shows no brackets here; it may have lost them."
		statedRanges   = "M ≥ 2⁸ with P_e ≤ ½, or M ≥ 2¹² with P_e ≤ ¾"
		withoutEntropy = "ratio_bound(M, (1 - P_e)*log2(M))"
		expansion      = "simple_ratio(M, P_e)*(1 + entropy_fraction(M, P_e)) - " +
			"entropy_fraction(M, P_e)/((1 - P_e)*log2(M))"
	)
	return claim.Section("§4.2.4 Trading storage with error",
		claim.Claim{
			ID: "mumme/s4.2.4-quotient", Where: "§4.2.4", Uses: []string{"mumme/eq4.5"},
			Statement: "(4.5) is ½·(log₂ M + 2)/((1−P_e)·log₂ M) divided by 1/(1−z), where " +
				"z = 𝓗(P_e)/((1−P_e)·log₂ M).",
			Expect: result.Corrected, Impact: result.Slip,
			Correction: "It is multiplied by 1/(1−z), as the next line has it.",
			Checks: []claim.Check{
				claim.Prove("channel_ratio(M, P_e) = simple_ratio(M, P_e)*(1 - entropy_fraction(M, P_e))",
					"M in [256,inf)", "P_e in [0,1/2]").Printed(),
				claim.Prove("channel_ratio(M, P_e)*(1 - entropy_fraction(M, P_e)) = simple_ratio(M, P_e)",
					anyItemCount, anyErrorProbability).Given("match_information(M, P_e) > 0").PinAt("M=256 P_e=1/2"),
			},
		},
		claim.Claim{
			ID: "mumme/s4.2.4-geometric", Where: "§4.2.4", Uses: []string{"mumme/s4.2.4-quotient"},
			Statement: "With 1/(1−z) ≈ 1 + z, and without the cross term in 1/(log₂ M)², (4.5) is approximately (4.7).",
			Domain:    statedRanges, Expect: result.Approximate,
			Finding: "Both steps lower an upper bound, so (4.7) is an estimate of (4.5) and does not follow from it.",
			Checks: []claim.Check{claim.Grid("m=256,1024,65536 pe=0:1/2:1/8", "m=4096,65536 pe=5/8,3/4").
				ParameterRange("m=256:1e9 pe=[0,3/4]").Check(func(t *claim.T, p claim.Point) {
				m, pe := p.Int("m"), p.Real("pe")
				t.Assume(p.Float("pe") <= 0.5 || m >= 1<<12)
				exact, expanded := storage.ChannelRatio(m, pe), storage.ExpandedRatio(m, pe)
				t.Approximates("(4.7) ≈ (4.5)", expanded, exact, claim.OwnTolerance("12%"))
				t.Tabulate("Upper bounds on M/N", claim.Given("M", m), claim.Given("P_e", pe),
					claim.Bound("(4.5)", exact), claim.Approximation("(4.7)", expanded),
					claim.Approximation("(4.8)", storage.SimpleRatio(m, pe)))
			})},
		},
		claim.Claim{
			ID: "mumme/eq4.7", Where: "§4.2.4 (4.7)", Uses: []string{"mumme/eq4.5", "mumme/s4.2.4-geometric"},
			Statement: "Those two steps turn the right side of (4.5) into ½/(1−P_e) + 1/log₂ M + " +
				"𝓗(P_e)/(2(1−P_e)·log₂ M).",
			Reading: lostBrackets, Expect: result.Corrected, Impact: result.Slip,
			Correction: "1/(1−P_e) multiplies all three terms.",
			Checks: []claim.Check{
				claim.Prove(expansion+" = 1/(2*(1 - P_e)) + 1/log2(M) + entropy_fraction(M, P_e)/2", "M in [256,inf)",
					"P_e in [0,1/2]").Printed(),
				claim.Prove(expansion+" = expanded_ratio(M, P_e)", anyItemCount, anyErrorProbability),
			},
		},
		claim.Claim{
			ID: "mumme/s4.2.4-validity", Where: "§4.2.4", Uses: []string{"mumme/eq4.7"},
			Statement: "On the ranges stated for (4.7), z < 1/3.", Domain: statedRanges,
			Finding: "How close (4.7) then is to (4.5) is reported with the approximation that gives it.",
			Checks: []claim.Check{
				claim.Prove("entropy_fraction(M, P_e) < 1/3", "M in [256,inf)", "P_e in [0,1/2]"),
				claim.Prove("entropy_fraction(M, P_e) < 1/3", "M in [4096,inf)", "P_e in [0,3/4]"),
			},
		},
		claim.Claim{
			ID: "mumme/eq4.8", Where: "§4.2.4 (4.8)", Uses: []string{"mumme/eq4.5"},
			Statement: "Without 𝓗(P_e), the right side of (4.5) is ½/(1−P_e) + 1/log₂ M.",
			Reading:   lostBrackets, Expect: result.Corrected, Impact: result.Slip,
			Correction: "It is (½ + 1/log₂ M)/(1−P_e), which is how the text describes it.",
			Checks: []claim.Check{
				claim.Prove(withoutEntropy+" = 1/(2*(1 - P_e)) + 1/log2(M)", anyItemCount, anyErrorProbability).
					PinAt("M=1024 P_e=1/4").Printed(),
				claim.Prove(withoutEntropy+" = simple_ratio(M, P_e)", anyItemCount, anyErrorProbability),
			},
		},
		claim.Claim{
			ID: "mumme/s4.2.4-drop-entropy", Where: "§4.2.4", Uses: []string{"mumme/eq4.5"}, Expect: result.Approximate,
			Statement: "𝓗(P_e) may be dropped beside (1−P_e)·log₂ M.", Domain: "M ≥ 2¹⁰, P_e < ½",
			Finding: "Dropping it lowers the bound by up to 20% at M = 2¹⁰.",
			Checks: []claim.Check{claim.Sample(20, "m=1024:100000 pe=[0,1/2)").Pin("m=1024 pe=0.499").
				Check(func(t *claim.T, p claim.Point) {
					m, pe := p.Int("m"), p.Real("pe")
					t.Approximates("(4.8) ≈ (4.5)", storage.SimpleRatio(m, pe), storage.ChannelRatio(m, pe),
						claim.OwnTolerance("21%"))
				})},
		},
		linearWeightsClaim(),
		claim.Claim{
			ID: "mumme/s4.2.4-load-error", Where: "§4.2.4", Uses: []string{"mumme/eq4.8", "mumme/s4.2.3-load"},
			Statement: "A load of 1/(1−r) forces an error of at least r, in the limit of many items.",
			Domain:    "0 < r < 1, M → ∞", Limit: true, Assumes: fixture.PairingPremises(),
			Finding: "At a finite size P_e ≥ r − 5/log₂ M. The simulated error is far larger than r.",
			Checks: []claim.Check{
				claim.Prove("P_e >= r - 5/log2(M)", anyItemCount, "N in (0,inf)", "P_e in [0,1]", "r in (0,1)").
					Given("N = 2*M*(1 - r)", fixture.PairingBound).PinAt("M=1024 N=1024 P_e=0.2 r=1/2"),
				claim.Grid("n=32 r=1/2,3/4").Full("n=72 r=1/2,3/4").Check(func(t *claim.T, p claim.Point) {
					n, r := p.Int("n"), p.Real("r")
					s := fixture.SquareShape(n, claim.Ceil(reals.Frac(n*n, 2).Div(r.Complement())))
					rate := fixture.SharedMatchError(t, s, t.Effort(400, 2000))
					t.SignificantlyGreater("P_e ≥ r", rate, s.Load().Inv().Complement())
					t.Tabulate("Best-match error", claim.Given("n", n), claim.Given("load", s.Load()),
						claim.Bound("r", r), claim.Measured("simulated", rate))
				}).Statistical(1).Supporting(),
			},
		},
	)
}

func linearWeightsClaim() claim.Claim {
	return claim.Claim{
		ID: "mumme/s4.2.4-linear-weights", Tier: result.MainResult, Title: "Weights for M items",
		Where:     "§4.2.4, §4.2.6",
		Statement: "At a fixed best-match error, M items need at least of the order of M weights.",
		Domain:    "large M: (1−P_e)·(log₂ M − 3) ≥ 5", Setting: fixture.MatchSetting,
		Reading: "The thesis writes O(M) for the number of weights needed. It confines itself to necessary " +
			"conditions (§1.4), so this is a lower bound, now usually written Ω(M).",
		Topics: capacityTopics, Uses: []string{"mumme/eq4.8"}, Assumes: fixture.PairingPremises(),
		Finding: "So many weights are necessary, but they do not appear to be sufficient. In simulation and in the " +
			"normal model the error at a fixed N/M grows with the size, and stays level along N = 2M·ln M.",
		Proof: &claim.Proof{
			Idea: "The entropy of a weight and the information in a best match both grow as log₂ M.",
			Steps: []claim.Step{
				{ID: "lemma/pairing-entropy-bound", Reason: "With 𝓗(P_e) ≤ 1, H(W) ≥ M·((1−P_e)·log₂ M − 2.5)."},
				{ID: "mumme/s4.2.2-entropy-upper-bound",
					Reason: "H(W) ≤ (N/2)·(log₂ M + 3), so N ≥ (1−P_e)·M once (1−P_e)·(log₂ M − 3) ≥ 5."},
			},
		},
		Checks: []claim.Check{
			claim.Prove("N >= (1 - P_e)*M", anyItemCount, "N in [1,inf)", anyErrorProbability).
				Given(fixture.PairingBound, "(1 - P_e)*(log2(M) - 3) >= 5").PinAt("M=8192 N=4500 P_e=1/2"),
			claim.Once("n = 20, 32, 72 and 100", checkSimulatedScaling).Statistical(4).Supporting(),
			claim.Each("n = 1000, 10,000 and 100,000", func() []int { return []int{1e3, 1e4, 1e5} }).
				Check(checkPredictedScaling).Supporting(),
		},
	}
}

func checkSimulatedScaling(t *claim.T) {
	small := fixture.SharedMatchError(t, fixture.SquareShape(20, 40), t.Effort(6000, 20000))
	large := fixture.SharedMatchError(t, fixture.SquareShape(100, 1000), t.Effort(1100, 10000))
	t.Repaired().SignificantlyExceeds("at N = 10·M the error grows with the size", large, small)
	t.Tabulate("Best-match error at N = 10·M", claim.Measured("n = 20", small), claim.Measured("n = 100", large))
	t.Key("error %.2f → %.2f at N = 10·M", small.Value, large.Value)
	for _, n := range []int{32, 72} {
		rate := fixture.SweepMatchError(t, fixture.LoadSweep(n)[fixture.BreakdownIndex])
		t.At("n=%d", n).Repaired().Within("at N = 2M·ln M it stays between 0.3 and 0.5", rate, reals.Dec("0.3"),
			reals.Half())
		t.Tabulate("Best-match error at N = 2M·ln M", claim.Given("n", n), claim.Measured("simulated", rate))
	}
}

func checkPredictedScaling(t *claim.T, n int) {
	predictAtFixedLoad := func(n int) reals.Real { return fixture.PredictMatchError(fixture.SquareShape(n, n*n/10)) }
	atFixedLoad := predictAtFixedLoad(n)
	atBreakdown := fixture.PredictMatchError(fixture.LoadSweep(n)[fixture.BreakdownIndex])
	t.Repaired().Greater("the predicted error at N = 10·M keeps growing", atFixedLoad, predictAtFixedLoad(n/10))
	t.Repaired().Between("at N = 2M·ln M it stays between 0.3 and 0.5", atBreakdown, reals.Dec("0.3"), reals.Half())
	m := storage.BreakdownItems(n * n)
	t.Invariant().Approximates("at the breakdown the correct score meets the largest competing one",
		reals.Int(n*n).Div(m).Sqrt(), m.Ln().MulInt(2).Sqrt(), claim.OwnTolerance("1e-9"))
	t.Tabulate("Best-match error in the normal model", claim.Given("n", n),
		claim.Approximation("at N = 10·M", atFixedLoad), claim.Approximation("at N = 2M·ln M", atBreakdown))
}
