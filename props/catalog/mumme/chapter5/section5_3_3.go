package chapter5

import (
	"fmt"
	"math/rand/v2"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/catalog/mumme/internal/thesis"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/associator"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/sim/trial"
	"github.com/memcap/memcap/theorems/classify"
	"github.com/memcap/memcap/theorems/reals"
)

func coverageClaims() []claim.Claim {
	return claim.Section("§5.3.3 The fraction of inputs that is classified",
		claim.Claim{
			ID: "mumme/eq5.32", Uses: qualifyIDs("eqb.6"),
			Statement: "A ball of volume M^(−R) has a radius of about n_I/2 − (√n_I/2)·√(2R·ln M − ln(4πR·ln M)).",
			Domain:    "the worked designs", Expect: result.Approximate,
			Checks: []claim.Check{compareDesignRadii(classify.Radius)},
		},
		claim.Claim{
			ID: "mumme/eq5.33", Uses: qualifyIDs("eq5.19", "eq5.32"),
			Statement: "The largest radius, which is (5.32) at the least redundancy, " +
				"is n_I/2 − (√n_I/2)·√(πM·ln M/n_O − ln(2π²M·ln M)/n_O).",
			Expect: result.Corrected, Impact: result.Slip,
			Correction: "The last term is ln(2π²M·ln M/n_O), as in (B.7).",
			Checks:     proveRadius("min_redundancy(n_O, M)", "pi*M*ln(M)/n_O", "2*pi^2*M*ln(M)"),
		},
		claim.Claim{
			ID: "mumme/eq5.34", Uses: qualifyIDs("eq5.32", "eqb.9"),
			Statement: "At twice the least redundancy, (5.32) is n_I/2 − (√n_I/2)·√(2πM·ln M/n_O − ln(4π²M·ln M)/n_O).",
			Reading:   "It is printed as a lower bound on ρ, and explained as a radius that suffices.",
			Expect:    result.Corrected, Impact: result.Slip, Correction: "The last term is ln(4π²M·ln M/n_O).",
			Checks: proveRadius("2*min_redundancy(n_O, M)", "2*pi*M*ln(M)/n_O", "4*pi^2*M*ln(M)"),
		},
		claim.Claim{
			ID: "mumme/s5.3.3-twice-suffices", Where: "§5.3.3, §B.2", Uses: qualifyIDs("eq5.34", "eqb.9"),
			Statement: "Twice the least redundancy is enough: then P_e ≈ 0.", Domain: "M ≥ 6n_O, M ≥ n_I",
			Expect:  result.Approximate,
			Finding: "The error is then small but not negligible: several in a hundred at M = 800.",
			Checks: []claim.Check{claim.Grid("n_in=800 n_out=128 m=800").Full("n_in=4000 n_out=256 m=4000").
				Check(func(t *claim.T, p claim.Point) {
					s := fixture.Size(p)
					t.Assume(s.Items >= max(s.Inputs, 6*s.Outputs) && claim.IsLess(reals.Dec("1.5"), s.MaxFeatures()))
					ball := fixture.Ball(s.Inputs,
						claim.Floor(classify.Radius(s.Inputs, s.MinRedundancy().MulInt(2), s.Items)))
					measured := fixture.MeasureError(t, "At twice the least redundancy", s, ball, classify.Sign)
					t.NotSignificantlyFar("at the radius of (5.34), P_e ≈ 0", measured, reals.Int(0), "0.1")
					t.Key("P_e = %.2f", measured.Value)
				}).Statistical(1)},
		},
		claim.Claim{
			ID: "mumme/eq5.35", Uses: qualifyIDs("s5.2.2-ball-information"),
			Statement: "M balls of redundancy R cover a fraction C ≈ M^(1−R) of the space.",
			Domain:    "R ≥ 2; the mean over random prototypes", Expect: result.Approximate,
			Covers: []claim.Row{{ID: "mumme/s5.3.3-overlap-negligible",
				Statement: "The balls hardly overlap once R ≥ 2."}},
			Checks: []claim.Check{
				claim.Grid("n_in=32,100 m=10,100,1000").ParameterRange("n_in=32:2000 m=10:10000").
					Check(compareCoverage),
				claim.Once("n_I = 16, radius 4, M = 5", simulateCoverage).Statistical(1).Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/eq5.36", Uses: qualifyIDs("eq5.19", "eq5.35"),
			Statement: "The largest coverage, which is (5.35) at the least redundancy, is M¹ − πM/(2n_O).",
			Expect:    result.Corrected, Impact: result.Slip,
			Correction: "C ≤ M^(1 − πM/(2n_O)). The exponent may have been broken in the scan.",
			Checks: []claim.Check{
				thesis.Prove("ball_coverage(min_redundancy(n_O, M), M) = M^(1 - pi*M/(2*n_O))").
					SampleWithin(heavyLoads),
				thesis.Prove("ball_coverage(min_redundancy(n_O, M), M) = M - pi*M/(2*n_O)").
					SampleWithin(heavyLoads).Printed(),
			},
		},
	)
}

// heavyLoads has M ≥ n_O, and redundancies whose powers are cheap to evaluate.
const heavyLoads = "n_O=20:1000 M=1000:50000"

// proveRadius checks a printed form of (5.32) at a redundancy. The scan has n_O outside the logarithm of
// logarithmArgument.
func proveRadius(redundancy, leadingTerm, logarithmArgument string) []claim.Check {
	const format = "ball_radius(n_I, %s, M) = n_I/2 - sqrt(n_I)/2*sqrt(%s - %s)"
	prove := func(lastTerm string) claim.Check {
		return thesis.Prove(fmt.Sprintf(format, redundancy, leadingTerm, fmt.Sprintf(lastTerm, logarithmArgument)),
			"n_O < M").SampleWithin(heavyLoads).PinAt("n_I=10800 n_O=1570 M=50000")
	}
	return []claim.Check{prove("ln(%s/n_O)"), prove("ln(%s)/n_O").Printed()}
}

// compareDesignRadii compares a formula with the exact radius of a ball of volume M^(−R), for the designs of §5.5.
func compareDesignRadii(formula func(n int, redundancy reals.Real, itemCount int) reals.Real) claim.Check {
	return claim.Grid("n_in=10800 m=50000 redundancy=50", "n_in=20000 m=50000 redundancy=92").
		Check(func(t *claim.T, p claim.Point) {
			n, m, r := p.Int("n_in"), p.Int("m"), p.Real("redundancy")
			exact := t.Shared("exact radius "+p.String(), func(trial.Seed) int {
				return claim.Must(classify.LargestRadius(n, classify.TargetVolume(r, m)))
			})
			t.Approximates("the radius of the exact ball", formula(n, r, m), reals.Int(exact), claim.OwnTolerance("2%"))
		})
}

func compareCoverage(t *claim.T, p claim.Point) {
	n, m := p.Int("n_in"), p.Int("m")
	radius := claim.Must(classify.LargestRadius(n, reals.Frac(1, m*m)))
	coverage := classify.Coverage(classify.Redundancy(classify.BallInformation(n, radius), m), m)
	t.Approximates("M^(1−R) is the volume of the union", coverage, classify.UnionVolume(n, radius, m),
		claim.OwnTolerance("5%"))
	overlap := classify.UnionVolume(n, radius, m-1)
	t.Covering("mumme/s5.3.3-overlap-negligible").
		Approximates("a point of one ball lies in another with probability ≈ 0",
			reals.Int(0), overlap, claim.OwnTolerance("0.1"))
	t.Repaired().Less("that probability is below 1/M", overlap, reals.Frac(1, m))
}

func simulateCoverage(t *claim.T) {
	const n, radius, ballCount = 16, 4, 5
	rate := t.Rate(t.Count("point", t.Effort(10000, 1e6), func(rng *rand.Rand) (bool, error) {
		nearest, err := associator.Nearest(signs.Random(rng, 1, n), signs.Random(rng, ballCount, n))
		return err == nil && nearest[0].Score >= n-2*radius, err
	}))
	t.Invariant().Matches("a random point lies in the union", rate, classify.UnionVolume(n, radius, ballCount))
}
