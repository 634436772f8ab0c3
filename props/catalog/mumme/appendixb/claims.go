package appendixb

import (
	"slices"

	"github.com/memcap/memcap/props/catalog/mumme/internal/thesis"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/theorems/classify"
	"github.com/memcap/memcap/theorems/reals"
)

// Claims returns Appendix B.
func Claims() []claim.Claim {
	return thesis.FillWhere(slices.Concat(volumeClaims(), informationClaims()))
}

// findExactRadius returns the largest radius whose ball has a volume of at most M^(−R).
func findExactRadius(n int, redundancy reals.Real, itemCount int) int {
	return claim.Must(classify.LargestRadius(n, classify.TargetVolume(redundancy, itemCount)))
}
