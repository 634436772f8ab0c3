package chapter5

import (
	"slices"

	"github.com/memcap/memcap/props/catalog/mumme/internal/thesis"
	"github.com/memcap/memcap/props/claim"
)

// Claims returns Chapter 5, without the performance of its worked designs: see [Designs].
func Claims() []claim.Claim {
	return thesis.FillWhere(slices.Concat(
		characterisationClaims(), inputMethodClaims(), fieldClaims(), throughputClaims(),
		inputBoundClaims(), featureSizeClaims(), coverageClaims(), dimensionClaims(),
		signCapacityClaims(), linearOutputClaims(), designRuleClaims(), designExampleClaims(),
		memoryMeritClaims(), classificationMeritClaims(), meritQuestionClaims(), sigmoidClaims(),
	))
}
