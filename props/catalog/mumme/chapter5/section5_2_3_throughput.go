package chapter5

import (
	"fmt"
	"math/rand/v2"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/catalog/mumme/internal/thesis"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/classify"
	"github.com/memcap/memcap/theorems/reals"
)

const approximateBoundReading = "It is printed with ≥, but derived through the approximations (5.7), (5.15) and " +
	"(5.16), and §5.4 says that (5.15) overstates p_G. So we read it as approximate."

func throughputClaims() []claim.Claim {
	return claim.Section("§5.2.3 Throughput",
		claim.Claim{
			ID: "mumme/eq5.13", Uses: qualifyIDs("eq5.7", "eq5.10"),
			Statement: "I(F′; F) ≈ log₂e·r²/(2n_I).", Domain: "0 < r ≤ 0.76·n_I", Expect: result.Approximate,
			Checks: []claim.Check{
				checkQuadratic("n_in", "pf", func(n int, pF reals.Real) reals.Real {
					return classify.FeatureInformation(n, classify.FeatureSize(n, pF))
				}),
				thesis.Prove("feature_information(n_I, r) = quadratic_information(n_I, feature_agreement(n_I, r))").
					Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/s5.2.3-less-than-r", Uses: qualifyIDs("eq5.13"),
			Statement: "The value of (5.13) is under r bits.",
			Finding:   "The thesis asks for r < n_I/log₂e. Every r ≤ n_I will do, so no condition is needed.",
			Checks:    []claim.Check{thesis.Prove("feature_information(n_I, r) < r", "r <= n_I")},
		},
		claim.Claim{
			ID: "mumme/s5.2.3-coin-least-information", Uses: qualifyIDs("eq5.13"),
			Statement: "Of all ±1 methods with a given mean overlap, the coin gives the least information.",
			Checks: []claim.Check{anyFlipDistribution().Check(func(t *claim.T, flips fixture.FlipDistribution) {
				mean, _ := flips.OverlapMoments()
				bernoulli := classify.BernoulliInformation(flips.Length(), classify.Agreement(flips.Length(), mean))
				t.GreaterEq("no method gives less than the coin", flips.Information(), bernoulli)
			})},
		},
		claim.Claim{
			ID: "mumme/eq5.14", Tier: result.MainResult, Title: "Accuracy of an output bit",
			Topics:    []string{"throughput"},
			Setting:   classifierSetting + "Φ is the standard normal distribution function.",
			Statement: "An output has the correct sign with probability p_G ≈ Φ((2p_F − 1)·√(n_I/M)).",
			TeX:       `p_G \approx \Phi\left((2p_F-1)\sqrt{n_I/M}\right)`, Domain: "M ≥ 10, n_I ≥ 10",
			Expect: result.Approximate,
			Proof: &claim.Proof{
				Idea: "An output is a signal plus the crosstalk of the other M − 1 pairs, which is nearly normal.",
				Steps: []claim.Step{
					{ID: "mumme/eq5.12",
						Reason: "G′_j·G_j is the overlap, of mean (2p_F − 1)·n_I, plus (M − 1)·n_I uniform signs."},
					{ID: "mumme/s5.2.3-total-variance", Reason: "Its variance is nearly M·n_I."},
					{ID: "mumme/s5.2.3-normal", Reason: "By the central limit theorem it is positive with " +
						"probability about Φ(mean/standard deviation). A zero field counts half."},
				},
			},
			Figures: []result.Figure{{
				ID: "output-accuracy", Title: "Output accuracy against input accuracy",
				Caption: "The probability p_G that one output has the correct sign, when each input bit is correct " +
					"with probability p_F.",
				X: result.Axis{Label: "input bit accuracy p_F"}, Y: result.Axis{Label: "output bit accuracy p_G"},
			}},
			Checks: []claim.Check{
				claim.Sample(15, "n_in=10:300 m=10:3000 pf=[0.5,1]/50").Pin("n_in=10 m=10 pf=1").
					ParameterRange("n_in=10:100000 m=10:1000000 pf=[0.5,1]").Check(func(t *claim.T, p claim.Point) {
					s, pF := readUnitSize(p), p.Real("pf")
					t.Approximates("(5.14) gives the exact p_G", s.NormalAccuracy(pF), fixture.BitAccuracy(s, pF),
						claim.OwnTolerance("0.02"))
				}).Method("Compares the formula with the exact distribution, a convolution of two binomials."),
				claim.Grid("n_in=64,16 m=64 pf=0.5:1:0.1").ParameterRange("n_in=10:20000 m=10:20000 pf=[0.5,1]").
					Check(simulateAccuracy).Statistical(1).Supporting().
					Method("Compares the simulator with the exact distribution."),
			},
		},
		claim.Claim{
			ID: "mumme/eq5.15", Title: "Linearised accuracy", Uses: qualifyIDs("eq5.14", "eq2.30"),
			Statement: "p_G ≈ ½ + √(2n_I/(πM))·(p_F − ½).", Domain: "M ≥ n_I, M ≥ 10", Expect: result.Approximate,
			Finding: "The worst case is n_I = M and p_F = 1, where it gives 0.90 for 0.84.",
			Checks: []claim.Check{
				claim.Sample(15, "n_in=1:200 m=200:2000 pf=[0.5,1]/50").Pin("n_in=200 m=200 pf=1").
					ParameterRange("n_in=1:100000 m=10:1000000").Check(func(t *claim.T, p claim.Point) {
					s, pF := readUnitSize(p), p.Real("pf")
					t.Assume(s.Items >= s.Inputs)
					t.Approximates("the tangent gives p_G", s.LinearisedAccuracy(pF), fixture.BitAccuracy(s, pF),
						claim.OwnTolerance("0.06"))
				}),
				thesis.Prove("linearised_accuracy(n_I, M, p_F) = linear_phi(field_signal(n_I, M, p_F))").Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/eq5.16", Title: "Information in the output bits", Uses: qualifyIDs("eq3.21", "eq2.29"),
			Statement: "I(G″; G) ≥ n_O·(1 − 𝓗(p_G)) ≈ 2n_O·log₂e·(p_G − ½)².",
			Domain:    "½ < p_G ≤ 0.88 for the approximation", Expect: result.Approximate,
			Finding: "The inequality is exact, and the quadratic is that of (5.7).",
			Checks: []claim.Check{
				overSmallClassifiers(func(t *claim.T, e fixture.Enumeration) {
					t.GreaterEq("the whole output carries at least the sum over its bits",
						e.Information(threeQuarterFlips(e), fixture.SignActivation),
						measureMerit(e.Size, threeQuarters).Output)
				}),
				checkQuadratic("n_out", "pg", classify.QuadraticInformation),
			},
		},
		claim.Claim{
			ID: "mumme/eq5.17", Title: "Output information against input accuracy",
			Uses:      qualifyIDs("eq5.15", "eq5.16", "eq5.7"),
			Statement: "I(G″; G) ≳ 2n_O·log₂e·(2n_I/(πM))·(p_F − ½)².", Domain: "½ < p_F ≤ 0.88, M ≥ n_I ≥ 10",
			Reading: approximateBoundReading, Expect: result.Approximate,
			Finding: "As an exact inequality it fails: I(G″; G) is below the right side at p_F = 0.88 and n_I = M.",
			Checks: []claim.Check{
				overWeakOutputs(func(t *claim.T, s classify.Size, pF reals.Real) {
					t.Approximates("the right side is the bitwise information", s.OutputInformation(pF, classify.Sign),
						measureMerit(s, pF).Output, claim.OwnTolerance("15%"))
				}),
				overInformationBounds(func(t *claim.T, s classify.Size, pF, upperBound reals.Real) {
					t.Repaired().Less("I(G″; G) is below the right side", upperBound,
						s.OutputInformation(pF, classify.Sign))
				}),
				thesis.Prove("quadratic_information(n_O, linearised_accuracy(n_I, M, p_F))" +
					" = sign_information(n_I, n_O, M, p_F)").Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/eq5.18", Tier: result.MainResult, Title: "Throughput with the sign",
			Topics: []string{"throughput"}, Setting: throughputSetting,
			Statement: "The throughput of the associator with a sign on its output is at least about 2n_O/(πM).",
			TeX:       `T(W) \gtrsim \frac{2 n_O}{\pi M}`, Domain: "½ < p_F ≤ 0.88, M ≥ n_I ≥ 10",
			Reading: approximateBoundReading, Expect: result.Approximate,
			Finding: "It is a good approximation for weak inputs, and not an exact lower bound: at p_F = 0.88 and " +
				"n_I = M, T is 22% below it. What follows in the thesis needs only the approximation.",
			Proof: &claim.Proof{
				Idea: "Near p = ½ information is quadratic in p − ½, and the sign scales p − ½ by √(2n_I/(πM)).",
				Steps: []claim.Step{
					{ID: "mumme/eq5.7", Reason: "The input carries about 2n_I·log₂e·(p_F − ½)² bits."},
					{ID: "mumme/eq5.15", Reason: "Each output bit has p_G − ½ ≈ √(2n_I/(πM))·(p_F − ½)."},
					{ID: "mumme/eq5.16", Reason: "The n_O output bits carry about 2n_O·log₂e·(p_G − ½)² bits."},
					{ID: "mumme/eq5.17", Reason: "Substitute, and divide by the input information."},
				},
			},
			Checks: []claim.Check{
				overWeakOutputs(func(t *claim.T, s classify.Size, pF reals.Real) {
					t.Approximates("the bitwise T is about 2n_O/(πM)", measureMerit(s, pF).Throughput(),
						s.Throughput(classify.Sign), claim.OwnTolerance("23%"))
				}),
				overInformationBounds(func(t *claim.T, s classify.Size, pF, upperBound reals.Real) {
					highest := upperBound.Div(classify.BernoulliInformation(s.Inputs, pF))
					formula := s.Throughput(classify.Sign)
					t.Repaired().Less("T is below 2n_O/(πM)", highest, formula)
					t.Tabulate("Throughput", append(fixture.SizeCells(s), claim.Given("p_F", pF),
						claim.Bound("T is at most", highest), claim.Approximation("2n_O/(πM)", formula))...)
					t.Key("T ≤ %.2f·2n_O/(πM) at p_F = %v", highest.Div(formula).Float64(), pF)
				}),
			},
		},
	)
}

func overWeakOutputs(body func(t *claim.T, s classify.Size, pF reals.Real)) claim.Check {
	return claim.Sample(10, "n_in=10:100 m=100:1000 pf=(0.5,0.88]/38").Pin("n_in=100 m=100 pf=0.88").
		ParameterRange("n_in=10:100001 m=11:1000001").Check(func(t *claim.T, p claim.Point) {
		t.Assume(p.Int("m") >= p.Int("n_in"))
		body(t, readUnitSize(p), p.Real("pf"))
	}).Method("Compares the formula with the exact bitwise information.")
}

// overInformationBounds passes rigorous upper bounds on I(G″; G) of the whole output.
func overInformationBounds(body func(t *claim.T, s classify.Size, pF, upperBound reals.Real)) claim.Check {
	return claim.Once("p_F = 0.88 at (n_I, n_O, M) = (10⁶, 1000, 10⁶) and (1001, 1, 1001)", func(t *claim.T) {
		pF := reals.Dec("0.88")
		many := classify.Size{Inputs: 1e6, Outputs: 1000, Items: 1e6}
		single := classify.Size{Inputs: 1001, Outputs: 1, Items: 1001}
		upperBound := many.SignInformationUpperBound(pF)
		bitwise := classify.BernoulliInformation(many.Outputs, many.NormalAccuracy(pF))
		t.Invariant().Between("the upper bound exceeds the bitwise information by 7 to 7.5%", upperBound.Div(bitwise),
			reals.Dec("1.07"), reals.Dec("1.075"))
		body(t.At("n_O=1000"), many, pF, upperBound)
		body(t.At("n_O=1"), single, pF, measureMerit(single, pF).Output)
	}).Supporting().Method("Bounds I(G″; G) by the Berry–Esseen theorem. With one output and an odd M·n_I no field " +
		"is zero, so it is exactly 1 − 𝓗(p_G).")
}

func simulateAccuracy(t *claim.T, p claim.Point) {
	s, pF := readUnitSize(p), p.Real("pf")
	sampler := fixture.NewSampler(s, fixture.Bernoulli(s.Inputs, pF))
	rate := t.Rate(t.Count("bit", t.Effort(4000, 100000), func(rng *rand.Rand) (bool, error) {
		response, err := sampler.Draw(rng)
		return err == nil && response.CountAgreements() == 1, err
	}))
	exact := fixture.BitAccuracy(s, pF)
	t.Invariant().Matches("the simulated p_G is the exact one", rate, exact)
	cells := []claim.Cell{
		claim.Exact("exact", exact), claim.Approximation("(5.15)", s.LinearisedAccuracy(pF)),
		claim.Measured("simulated", rate),
	}
	t.Plot("output-accuracy", fmt.Sprintf("n_I = %d, M = %d", s.Inputs, s.Items), pF.Float64(), cells...)
	t.Tabulate("p_G", append([]claim.Cell{claim.Given("n_I", s.Inputs), claim.Given("M", s.Items),
		claim.Given("p_F", pF), claim.Approximation("(5.14)", s.NormalAccuracy(pF))}, cells...)...)
}
