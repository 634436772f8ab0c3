package diff

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/reports/internal/summary"
)

// statement is what is compared of a claim, or of a row that it covers. Unexported fields only describe a change.
type statement struct {
	Verdict, Expected result.Verdict
	Evidence          evidence
	Work              work
	Numbers           map[string]number // by location: "table, column at n = 8"

	failure      string // the problem and the witness
	isDependency bool
}

// evidence is a kind of evidence with the assumptions of a proof.
type evidence struct {
	kind        result.Evidence
	assumptions []string // ids, sorted
	text        string
}

func (e evidence) equals(other evidence) bool {
	return e.kind == other.kind && slices.Equal(e.assumptions, other.assumptions)
}

// isWeakerThan reports whether e is of a weaker kind or, of the same kind, has an assumption that other lacks.
func (e evidence) isWeakerThan(other evidence) bool {
	if e.kind != other.kind {
		return e.kind.Strength() < other.kind.Strength()
	}
	return slices.ContainsFunc(e.assumptions, func(id string) bool { return !slices.Contains(other.assumptions, id) })
}

// The types of a statement's leaves.
var (
	verdictType  = reflect.TypeFor[result.Verdict]()
	evidenceType = reflect.TypeFor[evidence]()
	workType     = reflect.TypeFor[work]()
	numberType   = reflect.TypeFor[number]()
)

func (s *statement) describe() string {
	if s.Verdict == s.Expected {
		return string(s.Verdict)
	}
	return fmt.Sprintf("%s (expected %s)", s.Verdict, s.Expected)
}

// work is how much a claim checked. A covered row has none of its own.
type work struct{ Cases, Trials int }

func (w work) String() string {
	return summary.Plural(w.Cases, "case") + ", " + summary.Plural(w.Trials, "trial")
}

// isFarBelow reports whether w has under half the cases or trials of other.
func (w work) isFarBelow(other work) bool {
	return w.Cases > 0 && (2*w.Cases < other.Cases || 2*w.Trials < other.Trials)
}

func (w work) resembles(other work) bool { return !w.isFarBelow(other) && !other.isFarBelow(w) }

// number is a value as printed and, if it is numeric, an interval that holds the true one.
type number struct {
	Text    string
	Numeric bool
	Lo, Hi  float64
}

func (n number) agrees(other number) bool {
	if n.Numeric && other.Numeric {
		return n.Lo <= other.Hi && other.Lo <= n.Hi
	}
	return n.Text == other.Text
}

// rounding is the relative error of a value printed to six digits.
const rounding = 5.01e-6

func newInterval(text string, lo, hi float64) number {
	return number{Text: text, Numeric: true, Lo: lo - rounding*math.Abs(lo), Hi: hi + rounding*math.Abs(hi)}
}

func parseCell(cell result.Cell) number {
	if e := cell.Estimate; e != nil {
		return newInterval(cell.Text, min(e.Lo, e.Hi), max(e.Lo, e.Hi))
	}
	// An integer is exact, and so is compared as text; so is what float64 cannot hold.
	x, err := strconv.ParseFloat(cell.Text, 64)
	if err == nil && x != 0 && !math.IsNaN(x) && !math.IsInf(x, 0) && strings.ContainsAny(cell.Text, ".e") {
		return newInterval(cell.Text, x, x)
	}
	return number{Text: cell.Text}
}

// takeSnapshot returns the statements of a run by id, of the claims that isSelected accepts. What depends on the seed
// or the effort and has no interval is kept only if the other run repeats both.
func takeSnapshot(run result.Run, isSelected func(id string) bool, repeated bool) map[string]*statement {
	statements, report := map[string]*statement{}, summary.New(run)
	for _, c := range run.Claims {
		if !isSelected(c.ID) {
			continue
		}
		support := evidence{c.Evidence, slices.Sorted(slices.Values(c.Assumptions)), string(c.Evidence)}
		if len(c.Assumptions) > 0 {
			support.text = report.Evidence(c)
		}
		own := &statement{
			Verdict: c.Verdict, Expected: c.Expected, Evidence: support, Numbers: collectNumbers(c, repeated),
			failure:      summary.Join("\n", c.Problem, summary.DescribeWitness(c.Witness), summary.Replay(c)),
			isDependency: c.Dependency,
		}
		if statements[c.ID] = own; repeated {
			own.Work = work{c.Cases, c.Trials}
		}
		for _, row := range c.Rows {
			statements[row.ID] = &statement{
				Verdict: row.Verdict, Expected: c.Expected, Evidence: support, Numbers: map[string]number{},
				isDependency: c.Dependency,
			}
		}
	}
	return statements
}

// collectNumbers returns the values in a claim's tables and figures, by location. A
// location that stands twice identifies no value, and is left out.
func collectNumbers(c result.Claim, repeated bool) map[string]number {
	found, seen := map[string]number{}, map[string]bool{}
	add := func(location string, n number) {
		if found[location] = n; seen[location] {
			delete(found, location)
		}
		seen[location] = true
	}
	for _, table := range c.Tables {
		if table.Sampled && !repeated {
			continue
		}
		for _, row := range table.Rows {
			at := describeRow(table, row)
			for j, column := range table.Columns {
				if column.Kind != result.Given && column.Kind != result.Observed {
					add(fmt.Sprintf("table “%s”, %s%s", table.Title, column.Name, at), parseCell(row[j]))
				}
			}
		}
	}
	for _, figure := range c.Figures {
		for _, series := range figure.Series {
			for _, p := range series.Points {
				switch location := fmt.Sprintf("figure %s, %s at %g", figure.ID, series.Name, p.X); series.Kind {
				case result.Observed:
				case result.Measured:
					add(location,
						newInterval(fmt.Sprintf("%g [%g, %g]", p.Y, p.Lo, p.Hi), min(p.Lo, p.Y), max(p.Hi, p.Y)))
				default:
					add(location, newInterval(fmt.Sprint(p.Y), p.Y, p.Y))
				}
			}
		}
	}
	return found
}

// describeRow returns " at n = 8, m = 2" from the row's given cells, or nothing if it has none.
func describeRow(table result.Table, row []result.Cell) string {
	var givens []string
	for j, column := range table.Columns {
		if column.Kind == result.Given {
			givens = append(givens, column.Name+" = "+row[j].Text)
		}
	}
	if len(givens) == 0 {
		return ""
	}
	return " at " + strings.Join(givens, ", ")
}
