package summary

import (
	"fmt"
	"slices"
	"strings"

	"github.com/memcap/memcap/props/result"
)

// EvidenceLabel returns the kind of a claim's evidence in a word or two, without its assumptions.
func EvidenceLabel(c result.Claim) string {
	switch {
	case c.Evidence != result.Proof:
		return string(c.Evidence)
	case c.Verdict == result.Refuted:
		return "exact witness"
	}
	return "proved"
}

// DescribeAssumption names an unproved premise in words and, if asked, cites it.
func (r *Report) DescribeAssumption(id string, withCitation bool) string {
	step := r.Resolve(id)
	name := strings.TrimSuffix(step.Text, ".")
	if withCitation && step.Citation() != "" {
		return fmt.Sprintf("%s [%s]", name, strings.TrimSuffix(step.Citation(), "."))
	}
	return name
}

// DescribeAssumptions lists the assumptions of a claim. It is empty if there are none.
func (r *Report) DescribeAssumptions(c result.Claim, withCitations bool) string {
	var names []string
	for _, id := range c.Assumptions {
		name := r.DescribeAssumption(id, withCitations)
		if rest, found := strings.CutPrefix(name, "The "); found { // the list continues a sentence
			name = "the " + rest
		}
		names = append(names, name)
	}
	return strings.Join(names, "; ")
}

// Evidence words the kind and amount of a claim's evidence, with the assumptions of a proof and their citations.
func (r *Report) Evidence(c result.Claim) string { return r.describeEvidence(c, true) }

// BriefEvidence is [Report.Evidence] without the citations.
func (r *Report) BriefEvidence(c result.Claim) string { return r.describeEvidence(c, false) }

func (r *Report) describeEvidence(c result.Claim, withCitations bool) string {
	text := EvidenceLabel(c)
	switch {
	case len(c.Assumptions) > 0:
		return text + ", given " + r.DescribeAssumptions(c, withCitations)
	case c.Evidence == "" || c.Evidence == result.Proof:
		return text
	}
	text += ", " + Plural(c.Cases, "case")
	if c.Trials > 0 {
		text += ", " + Plural(c.Trials, "trial")
	}
	if c.Evidence == result.Statistical && c.Detects > 0 && withCitations {
		text += "; detects " + DescribePower(c.Detects)
	}
	return text
}

// DescribePower words the deviation that a statistical check detects.
func DescribePower(deviation float64) string {
	return fmt.Sprintf("a deviation of %g in probability, 99 times in 100", deviation)
}

// DescribeRanges lists what each of a claim's checks covered, the leading ones first. A range that is the domain of a
// formal statement is left out, since the statement shows it.
func DescribeRanges(c result.Claim) string {
	shown, ranges := []string{""}, []string{}
	for _, formal := range c.Formal {
		shown = append(shown, Formal{Formal: formal}.Conditions())
	}
	checks := slices.Insert(slices.Clone(c.Checks), 0, result.Check{Range: c.Range})
	for _, supporting := range []bool{false, true} {
		for _, check := range checks {
			if check.Supporting != supporting || slices.Contains(shown, check.Range) {
				continue
			}
			if shown = append(shown, check.Range); supporting {
				check.Range += " (supporting)"
			}
			ranges = append(ranges, check.Range)
		}
	}
	return strings.Join(ranges, "; ")
}

// DescribeCheck returns "exhaustive, supporting, 19 cases, 2 vacuous comparisons not counted".
func DescribeCheck(check result.Check) string {
	parts := []string{string(check.Evidence)}
	if check.Supporting {
		parts = append(parts, "supporting")
	}
	if parts = append(parts, Plural(check.Cases, "case")); check.Vacuous > 0 {
		parts = append(parts, Plural(check.Vacuous, "vacuous comparison")+" not counted")
	}
	return Join(", ", parts...)
}

var roleNotes = map[result.Role]string{
	result.Printed: "as printed", result.Repaired: "our repair", result.Answering: "our answer",
	result.Invariant: "our code against an exact result", result.Approximating: "our regression bound",
}

// DescribeAssertion returns an assertion's name, with its role and row, and the comparison that it shows.
func DescribeAssertion(a result.Assertion) (name, comparison string) {
	if name = a.Name; Join(", ", roleNotes[a.Role], a.Row) != "" {
		name += " (" + Join(", ", roleNotes[a.Role], a.Row) + ")"
	}
	if a.Failed > 0 {
		name += fmt.Sprintf(", in %d of %s", a.Failed, Plural(a.Count, "case"))
	}
	if a.Relation != "" {
		comparison = Join(" ", a.Left, a.Relation, a.Right)
	}
	if a.Margin != "" {
		comparison = Join("; ", comparison, "margin "+a.Margin)
	}
	if a.Case != "" && (a.Relation != "" || a.Failed > 0) {
		comparison = Join("; ", comparison, "at "+Clip(a.Case, maxCaseLength))
	}
	return name, comparison
}

// maxCaseLength is the length in characters at which a case is cut; the results file has it whole.
const maxCaseLength = 400

// DescribeWitness words a failure: what fails, where, and with which numbers. It is empty for nil.
func DescribeWitness(w *result.Witness) string {
	if w == nil {
		return ""
	}
	text := "“" + w.Assertion + "” fails"
	if w.Case != "" {
		text += " at " + Clip(w.Case, maxCaseLength)
	}
	if w.Relation != "" {
		text += fmt.Sprintf(": found %s, required %s %s", w.Left, w.Relation, w.Right)
	}
	return text + "."
}

// Replay returns the command that shows the claim's witness or, if it has none, runs it again.
func Replay(c result.Claim) string {
	if c.Witness != nil && c.Witness.Replay != "" {
		return c.Witness.Replay
	}
	return c.Replay
}

// DescribeMismatch says how a claim's verdicts differ from the expected one. It is empty if they do not.
func (r *Report) DescribeMismatch(c result.Claim) string {
	switch {
	case !c.Tier.Checked() || c.AsExpected():
		return ""
	case r.File != "" && c.Verdict == result.Refuted:
		return "the statement is false"
	case r.File != "" && c.Verdict == result.Holds && c.Evidence == result.Proof:
		return "the file expects it to be false, but it is proved"
	case r.File != "" && c.Verdict == result.Holds:
		return "the file expects it to be false, but no counterexample was found"
	case r.File != "":
		return "the statement was not decided"
	}
	text := fmt.Sprintf("expected %s, observed %s", c.Expected, c.Verdict)
	for _, row := range c.Rows {
		if row.Verdict != c.Verdict && row.Verdict != "" {
			text += fmt.Sprintf("; %s: %s", row.ID, row.Verdict)
		}
	}
	return text
}

// MismatchTitle heads the claims whose verdict is not the expected one.
func (r *Report) MismatchTitle() string {
	if r.File != "" {
		return "Statements that need attention"
	}
	return "Unexpected verdicts"
}
