package venkatesh

import (
	"math/rand/v2"

	"pgregory.net/rapid"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/recurrent"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/capacity"
	"github.com/memcap/memcap/theorems/reals"
)

// measureOuterProduct estimates the probability that the trajectories from m memories,
// stored by the outer-product rule, all stay within the radius.
func measureOuterProduct(t *claim.T, n, m, radius int) claim.Estimate {
	return t.Rate(t.Count("outer product", 60, func(rng *rand.Rand) (bool, error) {
		memories := signs.Random(rng, m, n)
		return claim.Must(recurrent.OuterProduct(memories)).TrajectoryWithin(t.Context(), memories, radius, n)
	}))
}

func introductionClaims() []claim.Claim {
	return []claim.Claim{
		{
			ID: "venkatesh/s1-outer-product-nlogn", Where: "§I", Limit: true,
			Statement: "If recall must be exact, the outer-product rule stores on the order of n/ln n memories.",
			Domain:    "n → ∞",
			Finding: "A cited result, checked here for fixed points, with our own constants: n/(6·ln n) are stored, " +
				"and n/ln n are not.",
			Checks: []claim.Check{claim.Grid("n=128,256").Full("n=1024").ParameterRange("n=128:2048").
				Check(func(t *claim.T, p claim.Point) {
					n := p.Int("n")
					order := reals.Int(n).Div(reals.Int(n).Ln())
					measure := func(m int) claim.Estimate { return measureOuterProduct(t.At("m=%d", m), n, m, 0) }
					stored, lost := measure(claim.Floor(order.DivInt(6))), measure(claim.Ceil(order))
					fixture.MarkUndecidedUnless(t,
						t.SignificantlyGreater("n/(6·ln n) memories are mostly all fixed points", stored, half))
					fixture.MarkUndecidedUnless(t, t.SignificantlyLess("n/ln n memories are mostly not", lost, half))
					t.Tabulate("All memories are fixed points", claim.Given("n", n),
						claim.Measured("m = n/(6·ln n)", stored), claim.Measured("m = n/ln n", lost))
				}).Statistical(2)},
		},
		{
			ID: "venkatesh/s1-outer-product-linear", Where: "§I", Limit: true,
			Statement: "If some errors are allowed in recall, the outer-product rule stores a number of memories " +
				"that is linear in n.",
			Domain:  "ε > 0, n → ∞",
			Finding: "A cited result, checked with our own constants: n/16 memories at ε = 0.05.",
			Checks: []claim.Check{claim.Grid("n=192,384").Full("n=1024").ParameterRange("n=192:2048").
				Check(func(t *claim.T, p claim.Point) {
					n := p.Int("n")
					fixture.MarkUndecidedUnless(t,
						t.SignificantlyGreater("the trajectories from n/16 memories mostly all stay within n/20",
							measureOuterProduct(t, n, n/16, n/20), half))
				}).Statistical(1)},
		},
		{
			ID: "venkatesh/s1-attractors-linear", Where: "§I", Limit: true,
			Statement: "No more than linearly many random memories can be attractors of n neurons.",
			Domain:    "0 ≤ ρ < ½, n → ∞", Uses: []string{"venkatesh/cor4.2"},
			Checks: []claim.Check{
				smallStores().Check(func(t *claim.T, s store) {
					network, memories := s.build()
					t.Assume(claim.Must(network.Attracts(t.Context(), memories, s.Radius, 0, 1<<memories.Cols())))
					t.EqualInt("every attractor is a fixed point",
						claim.Must(network.CountFixedPoints(memories, signs.Plus)), memories.Rows())
				}),
				claim.Once("m = 3n", func(t *claim.T) {
					checkDecay(t, "3n memories are fixed points with probability at most 2·exp(−cn)", 2,
						capacity.CoverExponent(reals.Int(3)),
						func(n int) reals.Real { return capacity.CoverWithTies(n-1, 3*n) })
				}),
			},
		},
		claim.Definition("venkatesh/s1-confinement", "§I",
			"A memory is stored with tolerance ε if every trajectory from within ρn of it ends within εn, and none "+
				"leaves that smaller ball.",
			"sim/recurrent.Network.Attracts"),
		claim.Definition("venkatesh/s1-first-step-necessary", "§I and §IV-B",
			"A first step is admissible if it stays within εn of its memory. Confinement includes the first step, so "+
				"the capacity for first steps is an upper bound on that for confinement.",
			"sim/recurrent.Network.FirstStepWithin"),
		{
			ID: "venkatesh/s1-admissible-count", Where: "§I",
			Statement: "The m memories have [Σ_{j ≤ εn} C(n, j)]^m admissible sets of first steps.",
			Domain:    "0 ≤ ε < ½",
			Checks: []claim.Check{claim.Grid("n=1:6 m=1:2 eps=0,0.2,0.4").ParameterRange("n=1:16 m=1:16 eps=[0,1/2)").
				Check(checkAdmissibleCount)},
		},
		{
			ID: "venkatesh/s1-admissible-exponential", Where: "§I", Limit: true,
			Statement: "That number is Ω(2^(c·mn)) for some c > 0 that depends on ε.",
			Domain:    "0 < ε < ½", Uses: []string{"venkatesh/s1-admissible-count"},
			Finding: "Any c below H(ε)/ln 2 will do.",
			Covers: []claim.Row{{ID: "venkatesh/s1-feedforward-choices", Where: "§I",
				Statement: "Allowing εm of m assignments to be wrong gives exponentially many choices in m."}},
			Checks: []claim.Check{claim.Grid("eps=0.01,0.1,0.25,0.49").ParameterRange("eps=[0.001,1/2)").
				Check(checkAdmissibleGrowth)},
		},
		{
			ID: "venkatesh/s1-monotone-in-eps", Where: "§I",
			Statement: "Tolerating errors cannot lower the capacity: C_ε(n) ≥ C_0(n).",
			Domain:    "0 ≤ ε < ½", Uses: []string{"venkatesh/s2c-event-e"},
			Checks: []claim.Check{claim.Grid("n=3:4 m=1:24 ties=strict,plus").ParameterRange("m=1:1000").
				Check(func(t *claim.T, p claim.Point) {
					n, m := p.Int("n"), p.Int("m")
					t.GreaterEq("P{E} with one error allowed ≥ P{E} with none",
						exhaustiveProbability(t, n, m, 1, tiesAt(p)), exhaustiveProbability(t, n, m, 0, tiesAt(p)))
				})},
		},
		claim.Prose("venkatesh/s1-plausibility", "§I",
			"So many admissible steps might suggest that C_ε(n) is far larger than C_0(n).",
			"It is a heuristic that the paper raises in order to reject it."),
		{
			ID: "venkatesh/s1-constant-factor-recurrent", Tier: result.MainResult,
			Title: "Errors buy a constant factor", Where: "§I and §VI",
			Setting: exhaustiveSetting + " C_ε(n) is the capacity with tolerance ε, and κ_ε is the constant " +
				"of Theorem 4.4.",
			Statement: "In a recurrent network, tolerating errors multiplies the capacity by at most a factor k(ε) " +
				"that does not depend on n.",
			TeX: `C_\epsilon(n) \le k(\epsilon)\,C_0(n)`, Domain: "0 ≤ ε < ½, n → ∞",
			Assumes: []string{"venkatesh/thm4.4", "venkatesh/cor4.2"},
			Finding: "k(ε) = κ_ε/(1−2ε) will do. No k(ε) stays bounded as ε nears ½.",
			Proof: &claim.Proof{
				Idea: "Divide the upper capacity with errors by the capacity without.",
				Steps: []claim.Step{
					{ID: "venkatesh/thm4.4", Reason: "C_ε(n) is at most 2κ_ε·n/(1−2ε)."},
					{ID: "venkatesh/cor4.2", Reason: "C_0(n) is 2n, so n cancels."},
				},
			},
			Checks: []claim.Check{
				claim.Prove("upper_capacity(n, eps) = kappa(eps)/(1 - 2*eps)*random_capacity(n, 0) and "+
					"kappa(eps)/(1 - 2*eps) >= 1",
					tolerances, "n in int[1,inf)").Using(kappaExists).SampleWithin("eps=0,0.25 n=100"),
				claim.Grid("eps=0,0.1,0.25").ParameterRange("eps=[0,0.45]").Check(func(t *claim.T, p claim.Point) {
					eps := p.Real("eps")
					factor := capacity.UpperCapacity(1, eps).DivInt(2)
					t.Converges("the gain that the bounds allow, over k(ε)", []int{64, 1024, 16_384},
						func(n int) reals.Real {
							errorFree, _ := medianMemoryCounts(n, zero)
							return reals.Frac(claim.Must(capacity.UnionCrossing(n, eps)), errorFree).Div(factor)
						}, one, func(n int) reals.Real { return transitionWidth(n).MulInt(2) })
					t.Key("k(%v) = %.4g", eps, factor.Float64())
				}).Supporting().
					Method("The m at which the union bound falls below ½ is divided by the m at which " +
						"the lower end of (2) does."),
			},
		},
		{
			ID: "venkatesh/s1-constant-factor-any-architecture", Tier: result.MainResult,
			Title: "A constant factor in any network", Where: "§I and §VI", Limit: true,
			Setting: feedforwardSetting + " C_ε is its capacity when a fraction ε of the labels may be wrong.",
			Statement: "The gain is at most a constant factor in other architectures too, feedforward " +
				"networks among them.",
			TeX: `C_\epsilon(\mathbf{n}) \le k(\epsilon)\,C_0(\mathbf{n})`, Domain: "0 ≤ ε < ½",
			Uses: []string{"venkatesh/thm5.1", "venkatesh/thm5.2"}, Expect: result.Open,
			Finding: "Section V shows that two upper bounds differ by a constant factor. The claim needs a matching " +
				"lower bound without errors, and C^(1) is not one: for a single neuron it is about n·log₂ n, " +
				"against the true 2n.",
			Checks: []claim.Check{claim.Grid("W=100,1e4,1e6 eps=0.1,0.25").ParameterRange("W=100:1e7 eps=[0,0.45]").
				Check(func(t *claim.T, p claim.Point) {
					weights, eps := p.Int("W"), p.Real("eps")
					errorFree := capacity.FeedforwardRandom(weights, zero)
					gain := capacity.FeedforwardExhaustive(weights, eps).Div(errorFree)
					limit := reals.Ln2().Div(capacity.Redundancy(eps))
					t.Repaired().Less("the bounds differ by under twice ln 2/(ln 2 − H(ε))", gain, limit.MulInt(2))
					t.Repaired().Less("one neuron fails at half of C^(1), so that is no capacity",
						capacity.Cover(weights, justAbove(errorFree)/2), half)
					t.Tabulate("The two upper bounds", claim.Given("W", weights), claim.Given("ε", eps),
						claim.Bound("C^(1) at ε = 0", errorFree),
						claim.Exact("C^(2) over it", gain), claim.Limit("as W → ∞", limit))
					t.Key("upper bounds differ ×%.3g at ε = %v", gain.Float64(), eps)
					t.Open("The paper gives no lower bound on the error-free capacity of a general network, and we " +
						"have none that matches.")
				}).Method("The ratio of the two upper bounds is enclosed; nothing more can be computed.")},
		},
		claim.Definition("venkatesh/s1-sgn", "§I, notation",
			"sgn 0 = +1, which we call the plus rule; the strict rule counts a zero field as wrong. Logarithms are "+
				"natural, and B(u, r) is the closed Hamming ball.", "sim/signs.Plus"),
		claim.Definition("venkatesh/s1-binomial", "§I, notation", "b(k; N, p) = C(N, k)·p^k·(1−p)^(N−k), with 0^0 = 1.",
			"theorems/binomial.PMF"),
		claim.Definition("venkatesh/s1-order-notation", "§I, notation",
			"O, Ω and o compare positive sequences, and c₁, c₂, … are positive constants. A check supplies the "+
				"constants and tests the rate.",
			"props/claim.T.Converges"),
	}
}

// store is a few memories, to be stored by the outer-product rule, and a radius around them.
type store struct {
	Memories [][]int8
	Radius   int
}

func (s store) build() (*recurrent.Network, *signs.Matrix) {
	memories := claim.Must(signs.FromRows(s.Memories))
	return claim.Must(recurrent.OuterProduct(memories)), memories
}

// smallStores begins with a memory that attracts its whole ball.
func smallStores() claim.Values[store] {
	return claim.ForAll(60, "1 to 4 memories on 3 to 6 neurons", func(t *rapid.T) store {
		n := rapid.IntRange(3, 6).Draw(t, "n")
		memory := rapid.SliceOfN(rapid.SampledFrom([]int8{1, -1}), n, n)
		return store{rapid.SliceOfN(memory, 1, 4).Draw(t, "memories"), rapid.IntRange(0, (n-1)/2).Draw(t, "radius")}
	}).Pin(func() []store { return []store{{[][]int8{{1, -1, 1, 1, -1}}, 1}} })
}

func checkNestedEvents(t *claim.T, s store) {
	network, memories := s.build()
	confined := claim.Must(network.TrajectoryWithin(t.Context(), memories, s.Radius, 1<<memories.Cols()))
	if claim.Must(network.BallInvariant(t.Context(), memories, s.Radius)) {
		t.Invariant().True("an invariant ball confines the trajectory", confined)
	}
	if !confined {
		return
	}
	t.Invariant().True("a confined trajectory has an admissible first step",
		claim.Must(network.FirstStepWithin(memories, s.Radius)))
	_, exists, err := recurrent.Decide(t.Context(), memories, s.Radius, signs.Plus)
	t.Invariant().True("so the event E_ε occurs", claim.Must(exists, err))
}

func checkAdmissibleGrowth(t *claim.T, p claim.Point) {
	eps := p.Real("eps")
	rate := capacity.Entropy(eps)
	exponent := func(n int) reals.Real { return capacity.ErrorPatternCount(n, eps).Ln().DivInt(n) }
	maxGap := func(n int) reals.Real { return reals.Int(n + 1).Ln().DivInt(n).Add(capacity.Entropy(reciprocal(n))) }
	t.Converges("ln(ball)/n → H(ε)", []int{100, 10_000, 1_000_000}, exponent, rate, maxGap)
	t.Covering("venkatesh/s1-feedforward-choices").Converges("ln(choices)/m → H(ε)", []int{10_000, 1_000_000},
		exponent, rate, maxGap)
}

func checkAdmissibleCount(t *claim.T, p claim.Point) {
	n, m := p.Int("n"), p.Int("m")
	t.Assume(n*m <= 16)
	memories, radius, admissible := signs.Random(t.Rand("memories"), m, n), claim.Floor(p.Real("eps").MulInt(n)), 0
	for steps := range allMatrices(m, n) {
		farthest := 0
		for row := range m {
			farthest = max(farthest, signs.Distance(steps, row, memories, row))
		}
		if farthest <= radius {
			admissible++
		}
	}
	t.Equal("the sets counted one by one number (ball)^m", reals.Int(admissible),
		capacity.ErrorPatternCount(n, p.Real("eps")).PowInt(m))
}
