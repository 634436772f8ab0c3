package simcheck

import (
	"math/big"
	"math/rand/v2"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/sim/neuron"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/reals"
)

func neuronClaims() []claim.Claim {
	return claim.Section("One neuron",
		claim.Claim{
			ID: "sim/separation-certificates", Title: "Certificates of separability", Where: "sim/neuron.Problem.Prove",
			Statement: "A separable problem comes with weights that give every label. Any other comes with " +
				"non-negative multipliers whose combination of the labelled points is zero, which rules " +
				"out all weights.",
			Checks: []claim.Check{
				claim.Sample(30, "n=1:8 m=1:20").Pin("n=5 m=8,10,12").ParameterRange("n=1:50 m=1:200").
					Check(checkCertificates),
			},
		},
		claim.Claim{
			ID: "sim/margin", Title: "The best margin", Where: "sim/neuron.Problem.SquaredMargin",
			Statement: "Orthogonal points of lengths c_i have the best margin κ with 1/κ² = Σ 1/c_i². The solver " +
				"encloses it, and tells it from a margin 0.1% smaller or larger.",
			Checks: []claim.Check{claim.Grid("n=1,2,5,20").ParameterRange("n=1:200").Check(checkMargin)},
		},
	)
}

// drawSmallPoints returns labelled points with coordinates in −2…2, which are often not in general position.
func drawSmallPoints(rng *rand.Rand, m, n int) (points [][]int64, labels []int8) {
	return newTable(m, n, func(int, int) int64 { return rng.Int64N(5) - 2 }), signs.Random(rng, 1, m).Row(0)
}

func checkCertificates(t *claim.T, p claim.Point) {
	n, m := p.Int("n"), p.Int("m")
	points, labels := drawSmallPoints(t.Rand("points"), m, n)
	problem := claim.Must(neuron.FromInts(points, labels))
	for _, ties := range tieRules {
		certificate := claim.Must(problem.Prove(t.Context(), ties))
		t.Invariant().True("the answer is that of its certificate",
			claim.Must(problem.Separable(t.Context(), ties)) == certificate.Separable)
		if certificate.Separable {
			for i, point := range points {
				fieldSign := int64(bigDot(certificate.Weights, point).Sign())
				t.Invariant().True("the weights give each label", !isError(fieldSign, labels[i], ties))
			}
			continue
		}
		usesStrictInequality := false
		for i, multiplier := range certificate.Multipliers {
			t.Invariant().True("no multiplier is negative", multiplier.Sign() >= 0)
			usesStrictInequality = usesStrictInequality || multiplier.Sign() > 0 && isError(0, labels[i], ties)
		}
		t.Invariant().True("a point that may not tie has a positive multiplier", usesStrictInequality)
		for _, column := range newTable(n, m, func(j, i int) int64 { return points[i][j] * int64(labels[i]) }) {
			t.Invariant().EqualInt("the combination is zero", bigDot(certificate.Multipliers, column).Sign(), 0)
		}
	}
}

func bigDot(a []*big.Int, b []int64) *big.Int {
	sum := new(big.Int)
	for k, x := range a {
		sum.Add(sum, new(big.Int).Mul(x, big.NewInt(b[k])))
	}
	return sum
}

func checkMargin(t *claim.T, p claim.Point) {
	n, rng := p.Int("n"), t.Rand("points")
	points := newTable(n, n, func(i, j int) int64 { return int64(indicator(i == j)) * (1 + rng.Int64N(20)) })
	problem, inverseSquare := claim.Must(neuron.FromInts(points, signs.Random(rng, 1, n).Row(0))), reals.Int(0)
	for _, point := range points {
		inverseSquare = inverseSquare.Add(reals.Frac(1, int(dot(point, point))))
	}
	lower, upper, err := problem.SquaredMargin(t.Context())
	claim.Must(0, err)
	t.Invariant().Between("the enclosure contains κ²", inverseSquare.Inv(), reals.Rat(lower), reals.Rat(upper))
	hasMargin := func(factor float64) bool {
		margin := new(big.Rat).SetFloat64(factor * inverseSquare.Inv().Sqrt().Float64())
		return claim.Must(problem.HasMargin(t.Context(), margin))
	}
	t.Invariant().True("0.999·κ is reached", hasMargin(0.999))
	t.Invariant().True("1.001·κ is not", !hasMargin(1.001))
}
