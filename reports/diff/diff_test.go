package diff_test

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/memcap/memcap/internal/must"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/reports/diff"
	"github.com/memcap/memcap/reports/internal/fixture"
)

func Example() {
	run := func(verdict result.Verdict) result.Run {
		return result.Run{Claims: []result.Claim{{ID: "coins/eq1", Expected: result.Holds, Verdict: verdict}}}
	}
	if err := diff.Write(os.Stdout, mustCompare(run(result.Holds), run(result.Refuted))); err != nil {
		panic(err)
	}
	// Output:
	// REGRESSION  verdict   coins/eq1: holds → refuted (expected holds)
	// 1 change, 1 regression
}

func mustCompare(before, after result.Run, patterns ...string) []diff.Change {
	return must.Get(diff.Compare(before, after, patterns...))
}

func TestCompare_TreatsNewAssumptionAsWeaker(t *testing.T) {
	conditional, unconditional := fixture.ProvedRun(), fixture.ProvedRun()
	unconditional.Claims[0].Assumptions = nil
	changes := mustCompare(unconditional, conditional)
	if len(changes) != 1 || !changes[0].Regression ||
		changes[0].Detail != "weaker: proof → proved, given Union bound [Boole 1847]" {
		t.Errorf("a new assumption gives %+v", changes)
	}
	if changes := mustCompare(conditional, unconditional); len(changes) != 1 || changes[0].Regression {
		t.Errorf("a discharged assumption gives %+v", changes)
	}
}

func TestCompare_AcceptsRegradingSinceSchema1(t *testing.T) {
	before, after := fixture.ProvedRun(), fixture.ProvedRun()
	before.Schema, before.Claims[0].Assumptions = 1, nil
	before.Claims[3].Verdict, before.Claims[3].Expected = result.Holds, result.Holds
	after.Claims[2].Verdict = result.Refuted
	after.Claims, after.Notes = after.Claims[:4], []result.Claim{{ID: "coins/question", Tier: result.Prose}}
	changes := mustCompare(before, after)
	if len(changes) != 4 || diff.CountRegressions(changes) != 1 || changes[0].ID != "coins/eq4" {
		t.Errorf("got %+v, want only the unexpected verdict as a regression", changes)
	}
}

func TestCompare_SelectsByPatternAndShowsWitness(t *testing.T) {
	before, after := fixture.Run(), fixture.Run()
	before.Claims[1].Verdict, before.Claims[1].Expected, after.Claims[1].Expected = result.Holds, result.Holds, result.Holds
	after.Claims = after.Claims[:2]
	changes := mustCompare(before, after, "coins/eq1", "(2)")
	if diff.CountRegressions(changes) != 1 || !strings.Contains(changes[0].Failure, "fails at n=5") {
		t.Errorf("got %+v, want one regression with its witness", changes)
	}
	if _, err := diff.Compare(before, after, "absent/"); err == nil {
		t.Error("accepted a pattern that matches nothing")
	}
}

// edit changes a run and its theorem.
type edit func(run *result.Run, theorem *result.Claim)

func setMeasured(lo, hi float64) edit {
	return func(_ *result.Run, c *result.Claim) {
		c.Tables[0].Rows[1][2] = result.Cell{Text: "moved", Estimate: &result.Estimate{Value: lo, Lo: lo, Hi: hi}}
	}
}

func setExact(text string) edit {
	return func(_ *result.Run, c *result.Claim) { c.Tables[0].Rows[1][1].Text = text }
}

func combine(edits ...edit) edit {
	return func(run *result.Run, c *result.Claim) {
		for _, e := range edits {
			e(run, c)
		}
	}
}

func TestCompare(t *testing.T) {
	const formulaMoved = "! number coins/thm1: table “Probability of all heads”, formula at n = 2: "
	reseed := func(run *result.Run, _ *result.Claim) { run.Seed++ }
	sampled := func(_ *result.Run, c *result.Claim) { c.Tables[0].Sampled = true }
	broken := func(run *result.Run, _ *result.Claim) { run.Claims[0].Verdict = result.Error }
	dropped := func(run *result.Run, _ *result.Claim) { run.Claims = run.Claims[1:] }
	fewer := func(_ *result.Run, c *result.Claim) { c.Trials = 999 }
	weaker := func(run *result.Run, _ *result.Claim) { run.Claims[0].Evidence = result.Exhaustive }
	point := func(series int, p result.Point) edit {
		return func(_ *result.Run, c *result.Claim) { c.Figures[0].Series[series].Points[0] = p }
	}
	for name, test := range map[string]struct {
		before, after edit
		want          string // "!" marks a regression
	}{
		"wording":  {combine(), func(_ *result.Run, c *result.Claim) { c.Statement, c.Key = "x", "y" }, ""},
		"broken":   {combine(), broken, "! verdict coins/eq1: corrected → error (expected corrected)"},
		"repaired": {broken, combine(), "verdict coins/eq1: error (expected corrected) → corrected"},
		"new expectation": {combine(), func(r *result.Run, _ *result.Claim) {
			r.Claims[1].Verdict, r.Claims[1].Expected = result.Holds, result.Holds
		}, "! verdict coins/eq2: refuted → holds"},
		"expectation only":  {combine(), func(r *result.Run, _ *result.Claim) { r.Claims[1].Expected = result.Holds }, "! verdict coins/eq2: refuted → refuted (expected holds)"},
		"covered row":       {combine(), func(_ *result.Run, c *result.Claim) { c.Rows[0].Verdict = result.Refuted }, "! verdict coins/eq3: holds → refuted (expected holds)"},
		"row dropped":       {combine(), func(_ *result.Run, c *result.Claim) { c.Rows = nil }, "! removed coins/eq3: it was holds"},
		"removed":           {combine(), dropped, "! removed coins/eq1: it was corrected"},
		"added":             {dropped, combine(), "added coins/eq1: corrected"},
		"added broken":      {dropped, broken, "! added coins/eq1: error (expected corrected)"},
		"weaker":            {combine(), weaker, "! evidence coins/eq1: weaker: proof → exhaustive"},
		"stronger":          {weaker, combine(), "evidence coins/eq1: stronger: exhaustive → proof"},
		"less work":         {combine(), fewer, "! evidence coins/thm1: 2 cases, 2000 trials → 2 cases, 999 trials"},
		"more work":         {fewer, combine(), "evidence coins/thm1: 2 cases, 999 trials → 2 cases, 2000 trials"},
		"half the work":     {combine(), func(_ *result.Run, c *result.Claim) { c.Cases, c.Trials = 1, 1000 }, ""},
		"work of a seed":    {combine(), combine(fewer, reseed), ""},
		"last digit":        {combine(), setExact("0.250001"), ""},
		"exact moved":       {combine(), combine(setExact("0.25001"), reseed), formulaMoved + "0.25 → 0.25001"},
		"integers":          {setExact("94572001"), setExact("94572002"), formulaMoved + "94572001 → 94572002"},
		"beyond float64":    {setExact("1.5e-999"), setExact("2.5e-999"), formulaMoved + "1.5e-999 → 2.5e-999"},
		"intervals touch":   {combine(), setMeasured(0.33, 0.5), ""},
		"intervals apart":   {combine(), setMeasured(0.331, 0.5), "! number coins/thm1: table “Probability of all heads”, frequency at n = 2: 0.24 [0.17, 0.33] → moved"},
		"interval below":    {combine(), setMeasured(0, 0.169), "! number coins/thm1: table “Probability of all heads”, frequency at n = 2: 0.24 [0.17, 0.33] → moved"},
		"sampled, reseeded": {sampled, combine(sampled, setExact("9"), reseed), ""},
		"sampled, repeated": {sampled, combine(sampled, setExact("9")), formulaMoved + "0.25 → 9"},
		"rows reordered":    {combine(), func(_ *result.Run, c *result.Claim) { slices.Reverse(c.Tables[0].Rows) }, ""},
		"row unmatched":     {combine(), func(_ *result.Run, c *result.Claim) { c.Tables[0].Rows[1][0].Text = "3" }, ""},
		"observed":          {combine(), combine(setExact("9"), func(_ *result.Run, c *result.Claim) { c.Tables[0].Columns[1].Kind = result.Observed }), ""},
		"line moved":        {combine(), point(0, result.Point{X: 1, Y: 0.6}), "! number coins/thm1: figure heads, formula at 1: 0.5 → 0.6"},
		"point within":      {combine(), point(1, result.Point{X: 1, Y: 0.7, Lo: 0.6, Hi: 0.8}), ""},
		"point apart":       {combine(), point(1, result.Point{X: 1, Y: 0.8, Lo: 0.7, Hi: 0.9}), "! number coins/thm1: figure heads, frequency at 1: 0.51 [0.41, 0.61] → 0.8 [0.7, 0.9]"},
		"regressions lead":  {dropped, setExact("9"), formulaMoved + "0.25 → 9; added coins/eq1: corrected"},
	} {
		before, after := fixture.Run(), fixture.Run()
		test.before(&before, &before.Claims[2])
		test.after(&after, &after.Claims[2])
		var got []string
		for _, change := range mustCompare(before, after) {
			got = append(got,
				map[bool]string{true: "! "}[change.Regression]+string(change.Kind)+" "+change.ID+": "+change.Detail)
		}
		if text := strings.Join(got, "; "); text != test.want {
			t.Errorf("%s: %q, want %q", name, text, test.want)
		}
	}
}

func TestWriteBaseline_MatchesRunAndDetectsChanges(t *testing.T) {
	run := fixture.Run()
	numbers := &run.Claims[2].Tables[0]
	for n := range 20 {
		numbers.Rows = append(numbers.Rows, []result.Cell{{Text: strings.Repeat("9", n+1)}, {Text: "0"}, {Text: "0"}})
	}
	var file bytes.Buffer
	if err := diff.WriteBaseline(&file, run); err != nil {
		t.Fatal(err)
	}
	if lines := bytes.Count(file.Bytes(), []byte("\n")); lines != len(run.Claims)+2 {
		t.Errorf("%d lines for %d claims", lines, len(run.Claims))
	}
	baseline, err := result.Read(&file)
	if err != nil {
		t.Fatal(err)
	}
	if changes := mustCompare(baseline, run); len(changes) > 0 || len(baseline.Claims[2].Tables[0].Rows) != 8 {
		t.Errorf("changes %v, table %v", changes, baseline.Claims[2].Tables[0])
	}
	numbers.Rows[21][1].Text, run.Claims[2].Rows[0].Verdict, run.Claims[0].Evidence, run.Claims[2].Trials = "1", result.Open, result.Property, 1
	if changes := mustCompare(baseline, run); diff.CountRegressions(changes) != 4 {
		t.Error(changes)
	}
}
