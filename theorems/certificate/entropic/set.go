package entropic

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/memcap/memcap/theorems/expr"
)

// maxOffset bounds the magnitude of a constant in an index, so that sums of them do not overflow.
const maxOffset = 1 << 30

// Index is the integer Variable + Offset, or the constant Offset if Variable is empty.
type Index struct {
	Variable string
	Offset   int
}

// Plus returns i + offset.
func (i Index) Plus(offset int) Index { return Index{i.Variable, i.Offset + offset} }

// Expr returns i as an expression.
func (i Index) Expr() *expr.Expr {
	switch {
	case i.Variable == "":
		return expr.Int(i.Offset)
	case i.Offset < 0:
		return expr.Apply(expr.OpSub, expr.Variable(i.Variable), expr.Int(-i.Offset))
	case i.Offset > 0:
		return expr.Apply(expr.OpAdd, expr.Variable(i.Variable), expr.Int(i.Offset))
	}
	return expr.Variable(i.Variable)
}

// Index returns e as an Index, if it is an integer, or an integer variable of the domains plus or minus integers.
func (n *Normalizer) Index(e *expr.Expr) (Index, bool) {
	if value, ok := e.Rational(); ok {
		return Index{Offset: int(value.Num().Int64())}, value.IsInt() && value.Num().BitLen() < 30
	}
	switch e.Op {
	case expr.OpVariable:
		position := n.position(e.Name)
		return Index{Variable: e.Name}, position >= 0 && n.domains[position].Integer
	case expr.OpAdd, expr.OpSub:
		left, isLeft := n.Index(e.Args[0])
		right, isRight := n.Index(e.Args[1])
		if e.Op == expr.OpSub {
			right.Offset = -right.Offset
		} else if left.Variable == "" {
			left, right = right, left
		}
		sum := left.Plus(right.Offset)
		return sum, isLeft && isRight && right.Variable == "" && -maxOffset < sum.Offset && sum.Offset < maxOffset
	}
	return Index{}, false
}

func (n *Normalizer) position(variable string) int {
	return slices.IndexFunc(n.domains, func(d expr.Domain) bool { return d.Variable == variable })
}

// AtMost reports whether the domains show that a ≤ b. It replaces the later variable by its bound until one is left.
func (n *Normalizer) AtMost(a, b Index) bool {
	for range len(n.domains) {
		if a.Variable == b.Variable {
			break
		}
		later, step := &b, 1
		if n.position(a.Variable) > n.position(b.Variable) {
			later, step = &a, -1
		}
		domain := n.domains[n.position(later.Variable)]
		bound := domain.Lower
		if step < 0 {
			bound = domain.Upper
		}
		if bound.Value == nil {
			return false
		}
		index, ok := n.Index(bound.Value)
		if !ok {
			return false
		}
		if *later = index.Plus(later.Offset); bound.Open {
			later.Offset += step
		}
	}
	return a.Variable == b.Variable && a.Offset <= b.Offset
}

// Range is the members Family[i] with Start ≤ i < End. A random variable without an index is the one member of a
// family that is not Indexed.
type Range struct {
	Family     string
	Indexed    bool
	Start, End Index
}

// RandomVariable returns r as it is written.
func (r Range) RandomVariable() expr.RandomVariable {
	switch {
	case !r.Indexed:
		return expr.RandomVariable{Name: r.Family}
	case r.End == r.Start.Plus(1):
		return expr.RandomVariable{Name: r.Family, From: r.Start.Expr()}
	}
	return expr.RandomVariable{Name: r.Family, From: r.Start.Expr(), To: r.End.Plus(-1).Expr()}
}

// Set is a union of ranges.
type Set []Range

// RandomVariables returns s as it is written.
func (s Set) RandomVariables() (variables []expr.RandomVariable) {
	for _, r := range s {
		variables = append(variables, r.RandomVariable())
	}
	return variables
}

func (s Set) key() string {
	names := make([]string, len(s))
	for i, r := range s {
		names[i] = r.RandomVariable().String()
	}
	return "H(" + strings.Join(names, ",") + ")"
}

// newSet returns the union of variables, sorted, with empty ranges dropped and touching ranges joined.
func (n *Normalizer) newSet(variables []expr.RandomVariable) (set Set, err error) {
	for _, variable := range variables {
		r := Range{Family: variable.Name, End: Index{Offset: 1}}
		if r.Indexed = variable.From != nil; r.Indexed {
			start, isStart := n.Index(variable.From)
			last, isLast := n.Index(cmp.Or(variable.To, variable.From))
			if r.Start, r.End = start, last.Plus(1); !isStart || !isLast {
				return nil, fmt.Errorf("the index of %v is not an integer, or an integer variable plus an integer",
					variable)
			}
		}
		if n.AtMost(r.End, r.Start) {
			continue
		}
		for i := 0; i < len(set); i++ {
			if n.WorkCount++; n.WorkCount > maxWork {
				return nil, errTooLarge
			}
			if union, ok := n.join(set[i], r); ok {
				set, r, i = slices.Delete(set, i, i+1), union, -1
			}
		}
		set = append(set, r)
	}
	slices.SortFunc(set, func(a, b Range) int {
		return cmp.Or(cmp.Compare(a.Family, b.Family), compareIndexes(a.Start, b.Start), compareIndexes(a.End, b.End),
			cmp.Compare(a.RandomVariable().String(), b.RandomVariable().String()))
	})
	return set, nil
}

func compareIndexes(a, b Index) int {
	return cmp.Or(cmp.Compare(a.Variable, b.Variable), cmp.Compare(a.Offset, b.Offset))
}

// join returns a ∪ b if the domains show that it is one range.
func (n *Normalizer) join(a, b Range) (Range, bool) {
	if a.Family != b.Family || a.Indexed != b.Indexed {
		return Range{}, false
	}
	for range 2 {
		switch {
		case !n.AtMost(a.Start, b.Start):
		case n.AtMost(b.End, a.End):
			return a, true
		case n.AtMost(b.Start, a.End) && n.AtMost(a.End, b.End):
			a.End = b.End
			return a, true
		}
		a, b = b, a
	}
	return Range{}, false
}
