package claim_test

import (
	"testing"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/reals"
)

func passes(t *testing.T, assertion func(*claim.T) bool) bool {
	t.Helper()
	var passed bool
	got := decide(t, claim.Once("one case", func(t *claim.T) { passed = assertion(t) }).Statistical(2))
	if want := map[bool]result.Verdict{true: result.Holds, false: result.Refuted}[passed]; got.Verdict != want {
		t.Fatalf("the assertion returned %v, and the verdict is %s: %s", passed, got.Verdict, got.Problem)
	}
	return passed
}

func TestLess_AndOtherOrderAssertions(t *testing.T) {
	// The neighbours differ from ln 6 far below the precision of float64.
	ln6, step := reals.Int(6).Ln(), reals.Dec("1e-40")
	sum := two.Ln().Add(reals.Int(3).Ln())
	for name, test := range map[string]struct {
		assert func(*claim.T, string, reals.Real, reals.Real) bool
		want   [3]bool // below, at, above
	}{
		"Less":      {(*claim.T).Less, [3]bool{true, false, false}},
		"LessEq":    {(*claim.T).LessEq, [3]bool{true, true, false}},
		"Greater":   {(*claim.T).Greater, [3]bool{false, false, true}},
		"GreaterEq": {(*claim.T).GreaterEq, [3]bool{false, true, true}},
		"Equal":     {(*claim.T).Equal, [3]bool{false, true, false}},
		"NotEqual":  {(*claim.T).NotEqual, [3]bool{true, false, true}},
		"Agrees":    {(*claim.T).AgreesToPrecision, [3]bool{false, true, false}},
	} {
		for i, x := range []reals.Real{sum.Sub(step), sum, sum.Add(step)} {
			if got := passes(t, func(t *claim.T) bool { return test.assert(t, "a", x, ln6) }); got != test.want[i] {
				t.Errorf("%s at position %d: %v", name, i, got)
			}
		}
	}
}

func TestApproximates_AndOtherToleranceAssertions(t *testing.T) {
	dec := reals.Dec
	reciprocal := func(n int) reals.Real { return one.DivInt(n) }
	for name, test := range map[string]struct {
		assert func(*claim.T) bool
		want   bool
	}{
		"at the low end":     {func(t *claim.T) bool { return t.Between("a", one, one, two) }, true},
		"at the high end":    {func(t *claim.T) bool { return t.Between("a", two, one, two) }, true},
		"below":              {func(t *claim.T) bool { return t.Between("a", dec("0.99"), one, two) }, false},
		"above":              {func(t *claim.T) bool { return t.Between("a", dec("2.01"), one, two) }, false},
		"unequal integers":   {func(t *claim.T) bool { return t.EqualInt("a", 1, 2) }, false},
		"absolute":           {func(t *claim.T) bool { return t.Approximates("a", dec("1.9"), two, claim.PaperTolerance("0.1")) }, true},
		"past absolute":      {func(t *claim.T) bool { return t.Approximates("a", dec("1.89"), two, claim.PaperTolerance("0.1")) }, false},
		"relative to exact":  {func(t *claim.T) bool { return t.Approximates("a", one, two, claim.PaperTolerance("50%")) }, true},
		"past relative":      {func(t *claim.T) bool { return t.Approximates("a", two, one, claim.PaperTolerance("50%")) }, false},
		"rounds":             {func(t *claim.T) bool { return t.Rounds("a", dec("0.7349"), "0.73") }, true},
		"rounds otherwise":   {func(t *claim.T) bool { return t.Rounds("a", dec("0.7351"), "0.73") }, false},
		"two digits":         {func(t *claim.T) bool { return t.Rounds("a", dec("5749"), "5.7e3") }, true},
		"not at four digits": {func(t *claim.T) bool { return t.Rounds("a", dec("5749"), "5700") }, false},
		"converges": {func(t *claim.T) bool {
			return t.Converges("a", []int{2, 8}, func(n int) reals.Real { return reciprocal(n).AddInt(1) }, one, reciprocal)
		}, true},
	} {
		if got := passes(t, test.assert); got != test.want {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestConverges_RejectsAConstantRate(t *testing.T) {
	constant := func(int) reals.Real { return one }
	got := decide(t, claim.Once("x", func(t *claim.T) { t.Converges("a", []int{2, 8}, constant, one, constant) }))
	if got.Verdict != result.Error {
		t.Errorf("got %s", got.Verdict)
	}
}

func TestRun_ShowsTheLeastMargin(t *testing.T) {
	got := decide(t,
		claim.Grid("n=1,9,3").Check(func(t *claim.T, p claim.Point) { t.Less("a", p.Real("n"), reals.Int(10)) }))
	want := result.Comparison{Case: "n=9", Left: "9", Relation: "<", Right: "10", Margin: "1"}
	if shown := got.Checks[0].Assertions[0]; shown.Comparison != want || shown.Count != 3 {
		t.Errorf("got %+v", shown)
	}
}
