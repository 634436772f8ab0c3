package chapter1

import (
	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/memory"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/associator/variant"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/reals"
	"github.com/memcap/memcap/theorems/storage"
)

func associatorClaims() []claim.Claim {
	return claim.Section("§1.1–1.2 Associators",
		claim.Definition("mumme/s1.1-cell-output", "§1.1",
			"The matrix memory answers x with W·x/n_I. The factor 1/n_I is dropped from (2.21) on, and here.",
			"sim/associator.Associator.Linear"),
		claim.Definition("mumme/eq1.1", "§1.1 (1.1)", "W = Σₘ gₘ·fₘᵀ.", "sim/associator.Associator.Store"),
		claim.Claim{
			ID: "mumme/s1.1-orthogonal-recall", Where: "§1.1", Uses: []string{"mumme/eq1.1"},
			Statement: "W·f_k = (|f_k|²/n_I)·g_k, which is g_k when |f_k|² = n_I.",
			Domain:    "orthogonal input prototypes",
			Expect:    result.Corrected, Impact: result.Slip, Correction: "The left side is the output W·f_k/n_I.",
			Checks: []claim.Check{claim.Grid("n=2:64:x2", "n=6,24").ParameterRange("n=2:1024").
				Check(checkOrthogonalRecall).
				Method("stores the rows of a Hadamard matrix, repeated to length n, with random outputs")},
		},
		claim.Claim{
			ID: "mumme/s1.1-linear-combination", Where: "§1.1", Uses: []string{"mumme/eq1.1"},
			Statement: "W·f_k = Σₘ (f_k·fₘ)·gₘ, and no coefficient exceeds that of g_k.",
			Domain:    "input prototypes of equal length",
			Checks:    []claim.Check{claim.Sample(30, "n_in=1:130 n_out=1:20 m=1:40").Check(checkLinearCombination)},
		},
		claim.Claim{
			ID: "mumme/s1.1-dominant-term", Where: "§1.1", Uses: []string{"mumme/s1.1-linear-combination"},
			Statement: "With few random prototypes, the term in g_k dominates W·f_k.", Domain: "M/n_I → 0", Limit: true,
			Finding: "The stored term is n_I and the rest has variance (M−1)·n_I, so it dominates only while M is " +
				"well below n_I. Chapter 4 works far above that.",
			Checks: []claim.Check{claim.Grid("m=2,10,40").ParameterRange("m=2:200").Check(checkDominantTerm)},
		},
		claim.Prose("mumme/s1.2-auto-associator", "§1.2",
			"An auto-associator, iterated through a limiter, restores a damaged prototype and should beat a "+
				"hetero-associator at equal load.",
			"It names no load or measure of error. The sharper forms in §6.2 are tested."),
	)
}

func checkDominantTerm(t *claim.T, p claim.Point) {
	m := p.Int("m")
	t.Converges("the probability that an output has the sign of g_k tends to 1", []int{2 * m, 6 * m, 18 * m},
		func(n int) reals.Real { return fixture.ExactProbeAccuracy(n, m) }, reals.Int(1),
		func(n int) reals.Real { return reals.Frac(-n, 2*(m-1)).Exp() }) // Hoeffding's inequality
}

func checkOrthogonalRecall(t *claim.T, p claim.Point) {
	const outputCount = 5
	n, rng := p.Int("n"), t.Rand("prototypes")
	order := n & -n // the largest power of two that divides n
	hadamard := claim.Must(variant.Frame(rng, order, order))
	inputs := signs.FromFunc(order, n, func(m, i int) bool { return hadamard.At(m, i%order) > 0 })
	outputs := signs.Random(rng, order, outputCount)
	for index, field := range claim.Must(fixture.StorePairs(inputs, outputs).Linear(inputs)).Data {
		stored := int(outputs.At(index/outputCount, index%outputCount))
		t.Printed().EqualInt("W·f_k = g_k", int(field), stored)
		t.EqualInt("W·f_k = n_I·g_k", int(field), n*stored)
	}
}

func checkLinearCombination(t *claim.T, p claim.Point) {
	inputs, outputs := fixture.DrawPairs(t.Rand("prototypes"), fixture.Shape(p))
	for j, field := range claim.Must(fixture.StorePairs(inputs, outputs).Linear(inputs.Slice(0, 1))).Data {
		sum, largest := 0, 0
		for m := range inputs.Rows() {
			coefficient := signs.Overlap(inputs, 0, inputs, m)
			sum, largest = sum+coefficient*int(outputs.At(m, j)), max(largest, coefficient)
		}
		t.EqualInt("W·f_k = Σₘ (f_k·fₘ)·gₘ", int(field), sum)
		t.EqualInt("the largest coefficient is f_k·f_k", largest, signs.Overlap(inputs, 0, inputs, 0))
	}
}

func overviewClaims() []claim.Claim {
	topics := []string{"super-summability"}
	return claim.Section("§1.3.2–1.4 Characterization of memory, and methods",
		claim.Claim{
			ID: "mumme/s1.3.2-item-information", Where: "§1.3.2", Uses: []string{"mumme/eq3.19"}, Topics: topics,
			Statement: "For item memory, the information in all the retrievals together mostly differs from the sum " +
				"over single retrievals.",
			Domain: "most sizes; we take M ≥ 3", Finding: "The two can agree at M = 2, as they do for one output unit.",
			Checks: []claim.Check{fixture.ForAllShapes("3:4", func(t *claim.T, s storage.Shape, m *memory.Item) {
				t.NotEqual("I(G′;G) ≠ Σ I(G′_k;G_k)", m.Aggregate(), m.Storage())
				fixture.TabulateShape(t, "Information in bits", s,
					claim.Exact("I(G′;G)", m.Aggregate()), claim.Exact("Σ I(G′_k;G_k)", m.Storage()))
			})},
		},
		claim.Claim{
			ID: "mumme/s1.3.2-redundancy", Where: "§1.3.2", Uses: []string{"mumme/eq3.19", "mumme/eq3.24"},
			Statement: "Where a memory is not item-accessible, the bound on a single access still holds, but the M " +
				"retrievals may be redundant and leave the output prototypes partly unknown.",
			Domain: "item memory", Topics: topics, Reading: "Redundant is read as statistically dependent.",
			Finding: "The redundancy never makes the retrievals together tell less about the prototypes than their " +
				"sum: by (3.19), Σ I(G′_k;G_k) ≤ I(G′;G) ≤ H(W).",
			Checks: []claim.Check{fixture.ForAllShapes("3:4", func(t *claim.T, s storage.Shape, m *memory.Item) {
				entropySum := m.Sum(func(k int) reals.Real { return m.Entropy(m.Retrieved.Items[k]) })
				t.LessEq("I(G′_k;G_k) ≤ H(W)/M", m.Access(0), m.TraceEntropy().DivInt(s.Items))
				t.Less("H(G′) < Σ H(G′_k)", m.Entropy(m.Retrieved.Whole), entropySum)
				t.Less("I(G′;G) < H(G)", m.Aggregate(), reals.Int(s.Items*s.Outputs))
				t.Repaired().Between("Σ I(G′_k;G_k) ≤ I(G′;G) ≤ H(W)", m.Aggregate(), m.Storage(), m.TraceEntropy())
			})},
		},
		claim.Definition("mumme/s1.4-parameter-range", "§1.4",
			"The theory is meant for lengths of at least 50, N ≥ 5000, and M from 8 times the larger length up to N.",
			"theorems/storage.Shape.InRange"),
	)
}
