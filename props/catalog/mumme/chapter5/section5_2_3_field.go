package chapter5

import (
	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/catalog/mumme/internal/thesis"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/classifier"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/classify"
	"github.com/memcap/memcap/theorems/reals"
)

func fieldClaims() []claim.Claim {
	return claim.Section("§5.2.3 The distribution of one output",
		claim.Definition("mumme/eq5.11", "§5.2.3 (5.11)", "The Hopfield non-linearity is the sign, with sgn 0 = +1.",
			"sim/signs.Table.Signs"),
		claim.Claim{
			ID: "mumme/s5.2.3-sign-equivalence", Uses: qualifyIDs("eq5.11"),
			Statement: "An output has the correct sign exactly when G′_j·G_j ≥ 0.",
			Expect:    result.Refuted, Impact: result.Local,
			Correction: "A zero field is correct only when G_j = +1, so p_G = P(G′_j·G_j > 0) + ½·P(G′_j = 0). " +
				"Zero fields need an even M·n_I and are rare when it is large, so (5.14) survives.",
			Checks: []claim.Check{overSmallClassifiers(func(t *claim.T, e fixture.Enumeration) {
				nonNegative := e.Probability(threeQuarterFlips(e), func(r classifier.Response) bool {
					return fixture.AlignedField(r, 0) >= 0
				})
				pG := enumerateAccuracy(e, 0)
				t.Equal("p_G = P(G′_j·G_j ≥ 0)", pG, nonNegative)
				t.Repaired().Equal("p_G counts half of the zero fields", pG, fixture.BitAccuracy(e.Size, threeQuarters))
			})},
		},
		claim.Claim{
			ID: "mumme/s5.2.3-pg-independent-of-j", Statement: "p_G is the same for every output.",
			Checks: []claim.Check{overSmallClassifiers(func(t *claim.T, e fixture.Enumeration) {
				for j := range e.Size.Outputs {
					t.Equal("each output has the one exact p_G", enumerateAccuracy(e, j),
						fixture.BitAccuracy(e.Size, threeQuarters))
				}
			})},
		},
		claim.Claim{
			ID: "mumme/eq5.12", Title: "Signal and crosstalk", Uses: qualifyIDs("eq2.19"),
			Statement: "G′_j·G_j is the overlap F_k·F′ plus the crosstalk Σ (F_m·F′)·G_mj·G_kj over the other pairs.",
			Checks: []claim.Check{claim.Sample(15, "n_in=1:150 n_out=1:80 m=1:100").
				ParameterRange("n_in=1:2000 n_out=1:2000 m=1:2000").Check(checkCrosstalkSum)},
		},
		claim.Claim{
			ID: "mumme/s5.2.3-first-term-variance", Uses: qualifyIDs("eq5.12"),
			Statement: "Under the coin method the overlap has variance 4p_F(1 − p_F).",
			Expect:    result.Corrected, Impact: result.Slip,
			Correction: "The variance is 4n_I·p_F(1 − p_F), which the next lines use.",
			Checks: []claim.Check{
				thesis.Prove("sum(k, 0, n_I, binomial(n_I, k)*p_F^k*(1 - p_F)^(n_I - k)*(2*k - 2*p_F*n_I)^2)"+
					" = 4*p_F*(1 - p_F)", "p_F in (1/2,1]").Printed().SampleWithin("n_I=1:8"),
				overSmallBernoulliInputs(func(t *claim.T, n int, pF reals.Real, flips fixture.FlipDistribution) {
					_, variance := flips.OverlapMoments()
					t.Equal("the variance is 4n_I·p_F(1 − p_F)", variance, pF.Mul(pF.Complement()).MulInt(4*n))
				}),
			},
		},
		claim.Claim{
			ID: "mumme/s5.2.3-total-variance", Title: "Variance of a field", Uses: qualifyIDs("eq5.12"),
			Statement: "G′_j·G_j has variance 4n_I·p_F(1 − p_F) + (M − 1)·n_I, which is nearly M·n_I.",
			Domain:    "M ≥ 10 for the approximation", Expect: result.Approximate,
			Finding: "The first form is exact. M·n_I exceeds it by at most a ninth, at M = 10 and p_F = 1.",
			Checks: []claim.Check{
				overSmallClassifiers(func(t *claim.T, e fixture.Enumeration) {
					_, variance := e.Moments(threeQuarterFlips(e), func(r classifier.Response) int {
						return fixture.AlignedField(r, 0)
					})
					t.Equal("the variance over all classifiers", variance, fieldVariance(e.Size, threeQuarters))
				}),
				claim.Sample(15, "n_in=1:10000 m=10:10000 pf=[0.5,1]/50").Pin("n_in=10 m=10 pf=1").
					Check(func(t *claim.T, p claim.Point) {
						s := readUnitSize(p)
						t.Approximates("M·n_I", reals.Int(s.Items*s.Inputs), fieldVariance(s, p.Real("pf")),
							claim.OwnTolerance("11.2%"))
					}),
			},
		},
		claim.Claim{
			ID: "mumme/s5.2.3-first-term-bound", Uses: qualifyIDs("eq5.12"),
			Statement: "Under every ±1 method, the overlap of an input with its prototype has variance at most n_I.",
			Domain:    "the methods of §5.2.2",
			Reading:   "The passage says any method, and goes on to speak of the methods given. We read it as those.",
			Finding: "The reason offered, that the entries are ±1, is not enough: if entries are negated together, " +
				"the variance can reach n_I².",
			Checks: []claim.Check{
				claim.Grid("n_in=8,33,100 percent=0,10:100:30").Check(func(t *claim.T, p claim.Point) {
					n := p.Int("n_in")
					for _, model := range fixture.SignMethods(n, n*p.Int("percent")/100) {
						t.At("%s", model.Name).LessEq("the variance ≤ n_I", model.Theory.Variance(), reals.Int(n))
					}
				}),
				claim.Once("two entries that are negated together", func(t *claim.T) {
					_, variance := fixture.FlipDistribution{1, 0, 0, 1}.OverlapMoments()
					t.Repaired().Equal("the variance is n_I²", variance, reals.Int(4))
				}).Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/s5.2.3-normal", Title: "Normal approximation to a field", Uses: qualifyIDs("eq5.12"),
			Statement: "G′_j·G_j is about normal with mean r and variance M·n_I, for any ±1 method of mean overlap r.",
			Domain:    "M ≥ 10, n_I ≥ 10", Expect: result.Approximate,
			Checks: []claim.Check{claim.Grid("n_in=10,200 m=10,200 percent=20,40,100").
				ParameterRange("n_in=10:20000 m=10:100000 percent=0:100").Check(func(t *claim.T, p claim.Point) {
				s := readUnitSize(p)
				for _, model := range fixture.SignMethods(s.Inputs, s.Inputs*p.Int("percent")/100) {
					approximation := s.NormalAccuracy(classify.Agreement(s.Inputs, model.Theory.Mean()))
					t.At("%s", model.Name).Approximates("the normal distribution gives p_G", approximation,
						classify.BitAccuracy(model.Theory, s.Items), claim.OwnTolerance("0.02"))
				}
			})},
		},
		claim.Claim{
			ID: "mumme/s5.2.3-methods-interchangeable", Uses: qualifyIDs("s5.2.3-normal"),
			Statement: "The ±1 methods are nearly equivalent for a classifier.", Domain: "M ≥ 3n_O",
			Expect: result.Approximate,
			Finding: "All outputs have the same overlap, so its variance enters P_e with weight 2n_O/(πM). " +
				"Once n_O exceeds M the methods differ clearly.",
			Checks: []claim.Check{
				claim.Grid("n_in=200 n_out=64 m=200 r=120").Full("n_in=1000 n_out=100 m=1000 r=600").
					Check(compareSignMethods).Statistical(4),
				claim.Once("n_I = M = 200, n_O = 400, r = 80", func(t *claim.T) {
					s := classify.Size{Inputs: 200, Outputs: 400, Items: 200}
					t.Repaired().SignificantlyExceeds("with n_O > M the coin errs more than the ball",
						fixture.EstimateError(t, s, fixture.Bernoulli(200, reals.Dec("0.7")), classify.Sign, 5000),
						fixture.EstimateError(t, s, fixture.Ball(200, 60), classify.Sign, 5000))
				}).Statistical(2).FullOnly(),
			},
		},
		claim.Claim{
			ID: "mumme/s5.2.3-zero-padded-equivalent", Where: "§5.1, §5.2.3", Uses: qualifyIDs("s5.2.3-normal"),
			Statement: "The accuracy of an output depends on r, and hardly on the method that generated the input.",
			Domain:    "the ±1 methods of §5.2.2, at mean overlap r; M ≥ 10, n_I ≥ 10",
			Reading:   "§5.2.2 sets zero padding aside, and §5.2.3 speaks of ±1 vectors, so we exclude it.",
			Expect:    result.Approximate,
			Finding: "Zero padding is not equivalent but better: its crosstalk variance is " +
				"(M − 1)·r, so p_G ≈ Φ(√(r/M)).",
			Checks: []claim.Check{claim.Grid("n_in=40,200 m=20,200 percent=40").
				ParameterRange("n_in=40:20000 m=20:100000 percent=25:75").Check(compareZeroPadding)},
		},
		claim.Claim{
			ID: "mumme/s5.2.3-ball-boundary", Where: "§5.2.3, footnote 7; §5.3.3", Uses: qualifyIDs("eq5.5"),
			Statement: "Most of a ball lies near its boundary, and the radius n_I·(1 − p_F) roughly matches the coin.",
			Domain:    "n_I ≥ 2000, p_F ≥ ⅔", Expect: result.Approximate,
			Finding: "The means match, but the distance varies far less in the ball than under the coin.",
			Checks: []claim.Check{claim.Grid("n_in=2400,10800 pf=2/3,0.88").
				ParameterRange("n_in=2000:100000 pf=[2/3,0.99]").Check(compareBallWithBernoulli)},
		},
	)
}

// enumerateAccuracy returns p_G of output j at p_F = ¾.
func enumerateAccuracy(e fixture.Enumeration, j int) reals.Real {
	return e.Probability(threeQuarterFlips(e), func(r classifier.Response) bool {
		return fixture.SignActivation(r.Fields[j]) == float64(r.Codes.At(r.Category, j))
	})
}

func fieldVariance(s classify.Size, pF reals.Real) reals.Real {
	return pF.Mul(pF.Complement()).MulInt(4).AddInt(s.Items - 1).MulInt(s.Inputs)
}

func checkCrosstalkSum(t *claim.T, p claim.Point) {
	s, rng := fixture.Size(p), t.Rand("classifier")
	system := claim.Must(classifier.Random(rng, classifier.Size(s)))
	input := claim.Must(fixture.Bernoulli(s.Inputs, threeQuarters).Sim.Draw(rng, system.Prototypes, 0))
	response := claim.Must(system.Respond(input, 0))
	overlaps := claim.Must(signs.Overlaps(input.Signs, system.Prototypes)).Data
	for j := range s.Outputs {
		sum := int(overlaps[0])
		for m := 1; m < s.Items; m++ {
			sum += int(overlaps[m]) * int(system.Codes.At(m, j)*system.Codes.At(0, j))
		}
		t.EqualInt("the weights give the same sum", fixture.AlignedField(response, j), sum)
	}
}

func compareSignMethods(t *claim.T, p claim.Point) {
	s := fixture.Size(p)
	t.Assume(s.Items >= 3*s.Outputs && s.Items >= s.Inputs && p.Int("r") <= s.Inputs)
	methods := fixture.SignMethods(s.Inputs, p.Int("r"))
	for _, model := range methods {
		measured := fixture.MeasureError(t, "The four ±1 methods", s, model, classify.Sign)
		t.At("%s", model.Name).NotSignificantlyFar("P_e is that predicted for the coin", measured,
			fixture.PredictError(s, methods[0], classify.Sign), "0.03")
	}
}

func compareZeroPadding(t *claim.T, p claim.Point) {
	s := readUnitSize(p)
	r := s.Inputs * p.Int("percent") / 100
	methods := fixture.SignMethods(s.Inputs, r)
	bernoulli := classify.BitAccuracy(methods[0].Theory, s.Items)
	for _, model := range methods[1:3] { // a ball's mean overlap is not exactly r
		t.At("%s", model.Name).Approximates("a ±1 method has the coin's p_G",
			classify.BitAccuracy(model.Theory, s.Items), bernoulli, claim.OwnTolerance("0.01"))
	}
	padded := classify.BitAccuracy(classify.ZeroPadded(r), s.Items)
	t.Repaired().Greater("zero padding has a higher p_G", padded, bernoulli)
	t.Repaired().Approximates("zero padding has p_G ≈ Φ(√(r/M))", reals.Phi(reals.Frac(r, s.Items).Sqrt()), padded,
		claim.OwnTolerance("0.02"))
}

func compareBallWithBernoulli(t *claim.T, p claim.Point) {
	n, pF := p.Int("n_in"), p.Real("pf")
	radius := claim.Floor(pF.Complement().MulInt(n))
	ball, bernoulli := classify.Ball(n, radius), classify.Bernoulli(n, pF.Complement())
	t.Approximates("the mean distance is the radius", reals.Int(radius), ball.Mean().Neg().AddInt(n).DivInt(2),
		claim.OwnTolerance("1.5"))
	t.Approximates("the coin's information is the ball's", classify.BernoulliInformation(n, pF),
		classify.BallInformation(n, radius), claim.OwnTolerance("5%"))
	t.Repaired().Less("the distance varies less in the ball", ball.Variance(), bernoulli.Variance())
	t.Tabulate("Standard deviation of the distance", claim.Given("n_I", n), claim.Given("p_F", pF),
		claim.Exact("ball", ball.Variance().Sqrt().DivInt(2)),
		claim.Exact("coin", bernoulli.Variance().Sqrt().DivInt(2)))
}
