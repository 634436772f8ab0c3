package chapter5

import (
	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/catalog/mumme/internal/thesis"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/classify"
	"github.com/memcap/memcap/theorems/reals"
)

func dimensionClaims() []claim.Claim {
	return claim.Section("§5.3.4 Restrictions on the dimensions",
		claim.Claim{
			ID: "mumme/s5.3.4-positive-radius", Uses: qualifyIDs("eq5.33"),
			Statement: "A positive radius in (5.33) requires the storage bound N ≥ πM·ln M.", Domain: "M ≥ 30n_O",
			Reading: "The bound is on the number of weights, where the scan has vectors.", Expect: result.Approximate,
			Finding: "It is exact once the logarithmic term of (5.33) is dropped.",
			Checks: []claim.Check{
				claim.Sample(8, "n_out=20:1600 m=48000:100000").Pin("n_out=1600 m=48000").
					Check(func(t *claim.T, p claim.Point) {
						s := classify.Size{Outputs: p.Int("n_out"), Items: p.Int("m")}
						weightCount := classify.ZScore(s.MinRedundancy(), s.Items).Square().MulInt(s.Outputs)
						t.Approximates("the radius is 0 at n_I = z², where N = πM·ln M",
							classify.StorageWeights(s.Items), weightCount, claim.OwnTolerance("2%"))
					}),
				thesis.Prove("leading_radius(sign_storage_weights(M)/n_O, min_redundancy(n_O, M), M) = 0").
					Repaired().Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/eq5.37", Uses: qualifyIDs("eq5.33"),
			Statement: "An input holds 8 features of the least size, so that it may be nearly orthogonal to its " +
				"prototype, exactly when N ≥ 64πM·ln M.",
			Checks: []claim.Check{thesis.Prove("n_I*n_O/(64*pi*M*ln(M)) = (n_I/(8*min_feature(n_I, n_O, M)))^2")},
		},
		claim.Claim{
			ID: "mumme/s5.3.4-fifty-to-hundred", Where: "§5.3.4, §6.1", Uses: qualifyIDs("eq5.37", "eq5.42"),
			Statement: "By these bounds, inputs of mean overlap n_I/8, where p_F = 9/16, need 50 to 100 times " +
				"the weights of storage.",
			Finding: "The factor is 1/(2p_F − 1)² = 64, so it comes from the overlap chosen.",
			Checks: []claim.Check{
				thesis.Prove("50 <= classifier_weights(M, 9/16, 0)/sign_storage_weights(M) <= 100"),
				claim.Grid("n_in=10,40 m=4000").ParameterRange("n_in=10:1000 m=1000:100000").
					Check(compareDegradedInputs).Supporting(),
				claim.Once("M = 400, n_O = 64, n_I = 118", simulateDegradedInputs).Statistical(3).FullOnly(),
			},
		},
		claim.Claim{
			ID: "mumme/eq5.38", Uses: qualifyIDs("eqb.6"),
			Statement: "The radius (B.6) is positive only if n_I is at least about 2R·ln M.", Domain: "R ≥ 1, M ≥ 1000",
			Reading: "The thesis derives it from (B.6), and lists it among the conditions for its theory to apply.",
			Expect:  result.Approximate,
			Finding: "It drops the logarithmic term of (B.6). Real balls need only n_I ≥ R·log₂ M: " +
				"the normal tail fails for small radii.",
			Checks: []claim.Check{
				claim.Grid("m=1000,50000 redundancy=1,2,50").Check(func(t *claim.T, p claim.Point) {
					m, r := p.Int("m"), p.Real("redundancy")
					t.Approximates("the radius is 0 at n_I = z² ≈ 2R·ln M", classify.ZScore(r, m).Square(),
						r.Mul(reals.Ln(m)).MulInt(2), claim.OwnTolerance("35%"))
				}),
				claim.Once("n_I = 24, radius 1", func(t *claim.T) {
					n, information := reals.Int(24), classify.BallInformation(24, 1) // R·log₂ M
					t.Repaired().Less("a real ball has n_I < 2R·ln M", n, information.Mul(reals.Ln2()).MulInt(2))
					t.Repaired().GreaterEq("n_I ≥ R·log₂ M", n, information)
				}).Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/eq5.39", Uses: qualifyIDs("eq5.38", "eqb.8"),
			Statement: "The output needs n_O ≥ 2·ln M.", Domain: reliableDomain + "; M ≥ n_I",
			Reading: fixture.NecessaryReading,
			Finding: "It is loose by a factor of about 2: at the p_G = Φ(1) of n_I = M, that output carries only " +
				"half of log₂ M bits.",
			Checks: []claim.Check{
				fixture.CheckNecessary(claim.Grid("m=50,200").ParameterRange("m=50:5000"),
					func(p claim.Point, fraction reals.Real) (classify.Size, fixture.InputModel) {
						m := p.Int("m")
						outputCount := claim.Floor(reals.Ln(m).MulInt(2).Mul(fraction))
						return classify.Size{Inputs: m, Outputs: outputCount, Items: m}, fixture.Bernoulli(m, one)
					}),
				thesis.Prove("0.51 < coin_information(2*ln(M), normal_accuracy(M, M, 1))/log2(M) < 0.52").
					Repaired().Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/eq5.40", Uses: qualifyIDs("eq5.15"),
			Statement: "Where the argument of Φ is at most 1, the p_G of (5.15) is at most ½ + 1/√(2π) ≈ 0.9.",
			Checks: []claim.Check{
				thesis.Prove("linearised_accuracy(n_I, M, p_F) <= 1/2 + 1/sqrt(2*pi)", "(2*p_F - 1)*sqrt(n_I/M) <= 1"),
				thesis.Prove("abs(linearised_accuracy(M, M, 1) - 0.9) <= 0.05"),
				claim.Grid("n_in=1:12 m=2:12", "n_in=1000 m=1000").Check(func(t *claim.T, p claim.Point) {
					s := readUnitSize(p)
					t.Assume(s.Items >= s.Inputs)
					t.Less("the exact p_G of a stored prototype is lower too", fixture.BitAccuracy(s, one),
						reals.NormalDensity(reals.Int(0)).Add(reals.Half()))
				}).Supporting(),
			},
		},
	)
}

func compareDegradedInputs(t *claim.T, p claim.Point) {
	s := readUnitSize(p)
	degraded := func(factor int) reals.Real {
		return fixture.BitAccuracy(classify.Size{Inputs: factor * s.Inputs, Items: s.Items}, reals.Frac(9, 16))
	}
	t.Between("the exact p_G of storage needs 50 to 100 times the inputs", fixture.BitAccuracy(s, one),
		degraded(50), degraded(100))
}

func simulateDegradedInputs(t *claim.T) {
	estimate := func(factor int, pF reals.Real) claim.Estimate {
		s := classify.Size{Inputs: 118 * factor, Outputs: 64, Items: 400}
		return fixture.EstimateError(t, s, fixture.Bernoulli(s.Inputs, pF), classify.Sign, 4000)
	}
	stored := estimate(1, one)
	t.SignificantlyExceeds("50 times the weights err more than storage", estimate(50, reals.Frac(9, 16)), stored)
	t.SignificantlyExceeds("100 times the weights err less", stored, estimate(100, reals.Frac(9, 16)))
}
