package claim

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/reals"
)

// Tolerance is the error allowed to an approximation: "0.01" is absolute and "2%" relative.
type Tolerance struct {
	text  string
	isOwn bool
}

// PaperTolerance is a tolerance that the paper states.
func PaperTolerance(text string) Tolerance { return Tolerance{text: text} }

// OwnTolerance is a regression bound on our own code, for an approximation to which the paper gives no tolerance. It
// does not grade the paper: within it the verdict is approximate, and past it an error.
func OwnTolerance(text string) Tolerance { return Tolerance{text: text, isOwn: true} }

// errorPrefix begins the left side of a comparison made by [T.Approximates].
const errorPrefix = "error "

// asRegressionBound returns t in a role whose failure is our own error.
func (t *T) asRegressionBound(name string) *T {
	switch t.role {
	case result.Stated:
		return t.as(result.Approximating)
	case result.Printed:
		panic(fmt.Sprintf("claim: %s: a tolerance of ours cannot show a misprint", name))
	}
	return t
}

// NotSignificantlyFar asserts that the true value is within an absolute margin, such as "0.02", of an approximation.
// It fails only if the interval excludes that. The margin is ours, like [OwnTolerance].
func (t *T) NotSignificantlyFar(name string, e Estimate, approximation reals.Real, margin string) bool {
	width := reals.Dec(margin)
	return t.asRegressionBound(name).Within(name, e, approximation.Sub(width), approximation.Add(width))
}

// Approximates asserts that approximate is within the tolerance of exact. The
// case with the worst error is the one shown.
func (t *T) Approximates(name string, approximate, exact reals.Real, tolerance Tolerance) bool {
	gap := approximate.Sub(exact).Abs()
	limit, relative := strings.CutSuffix(tolerance.text, "%")
	unit, origin := "", "the paper's tolerance"
	if relative {
		gap, unit = gap.Div(exact.Abs()).MulInt(100), "%"
	}
	if tolerance.isOwn {
		t = t.asRegressionBound(name)
		origin = "our regression bound"
	}
	o := t.relate(name, gap, "≤", reals.Dec(limit), reals.Less, reals.Equal)
	describe := o.describe
	o.describe = func() result.Comparison {
		shown := describe()
		shown.Left = fmt.Sprintf("%s%s%s (%v for %v)", errorPrefix, shown.Left, unit, approximate, exact)
		shown.Right = fmt.Sprintf("%s (%s)", tolerance.text, origin)
		shown.Margin += unit
		return shown
	}
	return t.observe(name, o)
}

// Rounds asserts that x is the printed figure to within half its last place.
// Write "5.7e3" for a 5700 that has two significant digits.
func (t *T) Rounds(name string, x reals.Real, printed string) bool {
	mantissa, power, scientific := strings.Cut(printed, "e")
	_, decimals, _ := strings.Cut(mantissa, ".")
	exponent := -len(decimals)
	if scientific {
		exponent += Must(strconv.Atoi(power))
	}
	half := reals.Int(10).PowInt(exponent).DivInt(2)
	o := t.relate(name, x.Sub(reals.Dec(printed)).Abs(), "", half, reals.Less, reals.Equal)
	describe := o.describe
	o.describe = func() result.Comparison {
		return result.Comparison{Left: x.String(), Relation: "rounds to", Right: printed, Margin: describe().Margin}
	}
	return t.observe(name, o)
}

// Converges tests a limit by its rate: |value(n) − limit| ≤ rate(n) at each of
// the growing sizes, where rate must at least halve over them. It tabulates the
// approach. Passing is no proof. The rate is ours, so a failure leaves the paper's statement undecided.
func (t *T) Converges(
	name string, sizes []int, value func(n int) reals.Real, limit reals.Real, rate func(n int) reals.Real,
) bool {
	if len(sizes) < 2 || t.order(name, rate(sizes[len(sizes)-1]).MulInt(2), rate(sizes[0])) == reals.Greater {
		panic(fmt.Sprintf("claim: %s: the rate does not halve over the sizes %v", name, sizes))
	}
	t.log.inexact = true
	passed := true
	for _, n := range sizes {
		at, x := t.At("n=%d", n), value(n)
		gap := x.Sub(limit).Abs()
		o := at.relate(name, gap, "≤", rate(n), reals.Less, reals.Equal)
		if !o.passed && (t.role == result.Stated || t.role == result.Printed) {
			t.Undecided(fmt.Sprintf("%s: at n=%d the gap %v exceeds our rate %v", name, n, gap, rate(n)))
		}
		passed = at.observe(name, o) && passed
		t.Tabulate(name, Given("case", at.scope.label), Exact("value", x), Limit("limit", limit), Exact("gap", gap),
			Bound("allowed", rate(n)))
	}
	return passed
}
