package expr

import (
	"errors"
	"testing"

	"github.com/memcap/memcap/internal/must"
	"github.com/memcap/memcap/theorems/reals"
)

func TestEval_LimitsFunctionCost(t *testing.T) {
	library := Library{Opaque("root(x)", func(args ...reals.Real) reals.Real { return args[0] })}
	for text, want := range map[string]error{
		"sum(k,1,50000,Phi(k/1000))":       errFunctionCost,
		"sum(k,1,50000,erf(k/1000))":       errFunctionCost,
		"sum(k,1,50000,root(k))":           errFunctionCost,
		"sum(k,1,50000,factorial(k))":      errFunctionCost,
		"sum(k,1,100,Phi(k/1000)+root(k))": nil,
	} {
		if err := must.Get(ParseExpr(text, library)).Eval(nil).Err(); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", text, err, want)
		}
	}
}

func TestDecide_LimitsPrecisionOfCostlySums(t *testing.T) {
	library := Library{Opaque("root(x)", func(args ...reals.Real) reals.Real { return args[0] })}
	for lastIndex, want := range map[string]error{"1": nil, "1000": reals.ErrPrecision} {
		text := "0*sum(k,1," + lastIndex + ",root(k)) + Phi(1) < Phi(1 + 1e-200)"
		holds, err := must.Get(ParseStatement(text, nil, nil, library)).Decide(nil)
		if !errors.Is(err, want) || holds != (want == nil) {
			t.Errorf("%s: got %t, %v, want the error %v", text, holds, err, want)
		}
	}
}
