package conform

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/memcap/memcap/sim/neuron"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/reals"
)

func separatorKind() kind {
	return kind{
		name: "a separator", ties: []Ties{Strict, Plus, Minus}, minInputCount: 1, reference: solver{}.solve,
		faultModels: []faultModel{
			{"the answer is always or nearly always true, as it is if w = 0 is allowed", always(true)},
			{"the answer is always or nearly always false", always(false)},
			{
				"the weights are held non-negative, as scipy's linprog does unless given bounds=(None, None)",
				solver{isNonNegative: true}.solve,
			},
			{"the last point is left out", solver{rewrite: withoutLastPoint}.solve},
			{"only the first 64 coordinates count", solver{rewrite: keepFirstWord}.solve},
			{givesUpCause, solver{isCapped: true}.solve},
		},
		properties: []property{
			{name: smallestCases, problems: labelledCubes},
			{name: randomCases, problems: func(rng *rand.Rand) []problem { return randomSets(rng, 120, 1, 8) }},
			{
				name:     "random cases near capacity",
				problems: func(rng *rand.Rand) []problem { return randomSets(rng, 10, 10, 16) },
			},
			{name: wordBoundaries, hint: boundaryHint, problems: boundarySets},
			{
				name:     repeatCounts,
				hint:     "a single wrong point is tolerated, as by a soft margin",
				problems: unbalancedSets,
			},
			{name: "narrow margins", problems: narrowMargins},
		},
		statistical: separatorStatistics,
		request: func(p problem) string {
			return fmt.Sprintf(`{"points":%s,"labels":%s}`, formatMatrix(p.left, p.counts),
				formatRows("%s", p.right, p.counts))
		},
		reply: func(a answer) string { return fmt.Sprintf(`{"separable":%v}`, a[0][0] != -1) },
		prove: describeCertificate,
	}
}

const givesUpCause = "the search gives up too soon, as a capped perceptron does: " +
	"a limit on steps or on the weights, or a tolerance, is taken for a no"

// separatorStatistics uses the symmetry between the tie rules plus and minus under uniform labels.
func separatorStatistics(c convention) []statisticalProperty {
	const pointCount, dimension = 5, 3
	if c.bias {
		return nil
	}
	return []statisticalProperty{{
		name: "the probability of separability", trialCount: 600,
		draw: func(rng *rand.Rand) (problem, int8) { return randomSet(rng, pointCount, dimension), 1 },
		probability: func(ctx context.Context) (reals.Real, error) {
			counts, err := neuron.CountSeparableSubsets(ctx, dimension, c.ties.forNeuron())
			if err != nil {
				return reals.Real{}, err
			}
			return reals.Rat(counts.Probability(pointCount)), nil
		},
	}}
}

func (t Ties) forNeuron() signs.Ties {
	if t == Strict {
		return signs.Strict
	}
	return signs.Plus
}

func always(separable bool) model {
	return func(context.Context, problem, convention) (expectation, error) {
		return expectation{example: separatorAnswer(separable)}, nil
	}
}

func keepFirstWord(p problem) problem { return p.withoutInputs(min(64, width(p.left)), width(p.left)) }

func withBias(p problem) problem {
	p.left = cloneRows(p.left)
	for i := range p.left {
		p.left[i] = append(p.left[i], 1)
	}
	return p
}

func withoutLastPoint(p problem) problem {
	if last := len(p.left) - 1; last > 0 && p.counts[last] == 1 {
		return p.withoutRows(last, last+1)
	}
	return p
}

// solver decides separability. The zero value is correct; each field adds a fault.
type solver struct {
	rewrite       func(problem) problem
	isNonNegative bool
	isCapped      bool // it may miss the weights of any set with more than maxEasyCoordinates coordinates
}

const maxEasyCoordinates = 32

func (s solver) solve(ctx context.Context, p problem, c convention) (expectation, error) {
	p = applyIfSet(s.rewrite, p)
	if c.bias {
		p = withBias(p)
	}
	if s.isNonNegative {
		p = withNonNegativeWeights(p, c.ties)
	}
	proof, err := findCertificate(ctx, p, c.ties)
	if s.isCapped && proof.Separable && len(p.left)*width(p.left) > maxEasyCoordinates {
		return expectation{example: answer{{anySign}}}, err
	}
	return expectation{example: separatorAnswer(proof.Separable)}, err
}

// withNonNegativeWeights adds a point for each wⱼ ≥ 0. Under strict ties it asks for wⱼ > 0, which a small change gives.
func withNonNegativeWeights(p problem, ties Ties) problem {
	sign, size := int8(1), width(p.left)
	if ties == Minus {
		sign = -1
	}
	p.left, p.right = slices.Clip(p.left), slices.Clip(p.right)
	for j := range size {
		point := make([]int8, size)
		point[j] = sign
		p.left, p.right = append(p.left, point), append(p.right, []int8{sign})
	}
	return p
}

// findCertificate takes a certificate from our solver and checks it here, so that the expected answer does not rest on
// that solver. Negating every point and label turns the tie rule minus into plus, with the same certificates.
func findCertificate(ctx context.Context, p problem, ties Ties) (proof neuron.Certificate, err error) {
	sign := int8(1)
	if ties == Minus {
		sign = -1
	}
	points, labels := make([][]int64, len(p.left)), make([]int8, len(p.left))
	for i, point := range p.left {
		labels[i] = sign * p.right[i][0]
		for _, x := range point {
			points[i] = append(points[i], int64(sign*x))
		}
	}
	set, err := neuron.FromInts(points, labels)
	if err != nil {
		return proof, err
	}
	if proof, err = set.Prove(ctx, ties.forNeuron()); err == nil && !isValidCertificate(proof, p, ties) {
		err = errors.New("memcap's own solver gave a false certificate")
	}
	return proof, err
}

// isValidCertificate checks weights that suit every point, or multipliers y ≥ 0 with Σ yᵢ·labelᵢ·pointᵢ = 0
// that are positive on some point which may not lie on the hyperplane.
func isValidCertificate(proof neuron.Certificate, p problem, ties Ties) bool {
	signed := func(i, j int) int8 { return p.right[i][0] * p.left[i][j] }
	mayTie := func(i int) bool { return ties == Plus && p.right[i][0] > 0 || ties == Minus && p.right[i][0] < 0 }
	if proof.Separable {
		for i := range p.left {
			if side := signOfSum(proof.Weights, func(j int) int8 { return signed(i, j) }); side < 0 ||
				side == 0 && !mayTie(i) {
				return false
			}
		}
		return true
	}
	for j := range width(p.left) {
		if signOfSum(proof.Multipliers, func(i int) int8 { return signed(i, j) }) != 0 {
			return false
		}
	}
	binding := false
	for i, y := range proof.Multipliers {
		if y.Sign() < 0 {
			return false
		}
		binding = binding || y.Sign() > 0 && !mayTie(i)
	}
	return binding
}

func signOfSum(values []*big.Int, factor func(i int) int8) int {
	sum, term := new(big.Int), new(big.Int)
	for i, value := range values {
		sum.Add(sum, term.Mul(value, big.NewInt(int64(factor(i)))))
	}
	return sum.Sign()
}

func describeCertificate(ctx context.Context, p problem, c convention) (proof, hint string, err error) {
	weights, points := "weights", "pointᵢ"
	if c.bias {
		p, weights, points = withBias(p), "weights (the last is the bias)", "(pointᵢ, 1)"
	}
	certificate, err := findCertificate(ctx, p, c.ties)
	if certificate.Separable {
		return fmt.Sprintf("the %s %v separate the points", weights, certificate.Weights), givesUpCause, err
	}
	return fmt.Sprintf("Σ yᵢ·labelᵢ·%s = 0 for y = %v", points, certificate.Multipliers), "", err
}
