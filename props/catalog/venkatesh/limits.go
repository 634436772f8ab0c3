package venkatesh

import (
	"math"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/theorems/reals"
)

var zero, half, one = reals.Int(0), reals.Half(), reals.Int(1)

// justAbove returns an integer a little above x. It serves for a root that may be
// an integer, which no enclosure can round.
func justAbove(x reals.Real) int {
	top, _ := claim.Must(x.Enclose(128)).Hi().Int64()
	return int(top) + 1
}

// decaySizes returns sizes at which e^(−rate·n) is about e^−2, e^−8 and e^−48, or smaller.
func decaySizes(rate reals.Real) []int {
	unit := max(int(math.Ceil(1/rate.Float64())), 4)
	return []int{2 * unit, 8 * unit, 48 * unit}
}

// checkDecay asserts value(n) ≤ factor·e^(−rate·n) over sizes at which that becomes small.
func checkDecay(t *claim.T, name string, factor int, rate reals.Real, value func(n int) reals.Real) {
	t.Converges(name, decaySizes(rate), value, zero,
		func(n int) reals.Real { return rate.MulInt(-n).Exp().MulInt(factor) })
}

// checkUnionDecay is checkDecay for a union over n neurons: value(n) ≤ factor·n·e^(−rate·n).
func checkUnionDecay(t *claim.T, name string, factor int, rate reals.Real, value func(n int) reals.Real) {
	t.Converges(name, decaySizes(rate), value, zero,
		func(n int) reals.Real { return rate.MulInt(-n).Exp().MulInt(factor).MulInt(n) })
}

// reciprocal is our regression bound, 1/n, for a probability that must tend to 0.
func reciprocal(n int) reals.Real { return reals.Frac(1, n) }

// transitionWidth is our regression bound, √(2·ln(4n)/n) + 1/n, for the relative distance from 2n/(1−2ε) to either
// half-probability point of (2). The lower end is ½ once 2n·exp(−nλ²/2) is.
func transitionWidth(n int) reals.Real {
	return reals.Int(4 * n).Ln().MulInt(2).DivInt(n).Sqrt().Add(reals.Frac(1, n))
}

// checkSharpRate asserts that rate is the exact exponent of value, at a size where factors that are polynomial in n
// change −ln value(n)/n by under 2%.
func checkSharpRate(t *claim.T, name string, rate reals.Real, value func(n int) reals.Real) {
	const exponent = 3000
	n := int(math.Ceil(exponent / rate.Float64()))
	t.Invariant().Between(name, value(n).Ln().Div(rate.MulInt(-n)), reals.Dec("0.98"), reals.Dec("1.02"))
}
