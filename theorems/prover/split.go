package prover

import (
	"errors"
	"math"
	"math/big"
	"slices"

	"github.com/memcap/memcap/theorems/internal/algebra"
	"github.com/memcap/memcap/theorems/internal/ring"
	"github.com/memcap/memcap/theorems/internal/rules"
	"github.com/memcap/memcap/theorems/interval"
)

// This file has the tactics that split the region.

// maxCandidateCount limits the points from subgoals that are tried as witnesses.
const maxCandidateCount = 20

// quickBisectionWork is the work of a bisection that is tried before the symbolic tactics.
const quickBisectionWork = 1000 * stepsPerMicrosecond

// bisectQuickly gives more work to a form that enclosures show to be positive at both ends of its one variable.
func (t *attempt) bisectQuickly() bool {
	variables := t.variablesOf(t.form)
	if len(variables) == 1 && t.isRegularEnd(variables[0], algebra.Positive) &&
		t.isRegularEnd(variables[0], algebra.Negative) {
		return t.bisect()
	}
	return t.tryBisection(max(quickBisectionWork, t.search.remainingWork()/16))
}

func (t *attempt) bisect() bool { return t.tryBisection(t.search.remainingWork() / 4 * 3) }

// tryBisection tries enclosures, unless the form is 0 at a sample or nearly as much work has failed before.
func (t *attempt) tryBisection(work int) bool {
	s, key, step := t.search, t.key, rules.Step{Rule: rules.Boxes}
	if work = min(work, s.remainingWork()); len(t.samples) == 0 || t.guessSign(t.form) != algebra.Positive {
		return false
	}
	if s.bisectionWork[key] > work/2 {
		if s.bisectionWork[key] != math.MaxInt {
			s.cutoffCount++
		}
		return false
	}
	err := s.runLimited(work, func() { rules.Apply(t.goal, &step, s.library) })
	if err == nil {
		t.proof = &step
		return true
	}
	if s.bisectionWork[key] = work; !errors.Is(err, ring.ErrWorkLimit) {
		s.bisectionWork[key] = math.MaxInt
	}
	if boxError, ok := errors.AsType[*rules.BoxError](err); ok &&
		(t.depth == 0 || len(s.suspects) < maxCandidateCount) {
		s.suspects = append(s.suspects, boxError.Point)
	}
	return false
}

// trySplit splits where x equals value, if there are samples on both sides.
func (t *attempt) trySplit(x *ring.Atom, value algebra.Form) bool {
	distance := t.Sub(t.Symbol(x), value)
	if t.RangeOf(x).Integer && value.IsRational() {
		return t.tryCases(distance, algebra.NonPositive, algebra.Positive)
	}
	if t.guessSign(distance) != algebra.AnySign {
		return false
	}
	if t.Sign(distance)&algebra.Zero == 0 {
		return t.tryCases(distance, algebra.Negative, algebra.Positive)
	}
	return t.tryCases(distance, algebra.NonPositive, algebra.NonNegative)
}

// splitAtZero splits along a curve inside the region on which the form vanishes.
func (t *attempt) splitAtZero() bool {
	variables := t.variablesOf(t.form)
	for _, s := range t.listSlopes() {
		x := s.Variable
		candidates := []algebra.Form{nil, ring.Int(1), ring.Rational(ring.Half)}
		for _, v := range variables {
			if y := t.Symbol(v.Variable); v.Variable != x {
				candidates = append(candidates, y, t.Sub(ring.Int(1), y), t.Neg(y))
			}
		}
		if len(variables) == 1 {
			candidates = t.guessDoubleZeros(s)
		}
		for _, value := range slices.Concat(candidates, t.listCriticalPoints(s)) {
			if t.seemsToVanish(x, value) && t.trySplit(x, value) {
				return true
			}
		}
	}
	return false
}

// seemsToVanish reports whether float64 enclosures allow the form to be 0 at x = value, at a few moderate samples.
func (t *attempt) seemsToVanish(x *ring.Atom, value algebra.Form) bool {
	const requiredCount, maxWidth = 3, 1e-6
	count, evaluator := 0, t.NewFastEvaluator()
	for _, p := range t.samples {
		if p.isExtreme && len(t.samples) > 0 &&
			slices.ContainsFunc(t.samples, func(q *sample) bool { return !q.isExtreme }) {
			continue
		}
		evaluator.Reset()
		for y, coordinate := range p.values {
			evaluator.Set(y, interval.FastPoint(coordinate))
		}
		evaluator.Set(x, p.fast.Enclose(value))
		if enclosure := evaluator.Enclose(t.form); enclosure.Lo > 0 || enclosure.Hi < 0 {
			return false
		} else if enclosure.Hi-enclosure.Lo < maxWidth {
			if count++; count == requiredCount {
				break
			}
		}
	}
	return count > 0
}

// listCriticalPoints solves the factors of a derivative that changes sign.
func (t *attempt) listCriticalPoints(s slope) (points []algebra.Form) {
	if t.guessSign(s.derivative) != algebra.AnySign {
		return nil
	}
	_, factors := t.Factor(s.derivative)
	for _, factor := range factors {
		if value := t.Value(factor.Atom); factor.Exponent.Sign() > 0 && algebra.DependsOn(value, s.Variable) &&
			t.guessSign(value) == algebra.AnySign {
			if root, ok := t.solve(value, s.Variable); ok {
				points = append(points, root)
			}
		}
	}
	return points
}

func (t *attempt) splitAtCriticalPoint() bool {
	for _, s := range t.listSlopes() {
		for _, point := range t.listCriticalPoints(s) {
			if t.trySplit(s.Variable, point) {
				return true
			}
		}
	}
	return false
}

// guessDoubleZeros locates the minima of a form in one variable, and returns the simple numbers near them: rationals,
// and roots of quadratics with small coefficients.
func (t *attempt) guessDoubleZeros(s slope) (values []algebra.Form) {
	const maxValue = 1e-9
	x, evaluator := s.Variable, t.NewFastEvaluator()
	encloseAt := func(f algebra.Form, value float64) interval.Fast {
		evaluator.Reset()
		evaluator.Set(x, interval.FastPoint(value))
		return evaluator.Enclose(f)
	}
	var lastFalling *sample
	for _, p := range t.samples {
		switch sign := p.signOf(t.Algebra, s.derivative); {
		case sign == algebra.Negative:
			lastFalling = p
		case sign == algebra.Positive && lastFalling != nil:
			low, high := lastFalling.values[x], p.values[x]
			for range 60 {
				middle := (low + high) / 2
				if derivative := encloseAt(s.derivative, middle); derivative.Lo > 0 {
					high = middle
				} else if derivative.Hi < 0 {
					low = middle
				} else {
					low = middle
					break
				}
			}
			if encloseAt(t.form, low).Lo < maxValue {
				values = append(values, t.recognizeNumber(low)...)
			}
			lastFalling = nil
		}
	}
	return values
}

// recognizeNumber returns simple numbers near value.
func (t *attempt) recognizeNumber(value float64) (candidates []algebra.Form) {
	const tolerance, maxCoefficient = 1e-9, 12
	for _, convergent := range listConvergents(new(big.Rat).SetFloat64(value), 14) {
		if approximation, _ := convergent.Float64(); math.Abs(approximation-value) < 1e-4 {
			candidates = append(candidates, ring.Rational(convergent))
		}
	}
	slices.Reverse(candidates)
	for a := int64(1); a <= maxCoefficient; a++ {
		for b := int64(-maxCoefficient); b <= maxCoefficient; b++ {
			sum := float64((float64(float64(a)*value) + float64(b)) * value)
			c := -math.Round(sum)
			if discriminant := b*b - 4*a*int64(c); math.Abs(sum+c) < tolerance && math.Abs(c) < 1e6 &&
				discriminant > 0 {
				root := t.Power(ring.Int(int(discriminant)), ring.Half)
				if float64(float64(2*a)*value)+float64(b) < 0 {
					root = t.Neg(root)
				}
				return append([]algebra.Form{t.Scale(t.Sub(root, ring.Int(int(b))), big.NewRat(1, 2*a))}, candidates...)
			}
		}
	}
	return candidates
}

// listConvergents returns the continued-fraction convergents of r whose denominators have at most maxBits bits.
func listConvergents(r *big.Rat, maxBits int) (convergents []*big.Rat) {
	p, previousP, q, previousQ := big.NewInt(1), new(big.Int), new(big.Int), big.NewInt(1)
	for rest := new(big.Rat).Set(r); ; rest.Inv(rest) {
		whole := ring.Floor(rest)
		p, previousP = previousP.Add(previousP, new(big.Int).Mul(whole, p)), p
		q, previousQ = previousQ.Add(previousQ, new(big.Int).Mul(whole, q)), q
		if q.BitLen() > maxBits {
			return convergents
		}
		convergents = append(convergents, new(big.Rat).SetFrac(p, q))
		if rest.Sub(rest, new(big.Rat).SetInt(whole)); rest.Sign() == 0 {
			return convergents
		}
	}
}

// splitRange halves a range of integers or, in several variables, splits a range at 0, 1/2 or 1.
func (t *attempt) splitRange() bool {
	const maxIntegerCount = 64
	slopes := t.listSlopes()
	if t.isUnivariate() {
		x := slopes[0].Variable
		return slopes[0].Integer && t.trySplit(x, makeNumber(t.samples[(len(t.samples)-1)/2].values[x]))
	}
	for _, v := range t.variablesOf(t.form) {
		if bounds := v.Enclosure(); v.Integer && bounds.Hi-bounds.Lo < maxIntegerCount {
			return t.trySplit(v.Variable, makeNumber(math.Floor((bounds.Lo+bounds.Hi)/2)))
		}
	}
	for _, s := range slopes {
		bounds, value := s.Enclosure(), 0.0
		switch {
		case s.Integer && !math.IsInf(bounds.Lo, 0) && bounds.Lo < 4:
			value = bounds.Lo
		case bounds.Lo == 0 && bounds.Hi == 1:
			value = 0.5
		case bounds.Lo >= 0:
			value = 1
		}
		if bounds.Lo <= value && value < bounds.Hi && t.trySplit(s.Variable, makeNumber(value)) {
			return true
		}
	}
	return false
}

func makeNumber(value float64) algebra.Form { return ring.Rational(new(big.Rat).SetFloat64(value)) }

// isUnivariate reports whether the goal has a derivative in its only variable, and samples in increasing order.
func (t *attempt) isUnivariate() bool {
	return len(t.samples) > 2 && len(t.samples[0].values) == 1 && len(t.listSlopes()) == 1
}

// splitNearEnd cuts off a piece at an end where enclosures fail. On the piece the form seems monotone, or else its
// quotient by the coefficient of an atom, if its own derivative is no simpler.
func (t *attempt) splitNearEnd() bool {
	if !t.isUnivariate() {
		return false
	}
	s := t.listSlopes()[0]
	x, guides := s.Variable, []algebra.Form{s.derivative}
	if divisors := t.listAtomCoefficients(); len(divisors) > 0 && !t.isSimpler(s) {
		guides = []algebra.Form{divisors[0], t.Derivative(t.Cancel(t.Quotient(t.form, divisors[0])), x)}
	}
	reversed := slices.Clone(t.samples)
	slices.Reverse(reversed)
	isRegular := []bool{t.isRegularEnd(s.Range, algebra.Positive), t.isRegularEnd(s.Range, algebra.Negative)}
	changesSign := slices.ContainsFunc(guides, func(f algebra.Form) bool { return t.guessSign(f) == algebra.AnySign })
	for i, samples := range [][]*sample{t.samples, reversed} {
		if isRegular[i] || isRegular[1-i] && !changesSign {
			continue
		}
		// The piece ends within the first run of samples at which the derivative has one sign, and by the middle.
		last := len(samples) / 2
		for _, guide := range guides {
			var signs algebra.Sign
			for k := 0; k <= last; k++ {
				if signs |= samples[k].signOf(t.Algebra, guide); algebra.NonZero.Implies(signs) {
					last = max(k-1, 1)
				}
			}
		}
		if t.trySplit(x, findShortNumber(samples[last-1].values[x], samples[last].values[x])) {
			return true
		}
	}
	return false
}

// isRegularEnd reports whether an enclosure shows the form to be finite and positive at an end of v.
func (t *attempt) isRegularEnd(v algebra.Range, side algebra.Sign) bool {
	e := t.listEnds(v, side)[0]
	if e.isInfinite {
		return false
	}
	evaluator := t.NewFastEvaluator()
	evaluator.Set(v.Variable, t.Enclose(e.value))
	value := evaluator.Enclose(t.form)
	return value.Lo > 0 && value.Hi < 2*value.Lo
}

// findShortNumber returns a number with few binary digits between far and near, which it may equal, in the half at near.
func findShortNumber(far, near float64) algebra.Form {
	_, exponent := math.Frexp(near)
	for ; ; exponent-- {
		rounded := math.Ldexp(math.Floor(math.Ldexp(near, -exponent)), exponent)
		if far > near {
			rounded = math.Ldexp(math.Ceil(math.Ldexp(near, -exponent)), exponent)
		}
		if math.Abs(rounded-near) <= math.Abs(far-near)/2 {
			return makeNumber(rounded)
		}
	}
}

// orderVariables splits a polynomial by the order of two variables that have the same lower end and no other bound.
func (t *attempt) orderVariables() bool {
	variables := t.variablesOf(t.form)
	if len(t.form.Atoms()) != len(variables) || len(t.Facts) > 0 {
		return false
	}
	var best []*ring.Atom
	var bestResidual *big.Rat
	for i, v := range variables {
		for _, w := range variables[:i] {
			if v.Enclosure() != w.Enclosure() || v.Lower.Value == nil {
				continue
			}
			// Prefer the pair on whose diagonal the negative coefficients are smallest.
			residual := new(big.Rat)
			for _, term := range t.Substitute(t.form, v.Variable, t.Symbol(w.Variable)) {
				if term.Coefficient.Sign() < 0 {
					residual.Sub(residual, term.Coefficient)
				}
			}
			if best == nil || residual.Cmp(bestResidual) < 0 {
				best, bestResidual = []*ring.Atom{v.Variable, w.Variable}, residual
			}
		}
	}
	return best != nil && t.trySplit(best[0], t.Symbol(best[1]))
}
