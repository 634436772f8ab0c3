package venkatesh

import (
	"math/rand/v2"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/neuron"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/capacity"
	"github.com/memcap/memcap/theorems/reals"
)

func transitionClaims() []claim.Claim {
	return []claim.Claim{
		{
			ID: "venkatesh/lem3.4", Tier: result.MainResult, Title: "One neuron stores 2N patterns",
			Where: "§III, Lemma 3.4", Limit: true,
			Setting:   coverSetting,
			Statement: "P(N, m) nears 1 exponentially fast at m = 2N(1−λ), and 0 at m = 2N(1+λ).",
			TeX:       `P(N,2N(1-\lambda)) = 1-O(e^{-c_2N}),\quad P(N,2N(1+\lambda)) = O(e^{-c_3N})`,
			Domain:    "fixed 0 < λ < 1, N → ∞", Assumes: []string{"venkatesh/lem3.2", "venkatesh/lem3.3"},
			Reading: "The constants depend on λ.",
			Proof: &claim.Proof{
				Idea: "Cover's formula is a tail of the symmetric binomial distribution, whose centre lies at m = 2N.",
				Steps: []claim.Step{
					{ID: "venkatesh/lem3.3",
						Reason: "Up to an exponentially small term, P(N, m) = P[Binomial(m−1, ½) < N]."},
					{ID: quadraticTails,
						Reason: "The mean is about N(1 ∓ λ), so that is within 2·exp(1 − λ²N/4) of 1 or of 0."},
				},
			},
			Checks: []claim.Check{
				// The term 3 leaves room for the rounding of the cut in Theorem 4.1.
				claim.Prove("1 - cover(N, m) <= exp(1 - N*lambda^2/4)",
					"lambda in (0,1)", "N in int[1,inf)", "m in int[1, 2*N*(1 - lambda) + 3]").
					Using(quadraticTails+"#4", "N = m-1", "k = N-1", "p = 1/2", "t = lambda/2").
					SampleWithin("N=1:1000"),
				claim.Prove("cover_with_ties(N, m) <= 2*exp(1 - N*lambda^2/4)",
					"lambda in (0,1)", "N in int[1,inf)", "m in int[2*N*(1 + lambda), inf)").
					Using(quadraticTails+"#3", "N = m-1", "k = N-1", "p = 1/2", "t = lambda/2").
					SampleWithin("N=1:1000"),
				claim.Grid("lambda=0.1,0.2").ParameterRange("lambda=[0.005,1)").Check(checkCoverDecay).Supporting().
					Method("Cover's formula is enclosed at growing N and held to the exponents that Lemma 3.1 gives."),
				claim.Grid("N=32,64 lambda=0.25").ParameterRange("N=32:1024 lambda=[0.001,1/2]").Check(checkCubeDecay).
					Statistical(2).Supporting().
					Method("The solver decides random vertices of the cube on either side of 2N."),
			},
		},
		{
			ID: "venkatesh/lem3.4-continuous", Where: "§III, after Lemma 3.4",
			Statement: "One neuron separates up to 2N points drawn from a density: the probability is Cover's " +
				"formula, which is ½ at m = 2N.",
			Domain: "N ≥ 1", Uses: []string{"venkatesh/lem3.2-equality"},
			Checks: []claim.Check{claim.Grid("N=5,20 load=1.6,2,2.6").ParameterRange("N=2:100 load=[1.5,4]").
				Check(func(t *claim.T, p claim.Point) {
					n := p.Int("N")
					m := claim.Ceil(p.Real("load").MulInt(n))
					measured := t.Rate(t.Count("gaussian", t.Effort(600, 20_000), func(rng *rand.Rand) (bool, error) {
						return claim.Must(neuron.RandomGaussian(rng, m, n)).Separable(t.Context(), signs.Plus)
					}))
					t.Matches("Gaussian points follow Cover's formula", measured, capacity.Cover(n, m))
					t.Equal("the probability at m = 2N is ½", capacity.Cover(n, 2*n), half)
				}).Statistical(1)},
		},
		{
			ID: "venkatesh/lem3.5", Tier: result.MainResult, Title: "The cost of one more pattern",
			Where: "§III, Lemma 3.5", Limit: true,
			Setting: coverSetting,
			Statement: "One more point lowers P(N, k) by 2^−k·C(k−1, N−1), up to a term that is " +
				"exponentially small in N.",
			TeX: `\left|P(N,k)-P(N,k+1)-2^{-k}\binom{k-1}{N-1}\right| = O(e^{-c_4N})`, Domain: "k = O(N), N → ∞",
			Reading: "The scan has k = O(n), where no n is in play. We read k = O(N).",
			Proof: &claim.Proof{
				Idea: "The identity is exact for Cover's formula.",
				Steps: []claim.Step{
					{ID: "venkatesh/lem3.5", Reason: "By Pascal's rule, 2·D(N, k) − D(N, k+1) = 2·C(k−1, N−1)."},
					{ID: "venkatesh/lem3.3",
						Reason: "Each of P(N, k) and P(N, k+1) is exponentially close to Cover's formula."},
				},
			},
			Checks: []claim.Check{
				claim.Grid("N=1:12 k=1:36").ParameterRange("N=1:1000 k=1:2000").Check(func(t *claim.T, p claim.Point) {
					n, k := p.Int("N"), p.Int("k")
					t.Equal("for Cover's formula the residual is 0", capacity.Cover(n, k).Sub(capacity.Cover(n, k+1)),
						capacity.CoverDrop(n, k))
					t.Key("N = %d, k = %d: a drop of %.3g", n, k, capacity.CoverDrop(n, k).Float64())
				}).Method("Exact rationals."),
				claim.Grid("N=24 k=40,47").ParameterRange("N=16:100 k=1:400").Check(checkDropOnCube).Statistical(1).
					Method("The solver counts the random sequences of vertices that first fail at the point k + 1."),
			},
		},
		{
			ID: "venkatesh/lem3.5-monotone", Title: "More patterns are no easier", Where: "§III, after Lemma 3.5",
			Statement: "P(N, k) does not rise with k near 2N.", Domain: "large N", Uses: []string{"venkatesh/lem3.5"},
			Finding: "It holds for every N and k, with no error term, because a subset of a separable set " +
				"is separable.",
			Checks: []claim.Check{claim.Grid("N=1:4 k=0:24 ties=strict,plus").ParameterRange("k=0:2000").
				Check(func(t *claim.T, p claim.Point) {
					n, k := p.Int("N"), p.Int("k")
					t.LessEq("P(N, k+1) ≤ P(N, k) on the cube", cubeProbability(t, n, k+1, tiesAt(p)),
						cubeProbability(t, n, k, tiesAt(p)))
				})},
		},
		{
			ID: "venkatesh/lem3.5-stirling", Where: "§III, after Lemma 3.5", Limit: true,
			Statement: "At k = (2 ± δ)N, the difference P(N, k) − P(N, k+1) is exponentially small in N.",
			Domain:    "fixed δ > 0, N → ∞", Uses: []string{"venkatesh/lem3.5", "venkatesh/lem3.4"},
			Checks: []claim.Check{claim.Grid("delta=0.1,0.5,0.9").ParameterRange("delta=[0.002,1]").
				Check(func(t *claim.T, p claim.Point) {
					under, over := reals.Int(2).Sub(p.Real("delta")), p.Real("delta").AddInt(2)
					checkDecay(t, "the difference at (2−δ)N", 1, capacity.CoverExponent(under), func(n int) reals.Real {
						return capacity.CoverDrop(n, claim.Floor(under.MulInt(n)))
					})
					checkDecay(t, "the difference at (2+δ)N", 1, capacity.CoverExponent(over), func(n int) reals.Real {
						return capacity.CoverDrop(n, claim.Ceil(over.MulInt(n)))
					})
				})},
		},
	}
}

func checkCoverDecay(t *claim.T, p claim.Point) {
	lambda := p.Real("lambda")
	under, over := lambda.Complement().MulInt(2), lambda.AddInt(1).MulInt(2)
	c2, c3 := capacity.CoverExponent(reals.Max(under, one)), capacity.CoverExponent(over)
	checkDecay(t, "1 − P(N, 2N(1−λ)) ≤ 2·exp(−c₂N)", 2, c2,
		func(n int) reals.Real { return capacity.CoverFailure(n, claim.Floor(under.MulInt(n))) })
	success := func(n int) reals.Real { return capacity.Cover(n, claim.Ceil(over.MulInt(n))) }
	checkDecay(t, "P(N, 2N(1+λ)) ≤ 2·exp(−c₃N)", 2, c3, success)
	checkSharpRate(t, "c₃ is the exact exponent", c3, success)
	t.Key("λ = %v: c₂ = %.4g, c₃ = %.4g", lambda, c2.Float64(), c3.Float64())
}

func checkCubeDecay(t *claim.T, p claim.Point) {
	n, under, over := p.Int("N"), p.Real("lambda").Complement().MulInt(2), p.Real("lambda").AddInt(1).MulInt(2)
	tail := func(load reals.Real) reals.Real {
		return capacity.CoverExponent(load).MulInt(-n).Exp().MulInt(2).Add(cubeGap(n))
	}
	fixture.MarkUndecidedUnless(t, t.NotSignificantlyLess("the cube is separable below 2N",
		measureCube(t.At("below"), n, claim.Floor(under.MulInt(n)), 300), tail(under).Complement()))
	fixture.MarkUndecidedUnless(t, t.AtMost("the cube is not separable above 2N",
		measureCube(t.At("above"), n, claim.Ceil(over.MulInt(n)), 300), tail(over)))
}

func checkDropOnCube(t *claim.T, p claim.Point) {
	n, k := p.Int("N"), p.Int("k")
	measured := t.Rate(t.Count("prefix", t.Effort(2000, 40_000), func(rng *rand.Rand) (bool, error) {
		points, labels := signs.Random(rng, k+1, n), signs.Random(rng, 1, k+1).Row(0)
		all, err := claim.Must(neuron.FromSigns(points, labels)).Separable(t.Context(), signs.Plus)
		if all || err != nil {
			return false, err
		}
		return claim.Must(neuron.FromSigns(points.Slice(0, k), labels[:k])).Separable(t.Context(), signs.Plus)
	}))
	drop := capacity.CoverDrop(n, k)
	checkNear(t.Invariant(), "on the cube the residual is within 4·2^(−2N/5)", measured, drop, cubeGap(n))
	t.Tabulate("The first failure", claim.Given("N", n), claim.Given("k", k),
		claim.Approximation("2^−k·C(k−1, N−1)", drop), claim.Measured("P(N, k) − P(N, k+1)", measured))
}
