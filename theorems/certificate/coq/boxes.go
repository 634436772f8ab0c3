package coq

import (
	"fmt"
	"maps"
	"math"
	"math/big"

	"github.com/memcap/memcap/theorems/certificate"
	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/internal/algebra"
	"github.com/memcap/memcap/theorems/internal/ring"
	"github.com/memcap/memcap/theorems/internal/rules"
	"github.com/memcap/memcap/theorems/interval"
)

const (
	maxBoxCount = 4000
	maxBoxDepth = 30
	// maxSplitCount and maxDerivativeOrder limit the steps that lead to goals for the tactic interval.
	maxSplitCount      = 60
	maxDerivativeOrder = 3
	// roundingMargin widens each function value, relatively, to cover the wider enclosures of CoqInterval.
	roundingMargin = 1e-12
	boxCost        = 10 // for each character of the expression
)

// proveByBoxes exports the rule boxes. The tactic interval takes neither Phi, nor an infinite range, nor a zero at an
// end. For those the goal is first split into cases and monotone parts, by steps of the other rules.
func (v *environment) proveByBoxes(g goal) fact {
	b := v.newBisection(g.Goal)
	if !b.isPositive(b.box, 0) {
		splitCount := 0
		if g.step = v.planBoxes(g.Goal, 0, &splitCount); g.step == nil {
			algebra.Abortf("a subdivision into boxes that CoqInterval cannot follow")
		}
		return v.proveGoal(g)
	}
	var bounds []given
	names, options := map[string]*expr.Expr{}, ""
	for i, name := range b.value.Variables() {
		names[name] = expr.Variable(fmt.Sprint("a", i+1))
		shape := v.real(names[name])
		bounds = append(bounds, v.describeBounds(shape, v.enclose(g.Region, expr.Variable(name)))...)
		if !math.IsInf(b.box[name].Hi-b.box[name].Lo, 0) {
			options += "i_bisect " + shape + ", " + choose(len(b.box) == 1, "i_autodiff "+shape+", ", "")
		}
	}
	known := v.infer(hasSign(b.value, algebra.Positive), v.real(b.value.Substitute(names)),
		fmt.Sprintf("interval with (%si_depth %d).", options, b.depth+3*len(b.variables)), bounds...)
	return v.weaken(fromFact(v.transfer(v.proveEqual(g.Region, v.print(g.Form), b.value), known)), g.Sign)
}

// planBoxes returns a step for a goal about a derivative of the given order, or nil.
func (v *environment) planBoxes(g algebra.Goal, order int, splitCount *int) *certificate.Step {
	b := v.newBisection(g)
	if b.isPositive(b.box, 0) {
		return &certificate.Step{Rule: rules.Boxes}
	}
	// complete adds the steps for the subgoals of step.
	complete := func(step *certificate.Step, order int) *certificate.Step {
		var subgoals []rules.Subgoal
		if !isSuccessful(func() { subgoals = rules.Apply(g, step, v.library) }) {
			return nil
		}
		for _, subgoal := range subgoals {
			if !subgoal.IsEvident() {
				next := v.planBoxes(subgoal.Goal, choose(subgoal.Role == rules.RoleEnd, order-1, order), splitCount)
				if step.Steps = append(step.Steps, next); next == nil {
					return nil
				}
			}
		}
		return step
	}
	var widest *ring.Atom
	var widestRange interval.Fast
	for _, r := range g.Region.Ranges {
		if !algebra.DependsOn(g.Form, r.Variable) || !g.Sign.Implies(algebra.NonNegative) {
			continue
		}
		for side, end := range []algebra.Bound{r.Lower, r.Upper} {
			sign := choose(side == 0, algebra.NonNegative, algebra.NonPositive)
			if end.Value == nil || order == maxDerivativeOrder {
				continue
			}
			if step := complete(&certificate.Step{
				Rule: rules.MeanValue, Variable: r.Variable.Name, Derivative: sign, End: g.Sign,
				Parts: []certificate.Part{{Expression: end.Value.RatString(), Sign: sign}},
			}, order+1); step != nil {
				return step
			}
		}
		if x := r.Enclosure(); x.Hi-x.Lo > widestRange.Hi-widestRange.Lo {
			widest, widestRange = r.Variable, x
		}
	}
	if order > 0 || widest == nil || *splitCount == maxSplitCount {
		return nil
	}
	*splitCount++
	middle := new(big.Rat).SetFloat64(roundOutwards(interval.FastPoint(rules.FindMiddle(widestRange)), boundBits).Lo)
	return complete(&certificate.Step{
		Rule: rules.Cases, Cases: []algebra.Sign{algebra.NonPositive, algebra.NonNegative},
		Parts: []certificate.Part{{Expression: subtract(expr.Variable(widest.Name), expr.Number(middle)).String()}},
	}, order)
}

// bisection predicts the tactic interval: it halves the bounded variables in turn, and with a single variable also
// uses the mean-value form.
type bisection struct {
	*exporter
	value           *expr.Expr
	box             map[string]interval.Fast
	variables       []string
	boxCount, depth int
}

func (v *environment) newBisection(g algebra.Goal) *bisection {
	var translate func(*expr.Expr) *expr.Expr // to the functions of CoqInterval
	translate = func(e *expr.Expr) *expr.Expr {
		e = mapArgs(e, translate)
		if _, isLiteral := literalExponent(e); e.Op != expr.OpPow || isLiteral {
			return e
		} else if exponent := e.Args[1].Value; exponent != nil && ring.Equal(exponent, ring.Half) {
			return expr.Apply(expr.OpSqrt, e.Args[0])
		}
		return powerAsExponential(e)
	}
	b := &bisection{exporter: v.exporter, value: translate(v.print(g.Form)), box: map[string]interval.Fast{}}
	for _, name := range b.value.Variables() {
		if b.box[name] = v.enclose(g.Region, expr.Variable(name)).Fast; !math.IsInf(b.box[name].Hi-b.box[name].Lo, 0) {
			b.variables = append(b.variables, name)
		}
	}
	return b
}

func (b *bisection) isPositive(box map[string]interval.Fast, depth int) bool {
	b.Charge(boxCost * len(b.real(b.value)))
	b.boxCount, b.depth = b.boxCount+1, max(b.depth, depth)
	whole := encloseDual(b.value, box)
	if isPositive := whole.isDefined && whole.value.IsPositive(); isPositive || len(b.variables) == 0 {
		return isPositive
	}
	name := b.variables[depth%len(b.variables)]
	middle := interval.FastPoint(float64(box[name].Lo/2) + float64(box[name].Hi/2))
	if whole.isDefined && len(box) == 1 {
		centre := encloseDual(b.value, map[string]interval.Fast{name: middle}).value
		if centre.Add(whole.slope.Mul(box[name].Add(middle.Neg()))).IsPositive() {
			return true
		}
	}
	low, high := maps.Clone(box), maps.Clone(box)
	low[name], high[name] = interval.Fast{
		Lo: box[name].Lo,
		Hi: middle.Lo,
	}, interval.Fast{
		Lo: middle.Lo,
		Hi: box[name].Hi,
	}
	return depth < maxBoxDepth && b.boxCount < maxBoxCount && b.isPositive(low, depth+1) && b.isPositive(high, depth+1)
}

// dual encloses a term and its derivative in a single variable.
type dual struct {
	value, slope interval.Fast
	isDefined    bool // whether CoqInterval has its operations, and finds it defined on the whole box
}

func encloseDual(e *expr.Expr, box map[string]interval.Fast) dual {
	var args [2]dual
	for i, arg := range e.Args {
		if e.Op > expr.OpAbs {
			return dual{}
		}
		if args[i] = encloseDual(arg, box); !args[i].isDefined {
			return dual{}
		}
	}
	a, b := args[0], args[1]
	widen := interval.Fast{Lo: 1 - roundingMargin, Hi: 1 + roundingMargin}.Mul
	chain := func(value, slope interval.Fast, isDefined bool) dual {
		return dual{widen(value), slope.Mul(a.slope), isDefined}
	}
	switch n, _ := literalExponent(e); e.Op {
	case expr.OpNumber:
		return dual{value: interval.FastRat(e.Value), isDefined: true}
	case expr.OpVariable:
		return dual{box[e.Name], interval.FastPoint(1), true}
	case expr.OpPi:
		return dual{value: widen(interval.FastPoint(math.Pi)), isDefined: true}
	case expr.OpAdd:
		return dual{a.value.Add(b.value), a.slope.Add(b.slope), true}
	case expr.OpMul:
		return dual{a.value.Mul(b.value), a.slope.Mul(b.value).Add(a.value.Mul(b.slope)), true}
	case expr.OpPow:
		slope := a.value.PowInt(n - 1).Mul(interval.FastPoint(float64(n))).Mul(a.slope)
		return dual{a.value.PowInt(n), slope, n > 0 || a.value.Abs().Lo > 0}
	case expr.OpSqrt:
		root := interval.Fast{Lo: math.Sqrt(a.value.Lo), Hi: math.Sqrt(a.value.Hi)}
		return chain(root, choose(a.value.Lo > 0, root.Add(root).Inv(), interval.FastEntire()), a.value.Lo >= 0)
	case expr.OpExp:
		return chain(a.value.Exp(), a.value.Exp(), true)
	case expr.OpLn:
		return chain(a.value.Ln(), a.value.Inv(), a.value.Lo > 0)
	case expr.OpAbs:
		return dual{a.value.Abs(), interval.FastEntire(), true}
	}
	return dual{}
}
