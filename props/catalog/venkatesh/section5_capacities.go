package venkatesh

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/feedforward"
	"github.com/memcap/memcap/sim/neuron"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/capacity"
	"github.com/memcap/memcap/theorems/reals"
)

// randomCutBound bounds P{R_ε} at m = (1+λ)·C_ε^(1), by the repaired cut of Theorem 4.1.
func (o offset) randomCutBound(weights int) reals.Real {
	m := justAbove(capacity.FeedforwardRandom(weights, o.eps).Mul(o.lambda.AddInt(1)))
	cut := o.cut(m, o.lambda.DivInt(-2))
	return capacity.CutBound(m, o.eps, cut, capacity.FeedforwardBound(weights, cut))
}

const feedforwardSetting = "A feedforward network of threshold neurons has W real weights and one output. It must " +
	"give m fixed points their labels, which are independent and equally likely to be +1 or −1. H is the binary " +
	"entropy, in nats."

// The ids of the lemmas on the root of Section V.
const (
	feedforwardRoot    = "lemma/feedforward-root"
	feedforwardLeading = "venkatesh/s5-c2-asymptotic"
)

// proveFeedforwardDecay states that the union bound vanishes past the root, at the tolerance eps: a number, or a
// variable with the given domain.
func proveFeedforwardDecay(eps string, domains ...string) claim.Check {
	root := "feedforward_capacity(W, " + eps + ")"
	return claim.Prove("feedforward_bound(W, m, "+eps+") <= exp(-lambda*W*(ln(W) - 1))",
		append(domains, "lambda in (0,inf)", "W in int[3,inf)", "m in int[1,inf)")...).Given("m >= (1 + lambda)*"+root).
		Using(entropyParabola, "c = "+eps).Using("venkatesh/lem3.1-entropy-range", "c = "+eps).
		Using(intermediateValue+"#2", "eps = "+eps).
		Using(feedforwardRoot+"#2", "r = output_redundancy("+eps+")", "C = "+root).
		SampleWithin("W=3:1000 m=1000:1000000 lambda=(0,10]")
}

func feedforwardCapacityClaims() []claim.Claim {
	symbols := []string{"W: the number of weights",
		"P(m): the probability that the network realises uniform labels on m points"}
	return []claim.Claim{
		claim.Definition("venkatesh/s5-c1", "§V",
			"C^(1) solves C·ln 2 = W·ln C. We take the larger of its two roots, which exist for W ≥ 2.",
			"theorems/capacity.FeedforwardRandom"),
		{
			ID: feedforwardRoot, Title: "The root of C·r = W·ln C", Where: "for §V",
			Statement: "The larger root C of C·r = W·ln C is near W·ln W/r, and beyond it W·ln m − m·r falls linearly.",
			Checks: []claim.Check{
				claim.Prove("ln(m) <= ln(C) + m/C - 1", "C in (0,inf)", "m in (0,inf)"),
				claim.Prove("W*ln(m) - m*r <= -lambda*W*(ln(W) - 1)",
					"W in [3,inf)", "C in [W,inf)", "r in (0,inf)", "lambda in (0,inf)", "m in [(1 + lambda)*C, inf)").
					Given("r = W*ln(C)/C").Using(feedforwardRoot),
				claim.Prove("1 <= C*r/(W*ln(W)) <= 1 + ln(2*ln(W/r)/r)/ln(W)", "W in [2,inf)", "C in [W,inf)",
					"r in (0,1]").Given("r = W*ln(C)/C", "C*r >= W"),
			},
		},
		{
			ID: "venkatesh/s5-c1-asymptotic", Where: "§V", Limit: true,
			Statement: "C^(1) = (W·ln W/ln 2)·[1 + O(ln ln W/ln W)].",
			Domain:    "W → ∞", Uses: []string{"venkatesh/s5-c1"},
			Finding: "The approach is slow: the leading term is still a fifth too small at a million weights.",
			Checks: []claim.Check{
				claim.Prove("1 <= feedforward_capacity(W, 0)/feedforward_leading(W, 0) <= 1 + "+
					"ln(2*ln(W/ln(2))/ln(2))/ln(W)", "W in int[2,inf)").
					Using(feedforwardLeading, "eps = 0").SampleWithin("W=2:1e12"),
			},
		},
		{
			ID: "venkatesh/s5-c1-upper", Title: "Past C^(1), random labels are rarely realisable", Where: "§V",
			Limit:     true,
			Statement: "The probability of realising uniform labels tends to 0 when m ≥ (1+λ)·C^(1).",
			Domain:    "λ > 0, W → ∞", Uses: []string{"venkatesh/s5-c1"}, Assumes: []string{"venkatesh/s5-exp-bound"},
			Checks: []claim.Check{proveFeedforwardDecay("0")},
		},
		{
			ID: "venkatesh/thm5.1-reference", Title: "The cut of Theorem 4.1 again", Where: "§V, before Theorem 5.1",
			Statement: "The argument of Theorem 4.3 carries over.",
			Uses:      []string{"venkatesh/thm4.3"}, Expect: result.Corrected, Impact: result.Slip,
			Finding: "That argument gives a lower capacity, which C^(1)/(1−2ε) is not: a single neuron fails " +
				"far below it.",
			Correction: "The argument needed is the upper half of Theorem 4.1, with the repaired cut.",
			Checks: []claim.Check{claim.Grid("eps=0,0.25 lambda=0.2").ParameterRange("eps=[0,0.45] lambda=[0.2,0.5]").
				Check(func(t *claim.T, p claim.Point) {
					const inputs = 1000
					o := offsetAt(p)
					m := justAbove(capacity.FeedforwardRandom(inputs, o.eps).Mul(o.lambda.Complement()))
					t.Printed().Greater("as in Theorem 4.3, success is likely below the bound, for one neuron",
						capacity.NeuronReliable(inputs+1, m, o.eps), half)
					t.Repaired().Less("as in Theorem 4.1, the cut sum is small above it", o.randomCutBound(inputs),
						reciprocal(inputs))
				})},
		},
		{
			ID: "venkatesh/thm5.1", Tier: result.MainResult, Title: "Feedforward, random errors",
			Where: "§V, Theorem 5.1", Limit: true,
			Setting: feedforwardSetting + " Each point is a don't-care with probability 2ε, and is otherwise normal. " +
				"R_ε is the event that some weights label every normal point rightly.",
			Statement: "Under the random protocol, a feedforward network of W weights stores no more than " +
				"C^(1)/(1−2ε) patterns, where C^(1)·ln 2 = W·ln C^(1).",
			TeX:    `C^{(1)}_\epsilon = \frac{C^{(1)}_0}{1-2\epsilon},\quad C^{(1)}_0\log 2 = W\log C^{(1)}_0`,
			Domain: "0 ≤ ε < ½, W → ∞",
			Proof: &claim.Proof{
				Idea: "The network computes at most m^W of the 2^m labellings, and about (1−2ε)m of the points are " +
					"normal.", Symbols: symbols,
				Steps: []claim.Step{
					{ID: "venkatesh/s5-layer-product",
						Reason: "Each unit sees at most m points, so Lemma 3.2 bounds its choices."},
					{ID: "venkatesh/s5-exp-bound",
						Reason: "Each factor is at most m to the power of the unit's inputs."},
					{ID: "venkatesh/s5-c1-upper", Reason: "So P(m) vanishes past C^(1)."},
					{ID: "venkatesh/s5-mixture", Reason: "Average over the number of normal points."},
					{ID: "venkatesh/thm5.1-reference", Reason: "Cut that sum as in the upper half of Theorem 4.1."},
				},
			},
			Checks: []claim.Check{
				claim.Grid("eps=0,0.1,0.25 lambda=0.2").ParameterRange("eps=[0,0.49] lambda=[0.2,0.8]").
					Check(func(t *claim.T, p claim.Point) {
						o := offsetAt(p)
						t.Converges("the bound on P{R_ε} → 0 at m = (1+λ)·C^(1)/(1−2ε)", []int{1000, 10_000, 1_000_000},
							o.randomCutBound, zero, reciprocal)
						normalCount := capacity.FeedforwardRandom(100, o.eps).Mul(capacity.NormalFraction(o.eps))
						t.Invariant().AgreesToPrecision("at the bound, the normal points number C^(1)", normalCount,
							normalCount.Log2().MulInt(100))
						t.Key("W = 100, ε = %v: at most %.0f", o.eps, capacity.FeedforwardRandom(100, o.eps).Float64())
					}).Method("The cut sum is enclosed at growing W."),
				newConstructionCheck(false),
			},
		},
		{
			ID: "venkatesh/thm5.2-union-bound", Title: "The union bound for a feedforward network", Where: "§V",
			Statement: "P{E_ε} ≤ P(m)·Σ_{k ≤ εm} C(m, k) < exp(−m·ln 2 + W·ln m + m·H(ε)).",
			Domain:    "0 ≤ ε < ½, m ≥ 4",
			Uses:      []string{"venkatesh/s5-event-e", "venkatesh/s5-exp-bound", "venkatesh/thm4.4-ball-bound"},
			Checks:    []claim.Check{smallLayeredNetworks(30, 4).Check(checkFeedforwardUnionBound)},
		},
		claim.Definition("venkatesh/s5-c2", "§V",
			"C^(2) solves C·[ln 2 − H(ε)] = W·ln C. We take the larger root, which exists for every ε < ½ when W ≥ 2.",
			"theorems/capacity.FeedforwardExhaustive"),
		{
			ID: feedforwardLeading, Where: "§V", Limit: true,
			Statement: "C^(2) = W·ln W/(ln 2 − H(ε))·[1 + O(ln ln W/ln W)].",
			Domain:    "fixed ε, W → ∞", Uses: []string{"venkatesh/s5-c2"},
			Finding: "The constant in the error term grows as ε nears ½.",
			Checks: []claim.Check{
				claim.Prove("1 <= feedforward_capacity(W, eps)/feedforward_leading(W, eps) <= 1 + "+
					"ln(2*ln(W/output_redundancy(eps))/output_redundancy(eps))/ln(W)", "W in int[2,inf)", tolerances).
					Using(entropyParabola, "c = eps").Using("venkatesh/lem3.1-entropy-range", "c = eps").
					Using(intermediateValue+"#2").
					Using(feedforwardRoot+"#3", "r = output_redundancy(eps)", "C = feedforward_capacity(W, eps)").
					SampleWithin("W=2:1e12").PinAt("W=1e12 eps=0.1"),
			},
		},
		{
			ID: "venkatesh/thm5.2", Tier: result.MainResult, Title: "Feedforward, chosen errors",
			Where: "§V, Theorem 5.2", Limit: true,
			Setting: feedforwardSetting + " E_ε is the event that some weights mislabel at most εm of the points.",
			Statement: "With εm errors placed freely, a feedforward network of W weights stores no more than C^(2) " +
				"patterns, where C^(2)·[ln 2 − H(ε)] = W·ln C^(2).",
			TeX: `C^{(2)}_\epsilon\,[\log 2 - H(\epsilon)] = W\log C^{(2)}_\epsilon`, Domain: "0 ≤ ε < ½, W → ∞",
			Uses: []string{"venkatesh/s5-c2"}, Assumes: []string{"venkatesh/thm5.2-union-bound"},
			Finding: "The paper asks that ε be small, but any ε < ½ will do.",
			Proof: &claim.Proof{
				Idea: "Each of at most m^W dichotomies serves one Hamming ball of labellings, and past C^(2) the " +
					"balls cover almost nothing.", Symbols: symbols,
				Steps: []claim.Step{
					{ID: "venkatesh/thm5.2-union-bound", Reason: "Sum over the sets of at most εm errors."},
					{ID: feedforwardRoot, Reason: "The exponent W·ln m − m·[ln 2 − H(ε)] is 0 at C^(2), and at " +
						"most −λW·(ln W − 1) from (1+λ)·C^(2) on."},
				},
			},
			Figures: []result.Figure{{
				ID: "feedforward-bounds", Title: "Bounds for feedforward networks",
				Caption: "At ε = 0.1. Each point is a network of n inputs and n hidden units that was built, with " +
					"its errors placed freely and counted.",
				X: result.Axis{Label: "weights W", Log: true}, Y: result.Axis{Label: "patterns", Log: true},
			}},
			Checks: []claim.Check{
				proveFeedforwardDecay("eps", tolerances),
				claim.Grid("eps=0,0.1,0.25,0.4 lambda=0.2").ParameterRange("eps=[0,0.45] lambda=[0.01,2]").
					Check(checkExhaustiveExponent).Supporting().Method("The union bound is enclosed at growing W."),
				newConstructionCheck(true),
				claim.Once("n = 4 to 16 at ε = 0.1", plotFeedforward).Supporting().
					Method("The most patterns that a construction stores must lie under the bound."),
			},
		},
	}
}

func checkFeedforwardUnionBound(t *claim.T, l layered) {
	m, dichotomies := len(l.Points), l.dichotomies(t, signs.Plus)
	for allowed := 0; 2*allowed < m; allowed++ {
		at, eps := t.At("εm=%d", allowed), reals.Frac(allowed, m)
		union := labellingProbability(dichotomies, m, allPointsMask, 0).Mul(capacity.ErrorPatternCount(m, eps))
		at.LessEq("P{E_ε} ≤ P(m)·Σ C(m, k)", labellingProbability(dichotomies, m, allPointsMask, allowed), union)
		at.Less("that is below the exponential", union,
			capacity.FeedforwardUnionBound(capacity.WeightCount(l.Layers), m, eps))
	}
}

func checkExhaustiveExponent(t *claim.T, p claim.Point) {
	eps, lambda := p.Real("eps"), p.Real("lambda")
	root := func(weights int) reals.Real { return capacity.FeedforwardExhaustive(weights, eps) }
	t.Converges("the union bound → 0 at m = (1+λ)·C^(2)", []int{10, 100, 10_000}, func(weights int) reals.Real {
		return capacity.FeedforwardUnionBound(weights, justAbove(root(weights).Mul(lambda.AddInt(1))), eps)
	}, zero, func(weights int) reals.Real {
		return lambda.AddInt(1).Ln().Sub(lambda.Mul(root(weights).Ln())).MulInt(weights).Exp()
	})
	t.Key("W = 100, ε = %v: at most %.0f", eps, root(100).Float64())
}

// tryConstruction reports whether the protocol's task was shown to be feasible.
func tryConstruction(t *claim.T, protocol feedforward.Protocol, rng *rand.Rand) (bool, error) {
	built, err := protocol.Trial(t.Context(), rng)
	if errors.Is(err, neuron.ErrUndecided) {
		return false, nil
	}
	return built, err
}

// newConstructionCheck holds the load that a construction reaches under the bound of a protocol.
func newConstructionCheck(exhaustive bool) claim.Check {
	return claim.Grid("n=7 hidden=8 eps=0.1").ParameterRange("n=7:20 hidden=8:20:2 eps=[0,0.4]").
		Check(func(t *claim.T, p claim.Point) {
			shape, eps := feedforward.Shape{p.Int("n"), p.Int("hidden"), 1}, p.Real("eps")
			m := claim.Floor(reals.Frac((shape[0]-1)*shape[1], 2).Div(capacity.NormalFraction(eps)))
			protocol := feedforward.Protocol{Shape: shape, PointCount: m, Epsilon: p.Rat("eps"), Exhaustive: exhaustive}
			bound := capacity.FeedforwardRandom(capacity.WeightCount(shape), eps)
			if exhaustive {
				bound = capacity.FeedforwardExhaustive(capacity.WeightCount(shape), eps)
			}
			measured := t.Rate(t.Count("construct", 60,
				func(rng *rand.Rand) (bool, error) { return tryConstruction(t, protocol, rng) }))
			t.Invariant().SignificantlyGreater("a construction mostly stores hidden·(n−1)/(2−4ε) patterns",
				measured, half)
			t.Invariant().Less("that is under the bound", reals.Int(m), bound)
			t.Tabulate("A lower bound by construction", claim.Given("W", shape.WeightCount()), claim.Given("ε", eps),
				claim.Given("m", m), claim.Measured("built", measured), claim.Bound("upper capacity", bound))
		}).Statistical(1).Supporting().
		Method("Integer weights are built for Gaussian points, and their errors are counted.")
}

func plotFeedforward(t *claim.T) {
	eps := reals.Frac(1, 10)
	tolerance, _ := eps.Rat()
	for _, n := range []int{4, 6, 8, 12, 16} {
		at, shape := t.At("n=%d", n), feedforward.Shape{n, n, 1}
		weights, stored := shape.WeightCount(), 0
		bound := capacity.FeedforwardExhaustive(weights, eps)
		for m := n * n / 2; m <= 2*n*n; m += n * n / 8 {
			protocol := feedforward.Protocol{Shape: shape, PointCount: m, Epsilon: tolerance, Exhaustive: true}
			if claim.Must(tryConstruction(at, protocol, at.Rand(fmt.Sprint("points ", m)))) {
				stored = m
			}
		}
		at.Invariant().Less("the construction stays under C^(2)", reals.Int(stored), bound)
		t.Plot("feedforward-bounds", "", float64(weights), claim.Bound("C^(2), Theorem 5.2", bound),
			claim.Bound("C^(1)/(1−2ε), Theorem 5.1", capacity.FeedforwardRandom(weights, eps)),
			claim.Observed("constructed", max(stored, 1)))
	}
}
