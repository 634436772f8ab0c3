package claim

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/memcap/memcap/props/result"
)

// simulatorPrefix begins the id of a claim about our own code, whose invariants are its statement.
const simulatorPrefix = "sim/"

// rowVerdict is the verdict on a claim's own statement or on one covered row.
type rowVerdict struct {
	verdict result.Verdict // empty if no assertion tested the statement
	problem string
	failure failure
}

// raise keeps the more severe verdict.
func (r *rowVerdict) raise(verdict result.Verdict, problem string) {
	if verdict.Severity() > r.verdict.Severity() {
		r.verdict, r.problem = verdict, problem
	}
}

// passingVerdict returns what an assertion shows when it passes: nothing, unless it tests the claim's statement.
func (c *Claim) passingVerdict(role result.Role) result.Verdict {
	switch {
	case role == result.Stated, role == result.Printed, strings.HasPrefix(c.ID, simulatorPrefix):
		return result.Holds
	case role == result.Approximating:
		return result.Approximate
	case role == result.Answering:
		return result.Answered
	}
	return ""
}

// evaluateRow decides one row ("" is the claim's own) from the assertions made for it.
func evaluateRow(row string, runs []*checkRun, second confirmations) (r rowVerdict) {
	for _, run := range runs {
		if reason, open := run.found.open[row]; open {
			r.raise(result.Open, reason)
		}
		for _, summary := range run.found.summaries {
			if summary.row != row {
				continue
			}
			r.raise(run.claim.passingVerdict(summary.role), "")
			if failed := (failure{summary, run}); summary.failed > 0 && failed.isMoreSevere(r.failure) {
				r.failure = failed
			}
		}
	}
	if r.failure.assertionSummary == nil {
		return r
	}
	r.failure.shrink()
	if r.failure.verdict() == result.Error {
		r.raise(result.Error, fmt.Sprintf("our own code or statement fails %q", r.failure.name))
	} else if problem := second.confirm(r.failure); problem != "" {
		r.raise(result.Undecided, problem)
	} else {
		r.raise(r.failure.verdict(), "")
	}
	return r
}

// evaluateClaim returns the verdict on the whole claim, and fills in those of its rows. Under a setting, rows and
// checks that it does not reach are left out.
func evaluateClaim(rows []result.Row, runs []*checkRun, set setting) rowVerdict {
	second := confirmations{}
	overall := evaluateRow("", runs, second)
	untested := overall.verdict == ""
	endedEarly := slices.ContainsFunc(runs, func(run *checkRun) bool { return run.found.undecided != "" })
	for i, row := range rows {
		evaluated := evaluateRow(row.ID, runs, second)
		if evaluated.verdict == "" && set == nil && endedEarly {
			rows[i].Verdict = result.Undecided // the reason is added below
			continue
		}
		if evaluated.verdict == "" && set == nil {
			evaluated.raise(result.Error, "no stated assertion ran")
		}
		rows[i].Verdict = evaluated.verdict
		if evaluated.verdict.Severity() > overall.verdict.Severity() {
			problem := evaluated.problem
			if set == nil && !untested {
				problem = fmt.Sprintf("%s: %s", row.ID,
					cmp.Or(problem, "its verdict is more severe than the claim's own"))
			}
			overall.raise(evaluated.verdict, problem)
			overall.failure = cmp.Or(evaluated.failure, overall.failure)
		}
	}
	if untested && set == nil && !endedEarly {
		overall.raise(result.Error, "no case met its hypotheses, or no stated assertion ran")
	}
	for _, run := range slices.Backward(runs) {
		found := run.found
		if found.undecided != "" {
			overall.raise(result.Undecided, found.undecided)
		}
		if found.skipped != "" && !run.isProved() && overall.failure.assertionSummary == nil {
			overall.raise(result.Undecided, found.skipped)
		}
		if found.internalError != "" {
			overall.verdict, overall.problem = result.Error, found.internalError
		} else if found.cases == 0 && found.undecided == "" && len(found.open) == 0 && set == nil {
			overall.raise(result.Error, fmt.Sprintf("the check over %q asserted nothing", run.plan.over))
		}
	}
	if overall.verdict == "" &&
		slices.ContainsFunc(runs, func(run *checkRun) bool { return run.found.cases+run.found.vacuous > 0 }) {
		overall.raise(result.Undecided, "not tested: no stated assertion that could fail ran at these values")
	}
	return overall
}

// evaluate fills in the outcome from what the checks found.
func (r *Runner) evaluate(entry *result.Claim, c *Claim, runs []*checkRun, set setting) {
	overall := evaluateClaim(entry.Rows, runs, set)
	entry.Outcome = summarize(c, runs)
	entry.Verdict, entry.Problem, entry.Replay = overall.verdict, overall.problem, r.replay(c.ID, set.join(","))
	entry.Setting = set.join(", ")
	if overall.failure.assertionSummary != nil {
		entry.Witness = overall.failure.witness()
	}
	entry.Evidence = deriveEvidence(c, runs, overall, set)
	if entry.Evidence == result.Proof && entry.Verdict != result.Refuted {
		entry.Assumptions = c.premises()
	}
	for _, run := range runs {
		run.describeProof(entry)
	}
	entry.Key = cmp.Or(entry.Key, defaultKey(entry.Outcome))
}
