package chapter4

import (
	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/memory"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/reals"
	"github.com/memcap/memcap/theorems/storage"
)

const frequentErrorsReading = "Random prototypes give P_e > 0 at any load, so the simulation asks for more: P_e > ¼ " +
	"just beyond the bound. That threshold is ours."

func itemCountClaims() []claim.Claim {
	return claim.Section("§4.2.3 Bound on the number of items",
		claim.Claim{
			ID: "mumme/s4.2.3-storage-bound", Tier: result.MainResult, Title: "Storage bound", Where: "§4.2.3",
			Statement: "If an access returns I bits, then M·I ≤ (N/2)·log₂(πeM/2).", Topics: capacityTopics,
			TeX: `M \cdot I \le \frac{N}{2}\log_2\frac{\pi e M}{2}`, Domain: "every size; for (4.3), n_I, n_O ≥ 2",
			Setting: fixture.AssociatorSetting + "An access presents f_k and reads W·f_k, and I is the information " +
				"that this returns about g_k. H(W) is the entropy of the matrix.",
			Finding: "It is nearly attained at M = 1, and loose by a factor of about ln M for large M. Rounding " +
				"log₂(πe/2) = 2.094 down to 2 makes (4.3) tighter than was derived; the parity bound on H(W) closes " +
				"that gap.",
			Covers:  []claim.Row{{ID: "mumme/eq4.3", Where: "§4.2.3 (4.3)", Statement: "M/N ≤ (log₂ M + 2)/(2I)."}},
			Assumes: []string{"mumme/eq3.24", "lemma/parity-entropy-bound"},
			Proof: &claim.Proof{
				Idea:    "All that the accesses return has passed through the weights, whose entropy is bounded.",
				Symbols: []string{"J: the information I, in the formal statements"},
				Steps: []claim.Step{
					{ID: "mumme/eq3.24", Reason: "The M single accesses return no more, in sum, than H(W)."},
					{ID: "mumme/s4.2.2-entropy-upper-bound",
						Reason: "H(W) is at most N times the entropy of one weight, which is below ½·log₂(πeM/2)."},
					{ID: "lemma/parity-entropy-bound", Reason: "For (4.3), H(W) is lower still by (n_I−1)(n_O−1) ≥ " +
						"N/4 bits, which exceeds the 0.047·N that the rounding drops."},
				},
			},
			Checks: []claim.Check{
				claim.Prove("M*J <= matrix_entropy_estimate(N, M)", "N in [1,inf)", "M in int[1,inf)", "J in [0,inf)").
					Given("M*J <= N*binomial_entropy(M)").Using("mumme/s4.2.2-entropy-upper-bound").
					SampleWithin("M=1:500").PinAt("N=1 M=1 J=1"),
				claim.Prove("corrected_entropy(n_I, n_O, M)/(n_I*n_O*J) <= ratio_bound(M, J)",
					"n_I, n_O in [2,inf)", "M in [1,inf)", "J in (0,inf)").Covering("mumme/eq4.3"),
				fixture.ForAllShapes("1:4", func(t *claim.T, s storage.Shape, m *memory.Item) {
					checkStorageBound(t, s, m.Access(0))
				}).Supporting(),
				claim.Grid("n_in=16 m=10,160,2560").ParameterRange("n_in=1:100 m=2:5000").
					Check(func(t *claim.T, p claim.Point) {
						s := storage.Shape{Inputs: p.Int("n_in"), Outputs: 1, Items: p.Int("m")}
						checkStorageBound(t, s, fixture.ItemStorage(t, s.Inputs, s.Items).Div(s.Ratio()))
					}).Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/eq4.4", Title: "The information in a best match", Where: "§4.2.3 (4.4)",
			Uses: []string{"mumme/eq3.28"}, Limit: true,
			Statement: "For large M, the information (3.28) in a best match is about (1−P_e)·log₂ M − 𝓗(P_e) bits.",
			Finding:   "It is a lower bound, so the upper bounds that follow from it stay valid.",
			Checks: []claim.Check{claim.Prove(
				"P_e/(M*ln(2)) <= symmetric_channel(M, P_e) - match_information(M, P_e) <= P_e/((M - 1)*ln(2))",
				anyItemCount, "P_e in [0,1]")},
		},
		pairingEntropyClaim(),
		claim.Claim{
			ID: "mumme/eq4.5", Tier: result.MainResult, Title: "Items against error", Where: "§4.2.3 (4.5)",
			Statement: "With a best-match error P_e, M/N ≤ ½·(log₂ M + 2)/((1−P_e)·log₂ M − 𝓗(P_e)).",
			TeX:       `\frac{M}{N} \le \frac{1}{2}\,\frac{\log_2 M + 2}{(1-P_e)\log_2 M - \mathcal{H}(P_e)}`,
			Domain:    "a positive denominator, and n_I, n_O ≥ 2", Topics: capacityTopics,
			Setting: fixture.MatchSetting + "𝓗 is the binary entropy.", Uses: []string{"lemma/pairing-entropy-bound"},
			Finding: "It holds with a wide margin at every simulated load. Its derivation is not exact: (4.3) adds " +
				"up the information about independent data, and the M indices that the matches return are dependent. " +
				"An exact count lowers the denominator by log₂ e, which leaves the limit unchanged.",
			Proof: &claim.Proof{
				Idea:    "To name one of M items with error P_e, an access must return a known amount of information.",
				Symbols: []string{"J: the information that an access returns"},
				Steps: []claim.Step{
					{ID: "mumme/eq4.3", Reason: "M/N ≤ (log₂ M + 2)/(2J)."},
					{Reason: "Let J be the information about the index of g_k, as if the M indices were independent."},
					{ID: "classic/fano", Reason: "J is at least that of an M-ary symmetric channel with error P_e."},
					{ID: "mumme/eq4.4", Reason: "That is at least (1−P_e)·log₂ M − 𝓗(P_e)."},
				},
			},
			Checks: []claim.Check{
				claim.Prove("ratio_bound(M, J) <= channel_ratio(M, P_e)", anyItemCount, anyErrorProbability,
					"J in (0,inf)").Given("0 < match_information(M, P_e) <= J").PinAt("M=256 P_e=1/2 J=3").Supporting(),
				claim.Prove("M/N <= ratio_bound(M, J)", anyItemCount, "N in [1,inf)", "J in (0,inf)").
					Given("M*J <= N*(log2(M) + 2)/2").PinAt("M=256 N=256 J=5").Supporting(),
				fixture.SweepLengths().Check(checkChannelRatio).Statistical(fixture.FullLoadIndex),
			},
		},
		claim.Claim{
			ID: "mumme/eq4.6", Tier: result.MainResult, Title: "Items without error", Where: "§4.2.3 (4.6)",
			Statement: "A best match without error needs M/N ≤ ½ + 1/log₂ M.", Domain: "P_e = 0",
			Topics: capacityTopics, Reading: frequentErrorsReading,
			TeX: `\frac{M}{N} \le \frac{1}{2} + \frac{1}{\log_2 M}`, Setting: fixture.MatchSetting,
			Uses: append(fixture.PairingPremises(), "lemma/parity-entropy-bound"),
			Finding: "It is necessary and far from sufficient. With random prototypes P_e is never exactly 0, so it " +
				"describes the limit of (4.5) for a small error.",
			Proof: &claim.Proof{
				Idea:  "Without errors an access names one of M items, which takes log₂ M bits.",
				Steps: []claim.Step{{ID: "mumme/eq4.5", Reason: "Put P_e = 0."}},
			},
			Checks: []claim.Check{
				claim.Prove("channel_ratio(M, 0) = perfect_ratio(M)", anyItemCount).Supporting(),
				claim.Prove("M/N <= perfect_ratio(M)", "N in [1024,inf)", "M in [512,inf)").PinAt("N=1024 M=600").
					Given("M*(match_information(M, 0) - log2(e)) <= matrix_entropy_estimate(N, M) - (31/32)^2*N").
					Method("Derives (4.6) for n_I, n_O ≥ 32 from the entropy that an exact best match needs, and the " +
						"parity bound on H(W). Below M = 512, M/N is under ½."),
				claim.Once("32×32, at the least M beyond (4.6)", func(t *claim.T) {
					s := fixture.SquareShape(32, 2)
					for !claim.IsLess(storage.ChannelRatio(s.Items, reals.Int(0)), s.Ratio()) {
						s.Items++
					}
					checkFrequentErrors(t, s, t.Effort(64, 2000))
				}).Statistical(1),
			},
		},
		claim.Claim{
			ID: "mumme/s4.2.3-near-half", Where: "§4.2.3", Uses: []string{"mumme/eq4.6"}, Limit: true,
			Statement: "The upper bound (4.6) tends to ½, and is within 1/16 of it for log₂ M ≥ 16.",
			Finding:   "At M = 2¹⁶ it is 0.5625, or 12.5% above ½.",
			Checks: []claim.Check{
				claim.Prove("0 < perfect_ratio(2^b) - 1/2 <= 1/b", "b in [16,inf)").SampleWithin("b=[16,1000]"),
				claim.Prove("perfect_ratio(2^16) = 0.5625"),
			},
		},
		claim.Definition("mumme/s4.2.3-load", "§4.2.3", "The load is L = 2M/N.", "theorems/storage.Shape.Load"),
		claim.Claim{
			ID: "mumme/s4.2.3-overload", Where: "§4.2.3", Uses: []string{"mumme/eq4.6", "mumme/s4.2.3-load"},
			Statement: "A load above 1 rules out a best match without error.", Domain: "N ≥ 50,000",
			Reading: frequentErrorsReading,
			Finding: "(4.6) itself allows a load of up to 1.135 at N = 50,000. The conclusion is true all the same: " +
				"just above a load of 1, errors are frequent.",
			Checks: []claim.Check{claim.Grid("n=224").Check(func(t *claim.T, p claim.Point) {
				n := p.Int("n")
				checkFrequentErrors(t, fixture.SquareShape(n, n*n/2+1), t.Effort(32, 500))
			}).Statistical(1)},
		},
	)
}

// checkFrequentErrors simulates a shape just beyond a bound: see [frequentErrorsReading].
func checkFrequentErrors(t *claim.T, s storage.Shape, trialCount int) {
	rate := fixture.SharedMatchError(t, s, trialCount)
	fixture.MarkUndecidedUnless(t, t.SignificantlyGreater("just beyond the bound, P_e > ¼", rate, reals.Frac(1, 4)))
	t.Tabulate("Best-match error", claim.Given("M", s.Items), claim.Exact("load", s.Load()),
		claim.Measured("simulated", rate))
	t.Key("error %.2f at M = %d", rate.Value, s.Items)
}

func pairingEntropyClaim() claim.Claim {
	proveForPairing := func(statement string) claim.Check {
		return claim.Prove(statement, "M in int[1,inf)").Given("I(C;K[1..M]) = 0", "H(K'[1..M]|W,C) = 0")
	}
	return claim.Claim{
		ID: "lemma/pairing-entropy-bound", Title: "The entropy that a best match needs",
		Where: "our addition to §4.2.3",
		Statement: "A best match that returns the wrong index with probability P_e needs H(W) ≥ M·((1−P_e)·log₂ M − " +
			"𝓗(P_e) − log₂ e).",
		Finding: "Let C hold the inputs, and the outputs in a random order. Their pairing K is a uniform " +
			"permutation that is independent of C, and the M best matches K′ are a function of W and C. So log₂ M! " +
			"= H(K) ≤ H(W) + Σ H(Kₖ|K′ₖ). Fano's inequality bounds each term, and log₂ M! > M·log₂ M − M·log₂ e.",
		Assumes: []string{"classic/fano", "lemma/uniform-permutation", "mumme/s3.4.3-log-factorial"},
		Checks: []claim.Check{
			proveForPairing("H(K[1..M]) <= H(W) + H(K[1..M]|K'[1..M])"),
			proveForPairing("H(K[1..M]) <= H(W) + sum(k,1,M,H(K[k]|K'[k]))").Using("lemma/pairing-entropy-bound").
				Using("mumme/eq3.19-entropy-split", "n = M", "G = K", "G' = K'"),
			// H_K is H(K), and H_k is each H(Kₖ|K′ₖ).
			claim.Prove("M*(match_information(M, P_e) - log2(e)) <= H_W", anyItemCount, "P_e in [0,1]",
				"H_W, H_K, H_k in [0,inf)").
				Given("H_K <= H_W + M*H_k", "H_K >= M*log2(M) - M*log2(e)", "H_k <= Hb(P_e) + P_e*log2(M - 1)").
				PinAt("M=256 P_e=0 H_W=1679 H_K=1679 H_k=0"),
		},
	}
}

func checkStorageBound(t *claim.T, s storage.Shape, information reals.Real) {
	stored, bound := information.MulInt(s.Items), s.EntropyEstimate()
	t.LessEq("M·I ≤ (N/2)·log₂(πeM/2)", stored, bound)
	t.Covering("mumme/eq4.3").LessEq("M/N ≤ (log₂ M + 2)/(2I)", s.Ratio(), storage.RatioBound(s.Items, information))
	fixture.TabulateShape(t, "Storage in bits", s, claim.Exact("M·I", stored), claim.Bound("upper bound", bound))
	t.Key("%.0f%% of the bound at M = %d", 100*stored.Div(bound).Float64(), s.Items)
}

func checkChannelRatio(t *claim.T, p claim.Point) {
	const maxError = 0.85 // up to here the denominator of (4.5) is positive
	for i, s := range fixture.LoadSweep(p.Int("n"))[:fixture.FullLoadIndex] {
		bound := fixture.SweepMatchError(t, s).Map(func(pe float64) float64 {
			return storage.ChannelRatio(s.Items, reals.Float(min(pe, maxError))).Float64()
		})
		fixture.MarkUndecidedUnless(t,
			t.At("m=%d", s.Items).SignificantlyGreater("(4.5) at the simulated error exceeds M/N", bound, s.Ratio()))
		t.Tabulate("Items per weight", claim.Given("n", s.Inputs), claim.Given("M", s.Items),
			claim.Exact("M/N", s.Ratio()), claim.Measured("(4.5), P_e capped at 0.85", bound))
		if i == fixture.BreakdownIndex {
			t.Key("allows %.2f where M/N = %.3f", bound.Value, s.Ratio().Float64())
		}
	}
}
