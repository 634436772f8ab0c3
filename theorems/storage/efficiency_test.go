package storage

import (
	"testing"

	"github.com/memcap/memcap/theorems/reals"
)

func TestEfficiency(t *testing.T) {
	const items = 50000
	checkValues(t, 1e-9, []value{
		{"bits of a weight", WeightBits(7), 3},
		{"(4.19)", Efficiency(1 << 16), 0.5625},
		{"radius", CentralRadius(items), 1249.385468},
		{"truncated bits", truncatedBits.Eval(reals.Int(items)), 11.28700294},
		{"(4.20), first line", truncatedEfficiency.Eval(reals.Int(items)), 0.7800848715},
		{"(4.20), second line", TruncatedEfficiencyEstimate(items), 0.7974678546},
		{"tolerance", TruncationTolerance(items), 2.122951382e-5},
	})
}

// The references are differences of two entropies, before and after clipping.
func TestClippingLoss(t *testing.T) {
	checkValues(t, 1e-9, []value{
		{"even M", ClippingLoss(10, 4), 0.3978133264},
		{"odd M", ClippingLoss(11, 4), 0.7824116835},
		{"least limit, even M", ClippingLoss(4, 2), 0.4512050593},
		{"least limit, odd M", ClippingLoss(5, 2), 1.198192411},
		{"far tail", ClippingLoss(100, 36), 0.0007123910489},
		{"nothing clipped", ClippingLoss(1, 7), 0},
		{"most items", ClippingLoss(maxClippedItemCount, maxClippedItemCount), 0},
		{"bound", ClippingLossBound(10, 4), 0.5249387016},
		{"bound, nothing clipped", ClippingLossBound(1, 2), 0},
	})
	checkRejected(t, ClippingLoss(0, 2), ClippingLoss(5, 1), ClippingLoss(maxClippedItemCount+1, 2),
		ClippingLossBound(0, 2), ClippingLossBound(5, 1))
}
