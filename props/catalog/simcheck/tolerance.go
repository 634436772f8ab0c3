package simcheck

import (
	"errors"
	"math/bits"
	"slices"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/sim/neuron"
	"github.com/memcap/memcap/sim/recurrent"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/sim/trial"
	"github.com/memcap/memcap/theorems/binomial"
	"github.com/memcap/memcap/theorems/reals"
)

func errorToleranceClaims() []claim.Claim {
	return claim.Section("Error tolerance in the recurrent network",
		claim.Claim{
			ID: "sim/recurrent-events", Title: "Events about a Hamming ball",
			Where: "sim/recurrent.Network.BallInvariant",
			Statement: "The simulator decides correctly whether the first step from each memory stays in the Hamming " +
				"ball around it, whether the whole trajectory does, whether the ball is invariant, and " +
				"whether it attracts.",
			Checks: []claim.Check{
				claim.Grid("n=4,5 m=1,2 radius=0:3").ParameterRange("n=2:10 m=1:10 radius=0:10").Check(checkEvents),
			},
		},
		claim.Claim{
			ID: "sim/dont-care-layouts", Title: "Layouts of the don't-cares", Where: "sim/recurrent.Protocol.Draw",
			Statement: "Each layout draws the don't-cares of two successive memories from its exact joint " +
				"distribution. The targets are the inputs, or else independent of them.",
			Domain: "0 ≤ ε < ½",
			Checks: []claim.Check{
				claim.Grid("layout=independent,counted,burst,whole-memory n=4 eps=0.3").
					ParameterRange("n=2:6 eps=[0,1/2)").Check(checkRandomLayout).Statistical(2),
				claim.Grid("layout=staggered,aligned n=4,7,65 eps=0,0.2,0.4").
					ParameterRange("n=2:1000 eps=[0,1/2)").Check(checkFixedLayout).Supporting(),
			},
		},
		claim.Claim{
			ID: "sim/dont-care-tasks", Title: "Tasks with don't-cares", Where: "sim/recurrent.Task.Reliable",
			Statement: "A neuron is reported reliable exactly when some weights on the other neurons give all its " +
				"outputs that are not don't-cares, and a network exactly when all its neurons are.",
			Checks: []claim.Check{claim.Grid("n=2:4 m=2,4,7").ParameterRange("n=2:4 m=1:64").Check(checkTask)},
		},
		claim.Claim{
			ID: "sim/error-search", Title: "The search for tolerated errors", Where: "sim/recurrent.Decide",
			Statement: "The exact search finds a network with at most the given number of errors at each memory " +
				"exactly when one exists, and the enumeration counts those sets of memories. A learned network meets " +
				"that limit too.",
			Checks: []claim.Check{
				claim.Grid("n=3,4 m=6,9 radius=1", "n=4 m=16 radius=2").ParameterRange("n=2:4 m=1:16 radius=0:4").
					Check(checkErrorSearch),
				claim.Grid("radius=0:2").Check(checkStorableSubsets),
				claim.Once("20 sets of 40 memories of 20 bits, with 2 errors each", checkLearner).Supporting(),
			},
		},
	)
}

func checkEvents(t *claim.T, p claim.Point) {
	const networkCount, outerRadius = 25, 1
	n, radius, rng := p.Int("n"), p.Int("radius"), t.Rand("networks")
	maxSteps, cube, invariantCount := 1<<n, listVectors[int8](n, -1, 1), 0
	for range networkCount {
		reference := drawNetwork(rng, n)
		memories, packed := drawPatterns(rng, p.Int("m"), n)
		firstStep, trajectory, invariant, attracts := true, true, true, true
		for _, memory := range memories {
			inBall := func(states ...[]int8) bool { return maxDistance(memory, states...) <= radius }
			states, _ := reference.run(memory, recurrent.Synchronous, maxSteps)
			firstStep = firstStep && inBall(reference.step(memory, recurrent.Synchronous))
			trajectory = trajectory && inBall(states...)
			for _, state := range cube {
				invariant = invariant && (!inBall(state) || inBall(reference.step(state, recurrent.Synchronous)))
				if maxDistance(memory, state) <= outerRadius {
					attracts = attracts && inBall(listFinalStates(reference, state, recurrent.Synchronous, 0)...)
				}
			}
		}
		invariantCount += indicator(invariant)
		ctx, network := t.Context(), claim.Must(recurrent.FromWeights(reference))
		t.Invariant().True("the first step", claim.Must(network.FirstStepWithin(packed, radius)) == firstStep)
		t.Invariant().True("the trajectory",
			claim.Must(network.TrajectoryWithin(ctx, packed, radius, maxSteps)) == trajectory)
		t.Invariant().True("the invariant ball", claim.Must(network.BallInvariant(ctx, packed, radius)) == invariant)
		t.Invariant().True("attraction",
			claim.Must(network.Attracts(ctx, packed, outerRadius, radius, maxSteps)) == attracts)
	}
	t.Key("%d of %d invariant at radius %d", invariantCount, networkCount, radius)
}

// drawTask returns a task of the point's protocol, and the number ⌊2εn⌋ of don't-cares in a run.
func drawTask(t *claim.T, p claim.Point, memoryCount int, isHetero bool) (task recurrent.Task, runLength int) {
	protocol := recurrent.Protocol{
		NeuronCount: p.Int("n"), MemoryCount: memoryCount, Epsilon: p.Rat("eps"), Hetero: isHetero,
		Layout: claim.Must(recurrent.ParseLayout(p.Word("layout"))),
	}
	return claim.Must(protocol.Draw(t.Rand("task"))), claim.Floor(p.Real("eps").MulInt(2 * p.Int("n")))
}

func checkRandomLayout(t *claim.T, p claim.Point) {
	const pairCount = 50_000
	n := p.Int("n")
	task, runLength := drawTask(t, p, 2*pairCount, true)
	allBits := 1<<n - 1
	dontCares := func(row int) int { return allBits &^ int(task.Normal.Words(row)[0]) }
	pairs, agreements := newHistogram(1<<(2*n)), trial.Counts{Trials: pairCount}
	for k := range pairCount {
		pairs.add(dontCares(2*k)<<n | dontCares(2*k+1))
		agreements.Successes += indicator(task.Inputs.At(k, 0) == task.Targets.At(k, 0))
	}
	pmf := newLayoutPMF(p.Word("layout"), n, runLength, p.Real("eps").MulInt(2))
	pairs.assertDistribution(t, "the don't-cares of two memories", func(pair int) reals.Real {
		return pmf(pair >> n).Mul(pmf(pair & allBits))
	})
	t.Invariant().Matches("an independent target equals its input half the time", t.Rate(agreements), half)
}

// newLayoutPMF returns the probability of each set of one memory's don't-cares, given as bits.
func newLayoutPMF(layout string, n, runLength int, twoEpsilon reals.Real) func(set int) reals.Real {
	return func(set int) reals.Real {
		size := bits.OnesCount(uint(set))
		setCount := reals.BigInt(binomial.Coefficient(n, size))
		switch layout {
		case "independent":
			return binomial.PMF(n, size, twoEpsilon).Div(setCount)
		case "counted":
			return reals.Int(indicator(size == runLength)).Div(setCount)
		case "burst":
			startCount := 0
			for start := range n {
				run := (1<<runLength - 1) << start
				startCount += indicator(set == (run|run>>n)&(1<<n-1))
			}
			return reals.Frac(startCount, n)
		}
		return twoEpsilon.MulInt(indicator(size == n)).Add(twoEpsilon.Complement().MulInt(indicator(size == 0)))
	}
}

func checkFixedLayout(t *claim.T, p claim.Point) {
	const memoryCount = 9
	n := p.Int("n")
	task, runLength := drawTask(t, p, memoryCount, false)
	want, index := newTable(memoryCount, n, func(int, int) int8 { return 1 }), 0
	for _, row := range want {
		if p.Word("layout") == "aligned" {
			index = n - runLength
		}
		for range runLength {
			row[index], index = -1, (index+1)%n
		}
	}
	assertEqualTables(t, "the don't-cares", task.Normal.ToRows(), want)
	assertEqualTables(t, "the targets and the inputs", task.Targets.ToRows(), task.Inputs.ToRows())
}

func checkTask(t *claim.T, p claim.Point) {
	const taskCount = 10
	n, m, rng, reliableCount := p.Int("n"), p.Int("m"), t.Rand("tasks"), 0
	for range taskCount {
		task := recurrent.Task{Inputs: signs.Random(rng, m, n), Targets: signs.Random(rng, m, n),
			Normal: signs.Random(rng, m, n)}
		for _, ties := range tieRules {
			allReliable := true
			for i := range n {
				normalRows := task.Normal.Transpose().Words(i)[0]
				isReliable := slices.ContainsFunc(listErrorSets(task.Inputs.ToRows(), task.Targets.ToRows(), i, ties),
					func(set uint64) bool { return set&normalRows == 0 })
				allReliable = allReliable && isReliable
				t.Invariant().True(ties.String()+": one neuron",
					claim.Must(task.Reliable(t.Context(), i, ties)) == isReliable)
			}
			t.Invariant().True(ties.String()+": the network",
				claim.Must(task.AllReliable(t.Context(), ties)) == allReliable)
			reliableCount += indicator(allReliable)
		}
	}
	t.Key("%d of %d reliable at n = %d, m = %d", reliableCount, taskCount*len(tieRules), n, m)
}

func checkErrorSearch(t *claim.T, p claim.Point) {
	const setCount = 8
	radius, rng := p.Int("radius"), t.Rand("memories")
	for range setCount {
		memories, packed := drawPatterns(rng, p.Int("m"), p.Int("n"))
		for _, ties := range tieRules {
			network, exists, err := recurrent.Decide(t.Context(), packed, radius, ties)
			t.Invariant().True(ties.String()+": existence agrees with the enumeration",
				claim.Must(exists, err) == isStorable(memories, radius, ties))
			if exists {
				t.Invariant().True("the network meets the limit",
					copyWeights(network).countMaxErrors(memories, ties) <= radius)
			}
		}
	}
}

func checkStorableSubsets(t *claim.T, p claim.Point) {
	const n = 3
	radius, cube := p.Int("radius"), listVectors[int8](n, -1, 1)
	for _, ties := range tieRules {
		want := make([]int64, len(cube)+1)
		for _, isMember := range listVectors[int8](len(cube), 0, 1) {
			var memories [][]int8
			for k, state := range cube {
				if isMember[k] == 1 {
					memories = append(memories, state)
				}
			}
			want[len(memories)] += int64(indicator(len(memories) == 0 || isStorable(memories, radius, ties)))
		}
		got := claim.Must(recurrent.CountStorableSubsets(t.Context(), n, radius, ties)).Sets
		assertEqualTables(t, ties.String()+": storable sets of 3-bit states, by size", [][]int64{got}, [][]int64{want})
	}
}

// checkLearner asserts nothing about a set on which the learner, a heuristic, fails. If it fails on all, the check
// has asserted nothing, which is an error.
func checkLearner(t *claim.T) {
	const setCount, n, m, radius, roundCount = 20, 20, 40, 2, 300
	rng := t.Rand("memories")
	for range setCount {
		memories, packed := drawPatterns(rng, m, n)
		network, err := recurrent.Learn(t.Context(), packed, radius, roundCount)
		if !errors.Is(err, neuron.ErrUndecided) {
			t.Invariant().True("a learned network meets the limit",
				copyWeights(claim.Must(network, err)).countMaxErrors(memories, signs.Strict) <= radius)
		}
	}
}
