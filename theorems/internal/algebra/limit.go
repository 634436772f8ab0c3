package algebra

import (
	"cmp"
	"errors"
	"math/big"
	"slices"

	"github.com/memcap/memcap/theorems/internal/ring"
)

// series is terms + O(t^order·m^k) for some k, as t decreases to 0, where m = -ln t. In terms, t and m are variables
// with rational exponents. A nil order says that the remainder is smaller than every power of t.
type series struct {
	terms Form
	order *big.Rat
}

// expansion computes series at each point of a region that lacks x, with a fixed number of Taylor terms.
type expansion struct {
	*Region
	x, t, m   *ring.Atom
	termCount int
	atoms     map[*ring.Atom]series
}

// maxSeriesExponent is the greatest power of a series that is multiplied out.
const maxSeriesExponent = 1000

// errTruncated reports that more Taylor terms may help.
var errTruncated = errors.New("the series is too short to give the limit")

// Limit returns the finite limit of f as x tends to the point end from the given side, where x - end has the strict
// sign side. With isInfinite, x tends to -∞ for Positive and +∞ for Negative. The result holds at each point of r,
// which lacks x, where end is defined and f is defined for all x near it.
func (r *Region) Limit(f Form, x *ring.Atom, end Form, isInfinite bool, side Sign) (limit Form) {
	t, m := r.Variable("(t)"), r.Variable("(m)")
	offset := r.Symbol(t)
	if isInfinite {
		end, offset = nil, r.Neg(r.Product(ring.Power{Atom: t, Exponent: ring.MinusOne}))
	}
	if side == Negative {
		offset = r.Neg(offset)
	}
	err := errTruncated
	for _, termCount := range []int{1, 2, 4, 8, 16} {
		e := expansion{r, x, t, m, termCount, map[*ring.Atom]series{x: {terms: r.Add(end, offset)}}}
		if err = ring.Catch(func() { limit = e.findLimit(f) }); !errors.Is(err, errTruncated) {
			break
		}
	}
	if err != nil {
		ring.Abort(err)
	}
	return limit
}

func (e expansion) findLimit(f Form) Form {
	var sum series
	for _, term := range f {
		s, exponent := e.expandTerm(term)
		if exponent == nil {
			sum = e.add(sum, s)
		} else if lowest := e.valuation(s); lowest != nil && !e.Sign(e.Add(exponent, ring.Rational(lowest))).Implies(Positive) {
			Abortf("the limit of %v is not found", e.Expression(Form{term}))
		}
	}
	var limit Form
	for _, group := range e.GroupBy(sum.terms, e.isScale) {
		switch growth := cmp.Or(-group.Monomial.Exponent(e.t).Sign(), group.Monomial.Exponent(e.m).Sign()); {
		case growth == 0:
			limit = group.Coefficient
		case growth > 0 && !e.Sign(group.Coefficient).Implies(Zero):
			Abortf("the limit is infinite")
		}
	}
	if sum.order != nil && sum.order.Sign() <= 0 {
		ring.Abort(errTruncated)
	}
	return limit
}

func (e expansion) isScale(atom *ring.Atom) bool { return atom == e.t || atom == e.m }

// minOrder and addOrders take nil for +∞.
func minOrder(a, b *big.Rat) *big.Rat {
	if a == nil || b != nil && b.Cmp(a) < 0 {
		return b
	}
	return a
}

func addOrders(a, b *big.Rat) *big.Rat {
	if a == nil || b == nil {
		return nil
	}
	return new(big.Rat).Add(a, b)
}

// valuation returns v such that s is O(t^v·m^k).
func (e expansion) valuation(s series) *big.Rat {
	lowest := s.order
	for _, term := range s.terms {
		lowest = minOrder(lowest, term.Monomial.Exponent(e.t))
	}
	return lowest
}

func (e expansion) truncate(terms Form, order *big.Rat) series {
	return series{slices.DeleteFunc(terms, func(term ring.Term) bool {
		return order != nil && term.Monomial.Exponent(e.t).Cmp(order) >= 0
	}), order}
}

func (e expansion) add(a, b series) series {
	return e.truncate(e.Add(a.terms, b.terms), minOrder(a.order, b.order))
}

func (e expansion) mul(a, b series) series {
	return e.truncate(e.Mul(a.terms, b.terms),
		minOrder(addOrders(a.order, e.valuation(b)), addOrders(b.order, e.valuation(a))))
}

// compose returns g(u) for a form g in t that is analytic at 0, and a series u that tends to 0.
func (e expansion) compose(g Form, u series) series {
	lowest := e.valuation(u)
	if lowest != nil && lowest.Sign() <= 0 {
		ring.Abort(errTruncated)
	}
	sum, power := series{}, series{terms: ring.Int(1)}
	if lowest != nil {
		sum.order = new(big.Rat).Mul(lowest, big.NewRat(int64(e.termCount), 1))
	}
	for n := 1; n <= e.termCount && len(power.terms) > 0 || n <= e.termCount && power.order != nil; n++ {
		sum = e.add(sum, e.mul(power, series{terms: e.Substitute(g, e.t, nil)}))
		g = e.Scale(e.Derivative(g, e.t), big.NewRat(1, int64(n)))
		power = e.add(e.mul(power, u), series{order: sum.order})
	}
	return sum
}

func (e expansion) expand(f Form) (sum series) {
	for _, term := range f {
		s, exponent := e.expandTerm(term)
		if exponent != nil {
			Abortf("the exponent of a power that vanishes in the limit is not rational")
		}
		sum = e.add(sum, s)
	}
	return sum
}

// expandTerm returns s and c such that term is s·t^c. The exponent c is not rational, or else nil.
func (e expansion) expandTerm(term ring.Term) (s series, exponent Form) {
	s.terms = ring.Rational(term.Coefficient)
	var logarithm Form
	for _, power := range term.Monomial.Powers {
		switch atom := power.Atom; {
		case atom.Variables&e.x.Variables == 0:
			s.terms = e.Shift(s.terms, power)
		case atom.Kind == ring.Exp:
			logarithm = e.Add(logarithm, e.Scale(atom.Arguments[0], power.Exponent))
		case power.Exponent.IsInt() && power.Exponent.Sign() > 0:
			if power.Exponent.Num().Cmp(big.NewInt(maxSeriesExponent)) > 0 {
				Abortf("the exponent %.40s of a series is over the limit of %d", power.Exponent.RatString(),
					maxSeriesExponent)
			}
			for range power.Exponent.Num().Int64() {
				s = e.mul(s, e.expandAtom(atom))
			}
		default:
			p := e.factorOutLeading(atom)
			logarithm = e.Add(logarithm, e.Scale(p.logarithm, power.Exponent))
			if p.isCrude {
				s = e.mul(s, series{order: new(big.Rat).Mul(p.scale.Exponent(e.t), power.Exponent)})
				continue
			}
			binomial := e.Product(ring.Power{Atom: e.onePlusT(), Exponent: power.Exponent})
			leading := e.Shift(e.Power(p.coefficient, power.Exponent), ring.Raise(p.scale.Powers, power.Exponent)...)
			s = e.mul(s, e.mul(series{terms: leading}, e.compose(binomial, p.rest)))
		}
	}
	if len(logarithm) == 0 {
		return s, nil
	}
	exponential, exponent := e.expandExp(e.expand(logarithm))
	return e.mul(s, exponential), exponent
}

func (e expansion) onePlusT() *ring.Atom { return e.SumAtom(e.Add(ring.Int(1), e.Symbol(e.t))) }

// expandExp returns e^u as in expandTerm.
func (e expansion) expandExp(u series) (s series, exponent Form) {
	if e.findDivergence(u) == Negative {
		return series{}, nil
	}
	bounded, rest := e.splitAtOrderZero(u)
	c, _ := e.Coefficients(bounded, e.m, ring.One)
	if len(c) > 2 || c == nil && len(bounded) > 0 {
		Abortf("the limit of an exponential is not found")
	}
	c = append(c, nil, nil)
	s = e.mul(series{terms: e.Exp(c[0])}, e.compose(e.Exp(e.Symbol(e.t)), rest))
	if exponent = e.ReduceToRational(e.Neg(c[1])); !exponent.IsRational() {
		return s, exponent
	}
	return e.mul(s, series{terms: e.Product(ring.Power{Atom: e.t, Exponent: exponent.ConstantTerm()})}), nil
}

// splitAtOrderZero returns the terms of u that are free of t, and the others. None may grow like a power of 1/t.
func (e expansion) splitAtOrderZero(u series) (bounded Form, rest series) {
	rest.order = u.order
	for _, group := range e.GroupBy(u.terms, func(atom *ring.Atom) bool { return atom == e.t }) {
		switch sign := group.Monomial.Exponent(e.t).Sign(); {
		case sign == 0:
			bounded = group.Coefficient
		case sign > 0:
			rest.terms = e.Add(rest.terms, e.Mul(group.Monomial.Polynomial(), group.Coefficient))
		case !e.IsZero(group.Coefficient):
			Abortf("the limit of a function with an unbounded argument is not found")
		}
	}
	return bounded, rest
}

// findDivergence returns the sign of u if it grows like a power of 1/t, and otherwise 0.
func (e expansion) findDivergence(u series) Sign {
	if groups := e.sortByGrowth(u); len(groups) > 0 && groups[0].Monomial.Exponent(e.t).Sign() < 0 {
		if sign := e.Sign(groups[0].Coefficient); sign.IsStrict() {
			return sign
		}
	}
	return 0
}

// sortByGrowth groups u by the powers of t and m, the dominant ones first, and drops groups that are 0.
func (e expansion) sortByGrowth(u series) []ring.Group {
	groups := slices.DeleteFunc(e.GroupBy(u.terms, e.isScale),
		func(g ring.Group) bool { return e.IsZero(g.Coefficient) })
	slices.SortFunc(groups, func(a, b ring.Group) int {
		return cmp.Or(a.Monomial.Exponent(e.t).Cmp(b.Monomial.Exponent(e.t)),
			b.Monomial.Exponent(e.m).Cmp(a.Monomial.Exponent(e.m)))
	})
	return groups
}

// product is e^logarithm·coefficient·scale·(1 + rest), where the coefficient is not 0 and rest tends to 0. If
// isCrude is set, rest tends to 0 more slowly than any power of t, and is left out.
type product struct {
	logarithm, coefficient Form
	scale                  *ring.Monomial
	rest                   series
	isCrude                bool
}

// factorOutLeading expands an atom as a product. If it is a sum, it tries to factor out each of its exponentials.
func (e expansion) factorOutLeading(atom *ring.Atom) (p product) {
	value := e.Value(atom)
	var err error
	for _, group := range e.GroupBy(value, func(x *ring.Atom) bool { return x.Kind == ring.Exp && x.Variables&e.x.Variables != 0 }) {
		err = ring.Catch(func() {
			p = e.factorSeries(e.expand(e.Shift(value, ring.Raise(group.Monomial.Powers, ring.MinusOne)...)))
			for _, power := range group.Monomial.Powers {
				p.logarithm = e.Add(p.logarithm, e.Scale(power.Atom.Arguments[0], power.Exponent))
			}
		})
		if err == nil {
			return p
		}
		if errors.Is(err, errTruncated) || errors.Is(err, ring.ErrWorkLimit) {
			break
		}
	}
	ring.Abort(err)
	return p
}

func (e expansion) factorSeries(s series) product {
	groups := e.sortByGrowth(s)
	if len(groups) == 0 && s.order != nil {
		ring.Abort(errTruncated)
	}
	if len(groups) == 0 || !e.Sign(groups[0].Coefficient).Implies(NonZero) {
		Abortf("the leading term of a series is not found")
	}
	if len(groups) > 1 && ring.Equal(groups[1].Monomial.Exponent(e.t), groups[0].Monomial.Exponent(e.t)) {
		return product{scale: groups[0].Monomial, isCrude: true}
	}
	rest := series{order: s.order}
	for _, group := range groups[1:] {
		rest.terms = e.Add(rest.terms, e.Mul(group.Monomial.Polynomial(), group.Coefficient))
	}
	inverse := e.Shift(e.Power(groups[0].Coefficient, ring.MinusOne),
		ring.Raise(groups[0].Monomial.Powers, ring.MinusOne)...)
	return product{
		coefficient: groups[0].Coefficient,
		scale:       groups[0].Monomial,
		rest:        e.mul(rest, series{terms: inverse}),
	}
}

func (e expansion) expandAtom(atom *ring.Atom) series {
	s, ok := e.atoms[atom]
	switch {
	case ok:
		return s
	case atom.Kind == ring.Log:
		p := e.factorOutLeading(atom.Antilog)
		if p.isCrude || p.scale.Exponent(e.m).Sign() != 0 { // an iterated logarithm is at most a power of m
			return e.add(e.expand(p.logarithm), series{order: new(big.Rat)})
		}
		s.terms = e.Sub(e.Ln(p.coefficient), e.Scale(e.Symbol(e.m), p.scale.Exponent(e.t)))
		s = e.add(e.add(s, e.expand(p.logarithm)), e.compose(e.LogAtom(e.onePlusT()), p.rest))
	case atom.Kind != ring.Phi:
		Abortf("the limit of %v is not found", e.Expression(e.Symbol(atom)))
	default:
		s = e.expandPhi(e.expand(atom.Arguments[0]))
	}
	e.atoms[atom] = s
	return s
}

func (e expansion) expandPhi(u series) series {
	switch e.findDivergence(u) {
	case Negative:
		return series{}
	case Positive:
		return series{terms: ring.Int(1)}
	}
	centre, rest := e.splitAtOrderZero(u)
	if DependsOn(centre, e.m) {
		Abortf("the limit of Phi at a logarithm is not found")
	}
	return e.compose(e.Apply(ring.Phi, e.Add(centre, e.Symbol(e.t))), rest)
}
