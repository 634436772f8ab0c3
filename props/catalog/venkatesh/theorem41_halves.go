package venkatesh

import (
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/binomial"
	"github.com/memcap/memcap/theorems/capacity"
	"github.com/memcap/memcap/theorems/reals"
)

// offset is a tolerance ε and a relative distance λ from the capacity.
type offset struct{ eps, lambda reals.Real }

func offsetAt(p claim.Point) offset { return offset{p.Real("eps"), p.Real("lambda")} }

func offsets() claim.Points {
	return claim.Grid("eps=0,0.1,0.25 lambda=0.2,0.5").ParameterRange("eps=[0,0.49] lambda=[0.05,0.95]")
}

func (o offset) below(n int) int { return claim.Must(capacity.MemoryCountBelow(n, o.eps, o.lambda)) }

func (o offset) above(n int) int { return claim.Must(capacity.MemoryCountAbove(n, o.eps, o.lambda)) }

// cut returns m(1−2ε)(1+shift), rounded down.
func (o offset) cut(m int, shift reals.Real) int {
	return claim.Floor(capacity.NormalFraction(o.eps).MulInt(m).Mul(shift.AddInt(1)))
}

// success returns P_ε at the m of (4).
func (o offset) success(n int) reals.Real { return capacity.NeuronReliable(n, o.above(n), o.eps) }

// failure returns 1 − P_ε at the m of (3).
func (o offset) failure(n int) reals.Real { return capacity.NeuronFailure(n, o.below(n), o.eps) }

// checkSuccessBelow asserts that the lower end of (2) tends to 1 at the m of (3).
func (o offset) checkSuccessBelow(t *claim.T) {
	checkUnionDecay(t, "below capacity, n·(1 − P_ε) ≤ 2n·exp(−cn)", 2, capacity.RandomExponent(o.lambda.Complement()),
		func(n int) reals.Real { return o.failure(n).MulInt(n) })
}

// checkFailureAbove asserts that the upper end of (2) tends to 0 at the m of (4).
func (o offset) checkFailureAbove(t *claim.T) {
	checkDecay(t, "above capacity, P_ε ≤ 3·exp(−cn)", 3, capacity.RandomExponent(o.lambda.AddInt(1)), o.success)
}

// The two halves of Theorem 4.1, and the ids of the steps that prove them.
const (
	lowerHalfBound  = "exp(1 - n*(1 - lambda)*lambda^2/2) + exp(1 - (n-1)*lambda^4/4)"
	upperCutBound   = "2*exp(1 - (n-1)*(lambda*(1 - lambda))^2/16)"
	upperHalfBound  = "exp(1 - n*lambda^2/4) + " + upperCutBound
	lowerSum        = "venkatesh/thm4.1-lower-sum"
	lowerConclusion = "venkatesh/thm4.1-lower-conclusion"
	upperFullSum    = "venkatesh/thm4.1-upper-full-sum"
	upperConclusion = "venkatesh/thm4.1-upper-conclusion"
	cutInequality   = "venkatesh/thm4.1-upper-partition"
	cutSamples      = "n=2:1000 eps=[0,0.45]"
)

var (
	// belowCapacity is every m up to that of (3), with the cut k at 2n(1−λ²).
	belowCapacity = []string{
		tolerances, "lambda in (0,1)", "n in int[2,inf)", "m in int[0, (1 - lambda)*random_capacity(n, eps)]",
		"k in int[2*n*(1 - lambda^2), 2*n*(1 - lambda^2) + 1]",
	}
	// aboveCapacity is every m from that of (4), with the cut k at m(1−2ε)(1−λ/2).
	aboveCapacity = []string{
		tolerances, "lambda in (0,1)", "n in int[2,inf)", "m in int[(1 + lambda)*random_capacity(n, eps), inf)",
		"k in int[m*(1 - 2*eps)*(1 - lambda/2), m*(1 - 2*eps)*(1 - lambda/2) + 1]",
	}
)

func randomHalfClaims() []claim.Claim {
	const proof = "§IV-A, proof of Theorem 4.1"
	return []claim.Claim{
		{
			ID: "venkatesh/thm4.1-lambda-range", Title: "The range of λ", Where: proof,
			Statement: "Fix any λ with 0 < λ < ε.", Domain: "0 ≤ ε < ½", Expect: result.Corrected, Impact: result.Slip,
			Finding: "There is no such λ at ε = 0, the case that Corollary 4.2 needs.",
			Correction: "For any 0 < λ < 1, the lower cut 2n(1−λ)(1+λ) is below 2n, and the upper cut " +
				"2n(1+λ)(1−λ/2) is above 2n.",
			Checks: []claim.Check{
				claim.Prove("0 < eps", tolerances).Printed().PinAt("eps=0"),
				claim.Prove("(1 - lambda)*(1 + lambda) < 1 < (1 + lambda)*(1 - lambda/2)", "lambda in (0,1)"),
			},
		},
		claim.Definition("venkatesh/eq3", "§IV-A (3)", "Below capacity, m = (1−λ)·2n/(1−2ε), which we round down.",
			"theorems/capacity.MemoryCountBelow"),
		claim.Definition("venkatesh/eq4", "§IV-A (4)", "Above capacity, m = (1+λ)·2n/(1−2ε), which we round up.",
			"theorems/capacity.MemoryCountAbove"),
		{
			ID: cutInequality, Title: "The bounds on the mixture (1) from splitting it at a cut", Where: proof,
			Statement: "If K of the m outputs are normal, then P_ε ≤ P[K ≤ k₀] + P(n−1, k₀), up to an exponentially " +
				"small term. In the same way, 1 − P_ε ≤ P[K > k₀] + 1 − P(n−1, k₀).",
			Domain: "any cut k₀", Uses: []string{"venkatesh/eq1", "venkatesh/lem3.5-monotone"},
			Finding: "The paper states the first at one cut. Both hold at every cut, with no error term.",
			Checks: []claim.Check{
				claim.Grid("n=2,3,20 m=4,12,50 eps=0,0.1,0.25").ParameterRange("n=2:200 m=1:400 eps=[0,1/2)").
					Check(checkCuts).
					Method("Every cut is tried, with the cube's exact P(n−1, k) for n ≤ 5, and with Cover's formula."),
			},
		},
		{
			ID: lowerSum, Title: "Below capacity, one neuron rarely fails", Where: proof, Limit: true,
			Statement: "With m as in (3), the terms of (1) with k ≤ m(1−2ε)(1+λ) already sum to 1 − O(exp(−cn)), for " +
				"some c > 0 that does not depend on n.",
			Uses: []string{"venkatesh/eq3"}, Assumes: []string{"venkatesh/eq1", cutInequality},
			Finding: "The cut lies at 2n(1−λ²), just below 2n, so c (the paper's c₅) is only of the order of λ⁴.",
			Checks: []claim.Check{
				claim.Prove("cut_failure(n, m, k, eps) <= "+lowerHalfBound, belowCapacity...).
					Given("k >= 1").SampleWithin(cutSamples).
					Using(quadraticTails+"#4", "N = m", "p = normal_fraction(eps)", "t = lambda/2").
					Using("venkatesh/lem3.4", "N = n-1", "m = k", "lambda = lambda^2"),
			},
		},
		{
			ID: lowerConclusion, Title: "Below capacity, the network succeeds", Where: proof, Limit: true,
			Statement: "With m as in (3), P{R_ε} = 1 − O(n·exp(−cn)), for some c > 0 that does not depend on n.",
			Assumes:   []string{"venkatesh/eq2"},
			Checks: []claim.Check{
				claim.Prove("n*cut_failure(n, m, k, eps) <= n*("+lowerHalfBound+")", belowCapacity...).
					Given("k >= 1").SampleWithin(cutSamples).Using(lowerSum),
				offsets().Check(func(t *claim.T, p claim.Point) { offsetAt(p).checkSuccessBelow(t) }).Supporting(),
			},
		},
		{
			ID: upperFullSum, Title: "Few normal outputs are unlikely", Where: proof,
			Statement: "The next line has the sum of b(k; m, 1−2ε) over all k ≤ m, and calls it exponentially small.",
			Domain:    "m as in (4)", Uses: []string{cutInequality, "venkatesh/eq4"},
			Expect: result.Corrected, Impact: result.Slip,
			Finding: "The sum over all k ≤ m is 1. Its upper limit should stay at the cut.",
			Correction: "If m ≥ 2n/(1−2ε) and 0 < a < 1, the probability that at most m(1−2ε)(1−a) of the m outputs " +
				"are normal is at most exp(1 − a²n).",
			Checks: []claim.Check{
				claim.Prove("binomial_at_most(m, m, normal_fraction(eps)) < 1", tolerances, "m in int[1,inf)").
					Printed().SampleOnly().SampleWithin("m=300 eps=0.1"),
				claim.Prove("binomial_at_most(m, k, normal_fraction(eps)) <= exp(1 - n*a^2)", tolerances, "a in (0,1)",
					"n in int[1,inf)", "m in int[random_capacity(n, eps), inf)",
					"k in int[0, m*(1 - 2*eps)*(1 - a) + 1]").
					Using(quadraticTails+"#3", "N = m", "p = normal_fraction(eps)", "t = a").SampleWithin(cutSamples),
			},
		},
		{
			ID: "venkatesh/thm4.1-upper-split", Title: "The cut must lie beyond 2n", Where: proof, Limit: true,
			Statement: "With (4), P(n−1, k₀) is exponentially small at the cut k₀ = m(1−2ε)(1−λ).",
			Domain:    "fixed λ > 0, n → ∞", Uses: []string{cutInequality, "venkatesh/eq4"},
			Expect: result.Refuted, Impact: result.Local,
			Finding: "The cut is 2n(1−λ²), which is below 2n, so the term tends to 1 and not to 0. Theorem " +
				"4.1 survives.",
			Correction: "With m as in (4) and 0 < λ < 1, the cut k₀ = m(1−2ε)(1−λ/2) is at least 2n(1 + λ(1−λ)/2), " +
				"so P(n−1, k₀) is exponentially small in n. At a cut of 2n(1−λ²) or less, it tends to 1 instead.",
			Checks: []claim.Check{
				offsets().Check(checkPrintedCut),
				claim.Prove("cover_with_ties(n-1, k) <= "+upperCutBound, aboveCapacity...).Repaired().
					Using("venkatesh/lem3.4#2", "N = n-1", "m = k", "lambda = lambda*(1 - lambda)/2").
					SampleWithin(cutSamples),
				claim.Prove("1 - cover(n-1, k) <= exp(1 - (n-1)*lambda^4/4)",
					"lambda in (0,1)", "n in int[2,inf)", "k in int[1, 2*n*(1 - lambda^2) + 1]").Repaired().
					Using("venkatesh/lem3.4", "N = n-1", "m = k", "lambda = lambda^2").SampleWithin("n=2:1000"),
			},
		},
		{
			ID: upperConclusion, Title: "Above capacity, even one neuron fails", Where: proof, Limit: true,
			Statement: "With m as in (4), P{R_ε} = O(exp(−cn)), for some c > 0 that does not depend on n.",
			Assumes:   []string{"venkatesh/eq2", cutInequality, "venkatesh/lem3.2"},
			Checks: []claim.Check{
				claim.Prove("cut_success(n, m, k, eps) <= "+upperHalfBound, aboveCapacity...).SampleWithin(cutSamples).
					Using(upperFullSum, "a = lambda/2").
					Using("venkatesh/lem3.4#2", "N = n-1", "m = k", "lambda = lambda*(1 - lambda)/2"),
				offsets().Check(func(t *claim.T, p claim.Point) { offsetAt(p).checkFailureAbove(t) }).Supporting(),
				claim.Once("ε = 0.499, λ = 0.5", checkRandomExponent).Supporting(),
			},
		},
	}
}

func checkCuts(t *claim.T, p claim.Point) {
	n, m, eps := p.Int("n"), p.Int("m"), p.Real("eps")
	separable := func(k int) reals.Real {
		if n-1 <= maxEnumeratedNeurons {
			return cubeProbability(t, n-1, k, signs.Plus)
		}
		return capacity.Cover(n-1, k)
	}
	reliable := capacity.Mixture(m, eps, separable)
	for k := 1; k <= m; k++ {
		at, moreThanCut := t.At("k₀=%d", k), binomial.AtLeast(m, k+1, capacity.NormalFraction(eps))
		upper := capacity.CutBound(m, eps, k, separable(k))
		at.ProbabilityAtMost("P_ε ≤ P[K ≤ k₀] + P(n−1, k₀)", reliable, upper)
		at.ProbabilityAtMost("1 − P_ε ≤ P[K > k₀] + 1 − P(n−1, k₀)", reliable.Complement(),
			moreThanCut.Add(separable(k).Complement()))
		failure, success := capacity.CutBounds(n, m, k, eps)
		at.Invariant().Equal("the bound on failure is these two tails", failure,
			moreThanCut.Add(capacity.CoverFailure(n-1, k)))
		at.Invariant().Equal("the bound on success is the first with (D + 1)/2^k₀ for P", success,
			upper.Sub(separable(k)).Add(schlafliCount(n-1, k).AddInt(1).Div(reals.Int(2).PowInt(k))))
	}
}

// checkPrintedCut finds the limit of P(n−1, k₀), and compares it with the limit that the paper needs.
func checkPrintedCut(t *claim.T, p claim.Point) {
	o := offsetAt(p)
	rate := capacity.CoverExponent(reals.Max(o.lambda.Square().Complement().MulInt(2), one))
	limit := one
	// Rounding m up can move the cut by one pattern, which at most doubles the probability of failure.
	t.Repaired().Converges("at the printed cut, P(n−1, k₀) → 1", decaySizes(rate), func(n int) reals.Real {
		return capacity.Cover(n-1, o.cut(o.above(n), o.lambda.Neg()))
	}, limit, func(n int) reals.Real { return rate.MulInt(-n).Exp().MulInt(4) })
	t.Equal("the limit of P(n−1, k₀) is 0", limit, zero)
}

// checkRandomExponent pins the exponent where it is sharp: as ε nears ½, the binomial tail becomes a Poisson tail.
func checkRandomExponent(t *claim.T) {
	o := offset{reals.Dec("0.499"), half}
	checkSharpRate(t, "c is the exact exponent above capacity", capacity.RandomExponent(half.AddInt(1)), o.success)
	checkSharpRate(t, "c is the exact exponent below capacity", capacity.RandomExponent(half), o.failure)
}
