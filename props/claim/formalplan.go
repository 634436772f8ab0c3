package claim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/memcap/memcap/internal/ranges"
	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/reals"
)

// buildPlan searches for a proof, unless the user has set values, and lays out the cases.
func (f *formal) buildPlan(r request) (plan, error) {
	statement, err := f.parse()
	if err != nil {
		return plan{}, err
	}
	s := newSampler(statement, slices.Concat(r.set, parseAxes(f.within)), f.estimator)
	var found searchResult
	if !f.sampleOnly && r.set == nil {
		if found, err = f.search(r, statement); err != nil {
			return plan{}, err
		}
	}
	var listed []formalCase
	if found.witness != nil {
		listed = append(listed, *found.witness)
	}
	for _, pin := range f.pins {
		for _, point := range product(parseAxes(pin)) {
			if r.set == nil {
				listed = append(listed, s.withConstants(formalCase{point: point}))
			}
		}
	}
	values := Values[formalCase]{
		over: cmp.Or(strings.Join(slices.Concat(f.domains, f.hypotheses), ", "), "the statement"),
	}
	if r.set != nil {
		values.over = r.set.join(", ")
	} else if statement.IsInformation() && len(f.domains)+len(f.hypotheses) == 0 {
		values.over = "finite random variables"
	}
	method := "sampled by rapid"
	if whole, finite := s.enumerate(); finite && found.proof == nil {
		listed, method = append(listed, whole...), "every point of the domain"
		found.proof = &proof{
			enumerated: true,
			steps:      []string{fmt.Sprintf("Each of the %d points of the domain is decided.", len(whole))},
		}
	} else {
		maxExponent := maxSampleExponent
		if s.isCostly() {
			maxExponent = maxCostlyExponent
		}
		values.count, values.last = unprovedSampleCount, []formalCase{s.firstCase()}
		values.draw = func(t *rapid.T) formalCase { return s.draw(t, maxExponent) }
		if found.proof == nil {
			values.over += s.describeSampleLimits(f.within, maxExponent)
		}
		if found.proof != nil {
			values.count, method = provedSampleCount, "a certificate that the checker accepted, and samples by rapid"
			found.proof.lemmas = f.ownLemmaRuns(r)
		} else if found.note != "" {
			method += "; not proved: " + found.note
		}
		if f.estimator != nil {
			values.count = estimatedSampleCount
		} else if len(f.hypotheses) > 0 {
			values.count *= hypothesisFactor
		}
	}
	values.listed = func() []formalCase { return listed }
	layout, err := values.buildPlan(r, func(c formalCase) testCase {
		run := func(t *T) { s.assert(f.asRole(t), c) }
		return testCase{label: c.String(), set: c.point.join(","), run: run, formal: c}
	})
	if found.proof != nil && !found.proof.enumerated {
		layout.cases = append(layout.cases, testCase{label: "the whole domain", run: func(t *T) {
			f.asRole(t).True("the checker accepts a certificate", len(found.proof.steps) > 0)
		}})
	}
	layout.method, layout.proof = method, found.proof
	return layout, err
}

// describeSampleLimits says where the samples stop short of the domain, as a suffix of its description.
func (s sampler) describeSampleLimits(within string, maxExponent int) string {
	var limits []string
	if within != "" {
		limits = append(limits, "within "+within)
	}
	if s.statement.IsInformation() {
		limits = append(limits, fmt.Sprintf("on at most %d outcomes", maxOutcomeCount))
	} else if slices.ContainsFunc(s.statement.Domains, s.isUnbounded) {
		limits = append(limits, fmt.Sprintf("out to %v at an infinite end", powerOfTen(maxExponent).RatString()))
	}
	if limits == nil {
		return ""
	}
	return ", sampled only " + strings.Join(limits, " and ")
}

// isUnbounded reports whether samples of the domain stop short of an infinite end.
func (s sampler) isUnbounded(domain expr.Domain) bool {
	_, limited := s.limits.find(domain.Variable)
	return !limited && (domain.Lower.Value == nil || domain.Upper.Value == nil)
}

func (f *formal) asRole(t *T) *T { return t.as(f.role).Covering(cmp.Or(f.row, t.claim.ID)) }

// assert decides each relation in one case. A case beyond the range of the arithmetic is skipped, so that the others
// may still refute the statement.
func (s sampler) assert(t *T, c formalCase) {
	skipImprecise := func(err error) {
		if errors.Is(err, reals.ErrPrecision) {
			t.log.inexact, t.log.skipped = true, cmp.Or(t.log.skipped, withLocation(t.scope.label, err.Error()))
			t.Assume(false)
		}
	}
	point := c.point.toExprPoint()
	for _, equation := range s.solved {
		if _, given := point[equation.Left.Name]; !given {
			point[equation.Left.Name] = equation.Right.Eval(point)
			skipImprecise(point[equation.Left.Name].Err())
			t.Assume(point[equation.Left.Name].Err() == nil)
		}
	}
	admitted, err := s.statement.AdmitsOn(point, c.distribution.Entropy)
	skipImprecise(err)
	t.Assume(Must(admitted, err))
	t.log.samples++
	if s.estimator != nil {
		s.estimator.assert(t, s.statement.Relations, c.point, point)
		return
	}
	for _, relation := range s.statement.Relations {
		name := relation.String()
		a := relation.Left.EvalOn(point, c.distribution.Entropy)
		b := relation.Right.EvalOn(point, c.distribution.Entropy)
		_, err := reals.Decide(a, b)
		if errors.Is(err, reals.ErrPrecision) && relation.Comparison.Accepts(0) && a.Err() == nil && b.Err() == nil {
			t.AgreesToPrecision(name, a, b)
			continue
		}
		skipImprecise(err)
		comparisons := [...]func(string, reals.Real, reals.Real) bool{
			expr.Less:         t.Less,
			expr.LessEqual:    t.LessEq,
			expr.Equal:        t.Equal,
			expr.GreaterEqual: t.GreaterEq,
			expr.Greater:      t.Greater,
		}
		comparisons[relation.Comparison](name, a, b)
	}
}

// parameterSpace returns the range of the user's values. Those outside the statement's domain are rejected by its run.
func (f *formal) parameterSpace() (space parameterSpace) {
	statement, _ := f.parse()
	for _, domain := range statement.Domains {
		if axis, limited := setting(parseAxes(f.within)).find(domain.Variable); limited {
			space = append(space, newHullRange(axis))
			continue
		}
		space = append(space, parameterRange{
			name: domain.Variable, domain: strings.TrimPrefix(domain.String(), domain.Variable+" in "),
			contains: func(v ranges.Value) bool { return v.Number != nil },
		})
	}
	return space
}
