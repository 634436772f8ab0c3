package coq

import (
	"errors"
	"fmt"
	"strings"

	"github.com/memcap/memcap/theorems/expr"
)

// maxCongruenceArity is the most arguments for which Coq has a lemma f_equalN.
const maxCongruenceArity = 5

// equation is a proof that an expression equals value.
type equation struct {
	value     *expr.Expr
	proof     string
	isChanged bool
	err       error
}

// simplify returns a value for an e without variables that CoqInterval can enclose: it has only arithmetic, sqrt, exp,
// ln, log2, Phi and opaque formulas, and no operation whose result is evidently rational. It applies rewriteRoot from
// the leaves up. Its proofs are explicit terms, so that they do not depend on where a tactic would find a pattern.
func (b *builder) simplify(e *expr.Expr) equation {
	text := b.real(e)
	if _, ok := b.simplified[text]; !ok {
		b.simplified[text] = equation{err: errors.New("a cycle of rewritings")}
		b.simplified[text] = b.rewriteOperands(e, "(@eq_refl R "+text+")")
	}
	return b.simplified[text]
}

func (b *builder) rewriteOperands(e *expr.Expr, proof string) equation {
	if value := literalValue(e); value != nil {
		return equation{value: expr.Number(value), proof: proof}
	}
	root, isChanged := cloneRoot(e), false
	var names, texts, proofs []string
	for i, operand := range b.operands(e) {
		result := b.simplify(operand)
		if result.err != nil {
			return result
		}
		root.Args[i], isChanged = result.value, isChanged || result.isChanged
		names = append(names, fmt.Sprint("a", i))
		texts = append(texts, b.real(result.value))
		proofs = append(proofs, result.proof)
	}
	if isChanged {
		if len(names) > maxCongruenceArity {
			return equation{err: fmt.Errorf("a formula of over %d arguments", maxCongruenceArity)}
		}
		congruence := strings.TrimSuffix(fmt.Sprint("f_equal", len(names)), "1")
		proof = fmt.Sprintf("(%s (fun %s : R => %s) %s)", congruence, strings.Join(names, " "), b.apply(e, names),
			strings.Join(proofs, " "))
	}
	before := b.apply(e, texts)
	next, tactic, err := b.rewriteRoot(root, before)
	if err != nil || next == nil {
		return equation{root, proof, isChanged, err}
	}
	step := b.addLemma(before+" = "+b.real(next), tactic)
	if before == b.real(next) { // 1/2 as a quotient and as a number
		return equation{next, proof, isChanged, nil}
	}
	rest := b.simplify(next)
	if isChanged {
		step = fmt.Sprintf("(eq_trans %s %s)", proof, step)
	}
	if rest.isChanged {
		step = fmt.Sprintf("(eq_trans %s %s)", step, rest.proof)
	}
	return equation{rest.value, step, true, rest.err}
}
