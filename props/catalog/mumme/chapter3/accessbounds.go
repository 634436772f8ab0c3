package chapter3

import (
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/memory"
	"github.com/memcap/memcap/sim/finite"
	"github.com/memcap/memcap/theorems/info"
	"github.com/memcap/memcap/theorems/reals"
)

// transforms are functions g″ that are applied to each output component. Each has at most five consecutive values.
var transforms = []struct {
	name  string
	apply func(r finite.Response, j int) int
}{
	{"the sign", func(r finite.Response, j int) int { return r.Signs.At(j) }},
	{"clipping at ±2", func(r finite.Response, j int) int { return min(max(r.Fields.At(j), -2), 2) }},
	{"the residue mod 5", func(r finite.Response, j int) int { return (r.Fields.At(j)%5 + 5) % 5 }},
}

// forEachTransform visits each transform of the components j of G′ₖ with from ≤ j < to, packed into one number.
func (m itemMemory) forEachTransform(t *claim.T, k, from, to int, body func(t *claim.T, output info.Variable)) {
	for _, g := range transforms {
		body(t.At("%s", g.name), memory.Derive(m.Table.Retrieved[k], func(r finite.Response) (packed int) {
			for j := from; j < to; j++ {
				packed = packed*5 + g.apply(r, j)
			}
			return packed
		}))
	}
}

// checkEachItem runs body on each item of the simulated associators, with the bound H(W)/M.
func checkEachItem(body func(t *claim.T, m itemMemory, k int, bound reals.Real)) claim.Check {
	return forAllAssociators(func(t *claim.T, m itemMemory) {
		bound := m.TraceEntropy().DivInt(m.itemCount)
		forEachItem(t, m.Measures, func(t *claim.T, k int) { body(t, m, k, bound) })
	}).Supporting()
}

// checkEachEntry runs body on each entry of each item, with the bound H(W)/(M·n_O).
func checkEachEntry(body func(t *claim.T, m itemMemory, k, j int, bound reals.Real)) claim.Check {
	return checkEachItem(func(t *claim.T, m itemMemory, k int, bound reals.Real) {
		for j := range m.outputCount {
			body(t.At("j=%d", j+1), m, k, j, bound.DivInt(m.outputCount))
		}
	})
}

// Uniformity, that every item or entry gives the information of number m, is used only through the sum.
const (
	uniformItems   = "sum(k,1,M,I(G'[k];G[k])) = M*I(G'[m];G[m])"
	uniformEntries = "sum(k,1,M*n_O,I(G'[k];G[k])) = M*n_O*I(G'[m];G[m])"
	isTransformed  = "H(G''[m]|G'[m]) = 0"
)

func proveForUniformItems(statement string) claim.Check {
	return claim.Prove(statement, anyItemCount, anyItem).Given(independentOutputs, independentInputs, recallFromWeights,
		uniformItems)
}

func proveForUniformEntries(statement string) claim.Check {
	return claim.Prove(statement, anyShape, anyEntry).Given(independentEntries, entriesIndependentOfF,
		entriesRecallFromWeights, uniformEntries)
}

// accessBoundClaims returns (3.24) to (3.27): each access has an equal fraction of H(W).
func accessBoundClaims() []claim.Claim {
	dataProcessing := []string{"Y = G[m]", "X = G'[m]", "F = G''[m]"}
	return claim.Section(itemHeading, []claim.Claim{
		{
			ID: "mumme/eq3.24", Title: "The bound on one access", Where: "§3.4.2 (3.24)", Topics: topics,
			Statement: "If all items give the same information, each has I(G′ₖ;Gₖ) ≤ H(W)/M.",
			Checks: []claim.Check{
				proveForUniformItems("I(G'[m];G[m]) <= H(W)/M").Using("mumme/eq3.22"),
				checkEachItem(func(t *claim.T, m itemMemory, k int, bound reals.Real) {
					t.LessEq("I(G′ₖ;Gₖ) ≤ H(W)/M", m.Access(k), bound)
				}),
			},
		},
		{
			ID: "mumme/eq3.25", Title: "The bound on one entry", Where: "§3.4.2 (3.25)", Topics: topics,
			Statement: "If all M·n_O entries give the same information, each has I(G′ₖⱼ;Gₖⱼ) ≤ H(W)/(M·n_O). The " +
				"formula numbers the entries by one index.",
			Checks: []claim.Check{
				proveForUniformEntries("I(G'[m];G[m]) <= H(W)/(M*n_O)").Using("mumme/eq3.23"),
				checkEachEntry(func(t *claim.T, m itemMemory, k, j int, bound reals.Real) {
					t.LessEq("I(G′ₖⱼ;Gₖⱼ) ≤ H(W)/(M·n_O)", m.Component(k, j), bound)
				}),
			},
		},
		{
			ID: "mumme/eq3.26", Title: "The bound on one transformed access", Where: "§3.4.2 (3.26)", Topics: topics,
			Statement: "I(G″ₖ;Gₖ) ≤ H(W)/M, where G″ applies a function such as the sign to each entry of G′.",
			Checks: []claim.Check{
				proveForUniformItems("I(G''[m];G[m]) <= H(W)/M").Given(isTransformed).Using("mumme/eq3.24").
					Using("mumme/eq2.13#2", dataProcessing...),
				checkEachItem(func(t *claim.T, m itemMemory, k int, bound reals.Real) {
					m.forEachTransform(t, k, 0, m.outputCount, func(t *claim.T, output info.Variable) {
						t.LessEq("I(G″ₖ;Gₖ) ≤ H(W)/M", m.Information(output, m.Datum.Items[k]), bound)
					})
				}),
			},
		},
		{
			ID: "mumme/eq3.27", Title: "The bound on one transformed entry", Where: "§3.4.2 (3.27)", Topics: topics,
			Statement: "I(G″ₖⱼ;Gₖⱼ) ≤ H(W)/(M·n_O), where G″ₖⱼ is a function of G′ₖⱼ. The formula numbers the " +
				"entries by one index.",
			Checks: []claim.Check{
				proveForUniformEntries("I(G''[m];G[m]) <= H(W)/(M*n_O)").Given(isTransformed).Using("mumme/eq3.25").
					Using("mumme/eq2.13#2", dataProcessing...),
				checkEachEntry(func(t *claim.T, m itemMemory, k, j int, bound reals.Real) {
					m.forEachTransform(t, k, j, j+1, func(t *claim.T, output info.Variable) {
						t.LessEq("I(G″ₖⱼ;Gₖⱼ) ≤ H(W)/(M·n_O)", m.Information(output, m.Bit(k, j)), bound)
					})
				}),
			},
		},
	}...)
}
