package chapter2

import (
	"fmt"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/finite"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/sim/trial"
	"github.com/memcap/memcap/theorems/binomial"
	"github.com/memcap/memcap/theorems/info"
	"github.com/memcap/memcap/theorems/reals"
)

func sumClaims() []claim.Claim {
	return claim.Section("§2.3.1 The distribution of an output component",
		claim.Claim{
			ID: "mumme/eq2.25", Where: "§2.3.1 (2.25)", Domain: anyPrototypes, Uses: []string{"mumme/eq2.21"},
			Statement: "G′ₖⱼ = Σₘ (Fₘ·Fₖ)·Gₘⱼ = (Fₖ·Fₖ)·Gₖⱼ − C = n_I·Gₖⱼ + C, where the crosstalk C sums over m ≠ k.",
			Reading:   "Our scan has Gₖⱼ on the left and n_j on the right. We read G′ₖⱼ and n_I.",
			Expect:    result.Corrected, Impact: result.Slip,
			Correction: "The sign before C in the middle member is +, as it is in the last.",
			Checks: forAllPairs(func(t *claim.T, s storedPairs) {
				inputCount, _ := s.f.Dims()
				s.forEachField(func(field int, terms []int, k, j int) {
					crosstalk := sumInts(terms) - terms[k]
					t.Printed().EqualInt("G′ₖⱼ = (Fₖ·Fₖ)·Gₖⱼ − C", field, terms[k]-crosstalk)
					t.EqualInt("G′ₖⱼ = n_I·Gₖⱼ + C", field, inputCount*int(s.g.At(j, k))+crosstalk)
				})
			}),
		},
		claim.Claim{
			ID: "mumme/s2.3.1-dot-independence", Where: "§2.3.1", Statement: "X·Y is independent of X·Z, and of X.",
			Domain: "independent balanced Bernoulli vectors X, Y, Z", Uses: []string{"mumme/eq2.18"},
			Checks: []claim.Check{claim.Grid("n=1:4").Full("n=5").ParameterRange("n=1:7").Check(checkDotIndependence)},
		},
		claim.Claim{
			ID: "mumme/s2.3.1-terms-independent", Where: "§2.3.1",
			Statement: "The crosstalk terms (Fₘ·Fₖ)·Gₘⱼ, for m ≠ k, are mutually independent.",
			Domain:    fieldDomain, Uses: []string{"mumme/s2.3.1-dot-independence"},
			Finding: "The text argues from pairs. Holding Fₖ fixed gives the mutual independence.",
			Checks: []claim.Check{forAllFields(3, func(t *claim.T, f firstField) {
				space, entropySum := info.Uniform(len(f.field)), zero
				var terms []info.Variable
				for _, term := range f.terms {
					terms, entropySum = append(terms, info.Of(term)), entropySum.Add(space.Entropy(info.Of(term)))
				}
				t.Equal("their joint entropy is the sum of their entropies", space.Entropy(terms...), entropySum)
			})},
		},
		claim.Claim{
			ID: "mumme/s2.3.1-product-variance", Where: "§2.3.1",
			Statement: "Independent factors of mean 0 multiply their variances. So Fₘ·Fₖ has variance n_I for m ≠ k, " +
				"and so has each crosstalk term.",
			Domain: fieldDomain, Uses: []string{"mumme/s2.3.1-dot-independence"},
			Checks: []claim.Check{forAllFields(2, func(t *claim.T, f firstField) {
				for m, term := range f.terms {
					t.Equal("Var(Fₘ·Fₖ) = n_I", f.overlaps[m].Variance(), reals.Int(f.inputCount))
					t.Equal("a term's variance is the product of its factors'", term.Variance(),
						f.overlaps[m].Variance().Mul(f.bits[m].Variance()))
					t.Equal("a term's variance is n_I", term.Variance(), reals.Int(f.inputCount))
				}
			})},
		},
		claim.Claim{
			ID: "mumme/s2.3.1-noise-variance", Where: "§2.3.1", Statement: "The crosstalk has variance (M−1)·n_I.",
			Domain: fieldDomain, Uses: []string{"mumme/s2.3.1-terms-independent", "mumme/s2.3.1-product-variance"},
			Checks: []claim.Check{forAllFields(1, func(t *claim.T, f firstField) {
				t.Equal("Var C = (M−1)·n_I", f.crosstalk.Variance(), reals.Int((f.itemCount-1)*f.inputCount))
			})},
		},
		claim.Claim{
			ID: "mumme/s2.3.1-total-variance", Where: "§2.3.1",
			Statement: "With the signal n_I·Gₖⱼ counted too, G′ₖⱼ has mean 0 and variance M·n_I.",
			Domain:    fieldDomain, Uses: []string{"mumme/eq2.25", "mumme/s2.3.1-noise-variance"},
			Expect: result.Refuted, Impact: result.Local,
			Finding: "The signal is ±n_I, so it adds n_I² to the variance and not n_I. The two agree only for n_I " +
				"= 1, and are close for M far above n_I. The variance about each of ±n_I, which the passage goes on " +
				"to use, is not affected.",
			Correction: "G′ₖⱼ has mean 0 and variance n_I² + (M−1)·n_I.",
			Checks: []claim.Check{forAllFields(2, func(t *claim.T, f firstField) {
				mean, variance := f.field.Moments()
				t.Equal("E G′ₖⱼ = 0", mean, zero)
				t.Equal("Var G′ₖⱼ = M·n_I", variance, reals.Int(f.itemCount*f.inputCount))
				t.Repaired().Equal("Var G′ₖⱼ = n_I² + (M−1)·n_I", variance,
					reals.Int(f.inputCount*(f.inputCount+f.itemCount-1)))
			})},
		},
		crosstalkDistributionClaim(),
		claim.Claim{
			ID: "mumme/s2.3.1-bimodal", Where: "§2.3.1",
			Statement: "G′ₖⱼ is bimodal, with a roughly normal mode at each of ±n_I.",
			Domain:    "M ≥ 2, " + fieldDomain, Uses: []string{"mumme/eq2.25", "mumme/s2.3.1-noise-law"},
			Reading: "The passage gives each mode a distribution and a variance, so we take a mode to be a component " +
				"of a mixture, and not a peak.",
			Finding: "G′ₖⱼ is an equal-weight mixture of two binomial distributions, centred at ±n_I. At the sizes " +
				"checked it shows two peaks for M < n_I, and a single one for M > n_I.",
			Checks: []claim.Check{
				forAllFields(2, func(t *claim.T, f firstField) {
					f.field.AssertDistribution(t, "G′ₖⱼ is the equal-weight mixture",
						fieldPMF(f.inputCount, f.itemCount))
				}),
				claim.Grid("n_in=10,4,7 m=20,2,5,11").ParameterRange("n_in=1:40 m=2:100").Check(checkPeakCount).
					Method("counts the peaks of the exact mixture").Supporting(),
			},
		},
	)
}

// checkDotIndependence enumerates every triple of ±1 vectors of length n, with X in the low bits of its code.
func checkDotIndependence(t *claim.T, p claim.Point) {
	n := p.Int("n")
	codeCount := 1 << (3 * n)
	dotWith := func(row int) info.Variable {
		return info.Func(codeCount, func(code int) int {
			vectors := signs.FromCode(3, n, uint64(code))
			return signs.Overlap(vectors, 0, vectors, row)
		})
	}
	space, dot := info.Uniform(codeCount), dotWith(1)
	first := info.Func(codeCount, func(code int) int { return code % (1 << n) })
	t.Equal("I(X·Y;X·Z) = 0", space.Information(dot, dotWith(2)), zero)
	t.Equal("I(X·Y;X) = 0", space.Information(dot, first), zero)
}

func crosstalkDistributionClaim() claim.Claim {
	return claim.Claim{
		ID: "mumme/s2.3.1-noise-law", Where: "§2.3.1", Limit: true,
		Statement: "For large M the crosstalk is Bin(±1,½,M·n_I), which is roughly normal with variance M·n_I.",
		Domain:    "M → ∞, uniform prototypes", Uses: []string{"mumme/s2.3.1-terms-independent"},
		Finding: "The exact distribution is Bin(±1,½,(M−1)·n_I). The printed one overstates the variance by the " +
			"fraction 1/(M−1), and for odd n_I its values have the wrong parity, so it is near in its distribution " +
			"function and not value by value.",
		Checks: []claim.Check{
			claim.Grid("n_in=1,10 z=0:2").ParameterRange("n_in=1:100 z=0:4").Check(func(t *claim.T, p claim.Point) {
				inputCount, z := p.Int("n_in"), p.Int("z")
				// cdf is P[a sum of termCount signs ≤ z·√(M·n_I)].
				cdf := func(termCount, m int) reals.Real {
					threshold := claim.Floor(reals.Int(z * z * m * inputCount).Sqrt())
					return binomial.AtMost(termCount, (termCount+threshold)/2, reals.Half())
				}
				exact := func(m int) reals.Real { return cdf((m-1)*inputCount, m) }
				itemCounts, rate := []int{16, 128, 1024}, func(m int) reals.Real { return reals.Frac(1, m).Sqrt() }
				t.Converges("P[C ≤ z·√(M·n_I)] less that of Bin(±1,½,M·n_I) tends to 0", itemCounts,
					func(m int) reals.Real { return exact(m).Sub(cdf(m*inputCount, m)) }, zero, rate)
				t.Converges("P[C ≤ z·√(M·n_I)] tends to Φ(z)", itemCounts, exact, reals.Phi(reals.Int(z)), rate)
			}).Method("compares the distribution functions at z standard deviations, as M grows"),
			forAllFields(1, func(t *claim.T, f firstField) {
				termCount := (f.itemCount - 1) * f.inputCount
				f.crosstalk.AssertSignSum(t.Invariant(), "the crosstalk is Bin(±1,½,(M−1)·n_I)", termCount)
			}).Supporting(),
		},
	}
}

// fieldPMF returns the distribution of G′ₖⱼ as an equal-weight mixture of the crosstalk's, moved to +n_I and to −n_I.
func fieldPMF(inputCount, itemCount int) func(value int) reals.Real {
	terms := (itemCount - 1) * inputCount
	return func(value int) reals.Real {
		return fixture.SignSumPMF(terms, value-inputCount).Add(fixture.SignSumPMF(terms, value+inputCount)).DivInt(2)
	}
}

// checkPeakCount counts the local maxima of the distribution of G′ₖⱼ over the values of its parity. A plateau is one.
func checkPeakCount(t *claim.T, p claim.Point) {
	inputCount, itemCount := p.Int("n_in"), p.Int("m")
	t.Assume(itemCount != inputCount)
	pmf, count, rising, previous := fieldPMF(inputCount, itemCount), 0, true, zero
	for value := -itemCount * inputCount; value <= itemCount*inputCount+2; value += 2 {
		probability := pmf(value)
		switch order := claim.Must(reals.Compare(probability, previous)); {
		case order == reals.Greater:
			rising = true
		case order == reals.Less && rising:
			count, rising = count+1, false
		}
		previous = probability
	}
	t.Invariant().EqualInt("it has two peaks for M < n_I, else one", count, 1+fixture.Indicator(itemCount < inputCount))
}

// firstField is the parts of G′₁₁, at every set of prototypes of an associator with one output.
type firstField struct {
	inputCount, itemCount int
	field                 fixture.Sample   // G′₁₁, from the simulator
	crosstalk             fixture.Sample   // the field less n_I·G₁₁
	overlaps, bits, terms []fixture.Sample // Fₘ·F₁, Gₘ₁ and their product, for m > 1
}

const fieldDomain = "uniform prototypes; enumerated for M·(n_I+1) ≤ 20"

// maxPrototypeBits limits M·(n_I+1), the bits of one set of prototypes.
const maxPrototypeBits = 20

func enumerateField(inputCount, itemCount int) firstField {
	inputs, outputs := claim.Must(finite.Balanced(itemCount, inputCount)), claim.Must(finite.Balanced(itemCount, 1))
	table := claim.Must(claim.Must(finite.Item(inputs, outputs)).Enumerate())
	tabulate := func(value func(outcome int) int) fixture.Sample {
		return fixture.NewSample(table.OutcomeCount(), value)
	}
	f := firstField{inputCount: inputCount, itemCount: itemCount}
	f.field = tabulate(func(o int) int { return table.Retrieved[0].At(o).Fields.At(0) })
	f.crosstalk = tabulate(func(o int) int { return f.field[o] - inputCount*table.Data[0].At(o).At(0) })
	for m := 1; m < itemCount; m++ {
		overlap := tabulate(func(o int) (sum int) {
			for i := range inputCount {
				sum += table.Addresses[m].At(o).At(i) * table.Addresses[0].At(o).At(i)
			}
			return sum
		})
		bit := tabulate(func(o int) int { return table.Data[m].At(o).At(0) })
		f.overlaps, f.bits = append(f.overlaps, overlap), append(f.bits, bit)
		f.terms = append(f.terms, tabulate(func(o int) int { return overlap[o] * bit[o] }))
	}
	return f
}

// forAllFields runs body on associators with at least the given number of items.
func forAllFields(minItemCount int, body func(t *claim.T, f firstField)) claim.Check {
	sizes := claim.Grid(fmt.Sprintf("n_in=1:3 m=%d:3", minItemCount), "n_in=1:2 m=4").Full("n_in=3 m=4", "n_in=4:5 m=3")
	return sizes.ParameterRange(fmt.Sprintf("n_in=1:9 m=%d:10", minItemCount)).Check(func(t *claim.T, p claim.Point) {
		inputCount, itemCount := p.Int("n_in"), p.Int("m")
		t.Assume(itemCount*(inputCount+1) <= maxPrototypeBits)
		body(t, t.Shared(fmt.Sprint("first field ", inputCount, itemCount), func(trial.Seed) firstField {
			return enumerateField(inputCount, itemCount)
		}))
	}).Method("stores and recalls every set of prototypes in the simulated associator")
}
