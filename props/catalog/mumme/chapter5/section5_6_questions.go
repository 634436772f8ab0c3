package chapter5

import (
	"github.com/memcap/memcap/props/catalog/mumme/internal/thesis"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/classify"
	"github.com/memcap/memcap/theorems/info"
	"github.com/memcap/memcap/theorems/reals"
	"github.com/memcap/memcap/theorems/storage"
)

const (
	meritSetting = throughputSetting + "The weights have the entropy H(W) ≈ ½·N·log₂ M. The figures of merit are the " +
		"load L = M·log₂ M/H(W), the throughput merit τ = T·L, and the retrievable fraction μ = M·I(G′; G)/H(W)."
	largeSystemDomain  = "large M ≥ n_I; inputs with R ≥ 1; H(W) from (4.2)"
	smallAlphaArgument = "No output carries more than the n_O bits of its prototype, and no usable input has under " +
		"log₂ M bits. So τ ≤ μ ≤ 2M/(n_I·log₂ M), which falls to 0 along the thesis's own small-α designs."
)

// The figures of the small-α designs with K = 50, whose outputs carry a fraction u of their n_O bits.
const (
	smallAlphaEntropy     = "small_alpha_inputs(M, 50)*n_O*log2(M)/2"
	smallAlphaRetrievable = "retrievable_fraction(u*n_O, " + smallAlphaEntropy + ", M)"
	smallAlphaMerit       = "throughput_merit(u*n_O/input_information(R, M), " + smallAlphaEntropy + ", M)"
)

// proveSmallAlphaRate returns a supporting check: it covers one family of designs, with an approximate H(W).
func proveSmallAlphaRate(statement string, domains ...string) claim.Check {
	return thesis.Prove(statement, append(domains, "u in [0,1]")...).Supporting().Method(smallAlphaArgument)
}

// compareMerit compares a figure of merit of the linear output with our approximation to it.
func compareMerit(
	name string, figure func(classify.Merit) reals.Real, formula string, approximate func(classify.Size) reals.Real,
) claim.Check {
	return claim.Grid("n_in=20 m=200,400").Full("n_in=100 m=1000,10000").ParameterRange("n_in=20:2000 m=200:20000").
		Check(func(t *claim.T, p claim.Point) {
			s := readUnitSize(p)
			t.Assume(s.Items >= 10*s.Inputs)
			s.Outputs = s.Items // so that the load is below 1
			merit := s.Merit(one, classify.Linear)
			merit.Output = classify.LinearUnitInformation(s.Inputs, 0, s.Items).MulInt(s.Outputs)
			exact := figure(merit)
			t.Answer().Approximates(name+" ≈ "+formula, approximate(s), exact, claim.OwnTolerance("13%"))
			t.Tabulate(name+" of the linear output", claim.Given("n_I", s.Inputs), claim.Given("M", s.Items),
				claim.Exact(name, exact), claim.Approximation(formula, approximate(s)))
			t.Key("%s = %.2g ≈ %s at M = %d", name, exact.Float64(), formula, s.Items)
		}).Method("Sums the exact information of n_O = M outputs for a stored prototype, and the input " +
		"information from the quadratic of (5.7).")
}

func meritQuestionClaims() []claim.Claim {
	return claim.Section("§5.6 Open questions on merit",
		claim.Claim{
			ID: "mumme/s5.6.2-tau-linear", Tier: result.MainResult, Title: "Is τ of the linear output near 1?",
			Where: "§5.6.2", Limit: true, Question: true, Topics: []string{"throughput"}, Setting: meritSetting,
			Statement: "Is the throughput merit of the linear output near 1, or at least constant, " +
				"over a range of loads?",
			TeX: `\tau = T(W)\, L \approx 1\;?`, Domain: largeSystemDomain,
			Reading: "The thesis asks this, and takes no side.", Expect: result.Answered,
			Finding: "Constant, but not near 1: τ ≈ 2/n_I for weak inputs. So throughput does trade directly against " +
				"load, as the thesis suggests.",
			Proof: &claim.Proof{
				Idea: "The throughput falls as 1/M and the load rises as M.",
				Steps: []claim.Step{
					{ID: "mumme/s5.4-linear-information", Reason: "T ≈ n_O/M."},
					{ID: "mumme/eq5.62", Reason: "τ = T·2M/N, which is then 2/n_I."},
					{ID: "mumme/s5.6.2-tau-linear", Reason: smallAlphaArgument},
				},
			},
			Checks: []claim.Check{
				proveSmallAlphaRate(smallAlphaMerit+" <= 5/log2(M)", "R in [1,inf)").Answer(),
				thesis.Prove("throughput_merit(linear_throughput(n_O, M), n_I*n_O*log2(M)/2, M) = 2/n_I").
					Answer().Supporting(),
				compareMerit("τ", classify.Merit.ThroughputMerit, "2/n_I", func(s classify.Size) reals.Real {
					return reals.Frac(2, s.Inputs)
				}),
			},
		},
		claim.Claim{
			ID: "mumme/s5.6.3-merit-one-attainable", Tier: result.MainResult, Title: "Can any memory have merit 1?",
			Where: "§5.6.3", Question: true, Uses: qualifyIDs("eq5.70"),
			Setting: "A memory W of entropy H(W) stores M items. Its load is L = M·log₂ M/H(W). With T the " +
				"information of an output divided by that of its input, the throughput merit is τ = T·L. The " +
				"retrievable fraction μ is M times the output information, divided by H(W). The memory merit is τμL.",
			Statement: "Some memory has a memory merit of 1.", TeX: `\tau \mu L = 1`,
			Finding: "Yes: a full lookup table of 2ⁿ words of n bits has τ = μ = L = 1.",
			Proof: &claim.Proof{
				Idea: "A table of M = 2ⁿ uniform words of n bits has H(W) = n·2ⁿ. Addresses and words carry n bits.",
				Steps: []claim.Step{
					{ID: "mumme/s5.6.3-merit-one-attainable",
						Reason: "So T = 1 and M·log₂ M = H(W), and each factor is 1."},
				},
			},
			Checks: []claim.Check{
				thesis.Prove("throughput_merit(1, M*log2(M), M) = retrievable_fraction(log2(M), M*log2(M), M) = " +
					"merit_load(M*log2(M), M) = 1").Supporting(),
				claim.Grid("n=1:2").Check(func(t *claim.T, p claim.Point) {
					merit := measureLookupTable(p.Int("n"))
					t.Equal("τμL = 1", merit.MemoryMerit(), one)
					t.Equal("the table is not overloaded", merit.Load(), one)
					t.Key("a lookup table has merit %v", merit.MemoryMerit())
				}).Method("Computes each information exactly, over every content and address of a table."),
			},
		},
		claim.Claim{
			ID: "mumme/s5.6.3-linear-merit-one", Tier: result.MainResult, Title: "Does the linear merit tend to 1?",
			Where: "§5.6.3", Limit: true, Question: true, Uses: qualifyIDs("eq5.70"), Setting: meritSetting,
			Statement: "If τ is near 1 in large systems, the memory merit of the linear associator may " +
				"approach 1. Does it?",
			TeX: `\tau \mu L \to 1\;?`, Domain: largeSystemDomain,
			Reading: "The thesis offers this as a possibility under a condition that it leaves open.",
			Expect:  result.Answered,
			Finding: "No: τ is not near 1, and τμL ≈ 2L/(n_I·ln M).",
			Proof: &claim.Proof{
				Idea: smallAlphaArgument,
				Steps: []claim.Step{
					{ID: "mumme/s5.6.2-tau-linear", Reason: "τ tends to 0."},
					{ID: "mumme/s5.4-full-entropy-available", Reason: "So does μ, and the load is bounded."},
				},
			},
			Checks: []claim.Check{
				proveSmallAlphaRate(smallAlphaMerit+"*"+smallAlphaRetrievable+"*merit_load("+smallAlphaEntropy+", M) "+
					"<= 125/log2(M)^2", "R in [1,inf)").Answer(),
				compareMerit("τμL", classify.Merit.MemoryMerit, "2L/(n_I·ln M)", func(s classify.Size) reals.Real {
					return storage.Shape(s).Load().MulInt(2).DivInt(s.Inputs).Div(reals.Ln(s.Items))
				}),
			},
		},
		claim.Claim{
			ID: "mumme/s5.6.4-linear-near-optimal", Tier: result.MainResult,
			Title: "Is the linear output near optimal?", Where: "§5.6.4", Limit: true, Question: true,
			Uses: qualifyIDs("s5.4-linear-information"),
			Setting: meritSetting + " The fan-in merit and the inclusion merit ι compare the number of classifiable " +
				"inputs with its maximum, as logarithms and directly.",
			Statement: "A large linear associator may be nearly optimal by most of the figures of merit.",
			TeX:       `\tau,\ \mu,\ L,\ \iota \to 1\;?`, Domain: largeSystemDomain,
			Reading: "The thesis offers it as a conjecture. We take its own small-α designs, as M grows.",
			Expect:  result.Refuted, Impact: result.Local,
			Finding: "No. τ, μ and L tend to 0, though the fan-in merit stays high. ι is small too, " +
				"but so it is for any classifier at a light load.",
			Proof: &claim.Proof{
				Idea: smallAlphaArgument,
				Steps: []claim.Step{
					{ID: "mumme/s5.4-full-entropy-available", Reason: "μ tends to 0."},
					{ID: "mumme/s5.6.2-tau-linear", Reason: "So does τ."},
					{ID: "mumme/eq5.61", Reason: "The load is at most μ, so it tends to 0 too."},
				},
			},
			Checks: []claim.Check{
				claim.Once("small-α designs with K = 50, M = 5·10⁴ to 5·10⁹", checkMeritLimits).
					Method(smallAlphaArgument),
			},
		},
	)
}

// boundSmallAlphaMerit describes a small-α design whose output carries all n_O bits of its prototype.
func boundSmallAlphaMerit(itemCount int) classify.Merit {
	d := classify.SmallAlpha(itemCount, reals.Int(exampleK))
	s := classify.Size{Inputs: claim.Ceil(d.InputCount), Outputs: claim.Ceil(d.OutputCount), Items: itemCount}
	merit := s.Merit(reals.Frac(2, 3), classify.Linear)
	merit.Output = reals.Int(s.Outputs)
	return merit
}

func checkMeritLimits(t *claim.T) {
	itemCounts, limit, repaired := []int{exampleItems, 1e6, 1e8, 5e9}, reals.Int(0), t.Repaired()
	upperBound := func(figure func(classify.Merit) reals.Real, m int) reals.Real {
		merit := boundSmallAlphaMerit(m)
		merit.Input = reals.Log2(m) // the minimum that (5.1) allows, so the most favourable to τ and ι
		return figure(merit)
	}
	checkLimit := func(name string, figure func(classify.Merit) reals.Real) {
		repaired.Converges(name, itemCounts, func(m int) reals.Real { return upperBound(figure, m) }, limit,
			func(m int) reals.Real { return reals.Int(4).Div(reals.Ln(m)) })
	}
	checkLimit("an upper bound on τ tends to 0", classify.Merit.ThroughputMerit)
	checkLimit("an upper bound on μ tends to 0", classify.Merit.Retrievable)
	checkLimit("L tends to 0", classify.Merit.Load)
	t.Equal("the limit of τ, μ and L is 1", limit, one)
	repaired.Greater("the fan-in merit is above 0.9", boundSmallAlphaMerit(exampleItems).FanInMerit(), reals.Dec("0.9"))
	repaired.Less("even at R = 1, ι is below 10⁻⁴", upperBound(classify.Merit.InclusionMerit, exampleItems),
		reals.Dec("1e-4"))
	t.Key("τ ≤ μ ≤ %.2f at M = 5·10⁹", upperBound(classify.Merit.Retrievable, 5e9).Float64())
}

// measureLookupTable measures a memory that holds a uniform word of n bits at each of its 2ⁿ addresses.
func measureLookupTable(n int) classify.Merit {
	wordCount := 1 << n
	outcomeCount := wordCount << (n * wordCount)
	space := info.Uniform(outcomeCount)
	address := info.Func(outcomeCount, func(outcome int) int { return outcome % wordCount })
	contents := info.Func(outcomeCount, func(outcome int) int { return outcome / wordCount })
	word := info.Func(outcomeCount, func(outcome int) int {
		return outcome / wordCount >> (n * (outcome % wordCount)) % wordCount
	})
	return classify.Merit{
		Inputs: n, Items: wordCount, Entropy: space.Entropy(contents),
		Input: space.Entropy(address), Output: space.Information(word, contents, address),
	}
}
