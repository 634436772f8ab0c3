package chapter4

import (
	"sort"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/reals"
	"github.com/memcap/memcap/theorems/storage"
)

func itemMemoryClaims() []claim.Claim {
	return claim.Section("§4.2.5 Item memory",
		claim.Claim{
			ID: "mumme/s4.2.5-perfect-item-bound", Where: "§4.2.5", Uses: []string{"mumme/eq4.3"},
			Statement: "Output bits that are nearly always correct need M/N ≤ (log₂ M + 2)/(2n_O).",
			Domain:    "p_G ≈ 1; we take p_G ≥ 0.99",
			Finding:   "It is far from sufficient: p_G = 0.99 needs n_I ≈ 5.41·M.",
			Checks: []claim.Check{claim.Grid("m=2,8,64,512").ParameterRange("m=2:2000").
				Check(checkPerfectItemBound)},
		},
		claim.Claim{
			ID: "mumme/eq4.9", Where: "§4.2.5 (4.9)", Uses: []string{"mumme/s4.2.5-perfect-item-bound"},
			Statement: "That bound rearranges to n_I ≥ 2M/(log₂ M − 2).", Expect: result.Corrected, Impact: result.Slip,
			Correction: "n_I ≥ 2M/(log₂ M + 2), which the worked example uses.",
			Checks: []claim.Check{
				claim.Prove("M/(n_O*ratio_bound(M, n_O)) = 2*M/(log2(M) - 2)", "M in [5,inf)", anyOutputCount).
					Printed(),
				claim.Prove("M/(n_O*ratio_bound(M, n_O)) = perfect_inputs(M)", anyItemCount, anyOutputCount),
			},
		},
		claim.Claim{
			ID: "mumme/eq4.10", Where: "§4.2.5 (4.10)", Uses: []string{"mumme/eq4.9"}, Limit: true,
			Statement: "For large M the 2 in (4.9) may be dropped, which gives 2M/log₂ M.",
			Reading:   "The thesis suggests M ≥ 16. It probably means log₂ M ≥ 16, as in §4.2.3 and §4.2.6.",
			Finding:   "That raises the bound by a fraction 2/log₂ M: by half at M = 16, and by an eighth at M = 2¹⁶.",
			Checks: []claim.Check{
				claim.Prove("perfect_inputs_estimate(M)/perfect_inputs(M) = 1 + 2/log2(M)", anyItemCount),
			},
		},
		claim.Claim{
			ID: "mumme/s4.2.5-output-dimension", Where: "§4.2.5", Uses: []string{"mumme/eq4.6", "mumme/eq4.9"},
			Statement: "A best match without error needs n_O ≥ log₂ M + 2.", Domain: "p_G ≈ 1, P_e ≈ 0",
			Finding: "The argument given does not show it, as lower bounds on n_I and on n_I·n_O give none on n_O. " +
				"It is true for another reason: with fewer outputs, equal prototypes alone cause errors in over a " +
				"tenth of the matches.",
			Checks: []claim.Check{
				claim.Sample(10, "m=16:1000000").Check(checkOutputDimension),
				claim.Prove("perfect_inputs(M)*perfect_outputs(M) = 2*M", anyItemCount).Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/s4.2.5-example-sizes", Where: "§4.2.5",
			Uses:      []string{"mumme/eq4.6", "mumme/eq4.9", "mumme/s4.2.5-output-dimension"},
			Statement: "For M = 50,000 the bounds give N ≈ 100,000, n_I ≈ 5700 and n_O ≈ 18, or 106,200 weights.",
			Expect:    result.Corrected, Impact: result.Slip,
			Correction: "5700 × 18 = 102,600. The 100,000 comes from M/N ≤ ½; (4.6) gives 88,643.",
			Checks: []claim.Check{
				claim.Prove("5650 < perfect_inputs(50000) < 5750 and 17.5 < perfect_outputs(50000) < 18.5"),
				claim.Prove("5700*18 = 106200").Printed(),
				claim.Prove("5700*18 = 102600 and 88642.5 < 50000/perfect_ratio(50000) < 88643.5"),
			},
		},
	)
}

func checkPerfectItemBound(t *claim.T, p claim.Point) {
	const maxInputsPerItem = 8
	m := p.Int("m")
	minInputCount := 1 + sort.Search(maxInputsPerItem*m, func(i int) bool {
		return claim.IsLess(reals.Dec("0.99"), fixture.ExactProbeAccuracy(i+1, m))
	})
	fixture.MarkUndecidedUnless(t, t.LessEq("the least n_I with p_G ≥ 0.99 satisfies the bound",
		reals.Frac(m, minInputCount), storage.RatioBound(m, reals.Int(1))))
	t.Tabulate("Inputs for p_G = 0.99", claim.Given("M", m), claim.Exact("least n_I", minInputCount),
		claim.Bound("(4.9)", storage.PerfectInputs(m)))
}

func checkOutputDimension(t *claim.T, p claim.Point) {
	m := p.Int("m")
	shorter := claim.Ceil(storage.PerfectOutputs(m)) - 1
	pe := storage.IndependentMatchError(m, shorter, reals.Int(1))
	fixture.MarkUndecidedUnless(t, t.Greater("with a shorter output, even perfect bits give P_e > 0.1", pe,
		reals.Dec("0.1")))
	t.Invariant().AgreesToPrecision("uninformative bits are matched correctly once in M",
		storage.IndependentMatchError(m, 3, reals.Half()).Complement(), reals.Frac(1, m))
	// Each of the 2ⁿ patterns that occurs at all is matched correctly for one of its items.
	patternCount := reals.Int(1 << shorter)
	lnAbsent := reals.Lazy(patternCount.Inv().Complement().Ln().MulInt(m).Enclose) // the exact power is too long
	occurs := lnAbsent.Exp().Complement()
	t.Invariant().AgreesToPrecision("1 − P_e is the mean fraction of distinct prototypes",
		pe.Complement(), occurs.Mul(patternCount).DivInt(m))
}
