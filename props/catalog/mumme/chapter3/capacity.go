package chapter3

import (
	"slices"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/memory"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/reals"
)

// proveForSeparable proves a statement about a uniformly separable memory from Theorem 1.
func proveForSeparable(statement string) claim.Check {
	return claim.Prove(statement, anyItemCount, anyItem).
		Given("I(D'[1..M];D[1..M]) = M*I(D'[m];D[m])", "I(A';D[1..M]) = 0", "H(D'[1..M]|T,A') = 0").
		Using("mumme/thm1", "D = D[1..M]", "D' = D'[1..M]")
}

func capacityClaims() []claim.Claim {
	return claim.Section("§3.3.2 Storage and storage capacity",
		claim.Claim{
			ID: "mumme/eq3.12", Where: "§3.3.2 (3.12)", Uses: []string{"mumme/eq3.8"},
			Statement: "A uniformly separable memory, with A′ independent of D, has M·I(D′ₘ;Dₘ) = I(D′;D) ≤ H(T).",
			Checks: []claim.Check{
				proveForSeparable("M*I(D'[m];D[m]) = I(D'[1..M];D[1..M]) <= H(T)"),
				forAllAssociators(func(t *claim.T, m itemMemory) { checkSeparableBound(t, m.Measures) }).Supporting(),
				forAllLookups(drawBinaryMemories(60), checkSeparableBound).Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/eq3.13", Title: "The uniform-access bound", Where: "§3.3.2 (3.13)",
			Uses:      []string{"mumme/eq3.12"},
			Statement: "In such a memory one access gives I(D′ₘ;Dₘ) ≤ H(T)/M.",
			Finding:   "Separability is not needed: by (3.24), uniformity and independent data are enough.",
			Checks: []claim.Check{
				proveForSeparable("I(D'[m];D[m]) <= H(T)/M"),
				forAllMemories(func(t *claim.T, m *memory.Measures) {
					bound := m.TraceEntropy().DivInt(m.ItemCount())
					forEachItem(t, m, func(t *claim.T, k int) { t.LessEq("I(D′ₘ;Dₘ) ≤ H(T)/M", m.Access(k), bound) })
				}),
			},
		},
		claim.Claim{
			ID: "mumme/eq3.14", Title: "Storage is at most the trace's entropy", Where: "§3.3.2 (3.14)",
			Uses: []string{"mumme/eq3.12"},
			Statement: "The storage M·I(M) is at most H(T), where I(M) = I(D′ₘ;Dₘ) is the information of one access " +
				"with M items stored.",
			Checks: []claim.Check{
				proveForSeparable("M*I(D'[m];D[m]) <= H(T)"),
				forAllAssociators(func(t *claim.T, m itemMemory) {
					t.LessEq("M·I(M) ≤ H(T)", accessCurve(t, m.size).Storage(m.itemCount), m.TraceEntropy())
				}).Supporting(),
			},
		},
		claim.Definition("mumme/eq3.15", "§3.3.2 (3.15)", "The storage capacity C_S is the greatest value of M·I(M).",
			"props/memory.Curve.Capacity"),
		claim.Definition("mumme/eq3.16", "§3.3.2 (3.16)",
			"If the storage rises and then falls, M° is the M at its maximum: C_S = M°·I(M°).",
			"props/memory.Curve.Capacity"),
		claim.Claim{
			ID: "mumme/eq3.17", Where: "§3.3.2 (3.17)", Uses: []string{"mumme/eq3.16"},
			Assumes: []string{"mumme/eq3.14"},
			Statement: "M° ≤ H(T,M°)/I(M°), where H(T,M°) is the entropy of the trace with M° items stored. It is " +
				"(3.14) divided by I(M), at any M with I(M) > 0.",
			Reading: "The right side is printed under a maximum over M, though nothing in it depends on M.",
			Checks: []claim.Check{
				claim.Prove("M <= H_T/I_M", anyItemCount, "I_M in (0,inf)", "H_T in [0,inf)").Given("M*I_M <= H_T"),
				claim.Grid("n_in=1:2 n_out=1:2 m=4").ParameterRange("n_in=1:5 n_out=1:5 m=3:10").Check(checkPeak).
					Method("enumerates each M up to m; M° is the last before the storage first falls").
					Supporting(),
			},
		},
		claim.Definition("mumme/eq3.18", "§3.3.2 (3.18)",
			"A criterion of performance is a lower bound L(M) ≤ I(M) on the information of an access.",
			"props/memory.Curve.MaxItemCount"),
		claim.Claim{
			ID: "mumme/s3.3.2-nonseparable-extension", Where: "§3.3.2", Uses: []string{"mumme/eq3.12", "mumme/eq3.13"},
			Statement: "(3.12) and (3.13) still hold for the memories studied, which are uniform but not separable.",
			Expect:    result.Corrected, Impact: result.Slip,
			Correction: "(3.12) becomes M·I(D′ₘ;Dₘ) ≤ I(D′;D) ≤ H(T). (3.13), which is what is used later, stands.",
			Checks: []claim.Check{
				proveForUniformItems("M*I(G'[m];G[m]) <= I(G'[1..M];G[1..M]) <= H(W)").Using("mumme/eq3.19").
					Using("mumme/thm1", theorem1OnItems...),
				forAllAssociators(func(t *claim.T, m itemMemory) {
					storage := m.Access(0).MulInt(m.itemCount)
					t.Printed().Equal("M·I(G′ₖ;Gₖ) = I(G′;G)", storage, m.Aggregate())
					t.Between("M·I(G′ₖ;Gₖ) ≤ I(G′;G) ≤ H(W)", m.Aggregate(), storage, m.TraceEntropy())
				}).Supporting(),
			},
		},
	)
}

// checkSeparableBound tests (3.12) on a memory that is uniformly separable.
func checkSeparableBound(t *claim.T, m *memory.Measures) {
	properties := claim.Must(m.Properties())
	t.Assume(properties.Uniform && properties.Separable())
	t.Equal("M·I(D′ₘ;Dₘ) = I(D′;D)", m.Access(m.ItemCount()-1).MulInt(m.ItemCount()), m.Aggregate())
	t.LessEq("I(D′;D) ≤ H(T)", m.Aggregate(), m.TraceEntropy())
}

// accessCurve returns I(1), …, I(M) for associators of one shape.
func accessCurve(t *claim.T, s size) (curve memory.Curve) {
	for itemCount := 1; itemCount <= s.itemCount; itemCount++ {
		curve = append(curve, enumerateItemMemory(t, size{s.inputCount, s.outputCount, itemCount}).Access(0))
	}
	return curve
}

// checkPeak tests (3.17) on an associator whose storage rises to a peak and then falls.
func checkPeak(t *claim.T, p claim.Point) {
	s := sizeAt(p)
	t.Assume(s.itemCount*(s.inputCount+s.outputCount) <= maxPrototypeBits)
	curve, falls := accessCurve(t, s), make([]bool, s.itemCount-1)
	for i := range falls {
		falls[i] = claim.IsLess(curve.Storage(i+2), curve.Storage(i+1))
	}
	first := slices.Index(falls, true)
	t.Assume(first >= 0 && !slices.Contains(falls[first:], false))
	peak := enumerateItemMemory(t, size{s.inputCount, s.outputCount, first + 1})
	t.Invariant().Equal("C_S = M°·I(M°)", curve.Capacity(), peak.Storage())
	t.LessEq("M° ≤ H(T,M°)/I(M°)", reals.Int(peak.itemCount), peak.TraceEntropy().Div(peak.Access(0)))
	peak.tabulate(t, "The maximum of the storage", claim.Exact("storage (bits)", peak.Storage()))
}
