package chapter3

import (
	"pgregory.net/rapid"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/gen"
	"github.com/memcap/memcap/props/memory"
	"github.com/memcap/memcap/sim/finite"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/info"
	"github.com/memcap/memcap/theorems/reals"
	"github.com/memcap/memcap/theorems/storage"
)

const (
	// maxPrototypeBits limits M·(n_I + n_O), the bits of one set of prototypes.
	maxPrototypeBits = 20
	enumerationLimit = "enumerated for M·(n_I+n_O) ≤ 20"
	itemDomain       = "item memory; sizes are " + enumerationLimit
)

var zero = reals.Int(0)

// size is an associator's n_I, n_O and M.
type size struct{ inputCount, outputCount, itemCount int }

func sizeAt(p claim.Point) size { return size{p.Int("n_in"), p.Int("n_out"), p.Int("m")} }

// tabulate adds a row of the size and the given cells to the table with this title.
func (s size) tabulate(t *claim.T, title string, cells ...claim.Cell) {
	shape := storage.Shape{Inputs: s.inputCount, Outputs: s.outputCount, Items: s.itemCount}
	fixture.TabulateShape(t, title, shape, cells...)
}

// bitInformation is I(G′ₖⱼ;Gₖⱼ) from the binomial distribution of the crosstalk, with no simulation.
func (s size) bitInformation() reals.Real {
	return info.SignInNoise(s.inputCount, (s.itemCount-1)*s.inputCount)
}

// itemMemory is an item memory with uniform prototypes.
type itemMemory struct {
	*memory.Item
	size
}

// enumerateItemMemory runs the associator on every set of prototypes, once per run.
func enumerateItemMemory(t *claim.T, s size) itemMemory {
	t.Assume(s.itemCount*(s.inputCount+s.outputCount) <= maxPrototypeBits)
	return itemMemory{fixture.MeasureBalanced(t, s.inputCount, s.outputCount, s.itemCount), s}
}

func measureWithUniformOutputs(inputs finite.Prototypes, s size) *memory.Item {
	return claim.Must(memory.MeasureItem(inputs, claim.Must(finite.Balanced(s.itemCount, s.outputCount))))
}

// assertInvariants compares the enumeration with two exact values. The chapter's inequalities are true of any memory,
// so alone they would pass a faulty simulator.
func (m itemMemory) assertInvariants(t *claim.T) {
	t.Invariant().Equal("a component's information is that of a sign in binomial noise",
		m.Component(m.itemCount-1, m.outputCount-1), m.bitInformation())
	t.Invariant().Equal("H(G) = M·n_O", m.Entropy(m.Datum.Whole), reals.Int(m.itemCount*m.outputCount))
}

// forEachItem visits each item as a case of its own.
func forEachItem(t *claim.T, m *memory.Measures, body func(t *claim.T, k int)) {
	for k := range m.ItemCount() {
		body(t.At("k=%d", k+1), k)
	}
}

// smallSizes is the associators that most claims enumerate, and any more.
func smallSizes(extraSizes ...string) claim.Points {
	return claim.Grid(append([]string{"n_in=1:3 n_out=1:2 m=1:3"}, extraSizes...)...).
		Full("n_in=1:3 n_out=3 m=1:3", "n_in=1:2 n_out=1:2 m=4").ParameterRange("n_in=1:19 n_out=1:19 m=1:10")
}

// forAllSizes runs body on the item memory of each size.
func forAllSizes(sizes claim.Points, body func(t *claim.T, m itemMemory)) claim.Check {
	return sizes.Check(func(t *claim.T, p claim.Point) { body(t, enumerateItemMemory(t, sizeAt(p))) }).
		Method("stores and recalls every set of prototypes in the simulated associator")
}

func forAllAssociators(body func(t *claim.T, m itemMemory)) claim.Check {
	return forAllSizes(smallSizes(), body)
}

// fixedInputs is an associator whose inputs are given, and whose outputs are uniform.
type fixedInputs struct {
	Inputs      *signs.Matrix
	OutputCount int
}

// forAllFixedInputs runs body on associators with inputs from rapid, which may be correlated or equal.
func forAllFixedInputs(body func(t *claim.T, m *memory.Item)) claim.Check {
	draw := func(t *rapid.T) fixedInputs {
		itemCount := rapid.IntRange(2, 4).Draw(t, "M")
		return fixedInputs{
			Inputs:      gen.Signs(itemCount, rapid.IntRange(1, finite.MaxLength).Draw(t, "n_I")).Draw(t, "F"),
			OutputCount: rapid.IntRange(1, 8/itemCount).Draw(t, "n_O"),
		}
	}
	return claim.ForAll(20, "given inputs, n_I ≤ 64, M·n_O ≤ 8", draw).Check(func(t *claim.T, c fixedInputs) {
		s := size{c.Inputs.Cols(), c.OutputCount, c.Inputs.Rows()}
		body(t, measureWithUniformOutputs(claim.Must(finite.Given(c.Inputs)), s))
	}).Method("the simulated associator stores every set of outputs with the drawn inputs").Supporting()
}

// drawMemories draws access memories of 2 or 3 items, with any rules within the other limits.
func drawMemories(count int, over string, limits gen.MemoryLimits) claim.Values[finite.Lookup] {
	limits.MinItemCount, limits.MaxItemCount = 2, 3
	return claim.ForAll(count, "access memories of 2 or 3 items"+over, func(t *rapid.T) finite.Lookup {
		return gen.Memory(limits).Draw(t, "memory")
	})
}

// forAllLookups runs body on the measures of each memory.
func forAllLookups(memories claim.Values[finite.Lookup], body func(t *claim.T, m *memory.Measures)) claim.Check {
	return memories.Check(func(t *claim.T, tables finite.Lookup) { body(t, claim.Must(memory.MeasureLookup(tables))) }).
		Method("rapid draws the distributions and rules of a memory, which is run on all its outcomes")
}

// forAllMemories runs body on access memories with noisy probes.
func forAllMemories(body func(t *claim.T, m *memory.Measures)) claim.Check {
	return forAllLookups(drawMemories(30, "", gen.MemoryLimits{MaxValueCount: 3, Noisy: true}), body).Supporting()
}
