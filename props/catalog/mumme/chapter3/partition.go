package chapter3

import (
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/gen"
	"github.com/memcap/memcap/props/memory"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/finite"
)

func partitionClaims() []claim.Claim {
	return claim.Section("§3.2 Memory, in terms of information",
		claim.Definition("mumme/s3.2.1-optimal-memory", "§3.2.1",
			"A memory is optimal if I(D;D′) = H(D). It is accessible if its addresses, data and traces split into M "+
				"parts, with I(A′ₘ;Aₘ) > 0.", "props/memory.Properties"),
		claim.Prose("mumme/s3.2.1-address-rule", "§3.2.1",
			"As a rule, the more the two addresses share, the more is retrieved.",
			"It is offered as a rule of thumb, for no stated class of memories."),
		claim.Definition("mumme/eq3.1", "§3.2.2 (3.1)",
			"The trace is a function of the address and the datum: T = t(A,D).", "sim/finite.Memory"),
		claim.Definition("mumme/eq3.2", "§3.2.2 (3.2)",
			"What is retrieved is a function of the trace and the retrieval address: D′ = d′(T,A′). A memory is the "+
				"tuple (A, D, A′, t, d′).", "sim/finite.Memory"),
		claim.Definition("mumme/eq3.3", "§3.2.3 (3.3)",
			"Each item leaves Tₘ = t_A(Aₘ,Dₘ), and T is a symmetric function of the Tₘ.", "sim/finite.Lookup"),
		claim.Definition("mumme/eq3.4", "§3.2.3 (3.4)", "Each access gives D′ₘ = d′_A(T,A′ₘ).", "sim/finite.Lookup"),
		uniformityClaim(),
		claim.Definition("mumme/eq3.5", "§3.2.3 (3.5)", "Access-inclusive: I(D′;Dₘ) = I(D′ₘ;Dₘ) for all m.",
			"props/memory.Measures.Properties"),
		claim.Definition("mumme/eq3.6", "§3.2.3 (3.6)", "Access-exclusive: I(D;D′ₘ) = I(Dₘ;D′ₘ) for all m.",
			"props/memory.Measures.Properties"),
		claim.Definition("mumme/eq3.7", "§3.2.3 (3.7)",
			"Access-summable: I(D′;D) = Σ I(D′ₘ;Dₘ). A memory that meets (3.5), (3.6) and (3.7) is separable.",
			"props/memory.Properties.Separable"),
		claim.Definition("mumme/eq3.8", "§3.2.3 (3.8)",
			"A separable memory is uniformly separable if I(D′ₘ;Dₘ) is the same for all m, so that (3.7) reads "+
				"I(D′;D) = M·I(D′ₘ;Dₘ).", "props/memory.Measures.Properties"),
		summableConjectureClaim(),
	)
}

const (
	separabilitySetting = "Such a memory is inclusive if all the answers together tell no more about a datum " +
		"than its own answer does, exclusive if an answer tells no more about all the data than about its own datum, " +
		"and summable if the joint information is the sum of the informations of the single accesses. It is " +
		"separable if it is all three, as a conventional addressed memory is."
	accessSetting = "An access memory stores M independent data Dₘ at addresses Aₘ in one trace T, and " +
		"gives an answer D′ₘ for each address. D and D′ stand for all M together, and I(X;Y) is the mutual " +
		"information in bits. " + separabilitySetting
	itemSeparabilitySetting = itemSetting + " The data are the Gₖ and the answers the G′ₖ. " + separabilitySetting
)

// drawBinaryMemories draws memories with uniform bits for addresses and data, after the pinned [localMemory].
func drawBinaryMemories(count int) claim.Values[finite.Lookup] {
	return drawMemories(count, ", on uniform bits", gen.MemoryLimits{MaxValueCount: 2, Uniform: true}).
		Pin(func() []finite.Lookup { return []finite.Lookup{localMemory} })
}

// newMaskedPair stores two uniform bits, each as Tₘ = Aₘ xor Dₘ, and answers Aₘ xor T,
// where T = merge[T₁ + T₂]. With a merge value of 2 it answers that it cannot tell.
func newMaskedPair(merge ...int) finite.Lookup {
	return finite.Lookup{
		ItemCount: 2, Addresses: [][]int64{{1, 0}, {0, 1}}, Data: []int64{1, 1},
		ItemTrace: [][]int{{0, 1}, {1, 0}}, Merge: merge, Retrieval: [][]int{{0, 1}, {1, 0}, {2, 2}},
	}
}

var (
	localMemory = newMaskedPair(0, 2, 1) // separable: it returns both bits or neither
	andMemory   = newMaskedPair(0, 0, 1) // inclusive and exclusive, but not summable: T = T₁ and T₂
)

func uniformityClaim() claim.Claim {
	assertUniform := func(t *claim.T, m *memory.Measures) {
		t.Assume(m.ItemCount() > 1)
		first := m.Access(0)
		for k := 1; k < m.ItemCount(); k++ {
			t.At("m=%d", k+1).Equal("I(D′ₘ;Dₘ) = I(D′₁;D₁)", m.Access(k), first)
		}
	}
	return claim.Claim{
		ID: "mumme/s3.2.3-uniformity", Where: "§3.2.3", Question: true, Uses: []string{"mumme/eq3.3", "mumme/eq3.4"},
		Statement: "In access memories such as those studied, I(D′ₘ;Dₘ) is the same for every m. The thesis assumes " +
			"this without proof.",
		Domain: "the triples (Aₘ, Dₘ, A′ₘ) are exchangeable, as when A′ = A is independent of D; associators are " +
			enumerationLimit,
		Finding: "True for exchangeable triples: swapping two items changes neither their joint distribution nor the " +
			"trace, so all pairs (D′ₘ, Dₘ) have one distribution. The definition leaves A′ free, so that hypothesis " +
			"has to be added.",
		Checks: []claim.Check{
			forAllAssociators(func(t *claim.T, m itemMemory) { assertUniform(t, m.Measures) }),
			forAllMemories(assertUniform),
			claim.Once("a memory whose second probe is noisy", func(t *claim.T) {
				m := claim.Must(memory.Measure(withNoisySecondProbe(claim.Must(localMemory.Memory()))))
				t.Invariant().Less("without exchangeable probes the two accesses differ", m.Access(1), m.Access(0))
			}).Method("flips the second probe alone with probability ¼").Supporting(),
		},
	}
}

func withNoisySecondProbe(m finite.Memory[int, int, int, int]) finite.Memory[int, int, int, int] {
	exact := m.Outcomes
	m.Outcomes = func(yield func(finite.Outcome[int, int]) bool) {
		for o := range exact {
			flipped := o
			flipped.Probes, o.Weight = []int{o.Probes[0], 1 - o.Probes[1]}, 3*o.Weight
			if !yield(o) || !yield(flipped) {
				return
			}
		}
	}
	return m
}

// checkSummable tests the conjecture on a memory that meets its hypotheses and
// retrieves something, which is what the thesis expects of an access.
func checkSummable(t *claim.T, m *memory.Measures) {
	properties := claim.Must(m.Properties())
	t.Assume(properties.Inclusive && properties.Exclusive && claim.IsLess(zero, m.Access(0)))
	t.Equal("I(D′;D) = Σ I(D′ₘ;Dₘ)", m.Aggregate(), m.Storage())
	t.Repaired().GreaterEq("I(D′;D) ≥ Σ I(D′ₘ;Dₘ)", m.Aggregate(), m.Storage())
}

func summableConjectureClaim() claim.Claim {
	return claim.Claim{
		ID: "mumme/s3.2.3-summable-conjecture", Tier: result.MainResult, Title: "Do (3.5) and (3.6) give (3.7)?",
		Where: "§3.2.3", Question: true, Setting: accessSetting,
		Statement: "A memory that is access-inclusive and access-exclusive is access-summable. The thesis expects " +
			"this, has no proof, and allows that it may be false.",
		TeX:    `I(D';D_m) = I(D'_m;D_m) = I(D;D'_m) \;\Rightarrow\; I(D';D) = \sum_m I(D'_m;D_m)`,
		Domain: "inclusive and exclusive memories with I(D′ₘ;Dₘ) > 0; associators are " + enumerationLimit,
		Uses:   []string{"mumme/eq3.5", "mumme/eq3.6", "mumme/eq3.7"}, Topics: separabilityTopics,
		Expect: result.Refuted, Impact: result.Local,
		Finding: "No. Mask two uniform bits with uniform addresses, keep the AND of the results, and unmask that " +
			"for each access: the memory is inclusive and exclusive, yet the answers together tell 0.5 bit and one " +
			"by one 0.377. The associator with n_I = n_O = 1 and M = 3 is another case. The thesis does not rely on " +
			"the conjecture.",
		Correction: "With independent data, I(D′;D) ≥ Σ I(D′ₘ;Dₘ).",
		Checks: []claim.Check{
			// Its one pinned memory is summable.
			forAllLookups(drawBinaryMemories(200), checkSummable).
				Method("rapid searches the inclusive and exclusive memories for one that is not summable"),
			forAllSizes(claim.Grid("n_in=1:3 n_out=1 m=2:3").ParameterRange("n_in=1:9 n_out=1:9 m=2:10"),
				func(t *claim.T, m itemMemory) {
					checkSummable(t, m.Measures)
					m.tabulate(t, "Inclusive and exclusive associators (bits)", separationCells(m.Measures)...)
				}),
			claim.Once("the AND of two masked bits", func(t *claim.T) {
				m := claim.Must(memory.MeasureLookup(andMemory))
				checkSummable(t, m)
				t.Tabulate("The AND of two masked bits (bits)", separationCells(m)...)
				t.Key("I(D′;D) = %v > Σ = %v bit", m.Aggregate(), m.Storage())
			}).Method("runs a known counterexample on its 16 outcomes"),
		},
	}
}

// separationCells is both sides of (3.5), (3.6) and (3.7) for a uniform memory.
func separationCells(m *memory.Measures) []claim.Cell {
	return []claim.Cell{
		claim.Exact("I(D′₁;D₁)", m.Access(0)), claim.Exact("I(D′;D₁)", m.AboutItem(0)),
		claim.Exact("I(D′₁;D)", m.FromItem(0)), claim.Exact("Σ items", m.Storage()),
		claim.Exact("I(D′;D)", m.Aggregate()),
	}
}
