package coq

import (
	"fmt"
	"slices"

	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/internal/algebra"
	"github.com/memcap/memcap/theorems/internal/ring"
)

// chainRule is the derivative of a function of one argument, as a lemma of the prelude gives it.
type chainRule struct {
	lemma  string       // a format, for the proof about the argument
	slope  *expr.Expr   // the factor before the derivative of the argument
	domain algebra.Sign // of the argument
}

// findChainRule returns the rule for the root of a part e of a printed form.
func (p *printer) findChainRule(e *expr.Expr) chainRule {
	a := e.Args[0]
	switch n, isLiteral := literalExponent(e); {
	case isLiteral && n > 0:
		return chainRule{fmt.Sprintf("D_pow %%s %d", n-1), multiply(expr.Int(n), raise(a, n-1)), algebra.AnySign}
	case isLiteral:
		slope := multiply(expr.Apply(expr.OpNeg, expr.Int(-n)), raise(a, n-1))
		return chainRule{fmt.Sprintf("D_inv %%s %d", -n-1), slope, algebra.NonZero}
	case e.Op == expr.OpPow && e.Args[1].Op == expr.OpNumber:
		return chainRule{
			"D_power %s " + p.real(e.Args[1]),
			multiply(multiply(e.Args[1], e), raise(a, -1)),
			algebra.Positive,
		}
	case e.Op == expr.OpExp:
		return chainRule{"D_exp %s", e, algebra.AnySign}
	case e.Op == expr.OpLn:
		return chainRule{"D_ln %s", raise(a, -1), algebra.Positive}
	case e.Op != expr.OpPhi:
		algebra.Abortf("the derivative of %v", e)
	}
	return chainRule{"D_Phi %s", normalDensity.Substitute(map[string]*expr.Expr{"x": a}), algebra.AnySign}
}

var normalDensity, _ = expr.ParseExpr("exp(-x^2/2)/sqrt(2*pi)", nil)

// applyChainRule returns the proof by rule, given that about the argument.
func (v *environment) applyChainRule(r *algebra.Region, rule chainRule, argument *expr.Expr, proof string) string {
	if proof = fmt.Sprintf(rule.lemma, proof); rule.domain != algebra.AnySign {
		proof += " " + v.proveTerm(r, argument, rule.domain).proof
	}
	return "(" + proof + ")"
}

// differentiate returns the derivative of f in x at point, in the shape that the lemmas give it, with its proof.
func (v *environment) differentiate(
	r *algebra.Region, f algebra.Form, x *ring.Atom, point *expr.Expr,
) (slope *expr.Expr, proof string) {
	name := v.printSymbol(symbol{atom: x}).Name
	var visit func(*expr.Expr) (*expr.Expr, string)
	visit = func(e *expr.Expr) (*expr.Expr, string) {
		switch {
		case !slices.Contains(e.Variables(), name):
			return expr.Int(0), fmt.Sprintf("(D_const %s %s)", v.real(e), v.real(point))
		case e.Op == expr.OpVariable:
			return expr.Int(1), "(D_id " + v.real(point) + ")"
		}
		a, first := visit(e.Args[0])
		atPoint := v.replace(e, x, point)
		if e.Op != expr.OpAdd && e.Op != expr.OpMul {
			rule := v.findChainRule(atPoint)
			return multiply(rule.slope, a), v.applyChainRule(r, rule, atPoint.Args[0], first)
		}
		b, second := visit(e.Args[1])
		if e.Op == expr.OpAdd {
			return add(a, b), "(D_add " + first + " " + second + ")"
		}
		return add(multiply(a, atPoint.Args[1]), multiply(atPoint.Args[0], b)), "(D_mul " + first + " " + second + ")"
	}
	return visit(v.print(f))
}

// proveDerivative returns the derivative of f in x, with a proof of that at the current value of x.
func (v *environment) proveDerivative(r *algebra.Region, f algebra.Form, x *ring.Atom) (algebra.Form, string) {
	slope, proof := v.differentiate(r, f, x, v.print(v.Symbol(x)))
	derivative := v.Derivative(f, x)
	equation := v.nameProof(v.proveEqual(r, slope, v.print(derivative)))
	return derivative, fmt.Sprintf("(D_eq %s _ %s)", proof, equation.proof)
}

// proveContinuous returns a proof that f is continuous in x at point, where r shows that it is defined.
func (v *environment) proveContinuous(r *algebra.Region, f algebra.Form, x *ring.Atom, point *expr.Expr) string {
	name := v.printSymbol(symbol{atom: x}).Name
	var visit func(*expr.Expr) string
	visit = func(e *expr.Expr) string {
		switch {
		case !slices.Contains(e.Variables(), name):
			return fmt.Sprintf("(C_of_D (D_const %s %s))", v.real(e), v.real(point))
		case e.Op == expr.OpVariable:
			return "(C_of_D (D_id " + v.real(point) + "))"
		case e.Op == expr.OpAdd || e.Op == expr.OpMul:
			return fmt.Sprintf("(C_%s %s %s)", choose(e.Op == expr.OpAdd, "add", "mul"), visit(e.Args[0]),
				visit(e.Args[1]))
		}
		inner, argument := visit(e.Args[0]), v.replace(e.Args[0], x, point)
		switch {
		case e.Op == expr.OpAbs:
			return "(C_abs " + inner + ")"
		case e.Op == expr.OpCall:
			return fmt.Sprintf("(C_xlnx %s %s)", inner, v.proveTerm(r, argument, algebra.NonNegative).proof)
		case v.symbols[e].isRoot:
			exponent := v.real(e.Args[1])
			return fmt.Sprintf("(C_root %s %s %s %s)", inner, exponent, v.addLemma("0 < "+exponent+" < 1", "lra."),
				v.proveTerm(r, argument, algebra.NonNegative).proof)
		}
		outer := v.applyChainRule(r, v.findChainRule(e), argument, "(D_id "+v.real(argument)+")")
		return fmt.Sprintf("(C_comp %s _ %s)", inner, outer)
	}
	return fmt.Sprintf("(%s : C %s %s)", visit(v.print(f)), v.printFunction(f, x), v.real(point))
}
