package appendixa

import (
	"fmt"

	"github.com/memcap/memcap/props/claim"
)

const (
	ownProof = "Our proof of Theorem 11"
	// entropyDifference is the gap in nats, through the general formula for the normal entropy.
	entropyDifference = "ln(2)*(gaussian_entropy(n/4) - binomial_entropy(n))"
	// summedRange limits sampling for statements that sum n + 1 exact terms.
	summedRange = "n=1:24"
)

// formatLogFactorialCubic returns a cubic in d = k − n/2 that is below ln k!. power writes d^j, or a mean of it.
func formatLogFactorialCubic(power func(j int) string) string {
	constantTerm := "(n + 1)/2*ln(n/2 + 1) - (n/2 + 1) + ln(2*pi)/2"
	if factor := power(0); factor != "1" {
		constantTerm = "(" + constantTerm + ")*" + factor
	}
	return fmt.Sprintf("%s + (ln(n/2 + 1) - 1/(n + 2))*%s + %s/(n + 2) - 2*%s/(3*(n + 2)^2)",
		constantTerm, power(1), power(2), power(3))
}

// formatPower returns d^j for d = k − n/2, with no exponent if j is 0 or 1.
func formatPower(j int) string {
	switch j {
	case 0:
		return "1"
	case 1:
		return "(k - n/2)"
	}
	return fmt.Sprintf("(k - n/2)^%d", j)
}

func formatMoment(j int) string { return fmt.Sprintf("binomial_moment(n, %d)", j) }

// formatPartialMean returns the part of the mean of term that comes from k ≤ i.
func formatPartialMean(term string) string {
	return "sum(k, 0, i, binomial_pmf(n, k, 1/2)*" + term + ")"
}

// formatPartialMoment keeps the exponents 0 and 1, since the sum must match the definition of binomial_moment.
func formatPartialMoment(j int) string { return formatPartialMean(fmt.Sprintf("(k - n/2)^%d", j)) }

// inductOnPartialMeans proves an inequality between partial means by induction on i. It weights the lemma
// pointwiseID by the probability of each k.
func inductOnPartialMeans(check claim.Check, pointwiseID string) claim.Check {
	return check.Induction("i").UsingAtBase("lemma/binomial-moments#2", "k = 0").UsingAtBase(pointwiseID, "k = 0").
		Using("lemma/binomial-moments#2", "k = i + 1").Using(pointwiseID, "k = i + 1").SampleWithin("n=1:12")
}

// classicalClaims returns the cited results and the steps of probability that the proof of Theorem 11 assumes.
func classicalClaims() []claim.Claim {
	return []claim.Claim{
		{
			ID: "classic/robbins", Title: "Robbins' form of Stirling's formula", Where: "Robbins (1955)",
			Statement: "ln n! exceeds ln(√(2πn)·(n/e)ⁿ) by between 1/(12n + 1) and 1/(12n).",
			Citation:  "H. Robbins, A remark on Stirling's formula, American Mathematical Monthly 62 (1955), 26–29",
			Checks: []claim.Check{
				claim.Prove("1/(12*n + 1) < stirling_remainder(n) < 1/(12*n)", everyN).
					SampleWithin("n=1:1000").PinAt("n=1e9").SampleOnly(),
			},
		},
		{
			ID: "classic/discrete-max-entropy", Title: "Maximum entropy at a given variance", Where: "Massey",
			Statement: "An integer variable of variance v has entropy below ½·log₂(2πe·(v + 1/12)); here it is S_n.",
			Citation: "J. L. Massey, as quoted in O. Rioul, Variations on a theme by Massey, " +
				"arXiv:2102.04200, equation (1)",
			Checks: []claim.Check{
				claim.Prove("binomial_entropy(n) < gaussian_entropy(binomial_moment(n, 2) + 1/12)", everyN).
					SampleWithin("n=1:100").SampleOnly(),
			},
		},
		{
			ID: "lemma/binomial-moments", Title: "The binomial distribution and its first moments", Where: ownProof,
			Statement: "The probabilities of S_n are positive and add up to 1. It is symmetric about n/2, " +
				"and has variance n/4.",
			Checks: []claim.Check{
				claim.Prove("binomial_moment(n, 0) = 1 and binomial_moment(n, 1) = 0 and binomial_moment(n, 2) = n/4"+
					" and binomial_moment(n, 3) = 0", everyN).SampleWithin(summedRange).SampleOnly(),
				claim.Prove("binomial_pmf(n, k, 1/2) > 0", everyN, "k in int[0,n]").SampleOnly(),
			},
		},
		{
			ID: "lemma/entropy-by-factorials", Title: "The binomial entropy through factorials", Where: ownProof,
			Statement: "By the definition of entropy and the symmetry of S_n, its entropy in nats is " +
				"n·ln 2 − ln n! + 2·E[ln S_n!].",
			Checks: []claim.Check{
				claim.Prove("ln(2)*binomial_entropy(n) = n*ln(2) - ln(factorial(n)) + 2*mean_log_factorial(n)", everyN).
					SampleWithin(summedRange).SampleOnly(),
			},
		},
	}
}

func stirlingClaims() []claim.Claim {
	const secondTerm = "1/(12*n) - 1/(360*n^3)"
	return []claim.Claim{
		{
			ID: "lemma/matched-normal-entropy", Title: "The normal entropy at variance n/4", Where: ownProof,
			Checks: []claim.Check{claim.Prove("matched_normal_entropy(n) = gaussian_entropy(n/4)", everyN)},
		},
		{
			ID: "lemma/log-taylor-bounds", Title: "Taylor bounds on the logarithm", Where: ownProof,
			Checks: []claim.Check{
				claim.Prove("y*ln(y/m) >= (y - m) + (y - m)^2/(2*m) - (y - m)^3/(6*m^2) and ln(y/m) <= (y - m)/m",
					"m in (0,inf)", "y in (0,inf)"),
				claim.Prove("(y - 1/2)*ln(y) - y >= (m - 1/2)*ln(m) - m + (ln(m) - 1/(2*m))*(y - m)"+
					" + (y - m)^2/(2*m) - (y - m)^3/(6*m^2)", "m in (0,inf)", "y in (0,inf)").
					Using("lemma/log-taylor-bounds"),
			},
		},
		{
			ID: "lemma/shifted-stirling", Title: "Stirling's lower bound from k = 0", Where: ownProof,
			Checks: []claim.Check{
				claim.Prove("ln(factorial(k)) > (k + 1/2)*ln(k + 1) - (k + 1) + ln(2*pi)/2", "k in int[0,inf)").
					Using("classic/robbins", "n = k + 1"),
			},
		},
		{
			ID: "lemma/log-factorial-cubic", Title: "A cubic lower bound on ln k!", Where: ownProof,
			Checks: []claim.Check{
				claim.Prove("ln(factorial(k)) > "+formatLogFactorialCubic(formatPower), everyN, "k in int[0,n]").
					Using("lemma/shifted-stirling").Using("lemma/log-taylor-bounds#2", "y = k + 1", "m = n/2 + 1").
					SampleWithin("n=1:300"),
			},
		},
		{
			ID: "lemma/mean-log-factorial", Title: "The mean of the cubic bound on ln k!", Where: ownProof,
			Statement: "The cubic bound on ln k! holds for each k, so it holds for the means over k = S_n.",
			Checks: []claim.Check{
				inductOnPartialMeans(claim.Prove(formatPartialMean("ln(factorial(k))")+" > "+
					formatLogFactorialCubic(formatPartialMoment), everyN, "i in int[0,n]"),
					"lemma/log-factorial-cubic"),
				claim.Prove("mean_log_factorial(n) > "+formatLogFactorialCubic(formatMoment), everyN).
					Using("lemma/mean-log-factorial", "i = n").SampleWithin(summedRange),
				claim.Prove("mean_log_factorial(n) > (n + 1)/2*ln(n/2 + 1) - (n/2 + 1) + ln(2*pi)/2 + n/(4*(n + 2))",
					everyN).Using("lemma/binomial-moments").Using("lemma/mean-log-factorial#2").
					SampleWithin(summedRange),
			},
		},
		{
			ID: "lemma/entropy-lower-bound", Title: "The binomial entropy from below", Where: ownProof,
			Statement: "H(S_n) is less than 13/(12n) nats below the normal entropy.",
			Checks: []claim.Check{
				claim.Prove(entropyDifference+" < 1/(n + 2) + 1/(12*n) + 2 - (n + 1)*ln(1 + 2/n)", everyN).
					Using("lemma/entropy-by-factorials").Using("lemma/mean-log-factorial#3").Using("classic/robbins"),
				claim.Prove("(n + 1)*ln(1 + 2/n) > 2", everyN),
				claim.Prove(entropyDifference+" < 13/(12*n)", everyN).Abstracting("gaussian_entropy").
					Using("lemma/entropy-lower-bound").Using("lemma/entropy-lower-bound#2"),
			},
		},
		{
			ID: "lemma/entropy-upper-bound", Title: "The binomial entropy from above", Where: ownProof,
			Statement: "H(S_n) is less than 1/(6n) nats above the normal entropy.",
			Checks: []claim.Check{
				claim.Prove(entropyDifference+" > -1/(6*n)", everyN).
					Using("lemma/binomial-moments").Using("classic/discrete-max-entropy").SampleWithin("n=1:2000"),
			},
		},
		{
			ID: "lemma/stirling-decrement", Title: "The decrease of Stirling's remainder", Where: "For (A.36)",
			Statement: "Stirling's remainder θ(n) = ln n! − ln(√(2πn)·(n/e)ⁿ) falls faster than 1/(12n) − 1/(360n³).",
			Checks: []claim.Check{
				claim.Prove("stirling_remainder(n) - stirling_remainder(n + 1) > "+secondTerm+
					" - (1/(12*(n + 1)) - 1/(360*(n + 1)^3))", everyN).Abstracting(),
				claim.Prove("stirling_remainder(n) - stirling_remainder(m) >= "+secondTerm+
					" - (1/(12*m) - 1/(360*m^3))", everyN, "m in int[n,inf)").
					Abstracting("stirling_remainder").Induction("m").
					Using("lemma/stirling-decrement", "n = m").UsingAtBase("lemma/stirling-decrement"),
				claim.Prove("stirling_remainder(n) > "+secondTerm+" - 2/m", everyN, "m in int[n,inf)").
					Abstracting("stirling_remainder").Using("lemma/stirling-decrement#2").
					Using("classic/robbins", "n = m"),
			},
		},
		{
			ID: "lemma/stirling-second-term", Title: "The second term of Stirling's series", Where: "For (A.36)",
			Checks: []claim.Check{
				passToLimit(claim.Prove("stirling_remainder(n) >= "+secondTerm, everyN),
					secondTerm+" - stirling_remainder(n)", "lemma/stirling-decrement#3").
					Abstracting("stirling_remainder"),
			},
		},
	}
}
