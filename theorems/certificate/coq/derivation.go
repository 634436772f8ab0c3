package coq

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/internal/algebra"
)

// derivation is the sign of a term, with a function that proves it. Signs are cheap, and only the derivations that a
// proof needs are run. With [algebra.AnySign] the fact has only its left side.
type derivation struct {
	sign  algebra.Sign
	prove func() fact
}

// unknown is the derivation that says nothing.
var unknown = derivation{sign: algebra.AnySign}

func fromFact(known fact) derivation {
	return derivation{parseSign(known.sign), func() fact { return known }}
}

// derive returns the derivation of sign for the term that combine makes from those of the operands. The lemma has the
// given shape in the variables a and b, and is proved by hints and then linear arithmetic.
func (v *environment) derive(
	sign algebra.Sign, shape, hints string, combine func(terms ...*expr.Expr) *expr.Expr, operands ...derivation,
) derivation {
	return derivation{sign, func() fact {
		terms, premises := make([]*expr.Expr, len(operands)), make([]given, len(operands))
		for i, operand := range operands {
			premises[i] = given{nameOperand(i, len(operands)), operand.prove()}
			terms[i] = premises[i].left
		}
		if sign == algebra.AnySign {
			return fact{proposition: proposition{left: combine(terms...)}}
		}
		return v.infer(hasSign(combine(terms...), sign), shape, hints+"lra.", premises...)
	}}
}

// nameOperand returns the variable of a shape: a or b, or a1, a2 and so on if there are more than two.
func nameOperand(index, count int) string {
	if count > 2 {
		return fmt.Sprint("a", index+1)
	}
	return []string{"a", "b"}[index]
}

func (v *environment) deriveNumber(value *big.Rat) derivation {
	number := expr.Number(value)
	return v.derive(algebra.SignOf(value), v.real(number), "", func(...*expr.Expr) *expr.Expr { return number })
}

const productHints = "pose proof (mul_sign a b). "

func (v *environment) deriveProduct(a, b derivation) derivation {
	return v.derive(a.sign.Mul(b.sign), "a * b", productHints,
		func(terms ...*expr.Expr) *expr.Expr { return multiply(terms[0], terms[1]) }, a, b)
}

func (v *environment) deriveSum(operands ...derivation) derivation {
	if len(operands) == 1 {
		return operands[0]
	}
	sign, names := algebra.Zero, make([]string, len(operands))
	for i, operand := range operands {
		sign, names[i] = sign.Add(operand.sign), nameOperand(i, len(operands))
	}
	return v.derive(sign, strings.Join(names, " + "), "", func(terms ...*expr.Expr) *expr.Expr {
		sum := terms[0]
		for _, term := range terms[1:] {
			sum = add(sum, term)
		}
		return sum
	}, operands...)
}

// describePower returns the shape of a^n for n ≠ 0, and the hints that relate its sign to that of a.
func describePower(n int) (shape, hints string) {
	size := max(n, -n)
	return fmt.Sprintf("%sa ^ %d", choose(n < 0, "/ ", ""), size), fmt.Sprintf(
		"pose proof (%s_sign a %d) as cases. cbn [Nat.mul Nat.add] in cases. pose proof (inv_sign (a ^ %d)). ",
		choose(size%2 == 0, "even", "odd"), (size-1)/2, size)
}

// derivePower needs a base that is not 0 if n < 0.
func (v *environment) derivePower(base derivation, n int) derivation {
	if n == 1 {
		return base
	}
	shape, hints := describePower(n)
	return v.derive(base.sign.Pow(big.NewRat(int64(n), 1)), shape, hints,
		func(terms ...*expr.Expr) *expr.Expr { return raise(terms[0], n) }, base)
}

// meet intersects two signs of the same term. It runs only one of the derivations if it can.
func (v *environment) meet(a, b derivation) derivation {
	switch {
	case a.sign.Implies(b.sign):
		return a
	case b.sign.Implies(a.sign):
		return b
	}
	return derivation{a.sign & b.sign, func() fact {
		first := a.prove()
		return v.infer(hasSign(first.left, a.sign&b.sign), "a", "lra.", given{"a", first}, given{"a", b.prove()})
	}}
}

// restate turns a derivation about arithmetic on printed forms into one about the equal form f.
func (v *environment) restate(r *algebra.Region, d derivation, f algebra.Form) derivation {
	return derivation{d.sign, func() fact {
		if d.sign == algebra.AnySign {
			return fact{proposition: proposition{left: v.print(f)}}
		}
		known := d.prove()
		return v.transfer(v.proveIdentity(r, v.print(f), known.left), known)
	}}
}

// weaken proves a sign that d implies.
func (v *environment) weaken(d derivation, sign algebra.Sign) fact {
	if !d.sign.Implies(sign) {
		algebra.Abortf("the sign %q is derived: expected %q", d.sign, sign)
	}
	known := d.prove()
	if parseSign(known.sign) == sign {
		return known
	}
	return v.infer(hasSign(known.left, sign), "a", "lra.", given{"a", known})
}
