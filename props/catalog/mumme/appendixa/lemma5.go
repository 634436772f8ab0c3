package appendixa

import (
	"fmt"
	"slices"

	"pgregory.net/rapid"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/laplace"
	"github.com/memcap/memcap/theorems/reals"
	"github.com/memcap/memcap/theorems/riemann"
)

const (
	littleOReading = "The scan's α(·) is read as little-o."
	lemma5Proof    = "A.2, proof of Lemma 5"
)

var (
	entropyCurve, densityCurve = laplace.EntropyCurve(), laplace.DensityCurve()
	curves                     = []laplace.Curve{entropyCurve, densityCurve}
)

// proveLipschitz states that every difference quotient of a function of one variable is at most bound in size.
func proveLipschitz(function, bound string) claim.Check {
	return claim.Prove("-"+bound+"*(y - x) <= "+function+"(y) - "+function+"(x) <= "+bound+"*(y - x)",
		"x in (-inf,inf)", "y in [x,inf)").SampleWithin("x=[-6,6] y=[-6,6]")
}

func slopeClaims() []claim.Claim {
	return []claim.Claim{
		claim.Definition("mumme/sa.2-darboux-sums", "A.2",
			"U and L weight each cell of a partition of [−b, b] by the maximum and the minimum of a function in it.",
			"theorems/riemann.Darboux"),
		{
			ID: "mumme/sa.2-darboux-sandwich", Uses: []string{"mumme/sa.2-darboux-sums"},
			Statement: "The integral and the left Riemann sum both lie between L and U.",
			Domain:    "a continuous function, any partition; checked for f and φ",
			Checks: []claim.Check{
				claim.ForAll(20, "partitions of [−b, b] in hundredths, b ≤ 5", drawPartition).Check(checkDarbouxSums),
			},
		},
		{
			ID: "mumme/prop3", Title: "Bounded derivatives", Where: "A.2, Proposition 3",
			Statement: "φ and f = −φ·log₂ φ have bounded derivatives.", Domain: "the real line",
			Finding: "The least bounds are B₁ = 0.31595 for f and B₂ = 0.24197 for φ.",
			Checks: []claim.Check{
				proveLipschitz("normal_entropy_density", "0.316"), proveLipschitz("normal_density", "0.242"),
				claim.Once("the steepest points", checkMaxSlopes).Supporting(),
			},
		},
		{
			ID: "mumme/prop4-integral-chain", Where: "A.2, proof of Proposition 4",
			Statement: "|g(x) − g(y)| is at most the integral of |g′| from y to x, and that is at most B·|x − y|.",
			Domain:    "all x and y in the domain of g",
			Expect:    result.Corrected, Impact: result.Slip,
			Correction: "Take y ≤ x, which loses nothing; otherwise the integral is negative.",
			Checks: []claim.Check{
				claim.Sample(30, "x=[-3,3] y=[-3,3]").Pin("x=0 y=1").Check(checkIntegralChain).
					Method("Takes g(u) = u² on [−3, 3], with B = 6, in exact rationals."),
			},
		},
		{
			ID: "mumme/prop4", Where: "A.2, Proposition 4", Uses: []string{"mumme/prop4-integral-chain"},
			Statement: "If |g′| ≤ B then |g(x) − g(y)| ≤ B·|x − y|, so g is uniformly continuous.",
			Domain:    "g differentiable on an interval; checked for f and φ",
			Checks: []claim.Check{
				claim.Sample(40, "x=[-5,5] step=(0,3]").Pin("x=1,1.763 step=0.001").
					ParameterRange("x=[-100,100] step=(0,100]").Check(checkLipschitzBound),
			},
		},
	}
}

// drawPartition draws increasing hundredths from −b to b, with 0 among them.
func drawPartition(t *rapid.T) []int {
	b := rapid.IntRange(1, 500).Draw(t, "b")
	points := append(rapid.SliceOfN(rapid.IntRange(-b, b), 0, 12).Draw(t, "points"), -b, 0, b)
	slices.Sort(points)
	return slices.Compact(points)
}

func checkDarbouxSums(t *claim.T, hundredths []int) {
	points := riemann.Partition(0, len(hundredths)-1, func(i int) reals.Real { return reals.Frac(hundredths[i], 100) })
	for _, curve := range curves {
		at, sums := t.At("%s", curve.Name), curve.Darboux(points)
		at.Between("L ≤ the integral ≤ U", curve.Integral(points[len(points)-1]), sums.Lower, sums.Upper)
		at.Between("L ≤ the left sum ≤ U", sums.Left, sums.Lower, sums.Upper)
	}
}

func checkMaxSlopes(t *claim.T) {
	step := reals.Int(2).PowInt(-128)
	for i, curve := range curves {
		at, x := t.At("%s", curve.Name), curve.SteepestPoint
		quotient := curve.At(x.Sub(step)).Sub(curve.At(x.Add(step))).Div(step.MulInt(2))
		at.Invariant().AgreesToPrecision("B is attained by the difference quotient", curve.MaxSlope, quotient)
		at.Invariant().Rounds("B has the digits of the finding", curve.MaxSlope, []string{"0.31595", "0.24197"}[i])
	}
}

func checkIntegralChain(t *claim.T, p claim.Point) {
	x, y := p.Real("x"), p.Real("y")
	change, integral := distance(x.Square(), y.Square()), x.Mul(x.Abs()).Sub(y.Mul(y.Abs())) // u·|u| integrates |g′|
	t.Printed().LessEq("|g(x) − g(y)| ≤ the integral", change, integral)
	if claim.IsLess(x, y) {
		integral = integral.Neg()
	}
	t.Between("from the lesser to the greater point, the integral lies between |g(x) − g(y)| and B·|x − y|",
		integral, change, distance(x, y).MulInt(6))
}

func checkLipschitzBound(t *claim.T, p claim.Point) {
	x, step := p.Real("x"), p.Real("step")
	for _, curve := range curves {
		t.At("%s", curve.Name).LessEq("|g(x) − g(y)| ≤ B·|x − y|", distance(curve.At(x), curve.At(x.Add(step))),
			curve.MaxSlope.Mul(step))
	}
}

// grid is the partition of [−b, b] by the points i/σ, |i| ≤ r.
type grid struct {
	n, r     int
	sigma, b reals.Real
}

func newGrid(n, r int) grid {
	return grid{n: n, r: r, sigma: laplace.Sigma(n), b: reals.Int(r).Div(laplace.Sigma(n))}
}

func (g grid) darbouxSums(curve laplace.Curve) riemann.Sums {
	return curve.Darboux(riemann.Partition(-g.r, g.r, func(i int) reals.Real { return reals.Int(i).Div(g.sigma) }))
}

func (g grid) endTerm(curve laplace.Curve) reals.Real { return curve.At(g.b).Div(g.sigma) }

// minEpsilon returns the infimum of the ε with n > (16·B·b/ε)² and an end term below ε/4, the proof's two thresholds.
// For φ that is ε/log₂ σ.
func (g grid) minEpsilon(curve laplace.Curve) reals.Real {
	return reals.Max(curve.MaxSlope.Mul(g.b).MulInt(16).Div(sqrtInt(g.n)), g.endTerm(curve).MulInt(4))
}

func checkGrids(body func(t *claim.T, g grid)) claim.Check {
	return claim.Grid("n=10,1000 b=1/2,2,5", "n=1e4 b=2").Full("n=1e5 b=1/2,2,12").
		ParameterRange("n=5:1e6 b=[1/100,12]").Check(func(t *claim.T, p claim.Point) {
		body(t, newGrid(p.Int("n"), windowOfWidth(p.Int("n"), p.Real("b"))))
	}).Method("Takes r = ⌈bσ⌉ and the least ε that the proof's thresholds admit, and encloses the sums term by term.")
}

// proveForEveryRange proves an identity between sums over −r ≤ i ≤ j by induction on j. The thesis has j = r.
func proveForEveryRange(statement string) claim.Check {
	return claim.Prove(statement, "sigma in (0,inf)", "r in int[1,inf)", "j in int[-r,r]").Induction("j").
		SampleWithin("sigma=1:10 r=1:4")
}

func proveEndpointSplit(function string) claim.Check {
	return proveForEveryRange(fmt.Sprintf("sum(i, -r, j, %[1]s(i/sigma))/sigma = "+
		"sum(i, -r, j - 1, %[1]s(i/sigma)/sigma) + %[1]s(j/sigma)/sigma", function)).
		Covering("mumme/lem5-endpoint-split")
}

// proveThreshold states a bound for b ≤ δ·√n/log₂ n. The lemma's hypothesis is that δ can tend to 0.
func proveThreshold(statement string) claim.Check {
	return claim.Prove(statement, "n in int[5,inf)", "delta in (0,inf)", "b in (0,delta*sqrt(n)/log2(n)]")
}

// proveEndTerm states a bound for every b.
func proveEndTerm(statement string) claim.Check {
	return claim.Prove(statement, "n in int[5,inf)", "b in (0,inf)").SampleWithin("b=(0,40]")
}

func lemma5Claims() []claim.Claim {
	return []claim.Claim{
		{
			ID: "mumme/eqa.14", Title: "The sum in units of σ",
			Statement: "Over |i| ≤ r, Σ −φ_σ(i)·log₂ φ_σ(i) = (S₁ + log₂ σ·S₂)/σ, for S₁ = Σ f(i/σ) and S₂ = Σ φ(i/σ).",
			Domain:    "σ > 0, r ≥ 1",
			Covers: []claim.Row{{ID: "mumme/lem5-endpoint-split", Statement: "S₁/σ = Q₁ + f(r/σ)/σ and " +
				"S₂/σ = Q₂ + φ(r/σ)/σ, where Q₁ and Q₂ are the left Riemann sums."}},
			Checks: []claim.Check{
				proveForEveryRange("sum(i, -r, j, -scaled_normal_density(i, sigma)" +
					"*log2(scaled_normal_density(i, sigma))) = (sum(i, -r, j, normal_entropy_density(i/sigma))" +
					" + log2(sigma)*sum(i, -r, j, normal_density(i/sigma)))/sigma"),
				proveEndpointSplit("normal_entropy_density"), proveEndpointSplit("normal_density"),
				claim.Sample(4, "n=1:400 r=1:20").ParameterRange("n=1:1e9 r=1:2000").Check(checkSplitSum).Supporting(),
			},
		},
		{
			ID: "mumme/lem5-thresholds", Title: "The thresholds are reached", Where: lemma5Proof, Limit: true,
			Assumes:   []string{"mumme/prop3"},
			Statement: "For large n, n > (16·B₁·b/ε)² and n > (16·B₂·b·log₂ σ/ε)².",
			Domain:    "b = o(√n/log₂ n), that is, b ≤ δ·√n/log₂ n with δ → 0",
			Reading: littleOReading + " log₂ √n/2 is read as log₂(√n/2). The rates 3δ, 2δ, " +
				"1.1/√n and 0.4·log₂ n/√n are ours.",
			Covers: []claim.Row{
				{ID: "mumme/eqa.17", Statement: "f(r_n/σ)/σ < ε/4 for large n."},
				{ID: "mumme/eqa.18", Statement: "log₂ σ·φ(r_n/σ)/σ < ε/4 for large n."},
			},
			Checks: []claim.Check{
				proveThreshold("16*0.316*b/sqrt(n) < 3*delta and 16*0.242*b*log2(binomial_sigma(n))/sqrt(n) < 2*delta"),
				proveEndTerm("normal_entropy_density(b)/binomial_sigma(n) < 1.1/sqrt(n)").Covering("mumme/eqa.17"),
				proveEndTerm("log2(binomial_sigma(n))*normal_density(b)/binomial_sigma(n) < 0.4*log2(n)/sqrt(n)").
					Covering("mumme/eqa.18"),
			},
		},
		{
			ID: "mumme/lem5-darboux-f", Title: "The Riemann sum of f", Where: lemma5Proof,
			Uses:      []string{"mumme/prop4", "mumme/lem5-thresholds", "mumme/sa.2-darboux-sandwich"},
			Statement: "On the grid i/σ, f varies by at most 2B₁/√n in a cell, so U − L < ε/4 and |I₁(b) − Q₁| < ε/4.",
			Domain:    "n ≥ N₁",
			Checks: []claim.Check{checkGrids(func(t *claim.T, g grid) {
				sums := g.darbouxSums(entropyCurve)
				checkOscillation(t, g, entropyCurve, sums)
				checkLeftSum(t, g, entropyCurve, sums)
			})},
		},
		{
			ID: "mumme/lem5-darboux-phi", Where: lemma5Proof, Uses: []string{"mumme/prop4", "mumme/lem5-thresholds"},
			Statement: "φ varies by at most 2B₂/√n in a cell, so U − L < ε/(4·log₂ σ).", Domain: "n ≥ N₂",
			Checks: []claim.Check{checkGrids(func(t *claim.T, g grid) {
				checkOscillation(t, g, densityCurve, g.darbouxSums(densityCurve))
			})},
		},
		{
			ID: "mumme/lem5-q2-bound", Title: "The Riemann sum of φ", Where: lemma5Proof,
			Uses:      []string{"mumme/lem5-darboux-phi", "mumme/sa.2-darboux-sandwich"},
			Statement: "|I₂(b) − Q₂| < ε/(4·log₂ σ), which with (A.18) gives (A.16).", Domain: "n ≥ N₂",
			Reading: "The scan has ε·4·log₂ σ. We read the dot as a slash, as the bound on U − L just above has it.",
			Checks: []claim.Check{checkGrids(func(t *claim.T, g grid) {
				checkLeftSum(t, g, densityCurve, g.darbouxSums(densityCurve))
			})},
		},
		{
			ID: "mumme/lem5", Tier: result.MainResult, Title: "The normal entropy as a sum", Where: "A.2, Lemma 5",
			Limit: true, Topics: entropyTopic, Setting: normalSetting + windowSetting,
			Statement: "Over a window r_n with r_n/σ = o(√n/log₂ n), the normal entropy integral and the sum of its " +
				"integrand at the integers differ by an amount that tends to 0.",
			TeX: `\int_{-r_n}^{r_n}-\phi_\sigma\log_2\phi_\sigma\,dx` +
				`-\sum_{|i|\le r_n}-\phi_\sigma(i)\log_2\phi_\sigma(i)\to0`,
			Domain: "positive integers r_n, n → ∞", Reading: littleOReading,
			Covers: []claim.Row{
				{ID: "mumme/eqa.13", Statement: "The integral and the sum differ by less than ε, for n ≥ max(N₁, N₂)."},
				{ID: "mumme/eqa.15", Statement: "|I₁(b) − S₁/σ| < ε/2, for n ≥ N₁."},
				{ID: "mumme/eqa.16", Statement: "log₂ σ·|I₂(b) − S₂/σ| < ε/2, for n ≥ N₂."},
			},
			Proof: &claim.Proof{
				Idea: "In units of σ the sum is a Riemann sum of mesh 1/σ. Bounded slopes make its " +
					"error O(b·log₂ σ/σ).",
				Symbols: []string{
					densitySymbol, integralSymbol, "b: the window r_n/σ", "Q₁, Q₂: the left Riemann sums of f and φ",
				},
				Steps: []claim.Step{
					{ID: "mumme/eqa.5", Reason: "The integral is I₁(b) + log₂ σ·I₂(b)."},
					{ID: "mumme/eqa.14",
						Reason: "The sum splits likewise, into two Riemann sums and their last terms."},
					{ID: "mumme/prop3", Reason: "Both integrands have bounded slopes."},
					{ID: "mumme/lem5-thresholds",
						Reason: "By the growth condition, b·log₂ σ/σ and the last terms tend to 0."},
					{ID: "mumme/lem5-darboux-f",
						Reason: "I₁ and Q₁ lie between Darboux sums that differ by less than ε/4."},
					{ID: "mumme/lem5-q2-bound", Reason: "Likewise I₂ and Q₂ differ by less than ε/(4·log₂ σ)."},
					{ID: "mumme/eqa.13",
						Reason: "With the two last terms, each below ε/4, the errors add up to less than ε."},
				},
			},
			Checks: []claim.Check{
				checkGrids(checkDiscretizationError),
				claim.Once("two sequences of windows, n = 100…1600", func(t *claim.T) {
					t.Converges("the error for r_n = ⌊√(2n·log₂ n)⌋, under n⁻⁴", summedSizes,
						bindWindow(theoremWindow, discretizationError), zero, inversePowerRate(4))
					t.Converges("the error for r_n = ⌈2σ⌉, under log₂ n/√n", summedSizes,
						bindWindow(twoSigmaWindow, discretizationError), zero, logRate(1))
				}),
			},
		},
	}
}

func checkSplitSum(t *claim.T, p claim.Point) {
	g := newGrid(p.Int("n"), p.Int("r"))
	split := entropyCurve.GridSum(g.sigma, g.r).Add(g.sigma.Log2().Mul(densityCurve.GridSum(g.sigma, g.r)))
	t.AgreesToPrecision("the sum is (S₁ + log₂ σ·S₂)/σ", laplace.NormalSum(g.n, g.r), split)
	for _, curve := range curves {
		t.At("%s", curve.Name).Covering("mumme/lem5-endpoint-split").AgreesToPrecision("S/σ = Q + the last term",
			curve.GridSum(g.sigma, g.r), g.darbouxSums(curve).Left.Add(g.endTerm(curve)))
	}
}

func checkOscillation(t *claim.T, g grid, curve laplace.Curve, sums riemann.Sums) {
	t.LessEq("the variation in a cell is at most 2B/√n", sums.MaxOscillation,
		curve.MaxSlope.MulInt(2).Div(sqrtInt(g.n)))
	t.LessEq("U − L is within its bound", sums.Upper.Sub(sums.Lower), g.minEpsilon(curve).DivInt(4))
}

func checkLeftSum(t *claim.T, g grid, curve laplace.Curve, sums riemann.Sums) {
	t.LessEq("|I(b) − Q| is within its bound", distance(curve.Integral(g.b), sums.Left), g.minEpsilon(curve).DivInt(4))
}

func checkDiscretizationError(t *claim.T, g grid) {
	logSigma := g.sigma.Log2()
	entropyEpsilon, densityEpsilon := g.minEpsilon(entropyCurve), g.minEpsilon(densityCurve).Mul(logSigma)
	riemannError := func(curve laplace.Curve) reals.Real {
		return distance(curve.Integral(g.b), curve.GridSum(g.sigma, g.r))
	}
	t.Covering("mumme/eqa.15").LessEq("|I₁(b) − S₁/σ| ≤ ε/2", riemannError(entropyCurve), entropyEpsilon.DivInt(2))
	t.Covering("mumme/eqa.16").LessEq("log₂ σ·|I₂(b) − S₂/σ| ≤ ε/2",
		logSigma.Mul(riemannError(densityCurve)), densityEpsilon.DivInt(2))
	totalError, eps := discretizationError(g.n, g.r), reals.Max(entropyEpsilon, densityEpsilon)
	t.Covering("mumme/eqa.13").LessEq("|integral − sum| ≤ ε", totalError, eps)
	t.Tabulate("Integral against sum, in bits", claim.Given("n", g.n), claim.Given("r", g.r),
		claim.Exact("error", totalError), claim.Bound("the proof's ε", eps))
	t.Key("error %.2g bits at n = %d, r = %d", totalError.Float64(), g.n, g.r)
}
