package coq

import (
	"maps"
	"math/big"

	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/internal/algebra"
	"github.com/memcap/memcap/theorems/internal/ring"
)

// maxPrintedTerms is the size limit of a form. Its text takes quadratic time, and Coq takes longer still.
const maxPrintedTerms = 500

// symbol is a term that identities take as a variable: an atom, or its root of some degree. Each form is printed as a
// polynomial in symbols with integer exponents, so that the tactic field can compare two.
type symbol struct {
	atom   *ring.Atom
	isRoot bool
	// exponent is set for an exponential that is no power of the shared symbol of its atom, nor related to it.
	exponent string
}

// naming holds the terms of symbols, which depend on the names of the variables.
type naming struct {
	variables map[*ring.Atom]*expr.Expr // those that have a new name
	terms     map[symbol]*expr.Expr
	distances [2]fact // the signs of the last of these minus the ends of its interval
}

func (n *naming) rename(x *ring.Atom, variable *expr.Expr) *naming {
	variables := map[*ring.Atom]*expr.Expr{}
	maps.Copy(variables, n.variables)
	variables[x] = variable
	return &naming{variables: variables, terms: map[symbol]*expr.Expr{}}
}

// splitPower writes a power as an integer power of a symbol. The symbol of an exponential or a root has the greatest
// exponent that serves all uses so far; where that changes, the proof has to be written again.
func (x *exporter) splitPower(power ring.Power) (s symbol, n int) {
	s, unit := symbol{atom: power.Atom}, ring.One
	if s.isRoot = s.atom.Kind != ring.Exp && !power.Exponent.IsInt(); s.isRoot || s.atom.Kind == ring.Exp {
		old, isKnown := x.units[s.atom]
		if !isKnown {
			old = choose(s.isRoot, ring.One, power.Exponent)
		}
		unit = ring.Content(old, power.Exponent)
		if !s.isRoot && !isShortUnit(unit, power.Exponent, s.atom) {
			s.exponent = new(big.Rat).Abs(power.Exponent).RatString()
			return s, power.Exponent.Sign()
		}
		x.units[s.atom], x.isStale = unit, x.isStale || isKnown && unit.Cmp(old) != 0
	}
	multiple := new(big.Rat).Quo(power.Exponent, unit).Num()
	if limit := big.NewInt(maxLiteralExponent); multiple.CmpAbs(limit) > 0 || s.isRoot && unit.Denom().Cmp(limit) > 0 {
		algebra.Abortf("an exponent or a degree over %d", maxLiteralExponent)
	}
	return s, int(multiple.Int64())
}

// isShortUnit reports whether exponent is a small multiple of unit. The values of a function at the ends of boxes
// have constant exponentials with no common unit, so those of constants must also be short.
func isShortUnit(unit, exponent *big.Rat, x *ring.Atom) bool {
	const maxMultipleBits, maxDenominatorBits = 9, 6
	return new(big.Rat).Quo(exponent, unit).Num().BitLen() <= maxMultipleBits &&
		(x.Variables != 0 || unit.Denom().BitLen() <= maxDenominatorBits)
}

// getUnit returns the exponent of the atom in the symbol of an exponential or a root.
func (x *exporter) getUnit(s symbol) *big.Rat {
	if own, ok := new(big.Rat).SetString(s.exponent); ok {
		return own
	}
	return x.units[s.atom]
}

// getDegree returns q for the root of degree q of an atom.
func (x *exporter) getDegree(atom *ring.Atom) int { return int(x.units[atom].Denom().Int64()) }

func (v *environment) printSymbol(s symbol) *expr.Expr {
	if known := v.naming.terms[s]; known != nil {
		return known
	}
	var term expr.Expr // a new node, which identifies the symbol
	switch x := s.atom; {
	case s.isRoot:
		term = *expr.Apply(expr.OpPow, v.print(v.Value(x)), expr.Number(v.units[x]))
	case x.Kind == ring.Variable && v.naming.variables[x] != nil:
		term = *v.naming.variables[x]
	case x.Kind == ring.Variable || x.Kind == ring.Constant:
		term = *v.Expression(v.Symbol(x))
	case x.Kind == ring.Sum:
		term = *v.print(x.Arguments[0])
	case x.Kind == ring.Exp:
		term = *expr.Apply(expr.OpExp, v.print(v.Scale(x.Arguments[0], v.getUnit(s))))
	case x.Kind == ring.XLogX:
		term = *algebra.XLogXFormula.Call(v.print(x.Arguments[0]))
	default:
		term.Op = algebra.FunctionOps[x.Kind]
		for _, argument := range x.Arguments {
			term.Args = append(term.Args, v.print(argument))
		}
	}
	v.naming.terms[s], v.symbols[&term] = &term, s
	return &term
}

func (v *environment) printPower(power ring.Power) *expr.Expr {
	s, n := v.splitPower(power)
	return choose(n == 1, v.printSymbol(s), raise(v.printSymbol(s), n))
}

// print returns f as a sum of products, both associated to the left.
func (v *environment) print(f algebra.Form) *expr.Expr {
	if v.Charge(100*len(f) + 10*len(f)*len(f)); len(f) > maxPrintedTerms {
		algebra.Abortf("a sum of over %d terms", maxPrintedTerms)
	}
	sum := expr.Int(0)
	for i, t := range f {
		product := expr.Number(t.Coefficient)
		for j, power := range t.Monomial.Powers {
			factor := v.printPower(power)
			product = choose(j == 0 && ring.Equal(t.Coefficient, ring.One), factor, multiply(product, factor))
		}
		sum = choose(i == 0, product, add(sum, product))
	}
	return sum
}
