package chapter6

import (
	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/associator/variant"
	"github.com/memcap/memcap/sim/finite"
	"github.com/memcap/memcap/theorems/classify"
	"github.com/memcap/memcap/theorems/normal"
	"github.com/memcap/memcap/theorems/reals"
	"github.com/memcap/memcap/theorems/storage"
)

func marginalFeedbackClaim() claim.Claim {
	return claim.Claim{
		ID: "mumme/s6.2-feedback-marginal", Where: "§6.2", Question: true, Expect: result.Approximate,
		Statement: "Feedback adds only marginally to the information when one pass returns less than ½ or ⅓ of what " +
			"it was given.",
		Domain: "a throughput 2n/(πM) of at most ½; we take one rule of feedback, and count information bit by bit",
		Reading: "The thesis specifies neither the feedback nor a margin. We iterate x ← sgn(W·x + h·probe), with " +
			"a zero diagonal, and report the gain.",
		Finding: "For this rule and a probe that is 80% correct, the best h gains about a tenth in the first pass, " +
			"and four passes gain under a fifth. A weaker probe gains more, up to a quarter in the first pass. Other " +
			"rules are not tested.",
		Checks: []claim.Check{
			claim.Grid("pf=0.51,0.8").Check(checkFirstPassGain).
				Method("takes the best h from 0 to 2M in the normal model, at n = 1000 and M = 1274"),
			claim.Each("n = 64, M = 82, h = M/2 and M", func() []int { return []int{41, 82} }).
				Check(checkIteratedGain).Statistical(2).Supporting(),
			claim.Once("n = 4, M = 3, p_F = ¾", checkFieldMoments).Supporting(),
		},
	}
}

// computeBitInformation returns the information in a bit that is correct with probability p.
func computeBitInformation(p reals.Real) reals.Real { return classify.BernoulliInformation(1, p) }

func checkFirstPassGain(t *claim.T, p claim.Point) {
	const unitCount, itemCount, stepCount = 1000, 1274, 16
	pF, best := p.Real("pf"), reals.Half()
	for step := range stepCount + 1 {
		best = reals.Max(best, storage.FeedbackAccuracy(itemCount, unitCount, 2*itemCount*step/stepCount, pF))
	}
	gain := computeBitInformation(best).Div(computeBitInformation(pF))
	t.Approximates("the best first pass leaves about the information of the probe", gain, reals.Int(1),
		claim.OwnTolerance("25%"))
	t.Tabulate("Information after the best first pass, over that of the probe", claim.Given("p_F", pF),
		claim.Approximation("normal model", gain))
}

func checkIteratedGain(t *claim.T, h int) {
	const n, m, passCount = 64, 82, 4 // 2n/(πM) is just below ½
	pF := reals.Dec("0.8")
	network := variant.Feedback{UnitCount: n, ItemCount: m, Noise: fixture.Probability(pF.Complement()),
		ProbeWeight: int32(h)}
	trajectories := fixture.CollectTrajectories(t, t.Effort(2500, 10000), passCount, network.Accuracy)
	first, last := trajectories.EstimateAccuracy(t, 1), trajectories.EstimateAccuracy(t, passCount)
	predicted := storage.FeedbackAccuracy(m, n, h, pF)
	t.Repaired().AtMost("four passes gain under a fifth", last.Map(func(accuracy float64) float64 {
		return computeBitInformation(reals.Float(max(accuracy, 0.5))).Float64()
	}), computeBitInformation(pF).Mul(reals.Dec("1.2")))
	t.Invariant().NotSignificantlyFar("the first pass follows the normal model", first, predicted, "0.01")
	t.Tabulate("Fraction of correct bits, from 0.8", claim.Given("n", n), claim.Given("M", m), claim.Given("h", h),
		claim.Approximation("normal model", predicted), claim.Measured("one pass", first),
		claim.Measured("four passes", last))
}

// checkFieldMoments compares the normal model with the mean and variance of a field, enumerated exactly.
func checkFieldMoments(t *claim.T) {
	const n, m = 4, 3
	// The field is a sum of n − 1 independent terms f_0·W_0j·x_j, so two units give its moments.
	var terms fixture.Sample
	for patterns := range claim.Must(finite.Balanced(m, 2)).Matrices() {
		weight := fixture.StorePairs(patterns, patterns).Weights().At(0, 1)
		term := int(weight) * int(patterns.At(0, 0)*patterns.At(0, 1))
		terms = append(terms, term, term, term, -term) // the probe bit is correct with probability ¾
	}
	mean, variance := terms.Moments()
	t.Invariant().AgreesToPrecision("the normal model has the mean and variance of the field",
		storage.FeedbackAccuracy(m, n, 0, reals.Frac(3, 4)),
		normal.SignAccuracy(mean.Square().MulInt(n-1).Div(variance)))
}

func lightLoadClaim() claim.Claim {
	return claim.Claim{
		ID: "mumme/s6.2-auto-light-load", Tier: result.MainResult, Title: "Auto-association and load", Where: "§6.2",
		Statement: "Feedback makes an auto-associator much better at a light load, but adds little to its capacity.",
		TeX:       `x \leftarrow \operatorname{sgn}(W x)`, Domain: "a zero diagonal, and a probe that is 75% correct",
		Setting: autoSetting + "With feedback, each answer is the next probe.", Topics: []string{"storage"},
		Reading: "We measure how well the pattern is restored, with no best match after it.", Question: true,
		Finding: "Yes. At M = n/16 further passes turn an approximate recall into an exact one. At M = n/2 they make " +
			"it worse, and that is still far below the loads of chapters 4 and 5.",
		Checks: []claim.Check{claim.Grid("n=128").Full("n=512").ParameterRange("n=128:512").Check(checkLightLoad).
			Statistical(7).Method("iterates the network six times at a light and at a heavy load")},
	}
}

func checkLightLoad(t *claim.T, p claim.Point) {
	const passCount = 6
	n, noise := p.Int("n"), reals.Frac(1, 4)
	measure := func(m int) (trajectories fixture.Trajectories, once, iterated claim.Estimate) {
		at, network := t.At("m=%d", m), variant.Feedback{UnitCount: n, ItemCount: m, Noise: fixture.Probability(noise)}
		trajectories = fixture.CollectTrajectories(at, t.Effort(400, 2000), passCount, network.Accuracy)
		// A mean needs more trials than a rate, but only one pass.
		first := fixture.CollectTrajectories(at, t.Effort(2500, 4000), 1, network.Accuracy).EstimateAccuracy(at, 1)
		predicted := storage.FeedbackAccuracy(m, n, 0, noise.Complement())
		once, iterated = trajectories.EstimateExactRecall(at, 1), trajectories.EstimateExactRecall(at, passCount)
		at.Invariant().NotSignificantlyFar("the first pass follows the normal model", first, predicted, "0.01")
		t.Tabulate("Recall", claim.Given("n", n), claim.Given("M", m),
			claim.Approximation("bits correct, normal model", predicted),
			claim.Measured("bits correct, one pass", first),
			claim.Measured("exact, one pass", once), claim.Measured("exact, six passes", iterated))
		return trajectories, once, iterated
	}
	_, once, iterated := measure(n / 16)
	fixture.MarkUndecidedUnless(t, t.SignificantlyExceeds("at M = n/16 feedback makes exact recall more likely",
		iterated, once))
	t.Key("exact recall %.2f → %.2f at M = n/16", once.Value, iterated.Value)
	heavy, _, iterated := measure(n / 2)
	t.Repaired().SignificantlyLess("at M = n/2 recall is seldom exact", iterated, reals.Dec("0.1"))
	t.Repaired().SignificantlyGreater("at M = n/2 feedback mostly loses bits",
		heavy.EstimateRate(t, func(fractions []float64) bool { return fractions[passCount-1] < fractions[0] }),
		reals.Half())
}
