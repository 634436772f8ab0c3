package coq

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/internal/algebra"
	"github.com/memcap/memcap/theorems/internal/ring"
)

func (v *environment) isSame(a, b *expr.Expr) bool { return a == b || v.real(a) == v.real(b) }

func reflexivity(a, b *expr.Expr) fact { return fact{compare(a, "=", b), "(@eq_refl R _)"} }

// chain joins the equations a = b and b = c.
func (v *environment) chain(first, second fact) fact {
	q := compare(first.left, "=", second.right)
	switch {
	case v.isSame(first.left, first.right):
		return fact{q, second.proof}
	case v.isSame(second.left, second.right):
		return fact{q, first.proof}
	}
	return v.bind(q, "eq_trans %s %s", first.proof, second.proof)
}

// nameProof gives an equation by reflexivity a type, from which Coq can infer the arguments of a lemma.
func (v *environment) nameProof(equation fact) fact {
	return v.bind(equation.proposition, "%s", equation.proof)
}

func (v *environment) reverse(equation fact) fact {
	return v.bind(compare(equation.right, "=", equation.left), "eq_sym %s", equation.proof)
}

// isArithmetic reports whether the root of e is an operation of polynomials with rational coefficients.
func isArithmetic(e *expr.Expr) bool {
	if e.Op == expr.OpDiv {
		divisor, ok := e.Args[1].Rational()
		return ok && divisor.Sign() != 0 && !e.Args[1].Contains(expr.OpPow)
	}
	n, isLiteral := literalExponent(e)
	return literalValue(e) != nil || expr.OpNeg <= e.Op && e.Op <= expr.OpMul || isLiteral && n >= 0
}

// fieldLemma is a lemma for the tactic field, with a variable for each symbol.
type fieldLemma struct {
	*environment
	region             *algebra.Region
	leaves             map[*expr.Expr]leaf // the variables for the left sides of equations
	names              map[string]string   // those for symbols, by their text
	premises           []given
	relations          []string // the premises by which field may rewrite
	isNonZero          map[string]bool
	hasUnrelatedSymbol bool
}

type leaf struct {
	name  string
	value *expr.Expr
}

// proveIdentity proves left = right. Both are arithmetic on printed forms and on the left sides of equations, whose
// right sides are printed forms. The caller has found them equal in the checker's ring.
func (v *environment) proveIdentity(r *algebra.Region, left, right *expr.Expr, equations ...fact) fact {
	if v.isSame(left, right) {
		return reflexivity(left, right)
	}
	id := fieldLemma{
		environment: v,
		region:      r,
		leaves:      map[*expr.Expr]leaf{},
		names:       map[string]string{},
		isNonZero:   map[string]bool{},
	}
	tactic := ""
	for i, equation := range equations {
		name := fmt.Sprint("b", i+1)
		id.assume(name+" = "+id.abstract(equation.right), equation)
		id.leaves[equation.left], tactic = leaf{name, equation.right}, tactic+"subst "+name+". "
	}
	conclusion := id.abstract(left) + " = " + id.abstract(right)
	if id.hasUnrelatedSymbol && !v.IsZero(v.Sub(id.evaluate(left), id.evaluate(right))) {
		algebra.Abortf("a product of exponentials whose exponents have no small common divisor")
	}
	if tactic += "field"; len(id.relations) > 0 {
		tactic += " [" + strings.Join(id.relations, " ") + "]"
	}
	return v.infer(compare(left, "=", right), conclusion, tactic+"; repeat split; assumption.", id.premises...)
}

func (id *fieldLemma) assume(shape string, known fact) (name string) {
	id.premises = append(id.premises, given{shape, known})
	return fmt.Sprint("H", len(id.premises))
}

// abstract returns the shape of e, and adds the premises that its symbols need.
func (id *fieldLemma) abstract(e *expr.Expr) string {
	s, isSymbol := id.symbols[e]
	n, isLiteral := literalExponent(e)
	switch {
	case id.leaves[e].name != "":
		return id.leaves[e].name
	case isSymbol || e.Op == expr.OpVariable:
		if id.names[id.real(e)] == "" {
			id.names[id.real(e)] = fmt.Sprint("a", len(id.names)+1)
			id.hasUnrelatedSymbol = id.hasUnrelatedSymbol || s.exponent != ""
			if isSymbol && (s.isRoot || s.atom.Kind == ring.Sum) {
				id.addRelation(e, s)
			}
		}
		return id.names[id.real(e)]
	case !isArithmetic(e) && !isLiteral:
		algebra.Abortf("%v is not a symbol", e)
	}
	var operands []string
	for _, operand := range id.operands(e) {
		operands = append(operands, id.abstract(operand))
	}
	if isLiteral && n < 0 && !id.isNonZero[operands[0]] {
		base, isSymbol := id.symbols[e.Args[0]]
		if id.isNonZero[operands[0]] = true; !isSymbol {
			algebra.Abortf("the divisor %v is not a symbol", e.Args[0])
		}
		id.assume(operands[0], id.weaken(id.findSymbolSign(id.region, base, true, id.findSign), algebra.NonZero))
	}
	return id.apply(e, operands)
}

// evaluate returns the form of e as field sees it, with a constant of its own for each unrelated exponential.
func (id *fieldLemma) evaluate(e *expr.Expr) algebra.Form {
	if value := id.leaves[e].value; value != nil {
		return id.evaluate(value)
	}
	base, n := e, 1
	if exponent, isLiteral := literalExponent(e); isLiteral && exponent < 0 {
		base, n = e.Args[0], exponent
	}
	s, isSymbol := id.symbols[base]
	power := ring.Power{Atom: s.atom, Exponent: big.NewRat(int64(n), 1)}
	switch {
	case s.exponent != "":
		power.Atom = id.Intern(ring.Atom{Kind: ring.Constant, Name: id.real(base)})
	case base.Op == expr.OpVariable:
		power.Atom = id.getAtom(base.Name)
	case !isSymbol:
		var operands [2]algebra.Form
		for i, arg := range e.Args {
			operands[i] = id.evaluate(arg)
		}
		return id.applyArithmetic(e, operands)
	case s.isRoot || s.atom.Kind == ring.Exp:
		power.Exponent.Mul(power.Exponent, id.getUnit(s))
	}
	return id.Product(power)
}

// addRelation says what a root or a sum is, as a polynomial with integer coefficients.
func (id *fieldLemma) addRelation(e *expr.Expr, s symbol) {
	value := id.Value(s.atom)
	if !algebra.IsPolynomial(value) ||
		slices.ContainsFunc(value, func(t ring.Term) bool { return !t.Coefficient.IsInt() }) {
		algebra.Abortf("a root or an inverse of a sum of fractions")
	}
	relation := reflexivity(e, id.print(value))
	shape := id.names[id.real(e)]
	if relation = id.nameProof(relation); s.isRoot {
		degree := id.getDegree(s.atom)
		shape += fmt.Sprint(" ^ ", degree)
		relation = id.bind(compare(raise(e, degree), "=", relation.right), "root_pow %d _ %s",
			degree-1, id.prove(id.region, value, algebra.NonNegative).proof)
	}
	shape += " = " + id.abstract(relation.right)
	id.relations = append(id.relations, id.assume(shape, relation))
}

// proveEqual proves left = right for any terms that have the same normal form in r.
func (v *environment) proveEqual(r *algebra.Region, left, right *expr.Expr) fact {
	if v.isSame(left, right) {
		return reflexivity(left, right)
	}
	a, b := v.convert(r, left), v.convert(r, right)
	if !v.IsZero(v.Sub(a.form, b.form)) {
		a, b = v.mergeExponentials(r, a), v.mergeExponentials(r, b)
	}
	return v.chain(v.chain(a.fact, v.equate(r, a.form, b.form)), v.reverse(b.fact))
}

// equate proves that two forms are equal, if they are so in the ring.
func (v *environment) equate(r *algebra.Region, f, g algebra.Form) fact {
	if !v.IsZero(v.Sub(f, g)) {
		algebra.Abortf("%v and %v have different normal forms", v.Expression(f), v.Expression(g))
	}
	return v.proveIdentity(r, v.print(f), v.print(g))
}

// transfer gives the left side of equation the sign that known gives its right side.
func (v *environment) transfer(equation, known fact) fact {
	q := compare(equation.left, known.sign, known.right)
	if v.isSame(equation.left, known.left) {
		return fact{q, known.proof}
	}
	return v.infer(q, "a", "lra.", given{"a = b", equation}, given{"b", known})
}
