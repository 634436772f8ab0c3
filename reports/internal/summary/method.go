package summary

import (
	"slices"

	"github.com/memcap/memcap/props/result"
)

// Glossary is the terms of one sort.
type Glossary struct {
	Title string
	Terms []result.Term
}

// Method says how verdicts are reached, a paragraph an element.
func (r *Report) Method() []string {
	return slices.Concat([]string{
		"Each statement is given a check, which computes the verdict and the evidence and never sees the expected ones. " +
			"Comparisons are made in exact rationals, or in enclosures that contain the true value. An approximation is " +
			"held to its author's tolerance; where there is none, its worst error is reported and not graded.",
		"A formal statement is proved when a small checker accepts a certificate for its whole domain. What a proof takes " +
			"from elsewhere without a certificate is named beside it: “proved, given …”. The proofs in words are written " +
			"for the reader, and no machine checks their wording.",
		"Without a proof, “holds” means that no counterexample was found in the range stated: finite numerics prove no " +
			"limit. A statistical check fixes its false-alarm probability beforehand, and its intervals are at that level, " +
			"which is why they are wide.",
	}, r.Caveats())
}

func newTerm[S ~string](name S, meaning string) result.Term {
	return result.Term{Name: string(name), Meaning: meaning}
}

// Glossaries define the verdicts, the kinds of evidence and the kinds of value.
var Glossaries = []Glossary{
	{"Verdict", []result.Term{
		newTerm(result.Holds, "No counterexample, at the evidence stated."),
		newTerm(result.Approximate, "An approximation for which the author gives no tolerance. It is not an erratum."),
		newTerm(result.Answered, "A question on which the author takes no side has an answer. It is not an erratum."),
		newTerm(result.Open, "A question that the check could not settle."),
		newTerm(result.Corrected, "The printed form fails through a slip, and the evidently intended form holds."),
		newTerm(result.Refuted, "What the author asserted is false."),
		newTerm(result.Undecided, "A work limit was reached, or nothing was tested. Never expected."),
		newTerm(result.Error, "The check could not be completed. Never expected."),
	}},
	{
		"Evidence",
		[]result.Term{
			newTerm(result.Proof,
				"A checked certificate for the whole domain, a finite domain enumerated, or an exact witness."),
			newTerm(result.Exhaustive, "Every case up to a stated size."),
			newTerm(result.Property, "Sampled or listed cases in a stated range, each decided rigorously."),
			newTerm(result.Statistical,
				"Monte Carlo, with an error bound and the smallest deviation that it would detect."),
		},
	},
	{"Value", []result.Term{
		newTerm(result.Exact, "The value of an exact formula."),
		newTerm(result.Bound, "An upper or lower bound."),
		newTerm(result.Approximation, "A formula that is only close."),
		newTerm(result.Limit, "A value that is reached only in the limit."),
		newTerm(result.Measured, "An estimate from simulation, with its interval."),
		newTerm(result.Observed, "Seen in this run, with no interval."),
	}},
}

// Conclusion returns the paper's stored conclusion if this run supports it: it ran the whole catalogue, and every
// verdict is as expected.
func (r *Report) Conclusion(paper *Paper) string {
	if paper.Conclusion == "" || len(r.Patterns) > 0 || len(r.Unexpected()) > 0 {
		return ""
	}
	return paper.Conclusion
}
