package venkatesh

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/neuron"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/capacity"
	"github.com/memcap/memcap/theorems/reals"
)

// measurePosition estimates the probability that m random vertices of the cube are in general position.
func measurePosition(t *claim.T, inputs, m, trials int) claim.Estimate {
	return t.Rate(t.Count("position", trials, func(rng *rand.Rand) (bool, error) {
		return neuron.GeneralPosition(t.Context(), neuron.Ints(signs.Random(rng, m, inputs)))
	}))
}

var coverSetting = strings.TrimSpace(separationSetting) + " Cover's formula, P[Binomial(k−1, ½) < N], is that " +
	"probability for points in general position: those of which every N or fewer are linearly independent."

func furediClaims() []claim.Claim {
	return []claim.Claim{
		claim.Definition("venkatesh/s3-p-definition", "§III",
			"P(N, m) is the probability that one neuron separates m random vertices of the N-cube. We take their "+
				"labels to be independent uniform signs, and P(N, 0) = 1.", "sim/neuron.CountSeparableSubsets"),
		{
			ID: "venkatesh/lem3.3", Tier: result.MainResult, Title: "Cover's formula on the cube",
			Where: "§III, Lemma 3.3", Limit: true,
			Citation: "Z. Füredi, Random polytopes in the d-dimensional cube, Discrete Comput. Geom. 1 (1986), with " +
				"the estimate of Kahn, Komlós and Szemerédi for singular matrices, as Venkatesh 1992 cites them",
			Setting: coverSetting,
			Statement: "On random vertices of the cube, P(N, m) is Cover's formula less a term that is exponentially " +
				"small in N: O(exp(−c₁N)) for some c₁ > 0.",
			TeX: `P(N,m) = \sum_{j=0}^{N-1} b(j;m-1,\tfrac12) - O(e^{-c_1N})`, Domain: "m = O(N), N → ∞",
			Uses: []string{"venkatesh/lem3.2", "venkatesh/s3-p-definition"},
			Finding: "The paper gives no constant, so a simulation can only illustrate it. The gap stays below " +
				"4·2^(−2N/5) where we measured it. It is large on small cubes: at N = 8 and m = 16 the formula gives " +
				"½, about twice the truth.",
			Proof: &claim.Proof{
				Idea: "The paper cites Füredi's argument, with a sharper estimate for singular matrices put into it.",
				Steps: []claim.Step{
					{ID: "venkatesh/lem3.3-upper-bound",
						Reason: "No point set has more dichotomies than one in general position."},
					{Reason: "Füredi bounds the difference through the probability that N of the vertices " +
						"are dependent."},
					{ID: "venkatesh/s3-singular",
						Reason: "That probability is exponentially small, by Kahn, Komlós and Szemerédi."},
				},
			},
			Figures: []result.Figure{{
				ID: "cover-on-the-cube", Title: "Cover's curve on the cube",
				Caption: "The probability that one neuron separates m random vertices of the N-cube. Small cubes " +
					"fall well short of Cover's formula.",
				X: result.Axis{Label: "points per input, m/N"}, Y: result.Axis{Label: "probability of separation"},
			}},
			Checks: []claim.Check{
				claim.Grid("N=8,16,32 load=1:3:0.25").Full("N=12,20,24,128 load=1.5,2").
					ParameterRange("N=1:512 load=[1,10]").Check(checkFuredi).Statistical(1).
					Method("The certified solver decides m = load·N random labelled vertices, and the frequency is " +
						"held against the formula."),
				claim.Once("N = 8 and 24, m = 2N", func(t *claim.T) {
					measured := measureCube(t, 8, 16, 4000)
					t.Repaired().SignificantlyLess("the error term is not 0", measured, capacity.Cover(8, 16))
					fixture.MarkUndecidedUnless(t, t.SignificantlyExceeds("the error term shrinks as N grows",
						measureCube(t.At("N=24"), 24, 48, 2000), measured))
					t.Key("N = 8, m = 16: %.2f against Cover's ½", measured.Value)
				}).Statistical(2),
			},
		},
		{
			ID: "venkatesh/lem3.3-upper-bound", Title: "Cover's formula is an upper bound",
			Where:     "§III, after Lemma 3.3",
			Statement: "P(N, m) ≤ D(N, m)/2^m.",
			Domain:    "N, m ≥ 1", Uses: []string{"venkatesh/lem3.2"}, Expect: result.Corrected, Impact: result.Slip,
			Correction: "The bound holds for strict separation. With sgn 0 = +1 it is (D(N, m) + 1)/2^m: P(1, 2) " +
				"is 5/8, not ½.",
			Checks: []claim.Check{claim.Grid("N=1:4 m=1:40").ParameterRange("m=1:2000").
				Check(func(t *claim.T, p claim.Point) {
					inputs, m := p.Int("N"), p.Int("m")
					plus := cubeProbability(t, inputs, m, signs.Plus)
					t.LessEq("P ≤ D/2^m for strict separation", cubeProbability(t, inputs, m, signs.Strict),
						capacity.Cover(inputs, m))
					t.Printed().LessEq("P ≤ D/2^m with sgn 0 = +1", plus, capacity.Cover(inputs, m))
					t.Repaired().LessEq("P ≤ (D + 1)/2^m with sgn 0 = +1", plus, capacity.CoverWithTies(inputs, m))
					if inputs == 1 { // the two vertices are in general position
						t.Invariant().Equal("on a line, ties add (1 − D/2^m)/2^m", plus,
							capacity.CoverWithTiesExact(inputs, m))
					}
				})},
		},
		{
			ID: "venkatesh/lem3.3-general-position-remark", Where: "§III, after Lemma 3.3",
			Statement: "As m grows past N, random vertices of the cube cease to be in general position.",
			Domain:    "N ≥ 2", Uses: []string{"venkatesh/s3-general-position", "venkatesh/s3-singular"},
			Reading: "The paper calls the fall rapid, and gives no rate. We read it as complete by m = 2N, near " +
				"which the lemma is used.",
			Finding: "From m = 2N − 1 the probability is 0: two coordinates agree, or else disagree, on N of the " +
				"points. The fall does not start at N: at N = 20, most sets of 21 are in general position. For small " +
				"δ > 0 and large N, so are nearly all sets of (1+δ)N, by the cited bound on singular matrices, " +
				"summed over the subsets of N points.",
			Checks: []claim.Check{
				claim.Grid("N=3,6,8").ParameterRange("N=2:11").Check(func(t *claim.T, p claim.Point) {
					last := measurePosition(t, p.Int("N"), 2*p.Int("N")-1, 60)
					t.Equal("no set of 2N − 1 vertices is in general position", reals.Float(last.Value), zero)
				}).Statistical(1),
				claim.Once("N = 20, m = 21", func(t *claim.T) {
					t.Invariant().SignificantlyGreater("most sets of N + 1 vertices are in general position",
						measurePosition(t, 20, 21, 160), half)
				}).Statistical(1),
			},
		},
		{
			ID: "venkatesh/s3-singular", Title: "Random sign matrices are rarely singular",
			Where: "§III, after Lemma 3.3", Limit: true,
			Citation:  "J. Kahn, J. Komlós and E. Szemerédi, as Venkatesh 1992 cites them",
			Statement: "A random N×N matrix of signs is singular with a probability that is exponentially small in N.",
			Domain:    "N → ∞",
			Finding: "A cited theorem, which a simulation can only illustrate. The regression bound " +
				"20·2^(−N/2) is ours.",
			Checks: []claim.Check{
				claim.Grid("N=12,20").ParameterRange("N=2:64").Check(checkSingular).Statistical(1),
				claim.Once("N = 8 and 16", func(t *claim.T) {
					fixture.MarkUndecidedUnless(t, t.SignificantlyExceeds("a larger matrix is regular more often",
						measurePosition(t.At("N=16"), 16, 16, 400), measurePosition(t.At("N=8"), 8, 8, 400)))
				}).Statistical(2),
			},
		},
	}
}

func checkSingular(t *claim.T, p claim.Point) {
	n := p.Int("N")
	singular := measurePosition(t, n, n, t.Effort(1000, 40_000)).Map(func(x float64) float64 { return 1 - x })
	upperBound, distinct := reals.Frac(-n, 2).Exp2().MulInt(20), one
	for row := range n {
		distinct = distinct.Mul(reals.Int(2).PowInt(1 - n).MulInt(row).Complement())
	}
	t.Invariant().AtMost("P[singular] ≤ 20·2^(−N/2)", singular, upperBound)
	t.Invariant().NotSignificantlyLess("P[singular] ≥ P[two rows are equal or opposite]",
		singular, distinct.Complement())
	t.Tabulate("Singular matrices", claim.Given("N", n), claim.Bound("two rows alike", distinct.Complement()),
		claim.Measured("singular", singular), claim.Bound("our bound", upperBound))
}

func checkFuredi(t *claim.T, p claim.Point) {
	inputs := p.Int("N")
	m := claim.Floor(p.Real("load").MulInt(inputs))
	cover, measured := capacity.Cover(inputs, m), measureCube(t, inputs, m, 600)
	t.AtMost("P(N, m) is at most Cover's formula, with ties", measured, capacity.CoverWithTies(inputs, m))
	t.Invariant().NotSignificantlyLess("the gap is at most 4·2^(−2N/5)", measured, cover.Sub(cubeGap(inputs)))
	cells := []claim.Cell{claim.Approximation("Cover's formula", cover), claim.Measured("cube", measured)}
	t.Tabulate("One neuron on the cube", claim.Given("N", inputs), claim.Given("m", m), cells[0], cells[1])
	if inputs == 8 || inputs == 16 || inputs == 32 {
		t.Plot("cover-on-the-cube", fmt.Sprint("N = ", inputs), float64(m)/float64(inputs), cells...)
	}
}
