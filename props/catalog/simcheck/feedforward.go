package simcheck

import (
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/sim/feedforward"
	"github.com/memcap/memcap/sim/neuron"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/binomial"
	"github.com/memcap/memcap/theorems/reals"
)

func feedforwardClaims() []claim.Claim {
	return claim.Section("The feedforward network",
		claim.Claim{
			ID: "sim/feedforward-output", Title: "Feedforward output", Where: "sim/feedforward.Network.Output",
			Statement: "Each unit gives the sign of a weighted sum of the layer before it, with sgn 0 = +1.",
			Checks: []claim.Check{
				claim.Sample(20, "n=1:8 width=1:6 layers=0:3").ParameterRange("n=1:100 width=1:100 layers=0:10").
					Check(checkFeedforwardOutput),
			},
		},
		claim.Claim{
			ID: "sim/feedforward-dichotomies", Title: "Labellings of a small network",
			Where:     "sim/feedforward.Dichotomies",
			Statement: "On the corners of a square, the listed labellings are those that some weights compute.",
			Checks: []claim.Check{
				claim.Each("networks of 2 inputs and up to 2 hidden layers", func() []feedforward.Shape {
					return []feedforward.Shape{{2, 1}, {2, 1, 1}, {2, 2, 1}, {2, 1, 2, 1}, {2, 2, 1, 1}}
				}).Check(checkFeedforwardDichotomies),
			},
		},
		claim.Claim{
			ID: "sim/feedforward-construction", Title: "Constructed networks", Where: "sim/feedforward.Construct",
			Statement: "With n inputs, each pair of hidden units gives the label −1 to n − 1 more Gaussian points, " +
				"and the constructed network makes no more errors than are tolerated.",
			Checks: []claim.Check{
				claim.Grid("n=3,6 pairs=1,3 errors=0,2").ParameterRange("n=3:20 pairs=1:10 errors=0:100").
					Check(checkConstruction),
			},
		},
		claim.Claim{
			ID: "sim/feedforward-trials", Title: "Feedforward trials", Where: "sim/feedforward.Protocol.Trial",
			Statement: "With one input, trials succeed with their exact probability, under both error protocols.",
			Checks: []claim.Check{
				claim.Grid("protocol=random,exhaustive m=4 eps=0,0.25").ParameterRange("m=4:16 eps=[0,0.3]").
					Check(checkFeedforwardTrials).Statistical(1),
			},
		},
	)
}

// computeOutput is the reference implementation of a network's output.
func computeOutput(network feedforward.Network, point []int64) int8 {
	for _, layer := range network {
		outputs := make([]int64, len(layer))
		for i, weights := range layer {
			outputs[i] = int64(sign(int64(bigDot(weights, point).Sign())))
		}
		point = outputs
	}
	return int8(point[0])
}

func countMislabelled(network feedforward.Network, points [][]int64, labels []int8) (count int) {
	for i, point := range points {
		count += indicator(computeOutput(network, point) != labels[i])
	}
	return count
}

func listWeights(network feedforward.Network) []*big.Int {
	return slices.Concat(slices.Concat(network...)...)
}

func checkFeedforwardOutput(t *claim.T, p claim.Point) {
	const pointCount = 20
	n, rng := p.Int("n"), t.Rand("network")
	hidden := slices.Repeat([]int{p.Int("width")}, p.Int("layers"))
	network := claim.Must(feedforward.New(slices.Concat([]int{n}, hidden, []int{1})))
	for _, weight := range listWeights(network) {
		weight.SetInt64(rng.Int64N(5) - 2)
	}
	points, labels := drawSmallPoints(rng, pointCount, n)
	for _, point := range points {
		t.Invariant().EqualInt("the output", int(claim.Must(network.Output(point))), int(computeOutput(network, point)))
	}
	t.Invariant().EqualInt("the error count", claim.Must(network.CountErrors(points, labels)),
		countMislabelled(network, points, labels))
}

// checkFeedforwardDichotomies tries all weights in −1…1, which give every threshold function of two ±1 inputs.
func checkFeedforwardDichotomies(t *claim.T, shape feedforward.Shape) {
	network, square := claim.Must(feedforward.New(shape)), listVectors[int64](2, -1, 1)
	weights := listWeights(network)
	var want []uint64
	for _, values := range listVectors[int64](len(weights), -1, 0, 1) {
		for k, weight := range weights {
			weight.SetInt64(values[k])
		}
		var labelling uint64
		for i, point := range square {
			labelling |= uint64(indicator(computeOutput(network, point) > 0)) << i
		}
		want = append(want, labelling)
	}
	slices.Sort(want)
	want = slices.Compact(want)
	got := claim.Must(feedforward.Dichotomies(t.Context(), shape, square, signs.Plus))
	t.Invariant().EqualInt("the number of labellings", len(got), len(want))
	t.Invariant().True("the labellings", slices.Equal(got, want))
}

func checkConstruction(t *claim.T, p claim.Point) {
	const positiveCount = 30
	n, pairCount, errorLimit := p.Int("n"), p.Int("pairs"), p.Int("errors")
	labels := slices.Concat(slices.Repeat([]int8{-1}, pairCount*(n-1)+errorLimit),
		slices.Repeat([]int8{1}, positiveCount))
	points := neuron.GaussianPoints(t.Rand("points"), len(labels), n)
	for _, shape := range []feedforward.Shape{{n, 2 * pairCount, 1}, {n, 2*pairCount + 1, 2, 1}} {
		network, err := feedforward.Construct(t.Context(), shape, points, labels, errorLimit)
		if t.Invariant().True("a network is found", err == nil) {
			t.Invariant().True("it meets the error limit", countMislabelled(network, points, labels) <= errorLimit)
		}
	}
	t.Key("%d points by %d hidden units", len(labels), 2*pairCount)
}

func checkFeedforwardTrials(t *claim.T, p claim.Point) {
	m, epsilon, isExhaustive := p.Int("m"), p.Real("eps"), p.Word("protocol") == "exhaustive"
	want := computeLineProbability(m, claim.Floor(epsilon.MulInt(m)))
	if !isExhaustive {
		want = reals.Int(0)
		for normalCount := range m + 1 {
			weight := binomial.PMF(m, normalCount, epsilon.MulInt(2).Complement())
			want = want.Add(weight.Mul(computeLineProbability(normalCount, 0)))
		}
	}
	protocol := feedforward.Protocol{
		Shape: feedforward.Shape{1, 1}, PointCount: m, Epsilon: p.Rat("eps"), Exhaustive: isExhaustive,
	}
	counts := t.Count("trials", t.Effort(1000, 10_000), func(rng *rand.Rand) (bool, error) {
		return protocol.Trial(t.Context(), rng)
	})
	t.Invariant().Matches("the frequency is the exact probability", t.Rate(counts), want)
}

// computeLineProbability returns the probability that one weight labels m points on a line with at most errorLimit
// errors. The error count k of the weight 1 and that of the weight 0 are independent and Binomial(m, ½), and the weight
// −1 has m − k errors.
func computeLineProbability(m, errorLimit int) reals.Real {
	tail := binomial.AtMost(m, errorLimit, half)
	nonzeroSucceeds := reals.Min(reals.Int(1), tail.MulInt(2))
	return nonzeroSucceeds.Complement().Mul(tail.Complement()).Complement()
}
