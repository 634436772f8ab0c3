package conform

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// faultModel is a common way to get a core wrong.
type faultModel struct {
	cause string
	model model
}

// hypothesis is a fault model, or the correct one, under a convention.
type hypothesis struct {
	model      model
	convention convention
	cause      string
	cost       int
}

// failures describes the faults, each cause once.
func (s *session) failures() (failures []error) {
	var causes []string
	for i, f := range s.faults {
		failure := &Failure{
			Property: f.property.name,
			Request:  s.request(f.smallest.problem),
			Got:      s.reply(f.smallest.got),
			Want:     strings.ReplaceAll(s.reply(f.smallest.want.example), fmt.Sprint(anySign), "null"),
			Cause:    s.diagnose(f),
		}
		if i > 0 && (failure.Cause == "" || slices.Contains(causes, failure.Cause)) {
			continue
		}
		causes = append(causes, failure.Cause)
		hint := f.property.hint
		if s.prove == nil && s.failsOnlyWithSeveralPatterns() {
			hint = cmp.Or(hint, "one pattern alone is stored correctly, but several are not: another learning rule")
		}
		if _, reason := f.smallest.want.check(f.smallest.got); reason != "" {
			failure.Want, failure.Proof = failure.Want+" if the updates are in order", reason
		}
		if s.prove != nil {
			if proof, proofHint, err := s.prove(s.ctx, f.smallest.problem, s.declared); err == nil {
				failure.Proof, hint = proof, cmp.Or(proofHint, hint)
			}
		}
		if f.isNondeterministic {
			hint = "the same request got two different answers: state is kept between requests, or the core is random"
		}
		failure.Cause = cmp.Or(failure.Cause, hint)
		failures = append(failures, failure)
	}
	return failures
}

// failsOnlyWithSeveralPatterns reports whether every request that stores one pattern, once, was answered correctly.
func (s *session) failsOnlyWithSeveralPatterns() bool {
	return !slices.ContainsFunc(s.transcript,
		func(e exchange) bool { return e.isWrong && slices.Equal(e.counts, []int{1}) })
}

// diagnose names the hypothesis that would have given both of the fault's wrong answers, and that misses the fewest of
// all the core's answers. Of equals, it takes the cheapest. A hypothesis may miss one answer for every four that were
// wrong, which leaves room for a second fault.
func (s *session) diagnose(f fault) (cause string) {
	if f.smallest.hasWrongShape() {
		return "the reply has the wrong shape: it needs one row for each probe, with one entry for each output"
	}
	maxMissCount := len(slices.DeleteFunc(slices.Clone(s.transcript), func(e exchange) bool { return !e.isWrong })) / 4
	for _, h := range s.listHypotheses() {
		if maxMissCount < 0 || !s.explains(h, f.smallest) || !s.explains(h, f.first) {
			continue
		}
		missCount := 0
		for _, e := range s.transcript {
			if missCount <= maxMissCount && !s.explains(h, e) {
				missCount++
			}
		}
		if missCount <= maxMissCount {
			cause, maxMissCount = h.cause, missCount-1
		}
	}
	return cause
}

// listHypotheses returns each model under each convention, the cheapest first.
func (s *session) listHypotheses() (hypotheses []hypothesis) {
	for _, m := range append([]faultModel{{model: s.reference}}, s.faultModels...) {
		for _, c := range s.alternatives(s.declared) {
			causes, cost := c.describeDifferences(s.declared)
			if m.cause != "" {
				causes, cost = append([]string{m.cause}, causes...), cost+faultModelCost
			}
			if cost > 0 && cost <= maxCost {
				hypotheses = append(hypotheses, hypothesis{m.model, c, strings.Join(causes, "; and "), cost})
			}
		}
	}
	slices.SortStableFunc(hypotheses, func(a, b hypothesis) int { return cmp.Compare(a.cost, b.cost) })
	return hypotheses
}

func (s *session) explains(h hypothesis, e exchange) bool {
	predicted, err := h.model(s.ctx, e.problem, h.convention)
	return err == nil && predicted.admits(e.got)
}
