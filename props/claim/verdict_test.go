package claim_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/reals"
)

func TestRun_Verdicts(t *testing.T) {
	flips := 0
	for name, test := range map[string]struct {
		body    func(*claim.T)
		want    result.Verdict
		problem string
	}{
		"true":               {func(t *claim.T) { t.Less("a", one, two) }, result.Holds, ""},
		"false":              {func(t *claim.T) { t.Less("a", two, one) }, result.Refuted, ""},
		"slip":               {func(t *claim.T) { t.Printed().True("p", false); t.True("a", true) }, result.Corrected, ""},
		"no slip after all":  {func(t *claim.T) { t.Printed().True("p", true); t.True("a", true) }, result.Holds, ""},
		"slip and falsehood": {func(t *claim.T) { t.Printed().True("p", false); t.True("a", false) }, result.Refuted, ""},
		"false repair":       {func(t *claim.T) { t.True("a", false); t.Repaired().True("r", false) }, result.Error, `"r"`},
		"broken invariant":   {func(t *claim.T) { t.Invariant().True("l", false); t.True("a", false) }, result.Error, `"l"`},
		"open":               {func(t *claim.T) { t.True("a", true); t.Open("too hard") }, result.Open, "too hard"},
		"open but false":     {func(t *claim.T) { t.True("a", false); t.Open("too hard") }, result.Refuted, ""},
		"work limit":         {func(t *claim.T) { t.True("a", true); t.Undecided("out of steps") }, result.Undecided, "out of steps"},
		"nothing asserted":   {func(*claim.T) {}, result.Error, "no stated assertion"},
		"hypotheses unmet":   {func(t *claim.T) { t.Assume(false); t.True("a", true) }, result.Error, "hypotheses"},
		"panic":              {func(t *claim.T) { t.True("a", false); panic("boom") }, result.Error, "boom"},
		"error value":        {func(*claim.T) { claim.Must(0, errors.New("bad input")) }, result.Error, "bad input"},
		"outside a domain":   {func(t *claim.T) { t.Less("a", reals.Int(-1).Ln(), one) }, result.Error, "a:"},
		"unknown row":        {func(t *claim.T) { t.Covering("test/other").True("a", true) }, result.Error, "does not cover"},
		"only an invariant":  {func(t *claim.T) { t.Invariant().True("l", true) }, result.Error, "no stated assertion"},
		"answer":             {func(t *claim.T) { t.Answer().True("a", true) }, result.Answered, ""},
		"wrong answer":       {func(t *claim.T) { t.Answer().True("a", false) }, result.Error, `"a"`},
		"approximation":      {func(t *claim.T) { t.Approximates("a", one, two, claim.OwnTolerance("60%")) }, result.Approximate, ""},
		"regression":         {func(t *claim.T) { t.Approximates("a", one, two, claim.OwnTolerance("1%")) }, result.Error, `"a"`},
		"slower than our rate": {func(t *claim.T) {
			t.Converges("a", []int{2, 8}, func(int) reals.Real { return two }, one, func(n int) reals.Real { return reals.Frac(2, n) })
		}, result.Undecided, "exceeds our rate"},
		"flaky": {func(t *claim.T) { flips++; t.True("a", flips > 1) }, result.Undecided, "not when run again"},
	} {
		t.Run(name, func(t *testing.T) {
			got := decide(t, claim.Once("one case", test.body))
			if got.Verdict != test.want || !strings.Contains(got.Problem, test.problem) {
				t.Errorf("got %s (%s), want %s (%s)", got.Verdict, got.Problem, test.want, test.problem)
			}
		})
	}
}

func TestRun_IgnoresTheExpectedVerdict(t *testing.T) {
	c := newClaim(claim.Once("one case", func(t *claim.T) { t.Less("a", one, two) }))
	c.Expect = result.Refuted
	if got := decideWith(t, claim.Options{}, c); got.Verdict != result.Holds || got.AsExpected() {
		t.Errorf("got %s, as expected: %v", got.Verdict, got.AsExpected())
	}
}

func TestCovering_GivesEachRowAVerdict(t *testing.T) {
	for name, test := range map[string]struct {
		row        func(*claim.T)
		claim, own result.Verdict
	}{
		"true":       {func(t *claim.T) { t.True("b", true) }, result.Holds, result.Holds},
		"false":      {func(t *claim.T) { t.True("b", false) }, result.Refuted, result.Refuted},
		"name alone": {func(*claim.T) {}, result.Error, result.Error},
		"work limit": {func(t *claim.T) { t.Undecided("work limit") }, result.Undecided, result.Undecided},
	} {
		c := newClaim(claim.Once("one case", func(t *claim.T) { t.True("a", true); test.row(t.Covering("test/row")) }))
		c.Covers = []claim.Row{{ID: "test/row", Statement: "Another."}}
		if got := decideWith(t, claim.Options{}, c); got.Verdict != test.claim || got.Rows[0].Verdict != test.own {
			t.Errorf("%s: got %s with the row %s", name, got.Verdict, got.Rows[0].Verdict)
		}
	}
}

func TestAsExpected_ComparesEachRow(t *testing.T) {
	c := newClaim(
		claim.Once("one case", func(t *claim.T) { t.True("a", false); t.Covering("test/row").True("b", true) }),
	)
	c.Expect, c.Covers = result.Refuted, []claim.Row{{ID: "test/row", Statement: "Another."}}
	if got := decideWith(t, claim.Options{}, c); got.AsExpected() {
		t.Errorf("the row is %s, yet all is as expected", got.Rows[0].Verdict)
	}
}

func TestRun_Evidence(t *testing.T) {
	holds := func(t *claim.T, _ claim.Point) { t.True("a", true) }
	proof := claim.Prove("1 < 2")
	newTrials := func(probability float64) claim.Check {
		return claim.Once("tosses", func(t *claim.T) {
			t.Matches("fair", t.Rate(t.Count("toss", 2000, bernoulli(probability))), reals.Dec("0.5"))
		}).Statistical(1)
	}
	for name, test := range map[string]struct {
		checks []claim.Check
		want   result.Evidence
	}{
		"whole range":         {[]claim.Check{claim.Grid("n=1:9").Check(holds)}, result.Exhaustive},
		"range with gaps":     {[]claim.Check{claim.Grid("n=1:9:2").Check(holds)}, result.Property},
		"drawn":               {[]claim.Check{claim.Sample(5, "n=1:9").Check(holds)}, result.Property},
		"proof":               {[]claim.Check{proof}, result.Proof},
		"the weakest counts":  {[]claim.Check{proof, newTrials(0.5)}, result.Statistical},
		"supporting does not": {[]claim.Check{proof, newTrials(0.5).Supporting()}, result.Proof},
		"exact witness":       {[]claim.Check{newTrials(0.9), claim.Once("x", func(t *claim.T) { t.True("a", false) })}, result.Proof},
		"statistical witness": {[]claim.Check{proof, newTrials(0.9).Supporting()}, result.Statistical},
	} {
		if got := decide(t, test.checks...); got.Evidence != test.want {
			t.Errorf("%s: got %s (%s), want %s", name, got.Evidence, got.Verdict, test.want)
		}
	}
}

func TestRun_RejectsACheckWithNoCase(t *testing.T) {
	got := decide(t,
		claim.Once("good", func(t *claim.T) { t.True("a", true) }),
		claim.Grid("n=1:3").Check(func(t *claim.T, p claim.Point) { t.Assume(p.Int("n") > 5); t.True("b", true) }))
	if got.Verdict != result.Error {
		t.Errorf("got %s", got.Verdict)
	}
}

func TestFull_AddsPointsAndChecks(t *testing.T) {
	c := newClaim(claim.Grid("n=1:3").Full("n=100").Check(func(t *claim.T, _ claim.Point) { t.True("a", true) }),
		claim.Once("costly", func(t *claim.T) { t.EqualInt("effort", t.Effort(1, 2), 2) }).FullOnly())
	for effort, cases := range map[claim.Effort]int{claim.Quick: 3, claim.Full: 5} {
		if got := decideWith(t, claim.Options{Effort: effort}, c); got.Cases != cases || got.Verdict != result.Holds {
			t.Errorf("%s: %s in %d cases, want %d", effort, got.Verdict, got.Cases, cases)
		}
	}
}
