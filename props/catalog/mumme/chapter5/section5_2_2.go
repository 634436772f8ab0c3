package chapter5

import (
	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/catalog/mumme/internal/thesis"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/associator"
	"github.com/memcap/memcap/sim/classifier"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/classify"
	"github.com/memcap/memcap/theorems/reals"
)

func inputMethodClaims() []claim.Claim {
	return claim.Section("§5.2.2 Methods of generating an input",
		claim.Claim{
			ID:        "mumme/s5.2.2-zero-padded",
			Statement: "Copying r entries and zeroing the rest gives r bits, and is storage with inputs of length r.",
			Domain:    "1 ≤ r ≤ n_I",
			Checks:    []claim.Check{claim.Grid("n_in=1:5 r=1:5").Check(checkZeroPadding)},
		},
		claim.Claim{
			ID:        "mumme/s5.2.2-random-padded",
			Statement: "Copying r entries and drawing the rest at random gives r bits and a mean overlap of r.",
			Domain:    "the indices of the copies are known",
			Checks: []claim.Check{claim.Grid("n_in=1:5 r=0:5").Check(func(t *claim.T, p claim.Point) {
				checkFeature(t, p.Int("n_in"), p.Int("r"), 0)
			})},
		},
		claim.Claim{
			ID:        "mumme/s5.2.2-inconsistent",
			Statement: "Copying r₁ entries and negating r₂ others gives r₁ + r₂ bits, but a mean overlap r = r₁ − r₂.",
			Domain:    "r₁ > r₂", Reading: "The scan has r ≥ r₁ − r₂; we read an equality.",
			Checks: []claim.Check{claim.Grid("n_in=3:5 r1=2:4 r2=1:2").Check(func(t *claim.T, p claim.Point) {
				t.Assume(p.Int("r1") > p.Int("r2"))
				checkFeature(t, p.Int("n_in"), p.Int("r1"), p.Int("r2"))
			})},
		},
		claim.Definition("mumme/eq5.5", "§5.2.2 (5.5)",
			"The ball of radius ρ holds the vectors within distance ρ of a prototype. Here the boundary is excluded; "+
				"Appendix B includes it, and so do we.", "sim/classifier.Ball"),
		claim.Claim{
			ID: "mumme/s5.2.2-ball-packing", Uses: qualifyIDs("eq5.5"),
			Statement: "M equal balls that do not overlap hold at most 1/M of the space each.",
			Checks: []claim.Check{claim.Grid("n_in=3:8 radius=0:3").Check(func(t *claim.T, p claim.Point) {
				n, radius := p.Int("n_in"), p.Int("radius")
				ballCount, vectorCount := packBalls(n, radius)
				volume := classify.BallVolume(n, radius)
				t.ProbabilityAtMost("a greedy packing of M balls has volume at most 1/M each", volume,
					reals.Frac(1, ballCount))
				t.Invariant().Equal("the volume, by counting", volume.MulInt(ballCount), reals.Frac(vectorCount, 1<<n))
			})},
		},
		claim.Claim{
			ID: "mumme/s5.2.2-ball-information", Title: "Information in a point of a ball", Where: "§5.2.2, §B.2",
			Uses:      qualifyIDs("eq5.5"),
			Statement: "A uniform point of a ball of volume M^(−R) gives R·log₂ M bits about the centre.",
			Domain:    "a uniform centre",
			Checks: []claim.Check{claim.Grid("n_in=1:6 radius=0:6").Check(func(t *claim.T, p claim.Point) {
				n, radius := p.Int("n_in"), p.Int("radius")
				t.Assume(radius <= n)
				t.Equal("I(F′; F) = −log₂ volume", fixture.BallFlips(n, radius).Information(),
					classify.BallInformation(n, radius))
				checkMoments(t, classify.Ball(n, radius), fixture.BallFlips(n, radius))
			})},
		},
		claim.Claim{
			ID:        "mumme/eq5.6",
			Statement: "Under the coin method the pairs (F_i, F′_i) are independent, so I(F′; F) = Σ I(F′_i; F_i).",
			Checks: []claim.Check{
				claim.Prove("I(F'[1..n];F[1..n]) = sum(i, 1, n, I(F'[i];F[i]))", "n in int[1,inf)").
					Given("H(F[1..n],F'[1..n]) = sum(i, 1, n, H(F[i],F'[i]))"),
				overSmallBernoulliInputs(func(t *claim.T, n int, _ reals.Real, flips fixture.FlipDistribution) {
					var sum reals.Real
					for i := range n {
						sum = sum.Add(flips.InformationIn(1 << i))
					}
					t.Equal("the whole is the sum over the entries", flips.Information(), sum)
				}).Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/eq5.7", Title: "Information in an input", Uses: qualifyIDs("eq5.6", "eq2.29"),
			Statement: "I(F′; F) = n_I·(1 − 𝓗(p_F)) ≈ 2n_I·log₂e·(p_F − ½)².", Domain: "½ < p_F ≤ 0.88",
			Expect:  result.Approximate,
			Finding: "The equality is exact. The quadratic is always low, by 11.5% at p_F = 0.88.",
			Checks: []claim.Check{
				overSmallBernoulliInputs(func(t *claim.T, n int, pF reals.Real, flips fixture.FlipDistribution) {
					t.Equal("I(F′; F) = n_I·(1 − 𝓗(p_F))", flips.Information(), classify.BernoulliInformation(n, pF))
				}),
				checkQuadratic("n_in", "pf", classify.QuadraticInformation),
				thesis.Prove("quadratic_information(n_I, p_F) < coin_information(n_I, p_F)", "p_F in (1/2,1]").
					Repaired(),
			},
		},
		claim.Claim{
			ID: "mumme/eq5.8", Statement: "Under the coin method the mean overlap is (2p_F − 1)·n_I.",
			Checks: []claim.Check{
				overSmallBernoulliInputs(func(t *claim.T, n int, pF reals.Real, flips fixture.FlipDistribution) {
					mean, _ := flips.OverlapMoments()
					t.Equal("the mean over all inputs", mean, classify.FeatureSize(n, pF))
					checkMoments(t, classify.Bernoulli(n, pF.Complement()), flips)
				}),
			},
		},
		claim.Definition("mumme/eq5.9", "§5.2.2 (5.9)", "The feature size that matches a coin is r = (2p_F − 1)·n_I.",
			"theorems/classify.FeatureSize"),
		claim.Claim{
			ID: "mumme/eq5.10", Uses: qualifyIDs("eq5.9"),
			Statement: "The coin that matches a feature of size r has p_F = ½ + r/(2n_I).",
			Checks:    []claim.Check{thesis.Prove("feature_size(n_I, feature_agreement(n_I, r)) = r", "r in [0,inf)")},
		},
	)
}

func checkZeroPadding(t *claim.T, p claim.Point) {
	const itemCount = 20
	n, r, rng := p.Int("n_in"), p.Int("r"), t.Rand("classifier")
	t.Assume(r <= n)
	system := claim.Must(classifier.Random(rng, classifier.Size{Inputs: n, Outputs: 8, Items: itemCount}))
	truncated := signs.FromFunc(itemCount, r, func(m, i int) bool { return system.Prototypes.At(m, i) > 0 })
	expected := claim.Must(claim.Must(associator.FromPairs(truncated, system.Codes)).Linear(truncated))
	for j, field := range claim.Must(system.Probe(rng, fixture.ZeroPadded(n, r).Sim, 0)).Fields {
		t.EqualInt("each field is that of the associator of r inputs", int(field), int(expected.At(0, j)))
	}
	t.Equal("the input gives r bits", fixture.FeatureFlips(n, r, 0).InformationIn(1<<r-1), reals.Int(r))
}

func checkFeature(t *claim.T, n, copied, negated int) {
	t.Assume(copied+negated <= n)
	flips := fixture.FeatureFlips(n, copied, negated)
	mean, _ := flips.OverlapMoments()
	t.Equal("a bit for each entry that is not random", flips.Information(), reals.Int(copied+negated))
	t.Equal("the mean overlap is r", mean, reals.Int(copied-negated))
	checkMoments(t, classify.Inconsistent(n, copied, negated), flips)
}

// checkMoments compares the closed forms of an input model with an enumeration.
func checkMoments(t *claim.T, model classify.InputModel, flips fixture.FlipDistribution) {
	mean, variance := flips.OverlapMoments()
	t.Invariant().Equal("the mean of the overlap", model.Mean(), mean)
	t.Invariant().Equal("the variance of the overlap", model.Variance(), variance)
}
