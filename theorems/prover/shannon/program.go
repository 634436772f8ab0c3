package shannon

import (
	"cmp"
	"maps"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/memcap/memcap/theorems/certificate"
	"github.com/memcap/memcap/theorems/certificate/entropic"
	"github.com/memcap/memcap/theorems/expr"
)

// identity is one equation between forms. Each monomial is a row of the program.
type identity struct {
	normalizer *entropic.Normalizer
	partition
	setRows     map[mask]int
	otherRows   map[string]int
	hasProducts bool
	isAlone     map[string]bool // for each factor of a monomial of a part, whether it is also a whole monomial
}

// part is the contribution sign·form of a term to an identity.
type part struct {
	identity *identity
	form     entropic.Form
	sign     int
}

// candidate is a term that a proof may use: the term of parts, or else I(a;b|c) of an identity, as in forEachQuantity.
type candidate struct {
	list       *[]certificate.Term // that the term goes to; nil for the goal itself
	term       certificate.Term
	parts      []part
	isFree     bool // whether the coefficient may be negative
	isPositive bool

	identity *identity
	a, b, c  mask
	scale    *big.Rat // of the column, relative to the term
}

// program is a linear program whose solutions are certificates.
type program struct {
	families   []string
	identities []*identity
	lists      []*[]certificate.Term // of each identity
	terms      []candidate
	rowCount   int
	err        error // the first error of a normalizer

	candidates []candidate // by column
	columns    [][]entry
}

// addIdentity adds an identity whose non-negative terms go to list.
func (p *program) addIdentity(normalizer *entropic.Normalizer, list *[]certificate.Term) *identity {
	added := &identity{
		normalizer: normalizer, setRows: map[mask]int{}, otherRows: map[string]int{}, isAlone: map[string]bool{},
	}
	p.identities, p.lists = append(p.identities, added), append(p.lists, list)
	one := certificate.Term{Quantity: "1"}
	p.terms = append(p.terms, candidate{
		list: list, term: one, parts: []part{p.newPart(added, expr.Int(1), 1)}, isPositive: len(p.identities) == 1,
	})
	return added
}

func (p *program) newPart(identity *identity, e *expr.Expr, sign int) part {
	form, err := identity.normalizer.Normalize(e)
	p.err = cmp.Or(p.err, err)
	for monomial := range form {
		for _, factor := range entropic.Factors(monomial) {
			identity.isAlone[factor] = identity.isAlone[factor] || factor == monomial
			identity.hasProducts = identity.hasProducts || factor != monomial
		}
	}
	return part{identity, form, sign}
}

func findRow[K comparable](p *program, rows map[K]int, key K) int {
	if _, ok := rows[key]; !ok {
		rows[key] = p.rowCount
		p.rowCount++
	}
	return rows[key]
}

// newColumn returns the sum of parts, divided by the magnitude of its largest entry, and that magnitude.
func (p *program) newColumn(parts []part) (column []entry, largest *big.Rat) {
	sums, largest := map[int]*big.Rat{}, new(big.Rat)
	for _, part := range parts {
		for _, monomial := range slices.Sorted(maps.Keys(part.form)) {
			var row int
			if set, ok := part.identity.masks[monomial]; ok && !part.identity.hasOverlap {
				row = findRow(p, part.identity.setRows, set)
			} else {
				row = findRow(p, part.identity.otherRows, monomial)
			}
			value := new(big.Rat).Mul(part.form[monomial], big.NewRat(int64(part.sign), 1))
			sums[row] = value.Add(value, cmp.Or(sums[row], new(big.Rat)))
		}
	}
	for _, sum := range sums {
		if magnitude := new(big.Rat).Abs(sum); magnitude.Cmp(largest) > 0 {
			largest = magnitude
		}
	}
	for _, row := range slices.Sorted(maps.Keys(sums)) {
		if exact := sums[row]; exact.Sign() != 0 {
			value, _ := exact.Quo(exact, largest).Float64()
			column = append(column, entry{row, value, exact})
		}
	}
	return column, largest
}

// addTerm adds the column of c, and for a free coefficient also its negation. strictRow is negative or the row that
// sums the coefficients of the positive terms.
func (p *program) addTerm(c candidate, strictRow int) {
	column, largest := p.newColumn(c.parts)
	if c.isPositive && strictRow >= 0 {
		column = append(column, entry{index: strictRow, value: 1})
	}
	if c.scale = largest; largest.Sign() == 0 {
		c.scale = big.NewRat(1, 1)
	}
	p.candidates, p.columns = append(p.candidates, c), append(p.columns, column)
	if c.isFree {
		negated := make([]entry, len(column))
		for i, e := range column {
			negated[i] = entry{e.index, -e.value, new(big.Rat).Neg(e.exact)}
		}
		c.scale = new(big.Rat).Neg(c.scale)
		p.candidates, p.columns = append(p.candidates, c), append(p.columns, negated)
	}
}

// addQuantities adds the non-negative quantities of stage, and reports whether the program is small enough to solve.
func (p *program) addQuantities(stage Stage, budget *Budget) bool {
	for i, identity := range p.identities {
		sets := identity.listSets(stage)
		if sets == nil {
			return false
		}
		identity.forEachQuantity(sets, func(a, b, c mask) {
			if identity.hasOverlap {
				p.addNormalized(identity, identity.quantity(a, b, c), p.lists[i], budget)
				return
			}
			column := make([]entry, 0, 4)
			add := func(set mask, value float64) {
				if set != 0 {
					column = append(column, entry{index: findRow(p, identity.setRows, set), value: value})
				}
			}
			add(a|c, 1)
			if add(c, -1); b != 0 {
				add(b|c, 1)
				add(a|b|c, -1)
			}
			p.columns = append(p.columns, column)
			p.candidates = append(p.candidates, candidate{list: p.lists[i], identity: identity, a: a, b: b, c: c})
		})
	}
	return p.rowCount <= maxRows
}

// addNormalized adds a non-negative quantity with the joint entropies that the checker finds in it.
func (p *program) addNormalized(identity *identity, quantity *expr.Expr, list *[]certificate.Term, budget *Budget) {
	if p.rowCount > maxRows || budget.IsExhausted() {
		return
	}
	scratch := *identity.normalizer
	scratch.Sets, scratch.WorkCount = map[string]entropic.Set{}, 0
	if form, err := scratch.Normalize(quantity); err == nil {
		term := certificate.Term{Quantity: quantity.String()}
		p.addTerm(candidate{list: list, term: term, parts: []part{{identity, form, 1}}}, -1)
	}
	budget.spend(overlapCost)
}

// solve writes goal, which belongs to the first identity, as a sum of terms, and appends those to their lists. For a
// strict goal it finds terms that sum to a multiple of it, with the coefficients of the positive terms summing to 1.
func (p *program) solve(goal expr.Relation, stage Stage, budget *Budget) (Status, error) {
	target := p.newPart(p.identities[0], entropic.Difference(goal), 1)
	for _, identity := range p.identities {
		// A set that only occurs in products needs no row. One that cancelled is a hint, except in an induction, where
		// the terms that were split off both D(j+1) and D(j) cancel.
		maps.DeleteFunc(identity.normalizer.Sets, func(key string, _ entropic.Set) bool {
			isAlone, isSeen := identity.isAlone[key]
			return !isAlone && (isSeen || len(p.identities) > 1)
		})
		var err error
		identity.partition, err = newPartition(identity.normalizer, identity.normalizer.Sets, p.families)
		p.err = cmp.Or(p.err, err)
		budget.spend(normalizerCost * identity.normalizer.WorkCount)
	}
	if p.err != nil {
		return Unknown, p.err
	}
	rightSide, factor := p.newColumn([]part{target})
	strictRow := -1
	if entropic.IsStrict(goal) {
		strictRow, target.sign, p.rowCount = p.rowCount, -1, p.rowCount+1
		p.addTerm(candidate{parts: []part{target}}, strictRow)
		rightSide = []entry{{index: strictRow, value: 1}}
	}
	for _, term := range p.terms {
		p.addTerm(term, strictRow)
	}
	if !p.addQuantities(stage, budget) {
		return Unknown, nil
	}
	b := newZeros(p.rowCount)
	for _, e := range rightSide {
		b[e.index] = e.rat()
	}
	solution, status := solveProgram(p.columns, p.newCosts(), b, budget)
	if status == Proved && strictRow >= 0 {
		switch {
		case len(target.form) == 0: // the terms sum to 0 < 0 at any scale
			factor.SetInt64(1)
		case solution[0] == nil: // the hypotheses contradict each other
			return Unknown, nil
		default:
			factor.Quo(p.candidates[0].scale, solution[0])
		}
	}
	for _, column := range slices.Backward(slices.Sorted(maps.Keys(solution))) {
		c, coefficient := p.candidates[column], new(big.Rat).Mul(solution[column], factor)
		if c.identity != nil {
			c.term.Quantity = c.identity.quantity(c.a, c.b, c.c).String()
		} else {
			coefficient.Quo(coefficient, c.scale)
		}
		if c.term.Coefficient = coefficient.RatString(); c.list != nil {
			*c.list = append(*c.list, c.term)
		}
	}
	return status, nil
}

// newCosts returns costs near 1, which favor short proofs. Their seeded perturbation keeps the simplex from stalling.
func (p *program) newCosts() []float64 {
	random, costs := rand.NewPCG(1, 1), make([]float64, len(p.columns))
	for j, c := range p.candidates {
		if costs[j] = 1 + float64(random.Uint64()>>40)/(1<<26); c.isFree {
			costs[j] /= 64
		}
	}
	return costs
}
