package prover

import (
	"math/big"
	"slices"

	"github.com/memcap/memcap/theorems/internal/algebra"
	"github.com/memcap/memcap/theorems/internal/ring"
	"github.com/memcap/memcap/theorems/internal/rules"
)

// This file has the tactics that rewrite the goal's form without derivatives.

func isTranscendental(x *ring.Atom) bool {
	return x.Variables != 0 && (x.Kind == ring.Log || x.Kind == ring.Exp || x.Kind == ring.Phi)
}

func isExponential(x *ring.Atom) bool { return x.Variables != 0 && x.Kind == ring.Exp }

// listTranscendentals returns the transcendental atoms anywhere in f that depend on variables, inner ones first.
func listTranscendentals(f algebra.Form, variables uint64) (atoms []*ring.Atom) {
	algebra.VisitPowers(f, variables, func(power ring.Power) {
		if isTranscendental(power.Atom) && !slices.Contains(atoms, power.Atom) {
			atoms = append(atoms, power.Atom)
		}
	})
	return atoms
}

// weaken adds Zero to sign unless the goal is strict.
func (t *attempt) weaken(sign algebra.Sign) algebra.Sign { return sign | t.goal.Sign&algebra.Zero }

// resolvePiecewise removes the innermost abs, Hb or power that its region does not resolve.
func (t *attempt) resolvePiecewise() bool {
	x := algebra.FindPiecewise(t.form, algebra.AllVariables)
	if x == nil {
		return false
	}
	return x.Kind != ring.Abs && t.openRanges() || t.splitPiecewise(x) || t.bisect()
}

func (t *attempt) splitPiecewise(x *ring.Atom) bool {
	argument := x.Arguments[0]
	switch {
	case x.Kind == ring.Abs:
		return t.tryCases(argument, algebra.NonPositive, algebra.NonNegative)
	case x.Kind == ring.Pow && len(argument) == 0:
		argument = x.Arguments[1]
	}
	return t.tryCases(argument, algebra.Negative, algebra.Zero, algebra.Positive)
}

// openRanges passes to the interior, if that opens a range of a variable of the form.
func (t *attempt) openRanges() bool {
	isClosed := func(b algebra.Bound) bool { return b.Value != nil && !b.Open }
	return t.goal.Sign&algebra.Zero != 0 && slices.ContainsFunc(t.variablesOf(t.form), func(v algebra.Range) bool {
		return (isClosed(v.Lower) || isClosed(v.Upper)) && !v.Integer && !t.isConstrained(v.Variable)
	}) && t.try(rules.Step{Rule: rules.Interior})
}

// chooseSign proves that the form is not 0 by proving its sign.
func (t *attempt) chooseSign() bool {
	sign := t.guessSign(t.form)
	return sign.IsStrict() && t.try(rules.Step{Rule: rules.Product, Parts: []rules.Part{t.makePart(t.form, sign)}})
}

// proveEquality proves a weak inequality that seems to be an identity.
func (t *attempt) proveEquality() bool {
	return t.goal.Sign == algebra.NonNegative && t.guessSign(t.form) == algebra.Zero &&
		t.try(rules.Step{Rule: rules.Product, Parts: []rules.Part{t.makePart(t.form, algebra.Zero)}})
}

// splitProperFactors leaves denominators to a later tactic if clearing them would multiply a logarithm.
func (t *attempt) splitProperFactors() bool {
	_, factors := t.Factor(t.form)
	isProper := func(p ring.Power) bool {
		return p.Exponent.Sign() > 0 && p.Atom.Kind != ring.Exp && p.Atom.Variables != 0
	}
	properCount := 0
	for _, factor := range factors {
		if isProper(factor) {
			if properCount++; factor.Exponent.Cmp(ring.One) > 0 {
				properCount++
			}
		}
	}
	dividesByLogarithm := slices.ContainsFunc(factors, func(p ring.Power) bool {
		return p.Exponent.Sign() < 0 && hasLogarithm(t.Value(p.Atom))
	})
	isAlgebraic := len(listTranscendentals(t.form, algebra.AllVariables)) == 0
	isCommonExponential := len(t.GroupBy(t.form, isExponential)) == 1 &&
		slices.ContainsFunc(t.form.Atoms(), isExponential)
	hasFewerVariables := countEssentialVariables(t.Region, t.form) < len(t.variablesOf(t.form))
	return (properCount > 1 || hasFewerVariables || isCommonExponential || dividesByLogarithm || isAlgebraic && len(t.variablesOf(t.form)) < 3) &&
		t.splitFactors()
}

// hasLogarithm reports whether a monomial of f has a logarithm or Phi of a variable.
func hasLogarithm(f algebra.Form) bool {
	return slices.ContainsFunc(f.Atoms(), func(x *ring.Atom) bool { return isTranscendental(x) && x.Kind != ring.Exp })
}

// clearDenominators is splitFactors for a form with exponentials and a sum in a denominator.
func (t *attempt) clearDenominators() bool {
	_, multipliers := t.Clear(t.form)
	return len(multipliers) > 0 && !hasLogarithm(t.form) && len(t.variablesOf(t.form)) < 3 && t.splitFactors()
}

// takeSimpleLogarithm is takeLogarithm where it nests no logarithm and, in one variable, needs no cases.
func (t *attempt) takeSimpleLogarithm() bool {
	changesSign := func(g ring.Group) bool { return t.guessSign(g.Coefficient) == algebra.AnySign }
	needsCases := t.isUnivariate() && slices.ContainsFunc(t.GroupBy(t.form, isExponential), changesSign)
	return !hasLogarithm(t.form) && !needsCases && t.takeLogarithm()
}

// splitFactors proves the sign of each factor, or splits the region where one changes sign.
func (t *attempt) splitFactors() bool {
	scale, factors := t.Factor(t.form)
	if len(factors) == 0 || len(factors) == 1 && factors[0].Exponent.Cmp(ring.One) == 0 {
		return false
	}
	var parts []rules.Part
	var positives []ring.Power
	var mixed algebra.Form
	for _, factor := range factors {
		value, exponent := t.Value(factor.Atom), factor.Exponent
		if factor.Atom.Variables == 0 && t.Sign(value) == algebra.Positive || factor.Atom.Kind == ring.Exp {
			positives = append(positives, factor)
			continue
		}
		if !exponent.IsInt() {
			value = t.Product(ring.Power{Atom: factor.Atom, Exponent: new(big.Rat).Abs(exponent)})
			exponent = big.NewRat(int64(exponent.Sign()), 1)
		}
		isEven, sign := exponent.Num().Bit(0) == 0, t.Sign(value)
		allowed := t.weaken(algebra.NonZero)
		if exponent.Sign() < 0 {
			allowed = algebra.NonZero
		}
		switch {
		case sign.IsStrict():
		case isEven || t.goal.Sign == algebra.NonZero:
			sign = allowed
		default:
			if sign = t.guessSign(value)&algebra.NonZero | allowed&algebra.Zero; algebra.NonZero.Implies(sign) &&
				(mixed == nil || len(value) < len(mixed)) {
				mixed = value
			}
		}
		if sign != algebra.Zero && sign.Implies(algebra.NonPositive) {
			if value, sign = t.Neg(value), sign.Neg(); !isEven {
				scale.Neg(scale)
			}
		}
		part := t.makePart(value, sign)
		if exponent.Cmp(ring.One) != 0 {
			part.Exponent = int(exponent.Num().Int64())
		}
		parts = append(parts, part)
	}
	if mixed != nil {
		return t.tryCases(mixed, algebra.Negative, algebra.Zero, algebra.Positive)
	}
	if constant := t.Scale(t.Product(positives...), scale); len(positives) > 0 || scale.Cmp(ring.One) != 0 {
		parts = slices.Insert(parts, 0, t.makePart(constant, algebra.SignOf(scale)))
	}
	return t.try(rules.Step{Rule: rules.Product, Parts: parts})
}

// findZeroFactor proves an identity from one of its factors.
func (t *attempt) findZeroFactor() bool {
	scale, factors := t.Factor(t.form)
	if len(factors) < 2 && (len(factors) == 0 || factors[0].Exponent.Cmp(ring.One) == 0) {
		return false
	}
	for i, factor := range factors {
		value := t.Value(factor.Atom)
		if factor.Exponent.Cmp(ring.One) >= 0 && t.guessSign(value)&algebra.Zero != 0 {
			others := slices.Clone(factors)
			others[i].Exponent = new(big.Rat).Sub(factor.Exponent, ring.One)
			parts := []rules.Part{
				t.makePart(t.Scale(t.Product(others...), scale), algebra.AnySign),
				t.makePart(value, algebra.Zero),
			}
			if t.try(rules.Step{Rule: rules.Product, Parts: parts}) {
				return true
			}
		}
	}
	return false
}

// exponentiate proves that a combination of logarithms is 0. Each irrational coefficient gets its own part.
func (t *attempt) exponentiate() bool {
	groups := t.GroupBy(t.form, func(x *ring.Atom) bool { return x.Kind != ring.Log })
	if !slices.ContainsFunc(t.form.Atoms(), func(x *ring.Atom) bool { return x.Kind == ring.Log }) {
		return false
	}
	if len(groups) > 1 {
		var parts []rules.Part
		for _, group := range groups {
			parts = append(parts, t.makePart(t.Mul(group.Monomial.Polynomial(), group.Coefficient), algebra.Zero))
		}
		return t.try(rules.Step{Rule: rules.Sum, Parts: parts})
	}
	left := slices.DeleteFunc(slices.Clone(t.form), func(term ring.Term) bool { return term.Coefficient.Sign() < 0 })
	return t.try(rules.Step{Rule: rules.Exponential, Parts: []rules.Part{t.makePart(left, 0)}})
}

// takeLogarithmOfPower is takeLogarithm for a form with a variable exponent.
func (t *attempt) takeLogarithmOfPower() bool {
	return slices.ContainsFunc(t.form.Atoms(), func(x *ring.Atom) bool {
		return isExponential(x) &&
			(len(listTranscendentals(x.Arguments[0], algebra.AllVariables)) > 0 || len(t.variablesOf(x.Arguments[0])) > 1)
	}) && t.takeLogarithm()
}

// takeLogarithm compares the logarithms of two terms that differ in an exponential or a root.
func (t *attempt) takeLogarithm() bool {
	groups := t.GroupBy(t.form, isExponential)
	if len(groups) == 1 && len(t.form) == 2 {
		groups = t.GroupBy(t.form, func(*ring.Atom) bool { return true })
		if !slices.ContainsFunc(t.form, hasFractionalExponent) {
			return false
		}
	}
	if len(groups) != 2 {
		return false
	}
	return t.compareSides(rules.Logarithm, 0, t.Mul(groups[0].Monomial.Polynomial(), groups[0].Coefficient))
}

func hasFractionalExponent(term ring.Term) bool {
	return slices.ContainsFunc(term.Monomial.Powers, func(p ring.Power) bool { return !p.Exponent.IsInt() })
}

// removeRadical isolates the outermost root, and raises both sides to its order.
func (t *attempt) removeRadical() bool {
	const maxOrder = 6
	for _, x := range slices.Backward(t.form.Atoms()) {
		if x.Kind == ring.Exp || x.Variables == 0 && t.goal.Sign != algebra.Zero ||
			x.Kind == ring.Variable && len(t.variablesOf(t.form)) == 1 {
			continue
		}
		var radical algebra.Form
		var fraction *big.Rat
		for _, term := range t.form {
			if exponent := term.Monomial.Exponent(x); !exponent.IsInt() {
				radical, fraction = append(radical, term), exponent
			}
		}
		if radical != nil {
			hasOtherAtoms := slices.ContainsFunc(t.form.Atoms(),
				func(y *ring.Atom) bool { return isTranscendental(y) && y.Depth >= x.Depth && y != x })
			return !hasOtherAtoms && len(radical) < len(t.form) && fraction.Denom().Cmp(big.NewInt(maxOrder)) <= 0 &&
				t.compareSides(rules.Power, int(fraction.Denom().Int64()), radical)
		}
	}
	return false
}

// compareSides applies an increasing function to side and the rest of the form, after the cases that their signs need.
func (t *attempt) compareSides(rule rules.Rule, exponent int, side algebra.Form) bool {
	left, right := side, t.Sub(t.form, side)
	leftSign, rightSign := t.guessSign(left), t.guessSign(right)
	for _, f := range []algebra.Form{left, right} {
		if sign := t.guessSign(f); algebra.NonZero.Implies(sign) || rule == rules.Logarithm && sign&algebra.Zero != 0 {
			if sign != algebra.AnySign && t.openRanges() {
				return true
			}
			return t.tryCases(t.findVanishingPart(f), algebra.Negative, algebra.Zero, algebra.Positive)
		}
	}
	if (leftSign | rightSign).Implies(algebra.NonNegative) && t.goal.Sign != algebra.Zero {
		return t.trySum(left, right)
	}
	if leftSign&algebra.Negative != 0 {
		left = right
	}
	part := t.makePart(left, 0)
	part.Exponent = exponent
	return t.try(rules.Step{Rule: rule, Parts: []rules.Part{part}})
}

// findVanishingPart returns the shortest factor of f that is 0 or changes sign on the samples.
func (t *attempt) findVanishingPart(f algebra.Form) algebra.Form {
	_, factors := t.Factor(f)
	var shortest algebra.Form
	for _, factor := range factors {
		if value := t.Value(factor.Atom); !t.guessSign(value).IsStrict() &&
			(shortest == nil || len(value) < len(shortest)) {
			shortest = value
		}
	}
	if shortest == nil {
		return f
	}
	return shortest
}

// trySum proves that each of summands is non-negative, and one positive if the goal is strict.
func (t *attempt) trySum(summands ...algebra.Form) bool {
	var parts []rules.Part
	needsStrict := t.goal.Sign == algebra.Positive
	for _, summand := range summands {
		sign := t.guessSign(summand)
		if !sign.Implies(algebra.NonNegative) {
			return false
		}
		if needsStrict && sign == algebra.Positive {
			needsStrict = false
		} else {
			sign = algebra.NonNegative
		}
		parts = append(parts, t.makePart(summand, sign))
	}
	return t.try(rules.Step{Rule: rules.Sum, Parts: parts})
}

// splitSum looks for two non-negative parts: the terms with a variable or an atom, and the others.
func (t *attempt) splitSum() bool {
	var selectors []func(ring.Term) bool
	for _, v := range t.variablesOf(t.form) {
		selectors = append(selectors,
			func(term ring.Term) bool { return term.Monomial.Variables&v.Variable.Variables != 0 })
	}
	for _, x := range t.form.Atoms() {
		if isTranscendental(x) {
			selectors = append(selectors, func(term ring.Term) bool { return term.Monomial.Exponent(x).Sign() != 0 })
		}
	}
	for _, isSelected := range selectors {
		rest := slices.DeleteFunc(slices.Clone(t.form), isSelected)
		if len(rest) > 0 && len(rest) < len(t.form) && t.trySum(t.Sub(t.form, rest), rest) {
			return true
		}
	}
	return false
}
