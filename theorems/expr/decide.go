package expr

import (
	"errors"
	"slices"

	"github.com/memcap/memcap/theorems/reals"
)

// Decide reports whether r holds at point. The error is [reals.ErrDomain] if a side is undefined there, and
// [reals.ErrPrecision] if neither enclosures nor exact algebra order the sides.
func (r Relation) Decide(point Point) (bool, error) { return r.DecideOn(point, nil) }

// DecideOn is [Relation.Decide] for the random variables whose joint entropies entropy returns.
func (r Relation) DecideOn(point Point, entropy Entropy) (bool, error) {
	left, right := evaluator{entropy: entropy}, evaluator{entropy: entropy}
	a, b := left.evaluate(r.Left, point), right.evaluate(r.Right, point)
	order, err := reals.DecideUpTo(a, b, limitBits(left.functionCost+right.functionCost))
	return err == nil && r.Comparison.Accepts(int(order)-int(reals.Equal)), err
}

// Relations returns the conditions that the finite bounds of d put on its variable.
func (d Domain) Relations() (relations []Relation) {
	comparison := map[bool]Comparison{false: LessEqual, true: Less}
	if d.Lower.Value != nil {
		relations = append(relations, Relation{d.Lower.Value, comparison[d.Lower.Open], Variable(d.Variable)})
	}
	if d.Upper.Value != nil {
		relations = append(relations, Relation{Variable(d.Variable), comparison[d.Upper.Open], d.Upper.Value})
	}
	return relations
}

// Admits reports whether point lies in the domains and satisfies the hypotheses. Errors are those of [Relation.Decide].
func (s Statement) Admits(point Point) (bool, error) { return s.AdmitsOn(point, nil) }

// AdmitsOn is [Statement.Admits] for the random variables whose joint entropies entropy returns.
func (s Statement) AdmitsOn(point Point, entropy Entropy) (bool, error) {
	var conditions []Relation
	for _, d := range s.Domains {
		variable := Variable(d.Variable)
		if err := variable.Eval(point).Err(); err != nil {
			return false, err
		}
		if d.Integer {
			conditions = append(conditions, Relation{Apply(OpFloor, variable), Equal, variable})
		}
		conditions = append(conditions, d.Relations()...)
	}
	for _, condition := range slices.Concat(conditions, s.Hypotheses) {
		if holds, err := condition.DecideOn(point, entropy); !holds {
			return false, err
		}
	}
	return true, nil
}

// Decide reports whether all relations hold at point, whether or not the statement admits it. An undefined relation
// is an error even if another is false; a false relation gives (false, nil) even if another is undecided.
func (s Statement) Decide(point Point) (bool, error) { return s.DecideOn(point, nil) }

// DecideOn is [Statement.Decide] for the random variables whose joint entropies entropy returns.
func (s Statement) DecideOn(point Point, entropy Entropy) (bool, error) {
	var undecided error
	isFalse := false
	for _, relation := range s.Relations {
		switch holds, err := relation.DecideOn(point, entropy); {
		case errors.Is(err, reals.ErrPrecision):
			undecided = err
		case err != nil:
			return false, err
		case !holds:
			isFalse = true
		}
	}
	if isFalse {
		return false, nil
	}
	return undecided == nil, undecided
}

// RandomVariables returns the sorted names of the random variables that the statement has at point, with the members
// of families written as "X[3]".
func (s Statement) RandomVariables(point Point) []string {
	var all []string
	for _, e := range s.expressions() {
		e.EvalOn(point, func(names []string) reals.Real {
			all = append(all, names...)
			return reals.Real{}
		})
	}
	slices.Sort(all)
	return slices.Compact(all)
}
