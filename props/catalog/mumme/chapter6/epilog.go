package chapter6

import (
	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/reals"
	"github.com/memcap/memcap/theorems/storage"
)

// brainEstimate is one end of the estimate in §6.3, as printed.
type brainEstimate struct{ Connections, Bits string }

func epilogClaims() []claim.Claim {
	estimates := claim.Each("10¹⁴ and 10¹⁵ connections", func() []brainEstimate {
		return []brainEstimate{{"1e14", "4.5e15"}, {"1e15", "5e16"}}
	})
	return claim.Section("§6.3 Epilog",
		claim.Prose("mumme/s6.3-symbols", "§6.3", "Symbols may be a by-product of data compression.",
			"It is a remark on cognition, with no mathematical content."),
		claim.Claim{
			ID: "mumme/s6.3-brain-connections", Where: "§6.3",
			Statement: "10,000 connections for each of 10¹⁰ to 10¹¹ neurons make 10¹⁴ to 10¹⁵.",
			Checks:    []claim.Check{claim.Prove("10000*10^10 = 10^14 and 10000*10^11 = 10^15")},
		},
		claim.Claim{
			ID: "mumme/s6.3-brain-bits", Where: "§6.3", Uses: []string{"mumme/s6.3-brain-connections"},
			Statement: "N·log₂ N is then roughly 4.5·10¹⁵ to 5·10¹⁶ bits, or roughly a billion megabytes.",
			Expect:    result.Approximate,
			Finding:   "It is 4.65·10¹⁵ to 4.98·10¹⁶ bits, or 0.58 to 6.2 billion megabytes.",
			Checks: []claim.Check{estimates.Check(func(t *claim.T, b brainEstimate) {
				const bitsPerMegabyte = 8_000_000
				n := reals.Dec(b.Connections)
				bits := n.Mul(n.Log2())
				t.Approximates("N·log₂ N is as printed", reals.Dec(b.Bits), bits, claim.OwnTolerance("4%"))
				t.Tabulate("N·log₂ N", claim.Given("N", b.Connections), claim.Exact("bits", bits),
					claim.Exact("megabytes", bits.DivInt(bitsPerMegabyte)))
			})},
		},
		claim.Claim{
			ID: "mumme/s6.3-brain-formula", Where: "§6.3", Uses: []string{"mumme/eq4.2"}, Expect: result.Approximate,
			Statement: "The theory predicts roughly N·log₂ N bits for N items in N connections.",
			Reading:   "The thesis offers this as a crude estimate.",
			Finding: "It is the right order of magnitude for the entropy of the weights. With the factor of ½ that " +
				"the abstract has, (4.2) gives 2.4·10¹⁵ to 2.6·10¹⁶ bits. Single accesses would return about 0.72·N.",
			Checks: []claim.Check{estimates.Check(func(t *claim.T, b brainEstimate) {
				n := reals.Dec(b.Connections)
				entropy := fixture.SquareShape(1, claim.Floor(n)).EntropyEstimate()
				t.Approximates("(4.2) gives log₂ N bits per weight", n.Log2(), entropy, claim.OwnTolerance("100%"))
				t.Repaired().Approximates("(4.2) gives ½·log₂ N bits per weight", n.Log2().DivInt(2), entropy,
					claim.OwnTolerance("5%"))
				t.Tabulate("Bits", claim.Given("N", b.Connections), claim.Approximation("N·log₂ N", n.Mul(n.Log2())),
					claim.Bound("(4.2)", n.Mul(entropy)),
					claim.Limit("single accesses", n.Mul(storage.ItemStorageLimit())))
			})},
		},
	)
}
