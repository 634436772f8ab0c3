package summary

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/reports/internal/typeset"
)

// Plural returns "1 case" or "2 cases".
func Plural(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}

// Join joins the parts that are not empty.
func Join[S ~string](separator S, parts ...S) S {
	var texts []string
	for _, part := range parts {
		if part != "" {
			texts = append(texts, string(part))
		}
	}
	return S(strings.Join(texts, string(separator)))
}

// JoinList returns "a, b and c".
func JoinList(items []string) string {
	last := max(len(items)-1, 0)
	return Join(" and ", slices.Insert(slices.Clone(items[last:]), 0, strings.Join(items[:last], ", "))...)
}

// Clip shortens text to one line of at most limit characters.
func Clip(text string, limit int) string {
	letters := []rune(typeset.OneLine(text))
	if len(letters) <= limit {
		return string(letters)
	}
	return strings.TrimSpace(string(letters[:limit-1])) + "…"
}

// Wrap breaks text into lines of at most limit in the given measure of width. It breaks a formula only if that is
// longer than a line, and never a word.
func Wrap(text string, limit int, measure func(string) int) (lines []string) {
	lineWidth := 0
	for _, unit := range typeset.ParseProse(text).Words() {
		for _, word := range splitFormula(unit, func(part string) bool { return measure(part) <= limit }) {
			if wordWidth := measure(word); len(lines) > 0 && lineWidth+1+wordWidth <= limit {
				lines[len(lines)-1], lineWidth = lines[len(lines)-1]+" "+word, lineWidth+1+wordWidth
			} else {
				lines, lineWidth = append(lines, word), wordWidth
			}
		}
	}
	return lines
}

// splitFormula splits a formula that does not fit: after its relations and signs outside brackets, or else at spaces.
func splitFormula(formula string, fits func(string) bool) (parts []string) {
	if fits(formula) {
		return []string{formula}
	}
	words, start, depth := strings.Fields(formula), 0, 0
	for i, word := range words {
		depth += strings.Count(word, "(") + strings.Count(word, "[")
		depth -= strings.Count(word, ")") + strings.Count(word, "]")
		if i < len(words)-1 && (depth != 0 || !strings.Contains("=<>≤≥≈+−", word)) {
			continue
		}
		if part := strings.Join(words[start:i+1], " "); fits(part) {
			parts = append(parts, part)
		} else {
			parts = append(parts, words[start:i+1]...)
		}
		start = i + 1
	}
	return parts
}

// Budget states the run's seed, effort and false-alarm probability.
func (r *Report) Budget() string {
	bound := "no statistical check ran"
	if r.FalseAlarm > 0 {
		bound = fmt.Sprintf("the probability of a false alarm is at most %.2g", r.FalseAlarm)
	}
	return fmt.Sprintf("Seed %d, %s effort. Error budget: %s.", r.Seed, r.Effort, bound)
}

// Score returns "12 as expected, 0 unexpected" or, for a claim file, "9 as expected, 1 false".
func (r *Report) Score() string {
	unexpected := r.Unexpected()
	text := fmt.Sprintf("%d as expected", len(r.Claims)-len(unexpected))
	falseCount := Count(unexpected).Verdicts[result.Refuted]
	if r.File == "" || falseCount == 0 {
		return fmt.Sprintf("%s, %d unexpected", text, len(unexpected))
	}
	if text += fmt.Sprintf(", %d false", falseCount); falseCount < len(unexpected) {
		text += fmt.Sprintf(", %d unexpected", len(unexpected)-falseCount)
	}
	return text
}

// Provenance states the version, seed, effort and error budget.
func (r *Report) Provenance() string {
	return fmt.Sprintf("memcap %s. %s Claims: %s.", r.Version, r.Budget(), r.Score())
}

// Heading returns a column's name with the kind of its values, unless the name says it.
func Heading(column result.Column) string {
	if column.Kind == result.Given || strings.Contains(column.Name, string(column.Kind)) {
		return column.Name
	}
	return fmt.Sprintf("%s (%s)", column.Name, column.Kind)
}

// Name returns what a claim is called: its title, or else its location in the paper.
func Name(c result.Claim) string { return cmp.Or(c.Title, c.Where, c.ID) }

// Location returns "Mumme 1988, §4.2 (4.6)".
func (r *Report) Location(c result.Claim) string {
	if r.File != "" {
		return cmp.Or(c.Where, c.ID)
	}
	return Join(", ", r.Source(c).Name, c.Where)
}

// Takeaway returns the one thing to tell a reader after a claim's statement.
func Takeaway(c result.Claim) string { return cmp.Or(c.Finding, c.Correction, c.Key) }

// FindingLabel returns what a claim's finding is called.
func FindingLabel(c result.Claim) string {
	if c.Question || c.Expected == result.Answered {
		return "Answer"
	}
	return "Finding"
}

// FlaggedSuffix ends the sentence that names the failed steps which a claim uses.
func FlaggedSuffix(c result.Claim) string {
	if c.Verdict == result.Holds {
		return ", which did not hold as printed. The result survives."
	}
	return ", which did not hold as printed."
}

// Status returns a claim's verdict, or the tier of a note.
func Status(c result.Claim) string { return cmp.Or(string(c.Verdict), string(c.Tier)) }
