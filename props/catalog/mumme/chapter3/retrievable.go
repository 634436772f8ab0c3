package chapter3

import (
	"slices"

	"pgregory.net/rapid"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/gen"
	"github.com/memcap/memcap/props/memory"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/finite"
	"github.com/memcap/memcap/theorems/info"
	"github.com/memcap/memcap/theorems/reals"
)

const (
	memorySetting = "A memory stores a datum D at an address A by forming a trace T = t(A,D). Given a retrieval " +
		"address, or probe, A′ it answers D′ = d′(T,A′). The functions t and d′ are arbitrary, and all variables " +
		"take finitely many values. " + informationSetting

	independentProbe   = "I(A';D) = 0"
	retrievalFromTrace = "H(D'|T,A') = 0"
)

func retrievableClaims() []claim.Claim {
	return claim.Section("§3.3.1 Bounds on retrievable information",
		theorem1Claim(),
		claim.Claim{
			ID: "mumme/thm1-chain", Title: "Trace and probe tell at most H(T)", Where: "§3.3.1",
			Uses: []string{"mumme/eq2.15", "mumme/eq2.16"},
			Checks: []claim.Check{
				claim.Prove("I(A',T;D) = I(T;D|A') + I(D;A') = H(T|A') - H(T|D,A') <= H(T)").Given(independentProbe),
				forAllAggregates(func(t *claim.T, m *memory.Measures) {
					probe, datum := m.Probe.Whole, m.Datum.Whole
					t.Equal("I(A′,T;D) = H(T|A′) − H(T|D,A′)", availableInformation(m),
						m.ConditionalEntropy(m.Trace, probe).Sub(m.ConditionalEntropy(m.Trace, datum, probe)))
				}),
			},
		},
		claim.Claim{
			ID: "mumme/eq3.10", Title: "Retrieval passes through trace and probe", Where: "§3.3.1 (3.10)",
			Uses: []string{"mumme/eq2.13", "mumme/thm1-chain"},
			Checks: []claim.Check{
				claim.Prove("I(D';D) <= I(A',T;D) <= H(T)").Given(independentProbe, retrievalFromTrace),
				forAllAggregates(func(t *claim.T, m *memory.Measures) {
					t.Between("I(D′;D) ≤ I(A′,T;D) ≤ H(T)", availableInformation(m), m.Aggregate(), m.TraceEntropy())
				}),
			},
		},
		corollaryClaim(),
		claim.Claim{
			ID: "mumme/s3.3.1-address-independent", Where: "§3.3.1",
			Statement: "In the memories studied the address is independent of the trace, so the associator has " +
				"I(W,F;G) = H(W).",
			Domain: itemDomain, Uses: []string{"mumme/eq3.11", "mumme/eq2.18", "mumme/eq2.20"},
			Expect: result.Refuted, Impact: result.Local,
			Finding: "W and F are independent only for n_I = 1. The difference of two weights in a row, taken mod " +
				"4, gives the product of two input coordinates over all the items. So H(W) is still an upper bound, " +
				"but for n_I ≥ 2 no rule that retrieves from W and F reaches it.",
			Correction: "I(W,F;G) = H(W|F) ≤ H(W) − (n_I − 1).",
			Checks: []claim.Check{forAllAssociators(func(t *claim.T, m itemMemory) {
				shared, rest := m.Information(m.Trace, m.Address.Whole), m.ConditionalEntropy(m.Trace, m.Address.Whole)
				available := availableInformation(m.Measures)
				t.Equal("I(W;F) = 0", shared, zero)
				t.Repaired().Equal("I(W,F;G) = H(W|F)", available, rest)
				t.Repaired().LessEq("H(W|F) ≤ H(W) − (n_I − 1)", rest, m.TraceEntropy().AddInt(1-m.inputCount))
				m.tabulate(t, "What the weights share with the inputs (bits)", claim.Exact("I(W;F)", shared),
					claim.Exact("I(W,F;G)", available), claim.Bound("H(W)", m.TraceEntropy()))
			})},
		},
	)
}

// availableInformation returns I(A′,T;D), the most that any retrieval rule can give.
func availableInformation(m *memory.Measures) reals.Real {
	return m.Information(info.Joint(m.Probe.Whole, m.Trace), m.Datum.Whole)
}

func theorem1Claim() claim.Claim {
	assertBounded := func(t *claim.T, m *memory.Measures) {
		sharper := m.ConditionalEntropy(m.Trace, m.Probe.Whole)
		t.Between("I(D′;D) ≤ H(T|A′) ≤ H(T)", sharper, m.Aggregate(), m.TraceEntropy())
	}
	return claim.Claim{
		ID: "mumme/thm1", Tier: result.MainResult, Title: "The trace bounds retrieval", Where: "§3.3.1, Theorem 1",
		Setting: memorySetting, Topics: topics, Uses: []string{"mumme/eq3.1", "mumme/eq3.2"},
		Statement: "If the probe is independent of the datum, what is retrieved tells no more about the datum than " +
			"the entropy of the trace.",
		Covers: []claim.Row{{ID: "mumme/eq3.9", Where: "§3.3.1 (3.9)",
			Statement: "I(D′;D) ≤ H(T), in the sharper form with H(T|A′) that its proof gives."}},
		Finding: "The proof gives the sharper bound H(T|A′), lower for an associator by at least n_I − 1 bits.",
		Proof: &claim.Proof{
			Idea: "The answer is computed from the trace and the probe, and the probe alone says nothing of the " +
				"datum. So all that the answer says has passed through the trace.",
			Steps: []claim.Step{
				{ID: "mumme/eq2.13", Reason: "D′ is a function of (A′,T), and a function cannot add information, so " +
					"I(D′;D) ≤ I(A′,T;D)."},
				{ID: "mumme/eq2.16", Reason: "I(A′,T;D) = I(T;D|A′) + I(D;A′)."},
				{ID: "mumme/thm1-chain", Reason: "The second term is 0, since A′ is independent of D. The first is " +
					"H(T|A′) − H(T|D,A′) ≤ H(T|A′) ≤ H(T)."},
			},
		},
		Checks: []claim.Check{
			claim.Prove("I(D';D) <= H(T)").Given(independentProbe, retrievalFromTrace),
			claim.Prove("I(D';D) <= H(T|A') <= H(T)").Given(independentProbe, retrievalFromTrace).
				Covering("mumme/eq3.9"),
			forAllAggregates(assertBounded),
			forAllAssociators(func(t *claim.T, m itemMemory) {
				assertBounded(t, m.Measures)
				m.assertInvariants(t)
				t.Key("I(G′;G) = %v ≤ H(W) = %v bits", m.Aggregate(), m.TraceEntropy())
				m.tabulate(t, "The associator (bits)", claim.Exact("I(G′;G)", m.Aggregate()),
					claim.Bound("H(W|F)", m.ConditionalEntropy(m.Trace, m.Probe.Whole)),
					claim.Bound("H(W)", m.TraceEntropy()))
			}).Supporting(),
			forAllFixedInputs(func(t *claim.T, m *memory.Item) { assertBounded(t, m.Measures) }),
		},
	}
}

// drawMasked draws a memory whose item trace is A + D modulo the number of addresses.
// D is uniform modulo that number, so the trace is independent of A.
func drawMasked(t *rapid.T) finite.Lookup {
	addressCount, copyCount := rapid.IntRange(2, 4).Draw(t, "addresses"), rapid.IntRange(1, 3).Draw(t, "data a residue")
	m := finite.Lookup{ItemCount: rapid.IntRange(1, 2).Draw(t, "items")}
	for _, weight := range gen.Weights(copyCount).Draw(t, "datum distribution") {
		m.Data = append(m.Data, slices.Repeat([]int64{weight}, addressCount)...)
	}
	for a, weight := range gen.Weights(addressCount).Draw(t, "address distribution") {
		m.Addresses = append(m.Addresses, make([]int64, addressCount))
		m.Addresses[a][a] = weight
		traces := fixture.NewSample(len(m.Data), func(d int) int { return (a + d) % addressCount })
		m.ItemTrace = append(m.ItemTrace, traces)
	}
	sumCount := m.ItemCount*(addressCount-1) + 1
	m.Merge = gen.Function(sumCount, sumCount).Draw(t, "merge")
	m.Retrieval = gen.Table(sumCount, addressCount, addressCount).Draw(t, "retrieval")
	return m
}

func corollaryClaim() claim.Claim {
	assertAttained := func(t *claim.T, m *memory.Measures) {
		t.Invariant().Equal("the address is independent of the trace", m.Information(m.Address.Whole, m.Trace), zero)
		t.Equal("I(T,A;D) = H(T)", availableInformation(m), m.TraceEntropy())
		t.Covering("mumme/eq3.11").LessEq("I(D′;D) ≤ H(T)", m.Aggregate(), m.TraceEntropy())
	}
	hypotheses := []string{"I(A;D) = 0", "I(A;T) = 0", "H(T|A,D) = 0"}
	return claim.Claim{
		ID: "mumme/cor1", Tier: result.MainResult, Title: "When the trace bound is reached", Where: "§3.3.1, Corollary",
		Setting: memorySetting, Topics: topics,
		Statement: "If the probe is the storage address, and that is independent of the datum and also of the trace, " +
			"then trace and address together tell H(T) about the datum.",
		Covers:  []claim.Row{{ID: "mumme/eq3.11", Where: "§3.3.1 (3.11)", Statement: "I(D′;D) ≤ I(T,A;D) = H(T)."}},
		Finding: "An associator meets the hypothesis only for n_I = 1: otherwise its weights depend on its inputs.",
		Proof: &claim.Proof{
			Idea: "Both losses in the bound on I(A′,T;D) vanish.",
			Steps: []claim.Step{
				{ID: "mumme/thm1-chain", Reason: "With A′ = A, I(T,A;D) = H(T|A) − H(T|D,A)."},
				{ID: "mumme/cor1", Reason: "T is a function of (A,D), so the second term is 0. T is independent of " +
					"A, so the first is H(T)."},
				{ID: "mumme/eq3.10", Reason: "What is retrieved tells at most I(T,A;D)."},
			},
		},
		Checks: []claim.Check{
			claim.Prove("I(T,A;D) = H(T)").Given(hypotheses...),
			claim.Prove("I(D';D) <= I(T,A;D) = H(T)").Given(hypotheses...).Given("H(D'|T,A) = 0").
				Covering("mumme/eq3.11"),
			forAllLookups(claim.ForAll(30, "memories that add the address to a uniform residue", drawMasked),
				assertAttained).Supporting(),
			forAllSizes(claim.Grid("n_in=1 n_out=1:2 m=1:3").ParameterRange("n_out=1:4 m=1:4"),
				func(t *claim.T, m itemMemory) {
					assertAttained(t, m.Measures)
					m.assertInvariants(t)
					available := availableInformation(m.Measures)
					t.Key("I(W,F;G) = H(W) = %v bits", available)
					m.tabulate(t, "Associators with one input (bits)", claim.Exact("I(W,F;G)", available),
						claim.Bound("H(W)", m.TraceEntropy()))
				}).Supporting(),
		},
	}
}

// aggregateMemory is a memory under the hypothesis of Theorem 1 and no other: the probe
// A′ is independent of D, and the address may depend on both and on independent noise.
type aggregateMemory struct {
	Probe, Datum, Noise []int64   // weights
	Address             [][][]int // A, at [noise][A′][D]
	Trace               [][]int   // T, at [A][D]
	Retrieval           [][]int   // D′, at [T][A′]
}

func drawAggregate(t *rapid.T) aggregateMemory {
	drawCount := func(label string) int { return rapid.IntRange(2, 5).Draw(t, label) }
	probeCount, datumCount := drawCount("probes"), drawCount("data")
	addressCount, traceCount := drawCount("addresses"), drawCount("traces")
	return aggregateMemory{
		Probe:     gen.Weights(probeCount).Draw(t, "probe distribution"),
		Datum:     gen.Weights(datumCount).Draw(t, "datum distribution"),
		Noise:     gen.Weights(2).Draw(t, "noise"),
		Address:   rapid.SliceOfN(gen.Table(probeCount, datumCount, addressCount), 2, 2).Draw(t, "address"),
		Trace:     gen.Table(addressCount, datumCount, traceCount).Draw(t, "trace"),
		Retrieval: gen.Table(traceCount, probeCount, drawCount("answers")).Draw(t, "retrieval"),
	}
}

func (a aggregateMemory) outcomes(yield func(finite.Outcome[int, int]) bool) {
	for noise, byProbe := range a.Address {
		for probe, byDatum := range byProbe {
			for datum, address := range byDatum {
				weight := a.Noise[noise] * a.Probe[probe] * a.Datum[datum]
				if !yield(finite.Outcome[int, int]{Weight: weight, Addresses: []int{address}, Data: []int{datum},
					Probes: []int{probe}}) {
					return
				}
			}
		}
	}
}

// forAllAggregates runs body on memories that need not split into items.
func forAllAggregates(body func(t *claim.T, m *memory.Measures)) claim.Check {
	memories := claim.ForAll(60, "memories with up to 5 values a variable", drawAggregate)
	return memories.Check(func(t *claim.T, a aggregateMemory) {
		body(t, claim.Must(memory.Measure(finite.Memory[int, int, int, int]{
			Outcomes: a.outcomes,
			Store:    func(address, datum []int) (int, error) { return a.Trace[address[0]][datum[0]], nil },
			Retrieve: func(trace, probe int) ([]int, error) { return []int{a.Retrieval[trace][probe]}, nil },
		})))
	}).Method("enumerates memories with drawn rules, whose address may depend on the datum").Supporting()
}
