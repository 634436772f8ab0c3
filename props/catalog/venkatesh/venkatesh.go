// Package venkatesh states the claims of Venkatesh 1992, The Science of Making
// ERORS, and holds them against the simulator.
//
// Logarithms are natural. The paper's P(N, m) is the probability that one neuron
// separates m random vertices of the N-cube. It is counted exactly up to N = 4.
// From N = 31, Cover's formula stands in for it, as Lemma 3.3 allows.
package venkatesh

import (
	"slices"

	"github.com/memcap/memcap/props/claim"
)

// Claims returns every statement of the paper, in its order.
func Claims() []claim.Claim {
	return slices.Concat(
		claim.Gather("§I Introduction", introductionClaims()...),
		claim.Gather("§II Protocols", protocolClaims()...),
		claim.Gather("§III Technical preliminaries", slices.Concat(binomialTailClaims(), chernoffClaims(),
			schlafliClaims(), furediClaims(), transitionClaims())...),
		claim.Gather("§IV-A Random error protocol", slices.Concat(randomCapacityClaims(), randomBracketClaims(),
			randomHalfClaims(), randomCorollaryClaims())...),
		claim.Gather("§IV-B Exhaustive error protocol",
			slices.Concat(exhaustiveLowerClaims(), kappaRootClaims(), exhaustiveUpperClaims(), kappaGrowthClaims(),
				unionBoundClaims(), anyAlgorithmClaims())...),
		claim.Gather("§V Feedforward networks", slices.Concat(layerCountClaims(), feedforwardCapacityClaims())...),
		claim.Gather("§VI Conclusions", conclusionClaims()...),
	)
}
