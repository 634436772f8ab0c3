package ring

import (
	"cmp"
	"encoding/binary"
	"math/big"
	"slices"
)

// Power is an atom raised to a non-zero exponent.
type Power struct {
	Atom     *Atom
	Exponent *big.Rat
}

// Monomial is an interned product of powers, in the order of [CompareAtoms]. A Sum has an exponent below 1, and above
// 0 too if it is an integer.
type Monomial struct {
	Powers    []Power
	Variables uint64

	id   int
	hash uint64
}

// Term is a monomial with a non-zero coefficient.
type Term struct {
	Monomial    *Monomial
	Coefficient *big.Rat
}

// Polynomial is an immutable, ordered sum of terms with distinct monomials. The empty sum is 0.
type Polynomial []Term

// Shared constants, which must not be changed.
var (
	One      = big.NewRat(1, 1)
	MinusOne = big.NewRat(-1, 1)
	Half     = big.NewRat(1, 2)
	unit     = &Monomial{}
)

const (
	// maxConstantBits is the size limit of a power of a rational.
	maxConstantBits = 1 << 20
	// maxProductTerms limits the memory of one product, before like terms are collected.
	maxProductTerms = 1 << 21
)

// Rational returns the constant r.
func Rational(r *big.Rat) Polynomial {
	if r.Sign() == 0 {
		return nil
	}
	return Polynomial{{unit, r}}
}

// Int returns the constant n.
func Int(n int) Polynomial { return Rational(big.NewRat(int64(n), 1)) }

// IsRational reports whether p has no atom.
func (p Polynomial) IsRational() bool { return len(p) == 0 || len(p) == 1 && p[0].Monomial == unit }

// Equal reports whether p and q have the same terms.
func (p Polynomial) Equal(q Polynomial) bool {
	return slices.EqualFunc(p, q, func(s, t Term) bool {
		return s.Monomial == t.Monomial && s.Coefficient.Cmp(t.Coefficient) == 0
	})
}

// ConstantTerm returns the coefficient of the empty monomial.
func (p Polynomial) ConstantTerm() *big.Rat {
	if len(p) == 0 || p[0].Monomial != unit {
		return new(big.Rat)
	}
	return p[0].Coefficient
}

// Variables returns the bit set of the variables that p depends on.
func (p Polynomial) Variables() (set uint64) {
	for _, t := range p {
		set |= t.Monomial.Variables
	}
	return set
}

// Atoms returns the atoms of the monomials of p, in the order of [CompareAtoms].
func (p Polynomial) Atoms() (atoms []*Atom) {
	for _, t := range p {
		for _, power := range t.Monomial.Powers {
			if !slices.Contains(atoms, power.Atom) {
				atoms = append(atoms, power.Atom)
			}
		}
	}
	slices.SortFunc(atoms, CompareAtoms)
	return atoms
}

// Key identifies p among the polynomials of its ring.
func (p Polynomial) Key() string {
	key := binary.AppendUvarint(make([]byte, 0, 8*len(p)+1), uint64(len(p)))
	for _, t := range p {
		key = appendRational(binary.AppendUvarint(key, uint64(t.Monomial.id)), t.Coefficient)
	}
	return string(key)
}

// appendRational appends a prefix-free code of r.
func appendRational(key []byte, r *big.Rat) []byte {
	switch {
	case r.IsInt() && r.Num().IsInt64():
		return binary.AppendVarint(append(key, 0), r.Num().Int64())
	case r.Num().IsInt64() && r.Denom().IsInt64():
		return binary.AppendVarint(binary.AppendVarint(append(key, 1), r.Num().Int64()), r.Denom().Int64())
	}
	return append(r.Denom().Append(append(r.Num().Append(append(key, 2), 16), '/'), 16), ' ')
}

// CompareAtoms orders atoms by depth and then by structure.
func CompareAtoms(a, b *Atom) int {
	return cmp.Or(cmp.Compare(a.Depth, b.Depth), cmp.Compare(a.hash, b.hash), cmp.Compare(a.ID, b.ID))
}

func compareTerms(a, b Term) int {
	return cmp.Or(cmp.Compare(a.Monomial.hash, b.Monomial.hash), cmp.Compare(a.Monomial.id, b.Monomial.id))
}

// Collect adds like terms. It reorders its argument.
func (r *Ring) Collect(terms []Term) Polynomial {
	r.Charge(10 * len(terms))
	slices.SortFunc(terms, compareTerms)
	p := make(Polynomial, 0, len(terms))
	for _, t := range terms {
		if last := len(p) - 1; last < 0 || p[last].Monomial != t.Monomial {
			p = append(p, t)
		} else {
			r.ChargeBits(Size(t.Coefficient) + Size(p[last].Coefficient))
			p[last].Coefficient = AddRationals(p[last].Coefficient, t.Coefficient)
		}
	}
	return slices.DeleteFunc(p, func(t Term) bool { return t.Coefficient.Sign() == 0 })
}

// Add returns the sum of the operands.
func (r *Ring) Add(operands ...Polynomial) Polynomial { return r.Collect(slices.Concat(operands...)) }

// Sub returns p - q.
func (r *Ring) Sub(p, q Polynomial) Polynomial { return r.Add(p, r.Neg(q)) }

// Neg returns -p.
func (r *Ring) Neg(p Polynomial) Polynomial { return r.Scale(p, MinusOne) }

// Scale returns factor·p.
func (r *Ring) Scale(p Polynomial, factor *big.Rat) Polynomial {
	if factor.Sign() == 0 {
		return nil
	}
	scaled := make(Polynomial, len(p))
	for i, t := range p {
		scaled[i] = Term{t.Monomial, r.MulRationals(t.Coefficient, factor)}
	}
	return scaled
}

// Mul returns p·q.
func (r *Ring) Mul(p, q Polynomial) Polynomial {
	if len(p)*len(q) > maxProductTerms {
		Abort(ErrWorkLimit)
	}
	r.Charge(50 * len(p) * len(q))
	terms := make([]Term, 0, len(p)*len(q))
	for _, s := range p {
		for _, t := range q {
			coefficient := r.MulRationals(s.Coefficient, t.Coefficient)
			if t.Monomial == unit {
				terms = append(terms, Term{s.Monomial, coefficient})
				continue
			}
			pair := [2]*Monomial{s.Monomial, t.Monomial}
			product, ok := r.products[pair]
			if !ok {
				product = r.Product(slices.Concat(s.Monomial.Powers, t.Monomial.Powers)...)
				r.products[pair] = product
			}
			for _, u := range product {
				terms = append(terms, Term{u.Monomial, r.MulRationals(coefficient, u.Coefficient)})
			}
		}
	}
	return r.Collect(terms)
}

// PowInt returns p^n. If n is negative, p must be a non-zero rational.
func (r *Ring) PowInt(p Polynomial, n *big.Int) Polynomial {
	if len(p) == 1 && p[0].Monomial == unit && n.BitLen() < 31 {
		if power := RationalPower(p[0].Coefficient, int(n.Int64()), maxConstantBits); power != nil {
			r.ChargeBits(Size(power) / 4)
			return Rational(power)
		}
	}
	if n.Sign() < 0 {
		Abort(ErrWorkLimit)
	}
	power := Rational(One)
	for i := n.BitLen() - 1; i >= 0; i-- {
		if power = r.Mul(power, power); n.Bit(i) == 1 {
			power = r.Mul(power, p)
		}
	}
	return power
}

// Product brings any list of powers to normal form. It reorders its argument.
func (r *Ring) Product(powers ...Power) Polynomial {
	r.Charge(100 * (len(powers) + 1))
	slices.SortFunc(powers, func(a, b Power) int { return CompareAtoms(a.Atom, b.Atom) })
	var kept []Power
	var wholes []Polynomial
	for i := 0; i < len(powers); {
		atom, exponent := powers[i].Atom, powers[i].Exponent
		for i++; i < len(powers) && powers[i].Atom == atom; i++ {
			exponent = AddRationals(exponent, powers[i].Exponent)
		}
		if atom.Kind == Sum && (exponent.Sign() > 0 || atom.IsInteger()) {
			if whole := Floor(exponent); whole.Sign() != 0 {
				wholes = append(wholes, r.PowInt(atom.Arguments[0], whole))
				exponent = new(big.Rat).Sub(exponent, new(big.Rat).SetInt(whole))
			}
		}
		if exponent.Sign() != 0 {
			kept = append(kept, Power{atom, exponent})
		}
	}
	p := Polynomial{{r.internMonomial(kept), One}}
	for _, whole := range wholes {
		p = r.Mul(p, whole)
	}
	return p
}

// internMonomial returns the monomial of powers that are already in normal form.
func (r *Ring) internMonomial(powers []Power) *Monomial {
	if len(powers) == 0 {
		return unit
	}
	key := make([]byte, 0, 64)
	for _, power := range powers {
		key = appendRational(binary.AppendUvarint(key, uint64(power.Atom.ID)), power.Exponent)
	}
	m := r.monomials[string(key)]
	if m == nil {
		r.Charge(200 * len(powers))
		m = &Monomial{Powers: powers, id: len(r.monomials) + 1}
		for _, power := range powers {
			m.hash = mix(mix(m.hash, power.Atom.hash), hashRational(power.Exponent))
			m.Variables |= power.Atom.Variables
		}
		r.monomials[string(key)] = m
	}
	return m
}

// Symbol returns the first power of x.
func (r *Ring) Symbol(x *Atom) Polynomial { return r.Product(Power{x, One}) }

// Shift multiplies p by powers before any of them is multiplied out.
func (r *Ring) Shift(p Polynomial, powers ...Power) Polynomial {
	if len(powers) == 0 {
		return p
	}
	var terms []Term
	for _, t := range p {
		terms = append(terms, r.Scale(r.Product(slices.Concat(t.Monomial.Powers, powers)...), t.Coefficient)...)
	}
	return r.Collect(terms)
}

// Group is a coefficient times a monomial.
type Group struct {
	Monomial    *Monomial
	Coefficient Polynomial
}

// GroupBy writes p as a sum of distinct monomials in the selected atoms, with coefficients in the other atoms.
func (r *Ring) GroupBy(p Polynomial, isSelected func(*Atom) bool) (groups []Group) {
	r.Charge(80 * len(p))
	indexes := map[*Monomial]int{}
	for _, t := range p {
		var selected, others []Power
		for _, power := range t.Monomial.Powers {
			if isSelected(power.Atom) {
				selected = append(selected, power)
			} else {
				others = append(others, power)
			}
		}
		m := r.internMonomial(selected)
		index, ok := indexes[m]
		if !ok {
			index, indexes[m] = len(groups), len(groups)
			groups = append(groups, Group{Monomial: m})
		}
		groups[index].Coefficient = append(groups[index].Coefficient, Term{r.internMonomial(others), t.Coefficient})
	}
	for _, group := range groups {
		slices.SortFunc(group.Coefficient, compareTerms)
	}
	return groups
}

// Polynomial returns m with the coefficient 1.
func (m *Monomial) Polynomial() Polynomial { return Polynomial{{m, One}} }

// Exponent returns the exponent of x in m, which is 0 if x does not occur.
func (m *Monomial) Exponent(x *Atom) *big.Rat {
	for _, power := range m.Powers {
		if power.Atom == x {
			return power.Exponent
		}
	}
	return new(big.Rat)
}

// Raise multiplies every exponent by factor.
func Raise(powers []Power, factor *big.Rat) []Power {
	raised := make([]Power, len(powers))
	for i, p := range powers {
		raised[i] = Power{p.Atom, new(big.Rat).Mul(p.Exponent, factor)}
	}
	return raised
}
