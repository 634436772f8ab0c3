package appendixa

import (
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/laplace"
	"github.com/memcap/memcap/theorems/normal"
	"github.com/memcap/memcap/theorems/reals"
)

const (
	lemma2Proof = "A.1, proof of Lemma 2"
	// lemma2Sigma contains every σ = √n/2 with n ≥ 132.
	lemma2Sigma   = "sigma in [sqrt(33),inf)"
	lemma2Epsilon = "eps in (0,1/4)"
	splitIntegral = "normal_central_entropy(b) + log2(sigma)*normal_central_mass(b)"
)

// proveInWindow states a step of Lemma 2 for every b₀ > 1, and every b at or beyond the window in units of σ.
func proveInWindow(statement string) claim.Check {
	return claim.Prove(statement, lemma2Sigma, lemma2Epsilon, "b0 in (1,inf)",
		"b in [window_margin(sigma, eps) + b0,inf)").SampleWithin("sigma=[6,1e4] eps=[1e-2,1/4) b0=(1,5] b=[5,12]").
		PinAt("sigma=6 eps=0.24 b0=2.4 b=5.8")
}

// proveBeyondCutoff is proveInWindow for a b₀ from which I₁ is within ε/2 of its limit.
func proveBeyondCutoff(statement string) claim.Check {
	return proveInWindow(statement).Given("normal_entropy_loss(b0, 1) < eps/2")
}

// proveFromConditions deduces a statement from the two conditions on I₁ and I₂.
func proveFromConditions(statement string) claim.Check {
	return proveBeyondCutoff(statement).Abstracting("normal_entropy_loss", "normal_central_mass").
		Using("mumme/lem2-larger-window", "sigma = 1", "a = b0", "b = b0").Using("mumme/lem2-conditions")
}

func lemma2Claims() []claim.Claim {
	const (
		entropyError = "abs(gaussian_entropy(1) - normal_central_entropy(b))"
		massError    = "abs(1 - normal_central_mass(b))"
		totalError   = "abs(gaussian_entropy(1) + log2(sigma) - (" + splitIntegral + "))"
	)
	return []claim.Claim{
		{
			ID: "mumme/lem2-rn", Title: "The window", Where: lemma2Proof, Uses: []string{"mumme/lem2-b0"},
			Statement: "r_n = ⌈σ·(√(2·log₂(4/ε)·log₂ log₂ σ) + b₀)⌉ is O(√(n·log₂ log₂ n)).",
			Reading:   "The scan's square bracket is read as a ceiling, which the later bound on b_n needs.",
			Checks: []claim.Check{
				claim.Prove("normal_window(binomial_sigma(n), eps, b0) < (sqrt(2*log2(4/eps)) + b0)"+
					"*binomial_sigma(n)*sqrt(log2(log2(n)))", "n in int[132,inf)", lemma2Epsilon, "b0 in (1,inf)").
					Using("lemma/ceiling-bound#2", "u = log2(binomial_sigma(n))", "v = log2(n)").
					Using("lemma/ceiling-bound", "s = binomial_sigma(n)", "a = sqrt(2*log2(4/eps))", "b = b0",
						"x = sqrt(log2(log2(binomial_sigma(n))))", "y = sqrt(log2(log2(n)))"),
			},
		},
		{
			ID: "lemma/ceiling-bound", Title: "A larger factor absorbs a ceiling", Where: "For A.1",
			Checks: []claim.Check{
				claim.Prove("ceil(s*(a*x + b)) < s*(a + b)*y",
					"s in [2,inf)", "a in [0,inf)", "b in [1,inf)", "y in [3/2,inf)", "x in [0,y]").Abstracting(),
				claim.Prove("sqrt(log2(u)) <= sqrt(log2(v))", "u in (1,inf)", "v in [u,inf)"),
			},
		},
		{
			ID: "mumme/lem2-b-chain", Title: "The exponent at the window", Where: lemma2Proof,
			Uses:      []string{"mumme/lem2-rn", "mumme/lem2-threshold-132", "mumme/lem2-mixed-logs"},
			Statement: "At and beyond the window, b > √(2·log₂((4/ε)·log₂ σ)), and so exp(−b²/2) < ε/(4·log₂ σ).",
			Finding:   "Without b₀ the first bound is an equality at ε = 1/4 and log₂ log₂ σ = 4/3.",
			Checks: []claim.Check{
				proveInWindow("b > sqrt(2*log2(4/eps*log2(sigma))) and exp(-b^2/2) < eps/(4*log2(sigma))").
					Using("mumme/lem2-sum-product", "x = log2(4/eps)", "y = log2(log2(sigma))"),
				claim.Prove("0 <= normal_window(sigma, eps, b0)/sigma - (window_margin(sigma, eps) + b0) < 1/sigma",
					lemma2Sigma, lemma2Epsilon, "b0 in (1,inf)").Abstracting(),
				claim.Prove("window_margin(2^(2^(4/3)), 1/4)^2 = 2*log2(16*2^(4/3))").Repaired().SampleOnly().
					Supporting(),
			},
		},
		{
			ID: "mumme/lem2-tail-chain", Title: "The normal tail beyond the window", Where: lemma2Proof,
			Reading: "The scan has φ for Φ in the first member and no ε in the last. We take both for scan damage: " +
				"(A.9) and the line before give them as here.",
			Checks: []claim.Check{
				proveInWindow("2*(1 - Phi(b)) <= 2*normal_density(b)/b < 2*exp(-b^2/2) < eps/(2*log2(sigma))").
					Using("mumme/eqa.9", "x = b").Using("mumme/lem2-b-chain"),
			},
		},
		{
			ID: "mumme/eqa.6", Title: "The two errors together",
			Uses: []string{"mumme/eqa.5", "mumme/lem2-b0", "mumme/eqa.12"}, Assumes: closedFormPremise,
			Statement: "|H(X_n) − (I₁(b) + log₂ σ·I₂(b))| < ε.",
			Covers: []claim.Row{
				{ID: "mumme/eqa.7", Statement: "H(X_n) = I₁(∞) + log₂ σ·I₂(∞) may stand for it in (A.6)."},
				{ID: "mumme/lem2-conditions", Statement: "|I₁(∞) − I₁(b)| < ε/2 and |I₂(∞) − I₂(b)| < ε/(2·|log₂ σ|)."},
				{ID: "mumme/eqa.8",
					Statement: "The left side of (A.7) is at most |I₁(∞) − I₁(b)| + |log₂ σ|·|I₂(∞) − I₂(b)| < ε."},
			},
			Checks: []claim.Check{
				proveBeyondCutoff(entropyError+" < eps/2 and "+massError+" < eps/(2*log2(sigma))").
					Abstracting("normal_entropy_loss", "normal_central_mass", "normal_density").Using("mumme/eqa.11").
					Using("mumme/lem2-larger-window", "sigma = 1", "a = b0").Using("mumme/lem2-tail-chain").
					Covering("mumme/lem2-conditions"),
				proveFromConditions(totalError + " <= " + entropyError + " + log2(sigma)*" + massError + " < eps").
					Covering("mumme/eqa.8"),
				proveFromConditions(totalError + " < eps").Covering("mumme/eqa.7"),
				proveFromConditions("abs(gaussian_entropy(sigma^2) - (" + splitIntegral + ")) < eps"),
			},
		},
		{
			ID: "mumme/lem2-larger-window", Title: "A wider window loses less", Where: lemma2Proof,
			Assumes:   closedFormPremise,
			Statement: "−φ_σ·log₂ φ_σ is positive everywhere, so a wider window loses less.",
			Checks: []claim.Check{
				claim.Prove("0 < normal_entropy_loss(b, sigma) <= normal_entropy_loss(a, sigma)",
					"sigma in [1/2,inf)", "a in [0,inf)", "b in [a,inf)").SampleWithin("a=[0,10] b=[0,20]"),
				claim.Prove("0 < scaled_normal_density(x, sigma) < 1", "sigma in [1/2,inf)", "x in (-inf,inf)").
					SampleWithin("x=[-100,100]"),
			},
		},
		{
			ID: "mumme/lem2", Tier: result.MainResult, Title: "Normal tails can be ignored", Where: "A.1, Lemma 2",
			Limit: true, Topics: entropyTopic, Assumes: []string{"mumme/lem2-rn"},
			Setting: normalSetting + windowSetting + "R(b, σ) is the part of the integral outside [−bσ, bσ].",
			Statement: "For each ε, a window r_n = O(√(n·log₂ log₂ n)) contains all but ε of the normal entropy for " +
				"large n, and so does any wider one.",
			TeX:    `\left|H(X_n)-\int_{-r_n}^{r_n}-\phi_\sigma(x)\log_2\phi_\sigma(x)\,dx\right|<\varepsilon`,
			Domain: "ε > 0, large n; the proof takes ε < 1/4 and n ≥ 132",
			Reading: "The scan of the lemma has σ = √(n/2), and the rest of the appendix σ = √n/2. " +
				"Every σ ≥ √33 is checked, which includes both.",
			Covers: []claim.Row{
				{ID: "mumme/eqa.3", Statement: "The entropy integral over [−r_n, r_n] is within ε of H(X_n)."},
			},
			Proof: &claim.Proof{
				Idea: "In units of σ the integral splits in two. One part converges by itself; " +
					"the other has a factor log₂ σ, so the normal tail must decrease faster than that grows.",
				Symbols: []string{densitySymbol, integralSymbol, "b: the window in units of σ"},
				Steps: []claim.Step{
					{ID: "mumme/eqa.5",
						Reason: "The substitution x = σu turns the integral into I₁(b) + log₂ σ·I₂(b)."},
					{ID: "mumme/lem2-b0", Reason: "The constant b₀ = 2·√(ln(4/ε)) brings I₁ within ε/2 of its limit."},
					{ID: "mumme/lem2-rn", Reason: "The window adds to b₀ a term that grows like √(log₂ log₂ σ)."},
					{ID: "mumme/lem2-b-chain", Reason: "That is enough to put exp(−b²/2) below ε/(4·log₂ σ)."},
					{ID: "mumme/lem2-tail-chain",
						Reason: "As 1 − Φ(b) ≤ φ(b)/b, log₂ σ·I₂ is within ε/2 of its limit."},
					{ID: "mumme/eqa.6", Reason: "The two errors add up to less than ε."},
					{ID: "mumme/lem2-larger-window",
						Reason: "The integrand is positive, so a wider window loses less."},
				},
			},
			Checks: []claim.Check{
				proveLemma2(), proveLemma2().Covering("mumme/eqa.3"),
				claim.Grid("eps=0.2499,1e-6,0.01 n=132,1e15,1e6,1000").ParameterRange("eps=[1e-30,1/4) n=132:1e15").
					Check(checkNormalWindow).Supporting().Method(taylorMethod),
			},
		},
		claim.Definition("mumme/lem2-larger-order", "A.1, footnote 13",
			"s_n is of larger order than f(n) if it eventually exceeds C·f(n) for every C, that is, if f(n)/s_n → 0.",
			"props/claim.T.Converges"),
		{
			ID: "mumme/lem2-corollary", Title: "Any window of larger order", Where: "A.1, corollary to Lemma 2",
			Limit: true, Uses: []string{"mumme/lem2", "mumme/lem2-larger-order"},
			Statement: "For any s_n of larger order than √(n·log₂ log₂ n), the entropy integral over " +
				"[−s_n, s_n] comes within ε of H(X_n).",
			Domain: "n → ∞",
			Checks: []claim.Check{claim.Once("two sequences, n = 100…1e18", func(t *claim.T) {
				narrowWindow := func(n int) int { return windowOfWidth(n, reals.Log2(n).Log2()) }
				t.Converges("the loss for s_n = ⌊√(2n·log₂ n)⌋, under n⁻⁴", closedFormSizes,
					bindWindow(theoremWindow, normalLoss), zero, inversePowerRate(4))
				t.Converges("the loss for s_n = ⌈σ·log₂ log₂ n⌉, under 1/log₂ n", closedFormSizes,
					bindWindow(narrowWindow, normalLoss), zero, func(n int) reals.Real { return reals.Log2(n).Inv() })
			})},
		},
	}
}

// proveLemma2 states the lemma for every window at or beyond the proof's, with an explicit b₀.
func proveLemma2() claim.Check {
	const cutoff = "2*sqrt(ln(4/eps))"
	return claim.Prove("0 < normal_entropy_loss(b, sigma) < eps", lemma2Sigma, lemma2Epsilon,
		"b in [window_margin(sigma, eps) + "+cutoff+",inf)").
		Using("mumme/lem2-b0", "b = "+cutoff).Using("mumme/eqa.6", "b0 = "+cutoff).
		SampleWithin("sigma=[6,1e9] eps=[1e-6,1/4)")
}

func checkNormalWindow(t *claim.T, p claim.Point) {
	n, eps := p.Int("n"), p.Real("eps")
	cutoff := reals.Int(4).Div(eps).Ln().Sqrt().MulInt(2)
	r := claim.Must(laplace.NormalWindow(laplace.Sigma(n), eps, cutoff))
	_, integral := normal.Integrals(reals.Int(r), laplace.Sigma(n))
	t.Less("|H(X_n) − the integral| < ε", distance(laplace.NormalEntropy(n), integral), eps)
	loss := normalLoss(n, r)
	t.Tabulate("Entropy outside the window, in bits", claim.Given("ε", eps), claim.Given("n", n),
		claim.Exact("r_n", r), claim.Exact("loss", loss))
	t.Key("loses %.2g bits at n = %d, ε = %v", loss.Float64(), n, eps)
}
