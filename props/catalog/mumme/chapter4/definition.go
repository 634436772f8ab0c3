package chapter4

import (
	"math/big"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/associator"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/reals"
	"github.com/memcap/memcap/theorems/storage"
)

func definitionClaims() []claim.Claim {
	return claim.Section("§4.1 Characterizing storage capacity",
		claim.Claim{
			ID: "mumme/s4-linear-dependence", Where: "chapter 4, opening",
			Statement: "More than n_I input prototypes are linearly dependent.", Domain: "M > n_I",
			Checks: []claim.Check{claim.Sample(20, "n_in=1:24 m=2:30").Pin("n_in=8 m=9").
				Check(func(t *claim.T, p claim.Point) {
					t.Assume(p.Int("m") > p.Int("n_in"))
					inputs := signs.Random(t.Rand("inputs"), p.Int("m"), p.Int("n_in"))
					t.True("the Gram matrix is singular", isSingular(claim.Must(signs.Overlaps(inputs, inputs))))
				}).Method("runs Gaussian elimination on the prototypes' overlaps, in exact fractions")},
		},
		claim.Definition("mumme/s4.1-storage", "§4.1",
			"Storage is M times the information in one association, over the ensemble of matrices of one size; "+
				"capacity is its maximum. The matrix channel is that ensemble with a best match.",
			"sim/associator.Associator.BestMatch"),
		claim.Claim{
			ID: "mumme/s4.1-prototype-norm", Where: "§4.1", Uses: []string{"mumme/s2.2.1-notation"},
			Statement: "A ±1 prototype of length n has squared norm n.",
			Checks: []claim.Check{claim.Sample(20, "n=1:1000").Check(func(t *claim.T, p claim.Point) {
				pattern := signs.Random(t.Rand("pattern"), 1, p.Int("n"))
				t.EqualInt("|f|² = n", int(claim.Must(signs.Overlaps(pattern, pattern)).At(0, 0)), p.Int("n"))
			})},
		},
		claim.Claim{
			ID: "mumme/s4.1-identity-matrix", Where: "§4.1, footnote 6",
			Statement: "The n×n identity matrix returns each of the 2ⁿ bit-vectors, though none was stored.",
			Checks: []claim.Check{claim.Grid("n=1:10").Check(func(t *claim.T, p claim.Point) {
				identity := signs.NewTable[int32](p.Int("n"), p.Int("n"))
				for i := range identity.Rows {
					identity.Row(i)[i] = 1
				}
				probes := listBitVectors(p.Int("n"))
				recalled := claim.Must(claim.Must(associator.FromWeights(identity)).Sign(probes, signs.Strict))
				t.True("every bit-vector is recalled", recalled.Equal(probes))
			})},
		},
		claim.Claim{
			ID: "mumme/s4.1-storage-peak", Tier: result.MainResult, Title: "Does storage peak?", Where: "§4.1",
			Statement: "Does the storage M·I rise to a peak at some M* and then fall, for item memory and channel " +
				"memory alike?",
			TeX: `M \cdot I(M) < M^* \cdot I(M^*) \quad (M > M^*)`, Domain: "fixed n_I and n_O",
			Setting: fixture.MatchSetting + "I is the information that one access returns about g_k: through the " +
				"output itself for item memory, and through the best match for channel memory.",
			Reading: "The thesis describes such a peak, and says that it is not proved and may not exist.",
			Topics:  capacityTopics, Uses: []string{"mumme/eq3.15", "mumme/eq3.16"}, Question: true,
			Expect: result.Answered,
			Finding: "Channel storage does peak, near M·ln M = N/2. Item storage keeps rising towards 1/(2 ln 2) bit " +
				"per weight, checked for one output unit to M = 160·n_I.",
			Checks: []claim.Check{
				claim.Grid("n_in=16").ParameterRange("n_in=4:64").Check(checkItemStorageRises).
					Method("computes the exact information in one linear output unit"),
				claim.Once("a 72×72 matrix", checkChannelStoragePeaks).Statistical(2),
			},
		},
	)
}

func checkItemStorageRises(t *claim.T, p claim.Point) {
	n, previous := p.Int("n_in"), reals.Int(0)
	for _, m := range []int{n, 4 * n, 10 * n, 40 * n, 160 * n} {
		at, stored := t.At("m=%d", m).Answer(), fixture.ItemStorage(t, n, m)
		at.Greater("item storage rises", stored, previous)
		at.Less("it stays below 1/(2 ln 2)", stored, storage.ItemStorageLimit())
		t.Tabulate("Item storage in bits per weight", claim.Given("n_I", n), claim.Given("M", m),
			claim.Exact("M·I/N", stored))
		previous = stored
	}
	t.Key("channel: yes; items: rises to %.3f·N", previous.Float64())
}

func checkChannelStoragePeaks(t *claim.T) {
	const length, smallItemCount = 72, 50
	shapes, level, answer := fixture.LoadSweep(length), reals.Dec("0.2"), t.Answer()
	answer.Less("50 items give channel storage below 0.2 bit per weight",
		reals.Log2(smallItemCount).Mul(fixture.SquareShape(length, smallItemCount).Ratio()), level)
	answer.SignificantlyGreater("it is above that at the breakdown",
		fixture.ChannelStorage(t, shapes[fixture.BreakdownIndex]), level)
	answer.AtMost("it is at most that at M = N/2", fixture.ChannelStorage(t, shapes[fixture.FullLoadIndex]), level)
}

// listBitVectors returns all the bit-vectors of a length.
func listBitVectors(length int) *signs.Matrix {
	return signs.FromFunc(1<<length, length, func(i, j int) bool { return i>>j&1 == 1 })
}

// isSingular reports whether a table of overlaps is singular. Such a table is
// positive semi-definite, so elimination meets a zero pivot exactly if it is.
func isSingular(overlaps signs.Table[int32]) bool {
	n := overlaps.Rows
	entries := make([]big.Rat, n*n)
	for index, overlap := range overlaps.Data {
		entries[index].SetInt64(int64(overlap))
	}
	for pivot := range n {
		if entries[pivot*n+pivot].Sign() == 0 {
			return true
		}
		for i := pivot + 1; i < n; i++ {
			factor := new(big.Rat).Quo(&entries[pivot*n+i], &entries[pivot*n+pivot])
			for j := i; j < n; j++ {
				entries[i*n+j].Sub(&entries[i*n+j], new(big.Rat).Mul(factor, &entries[pivot*n+j]))
			}
		}
	}
	return false
}
