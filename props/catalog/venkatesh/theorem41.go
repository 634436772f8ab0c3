package venkatesh

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/recurrent"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/capacity"
	"github.com/memcap/memcap/theorems/reals"
)

// How far a user may move a simulation of one neuron, and of a whole network.
const (
	neuronRange  = "n=32:1024 eps=[0,0.45] load=[0.1,2]"
	networkRange = "n=32:256 eps=[0,0.45] load=[0.1,2]"
)

// limitRange bounds the tolerance of a limit that is followed to large n.
const limitRange = "eps=[0,0.499]"

var growingSizes = []int{32, 128, 1024, 10_000, 1_000_000}

// medianMemoryCounts returns the last m at which each end of (2) is at least ½.
func medianMemoryCounts(n int, eps reals.Real) (lo, hi int) {
	lo, hi, err := capacity.MedianMemoryCounts(n, eps)
	return claim.Must(lo, err), hi
}

const randomSetting = networkSetting + "Under the random error protocol, with a tolerance 0 ≤ ε < ½, each component " +
	"of each memory is independently marked as a don't-care with probability 2ε, and is otherwise normal. The " +
	"network succeeds if some weights make one step from each memory return all its normal components, and R_ε is " +
	"the event of success. About half of the don't-cares then come out wrong, which is εn errors a " +
	"memory." + capacitySetting

func randomCapacityClaims() []claim.Claim {
	return []claim.Claim{{
		ID: "venkatesh/thm4.1", Tier: result.MainResult, Headline: 3, Title: "Capacity 2n/(1−2ε)",
		Where: "§IV-A, Theorem 4.1", Limit: true, Topics: []string{"capacity"},
		Setting: randomSetting + separationSetting + " The formal statement bounds two functions of a threshold k, " +
			"B_ok and B_fail. They satisfy P{R_ε} ≤ B_ok, and 1 − P{R_ε} ≤ n·B_fail plus a term that is " +
			"exponentially small in n (Lemma 3.3). So success is likely where n·B_fail tends to 0, and unlikely " +
			"where B_ok does.",
		Statement: "Under the random error protocol, n neurons can store 2n/(1−2ε) random memories and no more: the " +
			"probability of success tends to 1 below that number and to 0 above it.",
		TeX: `C_\epsilon(n) = \frac{2n}{1-2\epsilon}`, Domain: "0 ≤ ε < ½, n → ∞", Uses: []string{"venkatesh/def2.2"},
		Finding: "The theorem holds. The upper half of its proof cuts a sum in the wrong place, and another cut " +
			"repairs it. The limit is reached slowly: by Cover's formula, which is exact only for points in general " +
			"position, 64 neurons at ε = 0 store between 79% and 98% of it half of the time.",
		Proof: &claim.Proof{
			Idea: "Each neuron must get only its normal outputs right, about (1−2ε)m of them, and one neuron can " +
				"separate 2n patterns. Below that it fails so rarely that all n neurons succeed together; above it " +
				"even one fails.",
			Symbols: []string{
				"K: the number of one neuron's m outputs that are normal, a binomial variable of mean m(1−2ε)",
				"P_ε(n, m): the probability that one neuron can get all its normal outputs right",
				"λ: the relative distance of m from 2n/(1−2ε), fixed in (0, 1)",
				"k₀: the cut, a threshold for K; it is k in the formal statements",
				"b(k; N, p): the probability of k successes in N independent trials of probability p",
				"B_fail, B_ok: the bounds on 1 − P_ε and on P_ε from a cut, with Cover's formula Q in place of P",
			},
			Steps: []claim.Step{
				{ID: "venkatesh/thm4.1-conditional", Reason: "A neuron does not read its own state, so its targets " +
					"are independent of its n − 1 inputs. Given K = k, it succeeds with probability P(n−1, k)."},
				{ID: "venkatesh/eq1", Reason: "Average over K: P_ε = Σ_k P[K = k]·P(n−1, k)."},
				{ID: "venkatesh/eq2", Reason: "The network succeeds only if its first neuron does, and fails only if " +
					"one of the n does: 1 − n·(1 − P_ε) ≤ P{R_ε} ≤ P_ε."},
				{ID: cutInequality, Reason: "P(n−1, k) never rises with k. So for any k₀, P_ε ≤ P[K ≤ k₀] + P(n−1, " +
					"k₀) and 1 − P_ε ≤ P[K > k₀] + 1 − P(n−1, k₀)."},
				{ID: "venkatesh/lem3.3", Reason: "For k = O(n), P(n−1, k) is P[Binomial(k−1, ½) < n − 1], up to a " +
					"term that is exponentially small in n."},
				{ID: "venkatesh/lem3.4", Reason: "By Chernoff's method, that is exponentially near 1 if k is a fixed " +
					"fraction below 2n, and exponentially near 0 if k is a fixed fraction above."},
				{ID: "venkatesh/thm4.1-lambda-range", Reason: "So each half needs a cut between the mean of K and " +
					"2n. Any 0 < λ < 1 leaves room for one."},
				{ID: lowerSum, Reason: "Let m ≤ (1−λ)·2n/(1−2ε), so that K has mean at most 2n(1−λ). Cut at k₀ = " +
					"2n(1−λ²). Both P[K > k₀] and 1 − P(n−1, k₀) are exponentially small in n, and so is 1 − P_ε."},
				{ID: lowerConclusion, Reason: "Then n·(1 − P_ε) tends to 0, so P{R_ε} tends to 1."},
				{ID: upperFullSum, Reason: "Now let m ≥ (1+λ)·2n/(1−2ε), and cut at k₀ = m(1−2ε)(1−λ/2). That is " +
					"below the mean of K by the fraction λ/2, so P[K ≤ k₀] ≤ exp(1 − λ²n/4)."},
				{ID: "venkatesh/thm4.1-upper-split", Reason: "This k₀ is at least 2n·(1 + λ(1−λ)/2), a fixed " +
					"fraction above 2n, so P(n−1, k₀) is exponentially small too."},
				{ID: upperConclusion, Reason: "So P_ε tends to 0, and with it P{R_ε}."},
			},
		},
		Figures: []result.Figure{{
			ID: "random-protocol-transition", Title: "The transition sharpens with n",
			Caption: "The probability that one neuron can be made reliable at ε = 0.1: equation (1) with Cover's " +
				"formula, and the simulator.",
			X: result.Axis{Label: "memories over 2n/(1−2ε)"},
			Y: result.Axis{Label: "probability that one neuron is reliable"},
		}},
		Checks: []claim.Check{
			claim.Prove("n*cut_failure(n, m, k, eps) <= n*("+lowerHalfBound+")", belowCapacity...).
				Given("k >= 1").SampleWithin(cutSamples).Using(lowerConclusion),
			claim.Prove("cut_success(n, m, k, eps) <= "+upperHalfBound, aboveCapacity...).SampleWithin(cutSamples).
				Using(upperConclusion),
			claim.Grid("n=32,128,1024,1e4,1e6 eps=0,0.1,0.25").ParameterRange("n=2:1e9 " + limitRange).
				Check(checkTransitionWidth).Supporting().
				Method("The m at which each end of (2) passes ½ is found exactly, with Cover's formula for P."),
			claim.Grid("n=32 eps=0.25 load=1", "n=48 eps=0.1 load=1").Full("n=128 eps=0,0.4 load=1").
				ParameterRange(neuronRange).Check(checkNestedLoads).Statistical(len(nestedLoadPercents)).Supporting().
				Method("One neuron is simulated on nested sets of 80% to 120% of load·2n/(1−2ε) memories, and the " +
					"certified solver decides each."),
			claim.Grid("n=32 eps=0,0.1,0.25 load=0.6,1.25").Full("n=128 eps=0,0.1,0.25 load=0.75,1.1").
				ParameterRange(networkRange).
				Check(func(t *claim.T, p claim.Point) { checkNetworkBracket(t, protocolAt(p)) }).Statistical(1).
				Supporting().Method("Whole networks are solved neuron by neuron, on each side of the capacity."),
			claim.Once("n = 64, ε = 0.25, m = 1.2·2n/(1−ε)", checkOtherCapacityRejected).Statistical(1).Supporting().
				Method("A control: the simulator must tell 2n/(1−2ε) from 2n/(1−ε)."),
			claim.Once("n = 32, 128 at ε = 0.1", plotTransition).Statistical(2 * transitionPoints).Supporting().
				Method("One neuron is simulated across the transition, for the figure."),
		},
	}}
}

func checkTransitionWidth(t *claim.T, p claim.Point) {
	n, eps := p.Int("n"), p.Real("eps")
	lo, hi := medianMemoryCounts(n, eps)
	limit := capacity.RandomCapacity(n, eps)
	for _, m := range []int{lo, hi} {
		t.Invariant().LessEq("the transition is within √(2·ln(4n)/n) + 1/n of the limit",
			reals.Int(m).Div(limit).AddInt(-1).Abs(), transitionWidth(n))
	}
	// The search for hi ends at the limit, so it alone could not show a limit to be too low.
	fixture.MarkUndecidedUnless(t, t.Less("one memory later, even one neuron mostly fails",
		capacity.NeuronReliable(n, hi+1, eps), half))
	lowerEnd := func(m int) reals.Real { lower, _ := capacity.NetworkBounds(n, m, eps); return lower }
	t.Invariant().Between("the lower end of (2) passes ½ at this m", half, lowerEnd(lo+1), lowerEnd(lo))
	t.Tabulate("Memories that a network stores half of the time, with Cover's formula for P", claim.Given("n", n),
		claim.Given("ε", eps),
		claim.Approximation("lower end", lo), claim.Approximation("upper end", hi), claim.Limit("2n/(1−2ε)", limit))
	t.Key("%.1f%% at n = %d by Cover's formula", 100*reals.Int(lo).Div(limit).Float64(), n)
}

// nestedLoadPercents are the loads of one trial, as increasing percentages of the point's load.
var nestedLoadPercents = []int{80, 87, 100, 113, 120}

func checkNestedLoads(t *claim.T, p claim.Point) {
	protocols := make([]recurrent.Protocol, len(nestedLoadPercents))
	for i, percent := range nestedLoadPercents {
		protocols[i] = protocolAtLoad(p, p.Real("load").Mul(reals.Frac(percent, 100)))
	}
	const quickTrialCount = 2300 // detects the deviation that a headline must
	compareNestedLoads(t, protocols, neuronTrialCount(t, p.Int("n"), quickTrialCount))
}

// compareNestedLoads estimates P_ε for protocols of increasing m from the same trials, and holds each against (1). A
// neuron that is reliable on some memories is reliable on fewer, so a trial needs about two solutions for all the
// protocols, and each estimate still has an exact interval from independent trials.
func compareNestedLoads(t *claim.T, protocols []recurrent.Protocol, trials int) []claim.Estimate {
	expected := make([]reals.Real, len(protocols))
	for i, protocol := range protocols {
		expected[i] = capacity.NeuronReliable(protocol.NeuronCount, protocol.MemoryCount, reals.Rat(protocol.Epsilon))
	}
	const sequentialOverhead = 11 // two stages need 1/11 more trials for the power of one
	estimates := t.SequentialRates("nested", trials+trials/sequentialOverhead, expected,
		func(rng *rand.Rand) ([]bool, error) { return decideNestedLoads(t.Context(), protocols, rng) })
	for i, protocol := range protocols {
		compareWithMixture(t.At("m=%d", protocol.MemoryCount), protocol, estimates[i])
	}
	return estimates
}

// decideNestedLoads draws one task for the last protocol, and reports for each protocol whether the first neuron is
// reliable on its prefix of the task. It searches outwards from the middle one.
func decideNestedLoads(ctx context.Context, protocols []recurrent.Protocol, rng *rand.Rand) ([]bool, error) {
	task := claim.Must(protocols[len(protocols)-1].Draw(rng))
	lo, hi := 0, len(protocols)
	for lo < hi {
		index := min(max(len(protocols)/2, lo), hi-1)
		m := protocols[index].MemoryCount
		memories := task.Inputs.Slice(0, m)
		prefix := recurrent.Task{Inputs: memories, Targets: memories, Normal: task.Normal.Slice(0, m)}
		switch reliable, err := prefix.Reliable(ctx, 0, signs.Plus); {
		case err != nil:
			return nil, err
		case reliable:
			lo = index + 1
		default:
			hi = index
		}
	}
	return append(slices.Repeat([]bool{true}, lo), make([]bool, len(protocols)-lo)...), nil
}

func checkOtherCapacityRejected(t *claim.T) {
	const n = 64
	eps := reals.Frac(1, 4)
	m := claim.Ceil(reals.Dec("1.2").MulInt(2 * n).Div(eps.Complement()))
	t.Invariant().SignificantlyGreater("one neuron still succeeds well past 2n/(1−ε)",
		measureNeuron(t, newProtocol(n, m, eps), 300), half)
}

const transitionPoints = 7

func plotTransition(t *claim.T) {
	const figure, maxSimulatedSize = "random-protocol-transition", 128
	eps := reals.Frac(1, 10)
	for _, n := range []int{32, 128, 1024} {
		group, limit := fmt.Sprint("n = ", n), claim.Floor(capacity.RandomCapacity(n, eps))
		for m := limit * 6 / 10; m <= limit*14/10; m += max(limit/80, 1) {
			t.Plot(figure, group, float64(m)/float64(limit),
				claim.Approximation("formula (1)", capacity.NeuronReliable(n, m, eps)))
		}
		if n > maxSimulatedSize {
			continue
		}
		protocols := make([]recurrent.Protocol, transitionPoints)
		for i := range protocols {
			protocols[i] = newProtocol(n, limit*(7+i)/10, eps)
		}
		for i, measured := range compareNestedLoads(t.At("n=%d", n), protocols, t.Effort(20_000, 300_000)/n) {
			t.Plot(figure, group, float64(protocols[i].MemoryCount)/float64(limit),
				claim.Measured("simulated", measured))
		}
	}
}
