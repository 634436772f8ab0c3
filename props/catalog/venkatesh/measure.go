package venkatesh

import (
	"math"
	"math/rand/v2"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/sim/recurrent"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/sim/trial"
	"github.com/memcap/memcap/theorems/capacity"
	"github.com/memcap/memcap/theorems/reals"
)

// minTrialCount is the fewest that can still distinguish probability 1 from ½.
const minTrialCount = 40

// cubeGap is our regression bound for the error term of Lemma 3.3, 4·2^(−2N/5). Each
// comparison of the cube with Cover's formula allows for it.
func cubeGap(inputs int) reals.Real { return reals.Frac(-2*inputs, 5).Exp2().MulInt(4) }

// newProtocol returns the random protocol with the paper's tie rule, for a rational eps.
func newProtocol(n, m int, eps reals.Real) recurrent.Protocol {
	tolerance, _ := eps.Rat()
	return recurrent.Protocol{NeuronCount: n, MemoryCount: m, Epsilon: tolerance, Ties: signs.Plus}
}

// protocolAt is newProtocol at the point's n and eps, with load·2n/(1−2ε) memories.
func protocolAt(p claim.Point) recurrent.Protocol { return protocolAtLoad(p, p.Real("load")) }

func protocolAtLoad(p claim.Point, load reals.Real) recurrent.Protocol {
	n, eps := p.Int("n"), p.Real("eps")
	return newProtocol(n, claim.Floor(capacity.RandomCapacity(n, eps).Mul(load)), eps)
}

// neuronTrialCount scales the trials of one neuron by the effort. Past n = 64, where only full effort or a user goes,
// the cost of a trial sets their number.
func neuronTrialCount(t *claim.T, n, quickCount int) int {
	const maxCheapSize, maxCount, maxCountSize = 64, 2400, 144
	if n > maxCheapSize {
		return max(min(maxCount, maxCount*maxCountSize*maxCountSize/(n*n)), minTrialCount)
	}
	return quickCount * t.Effort(1, 4)
}

// measureNeuron estimates the probability that one neuron can be made reliable.
func measureNeuron(t *claim.T, protocol recurrent.Protocol, trials int) claim.Estimate {
	return t.Rate(t.Count("neuron", neuronTrialCount(t, protocol.NeuronCount, trials),
		func(rng *rand.Rand) (bool, error) { return protocol.NeuronTrial(t.Context(), rng) }))
}

// measureNetwork is measureNeuron for all n neurons at once. The cost sets the trials past n = 48.
func measureNetwork(t *claim.T, protocol recurrent.Protocol, trials int) claim.Estimate {
	trials *= t.Effort(1, 8)
	if n := protocol.NeuronCount; n > 48 {
		trials = max(1000*64*64*64/(n*n*n), minTrialCount)
	}
	return t.Rate(t.Count("network", trials,
		func(rng *rand.Rand) (bool, error) { return protocol.NetworkTrial(t.Context(), rng) }))
}

// measureCube estimates P(N, m).
func measureCube(t *claim.T, inputs, m, trials int) claim.Estimate {
	return measureNeuron(t, newProtocol(inputs+1, m, zero), trials)
}

// checkNear asserts that the true value is within our gap of expected.
func checkNear(t *claim.T, name string, measured claim.Estimate, expected, gap reals.Real) {
	fixture.MarkUndecidedUnless(t, t.Within(name, measured, expected.Sub(gap), expected.Add(gap)))
}

// tabulateProtocol adds a row that n, ε and m identify.
func tabulateProtocol(t *claim.T, title string, protocol recurrent.Protocol, cells ...claim.Cell) {
	t.Tabulate(title, append([]claim.Cell{claim.Given("n", protocol.NeuronCount),
		claim.Given("ε", reals.Rat(protocol.Epsilon)), claim.Given("m", protocol.MemoryCount)}, cells...)...)
}

// compareWithMixture holds one simulated neuron against (1), and returns (1).
func compareWithMixture(t *claim.T, protocol recurrent.Protocol, measured claim.Estimate) reals.Real {
	n, eps := protocol.NeuronCount, reals.Rat(protocol.Epsilon)
	expected := capacity.NeuronReliable(n, protocol.MemoryCount, eps)
	checkNear(t, "one simulated neuron is reliable with the probability (1)", measured, expected, cubeGap(n-1))
	tabulateProtocol(t, "One neuron against (1), with Cover's formula for P", protocol,
		claim.Limit("2n/(1−2ε)", capacity.RandomCapacity(n, eps)), claim.Approximation("(1)", expected),
		claim.Measured("reliable", measured))
	return expected
}

// assertNetworkBounds asserts that measured is within the ends lo and hi of (2), widened by our gap between Cover's
// formula and the cube: n times for lo, which is a union over the neurons.
func assertNetworkBounds(t *claim.T, name string, measured claim.Estimate, n int, lo, hi reals.Real) bool {
	gap := cubeGap(n - 1)
	return t.Within(name, measured, lo.Sub(gap.MulInt(n)), hi.Add(gap))
}

// checkNetworkBracket holds whole simulated networks against (2).
func checkNetworkBracket(t *claim.T, protocol recurrent.Protocol) {
	n, measured := protocol.NeuronCount, measureNetwork(t, protocol, 100)
	lo, hi := capacity.NetworkBounds(n, protocol.MemoryCount, reals.Rat(protocol.Epsilon))
	passed := assertNetworkBounds(t, "whole simulated networks lie within (2)", measured, n, lo, hi)
	fixture.MarkUndecidedUnless(t, passed)
	tabulateProtocol(t, "Whole networks against (2), with Cover's formula for P", protocol,
		claim.Bound("at least", lo), claim.Measured("all neurons reliable", measured), claim.Bound("at most", hi))
}

// countWithin counts the samples that lie within radius of centre.
func countWithin(samples []float64, centre, radius float64) trial.Counts {
	counts := trial.Counts{Trials: len(samples)}
	for _, sample := range samples {
		if math.Abs(sample-centre) <= radius {
			counts.Successes++
		}
	}
	return counts
}
