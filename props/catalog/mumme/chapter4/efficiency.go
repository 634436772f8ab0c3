package chapter4

import (
	"slices"

	"gonum.org/v1/gonum/stat/combin"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/memory"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/binomial"
	"github.com/memcap/memcap/theorems/info"
	"github.com/memcap/memcap/theorems/reals"
	"github.com/memcap/memcap/theorems/storage"
)

const efficiencySetting = fixture.AssociatorSetting + "The efficiency η is the entropy H(W) of that matrix over the " +
	"number of bits that represent it. "

// computeRadius returns r_M.
func computeRadius(itemCount int) int { return claim.Floor(storage.CentralRadius(itemCount)) }

// checkEfficiencyLimit asserts that the corrected H(W) of a 1000×1000 matrix, over weightBits per weight, tends to
// limit at the rate given for M = 2ⁿ, and tabulates the printed estimate beside it.
func checkEfficiencyLimit(limit reals.Real, rate, weightBits, printed func(int) reals.Real) claim.Check {
	return claim.Once("1000×1000, with the corrected H(W), to M = 2⁶⁰", func(t *claim.T) {
		exponents := []int{16, 32, 60}
		efficiencyAt := func(exponent int) reals.Real {
			s := fixture.SquareShape(1000, 1<<exponent)
			return s.CorrectedEntropy().Div(s.Weights().Mul(weightBits(s.Items)))
		}
		t.Converges("η tends to its limit, for M = 2ⁿ", exponents, efficiencyAt, limit, rate)
		for _, exponent := range exponents {
			t.Tabulate("Efficiency", claim.Given("log₂ M", exponent),
				claim.Approximation("corrected", efficiencyAt(exponent)),
				claim.Approximation("printed", printed(1<<exponent)))
		}
		t.Key("η = %.3f at M = 2¹⁶", efficiencyAt(exponents[0]).Float64())
	})
}

func efficiencyClaims() []claim.Claim {
	estimateEntropy := func(s storage.Shape) reals.Real { // as (4.19) implies it
		return storage.Efficiency(s.Items).Mul(s.Weights()).Mul(reals.Log2(s.Items))
	}
	const centralID = "mumme/s4.3-central-values"
	return claim.Section("§4.3 Storage efficiency", []claim.Claim{
		{
			ID: "mumme/s4.3-weight-range", Title: "The range of a weight", Where: "§4.3",
			Uses:      []string{"mumme/s4.2.2-weight-law"},
			Statement: "A weight lies in [−M, M] and has the parity of M: its M + 1 values need log₂(M+1) bits.",
			Checks: []claim.Check{fixture.ForAllShapes("1:4", func(t *claim.T, s storage.Shape, m *memory.Item) {
				values := slices.Compact(slices.Sorted(slices.Values(fixture.WeightValues(m, 0))))
				for i, value := range values {
					t.EqualInt("the values are −M, −M + 2, …", value, 2*i-s.Items)
				}
				t.Equal("they need log₂(M+1) bits", reals.Log2(len(values)), storage.WeightBits(s.Items))
			})},
		},
		{
			ID: "mumme/eq4.19", Tier: result.MainResult, Title: "Efficiency of full-range weights",
			Where: "§4.3 (4.19)",
			Statement: "The entropy of the weights is a fraction η ≈ ½ + 1/log₂ M of the bits that represent them, " +
				"which tends to ½.",
			TeX: `\eta = \frac{H(W)}{N\log_2 M} \approx \frac{1}{2} + \frac{1}{\log_2 M}`, Domain: "M ≫ n_I, n_O",
			Setting: efficiencySetting + "Here each weight has enough bits for every value that it can take.",
			Topics:  []string{"storage", "entropy"}, Limit: true,
			Finding: "The limit is right. The bit per weight that (4.2) omits almost cancels the second term: at M = " +
				"2¹⁶ a large matrix has η = 0.503, not 0.5625. This is entropy, not the storage of §4.1.",
			Proof: &claim.Proof{
				Idea: "A weight ranges over M values but spreads over only about √M, which takes half as many bits.",
				Steps: []claim.Step{
					{ID: "mumme/s4.3-weight-range", Reason: "The matrix takes about N·log₂ M bits to represent."},
					{ID: "mumme/eq4.2", Reason: "Its entropy is (N/2)·log₂ M, up to a term of order N."},
				},
			},
			Checks: []claim.Check{
				checkEfficiencyLimit(reals.Half(), func(n int) reals.Real { return reals.Frac(1, 20*n) }, reals.Log2,
					storage.Efficiency),
				fixture.CheckEntropyRatio("the exact η over (4.19) tends to 1", "0.6", estimateEntropy),
				claim.Prove("storage_efficiency(M) = perfect_ratio(M)", anyItemCount).Supporting(),
			},
		},
		{
			ID: centralID, Title: "The central values of a weight", Where: "§4.3", Uses: []string{"mumme/eq4.1"},
			Statement: "The 2r_M + 1 central values, r_M = ⌊√(2M·log₂ M)⌋, carry nearly all of a weight's entropy.",
			Domain:    "large M; we take M ≥ 60", Topics: entropyTopics, Limit: true,
			Checks: []claim.Check{claim.Grid("m=60,100,1000,50000").ParameterRange("m=60:100000").
				Check(func(t *claim.T, p claim.Point) {
					m := p.Int("m")
					// No value has a probability below 2⁻ᴹ, so the omitted terms are at most M times their probability.
					omitted := binomial.AtLeast(m, m/2+computeRadius(m)+1, reals.Half()).MulInt(2 * m)
					t.Less("the omitted entropy is within the tolerance of the tails lemma", omitted,
						storage.TruncationTolerance(m))
				})},
		},
		{
			ID: "mumme/s4.3-bits-per-weight", Title: "The bits of a truncated weight", Where: "§4.3",
			Statement: "A truncated weight needs about log₂(2·√(2M·log₂ M)) = ½·log₂(2M·log₂ M) + 1 bits.",
			Reading:   "The scan has 1.2 for ½.", Limit: true, Uses: []string{centralID},
			Checks: []claim.Check{
				claim.Prove("log2(2*central_radius(M)) = truncated_bits(M)", anyItemCount),
				// The 2⌊r⌋ + 1 central values number between 2r − 1 and 2r + 1.
				claim.Prove("log2(2*r) - 1/r < log2(2*r - 1) and log2(2*r + 1) < log2(2*r) + 1/r", "r in [2,inf)"),
			},
		},
		{
			ID: "mumme/s4.3-truncation-range", Where: "§4.3", Uses: []string{centralID},
			Statement: "The range ±⌊2M₀·log₂ M₀⌋ restricts the weights of up to M₀ items.",
			Expect:    result.Corrected, Impact: result.Slip,
			Reading: "The scan shows no root here; it may have lost it.",
			Correction: "The limit is ±⌊√(2M₀·log₂ M₀)⌋. That range holds about half of the 2r_M + 1 values that " +
				"(4.20) counts, since a weight has a fixed parity.",
			Checks: []claim.Check{
				claim.Prove("2*M*log2(M) - 1 < M", "M in [5,inf)").Printed(),
				claim.Prove("central_radius(M) < M", "M in [5,inf)"),
			},
		},
		{
			ID: "mumme/s4.3-truncation-loss", Title: "The entropy lost by truncation", Where: "§4.3",
			Uses: []string{centralID, "mumme/s4.3-truncation-range"}, Topics: entropyTopics,
			Statement: "Truncation loses at most 2·log₂ e/(e·M₀) bits of a weight, and so N times that of the matrix.",
			Domain:    "M ≤ M₀, large M₀; we take M₀ ≥ 12",
			Reading:   "We clip the finished sums, to the narrower of the two possible ranges, ±r_M.",
			Covers: []claim.Row{{ID: "mumme/s4.3-one-bit-loss", Where: "§4.3",
				Statement: "With M₀ = N/2 the whole matrix loses at most one bit."}},
			Finding: "At M₀ = N/2 the tolerance comes to 2.12 bits for the matrix, not one. The real loss is below " +
				"one bit all the same.",
			Checks: []claim.Check{
				claim.Grid("m=12:40", "m=100,1000,50000").Full("m=41:400").ParameterRange("m=12:100000").
					Check(checkTruncationLoss),
				claim.Each("M = 10 to 13, clipped to ±4", func() []int { return []int{10, 11, 12, 13} }).
					Check(checkClippingFormulas).Supporting(),
			},
		},
		{
			ID: "mumme/s4.3-loss-budget", Where: "§4.3", Uses: []string{"mumme/s4.3-truncation-loss"},
			Statement: "With M₀ = N/r the matrix loses at most 2r·log₂ e/e bits, which is about r.",
			Expect:    result.Approximate, Finding: "The factor 2·log₂ e/e is 1.06.",
			Checks: []claim.Check{
				claim.Prove("N*truncation_tolerance(N/r) = 2*r*log2(e)/e", "N in [1,inf)", "r in (0,inf)"),
				claim.Once("r = 1", func(t *claim.T) {
					t.Approximates("2r·log₂ e/e ≈ r", storage.TruncationTolerance(1), reals.Int(1),
						claim.OwnTolerance("7%"))
				}),
			},
		},
		{
			ID: "mumme/eq4.20", Tier: result.MainResult, Title: "Efficiency of truncated weights", Where: "§4.3 (4.20)",
			Statement: "With truncated weights η is about log₂ M/(log₂ M + log₂ log₂ M), which tends to 1.",
			TeX:       `\eta \approx \frac{\log_2 M}{\log_2 M + \log_2\log_2 M}`, Domain: "large M", Limit: true,
			Setting: efficiencySetting + "Here each weight is truncated to its 2r_M + 1 central values, with r_M = " +
				"⌊√(2M·log₂ M)⌋.",
			Topics:  []string{"storage", "entropy"},
			Finding: "The limit is right, but slow: with the corrected H(W), η is 0.70 at M = 2¹⁶ and 0.87 at 2⁶⁰.",
			Proof: &claim.Proof{
				Idea: "Keep only the likely values of a weight. They need little more than its entropy to represent.",
				Steps: []claim.Step{
					{ID: centralID, Reason: "By the tails lemma the central values carry nearly all the entropy."},
					{ID: "mumme/s4.3-truncation-loss", Reason: "So clipping to them loses a vanishing amount."},
					{ID: "mumme/s4.3-bits-per-weight", Reason: "They need ½·log₂ M bits, and a term in log₂ log₂ M."},
					{ID: "mumme/eq4.2", Reason: "The entropy is also ½·log₂ M per weight, to leading order."},
				},
			},
			Checks: []claim.Check{
				checkEfficiencyLimit(reals.Int(1), func(n int) reals.Real { return reals.Log2(n).AddInt(3).DivInt(n) },
					func(m int) reals.Real { return reals.Log2(2*computeRadius(m) + 1) },
					storage.TruncatedEfficiencyEstimate),
				claim.Prove("truncated_efficiency(M)*truncated_bits(M) = storage_efficiency(M)*log2(M)", anyItemCount).
					Supporting(),
				claim.Prove("truncated_efficiency_estimate(M)*(2*truncated_bits(M) - 3) = log2(M)", anyItemCount).
					Supporting(),
			},
		},
	}...)
}

func checkTruncationLoss(t *claim.T, p claim.Point) {
	const maxExactItemCount = 400
	maxItemCount := p.Int("m")
	limit, tolerance, loss := computeRadius(maxItemCount), storage.TruncationTolerance(maxItemCount), reals.Int(0)
	for m := maxItemCount - 1; m <= maxItemCount; m++ { // of either parity; fewer items reach the limit less often
		bound := storage.ClippingLossBound(m, limit)
		if maxItemCount <= maxExactItemCount {
			exact := storage.ClippingLoss(m, limit)
			t.Invariant().LessEq("the geometric bound holds", exact, bound)
			bound = exact
		}
		loss = reals.Max(loss, bound)
	}
	t.LessEq("a weight loses at most 2·log₂ e/(e·M₀)", loss, tolerance)
	t.Covering("mumme/s4.3-one-bit-loss").
		LessEq("2M₀ weights lose at most one bit", loss.MulInt(2*maxItemCount), reals.Int(1))
	t.Tabulate("Loss of one weight in bits", claim.Given("M₀", maxItemCount), claim.Exact("limit", limit),
		claim.Bound("loss", loss), claim.Bound("tolerance", tolerance))
}

// checkClippingFormulas compares the formulas for the loss with the entropy of the clipped distribution.
func checkClippingFormulas(t *claim.T, m int) {
	const limit = 4
	counts, largest := make([]int, m+1), limit-m%2
	for k := range counts {
		counts[k] = combin.Binomial(m, k)
	}
	clipped := info.Func(m+1, func(k int) int { return max(-largest, min(2*k-m, largest)) })
	loss := binomial.Entropy(m).Sub(info.Weighted(counts).Entropy(clipped))
	t.Invariant().AgreesToPrecision("the loss is a difference of entropies", storage.ClippingLoss(m, limit), loss)
	t.Invariant().Between("the geometric bound is within half of the loss above it",
		storage.ClippingLossBound(m, limit), loss, loss.Mul(reals.Frac(3, 2)))
}
