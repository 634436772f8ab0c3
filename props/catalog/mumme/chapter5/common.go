package chapter5

import (
	"sort"

	"pgregory.net/rapid"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/theorems/classify"
	"github.com/memcap/memcap/theorems/reals"
)

// The hypotheses that several statements share.
const (
	meetsRedundancyBound = "R >= min_redundancy(n_O, M)"  // (5.19)
	meetsStorageBound    = "N >= sign_storage_weights(M)" // (5.42)
)

// Text that several claims share.
const (
	reliableDomain = "reliable classification; sign output"
	bitwiseReading = "The output information is taken bit by bit, as in (5.16), with the exact p_G."

	classifierSetting = "A classifier stores M pairs (F_k, G_k) of independent uniform ±1 vectors, of lengths n_I " +
		"and n_O, in the N = n_I·n_O weights W = Σ G_k·F_kᵀ. An input F′ agrees with its prototype F in each entry " +
		"with probability p_F. The linear output is G′ = W·F′, and its sign G″ agrees with G in each entry with " +
		"probability p_G. The best match picks the G_k with the largest dot product with the output, and errs with " +
		"probability P_e. "
	throughputSetting = classifierSetting + "The throughput T is the information of the output about G, divided by " +
		"that of the input about F. The redundancy is R = I(F′; F)/log₂ M. "
)

// qualifyIDs prefixes the paper's name to ids.
func qualifyIDs(names ...string) []string {
	for i := range names {
		names[i] = "mumme/" + names[i]
	}
	return names
}

var one, threeQuarters = reals.Int(1), reals.Frac(3, 4)

// readUnitSize reads n_in and m, for a statement about a single output.
func readUnitSize(p claim.Point) classify.Size {
	return classify.Size{Inputs: p.Int("n_in"), Outputs: 1, Items: p.Int("m")}
}

// measureMerit has the exact input information and the exact bitwise output information.
func measureMerit(s classify.Size, pF reals.Real) classify.Merit {
	merit := s.Merit(pF, classify.Sign)
	merit.Input = classify.BernoulliInformation(s.Inputs, pF)
	merit.Output = classify.BernoulliInformation(s.Outputs, fixture.BitAccuracy(s, pF))
	return merit
}

// findAgreement returns the largest p_F, in thousandths from ½ to 1, at which an increasing quantity is below bound.
func findAgreement(quantity func(pF reals.Real) reals.Real, bound reals.Real) reals.Real {
	const steps = 500
	index := sort.Search(steps, func(i int) bool {
		return !claim.IsLess(quantity(reals.Frac(steps+1+i, 2*steps)), bound)
	})
	return reals.Frac(steps+index, 2*steps)
}

// locateBernoulliInput returns the operating points of a bound ratio ≥ 1 under the coin method.
func locateBernoulliInput(ratio func(s classify.Size, pF reals.Real) reals.Real) fixture.OperatingPoint {
	return func(p claim.Point, fraction reals.Real) (classify.Size, fixture.InputModel) {
		s := fixture.Size(p)
		pF := findAgreement(func(pF reals.Real) reals.Real { return ratio(s, pF) }, fraction)
		return s, fixture.Bernoulli(s.Inputs, pF)
	}
}

// checkSharpBound checks that a bound is necessary, and that it is the threshold.
func checkSharpBound(locate fixture.OperatingPoint) []claim.Check {
	return []claim.Check{fixture.CheckNecessary(fixture.SimulatedSizes(), locate), fixture.CheckThreshold(locate)}
}

// overSmallClassifiers enumerates sizes of which some have an even M·n_I, and others an odd one.
func overSmallClassifiers(body func(t *claim.T, e fixture.Enumeration)) claim.Check {
	const over = "every classifier and input of sizes (n_I, n_O, M) = (2, 2, 3), (1, 3, 3) and (3, 2, 2)"
	return claim.Each(over, func() []classify.Size {
		return []classify.Size{
			{Inputs: 2, Outputs: 2, Items: 3}, {Inputs: 1, Outputs: 3, Items: 3}, {Inputs: 3, Outputs: 2, Items: 2},
		}
	}).Check(func(t *claim.T, size classify.Size) { body(t, fixture.Enumerate(t, size)) }).Exhaustive()
}

// threeQuarterFlips is the coin method with p_F = ¾.
func threeQuarterFlips(e fixture.Enumeration) fixture.FlipDistribution {
	return fixture.BernoulliFlips(e.Size.Inputs, 3, 1)
}

// overSmallBernoulliInputs enumerates the coin method.
func overSmallBernoulliInputs(body func(t *claim.T, n int, pF reals.Real, flips fixture.FlipDistribution)) claim.Check {
	return claim.Grid("n_in=1:4 tenths=6:10").Check(func(t *claim.T, p claim.Point) {
		n, tenths := p.Int("n_in"), p.Int("tenths")
		body(t, n, reals.Frac(tenths, 10), fixture.BernoulliFlips(n, tenths, 10-tenths))
	})
}

// checkQuadratic compares a form of the quadratic (5.7) with the exact information in n bits of accuracy p.
func checkQuadratic(length, accuracy string, quadratic func(n int, p reals.Real) reals.Real) claim.Check {
	return claim.Sample(15, length+"=1:100000 "+accuracy+"=(0.5,0.88]/380").Check(func(t *claim.T, point claim.Point) {
		n, p := point.Int(length), point.Real(accuracy)
		t.Approximates("the quadratic", quadratic(n, p), classify.BernoulliInformation(n, p), claim.OwnTolerance("12%"))
	})
}

func anyFlipDistribution() claim.Values[fixture.FlipDistribution] {
	const over = "any distribution of the negated entries, for n_I ≤ 4"
	return claim.ForAll(25, over, func(t *rapid.T) fixture.FlipDistribution {
		maskCount := 1 << rapid.IntRange(1, 4).Draw(t, "n_I")
		weights := rapid.SliceOfN(rapid.IntRange(0, 9), maskCount, maskCount).Draw(t, "weights")
		weights[0]++
		return weights
	})
}

// packBalls selects disjoint balls greedily among the vectors of n signs. It returns their number and the number of
// vectors in them.
func packBalls(n, radius int) (ballCount, vectorCount int) {
	ball, isCovered := fixture.BallFlips(n, radius), make([]bool, 1<<n)
	for centre := range isCovered {
		isDisjoint := true
		for mask, inside := range ball {
			isDisjoint = isDisjoint && (inside == 0 || !isCovered[centre^mask])
		}
		if !isDisjoint {
			continue
		}
		ballCount++
		for mask, inside := range ball {
			if inside == 1 {
				isCovered[centre^mask] = true
				vectorCount++
			}
		}
	}
	return ballCount, vectorCount
}
