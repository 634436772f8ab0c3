package chapter6

import (
	"math/rand/v2"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/theorems/classify"
	"github.com/memcap/memcap/theorems/reals"
)

func contributionClaims() []claim.Claim {
	return claim.Section("§6.1 Contributions",
		claim.Claim{
			ID: "mumme/s6.1-mean-distance", Where: "§6.1", Uses: []string{"mumme/eq5.14"},
			Statement: "The sign output lies at a mean distance of n_O·(1 − p_G) from the correct prototype.",
			Checks: []claim.Check{claim.Grid("n_in=40 n_out=64 m=20 noise=0,1/4").
				ParameterRange("n_in=1:2000 n_out=1:1000 m=1:2000 noise=[0,1/2]").
				Check(checkMeanDistance).Statistical(1)},
		},
		claim.Claim{
			ID: "mumme/s6.1-pg-near-one", Where: "§6.1", Uses: []string{"mumme/eq5.14"},
			Statement: "p_G can be near 1 only with fewer than n_I categories.",
			Domain:    "random prototypes; we take n_I ≥ 12",
			Reading:   "The thesis gives no threshold here. We take its own upper bound (5.40) for M ≥ n_I, about 0.9.",
			Finding:   "At M = n_I it is about 0.84. It exceeds 0.99 at M = n_I/6.",
			Checks: []claim.Check{claim.Sample(15, "n_in=12:300").ParameterRange("n_in=12:5000").
				Check(func(t *claim.T, p claim.Point) {
					n := p.Int("n_in")
					accuracy := fixture.ExactProbeAccuracy(n, n)
					fixture.MarkUndecidedUnless(t, t.Less("at M = n_I even an exact probe gives p_G < 0.9", accuracy,
						reals.Dec("0.9")))
					t.Repaired().Less("at M = n_I it gives p_G < 0.86", accuracy, reals.Dec("0.86"))
					t.Repaired().Greater("at M = n_I/6 it gives p_G > 0.99", fixture.ExactProbeAccuracy(n, n/6),
						reals.Dec("0.99"))
				})},
		},
		claim.Prose("mumme/s6.1-true-classification", "§6.1",
			"An associator can be said to classify by itself only if n_O is near log M.", "It is a choice of terms."),
		claim.Claim{
			ID: "mumme/s6.1-sign-suboptimal", Where: "§6.1", Uses: []string{"mumme/eq5.65", "mumme/eq5.67"},
			Statement: "With a sign output the associator is suboptimal by its figures of merit.",
			Domain:    "large M; we take M ≥ 50,000 and n_I ≥ 100",
			Finding: "Its outputs return a fraction μ ≈ 2/(π·ln M) of the entropy of the weights, and its " +
				"throughput is a fraction τ, of order 1/n_I, of the optimum.",
			Checks: []claim.Check{claim.Grid("n_in=100,400 n_out=1000 m=50000").
				ParameterRange("n_in=100:2000 n_out=100:100000 m=50000:200000").Check(checkSignMerit).
				Method("sums the information of the output bits at the exact p_G, with H(W) from the corrected (4.2)")},
		},
	)
}

func checkMeanDistance(t *claim.T, p claim.Point) {
	size, pF := fixture.Size(p), p.Real("noise").Complement()
	sampler := fixture.NewSampler(size, fixture.Bernoulli(size.Inputs, pF))
	distances := t.Collect("distance", t.Effort(5000, 50000), func(rng *rand.Rand) (float64, error) {
		response, err := sampler.Draw(rng)
		if err != nil {
			return 0, err
		}
		return float64(size.Outputs - response.CountAgreements()), nil
	})
	t.Matches("the mean distance is n_O·(1 − p_G)", t.Average(distances, 0, float64(size.Outputs)),
		fixture.BitAccuracy(size, pF).Complement().MulInt(size.Outputs))
}

func checkSignMerit(t *claim.T, p claim.Point) {
	s := fixture.Shape(p)
	merit := classify.Merit{
		Inputs: s.Inputs, Items: s.Items, Entropy: s.CorrectedEntropy(), Input: reals.Int(s.Inputs),
		Output: classify.BernoulliInformation(s.Outputs, fixture.ExactProbeAccuracy(s.Inputs, s.Items)),
	}
	mu, tau := merit.Retrievable(), merit.ThroughputMerit()
	t.Less("μ < 1", mu, reals.Int(1))
	t.Less("τ < 1", tau, reals.Int(1))
	t.Repaired().Approximates("μ ≈ 2/(π·ln M)", reals.Int(2).Div(reals.Pi().Mul(reals.Ln(s.Items))), mu,
		claim.OwnTolerance("5%"))
	t.Repaired().Between("τ·n_I is between ½ and 2", tau.MulInt(s.Inputs), reals.Half(), reals.Int(2))
	fixture.TabulateShape(t, "Figures of merit", s, claim.Approximation("μ", mu), claim.Approximation("τ", tau))
}
