package venkatesh

import (
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/recurrent"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/capacity"
	"github.com/memcap/memcap/theorems/reals"
)

// smallHeteroNetworks are the points at which hetero-association is enumerated, targets and all.
func smallHeteroNetworks() claim.Points {
	const rest = " eps=0,0.25 ties=plus,strict" // the paper's rule comes first, to be the witness
	return claim.Grid("n=2:3 m=1:2"+rest).Full("n=2:3 m=3"+rest, "n=4 m=2"+rest).
		ParameterRange("n=2:4 m=1:3 eps=[0,1/2)")
}

func randomCorollaryClaims() []claim.Claim {
	return []claim.Claim{
		{
			ID: "venkatesh/cor4.2", Tier: result.MainResult, Title: "2n memories as fixed points",
			Where: "§IV-A, Corollary 4.2", Limit: true, Topics: []string{"capacity"},
			Setting: networkSetting + "The network succeeds if some weights make every memory a fixed point: one " +
				"step returns it." + capacitySetting + separationSetting,
			Statement: "A network of n neurons can make 2n random memories fixed points, and no more.",
			TeX:       `C_0(n) = 2n`, Domain: "n → ∞", Uses: []string{"venkatesh/thm4.1"},
			Assumes: []string{"venkatesh/eq2", "venkatesh/lem3.2"},
			Proof: &claim.Proof{
				Idea: "This is Theorem 4.1 at ε = 0, where one neuron succeeds with probability P(n−1, m).",
				Steps: []claim.Step{
					{ID: "venkatesh/lem3.4", Reason: "That is exponentially near 1 below 2n, and near 0 above."},
					{ID: "venkatesh/eq2",
						Reason: "The network succeeds with a probability between 1 − n·[1 − P(n−1, m)] and P(n−1, m)."},
				},
			},
			Checks: []claim.Check{
				claim.Prove("n*(1 - cover(n-1, m)) <= n*exp(1 - (n-1)*lambda^2/4)",
					"lambda in (0,1)", "n in int[2,inf)", "m in int[1, (1 - lambda)*random_capacity(n, 0)]").
					Using("venkatesh/lem3.4", "N = n-1").SampleWithin("n=2:1000"),
				claim.Prove("cover_with_ties(n-1, m) <= 2*exp(1 - (n-1)*lambda^2/4)",
					"lambda in (0,1)", "n in int[2,inf)", "m in int[(1 + lambda)*random_capacity(n, 0), inf)").
					Using("venkatesh/lem3.4#2", "N = n-1").SampleWithin("n=2:1000"),
				claim.Grid("lambda=0.05,0.2").ParameterRange("lambda=[0.001,0.95]").
					Check(func(t *claim.T, p claim.Point) {
						o := offset{zero, p.Real("lambda")}
						o.checkSuccessBelow(t)
						o.checkFailureAbove(t)
						lo, hi := medianMemoryCounts(1024, zero)
						t.Key("n = 1024: %d to %d by Cover's formula", lo, hi)
					}).Supporting().Method("Both ends of (2) are enclosed at growing n, with Cover's formula for P."),
				claim.Grid("n=32,48 load=0.65,1.1").ParameterRange("n=32:256 load=[0.1,2]").Check(checkFixedPoints).
					Statistical(1).Supporting().
					Method("Networks are built for m = load·2n memories, and one step must return every memory."),
			},
		},
		{
			ID: "venkatesh/cor4.2-no-loss", Where: "§IV-A, after Corollary 4.2", Limit: true,
			Statement: "Separating n dichotomies at once costs no capacity, compared with one neuron.",
			Domain:    "n → ∞", Uses: []string{"venkatesh/cor4.2", "venkatesh/lem3.4"},
			Finding: "It holds in the limit. The relative gap between the ends of (2) closes only as √(ln n/n).",
			Checks: []claim.Check{claim.Once("n = 32 to 1e6", func(t *claim.T) {
				t.Converges("a network's half-probability point over one neuron's", growingSizes,
					func(n int) reals.Real { return reals.Frac(medianMemoryCounts(n, zero)) }, one, transitionWidth)
			})},
		},
		{
			ID: "venkatesh/thm4.1-gain", Where: "§IV-A and §VI",
			Statement: "The random protocol multiplies the capacity by 1/(1−2ε), and leaves it linear in n.",
			Domain:    "0 ≤ ε < ½, n → ∞", Assumes: []string{"venkatesh/thm4.1", "venkatesh/cor4.2"},
			Checks: []claim.Check{
				claim.Prove("random_capacity(n, eps) = random_capacity(n, 0)/(1 - 2*eps) = n*random_capacity(1, eps)",
					tolerances, "n in int[1,inf)"),
				claim.Grid("eps=0.1,0.45").ParameterRange(limitRange).Check(func(t *claim.T, p claim.Point) {
					eps := p.Real("eps")
					t.Converges("memories without errors over memories with them → 1 − 2ε", growingSizes,
						func(n int) reals.Real {
							exact, _ := medianMemoryCounts(n, zero)
							tolerant, _ := medianMemoryCounts(n, eps)
							return reals.Frac(exact, tolerant)
						}, eps.MulInt(2).Complement(),
						func(n int) reals.Real { return transitionWidth(n).Mul(capacity.NormalFraction(eps)) })
				}).Supporting(),
			},
		},
		{
			ID: "venkatesh/thm4.1-hetero", Where: "§IV-A, after Corollary 4.2",
			Statement: "Theorem 4.1 also holds when each memory must map to an independent random target.",
			Domain:    "0 ≤ ε < ½", Uses: []string{"venkatesh/eq1", "venkatesh/eq2"},
			Finding: "(1) and (2) are unchanged, so the repaired proof carries over.",
			Checks: []claim.Check{
				smallHeteroNetworks().Check(func(t *claim.T, p claim.Point) {
					t.Equal("one neuron's probability is still (1)",
						enumerateProtocol(t, p, true).reliable(1, p.Real("eps")), cubeMixture(t, p))
					checkExactBracket(t, p, true)
				}).Method("The solver decides every task: each matrix of inputs with all targets and don't-cares."),
				claim.Grid("n=32 eps=0.25 load=0.6,1.25").ParameterRange(networkRange).
					Check(func(t *claim.T, p claim.Point) { checkNetworkBracket(t, heteroAt(p)) }).
					Statistical(1).Supporting(),
			},
		},
		{
			ID: "venkatesh/thm4.1-hetero-product", Where: "§IV-A, after Corollary 4.2",
			Statement: "With independent targets, P{R_ε(n, m)} = P_ε(n, m)^n.",
			Domain:    "0 ≤ ε < ½", Uses: []string{"venkatesh/thm4.1-hetero", "venkatesh/eq1"},
			Expect: result.Refuted, Impact: result.Local,
			Finding: "The neurons share their inputs, so they are independent only given those inputs. At n = 3, " +
				"m = 2 and ε = 0, the sides are 2200/4096 and 2197/4096; strict separation gives 13/32 and " +
				"27/64. The identity is exact for points in general position, and the capacity is unaffected.",
			Correction: "The two sides differ by at most n·(δ + 2^−n), where δ is the amount by which Cover's " +
				"formula overstates P_ε: the error term of Lemma 3.3. Strict separation needs no 2^−n.",
			Checks: []claim.Check{
				smallHeteroNetworks().Check(checkHeteroProduct),
				claim.Grid("n=32 eps=0.1 load=0.75").ParameterRange(networkRange).
					Check(func(t *claim.T, p claim.Point) {
						protocol := heteroAt(p)
						n := protocol.NeuronCount
						product := capacity.NeuronReliable(n, protocol.MemoryCount, p.Real("eps")).PowInt(n)
						checkNear(t.Repaired(), "large networks follow the product", measureNetwork(t, protocol, 300),
							product, cubeGap(n-1).MulInt(n))
					}).Statistical(1).Supporting(),
			},
		},
	}
}

func checkHeteroProduct(t *claim.T, p claim.Point) {
	enumeration, n, eps := enumerateProtocol(t, p, true), p.Int("n"), p.Real("eps")
	single, all := enumeration.reliable(1, eps), enumeration.reliable(n, eps)
	t.Equal("P{R_ε} = P_ε^n", all, single.PowInt(n))
	gap := capacity.NeuronReliable(n, enumeration.m, eps).Sub(single)
	if tiesAt(p) == signs.Plus { // one more of the 2^k dichotomies, which is possible only for k ≥ n
		gap = gap.Add(half.PowInt(n))
	}
	t.Repaired().LessEq("|P{R_ε} − P_ε^n| ≤ n times the gap to Cover's formula, plus n·2^−n if sgn 0 = +1",
		all.Sub(single.PowInt(n)).Abs(), gap.MulInt(n))
}

func heteroAt(p claim.Point) recurrent.Protocol {
	protocol := protocolAt(p)
	protocol.Hetero = true
	return protocol
}

func checkFixedPoints(t *claim.T, p claim.Point) {
	n := p.Int("n")
	m := claim.Floor(p.Real("load").MulInt(2 * n))
	checkNetworkBracket(t, newProtocol(n, m, zero))
	memories := signs.Random(t.Rand("memories"), m, n)
	network, exists, err := recurrent.Separating(t.Context(), memories, signs.Plus)
	if claim.Must(exists, err) {
		t.Invariant().EqualInt("the weights found make every memory a fixed point",
			claim.Must(network.CountFixedPoints(memories, signs.Plus)), m)
	}
}
