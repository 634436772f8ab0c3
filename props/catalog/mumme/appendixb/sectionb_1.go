package appendixb

import (
	"github.com/memcap/memcap/props/catalog/mumme/internal/thesis"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/classify"
	"github.com/memcap/memcap/theorems/reals"
)

// proveForScores states a relation for a large z.
func proveForScores(statement string) claim.Check {
	return thesis.Prove(statement, "z in [3,inf)").SampleWithin("z=[3,40]")
}

func volumeClaims() []claim.Claim {
	proveTailBounds := func(tail string) claim.Check {
		return proveForScores("(1 - 1/z^2)*" + tail + " < Phi(-z) < " + tail)
	}
	return claim.Section("§B.1 The volume of a ball",
		claim.Claim{
			ID: "mumme/sb.1-distance-binomial", Title: "Distance between random vectors",
			Statement: "The distance between two random vectors is binomial, with mean n/2 and variance n/4, " +
				"and half the space lies within n/2.",
			Domain: "exactly half for odd n; for even n, with half of those at n/2",
			Checks: []claim.Check{claim.Grid("n=1:10").ParameterRange("n=1:20").Check(countDistances)},
		},
		claim.Claim{
			ID: "mumme/eqb.1", Title: "Normal approximation to a ball", Limit: true,
			Uses: []string{"mumme/sb.1-distance-binomial"},
			Statement: "For large n the ball of radius ρ has volume Φ(−z), where z = (n/2 − ρ)/√(n/2) is in " +
				"standard deviations.",
			Domain: "ρ < n/2",
			Expect: result.Corrected, Impact: result.Slip,
			Correction: "The standard deviation is √n/2; the scan may have stretched the root. " +
				"The absolute error then falls as 1/√n, but the relative error of a small volume need not.",
			Checks: []claim.Check{claim.Grid("z=0.5,1,3").Check(checkNormalVolume)},
		},
		claim.Claim{
			ID: "mumme/eqb.2", Title: "The normal tail", Limit: true,
			Statement: "For large z, Φ(−z) ≈ exp(−z²/2)/√(2πz).",
			Reading:   "The tolerance 1/z² is ours. The printed form exceeds every fixed one as z grows.",
			Expect:    result.Corrected, Impact: result.Slip,
			Correction: "The denominator is z·√(2π), and then the relative error is below 1/z². " +
				"The scan may have stretched the root, which puts the value too high by a factor √z.",
			Checks: []claim.Check{
				proveTailBounds("normal_tail(z)"), proveTailBounds("exp(-z^2/2)/sqrt(2*pi*z)").Printed(),
				proveForScores("exp(-z^2/2)/sqrt(2*pi*z) = sqrt(z)*normal_tail(z)").Repaired(),
			},
		},
		claim.Claim{
			ID: "mumme/eqb.3", Uses: []string{"mumme/eqb.1", "mumme/eqb.2"},
			Statement: "By (B.2) a ball of volume M^(−R) has M^(−R) = (exp(−z²)/2)/√(2πz), which rearranges to (B.4).",
			Expect:    result.Corrected, Impact: result.Slip,
			Correction: "M^(−R) = exp(−z²/2)/(z·√(2π)) is the form that gives (B.4). The damage may be the scan's.",
			Checks: []claim.Check{
				proveForScores("z^2 = -2*ln(normal_tail(z)) - ln(2*pi*z^2)"),
				proveForScores("z^2 = -2*ln(exp(-z^2)/2/sqrt(2*pi*z)) - ln(2*pi*z^2)").Printed(),
			},
		},
		claim.Claim{
			ID: "mumme/eqb.4", Title: "A recursion for z", Uses: []string{"mumme/eqb.3"},
			Statement: "With the R that solves (B.3), z = √(2R·ln M − ln(2πz²)).",
			Checks: []claim.Check{
				proveForScores("z = sqrt(2*input_redundancy(-log2(normal_tail(z)), M)*ln(M) - ln(2*pi*z^2))"),
			},
		},
		claim.Claim{
			ID: "mumme/eqb.5", Title: "One step of the recursion", Limit: true, Uses: []string{"mumme/eqb.4"},
			Statement: "For large M, z = √(2R·ln M − ln(4πR·ln M)) solves (B.3): the ratio of its sides tends to 1.",
			Reading:   "The thesis suggests this substitution as the test.",
			Checks: []claim.Check{
				claim.Prove("(target_volume(R, M)/normal_tail(ball_z_score(R, M)))^2"+
					" = 1 - ln(4*pi*R*ln(M))/(2*R*ln(M))", "R in [1,inf)", "M in int[5,inf)").
					SampleWithin("R=[1,100] M=5:1000000"),
				claim.Grid("redundancy=1,4").Check(func(t *claim.T, p claim.Point) {
					r := p.Real("redundancy")
					excess := func(m int) reals.Real {
						return classify.ZScore(r, m).Add(reals.PhiInverse(classify.TargetVolume(r, m)))
					}
					t.Converges("z minus the normal quantile of M^(−R)", []int{1000, 1e6, 1e15}, excess, reals.Int(0),
						func(m int) reals.Real { return reals.Ln(m).MulInt(3).Inv() })
				}).Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/eqb.6", Tier: result.MainResult, Title: "Radius of a Hamming ball",
			Setting: "A Hamming ball of radius ρ holds the ±1 vectors of length n that differ from its centre " +
				"in at most ρ entries. Its volume is the fraction of all 2ⁿ vectors that it holds. M is a number " +
				"of categories, and a point of a ball of volume M^(−R) carries R·log₂ M bits about the centre. " +
				"Φ is the standard normal distribution function.",
			Statement: "A ball of volume M^(−R) has about this radius.",
			TeX:       `\rho \approx \frac{n}{2} - \frac{\sqrt{n}}{2}\sqrt{2R\ln M - \ln(4\pi R\ln M)}`,
			Domain:    "R ≥ 1, M ≥ 1000, n ≥ 850 and n ≥ 18R·ln M", Expect: result.Approximate,
			Proof: &claim.Proof{
				Idea: "The volume is a binomial tail. Approximate it by a normal tail, and invert that.",
				Steps: []claim.Step{
					{ID: "mumme/sb.1-distance-binomial",
						Reason: "The distance to a random vector has mean n/2 and variance n/4."},
					{ID: "mumme/eqb.1", Reason: "So the ball of radius n/2 − z·√n/2 has a volume of about Φ(−z)."},
					{ID: "mumme/eqb.2", Reason: "That is about exp(−z²/2)/(z·√(2π))."},
					{ID: "mumme/eqb.4", Reason: "Equating it to M^(−R) gives z² = 2R·ln M − ln(2πz²)."},
					{ID: "mumme/eqb.5", Reason: "Inside the logarithm, replace z² by 2R·ln M."},
				},
			},
			Checks: []claim.Check{claim.Grid("n=850 m=50000 redundancy=1,2", "n=10800 m=50000 redundancy=1,50").
				ParameterRange("n=850:1000000 m=1000:1e12 redundancy=[1,5000]").Check(func(t *claim.T, p claim.Point) {
				n, m, r := readBall(t, p)
				radius, exact := classify.Radius(n, r, m), findExactRadius(n, r, m)
				t.Approximates("the largest radius whose exact volume is at most M^(−R)", radius, reals.Int(exact),
					claim.OwnTolerance("1%"))
				t.Tabulate("Radii", claim.Given("n", n), claim.Given("M", m), claim.Given("R", r),
					claim.Approximation("(B.6)", radius), claim.Exact("radius", exact))
				t.Key("%.1f for an exact %d", radius.Float64(), exact)
			}).Method("Finds the radius by bisection on exact sums of binomial coefficients.")},
		},
		claim.Claim{
			ID: "mumme/sb.1-ball-volume", Uses: []string{"mumme/eqb.6"},
			Statement: "The ball of radius (B.6) holds roughly M^(−R) of the space.", Domain: "R ≥ 1, n ≥ 18R·ln M",
			Reading: "The volume is used through its logarithm, the information of an input, so we measure that.",
			Expect:  result.Approximate,
			Finding: "The volume itself can be far off: in the worked designs it is too small by a factor above " +
				"1000. It is 2^(−n·(1 − 𝓗(ρ/n))), to within a factor √(2n).",
			Checks: []claim.Check{claim.Grid("n=10800 m=50000 redundancy=50,1", "n=20000 m=50000 redundancy=92").
				ParameterRange("n=850:1000000 m=1000:1e12 redundancy=[1,5000]").Check(compareVolume)},
		},
	)
}

// readBall reads n, m and redundancy, for a radius of at least about n/3.
func readBall(t *claim.T, p claim.Point) (n, itemCount int, redundancy reals.Real) {
	n, itemCount, redundancy = p.Int("n"), p.Int("m"), p.Real("redundancy")
	t.Assume(claim.IsLess(redundancy.Mul(reals.Ln(itemCount)).MulInt(18), reals.Int(n)))
	return n, itemCount, redundancy
}

func compareVolume(t *claim.T, p claim.Point) {
	n, m, r := readBall(t, p)
	radius := claim.Floor(classify.Radius(n, r, m))
	information := classify.BallInformation(n, radius)
	t.Approximates("the exponent R", r, classify.Redundancy(information, m), claim.OwnTolerance("6%"))
	excess := information.Sub(classify.BernoulliInformation(n, reals.Frac(radius, n)))
	t.Repaired().Between("−log₂ volume exceeds n·(1 − 𝓗(ρ/n)) by at most ½·log₂ 2n", excess, reals.Int(0),
		reals.Log2(2*n).DivInt(2))
	t.Tabulate("Volumes", claim.Given("n", n), claim.Given("M", m), claim.Given("R", r),
		claim.Exact("volume/M^(−R)", classify.BallVolume(n, radius).Div(classify.TargetVolume(r, m))))
}

func checkNormalVolume(t *claim.T, p claim.Point) {
	z, lengths := p.Real("z"), []int{100, 400, 6400}
	t.Converges("the volume at z standard deviations tends to Φ(−z)", lengths, func(n int) reals.Real {
		return classify.BallVolume(n, claim.Floor(reals.Int(n).Sub(reals.Int(n).Sqrt().Mul(z)).DivInt(2)))
	}, reals.Phi(z.Neg()), func(n int) reals.Real { return reals.Int(n).Sqrt().Inv() })
	variance := classify.RandomPadded(lengths[0], 0).Variance().DivInt(4) // the distance is (n − overlap)/2
	t.Printed().Equal("√(n/2) is the standard deviation", reals.Frac(lengths[0], 2), variance)
	t.Equal("√n/2 is the standard deviation", reals.Frac(lengths[0], 4), variance)
}

func countDistances(t *claim.T, p claim.Point) {
	n := p.Int("n")
	centre, counts := signs.Random(t.Rand("centre"), 1, n), make([]int, n+1)
	for code := range uint64(1) << n {
		counts[signs.Distance(centre, 0, signs.FromCode(1, n, code), 0)]++
	}
	var within, sum, squares int
	for d, count := range counts {
		within, sum, squares = within+count, sum+d*count, squares+d*d*count
		t.Equal("the vectors within each distance", reals.Frac(within, 1<<n), classify.BallVolume(n, d))
		if d == n/2 {
			t.EqualInt("half lie within n/2", 2*within-(1-n%2)*count, 1<<n)
		}
	}
	mean := reals.Frac(sum, 1<<n)
	t.Equal("the mean", mean, reals.Frac(n, 2))
	t.Equal("the variance", reals.Frac(squares, 1<<n).Sub(mean.Square()), reals.Frac(n, 4))
}
