package appendixa

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/laplace"
	"github.com/memcap/memcap/theorems/reals"
)

const (
	rateProof = "Our proof of the rate"
	// largeN is where the series take over from enumeration.
	largeN     = "n in int[63,inf)"
	largeRange = "n=63:2000"
	pairRange  = "n=63:100 m=100:2000"

	divergence          = "ln(2)*(1 - Hb(k/n))"
	lowerBoundStatement = "entropy_gap_nats(n) >= gap_lower_bound(n)"
	upperBoundStatement = "entropy_gap_nats(n) <= gap_upper_bound(n)"
	monotoneStatement   = "abs(entropy_gap(n + 1)) <= abs(entropy_gap(n))"
)

// evenMoments maps j to E[(2S_n − n)^j].
var evenMoments = map[int]string{
	2: "n", 4: "3*n^2 - 2*n", 6: "15*n^3 - 30*n^2 + 16*n", 8: "105*n^4 - 420*n^3 + 588*n^2 - 272*n",
	10: "945*n^5 - 6300*n^4 + 16380*n^3 - 18960*n^2 + 7936*n",
	12: "10395*n^6 - 103950*n^5 + 429660*n^4 - 893640*n^3 + 911328*n^2 - 353792*n",
}

func formatEvenMoments() string {
	var equations []string
	for _, j := range slices.Sorted(maps.Keys(evenMoments)) {
		equations = append(equations, fmt.Sprintf("2^%d*%s = %s", j, formatMoment(j), evenMoments[j]))
	}
	return strings.Join(equations, " and ")
}

// formatDivergenceBounds returns the statement that value lies between the series Σ x^(2j)/(2j(2j−1)) up to j = 5 and
// that plus x¹²/20. power writes x^j, or a mean of it.
func formatDivergenceBounds(value string, power func(j int) string) string {
	const lastExponent = 10
	series := power(2) + "/2"
	for j := 4; j <= lastExponent; j += 2 {
		series += fmt.Sprintf(" + %s/%d", power(j), j*(j-1))
	}
	return fmt.Sprintf("0 <= %s - (%s) <= %s/20", value, series, power(lastExponent+2))
}

// scalePower turns a writer of (k − n/2)^j into one of x^j, for x = (2k − n)/n.
func scalePower(power func(j int) string) func(j int) string {
	return func(j int) string { return fmt.Sprintf("(2/n)^%d*%s", j, power(j)) }
}

// passToLimit proves a statement in n from a lemma that gives it up to 2/m for every m ≥ n. If it failed by
// excess > 0, the lemma would be false at an m beyond 2/excess. The instance m = n shows that excess is defined.
func passToLimit(check claim.Check, excess, lemmaID string) claim.Check {
	return check.ByContradiction().Using(lemmaID, "m = n").
		Using("lemma/archimedean", "d = "+excess).Using(lemmaID, "m = n + ceil(2/("+excess+"))")
}

func proveGapBound(statement, excess string) claim.Check {
	return passToLimit(claim.Prove(statement, largeN), excess, "lemma/gap-telescoped#2").
		Abstracting("entropy_gap", "gap_lower_bound", "gap_upper_bound").SampleWithin(largeRange)
}

func incrementClaims() []claim.Claim {
	return []claim.Claim{
		{
			ID: "lemma/entropy-increment", Title: "The entropy that one more trial adds", Where: rateProof,
			Statement: "H(S_n) − H(S_{n−1}) is the information that S_n gives about the last trial. " +
				"Given S_n, that trial is a success with probability S_n/n, so the information is E[1 − Hb(S_n/n)].",
			Checks: []claim.Check{
				claim.Prove("ln(2)*(binomial_entropy(n) - binomial_entropy(n - 1)) = mean_divergence(n)", everyN).
					SampleWithin(summedRange).SampleOnly(),
			},
		},
		{
			ID: "lemma/binomial-even-moments", Title: "The even binomial moments up to the twelfth", Where: rateProof,
			Statement: "The mean of (2S_n − n)^j is the j-th derivative of coshⁿ t at t = 0, a polynomial in n.",
			Checks:    []claim.Check{claim.Prove(formatEvenMoments(), everyN).SampleWithin(summedRange).SampleOnly()},
		},
		{
			ID: "lemma/divergence-series", Title: "Five terms of the series of the binary entropy", Where: rateProof,
			Checks: []claim.Check{
				claim.Prove(formatDivergenceBounds("ln(2)*(1 - Hb((1 + x)/2))",
					func(j int) string { return fmt.Sprint("x^", j) }), "x in [0,1]"),
				claim.Prove(formatDivergenceBounds(divergence, scalePower(formatPower)), everyN, "k in int[0,n]").
					When("2*k >= n").Using("lemma/divergence-series", "x = (2*k - n)/n").
					Otherwise().Using("lemma/divergence-series", "x = (n - 2*k)/n"),
			},
		},
		{
			ID: "lemma/mean-divergence-series", Title: "The mean of the five terms", Where: rateProof,
			Statement: "The bounds on the series hold for each x in [−1, 1], and so for the means " +
				"over x = (2S_n − n)/n.",
			Checks: []claim.Check{
				inductOnPartialMeans(claim.Prove(formatDivergenceBounds(formatPartialMean(divergence),
					scalePower(formatPartialMoment)), everyN, "i in int[0,n]"), "lemma/divergence-series#2"),
				claim.Prove(formatDivergenceBounds("mean_divergence(n)", scalePower(formatMoment)), everyN).
					Using("lemma/mean-divergence-series", "i = n").SampleWithin(summedRange),
			},
		},
		{
			ID: "lemma/increment-bounds", Title: "The entropy increment between two polynomials in 1/n",
			Where:     rateProof,
			Statement: "In nats, H(S_n) − H(S_{n−1}) lies between two polynomials in 1/n that differ by O(1/n⁶).",
			Checks: []claim.Check{
				claim.Prove(formatDivergenceBounds("ln(2)*(binomial_entropy(n) - binomial_entropy(n - 1))",
					func(j int) string { return fmt.Sprintf("(%s)/n^%d", evenMoments[j], j) }), everyN).
					Using("lemma/entropy-increment").Using("lemma/binomial-even-moments").
					Using("lemma/mean-divergence-series#2"),
			},
		},
		{
			ID: "lemma/log-series-bounds", Title: "Five terms of the series of the logarithm", Where: rateProof,
			Checks: []claim.Check{
				claim.Prove("0 < ln(n/(n - 1)) - (1/n + 1/(2*n^2) + 1/(3*n^3) + 1/(4*n^4) + 1/(5*n^5))"+
					" < 1/(6*n^5*(n - 1))", "n in (1,inf)"),
			},
		},
		{
			ID: "lemma/gap-decrement", Title: "The decrease of the gap in one step", Where: rateProof,
			Statement: "With L(n) = 1/(12n²) + 1/(6n³) and U(n) = L(n) + 2/n⁴, the gap g has " +
				"L(n − 1) − L(n) < g(n − 1) − g(n) < U(n − 1) − U(n).",
			Checks: []claim.Check{
				claim.Prove("gap_lower_bound(n - 1) - gap_lower_bound(n) "+
					"< entropy_gap_nats(n - 1) - entropy_gap_nats(n) "+
					"< gap_upper_bound(n - 1) - gap_upper_bound(n)", "n in int[64,inf)").
					Using("lemma/increment-bounds").Using("lemma/log-series-bounds").SampleWithin("n=64:2000"),
			},
		},
		{
			ID: "lemma/gap-telescoped", Title: "The decrease of the gap from n to m", Where: rateProof,
			Statement: "L(n) − L(m) ≤ g(n) − g(m) ≤ U(n) − U(m), and so L(n) − 2/m < g(n) < U(n) + 2/m.",
			Checks: []claim.Check{
				claim.Prove("gap_lower_bound(n) - gap_lower_bound(m) <= entropy_gap_nats(n) - entropy_gap_nats(m)"+
					" <= gap_upper_bound(n) - gap_upper_bound(m)", largeN, "m in int[n,inf)").
					Abstracting("entropy_gap", "gap_lower_bound", "gap_upper_bound").Induction("m").
					Using("lemma/gap-decrement", "n = m + 1").UsingAtBase("lemma/gap-decrement", "n = n + 1").
					SampleWithin(pairRange),
				claim.Prove("gap_lower_bound(n) - 2/m < entropy_gap_nats(n) < gap_upper_bound(n) + 2/m",
					largeN, "m in int[n,inf)").Using("lemma/gap-telescoped").Using("mumme/thm11", "n = m").
					Abstracting("entropy_gap").SampleWithin(pairRange),
			},
		},
		{
			ID: "lemma/archimedean", Title: "An index beyond any threshold", Where: rateProof,
			Checks: []claim.Check{
				claim.Prove("ceil(2/d) > 0 and 2/(n + ceil(2/d)) < d", everyN, "d in (0,inf)").Abstracting(),
			},
		},
		{
			ID: "lemma/gap-lower-bound", Title: "The gap from below, for n ≥ 63", Where: rateProof,
			Checks: []claim.Check{proveGapBound(lowerBoundStatement, "gap_lower_bound(n) - entropy_gap_nats(n)")},
		},
		{
			ID: "lemma/gap-upper-bound", Title: "The gap from above, for n ≥ 63", Where: rateProof,
			Checks: []claim.Check{proveGapBound(upperBoundStatement, "entropy_gap_nats(n) - gap_upper_bound(n)")},
		},
	}
}

func questionClaims() []claim.Claim {
	const setting = binomialSetting + normalSetting + gapSetting + "Theorem 11 says that it tends to 0."
	return []claim.Claim{
		{
			ID: "mumme/sa-rate", Tier: result.MainResult, Title: "Rate of the entropy convergence",
			Where: "Appendix A, after (A.1)", Question: true, Topics: entropyTopic, Setting: setting,
			Statement: "Numerical tests suggest that the convergence in (A.1) is fast. Its rate is left as a question.",
			TeX: `\frac{1}{12n^2}+\frac{1}{6n^3}\le\tfrac12\ln\frac{\pi e n}{2}-H(S_n)` +
				`\le\frac{1}{12n^2}+\frac{1}{6n^3}+\frac{2}{n^4}`,
			Domain: "entropy in nats; n ≥ 3 for the lower bound, n ≥ 1 for the upper", Expect: result.Answered,
			Finding: "The gap is 1/(12n²) + 1/(6n³) + O(1/n⁴) nats, or about 0.1202/n² bits. " +
				"The 2 in the upper bound is the least integer that works, as n = 7 shows.",
			Proof: &claim.Proof{
				Idea: "The thesis gives no argument, so we supply one. A sequence that tends to 0 is the sum of its " +
					"later decrements, so it is enough to compare decrements.",
				Symbols: []string{
					"L(n), U(n): the lower and the upper bound", "Hb: the binary entropy function",
					"X: (2S_n − n)/n, the mean of n random signs",
				},
				Steps: []claim.Step{
					{ID: "lemma/entropy-increment", Reason: "The n-th trial adds E[1 − Hb(S_n/n)] bits of entropy."},
					{ID: "lemma/increment-bounds", Reason: "In nats that is E[X²/2 + X⁴/12 + … + X¹⁰/90], " +
						"plus at most E[X¹²]/20. These moments are polynomials in 1/n."},
					{ID: "lemma/log-series-bounds", Reason: "The normal entropy grows by ½·ln(n/(n − 1)), " +
						"which five terms of its series bound in the same way."},
					{ID: "lemma/gap-decrement", Reason: "Subtract: from n = 63 on, each step lowers g by more than " +
						"it lowers L, and by less than it lowers U."},
					{ID: "lemma/gap-telescoped", Reason: "By induction the same holds from n to any later m."},
					{ID: "mumme/thm11", Reason: "g(m), L(m) and U(m) tend to 0, so L(n) ≤ g(n) ≤ U(n) for n ≥ 63."},
					{ID: "mumme/sa-rate", Reason: "Enclosures decide each smaller n."},
				},
			},
			Checks: []claim.Check{
				claim.Prove("gap_lower_bound(n) <= "+upperBoundStatement, largeN).Answer().
					Using("lemma/gap-lower-bound").Using("lemma/gap-upper-bound").SampleWithin(largeRange),
				claim.Prove(lowerBoundStatement, "n in int[3,62]").Answer(),
				claim.Prove(upperBoundStatement, "n in int[1,62]").Answer(),
				claim.Prove("entropy_gap_nats(7) > (2*gap_lower_bound(7) + 3*gap_upper_bound(7))/5").Answer(),
				claim.Grid("n=3,10,100,1e3,1e4,1e5,1e6").Full("n=63:1500", "n=1e8").ParameterRange("n=1:1e10").
					Check(checkGapRate).Supporting().
					Method("Encloses the gap by summing the terms of H(S_n), without the series."),
			},
		},
		{
			ID: "mumme/eqa.2", Tier: result.MainResult, Title: "The entropy gap never grows", Where: "Appendix A (A.2)",
			Question: true, Topics: entropyTopic, Setting: setting,
			Statement: "The distance between H(S_n) and ½·log₂(πen/2) is expected never to grow with n.",
			Domain:    "n ≥ 1",
			Finding:   "The gaps at n = 1 and 2 are equal. After that the gap decreases, by about 1/(6n³) nats a step.",
			Proof: &claim.Proof{
				Idea: "The thesis gives no argument, so we supply one. One more trial adds more entropy to the " +
					"binomial variable than to the normal one, and the gap stays positive.",
				Symbols: []string{"L(n): 1/(12n²) + 1/(6n³)"},
				Steps: []claim.Step{
					{ID: "lemma/gap-decrement",
						Reason: "For n ≥ 63, two series in 1/n give g(n) − g(n + 1) > L(n) − L(n + 1) > 0."},
					{ID: "lemma/gap-lower-bound", Reason: "As g and L tend to 0, it follows that g(n) ≥ L(n) > 0, " +
						"so g is its own absolute value."},
					{ID: "mumme/eqa.2", Reason: "Exact algebra gives g(1) = g(2), and enclosures decide n = 2 to 62."},
				},
			},
			Checks: []claim.Check{
				claim.Prove(monotoneStatement, largeN).Abstracting("entropy_gap").
					Using("lemma/gap-decrement", "n = n + 1").
					Using("lemma/gap-lower-bound", "n = n + 1").SampleWithin(largeRange),
				claim.Prove(monotoneStatement, "n in int[1,62]"),
				claim.Grid("n=1:3,10,100,1e4,2e7").Full("n=63:500", "n=1e8").ParameterRange("n=1:1e10").
					Check(checkGapDecreases).Supporting().Method("Encloses both gaps by summing the entropies' terms."),
			},
		},
	}
}

func checkGapRate(t *claim.T, p claim.Point) {
	n := p.Int("n")
	gap := laplace.Gap(n).Mul(reals.Ln2())
	lower, upper := laplace.GapBounds(n)
	if n >= 3 {
		t.Answer().Greater("g(n) > L(n)", gap, lower)
	}
	t.Answer().Less("g(n) < U(n)", gap, upper)
	t.Tabulate("The gap in nats", claim.Given("n", n), claim.Bound("L(n), for n ≥ 3", lower), claim.Exact("g(n)", gap),
		claim.Bound("U(n)", upper), claim.Exact("12n²·g(n)", gap.MulInt(12*n).MulInt(n)))
	t.Key("n²·gap = %.4g bits at n = %d", laplace.Gap(n).MulInt(n).MulInt(n).Float64(), n)
}

func checkGapDecreases(t *claim.T, p claim.Point) {
	n := p.Int("n")
	gap, nextGap := laplace.Gap(n), laplace.Gap(n+1)
	t.LessEq("|g(n + 1)| ≤ |g(n)|", nextGap.Abs(), gap.Abs())
	decrement := gap.Sub(nextGap)
	t.Tabulate("The gap in bits", claim.Given("n", n), claim.Exact("gap", gap), claim.Exact("decrement", decrement))
	t.Key("decreases by %.3g bits at n = %d", decrement.Float64(), n)
}
