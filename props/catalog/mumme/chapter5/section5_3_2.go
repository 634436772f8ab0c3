package chapter5

import (
	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/catalog/mumme/internal/thesis"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/classify"
	"github.com/memcap/memcap/theorems/reals"
)

const (
	// featureOfRedundancy is the r of (5.26).
	featureOfRedundancy = "feature_for(n_I, input_information(R, M))"
	// minInformation is that of an input at the bound (5.19).
	minInformation = "input_information(min_redundancy(n_O, M), M)"
)

func featureSizeClaims() []claim.Claim {
	return claim.Section("§5.3.2 The size of a feature",
		claim.Claim{
			ID: "mumme/eq5.23", Uses: qualifyIDs("eq5.7"),
			Statement: "Inverting the approximation (5.7) at J bits gives p_F = ½ + √(J/(2n_I·log₂e)).",
			Checks: []claim.Check{
				thesis.Prove("quadratic_information(n_I, agreement_for(n_I, J)) = J and agreement_for(n_I, J) > 1/2"),
			},
		},
		claim.Claim{
			ID: "mumme/eq5.24", Uses: qualifyIDs("eq5.13", "eq5.23"),
			Statement: "Inverting the approximation (5.13) at J bits gives r = √(2n_I·J/log₂e).",
			Checks:    []claim.Check{thesis.Prove("feature_information(n_I, feature_for(n_I, J)) = J")},
		},
		claim.Claim{
			ID: "mumme/eq5.25", Uses: qualifyIDs("eq5.20", "eq5.23"),
			Checks: []claim.Check{
				thesis.Prove("agreement_for(n_I, input_information(R, M)) = 1/2 + sqrt(R*ln(M)/(2*n_I))"),
			},
		},
		claim.Claim{
			ID: "mumme/eq5.26", Title: "Feature size from redundancy", Uses: qualifyIDs("eq5.20", "eq5.24"),
			Statement: "In terms of the redundancy, (5.24) is r = √(2n_I·R·ln M).",
			Checks:    []claim.Check{thesis.Prove(featureOfRedundancy + " = sqrt(2*n_I*R*ln(M))")},
		},
		claim.Claim{
			ID: "mumme/eq5.27", Uses: qualifyIDs("eq5.19", "eq5.25"),
			Statement: "At the least redundancy that (5.19) allows, (5.25) gives p_F = ½·(1 + √(πM·ln M/N)), " +
				"and it increases with R.",
			Checks: []claim.Check{
				thesis.Prove("agreement_for(n_I, " + minInformation + ") = min_agreement(n_I*n_O, M)"),
				thesis.Prove("agreement_for(n_I, J) <= agreement_for(n_I, c*J)", "c in [1,inf)"),
			},
		},
		claim.Claim{
			ID: "mumme/eq5.28", Tier: result.MainResult, Title: "Least feature size",
			Setting: throughputSetting + "A feature of size r is r entries copied from the prototype; " +
				"the other entries of the input are random.",
			Statement: "A single feature among random entries needs at least √((n_I/n_O)·πM·ln M) entries.",
			TeX:       `r \ge \sqrt{\frac{n_I}{n_O}\,\pi M \ln M}`,
			Domain:    reliableDomain, Reading: fixture.NecessaryReading,
			Proof: &claim.Proof{
				Idea: "The associator sees only the overlap, whose information grows as r².",
				Steps: []claim.Step{
					{ID: "mumme/s5.2.3-normal",
						Reason: "A feature of size r acts like a coin input of mean overlap r."},
					{ID: "mumme/eq5.26", Reason: "That input has redundancy R when r = √(2n_I·R·ln M)."},
					{ID: "mumme/eq5.19", Reason: "R must be at least πM/(2n_O)."},
				},
			},
			Checks: append(checkSharpBound(locateFeature),
				thesis.Prove("feature_for(n_I, "+minInformation+") = min_feature(n_I, n_O, M)").Supporting()),
		},
		claim.Claim{
			ID: "mumme/s5.3.2-classification-possible", Uses: qualifyIDs("eq5.28"),
			Statement: "Reliable classification allows no feature smaller than the size in (5.28).",
			Domain:    reliableDomain,
			Reading: "The passage states a requirement, and does not say that this size suffices. " +
				fixture.NecessaryReading,
			Finding: "It does not suffice: that size fails over a third of the time. In our example, " +
				"1.6 times the size fails under a tenth of the time.",
			Checks: []claim.Check{
				fixture.CheckNecessary(claim.Grid("n_in=400 n_out=48 m=300"), locateFeature),
				claim.Grid("n_in=200 n_out=64 m=200").Check(func(t *claim.T, p claim.Point) {
					t.Repaired().SignificantlyLess("at 1.6 times the size P_e < 0.1", measureFeatureError(t, p, "1.6"),
						reals.Dec("0.1"))
				}).Statistical(1).Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/eq5.29", Uses: qualifyIDs("eq5.28"),
			Statement: "The least feature size is roughly √((n_I/n_O)·πM·ln M).", Domain: "M ≥ 3n_O",
			Reading: "We take the least size as that at which P_e = ½, the largest error that (5.43) admits.",
			Expect:  result.Approximate,
			Finding: "In our examples that size is within a quarter of the formula.",
			Checks: []claim.Check{claim.Grid("n_in=200 n_out=64 m=200").Full("n_in=500 n_out=128 m=1000").
				Check(func(t *claim.T, p claim.Point) {
					t.NotSignificantlyFar("at that size P_e ≈ ½", measureFeatureError(t, p, "1"), reals.Half(), "0.15")
					t.Repaired().NotSignificantlyLess("a quarter below it, P_e ≥ ½", measureFeatureError(t, p, "0.75"),
						reals.Half())
					t.Repaired().AtMost("a quarter above it, P_e ≤ ½", measureFeatureError(t, p, "1.25"), reals.Half())
				}).Statistical(3)},
		},
		claim.Claim{
			ID: "mumme/eq5.30", Uses: qualifyIDs("eq5.29"),
			Statement: "An input holds about √(N/(πM·ln M)) features, so n features need n² times the storage weights.",
			Domain:    "features of over √n_I entries", Expect: result.Approximate,
			Finding: "It is exact but for the rounding to whole entries and whole features.",
			Checks: []claim.Check{
				claim.Sample(15, "n_in=1000:1000000 n_out=20:1000 m=1000:100000").
					Check(func(t *claim.T, p claim.Point) {
						s := fixture.Size(p)
						t.Approximates("the number of whole features that fit", s.MaxFeatures(),
							reals.Int(s.Inputs/claim.Ceil(s.MinFeature())), claim.OwnTolerance("2"))
					}),
				thesis.Prove("max_features(n_I*n_O, M) = n_I/min_feature(n_I, n_O, M)").Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/eq5.31", Uses: qualifyIDs("eq5.26"),
			Statement: "The feature size (5.26) is 2·√(2R·ln M) units of √n_I/2 entries, the standard deviation of " +
				"a count of uniform signs.",
			Checks: []claim.Check{thesis.Prove(featureOfRedundancy + " = 2*sqrt(2*R*ln(M))*(sqrt(n_I)/2)")},
		},
	)
}

// locateFeature gives the operating points of (5.28). The information of a feature grows as r².
func locateFeature(p claim.Point, fraction reals.Real) (classify.Size, fixture.InputModel) {
	s := fixture.Size(p)
	return s, fixture.RandomPadded(s.Inputs, min(claim.Floor(s.MinFeature().Mul(fraction.Sqrt())), s.Inputs))
}

// measureFeatureError estimates P_e for a feature of a multiple of the size (5.29).
func measureFeatureError(t *claim.T, p claim.Point, multiple string) claim.Estimate {
	s := fixture.Size(p)
	r := claim.Ceil(s.MinFeature().Mul(reals.Dec(multiple)))
	t.Assume(s.Items >= 3*s.Outputs && r <= s.Inputs)
	return fixture.MeasureError(t, "Error by feature size", s, fixture.RandomPadded(s.Inputs, r), classify.Sign)
}
