package claim

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/memcap/memcap/internal/ranges"
	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/prover"
	"github.com/memcap/memcap/theorems/reals"
)

const (
	// The numbers of cases drawn for a statement that is proved, and for one that is not. Hypotheses reject some.
	provedSampleCount   = 8
	unprovedSampleCount = 60
	hypothesisFactor    = 4
	// maxEnumeratedCount is the size of the largest finite domain that is tried whole.
	maxEnumeratedCount = 5000
	// An infinite end is sampled out to 10^exponent: less far where the cost grows with a variable.
	maxSampleExponent = 4
	maxCostlyExponent = 2
	// Random variables have at most maxValue + 1 values and maxOutcomeCount outcomes, in families of a few members.
	maxValue        = 2
	maxOutcomeCount = 6
	maxWeight       = 4
	maxFamilyGrowth = 3
	// boundBits is the precision to which an irrational end of a domain is rounded inwards.
	boundBits = 128
)

// formalCase is a value for each variable of a statement, and a distribution of its random variables.
type formalCase struct {
	point        Point
	distribution expr.Distribution
}

func newWitnessCase(statement expr.Statement, outcome prover.Result) (witness formalCase, err error) {
	for _, domain := range statement.Domains {
		number, valid := new(big.Rat).SetString(outcome.Witness[domain.Variable])
		if !valid {
			return witness, fmt.Errorf("the witness %v has no number for %s", outcome.Witness, domain.Variable)
		}
		witness.point = witness.point.with(domain.Variable, ranges.Value{Number: number})
	}
	if outcome.Distribution != nil {
		witness.distribution = *outcome.Distribution
	}
	return witness, nil
}

// toWitness is the inverse of newWitnessCase.
func (c formalCase) toWitness() prover.Result {
	outcome := prover.Result{Verdict: prover.Refuted, Witness: map[string]string{}}
	for _, a := range c.point.values {
		outcome.Witness[a.name] = a.value.Number.RatString()
	}
	if len(c.distribution.Variables) > 0 {
		outcome.Distribution = &c.distribution
	}
	return outcome
}

func (c formalCase) String() string {
	parts := []string{c.point.String()}
	for _, outcome := range c.distribution.Outcomes {
		parts = append(parts,
			fmt.Sprintf("%v=%v with weight %d", c.distribution.Variables, outcome.Values, outcome.Weight))
	}
	return strings.TrimPrefix(strings.Join(parts, "; "), "; ")
}

func (p Point) toExprPoint() expr.Point {
	point := expr.Point{}
	for _, a := range p.values {
		point[a.name] = reals.Rat(a.value.Number)
	}
	return point
}

// sampler makes the cases of a statement.
type sampler struct {
	statement expr.Statement
	limits    setting // the user's values, and then those of SampleWithin
	// solved holds the variables that a hypothesis such as "r = 2*p - 1" gives. They are computed, not drawn.
	solved    []expr.Relation
	estimator *estimator
}

func newSampler(statement expr.Statement, limits setting, measured *estimator) sampler {
	s := sampler{statement: statement, limits: limits, estimator: measured}
	var needed []string // by a domain or an earlier equation
	for _, domain := range statement.Domains {
		for _, bound := range []*expr.Expr{domain.Lower.Value, domain.Upper.Value} {
			if bound != nil {
				needed = append(needed, bound.Variables()...)
			}
		}
	}
	for _, h := range statement.Hypotheses {
		if h.Comparison != expr.Equal || h.Left.Op != expr.OpVariable || statement.IsInformation() || measured != nil {
			continue
		}
		needed = append(needed, h.Right.Variables()...)
		if _, limited := limits.find(h.Left.Name); !limited && !slices.Contains(needed, h.Left.Name) {
			s.solved, needed = append(s.solved, h), append(needed, h.Left.Name)
		}
	}
	return s
}

// evaluateDomain returns the domain at the values of the earlier variables, with each end rounded inwards to a rational, and
// whether no end was irrational. The ends of an integer domain are closed.
func evaluateDomain(domain expr.Domain, earlier Point) (ends ranges.Interval, exact bool) {
	exact = true
	end := func(bound expr.Bound, direction int64) *big.Rat {
		if bound.Value == nil {
			return nil
		}
		value := bound.Value.Eval(earlier.toExprPoint())
		x, isRational := value.Rat()
		if !isRational {
			enclosure, err := value.Enclose(boundBits)
			if exact = false; err != nil {
				return nil // the case is rejected when it runs
			}
			if x, _ = enclosure.Hi().Rat(nil); direction < 0 {
				x, _ = enclosure.Lo().Rat(nil)
			}
		}
		if !domain.Integer || x.IsInt() && !bound.Open {
			return x
		}
		// The next integer strictly inside is direction·(⌊direction·x⌋ + 1).
		sign := big.NewInt(direction)
		next := new(big.Int).Mul(x.Num(), sign)
		next.Div(next, x.Denom()).Add(next, big.NewInt(1))
		return new(big.Rat).SetInt(next.Mul(next, sign))
	}
	ends = ranges.Interval{Lo: end(domain.Lower, 1), Hi: end(domain.Upper, -1)}
	if !domain.Integer {
		ends.OpenLo, ends.OpenHi = domain.Lower.Open || !exact, domain.Upper.Open || !exact
	}
	return ends, exact
}

// truncate replaces each infinite end by one at the given distance.
func truncate(ends ranges.Interval, distance *big.Rat) ranges.Interval {
	switch {
	case ends.Lo == nil && ends.Hi == nil:
		ends.Lo, ends.Hi = new(big.Rat).Neg(distance), distance
	case ends.Lo == nil:
		ends.Lo = new(big.Rat).Sub(ends.Hi, distance)
	case ends.Hi == nil:
		ends.Hi = new(big.Rat).Add(ends.Lo, distance)
	}
	if ends.Lo.Cmp(ends.Hi) >= 0 {
		return ranges.Interval{Lo: ends.Lo, Hi: ends.Lo} // if it was empty, the case is rejected when it runs
	}
	return ends
}

func (s sampler) isCostly() bool {
	expanded := s.statement.Expand()
	hasCostlyTerm := func(r expr.Relation) bool {
		difference := expr.Apply(expr.OpSub, r.Left, r.Right)
		return difference.Contains(expr.OpCall, expr.OpSum, expr.OpBinomial, expr.OpFactorial)
	}
	return s.estimator != nil ||
		slices.ContainsFunc(slices.Concat(expanded.Relations, expanded.Hypotheses), hasCostlyTerm)
}

// newCase chooses each variable in turn: from its limit if it has one, and otherwise from its domain.
func (s sampler) newCase(
	fromAxis func(ranges.Axis) ranges.Value, fromDomain func(expr.Domain, ranges.Interval) *big.Rat,
) (c formalCase) {
	for _, domain := range s.statement.Domains {
		if axis, limited := s.limits.find(domain.Variable); limited {
			c.point = c.point.with(domain.Variable, fromAxis(axis))
		} else if !slices.ContainsFunc(s.solved, func(h expr.Relation) bool { return h.Left.Name == domain.Variable }) {
			ends, _ := evaluateDomain(domain, c.point)
			c.point = c.point.with(domain.Variable, ranges.Value{Number: fromDomain(domain, ends)})
		}
	}
	return c
}

// firstCase returns the case at the lower end of each domain.
func (s sampler) firstCase() formalCase {
	return s.withConstants(s.newCase(firstValue, func(_ expr.Domain, ends ranges.Interval) *big.Rat {
		ends = truncate(ends, big.NewRat(1, 1))
		return nearEnd(ends, ends.Lo)
	}))
}

// withConstants makes every random variable of the case a constant.
func (s sampler) withConstants(c formalCase) formalCase {
	if s.statement.IsInformation() {
		names := s.statement.RandomVariables(c.point.toExprPoint())
		c.distribution = expr.Distribution{
			Variables: names,
			Outcomes:  []expr.Outcome{{Values: make([]int, len(names)), Weight: 1}},
		}
	}
	return c
}

func (s sampler) draw(t *rapid.T, maxExponent int) formalCase {
	fromAxis := func(axis ranges.Axis) ranges.Value { return drawValue(t, axis) }
	c := s.withConstants(s.newCase(fromAxis, func(domain expr.Domain, ends ranges.Interval) *big.Rat {
		distance := powerOfTen(rapid.IntRange(0, maxExponent).Draw(t, "scale"))
		if s.statement.IsInformation() {
			distance = big.NewRat(maxFamilyGrowth, 1)
		}
		ends = truncate(ends, distance)
		switch {
		case domain.Integer && rapid.Bool().Draw(t, "uniform"):
			return roundToMultiple(drawPosition(t, ends), big.NewRat(1, 1))
		case domain.Integer:
			return roundToMultiple(drawNumber(t, ends), big.NewRat(1, 1))
		case s.estimator != nil:
			return roundInto(ends, drawNumber(t, ends), estimatedExponent)
		}
		return drawNumber(t, ends)
	}))
	if len(c.distribution.Variables) == 0 {
		return c
	}
	c.distribution.Outcomes = make([]expr.Outcome, rapid.IntRange(2, maxOutcomeCount).Draw(t, "outcomes"))
	for range c.distribution.Variables {
		greatest := rapid.IntRange(0, maxValue).Draw(t, "greatest value")
		for i := range c.distribution.Outcomes {
			outcome := &c.distribution.Outcomes[i]
			outcome.Values = append(outcome.Values, rapid.IntRange(0, greatest).Draw(t, "value"))
		}
	}
	for i := range c.distribution.Outcomes {
		c.distribution.Outcomes[i].Weight = rapid.IntRange(1, maxWeight).Draw(t, "weight")
	}
	return c
}

// enumerate returns the whole domain, if it is a few points.
func (s sampler) enumerate() (cases []formalCase, finite bool) {
	if s.statement.IsInformation() || len(s.limits) > 0 || s.estimator != nil {
		return nil, false
	}
	cases = []formalCase{{}}
	for _, domain := range s.statement.Domains {
		var longer []formalCase
		for _, c := range cases {
			ends, exact := evaluateDomain(domain, c.point)
			if !domain.Integer || !exact || ends.Lo == nil || ends.Hi == nil {
				return nil, false
			}
			for x := ends.Lo; x.Cmp(ends.Hi) <= 0; x = new(big.Rat).Add(x, big.NewRat(1, 1)) {
				longer = append(longer, formalCase{point: c.point.with(domain.Variable, ranges.Value{Number: x})})
				if len(longer) > maxEnumeratedCount {
					return nil, false
				}
			}
		}
		cases = longer
	}
	return cases, true
}
