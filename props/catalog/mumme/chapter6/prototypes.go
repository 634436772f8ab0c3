package chapter6

import (
	"math"
	"math/rand/v2"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/associator/variant"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/normal"
	"github.com/memcap/memcap/theorems/reals"
	"github.com/memcap/memcap/theorems/storage"
)

// outputCount is n_O in the experiments on one output bit. It lowers their variance and changes no mean.
const outputCount = 64

// storageRule stores the inputs with random outputs, and returns the fraction of bits that are recalled correctly.
type storageRule func(rng *rand.Rand, inputs *signs.Matrix, outputCount int) (float64, error)

const accuracySetting = "p_G is the probability that a bit of sgn(W·f_k) equals that of g_k. The signal-to-noise " +
	"ratio SNR of an output is the square of the stored term over the mean square of the rest. "

// estimateAccuracy estimates the mean fraction of correct bits for a storage rule on the drawn inputs.
func estimateAccuracy(
	t *claim.T, purpose string, trialCount int, rule storageRule, draw func(*rand.Rand) *signs.Matrix,
) claim.Estimate {
	return t.Average(t.Collect(purpose, trialCount, func(rng *rand.Rand) (float64, error) {
		return rule(rng, draw(rng), outputCount)
	}), 0, 1)
}

// estimateUniformAccuracy is estimateAccuracy for outer products of uniform signs, checked against the exact p_G.
func estimateUniformAccuracy(t *claim.T, trialCount, m, n int) claim.Estimate {
	accuracy := estimateAccuracy(t, "random", trialCount, variant.OuterProduct, func(rng *rand.Rand) *signs.Matrix {
		return signs.Random(rng, m, n)
	})
	t.Invariant().Matches("random prototypes follow the exact p_G", accuracy, fixture.ExactProbeAccuracy(n, m))
	return accuracy
}

func correlationClaim() claim.Claim {
	return claim.Claim{
		ID: "mumme/s6.2-correlated-prototypes", Tier: result.MainResult, Title: "Correlated prototypes", Where: "§6.2",
		Statement: "Correlation between prototypes lowers the capacity, and more so in a larger system.",
		TeX:       `\mathrm{SNR} = \frac{n_I}{(M-1)\,(1 + c^2 (n_I - 1))}`, Topics: []string{"storage"}, Question: true,
		Domain:  "input bits of mean √c, so that two prototypes have a mean overlap of c·n_I",
		Setting: fixture.AssociatorSetting + "Here the input bits are biased. " + accuracySetting,
		Finding: "Yes. The signal-to-noise ratio of an output, and so the number of items at a given accuracy, falls " +
			"by a factor of 1 + c²(n_I−1). No number of inputs then lifts the ratio above 1/(c²(M−1)).",
		Checks: []claim.Check{
			claim.Grid("n=128 plus=3/4").ParameterRange("n=128:256 plus=[3/4,4/5]").Check(checkCorrelatedAccuracy).
				Statistical(4).Method("stores M = n_I biased prototypes, at n and at a sixteenth of it"),
			claim.Each("n_I = 1 to 5", func() []int { return []int{1, 2, 3, 4, 5} }).
				Check(checkCorrelatedSignalToNoise).Supporting().
				Method("enumerates every pair of prototypes whose bits are + with probability ¾"),
		},
	}
}

func checkCorrelatedAccuracy(t *claim.T, p claim.Point) {
	c, trialCount := p.Real("plus").MulInt(2).AddInt(-1).Square(), t.Effort(2500, 20000)
	plus := fixture.Probability(p.Real("plus"))
	var biased, uniform [2]claim.Estimate
	for i, n := range []int{p.Int("n") / 16, p.Int("n")} {
		at, predicted := t.At("n=%d", n), normal.SignAccuracy(storage.CorrelatedSignalToNoise(n, n, c))
		uniform[i] = estimateUniformAccuracy(at, trialCount, n, n)
		biased[i] = estimateAccuracy(at, "biased", trialCount, variant.OuterProduct,
			func(rng *rand.Rand) *signs.Matrix { return signs.Biased(rng, n, n, plus) })
		at.Invariant().NotSignificantlyFar("p_G follows Φ(√SNR)", biased[i], predicted, "0.02")
		t.Tabulate("Accuracy of an output bit, M = n_I", claim.Given("n_I", n), claim.Given("c", c),
			claim.Measured("random", uniform[i]), claim.Measured("correlated", biased[i]),
			claim.Approximation("Φ(√SNR)", predicted))
	}
	t.SignificantlyExceeds("correlation lowers p_G", uniform[1], biased[1])
	t.SignificantlyExceeds("at the same M/n_I the larger system has the lower p_G", biased[0], biased[1])
	t.Key("p_G %.2f → %.2f at c = %v", uniform[1].Value, biased[1].Value, c)
}

func checkCorrelatedSignalToNoise(t *claim.T, n int) {
	squareSum := 0
	for code, weight := range fixture.BernoulliFlips(2*n, 1, 3) {
		pair := signs.FromCode(2, n, uint64(code))
		overlap := signs.Overlap(pair, 0, pair, 1)
		squareSum += weight * overlap * overlap
	}
	t.Repaired().Equal("the SNR is n_I² over the mean square overlap",
		storage.CorrelatedSignalToNoise(2, n, reals.Frac(1, 4)), reals.Frac(n*n<<(4*n), squareSum))
}

func decorrelationClaim() claim.Claim {
	return claim.Claim{
		ID: "mumme/s6.2-decorrelation", Tier: result.MainResult, Title: "Prototypes chosen far apart", Where: "§6.2",
		Statement: "Prototypes that are chosen to be far apart could do better than random ones.", Question: true,
		TeX: `\mathrm{SNR} \le \frac{n_I}{M - n_I}`, Domain: "chosen input prototypes, M > n_I",
		Topics:  []string{"storage"},
		Setting: fixture.AssociatorSetting + "Here the input prototypes are chosen instead. " + accuracySetting,
		Finding: "Yes, but only at a light load. Columns of a Hadamard matrix reach a signal-to-noise ratio of " +
			"n_I/(M−n_I), against n_I/(M−1) for random prototypes, and by Welch's bound no choice does better. The " +
			"gain is twofold at M = 2n_I and vanishes for M ≫ n_I.",
		Checks: []claim.Check{
			claim.Once("n_I = 32, M = 64", checkFrameAccuracy).Statistical(2).
				Method("stores the rows of a Hadamard matrix of order M, restricted to n_I random columns"),
			claim.Grid("length=3,7,20 log2_count=3,5,8").ParameterRange("length=1:255 log2_count=2:10").
				Check(checkWelchBound),
		},
	}
}

func checkFrameAccuracy(t *claim.T) {
	const n, m = 32, 64
	trialCount, predicted := t.Effort(4000, 20000), normal.SignAccuracy(storage.BestSignalToNoise(m, n))
	uniform := estimateUniformAccuracy(t, trialCount, m, n)
	chosen := estimateAccuracy(t, "frame", trialCount, variant.OuterProduct, func(rng *rand.Rand) *signs.Matrix {
		return claim.Must(variant.Frame(rng, m, n))
	})
	t.Invariant().NotSignificantlyFar("p_G follows Φ(√SNR)", chosen, predicted, "0.01")
	fixture.MarkUndecidedUnless(t, t.SignificantlyExceeds("at M = 2n_I the chosen prototypes give a higher p_G", chosen,
		uniform))
	t.Tabulate("Accuracy of an output bit", claim.Measured("random", uniform), claim.Measured("chosen", chosen),
		claim.Approximation("Φ(√SNR)", predicted))
	t.Key("p_G %.2f → %.2f at M = 2n_I", uniform.Value, chosen.Value)
}

func checkWelchBound(t *claim.T, p claim.Point) {
	n, m, rng := p.Int("length"), 1<<p.Int("log2_count"), t.Rand("prototypes")
	t.Assume(m > n)
	lowerBound := reals.Int(m * n * n).Div(storage.BestSignalToNoise(m, n))
	t.Equal("chosen prototypes attain Welch's bound", sumCrosstalk(claim.Must(variant.Frame(rng, m, n))), lowerBound)
	t.GreaterEq("random prototypes have no less crosstalk", sumCrosstalk(signs.Random(rng, m, n)), lowerBound)
}

// sumCrosstalk returns the sum of the squared overlaps between different patterns.
func sumCrosstalk(patterns *signs.Matrix) reals.Real {
	sum := 0
	for _, overlap := range claim.Must(signs.Overlaps(patterns, patterns)).Data {
		sum += int(overlap) * int(overlap)
	}
	return reals.Int(sum - patterns.Rows()*patterns.Cols()*patterns.Cols())
}

func gaussianClaim() claim.Claim {
	return claim.Claim{
		ID: "mumme/s6.2-gaussian-prototypes", Tier: result.MainResult, Title: "Gaussian prototypes", Where: "§6.2",
		Statement: "With normal prototypes the output is the stored one in normal noise. What is the throughput?",
		TeX:       `I \approx \frac{n_O}{2}\log_2\left(1 + \frac{c^2 n_I}{M-1}\right)`, Topics: []string{"storage"},
		Domain: "standard normal entries, a probe of correlation c with its prototype, M ≫ n_I",
		Setting: "A linear associator stores M pairs (fₘ, gₘ) of vectors with independent standard normal entries, " +
			"of lengths n_I and n_O, in W = Σₘ gₘ·fₘᵀ. I is the information about g_k in the answer W·x to a probe " +
			"x. The throughput is I over the information about f_k in the probe.",
		Question: true, Expect: result.Answered,
		Finding: "The signal-to-noise ratio is about c²·n_I/M. For weak probes the throughput is then n_O/M, the " +
			"same as for ±1 prototypes with a linear output. We simulate the ratio; the information follows from it " +
			"in the normal model.",
		Checks: []claim.Check{
			claim.Grid("n_in=16 m=48 c=1/2,1").Full("n_in=32 m=256 c=1/2,1").ParameterRange("m=48:256 c=[0,1]").
				Check(checkGaussianSignalToNoise).Statistical(1).
				Method("infers the ratio from how often an output keeps the sign of the stored value"),
			claim.Once("n_I = n_O = 100, M = 1001, c → 0", func(t *claim.T) {
				const length, m = 100, 1001
				throughputAt := func(inverse int) reals.Real {
					c := reals.Frac(1, inverse)
					given := normal.ChannelInformation(c.Square().Div(c.Square().Complement()))
					return normal.ChannelInformation(storage.GaussianSignalToNoise(m, length, c)).Div(given)
				}
				t.Answer().Converges("the throughput tends to n_O/(M−1), for c = 1/n", []int{5, 10, 20}, throughputAt,
					reals.Frac(length, m-1), func(inverse int) reals.Real { return reals.Frac(1, 10*inverse*inverse) })
				t.Invariant().Equal("a ratio of 3 is one bit", normal.ChannelInformation(reals.Int(3)), reals.Int(1))
				t.Key("throughput %.4f at n_O/M = 0.1", throughputAt(20).Float64())
			}),
		},
	}
}

func checkGaussianSignalToNoise(t *claim.T, p claim.Point) {
	n, m, c := p.Int("n_in"), p.Int("m"), p.Real("c")
	t.Assume(m >= 3*n)
	network := variant.Gaussian{InputCount: n, OutputCount: 16, ItemCount: m, Correlation: c.Float64()}
	predicted := storage.GaussianSignalToNoise(m, n, c).Sqrt()
	// A normal value in normal noise keeps its sign with probability ½ + arctan(√SNR)/π.
	amplitude := t.Average(t.Collect("signs", t.Effort(4000, 20000), network.Accuracy), 0, 1).
		Map(func(accuracy float64) float64 { return math.Tan(math.Pi * (accuracy - 0.5)) })
	margin := reals.Dec("0.02")
	t.Answer().Within("√SNR is within 0.02 of c·√(n_I/(M−1))", amplitude, predicted.Sub(margin), predicted.Add(margin))
	t.Tabulate("√SNR of an output", claim.Given("n_I", n), claim.Given("M", m), claim.Given("c", c),
		claim.Measured("simulated", amplitude), claim.Approximation("predicted", predicted))
}

func errorCorrectionClaim() claim.Claim {
	return claim.Claim{
		ID: "mumme/s6.2-error-correction", Tier: result.MainResult, Title: "Error-correcting storage", Where: "§6.2",
		Statement: "The theory may extend to error-correcting rules, and so to networks of several layers.",
		TeX:       `\mathrm{SNR}_{\text{least squares}} \approx \frac{n_I}{M - n_I}`, Topics: []string{"storage"},
		Setting: fixture.AssociatorSetting + "An error-correcting rule instead adjusts W to reduce Σₘ |W·fₘ − gₘ|². " +
			accuracySetting,
		Question: true, Expect: result.Open,
		Finding: "For one layer the delta rule converges to least squares. It recalls linearly independent " +
			"prototypes exactly, so up to M = n_I, and beyond that has a signal-to-noise ratio of about n_I/(M−n_I): " +
			"no gain on the outer product for M ≫ n_I. The entropy of such weights, and several layers, remain open.",
		Checks: []claim.Check{claim.Grid("n_in=16 m=8,32").Full("n_in=32 m=16,64,256").Check(checkLeastSquares).
			Statistical(1).Method("simulates least-squares weights")},
	}
}

func checkLeastSquares(t *claim.T, p claim.Point) {
	n, m := p.Int("n_in"), p.Int("m")
	t.Assume(2*m <= n || m >= 2*n)
	predicted, outerProduct := reals.Int(1), fixture.ExactProbeAccuracy(n, m)
	if m > n {
		predicted = normal.SignAccuracy(storage.BestSignalToNoise(m, n))
	}
	accuracy := estimateAccuracy(t, "least squares", t.Effort(3000, 20000), variant.LeastSquares,
		func(rng *rand.Rand) *signs.Matrix { return signs.Random(rng, m, n) })
	t.Invariant().NotSignificantlyFar("p_G is 1 for M ≤ n_I/2, and follows Φ(√SNR) for M ≥ 2n_I", accuracy, predicted,
		"0.01")
	if m == 2*n {
		fixture.MarkUndecidedUnless(t,
			t.SignificantlyGreater("at M = 2n_I least squares has a higher p_G than the outer product", accuracy,
				outerProduct))
		t.Key("p_G %.2f → %.2f at M = 2n_I", outerProduct.Float64(), accuracy.Value)
	}
	t.Tabulate("Accuracy of an output bit", claim.Given("n_I", n), claim.Given("M", m),
		claim.Exact("outer product", outerProduct), claim.Measured("least squares", accuracy),
		claim.Approximation("predicted", predicted))
	t.Open("least squares is measured; the entropy of its weights, and networks of several layers, are not")
}
