package markdown

import (
	"html"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	renderer "github.com/yuin/goldmark/v2/renderer/html"

	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/reports/internal/fixture"
	"github.com/memcap/memcap/reports/internal/typeset"
)

func ExampleWriteListing() {
	err := WriteListing(os.Stdout, result.Run{Claims: []result.Claim{
		{ID: "coins/eq1", Tier: result.Step, Expected: result.Holds, Where: "(1)", Statement: "|x_i| < 2"},
	}})
	if err != nil {
		panic(err)
	}
	// Output:
	// | ID | Tier | Expected | Where | Statement |
	// |---|---|---|---|---|
	// | `coins/eq1` | step | holds | (1) | \|x<sub>i</sub>\| &lt; 2 |
	//
	// 1 id
}

// render converts as a code host would, but lets raw HTML through so that a test can see it.
func render(t *testing.T, source string) string {
	t.Helper()
	var page strings.Builder
	document := parser.New(parser.WithExtensions(extension.NewTableParser(), extension.NewStrikethroughParser())).
		Parse([]byte(source))
	toHTML := renderer.New(renderer.WithUnsafe(),
		renderer.WithExtensions(extension.NewTableHTMLRenderer(), extension.NewStrikethroughHTMLRenderer()))
	if err := toHTML.Render(&page, []byte(source), document); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func renderRun(t *testing.T, write func(io.Writer, result.Run) error, run result.Run) string {
	t.Helper()
	var source strings.Builder
	if err := write(&source, run); err != nil {
		t.Fatal(err)
	}
	return render(t, source.String())
}

func FuzzEscape(f *testing.F) {
	for _, seed := range []string{fixture.Markup, "1. x", "12) x", "- x", "---", "+", "# x", "> x", "a\n\nb", "~~x~~", "![x](y)", "x\\", "``x", "1.5", "-1"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, s string) {
		want := typeset.OneLine(s)
		if want == "" || !utf8.ValidString(s) {
			t.Skip()
		}
		var d document
		d.writeBlock(escape(s))
		d.writeTable([]markup{"a", "b"}, [][]markup{{escape(s), formatCode(s)}})
		page := render(t, d.String())
		shown := regexp.MustCompile("(?m)^<(?:p|td)>(?:<code>)?([^<>]*)(?:</code>)?</(?:p|td)>$").
			FindAllStringSubmatch(page, -1)
		for i := range 3 {
			if len(shown) != 3 || html.UnescapeString(shown[i][1]) != want {
				t.Fatalf("%q became\n%s", s, page)
			}
		}
	})
}

func checkOrder(t *testing.T, page string, parts ...string) {
	t.Helper()
	rest := page
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("%q is missing or out of order in\n%s", part, page)
		}
	}
	if strings.Contains(page, "<script") {
		t.Error("text became markup")
	}
}

func TestWriteSummary_LeadsWithUnexpectedVerdicts(t *testing.T) {
	run := fixture.Run()
	run.Claims[1].Expected = result.Holds
	checkOrder(
		t,
		renderRun(t, WriteSummary, run),
		"5 as expected, 1 unexpected",
		"Seed 7",
		"expected holds, observed refuted",
		"found 32",
		"<h2>Coins 1900",
		"All heads",
		"coins/eq1",
		"<strong>refuted (UNEXPECTED)</strong>",
		"<h2>Dice 1901",
	)
}

func TestWriteReport_ShowsResultsInFull(t *testing.T) {
	checkOrder(
		t,
		renderRun(t, WriteReport, fixture.Run()),
		"Validation report: Coins 1900",
		"change a conclusion",
		"coins-abstract",
		"Open questions",
		"coins-guess",
		"sim.Toss",
		"language-math",
		"2000 trials; detects a deviation of 0.09",
		"The result survives.",
		"props/coins/heads.go",
		"Count.",
		"refuted",
		"Factor.",
		"holds",
		"Recall.",
		"not run",
		"Conclude.",
		"figures/heads.svg",
		"Figure 1.",
		"<td>0.24 [0.17, 0.33]</td>",
		"It has no number.",
		"Method",
		"@book{coins1900}",
	)
}

func TestWriteErrata_OrdersBySeverity(t *testing.T) {
	run := fixture.Run()
	checkOrder(
		t,
		renderRun(t, WriteErrata, run),
		"coins/abstract",
		"coins/eq2",
		"2<sup>n</sup> ≤ n<sup>n</sup>.",
		"found 32",
		"All heads</a> (holds)",
		"--set n=5",
		"coins/guess",
		"coins/eq1",
	)
	run.Claims = run.Claims[5:]
	checkOrder(t, renderRun(t, WriteErrata, run), "No statement of this run fails.")
}

func TestWriteReport_LinksLeadToAnchors(t *testing.T) {
	report := renderRun(t, WriteReport, fixture.Run())
	links := regexp.MustCompile(`href="(?:report.md)?#([^"]*)"`).
		FindAllStringSubmatch(report+renderRun(t, WriteErrata, fixture.Run()), -1)
	if len(links) == 0 {
		t.Fatal("no links")
	}
	for _, link := range links {
		if strings.Count(report, `<a id="`+link[1]+`">`) != 1 {
			t.Errorf("%s has no anchor of its own", link[0])
		}
	}
}

func TestWriteReport_ShowsFormalStatementAndNewVerdicts(t *testing.T) {
	run := fixture.ProvedRun()
	run.Claims[2].TeX = `\operatorname{sgn} x`
	page := renderRun(t, WriteReport, run)
	checkOrder(t, page, "n<sub>I</sub> trials", `\frac{1}{n}`, "the tail probability", "by the first rule",
		`\mathrm{sgn}`, "Normal shape: approximate", "Longest run: answered", "holds (dependency)")
	if strings.Contains(page, "operatorname") {
		t.Error(`GitHub rejects \operatorname`)
	}
}
