package expr

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/memcap/memcap/theorems/reals"
)

// Formula is a named function of real arguments. It is either defined by an expression, which the prover sees, or
// opaque: computed by a Go function, which can only be sampled.
type Formula struct {
	name        string
	parameters  []string
	symbol      string
	description string
	body        func() *Expr
	compute     func(args ...reals.Real) reals.Real
	cost        int // of compute, as [Expr.FunctionCost]
}

// Library lists the formulas that a statement may call.
type Library []*Formula

// find returns the derived function or formula called name, or nil.
func (l Library) find(name string) *Formula {
	for _, formulas := range []Library{derivedFunctions(), l} {
		if i := slices.IndexFunc(formulas, func(f *Formula) bool { return f.name == name }); i >= 0 {
			return formulas[i]
		}
	}
	return nil
}

var (
	derivedOnce sync.Once
	derived     Library
)

// derivedFunctions returns the built-in functions that are defined by others.
func derivedFunctions() Library {
	derivedOnce.Do(func() {
		derived = Library{
			Define("log10(x)", "ln(x)/ln(10)").WithSymbol("log_10"),
			Define("sinh(x)", "(exp(x) - exp(-x))/2"),
			Define("cosh(x)", "(exp(x) + exp(-x))/2"),
			Define("tanh(x)", "(exp(2*x) - 1)/(exp(2*x) + 1)"),
			Define("atanh(x)", "ln((1 + x)/(1 - x))/2"),
			Define("erf(x)", "2*Phi(sqrt(2)*x) - 1"),
			Define("erfc(x)", "2*Phi(-sqrt(2)*x)"),
		}
	})
	return derived
}

func newFormula(signature string) *Formula {
	names := strings.FieldsFunc(signature, func(r rune) bool { return strings.ContainsRune("(), ", r) })
	return &Formula{name: names[0], parameters: names[1:], body: func() *Expr { return nil }}
}

// Define returns the formula with a signature such as "item_bound(n, m)" and a body such as "n*log2(m)/2", which may
// call the formulas in uses. The body is parsed on first use. Like regexp.MustCompile it is meant for constants: the
// first use panics if the body is invalid or ignores a parameter.
func Define(signature, body string, uses ...*Formula) *Formula {
	f := newFormula(signature)
	f.body = sync.OnceValue(func() (e *Expr) {
		p := parser{library: uses, variables: f.parameters}
		if err := p.run(InStatement, 0, body, func() { e = p.parseOperand() }); err != nil {
			panic(fmt.Sprintf("formula %s: %v", signature, err))
		}
		// Expansion would drop an ignored argument, and with it the condition that the argument is defined.
		if len(e.Variables()) != len(f.parameters) || e.Contains(OpEntropy, OpInformation) {
			panic(fmt.Sprintf("formula %s: the body %q must use each parameter, and neither H nor I", signature, body))
		}
		return e
	})
	return f
}

// Opaque returns the formula with a signature such as "kappa(eps)" that compute evaluates. compute receives one
// defined value for each parameter, and returns [reals.Undefined] outside its domain.
func Opaque(signature string, compute func(args ...reals.Real) reals.Real) *Formula {
	f := newFormula(signature)
	f.compute, f.cost = compute, opaqueCost
	return f
}

// OpaqueInts is [Opaque] for a formula whose first intCount parameters are integers: compute receives those as ints
// and the others as rest. The formula is undefined where one of them is not an integer.
func OpaqueInts(signature string, intCount int, compute func(ints []int, rest []reals.Real) reals.Real) *Formula {
	f := Opaque(signature, func(args ...reals.Real) reals.Real {
		ints, err := toInts(args[:intCount]...)
		if err != nil {
			return reals.Failed(err)
		}
		return compute(ints, args[intCount:])
	})
	f.cost = opaqueIntsCost
	return f
}

// WithSymbol returns a copy of f that is typeset as symbol: a letter or the name of a Greek letter, with an optional
// subscript, as in `\kappa` or `P_{e}`. Backslashes and braces are optional.
func (f *Formula) WithSymbol(symbol string) *Formula {
	copied := *f
	copied.symbol = strings.Map(func(r rune) rune {
		if strings.ContainsRune(`\{} `, r) {
			return -1
		}
		return r
	}, strings.ReplaceAll(strings.ReplaceAll(symbol, `\mathrm`, ""), `\text`, ""))
	return &copied
}

// WithDescription returns a copy of f with a one-line description.
func (f *Formula) WithDescription(description string) *Formula {
	copied := *f
	copied.description = description
	return &copied
}

// Name returns the identifier by which statements call f.
func (f *Formula) Name() string { return f.name }

// Parameters returns the names of the parameters of f.
func (f *Formula) Parameters() []string { return f.parameters }

// Description returns the one-line description of f, which may be empty.
func (f *Formula) Description() string { return f.description }

// Body returns the definition of f, or nil if f is opaque.
func (f *Formula) Body() *Expr { return f.body() }

// Call returns the expression f(args...).
func (f *Formula) Call(args ...*Expr) *Expr { return &Expr{Op: OpCall, Formula: f, Args: args} }

// Signature returns f applied to its own parameters.
func (f *Formula) Signature() *Expr {
	var args []*Expr
	for _, name := range f.parameters {
		args = append(args, Variable(name))
	}
	return f.Call(args...)
}

// Eval returns f at args.
func (f *Formula) Eval(args ...reals.Real) reals.Real { return new(evaluator).call(f, args) }

// Formulas returns the formulas that the statement calls, directly or through others, in order of first use.
func (s Statement) Formulas() (formulas Library) {
	var visit func(*Expr)
	visit = func(e *Expr) {
		if e.Op == OpCall && !slices.Contains(formulas, e.Formula) {
			if formulas = append(formulas, e.Formula); e.Formula.Body() != nil {
				visit(e.Formula.Body())
			}
		}
		for _, child := range e.children() {
			visit(child)
		}
	}
	for _, e := range s.expressions() {
		visit(e)
	}
	return formulas
}

// expandedSize returns the number of operations in e.Expand(), or a number above MaxSize if that is above MaxSize.
// A variable in sizes counts as that many.
func (e *Expr) expandedSize(sizes map[string]int) int {
	if size, ok := sizes[e.Name]; ok && e.Op == OpVariable {
		return size
	}
	if e.Op == OpCall && e.Formula.Body() != nil {
		inner := map[string]int{}
		for i, name := range e.Formula.parameters {
			inner[name] = e.Args[i].expandedSize(sizes)
		}
		return e.Formula.Body().expandedSize(inner)
	}
	size := 1
	for _, child := range e.children() {
		size = min(size+child.expandedSize(sizes), MaxSize+1)
	}
	return size
}
