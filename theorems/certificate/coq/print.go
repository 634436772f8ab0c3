package coq

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/internal/algebra"
)

// maxLiteralExponent is the largest exponent that is written as a natural number, which Coq stores in unary.
const maxLiteralExponent = 1000

// printer writes expressions as terms of Coq. In a statement about random variables an integer variable has the type
// Z; in any other it is a real with the hypothesis is_integer.
type printer struct {
	isInformation bool
	integers      []string       // the variables of type Z
	families      []string       // the identifiers of random variables, by number
	opaque        map[string]int // the arity of each opaque formula, by identifier
}

// identifier returns a name that no other name gives, and that is neither a keyword nor in the prelude.
func identifier(name string) string {
	var text strings.Builder
	for i, r := range name {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || i > 0 && (r == '_' || '0' <= r && r <= '9') ||
			'α' <= r && r <= 'ω' {
			text.WriteRune(r)
		} else if r == '\'' && i > 0 &&
			strings.Trim(name[i:], "'") == "" {
			text.WriteRune(r)
		} else {
			fmt.Fprintf(&text, "u'%xx", r)
		}
	}
	return text.String() + "_"
}

// placeholder stands for value in place of a variable. Unlike a number it leaves the shape of x^n as it was printed.
func placeholder(value *big.Rat) *expr.Expr { return expr.Variable("#" + value.RatString()) }

// literalValue returns the value of a number or a placeholder, or nil.
func literalValue(e *expr.Expr) *big.Rat {
	if text, ok := strings.CutPrefix(e.Name, "#"); ok && e.Op == expr.OpVariable {
		value, _ := new(big.Rat).SetString(text)
		return value
	}
	return e.Value
}

func printInteger(n *big.Int) string {
	if n.Sign() < 0 {
		return "(" + n.String() + ")"
	}
	return n.String()
}

// literalExponent returns n if e is x^n or x^-n for a small natural number.
func literalExponent(e *expr.Expr) (n int, ok bool) {
	if e.Op != expr.OpPow ||
		e.Args[1].Op != expr.OpNumber && (e.Args[1].Op != expr.OpNeg || e.Args[1].Args[0].Op != expr.OpNumber) {
		return 0, false
	}
	value, _ := e.Args[1].Rational()
	return int(value.Num().Int64()), value.IsInt() && value.Num().CmpAbs(big.NewInt(maxLiteralExponent)) <= 0
}

// operands returns the arguments of e that are printed as real terms.
func (p *printer) operands(e *expr.Expr) []*expr.Expr {
	if _, ok := literalExponent(e); ok {
		return e.Args[:1]
	}
	if e.Op != expr.OpSum {
		return e.Args
	}
	if p.isInformation {
		return nil
	}
	return e.Args[:2]
}

// real returns e as a term of type R that needs no parentheses.
func (p *printer) real(e *expr.Expr) string {
	var operands []string
	for _, operand := range p.operands(e) {
		operands = append(operands, p.real(operand))
	}
	return p.apply(e, operands)
}

var (
	infixes   = map[expr.Op]string{expr.OpAdd: "+", expr.OpSub: "-", expr.OpMul: "*", expr.OpDiv: "/"}
	functions = map[expr.Op]string{
		expr.OpPow: "power", expr.OpSqrt: "sqrt", expr.OpExp: "exp", expr.OpLn: "ln", expr.OpLog2: "log2",
		expr.OpAbs: "Rabs", expr.OpMin: "Rmin", expr.OpMax: "Rmax", expr.OpPhi: "Phi", expr.OpHb: "Hb",
		expr.OpFloor: "floor", expr.OpCeil: "ceil", expr.OpFactorial: "factorial", expr.OpBinomial: "binomial",
		expr.OpEntropy: "H d", expr.OpInformation: "I d", expr.OpSum: "sum",
	}
)

// apply returns the root of e applied to the given operands.
func (p *printer) apply(e *expr.Expr, operands []string) string {
	if value := literalValue(e); value != nil {
		if value.IsInt() {
			return printInteger(value.Num())
		}
		return fmt.Sprintf("(%s / %v)", printInteger(value.Num()), value.Denom())
	}
	if n, ok := literalExponent(e); ok {
		if n < 0 {
			return fmt.Sprintf("(/ %s ^ %d)", operands[0], -n)
		}
		return fmt.Sprintf("(%s ^ %d)", operands[0], n)
	}
	head := functions[e.Op]
	switch e.Op {
	case expr.OpVariable:
		if slices.Contains(p.integers, e.Name) {
			return "(IZR " + identifier(e.Name) + ")"
		}
		return identifier(e.Name)
	case expr.OpPi:
		return "PI"
	case expr.OpNeg: // Coq reads "- 1" as the integer -1
		return "(- (" + operands[0] + "))"
	case expr.OpAdd, expr.OpSub, expr.OpMul, expr.OpDiv:
		return "(" + operands[0] + " " + infixes[e.Op] + " " + operands[1] + ")"
	case expr.OpSum:
		if p.isInformation {
			head, operands = "sumZ", []string{p.integer(e.Args[0]), p.integer(e.Args[1])}
		}
		operands = append(slices.Clip(operands), p.bind(e.Name, func() string { return p.real(e.Args[2]) }))
	case expr.OpCall:
		if head = e.Formula.Name(); e.Formula != algebra.XLogXFormula {
			head = identifier(head) + "f"
			p.opaque[head] = len(e.Args)
		}
	}
	return "(" + strings.Join(append([]string{head}, operands...), " ") + p.tuples(e) + ")"
}

// bind returns the function of the index of a sum whose body printBody returns.
func (p *printer) bind(index string, printBody func() string) string {
	outer := p.integers
	if p.isInformation {
		p.integers = append(slices.Clip(outer), index)
	}
	defer func() { p.integers = outer }()
	return fmt.Sprintf("(fun %s => %s)", identifier(index), printBody())
}

// isInteger reports whether e is a polynomial in the variables of type Z.
func (p *printer) isInteger(e *expr.Expr) bool {
	if value := literalValue(e); value != nil {
		return value.IsInt()
	}
	if e.Op == expr.OpVariable {
		return slices.Contains(p.integers, e.Name)
	}
	return expr.OpNeg <= e.Op && e.Op <= expr.OpMul &&
		!slices.ContainsFunc(e.Args, func(arg *expr.Expr) bool { return !p.isInteger(arg) })
}

// integer returns e as a term of type Z. Where e may not be an integer, that is among the conditions of definedness.
func (p *printer) integer(e *expr.Expr) string {
	switch {
	case !p.isInteger(e):
		return "(Raux.Zfloor " + p.real(e) + "%R)"
	case literalValue(e) != nil:
		return printInteger(literalValue(e).Num()) + "%Z"
	case e.Op == expr.OpVariable:
		return identifier(e.Name)
	case e.Op == expr.OpNeg:
		return "(Z.opp " + p.integer(e.Args[0]) + ")"
	}
	return "(" + p.integer(e.Args[0]) + " " + infixes[e.Op] + " " + p.integer(e.Args[1]) + ")%Z"
}

// family returns the identifier of the family of v. X and X[i] are different random variables.
func (p *printer) family(name string, isIndexed bool) string {
	if name = identifier(name); isIndexed {
		name += "s"
	}
	if !slices.Contains(p.families, name) {
		p.families = append(p.families, name)
	}
	return name
}

func (p *printer) tuple(set []expr.RandomVariable) string {
	members := make([]string, len(set))
	for i, v := range set {
		if members[i] = "var " + p.family(v.Name, v.From != nil); v.From != nil {
			members[i] = fmt.Sprintf("(%s, %s, %s)", p.family(v.Name, true), p.integer(v.From),
				p.integer(cmp.Or(v.To, v.From)))
		}
	}
	return "[" + strings.Join(members, "; ") + "]"
}

// tuples returns the sets of e, each after a space.
func (p *printer) tuples(e *expr.Expr) (text string) {
	for _, set := range e.Sets {
		text += " " + p.tuple(set)
	}
	return text
}

// choose returns ifTrue if condition holds, and else ifFalse.
func choose[T any](condition bool, ifTrue, ifFalse T) T {
	if condition {
		return ifTrue
	}
	return ifFalse
}
