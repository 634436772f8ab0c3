package claim_test

import (
	"math/rand/v2"
	"testing"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/trial"
	"github.com/memcap/memcap/theorems/reals"
)

func TestMatches_AndOtherStatisticalAssertions(t *testing.T) {
	// 5000 of 10,000 gives about [0.469, 0.531].
	rate := func(t *claim.T, successes int) claim.Estimate {
		return t.Rate(trial.Counts{Successes: successes, Trials: 10000})
	}
	low, near, high := reals.Dec("0.45"), reals.Dec("0.52"), reals.Dec("0.55")
	uniform := func(int) reals.Real { return reals.Dec("0.5") }
	for name, test := range map[string]struct {
		assert func(*claim.T) bool
		want   bool
	}{
		"matches":          {func(t *claim.T) bool { return t.Matches("a", rate(t, 5000), near) }, true},
		"too high":         {func(t *claim.T) bool { return t.Matches("a", rate(t, 5000), low) }, false},
		"too low":          {func(t *claim.T) bool { return t.Matches("a", rate(t, 5000), high) }, false},
		"within":           {func(t *claim.T) bool { return t.Within("a", rate(t, 5000), near, high) }, true},
		"under a range":    {func(t *claim.T) bool { return t.Within("a", rate(t, 4000), low, high) }, false},
		"over a range":     {func(t *claim.T) bool { return t.Within("a", rate(t, 6000), low, high) }, false},
		"at least":         {func(t *claim.T) bool { return t.NotSignificantlyLess("a", rate(t, 5000), low) }, true},
		"not at least":     {func(t *claim.T) bool { return t.NotSignificantlyLess("a", rate(t, 5000), high) }, false},
		"at most":          {func(t *claim.T) bool { return t.AtMost("a", rate(t, 5000), high) }, true},
		"not at most":      {func(t *claim.T) bool { return t.AtMost("a", rate(t, 5000), low) }, false},
		"shown above":      {func(t *claim.T) bool { return t.SignificantlyGreater("a", rate(t, 5000), low) }, true},
		"not above":        {func(t *claim.T) bool { return t.SignificantlyGreater("a", rate(t, 5000), high) }, false},
		"shown below":      {func(t *claim.T) bool { return t.SignificantlyLess("a", rate(t, 5000), high) }, true},
		"not below":        {func(t *claim.T) bool { return t.SignificantlyLess("a", rate(t, 5000), low) }, false},
		"overlaps":         {func(t *claim.T) bool { return t.NotSignificantlyDifferent("a", rate(t, 5000), rate(t, 5500)) }, true},
		"apart":            {func(t *claim.T) bool { return t.NotSignificantlyDifferent("a", rate(t, 5000), rate(t, 6000)) }, false},
		"exceeds":          {func(t *claim.T) bool { return t.SignificantlyExceeds("a", rate(t, 6000), rate(t, 5000)) }, true},
		"does not exceed":  {func(t *claim.T) bool { return t.SignificantlyExceeds("a", rate(t, 5000), rate(t, 6000)) }, false},
		"the distribution": {func(t *claim.T) bool { return t.Distribution("a", []int{5100, 4900}, uniform) }, true},
		"another one":      {func(t *claim.T) bool { return t.Distribution("a", []int{5500, 4500}, uniform) }, false},
		"decreasing map": {func(t *claim.T) bool {
			return t.Matches("a", rate(t, 2000).Map(func(x float64) float64 { return 1 - x }), reals.Dec("0.8"))
		}, true},
	} {
		if got := passes(t, test.assert); got != test.want {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestNotSignificantlyFar_IsARegressionBound(t *testing.T) {
	for margin, want := range map[string]result.Verdict{"0.1": result.Approximate, "0.01": result.Error} {
		for _, successes := range []int{4000, 6000} {
			got := decide(t, claim.Once("x", func(t *claim.T) {
				t.NotSignificantlyFar("a", t.Rate(trial.Counts{Successes: successes, Trials: 10000}), reals.Half(),
					margin)
			}).Statistical(1))
			if got.Verdict != want {
				t.Errorf("%d successes, margin %s: got %s, want %s", successes, margin, got.Verdict, want)
			}
		}
	}
}

func TestStatistical_RejectsMisuse(t *testing.T) {
	half := trial.Counts{Successes: 5, Trials: 10}
	for name, test := range map[string]struct {
		body func(*claim.T)
		want result.Verdict
	}{
		"undeclared estimate": {func(t *claim.T) { t.Rate(half); t.AtMost("a", t.Rate(half), one) }, result.Error},
		"no trials":           {func(t *claim.T) { t.AtMost("a", t.Rate(trial.Counts{}), one) }, result.Error},
		"sample out of range": {func(t *claim.T) { t.AtMost("a", t.Average([]float64{2}, 0, 1), one) }, result.Error},
		"too few trials":      {func(t *claim.T) { t.True("b", true); t.SignificantlyGreater("a", t.Rate(half), reals.Dec("0.4")) }, result.Undecided},
	} {
		if got := decide(t, claim.Once("x", test.body).Statistical(1)); got.Verdict != test.want {
			t.Errorf("%s: got %s, want %s", name, got.Verdict, test.want)
		}
	}
}

func TestStatistical_SplitsTheErrorBudget(t *testing.T) {
	upper := func(grid string) (hi float64) {
		got := decide(t, claim.Grid(grid).Check(func(t *claim.T, _ claim.Point) {
			e := t.Rate(trial.Counts{Trials: 1000})
			hi = e.Hi
			t.AtMost("a", e, reals.Half())
		}).Statistical(1))
		if got.FalseAlarm != claim.FalseAlarm {
			t.Errorf("the claim's budget is %g", got.FalseAlarm)
		}
		return hi
	}
	// 1 − (α/2)^(1/1000), for α = 1e-9 and 1e-11.
	if alone, shared := upper("n=1"), upper("n=1:100"); alone < 0.021188 || alone > 0.021190 || shared < 0.025685 ||
		shared > 0.025687 {
		t.Errorf("the upper limits are %g and %g", alone, shared)
	}
}

func TestRun_ConfirmsWithFreshRandomness(t *testing.T) {
	var streams []uint64
	decide(t, claim.Once("x", func(t *claim.T) {
		streams = append(streams,
			t.Collect("draw", 1, func(rng *rand.Rand) (uint64, error) { return rng.Uint64(), nil })...)
		t.Matches("a", t.Rate(trial.Counts{Trials: 1000}), one)
	}).Statistical(1))
	if len(streams) != 2 || streams[0] == streams[1] {
		t.Errorf("the runs drew %v", streams)
	}
}
