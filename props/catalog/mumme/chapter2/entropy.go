package chapter2

import (
	"slices"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/info"
	"github.com/memcap/memcap/theorems/reals"
)

const (
	finiteDomain  = "finite random variables"
	equalityCases = "§2.1, for the cases of equality"
	// isFunction is the hypothesis F = f(X), as (2.8) expresses it.
	isFunction = "H(F|X) = 0"
)

// equalityPremises turn a vanishing entropy or information into a function or an independence.
var equalityPremises = []string{"lemma/outcome-sums", "lemma/gibbs-term"}

func entropyClaims() []claim.Claim {
	return claim.Section("§2.1 Entropy",
		claim.Definition("mumme/eq2.1", "§2.1 (2.1)", "H(X) = −Σ p(x)·log₂ p(x), for vectors and matrices too.",
			"theorems/info.Space.Entropy"),
		claim.Prose("mumme/s2.1-yes-no-questions", "§2.1",
			"H(X) is the least mean number of yes-or-no questions that find X.",
			"It is offered as a heuristic. The least mean lies between H(X) and H(X) + 1."),
		claim.Definition("mumme/s2.1-conditional-entropy", "§2.1", "H(X|Y) = −Σ P(x,y)·log₂ P(x|y), for tuples too.",
			"theorems/info.Space.ConditionalEntropy"),
		conditionalAverageClaim(),
		claim.Claim{
			ID: "lemma/outcome-sums", Title: "Entropy and information as sums over outcomes", Where: equalityCases,
			Statement: "H(X|Y) is the mean of −log₂ P(x|y). With p = P(x,y,z) and q = P(x|z)·P(y,z), which both sum " +
				"to 1, I(X;Y|Z)·ln 2 = Σ (p·ln(p/q) − p + q), where a term with p = 0 is q.",
			Domain: finiteDomain, Uses: []string{"mumme/s2.1-conditional-entropy", "mumme/eq2.15"},
			Checks: []claim.Check{forAllJoints(3, func(t *claim.T, j joint) {
				log2P := func(outcome int, a tuple, given ...tuple) reals.Real {
					return reals.Rat(j.probability(outcome, a, given...)).Log2()
				}
				t.Equal("H(X|Y) is the mean of −log₂ P(x|y)", j.entropy(x, y),
					j.mean(func(o int) reals.Real { return log2P(o, x, y).Neg() }))
				t.Equal("I(X;Y|Z) is the mean of log₂(p/q)", j.information(x, y, z),
					j.mean(func(o int) reals.Real { return log2P(o, x, y, z).Sub(log2P(o, x, z)) }))
			})},
		},
		claim.Claim{
			ID: "lemma/gibbs-term", Title: "Each term of an information is nonnegative", Where: equalityCases,
			Statement: "p·ln(p/q) − p + q is positive for probabilities p ≠ q. It is 0 for p = q.",
			Checks: []claim.Check{
				claim.Prove("p*ln(p/q) - p + q > 0", "p, q in (0,1]").Given("p < q"),
				claim.Prove("p*ln(p/q) - p + q > 0", "p, q in (0,1]").Given("q < p"),
				claim.Prove("p*ln(p/p) - p + p = 0", "p in (0,1]"),
			},
		},
		claim.Claim{
			ID: "mumme/eq2.2", Title: "Entropy is monotone and subadditive", Where: "§2.1 (2.2)",
			Statement: "H(X₁…Xₙ₋₁) ≤ H(X₁…Xₙ) ≤ Σ H(Xᵢ). The first is an equality exactly when Xₙ is a function of " +
				"the others, and the second exactly when all are independent.",
			Uses: []string{"mumme/eq2.1"}, Assumes: equalityPremises,
			Checks: []claim.Check{
				claim.Prove("H(X[1..n-1]) <= H(X[1..n]) <= sum(i,1,n,H(X[i]))", "n in int[2,inf)"),
				claim.Prove("H(X[1..n]) - H(X[1..n-1]) = H(X[n]|X[1..n-1])", "n in int[2,inf)"),
				claim.Prove("sum(i,1,n,H(X[i])) - H(X[1..n]) = sum(i,2,n,I(X[i];X[1..i-1]))", "n in int[2,inf)"),
				forAllJoints(4, func(t *claim.T, j joint) {
					prefix, sum, isIndependent := x, j.entropy(x), true
					for _, next := range []tuple{y, z, w} {
						all := concat(prefix, next)
						entropy, at := j.entropy(all), t.At("n=%d", len(all))
						sum, isIndependent = sum.Add(j.entropy(next)), isIndependent && j.isIndependent(next, prefix)
						assertBound(at, "H(X₁…Xₙ₋₁) ≤ H(X₁…Xₙ)", j.entropy(prefix), entropy,
							"Xₙ is a function of the others", j.determines(prefix, next))
						assertBound(at, "H(X₁…Xₙ) ≤ Σ H(Xᵢ)", entropy, sum, "all are independent", isIndependent)
						prefix = all
					}
				}).Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/eq2.3", Title: "Conditioning never raises entropy", Where: "§2.1 (2.3)",
			Statement: "H(X₁…Xₙ|Y₁…Yₘ) ≤ H(X₁…Xₙ|Y₁…Yₘ₋₁), with equality exactly when the X's are independent of Yₘ " +
				"given the other Y's.",
			Uses: []string{"mumme/s2.1-conditional-entropy"}, Assumes: equalityPremises,
			Checks: []claim.Check{
				claim.Prove("H(X[1..n]|Y[1..m-1]) - H(X[1..n]|Y[1..m]) = I(X[1..n];Y[m]|Y[1..m-1]) >= 0",
					"n, m in int[1,inf)"),
				forAllJoints(4, func(t *claim.T, j joint) {
					for _, c := range [][3]tuple{{x, y, z}, {concat(x, y), z, w}, {x, concat(y, z), w}} {
						subject, known, last := c[0], c[1], c[2]
						assertBound(t.At("n=%d, m=%d", len(subject), len(known)+1), "H(X|Y₁…Yₘ) ≤ H(X|Y₁…Yₘ₋₁)",
							j.entropy(subject, known, last), j.entropy(subject, known),
							"X is independent of Yₘ given the rest", j.isIndependent(subject, last, known))
					}
				}).Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/eq2.4", Where: "§2.1 (2.4)",
			Statement: "H(X₁…Xₙ|Y₁…Yₘ) ≥ 0, with equality exactly when the Y's determine the X's: an outcome whose " +
				"conditional probability q is below 1 adds a positive term.",
			Uses: []string{"mumme/s2.1-conditional-entropy"}, Assumes: []string{"lemma/outcome-sums"},
			Checks: []claim.Check{
				claim.Prove("H(X[1..n]|Y[1..m]) >= 0", "n, m in int[1,inf)"),
				claim.Prove("-log2(q) > 0", "q in (0,1)"),
				forAllJoints(4, func(t *claim.T, j joint) {
					all := concat(x, y, z, w)
					for n := 1; n < len(all); n++ {
						assertBound(t.At("n=%d, m=%d", n, len(all)-n), "0 ≤ H(X₁…Xₙ|Y₁…Yₘ)", zero,
							j.entropy(all[:n], all[n:]), "the Y's determine the X's", j.determines(all[n:], all[:n]))
					}
				}).Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/eq2.5", Where: "§2.1 (2.5)", Uses: []string{"mumme/eq2.1"},
			Checks: []claim.Check{claim.Prove("H(X[1..n]) >= 0", "n in int[1,inf)")},
		},
		claim.Claim{
			ID: "mumme/eq2.6", Title: "Bounds on the entropies of a pair", Where: "§2.1 (2.6)",
			Statement: "0 ≤ H(X|Y) ≤ H(X) ≤ H(X,Y) ≤ H(X) + H(Y). In turn they are equalities exactly when X is a " +
				"function of Y, the two are independent, Y is a function of X, and the two are independent.",
			Uses: []string{"mumme/eq2.2", "mumme/eq2.3", "mumme/eq2.4"}, Assumes: equalityPremises,
			Checks: []claim.Check{
				claim.Prove("0 <= H(X|Y) <= H(X) <= H(X,Y) <= H(X) + H(Y)"),
				claim.Prove("H(X) - H(X|Y) = I(X;Y) = H(X) + H(Y) - H(X,Y) and H(X,Y) - H(X) = H(Y|X)"),
				forAllJoints(2, func(t *claim.T, j joint) {
					conditional, single, both := j.entropy(x, y), j.entropy(x), j.entropy(concat(x, y))
					sum, isIndependent := single.Add(j.entropy(y)), j.isIndependent(x, y)
					assertBound(t, "0 ≤ H(X|Y)", zero, conditional, "X is a function of Y", j.determines(y, x))
					assertBound(t, "H(X|Y) ≤ H(X)", conditional, single, "they are independent", isIndependent)
					assertBound(t, "H(X) ≤ H(X,Y)", single, both, "Y is a function of X", j.determines(x, y))
					assertBound(t, "H(X,Y) ≤ H(X) + H(Y)", both, sum, "they are independent", isIndependent)
				}).Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/eq2.7", Where: "§2.1 (2.7)", Uses: []string{"mumme/eq2.8"},
			Statement: "A function F = f(X) has H(F) ≤ H(X) and H(F|Y) ≤ H(X|Y).",
			Checks: []claim.Check{
				claim.Prove("H(F) <= H(X) and H(F|Y) <= H(X|Y)").Given(isFunction),
				forAllFunctions(func(t *claim.T, j joint) {
					assertBound(t, "H(f(X)) ≤ H(X)", j.entropy(fx), j.entropy(x), "f(X) determines X",
						j.determines(fx, x))
					assertBound(t, "H(f(X)|Y) ≤ H(X|Y)", j.entropy(fx, y), j.entropy(x, y), "f(X) and Y determine X",
						j.determines(concat(fx, y), x))
				}).Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/eq2.8", Title: "A function has no entropy given its argument", Where: "§2.1 (2.8)",
			Statement: "H(f(X)|X) = 0.", Domain: finiteDomain + ", and any function f",
			Uses:    []string{"mumme/s2.1-conditional-entropy"},
			Finding: "This is how a statement about entropies says that one variable is a function of another.",
			Checks: []claim.Check{
				forAllFunctions(func(t *claim.T, j joint) { t.Equal("H(f(X)|X) = 0", j.entropy(fx, x), zero) }),
			},
		},
		claim.Claim{
			ID: "mumme/eq2.9", Where: "§2.1 (2.9)", Statement: "A function F = f(X) has H(Y|F) ≥ H(Y|X).",
			Uses:   []string{"mumme/eq2.8"},
			Checks: []claim.Check{claim.Prove("H(Y|F) >= H(Y|X)").Given(isFunction)},
		},
	)
}

func conditionalAverageClaim() claim.Claim {
	return claim.Claim{
		ID: "mumme/s2.1-conditional-average", Where: "§2.1", Uses: []string{"mumme/s2.1-conditional-entropy"},
		Statement: "H(X|Y) = −Σ_y H(X|Y=y)·P(y), where H(X|Y=y) = −Σ_x P(x,y)·log₂ P(x|y).", Domain: finiteDomain,
		Expect: result.Corrected, Impact: result.Slip,
		Correction: "H(X|Y) = +Σ_y H(X|Y=y)·P(y), where H(X|Y=y) = −Σ_x P(x|y)·log₂ P(x|y).",
		Checks: []claim.Check{forAllJoints(2, func(t *claim.T, j joint) {
			// entropyGivenY is H(X|Y=y), for the value y at the outcome.
			entropyGivenY := func(outcome int) reals.Real {
				weights := slices.Clone(j.Weights)
				for other := range weights {
					if !j.agree(y, outcome, other) {
						weights[other] = 0
					}
				}
				return info.Weighted(weights).Entropy(j.Tuple(x...))
			}
			printed := j.mean(func(outcome int) reals.Real {
				return entropyGivenY(outcome).Mul(reals.Rat(j.probability(outcome, y)))
			}).Neg()
			t.Printed().Equal("H(X|Y) is the printed sum", j.entropy(x, y), printed)
			t.Equal("H(X|Y) = Σ_y H(X|Y=y)·P(y)", j.entropy(x, y), j.mean(entropyGivenY))
		})},
	}
}
