package algebra

import (
	"math/big"
	"slices"

	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/internal/ring"
)

// Goal is valid if Form has one of the signs of Sign at every point of Region where it is defined.
type Goal struct {
	Region *Region
	Fact
}

// NewGoal returns a goal equivalent to fact on r. Its sign is neither Negative nor NonPositive.
func (r *Region) NewGoal(fact Fact) Goal {
	if r.IsEmpty {
		return Goal{r, fact}
	}
	if fact.Sign != Zero && fact.Sign.Implies(NonPositive) {
		fact = Fact{r.Neg(fact.Form), fact.Sign.Neg()}
	}
	return Goal{r, Fact{r.Cancel(r.Refresh(fact.Form)), fact.Sign}}
}

// IsEvident reports whether [Region.Sign] shows that g is valid.
func (g Goal) IsEvident() bool { return g.Sign == AnySign || g.Region.Sign(g.Form).Implies(g.Sign) }

// Converter turns expressions into forms. If the Obligations are valid, then at each point of the first Region where
// the Known facts hold, every converted expression is defined and equal to its form, and the point is in the last Region.
type Converter struct {
	*Region
	Known       []Fact
	Obligations []Goal
}

// Require makes fact an obligation, unless it is evident or known, and then assumes it.
func (c *Converter) Require(fact Fact) {
	if fact.Sign == AnySign || c.Sign(fact.Form).Implies(fact.Sign) {
		return
	}
	if key := fact.Form.Key(); !slices.ContainsFunc(c.Known, func(known Fact) bool {
		return known.Sign.Implies(fact.Sign) && known.Form.Key() == key
	}) {
		c.Obligations = append(c.Obligations, c.NewGoal(fact))
	}
	c.Region = c.Assume(fact)
}

// Convert returns the form of e, whose defined formulas must be expanded.
func (c *Converter) Convert(e *expr.Expr) Form {
	c.Charge(20)
	switch e.Op {
	case expr.OpNumber:
		return ring.Rational(e.Value)
	case expr.OpVariable:
		return c.Symbol(c.RangeOf(c.Variable(e.Name)).Variable)
	case expr.OpNeg:
		return c.Neg(c.Convert(e.Args[0]))
	case expr.OpAdd, expr.OpSub, expr.OpMul, expr.OpMin, expr.OpMax:
		left, right := c.Convert(e.Args[0]), c.Convert(e.Args[1])
		return c.combine(e.Op, left, right)
	case expr.OpDiv:
		numerator, inverse := c.Convert(e.Args[0]), c.convertInverse(e.Args[1])
		return c.Mul(numerator, inverse)
	case expr.OpPow:
		base, exponent := c.Convert(e.Args[0]), c.Convert(e.Args[1])
		return c.convertPower(base, c.ReduceToRational(exponent))
	case expr.OpSqrt:
		return c.convertPower(c.Convert(e.Args[0]), ring.Rational(ring.Half))
	case expr.OpLn, expr.OpLog2, expr.OpExp, expr.OpAbs, expr.OpPhi, expr.OpHb:
		return c.convertFunction(e.Op, c.Convert(e.Args[0]))
	}
	if len(e.Variables()) == 0 {
		return c.convertConstant(e)
	}
	if e.Op != expr.OpSum {
		Abortf("no rule applies to %v", e)
	}
	return c.convertSum(e)
}

func (c *Converter) combine(op expr.Op, left, right Form) Form {
	switch op {
	case expr.OpAdd:
		return c.Add(left, right)
	case expr.OpSub:
		return c.Sub(left, right)
	case expr.OpMul:
		return c.Mul(left, right)
	}
	distance := c.Abs(c.Sub(left, right))
	if op == expr.OpMin {
		distance = c.Neg(distance)
	}
	return c.Scale(c.Add(left, right, distance), ring.Half)
}

func (c *Converter) convertFunction(op expr.Op, argument Form) Form {
	ln2 := c.LogRational(big.NewRat(2, 1))
	switch op {
	case expr.OpExp:
		return c.Exp(c.Cancel(argument))
	case expr.OpAbs:
		return c.Abs(argument)
	case expr.OpPhi:
		return c.Phi(c.Cancel(argument))
	case expr.OpHb:
		complement := c.Sub(ring.Int(1), argument)
		c.Require(Fact{argument, NonNegative})
		c.Require(Fact{complement, NonNegative})
		return c.Neg(c.Quotient(c.Add(c.XLogX(argument), c.XLogX(complement)), ln2))
	}
	c.Require(Fact{argument, Positive})
	if op == expr.OpLog2 {
		return c.Quotient(c.Ln(argument), ln2)
	}
	return c.Ln(argument)
}

// convertInverse returns 1/e. It follows products and positive powers as they are written, which saves factoring them.
func (c *Converter) convertInverse(e *expr.Expr) Form {
	switch {
	case e.Op == expr.OpMul:
		left, right := c.convertInverse(e.Args[0]), c.convertInverse(e.Args[1])
		return c.Mul(left, right)
	case e.Op == expr.OpPow && e.Args[1].Op == expr.OpNumber && e.Args[1].Value.Sign() > 0:
		return c.convertPower(c.Convert(e.Args[0]), c.Neg(ring.Rational(e.Args[1].Value)))
	}
	return c.convertPower(c.Convert(e), ring.Int(-1))
}

func (c *Converter) convertPower(base, exponent Form) Form {
	required := NonNegative
	if c.IsIntegerValued(exponent) {
		required = AnySign
	}
	if !c.Sign(exponent).Implies(NonNegative) {
		required &^= Zero
	}
	c.Require(Fact{base, required})
	return c.Pow(base, exponent)
}

// convertSum writes out a sum with constant ends.
func (c *Converter) convertSum(e *expr.Expr) (sum Form) {
	first, last := c.Convert(e.Args[0]), c.Convert(e.Args[1])
	if !first.IsRational() || !last.IsRational() || !first.ConstantTerm().IsInt() || !last.ConstantTerm().IsInt() {
		Abortf("no rule applies to %v", e)
	}
	for k := first.ConstantTerm(); k.Cmp(last.ConstantTerm()) <= 0; k = new(big.Rat).Add(k, ring.One) {
		c.Charge(1000)
		term := c.Convert(e.Args[2].Substitute(map[string]*expr.Expr{e.Name: expr.Number(k)}))
		sum = c.Add(sum, term)
	}
	return sum
}
