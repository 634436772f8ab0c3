package coq

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/internal/algebra"
	"github.com/memcap/memcap/theorems/internal/ring"
)

// conversion is the normal form of an expression, with a proof that the expression equals the printed form.
type conversion struct {
	form algebra.Form
	fact
}

type conversionKey struct {
	region *algebra.Region
	text   string
}

// convert follows [algebra.Converter.Convert]. It also reads printed forms, which it brings up to date with r.
func (v *environment) convert(r *algebra.Region, e *expr.Expr) conversion {
	key := conversionKey{r, v.real(e)}
	for outer := v; outer != nil; outer = outer.parent {
		if known, ok := outer.block.conversions[key]; ok {
			known.left = e
			return known
		}
	}
	v.Charge(10 * len(key.text))
	converted := choose(isArithmetic(e), v.convertArithmetic, v.convertFunction)(r, e)
	converted.left, v.block.conversions[key] = e, converted
	return converted
}

func (v *environment) convertArithmetic(r *algebra.Region, e *expr.Expr) conversion {
	var equations []fact
	var visit func(*expr.Expr) (*expr.Expr, algebra.Form)
	visit = func(e *expr.Expr) (*expr.Expr, algebra.Form) {
		if value := literalValue(e); value != nil {
			return expr.Number(value), ring.Rational(value)
		}
		node := *e // a copy is no symbol
		if !isArithmetic(e) {
			leaf := v.convert(r, &node)
			if v.isSame(e, leaf.right) {
				return leaf.right, leaf.form
			}
			equations = append(equations, leaf.fact)
			return &node, leaf.form
		}
		var f [2]algebra.Form
		node.Args = make([]*expr.Expr, len(e.Args))
		for i, arg := range e.Args {
			node.Args[i], f[i] = visit(arg)
		}
		return &node, v.applyArithmetic(e, f)
	}
	skeleton, f := visit(e)
	return conversion{f, v.proveIdentity(r, skeleton, v.print(f), equations...)}
}

// applyArithmetic returns the form of an arithmetic e, given those of its arguments.
func (x *exporter) applyArithmetic(e *expr.Expr, f [2]algebra.Form) algebra.Form {
	switch e.Op {
	case expr.OpNumber:
		return ring.Rational(e.Value)
	case expr.OpNeg:
		return x.Neg(f[0])
	case expr.OpAdd:
		return x.Add(f[0], f[1])
	case expr.OpSub:
		return x.Sub(f[0], f[1])
	case expr.OpMul:
		return x.Mul(f[0], f[1])
	case expr.OpDiv:
		return x.Scale(f[0], new(big.Rat).Inv(f[1].ConstantTerm()))
	}
	return x.PowInt(f[0], f[1].ConstantTerm().Num())
}

// mergeExponentials converts c again, with the exponentials of each term as one. Fractions in the exponent may cancel.
func (v *environment) mergeExponentials(r *algebra.Region, c conversion) conversion {
	sum, equations := expr.Int(0), []fact{}
	for _, group := range v.GroupBy(c.form, func(x *ring.Atom) bool { return x.Kind == ring.Exp && x.Variables != 0 }) {
		var exponent algebra.Form
		for _, power := range group.Monomial.Powers {
			exponent = v.Add(exponent, v.Scale(power.Atom.Arguments[0], power.Exponent))
		}
		merged := v.nameProof(v.convertExp(r, exponent).fact)
		sum, equations = add(sum, multiply(v.print(group.Coefficient), merged.left)), append(equations, merged)
	}
	first, rest := v.proveIdentity(r, v.print(c.form), sum, equations...), v.convert(r, sum)
	return conversion{rest.form, v.chain(v.chain(c.fact, first), rest.fact)}
}

// convertAs converts e by way of an equal term.
func (v *environment) convertAs(r *algebra.Region, e, equal *expr.Expr, format string, args ...any) conversion {
	first, rest := v.bind(compare(e, "=", equal), format, args...), v.convert(r, equal)
	return conversion{rest.form, v.chain(first, rest.fact)}
}

// conclude returns the conversion of e to f. It calls prove unless f is printed as e.
func (v *environment) conclude(e *expr.Expr, f algebra.Form, prove func(q proposition) fact) conversion {
	printed := v.print(f)
	if v.isSame(e, printed) {
		return conversion{f, reflexivity(e, printed)}
	}
	return conversion{f, prove(compare(e, "=", printed))}
}

func (v *environment) convertFunction(r *algebra.Region, e *expr.Expr) conversion {
	var a, b *expr.Expr
	if len(e.Args) > 0 {
		a, b = e.Args[0], e.Args[len(e.Args)-1]
	}
	ln2 := expr.Apply(expr.OpLn, expr.Int(2))
	switch n, isLiteral := literalExponent(e); {
	case e.Op == expr.OpVariable:
		f := v.Symbol(v.getAtom(e.Name))
		return conversion{f, reflexivity(e, v.print(f))}
	case e.Op == expr.OpDiv:
		return v.convertAs(r, e, multiply(a, raise(b, -1)), "div_eq _ _")
	case isLiteral:
		return v.convertInverse(r, e, -n)
	case e.Op == expr.OpLog2:
		return v.convertAs(r, e, expr.Apply(expr.OpDiv, expr.Apply(expr.OpLn, a), ln2), "eq_refl")
	case e.Op == expr.OpHb:
		sum := add(algebra.XLogXFormula.Call(a), algebra.XLogXFormula.Call(subtract(expr.Int(1), a)))
		return v.convertAs(r, e, expr.Apply(expr.OpDiv, expr.Apply(expr.OpNeg, sum), ln2), "Hb_eq _")
	case e.Op == expr.OpSqrt:
		root := expr.Apply(expr.OpPow, a, expr.Number(ring.Half))
		return v.convertAs(r, e, root, "sqrt_root _ %s", v.proveTerm(r, a, algebra.NonNegative).proof)
	case e.Op == expr.OpMin || e.Op == expr.OpMax:
		twice := choose(e.Op == expr.OpMin, subtract, add)(add(a, b), expr.Apply(expr.OpAbs, subtract(a, b)))
		return v.convertAs(r, e, expr.Apply(expr.OpDiv, twice, expr.Int(2)), "%s_eq _ _", functions[e.Op][1:])
	case e.Op <= expr.OpPhi && e.Op != expr.OpPi || e.Formula == algebra.XLogXFormula:
		return v.convertCall(r, e)
	case e.Op == expr.OpSum && len(e.Variables()) > 0:
		return v.convertSum(r, e)
	}
	converter := algebra.Converter{Region: r}
	f := converter.Convert(e)
	return v.conclude(e, f, func(q proposition) fact { return fact{q, v.proveClosed(q)} })
}

// convertArguments returns the forms of the operands of e, and a proof that e keeps its value with those.
func (v *environment) convertArguments(r *algebra.Region, e *expr.Expr) (forms []algebra.Form, equation fact) {
	call, names, proofs := cloneRoot(e), []string{}, []string{}
	for i, operand := range v.operands(e) {
		argument := v.convert(r, operand)
		reduced := argument.form
		if e.Op == expr.OpExp || e.Op == expr.OpPhi {
			reduced = v.Cancel(reduced)
		} else if i == 1 {
			reduced = v.ReduceToRational(reduced)
		}
		step := v.nameProof(v.chain(argument.fact, v.equate(r, argument.form, reduced)))
		forms, call.Args[i] = append(forms, reduced), step.right
		if _, isLiteral := literalExponent(call); isLiteral && i == 1 { // Coq still has power a n, and not a ^ n
			call.Args[i] = placeholder(reduced.ConstantTerm())
		}
		names, proofs = append(names, fmt.Sprint("a", i)), append(proofs, step.proof)
	}
	return forms, v.bind(compare(e, "=", call), "%s (fun %s : R => %s) %s",
		choose(len(names) == 1, "f_equal", "f_equal2"), strings.Join(names, " "), v.apply(e, names),
		strings.Join(proofs, " "))
}

func (v *environment) convertCall(r *algebra.Region, e *expr.Expr) conversion {
	forms, first := v.convertArguments(r, e)
	var rest conversion
	switch call, u := first.right, forms[0]; e.Op {
	case expr.OpExp:
		rest = v.convertExp(r, u)
	case expr.OpLn:
		f := r.Ln(u)
		rest = v.conclude(call, f, func(q proposition) fact {
			power := v.convertExp(r, f)
			return v.bind(q, "ln_eq _ _ %s", v.nameProof(v.chain(power.fact, v.equate(r, power.form, u))).proof)
		})
	case expr.OpPow:
		rest = v.convertPower(r, call, u, forms[1])
	case expr.OpAbs:
		rest = v.convertAbs(r, call, u)
	case expr.OpPhi:
		rest = v.convertPhi(r, call, u)
	default:
		rest = v.convertXLogX(r, call, u)
	}
	return conversion{rest.form, v.chain(first, rest.fact)}
}
