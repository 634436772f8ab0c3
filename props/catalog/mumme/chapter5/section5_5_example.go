package chapter5

import (
	"fmt"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/classify"
	"github.com/memcap/memcap/theorems/reals"
)

// proveRounding checks that a constant is a printed figure to within half its last significant digit.
func proveRounding(constant string, printed, halfUnit float64) claim.Check {
	return claim.Prove(fmt.Sprintf("abs(%s - %.0f) <= %g", constant, printed, halfUnit))
}

func designExampleClaims() []claim.Claim {
	const (
		largeInputs, largeOutputs = "large_alpha_inputs(50000, 50)", "large_alpha_outputs(50000, 50)"
		smallInputs, smallOutputs = "small_alpha_inputs(50000, 50)", "small_alpha_outputs(50000, 50)"
		largeZeta                 = "classifiable_bits(" + largeInputs + ", large_alpha_ln(50000, 50))"
		smallZeta                 = "classifiable_bits(" + smallInputs + ", small_alpha_ln(50000, 50))"
	)
	return claim.Section("§5.5 The numerical example",
		claim.Claim{
			ID: "mumme/s5.5-large-alpha-example", Title: "Sizes of the large-α design",
			Uses:      qualifyIDs("eq5.53", "eq5.57"),
			Statement: "At M = 50,000, K = 50 the large-α model has n_I ≈ 10,800, n_O ≈ 1570 and 17 million weights.",
			Checks: []claim.Check{
				proveRounding(largeInputs, 10800, 50), proveRounding(largeOutputs, 1570, 5),
				proveRounding(largeInputs+"*"+largeOutputs, 1.7e7, 5e5),
			},
		},
		claim.Claim{
			ID: "mumme/s5.5-small-alpha-example", Title: "Sizes of the small-α design",
			Uses:      qualifyIDs("eq5.54", "eq5.58"),
			Statement: "The small-α model has R = 92, n_I = 20,000, n_O = 850 and as many weights.",
			Checks: []claim.Check{
				proveRounding(smallInputs, 20000, 0.5), proveRounding(smallOutputs, 850, 0.5),
				proveRounding("small_alpha_redundancy(50000, 50)", 92, 0.5),
				proveRounding(smallInputs+"*"+smallOutputs, 1.7e7, 5e5),
			},
		},
		claim.Claim{
			ID: "mumme/s5.5-zeta-values", Uses: qualifyIDs("eq5.59"),
			Statement: "The two designs classify about 2^10,000 and 2^18,600 inputs.",
			Covers: []claim.Row{{ID: "mumme/s5.5-small-dwarfs-large",
				Statement: "The small-α design classifies more inputs than the large-α design has."}},
			Checks: []claim.Check{
				proveRounding(largeZeta, 10000, 50), proveRounding(smallZeta, 18600, 50),
				claim.Prove(smallZeta + " > " + largeInputs).Covering("mumme/s5.5-small-dwarfs-large"),
			},
		},
		claim.Claim{
			ID: "mumme/s5.5-alpha-values", Uses: qualifyIDs("eq5.48", "eq5.49"),
			Statement: "They classify fractions of roughly 10^−240 and 10^−440 of their inputs.",
			Expect:    result.Approximate,
			Finding:   "The exponents are −234.9 and −434.3.",
			Checks: []claim.Check{claim.Once("M = 50,000, K = 50", func(t *claim.T) {
				k, tolerance := reals.Int(exampleK), claim.OwnTolerance("2.5%")
				t.Approximates("the exponent of the large-α design", reals.Int(-240),
					classify.LargeAlpha(exampleItems, k).LnAlpha.Div(reals.Ln(10)), tolerance)
				t.Approximates("the exponent of the small-α design", reals.Int(-440),
					classify.SmallAlpha(exampleItems, k).LnAlpha.Div(reals.Ln(10)), tolerance)
			})},
		},
		claim.Claim{
			ID: "mumme/s5.5-fan-in-best", Where: "§5.5, §6.1", Uses: qualifyIDs("eq5.59", "eq5.39"),
			Statement: "For a given N and M, the shortest output that is allowed classifies the most inputs.",
			Domain:    "n_O ≥ 2·ln M, N > πM·ln M",
			Reading: "Both passages measure performance by the number of inputs classified, not by the error. " +
				"We count the balls at the threshold (5.27).",
			Finding: "It does not give the lowest error, since short codes lie close together. Even so, in our " +
				"example the shortest output classifies more inputs properly than the more accurate shape has in all.",
			Checks: []claim.Check{
				claim.Grid("m=200,1000 weights=50000,100000").Check(func(t *claim.T, p claim.Point) {
					m := p.Int("m")
					ballBits := func(outputCount int) reals.Real {
						s := classify.Size{Inputs: p.Int("weights") / outputCount, Outputs: outputCount, Items: m}
						return log2BallSize(s.Inputs, claim.Floor(s.MinAgreement().Complement().MulInt(s.Inputs)))
					}
					for n := claim.Ceil(reals.Ln(m).MulInt(2)); 2*n <= m; n *= 2 {
						t.At("n_O=%d", n).Greater("the balls hold more inputs than with twice the outputs", ballBits(n),
							ballBits(2*n))
					}
				}),
				claim.Once("M = 200, N ≈ 16,000, balls of radius 0.15·n_I", compareShapes).Statistical(2).Supporting(),
			},
		},
		claim.Prose("mumme/s5.5-data-compression", "§5.5",
			"A classifier compresses twice: it ignores most inputs, and merges the rest into a few categories.",
			"An interpretation, with no quantity to test."),
	)
}

func log2BallSize(n, radius int) reals.Real {
	return classify.BallInformation(n, radius).Neg().AddInt(n)
}

func compareShapes(t *claim.T) {
	const itemCount, weightCount, moderateOutputs = 200, 16000, 64
	measure := func(outputCount int) (measured claim.Estimate, ballBits reals.Real) {
		s := classify.Size{Inputs: weightCount / outputCount, Outputs: outputCount, Items: itemCount}
		radius := s.Inputs * 15 / 100
		ball := fixture.Ball(s.Inputs, radius)
		measured = fixture.EstimateError(t, s, ball, classify.Sign, 4000)
		fixture.TabulateError(t, "Error by shape", s, ball, classify.Sign, measured)
		return measured, log2BallSize(s.Inputs, radius)
	}
	shortest, ballBits := measure(claim.Ceil(reals.Ln(itemCount).MulInt(2)))
	moderate, _ := measure(moderateOutputs)
	t = t.Repaired()
	t.SignificantlyLess("the shortest output classifies over half of a ball", shortest, reals.Half())
	t.Greater("half of that ball outnumbers all the inputs of the shape with 64 outputs, in bits", ballBits.AddInt(-1),
		reals.Int(weightCount/moderateOutputs))
	t.SignificantlyExceeds("the shortest output errs more than one of 64", shortest, moderate)
}
