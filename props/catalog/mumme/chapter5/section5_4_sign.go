package chapter5

import (
	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/catalog/mumme/internal/thesis"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/classify"
	"github.com/memcap/memcap/theorems/reals"
)

// prototypeInformation is (5.16) at the p_G of (5.41).
const prototypeInformation = "quadratic_information(n_O, linearised_accuracy(n_I, M, 1))"

func signCapacityClaims() []claim.Claim {
	proveErrorBound := func(comparison string) claim.Check {
		return thesis.Prove("sign_storage_weights(M)/(n_I*n_O) "+comparison+" 1/(1 - P_e)",
			prototypeInformation+" >= (1 - P_e)*log2(M)")
	}
	return claim.Section("§5.4 Capacity with the sign",
		claim.Claim{
			ID: "mumme/eq5.41", Title: "Accuracy for a stored prototype", Uses: qualifyIDs("eq5.15"),
			Statement: "For a stored prototype, p_G ≈ ½·(1 + √(2n_I/(πM))).", Domain: "M ≥ n_I ≥ 2, M ≥ 10",
			Expect: result.Approximate,
			Checks: []claim.Check{overStoredPrototypes(func(t *claim.T, tangent, exact reals.Real) {
				t.Approximates("the tangent gives p_G", tangent, exact, claim.OwnTolerance("0.06"))
			})},
		},
		claim.Claim{
			ID: "mumme/s5.4-overestimate", Where: "§5.4, §6.2", Uses: qualifyIDs("eq5.41"),
			Statement: "The tangent (5.41) overstates p_G.", Domain: "M ≥ n_I ≥ 2, M ≥ 10",
			Checks: []claim.Check{overStoredPrototypes(func(t *claim.T, tangent, exact reals.Real) {
				t.Greater("it is above the exact p_G", tangent, exact)
			})},
		},
		claim.Claim{
			ID: "mumme/s5.4-output-information", Title: "Output information for a stored prototype",
			Uses:      qualifyIDs("eq5.41", "eq5.16"),
			Statement: "For a stored prototype, (5.16) and (5.41) give I(G″; G) ≈ M·log₂e/(πM).",
			Expect:    result.Corrected, Impact: result.Slip,
			Correction: "They give N·log₂e/(πM). The M for N may be the scan's.",
			Checks: []claim.Check{
				thesis.Prove(prototypeInformation + " = n_I*n_O*log2(e)/(pi*M)"),
				thesis.Prove(prototypeInformation + " = M*log2(e)/(pi*M)").Printed(),
			},
		},
		claim.Claim{
			ID: "mumme/eq5.42", Tier: result.MainResult, Title: "Capacity with the sign", Topics: []string{"capacity"},
			Setting:   classifierSetting + "Storage is the case p_F = 1, where the inputs are the prototypes.",
			Statement: "With a sign on the output, storing M pairs needs πM·ln M weights.",
			TeX:       `\frac{\pi M \ln M}{N} \le 1`, Domain: reliableDomain + "; inputs are the prototypes",
			Reading: "The scan has n_I M for ln M, here and in the next lines. " + fixture.NecessaryReading,
			Finding: "It is the threshold, where over a third of the prototypes are misclassified, " +
				"and not an operating point.",
			Proof: &claim.Proof{
				Idea: "Each weight contributes log₂e/(πM) bits to an output, which needs log₂ M bits.",
				Steps: []claim.Step{
					{ID: "mumme/eq5.41", Reason: "For a stored prototype, p_G − ½ ≈ √(n_I/(2πM))."},
					{ID: "mumme/s5.4-output-information", Reason: "So the output carries about N·log₂e/(πM) bits."},
					{ID: "mumme/eq5.2", Reason: "That must be at least log₂ M."},
				},
			},
			Checks: []claim.Check{
				fixture.CheckNecessary(claim.Grid("n_out=64 m=200", "n_out=128 m=400").Full("n_out=300 m=5000").
					ParameterRange("n_out=32:512 m=200:5000"), locateStorage),
				fixture.CheckThreshold(locateStorage),
				thesis.Prove("sign_information(sign_storage_weights(M)/n_O, n_O, M, 1) = log2(M)").Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/s5.4-dimension-orders", Uses: qualifyIDs("eq5.42"),
			Statement: "Under (5.42), if n_O is at most of order ln M, then n_I is at least of order M.",
			Reading:   "The thesis writes O() for both bounds.",
			Checks: []claim.Check{thesis.Prove("n_I >= pi*M/c", "c in (0,inf)", "n_O <= c*ln(M)",
				"n_I*n_O >= sign_storage_weights(M)")},
		},
		claim.Claim{
			ID: "mumme/eq5.43", Uses: qualifyIDs("eq5.16", "eq3.28"),
			Statement: "An error of P_e needs 2n_O·log₂e·(p_G − ½)² ≥ (1 − P_e)·log₂ M.",
			Domain:    "0 < P_e ≤ ½, large M",
			Checks: checkSharpBound(locateBernoulliInput(func(s classify.Size, pF reals.Real) reals.Real {
				return classify.QuadraticInformation(s.Outputs, fixture.BitAccuracy(s, pF)).Div(reals.Log2(s.Items))
			})),
		},
		claim.Claim{
			ID: "mumme/eq5.44", Uses: qualifyIDs("eq5.43", "eq5.41"),
			Statement: "With the p_G of (5.41), (5.43) gives πM·ln M/N ≥ 1/(1 − P_e).",
			Expect:    result.Corrected, Impact: result.Slip,
			Correction: "The direction is reversed: πM·ln M/N ≤ 1/(1 − P_e).",
			Checks:     []claim.Check{proveErrorBound("<="), proveErrorBound(">=").Printed()},
		},
		claim.Claim{
			ID: "mumme/s5.4-weights-proportional", Uses: qualifyIDs("eq5.44"),
			Statement: "The number of weights that (5.43) requires is proportional to 1 − P_e.",
			Reading:   "The sentence describes the bound (5.44), so we read the required weights as that bound.",
			Finding: "The weights that really reach P_e grow faster as it falls: in our example, " +
				"scaling those that reach P_e = ½ by 0.99/0.5 does not reach P_e = 0.01.",
			Checks: []claim.Check{
				thesis.Prove("classifier_weights(M, p_F, P_e) = (1 - P_e)*classifier_weights(M, p_F, 0)",
					"p_F in (1/2,1]"),
				thesis.Prove("sign_information(classifier_weights(M, p_F, P_e)/n_O, n_O, M, p_F) = (1 - P_e)*log2(M)",
					"p_F in (1/2,1]"),
				claim.Once("M = 200, n_O = 64, n_I = 56 and 111", func(t *claim.T) {
					estimate := func(n int) claim.Estimate {
						s := classify.Size{Inputs: n, Outputs: 64, Items: 200}
						return fixture.EstimateError(t, s, fixture.Bernoulli(n, one), classify.Sign, 4000)
					}
					t.Repaired().SignificantlyLess("56 inputs reach P_e = ½", estimate(56), reals.Half())
					t.Repaired().SignificantlyGreater("111 inputs do not reach P_e = 0.01", estimate(111),
						reals.Dec("0.01"))
				}).Statistical(2).Supporting(),
			},
		},
	)
}

// overStoredPrototypes passes the p_G of (5.41) and the exact one.
func overStoredPrototypes(body func(t *claim.T, tangent, exact reals.Real)) claim.Check {
	return claim.Sample(12, "n_in=2:100 m=100:5000").Pin("n_in=2:10 m=10", "n_in=100 m=100").
		ParameterRange("n_in=2:100000 m=10:1000000").Check(func(t *claim.T, p claim.Point) {
		s := readUnitSize(p)
		t.Assume(s.Items >= s.Inputs)
		body(t, s.LinearisedAccuracy(one), fixture.BitAccuracy(s, one))
	})
}

// locateStorage gives the operating points of (5.42): the longest input with N ≤ fraction·πM·ln M.
func locateStorage(p claim.Point, fraction reals.Real) (classify.Size, fixture.InputModel) {
	s := classify.Size{Outputs: p.Int("n_out"), Items: p.Int("m")}
	s.Inputs = claim.Floor(classify.StorageWeights(s.Items).Mul(fraction).DivInt(s.Outputs))
	return s, fixture.Bernoulli(s.Inputs, one)
}
