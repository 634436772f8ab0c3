package venkatesh

import (
	"math/rand/v2"

	"gonum.org/v1/gonum/stat"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/recurrent"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/binomial"
	"github.com/memcap/memcap/theorems/capacity"
	"github.com/memcap/memcap/theorems/reals"
	"github.com/memcap/memcap/theorems/riemann"
)

// printedLoad returns 1010/(1−2ε), the paper's upper bound on the memories per neuron.
func printedLoad(eps reals.Real) reals.Real { return capacity.RandomCapacity(printedKappa, eps) }

func anyAlgorithmClaims() []claim.Claim {
	const where = "§IV-B, after Theorem 4.4"
	topics := []string{"kappa"}
	return []claim.Claim{
		{
			ID: "venkatesh/s4b-no-superlinear", Where: where, Limit: true,
			Statement: "No storage algorithm has a capacity that grows faster than linearly in n, even with εn " +
				"errors allowed.",
			Domain:  "fixed 0 ≤ ε < ½, zero diagonal",
			Uses:    []string{"venkatesh/thm4.4", "venkatesh/s1-first-step-necessary"},
			Finding: "The constant depends on ε, and has no bound as ε nears ½.",
			Checks: []claim.Check{
				claim.Prove("overload_exponent(eps, 1) > 0 and "+
					"overload_exponent(eps, 1)^2*union_bound(n, m, eps) <= 1/n",
					tolerances, "n in int[1,inf)", "m in int[1,inf)").Given("m >= 2*upper_capacity(1, eps)*n").
					Using(kappaExists).Using("venkatesh/thm4.4", "lambda = 1").
					SampleWithin("n=2:100 m=1000:20000 eps=[0,0.3]"),
			},
		},
		{
			ID: "venkatesh/s4b-1010", Tier: result.MainResult, Title: "At most 1010n/(1−2ε) for any algorithm",
			Where: where, Limit: true, Topics: topics,
			Setting: networkSetting + "A memory is stored with tolerance ε only if a trajectory that enters the " +
				"Hamming ball of radius εn around it never leaves. κ_ε is the constant of Theorem 4.4.",
			Statement: "No algorithm stores more than 1010n/(1−2ε) memories with a tolerance of εn errors.",
			TeX:       `C_\epsilon(n) \le \frac{1010\,n}{1-2\epsilon}`, Domain: "0 ≤ ε < ½, n → ∞",
			Reading: "Storage is read as Section I defines it, and as the passage recalls: the whole ball must " +
				"be invariant.",
			Finding: "The result survives where we checked it, but its derivation has a gap. It takes κ_ε ≤ 505, " +
				"which holds only for ε ≤ 0.48843, and for the first step alone the figure fails: the outer-product " +
				"rule passes it from ε = 0.49969 on. Invariance of the whole ball closes the gap while ½ − ε ≥ " +
				"1e-108. Nearer to ½ it rests on bounds of Dudley and Haussler, which we did not check against " +
				"their sources.",
			Proof: &claim.Proof{
				Idea: "Theorem 4.4 gives the figure for ε ≤ 0.48843. For larger ε, test the network on points of the " +
					"ball that reveal little of the memory.",
				Steps: []claim.Step{
					{ID: "venkatesh/thm4.4", Reason: "An invariant ball contains the first step from its memory, so " +
						"at most 2κ_ε·n/(1−2ε) memories are stored."},
					{ID: "venkatesh/s4b-1010-invariant-ball",
						Reason: "Probes that keep only about (1−2ε)n components of each memory lie in its ball. For " +
							"them the same argument allows only 2κ_ε·n memories."},
				},
			},
			Checks: []claim.Check{
				claim.Grid("eps=0.25,0.48,0.499,0.4999").ParameterRange("eps=[0,0.499999999]").Check(checkPrintedLoad).
					Method("The bounds for invariant balls and for the first step are enclosed, and compared with " +
						"the printed figure."),
			},
		},
		{
			ID:     "venkatesh/s4b-1010-trajectory",
			Where:  where,
			Limit:  true,
			Topics: topics,
			Statement: "Does the figure 1010n/(1−2ε) still hold if only the trajectories from the memories must stay " +
				"within εn of them?",
			Domain:   "0 ≤ ε < ½, n → ∞",
			Uses:     []string{"venkatesh/s1-confinement"},
			Question: true,
			Expect:   result.Answered,
			Reading: "The question is ours. The paper recalls at this point that storage means invariant balls, and " +
				"for those the figure holds. Its argument, by the first step, would give it for this weaker " +
				"condition too.",
			Finding: "No, though 2κ_ε·n/(1−2ε) does. Let a third of the neurons copy each other in pairs, and let the " +
				"rest read the sums of the pairs by the outer-product rule. Every trajectory has period 2, with a " +
				"fraction 1/6 + (2/3)·Φ(−√(n/6m)) of errors at worst. That confines more memories than the figure " +
				"from ε = 0.499977 on.",
			Checks: []claim.Check{
				claim.Grid("eps=0.25,0.4999,0.499976,0.499977,0.49999").ParameterRange("eps=[1/6,1/2)").
					Check(checkPairedLoad),
				claim.Grid("eps=0.2,0.4").Check(func(t *claim.T, p claim.Point) {
					t.Invariant().AgreesToPrecision("at that load the fraction of errors is ε",
						capacity.PairedErrorRate(capacity.PairedLoad(p.Real("eps"))), p.Real("eps"))
				}).Supporting(),
				claim.Grid("pairs=40 load=0.5").Full("pairs=40 load=1").ParameterRange("pairs=40:150 load=[0.5,8]").
					Check(checkPairedNetwork).Statistical(1).Supporting().
					Method("The network is built on n = 6·pairs neurons, and its trajectories are followed."),
			},
		},
		{
			ID: "venkatesh/s4b-1010-invariant-ball", Title: "Invariant balls allow fewer memories", Where: where,
			Limit: true, Topics: topics,
			Statement: "No network maps the whole εn-balls around more than 1010n/(1−2ε) memories into themselves, " +
				"as Section I requires.",
			Domain: "0 ≤ ε < ½, n → ∞", Uses: []string{"venkatesh/s1-confinement", "venkatesh/thm4.4-union-bound"},
			Finding: "True, by another argument. Probe with each memory on a little over (1−2ε)n fixed components, " +
				"and +1 elsewhere. The probes lie in the balls and span few dimensions, so the union bound allows " +
				"only 2κ_ε·n memories: within the figure while ½ − ε ≥ 1e-108. At every ε, the bounds of Dudley and " +
				"Haussler, which we take as known and did not check against their sources, allow 709n/(1−2ε).",
			Checks: []claim.Check{
				claim.Grid("gap=0.5,0.25,0.01,1e-4,1e-20,1e-108").ParameterRange("gap=[1e-108,1/2]").
					Check(func(t *claim.T, p claim.Point) {
						eps := half.Sub(p.Real("gap"))
						fixture.MarkUndecidedUnless(t, t.LessEq("2κ_ε ≤ 1010/(1−2ε), at ε = ½ − gap",
							capacity.Kappa(eps).MulInt(2), printedLoad(eps)))
					}),
				claim.Grid("eps=0.1,0.25,0.4").ParameterRange("eps=[0.05,0.4]").Check(checkProbeBound),
				smallStores().Check(checkNestedEvents).Supporting(),
				claim.Once("every ε", func(t *claim.T) {
					lo, hi := entropyIntegral()
					t.Invariant().Between("the chaining constant is (12 times the entropy integral)²",
						capacity.ChainingConstant(), lo.MulInt(12).Square(), hi.MulInt(12).Square())
					fixture.MarkUndecidedUnless(t, t.Less("the chaining constant is below 1010",
						capacity.ChainingConstant(), printedLoad(zero)))
				}),
			},
		},
	}
}

// entropyIntegral brackets ∫₀¹ √(ln(8e/r²)) dr. On the first cell, where the integrand is unbounded, Jensen's
// inequality adds 2 under the root.
func entropyIntegral() (lo, hi reals.Real) {
	const cellCount = 200
	square := func(r reals.Real) reals.Real { return reals.Int(8).Div(r.Square()).Ln().AddInt(1) }
	sums := riemann.Darboux(func(r reals.Real) reals.Real { return square(r).Sqrt() },
		riemann.Partition(1, cellCount, func(i int) reals.Real { return reals.Frac(i, cellCount) }))
	first := square(reals.Frac(1, cellCount))
	return sums.Lower.Add(first.Sqrt().DivInt(cellCount)), sums.Upper.Add(first.AddInt(2).Sqrt().DivInt(cellCount))
}

func checkPrintedLoad(t *claim.T, p claim.Point) {
	eps := p.Real("eps")
	invariant, printed := capacity.Kappa(eps).MulInt(2), printedLoad(eps)
	fixture.MarkUndecidedUnless(t, t.LessEq("for invariant balls, 2κ_ε ≤ 1010/(1−2ε)", invariant, printed))
	reached, upper := capacity.OuterProductLoad(eps), capacity.UpperCapacity(1, eps)
	t.Repaired().Less("for the first step alone, the outer-product rule stays below 2κ_ε/(1−2ε)", reached, upper)
	t.Tabulate("Memories per neuron", claim.Given("ε", eps), claim.Bound("invariant balls", invariant),
		claim.Approximation("1010/(1−2ε)", printed), claim.Limit("first step, reached", reached),
		claim.Bound("first step", upper))
	t.Key("%.3g times the figure at ε = %v", invariant.Div(printed).Float64(), eps)
}

// checkPairedLoad holds the load that the paired network reaches against the printed upper bound and the true one.
func checkPairedLoad(t *claim.T, p claim.Point) {
	eps := p.Real("eps")
	reached, printed, upper := capacity.PairedLoad(eps), printedLoad(eps), capacity.UpperCapacity(1, eps)
	if !claim.IsLess(eps, reals.Dec("0.499977")) {
		t.Answer().Greater("from ε = 0.499977 on, the load reached > 1010/(1−2ε)", reached, printed)
	}
	if !claim.IsLess(reals.Dec("0.499976"), eps) {
		t.Answer().Less("up to ε = 0.499976, the load reached < 1010/(1−2ε)", reached, printed)
	}
	t.Answer().Less("the load reached < 2κ_ε/(1−2ε)", reached, upper)
	t.Tabulate("Memories per neuron", claim.Given("ε", eps), claim.Limit("reached", reached),
		claim.Approximation("1010/(1−2ε)", printed), claim.Bound("2κ_ε/(1−2ε)", upper))
	t.Key("%.3g times the figure at ε = %v", reached.Div(printed).Float64(), eps)
}

// measureErrorFraction returns the fraction of wrong bits after one step from the first memories.
func measureErrorFraction(network *recurrent.Network, memories *signs.Matrix) (float64, error) {
	starts := memories.Slice(0, min(memories.Rows(), 256))
	counts, err := network.CountErrors(starts, starts, signs.Plus)
	wrong := 0
	for _, count := range counts {
		wrong += count
	}
	return float64(wrong) / float64(starts.Rows()*starts.Cols()), err
}

// checkErrorFraction asserts that most networks make a fraction of errors near the limit.
func checkErrorFraction(t *claim.T, n, m int, limit reals.Real, store func(*signs.Matrix) (*recurrent.Network, error)) {
	fractions := t.Collect("networks", t.Effort(60, 600), func(rng *rand.Rand) (float64, error) {
		memories := signs.Random(rng, m, n)
		return measureErrorFraction(claim.Must(store(memories)), memories)
	})
	near := t.Rate(countWithin(fractions, limit.Float64(), 0.02)) // our tolerance for finite n
	t.Invariant().SignificantlyGreater("most networks are within 0.02 of the limiting fraction of errors", near, half)
	t.Tabulate("Wrong bits after one step", claim.Given("n", n), claim.Given("m", m), claim.Limit("fraction", limit),
		claim.Observed("simulated", stat.Mean(fractions, nil)))
}

func checkOuterProductErrorRate(t *claim.T, p claim.Point) {
	n := p.Int("n")
	m := claim.Floor(p.Real("load").MulInt(n))
	checkErrorFraction(t, n, m, capacity.OuterProductErrorRate(reals.Frac(m, n)), recurrent.OuterProduct)
}

func checkPairedNetwork(t *claim.T, p claim.Point) {
	pairs := p.Int("pairs")
	n := 6 * pairs
	m := claim.Floor(p.Real("load").MulInt(n))
	store := func(memories *signs.Matrix) (*recurrent.Network, error) { return recurrent.Paired(memories, pairs) }
	checkErrorFraction(t, n, m, capacity.PairedErrorRate(reals.Frac(m, n)), store)
	memories := signs.Random(t.Rand("memories"), m, n)
	network := claim.Must(store(memories))
	for row, trajectory := range claim.Must(network.Run(t.Context(), memories, recurrent.Synchronous, 4)) {
		distances := trajectory.Distances(memories, row)
		t.Invariant().True("each trajectory repeats from its first step, with period 1 or 2",
			trajectory.Period > 0 && len(distances) <= 3)
		t.Invariant().True("no later state is farther from the memory than the first",
			len(distances) < 3 || distances[2] <= distances[1])
	}
}

// checkProbeBound follows the argument for invariant balls at a fixed ε. The probes
// keep (1+λ)(1−2ε)n components, and m is (1+λ)² times 2κ_ε·n.
func checkProbeBound(t *claim.T, p claim.Point) {
	eps, margin := p.Real("eps"), reals.Dec("1.1")
	kept, load := capacity.NormalFraction(eps).Mul(margin), capacity.Kappa(eps).MulInt(2).Mul(margin.Square())
	t.Converges("a probe leaves its ball, or some neuron succeeds, with probability at most 1/n", []int{4e5, 8e5},
		func(n int) reals.Real {
			keptCount, m := claim.Ceil(kept.MulInt(n)), justAbove(load.MulInt(n))
			leaves := binomial.AtLeast(n-keptCount, claim.Floor(eps.MulInt(n))+1, half).MulInt(m)
			return leaves.Add(capacity.UnionBound(n, m, eps, capacity.CoverWithTies(keptCount+1, m)))
		}, zero, reciprocal)
}
