package summary

import (
	"fmt"
	"strconv"

	"github.com/memcap/memcap/props/result"
)

var (
	verdicts = []result.Verdict{
		result.Holds, result.Approximate, result.Answered, result.Open, result.Corrected, result.Refuted,
		result.Undecided, result.Error,
	}
	evidenceKinds = []result.Evidence{result.Proof, result.Exhaustive, result.Property, result.Statistical}
)

// Counts counts claims. The rows that a claim covers, definitions and prose are not counted.
type Counts struct {
	Total    int
	Verdicts map[result.Verdict]int
	Evidence map[result.Evidence]int
	// Proved counts the proofs of claims that hold or are corrected, and Unconditional those without assumptions.
	Proved, Unconditional int
	ProvedAnswers         int
	Disproved             int // refuted by an exact witness
}

// Count counts the entries.
func Count(entries []result.Claim) (counts Counts) {
	for _, c := range entries {
		counts.add(c)
	}
	return counts
}

func (n *Counts) add(c result.Claim) {
	if c.Tier == result.Definition || c.Tier == result.Prose {
		return
	}
	if n.Total == 0 {
		n.Verdicts, n.Evidence = map[result.Verdict]int{}, map[result.Evidence]int{}
	}
	n.Total++
	n.Verdicts[c.Verdict]++
	n.Evidence[c.Evidence]++
	if c.Evidence != result.Proof {
		return
	}
	switch c.Verdict {
	case result.Holds, result.Corrected:
		if n.Proved++; len(c.Assumptions) == 0 {
			n.Unconditional++
		}
	case result.Answered:
		n.ProvedAnswers++
	case result.Refuted:
		n.Disproved++
	}
}

// String returns "12 hold, 1 refuted".
func (n Counts) String() string {
	var parts []string
	for _, verdict := range verdicts {
		if count := n.Verdicts[verdict]; count > 1 && verdict == result.Holds {
			parts = append(parts, fmt.Sprintf("%d hold", count))
		} else if count > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", count, verdict))
		}
	}
	return Join(", ", parts...)
}

// DescribeProofs says how many claims are proved, and how many refutations have an exact witness.
func (n Counts) DescribeProofs() string {
	var proved, answers, disproved string
	if total := n.Verdicts[result.Holds] + n.Verdicts[result.Corrected]; total > 0 {
		kinds := "hold"
		if n.Verdicts[result.Corrected] > 0 {
			kinds = "hold or are corrected"
		}
		proved = fmt.Sprintf("Proved: %d of the %d that %s, %d of them with no assumptions.",
			n.Proved, total, kinds, n.Unconditional)
	}
	if n.ProvedAnswers > 0 {
		answers = fmt.Sprintf("Answers proved: %d of %d.", n.ProvedAnswers, n.Verdicts[result.Answered])
	}
	if total := n.Verdicts[result.Refuted]; total > 0 {
		disproved = fmt.Sprintf("Refuted by an exact witness: %d of %d.", n.Disproved, total)
	}
	return Join(" ", proved, answers, disproved)
}

// Overview says how much was checked and how it fared.
func (r *Report) Overview() string {
	counts := Count(r.Claims)
	return Join(" ", fmt.Sprintf("This run checked %s: %s.", Plural(counts.Total, "claim"), counts),
		counts.DescribeProofs())
}

// Columns is the verdicts and kinds of evidence that a table of counts shows.
type Columns struct {
	Verdicts []result.Verdict
	Evidence []result.Evidence
}

// Columns returns those that occur in the run.
func (r *Report) Columns() (columns Columns) {
	counts := Count(r.Claims)
	for _, verdict := range verdicts {
		if counts.Verdicts[verdict] > 0 {
			columns.Verdicts = append(columns.Verdicts, verdict)
		}
	}
	for _, evidence := range evidenceKinds {
		if counts.Evidence[evidence] > 0 {
			columns.Evidence = append(columns.Evidence, evidence)
		}
	}
	return columns
}

// Header returns the headings of [Columns.Cells].
func (c Columns) Header() []string {
	header := []string{"claims"}
	for _, verdict := range c.Verdicts {
		header = append(header, string(verdict))
	}
	for _, evidence := range c.Evidence {
		header = append(header, string(evidence))
	}
	return header
}

// Cells returns the counts as a row of a table.
func (c Columns) Cells(counts Counts) []string {
	cells := []string{strconv.Itoa(counts.Total)}
	for _, verdict := range c.Verdicts {
		cells = append(cells, strconv.Itoa(counts.Verdicts[verdict]))
	}
	for _, evidence := range c.Evidence {
		cells = append(cells, strconv.Itoa(counts.Evidence[evidence]))
	}
	return cells
}
