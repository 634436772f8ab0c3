package prover

import (
	"math"
	"math/big"
	"math/bits"
	"slices"

	"github.com/memcap/memcap/theorems/internal/algebra"
	"github.com/memcap/memcap/theorems/internal/ring"
	"github.com/memcap/memcap/theorems/internal/rules"
)

// maxChainCount limits the chains of hypotheses that chainFacts looks at.
const maxChainCount = 48

// link is a hypothesis times a multiplier.
type link struct {
	factIndex  int
	multiplier algebra.Fact
}

// chain says that the goal's form is the sum of its links and rest.
type chain struct {
	links    []link
	rest     algebra.Form
	isStrict bool // whether a link is positive
}

func (c chain) uses(factIndex int) bool {
	return slices.ContainsFunc(c.links, func(l link) bool { return l.factIndex == factIndex })
}

// restFact is what remains to be proved.
func (t *attempt) restFact(c chain) algebra.Fact {
	if c.isStrict {
		return algebra.Fact{Form: c.rest, Sign: algebra.NonNegative}
	}
	return algebra.Fact{Form: c.rest, Sign: t.goal.Sign}
}

// chainFacts replaces one atom of the form after another by the bound that a hypothesis gives it, as a chain of
// estimates does, until the rest is evident or holds on samples without the hypotheses about other variables.
func (t *attempt) chainFacts() bool {
	const maxCandidateCount = 2
	if t.goal.Sign == algebra.NonZero {
		return false
	}
	var candidates []chain
	queue, isQueued := []chain{{rest: t.form}}, map[string]bool{}
	for count := 0; len(queue) > 0 && count < maxChainCount; count++ {
		c := queue[len(queue)-1]
		queue = queue[:len(queue)-1]
		extensions, isForced := t.extendChain(c)
		if fact := t.restFact(c); c.links != nil && t.Sign(fact.Form).Implies(fact.Sign) {
			return t.tryChain(c)
		}
		if !isForced && c.links != nil {
			candidates = append(candidates, c)
		}
		for _, extension := range extensions {
			if key := extension.rest.Key(); !isQueued[key] {
				isQueued[key], queue = true, append(queue, extension)
			}
		}
	}
	difficulty := func(f algebra.Form) int { return measure(f) + 32*bits.OnesCount64(f.Variables()) }
	slices.SortStableFunc(candidates, func(a, b chain) int { return difficulty(a.rest) - difficulty(b.rest) })
	triedCount := 0
	for _, c := range candidates {
		if difficulty(c.rest) >= difficulty(t.form) && len(t.samples) > 0 || triedCount == maxCandidateCount {
			break
		}
		if t.isPlausibleWithout(t.restFact(c), t.listUnneeded(c)) {
			if triedCount++; t.tryChain(c) {
				return true
			}
		}
	}
	return false
}

// listUnneeded returns the indexes of the hypotheses that c has used or that concern variables outside its rest.
func (t *attempt) listUnneeded(c chain) []int {
	return t.selectFacts(func(i int) bool { return c.uses(i) || t.Facts[i].Form.Variables()&^c.rest.Variables() != 0 })
}

// extendChain returns the chains with one more link. If the rest is linear in a variable that the box does not bound
// on the side that matters, they all remove that variable, and isForced is set.
func (t *attempt) extendChain(c chain) (extensions []chain, isForced bool) {
	atoms := c.rest.Atoms()
	for _, x := range atoms {
		isShared := slices.ContainsFunc(atoms,
			func(y *ring.Atom) bool { return y != x && y.Variables&x.Variables != 0 })
		if x.Variables == 0 || x.Kind == ring.Variable && isShared {
			continue
		}
		groups := slices.DeleteFunc(t.GroupBy(c.rest, func(y *ring.Atom) bool { return y == x }), isFree)
		if len(groups) > 1 && x.Kind != ring.Exp {
			continue
		}
		for _, group := range groups {
			sign := t.Sign(group.Coefficient)
			found := t.listLinks(c, group, sign)
			isAuxiliary := !isShared &&
				(x.Kind == ring.Variable || x.Kind == ring.Log && x.Antilog.Kind == ring.Variable) &&
				!slices.ContainsFunc(t.variablesOf(t.Symbol(x)), func(v algebra.Range) bool { return v.Integer })
			if isAuxiliary && found != nil && math.IsInf(t.findWorstValue(group, sign), 0) {
				return found, true
			}
			extensions = append(extensions, found...)
		}
	}
	return extensions, false
}

// findWorstValue returns the end of the enclosure of the group's monomial at which the group is least.
func (t *attempt) findWorstValue(group ring.Group, sign algebra.Sign) float64 {
	bounds := t.Enclose(group.Monomial.Polynomial())
	if sign.Implies(algebra.NonNegative) {
		return bounds.Lo
	}
	return bounds.Hi
}

// listLinks returns the chains that replace a power of an atom, whose coefficient has the given sign.
func (t *attempt) listLinks(c chain, group ring.Group, sign algebra.Sign) (extensions []chain) {
	power := group.Monomial.Powers[0]
	for i, fact := range t.Facts {
		if c.uses(i) || fact.Sign == algebra.NonZero || algebra.FindPiecewise(fact.Form, t.form.Variables()) != nil ||
			fact.Form.Variables()&power.Atom.Variables == 0 {
			continue
		}
		parts := t.GroupBy(fact.Form, func(y *ring.Atom) bool { return y == power.Atom })
		if len(parts) > 2 {
			continue
		}
		for k, part := range parts {
			// The two parts must differ by the power, so that the multiplier leaves none of it.
			other := new(big.Rat)
			if len(parts) == 2 {
				other = parts[1-k].Monomial.Exponent(power.Atom)
			}
			if !ring.Equal(part.Monomial.Exponent(power.Atom), ring.AddRationals(other, power.Exponent)) {
				continue
			}
			divisor := t.Shift(part.Coefficient, ring.Power{Atom: power.Atom, Exponent: other})
			divisorSign := t.Sign(divisor)
			multiplierSign := sign.Mul(divisorSign)
			linkSign := multiplierSign.Mul(fact.Sign)
			if divisorSign&algebra.Zero != 0 || !linkSign.Implies(t.goal.Sign|algebra.Zero) {
				continue
			}
			multiplier := t.Cancel(t.Quotient(group.Coefficient, divisor))
			extensions = append(extensions, chain{
				links:    append(slices.Clone(c.links), link{i, algebra.Fact{Form: multiplier, Sign: multiplierSign}}),
				rest:     t.Cancel(t.Sub(c.rest, t.Mul(multiplier, fact.Form))),
				isStrict: c.isStrict || linkSign == algebra.Positive,
			})
		}
	}
	return extensions
}

func (t *attempt) tryChain(c chain) bool {
	var parts []rules.Part
	var tactics []tactic
	for _, l := range c.links {
		fact := t.Facts[l.factIndex]
		parts = append(parts,
			t.makePart(t.Cancel(t.Mul(l.multiplier.Form, fact.Form)), l.multiplier.Sign.Mul(fact.Sign)))
		tactics = append(tactics, func(next *attempt) bool {
			factors := []rules.Part{t.makePart(l.multiplier.Form, l.multiplier.Sign), t.makePart(fact.Form, fact.Sign)}
			return next.try(rules.Step{Rule: rules.Product, Parts: factors})
		})
	}
	if len(c.rest) > 0 {
		parts = append(parts, t.makePart(c.rest, t.restFact(c).Sign))
		tactics = append(tactics, func(next *attempt) bool {
			return next.try(rules.Step{Rule: rules.Forget, Facts: t.listUnneeded(c)})
		})
	}
	return t.tryWith(rules.Step{Rule: rules.Sum, Parts: parts}, rules.RoleMain, tactics...)
}
