package venkatesh

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/recurrent"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/capacity"
	"github.com/memcap/memcap/theorems/reals"
)

// exponentialDecay is the id of the last step of Theorem 4.4.
const exponentialDecay = "lemma/exponential-decay"

// smallOverloadedNetworks are the points at which an error is allowed and the union bound is below 1.
func smallOverloadedNetworks() claim.Points {
	return claim.Grid("n=3 m=100:200:20 eps=1/3 ties=strict,plus", "n=4 m=64:160:16 eps=1/4 ties=strict,plus").
		ParameterRange("n=3:4 m=1:1000 eps=[0,1/2)")
}

func unionBoundClaims() []claim.Claim {
	const proof = "§IV-B, proof of Theorem 4.4"
	const exponentSamples = "n=1:100 m=100:2000 x=[0.01,0.5]"
	return []claim.Claim{
		{
			ID: "venkatesh/thm4.4-pigeonhole", Title: "Some neuron makes few errors", Where: proof,
			Statement: "If every memory has at most εn errors, some neuron makes at most εm.",
			Domain:    "0 ≤ ε < ½", Uses: []string{"venkatesh/s2c-event-e"},
			Checks: []claim.Check{claim.Grid("n=1:4 m=1:3").Full("n=1:5 m=4").ParameterRange("n=1:5 m=1:4").
				Check(checkPigeonhole)},
		},
		{
			ID: "venkatesh/thm4.4-fixed-targets", Title: "A fixed set of errors", Where: proof,
			Statement: "Whatever targets are chosen for a neuron, it can realise them with probability " +
				"exactly P(n−1, m).",
			Uses: []string{"venkatesh/s3-p-definition"}, Expect: result.Corrected, Impact: result.Slip,
			Finding: "With sgn 0 = +1, zero weights always realise targets that are all +1. Strict separation has no " +
				"such exception.",
			Correction: "For a fixed neuron and a fixed set of memories, the probability that some weights make the " +
				"neuron err on exactly that set is P(n−1, m), with sgn 0 = +1 or with strict separation.",
			Checks: []claim.Check{claim.Grid("n=2:3 m=1:3 ties=strict,plus").ParameterRange("n=2:4 m=1:4").
				Check(checkFixedTargets)},
		},
		{
			ID: "venkatesh/thm4.4-union-bound", Title: "The union bound over neurons and sets of errors", Where: proof,
			Statement: "P{E_ε(n, m)} ≤ n·P(n−1, m)·Σ_{k ≤ εm} C(m, k).",
			Domain:    "0 ≤ ε < ½", Uses: []string{"venkatesh/thm4.4-pigeonhole", "venkatesh/thm4.4-fixed-targets"},
			Checks: []claim.Check{
				smallOverloadedNetworks().Check(checkUnionBound),
				claim.Grid("n=2:4 m=16:48:8 eps=0 ties=strict,plus").Check(checkUnionBound),
				claim.Grid("n=3 m=4 eps=1/3", "n=4 m=5 eps=1/4").ParameterRange("n=3:4 m=1:100 eps=[0,1/2)").
					Check(checkExhaustiveSearch).Statistical(1).Supporting().
					Method("An exact search decides E_ε for random memories, and must agree with the enumeration."),
			},
		},
		{
			ID: "venkatesh/thm4.4-p-bound", Title: "One set of errors is unlikely", Where: proof,
			Statement: "P(n−1, m) ≤ exp(−(m−1)·[ln 2 − H(x)]) if n ≤ xm. The paper takes x = (1−2ε)/(2κ_ε(1+λ)).",
			Assumes:   []string{"venkatesh/lem3.2"},
			Finding:   "It holds for every n, and under both tie rules.",
			Checks: []claim.Check{
				claim.Prove("cover_with_ties(n-1, m) <= exp(-(m-1)*output_redundancy(x))",
					"x in (0,1/2]", "n in int[1,inf)", "m in int[1,inf)").Given("n <= x*m").
					Using(binomialTheorem+"#2", "N = m-1", "k = n-1", "p = 1/2").
					Using(binomialTheorem+"#7", "N = m-1", "k = n-1").
					Using(chernoffTail+"#2", "N = m-1", "k = n-1", "p = 1/2", "c = x").SampleWithin(exponentSamples),
			},
		},
		{
			ID: "venkatesh/thm4.4-ball-bound", Title: "The number of sets of errors", Where: proof,
			Statement: "Σ_{k ≤ εm} C(m, k) ≤ exp(m·H(ε)).",
			Finding:   "The paper asks for large n. It holds for every m.",
			Checks: []claim.Check{
				claim.Prove("error_patterns(m, eps) <= exp(m*entropy_nats(eps))", tolerances, "m in int[0,inf)").
					Using(chernoffTail+"#2", "N = m", "k = floor(eps*m)", "p = 1/2", "c = eps").
					SampleWithin("m=0:2000"),
			},
		},
		{
			ID: "venkatesh/thm4.4-exponent", Title: "The product of the two bounds", Where: proof,
			Statement: "For some β > 0, P{E_ε} ≤ βn·exp(−δm) if n ≤ xm, where δ = ln 2 − H(ε) − H(x).",
			Assumes:   []string{"venkatesh/thm4.4-union-bound"},
			Finding:   "β = 2 is enough.",
			Checks: []claim.Check{
				claim.Prove("union_bound(n, m, eps) <= 2*n*exp(-m*union_exponent(eps, x))",
					tolerances, "x in (0,1/2]", "n in int[1,inf)", "m in int[1,inf)").Given("n <= x*m").
					Using("venkatesh/thm4.4-p-bound").Using("venkatesh/thm4.4-ball-bound").
					Using(binomialTheorem+"#4", "N = m", "k = floor(eps*m)", "p = 1/2").
					Using("venkatesh/lem3.1-entropy-range", "c = x").SampleWithin(exponentSamples),
			},
		},
		{
			ID: "venkatesh/thm4.4-delta-positive", Title: "The exponent δ is positive", Where: proof,
			Statement: "δ = ln 2 − H(ε) − H((1−2ε)/(2κ_ε(1+λ))) is positive for every λ > 0.",
			Checks: []claim.Check{
				claim.Prove("overload_exponent(eps, lambda) > 0", tolerances, "lambda in (0,inf)").Using(kappaExists).
					Using(entropyMonotone, "a = critical_fraction(eps)/(1 + lambda)", "b = critical_fraction(eps)").
					PinAt("eps=0,0.1,0.4999 lambda=1e-9"),
			},
		},
		{
			ID: exponentialDecay, Title: "The exponential beats the factor n", Where: "for " + proof,
			Checks: []claim.Check{
				claim.Prove("d^2*U <= 1/n", "d in (0,inf)", "n in (0,inf)", "m in [2*n,inf)", "U in (-inf,inf)").
					Given("U <= 2*n*exp(-m*d)"),
			},
		},
	}
}

// checkPigeonhole takes each table of errors with the least ε that its memories allow.
func checkPigeonhole(t *claim.T, p claim.Point) {
	n, m := p.Int("n"), p.Int("m")
	weights := func(errors *signs.Matrix) (counts []int) {
		for row := range errors.Rows() {
			counts = append(counts, bits.OnesCount64(errors.Words(row)[0]))
		}
		return counts
	}
	worst := -m * n
	for errors := range allMatrices(m, n) {
		worst = max(worst, slices.Min(weights(errors.Transpose()))*n-slices.Max(weights(errors))*m)
	}
	t.LessEq("the best neuron's fraction of errors, less the worst memory's, is at most 0",
		reals.Frac(worst, m*n), zero)
}

func checkFixedTargets(t *claim.T, p claim.Point) {
	n, m, ties := p.Int("n"), p.Int("m"), tiesAt(p)
	t.Assume(n*m <= maxEnumeratedEntries)
	probability := func(target func(memories *signs.Matrix, row int) bool) reals.Real {
		count := 0
		for memories := range allMatrices(m, n) {
			targets := signs.FromFunc(m, n, func(row, _ int) bool { return target(memories, row) })
			if claim.Must(recurrent.Task{Inputs: memories, Targets: targets}.Reliable(t.Context(), 0, ties)) {
				count++
			}
		}
		return reals.Frac(count, 1<<(n*m))
	}
	expected := cubeProbability(t, n-1, m, ties)
	for choice := range allMatrices(1, m) {
		t.At("targets %v", choice).Printed().Equal("fixed targets have the probability P(n−1, m)",
			probability(func(_ *signs.Matrix, row int) bool { return choice.At(0, row) > 0 }), expected)
		t.At("errors %v", choice).Equal("a fixed set of errors has the probability P(n−1, m)",
			probability(func(memories *signs.Matrix, row int) bool { return memories.At(row, 0) != choice.At(0, row) }),
			expected)
	}
}

func checkUnionBound(t *claim.T, p claim.Point) {
	n, m, eps, ties := p.Int("n"), p.Int("m"), p.Real("eps"), tiesAt(p)
	exact := exhaustiveProbability(t, n, m, claim.Floor(eps.MulInt(n)), ties)
	bound := capacity.UnionBound(n, m, eps, cubeProbability(t, n-1, m, ties))
	t.ProbabilityAtMost("P{E_ε} ≤ n·P(n−1, m)·Σ C(m, k)", exact, bound)
	if n == maxEnumeratedNeurons && m%16 == 0 && ties == signs.Plus {
		t.Tabulate("Four neurons, with sgn 0 = +1", claim.Given("m", m), claim.Given("ε", eps),
			claim.Exact("P{E_ε}", exact), claim.Bound("union bound", bound))
	}
}

// distinctRows drops the repeats among short memories, which change nothing but the time of a search.
func distinctRows(memories *signs.Matrix) *signs.Matrix {
	var rows []int
	seen := map[uint64]bool{}
	for row := range memories.Rows() {
		if code := memories.Words(row)[0]; !seen[code] {
			seen[code], rows = true, append(rows, row)
		}
	}
	return memories.Select(rows...)
}

func checkExhaustiveSearch(t *claim.T, p claim.Point) {
	n, m, eps := p.Int("n"), p.Int("m"), p.Real("eps")
	radius := claim.Floor(eps.MulInt(n))
	measured := t.Rate(t.Count("search", t.Effort(2400, 10_000), func(rng *rand.Rand) (bool, error) {
		_, exists, err := recurrent.Decide(t.Context(), distinctRows(signs.Random(rng, m, n)), radius, signs.Plus)
		return exists, err
	}))
	t.Invariant().Matches("the search finds a network as often as the enumeration says", measured,
		exhaustiveProbability(t, n, m, radius, signs.Plus))
	t.Tabulate("Exact search on random memories", claim.Given("n", n), claim.Given("m", m), claim.Given("ε", eps),
		claim.Measured("P{E_ε}", measured))
}
