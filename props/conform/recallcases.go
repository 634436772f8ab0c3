package conform

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/binomial"
	"github.com/memcap/memcap/theorems/reals"
)

// The names of the exact properties that all kinds have.
const (
	smallestCases  = "every tiny case"
	randomCases    = "small random cases"
	wordBoundaries = "sizes at word boundaries"
	repeatCounts   = "large and unequal repeat counts"
)

const boundaryHint = "small sizes pass, so look at the last, partly filled word or block, and for narrow integers"

// boundaries returns the powers of two from 8 to the limit, each with its neighbours.
func boundaries(limit int) (sizes []int) {
	for size := 8; size <= limit; size *= 2 {
		sizes = append(sizes, size-1, size, size+1)
	}
	return sizes
}

func randomRows(rng *rand.Rand, rows, cols int) [][]int8 {
	return signs.Random(rng, rows, cols).ToRows()
}

// cube returns every row of n signs.
func cube(n int) (rows [][]int8) {
	for code := range uint64(1) << n {
		rows = append(rows, signs.FromCode(1, n, code).Row(0))
	}
	return rows
}

// shape is the sizes of a recall problem. A Hopfield network has no outputs.
type shape struct{ inputCount, outputCount, patternCount, probeCount int }

// split makes a problem of rows that hold an input and then its output.
func (s shape) split(rows, probes [][]int8) problem {
	p := newProblem(withoutColumns(rows, s.inputCount, s.inputCount+s.outputCount),
		withoutColumns(rows, 0, s.inputCount), probes)
	if s.outputCount == 0 {
		p.right = nil
	}
	return p
}

// random draws a problem whose first probe is its first pattern.
func (s shape) random(rng *rand.Rand) problem {
	p := s.split(randomRows(rng, s.patternCount, s.inputCount+s.outputCount),
		randomRows(rng, s.probeCount, s.inputCount))
	p.probes[0] = p.left[0]
	return p
}

// enumerate returns each store of this shape, with every probe.
func (s shape) enumerate() (problems []problem) {
	cols := s.inputCount + s.outputCount
	for code := range uint64(1) << (s.patternCount * cols) {
		problems = append(problems, s.split(signs.FromCode(s.patternCount, cols, code).ToRows(), cube(s.inputCount)))
	}
	return problems
}

// recallProperties serves a Hopfield network if outputs is 0, and an associator if it is 1.
func recallProperties(outputs int) []property {
	return []property{
		{name: smallestCases, problems: func(*rand.Rand) (problems []problem) {
			for _, size := range [][2]int{{2, 1}, {3, 1}, {4, 1}, {2, 2}, {3, 2}, {2, 3}} {
				problems = append(problems,
					shape{inputCount: size[0] - outputs, outputCount: outputs, patternCount: size[1]}.enumerate()...)
			}
			return problems
		}},
		{name: randomCases, problems: func(rng *rand.Rand) (problems []problem) {
			for range 150 {
				problems = append(
					problems,
					shape{
						2 + rng.IntN(11),
						outputs * (1 + rng.IntN(12)),
						1 + rng.IntN(12),
						1 + rng.IntN(8),
					}.random(rng),
				)
			}
			return problems
		}},
		{name: wordBoundaries, hint: boundaryHint, problems: func(rng *rand.Rand) (problems []problem) {
			for _, size := range append(boundaries(256), 513) {
				shapes := []shape{
					{size, 9 * outputs, 3, 8 + 24*outputs},
					{6, 5 * outputs, size, 16},
					{6, 5 * outputs, 3, size},
				}
				if outputs > 0 {
					shapes = append(shapes, shape{5, size, 3, 4})
				}
				for _, s := range shapes {
					problems = append(problems, s.random(rng))
				}
			}
			return problems
		}},
		{
			name: repeatCounts,
			hint: "small counts pass, so the weights or the fields are too narrow",
			problems: func(rng *rand.Rand) []problem {
				return repeatedStores(rng, outputs)
			},
		},
	}
}

// repeatedStores stores a pattern many times, alone and before or after a pattern that undoes its weight.
func repeatedStores(rng *rand.Rand, outputs int) []problem {
	tiny := shape{inputCount: 2 - outputs, outputCount: outputs}
	competing := tiny.split([][]int8{{1, 1}, {1, -1}}, cube(tiny.inputCount))
	alone := competing.withoutRows(1, 2)
	// Rounding keeps the sign of a lone weight. It shows only where two large ones nearly cancel.
	nearlyEqual := shape{
		inputCount:  3 - outputs,
		outputCount: outputs,
	}.split([][]int8{{1, 1, 1}, {-1, 1, 1}}, cube(3-outputs))
	return []problem{
		alone.withCounts(128),
		alone.withCounts(256),
		competing.withCounts(300, 200),
		competing.withCounts(200, 300),
		competing.withCounts(257, 256),
		shape{9, 2 * outputs, 3, 16}.random(rng).withCounts(700, 500, 300), // the weights' proportions matter
		shape{33, 2 * outputs, 1, 1}.random(rng).withCounts(1100),          // a field, but no weight, passes 2¹⁵
		competing.withCounts(3000, 2500),
		alone.withCounts(32768),
		competing.withCounts(65537, 2),
		competing.withCounts(20000, 20001),
		competing.withCounts(33001, 33000), // every copy counts
		nearlyEqual.withCounts(260, 1),
		nearlyEqual.withCounts(2052, 1), // neighbours that bfloat16 and float16 cannot tell apart
	}
}

// recalledBitProperty draws 9 patterns and probes with the first. A neuron's field, times the expected sign, is 9 plus
// 72 uniform signs: never zero, and positive if 32 of those are.
func recalledBitProperty(s shape) statisticalProperty {
	return statisticalProperty{
		name: "the probability of a recalled bit", trialCount: 2000,
		draw: func(rng *rand.Rand) (problem, int8) {
			p := s.random(rng)
			return p, p.outputs()[0][0]
		},
		probability: func(context.Context) (reals.Real, error) { return binomial.AtLeast(72, 32, reals.Half()), nil },
	}
}

// repairProperty stores one pattern and flips one bit of it, which the neuron's first update repairs. Of n updates in
// a random order, even with repeats, one is that neuron's with probability at least 1 − 1/e.
func repairProperty(name string, neuron int) statisticalProperty {
	return statisticalProperty{
		name: "a wrong " + name + " bit is repaired", trialCount: 500, column: neuron, isLowerBound: true,
		hint: "nothing is stored, or a step is less than one update for each neuron",
		draw: func(rng *rand.Rand) (problem, int8) {
			pattern := randomRows(rng, 1, repairSize)
			probe := cloneRows(pattern)
			probe[0][neuron] *= -1
			return newProblem(pattern, nil, probe), pattern[0][neuron]
		},
		probability: func(context.Context) (reals.Real, error) { return reals.E().Inv().Complement(), nil },
	}
}

const repairSize = 6

func hopfieldStatistics(c convention) []statisticalProperty {
	switch {
	case c.order == allAtOnce && c.steps == 1:
		return []statisticalProperty{recalledBitProperty(shape{10, 0, 9, 1})}
	case c.order == anyOrder && c.steps != UntilFixedPoint:
		// Every other property admits a step that changes nothing.
		return []statisticalProperty{repairProperty("first", 0), repairProperty("last", repairSize-1)}
	}
	return nil
}

func recalledReply(a answer) string { return `{"recalled":` + formatMatrix(a, nil) + "}" }

func associatorKind() kind {
	return kind{
		name:          "an associator",
		ties:          []Ties{Plus, Minus, Zero, Any},
		minInputCount: 1,
		reference:     network{}.recall,
		faultModels: append(recallFaultModels(),
			faultModel{"the diagonal is set to zero, as in a Hopfield network", network{swapDiagonal: true}.recall}),
		properties: recallProperties(1),
		reply:      recalledReply,
		statistical: func(convention) []statisticalProperty {
			return []statisticalProperty{recalledBitProperty(shape{9, 1, 9, 1})}
		},
		request: func(p problem) string {
			return fmt.Sprintf(`{"inputs":%s,"outputs":%s,"probes":%s}`, formatMatrix(p.left, p.counts),
				formatMatrix(p.right, p.counts), formatMatrix(p.probes, nil))
		},
	}
}

func hopfieldKind() kind {
	return kind{
		name:          "a Hopfield network",
		ties:          []Ties{Plus, Minus, Zero, Keep, Any},
		minInputCount: 2,
		reference:     network{}.recall,
		isRecurrent:   true,
		faultModels:   hopfieldFaultModels(),
		properties:    recallProperties(0),
		statistical:   hopfieldStatistics,
		reply:         recalledReply,
		request: func(p problem) string {
			return fmt.Sprintf(`{"patterns":%s,"probes":%s}`, formatMatrix(p.left, p.counts),
				formatMatrix(p.probes, nil))
		},
	}
}
