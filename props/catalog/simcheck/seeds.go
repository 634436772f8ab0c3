package simcheck

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/sim/trial"
)

// streamPrefix is the start of a stream: long enough that two are equal with probability 2⁻¹²⁸.
type streamPrefix [2]uint64

func readPrefix(rng *rand.Rand) streamPrefix { return streamPrefix{rng.Uint64(), rng.Uint64()} }

// assertIndependentStreams asserts that no stream repeats, and that the leading bits of
// neighbours are jointly uniform. It spends one estimate.
func assertIndependentStreams(t *claim.T, prefixes []streamPrefix) {
	const leadingBits = 3
	distinct, pairs := map[streamPrefix]bool{}, newHistogram(1<<(2*leadingBits))
	for k, o := range prefixes {
		if distinct[o] = true; k%2 == 1 {
			pairs.add(int(prefixes[k-1][0]>>(64-leadingBits)<<leadingBits | o[0]>>(64-leadingBits)))
		}
	}
	t.Invariant().EqualInt("all streams differ", len(distinct), len(prefixes))
	pairs.assertDistribution(t, "neighbouring streams are jointly uniform", uniformPMF(1<<(2*leadingBits)))
}

func trialSeedsClaim() claim.Claim {
	return claim.Claim{
		ID: "sim/trial-seeds", Title: "Independent trial seeds", Where: "sim/trial.Seed", Topics: []string{"sim/trial"},
		Statement: "Trials, labels and run seeds each have streams of their own, and no result depends on the " +
			"number of workers.",
		Checks: []claim.Check{
			claim.Once("the streams of consecutive trials, labels and run seeds", func(t *claim.T) {
				count, seed := t.Effort(50_000, 1_000_000), t.Seed("streams")
				byLabel, byRun := make([]streamPrefix, count), make([]streamPrefix, count)
				for k := range count {
					byLabel[k] = readPrefix(seed.Derive("point", strconv.Itoa(k), "purpose").Rand(0))
					byRun[k] = readPrefix(trial.NewSeed(seed.Uint64() + uint64(k)).Rand(0))
				}
				assertIndependentStreams(t.At("labels"), byLabel)
				assertIndependentStreams(t.At("run seeds"), byRun)
				assertIndependentStreams(t.At("trials"),
					claim.Must(trial.Map(t.Context(), seed, count, runPrefixTrial)))
				successes := t.Count("trials", count, runBernoulliTrial)
				t.Invariant().Matches("counted trials of probability ½ succeed half the time", t.Rate(successes), half)
				t.Key("%d streams of each kind", count)
			}).Statistical(4),
			claim.Grid("jobs=1,2,8").ParameterRange("jobs=1:1024").Check(func(t *claim.T, p claim.Point) {
				const count = 2000
				ctx, seed := trial.WithJobs(t.Context(), p.Int("jobs")), t.Seed("streams")
				sequential, successes := make([]streamPrefix, count), 0
				for k := range sequential {
					sequential[k] = readPrefix(seed.Rand(k))
					successes += int(sequential[k][0] & 1)
				}
				t.Invariant().True("workers give the values of a sequential loop",
					slices.Equal(claim.Must(trial.Map(ctx, seed, count, runPrefixTrial)), sequential))
				t.Invariant().EqualInt("workers count the successes of a sequential loop",
					claim.Must(trial.Count(ctx, seed, count, runBernoulliTrial)).Successes, successes)
			}).Supporting(),
		},
	}
}

func runPrefixTrial(rng *rand.Rand) (streamPrefix, error) { return readPrefix(rng), nil }

func runBernoulliTrial(rng *rand.Rand) (bool, error) { return rng.Uint64()&1 == 1, nil }
