package chapter3

import (
	"testing"

	"github.com/memcap/memcap/props/catalog/mumme/chapter2"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/claim/claimtest"
	"github.com/memcap/memcap/props/result"
)

func TestClaims(t *testing.T) { claimtest.Run(t, Claims(), chapter2.Claims()...) }

func TestSummableConjectureClaim_SearchFindsCounterexample(t *testing.T) {
	conjecture := summableConjectureClaim()
	conjecture.Checks = conjecture.Checks[:1] // the search by rapid, without the known counterexamples
	for seed := range uint64(5) {
		found := claim.Must(claim.Must(claim.NewRunner(claim.Options{Seed: seed})).Run(t.Context(), conjecture))
		if found.Verdict != result.Refuted {
			t.Fatalf("seed %d: %s %s", seed, found.Verdict, found.Problem)
		}
		t.Log(found.Cases, found.Witness.Case)
	}
}
