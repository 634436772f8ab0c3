package expr

import (
	"fmt"
	"math/bits"

	"github.com/memcap/memcap/theorems/internal/ring"
	"github.com/memcap/memcap/theorems/reals"
)

// maxFunctionCost bounds the sum of [Expr.FunctionCost] and [ProductCost] over one evaluation.
const maxFunctionCost = 500_000

var errFunctionCost = fmt.Errorf("%w: the function calls of one evaluation exceed the limit of %d operations",
	reals.ErrPrecision, maxFunctionCost)

// The costs of one call of an opaque formula. Those with no integer parameter solve an equation.
const opaqueCost, opaqueIntsCost = 200, 100

// FunctionCost returns the work of enclosing the root of e beyond that of an addition, in additions.
func (e *Expr) FunctionCost() int {
	const elementaryCost, phiCost = 3, 40
	switch e.Op {
	case OpPow, OpSqrt, OpExp, OpLn, OpLog2:
		return elementaryCost
	case OpHb:
		return 2 * elementaryCost
	case OpPhi:
		return phiCost
	case OpCall:
		return e.Formula.cost
	}
	return 0
}

// ProductCost returns the work, in additions, of the exact product in a factorial or a binomial coefficient of n.
func ProductCost(op Op, n []int) int {
	// Products of integers take quadratic time; these divisors convert it to additions.
	const factorialDivisor, binomialDivisor = 150_000, 50_000
	switch {
	case n[0] <= 0:
	case op == OpFactorial && n[0] <= ring.MaxFactorial:
		return n[0] * n[0] / factorialDivisor
	case op == OpBinomial:
		if factorCount := min(n[1], n[0]-n[1]); 0 < factorCount && factorCount <= maxExactFactors {
			return factorCount * factorCount * bits.Len(uint(n[0])) / binomialDivisor
		}
	}
	return 0
}

// limitBits returns the greatest precision for a comparison whose function calls have the given cost at 64 bits.
func limitBits(functionCost int) uint {
	const minBits, maxBits = 256, 4096
	return uint(min(max(64*maxFunctionCost/max(functionCost, 1), minBits), maxBits))
}
