package chapter4

import (
	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/memory"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/trial"
	"github.com/memcap/memcap/theorems/info"
	"github.com/memcap/memcap/theorems/reals"
	"github.com/memcap/memcap/theorems/storage"
)

func bitErrorClaims() []claim.Claim {
	const domain, requirementID = "M > 50,000, P_e ≤ ½, ½ < p_G ≤ 0.88", "mumme/s4.2.6-match-requirement"
	const simplified = "n_O*quadratic_capacity(p_G)/log2(M) = 1 - "
	bounds, bitDomains := []string{"mumme/eq4.14", "mumme/eq4.18"}, []string{anyItemCount, anyOutputCount, anyAccuracy}
	return claim.Section("§4.2.6 Item memory with errors", []claim.Claim{
		{
			ID: "mumme/s4.2.6-information-sandwich", Where: "§4.2.6", Domain: "independent bits of G",
			Statement: "The signs G″ of an output G′ tell no more about the prototype G than the output does, and no " +
				"less than the sum over single signs.",
			Checks: []claim.Check{
				claim.Prove("I(G'';G) <= I(G';G)").Given("H(G''|G') = 0"),
				claim.Prove("sum(k,1,n_O,I(G''[k];G[k])) <= I(G''[1..n_O];G[1..n_O])", "n_O in int[1,inf)").
					Given("H(G[1..n_O]) = sum(k,1,n_O,H(G[k]))").Using("mumme/eq3.19", "M = n_O", "G' = G''"),
				fixture.ForAllShapes("1:4", func(t *claim.T, s storage.Shape, m *memory.Item) {
					t.Between("Σⱼ I(G″ₖⱼ;Gₖⱼ) ≤ I(G″ₖ;Gₖ) ≤ I(G′ₖ;Gₖ)", m.Information(m.Signs(0), m.Datum.Items[0]),
						m.Information(m.Sign(0, 0), m.Bit(0, 0)).MulInt(s.Outputs), m.Access(0))
				}).Supporting(),
			},
		},
		{
			ID: "mumme/s4.2.6-bit-information", Where: "§4.2.6",
			Uses: []string{"mumme/eq2.27", "mumme/eq4.3", "mumme/s4.2.6-information-sandwich"},
			Statement: "An output bit that is correct with probability p_G carries 1 − 𝓗(p_G), so (4.3) holds with I " +
				"= n_O·(1 − 𝓗(p_G)).",
			Finding: "The equality is exact if no field can be zero, that is, for odd n_I·M. Otherwise sgn 0 = +1 " +
				"carries a little more, which keeps the bound valid.",
			Checks: []claim.Check{fixture.ForAllShapes("1:4", checkBitInformation)},
		},
		{
			ID: "mumme/eq4.11", Where: "§4.2.6 (4.11)", Uses: []string{"mumme/eq2.29"},
			Statement: "M/N ≤ (log₂ M + 2)/(4n_O·log₂ e·(p_G−½)²).",
			Assumes:   []string{"mumme/eq4.3", "mumme/s4.2.6-bit-information"},
			Finding:   "It holds for every p_G above ½, not only up to 0.88, as (2.29) is a lower bound on 1 − 𝓗(p_G).",
			Covers: []claim.Row{
				{ID: "mumme/eq4.13", Where: "§4.2.6 (4.13)", Statement: "n_I ≥ 4M·log₂ e·(p_G−½)²/(log₂ M + 2)."},
			},
			Checks: []claim.Check{
				claim.Prove("ratio_bound(M, n_O*(1 - Hb(p_G))) <= bit_ratio(M, n_O, p_G)", bitDomains...).
					SampleWithin("p_G=[0.5001,1]"),
				claim.Prove("ratio_bound(M, n_O*quadratic_capacity(p_G)) = bit_ratio(M, n_O, p_G)", bitDomains...),
				claim.Prove("M/(n_O*bit_ratio(M, n_O, p_G)) = bit_inputs(M, p_G)", bitDomains...).
					Covering("mumme/eq4.13"),
			},
		},
		{
			ID: "mumme/eq4.12", Where: "§4.2.6 (4.12)", Uses: []string{"mumme/eq4.11"},
			Statement: "M/N ≤ ln M/(4n_O·(p_G−½)²).", Domain: "M ≥ 50,000, ½ < p_G ≤ 0.88",
			Finding: "It is up to 11.4% tighter than (4.11), so it does not follow from it. The real associator " +
				"satisfies it by a factor of about (π/2)·ln M, which is 17 at M = 50,000.",
			Covers: []claim.Row{
				{ID: "mumme/eq4.14", Where: "§4.2.6 (4.14)", Statement: "n_I ≥ 4M·(p_G−½)²/ln M."},
				{ID: "mumme/eq4.15", Where: "§4.2.6 (4.15)", Statement: "p_G ≤ (1 + √(n_I·ln M/M))/2."},
			},
			Checks: []claim.Check{
				claim.Grid("n_in=20,100,1156 n_out=44 m=50000", "n_in=100 n_out=44 m=65536").
					Full("n_in=5700,22750 n_out=44 m=50000").ParameterRange("n_in=1:25000 n_out=1:1e5 m=50000:1e5").
					Check(checkLargeItemCountBounds),
				claim.Prove("bit_ratio(M, n_O, p_G)/bit_ratio_estimate(M, n_O, p_G) = 1 + 2/log2(M)", bitDomains...).
					Supporting(),
			},
		},
		{
			ID: requirementID, Where: "§4.2.6",
			Uses: []string{"mumme/eq4.4", "mumme/eq2.29", "mumme/s4.2.6-information-sandwich"},
			Statement: "The condition n_O·(1−𝓗(p_G)) ≥ (1−P_e)·log₂ M − 𝓗(P_e) simplifies to 2n_O·log₂ e·(p_G−½)² ≥ " +
				"(1−P_e)·log₂ M.",
			Domain: domain, Expect: result.Approximate,
			Finding: "Both simplifications make the condition stricter, by up to 30% in n_O, so this step does not " +
				"prove (4.16)–(4.18) necessary.",
			Checks: []claim.Check{
				claim.Sample(20, "m=50001:1000000 pg=[0.501,0.88] pe=[0,1/2]").Pin("m=50001 pg=0.88 pe=1/2").
					Check(func(t *claim.T, p claim.Point) {
						m, pg, pe := p.Int("m"), p.Real("pg"), p.Real("pe")
						t.Approximates("the two conditions ask for about the same n_O", storage.MatchOutputs(m, pg, pe),
							computeNecessaryOutputs(m, pg, pe), claim.OwnTolerance("31%"))
					}),
				checkIndependentMatches(func(t *claim.T, m, outputCount int, pg, pe reals.Real) {
					t.GreaterEq("the first condition is necessary", reals.Int(outputCount),
						computeNecessaryOutputs(m, pg, pe))
				}),
			},
		},
		{
			ID: "mumme/eq4.16", Where: "§4.2.6 (4.16)", Uses: []string{requirementID},
			Statement: "Solved for P_e, the simplified condition is P_e ≥ 1 − 2n_O/(ln M·(p_G−½)²).",
			Expect:    result.Corrected, Impact: result.Slip,
			Correction: "It is P_e ≥ 1 − 2n_O·(p_G−½)²/ln M. As printed the bound is far below 0.",
			Checks: []claim.Check{
				claim.Prove(simplified+"(1 - 2*n_O/(ln(M)*(p_G - 1/2)^2))", bitDomains...).Printed(),
				claim.Prove(simplified+"match_error_lower_bound(M, n_O, p_G)", bitDomains...),
			},
		},
		{
			ID: "mumme/eq4.18", Where: "§4.2.6 (4.18)", Uses: []string{requirementID},
			Statement: "Solved for n_O, the simplified condition is n_O ≥ (1−P_e)·ln M/(2(p_G−½)²).",
			Finding: "The algebra is right, and the bound is an approximation, like the condition. It is satisfied " +
				"at the exact P_e in every case computed, to M = 2³⁰. It is not sufficient: p_G = ¾, P_e = ½ and M = " +
				"50,000 need 69 outputs, where it asks for 44.",
			Covers: []claim.Row{{ID: "mumme/eq4.17", Where: "§4.2.6 (4.17)",
				Statement: "Solved for p_G, it is p_G ≥ ½ + √((1−P_e)·ln M/(2n_O))."}},
			Checks: []claim.Check{
				claim.Prove("match_outputs(M, p_G, P_e)*quadratic_capacity(p_G) = (1 - P_e)*log2(M)",
					anyItemCount, anyAccuracy, anyErrorProbability),
				claim.Prove("n_O*quadratic_capacity(accuracy_lower_bound(M, n_O, P_e)) = (1 - P_e)*log2(M)",
					anyItemCount, anyOutputCount, anyErrorProbability).Covering("mumme/eq4.17"),
				checkIndependentMatches(func(t *claim.T, m, outputCount int, pg, pe reals.Real) {
					minOutputCount := storage.MatchOutputs(m, pg, pe)
					t.Repaired().GreaterEq("(4.18) at the exact P_e", reals.Int(outputCount), minOutputCount)
					t.Repaired().Between("(4.17) at the exact P_e", storage.AccuracyLowerBound(m, outputCount, pe),
						reals.Half(), pg)
					t.Tabulate("Independent bit errors", claim.Given("M", m), claim.Given("p_G", pg),
						claim.Given("n_O", outputCount), claim.Exact("P_e", pe),
						claim.Approximation("(4.18)", minOutputCount))
				}).Supporting(),
			},
		},
		{
			ID: "mumme/s4.2.6-size-product", Where: "§4.2.6", Uses: append([]string{"mumme/eq4.8"}, bounds...),
			Statement: "(4.14) times (4.18) gives N ≥ 2(1−P_e)·M whatever p_G is, which is (4.8) for large M.",
			Limit:     true,
			Checks: []claim.Check{
				claim.Prove("bit_inputs_estimate(M, p_G)*match_outputs(M, p_G, P_e) = 2*(1 - P_e)*M",
					anyItemCount, anyAccuracy, anyErrorProbability),
				claim.Prove("2*(1 - P_e)*M/(M/simple_ratio(M, P_e)) = 1 + 2/log2(M)",
					anyItemCount, anyErrorProbability),
			},
		},
		{
			ID: "mumme/s4.2.6-example-sizes", Where: "§4.2.6", Uses: bounds,
			Statement: "M = 50,000, P_e = ½ and p_G = ¾ give n_O = 44, n_I = 1156 and N ≈ 50,900, about half the " +
				"design of §4.2.5.",
			Reading: "p_G is the probability that a bit is correct, though the text calls it an error here.",
			Checks: []claim.Check{
				claim.Prove("43 < match_outputs(50000, 3/4, 1/2) <= 44 and " +
					"1155 < bit_inputs_estimate(50000, 3/4) <= 1156"),
				claim.Prove("50850 < 1156*44 < 50950 and " +
					"0.45 < 1156*44/(perfect_inputs(50000)*perfect_outputs(50000)) < 0.55"),
			},
		},
		{
			ID: "mumme/s4.2.6-fan-in", Where: "§4.2.6", Uses: bounds,
			Statement: "By (4.14) and (4.18), more accurate output bits need more inputs or fewer items, and then " +
				"fewer outputs.",
			Checks: []claim.Check{
				claim.Prove("bit_inputs_estimate(M, p_G) < bit_inputs_estimate(M, p_G + d) and "+
					"match_outputs(M, p_G, P_e) > match_outputs(M, p_G + d, P_e)",
					anyItemCount, anyAccuracy, anyErrorProbability, "d in (0,1/2)"),
				claim.Sample(15, "n_in=1:40 m=3:40").Check(func(t *claim.T, p claim.Point) {
					n, m := p.Int("n_in"), p.Int("m")
					pg := fixture.ExactProbeAccuracy(n, m)
					t.Less("the exact p_G rises with n_I", pg, fixture.ExactProbeAccuracy(n+2, m))
					t.Greater("the exact p_G falls with M", pg, fixture.ExactProbeAccuracy(n, m+2))
				}).Supporting(),
			},
		},
	}...)
}

func checkBitInformation(t *claim.T, s storage.Shape, m *memory.Item) {
	pg, _ := fixture.NewSample(m.OutcomeCount(), func(outcome int) int {
		return fixture.Indicator(m.Table.Retrieved[0].At(outcome).Signs.At(0) == m.Table.Data[0].At(outcome).At(0))
	}).Moments()
	measured, symmetric := m.Information(m.Sign(0, 0), m.Bit(0, 0)), info.BinaryEntropy(pg).Complement()
	if s.Inputs*s.Items%2 == 1 {
		t.Equal("without zero fields I = 1 − 𝓗(p_G)", measured, symmetric)
	} else {
		t.GreaterEq("with zero fields I ≥ 1 − 𝓗(p_G)", measured, symmetric)
	}
	t.LessEq("(4.3) holds with I = n_O·(1 − 𝓗(p_G))", s.Ratio(),
		storage.RatioBound(s.Items, symmetric.MulInt(s.Outputs)))
	t.Invariant().Equal("p_G follows the binomial distribution", pg, fixture.ExactProbeAccuracy(s.Inputs, s.Items))
}

func checkLargeItemCountBounds(t *claim.T, p claim.Point) {
	s := fixture.Shape(p)
	pg := fixture.ExactProbeAccuracy(s.Inputs, s.Items)
	maxRatio, minInputCount := storage.BitRatioEstimate(s.Items, s.Outputs, pg), storage.BitInputsEstimate(s.Items, pg)
	maxAccuracy := storage.AccuracyUpperBound(s.Items, s.Inputs)
	t.LessEq("(4.12) at the exact p_G", s.Ratio(), maxRatio)
	t.Covering("mumme/eq4.14").GreaterEq("(4.14) at the exact p_G", reals.Int(s.Inputs), minInputCount)
	t.Covering("mumme/eq4.14").AgreesToPrecision("(4.14) rearranges (4.12)",
		minInputCount.Mul(maxRatio).MulInt(s.Outputs), reals.Int(s.Items))
	t.Covering("mumme/eq4.15").LessEq("(4.15) at the exact p_G", pg, maxAccuracy)
	t.Covering("mumme/eq4.15").AgreesToPrecision("(4.15) inverts (4.14)",
		storage.BitInputsEstimate(s.Items, maxAccuracy), reals.Int(s.Inputs))
	t.Tabulate("One output bit", claim.Given("n_I", s.Inputs), claim.Given("M", s.Items), claim.Exact("p_G", pg),
		claim.Bound("(4.15)", maxAccuracy), claim.Bound("n_I by (4.14)", minInputCount))
}

// checkIndependentMatches runs body at the exact P_e of outputs just long enough for P_e ≤ ½, where (4.16)–(4.18) are
// tightest, and of longer ones.
func checkIndependentMatches(body func(t *claim.T, m, outputCount int, pg, pe reals.Real)) claim.Check {
	return claim.Grid("m=50001 pg=0.75 n_out=69,100", "m=50001 pg=0.88 n_out=28,40", "m=1073741824 pg=0.88 n_out=58").
		Full("m=50001 pg=0.6 n_out=460,600").Check(func(t *claim.T, p claim.Point) {
		m, outputCount, pg := p.Int("m"), p.Int("n_out"), p.Real("pg")
		pe := t.Shared("independent match "+p.String(), func(trial.Seed) reals.Real {
			return storage.IndependentMatchError(m, outputCount, pg)
		})
		t.Assume(claim.IsLess(pe, reals.Half()))
		body(t, m, outputCount, pg, pe)
	}).Method("uses the exact best-match error for independent bit errors")
}

// computeNecessaryOutputs returns the least n_O with n_O·(1 − 𝓗(p_G)) ≥ (1−P_e)·log₂ M − 𝓗(P_e).
func computeNecessaryOutputs(m int, pg, pe reals.Real) reals.Real {
	return storage.MatchInformation(m, pe).Div(info.BinaryEntropy(pg).Complement())
}
