package appendixb

import (
	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/catalog/mumme/internal/thesis"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/classify"
	"github.com/memcap/memcap/theorems/reals"
	"github.com/memcap/memcap/theorems/storage"
)

func informationClaims() []claim.Claim {
	return claim.Section("§B.2 Information and radius",
		claim.Claim{
			ID: "mumme/eqb.7", Uses: []string{"mumme/eqb.6", "mumme/eq5.19"},
			Statement: "Inputs must lie in a ball of radius at most " +
				"n_I/2 − (√n_I/2)·√(πM·ln M/n_O − ln(2π²M·ln M/n_O)).",
			Domain: "reliable classification; sign output; M ≥ 2n_O, N ≥ πM·ln M", Reading: fixture.NecessaryReading,
			Checks: []claim.Check{
				fixture.CheckNecessary(claim.Grid("n_in=200 n_out=64 m=200", "n_in=400 n_out=100 m=400"), locateBall),
				fixture.CheckThreshold(locateBall),
				thesis.Prove("ball_radius(n_I, min_redundancy(n_O, M), M) = "+
					"n_I/2 - sqrt(n_I)/2*sqrt(pi*M*ln(M)/n_O - ln(2*pi^2*M*ln(M)/n_O))", "2*n_O <= M").
					SampleWithin("n_O=1:500 M=1000:50000").Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/eqb.8", Uses: []string{"mumme/eqb.6"},
			Statement: "For an output of log₂ M bits, the approximate radius (B.6) is " +
				"n_O/2 − (√n_O/2)·√(2·ln M − ln(4π·ln M)).",
			Finding: "At that distance another prototype is as near with probability about 1 − 1/e.",
			Checks: []claim.Check{
				thesis.Prove("ball_radius(n_O, 1, M) = n_O/2 - sqrt(n_O)/2*sqrt(2*ln(M) - ln(4*pi*ln(M)))",
					"M in int[5,inf)"),
				overLongOutputs(func(t *claim.T, n, m, radius int) {
					t.Repaired().Approximates("a competitor is as near with probability 1 − 1/e",
						reals.E().Inv().Complement(), classify.UnionVolume(n, radius, m-1), claim.OwnTolerance("0.1"))
				}).Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/sb.2-one-collision", Uses: []string{"mumme/eqb.8"},
			Statement: "At the radius (B.8), a prototype's ball holds one other prototype on average.",
			Domain:    "n_O ≥ 5000, so that the radius can be finely set", Expect: result.Approximate,
			Checks: []claim.Check{overLongOutputs(func(t *claim.T, n, m, radius int) {
				t.Approximates("the exact mean", reals.Int(1), classify.BallVolume(n, radius).MulInt(m-1),
					claim.OwnTolerance("0.25"))
			})},
		},
		claim.Claim{
			ID: "mumme/sb.2-collision-overlap", Uses: []string{"mumme/eqb.8"},
			Statement: "If one prototype lies in the ball of another, their balls largely overlap.",
			Domain:    "the radius (B.8)",
			Reading: "We read largely as at least half. The overlap is below a tenth, " +
				"so that choice does not matter.",
			Expect: result.Refuted, Impact: result.Local,
			Correction: "Such a prototype almost always lies near the boundary, and then the balls overlap very " +
				"little. The conclusion survives: a point near the boundary lies in one of the M − 1 other balls " +
				"with probability about 1 − 1/e, whether or not the prototypes collide.",
			Checks: []claim.Check{claim.Grid("n_out=100 m=50000").Full("n_out=850 m=50000").
				ParameterRange("n_out=100:2000 m=10000:1000000").Check(func(t *claim.T, p claim.Point) {
				n := p.Int("n_out")
				radius := claim.Floor(classify.Radius(n, reals.Int(1), p.Int("m")))
				overlap := classify.BallOverlap(n, radius, radius)
				t.GreaterEq("the fraction in common, for a prototype on the boundary", overlap, reals.Half())
				t.Repaired().Less("that fraction is below a tenth", overlap, reals.Dec("0.1"))
				t.Key("they have %.1f%% in common", 100*overlap.Float64())
			}), claim.Once("balls of radius 3 among 8 entries", countOverlaps).Supporting()},
		},
		claim.Claim{
			ID:        "mumme/sb.2-pair-collisions",
			Statement: "With balls of volume M^(−2), on average under one of the M(M − 1)/2 prototype pairs collides.",
			Checks: []claim.Check{
				thesis.Prove("M*(M - 1)/2*target_volume(2, M) < 1"),
				overOutputSpaces(func(t *claim.T, n, m int) {
					t.Less("the exact mean number of pairs",
						storage.ClosePairs(m, n, findExactRadius(n, reals.Int(2), m)), reals.Int(1))
				}).Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/eqb.9", Limit: true, Uses: []string{"mumme/eqb.6"},
			Statement: "An output within n_O/2 − (√n_O/2)·√(4·ln M − ln(8π·ln M)) of its prototype, " +
				"where the ball has volume M^(−2), is classified reliably.",
			Domain: "n_O ≥ 100; the error tends to 0 as M grows",
			Reading: "It is printed as a lower bound on ρ, and explained as a radius that suffices. " +
				"The thesis gives no rate; the bound 2/M on the error is ours.",
			Checks: []claim.Check{
				overOutputSpaces(func(t *claim.T, n, m int) {
					radius := claim.Floor(classify.Radius(n, reals.Int(2), m))
					fixture.MarkUndecidedUnless(t, t.Less("a competitor is as near with probability below 2/M",
						classify.UnionVolume(n, radius, m-1), reals.Frac(2, m)))
				}),
				thesis.Prove("ball_radius(n_O, 2, M) = n_O/2 - sqrt(n_O)/2*sqrt(4*ln(M) - ln(8*pi*ln(M)))",
					"M in int[3,inf)").Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/eqb.10", Limit: true, Uses: []string{"mumme/eqb.6"},
			Statement: "The radius n_O/2 − (√n_O/2)·√(3·ln M) leaves O(√M) collisions.",
			Reading:   "The thesis gives only the order; the constants in √M/2 and √M/200 are ours.",
			Checks: []claim.Check{overOutputSpaces(func(t *claim.T, n, m int) {
				pairs := storage.ClosePairs(m, n, claim.Floor(classify.LeadingRadius(n, reals.Frac(3, 2), m)))
				fixture.MarkUndecidedUnless(t, t.LessEq("the exact mean number of pairs is at most √M/2", pairs,
					reals.Int(m).Sqrt().DivInt(2)))
				t.Repaired().Greater("and over √M/200", pairs, reals.Int(m).Sqrt().DivInt(200))
			})},
		},
		claim.Claim{
			ID: "mumme/sb.2-near-optimal", Limit: true, Uses: []string{"mumme/eqb.8", "mumme/eqb.10"},
			Statement: "As M grows, an output radius with a vanishing error approaches that of (B.8).",
			Domain:    "radii measured below n_O/2; a competitor is as near with probability at most 1/ln M",
			Reading:   "The error 1/ln M and the rate ln ln M/ln M are ours.",
			Finding:   "It does so slowly. (B.10) itself does not: its depth below n_O/2 stays √1.5 times too great.",
			Checks:    []claim.Check{claim.Once("n_O = 10,000, M = 10² to 10¹⁵", checkRadiusLimit)},
		},
		claim.Claim{
			ID: "mumme/sb.2-redundancy-margin", Uses: []string{"mumme/eqb.9", "mumme/eqb.10", "mumme/eq5.18"},
			Statement: "1.5 or 2 times the least input redundancy gives 1.5 or 2 times log₂ M bits of output.",
			Domain:    "weak inputs, p_F ≤ ¾", Expect: result.Approximate,
			Finding: "That concerns the information. The output's distance still varies from input to input, " +
				"so the predicted error is far above the 1/√M or 1/M that the balls suggest.",
			Checks: []claim.Check{claim.Grid("n_in=1000 n_out=400 m=2000 times=1.5,2").
				Full("n_in=10800 n_out=1570 m=50000 times=1.5,2").Check(compareMargin)},
		},
	)
}

// locateBall gives the operating points of (B.7).
func locateBall(p claim.Point, fraction reals.Real) (classify.Size, fixture.InputModel) {
	s := fixture.Size(p)
	return s, fixture.Ball(s.Inputs, claim.Ceil(classify.Radius(s.Inputs, s.MinRedundancy().Mul(fraction), s.Items)))
}

func countOverlaps(t *claim.T) {
	const n, radius = 8, 3
	ball := fixture.BallFlips(n, radius)
	for distance := range n + 1 {
		var vectorCount, commonCount int
		for mask, inside := range ball {
			vectorCount += inside
			commonCount += inside * ball[mask^(1<<distance-1)]
		}
		t.Invariant().Equal("the fraction in common, by counting", classify.BallOverlap(n, radius, distance),
			reals.Frac(commonCount, vectorCount))
	}
}

func checkRadiusLimit(t *claim.T) {
	const n = 10000
	depthRatio := func(m int) reals.Real {
		radius := claim.Must(classify.LargestRadius(n, reals.Ln(m).MulInt(m-1).Inv()))
		return reals.Int(n/2 - radius).Div(classify.Radius(n, reals.Int(1), m).Neg().AddInt(n / 2))
	}
	t.Converges("its depth below n_O/2, over that of (B.8)", []int{100, 50000, 1e9, 1e15}, depthRatio, reals.Int(1),
		func(m int) reals.Real { return reals.Ln(m).Ln().Div(reals.Ln(m)) })
}

func compareMargin(t *claim.T, p claim.Point) {
	s, factor := fixture.Size(p), p.Real("times")
	radius := findExactRadius(s.Inputs, s.MinRedundancy().Mul(factor), s.Items)
	t.Assume(4*radius >= s.Inputs)
	ball := classify.Ball(s.Inputs, radius)
	t.Approximates("the exact bitwise output information", factor.Mul(reals.Log2(s.Items)),
		classify.BernoulliInformation(s.Outputs, classify.BitAccuracy(ball, s.Items)), claim.OwnTolerance("20%"))
	t.Tabulate("Error with a margin", claim.Given("M", s.Items), claim.Given("times", factor),
		claim.Approximation("P_e", s.Match(ball, classify.Sign).ErrorProbability()))
}

// overLongOutputs passes the radius (B.8), rounded down.
func overLongOutputs(body func(t *claim.T, n, m, radius int)) claim.Check {
	return claim.Grid("n_out=5000,20000 m=1000,50000").Check(func(t *claim.T, p claim.Point) {
		n, m := p.Int("n_out"), p.Int("m")
		body(t, n, m, claim.Floor(classify.Radius(n, reals.Int(1), m)))
	})
}

func overOutputSpaces(body func(t *claim.T, n, m int)) claim.Check {
	return claim.Grid("n_out=100,850 m=100,50000").Full("n_out=1570,10000 m=100,50000").
		ParameterRange("n_out=100:100000 m=100:50000").
		Check(func(t *claim.T, p claim.Point) { body(t, p.Int("n_out"), p.Int("m")) })
}
