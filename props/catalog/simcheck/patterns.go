package simcheck

import (
	"math/bits"
	"math/rand/v2"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/sim/sample"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/sim/trial"
	"github.com/memcap/memcap/theorems/binomial"
	"github.com/memcap/memcap/theorems/reals"
)

// Sampled rows cross a word boundary, and divide the draws evenly into pairs.
const (
	rowLength = 100
	batchRows = drawCount / batchCount / rowLength
	// signEstimateCount is the number of estimates of assertIndependentSigns.
	signEstimateCount = rowLength + 3
)

// assertIndependentSigns asserts that the entries that draw returns differ from those
// of origin independently, each with probability p.
func assertIndependentSigns(t *claim.T, p reals.Real, origin *signs.Matrix, draw func(rng *rand.Rand) *signs.Matrix) {
	perRow, perPair, perColumn, total := newHistogram(rowLength+1), newHistogram(rowLength+1), make([]int, rowLength), 0
	before := origin.ToRows()
	for _, m := range t.Collect("draws", batchCount,
		func(rng *rand.Rand) (*signs.Matrix, error) { return draw(rng), nil }) {
		var previous, changes [rowLength]int
		for i := range batchRows {
			changed, distance := 0, 0
			for j, value := range m.Row(i) {
				changes[j] = indicator(value != before[i][j])
				changed, distance = changed+changes[j], distance+(changes[j]^previous[j])
				perColumn[j] += changes[j]
			}
			if perRow.add(changed); i%2 == 1 {
				perPair.add(distance)
			}
			total, previous = total+changed, changes
		}
	}
	t.Invariant().Matches("the frequency over all entries is p",
		t.Rate(trial.Counts{Successes: total, Trials: drawCount}), p)
	for j, count := range perColumn {
		t.At("column %d", j).Invariant().Matches("the frequency in each column is p",
			t.Rate(trial.Counts{Successes: count, Trials: drawCount / rowLength}), p)
	}
	perRow.assertDistribution(t, "a row's count is Binomial(n, p)", binomialPMF(rowLength, p))
	perPair.assertDistribution(t, "two rows differ in Binomial(n, 2p(1−p)) entries",
		binomialPMF(rowLength, p.Mul(p.Complement()).MulInt(2)))
}

func patternClaims() []claim.Claim {
	return []claim.Claim{
		{
			ID: "sim/fair-signs", Title: "Uniform signs", Where: "sim/signs.Random",
			Statement: "The entries of a random pattern are independent, and each is +1 with probability p = ½.",
			Checks: []claim.Check{
				claim.Once("100,000 patterns of length n = 100", func(t *claim.T) {
					assertIndependentSigns(t, half, signs.New(batchRows, rowLength),
						func(rng *rand.Rand) *signs.Matrix { return signs.Random(rng, batchRows, rowLength) })
				}).Statistical(signEstimateCount),
			},
		},
		{
			ID: "sim/biased-signs", Title: "Biased signs", Where: "sim/signs.Biased",
			Statement: "The entries of a biased pattern are independent, and each is +1 with probability p.",
			Domain:    "0 ≤ p ≤ 1",
			Checks: []claim.Check{
				claim.Grid("p=0.7").Full("p=0,1/3,0.999,1").ParameterRange("p=[0,1]").
					Check(func(t *claim.T, p claim.Point) {
						plus := claim.Must(sample.FloatProbability(p.Float("p")))
						assertIndependentSigns(t, p.Real("p"), signs.New(batchRows, rowLength),
							func(rng *rand.Rand) *signs.Matrix { return signs.Biased(rng, batchRows, rowLength, plus) })
					}).Statistical(signEstimateCount),
			},
		},
		{
			ID: "sim/noise", Title: "Independent noise", Where: "sim/signs.Matrix.Noisy",
			Statement: "Noise negates each entry of a probe independently with probability p, and does not " +
				"modify the pattern.",
			Domain: "0 ≤ p ≤ 1",
			Checks: []claim.Check{
				claim.Grid("p=0.1").Full("p=0,0.001,0.25,0.5,1").ParameterRange("p=[0,1]").
					Check(checkNoise).Statistical(signEstimateCount),
			},
		},
		{
			ID: "sim/exact-flips", Title: "A fixed number of flips", Where: "sim/signs.Matrix.Flipped",
			Statement: "Flipping k of n entries negates exactly k, and every set of k is equally likely.",
			Domain:    "0 ≤ k ≤ n",
			Checks: []claim.Check{
				claim.Grid("n=4 k=2").Full("n=7 k=1,3,6").ParameterRange("n=1:12 k=0:12").
					Check(checkFlippedSets).Statistical(1),
				claim.Sample(30, "length=1:200 share=[0,1]").ParameterRange("length=1:100000").
					Check(checkFlipCount).Supporting(),
			},
		},
	}
}

func checkNoise(t *claim.T, p claim.Point) {
	flip := claim.Must(sample.RatProbability(p.Rat("p")))
	patterns := signs.Random(t.Rand("patterns"), batchRows, rowLength)
	original := patterns.Clone()
	assertIndependentSigns(t, p.Real("p"), original,
		func(rng *rand.Rand) *signs.Matrix { return patterns.Noisy(rng, flip) })
	t.Invariant().True("the patterns are unchanged", patterns.Equal(original))
}

func checkFlippedSets(t *claim.T, p claim.Point) {
	n, k := p.Int("n"), p.Int("k")
	t.Assume(k <= n)
	patterns := signs.Random(t.Rand("patterns"), drawCount/batchCount, n)
	sampleBatches(t, 1<<n, func(rng *rand.Rand, h histogram) {
		flipped := claim.Must(patterns.Flipped(rng, k))
		for i := range flipped.Rows() {
			h.add(int(flipped.Words(i)[0] ^ patterns.Words(i)[0]))
		}
	}).assertDistribution(t, "the set is uniform", func(set int) reals.Real {
		return reals.Int(indicator(bits.OnesCount(uint(set)) == k)).Div(reals.BigInt(binomial.Coefficient(n, k)))
	})
}

func checkFlipCount(t *claim.T, p claim.Point) {
	n, rng := p.Int("length"), t.Rand("patterns")
	k, pattern := claim.Floor(p.Real("share").MulInt(n)), signs.Random(rng, 1, n)
	t.Invariant().EqualInt("exactly k entries differ",
		countDifferences(pattern.ToRows(), claim.Must(pattern.Flipped(rng, k)).ToRows()), k)
}
