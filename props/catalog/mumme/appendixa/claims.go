package appendixa

import (
	"slices"

	"github.com/memcap/memcap/props/catalog/mumme/internal/thesis"
	"github.com/memcap/memcap/props/claim"
)

// Claims returns the claims of Appendix A, in its order, and then the lemmas of our own proofs.
func Claims() []claim.Claim {
	gather := func(heading string, groups ...[]claim.Claim) []claim.Claim {
		return claim.Gather(heading, slices.Concat(groups...)...)
	}
	return thesis.FillWhere(slices.Concat(
		gather("Appendix A: Entropy of a binomial variable", introductionClaims(), questionClaims()),
		gather("A.1 The tails of the normal entropy", normalIntegralClaims(), lemma2Claims()),
		gather("A.2 From the integral to a sum", slopeClaims(), lemma5Claims()),
		gather("A.3.1 Bounds on logarithms", logarithmClaims()),
		gather("A.3.2 The central binomial terms", expansionClaims()),
		gather("A.3.3 A bound on the outer terms", shapeErrorClaims(), peakErrorClaims(), proposition6Claims()),
		gather("A.4.1 Tools for the tails lemma", proposition7Claims(), proposition8Claims()),
		gather("A.4.2 The tails of the binomial entropy", lemma9Claims()),
		gather("A.5 The two sums compared", lemma10WindowClaims(), lemma10Claims()),
		gather("A.6 The main theorem", theorem11StepClaims(), theorem11Claims()),
		gather("Lemmas for the entropy of a binomial variable", classicalClaims(), stirlingClaims(), incrementClaims()),
	))
}
