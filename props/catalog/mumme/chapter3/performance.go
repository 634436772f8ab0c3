package chapter3

import (
	"math/rand/v2"
	"slices"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/associator"
	"github.com/memcap/memcap/sim/finite"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/reals"
)

func performanceClaims() []claim.Claim {
	return claim.Section("§3.4.4 Performance, item memory and channel memory",
		claim.Claim{
			ID: "mumme/s3.4.4-conditional-mean", Where: "§3.4.4", Domain: itemDomain, Uses: []string{"mumme/eq2.25"},
			Statement: "The mean of G′ₖ is determined by Gₖ: given all of G, it is n_I·Gₖ.",
			Checks: []claim.Check{forAllAssociators(func(t *claim.T, m itemMemory) {
				forEachItem(t, m.Measures, func(t *claim.T, k int) {
					for j := range m.outputCount {
						assertConditionalMean(t.At("j=%d", j+1), m, k, j)
					}
				})
			})},
		},
		claim.Claim{
			ID: "mumme/s3.4.4-output-independent", Where: "§3.4.4",
			Statement: "G′ₖ is independent of each single Gₘ with m ≠ k, so it tells nothing about it.",
			Domain:    "M ≥ 2; " + itemDomain, Uses: []string{"mumme/eq2.21"},
			Expect: result.Refuted, Impact: result.Local,
			Finding: "It fails whenever there are two or more outputs. One overlap multiplies every component of " +
				"Gₘ, so the components of G′ₖ are correlated as those of Gₘ are. The remark supports (3.29), which " +
				"still passes its own check.",
			Correction: "Each single component G′ₖⱼ is independent of Gₘ.",
			Checks: []claim.Check{forAllAssociators(func(t *claim.T, m itemMemory) {
				t.Assume(m.itemCount >= 2)
				other := m.Datum.Items[1]
				leaked := m.Information(m.Retrieved.Items[0], other)
				t.Equal("I(G′₁;G₂) = 0", leaked, zero)
				for j := range m.outputCount {
					t.Repaired().Equal("I(G′₁ⱼ;G₂) = 0", m.Information(m.Field(0, j), other), zero)
				}
				m.tabulate(t, "What an answer tells about another prototype", claim.Exact("I(G′₁;G₂) (bits)", leaked))
			})},
		},
		matchCriterionClaim(),
		claim.Claim{
			ID: "mumme/s3.4.4-joint-dependence", Where: "§3.4.4",
			Statement: "An answer tells at least as much about all the outputs as about its own.",
			Finding: "It tells strictly more at each size enumerated with two or more outputs and items: given Gₖ, " +
				"G′ₖ does depend on the other prototypes, as the thesis suspects.",
			Checks: []claim.Check{
				claim.Prove("I(G'[m];G[1..M]) >= I(G'[m];G[m])", anyItemCount, anyItem),
				forAllAssociators(func(t *claim.T, m itemMemory) {
					forEachItem(t, m.Measures, func(t *claim.T, k int) {
						t.GreaterEq("I(G′ₖ;G) ≥ I(G′ₖ;Gₖ)", m.FromItem(k), m.Access(k))
					})
					if m.itemCount > 1 && m.outputCount > 1 {
						t.Greater("with two outputs and items, I(G′₁;G) > I(G′₁;G₁)", m.FromItem(0), m.Access(0))
					}
				}).Supporting(),
			},
		},
	)
}

// assertConditionalMean asserts Gₖⱼ·E[G′ₖⱼ|G] = n_I at every value of G. All outcomes weigh the same.
func assertConditionalMean(t *claim.T, m itemMemory, k, j int) {
	sums := make([]int, 1<<(m.itemCount*m.outputCount))
	for outcome := range m.Table.OutcomeCount() {
		var g finite.Pattern
		for _, column := range m.Table.Data {
			g = g<<m.outputCount | column.At(outcome)
		}
		sums[g] += m.Table.Data[k].At(outcome).At(j) * m.Table.Retrieved[k].At(outcome).Fields.At(j)
	}
	inputSetCount := m.Table.OutcomeCount() / len(sums)
	t.Equal("the least Gₖⱼ·E[G′ₖⱼ|G] is n_I", reals.Frac(slices.Min(sums), inputSetCount), reals.Int(m.inputCount))
	t.Equal("the greatest Gₖⱼ·E[G′ₖⱼ|G] is n_I", reals.Frac(slices.Max(sums), inputSetCount), reals.Int(m.inputCount))
}

// estimateMatchError estimates P_e for best match on the linear output, with a new associator each trial.
func estimateMatchError(t *claim.T, s size) claim.Estimate {
	return t.Rate(t.Count("best match", t.Effort(2000, 20000), func(rng *rand.Rand) (bool, error) {
		inputs, outputs := signs.Random(rng, s.itemCount, s.inputCount), signs.Random(rng, s.itemCount, s.outputCount)
		stored, err := associator.FromPairs(inputs, outputs)
		if err != nil {
			return false, err
		}
		matches, err := stored.BestMatch(inputs.Slice(0, 1), outputs, associator.Linear)
		return err == nil && matches[0].Pick(rng) != 0, err
	}))
}

// informationLowerBound is n_O·I(G′ₖⱼ;Gₖⱼ) ≤ I(G′ₖ;Gₖ), by (3.21).
func (s size) informationLowerBound() reals.Real { return s.bitInformation().MulInt(s.outputCount) }

func checkMatchCriterion(t *claim.T, p claim.Point) {
	s := sizeAt(p)
	information, required := s.informationLowerBound(), reals.Log2(s.itemCount)
	t.Assume(claim.IsLess(information, required))
	pe := estimateMatchError(t, s)
	t.AtMost("log₂ M − P_e·log₂(M−1) − 𝓗(P_e) ≤ n_O·I(G′ₖⱼ;Gₖⱼ)",
		fixture.ChannelInformation(s.itemCount, pe), information)
	s.tabulate(t, "The criterion and the error", claim.Bound("I(G′ₖ;Gₖ) at least (bits)", information),
		claim.Exact("log₂ M", required), claim.Measured("P_e", pe))
}

func matchCriterionClaim() claim.Claim {
	return claim.Claim{
		ID: "mumme/eq3.29", Where: "§3.4.4 (3.29)", Uses: []string{"mumme/s3.4.4-output-independent", "mumme/eq3.21"},
		Statement: "A detector that compares the output with one prototype at a time can be reliable only if " +
			"I(G′ₖ;Gₖ) ≥ log₂ M.",
		Domain: "item memory, M ≥ 2, best match by the inner product, and n_O·I(G′ₖⱼ;Gₖⱼ) < log₂ M, since " +
			"elsewhere (3.21) shows that the criterion is met",
		Reading: "The thesis calls an outcome reliable if its probability is near 1. We test the form that (3.28) " +
			"gives at any error probability P_e: I(G′ₖ;Gₖ) ≥ log₂ M − P_e·log₂(M−1) − 𝓗(P_e), which tends to (3.29) " +
			"as P_e → 0.",
		Finding: "The argument rests on an independence that fails, but the criterion passes for best match by the " +
			"inner product: at each size tried where it may be unmet, P_e is about ¼ or more. It is not sufficient: " +
			"with one input, many outputs meet it and still err most of the time.",
		Checks: []claim.Check{
			claim.Grid("n_in=16 n_out=16 m=32,40,64", "n_in=4 n_out=4,64 m=64", "n_in=32 n_out=4 m=16,32",
				"n_in=32 n_out=1 m=2").ParameterRange("n_in=1:32 n_out=1:256 m=2:256").Check(checkMatchCriterion).
				Statistical(1).Method("bounds I(G′ₖ;Gₖ) from below exactly, and simulates best match"),
			claim.Once("n_I = 1, n_O = 200, M = 8", func(t *claim.T) {
				s := size{1, 200, 8}
				t.Invariant().Greater("the criterion is met", s.informationLowerBound(), reals.Log2(s.itemCount))
				t.Invariant().SignificantlyGreater("and yet P_e > ½", estimateMatchError(t, s), reals.Half())
			}).Statistical(1).Method("shows that the criterion is not sufficient").Supporting(),
		},
	}
}
