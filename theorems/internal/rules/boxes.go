package rules

import (
	"fmt"
	"math"
	"slices"

	"github.com/memcap/memcap/theorems/internal/algebra"
	"github.com/memcap/memcap/theorems/internal/ring"
	"github.com/memcap/memcap/theorems/interval"
)

const (
	maxBisectionDepth = 400
	// In one variable, the derivative of order k+1 is used after boxesPerOrder·4^k boxes.
	boxesPerOrder = 3
	maxOrder      = 4
)

// BoxError reports a point near which enclosures do not give the sign of the goal.
type BoxError struct{ Point map[string]float64 }

func (e *BoxError) Error() string {
	return fmt.Sprint("enclosures do not give the sign near ", e.Point)
}

// box has one interval for each range of the region.
type box []interval.Fast

type bisection struct {
	*algebra.Region
	goal       algebra.Goal
	evaluator  *algebra.Evaluator[interval.Fast]
	indexes    []int            // of the variables of the goal's form
	partials   [][]algebra.Form // for each of them the derivatives of order 1, 2, ...; nil if the form is piecewise
	conditions []algebra.Fact   // for the form to be smooth
	boxCount   int
}

// checkBoxes bisects the box of the goal until enclosures give the sign on each part, or show that a fact fails there.
func checkBoxes(goal algebra.Goal) {
	b := bisection{Region: goal.Region, goal: goal, evaluator: goal.Region.NewFastEvaluator()}
	isPiecewise := algebra.FindPiecewise(goal.Form, algebra.AllVariables) != nil
	b.conditions = b.Conditions(goal.Form, algebra.AllVariables, true)
	whole := make(box, len(b.Ranges))
	for i, v := range b.Ranges {
		if whole[i] = v.Enclosure(); algebra.DependsOn(goal.Form, v.Variable) {
			if b.indexes = append(b.indexes, i); !isPiecewise {
				b.partials = append(b.partials, []algebra.Form{b.Derivative(goal.Form, v.Variable)})
			}
		}
	}
	if len(b.indexes) == 0 || !goal.Sign.Implies(algebra.NonNegative) || goal.Sign&algebra.Positive == 0 {
		algebra.Abortf("the rule needs an inequality with a variable")
	}
	b.check(whole, b.Facts, 0)
}

func (b *bisection) load(x box) {
	b.Charge(100)
	b.evaluator.Reset()
	for i, v := range b.Ranges {
		b.evaluator.Set(v.Variable, x[i])
	}
}

// testFacts reports whether enclosures on the loaded box show that all facts hold, and that one fails.
func (b *bisection) testFacts(facts []algebra.Fact) (allHold, oneFails bool) {
	allHold = true
	for _, fact := range facts {
		sign := algebra.SignOfEnclosure(b.evaluator.Enclose(fact.Form))
		allHold, oneFails = allHold && sign.Implies(fact.Sign), oneFails || sign&fact.Sign == 0
	}
	return allHold, oneFails
}

func (b *bisection) hasGoalSign(value interval.Fast) bool {
	return algebra.SignOfEnclosure(value).Implies(b.goal.Sign)
}

// check proves the goal at the points of x where facts hold.
func (b *bisection) check(x box, facts []algebra.Fact, depth int) {
	b.boxCount++
	b.load(x)
	allHold, oneFails := b.testFacts(facts)
	if oneFails || b.hasGoalSign(b.evaluator.Enclose(b.goal.Form)) {
		return
	}
	centre := slices.Clone(x)
	for _, i := range b.indexes {
		centre[i] = interval.FastPoint(FindMiddle(x[i]))
	}
	gradient := b.encloseGradient(x, centre)
	if face, ok := b.findLowestFace(x, gradient); ok && allHold {
		b.check(face, nil, depth)
		return
	}
	b.load(centre)
	value := b.evaluator.Enclose(b.goal.Form)
	if isInside, _ := b.testFacts(facts); isInside && !b.hasGoalSign(value) || depth > maxBisectionDepth {
		b.abortAt(centre)
	}
	widest, widestScore := -1, -1.0
	for k, i := range b.indexes {
		offset := x[i].Add(centre[i].Neg())
		score := offset.Abs().Hi
		if gradient != nil {
			change := gradient[k].Mul(offset)
			if value = value.Add(change); allHold {
				score = change.Abs().Hi
			}
		}
		if x[i].Lo < centre[i].Lo && centre[i].Lo < x[i].Hi && score > widestScore {
			widest, widestScore = i, score
		}
	}
	if gradient != nil && b.hasGoalSign(value) {
		return
	}
	if widest < 0 {
		b.abortAt(centre)
	}
	low, high := slices.Clone(x), slices.Clone(x)
	low[widest].Hi, high[widest].Lo = centre[widest].Lo, centre[widest].Lo
	b.check(low, facts, depth+1)
	b.check(high, facts, depth+1)
}

func (b *bisection) abortAt(centre box) {
	point := map[string]float64{}
	for i, v := range b.Ranges {
		point[v.Variable.Name] = FindMiddle(centre[i])
	}
	ring.Abort(&BoxError{point})
}

// encloseGradient returns nil unless the form is smooth on all of x, which must be loaded.
func (b *bisection) encloseGradient(x, centre box) []interval.Fast {
	if isSmooth, _ := b.testFacts(b.conditions); !isSmooth || b.partials == nil {
		return nil
	}
	if len(b.indexes) == 1 {
		return []interval.Fast{b.encloseDerivative(x, centre)}
	}
	gradient := make([]interval.Fast, len(b.indexes))
	for k := range gradient {
		gradient[k] = b.evaluator.Enclose(b.partials[k][0])
	}
	return gradient
}

// encloseDerivative narrows the enclosure of each derivative by the mean-value form with the next.
func (b *bisection) encloseDerivative(x, centre box) interval.Fast {
	i, derivatives := b.indexes[0], b.partials[0]
	if order := len(derivatives); order < maxOrder && b.boxCount > boxesPerOrder<<(2*order) {
		derivatives = append(derivatives, b.Cancel(b.Derivative(derivatives[order-1], b.Ranges[i].Variable)))
		b.partials[0] = derivatives
	}
	bounds := make([]interval.Fast, len(derivatives))
	for order, derivative := range derivatives {
		bounds[order] = b.evaluator.Enclose(derivative)
	}
	b.load(centre)
	for order := len(bounds) - 2; order >= 0; order-- {
		centred := b.evaluator.Enclose(derivatives[order]).Add(bounds[order+1].Mul(x[i].Add(centre[i].Neg())))
		bounds[order] = interval.Fast{Lo: max(bounds[order].Lo, centred.Lo), Hi: min(bounds[order].Hi, centred.Hi)}
	}
	return bounds[0]
}

// findLowestFace fixes each variable in which the form is monotone at the finite end where it is least.
func (b *bisection) findLowestFace(x box, gradient []interval.Fast) (face box, isProper bool) {
	face = slices.Clone(x)
	for k, slope := range gradient {
		switch i := b.indexes[k]; {
		case x[i].Lo == x[i].Hi:
		case slope.Lo >= 0 && !math.IsInf(x[i].Lo, 0):
			face[i].Hi, isProper = x[i].Lo, true
		case slope.Hi <= 0 && !math.IsInf(x[i].Hi, 0):
			face[i].Lo, isProper = x[i].Hi, true
		}
	}
	return face, isProper
}

// FindMiddle returns a finite point of x, in the middle on a logarithmic scale if x spans many magnitudes.
func FindMiddle(x interval.Fast) float64 {
	const maxRatio = 64
	switch {
	case x.Lo < 0 && x.Hi <= 0:
		return -FindMiddle(x.Neg())
	case x.Lo < 0 && math.IsInf(x.Hi-x.Lo, 0):
		return 0
	case math.IsInf(x.Hi, 0):
		return min(max(x.Lo*4, 1), math.MaxFloat64)
	case x.Lo > 0 && x.Hi > x.Lo*maxRatio:
		_, low := math.Frexp(x.Lo)
		_, high := math.Frexp(x.Hi)
		return math.Ldexp(1, (low+high)/2-1)
	}
	return min(max(float64(x.Lo/2)+float64(x.Hi/2), x.Lo), x.Hi)
}
