package claim

import (
	"fmt"
	"math/big"
	"reflect"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/memcap/memcap/internal/ranges"
	"github.com/memcap/memcap/theorems/reals"
)

// Point is a value for each of some named parameters. Sets of points are
// written as fields with spaces between them, and take every combination:
//
//	n=8,16,1e6        a list; 0.1 and 1/3 are read exactly
//	n=1:64            a range, ends included; also 2:64:2 and, doubling, 16:1024:x2
//	eps=[0,1/2)       an interval, which [Grid] takes in steps of 1/1000; (0,1)/20 has steps of 1/20
//	ties=strict,plus  words
type Point struct {
	values []assignment
}

type assignment struct {
	name  string
	value ranges.Value
}

func (p Point) get(name string) ranges.Value {
	for _, a := range p.values {
		if a.name == name {
			return a.value
		}
	}
	panic(fmt.Sprintf("claim: no parameter %q in %v", name, p))
}

// Int returns an integer parameter.
func (p Point) Int(name string) int {
	number := p.Rat(name)
	if !number.IsInt() || !number.Num().IsInt64() {
		panic(fmt.Sprintf("claim: %s is no integer in %v", name, p))
	}
	return int(number.Num().Int64())
}

// Rat returns a copy of a numeric parameter.
func (p Point) Rat(name string) *big.Rat { return new(big.Rat).Set(p.get(name).Number) }

// Real returns a numeric parameter, exactly.
func (p Point) Real(name string) reals.Real { return reals.Rat(p.Rat(name)) }

// Float returns the float64 nearest to a numeric parameter.
func (p Point) Float(name string) float64 {
	nearest, _ := p.Rat(name).Float64()
	return nearest
}

// Word returns a parameter as it is written.
func (p Point) Word(name string) string { return p.get(name).String() }

// String writes the point as "n=8, eps=0.1".
func (p Point) String() string { return p.join(", ") }

func (p Point) join(separator string) string {
	items := make([]string, len(p.values))
	for i, a := range p.values {
		items[i] = a.name + "=" + a.value.String()
	}
	return strings.Join(items, separator)
}

// newCase returns the case that runs body at the point.
func (p Point) newCase(body func(t *T, p Point)) testCase {
	return testCase{label: p.String(), set: p.join(","), run: func(t *T) { body(t, p) }}
}

// Points is a source of cases with named parameters, which a user can set.
type Points struct {
	listed, full     []string
	drawn, userRange string
	count            int
}

// Grid takes every point of each specification; see [Point] for the notation.
func Grid(specifications ...string) Points { return Points{listed: specifications} }

// Sample takes the first and last points of the specification, and count more
// drawn by rapid (and more still at full effort). From an interval without a step it draws exact
// numbers at every scale: down to 1e-30 from each end and from simple fractions, and in between.
func Sample(count int, specification string) Points {
	return Points{count: count, drawn: specification}
}

// Pin adds known points, which run before those that rapid draws, so that no refutation depends on luck.
func (p Points) Pin(specifications ...string) Points {
	p.listed = slices.Concat(p.listed, specifications)
	return p
}

// Full adds points at full effort.
func (p Points) Full(specifications ...string) Points {
	p.full = specifications
	return p
}

// ParameterRange says how far a user may move each named parameter, as in
// "n=1:5000 eps=[0,1/2)": wherever the check is valid and takes under a minute.
// Any other stays between its own values, with their spacing if they are integers.
func (p Points) ParameterRange(specification string) Points {
	p.userRange = specification
	return p
}

// Check returns the check that runs body at each point.
func (p Points) Check(body func(t *T, p Point)) Check {
	method := "every point of a grid"
	if p.drawn != "" {
		method = "parameters drawn by rapid"
	}
	toCase := func(point Point) testCase {
		return point.newCase(body)
	}
	return Check{
		method: method,
		points: &p,
		body:   reflect.ValueOf(body).Pointer(),
		plan: func(r request) (plan, error) {
			values, complete := p.values(r)
			layout, err := values.buildPlan(r, toCase)
			layout.complete = complete
			return layout, err
		},
	}
}

// specifications returns the drawn specification, if any, and then the listed ones.
func (p Points) specifications(effort Effort) []string {
	var all []string
	if p.drawn != "" {
		all = append(all, p.drawn)
	}
	all = append(all, p.listed...)
	if effort == Full {
		all = append(all, p.full...)
	}
	return all
}

// parseAxes reads a specification. It is a literal in a claim, so a mistake panics.
func parseAxes(specification string) []ranges.Axis { return Must(ranges.ParseAxes(specification)) }

// parameterSpaces returns the range of the user's values for each specification.
func (p Points) parameterSpaces() (spaces []parameterSpace) {
	userRange := setting(parseAxes(p.userRange))
	for _, specification := range p.specifications(Full) {
		var space parameterSpace
		for _, axis := range parseAxes(specification) {
			if wider, found := userRange.find(axis.Name); found {
				axis = wider
			}
			space = append(space, newHullRange(axis))
		}
		spaces = append(spaces, space)
	}
	return spaces
}

// values returns the points to try, and whether they begin with every case up to a size.
func (p Points) values(r request) (values Values[Point], complete bool) {
	specifications, spaces := p.specifications(r.effort), p.parameterSpaces()
	if !slices.ContainsFunc(spaces[:len(specifications)], func(s parameterSpace) bool { return s.admits(r.set...) }) {
		specifications = p.specifications(Full)
	}
	var listed []Point
	var descriptions []string
	for i, specification := range specifications {
		if !spaces[i].admits(r.set...) {
			continue
		}
		axes, drawn := parseAxes(specification), i == 0 && p.drawn != ""
		var parts []string
		for j, axis := range axes {
			if own, found := r.set.find(axis.Name); found {
				axes[j] = own
			}
			if interval, continuous := axes[j].Continuous(); continuous && drawn {
				parts = append(parts, fmt.Sprintf("%s in %v", axis.Name, interval))
			} else {
				parts = append(parts, axes[j].String())
			}
		}
		descriptions = appendMissing(descriptions, strings.Join(parts, ", "))
		if drawn {
			values.count, values.last = p.count, []Point{pointAt(axes, firstValue), pointAt(axes, lastValue)}
			values.draw = func(t *rapid.T) Point {
				return pointAt(axes, func(axis ranges.Axis) ranges.Value { return drawValue(t, axis) })
			}
			continue
		}
		if i == 0 {
			complete = slices.ContainsFunc(axes, ranges.Axis.IsIntegerRange) &&
				!slices.ContainsFunc(axes, func(a ranges.Axis) bool { return !a.HasWords() && !a.IsIntegerRange() })
		}
		listed = append(listed, product(axes)...)
	}
	values.over = strings.Join(descriptions, "; ")
	values.listed = func() []Point { return listed }
	return values, complete
}

func pointAt(axes []ranges.Axis, choose func(ranges.Axis) ranges.Value) (point Point) {
	for _, axis := range axes {
		point.values = append(point.values, assignment{axis.Name, choose(axis)})
	}
	return point
}

func (p Point) with(name string, value ranges.Value) Point {
	return Point{append(slices.Clip(p.values), assignment{name, value})}
}

// product returns every combination, with the last axis varying fastest.
func product(axes []ranges.Axis) []Point {
	points := []Point{{}}
	for _, axis := range axes {
		longer := make([]Point, 0, len(points)*axis.Len())
		for _, point := range points {
			for value := range axis.All() {
				longer = append(longer, point.with(axis.Name, value))
			}
		}
		points = longer
	}
	return points
}
