package markdown

import (
	"cmp"
	"io"

	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/reports/internal/summary"
)

// report is a document about one run, whose links lead to the entries in file.
type report struct {
	document
	*summary.Report
	names       summary.Names
	file        markup
	lastContext string
}

func newReport(run result.Run) *report {
	return &report{Report: summary.New(run), names: summary.NewNames(run)}
}

// WriteReport writes report.md: the findings, and each paper in its own order, with results in full and a row for
// each step. It links errata.md and the files in figures/.
func WriteReport(w io.Writer, run result.Run) error {
	r := newReport(run)
	r.writeHeading(1, "Validation report: "+escape(r.Subject()))
	for _, paper := range r.Papers {
		if paper.About != "" {
			title := "**" + summary.Join(": ", escape(paper.Name), escape(paper.Title)) + ".**"
			r.writeBlock(summary.Join(" ", title, r.format(paper.About), r.format(r.Conclusion(paper))))
		}
	}
	r.writeBlock(escape(r.Overview()))
	columns := r.Columns()
	var rows [][]markup
	for _, paper := range r.Papers {
		rows = append(rows, append([]markup{escape(paper.Name)}, escapeAll(columns.Cells(paper.Counts))...))
	}
	r.writeTable(append([]markup{"Source"}, escapeAll(columns.Header())...), rows)
	r.writeBlock(escape(r.Provenance()))
	r.writeMismatches()
	r.writeBriefs("Headline results", r.Headlines())
	r.writeBriefs("Findings that change a conclusion", r.Conclusions())
	r.writeBlock("The [errata](errata.md) list every statement that fails, with its witness.")
	r.writeBriefs("Open questions and their answers", r.Questions())
	for _, paper := range r.Papers {
		r.writePaper(paper, columns)
	}
	r.writeMethod()
	r.writeReferences()
	return r.flush(w)
}

// format returns a text of the run as markup.
func (r *report) format(text string) markup { return formatProse(r.Parse(text)) }

// formatLink returns the name of an id as a link to its entry, if the run has one.
func (r *report) formatLink(id string) markup {
	step := r.Resolve(id)
	if step.Owner == nil {
		return formatCode(id)
	}
	return "[" + r.format(step.Name) + "](" + r.file + "#" + markup(r.names.Anchors[step.Owner.ID]) + ")"
}

func (r *report) formatAnchor(c result.Claim) markup {
	return `<a id="` + markup(r.names.Anchors[c.ID]) + `"></a>`
}

// writeBriefs writes a section with what a reader should take from each claim.
func (r *report) writeBriefs(title markup, claims []result.Claim) {
	if len(claims) > 0 {
		r.writeHeading(2, title)
	}
	for _, c := range claims {
		status := summary.Join("; ", escape(r.Location(c)), r.formatVerdict(c), r.format(r.Evidence(c)))
		lead := "- **" + r.formatLink(c.ID) + "** (" + status + "). " + r.formatStatement(c, c.ID)
		r.writeItem(summary.Join("\n  - ", lead, r.format(summary.Takeaway(c))))
	}
}

// formatStatement returns what c says under id on one line: its words, and its formal statements as they were checked.
func (r *report) formatStatement(c result.Claim, id string) markup {
	s := summary.NewStatement(c, id)
	parts := []markup{r.format(s.Words)}
	for _, formal := range s.Formals {
		statement := summary.Join(markup(" "+formal.Keyword()+" "), formatCode(formal.Text),
			formatCode(formal.Conditions()))
		parts = append(parts, escape(formal.Label)+": "+statement+".")
	}
	return summary.Join(" ", parts...)
}

func (r *report) writePaper(paper *summary.Paper, columns summary.Columns) {
	r.writeHeading(2, escape(paper.Name))
	r.writeTerms("Symbol", paper.Notation)
	var rows [][]markup
	for _, chapter := range paper.Parts {
		title := summary.Join(" ", escape(chapter.Number), r.format(chapter.Title))
		rows = append(rows, append([]markup{title}, escapeAll(columns.Cells(chapter.Counts))...))
	}
	if len(rows) > 1 {
		r.writeTable(append([]markup{"Chapter"}, escapeAll(columns.Header())...), rows)
	}
	for _, chapter := range paper.Parts {
		for _, section := range chapter.Sections {
			r.writeSection(section)
		}
	}
}

func (r *report) writeSection(section *summary.Section) {
	r.writeHeading(3, r.format(cmp.Or(section.Title, "Claims")))
	var rows [][]markup
	writeRows := func() {
		r.writeTable([]markup{"ID", "Statement", "Verdict", "Evidence"}, rows)
		rows = nil
	}
	for _, c := range section.Entries {
		if c.Tier == result.MainResult {
			writeRows()
			r.writeResult(c)
			continue
		}
		evidence := summary.Join("; ", r.format(r.Evidence(c)), r.format(summary.DescribeRanges(c)))
		statement := summary.Join(": ", r.format(c.Title), r.formatStatement(c, c.ID))
		rows = append(rows, []markup{
			r.formatAnchor(c) + formatCode(c.ID), statement, r.formatVerdict(c),
			cmp.Or(evidence, formatCode(c.Symbol), r.format(c.Reason)),
		})
		for _, row := range c.Rows {
			rows = append(rows, []markup{
				formatCode(row.ID), r.formatStatement(c, row.ID), escape(row.Verdict), "with " + formatCode(c.ID),
			})
		}
		if len(c.Figures) > 0 {
			writeRows()
			r.writeFigures(c)
		}
	}
	writeRows()
}

func (r *report) writeTerms(title string, terms []result.Term) {
	var rows [][]markup
	for _, term := range terms {
		rows = append(rows, []markup{r.format(term.Name), r.format(term.Meaning)})
	}
	r.writeTable([]markup{escape(title), "Meaning"}, rows)
}

func (r *report) writeMethod() {
	r.writeHeading(2, "Method")
	for _, paragraph := range r.Method() {
		r.writeBlock(escape(paragraph))
	}
	for _, glossary := range summary.Glossaries {
		r.writeTerms(glossary.Title, glossary.Terms)
	}
}

func (r *report) writeReferences() {
	for i, paper := range r.CitedPapers() {
		if i == 0 {
			r.writeHeading(2, "References")
		}
		r.writeBlock(escape(paper.Citation))
		r.writeFenced("bibtex", paper.BibTeX)
	}
}
