package venkatesh

import (
	"pgregory.net/rapid"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/neuron"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/capacity"
	"github.com/memcap/memcap/theorems/reals"
)

// countDichotomies returns the number of labellings of the points that one neuron computes.
func countDichotomies(t *claim.T, points [][]int64, ties signs.Ties) reals.Real {
	return reals.Int(len(claim.Must(neuron.Dichotomies(t.Context(), points, ties))))
}

// schlafliCount returns D(N, m).
func schlafliCount(inputs, m int) reals.Real { return reals.BigInt(capacity.Dichotomies(inputs, m)) }

// momentCurve returns the points (1, s, s², …) for s = 1…m, which are in general
// position. If alternate, every other one is negated, so that they surround the origin.
func momentCurve(inputs, m int, alternate bool) [][]int64 {
	points := make([][]int64, m)
	for i := range points {
		power := int64(1)
		if alternate && i%2 == 1 {
			power = -1
		}
		for range inputs {
			points[i], power = append(points[i], power), power*int64(i+1)
		}
	}
	return points
}

// drawPoints draws m points with small coordinates, so that many are degenerate.
func drawPoints(t *rapid.T, inputs, m int) [][]int64 {
	return rapid.SliceOfN(rapid.SliceOfN(rapid.Int64Range(-2, 2), inputs, inputs), m, m).Draw(t, "points")
}

// subset returns the points whose bits are set in the code.
func subset(points [][]int64, code uint64) (chosen [][]int64) {
	for i, point := range points {
		if code>>i&1 == 1 {
			chosen = append(chosen, point)
		}
	}
	return chosen
}

// cubeSubsets returns every set of vertices of the cubes of 1 to 3 dimensions.
func cubeSubsets() (subsets [][][]int64) {
	for inputs := 1; inputs <= 3; inputs++ {
		vertices := neuron.Ints(claim.Must(neuron.Cube(inputs)))
		for code := uint64(1); code < 1<<len(vertices); code++ {
			subsets = append(subsets, subset(vertices, code))
		}
	}
	return subsets
}

func schlafliClaims() []claim.Claim {
	return []claim.Claim{
		claim.Definition("venkatesh/s3-general-position", "§III, footnote 7",
			"Points in N dimensions are in general position if every N or fewer of them are linearly independent.",
			"sim/neuron.GeneralPosition"),
		{
			ID: "venkatesh/lem3.2", Tier: result.MainResult, Title: "Schläfli's count of dichotomies",
			Where: "§III, Lemma 3.2", Topics: []string{"capacity"},
			Citation: "L. Schläfli, Gesammelte Mathematische Abhandlungen I, and T. M. Cover, IEEE Trans. Electron. " +
				"Comput. EC-14 (1965), as Venkatesh 1992 cites them",
			Setting: "A neuron with weights w gives the point u the label sgn(w·u), with sgn 0 = +1. A dichotomy is " +
				"a labelling of m points by +1 and −1. It is separable if some w gives it, and strictly separable if " +
				"also no w·u is 0.",
			Statement: "One neuron separates at most D(N, m) = 2·Σ_{i<N} C(m−1, i) dichotomies of any m points in " +
				"N dimensions.",
			TeX: `|\mathcal{D}(U)| \le D(N,m) = 2\sum_{i=0}^{N-1}\binom{m-1}{i}`, Domain: "N, m ≥ 1",
			Uses: []string{"venkatesh/s2a-separable"}, Expect: result.Corrected, Impact: result.Slip,
			Finding: "The count is for strict separation. The paper's rule sgn 0 = +1 lets zero weights label every " +
				"point +1, which can be one dichotomy more: the points 1 and −1 have 3, and D(1, 2) = 2. No " +
				"limit is affected.",
			Correction: "Of the 2^m dichotomies (labellings by ±1) of any m points in N dimensions, one neuron " +
				"separates at most D(N, m) = 2·Σ_{i<N} C(m−1, i) strictly, and at most D(N, m) + 1 with sgn 0 = +1.",
			Proof: &claim.Proof{
				Idea:    "The paper cites Schläfli, Wendel and Cover. Their argument adds one point at a time.",
				Symbols: []string{"N: the dimension", "m: the number of points"},
				Steps: []claim.Step{
					{ID: "venkatesh/lem3.2",
						Reason: "A new point splits a dichotomy in two only if a separating plane can pass through " +
							"it. Such planes have one dimension less, so the count grows by at most D(N−1, m)."},
					{ID: "venkatesh/lem3.2",
						Reason: "The formula solves D(N, m+1) = D(N, m) + D(N−1, m), from D(N, 1) = 2."},
				},
			},
			Checks: []claim.Check{
				claim.Each("every set of vertices of the cube, N ≤ 3", cubeSubsets).Check(checkSchlafli).Exhaustive().
					Method("The certified solver lists the separable labellings under each tie rule."),
				claim.ForAll(60, "up to 8 points of small integers, N ≤ 4", func(t *rapid.T) [][]int64 {
					return drawPoints(t, rapid.IntRange(1, 4).Draw(t, "N"), rapid.IntRange(1, 8).Draw(t, "m"))
				}).Check(checkSchlafli),
				claim.Grid("N=1:4 m=1:6").ParameterRange("N=1:6 m=1:14").Check(func(t *claim.T, p claim.Point) {
					inputs, m := p.Int("N"), p.Int("m")
					count, points := schlafliCount(inputs, m), momentCurve(inputs, m, true)
					t.Equal("D(N, m+1) = D(N, m) + D(N−1, m)", schlafliCount(inputs, m+1),
						count.Add(schlafliCount(inputs-1, m)))
					strict, plus := checkDichotomyCounts(t, points)
					t.Tabulate("Dichotomies of points around the origin", claim.Given("N", inputs), claim.Given("m", m),
						claim.Bound("D(N, m)", count), claim.Exact("strict", strict), claim.Exact("sgn 0 = +1", plus))
					t.Key("D(%d, %d) = %v; %v with sgn 0 = +1", inputs, m, count, plus)
				}),
			},
		},
		{
			ID: "venkatesh/lem3.2-equality", Where: "§III, Lemma 3.2",
			Statement: "Points in general position have exactly D(N, m) separable dichotomies.",
			Domain:    "N, m ≥ 1", Uses: []string{"venkatesh/lem3.2", "venkatesh/s3-general-position"},
			Expect: result.Corrected, Impact: result.Slip,
			Correction: "Exactly D(N, m) are strictly separable. With sgn 0 = +1 there is one more when the points " +
				"surround the origin.",
			Checks: []claim.Check{claim.Grid("N=1:4 m=1:8").ParameterRange("N=1:6 m=1:14").Check(checkGeneralPosition).
				Method("The solver counts dichotomies on the moment curve, with and without alternating signs.")},
		},
	}
}

func checkGeneralPosition(t *claim.T, p claim.Point) {
	inputs, m := p.Int("N"), p.Int("m")
	count := schlafliCount(inputs, m)
	for _, alternate := range []bool{false, true} {
		points, extra := momentCurve(inputs, m, alternate), 0
		t.Invariant().True("the points are in general position",
			claim.Must(neuron.GeneralPosition(t.Context(), points)))
		t.Equal("D(N, m) are strictly separable", countDichotomies(t, points, signs.Strict), count)
		plus := countDichotomies(t, points, signs.Plus)
		if alternate && m > inputs {
			extra = 1
		}
		t.Printed().Equal("D(N, m) are separable with sgn 0 = +1", plus, count)
		t.Repaired().Equal("ties add one exactly when the points surround the origin", plus, count.AddInt(extra))
	}
}

func checkSchlafli(t *claim.T, points [][]int64) { checkDichotomyCounts(t, points) }

func checkDichotomyCounts(t *claim.T, points [][]int64) (strict, plus reals.Real) {
	count := schlafliCount(len(points[0]), len(points))
	strict, plus = countDichotomies(t, points, signs.Strict), countDichotomies(t, points, signs.Plus)
	t.LessEq("at most D(N, m) are strictly separable", strict, count)
	t.Printed().LessEq("at most D(N, m) are separable with sgn 0 = +1", plus, count)
	t.Repaired().LessEq("at most D(N, m) + 1 are separable with sgn 0 = +1", plus, count.AddInt(1))
	return strict, plus
}
