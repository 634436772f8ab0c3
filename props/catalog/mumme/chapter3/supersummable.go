package chapter3

import (
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/memory"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/reals"
)

var topics = []string{"super-summability"}

const (
	chainFigure = "super-summability"
	itemHeading = "§3.4.2 Super-summability of item memory"

	itemSetting = "A linear associator stores M pairs of prototypes: inputs Fₖ of length n_I and outputs Gₖ of " +
		"length n_O, whose entries are independent and equally likely to be +1 or −1. It keeps only the weight " +
		"matrix W = Σₖ Gₖ·Fₖᵀ, and probed with Fₖ it recalls G′ₖ = W·Fₖ. F, G and G′ stand for all M vectors " +
		"together. " + informationSetting
	informationSetting = "H(X) is the entropy of X in bits, H(X|Y) the entropy that remains when Y is known, and " +
		"I(X;Y) = H(X) − H(X|Y) the information that Y gives about X. Variables are independent exactly when their " +
		"joint entropy is the sum of their entropies, and X is a function of Y exactly when H(X|Y) = 0."
	entrySetting = itemSetting + " In the formula a single index k = 1, …, M·n_O runs over all the entries of " +
		"the outputs, so there Gₖ is one stored bit and G′ₖ the entry recalled for it."
)

// Item memory in the statement language, with G[k] an output prototype.
const (
	anyItemCount       = "M in int[1,inf)"
	anyItem            = "m in int[1,M]"
	independentOutputs = "H(G[1..M]) = sum(k,1,M,H(G[k]))"
	independentInputs  = "I(F;G[1..M]) = 0"
	recallFromWeights  = "H(G'[1..M]|W,F) = 0"
)

// The same, with G[k] one of the M·n_O entries of the outputs.
const (
	anyShape                 = "M, n_O in int[1,inf)"
	anyEntry                 = "m in int[1,M*n_O]"
	independentEntries       = "H(G[1..M*n_O]) = sum(k,1,M*n_O,H(G[k]))"
	entriesIndependentOfF    = "I(F;G[1..M*n_O]) = 0"
	entriesRecallFromWeights = "H(G'[1..M*n_O]|W,F) = 0"
)

// theorem1OnItems instantiates Theorem 1 for item memory.
var theorem1OnItems = []string{"A' = F", "D = G[1..M]", "T = W", "D' = G'[1..M]"}

func superSummabilityClaims() []claim.Claim {
	return claim.Section(itemHeading,
		claim.Claim{
			ID: "lemma/two-block-summability", Title: "Two blocks", Where: "§3.4.2, for (3.19)", Topics: topics,
			Statement: "What X′ tells about X, plus what Y′ tells about Y, exceeds what the pair tells about the " +
				"pair by at most the information that X and Y share.",
			Checks: []claim.Check{claim.Prove("I(X';X) + I(Y';Y) <= I(X',Y';X,Y) + I(X;Y)")},
		},
		claim.Claim{
			ID: "lemma/summability-defect", Title: "Any number of blocks", Where: "§3.4.2, for (3.19)", Topics: topics,
			Statement: "The sum of the single informations exceeds the joint information by at most the dependence " +
				"among the Gₖ, which is Σ H(Gₖ) − H(G).",
			Uses: []string{"lemma/two-block-summability"},
			Checks: []claim.Check{claim.Prove(
				"sum(k,1,M,I(G'[k];G[k])) - I(G'[1..M];G[1..M]) <= sum(k,1,M,H(G[k])) - H(G[1..M])", anyItemCount)},
		},
		superSummabilityClaim(),
		claim.Claim{
			ID: "mumme/eq3.19-entropy-split", Where: "§3.4.2", Topics: topics,
			Statement: "H(G|G′) ≤ Σ H(Gₖ|G′) ≤ Σ H(Gₖ|G′ₖ). The same holds for the first n ≤ M outputs, which allows " +
				"an induction on n.",
			Reading: "Two of the sums are indexed by m in our scan. We read k. The thesis combines this with H(G) = " +
				"Σ H(Gₖ), the case of equality in (2.2).",
			Checks: []claim.Check{
				claim.Prove("H(G[1..n]|G'[1..M]) <= sum(k,1,n,H(G[k]|G'[1..M])) <= sum(k,1,n,H(G[k]|G'[k]))",
					anyItemCount, "n in int[1,M]"),
				forAllAssociators(func(t *claim.T, m itemMemory) {
					entropy, g, recalled := m.ConditionalEntropy, m.Datum, m.Retrieved
					givenAll := m.Sum(func(k int) reals.Real { return entropy(g.Items[k], recalled.Whole) })
					givenOwn := m.Sum(func(k int) reals.Real { return entropy(g.Items[k], recalled.Items[k]) })
					t.Between("H(G|G′) ≤ Σ H(Gₖ|G′) ≤ Σ H(Gₖ|G′ₖ)", givenAll,
						entropy(g.Whole, recalled.Whole), givenOwn)
				}).Supporting(),
			},
		},
		bitwiseSuperSummabilityClaim(), withinItemClaim(),
		storageBoundClaim(), bitwiseStorageBoundClaim(),
	)
}

func superSummabilityClaim() claim.Claim {
	assertSuperSummable := func(t *claim.T, m *memory.Measures) {
		t.GreaterEq("I(G′;G) ≥ Σₖ I(G′ₖ;Gₖ)", m.Aggregate(), m.Storage())
	}
	return claim.Claim{
		ID: "mumme/eq3.19", Tier: result.MainResult, Headline: 2, Title: "Super-summability", Where: "§3.4.2 (3.19)",
		Setting: itemSetting, Topics: topics,
		Statement: "For every number M of stored pairs, the recalled outputs together tell at least as much about " +
			"the stored outputs as the sum of what each tells about its own.",
		Finding: "Only the independence of the stored outputs is needed: the result holds for any rule of storage " +
			"and recall. With Theorem 1 it gives Σₖ Σⱼ I(G′ₖⱼ;Gₖⱼ) ≤ Σₖ I(G′ₖ;Gₖ) ≤ I(G′;G) ≤ H(W), so the entropy " +
			"of the weights limits how much can be recalled item by item. Each inequality can be strict.",
		Proof: &claim.Proof{
			Idea: "Adding the informations item by item can only count twice what the stored items have in common, " +
				"and independent items have nothing in common. We show this for two blocks, then use induction.",
			Steps: []claim.Step{
				{ID: "lemma/two-block-summability",
					Reason: "For any variables, H(X,Y|X′,Y′) ≤ H(X|X′,Y′) + H(Y|X′,Y′) ≤ H(X|X′) + H(Y|Y′), because " +
						"a pair is no more uncertain than its parts, and knowing less never lowers an entropy. " +
						"Subtract both ends from H(X,Y) = H(X) + H(Y) − I(X;Y). This leaves I(X′;X) + I(Y′;Y) ≤ " +
						"I(X′,Y′;X,Y) + I(X;Y)."},
				{ID: "lemma/summability-defect",
					Reason: "By induction on M, Σₖ I(G′ₖ;Gₖ) − I(G′;G) ≤ Σₖ H(Gₖ) − H(G). For M = 1 both sides are " +
						"0. To add one item, take X = (G₁,…,G_M) and Y = G_{M+1}, with X′ and Y′ their recalled " +
						"outputs. The right side grows by exactly I(X;Y), and by the two-block inequality the left " +
						"side grows by no more."},
				{ID: "mumme/eq3.19", Reason: "The outputs are independent, so H(G) = Σₖ H(Gₖ): the right side is 0."},
			},
		},
		Figures: []result.Figure{{
			ID: chainFigure, Title: "The super-summability chain",
			Caption: "Exact values for an associator with two inputs and two outputs, over all its prototypes. Each " +
				"curve bounds the one below it.",
			X: result.Axis{Label: "pairs stored, M"}, Y: result.Axis{Label: "bits"},
		}},
		Checks: []claim.Check{
			claim.Prove("I(G'[1..M];G[1..M]) >= sum(k,1,M,I(G'[k];G[k]))", anyItemCount).
				Given(independentOutputs).Using("lemma/summability-defect"),
			forAllSizes(smallSizes("n_in=2 n_out=2 m=4"), func(t *claim.T, m itemMemory) {
				assertSuperSummable(t, m.Measures)
				m.assertInvariants(t)
				chain := []claim.Cell{
					claim.Bound("H(W)", m.TraceEntropy()), claim.Exact("I(G′;G)", m.Aggregate()),
					claim.Exact("Σ items", m.Storage()), claim.Exact("Σ bits", m.BitwiseStorage()),
				}
				m.tabulate(t, "The chain of bounds (bits)", chain...)
				if m.inputCount == 2 && m.outputCount == 2 {
					t.Plot(chainFigure, "", float64(m.itemCount), chain...)
				}
				t.Key("I(G′;G) = %v ≥ Σ = %v bits", m.Aggregate(), m.Storage())
			}).Supporting(),
			forAllFixedInputs(func(t *claim.T, m *memory.Item) { assertSuperSummable(t, m.Measures) }),
			forAllMemories(assertSuperSummable),
		},
	}
}

// quantity is one member of the chain of bounds.
type quantity struct {
	name  string
	value func(m *memory.Item) reals.Real
}

var (
	bitwiseStorage = quantity{"Σₖ Σⱼ I(G′ₖⱼ;Gₖⱼ)", (*memory.Item).BitwiseStorage}
	itemStorage    = quantity{"Σₖ I(G′ₖ;Gₖ)", (*memory.Item).Storage}
	aggregate      = quantity{"I(G′;G)", (*memory.Item).Aggregate}
	weightEntropy  = quantity{"H(W)", (*memory.Item).TraceEntropy}
)

// checkOrder asserts lower ≤ upper on simulated associators.
func checkOrder(lower, upper quantity) claim.Check {
	return forAllAssociators(func(t *claim.T, m itemMemory) {
		low, high := lower.value(m.Item), upper.value(m.Item)
		t.LessEq(lower.name+" ≤ "+upper.name, low, high)
		m.assertInvariants(t)
		m.tabulate(t, "Both sides (bits)", claim.Exact(lower.name, low), claim.Bound(upper.name, high))
		t.Key("%v ≤ %s = %v bits", low, upper.name, high)
	}).Supporting()
}

func bitwiseSuperSummabilityClaim() claim.Claim {
	return claim.Claim{
		ID: "mumme/eq3.20", Tier: result.MainResult, Title: "Super-summability, bit by bit", Where: "§3.4.2 (3.20)",
		Setting: entrySetting, Topics: topics,
		Statement: "The recalled outputs together tell at least the sum of what each entry tells about its stored bit.",
		Proof: &claim.Proof{
			Idea: "Super-summability needs only independent blocks, and a block may be a single bit.",
			Steps: []claim.Step{{ID: "mumme/eq3.19", Reason: "The M·n_O entries of G are independent, so " +
				"super-summability applies with these in the role of the M outputs."}},
		},
		Checks: []claim.Check{
			claim.Prove("I(G'[1..M*n_O];G[1..M*n_O]) >= sum(k,1,M*n_O,I(G'[k];G[k]))", anyShape).
				Given(independentEntries).Using("mumme/eq3.19", "M = M*n_O"),
			checkOrder(bitwiseStorage, aggregate),
		},
	}
}

func withinItemClaim() claim.Claim {
	assertSuperSummable := func(t *claim.T, m *memory.Item) {
		forEachItem(t, m.Measures, func(t *claim.T, k int) {
			t.GreaterEq("I(G′ₖ;Gₖ) ≥ Σⱼ I(G′ₖⱼ;Gₖⱼ)", m.Access(k), m.Components(k))
		})
	}
	return claim.Claim{
		ID: "mumme/eq3.21", Where: "§3.4.2 (3.21)", Topics: topics,
		Statement: "I(G′ₖ;Gₖ) ≥ Σⱼ I(G′ₖⱼ;Gₖⱼ). The formula is about one output, and indexes its n_O entries.",
		Checks: []claim.Check{
			claim.Prove("I(G'[1..n_O];G[1..n_O]) >= sum(k,1,n_O,I(G'[k];G[k]))", "n_O in int[1,inf)").
				Given("H(G[1..n_O]) = sum(k,1,n_O,H(G[k]))").Using("mumme/eq3.19", "M = n_O"),
			forAllAssociators(func(t *claim.T, m itemMemory) { assertSuperSummable(t, m.Item) }).Supporting(),
			forAllFixedInputs(assertSuperSummable),
		},
	}
}

func storageBoundClaim() claim.Claim {
	return claim.Claim{
		ID: "mumme/eq3.22", Tier: result.MainResult, Title: "The weights bound all accesses", Where: "§3.4.2 (3.22)",
		Setting: itemSetting, Topics: topics,
		Statement: "What single recalled outputs tell, summed over the items, is at most the entropy of the weights.",
		Reading: "The sentence before (3.22) bounds I(G′ₖ;Gₖ) by H(W). The step needs the bound on I(G′;G), which " +
			"Theorem 1 gives.",
		Proof: &claim.Proof{
			Idea: "The sum is at most the joint information, which is at most the entropy of the weights.",
			Steps: []claim.Step{
				{ID: "mumme/eq3.19", Reason: "The outputs are independent, so Σₖ I(G′ₖ;Gₖ) ≤ I(G′;G)."},
				{ID: "mumme/thm1", Reason: "G′ is a function of W and F, with F independent of G, so I(G′;G) ≤ H(W)."},
			},
		},
		Checks: []claim.Check{
			claim.Prove("sum(k,1,M,I(G'[k];G[k])) <= H(W)", anyItemCount).
				Given(independentOutputs, independentInputs, recallFromWeights).
				Using("mumme/eq3.19").Using("mumme/thm1", theorem1OnItems...),
			checkOrder(itemStorage, weightEntropy),
			forAllMemories(func(t *claim.T, m *memory.Measures) {
				t.LessEq("Σₖ I(D′ₖ;Dₖ) ≤ H(T)", m.Storage(), m.TraceEntropy())
			}),
		},
	}
}

func bitwiseStorageBoundClaim() claim.Claim {
	return claim.Claim{
		ID: "mumme/eq3.23", Tier: result.MainResult, Title: "The weights bound all bits", Where: "§3.4.2 (3.23)",
		Setting: entrySetting, Topics: topics,
		Statement: "What single recalled entries tell, summed over them all, is at most the entropy of the weights.",
		Proof: &claim.Proof{
			Idea: "The bound on the sum over the items needs only independent blocks, and a block may be a single bit.",
			Steps: []claim.Step{
				{ID: "mumme/eq3.22", Reason: "The M·n_O entries of G are independent of each other and of F, and G′ " +
					"is a function of W and F. So the bound applies with the entries in the role of the M outputs."},
			},
		},
		Checks: []claim.Check{
			claim.Prove("sum(k,1,M*n_O,I(G'[k];G[k])) <= H(W)", anyShape).
				Given(independentEntries, entriesIndependentOfF, entriesRecallFromWeights).
				Using("mumme/eq3.22", "M = M*n_O"),
			checkOrder(bitwiseStorage, weightEntropy),
		},
	}
}
