package conform

import (
	"math/rand/v2"
	"slices"

	"github.com/memcap/memcap/sim/signs"
)

func newLabelledSet(points [][]int8, labels ...int8) problem {
	return newProblem(points, slices.Collect(slices.Chunk(labels, 1)), nil)
}

func randomSet(rng *rand.Rand, points, dimension int) problem {
	return newLabelledSet(randomRows(rng, points, dimension), signs.Random(rng, 1, points).Row(0)...)
}

// randomSets draws between n and 2.5n points in n dimensions, so that both answers are common.
func randomSets(rng *rand.Rand, count, minValue, maxValue int) (problems []problem) {
	for range count {
		n := minValue + rng.IntN(maxValue-minValue+1)
		problems = append(problems, randomSet(rng, n+rng.IntN(3*n/2+1), n))
	}
	return problems
}

// labelledCubes gives every labelling of one or two points on a line, of the square, and of the square and the cube with a bias.
func labelledCubes(*rand.Rand) (problems []problem) {
	biased := func(n int) [][]int8 { return withBias(problem{left: cube(n)}).left }
	for _, points := range [][][]int8{{{1}}, {{1}, {1}}, cube(1), cube(2), biased(2), biased(3)} {
		for _, labels := range cube(len(points)) {
			problems = append(problems, newLabelledSet(points, labels...))
		}
	}
	return problems
}

// boundarySets hang on the last coordinate, or on the last point.
func boundarySets(rng *rand.Rand) (problems []problem) {
	for _, n := range boundaries(128) {
		point := randomRows(rng, 1, n)[0]
		flipped := slices.Clone(point)
		flipped[n-1] *= -1
		problems = append(problems, newLabelledSet([][]int8{point, flipped}, 1, -1),
			newLabelledSet([][]int8{point, point}, 1, -1))
	}
	for _, m := range boundaries(64) {
		points, labels := randomRows(rng, m, 4), make([]int8, m)
		points[m-1] = points[0]
		for i, point := range points {
			labels[i] = point[0]
		}
		problems = append(problems, newLabelledSet(points, labels...),
			newLabelledSet(points, append(slices.Clone(labels[:m-1]), -labels[0])...))
	}
	return problems
}

// unbalancedSets sets one point against many copies of another.
func unbalancedSets(*rand.Rand) []problem {
	distinctPoints := newLabelledSet([][]int8{{1, 1}, {1, -1}}, 1, -1)
	equalPoints := newLabelledSet([][]int8{{1, 1}, {1, 1}}, 1, -1)
	return []problem{distinctPoints.withCounts(256, 1), equalPoints.withCounts(256, 1), equalPoints.withCounts(1, 130)}
}

// narrowMargins are separable only by weights that double from one pair of coordinates to the next.
// Two points average to the i-th of (1, 0, 0, …), (−1, 1, 0, …), (−1, −1, 1, …), with each entry written twice.
func narrowMargins(*rand.Rand) (problems []problem) {
	for pairs := 2; pairs <= 12; pairs += 2 {
		var points [][]int8
		var labels []int8
		for i := range pairs {
			for _, side := range []int8{1, -1} {
				point := slices.Concat(slices.Repeat([]int8{-1}, 2*i), []int8{1, 1},
					slices.Repeat([]int8{side, -side}, pairs-1-i))
				for j := range point {
					point[j] *= side
				}
				points, labels = append(points, point), append(labels, side)
			}
		}
		problems = append(problems, newLabelledSet(points, labels...))
	}
	return problems
}
