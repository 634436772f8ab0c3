package chapter3

import (
	"math/big"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/finite"
	"github.com/memcap/memcap/theorems/binomial"
	"github.com/memcap/memcap/theorems/info"
	"github.com/memcap/memcap/theorems/reals"
)

const (
	maxClassOutcomes   = 1 << 20
	overlapClassDomain = "sizes are enumerated if the classes of inputs times the sets of outputs are at most 2²⁰"
)

var (
	separabilityIDs    = []string{"mumme/eq3.5", "mumme/eq3.6", "mumme/eq3.7", "mumme/s3.4.1-identification"}
	separabilityTopics = []string{"separability"}
)

// forAllWideAssociators runs body on each size that is accepted. One set of inputs stands for each class, so
// the addresses and traces are not those of uniform inputs.
func forAllWideAssociators(sizes claim.Points, accepts func(size) bool, body func(*claim.T, itemMemory)) claim.Check {
	return sizes.ParameterRange("n_in=1:32 n_out=1:9 m=1:6").Check(func(t *claim.T, p claim.Point) {
		s := sizeAt(p)
		classCount := binomial.Coefficient(s.inputCount+1<<(s.itemCount-1)-1, s.inputCount)
		outcomeCount := new(big.Int).Lsh(classCount, uint(s.itemCount*s.outputCount))
		t.Assume(accepts(s) && outcomeCount.Cmp(big.NewInt(maxClassOutcomes)) <= 0)
		m := itemMemory{measureWithUniformOutputs(claim.Must(finite.Classes(s.itemCount, s.inputCount)), s), s}
		m.assertInvariants(t)
		m.tabulate(t, "The sides of (3.5), (3.6) and (3.7) (bits)", separationCells(m.Measures)...)
		body(t, m)
	}).Method("runs the simulated associator on every set of outputs, with one set of inputs for each class that has " +
		"the same overlaps, weighted by the size of the class")
}

// checkSeparable asserts the three conditions. Item memory is uniform, so one item stands for all.
func checkSeparable(t *claim.T, m itemMemory) {
	access := m.Access(0)
	t.Equal("exclusive: I(G′ₖ;G) = I(G′ₖ;Gₖ)", m.FromItem(0), access)
	t.Equal("inclusive: I(G′;Gₖ) = I(G′ₖ;Gₖ)", m.AboutItem(0), access)
	t.Equal("summable: I(G′;G) = Σ I(G′ₖ;Gₖ)", m.Aggregate(), m.Storage())
}

// exclusivityGap returns I(G′₁;G) − I(G′₁;G₁) = I(G′₁;G|G₁) for two outputs. Given G₁, half the sum and half the
// difference of the two crosstalk entries are independent sums of a·n_I and (M−1−a)·n_I uniform signs, where a is the
// number of other outputs with equal entries. So G′₁ depends on the other outputs through a alone.
func exclusivityGap(inputCount, itemCount int) reals.Real {
	var weights []*big.Int
	var equalCounts []int
	var crosstalks [][2]int
	for a := range itemCount {
		first, second := a*inputCount, (itemCount-1-a)*inputCount
		for i := range first + 1 {
			partial := new(big.Int).Mul(binomial.Coefficient(itemCount-1, a), binomial.Coefficient(first, i))
			for j := range second + 1 {
				weights = append(weights, new(big.Int).Mul(partial, binomial.Coefficient(second, j)))
				equalCounts, crosstalks = append(equalCounts, a), append(crosstalks, [2]int{2*i - first, 2*j - second})
			}
		}
	}
	return info.BigWeighted(weights).Information(info.Of(crosstalks), info.Of(equalCounts))
}

func separabilityClaims() []claim.Claim {
	return claim.Section("§3.4.1 Item memory is not separable",
		claim.Definition("mumme/s3.4.1-identification", "§3.4.1",
			"Item memory is the associator with A = A′ = F, D = G, T = W and D′ = G′, split by columns.",
			"sim/finite.Item"),
		notSeparableClaim(),
		claim.Claim{
			ID: "mumme/s3.4.1-inclusive-conjecture", Where: "§3.4.1", Question: true, Topics: separabilityTopics,
			Statement: "Item memory might be access-inclusive when M ≤ n_I/5.", Expect: result.Approximate,
			Domain: "M ≤ n_I/5; " + overlapClassDomain, Uses: []string{"mumme/eq3.5", "mumme/s3.4.1-identification"},
			Reading: "In §3.4.3 the thesis calls a memory inclusive when (3.5) holds approximately, so we do not " +
				"insist on the equality.",
			Finding: "Nearly so. The equality is exact for M = 2 in the cases enumerated, and misses by 0.011 bit at " +
				"n_I = 15, n_O = 1, M = 3. The gap is at most n_O·(1 − I(G′ₖⱼ;Gₖⱼ)).",
			Checks: []claim.Check{forAllWideAssociators(
				claim.Grid("n_in=10,15 n_out=1:2 m=2", "n_in=15,20 n_out=1 m=3").Full("n_in=15 n_out=2 m=3"),
				func(s size) bool { return 5*s.itemCount <= s.inputCount },
				func(t *claim.T, m itemMemory) {
					all, own := m.AboutItem(0), m.Access(0)
					t.Approximates("I(G′ₖ;Gₖ) ≈ I(G′;Gₖ)", own, all, claim.OwnTolerance("5%"))
					t.Invariant().Between("the gap is at most n_O·(1 − I(G′ₖⱼ;Gₖⱼ))", all.Sub(own), zero,
						m.bitInformation().Complement().MulInt(m.outputCount))
				})},
		},
		claim.Claim{
			ID: "mumme/s3.4.1-separable-conjecture", Tier: result.MainResult, Title: "Separable when n_I ≥ 5M?",
			Where: "§3.4.1", Question: true, Setting: itemSeparabilitySetting, Topics: separabilityTopics,
			Statement: "Item memory may be separable when n_I/5 ≥ M ≥ 2^n_O.",
			TeX:       `n_I/5 \ge M \ge 2^{n_O} \;\Rightarrow\; \text{separable}`,
			Domain:    "n_I/5 ≥ M ≥ 2^n_O; " + overlapClassDomain, Uses: separabilityIDs,
			Expect: result.Refuted, Impact: result.Local,
			Finding: "No. With one output it is nearly so: at n_I = 15 and M = 3 the answers together tell 2.9999 " +
				"bits, and one by one 2.9670. With two it is not close: at n_I = 20 and M = 4 an answer tells 0.65 " +
				"bit more about G than about its own prototype. The later bounds need only super-summability, and " +
				"are not affected.",
			Checks: []claim.Check{
				claim.Grid("n_in=20,30 m=4").ParameterRange("n_in=20:60 m=4:6").Check(func(t *claim.T, p claim.Point) {
					s := size{p.Int("n_in"), 2, p.Int("m")}
					t.Assume(5*s.itemCount <= s.inputCount)
					gap := exclusivityGap(s.inputCount, s.itemCount)
					t.Equal("exclusive: I(G′₁;G|G₁) = 0", gap, zero)
					t.Key("I(G′₁;G) − I(G′₁;G₁) = %v bit", gap)
					s.tabulate(t, "With two outputs", claim.Exact("I(G′₁;G) − I(G′₁;G₁) (bits)", gap))
				}).Method("computes the gap for two outputs from the exact distribution of the crosstalk"),
				forAllWideAssociators(claim.Grid("n_in=10,15 n_out=1 m=2", "n_in=15 n_out=1 m=3"),
					func(s size) bool { return 5*s.itemCount <= s.inputCount && s.itemCount >= 1<<s.outputCount },
					checkSeparable),
				claim.Once("n_I ≤ 3, n_O = 2, M = 3", func(t *claim.T) {
					for inputCount := 1; inputCount <= 3; inputCount++ {
						m := enumerateItemMemory(t, size{inputCount, 2, 3})
						t.At("n_I=%d", inputCount).Invariant().Equal("the computed gap is the simulator's",
							exclusivityGap(inputCount, 3), m.FromItem(0).Sub(m.Access(0)))
					}
				}).Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/s3.4.1-wide-input-conjecture", Where: "§3.4.1", Question: true, Topics: separabilityTopics,
			Statement: "Item memory might be separable when n_I exceeds 2M and n_O is a few times log₂ M.",
			Domain:    "n_I > 2M, and n_O from 2 to 5 times log₂ M > 0; " + overlapClassDomain, Uses: separabilityIDs,
			Expect: result.Refuted, Impact: result.Local,
			Finding: "No, and not nearly. The crosstalk in a linear output carries the other prototypes, so the " +
				"memory is far from exclusive: at n_I = 10, n_O = 3, M = 2 one answer tells 3.0 bits about its own " +
				"prototype and 4.5 about both.",
			Checks: []claim.Check{forAllWideAssociators(
				claim.Grid("n_in=10,5,30 n_out=3,2,4 m=2").Full("n_in=7 n_out=4 m=3"),
				func(s size) bool {
					square, codeCount := s.itemCount*s.itemCount, 1<<s.outputCount
					return s.inputCount > 2*s.itemCount && square <= codeCount && codeCount <= square*square*s.itemCount
				}, checkSeparable)},
		},
	)
}

func notSeparableClaim() claim.Claim {
	return claim.Claim{
		ID: "mumme/s3.4.1-not-separable", Tier: result.MainResult, Title: "Item memory is rarely separable",
		Where: "§3.4.1", Question: true, Setting: itemSeparabilitySetting,
		Statement: "Item memory is not separable, except in limited cases.",
		TeX:       `I(G'_k;G) > I(G'_k;G_k) \quad\text{or}\quad I(G';G) > \sum_k I(G'_k;G_k)`,
		Domain:    "item memory; " + overlapClassDomain, Uses: separabilityIDs, Topics: separabilityTopics,
		Finding: "True at every size enumerated. Among them the only separable cases are M = 1, and M = 2 with one " +
			"output. With two or more outputs and items it is not exclusive; with one output and three or more items " +
			"it is not summable.",
		Checks: []claim.Check{forAllWideAssociators(
			claim.Grid("n_in=1:5 n_out=1:2 m=1:3", "n_in=1:3 n_out=1 m=4").
				Full("n_in=1:5 n_out=3 m=1:3", "n_in=1:4 n_out=1:2 m=4"),
			func(size) bool { return true },
			func(t *claim.T, m itemMemory) {
				switch {
				case m.itemCount == 1 || m.itemCount == 2 && m.outputCount == 1:
					checkSeparable(t, m)
				case m.outputCount == 1:
					t.Greater("not summable: I(G′;G) > Σ I(G′ₖ;Gₖ)", m.Aggregate(), m.Storage())
				default:
					t.Greater("not exclusive: I(G′ₖ;G) > I(G′ₖ;Gₖ)", m.FromItem(0), m.Access(0))
				}
				t.Key("I(G′;G) − Σ = %v bits", m.Aggregate().Sub(m.Storage()))
			})},
	}
}
