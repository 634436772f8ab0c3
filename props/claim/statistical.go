package claim

import (
	"fmt"
	"math"

	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/reals"
)

// measure observes a statistical comparison whose margin is negative on failure.
func (t *T) measure(name string, left Estimate, relation string, right func() string, margin float64) bool {
	if math.IsNaN(margin) {
		panic(fmt.Sprintf("claim: %s compares %v with %s", name, left, right()))
	}
	return t.observe(name, observation{
		passed: margin >= 0, statistical: true, slack: margin / (left.Hi - left.Lo + math.SmallestNonzeroFloat64),
		describe: func() result.Comparison {
			return result.Comparison{
				Left:     left.String(),
				Relation: relation,
				Right:    right(),
				Margin:   fmt.Sprintf("%.3g", margin),
			}
		},
	})
}

// marginTo returns how far the interval stays on the allowed side of expected, and
// notes the deviation past it that would have been caught.
func (t *T) marginTo(e Estimate, expected reals.Real, upwards bool) float64 {
	Must(0, expected.Err())
	value := expected.Float64()
	if e.detects != nil {
		t.log.detects = max(t.log.detects, e.detects(value, upwards))
	}
	if upwards {
		return value - e.Lo
	}
	return e.Hi - value
}

// Matches asserts that the true value is expected. It fails only if the interval excludes it.
func (t *T) Matches(name string, e Estimate, expected reals.Real) bool {
	return t.measure(name, e, "matches", expected.String,
		min(t.marginTo(e, expected, true), t.marginTo(e, expected, false)))
}

// Within asserts that the true value lies in [lo, hi]. It fails only if the interval excludes that.
func (t *T) Within(name string, e Estimate, lo, hi reals.Real) bool {
	right := func() string { return fmt.Sprintf("[%v, %v]", lo, hi) }
	return t.measure(name, e, "in", right, min(t.marginTo(e, hi, true), t.marginTo(e, lo, false)))
}

// NotSignificantlyLess asserts that the true value is at least bound. It fails only if the interval lies below.
func (t *T) NotSignificantlyLess(name string, e Estimate, bound reals.Real) bool {
	if e.isProbability && !IsLess(reals.Int(0), bound) {
		t.Vacuous()
		return true
	}
	return t.measure(name, e, "≥", bound.String, t.marginTo(e, bound, false))
}

// AtMost asserts that the true value is at most bound. It fails only if the interval lies above.
func (t *T) AtMost(name string, e Estimate, bound reals.Real) bool {
	if e.isProbability && !IsLess(bound, reals.Int(1)) {
		t.Vacuous()
		return true
	}
	return t.measure(name, e, "≤", bound.String, t.marginTo(e, bound, true))
}

// NotSignificantlyDifferent asserts that two estimates have the same true value. It fails only if their intervals are apart.
func (t *T) NotSignificantlyDifferent(name string, a, b Estimate) bool {
	t.log.detects = max(t.log.detects, min(1, a.detectableDeviation()+b.detectableDeviation()))
	return t.measure(name, a, "matches", b.String, min(a.Hi-b.Lo, b.Hi-a.Lo))
}

func (e Estimate) detectableDeviation() float64 {
	if e.detects == nil {
		return 0
	}
	return max(e.detects(e.Value, true), e.detects(e.Value, false))
}

// SignificantlyGreater asserts that the whole interval lies above bound. An interval that
// holds the bound is undecided, so use enough trials to clear it by far:
// by the interval's half-width again.
func (t *T) SignificantlyGreater(name string, e Estimate, bound reals.Real) bool {
	return t.observeSeparation(name, e, ">", pointEstimate(bound), bound.String)
}

// SignificantlyLess is [T.SignificantlyGreater] for the other side.
func (t *T) SignificantlyLess(name string, e Estimate, bound reals.Real) bool {
	return t.observeSeparation(name, e, "<", pointEstimate(bound), bound.String)
}

// SignificantlyExceeds is [T.SignificantlyGreater] for two estimates.
func (t *T) SignificantlyExceeds(name string, a, b Estimate) bool {
	return t.observeSeparation(name, a, ">", b, b.String)
}

func pointEstimate(x reals.Real) Estimate {
	Must(0, x.Err())
	value := x.Float64()
	return Estimate{Value: value, Lo: value, Hi: value}
}

func (t *T) observeSeparation(name string, a Estimate, relation string, b Estimate, right func() string) bool {
	var margin float64
	switch {
	case a.Lo > b.Hi:
		margin = a.Lo - b.Hi
	case a.Hi < b.Lo:
		margin = a.Hi - b.Lo
	default:
		// Later assertions may still fail outright, so the body goes on.
		t.log.undecided = withLocation(t.scope.label,
			fmt.Sprintf("%s: too few trials to tell %v from %s", name, a, right()))
		return false
	}
	if relation == "<" {
		margin = -margin
	}
	return t.measure(name, a, relation, right, margin)
}

// Distribution asserts that independent draws, of which counts[k] gave k, follow
// the distribution pmf. The distribution functions may differ by √(ln(2/α)/2n), the
// Dvoretzky–Kiefer–Wolfowitz bound. It spends one estimate.
func (t *T) Distribution(name string, counts []int, pmf func(k int) reals.Real) bool {
	draws := 0
	for _, count := range counts {
		draws += count
	}
	allowed := hoeffding(draws, t.allocateAlpha(draws)/2)
	t.log.detects = max(t.log.detects, min(1, allowed+hoeffding(draws, missProbability)))
	var seen int
	var expected, distance float64
	for k, count := range counts {
		seen += count
		expected += pointEstimate(pmf(k)).Value
		distance = max(distance, math.Abs(float64(seen)/float64(draws)-expected))
	}
	return t.observe(name, observation{
		passed: distance <= allowed, statistical: true, slack: 1 - distance/allowed,
		describe: func() result.Comparison {
			return result.Comparison{
				Left: fmt.Sprintf("distance %.3g", distance), Relation: "≤",
				Right: fmt.Sprintf("%.3g", allowed), Margin: fmt.Sprintf("%.3g", allowed-distance),
			}
		},
	})
}
