package expr

import (
	"fmt"
	"maps"
	"math/big"
	"slices"

	"github.com/memcap/memcap/theorems/reals"
)

// Point gives each real or integer variable a value.
type Point map[string]reals.Real

// Entropy returns the joint entropy, in bits, of one or more distinct random variables, such as "Y" and "X[3]".
type Entropy func(names []string) reals.Real

// MaxTerms is the most terms of sums and members of families that one evaluation visits.
const MaxTerms = 100_000

// Eval returns the value of e at point. An error travels in the value: [reals.ErrDomain] where e is certainly
// undefined, and [reals.ErrPrecision] where a limit of the arithmetic leaves the value open.
func (e *Expr) Eval(point Point) reals.Real { return e.EvalOn(point, nil) }

// EvalOn is [Expr.Eval] for the random variables whose joint entropies entropy returns.
func (e *Expr) EvalOn(point Point, entropy Entropy) reals.Real {
	return (&evaluator{entropy: entropy}).evaluate(e, point)
}

type evaluator struct {
	entropy                 Entropy
	termCount, functionCost int
}

func (v *evaluator) evaluate(e *Expr, point Point) reals.Real {
	if v.functionCost += e.FunctionCost(); v.functionCost > maxFunctionCost {
		return reals.Failed(errFunctionCost)
	}
	switch e.Op {
	case OpNumber:
		return reals.Rat(e.Value)
	case OpVariable:
		if value, ok := point[e.Name]; ok {
			return value
		}
		return reals.Failed(fmt.Errorf("the variable %s has no value", e.Name))
	case OpSum:
		return v.evaluateSum(e, point)
	case OpEntropy, OpInformation:
		return v.evaluateInformation(e, point)
	case OpSub:
		if left := e.Args[0]; left.Op == OpNumber && left.Value.Cmp(big.NewRat(1, 1)) == 0 {
			return v.evaluate(e.Args[1], point).Complement() // keeps the digits of 1 - Phi(x)
		}
	}
	args := make([]reals.Real, len(e.Args))
	for i, arg := range e.Args {
		args[i] = v.evaluate(arg, point)
	}
	if e.Op == OpCall {
		return v.call(e.Formula, args)
	}
	return v.apply(e.Op, args)
}

func (v *evaluator) apply(op Op, args []reals.Real) reals.Real {
	switch op {
	case OpPi:
		return reals.Pi()
	case OpNeg:
		return args[0].Neg()
	case OpAdd:
		return args[0].Add(args[1])
	case OpSub:
		return args[0].Sub(args[1])
	case OpMul:
		return args[0].Mul(args[1])
	case OpDiv:
		return args[0].Div(args[1])
	case OpPow:
		return power(args[0], args[1])
	case OpSqrt:
		return args[0].Sqrt()
	case OpExp:
		return args[0].Exp()
	case OpLn:
		return args[0].Ln()
	case OpLog2:
		return args[0].Log2()
	case OpAbs:
		return args[0].Abs()
	case OpMin:
		return reals.Min(args...)
	case OpMax:
		return reals.Max(args...)
	case OpPhi:
		return reals.Phi(args[0])
	case OpHb:
		return binaryEntropy(args[0])
	case OpFloor:
		return floor(args[0])
	case OpCeil:
		return floor(args[0].Neg()).Neg()
	case OpFactorial, OpBinomial:
		ints, err := toInts(args...)
		if err != nil {
			return reals.Failed(err)
		}
		if v.functionCost += ProductCost(op, ints); v.functionCost > maxFunctionCost {
			return reals.Failed(errFunctionCost)
		}
		if op == OpFactorial {
			return reals.Factorial(ints[0])
		}
		return binomial(ints[0], ints[1])
	}
	return reals.Failed(fmt.Errorf("invalid operation %d", op))
}

func (v *evaluator) call(f *Formula, args []reals.Real) reals.Real {
	if len(args) != len(f.parameters) {
		return reals.Failed(fmt.Errorf("%s has %d argument(s): expected %d", f.name, len(args), len(f.parameters)))
	}
	if f.compute != nil {
		for _, arg := range args {
			if err := arg.Err(); err != nil {
				return reals.Failed(err)
			}
		}
		return f.compute(args...)
	}
	point := make(Point, len(args))
	for i, name := range f.parameters {
		point[name] = args[i]
	}
	return v.evaluate(f.Body(), point)
}

// evaluateRange returns the integers from and to, and counts the terms between them against MaxTerms.
func (v *evaluator) evaluateRange(from, to *Expr, point Point) (first, last int, err error) {
	ends, err := toInts(v.evaluate(from, point), v.evaluate(to, point))
	if err != nil {
		return 0, 0, err
	}
	if v.termCount += min(max(ends[1]-ends[0]+1, 0), MaxTerms+1); v.termCount > MaxTerms {
		return 0, 0, fmt.Errorf("%w: the limit is %d terms", reals.ErrPrecision, MaxTerms)
	}
	return ends[0], ends[1], nil
}

func (v *evaluator) evaluateSum(e *Expr, point Point) reals.Real {
	first, last, err := v.evaluateRange(e.Args[0], e.Args[1], point)
	if err != nil {
		return reals.Failed(err)
	}
	inner := Point{}
	maps.Copy(inner, point)
	var terms []reals.Real
	for k := first; k <= last; k++ {
		inner[e.Name] = reals.Int(k)
		if terms = append(terms, v.evaluate(e.Args[sumTerm], inner)); v.functionCost > maxFunctionCost {
			return reals.Failed(errFunctionCost) // before any term is enclosed
		}
	}
	return reals.Sum(terms...)
}

func (v *evaluator) evaluateInformation(e *Expr, point Point) reals.Real {
	if v.entropy == nil {
		return reals.Failed(fmt.Errorf("%v needs a distribution", e))
	}
	sets := make([][]string, len(e.Sets))
	for i, set := range e.Sets {
		for _, variable := range set {
			names, err := v.memberNames(variable, point)
			if err != nil {
				return reals.Failed(err)
			}
			sets[i] = append(sets[i], names...)
		}
	}
	condition := sets[len(sets)-1]
	joint := func(sets ...[]string) reals.Real {
		names := slices.Concat(append(sets, condition)...)
		if slices.Sort(names); len(names) == 0 {
			return reals.Real{}
		}
		return v.entropy(slices.Compact(names))
	}
	if e.Op == OpEntropy {
		return joint(sets[0]).Sub(joint())
	}
	return reals.Sum(joint(sets[0]), joint(sets[1]), joint(sets[0], sets[1]).Neg(), joint().Neg())
}

// memberNames returns the random variables that variable stands for. A range with To < From is empty.
func (v *evaluator) memberNames(variable RandomVariable, point Point) (names []string, err error) {
	if variable.From == nil {
		return []string{variable.Name}, nil
	}
	if variable.To == nil {
		variable.To = variable.From
	}
	first, last, err := v.evaluateRange(variable.From, variable.To, point)
	for i := first; err == nil && i <= last; i++ {
		names = append(names, fmt.Sprintf("%s[%d]", variable.Name, i))
	}
	return names, err
}
