package venkatesh

import (
	"math/big"
	"slices"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/recurrent"
	"github.com/memcap/memcap/theorems/binomial"
	"github.com/memcap/memcap/theorems/capacity"
	"github.com/memcap/memcap/theorems/info"
	"github.com/memcap/memcap/theorems/reals"
)

func conclusionClaims() []claim.Claim {
	return []claim.Claim{
		{
			ID: "venkatesh/s6-gain-505", Tier: result.MainResult, Title: "A gain of at most 505/(1−2ε)", Where: "§VI",
			Limit: true, Topics: []string{"kappa"},
			Setting: exhaustiveSetting + " The gain is the capacity over the error-free capacity 2n. The " +
				"outer-product rule sets each weight to the sum, over the memories, of the product of its two " +
				"neurons' components.",
			Statement: "The exhaustive protocol multiplies the error-free capacity by at most 505/(1−2ε).",
			TeX:       `\frac{C_\epsilon(n)}{C_0(n)} \le \frac{505}{1-2\epsilon}`, Domain: "0 ≤ ε < ½, n → ∞",
			Uses:   []string{"venkatesh/thm4.4", "venkatesh/thm4.4-kappa-505", "venkatesh/cor4.2"},
			Expect: result.Refuted, Impact: result.Conclusion,
			Finding: "The outer-product rule gains more from ε = 0.49969 on. The gain is still a constant factor at " +
				"each ε, which is the paper's point.",
			Correction: "The gain is at most κ_ε/(1−2ε), which is within the printed figure for ε ≤ 0.4884326.",
			Checks: []claim.Check{
				claim.Grid("eps=0.25,0.48,0.4996,0.4997,0.4999").ParameterRange("eps=[0,1/2)").
					Check(checkPrintedGain).Method("The outer-product rule's lower capacity is divided by 2n."),
				claim.Once("ε = 0.4999, twice the printed gain, n = 1e14 to 1e20", checkFiniteWitness).
					Method("A bound for finite n, from the inequalities of Berry–Esseen and Hoeffding, shows that " +
						"the rule succeeds on all memories at once."),
				claim.Grid("n=1e6 m=1e5", "n=1e9 m=2e9").Check(checkBoundTerms).Supporting(),
				claim.Grid("n=10 k=1,5 overlap=-2,4").Check(checkFieldMoments).Supporting(),
				claim.Grid("n=128 load=1,4,16").ParameterRange("n=128:1000 load=[0.5,32]").
					Check(checkOuterProductErrorRate).Statistical(1).Supporting().
					Method("The simulated fraction of errors must be the Φ(−√(n/m)) on which the witness rests."),
			},
		},
		claim.Prose("venkatesh/s6-slow-decay", "§VI",
			"Tolerating errors should bring large gains only where the relevant probabilities decay slowly.",
			"No model or rate is given."),
		{
			ID: "venkatesh/s6-fixed-dont-cares", Tier: result.MainResult, Title: "Don't-cares fixed in advance",
			Where: "§VI", Limit: true,
			Setting: randomSetting + " Here the don't-cares are not random: each memory has 2εn, at indexes " +
				"fixed in advance.",
			Statement: "The capacity is still 2n/(1−2ε) if 2εn don't-cares in each memory are fixed in advance.",
			TeX:       `C_\epsilon(n) = \frac{2n}{1-2\epsilon}`, Domain: "0 ≤ ε < ½, n → ∞",
			Uses: []string{"venkatesh/thm4.1"}, Question: true, Expect: result.Refuted, Impact: result.Local,
			Reading: "Read for every way of fixing them, since the paper sets no condition.",
			Finding: "It depends on the layout. If every memory has its don't-cares in the same indexes, the other " +
				"neurons must retrieve all m memories, and the capacity stays at 2n. If the neurons share them " +
				"evenly, the paper's figure is right.",
			Correction: "The capacity is 2n/s, where s is the largest fraction of normal components that any " +
				"one neuron has.",
			Checks: []claim.Check{
				claim.Grid("n=100,400 eps=0.25 load=0.7").ParameterRange("n=100:1000 eps=[0,0.45] load=[0.1,0.7]").
					Check(checkFixedLayouts).
					Method("Cover's formula gives both ends of (2) for the busiest neuron of each layout."),
				claim.Grid("n=32 eps=0.25 load=0.65").ParameterRange("n=32:256 eps=[0,0.45] load=[0.1,0.7]").
					Check(checkBusiestNeuron).Statistical(2).Supporting().
					Method("Whole networks are solved under both layouts."),
			},
		},
		{
			ID: "venkatesh/s6-other-distributions", Tier: result.MainResult,
			Title: "Other distributions for the don't-cares", Where: "§VI",
			Setting: randomSetting + " Here the don't-cares of one memory need not be independent.",
			Statement: "The capacity is also unchanged for a variety of distributions that give each memory 2εn " +
				"don't-cares on average.",
			TeX: `E[\text{don't-cares per memory}] = 2\epsilon n`, Domain: "0 ≤ ε < ½, n → ∞",
			Uses: []string{"venkatesh/thm4.1", "venkatesh/s6-fixed-dont-cares"}, Question: true,
			Finding: "Yes, whenever the memories are treated independently and each component is a don't-care with " +
				"probability 2ε, however the components of one memory are correlated. Each neuron's count of normal " +
				"patterns is then binomial, so (1) and (2) stand. The mean alone is not enough.",
			Checks: []claim.Check{
				claim.Grid("layout=counted,burst,whole-memory n=40 eps=0.25 load=0.9,1.05").
					ParameterRange("n=32:512 eps=[0,0.45] load=[0.1,2]").Check(checkOtherLayout).Statistical(1).
					Method("One neuron is simulated with a fixed count of don't-cares, with bursts of " +
						"them, and with whole memories of them."),
			},
		},
		{
			ID: "venkatesh/s6-erasure-channel", Where: "§VI",
			Statement: "The binary erasure channel has the same capacity, whether or not the sender knows the " +
				"erasures in advance.",
			Domain: "erasure probability p",
			Checks: []claim.Check{claim.Sample(30, "p=[0,1]/20 a=[0,1]/20 b=[0,1]/20").
				ParameterRange("p=[0,1] a=[0,1] b=[0,1]").Check(checkErasureChannel).
				Method("A bit is 1 with probability a where it will arrive, and b where it will be erased.")},
		},
	}
}

func checkPrintedGain(t *claim.T, p claim.Point) {
	eps, errorFree := p.Real("eps"), capacity.RandomCapacity(1, zero)
	gain, upperBound := capacity.OuterProductLoad(eps).Div(errorFree), capacity.UpperCapacity(1, eps).Div(errorFree)
	printed := reals.Int(printedKappa).Div(capacity.NormalFraction(eps))
	t.LessEq("the outer-product rule's gain ≤ 505/(1−2ε)", gain, printed)
	t.Repaired().Less("that gain < κ_ε/(1−2ε)", gain, upperBound)
	if claim.IsLess(gain, printed) && claim.IsLess(printed, upperBound) {
		t.Open("At this ε the figure lies above what our construction reaches, and below the bound of Theorem 4.4.")
	}
	t.Tabulate("Gain over 2n", claim.Given("ε", eps), claim.Limit("outer product", gain),
		claim.Approximation("505/(1−2ε)", printed), claim.Bound("κ_ε/(1−2ε)", upperBound))
	t.Key("%.3g times the figure at ε = %v", gain.Div(printed).Float64(), eps)
}

// maxNormalCount returns the most normal patterns that any neuron has under a fixed layout.
func maxNormalCount(t *claim.T, protocol recurrent.Protocol) int {
	return slices.Max(plusCounts(claim.Must(protocol.Draw(t.Rand("layout"))).Normal.Transpose()))
}

func checkBusiestNeuron(t *claim.T, p claim.Point) {
	n, protocol := p.Int("n"), protocolAt(p)
	for _, protocol.Layout = range []recurrent.Layout{recurrent.Aligned, recurrent.Staggered} {
		at := t.At("%v", protocol.Layout)
		lo, hi := capacity.NetworkBounds(n, maxNormalCount(at, protocol), zero)
		assertNetworkBounds(at.Invariant(), "simulated networks follow their busiest neuron",
			measureNetwork(at, protocol, 100), n, lo, hi)
	}
}

func checkFixedLayouts(t *claim.T, p claim.Point) {
	protocol := protocolAt(p)
	n, m := protocol.NeuronCount, protocol.MemoryCount
	protocol.Layout = recurrent.Aligned
	aligned := capacity.CoverWithTies(n-1, maxNormalCount(t, protocol))
	protocol.Layout = recurrent.Staggered
	even, _ := capacity.NetworkBounds(n, maxNormalCount(t, protocol), zero)
	t.Greater("with the same indexes in every memory, success is likely below 2n/(1−2ε)", aligned, half)
	t.Repaired().Greater("with the indexes shared evenly, it is", even, half)
	tabulateProtocol(t, "The probability that the network succeeds", protocol,
		claim.Bound("same indexes: at most", aligned), claim.Bound("shared evenly: at least", even))
	t.Key("n = %d, m = %d: at most %.2g if aligned", n, m, aligned.Float64())
}

func checkOtherLayout(t *claim.T, p claim.Point) {
	protocol := protocolAt(p)
	protocol.Layout = claim.Must(recurrent.ParseLayout(p.Word("layout")))
	// A count of don't-cares is a whole number, so ε is rounded down to give one.
	n := protocol.NeuronCount
	protocol.Epsilon = big.NewRat(int64(claim.Floor(p.Real("eps").MulInt(2*n))), int64(2*n))
	expected := compareWithMixture(t, protocol, measureNeuron(t, protocol, 600))
	t.Key("(1) gives %.3f for the layout %v", expected.Float64(), protocol.Layout)
}

func checkErasureChannel(t *claim.T, p claim.Point) {
	erased, kept, uniform := p.Rat("p"), p.Real("p").Complement(), big.NewRat(1, 2)
	t.Equal("a blind sender reaches 1 − p bits", erasureInformation(erased, uniform, uniform), kept)
	t.LessEq("a sender who knows the erasures passes no more", erasureInformation(erased, p.Rat("a"), p.Rat("b")), kept)
}

// erasureInformation returns I(X; Y | erased) in bits, the rate of a channel whose
// state the receiver sees.
func erasureInformation(erased, oneIfKept, oneIfErased *big.Rat) reals.Real {
	masses := func(p *big.Rat) []*big.Rat { return []*big.Rat{new(big.Rat).Sub(big.NewRat(1, 1), p), p} }
	var weights []*big.Rat
	for lost, bias := range []*big.Rat{oneIfKept, oneIfErased} {
		for _, mass := range masses(bias) {
			weights = append(weights, new(big.Rat).Mul(masses(erased)[lost], mass))
		}
	}
	sent, lost := info.Of([]int{0, 1, 0, 1}), info.Of([]int{0, 0, 1, 1})
	received := info.Of([]string{"0", "1", "?", "?"})
	return info.RatWeighted(weights).Information(sent, received, lost)
}

// checkFiniteWitness bounds the failure of the outer-product rule at twice the printed load.
func checkFiniteWitness(t *claim.T) {
	eps := reals.Dec("0.4999")
	for _, power := range []int{14, 17, 20} {
		n := reals.Int(10).PowInt(power)
		m := printedLoad(eps).MulInt(2).Mul(n)
		failure := claim.Must(capacity.NewOuterProductBound(n, m)).Failure(eps)
		t.At("n=1e%d", power).Repaired().Less("the rule fails on some memory with probability under 3/m",
			failure, reals.Int(3).Div(m))
		t.Tabulate("The outer-product rule at ε = 0.4999", claim.Given("n", n), claim.Given("m", m),
			claim.Bound("1 − P{E_ε}", failure))
	}
}

// checkBoundTerms puts each term of the finite bound back into the tail inequality from which it was solved.
func checkBoundTerms(t *claim.T, p claim.Point) {
	n, m := p.Real("n"), p.Real("m")
	bound, k := claim.Must(capacity.NewOuterProductBound(n, m)), m.AddInt(-1)
	x, agrees := bound.Exponent, t.Invariant().AgreesToPrecision
	agrees("m² events of probability e^−x add up to 1/m", m.Square().Div(x.Exp()), m.Inv())
	agrees("Hoeffding's exponent for one overlap, S²/2n, is x", bound.MaxOverlapSquare.Div(n.MulInt(2)), x)

	// S²/n is nonnegative, of mean 1 and second moment ≤ 3. Its upper tail is sub-gamma, of variance and scale 2.
	const secondMoment = 3
	deficit, excess := k.Sub(bound.MinSquareSum), bound.MaxSquareSum.Div(k).AddInt(-1)
	agrees("the lower tail's exponent is x", deficit.Mul(deficit.Abs()).Div(k.MulInt(2*secondMoment)), x)
	agrees("the upper tail's exponent is x",
		excess.AddInt(1).Sub(excess.MulInt(2).AddInt(1).Sqrt()).Mul(k).DivInt(2), x)

	minMean, minVariance := capacity.FieldMoments(n, k, bound.MinSquareSum, bound.MaxOverlapSquare)
	_, maxVariance := capacity.FieldMoments(n, k, bound.MaxSquareSum, zero)
	maxTerm := bound.MaxOverlapSquare.Sqrt().MulInt(2) // |±S − its mean| ≤ 2|S|
	normalTail := bound.ErrorProbability.Sub(maxTerm.Div(minVariance.Sqrt()))
	agrees("less the Berry–Esseen term, the error probability is the normal tail at the mean",
		reals.PhiInverse(normalTail).Mul(maxVariance.Sqrt()).Neg(), minMean)

	eps := bound.ErrorProbability.Add(m.Ln().Div(n).Sqrt()) // Hoeffding's bound for one memory is 1/m²
	agrees("at that ε, the union over the memories is 3/m", bound.Failure(eps), reals.Int(3).Div(m))
	agrees("with no margin, the last term is m", bound.Failure(zero), m.Add(reals.Int(2).Div(m)))
}

// checkFieldMoments sums over the distribution of a neuron's field times its target, when each of k other memories has
// the given overlap S. Each agrees with the first memory at that neuron with probability (1 + S/n)/2.
func checkFieldMoments(t *claim.T, p claim.Point) {
	n, k, overlap := p.Int("n"), p.Int("k"), p.Int("overlap")
	mean, meanSquare := zero, zero
	for agreeing := range k + 1 {
		field := n - 1 + agreeing*(overlap-1) + (k-agreeing)*(-overlap-1)
		mass := binomial.PMF(k, agreeing, reals.Frac(n+overlap, 2*n))
		mean, meanSquare = mean.Add(mass.MulInt(field)), meanSquare.Add(mass.MulInt(field*field))
	}
	gotMean, gotVariance := capacity.FieldMoments(reals.Int(n), reals.Int(k), reals.Frac(k*overlap*overlap, n),
		reals.Int(overlap*overlap))
	t.Invariant().Equal("the field's mean", gotMean, mean)
	t.Invariant().Equal("the field's variance", gotVariance, meanSquare.Sub(mean.Square()))
}
