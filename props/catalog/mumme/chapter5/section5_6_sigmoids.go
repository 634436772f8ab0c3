package chapter5

import (
	"math/rand/v2"

	"pgregory.net/rapid"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/associator"
	"github.com/memcap/memcap/theorems/classify"
	"github.com/memcap/memcap/theorems/reals"
)

const (
	sigmoidSetting = classifierSetting + "A sigmoid g is applied to each output before the match. For a weak signal, " +
		"an output is nearly σ·Z with Z standard normal and σ = √(M·n_I), and the match keeps the fraction " +
		"E[Z·g(Z)]²/E[g(Z)²] of the throughput: the efficiency. A clipper is linear up to ±c·σ and constant beyond."
	sigmoidDomain = "g odd, increasing and concave for positive arguments; a weak signal in normal crosstalk"
	// levelsPerDeviation is the resolution of the levels of a sigmoid.
	levelsPerDeviation = 20
)

func sigmoidClaims() []claim.Claim {
	return claim.Section("§5.6.4 Open questions on sigmoids",
		claim.Claim{
			ID: "mumme/s5.6.4-any-nonlinearity-degrades", Tier: result.MainResult, Title: "Does every sigmoid cost?",
			Question: true, Setting: sigmoidSetting,
			Statement: "Every non-linearity on the output lowers the performance.",
			TeX:       `\frac{\mathbb{E}[Z g(Z)]^2}{\mathbb{E}[g(Z)^2]} < 1`, Domain: sigmoidDomain,
			Reading: "§2.5 restricts the information of an output to what a dot-product match can use, and so do we.",
			Finding: "Yes, for that match. A strictly increasing sigmoid loses no Shannon information, " +
				"since it can be inverted, however steep it is.",
			Proof: &claim.Proof{
				Idea: "By the Cauchy–Schwarz inequality, E[Z·g(Z)]² ≤ E[g(Z)²], with equality only for a linear g.",
				Steps: []claim.Step{
					{ID: "mumme/s5.2.3-normal", Reason: "An output is a weak signal in nearly normal crosstalk."},
					{ID: "mumme/s5.6.4-any-nonlinearity-degrades",
						Reason: "So the efficiency of a sigmoid is below 1."},
				},
			},
			Checks: []claim.Check{
				anySigmoid().Check(func(t *claim.T, g sigmoid) {
					t.Less("a dot-product match loses some of a weak signal", g.efficiency(), one)
				}).Method("Computes the efficiency of piecewise linear sigmoids in normal crosstalk."),
				overSmallClassifiers(func(t *claim.T, e fixture.Enumeration) {
					softSign := func(field int64) float64 { return float64(field) / float64(1+max(field, -field)) }
					t.Repaired().Equal("the sigmoid y/(1 + |y|) loses no Shannon information",
						e.Information(threeQuarterFlips(e), softSign),
						e.Information(threeQuarterFlips(e), fixture.LinearActivation))
				}).Supporting().Method("Computes the exact information of the whole output of small classifiers."),
			},
		},
		claim.Claim{
			ID: "mumme/s5.6.4-sigmoid-steepness", Tier: result.MainResult, Title: "How steep may a sigmoid be?",
			Limit: true, Question: true, Setting: sigmoidSetting,
			Statement: "A sigmoid whose rising part spans most of the output's variation loses little, " +
				"and a steepness can be found below which the loss is negligible.",
			TeX:     `\frac{\mathbb{E}[Z g(Z)]^2}{\mathbb{E}[g(Z)^2]} > 1 - e^{-c^2/2}`,
			Domain:  "a clipper of level c > 0; a weak signal in normal crosstalk",
			Reading: "The thesis gives no formula; the bound exp(−c²/2) on the loss is ours.",
			Finding: "Yes. Clipping at 2σ keeps about 99% of the throughput, at σ about 90%, against 64% for the sign.",
			Proof: &claim.Proof{
				Idea: "A clipper changes only the outputs beyond ±c·σ, whose probability falls as exp(−c²/2).",
				Steps: []claim.Step{
					{ID: "mumme/s5.2.3-normal", Reason: "An output is a weak signal in nearly normal crosstalk."},
					{ID: "mumme/s5.6.4-sigmoid-steepness",
						Reason: "The loss is below exp(−c²/2), so c = √(2·ln(1/ε)) loses under ε."},
				},
			},
			Checks: []claim.Check{
				claim.Sample(40, "c=[0.05,8]").Check(func(t *claim.T, p claim.Point) {
					c := p.Real("c")
					fixture.MarkUndecidedUnless(t, t.Greater("the efficiency exceeds 1 − exp(−c²/2)",
						classify.ClipEfficiency(c), c.Square().DivInt(-2).Exp().Complement()))
				}),
				claim.Grid("n_in=144 n_out=64 m=256 pf=0.8").Full("n_in=400 n_out=400 m=1024 pf=0.7").
					Check(simulateClipping).Statistical(len(clipLevels())).Supporting().
					Method("Compares the simulated error of clipped outputs with that efficiency."),
			},
		},
		claim.Claim{
			ID: "mumme/s5.6.4-sign-lower-bound", Tier: result.MainResult, Title: "Is the sign the worst sigmoid?",
			Where: "§5.6.4, §6.1", Question: true, Setting: sigmoidSetting,
			Statement: "No sigmoid performs worse than the sign.",
			TeX:       `\frac{\mathbb{E}[Z g(Z)]^2}{\mathbb{E}[g(Z)^2]} \ge \frac{2}{\pi}`, Domain: sigmoidDomain,
			Finding: "Yes: every such sigmoid keeps more than 2/π, which ever steeper clippers approach.",
			Proof: &claim.Proof{
				Idea: "Such a sigmoid is a positive mixture of clippers. The numerator's root is additive and the " +
					"denominator's is subadditive, so a mixture is no less efficient than its worst clipper.",
				Steps: []claim.Step{
					{ID: "mumme/eq5.18", Reason: "The sign has the efficiency 2/π."},
					{ID: "mumme/s5.6.4-sign-lower-bound", Reason: "Each clipper keeps more than that."},
				},
			},
			Checks: []claim.Check{
				anySigmoid().Check(func(t *claim.T, g sigmoid) {
					t.Greater("the sigmoid keeps more than 2/π", g.efficiency(), classify.Sign.Efficiency())
				}).Method("Computes the efficiency of piecewise linear sigmoids."),
				claim.Once("ever steeper clippers", func(t *claim.T) {
					efficiency := func(n int) reals.Real { return classify.ClipEfficiency(reals.Frac(1, n)) }
					t.Converges("the sign is the limit", []int{1, 10, 1000}, efficiency, classify.Sign.Efficiency(),
						func(n int) reals.Real { return reals.Frac(1, 2*n) })
					t.Key("efficiency %.4f at c = 0.001", efficiency(1000).Float64())
				}).Method("Increases the steepness."),
			},
		},
	)
}

// sigmoid is a sum of clippers, with levels in units of 1/levelsPerDeviation standard deviations.
type sigmoid []struct{ Slope, Level int }

func (g sigmoid) efficiency() reals.Real {
	clippers := make([]classify.Clipper, len(g))
	for i, part := range g {
		clippers[i] = classify.Clipper{Slope: reals.Int(part.Slope), Level: reals.Frac(part.Level, levelsPerDeviation)}
	}
	return classify.SigmoidEfficiency(clippers...)
}

func anySigmoid() claim.Values[sigmoid] {
	const over = "sigmoids of up to four linear pieces a side, with corners up to 4σ"
	return claim.ForAll(12, over, func(t *rapid.T) sigmoid {
		g := make(sigmoid, rapid.IntRange(1, 4).Draw(t, "pieces"))
		for i := range g {
			g[i].Slope = rapid.IntRange(1, 100).Draw(t, "slope")
			g[i].Level = rapid.IntRange(1, 4*levelsPerDeviation).Draw(t, "level")
		}
		return g
	})
}

// clipLevels are in standard deviations of a field.
func clipLevels() []reals.Real {
	return []reals.Real{reals.Frac(1, 16), reals.Half(), one, reals.Int(2)}
}

func simulateClipping(t *claim.T, p claim.Point) {
	s := fixture.Size(p)
	model := fixture.Bernoulli(s.Inputs, p.Real("pf"))
	sampler := fixture.NewSampler(s, model)
	for _, level := range clipLevels() {
		at, limit := t.At("level %v", level), int64(claim.Floor(reals.Int(s.Items*s.Inputs).Sqrt().Mul(level)))
		measured := at.Rate(at.Count("clipped", t.Effort(fixture.TrialCount, 20000),
			func(rng *rand.Rand) (bool, error) {
				isCorrect, err := claim.Must(sampler.Draw(rng)).Clipped(limit).Correct(rng, associator.Linear)
				return !isCorrect, err
			}))
		efficiency, match := classify.ClipEfficiency(level), s.Match(model.Theory, classify.Linear)
		at.Invariant().AgreesToPrecision("the closed form is the general one", efficiency,
			classify.SigmoidEfficiency(classify.Clipper{Slope: one, Level: level}))
		match.Gain *= efficiency.Float64()
		predicted := reals.Float(match.ErrorProbability())
		fixture.CheckPrediction(at, "the error is that of the reduced throughput", measured, predicted)
		t.Tabulate("Clipped outputs", append(fixture.SizeCells(s), claim.Given("level/σ", level),
			claim.Exact("efficiency", efficiency), claim.Approximation("predicted P_e", predicted),
			claim.Measured("P_e", measured))...)
		t.Key("clipping at %vσ keeps %.1f%%", level, 100*efficiency.Float64())
	}
}
