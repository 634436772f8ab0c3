package terminal

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/olekukonko/tablewriter/pkg/twwidth"
	"github.com/olekukonko/tablewriter/tw"

	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/reports/internal/summary"
	"github.com/memcap/memcap/reports/internal/typeset"
)

// screenHeight is the number of lines that a summary fits in, unless a verdict is unexpected.
const screenHeight = 50

// The levels of detail of a summary. Each includes those before it.
const (
	namesOnly = iota
	withStatements
	withKeyNumbers
	withCitations
)

const (
	// maxFindingCount is the number of changed conclusions that a summary names.
	maxFindingCount = 8
	// maxWitnessCount is the number of expected witnesses that a list of results shows.
	maxWitnessCount = 5
	verdictWidth    = len("corrected")
)

// WriteSummary writes one screen: the headline results, the findings that change a conclusion, counts by paper and by
// evidence, anything unexpected, and what to run next.
func (p Printer) WriteSummary(w io.Writer, run result.Run) error {
	report := summary.New(run)
	var b *buffer
	for detail := withCitations; detail >= namesOnly; detail-- {
		b = p.newBuffer()
		if b.writeSummary(report, detail); strings.Count(b.String(), "\n") <= screenHeight {
			break
		}
	}
	return b.flush(w)
}

func (b *buffer) writeSummary(r *summary.Report, detail int) {
	if headlines := r.Headlines(); len(headlines) > 0 {
		b.writeHeading("Headline results of " + r.Subject())
		for _, c := range headlines {
			indent := b.writeTitleLine(c, summary.Name(c))
			if detail >= withStatements {
				b.writeHanging(indent, formatFormula(summary.StandaloneTeX(c), c.Statement))
			}
			if detail >= withCitations && len(c.Assumptions) > 0 {
				b.writeHanging(indent, r.Evidence(c))
			} else {
				b.writeHanging(indent, r.BriefEvidence(c))
			}
		}
	}
	if findings := r.Conclusions(); len(findings) > 0 {
		b.writeHeading("Findings that change a conclusion")
		for _, c := range findings[:min(len(findings), maxFindingCount)] {
			if indent := b.writeTitleLine(c, summary.Name(c)); detail >= withKeyNumbers {
				b.writeHanging(indent, cmp.Or(c.Key, c.Correction))
			}
		}
		if len(findings) > maxFindingCount {
			b.writeLine(fmt.Sprintf("  and %d more, in the report's errata", len(findings)-maxFindingCount))
		}
	}
	b.writeCounts(r)
	b.writeMismatches(r)
	next := [][]string{
		{"", "memcap verify --all", "list every claim, and cite each assumption"},
		{"", "memcap report --out report", "write a web page, errata, tables and figures"},
	}
	if headlines := r.Headlines(); len(headlines) > 0 {
		next = slices.Insert(next, 0,
			[]string{"", "memcap explain " + typeset.OneLine(headlines[0].ID), "read a proof"})
	}
	next[0][0] = b.style(bold, "Next")
	b.writeGap()
	b.writeColumns("", nil, next)
	b.writeFooter(r)
}

// writeTitleLine writes a verdict, a title and an id, and returns the indent of the title.
func (b *buffer) writeTitleLine(c result.Claim, title string) (indent string) {
	const idWidth = 38
	lead := "  " + pad(b.styleVerdict(c.Verdict), verdictWidth) + "  "
	title = pad(typeset.OneLine(title), b.Width-twwidth.Width(lead)-idWidth-2)
	b.writeLine(lead + title + "  " + b.style(faint, typeset.OneLine(c.ID)))
	return pad("", twwidth.Width(lead))
}

func (b *buffer) styleVerdict(verdict result.Verdict) string {
	return b.style(verdictColors[verdict], typeset.OneLine(string(verdict)))
}

func (b *buffer) writeCounts(r *summary.Report) {
	columns := summary.Columns{Verdicts: r.Columns().Verdicts}
	var rows [][]string
	for _, paper := range r.Papers {
		rows = append(rows, append([]string{typeset.OneLine(paper.Name)}, columns.Cells(paper.Counts)...))
	}
	header := append([]string{"Source"}, columns.Header()...)
	b.writeGap()
	alignment := append([]tw.Align{tw.AlignLeft}, slices.Repeat([]tw.Align{tw.AlignRight}, len(header)-1)...)
	b.writeTable("", header, rows, alignment...)
	counts := summary.Count(r.Claims)
	var kinds []string
	for _, evidence := range r.Columns().Evidence {
		kinds = append(kinds, fmt.Sprintf("%d %s", counts.Evidence[evidence], evidence))
	}
	b.writeHanging("", "Evidence: "+strings.Join(kinds, ", ")+".")
	b.writeHanging("", counts.DescribeProofs())
}

// WriteResults writes each claim on a line, the assumptions of the proofs among them, and anything unexpected.
func (p Printer) WriteResults(w io.Writer, run result.Run) error {
	b, r := p.newBuffer(), summary.New(run)
	var assumptions []string
	var rows [][]string
	selected := summary.Filter(r.Claims, func(c result.Claim) bool { return !c.Dependency })
	dependencies := summary.Filter(r.Claims, func(c result.Claim) bool { return c.Dependency })
	for i, c := range slices.Concat(selected, dependencies) {
		if i == len(selected) {
			rows = append(rows, []string{}, []string{b.style(bold, "Steps that these rest on")})
		}
		assumptions = summary.RemoveDuplicates(append(assumptions, c.Assumptions...))
		verdict := b.styleVerdict(c.Verdict)
		if !c.AsExpected() {
			verdict += " !"
		}
		evidence := typeset.OneLine(summary.EvidenceLabel(c)) + formatFootnotes(c.Assumptions, assumptions)
		rows = append(rows, []string{typeset.OneLine(c.ID), verdict, evidence, typeset.OneLine(summary.Name(c))})
	}
	b.writeColumns("", []string{"Claim", "Verdict", "Evidence", "Title or location"}, rows)
	if len(assumptions) > 0 {
		b.writeHeading("Assumptions")
	}
	for i, id := range assumptions {
		b.writeHanging(fmt.Sprintf("%6s ", fmt.Sprintf("[%d]", i+1)), r.DescribeAssumption(id, true))
	}
	witnessed := summary.Filter(selected, func(c result.Claim) bool { return c.Witness != nil && c.AsExpected() })
	if len(witnessed) <= maxWitnessCount || r.File != "" {
		for _, c := range witnessed {
			b.writeHeading(fmt.Sprintf("%s is %s, as expected", c.ID, c.Verdict))
			b.writeFailure(c)
		}
	}
	for _, c := range selected {
		if r.File != "" && c.Verdict == result.Holds && c.Evidence != result.Proof && len(c.Checks) > 0 {
			b.writeHeading(c.ID + " is not proved: no counterexample was found")
			b.writeHanging("  Tested on  ", c.Range)
			b.writeHanging("  Method     ", c.Checks[0].Method)
		}
	}
	b.writeMismatches(r)
	b.writeGap()
	b.writeHanging("", summary.Count(r.Claims).DescribeProofs())
	b.writeFooter(r)
	return b.flush(w)
}

// formatFootnotes returns ", given [1,3]": the positions of the ids among all assumptions.
func formatFootnotes(ids, all []string) string {
	var numbers []string
	for i, id := range all {
		if slices.Contains(ids, id) {
			numbers = append(numbers, strconv.Itoa(i+1))
		}
	}
	if len(numbers) == 0 {
		return ""
	}
	return ", given [" + strings.Join(numbers, ",") + "]"
}

// writeColumns aligns rows without cutting or wrapping them. The last cell of a row takes no part in the alignment.
func (b *buffer) writeColumns(indent string, header []string, rows [][]string) {
	widths := map[int]int{}
	for _, row := range append([][]string{header}, rows...) {
		for j := range len(row) - 1 {
			widths[j] = max(widths[j], twwidth.Width(row[j])+2)
		}
	}
	formatRow := func(row []string) (line string) {
		for j, cell := range row {
			line += pad(cell, widths[j])
		}
		return line
	}
	if header != nil {
		b.writeLine(indent + b.style(bold, formatRow(header)))
	}
	for _, row := range rows {
		b.writeLine(indent + formatRow(row))
	}
}

func (b *buffer) writeMismatches(r *summary.Report) {
	for _, c := range r.Unexpected() {
		heading := fmt.Sprintf("UNEXPECTED %s: %s", c.ID, r.DescribeMismatch(c))
		if r.File != "" {
			heading = fmt.Sprintf("%s (%s): %s", c.ID, c.Where, r.DescribeMismatch(c))
		}
		b.writeHeading("! " + heading)
		b.writeFailure(c)
	}
}

func (b *buffer) writeFailure(c result.Claim) {
	b.writeField("Reason", c.Problem)
	b.writeField("Witness", summary.DescribeWitness(c.Witness))
	b.writeField("Correction", c.Correction)
	b.writeCommand("Replay", summary.Replay(c))
}

func (b *buffer) writeFooter(r *summary.Report) {
	b.writeGap()
	if slices.ContainsFunc(r.Claims, func(c result.Claim) bool { return summary.IsErratum(c.Verdict) }) &&
		r.File == "" {
		b.writeHanging("", `"Refuted" and "corrected" are about the papers: the statement is false, or has a slip. `+
			`"As expected" is about this run: it reproduced the recorded verdict, whatever that is.`)
	}
	b.writeHanging("", r.Budget())
	color := verdictColors[result.Holds]
	if len(r.Unexpected()) > 0 {
		color = verdictColors[result.Refuted]
	}
	b.writeLine(b.style(color, r.Score()))
}
