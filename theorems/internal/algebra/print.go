package algebra

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/internal/ring"
	"github.com/memcap/memcap/theorems/reals"
)

// XLogXFormula stands for an atom of kind XLogX in printed goals.
var XLogXFormula = expr.Opaque("xlnx(u)", func(args ...reals.Real) reals.Real {
	if reals.Is(args[0], reals.Equal, reals.Real{}) {
		return reals.Real{}
	}
	return args[0].Mul(args[0].Ln())
})

// summand is an expression with a sign.
type summand struct {
	value      *expr.Expr
	isNegative bool
	text       string
}

// Expression returns f as an expression, with like transcendental terms collected. The checker does not rely on it.
func (a *Algebra) Expression(f Form) *expr.Expr {
	var summands []summand
	add := func(value *expr.Expr, isNegative bool) {
		summands = append(summands, summand{value, isNegative, value.String()})
	}
	a.Charge(300 * len(f))
	for _, group := range a.GroupBy(f, func(x *ring.Atom) bool { return x.Kind != ring.Variable && x.Variables != 0 }) {
		if c := group.Coefficient; len(c) > 1 && len(group.Monomial.Powers) > 0 {
			isNegative := !slices.ContainsFunc(c, func(t ring.Term) bool { return t.Coefficient.Sign() > 0 })
			if isNegative {
				c = a.Neg(c)
			}
			add(a.printProduct(ring.One, a.Expression(c), group.Monomial.Powers), isNegative)
			continue
		}
		for _, t := range group.Coefficient {
			powers := slices.Concat(t.Monomial.Powers, group.Monomial.Powers)
			add(a.printProduct(new(big.Rat).Abs(t.Coefficient), nil, powers), t.Coefficient.Sign() < 0)
		}
	}
	if len(summands) == 0 {
		return expr.Int(0)
	}
	slices.SortFunc(summands, func(s, t summand) int {
		return cmp.Or(cmp.Compare(len(s.text), len(t.text)), cmp.Compare(s.text, t.text))
	})
	first := max(slices.IndexFunc(summands, func(s summand) bool { return !s.isNegative }), 0)
	sum := summands[first].value
	if summands[first].isNegative {
		sum = negateFirstFactor(sum)
	}
	for _, s := range slices.Delete(summands, first, first+1) {
		op := expr.OpAdd
		if s.isNegative {
			op = expr.OpSub
		}
		sum = expr.Apply(op, sum, s.value)
	}
	return sum
}

func negateFirstFactor(e *expr.Expr) *expr.Expr {
	if e.Op == expr.OpMul || e.Op == expr.OpDiv {
		return expr.Apply(e.Op, negateFirstFactor(e.Args[0]), e.Args[1])
	}
	return expr.Apply(expr.OpNeg, e)
}

// printProduct returns coefficient·factor·powers, where factor may be nil.
func (a *Algebra) printProduct(coefficient *big.Rat, factor *expr.Expr, powers []ring.Power) *expr.Expr {
	if len(powers) == 0 {
		return expr.Number(coefficient)
	}
	var numerator, denominator *expr.Expr
	multiply := func(product **expr.Expr, by *expr.Expr) {
		if *product != nil {
			by = expr.Apply(expr.OpMul, *product, by)
		}
		*product = by
	}
	if _, isDecimal := coefficient.FloatPrec(); !coefficient.IsInt() &&
		(!isDecimal || coefficient.Denom().BitLen() < 7) {
		multiply(&denominator, expr.Number(new(big.Rat).SetInt(coefficient.Denom())))
		coefficient = new(big.Rat).SetInt(coefficient.Num())
	}
	if !ring.Equal(coefficient, ring.One) {
		multiply(&numerator, expr.Number(coefficient))
	}
	if factor != nil {
		multiply(&numerator, factor)
	}
	var logarithm Form
	powers = slices.Clone(powers)
	slices.SortStableFunc(powers, func(p, q ring.Power) int {
		return cmp.Or(cmp.Compare(p.Atom.Kind, q.Atom.Kind), cmp.Compare(p.Atom.Name, q.Atom.Name))
	})
	for _, power := range powers {
		switch {
		case power.Atom.Kind == ring.Exp:
			logarithm = a.Add(logarithm, a.Scale(power.Atom.Arguments[0], power.Exponent))
		case power.Exponent.Sign() > 0:
			multiply(&numerator, a.printPower(power.Atom, power.Exponent))
		default:
			multiply(&denominator, a.printPower(power.Atom, new(big.Rat).Neg(power.Exponent)))
		}
	}
	if logarithm != nil {
		multiply(&numerator, expr.Apply(expr.OpExp, a.Expression(logarithm)))
	}
	if numerator = cmp.Or(numerator, expr.Int(1)); denominator != nil {
		return expr.Apply(expr.OpDiv, numerator, denominator)
	}
	return numerator
}

// FunctionOps gives the operation of each kind of atom that is a function of the language.
var FunctionOps = map[ring.Kind]expr.Op{
	ring.Log: expr.OpLn,
	ring.Phi: expr.OpPhi,
	ring.Abs: expr.OpAbs,
	ring.Pow: expr.OpPow,
}

func (a *Algebra) printPower(x *ring.Atom, exponent *big.Rat) *expr.Expr {
	var arguments []*expr.Expr
	for _, argument := range x.Arguments {
		arguments = append(arguments, a.Expression(argument))
	}
	var base *expr.Expr
	switch x.Kind {
	case ring.Constant:
		base = a.constants[x].expression
	case ring.Variable:
		base = expr.Variable(x.Name)
	case ring.Sum:
		base = arguments[0]
	case ring.XLogX:
		base = XLogXFormula.Call(arguments...)
	default:
		base = expr.Apply(FunctionOps[x.Kind], arguments...)
	}
	switch {
	case ring.Equal(exponent, ring.One):
		return base
	case exponent.Cmp(ring.Half) == 0:
		return expr.Apply(expr.OpSqrt, base)
	}
	return expr.Apply(expr.OpPow, base, expr.Number(exponent))
}

// Domain returns v in the terms of package expr.
func (v Range) Domain() expr.Domain {
	convert := func(b Bound) expr.Bound {
		if b.Value == nil {
			return expr.Bound{Open: true}
		}
		return expr.Bound{Value: expr.Number(b.Value), Open: b.Open}
	}
	return expr.Domain{Variable: v.Variable.Name, Integer: v.Integer, Lower: convert(v.Lower), Upper: convert(v.Upper)}
}
