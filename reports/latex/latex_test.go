package latex_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/memcap/memcap/internal/must"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/reports/explain"
	"github.com/memcap/memcap/reports/internal/fixture"
	"github.com/memcap/memcap/reports/latex"
)

func formatColumn(t *testing.T, heading string, columnCount int, texts ...string) string {
	t.Helper()
	table := result.Table{Title: fixture.Markup + "\n\\oops"}
	table.Columns = slices.Repeat([]result.Column{{Name: heading, Kind: result.Exact}}, columnCount)
	for _, text := range texts {
		table.Rows = append(table.Rows, slices.Repeat([]result.Cell{{Text: text}}, columnCount))
	}
	var out strings.Builder
	if err := latex.WriteTable(&out, table); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// compile runs pdflatex on source, beside the file table.tex, and returns its log.
func compile(t *testing.T, source, table string) string {
	t.Helper()
	if exec.Command("kpsewhich", "booktabs.sty").Run() != nil {
		t.Skip("needs pdflatex and booktabs")
	}
	directory := t.TempDir()
	for name, content := range map[string]string{"main.tex": source, "table.tex": table} {
		if err := os.WriteFile(filepath.Join(directory, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	pdflatex := exec.Command("pdflatex", "-interaction=nonstopmode", "-halt-on-error", "-draftmode", "main.tex")
	pdflatex.Dir = directory
	log, err := pdflatex.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, log)
	}
	return string(log)
}

func TestWriteTable_TypesetsHeadingsAndAlignsDecimalPoints(t *testing.T) {
	tex := formatColumn(t, "κ_ε", 1, "-0.5", "1.2e-07", "3e+10", "12")
	for _, want := range []string{
		`\(\kappa_{\varepsilon}\)`, "{r@{}l}", "$-0$ & $.5$", `$1$ & $.2{\times}10^{-7}$`, `$3$ & ${\times}10^{10}$`, "$12$ & ",
	} {
		if !strings.Contains(tex, want) {
			t.Errorf("no %s in\n%s", want, tex)
		}
	}
}

func TestWriteTable_SplitsToFitPage(t *testing.T) {
	tex := formatColumn(t, "2n/(1−2ε) in a heading that wraps", 9, slices.Repeat([]string{"0.51 [0.41, 0.61]"}, 70)...)
	if log := compile(t, tex, ""); strings.Contains(log, "Overfull") {
		t.Error(log)
	}
}

func TestWriteTable_CompilesAnyTextAsInput(t *testing.T) {
	texts := []string{fixture.Markup, "[1, 2]", "*", "(a)", "", "ρ̂ p̄ é \u0302 猫", "1", "x_1_2^3^4 √ x''"}
	for _, block := range [][2]rune{{0x20, 0x17f}, {0x391, 0x3f5}, {0x2010, 0x22ff}, {0x2308, 0x230b}, {0x27e8, 0x27e9}} {
		for first := block[0]; first <= block[1]; first += 32 {
			var text strings.Builder
			for r := first; r < first+32; r++ {
				text.WriteRune(r)
			}
			texts = append(texts, text.String())
		}
	}
	const paper = `\documentclass{article}\usepackage{booktabs}\begin{document}\input{table}\input{table}` +
		`\typeout{after the tables}\end{document}`
	if log := compile(t, paper, formatColumn(t, "(x)", 1, texts...)); !strings.Contains(log, "after the tables") {
		t.Error(log)
	}
}

func TestWriteBlocks_Compiles(t *testing.T) {
	for i, run := range []result.Run{fixture.Run(), fixture.ProvedRun(), fixture.FileRun()} {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			var blocks []explain.Block
			for _, c := range run.Claims {
				blocks = slices.Concat(blocks, must.Get(explain.Proof(run, c.ID)),
					explain.Verification(run, c.ID, true))
			}
			blocks = append(blocks, explain.Results(run)...)
			for j := 1; j < len(blocks)-1; j++ { // one document for all
				if blocks[j].Kind == explain.Title || blocks[j].Kind == explain.End {
					blocks[j].Kind = explain.Heading
				}
			}
			var out strings.Builder
			if err := latex.WriteBlocks(&out, blocks); err != nil {
				t.Fatal(err)
			}
			if compile(t, out.String(), ""); strings.Contains(out.String(), `\input`) {
				t.Error("text became a command")
			}
		})
	}
}
