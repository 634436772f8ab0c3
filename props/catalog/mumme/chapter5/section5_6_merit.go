package chapter5

import (
	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/catalog/mumme/internal/thesis"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/classify"
	"github.com/memcap/memcap/theorems/reals"
	"github.com/memcap/memcap/theorems/storage"
)

const (
	// weightEntropy is H(W) by (4.2).
	weightEntropy = "N*log2(M)/2"
	// throughputMerit is τ at that entropy.
	throughputMerit = "throughput_merit(T, " + weightEntropy + ", M)"
	// entropyAtLoad is H(W) of a memory with load L.
	entropyAtLoad = "M*log2(M)/L"
	// meetsLoadBound is (5.42) in terms of the load.
	meetsLoadBound = "L <= 2/(pi*ln(M))"
)

func defineMerit(number, statement, method string) claim.Claim {
	return claim.Definition("mumme/eq"+number, "§5.6 ("+number+")", statement, "theorems/classify.Merit."+method)
}

func memoryMeritClaims() []claim.Claim {
	proveRetrievableBound := func(entropy string) claim.Check {
		return thesis.Prove("retrievable_fraction(sign_throughput(n_O, M)*n_I, " + entropy + ", M) = 4/(pi*log2(M))")
	}
	return claim.Section("§5.6.2 Figures of merit for memory",
		claim.Definition("mumme/s5.6.1-figure-of-merit", "§5.6.1",
			"A figure of merit is a measure of performance, divided by the maximum that information theory allows it.",
			"theorems/classify.Merit"),
		defineMerit("5.60", "The best throughput is T₀ = H(W)/(M·log₂ M), and the throughput merit is τ = T/T₀.",
			"OptimalThroughput"),
		claim.Claim{
			ID: "mumme/eq5.61", Uses: qualifyIDs("eq5.2", "eq3.26"),
			Statement: "If an output of J bits meets (5.2) and (3.26), then M·log₂ M/H(W) ≤ M·J/H(W) ≤ 1.",
			Checks: []claim.Check{
				thesis.Prove("merit_load(H_W, M) <= retrievable_fraction(J, H_W, M) <= 1",
					"J >= log2(M)", "J <= H_W/M").SampleWithin("H_W=[100,10000] M=2:20 J=[2,20]"),
				overSmallClassifiers(func(t *claim.T, e fixture.Enumeration) {
					merit := classify.Merit{Items: e.Size.Items, Entropy: storage.Shape(e.Size).Entropy()}
					merit.Output = e.Information(fixture.BernoulliFlips(e.Size.Inputs, 1, 0), fixture.SignActivation)
					t.LessEq("with the exact H(W), M·I(G″; G)/H(W) ≤ 1", merit.Retrievable(), one)
				}).Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/eq5.62", Title: "Throughput merit of the associator", Uses: qualifyIDs("eq5.60", "eq4.2"),
			Statement: "With H(W) ≈ ½·M·log₂ M, the throughput merit is τ = T·2M/N = T·L.",
			Expect:    result.Corrected, Impact: result.Slip,
			Correction: "H(W) ≈ ½·N·log₂ M, and τ = T·L follows. The M for N may be the scan's.",
			Checks: []claim.Check{
				thesis.Prove(throughputMerit + " = T*2*M/N = T*merit_load(" + weightEntropy + ", M)"),
				thesis.Prove("throughput_merit(T, M*log2(M)/2, M) = T*2*M/N").Printed(),
			},
		},
		claim.Claim{
			ID: "mumme/eq5.63", Uses: qualifyIDs("eq5.62"),
			Statement: "A throughput merit of at most 1 means T ≤ 1/L = N/(2M).",
			Finding:   "For the linear output, where T ≈ n_O/M, it is loose by a factor of about n_I/2.",
			Checks: []claim.Check{
				thesis.Prove("T <= N/(2*M)", throughputMerit+" <= 1"),
				claim.Grid("n_in=20,40 m=20,100").Check(func(t *claim.T, p claim.Point) {
					s := readUnitSize(p)
					t.LessEq("the exact throughput of one output is at most 1/L",
						classify.LinearUnitInformation(s.Inputs, 0, s.Items).DivInt(s.Inputs),
						s.Weights().DivInt(2*s.Items))
				}).Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/eq5.64", Uses: qualifyIDs("eq5.62", "eq5.42", "eq5.18"),
			Statement: "With the weights that (5.42) requires, τ ≤ 2T/(π·ln M).",
			Covers:    []claim.Row{{ID: "mumme/eq5.65", Statement: "With T = 2n_O/(πM), τ ≤ 4n_O/(π²M·ln M)."}},
			Checks: []claim.Check{
				thesis.Prove(throughputMerit+" <= 2*T/(pi*ln(M))", meetsStorageBound),
				thesis.Prove("throughput_merit(sign_throughput(n_O, M), "+weightEntropy+", M) <= 4*n_O/(pi^2*M*ln(M))",
					meetsStorageBound).Covering("mumme/eq5.65"),
			},
		},
		defineMerit("5.66", "The retrievable fraction is μ = M·I(G″; G)/H(W).", "Retrievable"),
		claim.Claim{
			ID: "mumme/eq5.67", Uses: qualifyIDs("eq5.66", "eq5.18"),
			Statement: "At the throughput (5.18), an input of at most n_I bits gives " +
				"μ ≤ M·(2n_O/(πM))·n_I/(½·log₂ M) = 4/(π·log₂ M).",
			Reading: "The scan has 1.2 for ½.",
			Expect:  result.Corrected, Impact: result.Slip,
			Correction: "The denominator is ½·N·log₂ M, and the final bound follows.",
			Checks: []claim.Check{
				proveRetrievableBound("n_I*n_O*log2(M)/2"), proveRetrievableBound("log2(M)/2").Printed(),
				claim.Sample(8, "n_in=2:200 n_out=2:1000 m=200:5000").Check(func(t *claim.T, p claim.Point) {
					s := fixture.Size(p)
					t.LessEq("the exact bitwise μ of a stored prototype meets the bound",
						measureMerit(s, one).Retrievable(), reals.Int(4).Div(reals.Pi().Mul(reals.Log2(s.Items))))
				}).Supporting(),
			},
		},
		defineMerit("5.68", "A first memory merit is τμη.", "UnloadedMerit"),
		defineMerit("5.69", "With the load it is τμηL.", "LoadedMerit"),
		defineMerit("5.70", "Without the efficiency it is τμL.", "MemoryMerit"),
	)
}

func classificationMeritClaims() []claim.Claim {
	const (
		bestFanIn = "fan_in(n_I, merit_load(H_W, M), M)"
		workable  = "R=[20,100] L=(0,0.1] n_O=50:500 M=2:500"
	)
	return claim.Section("§5.6.4 Figures of merit for classification",
		claim.Definition("mumme/s5.6.4-fan-in", "§5.6.4", "The fan-in is f = n_I/log₂ M + 1 − R.",
			"theorems/classify.Merit.FanIn"),
		claim.Claim{
			ID: "mumme/eq5.71", Uses: qualifyIDs("eq5.4", "eq5.60"),
			Statement: "From R ≥ 1/T and T ≤ T₀ follows R ≥ M·log₂ M/H(W).",
			Finding:   "The right side is the load, at most 1, so this is weaker than R ≥ 1.",
			Checks: []claim.Check{
				thesis.Prove("R >= merit_load(H_W, M)", "R >= 1/T", "T <= optimal_throughput(H_W, M)").
					SampleWithin("R=[1,10] T=[0.1,2] H_W=[1,1000]  M=2:50"),
			},
		},
		claim.Claim{
			ID: "mumme/eq5.72", Uses: qualifyIDs("eq5.71", "s5.6.4-fan-in"),
			Statement: "The largest fan-in, at the least redundancy (5.71), is f₀ = n_I/log₂ M − 1 − M·log₂ M/H(W).",
			Expect:    result.Corrected, Impact: result.Slip, Correction: "The constant is +1, as (5.74) has it.",
			Checks: []claim.Check{
				thesis.Prove(bestFanIn + " = optimal_fan_in(n_I, H_W, M)"),
				thesis.Prove(bestFanIn + " = n_I/log2(M) - 1 - M*log2(M)/H_W").Printed(),
				thesis.Prove("fan_in(n_I, redundancy_for(a, M), M) = classifiable_bits(n_I, a)/log2(M)",
					"a in (-inf,0]").Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/eq5.73", Uses: qualifyIDs("eq5.72"),
			Statement: "The fan-in merit, which is 1 at the least redundancy R = L, is f_m = f·f₀.",
			Expect:    result.Corrected, Impact: result.Slip,
			Correction: "f_m = f/f₀. The stroke may have been lost in the scan.",
			Checks: []claim.Check{
				thesis.Prove("fan_in_merit(n_I, L, " + entropyAtLoad + ", M) = 1"),
				thesis.Prove("fan_in(n_I, L, M)*optimal_fan_in(n_I, " + entropyAtLoad + ", M) = 1").Printed(),
			},
		},
		claim.Claim{
			ID: "mumme/s5.6.4-load-bound", Uses: qualifyIDs("eq5.42", "eq5.19"),
			Statement: "With the sign, (5.42) gives M·log₂ M/H(W) ≤ 2/(π·ln M), and the least redundancy is πM/(2n_I).",
			Reading:   "The scan has −M ln M for πM·ln M, and a power for the quotient.",
			Expect:    result.Corrected, Impact: result.Slip,
			Correction: "The least redundancy is πM/(2n_O), as in (5.19).",
			Checks: []claim.Check{
				thesis.Prove("merit_load("+weightEntropy+", M) <= 2/(pi*ln(M))", meetsStorageBound),
				thesis.Prove("1/sign_throughput(n_O, M) = pi*M/(2*n_O)"),
				thesis.Prove("1/sign_throughput(n_O, M) = pi*M/(2*n_I)").Printed(),
			},
		},
		claim.Claim{
			ID: "mumme/eq5.74", Uses: qualifyIDs("eq5.73", "s5.6.4-load-bound"),
			Statement: "Under (5.19) and (5.42), f_m ≤ (n_I/log₂ M + 1 − πM/(2n_O))/(n_I/log₂ M + 1 − 2/(π·ln M)).",
			Reading:   "The brackets are ours.",
			Checks: []claim.Check{thesis.Prove("fan_in_merit(n_I, R, "+entropyAtLoad+", M) <= "+
				"(n_I/log2(M) + 1 - pi*M/(2*n_O))/(n_I/log2(M) + 1 - 2/(pi*ln(M)))",
				meetsRedundancyBound, meetsLoadBound, "R <= n_I/log2(M)").SampleWithin(workable + " n_I=1000:100000")},
		},
		defineMerit("5.75", "The inclusion is the fraction of all inputs that is classifiable, which we read as the "+
			"volume of the balls.", "Inclusion"),
		claim.Claim{
			ID: "mumme/eq5.76", Uses: qualifyIDs("eq5.71", "eq5.35"),
			Statement: "Under (5.71), M^(1−R) is at most M^(1−L), where L = M·log₂ M/H(W) is the load.",
			Finding:   "The bound is at least 1 unless the memory is overloaded, so it says nothing about a fraction.",
			Checks: []claim.Check{
				thesis.Prove("ball_coverage(R, M) <= M^(1 - L)", "L in (0,inf)", "R >= L").
					SampleWithin("R=(0,4] L=(0,2] M=2:100000"),
				thesis.Prove("ball_coverage(L, M) >= 1").Repaired().Supporting(),
			},
		},
		defineMerit("5.77", "The inclusion merit ι is the inclusion over the bound (5.76).", "InclusionMerit"),
		claim.Claim{
			ID: "mumme/eq5.78", Uses: qualifyIDs("eq5.36", "eq5.77", "s5.6.4-load-bound"),
			Statement: "Under (5.19) and (5.42), ι ≤ M^(2/(π·ln M) − πM/(2n_O)).",
			Checks: []claim.Check{
				thesis.Prove("inclusion_merit(R, "+entropyAtLoad+", M) <= M^(2/(pi*ln(M)) - pi*M/(2*n_O))",
					meetsRedundancyBound, meetsLoadBound).SampleWithin(workable),
				thesis.Prove("inclusion_merit(R, " + entropyAtLoad + ", M) = M^(L - R)").
					SampleWithin("R=[1,100] M=2:500").Supporting(),
			},
		},
		claim.Definition("mumme/s5.6.4-overall-classification-merit", "§5.6.4",
			"An overall merit might be the product of the load, the fan-in merit and the inclusion merit.",
			"theorems/classify.Merit.ClassificationMerit"),
	)
}
