package claim

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/reals"
)

// AgreementBits is the precision to which [T.AgreesToPrecision] compares.
const AgreementBits = 200

// order compares rigorously, and ends the body if that cannot be done.
func (t *T) order(name string, a, b reals.Real) reals.Order {
	order, err := reals.Compare(a, b)
	if err != nil {
		panic(fmt.Errorf("%s: %w", name, err))
	}
	if order == reals.Undecided {
		t.Undecided(fmt.Sprintf("%s: %v and %v cannot be told apart, nor shown equal by exact algebra", name, a, b))
	}
	return order
}

// relate observes that the order of a and b is one of those allowed.
func (t *T) relate(name string, a reals.Real, relation string, b reals.Real, allowed ...reals.Order) observation {
	order := t.order(name, a, b)
	o := observation{passed: slices.Contains(allowed, order)}
	if order != reals.Equal && o.passed {
		x, y := a.Float64(), b.Float64()
		o.slack = math.Abs(x-y) / (math.Abs(x) + math.Abs(y) + math.SmallestNonzeroFloat64)
	} else if o.passed && len(allowed) == 1 {
		o.slack = -float64(t.log.cases) // an identity shows its last case
	}
	o.describe = func() result.Comparison {
		margin := "0"
		if order != reals.Equal {
			gap := a.Sub(b).Abs()
			if !o.passed {
				gap = gap.Neg()
			}
			margin = gap.String()
		}
		return result.Comparison{Left: a.String(), Relation: relation, Right: b.String(), Margin: margin}
	}
	return o
}

// Less asserts a < b. Like every assertion, it returns whether it passed.
func (t *T) Less(name string, a, b reals.Real) bool {
	return t.observe(name, t.relate(name, a, "<", b, reals.Less))
}

// LessEq asserts a ≤ b.
func (t *T) LessEq(name string, a, b reals.Real) bool {
	return t.observe(name, t.relate(name, a, "≤", b, reals.Less, reals.Equal))
}

// ProbabilityAtMost asserts p ≤ bound for a probability p. A bound of 1 or more is [T.Vacuous].
func (t *T) ProbabilityAtMost(name string, p, bound reals.Real) bool {
	if t.order(name, bound, reals.Int(1)) != reals.Less {
		t.Vacuous()
		return true
	}
	return t.LessEq(name, p, bound)
}

// ProbabilityAtLeast asserts p ≥ bound for a probability p. A bound of 0 or less is [T.Vacuous].
func (t *T) ProbabilityAtLeast(name string, p, bound reals.Real) bool {
	if t.order(name, bound, reals.Int(0)) != reals.Greater {
		t.Vacuous()
		return true
	}
	return t.GreaterEq(name, p, bound)
}

// Greater asserts a > b.
func (t *T) Greater(name string, a, b reals.Real) bool {
	return t.observe(name, t.relate(name, a, ">", b, reals.Greater))
}

// GreaterEq asserts a ≥ b.
func (t *T) GreaterEq(name string, a, b reals.Real) bool {
	return t.observe(name, t.relate(name, a, "≥", b, reals.Greater, reals.Equal))
}

// Equal asserts a = b, by exact algebra. Where that cannot decide, use [T.AgreesToPrecision].
func (t *T) Equal(name string, a, b reals.Real) bool {
	return t.observe(name, t.relate(name, a, "=", b, reals.Equal))
}

// NotEqual asserts a ≠ b.
func (t *T) NotEqual(name string, a, b reals.Real) bool {
	return t.observe(name, t.relate(name, a, "≠", b, reals.Less, reals.Greater))
}

// EqualInt asserts a = b.
func (t *T) EqualInt(name string, a, b int) bool {
	return t.observe(
		name,
		observation{passed: a == b, slack: -float64(t.log.cases), describe: func() result.Comparison {
			return result.Comparison{
				Left: strconv.Itoa(a), Relation: "=", Right: strconv.Itoa(b), Margin: strconv.Itoa(min(a-b, b-a)),
			}
		}},
	)
}

// Between asserts lo ≤ x ≤ hi.
func (t *T) Between(name string, x, lo, hi reals.Real) bool {
	nearer := t.relate(name, x, "", lo, reals.Greater, reals.Equal)
	if upper := t.relate(name, x, "", hi, reals.Less, reals.Equal); nearer.passed &&
		(!upper.passed || upper.slack < nearer.slack) {
		nearer = upper
	}
	return t.observe(name, nearer.shownAs("in", func() string { return fmt.Sprintf("[%v, %v]", lo, hi) }))
}

// shownAs changes how an observation's relation and right side are written.
func (o observation) shownAs(relation string, right func() string) observation {
	describe := o.describe
	o.describe = func() result.Comparison {
		shown := describe()
		shown.Relation, shown.Right = relation, right()
		return shown
	}
	return o
}

// True asserts a fact that is not a comparison of numbers. Prefer the others, which show both sides.
func (t *T) True(name string, fact bool) bool {
	return t.observe(name, observation{passed: fact, describe: func() result.Comparison {
		return result.Comparison{Left: strconv.FormatBool(fact)}
	}})
}

// AgreesToPrecision asserts that a and b agree to [AgreementBits] bits. Passing is no proof of equality.
func (t *T) AgreesToPrecision(name string, a, b reals.Real) bool {
	agreed := Must(reals.Agree(a, b, AgreementBits))
	t.log.inexact = true
	return t.observe(
		name,
		observation{passed: agreed, slack: -float64(t.log.cases), describe: func() result.Comparison {
			shown := result.Comparison{
				Left:     a.String(),
				Relation: fmt.Sprintf("= (to %d bits)", AgreementBits),
				Right:    b.String(),
			}
			if !agreed {
				shown.Margin = a.Sub(b).Abs().Neg().String()
			}
			return shown
		}},
	)
}
