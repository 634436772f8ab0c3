package prover

import (
	"errors"
	"testing"

	"github.com/memcap/memcap/internal/must"
	"github.com/memcap/memcap/theorems/certificate"
)

func TestCheckHypotheses_RejectsOnlyContradictions(t *testing.T) {
	for text, isVacuous := range map[string]bool{
		"x < 0 for x in [0,1] given x > 2":                         true,
		"x >= 0 for x in [0,inf) given ln(1+x) > x":                true,
		"n < 0 for n in int[0,10] given n^2 = 5":                   true,
		"n = 0 for n in int[1,inf), k in int[n,0]":                 true,
		"H(X) < H(Y) given H(X) < 0":                               true,
		"H(X) <= H(Y) given H(X) = 1 given H(X,Y) = 0.5":           true,
		"x > 1 for x in [0,2] given x^2 = 2":                       false,
		"x = 0 for x in [0,inf) given ln(1+x) >= x":                false,
		"k <= 0 for n in int[0,inf), k in int[n,0]":                false,
		"H(X) <= H(X,Y) given H(X) = 100":                          false,
		"I(A;Y) + I(B;Y) <= I(A,B;Y) given I(A;B) = 0":             false,
		"x > 0 for x in [0,inf) given ln(x+2) > 1e6 given x < 2*x": false,
	} {
		statement := parseInformation(t, text)
		err := CheckHypotheses(t.Context(), statement, must.Get(Prove(t.Context(), statement, Options{})))
		if errors.Is(err, ErrVacuous) != isVacuous || err != nil && !isVacuous {
			t.Errorf("%s: got %v, want vacuous = %t", text, err, isVacuous)
		}
	}
}

func TestShowsContradiction_RequiresEveryCaseToBeEmpty(t *testing.T) {
	for text, want := range map[string]bool{
		"x < 0 for x in [0,inf) given ln(1+x) > x": true,
		"n < 0 for n in int[0,10] given n^2 = 5":   true,
		"x > 1 for x in [0,2] given x^2 = 2":       false,
		"ln(1+x) <= x for x in (-1,inf)":           false,
	} {
		statement := parseInformation(t, text)
		proof := must.Get(Prove(t.Context(), statement, Options{})).Certificate
		if got := certificate.ShowsContradiction(t.Context(), statement, proof.Steps); got != want {
			t.Errorf("%s: got %t, want %t", text, got, want)
		}
	}
}
