package storage

import (
	"github.com/memcap/memcap/theorems/binomial"
	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/info"
	"github.com/memcap/memcap/theorems/reals"
)

var (
	efficiency = expr.Define("storage_efficiency(M)", "(log2(M) + 2)/(2*log2(M))").WithSymbol(`\eta`).
			WithDescription("(4.19), the estimate of H(W) over the N·log₂ M bits that represent the weights")
	centralRadius = expr.Define("central_radius(M)", "sqrt(2*M*log2(M))").WithSymbol("r").
			WithDescription("the number of values that a truncated weight keeps on each side of 0, before rounding")
	truncatedBits = expr.Define("truncated_bits(M)", "log2(2*M)/2 + log2(log2(M))/2 + 1").WithSymbol("b").
			WithDescription("about the number of bits that represent a truncated weight")
	truncatedEfficiency = expr.Define("truncated_efficiency(M)", "(log2(M) + 2)/(2*truncated_bits(M))", truncatedBits).
				WithSymbol(`\eta_{trunc}`).WithDescription("the first line of (4.20)")
	truncatedEfficiencyEstimate = expr.Define("truncated_efficiency_estimate(M)", "log2(M)/(log2(M) + log2(log2(M)))").
					WithSymbol(`\tilde{\eta}_{trunc}`).WithDescription("the second line of (4.20)")
	truncationTolerance = expr.Define("truncation_tolerance(M)", "2/(ln(2)*e*M)").WithSymbol(`\varepsilon`).
				WithDescription("the entropy that §4.3 allows one truncated weight to lose, in bits")
)

// WeightBits is log₂(M+1), the number of bits that represent any value of a weight.
func WeightBits(itemCount int) reals.Real { return reals.Int(itemCount).AddInt(1).Log2() }

// Efficiency is (4.19), the estimate of H(W) over N·log₂ M.
func Efficiency(itemCount int) reals.Real { return efficiency.Eval(reals.Int(itemCount)) }

// CentralRadius is √(2M·log₂ M). Its floor is the r_M of §4.3.
func CentralRadius(itemCount int) reals.Real { return centralRadius.Eval(reals.Int(itemCount)) }

// TruncatedEfficiencyEstimate is the second line of (4.20).
func TruncatedEfficiencyEstimate(itemCount int) reals.Real {
	return truncatedEfficiencyEstimate.Eval(reals.Int(itemCount))
}

// TruncationTolerance is 2·log₂ e/(e·M), the entropy that §4.3 allows one truncated weight to lose.
func TruncationTolerance(itemCount int) reals.Real {
	return truncationTolerance.Eval(reals.Int(itemCount))
}

const (
	// maxClippedItemCount limits M in [ClippingLoss], which has a term for each clipped value.
	maxClippedItemCount = 1 << 13
	// minClippingLimit keeps the two clipped tails distinct.
	minClippingLimit = 2
)

// ClippingLoss is the exact entropy that a weight loses when each value beyond ±limit is replaced by the nearest value
// that a weight can take within that range.
func ClippingLoss(itemCount, limit int) reals.Real {
	if itemCount < 1 || itemCount > maxClippedItemCount || limit < minClippingLimit {
		return rejectArgument("invalid itemCount %d or limit %d: expected 1 to %d, and at least %d",
			itemCount, limit, maxClippedItemCount, minClippingLimit)
	}
	first := findLastKept(itemCount, limit)
	merged := toEnclosure(binomial.AtLeast(itemCount, first, reals.Half()))
	terms := []reals.Real{reals.Int(0)}
	for k := first; first < itemCount && k <= itemCount; k++ {
		probability := binomial.PMF(itemCount, k, reals.Half())
		terms = append(terms, probability.Mul(merged.Div(probability).Log2()))
	}
	return reals.Sum(terms...).MulInt(2)
}

// ClippingLossBound is an upper bound on [ClippingLoss] at any M. The probabilities of the merged values decrease by a
// ratio of at most ρ, so their entropy is at most that of a geometric distribution, 𝓗(ρ)/(1−ρ).
func ClippingLossBound(itemCount, limit int) reals.Real {
	if itemCount < 1 || limit < minClippingLimit {
		return rejectArgument("invalid itemCount %d or limit %d: expected at least 1 and %d",
			itemCount, limit, minClippingLimit)
	}
	first := findLastKept(itemCount, limit)
	ratio := reals.Frac(itemCount-first, first+1)
	tails := binomial.AtLeast(itemCount, first, reals.Half()).MulInt(2)
	return tails.Mul(info.BinaryEntropy(ratio)).Div(ratio.Complement())
}

// findLastKept returns the largest k for which the weight 2k − M is at most limit.
func findLastKept(itemCount, limit int) int { return (itemCount + min(limit, itemCount)) / 2 }
