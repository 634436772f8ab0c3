package claim

import (
	"fmt"
	"slices"

	"github.com/memcap/memcap/props/result"
)

// linker carries verdicts and assumptions along the dependencies of one run.
type linker struct {
	catalog Catalog
	entries map[string]*result.Claim // by id, covered ones too
}

// link gives each proof step its verdict, flags the claims that rest on a failed one, resolves the assumptions of
// each proof, and adds up the false-alarm probabilities.
func (c Catalog) link(run *result.Run) {
	l := linker{catalog: c, entries: map[string]*result.Claim{}}
	verdicts := map[string]result.Verdict{}
	for i := range run.Claims {
		entry := &run.Claims[i]
		verdicts[entry.ID], l.entries[entry.ID] = entry.Verdict, entry
		for _, row := range entry.Rows {
			verdicts[row.ID], l.entries[row.ID] = row.Verdict, entry
		}
		run.FalseAlarm = roundSignificant(run.FalseAlarm + entry.FalseAlarm)
	}
	var unfounded []*result.Claim
	for i := range run.Claims {
		entry := &run.Claims[i]
		for _, id := range entry.Dependencies() {
			if verdicts[id] == result.Refuted || verdicts[id] == result.Corrected {
				entry.Flagged = append(entry.Flagged, id)
			}
		}
		if entry.Proof != nil {
			for j, step := range entry.Proof.Steps {
				entry.Proof.Steps[j].Verdict = verdicts[step.ID]
			}
		}
		assumptions, failedID := l.collectAssumptions(entry, map[string]bool{})
		if failedID != "" {
			unfounded = append(unfounded, entry)
		}
		if entry.Evidence != result.Proof || entry.Verdict == result.Refuted {
			continue
		}
		if entry.Assumptions = assumptions; failedID != "" {
			entry.Evidence, entry.Assumptions = result.Property, nil
			entry.Problem = fmt.Sprintf("not proved: its premise %s failed or is circular", failedID)
		}
	}
	// This comes last, since collectAssumptions follows the lemmas of proved statements only.
	for _, entry := range unfounded {
		for i := range entry.Formal {
			if statement := &entry.Formal[i]; len(statement.Lemmas) > 0 {
				statement.Proved, statement.Steps = false, nil
			}
		}
	}
}

// collectAssumptions returns the unproved premises of a claim's statements, transitively, or the id of a premise that
// failed. Path holds the claims being visited, so that a cycle is a failure.
func (l linker) collectAssumptions(entry *result.Claim, path map[string]bool) (assumptions []string, failedID string) {
	if path[entry.ID] {
		return nil, entry.ID
	}
	path[entry.ID] = true
	defer delete(path, entry.ID)
	claim := l.catalog.Claims[entry.Position]
	visit := func(id string, proved, failed bool) {
		inherited := []string{id}
		if failed {
			failedID = id
		} else if proved {
			var inheritedFailure string
			if inherited, inheritedFailure = l.collectAssumptions(l.entries[id], path); inheritedFailure != "" {
				failedID = inheritedFailure
			}
		}
		assumptions = appendMissing(assumptions, inherited...)
	}
	for _, lemma := range claim.externalLemmas() {
		premise := l.entries[lemma.id]
		if premise == nil {
			return nil, lemma.id
		}
		index := l.catalog.Claims[premise.Position].findStatement(lemma)
		if index < 0 || index >= len(premise.Formal) || premise.Verdict.Severity() >= result.Undecided.Severity() {
			visit(lemma.id, false, true)
			continue
		}
		// A refuted claim can still lend a repaired statement, which would be an error if it failed.
		statement := premise.Formal[index]
		visit(lemma.id, statement.Proved,
			premise.Verdict == result.Refuted && statement.Role == result.Stated && !statement.Proved)
	}
	for _, id := range claim.Assumes {
		premise := l.entries[id]
		failed := premise == nil || premise.Verdict.Severity() >= result.Refuted.Severity()
		visit(id, !failed && premise.Evidence == result.Proof, failed)
	}
	return assumptions, failedID
}

func appendMissing(list []string, items ...string) []string {
	for _, item := range items {
		if !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}
