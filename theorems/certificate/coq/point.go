package coq

import (
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/memcap/memcap/theorems/certificate/entropic"
	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/reals"
)

const (
	maxPointBits  = 4096
	guardBits     = 64
	maxPhiBits    = 48 // of the enclosure of a value of Phi, which is an integral
	maxPointTerms = 300
)

// evaluate returns the value of an e that has no variables but placeholders.
func (b *builder) evaluate(e *expr.Expr) reals.Real {
	point := expr.Point{}
	for _, name := range e.Variables() {
		if value := literalValue(expr.Variable(name)); value != nil {
			point[name] = reals.Rat(value)
		}
	}
	if b.distribution == nil {
		return e.Eval(point)
	}
	return e.EvalOn(point, b.distribution.Entropy)
}

// isTrue reports whether a q without variables is certainly true.
func (b *builder) isTrue(q proposition) bool {
	switch q.kind {
	case comparison:
		order, err := reals.Decide(b.evaluate(q.left), b.evaluate(q.right))
		return err == nil && accepts(q.sign, int(order)-int(reals.Equal))
	case integrality:
		return b.isTrue(compare(expr.Apply(expr.OpFloor, q.left), "=", q.left))
	}
	return q.kind == conjunction &&
		!slices.ContainsFunc(q.parts, func(part proposition) bool { return !b.isTrue(part) })
}

// proveClosed returns a proof of a true q without variables.
func (b *builder) proveClosed(q proposition) string { return b.prove(scope{}, q, b.proveClosedLeaf) }

func (b *builder) proveClosedLeaf(_ scope, q proposition) string {
	if name := b.names[b.proposition(q)]; name != "" {
		return name
	}
	tactic, err := b.findClosedTactic(q)
	if err != nil {
		return b.assume(b.proposition(q), err.Error())
	}
	return b.addLemma(b.proposition(q), tactic)
}

func (b *builder) findClosedTactic(q proposition) (string, error) {
	switch q.kind {
	case integrality:
		return "exact " + b.proveClosed(compare(expr.Apply(expr.OpFloor, q.left), "=", q.left)) + ".", nil
	case disjunction:
		tactic := ""
		for i, part := range q.parts {
			if b.isTrue(part) {
				return tactic + choose(i < len(q.parts)-1, "left; ", "") + "exact " + b.proveClosed(part) + ".", nil
			}
			tactic += "right; "
		}
		return "", errors.New("an undecided case")
	}
	if q.kind == universal {
		proof, err := b.proveEvery(q, b.proveClosed)
		return "exact (" + proof + ").", err
	}
	left, right := b.simplify(q.left), b.simplify(q.right)
	if err := errors.Join(left.err, right.err); err != nil {
		return "", err
	}
	sign, tactic, err := b.findSignTactic(expr.Apply(expr.OpSub, left.value, right.value))
	if err != nil {
		return "", err
	}
	if tactic == exactTactic && !left.isChanged && !right.isChanged {
		return tactic, nil
	}
	lemma := b.addLemma(fmt.Sprintf("%s - %s %s 0", b.real(left.value), b.real(right.value), sign), tactic)
	return fmt.Sprintf("refine (transport (fun a b => a %s b) %s %s (weaken _ (fun a b => a - b %s 0) %s _)). "+
		"cbv beta; intros; lra.", q.sign, left.proof, right.proof, sign, lemma), nil
}

// proveEvery proves a universal q with constant ends, by prove at each index.
func (b *builder) proveEvery(q proposition, prove func(proposition) string) (string, error) {
	left, right := b.simplify(q.left), b.simplify(q.right)
	if err := errors.Join(left.err, right.err); err != nil {
		return "", err
	}
	indexes, err := listIndexes(left.value, right.value)
	if err != nil {
		return "", err
	}
	proof := "Logic.I"
	for _, index := range slices.Backward(indexes) {
		proof = fmt.Sprintf("(conj %s %s)", prove(q.parts[0].substitute(map[string]*expr.Expr{q.index: index})), proof)
	}
	if b.isInformation {
		return proof, nil
	}
	body := b.bind(q.index, func() string { return b.proposition(q.parts[0]) })
	return fmt.Sprintf("transport (fun a b => every a b %s) %s %s (every_integers %s %s %[1]s %[6]s)",
		body, left.proof, right.proof, b.integer(left.value), b.integer(right.value), proof), nil
}

// listIndexes returns placeholders for the integers from first to last, which are numbers.
func listIndexes(first, last *expr.Expr) (indexes []*expr.Expr, err error) {
	if first.Value == nil || last.Value == nil {
		return nil, errors.New("a sum with an irrational limit")
	}
	for k := first.Value; k.Cmp(last.Value) <= 0; k = new(big.Rat).Add(k, big.NewRat(1, 1)) {
		if indexes = append(indexes, placeholder(k)); len(indexes) > maxPointTerms {
			return nil, fmt.Errorf("a sum of over %d terms", maxPointTerms)
		}
	}
	return indexes, nil
}

const exactTactic = "unfold Rdiv; lra."

// findSignTactic returns the sign of a simplified e, as one of < = >, and the tactic that compares it with 0.
func (b *builder) findSignTactic(e *expr.Expr) (sign, tactic string, err error) {
	form, err := entropic.NewNormalizer(nil).Normalize(e)
	if constant := form[entropic.Constant]; err == nil && len(form) == 0 {
		return "=", exactTactic, nil
	} else if err == nil && len(form) == 1 && constant != nil {
		return "<=>"[constant.Sign()+1:][:1], exactTactic, nil
	}
	if e.Contains(expr.OpCall) {
		return "", "", errors.New("a formula that is computed, not defined")
	}
	value := e.Eval(nil)
	for bits := uint(64); bits <= maxPointBits; bits *= 2 {
		if enclosure, err := value.Enclose(bits); err == nil && enclosure.Sign() != 0 {
			enclosures, err := b.enclosePhi(e, value)
			tactic = fmt.Sprintf("%sunfold log2; interval with (i_prec %d).", enclosures, bits+guardBits)
			return "<=>"[enclosure.Sign()+1:][:1], tactic, err
		}
	}
	return "", "", errors.New("an equality that needs algebra")
}

// enclosePhi returns tactics that bound each value of Phi in e closely enough for the sign of e, whose value is given.
func (b *builder) enclosePhi(e *expr.Expr, value reals.Real) (tactics string, err error) {
	var calls []*expr.Expr
	var abstract func(*expr.Expr) *expr.Expr
	abstract = func(e *expr.Expr) *expr.Expr {
		if e.Op == expr.OpPhi { // each occurrence on its own, as interval arithmetic treats them
			calls = append(calls, e)
			return expr.Variable(fmt.Sprint(len(calls) - 1))
		}
		return mapArgs(e, abstract)
	}
	abstracted, point := abstract(e), expr.Point{}
	for i, call := range calls {
		if point[fmt.Sprint(i)] = call.Eval(nil); call.Args[0].Contains(expr.OpPhi) ||
			!reals.Is(call.Args[0].Eval(nil).Abs(), reals.Less, reals.Int(10)) {
			return "", errors.New("a value of Phi with a nested or large argument")
		}
	}
	for bits := 12; bits <= maxPhiBits; bits += 4 {
		unit, deviation := reals.Int(2).PowInt(-bits), reals.Real{}
		for i := range calls {
			name := fmt.Sprint(i)
			exact := point[name]
			for _, offset := range []int{-2, 2} {
				point[name] = exact.Add(unit.MulInt(offset))
				deviation = deviation.Add(abstracted.Eval(point).Sub(value).Abs())
			}
			point[name] = exact
		}
		if len(calls) > 0 && !reals.Is(deviation.MulInt(2), reals.Less, value.Abs()) {
			continue
		}
		for i, call := range calls {
			steps, _ := point[fmt.Sprint(i)].Div(unit).Floor()
			bounds := fmt.Sprintf("%d / %d <= %s <= %d / %[2]d", steps-1, 1<<bits, b.real(call), steps+2)
			lemma := b.addLemma(bounds,
				fmt.Sprintf("unfold Phi, log2; integral with (i_prec %d, i_degree 20, i_fuel 200).", bits+guardBits))
			tactics += fmt.Sprintf("pose proof %s as bounds%d. ", lemma, i+1)
		}
		if len(calls) > 0 {
			tactics += "unfold log2 in *. "
		}
		return tactics, nil
	}
	return "", fmt.Errorf("a value of Phi to over %d bits", maxPhiBits)
}

// cloneRoot returns a copy of e whose arguments can be replaced.
func cloneRoot(e *expr.Expr) *expr.Expr {
	root := *e
	root.Args = slices.Clone(e.Args)
	return &root
}

// mapArgs returns a copy of e with f applied to each argument.
func mapArgs(e *expr.Expr, f func(*expr.Expr) *expr.Expr) *expr.Expr {
	mapped := cloneRoot(e)
	for i, arg := range e.Args {
		mapped.Args[i] = f(arg)
	}
	return mapped
}
