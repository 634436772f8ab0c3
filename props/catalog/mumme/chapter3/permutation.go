package chapter3

import (
	"pgregory.net/rapid"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/gen"
	"github.com/memcap/memcap/props/memory"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/finite"
	"github.com/memcap/memcap/theorems/info"
	"github.com/memcap/memcap/theorems/reals"
	"github.com/memcap/memcap/theorems/storage"
)

func permutationClaims() []claim.Claim {
	const oneAccess = "H(K[m]) - H(K[m]|K'[m]) = I(K'[m];K[m])"
	return claim.Section("§3.4.3 Separability of permutation memory",
		claim.Definition("mumme/s3.4.3-permutation-retrieval", "§3.4.3",
			"K′(m) is the index of the output prototype that best matches W·F′ₘ, with ties broken at random.",
			"sim/finite.Permutation"),
		uniformPermutationLemma(), logFactorialClaim(),
		claim.Claim{
			ID: "mumme/s3.4.3-crossover", Where: "§3.4.3", Limit: true,
			Statement: "In a memory without errors two answers share log₂ M − log₂(M−1) bits, about 1/M for large M.",
			Uses:      []string{"mumme/eq2.10"}, Assumes: []string{"lemma/uniform-permutation"},
			Expect: result.Corrected, Impact: result.Slip,
			Correction: "log₂ M − log₂(M−1) ≈ (log₂ e)/M. The printed 1/M is the value in nats; either is negligible.",
			Checks: []claim.Check{
				claim.Prove("log2(e)/M < log2(M) - log2(M - 1) < log2(e)/(M - 1)", "M in int[2,inf)"),
				claim.Once("the limit that these bounds give", func(t *claim.T) {
					t.Printed().Equal("M·(log₂ M − log₂(M−1)) tends to 1", reals.E().Log2(), reals.Int(1))
				}).Supporting(),
				claim.Once("the codebook ++, +−, −− with n_I = 16", func(t *claim.T) {
					m := codedMemory{16, thermometerCode(3)}.measure(t)
					shared := m.Information(m.Retrieved.Items[0], m.Retrieved.Items[1])
					t.Invariant().Approximates("with few errors, I(K′(m);K′(l)) ≈ log₂ M − log₂(M−1)",
						reals.Frac(3, 2).Log2(), shared, claim.OwnTolerance("0.05"))
				}).Method("runs the simulated best match on all inputs, orders and ties").Supporting(),
			},
		},
		errorUniformClaim(), fanoClaim(),
		symmetricChannelClaim(),
		claim.Claim{
			ID: "mumme/s3.4.3-inclusive", Where: "§3.4.3", Limit: true,
			Statement: "log₂ M ≤ I(K′(m);K(m)) ≤ I(K′;K(m)) ≤ H(K(m)) = log₂ M, so for small P_e the memory is " +
				"access-inclusive.",
			Uses: []string{"mumme/eq3.5"}, Assumes: permutationPremises,
			Reading: "The first ≤ may be a fault of our scan: the text around it claims only an approximation.",
			Expect:  result.Corrected, Impact: result.Slip,
			Correction: "The first ≤ should be ≈. Both informations lie within H(K(m)|K′(m)) of log₂ M, and by " +
				"Fano's inequality that tends to 0 with P_e.",
			Checks: proveWithPermutations(
				claim.Prove(oneAccess+" <= I(K'[1..M];K[m]) <= H(K[m])", anyItemCount, anyItem),
				func(t *claim.T, m *memory.Permutation) {
					t.Printed().LessEq("log₂ M ≤ I(K′(m);K(m))", reals.Log2(m.ItemCount()), m.Access(0))
					t.Between("log₂ M − 𝓗(P_e) − P_e·log₂(M−1) ≤ I(K′(m);K(m)) ≤ I(K′;K(m))", m.Access(0),
						fanoLowerBound(m), m.AboutItem(0))
					t.LessEq("I(K′;K(m)) ≤ log₂ M", m.AboutItem(0), reals.Log2(m.ItemCount()))
				}),
		},
		claim.Claim{
			ID: "mumme/s3.4.3-exclusive", Where: "§3.4.3", Limit: true,
			Statement: "For small P_e the memory is access-exclusive: I(K′(m);K) and I(K′(m);K(m)) lie within " +
				"H(K(m)|K′(m)) of H(K(m)), and by Fano's inequality that tends to 0 with P_e.",
			Uses: []string{"mumme/eq3.6"}, Assumes: permutationPremises,
			Finding: "In the cases enumerated the memory is exactly exclusive, at any P_e: the other inputs are " +
				"exchangeable, so their order tells nothing about K′(m).",
			Checks: proveWithPermutations(
				claim.Prove(oneAccess+" <= I(K'[m];K[1..M]) <= H(K[m])", anyItemCount, anyItem).
					Given("H(K'[m]) <= H(K[m])"),
				func(t *claim.T, m *memory.Permutation) {
					entropy := m.Entropy(m.Datum.Items[0])
					t.LessEq("H(K′(m)) ≤ H(K(m))", m.Entropy(m.Retrieved.Items[0]), entropy)
					t.Equal("I(K′(m);K) = I(K′(m);K(m))", m.FromItem(0), m.Access(0))
					t.Between("I(K′(m);K(m)) is within 𝓗(P_e) + P_e·log₂(M−1) of H(K(m))", entropy.Sub(m.Access(0)),
						zero, fanoEntropyBound(m))
				}),
		},
		permutationSummableClaim(), largeErrorConjectureClaim(),
	)
}

var permutationPremises = []string{"classic/fano", "lemma/uniform-permutation"}

func fanoClaim() claim.Claim {
	const maxValueCount = 4
	draw := func(t *rapid.T) gen.Distribution { return gen.Joint(2, maxValueCount).Draw(t, "distribution") }
	// newChannel has a uniform input, and errors of equal weight.
	newChannel := func(correctWeight int64) (d gen.Distribution) {
		for i := range maxValueCount * maxValueCount {
			d.Outcomes = append(d.Outcomes, []int{i / maxValueCount, i % maxValueCount})
			if d.Weights = append(d.Weights, 1); i%(maxValueCount+1) == 0 {
				d.Weights[i] = correctWeight
			}
		}
		return d
	}
	evaluateSides := func(d gen.Distribution) (entropy, bound reals.Real) {
		var errorWeight, totalWeight int
		for i, outcome := range d.Outcomes {
			if totalWeight += int(d.Weights[i]); outcome[0] != outcome[1] {
				errorWeight += int(d.Weights[i])
			}
		}
		capacity := info.SymmetricChannel(maxValueCount, reals.Frac(errorWeight, totalWeight))
		return d.Space().ConditionalEntropy(d.Tuple(0), d.Tuple(1)), reals.Log2(maxValueCount).Sub(capacity)
	}
	return claim.Claim{
		ID: "classic/fano", Title: "Fano's inequality", Where: "§3.4.3, for (3.28)",
		Citation: "R. G. Gallager, Information Theory and Reliable Communication (1968), the thesis's reference [12]",
		Statement: "If X and its estimate X′ take M values, and P_e = P[X′ ≠ X], then H(X|X′) ≤ 𝓗(P_e) + " +
			"P_e·log₂(M−1), with equality for a uniform X and a symmetric channel.",
		Domain: "M ≥ 2", Uses: []string{"mumme/eq2.27"},
		Checks: []claim.Check{
			claim.ForAll(30, "joint distributions on 4×4 values", draw).Check(func(t *claim.T, d gen.Distribution) {
				entropy, bound := evaluateSides(d)
				t.LessEq("H(X|X′) ≤ 𝓗(P_e) + P_e·log₂(M−1)", entropy, bound)
			}),
			claim.Grid("odds=0,2,9").Check(func(t *claim.T, p claim.Point) {
				entropy, bound := evaluateSides(newChannel(int64(p.Int("odds"))))
				t.Equal("a symmetric channel attains the bound", entropy, bound)
			}).Method("takes the channel on 4 symbols whose correct output has these odds against each wrong one"),
		},
	}
}

func uniformPermutationLemma() claim.Claim {
	return claim.Claim{
		ID: "lemma/uniform-permutation", Title: "The entropies of a uniform permutation", Where: "§3.4.3",
		Statement: "A uniform permutation K of M items has H(K) = log₂ M!. One value has H(K(m)) = log₂ M, the most " +
			"that M values allow, and given another it has log₂(M−1).",
		Domain: "M ≥ 2", Uses: []string{"mumme/eq2.1"},
		Checks: []claim.Check{claim.Grid("m=2:6").ParameterRange("m=2:8").Check(func(t *claim.T, p claim.Point) {
			itemCount := p.Int("m")
			orders, values := claim.Must(finite.Permutations(itemCount)), make([]info.Variable, itemCount)
			for m := range values {
				values[m] = info.Func(len(orders.Tuples), func(i int) int { return orders.Tuples[i][m] })
			}
			space := info.Weighted(orders.Weights)
			t.Equal("H(K) = log₂ M!", space.Entropy(values...), reals.Factorial(itemCount).Log2())
			t.Equal("H(K(m)) = log₂ M", space.Entropy(values[0]), reals.Log2(itemCount))
			t.Equal("H(K(l)|K(m)) = log₂(M−1)", space.ConditionalEntropy(values[1], values[0]), reals.Log2(itemCount-1))
		})},
	}
}

func logFactorialClaim() claim.Claim {
	return claim.Claim{
		ID: "mumme/s3.4.3-log-factorial", Where: "§3.4.3", Limit: true, Assumes: []string{"lemma/uniform-permutation"},
		Statement: "H(K) = log₂ M!, which for large M is roughly M·log₂ M, so the values K(m) may be taken as " +
			"independent: the ratio differs from 1 by less than 1/ln M.",
		Finding: "The approach is slow: M·log₂ M is 14% too high at the thesis's M = 3000, and still 8% at a " +
			"million. The excess tends to log₂ e = 1.44 bits an item.",
		Checks: []claim.Check{
			claim.Prove("M*log2(M) - M*log2(e) < log2(factorial(M)) <= M*log2(M)", anyItemCount).Induction("M").
				SampleWithin("M=1:200"),
			claim.Grid("m=3000,50000,1e6,1e9").ParameterRange("m=3000:1e12").Check(func(t *claim.T, p claim.Point) {
				m := p.Int("m")
				exact, independent := reals.LnFactorial(m).Div(reals.Ln2()), reals.Log2(m).MulInt(m)
				excess := independent.Sub(exact).DivInt(m)
				t.Less("the excess is below log₂ e bits an item", excess, reals.E().Log2())
				t.Repaired().Greater("the excess is above 1.44 bits an item", excess, reals.Dec("1.44"))
				t.Tabulate("The entropy of a permutation (bits)", claim.Given("M", m), claim.Exact("log₂ M!", exact),
					claim.Approximation("M·log₂ M", independent), claim.Exact("excess an item", excess))
			}).Supporting(),
		},
	}
}

func errorUniformClaim() claim.Claim {
	assertUniform := func(t *claim.T, m *memory.Permutation) {
		for k := 1; k < m.ItemCount(); k++ {
			t.At("item %d", k+1).Equal("P_e is the same for every m", m.ErrorProbability(k), m.ErrorProbability(0))
		}
	}
	return claim.Claim{
		ID: "mumme/s3.4.3-error-uniform", Where: "§3.4.3", Statement: "P_e = P[K′(m) ≠ K(m)] is the same for all m.",
		Domain: permutationDomain, Uses: []string{"mumme/s3.4.3-permutation-retrieval"},
		Reading: "Where the last paragraph of the section recalls this, our scan has a capital M. We read m: P_e " +
			"does depend on the number of items.",
		Checks: []claim.Check{
			forAllSmallCodes(assertUniform), forAllCodebooks(assertUniform),
			claim.Once("n_I = 2, with the first two or all three of ++, +−, −−", func(t *claim.T) {
				two, three := codedMemory{2, thermometerCode(3).Select(0, 1)}, codedMemory{2, thermometerCode(3)}
				t.Invariant().Less("P_e is less for M = 2 than for M = 3", two.measure(t).ErrorProbability(0),
					three.measure(t).ErrorProbability(0))
			}).Supporting(),
		},
	}
}

func symmetricChannelClaim() claim.Claim {
	assertSymmetric := func(t *claim.T, m *memory.Permutation) {
		pe, bound := m.ErrorProbability(0), fanoLowerBound(m)
		t.Equal("I(K′(m);K(m)) = log₂ M − P_e·log₂(M−1) − 𝓗(P_e)", m.Access(0), bound)
		t.Repaired().GreaterEq("I(K′(m);K(m)) is at least that", m.Access(0), bound)
		t.Repaired().LessEq("the second form is lower still", storage.MatchInformation(m.ItemCount(), pe), bound)
	}
	return claim.Claim{
		ID: "mumme/eq3.28", Where: "§3.4.3 (3.28)",
		Uses: []string{"mumme/s3.4.3-permutation-retrieval", "classic/fano"},
		Statement: "Best match is an M-ary symmetric channel, so I(K′(m);K(m)) = log₂ M − P_e·log₂(M−1) − 𝓗(P_e) ≈ " +
			"(1−P_e)·log₂ M − 𝓗(P_e).",
		Domain:  "a fixed, known codebook in a " + permutationDomain,
		Reading: "§2.2.2 fixes the output prototypes of a permutation memory; only the inputs and K are random.",
		Expect:  result.Refuted, Impact: result.Local,
		Finding: "With a fixed codebook, errors favour the nearer prototypes, so the channel is not symmetric. " +
			"The formula is then a lower bound, which is the direction that chapter 4 needs. It is exact once the " +
			"channel is averaged over a random codebook.",
		Correction: "I(K′(m);K(m)) ≥ log₂ M − P_e·log₂(M−1) − 𝓗(P_e), by Fano's inequality.",
		Checks: []claim.Check{
			forAllThermometerCodes("n_in=1:8 m=2:3", func(t *claim.T, inputCount int, m *memory.Permutation) {
				assertSymmetric(t, m)
				t.Tabulate("One access (bits)", claim.Given("n_I", inputCount), claim.Given("M", m.ItemCount()),
					claim.Exact("P_e", m.ErrorProbability(0)),
					claim.Exact("I(K′(m);K(m))", m.Access(0)), claim.Bound("(3.28)", fanoLowerBound(m)))
			}),
			forAllCodebooks(assertSymmetric),
			claim.Once("all codebooks with M = 3 and n_O = 2, for n_I = 1 and 2", func(t *claim.T) {
				for inputCount := 1; inputCount <= 2; inputCount++ {
					information, pe := averagedChannel(t, size{inputCount, 2, 3})
					t.At("n_I=%d", inputCount).Repaired().Equal("averaged over codebooks, (3.28) is exact", information,
						info.SymmetricChannel(3, pe))
				}
			}).Method("adds the exact confusion matrices of all codebooks").Supporting(),
		},
	}
}

func permutationSummableClaim() claim.Claim {
	return claim.Claim{
		ID: "mumme/s3.4.3-summable", Where: "§3.4.3", Limit: true, Uses: []string{"mumme/eq3.7"},
		Statement: "For small P_e and large M, I(K′;K) ≈ Σ I(K′(m);K(m)) ≈ M·log₂ M, so the memory is uniformly " +
			"separable. The sum exceeds I(K′;K) by at most Σ H(K(m)) − H(K) < M·log₂ e, and falls short of it by at " +
			"most Σ H(K(m)|K′(m)) ≤ M·(1 + P_e·log₂ M). Both are negligible beside M·log₂ M.",
		Assumes: append([]string{"mumme/s3.4.3-log-factorial"}, permutationPremises...),
		Finding: "The approach is slow: with no errors the sum exceeds I(K′;K) by 14% at M = 3000, the reverse of " +
			"(3.19), since the K(m) are dependent. So (3.12) does not carry over exactly. What does follow is " +
			"M·(I(K′(m);K(m)) − log₂ e) ≤ H(W).",
		Checks: []claim.Check{
			claim.Prove("sum(m,1,M,I(K'[m];K[m])) - I(K'[1..M];K[1..M]) <= sum(m,1,M,H(K[m])) - H(K[1..M])",
				anyItemCount),
			claim.Prove("I(K'[1..M];K[1..M]) <= H(K[1..M]) <= sum(m,1,M,I(K'[m];K[m])) + sum(m,1,M,H(K[m]|K'[m]))",
				anyItemCount),
			claim.Once("the codebooks +, − and ++, +−, −−, for n_I ≤ 3", func(t *claim.T) {
				for itemCount := 2; itemCount <= 3; itemCount++ {
					for inputCount := 1; inputCount <= 3; inputCount++ {
						inputs := claim.Must(finite.Balanced(itemCount, inputCount))
						m := claim.Must(memory.MeasurePermutation(inputs, thermometerCode(itemCount)))
						assertSummabilityBounds(t.At("n_I=%d, M=%d", inputCount, itemCount), m)
					}
				}
			}).Method("compares the bounds with the simulated best match, on all inputs, orders and ties").Supporting(),
		},
	}
}

func assertSummabilityBounds(t *claim.T, m *memory.Permutation) {
	whole := reals.Factorial(m.ItemCount()).Log2()
	t.Invariant().Between("I(K′;K) is within M·(𝓗(P_e) + P_e·log₂(M−1)) of log₂ M!", whole.Sub(m.Aggregate()), zero,
		fanoEntropyBound(m).MulInt(m.ItemCount()))
	t.Invariant().Between("Σ I(K′(m);K(m)) − (M·log₂ M − log₂ M!) ≤ I(K′;K) ≤ H(W)", m.Aggregate(),
		m.Storage().Sub(totalCorrelation(m)), m.TraceEntropy())
}

// totalCorrelation returns Σ H(K(m)) − H(K) = M·log₂ M − log₂ M!, which is below M·log₂ e.
func totalCorrelation(m *memory.Permutation) reals.Real {
	return reals.Log2(m.ItemCount()).MulInt(m.ItemCount()).Sub(reals.Factorial(m.ItemCount()).Log2())
}

func largeErrorConjectureClaim() claim.Claim {
	return claim.Claim{
		ID: "mumme/s3.4.3-large-error-conjecture", Tier: result.MainResult, Title: "Separability at larger errors",
		Where: "§3.4.3", Question: true,
		Setting: "A permutation memory is a linear associator that stores M random inputs, input m with row K(m) " +
			"of a known codebook, for a uniform permutation K. It answers with the row K′(m) that best matches its " +
			"output, and P_e is the probability that K′(m) ≠ K(m). I(X;Y) is the mutual information and 𝓗 the binary " +
			"entropy, in bits. " + separabilitySetting,
		Statement: "A larger error degrades the separability of permutation memory gradually, and perhaps negligibly " +
			"while (1−P_e)·log₂ M is far above 𝓗(P_e).",
		TeX:    `(1-P_e)\log_2 M \gg \mathcal{H}(P_e) \;\Rightarrow\; I(K';K) \approx \sum_m I(K'(m);K(m))`,
		Domain: permutationDomain, Uses: []string{"mumme/s3.4.3-summable"}, Topics: separabilityTopics,
		Reading: "Our scan has λ(P_e), which we read as 𝓗(P_e).", Expect: result.Open,
		Finding: "Not settled. At any P_e the memory is exclusive, and I(K′;K) falls short of the sum by at most " +
			"M·log₂ M − log₂ M!, under 1.45 bits an item. How far it can exceed the sum at large M is beyond " +
			"enumeration. For M = 3 the ratio rises from 0.55 to 1.8 as P_e grows.",
		Checks: []claim.Check{forAllThermometerCodes("n_in=16,12,8,6,4,3,2,1 m=3", checkLargeError)},
	}
}

func checkLargeError(t *claim.T, inputCount int, m *memory.Permutation) {
	invariant, pe, ratio := t.Invariant(), m.ErrorProbability(0), m.Aggregate().Div(m.Storage())
	invariant.LessEq("Σ I(K′(m);K(m)) − I(K′;K) ≤ M·log₂ M − log₂ M!",
		m.Storage().Sub(m.Aggregate()), totalCorrelation(m))
	invariant.LessEq("I(K′;K(m)) − I(K′(m);K(m)) ≤ 𝓗(P_e) + P_e·log₂(M−1)", m.AboutItem(0).Sub(m.Access(0)),
		fanoEntropyBound(m))
	invariant.Equal("I(K′(m);K) = I(K′(m);K(m))", m.FromItem(0), m.Access(0))
	cells := []claim.Cell{claim.Given("n_I", inputCount), claim.Exact("P_e", pe)}
	cells = append(cells, separationCells(m.Measures)...)
	t.Tabulate("Separability as the error grows (bits)", append(cells, claim.Exact("ratio", ratio))...)
	t.Key("I(K′;K)/Σ = %.3g at P_e = %.3g, M = %d", ratio.Float64(), pe.Float64(), m.ItemCount())
	t.Open("the conjecture concerns large M, where the joint distribution of all answers cannot be enumerated")
}
