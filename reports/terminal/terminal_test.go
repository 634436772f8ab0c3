package terminal_test

import (
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/memcap/memcap/internal/must"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/reports/explain"
	"github.com/memcap/memcap/reports/internal/fixture"
	"github.com/memcap/memcap/reports/terminal"
)

func render(t *testing.T, write func(io.Writer, result.Run) error, run result.Run) string {
	t.Helper()
	var text strings.Builder
	if err := write(&text, run); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

// checkOrder requires the parts in this order, wherever the lines are wrapped.
func checkOrder(t *testing.T, text string, parts ...string) {
	t.Helper()
	rest := strings.Join(strings.Fields(text), " ")
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("%q is missing or out of order in\n%s", part, text)
		}
	}
}

func newExplainer(id string, details bool) func(io.Writer, result.Run) error {
	return func(w io.Writer, run result.Run) error {
		blocks := append(must.Get(explain.Proof(run, id)), explain.Verification(run, id, details)...)
		return terminal.Printer{}.WriteBlocks(w, blocks)
	}
}

func TestWriteSummary_FitsOneScreen(t *testing.T) {
	run := fixture.ProvedRun()
	for i := range 40 {
		finding := fixture.Run().Claims[4]
		finding.ID, finding.Key = fmt.Sprint("coins/finding", i), "32 > 25"
		run.Claims = append(run.Claims, finding)
	}
	text := render(t, terminal.Printer{}.WriteSummary, run)
	checkOrder(t, text, "Headline results", "Tail bound", "proved, given Union bound [Boole 1847]", "and 32 more",
		"approximate answered refuted", "Proved: 2 of the 3 that hold, 1 of them with no assumptions.",
		"exact witness: 40 of 40", "memcap explain coins/thm2", "45 as expected, 0 unexpected")
	if count := strings.Count(text, "\n"); count > 50 {
		t.Errorf("%d lines, want at most 50", count)
	}
	run.Claims[1].Citation = strings.Repeat("word ", 500)
	if count := strings.Count(render(t, terminal.Printer{}.WriteSummary, run), "\n"); count > 50 {
		t.Errorf("%d lines with a long citation, want at most 50", count)
	}
}

func TestWriteSummary_ShowsUnexpectedWitness(t *testing.T) {
	run := fixture.Run()
	run.Claims[1].Expected = result.Holds
	checkOrder(t, render(t, terminal.Printer{}.WriteSummary, run),
		"UNEXPECTED coins/eq2: expected holds, observed refuted", "found 32", "--set n=5",
		"5 as expected, 1 unexpected")
}

func TestWriteResults_AlignsWithAndWithoutColor(t *testing.T) {
	plain := render(t, terminal.Printer{}.WriteResults, fixture.ProvedRun())
	checkOrder(t, plain, "coins/thm2 holds proved, given [1] Tail bound", "Steps that these rest on lemma/union",
		"[1] Union bound [Boole 1847]")
	colored := render(t, terminal.Printer{Color: true}.WriteResults, fixture.ProvedRun())
	if colored == plain || regexp.MustCompile("\x1b\\[[0-9;]*m").ReplaceAllString(colored, "") != plain {
		t.Errorf("colour changes the layout, or is absent:\n%s", colored)
	}
}

func TestWriteResults_ReportsFalseStatementOfFile(t *testing.T) {
	text := render(t, terminal.Printer{}.WriteResults, fixture.FileRun())
	if checkOrder(t, text, "the statement is false", "fails at n=5", "1 false"); strings.Contains(text, "UNEXPECTED") {
		t.Error(text)
	}
}

func TestWriteBlocks_PutsRepairsBeforeAndSlipsAfterProof(t *testing.T) {
	checkOrder(t, render(t, newExplainer("coins/thm1", false), fixture.Run()),
		"All heads", "Lemmas", "as repaired 2ⁿ ≤ nⁿ.", "Proof", "1. Count. [L1]", "Slips", "2ⁿ ≤ n².", "Verdict: holds")
}

func TestWriteBlocks_ShowsCertificateOnRequest(t *testing.T) {
	brief := render(t, newExplainer("coins/thm2", false), fixture.ProvedRun())
	checkOrder(t, brief, "There are n_I trials.", "tail(n) ≤ 1/n for n ≥ 1", "the tail probability",
		"proved, given: - Union bound [Boole 1847]")
	if strings.Contains(brief, "by the first rule") {
		t.Error("the certificate is shown without a request")
	}
	checkOrder(t, render(t, newExplainer("coins/thm2", true), fixture.ProvedRun()), "by the first rule", "3 vacuous")
}

func TestWriteBlocks_StartsCheckWithVerdict(t *testing.T) {
	run := fixture.ProvedRun()
	c := &run.Claims[2]
	c.Verdict, c.Setting, c.Problem = result.Undecided, "n=1", "not tested: no stated assertion ran"
	text := render(t, func(w io.Writer, run result.Run) error {
		return terminal.Printer{}.WriteBlocks(w, must.Get(explain.Check(run, c.ID)))
	}, run)
	if !strings.HasPrefix(text, "Verdict: undecided, not tested at n=1\n") || strings.Contains(text, "Evidence") {
		t.Error(text)
	}
}

func TestPrinter_RemovesControlCharactersAndKeepsFormulasWhole(t *testing.T) {
	run := fixture.Run()
	c, text := &run.Claims[2], strings.Repeat("word ", 18)+"2n/(1 − 2ε) ≤ m \x1b[2J"
	c.Title, c.Statement, c.Key, c.Where, c.Tables[0].Title, c.Tables[0].Rows[0][0].Text = text, text, text, text, text, text
	printer := terminal.Printer{}
	for _, write := range []func(io.Writer, result.Run) error{
		printer.WriteSummary, printer.WriteResults, printer.WriteListing, newExplainer(c.ID, true),
	} {
		got := render(t, write, run)
		if strings.Contains(got, "\x1b") || strings.Count(got, "2n/(1") != strings.Count(got, "2n/(1 − 2ε) ≤ m") {
			t.Error(got)
		}
	}
}

func ExampleTable() {
	if err := terminal.Table(os.Stdout, []string{"ε", "κ_ε"}, [][]string{{"0", "1"}, {"0.49", "600.07"}}); err != nil {
		panic(err)
	}
	// Output:
	// ε     κ_ε
	// ────────────
	// 0     1
	// 0.49  600.07
}
