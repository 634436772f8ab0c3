package summary_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/reports/internal/fixture"
	"github.com/memcap/memcap/reports/internal/summary"
)

func ExampleReport_Overview() {
	fmt.Println(summary.New(fixture.Run()).Overview())
	fmt.Println(summary.New(fixture.ProvedRun()).Overview())
	// Output:
	// This run checked 6 claims: 2 hold, 1 corrected, 3 refuted. Proved: 1 of the 3 that hold or are corrected, 1 of them with no assumptions. Refuted by an exact witness: 3 of 3.
	// This run checked 5 claims: 3 hold, 1 approximate, 1 answered. Proved: 2 of the 3 that hold, 1 of them with no assumptions.
}

func ExampleReport_Errata() {
	run := fixture.Run()
	run.Claims[2].Verdict = result.Refuted
	for _, group := range summary.New(run).Errata() {
		fmt.Println(group.Title+":", len(group.Claims), group.Claims[0].ID)
	}
	// Output:
	// Unexpected failures: 1 coins/thm1
	// Findings that change a conclusion: 1 coins/abstract
	// Steps and remarks that fail: 1 coins/eq2
	// Conjectures that fail: 1 coins/guess
	// Small slips: 1 coins/eq1
}

func ExampleReport_Conclusions() {
	var run result.Run
	for _, id := range []string{"a/1", "a/2", "a/guess", "b/1", "b/2"} {
		run.Claims = append(run.Claims,
			result.Claim{ID: id, Impact: result.Conclusion, Expected: result.Refuted, Verdict: result.Refuted})
	}
	run.Claims[1].Headline, run.Claims[2].Question = 1, true
	for _, c := range summary.New(run).Conclusions() {
		fmt.Print(c.ID, " ")
	}
	// Output: a/2 b/1 a/1 b/2
}

func ExampleDescribeRanges() {
	fmt.Println(summary.DescribeRanges(result.Claim{Range: "n ≤ 4", Checks: []result.Check{
		{Range: "n = 64", Supporting: true}, {Range: "n ≤ 4"}, {Range: "n = 8"},
	}}))
	// Output: n ≤ 4; n = 8; n = 64 (supporting)
}

func ExampleReport_Caveats() {
	run := fixture.Run()
	run.Sources[0].Note, run.Sources[1].Note = "A scan.", "A scan."
	fmt.Println(summary.New(run).Caveats())
	// Output: [Coins 1900, Dice 1901: A scan.]
}

func TestNew_GroupsEntriesByPaperAndChapter(t *testing.T) {
	run := fixture.Run()
	run.Sources = []result.Paper{{Key: "unused"}, run.Sources[0]}
	run.Sources[1].Chapters = []result.Term{{Name: "1", Meaning: "One"}, {Name: "2", Meaning: "Two"}}
	var got []string
	report := summary.New(run)
	for _, paper := range report.Papers {
		for _, chapter := range paper.Parts {
			got = append(got, fmt.Sprint(chapter.Title, " ", chapter.Sections[0].Entries[0].ID, " ", chapter.Counts))
		}
	}
	want := []string{"One coins/toss 1 corrected, 3 refuted", "Two coins/thm1 1 holds", "dice dice/../../x 1 holds"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestConclusion_RequiresWholeRunAsExpected(t *testing.T) {
	for want, edit := range map[string]func(*result.Run){
		"It holds.": func(*result.Run) {},
		"":          func(run *result.Run) { run.Patterns = []string{"coins/"} },
		" ":         func(run *result.Run) { run.Claims[0].Verdict = result.Error },
	} {
		run := fixture.Run()
		run.Sources[0].Conclusion = "It holds."
		edit(&run)
		if report := summary.New(run); report.Conclusion(report.Papers[0]) != strings.TrimSpace(want) {
			t.Errorf("got %q, want %q", report.Conclusion(report.Papers[0]), want)
		}
	}
}

func TestResolve_UsesVerdictOfRow(t *testing.T) {
	run := fixture.Run()
	run.Claims[2].Rows[0].Verdict = result.Error
	for id, want := range map[string]string{"coins/eq2": "refuted", "coins/eq3": "error", "coins/toss": "definition", "coins/absent": "not run"} {
		if got := summary.New(run).Resolve(id).Status; got != want {
			t.Errorf("%q is %s, want %s", id, got, want)
		}
	}
}

func TestNewNames_AreSafeAndDistinct(t *testing.T) {
	run := result.Run{Claims: []result.Claim{{ID: "a/b"}}}
	for _, id := range []string{"x", "X", "x_2", "../x", "", "a\\b"} {
		run.Claims[0].Figures = append(run.Claims[0].Figures, result.Figure{ID: id})
	}
	want := []string{"figures/x", "figures/x_2", "figures/x_2_2", "figures/x_3", "figures/unnamed", "figures/a-b"}
	if diff := cmp.Diff(want, summary.NewNames(run).Figures["a/b"]); diff != "" {
		t.Error(diff)
	}
}

func ExampleWrap() {
	fmt.Printf("%q", summary.Wrap("so x < 1 and (a + b)·c + (d + e)·f = 0", 16, utf8.RuneCountInString))
	// Output: ["so x < 1 and" "(a + b)·c +" "(d + e)·f = 0"]
}
