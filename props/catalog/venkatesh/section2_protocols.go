package venkatesh

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/sim/neuron"
	"github.com/memcap/memcap/sim/recurrent"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/sim/trial"
	"github.com/memcap/memcap/theorems/binomial"
	"github.com/memcap/memcap/theorems/capacity"
	"github.com/memcap/memcap/theorems/reals"
)

func protocolClaims() []claim.Claim {
	return []claim.Claim{
		claim.Definition("venkatesh/s2a-separable", "§II-A",
			"A dichotomy is separable if some weights w have w·u ≥ 0 at each point labelled +1, and w·u < 0 at the "+
				"rest.", "sim/neuron.Problem.Separable"),
		{
			ID: "venkatesh/s2a-threshold-footnote", Where: "§II-A, footnote 4",
			Statement: "Giving a neuron a threshold changes nothing essential.", Uses: []string{"venkatesh/lem3.2"},
			Finding: "A threshold is one more weight: the half-probability point moves from 2N to 2N + 2, and the " +
				"two tie rules coincide.",
			Checks: []claim.Check{claim.Grid("N=1:3 ties=strict,plus").ParameterRange("N=1:5").
				Check(func(t *claim.T, p claim.Point) {
					inputs := p.Int("N")
					// The first coordinate of the moment curve is 1, and so carries the threshold.
					count := countDichotomies(t, momentCurve(inputs+1, 2*inputs+2, false), tiesAt(p))
					t.Equal("with a threshold, half the labellings of 2N + 2 points are separable",
						count.DivInt(1<<(2*inputs+2)), half)
				})},
		},
		claim.Definition("venkatesh/s2a-network", "§II-A",
			"All neurons update at once, each to the sign of a weighted sum of the others. The diagonal is zero, and "+
				"the weights need not be symmetric.",
			"sim/recurrent.Network.Step"),
		claim.Definition("venkatesh/s2a-memories", "§II-A",
			"The components of the memories are independent uniform signs. A memory is a fixed point if one step "+
				"returns it.", "sim/recurrent.Network.CountFixedPoints"),
		claim.Definition("venkatesh/s2b-decision-sets", "§II-B",
			"Independently, each component is a don't-care with probability 2ε, and is otherwise normal: it must be "+
				"retrieved.", "sim/recurrent.Protocol.Draw"),
		{
			ID: "venkatesh/s2b-expected-counts", Where: "§II-B",
			Statement: "On average a memory has (1−2ε)n normal components and 2εn don't-cares.",
			Domain:    "0 ≤ ε < ½", Uses: []string{"venkatesh/s2b-decision-sets"},
			Checks: []claim.Check{claim.Grid("n=5,64 eps=0,0.1,0.25").ParameterRange("n=1:500 eps=[0,1/2)").
				Check(checkNormalCounts).Statistical(1)},
		},
		{
			ID: "venkatesh/s2b-expected-errors", Where: "§II-B",
			Statement: "Weights that ignore the don't-cares get half of them right, so εn errors are " +
				"expected in a memory.",
			Domain: "R_ε occurs", Uses: []string{"venkatesh/s2b-decision-sets"},
			Checks: []claim.Check{claim.Grid("eps=0.1,0.25,0.4").ParameterRange("eps=[0,1/2)").Check(checkBlindErrors).
				Statistical(1)},
		},
		claim.Definition("venkatesh/def2.1", "§II-B, Definition 2.1",
			"A neuron is ε-reliable if it retrieves its component of each memory wherever that is normal.",
			"sim/recurrent.Task.Reliable"),
		{
			ID: "venkatesh/s2b-borel", Where: "§II-B", Limit: true,
			Statement: "If all neurons are ε-reliable, then by the strong law the fraction of errors in " +
				"any memory is ε.",
			Domain: "n → ∞", Uses: []string{"venkatesh/def2.1", "venkatesh/s2b-expected-errors"},
			Reading: "Read for weights that ignore the don't-cares, which the passage before it designs.",
			Finding: "The errors of different neurons are dependent, so the strong law does not apply as it stands, " +
				"but the simulated fraction concentrates at ε. Reliability alone is not enough: below 2n memories, " +
				"other reliable weights get the don't-cares all right, or all wrong.",
			Checks: []claim.Check{
				claim.Grid("n=32,64 eps=0.25").ParameterRange("n=32:128 eps=[0,0.45]").Check(checkBlindErrorFraction).
					Statistical(2).
					Method("Networks are fitted to the normal components of n/4 memories, and the errors in one " +
						"memory are counted."),
				claim.Grid("n=48 eps=0.25").ParameterRange("n=48:256 eps=[0.1,0.45]").Check(checkReliableExtremes).
					Supporting().
					Method("Two reliable networks are built for the same n/2 memories and don't-cares, and their " +
						"errors are counted."),
			},
		},
		claim.Definition("venkatesh/s2b-event-r", "§II-B",
			"R_ε(n, m) is the event that each neuron has weights that make it ε-reliable.",
			"sim/recurrent.Task.AllReliable"),
		claim.Definition("venkatesh/s2c-event-e", "§II-C",
			"E_ε(n, m) is the event that some network takes every memory, in one step, to within εn of itself.",
			"sim/recurrent.Decide"),
		claim.Prose("venkatesh/s2c-stronger", "§II-C",
			"The exhaustive protocol is somewhat stronger than the random one.",
			"The word is informal, and neither event contains the other. Theorem 4.3 gives its exact sense."),
		claim.Definition("venkatesh/def2.2", "§II-D, Definition 2.2",
			"C(n) is a lower capacity if the probability of success tends to 1 for m ≤ (1−λ)·C(n), an upper capacity "+
				"if it tends to 0 for m ≥ (1+λ)·C(n), for every λ > 0, and a capacity if both. At a finite n we "+
				"bracket the m at which the probability is ½.",
			"theorems/capacity.MedianMemoryCounts"),
	}
}

func checkNormalCounts(t *claim.T, p claim.Point) {
	n, eps := p.Int("n"), p.Real("eps")
	expected := func(k int) reals.Real { return binomial.PMF(n, k, capacity.NormalFraction(eps)) }
	mean, counts := zero, make([]int, n+1)
	for k := range counts {
		mean = mean.Add(expected(k).MulInt(k))
	}
	t.AgreesToPrecision("the mean number of don't-cares is 2εn", reals.Int(n).Sub(mean), eps.MulInt(2*n))
	for _, normal := range plusCounts(claim.Must(newProtocol(n, 20_000, eps).Draw(t.Rand("task"))).Normal) {
		counts[normal]++
	}
	t.Invariant().Distribution("the simulated normal components of a memory are binomial", counts, expected)
}

// plusCounts returns the number of +1 entries in each row.
func plusCounts(m *signs.Matrix) []int {
	counts, minus := make([]int, m.Rows()), signs.New(1, m.Cols())
	for row := range counts {
		counts[row] = signs.Distance(m, row, minus, 0)
	}
	return counts
}

// blockErrors fits each of the first size neurons to its normal patterns, reading
// only the neurons after them, and counts their errors on the first memory. A
// neuron that cannot be made reliable counts as wrong.
func blockErrors(ctx context.Context, task recurrent.Task, size int) (wrong int, err error) {
	inputs := task.Inputs.Transpose().Slice(size, task.Inputs.Cols()).Transpose()
	for i := range size {
		var rows []int
		var labels []int8
		for row := range inputs.Rows() {
			if task.Normal.At(row, i) > 0 {
				rows, labels = append(rows, row), append(labels, task.Targets.At(row, i))
			}
		}
		weights, reliable, err := claim.Must(neuron.FromSigns(inputs.Select(rows...), labels)).Weights(ctx, signs.Plus)
		if err != nil {
			return 0, err
		}
		var field int64
		for j, w := range weights {
			field += w * int64(inputs.At(0, j))
		}
		if !reliable || !signs.Plus.Agrees(field, task.Targets.At(0, i)) {
			wrong++
		}
	}
	return wrong, nil
}

// blockErrorCounts draws tasks with few enough memories to be reliable, and
// counts them by their blockErrors.
func blockErrorCounts(t *claim.T, size, trials int, eps reals.Real) []int {
	const inputs, memories = 40, 16
	protocol, counts := newProtocol(inputs+size, memories, eps), make([]int, size+1)
	for _, wrong := range t.Collect("block", trials, func(rng *rand.Rand) (int, error) {
		return blockErrors(t.Context(), claim.Must(protocol.Draw(rng)), size)
	}) {
		counts[wrong]++
	}
	return counts
}

func checkBlindErrors(t *claim.T, p claim.Point) {
	trials, eps := t.Effort(5000, 100_000), p.Real("eps")
	measured := t.Rate(trial.Counts{Successes: blockErrorCounts(t, 1, trials, eps)[1], Trials: trials})
	t.Within("a neuron that ignores its don't-cares errs with probability ε", measured, eps, eps.Add(cubeGap(40)))
}

func checkBlindErrorFraction(t *claim.T, p claim.Point) {
	n, eps := p.Int("n"), p.Real("eps")
	fractions := t.Collect("blind", t.Effort(200, 2000), func(rng *rand.Rand) (float64, error) {
		task := claim.Must(newProtocol(n, n/4, eps).Draw(rng))
		network, exists, err := task.Network(t.Context(), signs.Plus)
		if !exists {
			return 1, err
		}
		return measureErrorFraction(network, task.Inputs.Slice(0, 1))
	})
	t.Matches("the mean fraction of errors is ε", t.Average(fractions, 0, 1), eps)
	// Independent errors have a standard deviation of at most 1/(2√n), so Chebyshev's inequality gives them ¾.
	near := countWithin(fractions, eps.Float64(), 1/math.Sqrt(float64(n)))
	fixture.MarkUndecidedUnless(t,
		t.NotSignificantlyLess("the fraction is within 1/√n of ε three times in four, as for independent errors",
			t.Rate(near), reals.Frac(3, 4)))
}

func checkReliableExtremes(t *claim.T, p claim.Point) {
	n, eps := p.Int("n"), p.Real("eps")
	task := claim.Must(newProtocol(n, n/2, eps).Draw(t.Rand("task")))
	contrary := signs.FromFunc(n/2, n,
		func(row, i int) bool { return task.Inputs.At(row, i) == task.Normal.At(row, i) })
	for i, targets := range []*signs.Matrix{task.Inputs, contrary} {
		network, exists, err := recurrent.Task{Inputs: task.Inputs, Targets: targets}.Network(t.Context(), signs.Plus)
		t.Assume(claim.Must(exists, err))
		fraction := claim.Must(measureErrorFraction(network, task.Inputs))
		choice := []string{"all right", "all wrong"}[i]
		t.At("don't-cares %s", choice).Repaired().Greater("other reliable weights miss ε by more than ε/2",
			reals.Float(fraction).Sub(eps).Abs(), eps.DivInt(2))
		t.Tabulate("Reliable networks", claim.Given("n", n), claim.Given("ε", eps), claim.Given("don't-cares", choice),
			claim.Observed("fraction of errors", fraction))
	}
}
