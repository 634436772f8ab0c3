package coq

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/reals"
)

const (
	maxFoldedBits  = 4096    // of a rational that replaces an operation
	maxFactored    = 1 << 20 // numerator or denominator whose logarithm is split into those of primes
	maxFactorialOf = 1000
)

// rewriteRoot returns a simpler form of e, whose operands are simplified and which is printed as text, with the
// tactic that proves it equal. It returns nil if there is none.
func (b *builder) rewriteRoot(e *expr.Expr, text string) (next *expr.Expr, tactic string, err error) {
	zero := expr.Int(0)
	var a *expr.Expr
	if len(e.Args) > 0 {
		a = e.Args[0]
	}
	is := func(n int64) bool { return a.Value != nil && a.Value.Cmp(big.NewRat(n, 1)) == 0 }
	switch {
	case e.Op == expr.OpPow && text != b.real(e):
		return e, fmt.Sprintf("exact (power_integer %s %s).", b.real(a), b.integer(e.Args[1])), nil
	case e.Op == expr.OpPow && strings.HasPrefix(text, "(power "):
		if is(0) {
			return zero, "exact (power_zero _ " + b.proveClosed(compare(zero, "<", e.Args[1])) + ").", nil
		}
		if !b.isTrue(compare(zero, "<", a)) {
			return nil, "", errors.New("a large power of a negative number")
		}
		return powerAsExponential(e), "exact (power_positive _ _ " + b.proveClosed(compare(zero, "<", a)) + ").", nil
	case expr.OpNeg <= e.Op && e.Op <= expr.OpPow:
		if value, ok := e.Rational(); ok && value.Num().BitLen()+value.Denom().BitLen() <= maxFoldedBits {
			return expr.Number(value), "arithmetic.", nil
		}
	case e.Op == expr.OpExp && is(0):
		return expr.Int(1), "exact exp_0.", nil
	case e.Op == expr.OpPhi && is(0):
		return expr.Number(big.NewRat(1, 2)), "exact Phi_0.", nil
	case e.Op == expr.OpHb && (is(0) || is(1)):
		return zero, "exact Hb_" + a.String() + ".", nil
	case e.Op == expr.OpHb:
		return expandBinaryEntropy(a), "reflexivity.", nil
	case e.Op == expr.OpSqrt && a.Value != nil:
		if root, ok := e.Eval(nil).Rat(); ok {
			return expr.Number(root), "apply sqrt_lem_1; lra.", nil
		}
	case (e.Op == expr.OpLn || e.Op == expr.OpLog2) && a.Value != nil:
		next, tactic = b.factorLogarithm(e)
		return next, tactic, nil
	case e.Op == expr.OpCeil:
		return expr.Apply(expr.OpNeg, expr.Apply(expr.OpFloor, expr.Apply(expr.OpNeg, a))), "reflexivity.", nil
	case e.Op == expr.OpAbs || e.Op == expr.OpMin || e.Op == expr.OpMax:
		return b.chooseBranch(e)
	case e.Op == expr.OpFloor || e.Op == expr.OpFactorial || e.Op == expr.OpBinomial:
		return b.computeInteger(e)
	case e.Op == expr.OpSum:
		return b.writeOutSum(e)
	case e.Sets != nil:
		next, tactic = b.writeOutEntropies(e)
		return next, tactic, nil
	}
	return nil, "", nil
}

// expandBinaryEntropy returns Hb(p) as the prelude defines it.
func expandBinaryEntropy(p *expr.Expr) *expr.Expr {
	term := func(p *expr.Expr) *expr.Expr { return expr.Apply(expr.OpMul, p, expr.Apply(expr.OpLog2, p)) }
	return expr.Apply(expr.OpNeg, expr.Apply(expr.OpAdd, term(p), term(expr.Apply(expr.OpSub, expr.Int(1), p))))
}

// factorLogarithm makes equalities between logarithms of small rationals linear.
func (b *builder) factorLogarithm(e *expr.Expr) (sum *expr.Expr, tactic string) {
	value := e.Args[0].Value
	if value.Sign() <= 0 || value.Num().Cmp(big.NewInt(maxFactored)) > 0 ||
		value.Denom().Cmp(big.NewInt(maxFactored)) > 0 ||
		value.IsInt() && value.Num().ProbablyPrime(0) && (e.Op == expr.OpLn || value.Num().Int64() != 2) {
		return nil, ""
	}
	var factors []string
	sum = expr.Int(0)
	for i, rest := range []int64{value.Num().Int64(), value.Denom().Int64()} {
		for prime := int64(2); rest > 1; prime++ {
			exponent := 0
			for ; rest%prime == 0; rest /= prime {
				exponent += 1 - 2*i
			}
			if exponent == 0 {
				continue
			}
			term := expr.Int(exponent)
			if prime != 2 || e.Op == expr.OpLn {
				term = expr.Apply(expr.OpMul, term, expr.Apply(e.Op, expr.Int(int(prime))))
			}
			sum = expr.Apply(expr.OpAdd, sum, term)
			factors = append(factors, fmt.Sprintf("(%d%%positive, (%d)%%Z)", prime, exponent))
		}
	}
	return sum, fmt.Sprintf("factors %s ([%s] : list (positive * Z)).", b.real(e.Args[0]), strings.Join(factors, "; "))
}

// chooseBranch returns the value of abs, min or max with the tactic that proves it.
func (b *builder) chooseBranch(e *expr.Expr) (*expr.Expr, string, error) {
	x, y := e.Args[0], e.Args[len(e.Args)-1]
	type branch struct {
		lemma            string
		low, high, value *expr.Expr
	}
	for _, c := range map[expr.Op][]branch{
		expr.OpAbs: {{"Rabs_pos_eq", expr.Int(0), x, x}, {"Rabs_left1", x, expr.Int(0), expr.Apply(expr.OpNeg, x)}},
		expr.OpMin: {{"Rmin_left", x, y, x}, {"Rmin_right", y, x, y}},
		expr.OpMax: {{"Rmax_left", y, x, x}, {"Rmax_right", x, y, y}},
	}[e.Op] {
		if order := compare(c.low, "<=", c.high); b.isTrue(order) {
			operands := strings.Repeat(" _", len(e.Args))
			return c.value, fmt.Sprintf("exact (%s%s %s).", c.lemma, operands, b.proveClosed(order)), nil
		}
	}
	return nil, "", errors.New("an undecided case")
}

func (b *builder) computeInteger(e *expr.Expr) (*expr.Expr, string, error) {
	if e.Op != expr.OpFloor && (slices.ContainsFunc(e.Args, func(arg *expr.Expr) bool { return arg.Value == nil }) ||
		e.Args[len(e.Args)-1].Value.Cmp(big.NewRat(maxFactorialOf, 1)) > 0) {
		return nil, "", fmt.Errorf("a product of over %d factors", maxFactorialOf)
	}
	value, ok := e.Eval(nil).Rat()
	if !ok {
		return nil, "", errors.New("an undecided integer")
	}
	n := expr.Number(value)
	if e.Op != expr.OpFloor {
		return n, "unfold factorial, binomial. rewrite !Raux.Zfloor_IZR. apply f_equal. vm_compute. reflexivity.", nil
	}
	if e.Args[0].Value != nil {
		return n, "apply floor_eq; lra.", nil
	}
	return n, fmt.Sprintf("exact (floor_eq _ _ %s %s).", b.proveClosed(compare(n, "<=", e.Args[0])),
		b.proveClosed(compare(e.Args[0], "<", expr.Apply(expr.OpAdd, n, expr.Int(1))))), nil
}

func (b *builder) writeOutSum(e *expr.Expr) (*expr.Expr, string, error) {
	first, last, tactic := e.Args[0], e.Args[1], "rewrite sum_integers. reflexivity."
	if b.isInformation {
		if !b.isInteger(first) || !b.isInteger(last) {
			return nil, "", errors.New("a sum whose limit is not a polynomial")
		}
		first, last, tactic = b.simplify(first).value, b.simplify(last).value, "reflexivity."
	}
	indexes, err := listIndexes(first, last)
	sum := expr.Int(0)
	for _, index := range slices.Backward(indexes) {
		sum = expr.Apply(expr.OpAdd, e.Args[2].Substitute(map[string]*expr.Expr{e.Name: index}), sum)
	}
	return sum, tactic, err
}

// writeOutEntropies returns H or I as a sum over the outcomes of the distribution, in the shape of joint_uniform.
func (b *builder) writeOutEntropies(e *expr.Expr) (sum *expr.Expr, tactic string) {
	outcomes, proofs := b.distribution.Outcomes, ""
	size := expr.Int(len(outcomes))
	sets := listJointSets(e)
	for i, set := range sets {
		var columns []int
		point := expr.Point{}
		for _, name := range entropyOf(set).Variables() {
			point[name] = b.evaluate(expr.Variable(name))
		}
		entropyOf(set).EvalOn(point, func(names []string) reals.Real {
			for _, name := range names {
				columns = append(columns, slices.Index(b.distribution.Variables, name))
			}
			return reals.Real{}
		})
		joint, counts := expr.Int(0), []string{}
		for _, outcome := range slices.Backward(outcomes) {
			count := 0
			for _, other := range outcomes {
				if !slices.ContainsFunc(columns, func(c int) bool { return other.Values[c] != outcome.Values[c] }) {
					count++
				}
			}
			surprise := expr.Apply(expr.OpNeg, expr.Apply(expr.OpLog2, expr.Apply(expr.OpDiv, expr.Int(count), size)))
			joint = expr.Apply(expr.OpAdd, expr.Apply(expr.OpDiv, surprise, size), joint)
			counts = slices.Insert(counts, 0, fmt.Sprint(count))
		}
		proofs += " " + b.addLemma(
			fmt.Sprintf("joint d %s = %s", b.tuple(set), b.real(joint)),
			fmt.Sprintf("refine (joint_uniform %d _ _ [%s]%%Z _). vm_compute. reflexivity.", len(outcomes)-1,
				strings.Join(counts, "; ")),
		)
		switch {
		case i == 0:
			sum = joint
		case i < len(sets)/2:
			sum = expr.Apply(expr.OpAdd, sum, joint)
		default:
			sum = expr.Apply(expr.OpSub, sum, joint)
		}
	}
	return sum, fmt.Sprintf("exact (%s_joint d%s%s%s).", functions[e.Op][:1], b.tuples(e),
		strings.Repeat(" _", len(sets)), proofs)
}

func powerAsExponential(e *expr.Expr) *expr.Expr {
	return expr.Apply(expr.OpExp, multiply(e.Args[1], expr.Apply(expr.OpLn, e.Args[0])))
}
