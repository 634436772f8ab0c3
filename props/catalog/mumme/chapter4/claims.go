// Package chapter4 holds the claims of Mumme 1988, chapter 4: upper bounds on what a linear associator stores.
package chapter4

import (
	"slices"

	"github.com/memcap/memcap/props/claim"
)

// Claims returns the claims of chapter 4.
func Claims() []claim.Claim {
	return slices.Concat(
		definitionClaims(), prototypeClaims(), entropyClaims(), itemCountClaims(),
		tradeOffClaims(), itemMemoryClaims(), bitErrorClaims(), efficiencyClaims(),
	)
}

var (
	capacityTopics = []string{"capacity", "storage"}
	entropyTopics  = []string{"entropy"}
)

// Domains that many statements share. M and the lengths are integers, but the proofs do not need that.
const (
	anyItemCount        = "M in [2,inf)"
	anyOutputCount      = "n_O in [1,inf)"
	anyErrorProbability = "P_e in [0,1)"
	anyAccuracy         = "p_G in (1/2,1]"
)
