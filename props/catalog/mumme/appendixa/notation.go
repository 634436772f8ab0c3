package appendixa

import (
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/theorems/laplace"
	"github.com/memcap/memcap/theorems/normal"
	"github.com/memcap/memcap/theorems/reals"
)

var (
	zero, one = reals.Int(0), reals.Int(1)
	// maxEntropyTerm is log₂ e/e, the maximum of −x·log₂ x.
	maxEntropyTerm = reals.Ln2().Mul(reals.E()).Inv()
	entropyTopic   = []string{"entropy"}
)

// Sizes at which limits are tested: by summing terms, and by closed forms.
var (
	summedSizes     = []int{100, 400, 1600}
	closedFormSizes = []int{1e2, 1e4, 1e6, 1e9, 1e12, 1e15, 1e18}
)

// Domains that several statements share.
const (
	everyN  = "n in int[1,inf)"
	everyNu = "nu in int[1,inf)"
)

// Text that several results share.
const (
	binomialSetting = "S_n is the number of successes in n independent trials of probability ½, so it has mean n/2 " +
		"and variance σ² = n/4. Its entropy is H(S_n) = −Σ_k P[S_n = k]·log₂ P[S_n = k]. "
	normalSetting = "X_n is a normal variable of mean 0 and variance σ² = n/4, with density φ_σ. Its entropy H(X_n) " +
		"is the integral of −φ_σ·log₂ φ_σ, and equals ½·log₂(πen/2). "
	gapSetting    = "The gap is g(n) = ln 2·(H(X_n) − H(S_n)), the difference of the two in nats. "
	windowSetting = "A window r_n is a range |k| ≤ r_n of distances k from the mean. "

	binomialSymbol = "a_k: the probability of ν + k successes in n trials, with ν = n/2"
	densitySymbol  = "φ, Φ: the standard normal density and distribution function"
	integralSymbol = "I₁(b), I₂(b): the integrals of f = −φ·log₂ φ and of φ over [−b, b]"
	errorSymbol    = "ε₁, ε₂: the errors in a_k = a_0·exp(−k²/ν)·exp(−ε₁) and in a_0 = √(2/(πn))·exp(ε₂)"
)

func sqrtInt(n int) reals.Real { return reals.Int(n).Sqrt() }

func distance(a, b reals.Real) reals.Real { return a.Sub(b).Abs() }

// listTerms returns term(first), …, term(last).
func listTerms(first, last int, term func(j int) reals.Real) (terms []reals.Real) {
	for j := first; j <= last; j++ {
		terms = append(terms, term(j))
	}
	return terms
}

// theoremWindow returns the s_n of Theorem 11, which is also the r_n of Lemma 9 for n > 10.
func theoremWindow(n int) int { return claim.Must(laplace.Window(n)) }

// windowOfWidth returns ⌈bσ⌉, the narrowest window that spans b standard deviations.
func windowOfWidth(n int, b reals.Real) int { return claim.Ceil(laplace.Sigma(n).Mul(b)) }

func twoSigmaWindow(n int) int { return windowOfWidth(n, reals.Int(2)) }

// inversePowerRate returns n ↦ n⁻ᵖ.
func inversePowerRate(p int) func(n int) reals.Real {
	return func(n int) reals.Real { return reals.Int(n).PowInt(-p) }
}

// logRate returns n ↦ log₂ n/n^(halves/2).
func logRate(halves int) func(n int) reals.Real {
	return func(n int) reals.Real { return reals.Log2(n).Div(sqrtInt(n).PowInt(halves)) }
}

// normalLoss returns the error (A.3) of Lemma 2 in the window |k| ≤ r.
func normalLoss(n, r int) reals.Real {
	return normal.EntropyLoss(reals.Int(r).Div(laplace.Sigma(n)), laplace.Sigma(n))
}

// discretizationError returns the error (A.13) of Lemma 5.
func discretizationError(n, r int) reals.Real {
	return distance(laplace.NormalEntropy(n).Sub(normalLoss(n, r)), laplace.NormalSum(n, r))
}

// sumDiscrepancy returns the error (A.43) of Lemma 10.
func sumDiscrepancy(n, r int) reals.Real {
	return distance(laplace.BinomialSum(n, r), laplace.NormalSum(n, r))
}

// bindWindow returns n ↦ errorAt(n, window(n)).
func bindWindow(window func(n int) int, errorAt func(n, r int) reals.Real) func(n int) reals.Real {
	return func(n int) reals.Real { return errorAt(n, window(n)) }
}
