package classic

import (
	"math/big"
	"math/rand/v2"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/neuron"
	"github.com/memcap/memcap/sim/recurrent"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/capacity"
	"github.com/memcap/memcap/theorems/classic"
	"github.com/memcap/memcap/theorems/reals"
)

func oneStepErrorClaim() claim.Claim {
	return claim.Claim{
		ID: "classic/one-step-error", Tier: result.MainResult, Title: "One-step error of outer products",
		Where: "the usual signal-to-noise argument", Topics: networkTopics(),
		Setting: networkSetting + normalSetting,
		Statement: "After one step from a memory, a neuron is wrong exactly when a sum S of (n−1)(m−1) uniform signs " +
			"is below −(n−1), or half the time when it equals that. At a fixed load this probability tends " +
			"to Φ(−√(n/m)).",
		TeX:     `P(S < 1-n) + \tfrac{1}{2} P(S = 1-n) \to \Phi\left(-\sqrt{n/m}\right)`,
		Domain:  "zero diagonal, sgn 0 = +1; n ≥ 2; for the limit, a load that is a multiple of 1/200",
		Finding: "The limit is a poor approximation for small networks: at n = 200, m = 21 it is 26% too high.",
		Checks: []claim.Check{
			claim.Grid("n=2:4 m=1:3", "n=2:3 m=4").Full("n=2:5 m=4").ParameterRange("n=2:5 m=1:4").
				Check(checkOneStepByEnumeration).
				Method("Builds the weights of every list of memories, and takes one step from every state."),
			claim.Grid("n=16 m=4,8,16").Full("n=200 m=21,100").ParameterRange("n=2:300 m=1:300").
				Check(checkOneStepBySimulation).Statistical(1).Method("Reads one bit of each random network."),
			claim.Grid("load=0.05,0.1,1").ParameterRange("load=[0.05,1]").Check(checkOneStepLimit).
				Method("Bounds the ratio of the probability to its limit within 1/(n·load²) of 1, a rate of ours."),
		},
	}
}

func checkOneStepByEnumeration(t *claim.T, p claim.Point) {
	n, m := p.Int("n"), p.Int("m")
	states, errorsByDistance := claim.Must(neuron.Cube(n)), make([]int, n+1)
	for code := range uint64(1) << (n * m) {
		memories := signs.FromCode(m, n, code)
		next := claim.Must(claim.Must(recurrent.OuterProduct(memories)).Step(states))
		for k := range states.Rows() {
			if next.At(k, 0) != memories.At(0, 0) {
				errorsByDistance[signs.Distance(states, k, memories, 0)]++
			}
		}
	}
	t.Equal("the fraction of networks that err is the formula", reals.Frac(errorsByDistance[0], 1<<(n*m)),
		classic.OneStepError(n, m, noNoise))
	noise, probability := reals.Frac(1, 10), reals.Int(0)
	for distance, count := range errorsByDistance {
		startProbability := noise.PowInt(distance).Mul(noise.Complement().PowInt(n - distance))
		probability = probability.Add(startProbability.Mul(reals.Frac(count, 1<<(n*m))))
	}
	t.Invariant().Equal("so it is from a start with 10% noise", probability, classic.OneStepError(n, m, noise))
}

func checkOneStepBySimulation(t *claim.T, p claim.Point) {
	n, m := p.Int("n"), p.Int("m")
	rate := t.Rate(t.Count("networks", t.Effort(10_000, 100_000), func(rng *rand.Rand) (bool, error) {
		memories, i := signs.Random(rng, m, n), rng.IntN(n)
		next := claim.Must(claim.Must(recurrent.OuterProduct(memories)).Step(memories.Slice(0, 1)))
		return next.At(0, i) != memories.At(0, i), nil
	}))
	probability := classic.OneStepError(n, m, noNoise)
	t.Matches("the frequency is the formula", rate, probability)
	t.Tabulate("One neuron's error", claim.Given("n", n), claim.Given("m", m), claim.Exact("probability", probability),
		claim.Limit("Φ(−√(n/m))", capacity.OuterProductErrorRate(reals.Frac(m, n))), claim.Measured("frequency", rate))
}

func checkOneStepLimit(t *claim.T, p claim.Point) {
	load := p.Real("load")
	t.Assume(new(big.Rat).Mul(p.Rat("load"), big.NewRat(200, 1)).IsInt())
	limit := capacity.OuterProductErrorRate(load)
	ratio := func(n int) reals.Real {
		return classic.OneStepError(n, claim.Floor(load.MulInt(n)), noNoise).Div(limit)
	}
	// Putting m for m − 1 moves the exponent n/2m by about 1/(2n·load²).
	rate := func(n int) reals.Real { return load.Square().MulInt(n).Inv() }
	t.Converges("probability/limit tends to 1", []int{200, 800, 3200}, ratio, reals.Int(1), rate)
	exact, approximation := classic.OneStepError(200, 21, noNoise), capacity.OuterProductErrorRate(reals.Frac(21, 200))
	t.Invariant().Rounds("the limit is 26% too high at n = 200, m = 21", approximation.Div(exact), "1.26")
	t.Key("%.3g, not %.3g (n=200, m=21)", exact.Float64(), approximation.Float64())
}
