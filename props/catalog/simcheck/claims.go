// Package simcheck compares the simulator with exact distributions and reference implementations, since every
// simulated verdict rests on it.
//
// These claims are not the papers'. A failure is our fault, and has the verdict error.
package simcheck

import (
	"slices"

	"github.com/memcap/memcap/props/claim"
)

// Claims returns the claims, whose ids start with "sim/". Each has the packages that it guards among its topics.
func Claims() []claim.Claim {
	const samplers = "Samplers"
	return slices.Concat(
		addTopics(claim.Gather(samplers, patternClaims()...), "samplers", "sim/signs", "sim/sample"),
		addTopics(claim.Gather(samplers, append(samplerClaims(), trialSeedsClaim())...), "samplers"),
		addTopics(claim.Gather("Packed matrices", productClaims()...), "sim/signs"),
		addTopics(claim.Gather("The associator", associatorClaims()...), "sim/associator"),
		claim.Gather("The associator", weightBitsClaim()),
		addTopics(neuronClaims(), "sim/neuron", "perceptron"),
		addTopics(slices.Concat(dynamicsClaims(), storageRuleClaims(), errorToleranceClaims()),
			"sim/recurrent", "hopfield"),
		addTopics(feedforwardClaims(), "sim/feedforward"),
		addTopics(patternFileClaims(), "sim/patternfile"),
	)
}

func addTopics(claims []claim.Claim, topics ...string) []claim.Claim {
	for i := range claims {
		claims[i].Topics = slices.Concat(claims[i].Topics, topics)
	}
	return claims
}
