package page

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/reports/internal/fixture"
	"github.com/memcap/memcap/reports/internal/summary"
)

func ExampleWrite() {
	var html strings.Builder
	err := Write(&html, result.Run{Claims: []result.Claim{
		{ID: "coins/eq1", Tier: result.Step, Statement: "1 < 2", Expected: result.Holds, Verdict: result.Holds},
	}})
	fmt.Println(err, regexp.MustCompile("<title>.*</title>").FindString(html.String()))
	// Output: <nil> <title>coins: validation report</title>
}

func renderRun(t *testing.T, run result.Run) string {
	t.Helper()
	var html strings.Builder
	if err := Write(&html, run); err != nil {
		t.Fatal(err)
	}
	return html.String()
}

func TestWrite_ShowsEveryFieldOfClaim(t *testing.T) {
	html := renderRun(t, fixture.Run())
	for id, parts := range map[string][]string{
		"coins/thm1": {
			"<mfrac><mn>1</mn><msup>", "statistical, 2 cases, 2000 trials", "Figure 1.", "The result survives.", "0.24 [0.17, 0.33]", "tables/coins-thm1-1.tex",
			`id="coins/eq3"`, `<a href="#coins/eq2" data-status="refuted"`, `<a data-status="not run"`, "memcap check coins/thm1", "props/coins/heads.go",
		},
		"coins/eq2":  {"found 32, required", "Correction", "--set n=5", `href="#coins/thm1"`},
		"coins/toss": {"sim.Toss"},
	} {
		_, entry, _ := strings.Cut(html, `<article id="`+id+`"`)
		entry, _, _ = strings.Cut(entry, "</article>")
		for _, part := range parts {
			if !strings.Contains(entry, part) {
				t.Errorf("%s lacks %s", id, part)
			}
		}
	}
}

func TestWrite_EscapesTextAndResolvesLinks(t *testing.T) {
	html := renderRun(t, fixture.Run())
	if strings.Count(html, "<script") != 1 || strings.Contains(html, "ZgotmplZ") {
		t.Error("text became markup, or was dropped")
	}
	for _, link := range regexp.MustCompile(` (?:href|src)="([^"]*)"`).FindAllStringSubmatch(html, -1) {
		anchor, inside := strings.CutPrefix(link[1], "#")
		if inside && anchor != "" && !strings.Contains(html, ` id="`+anchor+`"`) ||
			!inside && anchor != "data:," && !strings.HasPrefix(anchor, "figures/") &&
				!strings.HasPrefix(anchor, "tables/") {
			t.Errorf("%s leads nowhere, or away", link[0])
		}
	}
}

func TestWrite_OpensWithUnexpectedVerdicts(t *testing.T) {
	run := fixture.Run()
	if strings.Contains(renderRun(t, run), "Unexpected") {
		t.Error("an alarm without an unexpected verdict")
	}
	run.Claims[2].Verdict = result.Error
	if top, _, _ := strings.Cut(renderRun(t, run), "Headline results</h2>"); !strings.Contains(
		top,
		"expected holds, observed error",
	) {
		t.Error("no alarm at the top")
	}
}

func TestNewGraph_SortsDependenciesFirst(t *testing.T) {
	run := fixture.Run()
	run.Claims[1].Uses = []string{"coins/toss", "coins/thm1"} // a cycle, which only an edited file can have
	var got []string
	for _, n := range newGraph(summary.New(run), run.Claims[2]).Nodes {
		got = append(got, n.ID+" "+n.Support)
	}
	if diff := cmp.Diff(
		[]string{"coins/toss ", "coins/eq2 proved", "coins/eq3 sampled", "coins/absent ", "coins/thm1 sampled"},
		got,
	); diff != "" {
		t.Error(diff)
	}
}

func TestAssignLanes_SharesColumnWithoutOverlap(t *testing.T) {
	got := assignLanes([]string{"a", "b", "c", "d", "e", "f"},
		map[string][]string{"c": {"b"}, "d": {"c"}, "e": {"a", "d", "b", "unexplored"}})
	want := []lane{
		{[]int{1}, 2, 0},
		{[]int{2}, 3, 0},
		{[]int{0, 3}, 4, 1},
	} // the chain b, c, d, e implies the arrow from b to e
	if diff := cmp.Diff(want, got, cmp.AllowUnexported(lane{})); diff != "" {
		t.Error(diff)
	}
}

func TestWrite_ShowsProofAndAssumption(t *testing.T) {
	html := renderRun(t, fixture.ProvedRun())
	for _, want := range []string{
		`data-support="assumed"`, `data-support="proved"`, `data-linear="tail(n)≤1/n"`, "by the first rule",
		"3 vacuous comparisons not counted", "Included because a selected claim rests on it",
	} {
		if !strings.Contains(html, want) {
			t.Errorf("the page lacks %s", want)
		}
	}
}

func TestWrite_KeepsUserIDApartFromOwnAnchors(t *testing.T) {
	html := renderRun(t, fixture.FileRun())
	if strings.Count(html, ` id="summary"`) != 1 || !strings.Contains(html, `<article id="claim:summary"`) {
		t.Error(`the claim "summary" has no anchor of its own`)
	}
}
