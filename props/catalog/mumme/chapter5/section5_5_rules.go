package chapter5

import (
	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/catalog/mumme/internal/thesis"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/classify"
	"github.com/memcap/memcap/theorems/reals"
)

// The example of §5.5.
const exampleItems, exampleK = 50000, 50

func designRuleClaims() []claim.Claim {
	proveForBalls := func(statement string) claim.Check {
		return thesis.Prove(statement, "R in [1,inf)").SampleWithin("R=[1,100] M=2:1000000")
	}
	return claim.Section("§5.5 Design rules",
		claim.Claim{
			ID: "mumme/eq5.45", Uses: qualifyIDs("eq5.3"), Assumes: qualifyIDs("s5.2.2-ball-information"),
			Statement: "If M disjoint balls hold a fraction α of the space, then α/M = 2^(−I(F′; F)).",
			Covers: []claim.Row{
				{ID: "mumme/eq5.46", Statement: "I(F′; F) = log₂ M − log₂ α."},
				{ID: "mumme/eq5.47", Statement: "R = 1 − ln α/ln M."},
				{ID: "mumme/eq5.59", Statement: "The number of inputs classified has the logarithm " +
					"ζ = n_I + (1 − R)·log₂ M = n_I + log₂ α."},
			},
			Checks: []claim.Check{
				proveForBalls("ball_coverage(R, M)/M = 2^(-input_information(R, M))"),
				proveForBalls("input_information(R, M) = log2(M) - log2(ball_coverage(R, M))").Covering("mumme/eq5.46"),
				proveForBalls("redundancy_for(ln(ball_coverage(R, M)), M) = R").Covering("mumme/eq5.47"),
				proveForBalls("classifiable_bits(n_I, ln(ball_coverage(R, M))) = n_I + (1 - R)*log2(M)").
					Covering("mumme/eq5.59"),
				claim.Grid("n_in=3:6 radius=0:1").Check(func(t *claim.T, p claim.Point) {
					n, radius := p.Int("n_in"), p.Int("radius")
					m, vectorCount := packBalls(n, radius)
					t.Equal("log₂(M/α), by counting a packing", reals.Frac(m<<n, vectorCount).Log2(),
						fixture.BallFlips(n, radius).Information())
				}).Supporting(),
			},
		},
		claim.Definition("mumme/eq5.48", "§5.5 (5.48)", "The large-α model has −ln α = K·ln M, with K ≥ 10.",
			"theorems/classify.LargeAlpha"),
		claim.Definition("mumme/eq5.49", "§5.5 (5.49)", "The small-α model has −ln α = M/K, with K ≤ M/(10·ln M).",
			"theorems/classify.SmallAlpha"),
		claim.Claim{
			ID: "mumme/eq5.50", Uses: qualifyIDs("eq5.47", "eq5.48"),
			Statement: "In the large-α model R = 1 + K, which the design rounds to K.",
			Checks:    []claim.Check{thesis.Prove("redundancy_for(large_alpha_ln(M, K), M) = 1 + K", "K in [10,inf)")},
		},
		claim.Claim{
			ID: "mumme/eq5.51", Uses: qualifyIDs("eq5.47", "eq5.49"),
			Statement: "In the small-α model R = 1 − M/(K·ln M), which the design rounds to M/(K·ln M).",
			Expect:    result.Corrected, Impact: result.Slip, Correction: "R = 1 + M/(K·ln M).",
			Checks: []claim.Check{
				thesis.Prove("redundancy_for(small_alpha_ln(M, K), M) = 1 + small_alpha_redundancy(M, K)"),
				thesis.Prove("redundancy_for(small_alpha_ln(M, K), M) = 1 - M/(K*ln(M))").
					PinAt("M=50000 K=50").Printed(),
			},
		},
		claim.Claim{
			ID: "mumme/eq5.52", Uses: qualifyIDs("eq5.19"),
			Statement: "A classifier that meets (5.19) has at least πM/(2R) outputs.",
			Checks:    []claim.Check{thesis.Prove("n_O >= pi*M/(2*R)", meetsRedundancyBound)},
		},
		claim.Claim{
			ID: "mumme/eq5.53", Title: "Output length of a design", Uses: qualifyIDs("eq5.52", "eq5.50", "eq5.51"),
			Statement: "With R rounded to K, the large-α model meets (5.52) with equality at n_O = πM/(2K).",
			Covers:    []claim.Row{{ID: "mumme/eq5.54", Statement: "The small-α model does so at n_O = (π/2)·K·ln M."}},
			Checks: []claim.Check{
				thesis.Prove("min_redundancy(large_alpha_outputs(M, K), M) = K"),
				thesis.Prove("min_redundancy(small_alpha_outputs(M, K), M) = small_alpha_redundancy(M, K)").
					Covering("mumme/eq5.54"),
			},
		},
		claim.Claim{
			ID: "mumme/eq5.55", Title: "Radius of a design", Uses: qualifyIDs("eq5.32"),
			Statement: "The largest radius is about n_I/2 − (√n_I/2)·√(2R·ln M).", Domain: "the worked designs",
			Expect: result.Approximate,
			Checks: []claim.Check{compareDesignRadii(classify.LeadingRadius)},
		},
		claim.Claim{
			ID: "mumme/eq5.56", Uses: qualifyIDs("eq5.55"),
			Statement: "The radius (5.55) is n_I/3 at n_I = 18R·ln M, which the design rounds to 20R·ln M.",
			Covers: []claim.Row{{ID: "mumme/s5.5-nine-tenths",
				Statement: "A radius of 0.9·n_I/2 needs 10 times that n_I, and so 10 times the weights."}},
			Checks: []claim.Check{
				thesis.Prove("leading_radius(18*R*ln(M), R, M) = (18*R*ln(M))/3"),
				thesis.Prove("leading_radius(200*R*ln(M), R, M) = 0.9*(200*R*ln(M))/2").
					Covering("mumme/s5.5-nine-tenths"),
			},
		},
		claim.Claim{
			ID: "mumme/eq5.57", Title: "Input length of a design",
			Uses:      qualifyIDs("eq5.56", "eq5.50", "eq5.51", "eq5.53"),
			Statement: "In the large-α model, n_I = 20R·ln M is 20K·ln M.",
			Covers: []claim.Row{
				{ID: "mumme/eq5.58", Statement: "In the small-α model it is 20M/K."},
				{ID: "mumme/s5.5-ten-times",
					Statement: "Both models have N = 10πM·ln M, ten times the bound for storage."},
			},
			Checks: []claim.Check{
				thesis.Prove("large_alpha_inputs(M, K) = 20*min_redundancy(large_alpha_outputs(M, K), M)*ln(M)"),
				thesis.Prove("small_alpha_inputs(M, K) = 20*small_alpha_redundancy(M, K)*ln(M)").
					Covering("mumme/eq5.58"),
				thesis.Prove("large_alpha_inputs(M, K)*large_alpha_outputs(M, K) = " +
					"small_alpha_inputs(M, K)*small_alpha_outputs(M, K) = 10*sign_storage_weights(M)").
					Covering("mumme/s5.5-ten-times"),
			},
		},
		claim.Claim{
			ID: "mumme/s5.5-large-alpha-shape", Limit: true, Uses: qualifyIDs("eq5.53", "eq5.57"),
			Statement: "The large-α model has n_I of order ln M and n_O of order M, so for large M its input " +
				"dimension is by far the larger.",
			Reading: "The rate √M/(10K²) is ours.",
			Expect:  result.Corrected, Impact: result.Slip,
			Correction: "The output dimension is the larger; the text names the input twice. " +
				"With K = 50 that needs M over 411,000, so it is not so in the worked example.",
			Checks: []claim.Check{
				thesis.Prove("large_alpha_outputs(M, K)/large_alpha_inputs(M, K) >= sqrt(M)/(10*K^2)"),
				claim.Prove("large_alpha_inputs(M, 50) > large_alpha_outputs(M, 50)", "M in int[1e7,inf)").Printed(),
				claim.Prove("large_alpha_outputs(411000, 50) < large_alpha_inputs(411000, 50) and " +
					"large_alpha_outputs(412000, 50) > large_alpha_inputs(412000, 50)").Repaired().Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/s5.5-max-redundancy", Uses: qualifyIDs("eq5.3"),
			Statement: "An input carries at most the H(F) = n_I bits of its prototype, so R ≤ n_I/log₂ M.",
			Checks: []claim.Check{
				claim.Prove("I(F';F) <= H(F)"),
				anyFlipDistribution().Pin(func() []fixture.FlipDistribution {
					return []fixture.FlipDistribution{{1, 0, 0, 0}}
				}).Check(func(t *claim.T, flips fixture.FlipDistribution) {
					t.LessEq("the information is at most n_I", flips.Information(), reals.Int(flips.Length()))
				}).Supporting(),
			},
		},
	)
}
