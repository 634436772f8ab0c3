package chapter2

import (
	"math/bits"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/binomial"
	"github.com/memcap/memcap/theorems/info"
	"github.com/memcap/memcap/theorems/laplace"
	"github.com/memcap/memcap/theorems/reals"
)

const missingFactorReading = "Our scan has the factor e in (2.26), but at no later use in this section."

// enumerateSignSums returns the sum of the signs, and the number that are +1, at every outcome of n uniform signs.
func enumerateSignSums(n int) (sums, ones fixture.Sample) {
	allPlus := signs.FromCode(1, n, 1<<n-1)
	for code := range uint64(1) << n {
		sums = append(sums, signs.Overlap(signs.FromCode(1, n, code), 0, allPlus, 0))
		ones = append(ones, bits.OnesCount64(code))
	}
	return sums, ones
}

// proveFromEntropyLimit proves a statement about every n ≥ 1 from the bounds on H(Sₙ) in Appendix A.
func proveFromEntropyLimit(statement string) claim.Check {
	return claim.Prove(statement, "n in int[1,inf)").Using("mumme/thm11").SampleWithin("n=1:200")
}

func binomialEntropyClaims() []claim.Claim {
	return claim.Section("§2.3.2 Binomial entropy",
		claim.Claim{
			ID: "mumme/eq2.26", Where: "§2.3.2 (2.26)", Limit: true,
			Statement: "The entropy of a sum Sₙ of n uniform signs less ½·log₂(πen/2) tends to 0.",
			Topics:    []string{"entropy"}, Uses: []string{"mumme/eq2.1"},
			Reading: "It is printed as an equality, and then called an approximation that becomes exact as n grows.",
			Finding: "It is too high: by 0.047 bit at n = 1 and 2, 0.0016 at n = 10, and about 0.12/n² for large n.",
			Checks: []claim.Check{
				proveFromEntropyLimit("-2/n < matched_normal_entropy(n) - binomial_entropy(n) < 2/n"),
				claim.Grid("n=1:10", "n=100,1000").Full("n=11:200").ParameterRange("n=1:1e6").Check(checkEntropyGap).
					Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/s2.3.2-correspondence", Where: "§2.3.2",
			Statement: "If s′ of the n signs are +1, their sum s′ − (n − s′) is n − 2s′. So the sum S and the count " +
				"S′ determine each other, and have the same entropy.",
			Expect: result.Corrected, Impact: result.Slip,
			Correction: "The sum is 2s′ − n. The entropies are equal either way.",
			Checks: []claim.Check{
				claim.Prove("s' - (n - s') = n - 2*s'", "n in int[1,inf)", "s' in int[0,n]").Printed(),
				claim.Prove("s' - (n - s') = 2*s' - n", "n in int[1,inf)", "s' in int[0,n]"),
				claim.Prove("H(S) = H(S')").Given("H(S|S') = 0", "H(S'|S) = 0"),
				claim.Grid("n=1:8").ParameterRange("n=1:18").Check(checkCorrespondence).Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/s2.3.2-normal-entropy", Where: "§2.3.2", Limit: true,
			Statement: "For large n the count S′ₙ has the normal entropy for its variance n/4, which is ½·log₂(πn/2).",
			Topics:    []string{"entropy"}, Uses: []string{"mumme/eq2.26"}, Reading: missingFactorReading,
			Expect: result.Corrected, Impact: result.Slip,
			Correction: "That entropy is ½·log₂(πen/2), which is 0.72 bit more.",
			Checks: []claim.Check{
				proveFromEntropyLimit("-2/n < gaussian_entropy(n/4) - binomial_entropy(n) < 2/n"),
				claim.Prove("gaussian_entropy(n/4) = log2(pi*n/2)/2", "n in int[1,inf)").Printed().Supporting(),
				claim.Once("all outcomes of 1 to 8 Bernoulli trials", func(t *claim.T) {
					for n := 1; n <= 8; n++ {
						_, ones := enumerateSignSums(n)
						t.At("n=%d", n).Equal("Var S′ₙ = n/4", ones.Variance(), reals.Frac(n, 4))
					}
				}).Exhaustive().Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/s2.3.2-one-bit-gap", Where: "§2.3.2", Limit: true,
			Statement: "A normal distribution with the variance n of Sₙ has entropy ½·log₂(2πn), which for large n " +
				"is one bit more than H(Sₙ).",
			Topics: []string{"entropy"}, Uses: []string{"mumme/eq2.26"}, Reading: missingFactorReading,
			Expect: result.Corrected, Impact: result.Slip,
			Correction: "The normal entropy is ½·log₂(2πen). The gap does tend to one bit.",
			Checks: []claim.Check{
				proveFromEntropyLimit("1 - 2/n < gaussian_entropy(n) - binomial_entropy(n) < 1 + 2/n"),
				claim.Prove("gaussian_entropy(n) = log2(2*pi*n)/2", "n in int[1,inf)").Printed().Supporting(),
				claim.Grid("n=1,100").Check(func(t *claim.T, p claim.Point) {
					// −log₂ of the density is linear in x², so its mean is its value at one standard deviation.
					variance := p.Real("n")
					t.AgreesToPrecision("the normal entropy is ½·log₂(2πen)", info.NormalEntropy(variance),
						reals.NormalDensity(reals.Int(1)).Div(variance.Sqrt()).Log2().Neg())
				}).Supporting(),
			},
		},
	)
}

func checkEntropyGap(t *claim.T, p claim.Point) {
	n := p.Int("n")
	gap := laplace.Gap(n)
	t.Less("the difference is below the proved 2/n", gap.Abs(), reals.Frac(2, n))
	t.Repaired().Between("the excess is between 0 and 0.3/n²", gap.MulInt(n*n), zero, reals.Dec("0.3"))
	t.Tabulate("Binomial entropy (bits)", claim.Given("n", n), claim.Exact("H(Sₙ)", binomial.Entropy(n)),
		claim.Approximation("(2.26)", laplace.NormalEntropy(n)), claim.Exact("excess", gap))
}

func checkCorrespondence(t *claim.T, p claim.Point) {
	n := p.Int("n")
	sums, ones := enumerateSignSums(n)
	for outcome, sum := range sums {
		t.EqualInt("s = 2s′ − n", sum, 2*ones[outcome]-n)
	}
	space := info.Uniform(len(sums))
	t.Equal("H(Sₙ) = H(S′ₙ)", space.Entropy(info.Of(sums)), space.Entropy(info.Of(ones)))
	t.Invariant().AgreesToPrecision("that is the binomial entropy", space.Entropy(info.Of(sums)), binomial.Entropy(n))
}
