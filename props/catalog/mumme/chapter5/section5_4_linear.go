package chapter5

import (
	"fmt"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/classify"
	"github.com/memcap/memcap/theorems/reals"
)

func linearOutputClaims() []claim.Claim {
	return claim.Section("§5.4 The linear output",
		claim.Claim{
			ID: "mumme/s5.4-nonlinearity-causes-loss", Tier: result.MainResult, Title: "What the sign costs",
			Topics: []string{"throughput", "capacity"}, Uses: qualifyIDs("eq4.6"), Setting: classifierSetting,
			Statement: "The sign discards information that the linear output has, and so lowers the storage capacity.",
			TeX:       `I(G''_k; G_k) < I(G'_k; G_k), \qquad M_{\text{sign}} < M_{\text{linear}}`,
			Domain:    "M ≥ 3n_I, M ≥ 3n_O",
			Reading: "The thesis points to the gap between N/(π·ln M) and the bound N/2 of Chapter 4, " +
				"but leaves open whether the linear output reaches that bound. We grade the loss, not its size.",
			Finding: "The sign costs only a factor 2/π. The linear classifier breaks down at M ≈ N/(2·ln M), " +
				"so the factor ln M is slack in the bound of Chapter 4, and is there without the sign too.",
			Proof: &claim.Proof{
				Idea: "For a weak signal in normal crosstalk, the sign keeps a fraction 2/π of the information.",
				Steps: []claim.Step{
					{ID: "mumme/eq5.42", Reason: "With the sign, the threshold is N = πM·ln M."},
					{ID: "mumme/s5.4-linear-information", Reason: "The linear output carries π/2 times the " +
						"information, so its threshold is N = 2M·ln M."},
					{ID: "mumme/s5.4-magnitude-helps", Reason: "The best match does use that information."},
				},
			},
			Checks: []claim.Check{
				claim.Grid("n_out=110 m=400").Full("n_out=220 m=4000").Check(compareOutputs).Statistical(4).
					Method("Simulates both outputs at their thresholds, and the linear one at half the load that " +
						"Chapter 4 allows."),
				overSmallClassifiers(func(t *claim.T, e fixture.Enumeration) {
					flips := threeQuarterFlips(e)
					t.Less("the sign loses information", e.Information(flips, fixture.SignActivation),
						e.Information(flips, fixture.LinearActivation))
				}),
			},
		},
		claim.Claim{
			ID: "mumme/s5.4-magnitude-helps", Title: "Magnitudes help the match", Uses: qualifyIDs("eq5.12"),
			Statement: "A match on the linear output does better than counting signs.", Domain: "M ≥ n_O",
			Checks: []claim.Check{claim.Grid("n_out=64 m=400").Full("n_out=256 m=4000").
				Check(func(t *claim.T, p claim.Point) {
					s, model := locateStorage(p, one)
					t.SignificantlyExceeds("the sign errs more",
						fixture.EstimateError(t, s, model, classify.Sign, 2500),
						fixture.EstimateError(t, s, model, classify.Linear, 2500))
				}).Statistical(2)},
		},
		claim.Claim{
			ID: "mumme/s5.4-linear-information", Tier: result.MainResult, Title: "Throughput without the sign",
			Where: "§5.4, §6.2", Question: true, Topics: []string{"throughput"}, Uses: qualifyIDs("eq5.12"),
			Setting:   throughputSetting,
			Statement: "How much information does the linear output carry about its prototype?",
			TeX:       `I(G'_k; G_k) \approx \frac{N (2p_F-1)^2 \log_2 e}{2M}, \qquad T \approx \frac{n_O}{M}`,
			Domain:    "M ≥ 4n_I, n_I ≥ 20",
			Reading: "The thesis leaves it open. We sum the information over the outputs, " +
				"for an input at a fixed distance. The sum is a lower bound on that of the whole output.",
			Expect: result.Answered,
			Finding: "About N·log₂e·(2p_F − 1)²/(2M) bits. The throughput is about n_O/M, " +
				"which is π/2 times that with the sign. The simulated best match errs as this throughput predicts.",
			Proof: &claim.Proof{
				Idea: "Each output is a binary signal in nearly normal noise, with a small signal-to-noise ratio.",
				Steps: []claim.Step{
					{ID: "mumme/s5.2.3-normal", Reason: "The signal-to-noise ratio is s = (2p_F − 1)²·n_I/M."},
					{ID: "mumme/s5.4-linear-information",
						Reason: "For small s, such a channel passes about s·log₂e/2 bits."},
					{ID: "mumme/eq5.7", Reason: "Sum over the n_O outputs, and divide by the input information."},
				},
			},
			Figures: []result.Figure{{
				ID: "throughput", Title: "Throughput with and without the sign",
				Caption: "Output information, summed over the outputs, for each bit of input information, " +
					"in units of n_O/M. Weak inputs approach 1 and 2/π.",
				X: result.Axis{Label: "input bit accuracy p_F"},
				Y: result.Axis{Label: "throughput T, in units of n_O/M"},
			}},
			Checks: []claim.Check{
				claim.Grid("n_in=40 m=400 pf=0.55,0.6:1:0.1").Full("n_in=200 m=800 pf=0.55:1:0.05").
					ParameterRange("n_in=20:2000 m=80:20000 pf=[0.55,1]").Check(compareUnitInformation).
					Method("Sums the exact information of one output, whose crosstalk is binomial."),
				claim.Grid("n_in=100 n_out=100 m=400 pf=0.8,0.9").Full("n_in=1000 n_out=400 m=4000 pf=0.7,0.75").
					Check(func(t *claim.T, p claim.Point) {
						s := fixture.Size(p)
						t.Assume(s.Items >= 4*s.Inputs)
						model := fixture.Bernoulli(s.Inputs, p.Real("pf"))
						fixture.CheckPrediction(t, "the best match errs as a throughput of n_O/M predicts",
							fixture.MeasureError(t, "The best match", s, model, classify.Linear),
							fixture.PredictError(s, model, classify.Linear))
					}).Statistical(1).Supporting().Method("Simulates the best match, whose error the throughput sets."),
			},
		},
		claim.Claim{
			ID: "mumme/s5.4-full-entropy-available", Tier: result.MainResult, Title: "Is all of H(W) retrievable?",
			Where: "§5.4, §6.2", Limit: true, Question: true, Topics: []string{"throughput"}, Uses: qualifyIDs("eq4.6"),
			Setting:   meritSetting,
			Statement: "Does the linear output return H(W)/M bits for each item, and so reach the bound of Chapter 4?",
			TeX:       `\mu = \frac{M\, I(G'_k; G_k)}{H(W)} \to 1\;?`, Domain: largeSystemDomain,
			Reading: "The thesis asks this, and takes no side.", Expect: result.Answered,
			Finding: "No. Summed over the outputs, one access returns about N·log₂e/(2M) bits, " +
				"which is a fraction 1/ln M of H(W)/M.",
			Proof: &claim.Proof{
				Idea: smallAlphaArgument,
				Steps: []claim.Step{
					{ID: "mumme/eq5.58", Reason: "The small-α designs with K = 50 have n_I = 2M/5."},
					{ID: "mumme/s5.4-full-entropy-available", Reason: "With at most n_O bits of output, μ ≤ 5/log₂ M."},
					{ID: "mumme/s5.4-linear-information",
						Reason: "The information of each output gives the estimate 1/ln M."},
				},
			},
			Checks: []claim.Check{
				proveSmallAlphaRate(smallAlphaRetrievable + " <= 5/log2(M)").Answer(),
				compareMerit("μ", classify.Merit.Retrievable, "1/ln M", func(s classify.Size) reals.Real {
					return reals.Ln(s.Items).Inv()
				}),
			},
		},
	)
}

func compareOutputs(t *claim.T, p claim.Point) {
	threshold, model := locateStorage(p, one)
	t.Assume(threshold.Items >= 3*max(threshold.Inputs, threshold.Outputs))
	measure := func(s classify.Size, output classify.Output) claim.Estimate {
		return fixture.MeasureError(t, "With and without the sign", s, fixture.Bernoulli(s.Inputs, one), output)
	}
	sign, linear := measure(threshold, classify.Sign), measure(threshold, classify.Linear)
	t.SignificantlyExceeds("at N = πM·ln M the sign errs more than the linear output", sign, linear)

	halfLoad, reduced := threshold, threshold
	halfLoad.Inputs = 4*threshold.Items/threshold.Outputs + 1
	reduced.Outputs = claim.Ceil(classify.Sign.Efficiency().MulInt(threshold.Outputs))
	predicted := fixture.PredictError(threshold, model, classify.Sign)
	fixture.CheckPrediction(t, "the sign at N = πM·ln M errs as predicted", sign, predicted)
	fixture.CheckPrediction(t, "the linear output errs as much with 2/π of the weights",
		measure(reduced, classify.Linear), predicted)
	overloaded := measure(halfLoad, classify.Linear)
	t.Repaired().SignificantlyGreater("at M = N/4 the linear output errs on most inputs", overloaded, reals.Half())
	t.Key("linear P_e = %.2f at M = N/4", overloaded.Value)
}

func compareUnitInformation(t *claim.T, p claim.Point) {
	s := readUnitSize(p)
	t.Assume(s.Items >= 4*s.Inputs)
	distance := claim.Floor(p.Real("pf").Complement().MulInt(s.Inputs))
	pF := reals.Frac(s.Inputs-distance, s.Inputs)
	linear := classify.LinearUnitInformation(s.Inputs, distance, s.Items)
	sign := classify.BernoulliInformation(1, classify.BitAccuracy(classify.Shell(s.Inputs, distance), s.Items))
	t.Answer().Approximates("the formula gives the exact information of one output",
		s.OutputInformation(pF, classify.Linear), linear, claim.OwnTolerance("13%"))
	t.Answer().Approximates("it is π/2 times that of the sign", classify.Sign.Efficiency().Inv(), linear.Div(sign),
		claim.OwnTolerance("7%"))
	scale := reals.Int(s.Items).Div(classify.BernoulliInformation(s.Inputs, pF))
	label := fmt.Sprintf("n_I = %d, M = %d", s.Inputs, s.Items)
	t.Plot("throughput", "linear", pF.Float64(), claim.Exact(label, linear.Mul(scale)), claim.Limit("1", 1))
	t.Plot("throughput", "sign", pF.Float64(), claim.Exact(label, sign.Mul(scale)),
		claim.Limit("2/π", classify.Sign.Efficiency()))
	t.Tabulate("T·M/n_O", claim.Given("n_I", s.Inputs), claim.Given("M", s.Items), claim.Given("p_F", pF),
		claim.Exact("linear", linear.Mul(scale)), claim.Exact("sign", sign.Mul(scale)))
	t.Key("%.2f times the sign's", linear.Div(sign).Float64())
}
