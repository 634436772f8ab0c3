package venkatesh

import (
	"math/big"
	"math/bits"
	"slices"

	"pgregory.net/rapid"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/feedforward"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/binomial"
	"github.com/memcap/memcap/theorems/capacity"
	"github.com/memcap/memcap/theorems/reals"
)

// layered is a small feedforward network and the points that it must label.
type layered struct {
	Layers []int
	Points [][]int64
}

// smallLayeredNetworks draws networks with up to two hidden layers, on minPointCount to 7 points.
func smallLayeredNetworks(count, minPointCount int) claim.Values[layered] {
	return claim.ForAll(count, "networks of up to 3 units a layer, on up to 7 points", func(t *rapid.T) layered {
		inputs := rapid.IntRange(1, 2).Draw(t, "inputs")
		hidden := rapid.SliceOfN(rapid.IntRange(1, 3), 0, 2).Draw(t, "hidden")
		return layered{slices.Concat([]int{inputs}, hidden, []int{1}),
			drawPoints(t, inputs, rapid.IntRange(minPointCount, 7).Draw(t, "m"))}
	})
}

func (l layered) dichotomies(t *claim.T, ties signs.Ties) []uint64 {
	return claim.Must(feedforward.Dichotomies(t.Context(), l.Layers, l.Points, ties))
}

// product returns Π (D(nᵢ, m) + extra)^nᵢ₊₁.
func (l layered) product(extra int64) reals.Real {
	return capacity.LayerProduct(l.Layers, func(inputs int) *big.Int {
		return new(big.Int).Add(capacity.Dichotomies(inputs, len(l.Points)), big.NewInt(extra))
	})
}

// labellingProbability returns the exact probability that one of the dichotomies gives uniform labels
// to the m points, with at most the allowed errors among those set in normal.
func labellingProbability(dichotomies []uint64, m int, normal uint64, allowed int) reals.Real {
	count := 0
	for labelling := range uint64(1) << m {
		if feedforward.Distance(dichotomies, labelling, normal) <= allowed {
			count++
		}
	}
	return reals.Frac(count, 1<<m)
}

const allPointsMask = ^uint64(0)

func layerCountClaims() []claim.Claim {
	return []claim.Claim{
		claim.Definition("venkatesh/s5-network", "§V",
			"A feedforward network has layers of sizes n₀, …, n_(L+1), from n₀ inputs to one output, each fed by the "+
				"one before. It must give uniform labels to m given points. We write W for its number of weights.",
			"sim/feedforward.Shape"),
		claim.Definition("venkatesh/s5-event-r", "§V",
			"R_ε: each point is a don't-care with probability 2ε, and some weights label all the others rightly.",
			"sim/feedforward.Protocol"),
		claim.Definition("venkatesh/s5-event-e", "§V", "E_ε: some weights mislabel at most εm of the points.",
			"sim/feedforward.Protocol.Exhaustive"),
		claim.Definition("venkatesh/s5-index", "§V",
			"Sums and products over the layers run from 0 to L, so W = Σ nᵢ·nᵢ₊₁ counts every weight. The scan ends "+
				"them at its running index l, which we read as L.", "theorems/capacity.WeightCount"),
		{
			ID: "venkatesh/s5-layer-product", Title: "The dichotomies of a network", Where: "§V",
			Statement: "The network computes at most Π D(nᵢ, m)^nᵢ₊₁ dichotomies.",
			Domain:    "any m points", Uses: []string{"venkatesh/lem3.2", "venkatesh/s5-network", "venkatesh/s5-index"},
			Expect: result.Corrected, Impact: result.Slip,
			Finding:    "It inherits the slip of Lemma 3.2.",
			Correction: "The bound holds for strict separation. With sgn 0 = +1, put D + 1 in each factor.",
			Checks: []claim.Check{smallLayeredNetworks(40, 1).Pin(func() []layered {
				return []layered{{[]int{1, 1, 1}, [][]int64{{-1}, {0}, {1}}}}
			}).Check(func(t *claim.T, l layered) {
				strict, plus := len(l.dichotomies(t, signs.Strict)), reals.Int(len(l.dichotomies(t, signs.Plus)))
				t.LessEq("the product bounds the strict dichotomies", reals.Int(strict), l.product(0))
				t.Printed().LessEq("the product bounds the dichotomies with sgn 0 = +1", plus, l.product(0))
				t.Repaired().LessEq("with D + 1 in each factor, it does", plus, l.product(1))
			})},
		},
		{
			ID: "venkatesh/s5-probability", Where: "§V",
			Statement: "Uniform labels are realised with probability 2^−m times the number of dichotomies, which is " +
				"at most exp(−m·ln 2 + Σ nᵢ₊₁·ln D(nᵢ, m)).",
			Domain: "any m points, strict separation", Uses: []string{"venkatesh/s5-layer-product"},
			Checks: []claim.Check{smallLayeredNetworks(40, 1).Check(func(t *claim.T, l layered) {
				m, dichotomies := len(l.Points), l.dichotomies(t, signs.Strict)
				exponent := reals.Ln2().MulInt(-m)
				for i, units := range l.Layers[1:] {
					exponent = exponent.Add(schlafliCount(l.Layers[i], m).Ln().MulInt(units))
				}
				bound, exact := l.product(0).DivInt(1<<m), labellingProbability(dichotomies, m, allPointsMask, 0)
				t.Equal("P = (dichotomies)/2^m", exact, reals.Frac(len(dichotomies), 1<<m))
				t.LessEq("P ≤ (the product)/2^m", exact, bound)
				t.Equal("the exponential form is the same bound", exponent, bound.Ln())
			})},
		},
		{
			ID: "venkatesh/s5-easy-bound", Where: "§V",
			Statement: "D(N, m) < m^N.",
			Domain:    "no range is given", Uses: []string{"venkatesh/lem3.2"},
			Expect: result.Corrected, Impact: result.Slip,
			Correction: "It holds for m ≥ 3, where even D(N, m) + 1 ≤ m^N. It fails at m = 1, and at m = 2 for N ≤ 2.",
			Checks: []claim.Check{
				claim.Prove("2*sum(i, 0, N-1, binomial(m-1, i)) < m^N", "N, m in int[1,inf)").Printed().
					SampleWithin("N=1:16 m=1:40").PinAt("N=1,2 m=1,2"),
				claim.Grid("N=1:16 m=3:40").ParameterRange("N=1:2000 m=3:1e9").Check(func(t *claim.T, p claim.Point) {
					t.LessEq("D(N, m) + 1 ≤ m^N for m ≥ 3", schlafliCount(p.Int("N"), p.Int("m")).AddInt(1),
						p.Real("m").PowInt(p.Int("N")))
				}),
			},
		},
		{
			ID: "venkatesh/s5-exp-bound", Title: "At most m^W dichotomies", Where: "§V",
			Statement: "The probability of realising uniform labels is below exp(−m·ln 2 + W·ln m).",
			Domain:    "m ≥ 4", Uses: []string{"venkatesh/s5-probability", "venkatesh/s5-easy-bound"},
			Reading: "The paper lets m grow, and gives no range.",
			Checks: []claim.Check{smallLayeredNetworks(40, 4).Check(func(t *claim.T, l layered) {
				m := len(l.Points)
				bound := capacity.FeedforwardBound(capacity.WeightCount(l.Layers), m)
				weightCount := feedforward.Shape(l.Layers).WeightCount()
				t.Invariant().AgreesToPrecision("the bound is m^W/2^m for the W weights of the built network", bound,
					reals.Int(m).PowInt(weightCount).DivInt(1<<m))
				t.Less("P < m^W/2^m", labellingProbability(l.dichotomies(t, signs.Plus), m, allPointsMask, 0), bound)
				t.Less("so is the product bound, with D + 1 in each factor", l.product(1).DivInt(1<<m), bound)
			})},
		},
		{
			ID: "venkatesh/s5-mixture", Title: "The mixture over the normal points", Where: "§V",
			Statement: "P{R_ε} = Σ_k b(k; m, 1−2ε)·P(k), where P(k) is the probability of realising uniform " +
				"labels on k points.",
			Domain: "any m points", Uses: []string{"venkatesh/s5-event-r", "venkatesh/s5-probability"},
			Expect: result.Corrected, Impact: result.Slip,
			Finding: "For fixed points, the probability depends on which k of them are normal. The upper bounds " +
				"are unaffected.",
			Correction: "The identity holds when P(k) is the average over all sets of k of the points.",
			Checks: []claim.Check{smallLayeredNetworks(12, 1).Pin(func() []layered {
				return []layered{{[]int{2, 1}, [][]int64{{1, 0}, {2, 0}, {0, 1}}}}
			}).Check(checkFeedforwardMixture).
				Method("Every set of normal points and every labelling is tried, at ε = 0.1 and 0.25.")},
		},
		{
			ID: "venkatesh/s5-sharper-bound", Where: "§V",
			Statement: "D(N, m) < 2·m^(N−1)/(N−1)!.", Domain: "N > 3, m > 3N", Uses: []string{"venkatesh/lem3.2"},
			Checks: []claim.Check{claim.Grid("N=4:16 m=13:80").Full("N=40,200 m=601,1e4,1e9").
				ParameterRange("N=4:2000 m=13:1e9").Check(checkSharperBound)},
		},
		claim.Prose("venkatesh/s5-lower-bounds", "§V", "Good lower bounds were known only for one and two layers.",
			"It describes the literature of 1992."),
	}
}

func checkSharperBound(t *claim.T, p claim.Point) {
	inputs, m := p.Int("N"), p.Int("m")
	t.Assume(m > 3*inputs)
	t.Less("D(N, m) < 2·m^(N−1)/(N−1)!", schlafliCount(inputs, m),
		reals.Int(m).PowInt(inputs-1).MulInt(2).Div(reals.Factorial(inputs-1)))
}

func checkFeedforwardMixture(t *claim.T, l layered) {
	m, dichotomies := len(l.Points), l.dichotomies(t, signs.Plus)
	// By the number of normal points: the probability of the event, and P for those points on their own.
	bySize, alone := make([]reals.Real, m+1), make([]reals.Real, m+1)
	for normal := range uint64(1) << m {
		k := bits.OnesCount64(normal)
		bySize[k] = bySize[k].Add(labellingProbability(dichotomies, m, normal, 0))
		normalOnly := layered{l.Layers, subset(l.Points, normal)}
		alone[k] = alone[k].Add(reals.Frac(len(normalOnly.dichotomies(t, signs.Plus)), 1<<k))
	}
	for _, eps := range []reals.Real{reals.Frac(1, 4), reals.Frac(1, 10)} {
		at, exact := t.At("ε=%v", eps), zero
		for k, sum := range bySize {
			exact = exact.Add(sum.Mul(normalSetProbability(m, k, eps)))
		}
		at.Printed().Equal("the identity, with P(k) for the first k points", exact,
			capacity.Mixture(m, eps, func(k int) reals.Real { return labellingProbability(dichotomies, m, 1<<k-1, 0) }))
		at.Equal("the identity, with P(k) averaged", exact, capacity.Mixture(m, eps,
			func(k int) reals.Real { return alone[k].Div(reals.BigInt(binomial.Coefficient(m, k))) }))
	}
}
