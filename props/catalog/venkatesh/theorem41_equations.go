package venkatesh

import (
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/theorems/capacity"
	"github.com/memcap/memcap/theorems/reals"
)

const (
	sampleTolerances  = " eps=0,0.1,0.25"
	enumerationMethod = "The solver decides every task: each matrix of memories with each set of don't-cares."
)

func randomBracketClaims() []claim.Claim {
	return []claim.Claim{
		{
			ID: "venkatesh/thm4.1-conditional", Title: "A neuron faces a random dichotomy",
			Where:     "§IV-A, proof of Theorem 4.1",
			Statement: "Given k normal decision sets, a neuron can be made reliable with probability P(n−1, k).",
			Domain:    "0 ≤ k ≤ m", Uses: []string{"venkatesh/def2.1", "venkatesh/s3-p-definition"},
			Checks: []claim.Check{smallNetworks("").Check(func(t *claim.T, p claim.Point) {
				enumeration := enumerateProtocol(t, p, false)
				for i := range enumeration.n {
					for k := range enumeration.m + 1 {
						t.At("neuron %d, k=%d", i, k).Equal("P[reliable | k normal] = P(n−1, k)",
							enumeration.given(i, k), cubeProbability(t, enumeration.n-1, k, tiesAt(p)))
					}
				}
			}).Method(enumerationMethod)},
		},
		{
			ID: "venkatesh/eq1", Title: "The mixture formula (1) for one neuron", Where: "§IV-A (1)",
			Topics:    []string{"capacity"},
			Statement: "One neuron can be made ε-reliable with probability P_ε(n, m) = Σ_k b(k; m, 1−2ε)·P(n−1, k).",
			TeX:       `P_\epsilon(n,m) = \sum_{k=0}^m b(k;m,1-2\epsilon)\,P(n-1,k)`, Domain: "0 ≤ ε < ½",
			Uses: []string{"venkatesh/thm4.1-conditional"},
			Checks: []claim.Check{
				smallNetworks(sampleTolerances).Check(func(t *claim.T, p claim.Point) {
					t.Equal("the exact probability is the sum (1)",
						enumerateProtocol(t, p, false).reliable(1, p.Real("eps")), cubeMixture(t, p))
				}).Method(enumerationMethod),
				claim.Grid("n=32 eps=0,0.1,0.25 load=0.9,1,1.1", "n=64 eps=0.25 load=1").
					Full("n=256 eps=0,0.1,0.25 load=0.95,1", "n=1024 eps=0,0.1,0.25 load=1").
					ParameterRange(neuronRange).Check(checkNeuronAtLoad).Statistical(1).Supporting().
					Method("One neuron is simulated on m = load·2n/(1−2ε) memories, with Cover's formula for P."),
				claim.Grid("n=40 m=96 eps=0.1").ParameterRange("n=32:1024 m=1:20000 eps=[0,1/2)").
					Check(func(t *claim.T, p claim.Point) {
						protocol := newProtocol(p.Int("n"), p.Int("m"), p.Real("eps"))
						compareWithMixture(t, protocol, measureNeuron(t, protocol, 500))
					}).Statistical(1).Supporting().Method("The same, for a given m."),
				claim.Sample(10, "n=1:40 m=0:120 eps=[0,1/2)/100").ParameterRange("n=1:400 m=0:1000 eps=[0,1/2)").
					Check(checkClosedForms).Supporting().
					Method("The closed form that the other checks use is held against the sum, term by term."),
			},
		},
		{
			ID: "venkatesh/thm4.1-boole", Where: "§IV-A, before (2)",
			Statement: "Some neuron fails with probability at most n·[1 − P_ε(n, m)].",
			Domain:    "0 ≤ ε < ½", Uses: []string{"venkatesh/eq1", "venkatesh/s2b-event-r"},
			Checks: []claim.Check{smallNetworks(sampleTolerances).Check(func(t *claim.T, p claim.Point) {
				enumeration, eps := enumerateProtocol(t, p, false), p.Real("eps")
				t.ProbabilityAtMost("1 − P{R_ε} ≤ n·(1 − P_ε)", enumeration.reliable(enumeration.n, eps).Complement(),
					enumeration.reliable(1, eps).Complement().MulInt(enumeration.n))
			}).Method(enumerationMethod)},
		},
		{
			ID: "venkatesh/eq2", Title: "The bounds (2) on the network's probability of success", Where: "§IV-A (2)",
			Topics:    []string{"capacity"},
			Statement: "The whole network succeeds with a probability between 1 − n·[1 − P_ε(n, m)] and P_ε(n, m).",
			TeX:       `1-n[1-P_\epsilon(n,m)] \le P\{R_\epsilon(n,m)\} \le P_\epsilon(n,m)`, Domain: "0 ≤ ε < ½",
			Uses:    []string{"venkatesh/thm4.1-boole"},
			Finding: "Simulated networks lie near the lower end.",
			Checks: []claim.Check{
				smallNetworks(sampleTolerances).
					Check(func(t *claim.T, p claim.Point) { checkExactBracket(t, p, false) }).Method(enumerationMethod),
				claim.Grid("n=32 eps=0,0.1,0.25 load=0.75,0.95", "n=48 eps=0.25 load=0.75").
					Full("n=64,128 eps=0,0.1,0.25 load=0.8,0.9", "n=256 eps=0 load=0.75,1").
					ParameterRange(networkRange).Check(checkNetworkAtLoad).Statistical(1).Supporting().
					Method("Whole networks are solved on m = load·2n/(1−2ε) memories, with Cover's formula for P."),
			},
		},
	}
}

func checkNeuronAtLoad(t *claim.T, p claim.Point) {
	compareWithMixture(t, protocolAt(p), measureNeuron(t, protocolAt(p), 500))
	n, m := p.Int("n"), protocolAtLoad(p, one).MemoryCount
	t.Key("P_ε(%d, %d) = %.4f", n, m, capacity.NeuronReliable(n, m, p.Real("eps")).Float64())
}

func checkNetworkAtLoad(t *claim.T, p claim.Point) {
	checkNetworkBracket(t, protocolAt(p))
	lo, hi := medianMemoryCounts(p.Int("n"), p.Real("eps"))
	t.Key("n = %d, ε = %v: ½ at about m = %d to %d", p.Int("n"), p.Real("eps"), lo, hi)
}

func checkClosedForms(t *claim.T, p claim.Point) {
	n, m, eps, agrees := p.Int("n"), p.Int("m"), p.Real("eps"), t.Invariant().AgreesToPrecision
	sum := capacity.Mixture(m, eps, func(k int) reals.Real { return capacity.Cover(n-1, k) })
	agrees("our closed form is the sum (1) with Cover's formula", capacity.NeuronReliable(n, m, eps), sum)
	agrees("so is its complement", capacity.NeuronFailure(n, m, eps).Add(sum), one)
	agrees("and so is the form with ties", capacity.NeuronReliableWithTies(n, m, eps),
		capacity.Mixture(m, eps, func(k int) reals.Real { return capacity.CoverWithTies(n-1, k) }))
}

// checkExactBracket asserts (2) on a small network.
func checkExactBracket(t *claim.T, p claim.Point, hetero bool) {
	enumeration, single := enumerateProtocol(t, p, hetero), cubeMixture(t, p)
	t.Between("1 − n·(1 − P_ε) ≤ P{R_ε} ≤ P_ε", enumeration.reliable(enumeration.n, p.Real("eps")),
		capacity.Boole(enumeration.n, single.Complement()), single)
	t.Invariant().Equal("for one neuron the lower end is exact", capacity.Boole(1, single.Complement()), single)
}
