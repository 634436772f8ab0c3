package venkatesh

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/neuron"
	"github.com/memcap/memcap/sim/recurrent"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/sim/trial"
	"github.com/memcap/memcap/theorems/binomial"
	"github.com/memcap/memcap/theorems/capacity"
	"github.com/memcap/memcap/theorems/reals"
)

// quickRounds is enough for the learner to pass 2n/(1−2ε).
const quickRounds = 400

// tryLearner reports whether the learner finds a network, whose errors are then counted afresh.
func tryLearner(t *claim.T, memories *signs.Matrix, radius, rounds int) (bool, error) {
	network, err := recurrent.Learn(t.Context(), memories, radius, rounds)
	if errors.Is(err, neuron.ErrUndecided) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	return network.FirstStepWithin(memories, radius)
}

// findLearnedCount returns a number of random memories for which the learner found a
// network. It doubles and then bisects, in steps of n/8, up to twice the upper capacity.
func findLearnedCount(t *claim.T, n, radius int) int {
	return t.Shared(fmt.Sprint("most learned ", n, radius), func(seed trial.Seed) int {
		step, rounds := n/8, t.Effort(quickRounds, recurrent.LearnRounds)
		feasible, infeasible := 0, justAbove(capacity.UpperCapacity(n, reals.Frac(radius, n)))*2/step
		memories := signs.Random(seed.Rand(0), infeasible*step, n)
		for infeasible-feasible > 1+feasible/16 {
			middle := min((feasible+infeasible)/2, max(2*feasible, 16))
			if claim.Must(tryLearner(t, memories.Slice(0, middle*step), radius, rounds)) {
				feasible = middle
			} else {
				infeasible = middle
			}
		}
		return feasible * step
	})
}

func exhaustiveLowerClaims() []claim.Claim {
	const proof = "§IV-B, proof of Theorem 4.3"
	return []claim.Claim{
		{
			ID: "venkatesh/thm4.3", Tier: result.MainResult, Title: "Chosen errors do at least as well",
			Where: "§IV-B, Theorem 4.3", Limit: true,
			Setting: exhaustiveSetting + " The theorem says that 2n/(1−2ε) is a lower capacity. Under the random " +
				"protocol of Theorem 4.1, a random fraction 2ε of the components may be wrong and the others " +
				"must be right.",
			Statement: "If the εn errors in each memory may be placed freely, n neurons can store at least 2n/(1−2ε) " +
				"random memories.",
			TeX: `C_\epsilon(n) \ge \frac{2n}{1-2\epsilon}`, Domain: "0 ≤ ε < ½, n → ∞",
			Finding: "The theorem holds, though one step needs more care than it is given. A learner that places its " +
				"own errors does clearly better.",
			Proof: &claim.Proof{
				Idea: "A network built under the random protocol, at a slightly smaller tolerance, makes at most " +
					"εn errors in every memory.",
				Symbols: []string{"ε′: a tolerance below ε", "K: the number of blocks into which we split the neurons"},
				Steps: []claim.Step{
					{ID: "venkatesh/thm4.1",
						Reason: "Under the random protocol at ε′, nearly 2n/(1−2ε′) memories are stored."},
					{ID: "venkatesh/thm4.3-error-concentration",
						Reason: "Each memory then has about ε′n errors. For Lemma 3.1 to apply, leave out the " +
							"connections inside each block, at the cost of a fraction 1/K of the capacity."},
					{ID: "venkatesh/thm4.3-limit", Reason: "Let ε′ rise to ε, and K grow."},
				},
			},
			Figures: []result.Figure{{
				ID: "exhaustive-bracket", Title: "The bracket for the exhaustive protocol",
				Caption: "At ε = 1/8. Each point is a network that a learner found; past the union bound, most sets " +
					"of memories have none.",
				X: result.Axis{Label: "neurons n", Log: true}, Y: result.Axis{Label: "memories per neuron"},
			}},
			Checks: []claim.Check{
				claim.Grid("eps=0.1,0.25,0.4 lambda=0.2").ParameterRange("eps=[0.01,0.45] lambda=[0.1,0.9]").
					Check(checkBlockConstruction).
					Method("The probability that the block construction fails is bounded at growing n, with m = " +
						"(1−λ)·2n/(1−2ε)."),
				claim.Once("3 blocks of 4 neurons, m = 14", checkBlockFailureTerms).Supporting(),
				claim.Grid("n=48 eps=1/4 load=1").Full("n=48 eps=1/8 load=1", "n=128 eps=0.1 load=1").
					ParameterRange("n=48:128 eps=[0.1,0.3] load=[0.1,1]").
					Check(checkLearner).Statistical(1).Supporting().
					Method("A learner finds integer weights, and the errors in every memory are counted."),
				claim.Once("ε = 1/8, n = 32 to 64 (128 at full effort)", plotBracket).Supporting().
					Method("The capacity is bracketed by the learner from below, and by the union bound from above."),
			},
		},
		{
			ID: "venkatesh/thm4.3-error-concentration", Title: "The errors concentrate", Where: proof, Limit: true,
			Statement: "Within capacity, the random protocol at ε′ can leave at most (ε′ + o(1))·n errors in " +
				"every memory.",
			Domain: "0 ≤ ε′ < ½, n → ∞",
			Uses:   []string{"venkatesh/thm4.1", "venkatesh/lem3.1", "venkatesh/s2b-expected-errors"},
			Finding: "True for well-chosen weights, but Lemma 3.1 does not apply as it stands: the errors of " +
				"different neurons are dependent. Split the neurons into blocks with no connections inside them. The " +
				"errors within a block are then independent, each of probability ε′.",
			Checks: []claim.Check{
				claim.Grid("size=8 eps=0.25").ParameterRange("size=1:64 eps=[0,1/2)").
					Check(func(t *claim.T, p claim.Point) {
						size := p.Int("size")
						t.Distribution("the errors of a block in one memory are Binomial(size, ε′)",
							blockErrorCounts(t, size, t.Effort(2500, 50_000), p.Real("eps")),
							func(k int) reals.Real { return binomial.PMF(size, k, p.Real("eps")) })
					}).Statistical(1),
				claim.Once("n = 10, all weights 1", checkDependentErrors).Supporting(),
			},
		},
		{
			ID: "venkatesh/thm4.3-limit", Title: "From ε′ to ε", Where: proof,
			Statement: "If 2n/(1−2ε′) is a lower capacity for every ε′ < ε, so is 2n/(1−2ε). For a given λ, it " +
				"suffices to take ε′ = ε₁ = ε·(1 − λ(1−2ε)/2).",
			Domain: "0 < ε < ½", Uses: []string{"venkatesh/def2.2"},
			Checks: []claim.Check{
				claim.Prove("(1 - lambda)*random_capacity(n, eps) < (1 - lambda/2)*random_capacity(n, eps_1) and "+
					"0 < eps_1 < eps",
					"eps in (0,1/2)", "lambda in (0,1)", "n in int[1,inf)", "eps_1 in (-inf,inf)").
					Given("eps_1 = eps*(1 - lambda*(1 - 2*eps)/2)"),
			},
		},
	}
}

// checkBlockConstruction spends a third of λ on the tolerance and a third on the blocks.
func checkBlockConstruction(t *claim.T, p claim.Point) {
	o := offsetAt(p)
	third := o.lambda.DivInt(3)
	// The least ε′ ≥ 0 whose capacity is at least 1 − λ/3 times that of ε.
	inner := reals.Max(capacity.NormalFraction(o.eps).Div(third.Complement()).Complement().DivInt(2), zero)
	blocks := claim.Ceil(third.Inv())
	// Per neuron of a block: the rate of (1), and Hoeffding's for the errors.
	rate := reals.Min(capacity.RandomExponent(third.Complement()).MulInt(blocks-1), o.eps.Sub(inner).Square().MulInt(2))
	factor := 2*blocks + blocks*claim.Ceil(capacity.RandomCapacity(blocks, o.eps))
	checkUnionDecay(t, "with n neurons in each block, the probability that the construction fails → 0", factor, rate,
		func(size int) reals.Real {
			return capacity.BlockFailure(blocks, size, o.below(blocks*size), inner, o.eps)
		})
}

// checkBlockFailureTerms sums the two terms of the construction's bound directly.
func checkBlockFailureTerms(t *claim.T) {
	const blocks, size, m, inputs = 3, 4, 14, 8
	inner, eps := reals.Frac(1, 10), reals.Frac(3, 10) // a block may make one error
	unreliable := capacity.Mixture(m, inner, func(k int) reals.Real { return capacity.CoverFailure(inputs, k) })
	tooManyErrors := binomial.PMF(size, 0, inner).Add(binomial.PMF(size, 1, inner)).Complement()
	t.Invariant().Equal("the bound is a union over the neurons, and over the blocks of each memory",
		capacity.BlockFailure(blocks, size, m, inner, eps),
		unreliable.MulInt(blocks*size).Add(tooManyErrors.MulInt(blocks*m)))
}

// checkLearner asserts an invariant, since a search that fails says nothing against the theorem.
func checkLearner(t *claim.T, p claim.Point) {
	n, m := p.Int("n"), protocolAt(p).MemoryCount
	radius := claim.Floor(p.Real("eps").MulInt(n))
	measured := t.Rate(t.Count("learn", 60, func(rng *rand.Rand) (bool, error) {
		return tryLearner(t, signs.Random(rng, m, n), radius, quickRounds)
	}))
	t.Invariant().SignificantlyGreater("a learner stores most sets of m = load·2n/(1−2ε) memories", measured, half)
}

func plotBracket(t *claim.T) {
	const figure = "exhaustive-bracket"
	eps := reals.Frac(1, 8)
	lower, upper := capacity.RandomCapacity(1, eps), capacity.UpperCapacity(1, eps)
	for n := 32; n <= 256; n *= 2 {
		upperBound := reals.Frac(claim.Must(capacity.UnionCrossing(n, eps)), n)
		cells := []claim.Cell{claim.Limit("Theorem 4.3", lower), claim.Bound("union bound", upperBound),
			claim.Limit("Theorem 4.4", upper)}
		t.Plot(figure, "", float64(n), cells...)
		if n > t.Effort(64, 128) {
			continue
		}
		learned := reals.Frac(findLearnedCount(t, n, n/8), n)
		t.At("n=%d", n).Invariant().Less("the learner stays under the union bound", learned, upperBound)
		t.Plot(figure, "", float64(n), claim.Observed("learner", learned))
		t.Tabulate("Memories per neuron at ε = 1/8", claim.Given("n", n), cells[0], claim.Observed("learner", learned),
			cells[1], cells[2])
		t.Key("ε = 1/8, n = %d: learned %.3g·n, over %.3g·n", n, learned.Float64(), lower.Float64())
	}
}

// checkDependentErrors takes weights that know nothing of the memory, so each neuron errs about half of the time.
func checkDependentErrors(t *claim.T) {
	const n = 10
	ones := signs.FromFunc(1, n, func(int, int) bool { return true })
	states, allWrong := claim.Must(neuron.Cube(n)), 0
	for _, wrong := range claim.Must(claim.Must(recurrent.OuterProduct(ones)).CountErrors(states, states, signs.Plus)) {
		if wrong == n {
			allWrong++
		}
	}
	t.Invariant().Equal("all n neurons err together on C(n, n/2) states, not on 1", reals.Int(allWrong),
		reals.BigInt(binomial.Coefficient(n, n/2)))
}
