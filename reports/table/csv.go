// Package table writes tables of numbers, and the list of a run's claims, as CSV.
package table

import (
	"encoding/csv"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/reports/internal/summary"
)

// WriteCSV writes a table under a header that labels each column with its kind.
// A measured column becomes three: the estimate and the ends of its interval.
func WriteCSV(w io.Writer, table result.Table) error {
	var header []string
	for _, column := range table.Columns {
		if header = append(header, summary.Heading(column)); column.Kind == result.Measured {
			header = append(header, column.Name+" (lo)", column.Name+" (hi)")
		}
	}
	records := [][]string{header}
	for _, row := range table.Rows {
		var record []string
		for j, cell := range row {
			switch e := cell.Estimate; {
			case table.Columns[j].Kind != result.Measured:
				record = append(record, cell.Text)
			case e == nil:
				record = append(record, cell.Text, "", "")
			default:
				record = append(record, formatNumber(e.Value), formatNumber(e.Lo), formatNumber(e.Hi))
			}
		}
		records = append(records, record)
	}
	return writeRecords(w, records)
}

// WriteVerdicts writes a CSV row for each claim of a run.
func WriteVerdicts(w io.Writer, run result.Run) error {
	records := [][]string{{
		"id", "tier", "expected", "verdict", "evidence", "cases", "trials", "range", "key",
		"witness", "problem", "covers", "where", "title", "statement", "finding", "correction", "replay",
		"assumptions", "evidence_details", "formal", "dependency",
	}}
	report := summary.New(run)
	for _, c := range run.Claims {
		records = append(records, []string{
			c.ID,
			string(c.Tier),
			string(c.Expected),
			string(c.Verdict),
			string(c.Evidence),
			strconv.Itoa(c.Cases),
			strconv.Itoa(c.Trials),
			c.Range,
			c.Key,
			summary.DescribeWitness(c.Witness),
			c.Problem,
			strings.Join(c.Covers, " "),
			c.Where,
			c.Title,
			c.Statement,
			c.Finding,
			c.Correction,
			summary.Replay(c),
			strings.Join(c.Assumptions, " "),
			report.Evidence(c),
			summary.ListFormals(c),
			strconv.FormatBool(c.Dependency),
		})
	}
	return writeRecords(w, records)
}

// WriteListing writes a CSV row for each entry of a listing, and for each row that it covers.
func WriteListing(w io.Writer, listing result.Run) error {
	records := [][]string{{
		"id", "tier", "expected", "covered_by", "section", "where", "title", "statement", "domain", "symbol", "reason",
		"formal",
	}}
	for _, c := range listing.Claims {
		records = append(records, []string{
			c.ID, string(c.Tier), string(c.Expected), "", c.Section, c.Where, c.Title, c.Statement, c.Domain, c.Symbol,
			c.Reason, summary.ListFormals(c),
		})
		for _, row := range c.Rows {
			records = append(records, []string{
				row.ID, "covered", string(c.Expected), c.ID, c.Section, row.Where, "", row.Statement, "", "", "", "",
			})
		}
	}
	return writeRecords(w, records)
}

func formatNumber(x float64) string { return strconv.FormatFloat(x, 'g', -1, 64) }

func writeRecords(w io.Writer, records [][]string) error {
	for _, record := range records {
		for i, field := range record {
			record[i] = escapeFormula(field)
		}
	}
	return csv.NewWriter(w).WriteAll(records)
}

// escapeFormula puts an apostrophe before a field that a spreadsheet would run as a
// formula. A signed number stays a number.
func escapeFormula(field string) string {
	if decimal.MatchString(field) || strings.IndexAny(strings.TrimLeft(field, " \t\r\n"), "=+-@") != 0 {
		return field
	}
	return "'" + field
}

// decimal matches a decimal number of any size.
var decimal = regexp.MustCompile(`^[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?$`)
