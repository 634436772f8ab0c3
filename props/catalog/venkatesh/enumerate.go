package venkatesh

import (
	"fmt"
	"iter"
	"math/bits"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/sim/neuron"
	"github.com/memcap/memcap/sim/recurrent"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/sim/trial"
	"github.com/memcap/memcap/theorems/binomial"
	"github.com/memcap/memcap/theorems/capacity"
	"github.com/memcap/memcap/theorems/reals"
)

func tiesAt(p claim.Point) signs.Ties { return claim.Must(signs.ParseTies(p.Word("ties"))) }

// allMatrices yields every matrix of signs of a small shape.
func allMatrices(rows, cols int) iter.Seq[*signs.Matrix] {
	return func(yield func(*signs.Matrix) bool) {
		for code := uint64(0); code < 1<<(rows*cols) && yield(signs.FromCode(rows, cols, code)); code++ {
		}
	}
}

// cubeProbability returns the exact P(N, m), for N ≤ 4.
func cubeProbability(t *claim.T, inputs, m int, ties signs.Ties) reals.Real {
	enumeration := t.Shared(fmt.Sprint("cube enumeration ", inputs, ties), func(trial.Seed) neuron.SubsetCounts {
		return claim.Must(neuron.CountSeparableSubsets(t.Context(), inputs, ties))
	})
	return reals.Rat(enumeration.Probability(m))
}

// exhaustiveProbability returns the exact P{E_ε(n, m)} with ⌊εn⌋ = radius, for n ≤ 4.
func exhaustiveProbability(t *claim.T, n, m, radius int, ties signs.Ties) reals.Real {
	counts := t.Shared(fmt.Sprint("exhaustive enumeration ", n, radius, ties), func(trial.Seed) neuron.SubsetCounts {
		return claim.Must(recurrent.CountStorableSubsets(t.Context(), n, radius, ties))
	})
	return reals.Rat(counts.Probability(m))
}

// The largest network whose tasks are all enumerated.
const maxEnumeratedNeurons, maxEnumeratedMemories, maxEnumeratedEntries = 4, 4, 12

// smallNetworks are the points at which the random protocol is enumerated.
func smallNetworks(rest string) claim.Points {
	rest += " ties=strict,plus"
	return claim.Grid("n=2:3 m=1:3"+rest, "n=4 m=1:2"+rest).Full("n=2:3 m=4"+rest, "n=4 m=3"+rest).
		ParameterRange("n=2:4 m=1:4 eps=[0,1/2)")
}

// reliability counts, for one matrix of inputs, the tasks that each neuron can
// perform, by their number of normal outputs.
type reliability [maxEnumeratedNeurons][maxEnumeratedMemories + 1]int

// protocolEnumeration is the random protocol on a small network, solved task by task.
type protocolEnumeration struct {
	n, m     int
	targets  int                 // for each neuron and matrix of inputs
	matrices map[reliability]int // how many matrices of inputs have these counts
}

// enumerateProtocol solves each neuron's task for every matrix of inputs, every
// set of don't-cares and, if hetero, every column of targets.
func enumerateProtocol(t *claim.T, p claim.Point, hetero bool) protocolEnumeration {
	n, m, ties := p.Int("n"), p.Int("m"), tiesAt(p)
	t.Assume(n*m <= maxEnumeratedEntries)
	return t.Shared(fmt.Sprint("protocol enumeration ", n, m, ties, hetero), func(trial.Seed) protocolEnumeration {
		columns := make([]*signs.Matrix, 1<<m) // every column of signs, repeated for each neuron
		for code := range columns {
			columns[code] = signs.FromFunc(m, n, func(memory, _ int) bool { return code>>memory&1 == 1 })
		}
		enumeration := protocolEnumeration{n: n, m: m, matrices: map[reliability]int{}}
		for inputs := range allMatrices(m, n) {
			targets := []*signs.Matrix{inputs}
			if hetero {
				targets = columns
			}
			enumeration.targets = len(targets)
			enumeration.matrices[countReliable(t, inputs, targets, columns, ties)]++
		}
		return enumeration
	})
}

func countReliable(t *claim.T, inputs *signs.Matrix, targets, normals []*signs.Matrix,
	ties signs.Ties) (counts reliability) {
	for _, target := range targets {
		for code, normal := range normals {
			task := recurrent.Task{Inputs: inputs, Targets: target, Normal: normal}
			for i := range inputs.Cols() {
				if claim.Must(task.Reliable(t.Context(), i, ties)) {
					counts[i][bits.OnesCount(uint(code))]++
				}
			}
		}
	}
	return counts
}

// mean averages a rational value over the matrices of inputs.
func (c protocolEnumeration) mean(value func(reliability) reals.Real) reals.Real {
	sum := zero
	for counts, matrices := range c.matrices {
		sum = sum.Add(value(counts).MulInt(matrices))
	}
	return sum.DivInt(1 << (c.n * c.m))
}

// given returns the probability that neuron i is reliable when k of its outputs are normal.
func (c protocolEnumeration) given(i, k int) reals.Real {
	tasks := reals.BigInt(binomial.Coefficient(c.m, k)).MulInt(c.targets)
	return c.mean(func(counts reliability) reals.Real { return reals.Int(counts[i][k]).Div(tasks) })
}

// reliable returns the probability that the first neurons are all reliable. Given the
// inputs, their tasks are independent.
func (c protocolEnumeration) reliable(neurons int, eps reals.Real) reals.Real {
	return c.mean(func(counts reliability) reals.Real {
		all := one
		for _, byNormal := range counts[:neurons] {
			probability := zero
			for k, tasks := range byNormal[:c.m+1] {
				probability = probability.Add(normalSetProbability(c.m, k, eps).MulInt(tasks))
			}
			all = all.Mul(probability.DivInt(c.targets))
		}
		return all
	})
}

// normalSetProbability returns the probability that a given k of m outputs are the normal ones.
func normalSetProbability(m, k int, eps reals.Real) reals.Real {
	return eps.MulInt(2).Complement().PowInt(k).Mul(eps.MulInt(2).PowInt(m - k))
}

// cubeMixture returns the exact right side of (1) at a small point.
func cubeMixture(t *claim.T, p claim.Point) reals.Real {
	return capacity.Mixture(p.Int("m"), p.Real("eps"),
		func(k int) reals.Real { return cubeProbability(t, p.Int("n")-1, k, tiesAt(p)) })
}
