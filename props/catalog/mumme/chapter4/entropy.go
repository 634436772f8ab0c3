package chapter4

import (
	"fmt"
	"slices"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/memory"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/finite"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/binomial"
	"github.com/memcap/memcap/theorems/reals"
	"github.com/memcap/memcap/theorems/storage"
)

func entropyClaims() []claim.Claim {
	const weightEntropyRate = "0 < matrix_entropy_estimate(1, M) - binomial_entropy(M) < 2/M"
	return claim.Section("§4.2.2 Matrix entropy", []claim.Claim{
		{
			ID: "mumme/s4.2.2-plane-parity", Title: "The parity of a plane", Where: "§4.2.2",
			Uses: []string{"mumme/eq1.1"},
			Statement: "A plane g·fᵀ is unchanged when both vectors are negated, and three corners of a rectangle in " +
				"it determine the fourth: the product of the four is +1.",
			Checks: []claim.Check{
				claim.Prove("(g_j*f_i)*(g_j*f_l)*(g_k*f_i)*(g_k*f_l) = 1 and (-g_j)*(-f_i) = g_j*f_i",
					"f_i, f_l, g_j, g_k in int[-1,1]").Given("abs(f_i*f_l*g_j*g_k) = 1").SampleOnly(),
				claim.Grid("n_in=2:4 n_out=2:4").Check(checkPlaneParity).Supporting(),
			},
		},
		{
			ID: "mumme/s4.2.2-plane-entropy", Where: "§4.2.2", Uses: []string{"mumme/s4.2.2-plane-parity"},
			Statement: "One plane carries exactly n_I + n_O − 1 bits.", Domain: "both prototypes random",
			Topics: entropyTopics,
			Checks: []claim.Check{fixture.ForAllShapes("1:1", func(t *claim.T, s storage.Shape, m *memory.Item) {
				t.Equal("H = n_I + n_O − 1", m.TraceEntropy(), reals.Int(s.Inputs+s.Outputs-1))
			})},
		},
		{
			ID: "mumme/s4.2.2-plane-entropy-fixed", Where: "§4.2.2", Uses: []string{"mumme/s4.2.2-plane-entropy"},
			Statement: "A plane has the same entropy when one of its two prototypes is fixed.", Topics: entropyTopics,
			Expect: result.Refuted, Impact: result.Local,
			Correction: "It has n_I bits when the output is fixed and n_O bits when the input is. That is n_I + n_O " +
				"− 1 only if the fixed prototype has length 1.",
			Checks: []claim.Check{fixture.ForAllShapes("1:1", func(t *claim.T, s storage.Shape, m *memory.Item) {
				givenInputs, givenOutputs := measureConditionalEntropies(m)
				t.Equal("H(plane | g) = H(plane)", givenOutputs, m.TraceEntropy())
				t.Equal("H(plane | f) = H(plane)", givenInputs, m.TraceEntropy())
				t.Repaired().Equal("H(plane | g) = n_I", givenOutputs, reals.Int(s.Inputs))
				t.Repaired().Equal("H(plane | f) = n_O", givenInputs, reals.Int(s.Outputs))
			})},
		},
		{
			ID: "mumme/s4.2.2-matrix-entropy-fixed", Where: "§4.2.2",
			Uses: []string{"mumme/s4.2.2-plane-entropy-fixed"},
			Statement: "W has the same entropy for one who knows the input prototypes, or the output prototypes, as " +
				"for one who knows neither.",
			Topics: entropyTopics, Expect: result.Refuted, Impact: result.Local,
			Finding:    "Knowing either set lowers the entropy. The upper bounds of the chapter are unaffected.",
			Correction: "H(W | F) ≤ H(W) − (n_I − 1) and H(W | G) ≤ H(W) − (n_O − 1).",
			Checks: []claim.Check{fixture.ForAllShapes("2:3", func(t *claim.T, s storage.Shape, m *memory.Item) {
				entropy := m.TraceEntropy()
				givenInputs, givenOutputs := measureConditionalEntropies(m)
				t.Equal("H(W | F) = H(W)", givenInputs, entropy)
				t.Equal("H(W | G) = H(W)", givenOutputs, entropy)
				t.Repaired().LessEq("H(W | F) ≤ H(W) − (n_I − 1)", givenInputs, entropy.AddInt(1-s.Inputs))
				t.Repaired().LessEq("H(W | G) ≤ H(W) − (n_O − 1)", givenOutputs, entropy.AddInt(1-s.Outputs))
				fixture.TabulateShape(t, "Entropy in bits", s, claim.Exact("H(W)", entropy),
					claim.Exact("H(W | F)", givenInputs), claim.Exact("H(W | G)", givenOutputs))
			})},
		},
		{
			ID: "mumme/s4.2.2-weight-law", Title: "A weight is binomial", Where: "§4.2.2",
			Statement: "Each weight is a sum of M independent uniform signs.", Uses: []string{"mumme/eq2.19"},
			Checks: []claim.Check{fixture.ForAllShapes("1:4", func(t *claim.T, s storage.Shape, m *memory.Item) {
				fixture.WeightValues(m, 0).AssertSignSum(t, "a weight is binomial", s.Items)
			})},
		},
		{
			ID: "mumme/eq4.1", Title: "The entropy of one weight", Where: "§4.2.2 (4.1)", Topics: entropyTopics,
			Statement: "The entropy of a weight approaches ½·log₂(πeM/2) as M grows.", Domain: "M ≥ 1", Limit: true,
			Uses: []string{"mumme/eq2.26"}, Assumes: []string{"mumme/s4.2.2-weight-law"},
			Checks: []claim.Check{
				claim.Prove(weightEntropyRate, "M in int[1,62]"),
				claim.Prove(weightEntropyRate, "M in int[1,inf)").SampleWithin("M=1:500").
					When("M <= 62").Using("mumme/eq4.1").Otherwise().Using("mumme/sa-rate", "n = M"),
			},
		},
		{
			ID: "mumme/s4.2.2-entropy-upper-bound", Title: "The upper bound on H(W)", Where: "§4.2.2",
			Statement: "H(W) ≤ N·H(W_ji), with equality only for independent weights, and so H(W) ≤ (N/2)·log₂(πeM/2).",
			Finding:   "The weights are independent only in a matrix of one row or one column.",
			Assumes:   []string{"mumme/eq2.2"}, Topics: entropyTopics,
			Checks: []claim.Check{
				claim.Prove("N*binomial_entropy(M) < matrix_entropy_estimate(N, M)", "N in [1,inf)", "M in int[1,inf)").
					Using("mumme/eq4.1#2").SampleWithin("M=1:500"),
				fixture.ForAllShapes("1:4", checkSubadditivity).Supporting(),
			},
		},
		{
			ID: "lemma/parity-entropy-bound", Title: "The parity bound on H(W)", Where: "our addition to §4.2.2",
			Statement: "H(W) ≤ N·H(W_ji) − (n_I−1)(n_O−1), and so H(W) ≤ (N/2)·log₂(πeM/2) − (n_I−1)(n_O−1).",
			Finding: "The four corners of a rectangle sum to 0 mod 4 in each plane, and so in W. The first row and " +
				"column therefore determine every other weight mod 4, which takes one bit from its entropy.",
			Uses: []string{"mumme/s4.2.2-plane-parity", "mumme/s4.2.2-entropy-upper-bound"}, Topics: entropyTopics,
			Checks: []claim.Check{
				listConvolvedShapes().Check(func(t *claim.T, s storage.Shape) {
					entropy := fixture.MatrixEntropy(t, s)
					t.LessEq("H(W) ≤ N·H(W_ji) − (n_I−1)(n_O−1)", entropy, s.EntropyBound())
					if s.Items == 1 {
						t.Equal("the bound is attained at M = 1", entropy, s.EntropyBound())
					}
				}),
				claim.Sample(10, "n_in=2:8 n_out=2:8 m=1:2000").Check(func(t *claim.T, p claim.Point) {
					weights := fixture.StorePairs(fixture.DrawPairs(t.Rand("prototypes"), fixture.Shape(p))).Weights()
					for _, corners := range listRectangles(weights) {
						t.EqualInt("a rectangle sums to 0 mod 4", int(corners[0]+corners[1]+corners[2]+corners[3])%4, 0)
					}
				}),
			},
		},
		{
			ID: "mumme/s4.2.2-weights-independent", Title: "Near independence of the weights", Where: "§4.2.2",
			Statement: "When many planes are summed, treating the weights as independent approximates H(W) closely.",
			Domain:    "M ≫ n_I, n_O", Limit: true, Uses: []string{"lemma/parity-entropy-bound"}, Topics: entropyTopics,
			Reading: "Close is read as a relative error that tends to 0.",
			Finding: "The relative error vanishes, as 1/log M. The weights themselves never become independent: at " +
				"every M their joint entropy is at least (n_I−1)(n_O−1) bits below the sum of theirs.",
			Checks: []claim.Check{fixture.CheckEntropyRatio("H(W) over N·H(W_ji) tends to 1", "0.6",
				func(s storage.Shape) reals.Real { return s.Weights().Mul(binomial.Entropy(s.Items)) })},
		},
		{
			ID: "mumme/eq4.2", Tier: result.MainResult, Title: "Entropy of the weights", Where: "§4.2.2 (4.2)",
			Statement: "The matrix has an entropy of about (N/2)·log₂(πeM/2).", Domain: "M ≫ n_I, n_O", Limit: true,
			TeX: `H(W) \sim \frac{N}{2}\log_2\frac{\pi e M}{2}`, Topics: []string{"entropy", "storage"},
			Setting: fixture.AssociatorSetting + "H(W) is the entropy of that matrix over the choice of prototypes, " +
				"and a plane is one outer product gₘ·fₘᵀ.",
			Reading: "The thesis gives no tolerance, and studies asymptotic performance (§1.4). We read this as a " +
				"ratio that tends to 1.",
			Finding: "It is right as a ratio and as an upper bound, which is all that the later bounds need. The " +
				"difference does not vanish: it is at least (n_I−1)(n_O−1) bits, nearly one per weight, or 13.6% of " +
				"the estimate at 100×100 with M = 5000.",
			Proof: &claim.Proof{
				Idea: "Each weight is binomial, and their dependence costs a number of bits that does not grow with M.",
				Steps: []claim.Step{
					{ID: "mumme/s4.2.2-weight-law",
						Reason: "A product of uniform signs is a uniform sign, and the planes are independent."},
					{ID: "mumme/eq4.1", Reason: "The entropy of a binomial approaches that of the normal " +
						"distribution with its variance."},
					{ID: "mumme/s4.2.2-entropy-upper-bound",
						Reason: "A joint entropy is at most the sum of the single entropies."},
					{ID: "mumme/s4.2.2-weights-independent", Reason: "The ratio of the two tends to 1. This step is " +
						"computed for small matrices, and not proved."},
				},
			},
			Figures: []result.Figure{{
				ID: "matrix-entropy", Title: "H(W) against (4.2)",
				Caption: "The exact entropy of small matrices approaches (4.2) less (n_I−1)(n_O−1) bits.",
				X:       result.Axis{Label: "items M", Log: true}, Y: result.Axis{Label: "entropy in bits"},
			}},
			Checks: []claim.Check{
				fixture.CheckEntropyRatio("H(W) over (4.2) tends to 1", "0.6", storage.Shape.EntropyEstimate),
				listConvolvedShapes().Check(checkEntropyResidual),
				claim.Grid("n_in=100 n_out=100 m=5000").ParameterRange("n_in=1:100000 n_out=1:100000 m=1:100000").
					Check(checkLargeEntropy),
			},
		},
	}...)
}

func checkLargeEntropy(t *claim.T, p claim.Point) {
	s := fixture.Shape(p)
	bound, estimate := s.EntropyBound(), s.EntropyEstimate()
	t.Less("(4.2) exceeds the parity bound on H(W)", bound, estimate)
	fixture.TabulateShape(t, "Large matrices, in bits", s, claim.Bound("H(W) at most", bound),
		claim.Approximation("(4.2)", estimate))
	excess := bound.Div(estimate).Complement().Float64()
	t.Key("at least %.1f%% of it is excess at %d×%d", 100*excess, s.Inputs, s.Outputs)
}

// listConvolvedShapes lists shapes whose exact entropy is quick to compute.
func listConvolvedShapes() claim.Values[storage.Shape] {
	return claim.Each("2×2 to M = 16, 2×3 to M = 8 and 3×3 to M = 4", func() (shapes []storage.Shape) {
		for _, largest := range [][3]int{{2, 2, 16}, {2, 3, 8}, {3, 3, 4}} {
			for m := 1; m <= largest[2]; m *= 2 {
				shapes = append(shapes, storage.Shape{Inputs: largest[0], Outputs: largest[1], Items: m})
			}
		}
		return shapes
	})
}

func checkPlaneParity(t *claim.T, p claim.Point) {
	for input := range claim.Must(finite.Balanced(1, p.Int("n_in"))).Matrices() {
		for output := range claim.Must(finite.Balanced(1, p.Int("n_out"))).Matrices() {
			plane, isEven := fixture.StorePairs(input, output).Weights(), true
			for _, corners := range listRectangles(plane) {
				isEven = isEven && corners[0]*corners[1]*corners[2]*corners[3] == 1
			}
			t.True("the corners multiply to +1", isEven)
			negatedInput, negatedOutput := input.Clone(), output.Clone()
			negatedInput.NegateRow(0)
			negatedOutput.NegateRow(0)
			t.True("negating both changes nothing",
				slices.Equal(plane.Data, fixture.StorePairs(negatedInput, negatedOutput).Weights().Data))
		}
	}
}

func checkSubadditivity(t *claim.T, s storage.Shape, m *memory.Item) {
	entropy, entropySum := m.TraceEntropy(), s.Weights().Mul(binomial.Entropy(s.Items))
	if min(s.Inputs, s.Outputs) == 1 {
		t.Equal("one row or column: H(W) = N·H(W_ji)", entropy, entropySum)
	} else {
		t.Less("otherwise H(W) < N·H(W_ji)", entropy, entropySum)
	}
	t.Invariant().Equal("the convolution gives the simulated ensemble's entropy", fixture.MatrixEntropy(t, s), entropy)
}

func checkEntropyResidual(t *claim.T, s storage.Shape) {
	exact, residual := fixture.MatrixEntropy(t, s), s.EntropyResidual()
	excess := s.EntropyEstimate().Sub(exact)
	t.Repaired().Between("the error of (4.2) is (n_I−1)(n_O−1), to within a fraction N/M² of that",
		excess, residual, residual.Mul(s.Weights().DivInt(s.Items*s.Items).AddInt(1)))
	cells := []claim.Cell{
		claim.Exact("H(W)", exact), claim.Approximation("(4.2)", s.EntropyEstimate()),
		claim.Limit("corrected", s.CorrectedEntropy()),
	}
	t.Plot("matrix-entropy", fmt.Sprintf("%d×%d", s.Inputs, s.Outputs), float64(s.Items), cells...)
	fixture.TabulateShape(t, "Small matrices, in bits", s, append(cells, claim.Exact("error of (4.2)", excess))...)
}

// measureConditionalEntropies returns H(W | F) and H(W | G).
func measureConditionalEntropies(m *memory.Item) (givenInputs, givenOutputs reals.Real) {
	return m.ConditionalEntropy(m.Trace, m.Address.Whole), m.ConditionalEntropy(m.Trace, m.Datum.Whole)
}

// listRectangles returns the corners of each rectangle that has one at the first weight.
func listRectangles(weights signs.Table[int32]) (corners [][4]int32) {
	for j := 1; j < weights.Rows; j++ {
		for i := 1; i < weights.Cols; i++ {
			corners = append(corners, [4]int32{weights.At(0, 0), weights.At(0, i), weights.At(j, 0), weights.At(j, i)})
		}
	}
	return corners
}
