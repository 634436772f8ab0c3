package chapter4

import (
	"fmt"
	"math/bits"
	"sort"

	"gonum.org/v1/gonum/stat/combin"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/finite"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/binomial"
	"github.com/memcap/memcap/theorems/reals"
	"github.com/memcap/memcap/theorems/storage"
)

func prototypeClaims() []claim.Claim {
	return claim.Section("§4.2.1 Restrictions on the parameters",
		claim.Claim{
			ID: "mumme/s4.2.1-distinct-dimension", Where: "§4.2.1",
			Statement: "M distinct prototypes need a length of at least ⌈log₂ M⌉.",
			Checks:    []claim.Check{claim.Grid("n=1:3 m=1:6").Check(checkDistinctPrototypes)},
		},
		claim.Claim{
			ID: "mumme/s4.2.1-permutation-entropy", Where: "§4.2.1", Uses: []string{"mumme/s3.4.3-log-factorial"},
			Statement: "If the prototypes fill both spaces, their M! pairings give M! matrices, so H(W) = log₂ M!.",
			Domain:    "n_I = n_O = log₂ M", Expect: result.Refuted, Impact: result.Local,
			Finding: "Different pairings can give one matrix: the 24 pairings at n = 2 give 16. The conclusion, " +
				"that such prototypes limit the entropy, survives and is stronger.",
			Correction: "H(W) ≤ n²·log₂(M+1), which is far below log₂ M! for large n.",
			Checks: []claim.Check{
				claim.Grid("n=1:2").Full("n=3").Check(func(t *claim.T, p claim.Point) {
					all := listBitVectors(p.Int("n"))
					pairings, matrices := combin.Permutations(all.Rows(), all.Rows()), map[string]bool{}
					for _, pairing := range pairings {
						matrices[fmt.Sprint(fixture.StorePairs(all, all.Select(pairing...)).Weights())] = true
					}
					t.EqualInt("there are M! matrices", len(matrices), len(pairings))
				}),
				claim.Grid("n=6:20").Check(func(t *claim.T, p claim.Point) {
					n := p.Int("n")
					t.GreaterEq("n² weights can hold log₂ M! bits",
						storage.WeightBits(1<<n).MulInt(n*n), reals.LnFactorial(1<<n).Div(reals.Ln2()))
				}),
			},
		},
		claim.Claim{
			ID: "mumme/s4.2.1-no-duplicates", Where: "§4.2.1", Expect: result.Approximate,
			Statement: "For a length n > 2·log₂ M, sampling M prototypes with replacement is virtually the same as " +
				"sampling without.",
			Reading: "The thesis names no probability, so we report that of a duplicate.",
			Finding: "2·log₂ M is the right threshold, but just above it a duplicate has a probability of up to " +
				"0.39. That probability is about 1 − exp(−M²/2ⁿ⁺¹), so n − 2·log₂ M must be large.",
			Checks: []claim.Check{claim.Grid("m=1023 n=20,24,28", "m=50000 n=32,36,40").
				ParameterRange("m=100:1000000 n=20:62").Check(checkDuplicateProbability)},
		},
		claim.Claim{
			ID: "mumme/s4.2.1-agreement", Where: "§4.2.1",
			Uses: []string{"mumme/s2.2.1-binomial-variance", "mumme/s2.5-dot-hamming"},
			Statement: "Two random bit-vectors agree in n/2 components on average, with standard deviation √n/2, and " +
				"most pairs lie within 2 or 3 standard deviations. At n/2 they are orthogonal.",
			Checks: []claim.Check{
				claim.Grid("n=1:6").Check(checkAgreementMoments),
				claim.Grid("n=100,400,2500").Check(func(t *claim.T, p claim.Point) {
					n := p.Int("n")
					below := claim.Ceil(reals.Frac(n, 2).Sub(reals.Int(n).Sqrt())) - 1
					t.Less("most pairs lie within 2 standard deviations",
						binomial.AtMost(n, below, reals.Half()).MulInt(2), reals.Half())
				}),
			},
		},
		claim.Claim{
			ID: "mumme/s4.2.1-min-distance", Where: "§4.2.1", Uses: []string{"mumme/s4.2.1-agreement"},
			Statement: "The closest two of M random bit-vectors are roughly n/2 − √(2 ln M)·√n/2 apart.",
			Domain:    "large n and M", Expect: result.Approximate,
			Finding: "That is the distance from one given vector to its nearest neighbour. Among all M²/2 pairs the " +
				"offset from n/2 is nearly √2 times as large, √(n·ln M), which is the leading term of the thesis's " +
				"own (B.9). This about doubles the lengths that the section asks for.",
			Checks: []claim.Check{claim.Grid("n=2000,10000 m=1e6,1e8").ParameterRange("n=2000:20000 m=1e6:1e9").
				Check(checkClosestPair).Method("bounds the probability of a close pair by two moments of their count")},
		},
		newMinLengthClaim("mumme/s4.2.1-dimension-1900", "just over 1900", 8, 1938, 4282),
		newMinLengthClaim("mumme/s4.2.1-dimension-400", "just under 400", 4, 381, 866),
	)
}

func checkDistinctPrototypes(t *claim.T, p claim.Point) {
	const maxBitCount = 12
	n, m := p.Int("n"), p.Int("m")
	t.Assume(n*m <= maxBitCount)
	setCount, duplicateSetCount, closePairCount := 1<<(n*m), 0, 0
	for patterns := range claim.Must(finite.Balanced(m, n)).Matrices() {
		minDistance := n
		for i := range m {
			for j := range i {
				distance := signs.Distance(patterns, i, patterns, j)
				if minDistance = min(minDistance, distance); distance <= 1 {
					closePairCount++
				}
			}
		}
		if minDistance == 0 {
			duplicateSetCount++
		}
	}
	t.True("some set has no duplicate exactly if ⌈log₂ M⌉ ≤ n",
		(duplicateSetCount < setCount) == (bits.Len(uint(m-1)) <= n))
	t.Invariant().AgreesToPrecision("the probability of a duplicate is the birthday product",
		storage.DuplicateProbability(m, n).AddInt(1), reals.Frac(duplicateSetCount, setCount).AddInt(1))
	t.Invariant().Equal("the mean count of close pairs is binomial",
		storage.ClosePairs(m, n, 1), reals.Frac(closePairCount, setCount))
}

func checkDuplicateProbability(t *claim.T, p claim.Point) {
	n, m := p.Int("n"), p.Int("m")
	t.Assume(m*m < 1<<n)
	probability := storage.DuplicateProbability(m, n)
	t.Approximates("a duplicate has a probability of about 0", reals.Int(0), probability, claim.OwnTolerance("0.4"))
	t.Repaired().Approximates("its probability is 1 − exp(−M²/2ⁿ⁺¹)",
		reals.Frac(-m*m, 1<<n).DivInt(2).Exp().Complement(), probability, claim.OwnTolerance("1.1%"))
	t.Tabulate("Probability of a duplicate", claim.Given("M", m), claim.Given("n", n),
		claim.Exact("probability", probability))
}

func checkAgreementMoments(t *claim.T, p claim.Point) {
	n := p.Int("n")
	var agreementCounts fixture.Sample
	for pair := range claim.Must(finite.Balanced(2, n)).Matrices() {
		count := n - signs.Distance(pair, 0, pair, 1)
		agreementCounts = append(agreementCounts, count)
		t.EqualInt("the overlap is twice the excess over n/2", signs.Overlap(pair, 0, pair, 1), 2*count-n)
	}
	mean, variance := agreementCounts.Moments()
	t.Equal("the mean is n/2", mean, reals.Frac(n, 2))
	t.Equal("the variance is n/4", variance, reals.Frac(n, 4))
}

func checkClosestPair(t *claim.T, p claim.Point) {
	n, m := p.Int("n"), p.Int("m")
	countPairsAt := func(offset reals.Real) reals.Real {
		return storage.ClosePairs(m, n, claim.Floor(reals.Frac(n, 2).Sub(offset)))
	}
	// The distance at which the mean count of pairs reaches 1.
	typical := sort.Search(n/2, func(d int) bool { return claim.IsLess(reals.Int(1), storage.ClosePairs(m, n, d)) })
	t.Approximates("the offset of the closest pair from n/2", storage.NearestOffset(m, n), reals.Frac(n-2*typical, 2),
		claim.OwnTolerance("30%"))
	closest := storage.ClosestPairOffset(m, n)
	mean := countPairsAt(closest.Mul(reals.Dec("0.85")))
	t.Repaired().Greater("some pair very likely has an offset of 0.85·√(n·ln M)", mean.Div(mean.AddInt(1)),
		reals.Dec("0.9"))
	t.Repaired().Less("a pair is unlikely to have an offset of √(n·ln M)", countPairsAt(closest), reals.Dec("0.1"))
}

// newMinLengthClaim states that n/2 exceeds factor times the printed offset exactly from minLength on, and the offset
// of the closest pair from pairMinLength on.
func newMinLengthClaim(id, printed string, factor, minLength, pairMinLength int) claim.Claim {
	offset := fmt.Sprintf("%d*nearest_offset(n^2, n)", factor)
	return claim.Claim{
		ID: id, Where: "§4.2.1", Uses: []string{"mumme/s4.2.1-min-distance"},
		Statement: fmt.Sprintf("With M = n², n/2 exceeds %d times √(2 ln M)·√n/2 from a length %s.", factor, printed),
		Finding:   fmt.Sprintf("The least length is %d, or %d for the closest pair.", minLength, pairMinLength),
		Checks: []claim.Check{
			claim.Prove(offset+" < n/2", fmt.Sprintf("n in [%d,inf)", minLength)),
			claim.Prove(offset+" > n/2", fmt.Sprintf("n in [2,%d]", minLength-1)),
			claim.Prove(fmt.Sprintf("%[1]d*closest_pair_offset(%[2]d^2, %[2]d) < %[2]d/2 and "+
				"%[1]d*closest_pair_offset(%[3]d^2, %[3]d) > %[3]d/2", factor, pairMinLength, pairMinLength-1)).
				Repaired(),
		},
	}
}
