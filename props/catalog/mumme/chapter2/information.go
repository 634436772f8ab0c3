package chapter2

import (
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/theorems/reals"
)

func informationClaims() []claim.Claim {
	return claim.Section("§2.1 Mutual information",
		claim.Definition("mumme/eq2.10", "§2.1 (2.10)", "I(X;Y) = H(X) − H(X|Y).", "theorems/info.Space.Information"),
		claim.Claim{
			ID: "mumme/s2.1-symmetry", Where: "§2.1", Uses: []string{"mumme/eq2.10"},
			Checks: []claim.Check{claim.Prove("I(X;Y) = I(Y;X) = H(Y) - H(Y|X)")},
		},
		claim.Claim{
			ID: "mumme/eq2.11", Where: "§2.1 (2.11)", Uses: []string{"mumme/eq2.10"}, Assumes: equalityPremises,
			Statement: "I(X;Y) ≥ 0, with equality exactly when X and Y are independent.",
			Checks: []claim.Check{
				claim.Prove("I(X;Y) >= 0"),
				forAllJoints(2, func(t *claim.T, j joint) {
					assertBound(t, "0 ≤ I(X;Y)", zero, j.information(x, y), "they are independent",
						j.isIndependent(x, y))
				}).Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/eq2.12", Where: "§2.1 (2.12)", Statement: "A function F = f(X) has I(X;F) = H(F).",
			Uses:   []string{"mumme/eq2.8", "mumme/eq2.10"},
			Checks: []claim.Check{claim.Prove("I(X;F) = H(F)").Given(isFunction)},
		},
		claim.Claim{
			ID: "mumme/eq2.13", Title: "The data processing inequality", Where: "§2.1 (2.13)",
			Statement: "A function F = f(X) has I(Y;F) ≤ I(Y;X).", Uses: []string{"mumme/eq2.9", "mumme/eq2.10"},
			Checks: []claim.Check{
				claim.Prove("I(Y;F) <= I(Y;X)").Given(isFunction),
				claim.Prove("I(F;Y) <= I(X;Y)").Given(isFunction),
				forAllFunctions(func(t *claim.T, j joint) {
					assertBound(t, "I(Y;f(X)) ≤ I(Y;X)", j.information(y, fx), j.information(y, x),
						"Y is independent of X given f(X)", j.isIndependent(y, x, fx))
				}).Supporting(),
			},
		},
		claim.Definition("mumme/eq2.14", "§2.1 (2.14)",
			"I(X;Y,Z) = H(X) − H(X|Y,Z): the pair (Y,Z) is taken as one variable.", "theorems/info.Joint"),
		claim.Definition("mumme/eq2.15", "§2.1 (2.15)", "I(X;Y|Z) = H(X|Z) − H(X|Y,Z).",
			"theorems/info.Space.Information"),
		claim.Claim{
			ID: "mumme/eq2.16", Title: "The chain rule", Where: "§2.1 (2.16)",
			Uses: []string{"mumme/eq2.14", "mumme/eq2.15"},
			Checks: []claim.Check{
				claim.Prove("I(X;Y,Z) = I(X;Y|Z) + I(X;Z)"),
				forAllJoints(3, func(t *claim.T, j joint) {
					t.Equal("I(X;Y,Z) = I(X;Y|Z) + I(X;Z)", j.information(x, concat(y, z)),
						j.information(x, y, z).Add(j.information(x, z)))
				}).Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/eq2.17", Where: "§2.1 (2.17)", Statement: "A function W of a pair (X,Y) has I(W;X,Y) = H(W).",
			Uses:   []string{"mumme/eq2.12"},
			Checks: []claim.Check{claim.Prove("I(W;X,Y) = H(W)").Given("H(W|X,Y) = 0")},
		},
		claim.Claim{
			ID: "mumme/eq2.18", Where: "§2.1 (2.18)", Uses: []string{"mumme/eq2.10"},
			Statement: "The product W = X·Y of independent uniform signs has I(W;X) = I(W;Y) = 0. It is enough that " +
				"W and either factor determine the other, and that W has no more entropy than either.",
			Finding: "This does not carry over to the weight matrix W = G·Fᵀ, which depends on F for n_I ≥ 2 (§3.3.1).",
			Checks: []claim.Check{
				claim.Prove("I(W;X) = I(W;Y) = 0").
					Given("I(X;Y) = 0", "H(X|W,Y) = 0", "H(Y|W,X) = 0", "H(W) <= H(X)", "H(W) <= H(Y)"),
				claim.Once("the four values of (X,Y)", checkSignProduct).Exhaustive().Supporting(),
			},
		},
	)
}

// checkSignProduct asserts the hypotheses and the conclusion of (2.18) for the product z of two uniform signs.
func checkSignProduct(t *claim.T) {
	d := fromUniformBits(func(a, b, _, _ int) []int { return []int{2*a - 1, 2*b - 1, (2*a - 1) * (2*b - 1)} })
	j := joint{d, d.Space()}
	t.Equal("H(W) = 1", j.entropy(z), reals.Int(1))
	for _, factors := range [][2]tuple{{x, y}, {y, x}} {
		t.Equal("a factor has entropy 1", j.entropy(factors[0]), reals.Int(1))
		t.Equal("W and a factor determine the other", j.entropy(factors[0], z, factors[1]), zero)
		t.Equal("W is independent of a factor", j.information(z, factors[0]), zero)
	}
}
