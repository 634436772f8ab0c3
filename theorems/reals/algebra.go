package reals

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/memcap/memcap/theorems/internal/ring"
)

// Work limits of exact algebra, in steps of a few nanoseconds. A cheap attempt
// is made on the first tie, and a thorough one if the tie outlasts thoroughBits.
const (
	cheapWorkLimit    = 1 << 25
	thoroughWorkLimit = 1 << 30
	thoroughBits      = 512
	maxDepth          = 1 << 17
)

// algebra turns expressions into polynomials. It takes signs from the cached
// enclosures at one precision, which must show the expression to be defined.
type algebra struct {
	*ring.Ring
	bits        uint
	depth       int
	forms, logs map[*node]ring.Polynomial
	applied     map[string]ring.Polynomial // values of functions that it cannot take apart
}

// algebraSchedule spaces the attempts at exact algebra on one expression as the precision rises.
type algebraSchedule struct{ workLimit int }

// findNormalForm returns the normal form of n, and whether this attempt found it.
func (p *algebraSchedule) findNormalForm(n *node, bits uint) (ring.Polynomial, bool) {
	workLimit := cheapWorkLimit
	if bits >= thoroughBits {
		workLimit = thoroughWorkLimit
	}
	if workLimit == p.workLimit {
		return nil, false
	}
	p.workLimit = workLimit
	return normalForm(n, bits, workLimit)
}

// rational returns the value of n if this attempt shows it to be rational, else nil.
func (p *algebraSchedule) rational(n *node, bits uint) *big.Rat {
	if n.rational != nil {
		return n.rational
	}
	if form, ok := p.findNormalForm(n, bits); ok && form.IsRational() {
		return form.ConstantTerm()
	}
	return nil
}

func normalForm(n *node, bits uint, workLimit int) (ring.Polynomial, bool) {
	if value, err := n.enclose(bits); err != nil || !value.Known() {
		return nil, false
	}
	base := new(ring.CoprimeBase)
	for {
		a := algebra{
			Ring:    ring.New(context.Background(), workLimit),
			bits:    bits,
			forms:   map[*node]ring.Polynomial{},
			logs:    map[*node]ring.Polynomial{},
			applied: map[string]ring.Polynomial{},
		}
		a.Base = base
		var form ring.Polynomial
		if err := ring.Catch(func() { form = a.ReduceToRational(a.form(n)) }); err != nil || !base.Refined {
			return form, err == nil
		}
		// Some terms were written in a coarser base than others: start again.
		workLimit, base.Refined = workLimit-a.Work, false
	}
}

func (a *algebra) sign(n *node) int { return n.cached(a.bits).value.Sign() }

func (a *algebra) memoize(
	table map[*node]ring.Polynomial, n *node, compute func(*node) ring.Polynomial,
) ring.Polynomial {
	if a.depth > maxDepth {
		ring.Abort(ring.ErrWorkLimit)
	}
	if known, ok := table[n]; ok {
		return known
	}
	a.ChargeBits(0)
	a.depth++
	table[n] = compute(n)
	a.depth--
	return table[n]
}

func (a *algebra) form(n *node) ring.Polynomial { return a.memoize(a.forms, n, a.expand) }

func (a *algebra) expand(n *node) ring.Polynomial {
	if n.rational != nil {
		return ring.Rational(n.rational)
	}
	if value := n.cached(a.bits).value; value.IsPoint() {
		if exponent := value.Lo().MantExp(nil); max(exponent, -exponent) < 1<<16 {
			r, _ := value.Lo().Rat(nil)
			return ring.Rational(r)
		}
	}
	switch n.op {
	case opSum:
		var terms []ring.Term
		for _, arg := range n.args {
			terms = append(terms, a.form(arg)...)
		}
		return a.Collect(terms)
	case opProduct:
		p := a.form(n.args[0])
		for _, arg := range n.args[1:] {
			p = a.Mul(p, a.form(arg))
		}
		return p
	case opQuotient:
		return a.Mul(a.form(n.args[0]), a.inverse(a.form(n.args[1]), a.sign(n.args[1])))
	case opNeg:
		return a.Scale(a.form(n.args[0]), ring.MinusOne)
	case opPower:
		p, exponent := a.form(n.args[0]), big.NewInt(int64(n.integer))
		if n.integer < 0 {
			p = a.inverse(p, a.sign(n.args[0]))
		}
		return a.PowInt(p, exponent.Abs(exponent))
	case opSqrt:
		if a.sign(n.args[0]) > 0 {
			return a.Exp(a.Scale(a.log(n.args[0]), ring.Half))
		}
	case opLn:
		return a.log(n.args[0])
	case opExp:
		return a.Exp(a.ReduceToRational(a.form(n.args[0])))
	case opLnFactorial:
		if n.integer <= exactFactorials {
			return a.LogFactorial(n.integer)
		}
	case opMin:
		if minimum, ok := a.resolveMin(n); ok {
			return minimum
		}
	case opPhi, opPhiInverse:
		return a.normal(n)
	}
	return a.opaque(n)
}

// opaque gives one symbol to all applications of an operation to equal arguments.
func (a *algebra) opaque(n *node) ring.Polynomial {
	name := fmt.Sprint(n.op, n.integer)
	if n.op == opLazy {
		name = fmt.Sprint("lazy", len(a.applied))
	}
	for _, arg := range n.args {
		name += "," + a.ReduceToRational(a.form(arg)).Key()
	}
	if _, ok := a.applied[name]; !ok {
		p := a.Symbol(a.Intern(ring.Atom{Kind: ring.Constant, Name: name, Positive: a.sign(n) != 0}))
		if a.sign(n) < 0 {
			p = a.Scale(p, ring.MinusOne)
		} else if n.op == opPhi && a.sign(n.args[0]) > 0 { // the atom is the smaller tail
			p = a.Sub(ring.Rational(ring.One), p)
		}
		a.applied[name] = p
	}
	return a.applied[name]
}

// resolveMin resolves a minimum if all the arguments that may attain it are equal.
func (a *algebra) resolveMin(n *node) (ring.Polynomial, bool) {
	candidates := slices.DeleteFunc(slices.Clone(n.args), func(arg *node) bool {
		return n.cached(a.bits).value.Below(arg.cached(a.bits).value)
	})
	first := a.form(candidates[0])
	return first, !slices.ContainsFunc(candidates[1:],
		func(arg *node) bool { return len(a.ReduceToRational(a.Sub(a.form(arg), first))) > 0 })
}

// normal applies Φ or its inverse, recording each pair Φ(x) = p with its mirror
// image Φ(-x) = 1 - p under the names that opaque looks up.
func (a *algebra) normal(n *node) ring.Polynomial {
	record := func(x, p ring.Polynomial) {
		for _, pair := range [][2]ring.Polynomial{{x, p}, {a.Scale(x, ring.MinusOne), a.Sub(ring.Rational(ring.One), p)}} {
			for i, op := range []operation{opPhi, opPhiInverse} {
				name := fmt.Sprint(op, 0) + "," + pair[i].Key()
				if _, ok := a.applied[name]; !ok {
					a.applied[name] = pair[1-i]
				}
			}
		}
	}
	record(nil, ring.Rational(ring.Half))
	argument, value := a.ReduceToRational(a.form(n.args[0])), a.opaque(n)
	if n.op == opPhi {
		record(argument, value)
	} else {
		record(value, argument)
	}
	return value
}

// log returns ln |n| for an n of known sign. It follows products as they were
// written, since polynomials are not factored.
func (a *algebra) log(n *node) ring.Polynomial {
	return a.memoize(a.logs, n, func(n *node) ring.Polynomial {
		if n.op == opExp {
			return a.form(n.args[0])
		}
		if !slices.ContainsFunc(n.args, func(arg *node) bool { return a.sign(arg) == 0 }) {
			switch n.op {
			case opProduct, opNeg:
				var terms []ring.Term
				for _, arg := range n.args {
					terms = append(terms, a.log(arg)...)
				}
				return a.Collect(terms)
			case opQuotient:
				return a.Sub(a.log(n.args[0]), a.log(n.args[1]))
			case opPower:
				return a.Scale(a.log(n.args[0]), big.NewRat(int64(n.integer), 1))
			case opSqrt:
				return a.Scale(a.log(n.args[0]), ring.Half)
			}
		}
		if r := n.rational; r != nil {
			return a.LogRational(r)
		}
		scale, powers := a.factor(a.ReduceToRational(a.form(n)), a.sign(n))
		terms := a.LogRational(scale)
		for _, q := range powers {
			terms = append(terms, a.Scale(a.LogAtom(q.Atom), q.Exponent)...)
		}
		return a.Collect(terms)
	})
}

// factor writes |p|, for p of the given sign, as a positive rational times powers of positive atoms.
func (a *algebra) factor(p ring.Polynomial, sign int) (*big.Rat, []ring.Power) {
	scale, powers, primitive := a.Split(p, isPositive)
	if !primitive.IsRational() {
		primitive = a.Scale(primitive, big.NewRat(int64(sign*scale.Sign()), 1))
		powers = append(powers, ring.Power{Atom: a.SumAtom(primitive), Exponent: ring.One})
	}
	return scale.Abs(scale), powers
}

// inverse returns 1/p for p of the given sign.
func (a *algebra) inverse(p ring.Polynomial, sign int) ring.Polynomial {
	scale, powers := a.factor(p, sign)
	return a.Scale(a.Product(ring.Raise(powers, ring.MinusOne)...), scale.Quo(big.NewRat(int64(sign), 1), scale))
}

// isPositive relies on factor, which makes only positive sums.
func isPositive(x *ring.Atom) bool { return x.Positive || x.Kind == ring.Sum }

// commonSign returns the sign of p, and whether all its terms provably have it.
func commonSign(p ring.Polynomial) (int, bool) {
	sign := 0
	for _, t := range p {
		if t.Coefficient.Sign() == -sign ||
			slices.ContainsFunc(t.Monomial.Powers, func(q ring.Power) bool { return !isPositive(q.Atom) }) {
			return 0, false
		}
		sign = t.Coefficient.Sign()
	}
	return sign, true
}
