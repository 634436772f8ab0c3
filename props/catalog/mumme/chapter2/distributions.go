package chapter2

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/gen"
	"github.com/memcap/memcap/theorems/info"
	"github.com/memcap/memcap/theorems/reals"
)

// tuple names some variables of a distribution, taken as one tuple.
type tuple []int

// The variables of a distribution. In a distribution from [forAllFunctions], fx is f(X).
var (
	x, y, z, w = tuple{0}, tuple{1}, tuple{2}, tuple{3}
	fx         = tuple{2}
)

func concat(tuples ...tuple) tuple { return slices.Concat(tuples...) }

// joint is a joint distribution. Its entropies come from theorems/info. Its other
// methods only add weights, so that they can decide the cases of equality.
type joint struct {
	gen.Distribution
	space *info.Space
}

// entropy returns H(a|given).
func (j joint) entropy(a tuple, given ...tuple) reals.Real {
	return j.space.ConditionalEntropy(j.Tuple(a...), j.Tuple(concat(given...)...))
}

// information returns I(a;b|given).
func (j joint) information(a, b tuple, given ...tuple) reals.Real {
	return j.space.Information(j.Tuple(a...), j.Tuple(b...), j.Tuple(concat(given...)...))
}

// agree reports whether the variables have the same values at two outcomes.
func (j joint) agree(v tuple, first, second int) bool {
	return !slices.ContainsFunc(v, func(i int) bool { return j.Outcomes[first][i] != j.Outcomes[second][i] })
}

// weightOf returns the weight of the outcomes at which the variables are as they are at this one.
func (j joint) weightOf(v tuple, outcome int) (total int) {
	for other, weight := range j.Weights {
		if j.agree(v, outcome, other) {
			total += int(weight)
		}
	}
	return total
}

// probability returns P(a|given) at the values that they have at an outcome.
func (j joint) probability(outcome int, a tuple, given ...tuple) *big.Rat {
	condition := concat(given...)
	return big.NewRat(int64(j.weightOf(concat(a, condition), outcome)), int64(j.weightOf(condition, outcome)))
}

// isIndependent reports whether P(a|b,given) = P(a|given) at every outcome.
func (j joint) isIndependent(a, b tuple, given ...tuple) bool {
	for outcome := range j.Outcomes {
		if j.probability(outcome, a, b, concat(given...)).Cmp(j.probability(outcome, a, given...)) != 0 {
			return false
		}
	}
	return true
}

// determines reports whether a is a function of by.
func (j joint) determines(by, a tuple) bool {
	for outcome := range j.Outcomes {
		if j.weightOf(concat(a, by), outcome) != j.weightOf(by, outcome) {
			return false
		}
	}
	return true
}

// mean returns the mean of a term that depends on the outcome.
func (j joint) mean(term func(outcome int) reals.Real) reals.Real {
	terms := make([]reals.Real, len(j.Weights))
	for outcome, weight := range j.Weights {
		terms[outcome] = term(outcome).MulInt(int(weight))
	}
	return reals.Sum(terms...).DivInt(j.weightOf(nil, 0))
}

// assertBound asserts the relation, which is written "a ≤ b", with equality exactly when the condition is met.
func assertBound(t *claim.T, relation string, a, b reals.Real, condition string, isEquality bool) {
	if isEquality {
		t.Equal(strings.Replace(relation, "≤", "=", 1)+" if "+condition, a, b)
	} else {
		t.Less(strings.Replace(relation, "≤", "<", 1)+" unless "+condition, a, b)
	}
}

// fromUniformBits returns the distribution of some functions of four uniform bits.
func fromUniformBits(values func(a, b, c, d int) []int) (d gen.Distribution) {
	for bits := range 16 {
		outcome := values(bits&1, bits>>1&1, bits>>2&1, bits>>3)
		if i := slices.IndexFunc(d.Outcomes, func(known []int) bool { return slices.Equal(known, outcome) }); i >= 0 {
			d.Weights[i]++
		} else {
			d.Outcomes, d.Weights = append(d.Outcomes, outcome), append(d.Weights, 1)
		}
	}
	return d
}

// boundaryDistributions are distributions that together satisfy and violate every condition of equality.
func boundaryDistributions(variableCount int) func() []gen.Distribution {
	return func() (distributions []gen.Distribution) {
		for _, values := range []func(a, b, c, d int) []int{
			func(a, b, c, d int) []int { return []int{a, b, c, d} },
			func(a, _, _, _ int) []int { return []int{a, a, a, a} },
			func(_, b, c, d int) []int { return []int{0, b, c, d} },
			func(a, b, c, _ int) []int { return []int{a, b, a ^ b, a ^ b ^ c} },
			func(a, b, c, d int) []int { return []int{a & b, a, a | c, a&b | d} },
			func(_, _, _, _ int) []int { return []int{0, 0, 0, 0} },
		} {
			distributions = append(distributions, fromUniformBits(func(a, b, c, d int) []int {
				return values(a, b, c, d)[:variableCount]
			}))
		}
		return distributions
	}
}

// forAllJoints runs body on joint distributions of the first variableCount of x, y, z and w.
func forAllJoints(variableCount int, body func(t *claim.T, j joint)) claim.Check {
	valueCount := map[int]int{2: 4, 3: 3, 4: 2}[variableCount]
	over := fmt.Sprintf("joint distributions of %d variables, with up to %d values each", variableCount, valueCount)
	draw := func(t *rapid.T) gen.Distribution { return gen.Joint(variableCount, valueCount).Draw(t, "distribution") }
	return claim.ForAll(40, over, draw).Pin(boundaryDistributions(variableCount)).
		Check(func(t *claim.T, d gen.Distribution) { body(t, joint{d, d.Space()}) }).
		Method("rapid draws joint distributions, among them products, Markov chains and functions")
}

// forAllFunctions runs body on joint distributions of x, y and fx.
func forAllFunctions(body func(t *claim.T, j joint)) claim.Check {
	const valueCount = 4
	draw := func(t *rapid.T) gen.Distribution {
		d, f := gen.Joint(2, valueCount).Draw(t, "distribution"), gen.Function(valueCount, valueCount).Draw(t, "f")
		for i, outcome := range d.Outcomes {
			d.Outcomes[i] = append(outcome, f[outcome[0]])
		}
		return d
	}
	return claim.ForAll(40, "joint distributions of X, Y and f(X), with up to 4 values each", draw).
		Check(func(t *claim.T, d gen.Distribution) { body(t, joint{d, d.Space()}) })
}
