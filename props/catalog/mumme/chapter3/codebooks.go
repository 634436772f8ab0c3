package chapter3

import (
	"fmt"
	"math/big"

	"pgregory.net/rapid"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/gen"
	"github.com/memcap/memcap/props/memory"
	"github.com/memcap/memcap/sim/finite"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/sim/trial"
	"github.com/memcap/memcap/theorems/info"
	"github.com/memcap/memcap/theorems/reals"
)

// thermometerCode returns M prototypes of length M−1, of which the m-th ends in m entries −1.
// For M = 3 they are ++, +− and −−.
func thermometerCode(itemCount int) *signs.Matrix {
	return signs.FromFunc(itemCount, itemCount-1, func(m, j int) bool { return j < itemCount-1-m })
}

// codedMemory is a permutation memory with uniform inputs and a known codebook.
type codedMemory struct {
	InputCount int
	Codebook   *signs.Matrix
}

// measure enumerates the memory with one set of inputs for each class of overlaps,
// so its addresses and traces are not those of uniform inputs.
func (c codedMemory) measure(t *claim.T) *memory.Permutation {
	return t.Shared(fmt.Sprint("permutation memory ", c), func(trial.Seed) *memory.Permutation {
		inputs := claim.Must(finite.Classes(c.Codebook.Rows(), c.InputCount))
		return claim.Must(memory.MeasurePermutation(inputs, c.Codebook))
	})
}

const permutationDomain = "permutation memory; enumerated for M = 2 and 3, and for M = 4 if n_I ≤ 4"

// forAllThermometerCodes runs body on permutation memories with the codebook of [thermometerCode].
func forAllThermometerCodes(sizes string, body func(t *claim.T, inputCount int, m *memory.Permutation)) claim.Check {
	return claim.Grid(sizes).ParameterRange("n_in=1:32 m=2:4").Check(func(t *claim.T, p claim.Point) {
		inputCount, itemCount := p.Int("n_in"), p.Int("m")
		t.Assume(itemCount < 4 || inputCount <= 4)
		body(t, inputCount, codedMemory{inputCount, thermometerCode(itemCount)}.measure(t))
	}).Method("runs the simulated best match on all inputs, orders and ties, for a codebook such as ++, +−, −−")
}

// forAllCodebooks runs body on permutation memories with codebooks from rapid, whose rows may repeat.
func forAllCodebooks(body func(t *claim.T, m *memory.Permutation)) claim.Check {
	return claim.ForAll(12, "codebooks with M ≤ 3 and n_O ≤ 8, for n_I ≤ 4", func(t *rapid.T) codedMemory {
		return codedMemory{
			InputCount: rapid.IntRange(1, 4).Draw(t, "n_I"),
			Codebook:   gen.Signs(rapid.IntRange(2, 3).Draw(t, "M"), rapid.IntRange(1, 8).Draw(t, "n_O")).Draw(t, "g"),
		}
	}).Check(func(t *claim.T, c codedMemory) { body(t, c.measure(t)) }).
		Method("runs the simulated best match on all inputs, orders and ties").Supporting()
}

// proveWithPermutations returns the proof, supported by body on thermometer codes and on drawn codebooks.
func proveWithPermutations(proof claim.Check, body func(t *claim.T, m *memory.Permutation)) []claim.Check {
	return []claim.Check{proof, forAllSmallCodes(body).Supporting(), forAllCodebooks(body)}
}

func forAllSmallCodes(body func(t *claim.T, m *memory.Permutation)) claim.Check {
	return forAllThermometerCodes("n_in=1:8 m=2:3", func(t *claim.T, _ int, m *memory.Permutation) { body(t, m) })
}

// fanoLowerBound returns the information of the symmetric channel with the memory's P_e.
func fanoLowerBound(m *memory.Permutation) reals.Real {
	return info.SymmetricChannel(m.ItemCount(), m.ErrorProbability(0))
}

// fanoEntropyBound returns 𝓗(P_e) + P_e·log₂(M−1), which bounds H(K(m)|K′(m)) and vanishes with P_e.
func fanoEntropyBound(m *memory.Permutation) reals.Real {
	return reals.Log2(m.ItemCount()).Sub(fanoLowerBound(m))
}

// averagedChannel returns I(K′(1);K(1)) and P_e when the codebook is uniform and not known to the observer.
func averagedChannel(t *claim.T, s size) (information, errorProbability reals.Real) {
	cells, codebookCount := make([]*big.Rat, s.itemCount*s.itemCount), 1<<(s.itemCount*s.outputCount)
	for i := range cells {
		cells[i] = new(big.Rat)
	}
	for code := range uint64(codebookCount) {
		measures := codedMemory{s.inputCount, signs.FromCode(s.itemCount, s.outputCount, code)}.measure(t)
		for i, probability := range measures.Confusion(0) {
			cells[i].Add(cells[i], probability)
		}
	}
	correctProbability := zero
	for k := range s.itemCount {
		correctProbability = correctProbability.Add(reals.Rat(cells[k*(s.itemCount+1)]))
	}
	stored := info.Func(len(cells), func(i int) int { return i / s.itemCount })
	answered := info.Func(len(cells), func(i int) int { return i % s.itemCount })
	return info.RatWeighted(cells).Information(stored, answered), correctProbability.DivInt(codebookCount).Complement()
}
