package venkatesh

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sort"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/capacity"
	"github.com/memcap/memcap/theorems/reals"
)

// networkSetting describes the model that both error protocols share.
const networkSetting = "A network has n neurons, each with the state +1 or −1. In one step every neuron takes the " +
	"sign of a weighted sum of the other n − 1, with sgn 0 = +1. The weights are any real numbers, chosen after " +
	"seeing m memories: states whose mn components are independent and equally likely to be +1 or −1. "

// capacitySetting defines the terms of Definition 2.2.
const capacitySetting = " C(n) is an upper capacity if, for every λ > 0, the probability of success tends to 0 as n " +
	"→ ∞ whenever m ≥ (1+λ)·C(n); a lower capacity if it tends to 1 whenever m ≤ (1−λ)·C(n); and a capacity if both."

const exhaustiveSetting = networkSetting + "Under the exhaustive error protocol, with a tolerance 0 ≤ ε < ½, the " +
	"network succeeds if some weights take every memory, in one step, to a state that differs from it in at most εn " +
	"components. The errors may fall anywhere, and E_ε is the event of success." + capacitySetting

const separationSetting = " P(N, k) is the probability that one neuron with N inputs can give k random patterns of " +
	"signs their independent random labels."

func exhaustiveUpperClaims() []claim.Claim {
	return []claim.Claim{
		{
			ID: "venkatesh/thm4.4", Tier: result.MainResult, Headline: 4, Title: "The κ_ε bound on capacity",
			Where: "§IV-B, Theorem 4.4", Limit: true, Topics: []string{"kappa"},
			Setting: exhaustiveSetting + separationSetting + " H(c) = −c·ln c − (1−c)·ln(1−c) is the binary entropy, " +
				"and κ_ε is the root κ ≥ 1 of H((1−2ε)/(2κ)) + H(ε) = ln 2. The theorem says that 2κ_ε·n/(1−2ε) is " +
				"an upper capacity. The formal statement is about the union bound U, which satisfies P{E_ε} ≤ U. It " +
				"gives U ≤ 1/(δ²n) for a δ > 0 that does not depend on n, so P{E_ε} tends to 0.",
			Statement: "Wherever the εn errors in each memory are placed, n neurons cannot store more than " +
				"2κ_ε·n/(1−2ε) random memories.",
			TeX: `C_\epsilon(n) \le \frac{2\kappa_\epsilon n}{1-2\epsilon},\quad ` +
				`H\!\left(\frac{1-2\epsilon}{2\kappa_\epsilon}\right)+H(\epsilon)=\ln 2`,
			Domain: "0 ≤ ε < ½, n → ∞", Uses: []string{"venkatesh/eq5", "venkatesh/def2.2"},
			Assumes: []string{"venkatesh/lem3.2", "venkatesh/thm4.4-union-bound"},
			Finding: "The theorem holds. The remark after it does not: κ_ε does not level off at 505, but is 600.07 " +
				"at ε = 0.49 and has no upper bound. So the gain of at most 505/(1−2ε) in the paper's conclusions " +
				"fails for ε near ½.",
			Proof: &claim.Proof{
				Idea: "If the network succeeds, some neuron makes at most εm errors. It has at most exp(m·H(ε)) sets " +
					"of errors to choose from, and past the bound each is so unlikely to be realisable that all " +
					"together are too.",
				Symbols: []string{
					"ξ = (1−2ε)/(2κ_ε), so that H(ξ) + H(ε) = ln 2", "λ > 0: fixed, with m ≥ (1+λ)·2κ_ε·n/(1−2ε)",
					"x = ξ/(1+λ), so that n ≤ xm", "δ = ln 2 − H(ε) − H(x)",
				},
				Steps: []claim.Step{
					{ID: kappaExists, Reason: "ln 2 − H(ε) − H(c) is positive at c = 0 and not at c = ½ − ε. So it " +
						"has a zero ξ in between, and κ_ε ≥ 1."},
					{ID: "venkatesh/eq5-unique",
						Reason: "H rises strictly on [0, ½], so there is no other zero there."},
					{ID: "venkatesh/thm4.4-pigeonhole", Reason: "If each memory has at most εn errors, there are at " +
						"most εmn in all. So one of the n neurons makes at most εm."},
					{ID: "venkatesh/thm4.4-fixed-targets", Reason: "Fix a neuron and the memories on which it errs. " +
						"It does not read its own state, so its m targets are random signs that are independent of " +
						"its inputs. It can meet them with probability P(n−1, m)."},
					{ID: "venkatesh/thm4.4-union-bound", Reason: "Add up over the n neurons and their sets of " +
						"errors: P{E_ε} ≤ n·P(n−1, m)·Σ_{k ≤ εm} C(m, k)."},
					{ID: "venkatesh/lem3.2", Reason: "A neuron with n − 1 inputs computes at most 2·Σ_{i < n−1} " +
						"C(m−1, i) + 1 of the 2^m labellings of m points. So P(n−1, m) is at most the probability of " +
						"n − 1 or fewer successes in m − 1 trials of probability ½."},
					{ID: "venkatesh/thm4.4-p-bound",
						Reason: "As n − 1 ≤ x(m−1), Chernoff's bound gives P(n−1, m) ≤ exp(−(m−1)·[ln 2 − H(x)])."},
					{ID: "venkatesh/thm4.4-ball-bound",
						Reason: "Chernoff's bound also gives Σ_{k ≤ εm} C(m, k) ≤ exp(m·H(ε))."},
					{ID: "venkatesh/thm4.4-exponent", Reason: "Multiply: P{E_ε} ≤ 2n·exp(−δm)."},
					{ID: "venkatesh/thm4.4-delta-positive",
						Reason: "δ = H(ξ) − H(x) is positive because x < ξ ≤ ½, and it does not depend on n."},
					{ID: exponentialDecay, Reason: "As m ≥ 2n, the bound is at most 1/(δ²n), which tends to 0."},
				},
			},
			Figures: []result.Figure{{
				ID: "capacity-against-tolerance", Title: "Capacity against the error tolerance",
				Caption: "The capacity for the exhaustive protocol lies under the bound of Theorem 4.4 and above the " +
					"other two curves. The points are for n = 64: networks that a learner found, and where one " +
					"neuron succeeds half of the time under the random protocol.",
				X: result.Axis{Label: "error tolerance ε"}, Y: result.Axis{Label: "memories per neuron", Log: true},
			}},
			Checks: []claim.Check{
				claim.Prove("overload_exponent(eps, lambda) > 0 and "+
					"overload_exponent(eps, lambda)^2*union_bound(n, m, eps) <= 1/n",
					tolerances, "lambda in (0,inf)", "n in int[1,inf)", "m in int[1,inf)").
					Given("m >= (1 + lambda)*upper_capacity(n, eps)").
					Using(kappaExists).Using("venkatesh/thm4.4-delta-positive").
					Using("venkatesh/thm4.4-exponent", "x = critical_fraction(eps)/(1 + lambda)").
					Using(exponentialDecay, "d = overload_exponent(eps, lambda)", "U = union_bound(n, m, eps)").
					SampleWithin("n=2:1000 m=1000:200000 eps=[0,0.3] lambda=(0,10]"), // mostly above the bound
				claim.Grid("eps=0,0.01,0.1,0.25,0.4 lambda=0.1").ParameterRange("eps=[0,0.495] lambda=[0.02,10]").
					Check(checkUnionExponent).Supporting().
					Method("The union bound is enclosed at growing n, on each side of 2κ_ε·n/(1−2ε)."),
				claim.Grid("eps=0,0.01,0.1,0.25,0.4,0.49,0.4999").ParameterRange("eps=[0,1/2)").
					Check(checkAboveConstructions).Supporting().
					Method("κ_ε is enclosed, and the bound must lie above the capacities that two " +
						"constructions reach."),
				smallOverloadedNetworks().Check(checkUnionBound).Supporting().
					Method("The exact probability of E_ε, from every network of three or four neurons, is held " +
						"against the union bound."),
				claim.Once("n = 64, εn = 4 to 16", plotBounds).Supporting().
					Method("A learner places its own errors, and must stay under the bound."),
				claim.Grid("n=64,1024 eps=0.1").ParameterRange("n=8:1e5 eps=[0,0.45]").Check(checkFiniteSize).
					Supporting().
					Method("The exact m from which the union bound is below ½ is compared with the limit."),
			},
		},
	}
}

// checkUnionExponent asserts that δ is the exact decay rate of the union bound.
func checkUnionExponent(t *claim.T, p claim.Point) {
	eps, factor := p.Real("eps"), p.Real("lambda").AddInt(1)
	limit, delta := capacity.UpperCapacity(1, eps), capacity.OverloadExponent(eps, p.Real("lambda"))
	load := limit.Mul(factor)
	rate := delta.Mul(load)
	bound := func(n int) reals.Real { return capacity.CoverUnionBound(n, justAbove(load.MulInt(n)), eps) }
	checkUnionDecay(t, "the union bound is at most 2n·exp(−δm), which tends to 0", 2, rate, bound)
	checkSharpRate(t, "δ is the exact decay rate of the union bound", rate, bound)
	n := slices.Max(decaySizes(rate))
	t.Invariant().Greater("the argument gives no less: below the bound, the union bound exceeds 1",
		capacity.CoverUnionBound(n, justAbove(limit.Div(factor).MulInt(n)), eps), one)
}

func checkAboveConstructions(t *claim.T, p claim.Point) {
	eps := p.Real("eps")
	upper, random := capacity.UpperCapacity(1, eps), capacity.RandomCapacity(1, eps)
	outer := capacity.OuterProductLoad(eps)
	t.GreaterEq("the bound is at least 2n/(1−2ε)", upper, random)
	t.Greater("the bound is above the outer-product rule's capacity", upper, outer)
	t.Tabulate("Memories per neuron, as n → ∞", claim.Given("ε", eps), claim.Exact("κ_ε", capacity.Kappa(eps)),
		claim.Limit("random protocol", random), claim.Limit("outer product", outer), claim.Bound("Theorem 4.4", upper))
	setBoundKey(t, eps)
}

func setBoundKey(t *claim.T, eps reals.Real) {
	t.Key("κ = %v at ε = %v: at most %.4g·n", capacity.Kappa(eps), eps, capacity.UpperCapacity(1, eps).Float64())
}

func checkFiniteSize(t *claim.T, p claim.Point) {
	n, eps := p.Int("n"), p.Real("eps")
	m, limit := claim.Must(capacity.UnionCrossing(n, eps)), capacity.UpperCapacity(n, eps)
	t.Invariant().Between("the union bound passes ½ at this m", half,
		capacity.CoverUnionBound(n, m, eps), capacity.CoverUnionBound(n, m-1, eps))
	t.Invariant().LessEq("that m is within 2·√(2·ln(4n)/n) + 2/n of the limit, relatively",
		reals.Int(m).Div(limit).AddInt(-1).Abs(), transitionWidth(n).MulInt(2))
	t.Tabulate("Memories that no network stores half of the time", claim.Given("n", n), claim.Given("ε", eps),
		claim.Bound("from the union bound", m), claim.Limit("2κ_ε·n/(1−2ε)", limit))
	setBoundKey(t, eps)
}

func plotBounds(t *claim.T) {
	const figure, n = "capacity-against-tolerance", 64
	for percent := range 46 {
		eps := reals.Frac(percent, 100)
		t.Plot(figure, "", eps.Float64(), claim.Bound("Theorem 4.4", capacity.UpperCapacity(1, eps)),
			claim.Limit("random protocol", capacity.RandomCapacity(1, eps)))
		if percent >= 15 {
			t.Plot(figure, "", eps.Float64(), claim.Limit("outer-product rule", capacity.OuterProductLoad(eps)))
		}
	}
	for _, radius := range []int{4, 8, 16} {
		eps, stored := reals.Frac(radius, n), findLearnedCount(t, n, radius)
		t.At("εn=%d", radius).Invariant().Less("the learner stays under the bound", reals.Int(stored),
			capacity.UpperCapacity(n, eps))
		t.Plot(figure, "", eps.Float64(), claim.Observed("learner", float64(stored)/n))
	}
	for percent := 5; percent <= 45; percent += 10 {
		median := findMedianMemoryCount(t, n, reals.Frac(percent, 100))
		t.Plot(figure, "", float64(percent)/100, claim.Observed("one neuron, random protocol", float64(median)/n))
	}
}

// findMedianMemoryCount bisects, on a few trials a step, for the m at which one simulated
// neuron is reliable half of the time. It looks no further than 16 times 2n.
func findMedianMemoryCount(t *claim.T, n int, eps reals.Real) int {
	const step, trials = 4, 21
	return step * sort.Search(32*n/step, func(steps int) bool {
		protocol := newProtocol(n, steps*step, eps)
		counts := t.Count(fmt.Sprint("half success ", protocol.Epsilon, steps), trials,
			func(rng *rand.Rand) (bool, error) { return protocol.NeuronTrial(t.Context(), rng) })
		return 2*counts.Successes < trials
	})
}
