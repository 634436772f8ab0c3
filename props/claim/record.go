package claim

import (
	"github.com/memcap/memcap/props/result"
)

// record is what the cases of one check have found.
type record struct {
	summaries     []*assertionSummary
	index         map[assertionKey]*assertionSummary
	cases         int
	vacuous       int // comparisons that could not fail
	samples       int // cases of a statement that met its hypotheses
	trials        int
	detects       float64
	inexact       bool // some assertion is no proof of what it stands for
	key           string
	open          map[string]string // by row
	undecided     string
	skipped       string // the first case of a statement that the arithmetic could not decide, and why
	internalError string
	tables        []*table
	plotted       []plotted
}

func newRecord() *record {
	return &record{index: map[assertionKey]*assertionSummary{}, open: map[string]string{}}
}

type assertionKey struct {
	name string
	role result.Role
	row  string
}

// assertionSummary sums up one assertion over the cases.
type assertionSummary struct {
	assertionKey
	count, failed int
	shown         observation // the witness or, if none, the case with least margin
}

// observation is one assertion in one case.
type observation struct {
	passed      bool
	slack       float64 // a relative margin, which only ranks cases
	statistical bool
	// describe is called only for the case that is shown, since printing reals is costly.
	describe func() result.Comparison
	label    string
	test     testCase
}

// observe records an assertion and returns whether it passed.
func (t *T) observe(name string, o observation) bool {
	Must(0, t.ctx.Err())
	if !t.scope.counted {
		t.scope.counted = true
		t.log.cases++
	}
	key := assertionKey{name, t.role, t.row}
	sum := t.log.index[key]
	if sum == nil {
		sum = &assertionSummary{assertionKey: key}
		t.log.index[key] = sum
		t.log.summaries = append(t.log.summaries, sum)
	}
	// An exact witness is the first failure. A statistical one is the clearest,
	// since a marginal one would not recur with fresh randomness.
	switch {
	case sum.count == 0, !o.passed && sum.failed == 0,
		o.passed == sum.shown.passed && (o.passed || o.statistical) && o.slack < sum.shown.slack:
		o.label, o.test = t.scope.label, t.test
		sum.shown = o
	}
	sum.count++
	if !o.passed {
		sum.failed++
	}
	return o.passed
}

// failure returns the failed tally of an assertion, or nil.
func (r *record) failure(key assertionKey) *assertionSummary {
	if sum := r.index[key]; sum != nil && sum.failed > 0 {
		return sum
	}
	return nil
}

func (o observation) comparison() result.Comparison {
	shown := o.describe()
	shown.Case = o.label
	return shown
}
