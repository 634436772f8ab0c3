package chapter6

import (
	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/memory"
	"github.com/memcap/memcap/sim/finite"
	"github.com/memcap/memcap/theorems/binomial"
	"github.com/memcap/memcap/theorems/reals"
	"github.com/memcap/memcap/theorems/storage"
)

const autoSetting = "An auto-associator of n units stores M independent random ±1 patterns in W = Σₘ fₘ·fₘᵀ, and " +
	"answers a probe x, a noisy copy of one pattern, with sgn(W·x). "

// measureAutoassociator returns the exact measures over every set of patterns.
func measureAutoassociator(unitCount, itemCount int) *memory.Item {
	return claim.Must(memory.MeasureAutoassociator(claim.Must(finite.Balanced(itemCount, unitCount))))
}

func autoEntropyClaims() []claim.Claim {
	return []claim.Claim{
		{
			ID: "mumme/s6.2-auto-weights", Where: "§6.2", Question: true, Topics: []string{"entropy"},
			Statement: "Off its diagonal, an auto-associator's weights have the distribution of a " +
				"hetero-associator's, and should be nearly independent.",
			Domain: "large M", Limit: true,
			Reading: "W is symmetric, so we take the weights above the diagonal. Nearly independent is read as in " +
				"§4.2.2: their joint entropy over the sum of theirs tends to 1.",
			Finding: "The distribution is the same, and for three units the ratio tends to 1, as 1/log M. Some " +
				"dependence remains at every M, since W_ij + W_jk + W_ik ≡ 3M mod 4: H(W) ≤ n(n−1)/2·H(W_ji) − " +
				"(n−1)(n−2)/2.",
			Checks: []claim.Check{
				claim.Once("three units, to M = 30", func(t *claim.T) {
					t.Converges("H(W) over 3·H(W_ji) tends to 1", []int{4, 10, 30}, func(m int) reals.Real {
						return storage.AutoEntropy(3, m).Div(binomial.Entropy(m).MulInt(3))
					}, reals.Int(1), func(m int) reals.Real { return reals.Dec("0.5").Div(reals.Log2(m)) })
				}),
				claim.Grid("n=2:4 m=1:3").Check(checkAutoWeights).Method("stores every set of patterns"),
			},
		},
		{
			ID: "mumme/s6.2-auto-entropy", Where: "§6.2", Question: true, Uses: []string{"mumme/eq4.2"},
			Statement: "An auto-associator's matrix has less entropy than a square hetero-associator's.",
			Topics:    []string{"entropy"},
			Reading:   "The thesis adds that it is perhaps only marginally less, which asserts nothing.",
			Finding:   "Under half, in every case computed: only n(n−1)/2 of its n² weights are distinct and vary.",
			Checks: []claim.Check{
				claim.Grid("n=2 m=1,4,16", "n=3 m=1,4").Check(func(t *claim.T, p claim.Point) {
					n, m := p.Int("n"), p.Int("m")
					auto, hetero := storage.AutoEntropy(n, m), fixture.MatrixEntropy(t, fixture.SquareShape(n, m))
					t.Assume(hetero.Err() == nil) // the convolution rejects a shape beyond its work limit
					t.Less("the auto-associator has less entropy", auto, hetero)
					t.Repaired().Less("it has less than half", auto, hetero.DivInt(2))
					t.Tabulate("H(W) in bits", claim.Given("n", n), claim.Given("M", m), claim.Exact("auto", auto),
						claim.Exact("hetero", hetero))
				}),
				claim.Once("n = 100 and 1000, M = 50,000", func(t *claim.T) {
					for _, n := range []int{100, 1000} {
						s := fixture.SquareShape(n, 50000)
						ratio := storage.AutoEntropyBound(n, s.Items).Div(s.CorrectedEntropy())
						t.At("n=%d", n).Repaired().Between("the two parity bounds have a ratio of nearly ½", ratio,
							reals.Dec("0.49"), reals.Half())
					}
				}).Supporting(),
			},
		},
	}
}

func checkAutoWeights(t *claim.T, p claim.Point) {
	n, m := p.Int("n"), p.Int("m")
	measures := measureAutoassociator(n, m)
	fixture.WeightValues(measures, 1).AssertSignSum(t, "a weight is binomial", m)
	entropy, bound := measures.TraceEntropy(), storage.AutoEntropyBound(n, m)
	t.Invariant().Equal("the convolution gives the simulated ensemble's entropy", storage.AutoEntropy(n, m), entropy)
	t.Repaired().LessEq("H(W) ≤ n(n−1)/2·H(W_ji) − (n−1)(n−2)/2", entropy, bound)
	if m == 1 {
		t.Repaired().Equal("the bound is attained at M = 1", entropy, bound)
	}
}

func autoRetrievalBoundClaim() claim.Claim {
	return claim.Claim{
		ID: "mumme/s6.2-theorem-one-auto", Where: "§6.2", Uses: []string{"mumme/thm1"}, Topics: []string{"entropy"},
		Statement: "Theorem 1 does not cover the auto-associator, whose address depends on the datum, but can be " +
			"modified to.",
		Finding: "The bound becomes I(D′;D) ≤ H(T) + I(A′;D). With one stored pattern and an exact probe, n bits " +
			"are retrieved from a trace of n − 1.",
		Checks: []claim.Check{
			claim.Prove("I(D';D) <= H(T) + I(A';D)").Given("H(D'|T,A') = 0"),
			claim.Grid("n=1:4").Check(func(t *claim.T, p claim.Point) {
				m := measureAutoassociator(p.Int("n"), 1)
				t.Greater("at M = 1 the bound of Theorem 1 fails", m.Aggregate(), m.TraceEntropy())
			}).Supporting().Method("stores every single pattern, and probes with it"),
		},
	}
}
