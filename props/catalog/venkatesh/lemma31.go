package venkatesh

import (
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/binomial"
	"github.com/memcap/memcap/theorems/capacity"
	"github.com/memcap/memcap/theorems/reals"
)

// The ids of the lemmas on binomial tails.
const (
	binomialTheorem = "classic/binomial-theorem"
	markovTail      = "lemma/binomial-markov"
	chernoffTail    = "lemma/binomial-lower-tail"
	quadraticTails  = "lemma/binomial-quadratic-tails"
)

// Domains that several statements share.
const (
	trialCounts     = "N in int[0,inf)"
	successCounts   = "k in int(-inf,inf)"
	probabilities   = "p in [0,1]"
	tolerances      = "eps in [0,1/2)"
	binomialSamples = "N=0:30 k=-2:32"
)

// binomialTailClaims derives the tail bounds of Sections III and IV from the binomial theorem.
func binomialTailClaims() []claim.Claim {
	const where = "for §III, Lemma 3.1"
	assume := func(statement string, domains ...string) claim.Check {
		return claim.Prove(statement, append([]string{trialCounts}, domains...)...).SampleOnly()
	}
	return []claim.Claim{
		{
			ID: binomialTheorem, Title: "The binomial theorem", Where: where,
			Citation: "The binomial theorem, for b(k; N, p) as Venkatesh 1992 defines it in §I",
			Statement: "The terms b(j; N, p) = C(N, j)·p^j·(1−p)^(N−j) are nonnegative, and Σ_j b(j; N, p)·z^j = (1 " +
				"− p + pz)^N. The distribution function is their partial sum, and is mirrored when p and 1 − p are " +
				"exchanged.",
			Uses: []string{"venkatesh/s1-binomial"},
			Checks: []claim.Check{
				assume("sum(j, a, k, binomial_pmf(N, j, p)*z^j) <= (1 - p + p*z)^N",
					probabilities, "z in (0,1]", "a in int(-inf,-1]", successCounts).
					SampleWithin("N=0:8 a=-3:-1 k=-2:9"),
				assume("binomial_at_most(N, k, p) = binomial_at_most(N, k-1, p) + binomial_pmf(N, k, p)",
					successCounts, probabilities).SampleWithin(binomialSamples),
				assume("binomial_at_most(N, k, p) = binomial_pmf(N, k, p)", "k in int(-inf,0]", probabilities).
					SampleWithin("N=0:30 k=-2:0"),
				assume("binomial_at_most(N, k, p) >= 0", successCounts, probabilities).SampleWithin(binomialSamples),
				assume("1 - binomial_at_most(N, k, p) = binomial_at_most(N, N-k-1, 1-p)", successCounts, probabilities).
					SampleWithin(binomialSamples),
				assume("binomial_pmf(N, k, p) <= (1-p)^N", "k in int(-inf,0]", "p in [0,1)").
					SampleWithin("N=0:30 k=-2:0"),
				assume("binomial_pmf(N, k, 1/2) >= 2^(-N)", "k in int[0,N]").SampleWithin("N=0:30"),
			},
		},
		{
			ID: markovTail, Title: "Markov's inequality for a binomial tail", Where: where,
			Statement: "If X counts the successes in N trials of probability p, then P[X ≤ k] ≤ (1 − p + pz)^N/z^k.",
			TeX:       `P[X \le k] \le (1-p+pz)^N z^{-k}`, Domain: "0 ≤ p ≤ 1, 0 < z ≤ 1",
			Checks: []claim.Check{
				claim.Prove("binomial_at_most(N, k, p)*z^k <= sum(j, a, k, binomial_pmf(N, j, p)*z^j)",
					trialCounts, probabilities, "z in (0,1]", "a in int(-inf,-1]", "k in int[a,inf)").Induction("k").
					UsingAtBase(binomialTheorem+"#3", "k = a").
					Using(binomialTheorem+"#2", "k = k+1").Using(binomialTheorem + "#4").
					SampleWithin("N=0:8 a=-3:-1 k=-1:9"),
				claim.Prove("binomial_at_most(N, k, p) <= exp(N*ln(1 - p + p*z) - k*ln(z))",
					trialCounts, successCounts, probabilities, "z in (0,1]").
					Using(markovTail, "a = min(k, -1)").Using(binomialTheorem, "a = min(k, -1)").
					SampleWithin(binomialSamples),
			},
		},
		{
			ID: chernoffTail, Title: "Chernoff's bound on the lower tail", Where: where,
			Statement: "For c ≤ p, at most cN successes occur with probability at most exp(−N·[T_p(c) − H(c)]).",
			TeX:       `P[X \le cN] \le e^{-N[T_p(c)-H(c)]}`, Domain: "0 ≤ c ≤ p, 0 < p < 1",
			Checks: []claim.Check{
				claim.Prove("ln(1 - p + p*z) - c*ln(z) = -chernoff_exponent(p, c)", "p in (0,1)", "c in (0,p]",
					"z in (0,inf)").Given("z = c*(1-p)/(p*(1-c))"),
				claim.Prove("binomial_at_most(N, k, p) <= exp(-N*chernoff_exponent(p, c))",
					trialCounts, successCounts, "p in (0,1)", "c in [0,p]").Given("k <= c*N").When("c > 0").
					Using(chernoffTail, "z = c*(1-p)/(p*(1-c))").Using(markovTail+"#2", "z = c*(1-p)/(p*(1-c))").
					Otherwise().Using(binomialTheorem + "#3").Using(binomialTheorem + "#6").
					SampleWithin("N=0:100 k=-1:20"),
			},
		},
		{
			ID: quadraticTails, Title: "Binomial tails by their mean", Where: "for §IV-A",
			Statement: "Both tails of a binomial distribution have exponential bounds that depend on its mean " +
				"μ = Np alone.",
			TeX:    `P[X \le k] \le e^{tk-\mu(t-t^2/2)},\quad P[X > k] \le e^{\mu(t+t^2)-t(k+1)}`,
			Domain: "0 ≤ p ≤ 1, 0 ≤ t ≤ 1",
			Checks: []claim.Check{
				claim.Prove("ln(1 - p + p*exp(-t)) <= -p*(t - t^2/2)", probabilities, "t in [0,1]"),
				claim.Prove("ln(p + (1-p)*exp(-t)) + t <= p*(t + t^2)", probabilities, "t in [0,1]"),
				claim.Prove("binomial_at_most(N, k, p) <= exp(t*k - N*p*(t - t^2/2))",
					trialCounts, successCounts, probabilities, "t in [0,1]").
					Using(quadraticTails).Using(markovTail+"#2", "z = exp(-t)").SampleWithin(binomialSamples),
				claim.Prove("1 - binomial_at_most(N, k, p) <= exp(N*p*(t + t^2) - t*(k+1))",
					trialCounts, successCounts, probabilities, "t in [0,1]").
					Using(quadraticTails+"#2").Using(binomialTheorem+"#5").
					Using(markovTail+"#2", "k = N-k-1", "p = 1-p", "z = exp(-t)").SampleWithin(binomialSamples),
			},
		},
	}
}

// upperTail returns the probability of more than cN successes in N trials.
func upperTail(trials int, p, c reals.Real) reals.Real {
	return binomial.AtLeast(trials, claim.Floor(c.MulInt(trials))+1, p)
}

func chernoffClaims() []claim.Claim {
	return []claim.Claim{
		claim.Definition("venkatesh/lem3.1-functions", "§III, Lemma 3.1 and footnote 6",
			"T_p(c) = −c·ln p − (1−c)·ln(1−p), and H(c) = T_c(c) is the binary entropy, with H(0) = H(1) = 0.",
			"theorems/capacity.CrossEntropy"),
		{
			ID: "venkatesh/lem3.1", Tier: result.MainResult, Title: "Chernoff's bound", Where: "§III, Lemma 3.1",
			Topics: []string{"capacity"},
			Setting: "X is the number of successes in N independent trials, each of probability p, and b(k; N, p) = " +
				"P[X = k]. T_p(c) = −c·ln p − (1−c)·ln(1−p) is the cross-entropy, and H(c) = T_c(c) is the " +
				"binary entropy.",
			Statement: "N trials of probability p give more than cN successes with probability at most " +
				"exp(−N·[T_p(c) − H(c)]).",
			TeX:  `\sum_{k=0}^{\lfloor cN\rfloor} b(k;N,p) \ge 1 - e^{-N[T_p(c)-H(c)]}`,
			Uses: []string{"venkatesh/lem3.1-functions"},
			Covers: []claim.Row{{ID: "venkatesh/lem3.1-half", Where: "§III, after Lemma 3.1",
				Statement: "For p = ½ and ½ < c ≤ 1 the exponent is ln 2 − H(c)."}},
			Proof: &claim.Proof{
				Idea: "The paper cites Chernoff. Apply Markov's inequality to z^X, and take the best z.",
				Steps: []claim.Step{
					{ID: markovTail,
						Reason: "For z ≤ 1, P[X ≤ k]·z^k is at most the mean of z^X, which is (1 − p + pz)^N."},
					{ID: chernoffTail, Reason: "For k ≤ cN and c ≤ p, take z = c(1−p)/(p(1−c)). The bound becomes " +
						"exp(−N·[T_p(c) − H(c)])."},
					{ID: binomialTheorem,
						Reason: "Counting failures for successes turns the lower tail into the upper one."},
					{ID: "venkatesh/lem3.1-jensen",
						Reason: "The exponent is positive for c ≠ p, so the bound falls exponentially with N."},
				},
			},
			Checks: []claim.Check{
				claim.Prove("binomial_at_most(N, floor(c*N), p) >= 1 - exp(-N*chernoff_exponent(p, c))",
					trialCounts, "p in (0,1)", "c in (p,1]").Using(binomialTheorem+"#5", "k = floor(c*N)").
					Using(chernoffTail+"#2", "k = N - floor(c*N) - 1", "p = 1-p", "c = 1-c").SampleWithin("N=0:40"),
				claim.Prove("binomial_at_most(N, floor(c*N), 1/2) >= 1 - exp(-N*(ln(2) - entropy_nats(c)))",
					trialCounts, "c in (1/2,1]").Covering("venkatesh/lem3.1-half").Using("venkatesh/lem3.1", "p = 1/2").
					SampleWithin("N=0:400"),
				claim.Grid("N=10,100,1000 p=0.1,0.5 c=0.6").ParameterRange("N=0:1e7 p=(0,1) c=(0,1]").
					Check(checkChernoff).Supporting().
					Method("The exact binomial tail is compared with an enclosure of the bound."),
			},
		},
		{
			ID: "venkatesh/lem3.1-entropy-range", Where: "§III, after Lemma 3.1",
			Statement: "The binary entropy lies between 0 and ln 2.", Uses: []string{"venkatesh/lem3.1-functions"},
			Checks: []claim.Check{claim.Prove("0 <= entropy_nats(c) <= ln(2)", "c in [0,1]").PinAt("c=1/2")},
		},
		{
			ID: "venkatesh/lem3.1-jensen", Title: "The exponent is positive", Where: "§III, after Lemma 3.1",
			Statement: "H(c) − T_p(c) = c·ln(p/c) + (1−c)·ln((1−p)/(1−c)), which is 0 at c = p and negative elsewhere.",
			Domain:    "0 < p < 1, 0 ≤ c ≤ 1", Uses: []string{"venkatesh/lem3.1-functions"},
			Checks: []claim.Check{
				claim.Prove("chernoff_exponent(p, c) > 0", "p in (0,1)", "c in (p,1]"),
				claim.Prove("chernoff_exponent(p, c) > 0", "p in (0,1)", "c in [0,p)"),
				claim.Prove("chernoff_exponent(p, p) = 0", "p in (0,1)"),
				claim.Prove("-chernoff_exponent(p, c) = c*ln(p/c) + (1-c)*ln((1-p)/(1-c))", "p in (0,1)", "c in (0,1)"),
			},
		},
		{
			ID: "venkatesh/lem3.1-tight", Where: "§III, after Lemma 3.1", Limit: true,
			Statement: "Chernoff's exponent is exact: −ln P[X > cN]/N tends to T_p(c) − H(c).",
			Domain:    "0 < p < c < 1", Uses: []string{"venkatesh/lem3.1"},
			Reading: "At c = 1 the tail is empty, so tightness needs c < 1.",
			Checks: []claim.Check{claim.Grid("p=0.1,0.5 c=0.6,0.9").ParameterRange("p=[0.001,0.99] c=(0,0.99]").
				Check(func(t *claim.T, p claim.Point) {
					probability, c := p.Real("p"), p.Real("c")
					t.Assume(claim.IsLess(probability, c))
					exponent := capacity.Divergence(probability, c)
					// The first term of the tail is at least its own Chernoff bound over N + 1.
					t.Converges("−ln P[X > cN]/N → T_p(c) − H(c)", []int{100, 10_000, 1_000_000},
						func(n int) reals.Real { return upperTail(n, probability, c).Ln().DivInt(-n) }, exponent,
						func(n int) reals.Real {
							return capacity.Divergence(probability, c.Add(reals.Frac(1, n))).Sub(exponent).
								Add(reals.Int(n + 1).Ln().DivInt(n))
						})
				})},
		},
	}
}

func checkChernoff(t *claim.T, p claim.Point) {
	trials, probability, c := p.Int("N"), p.Real("p"), p.Real("c")
	t.Assume(claim.IsLess(probability, c))
	tail, bound := upperTail(trials, probability, c), capacity.Divergence(probability, c).MulInt(-trials).Exp()
	t.LessEq("P[X > cN] ≤ exp(−N·[T_p(c) − H(c)])", tail, bound)
	t.Tabulate("The tail and its bound", claim.Given("N", trials), claim.Given("p", probability), claim.Given("c", c),
		claim.Exact("P[X > cN]", tail), claim.Bound("Chernoff", bound))
	t.Key("%.2g ≤ %.2g at N = %d, c = %v", tail.Float64(), bound.Float64(), trials, c)
}
