package chapter2

import (
	"fmt"

	"gonum.org/v1/gonum/mat"
	"pgregory.net/rapid"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/gen"
	"github.com/memcap/memcap/sim/finite"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/reals"
)

const anyPrototypes = "any prototypes"

func notationClaims() []claim.Claim {
	return claim.Section("§2.2 Notation, and the associator's equations",
		claim.Definition("mumme/s2.2.1-notation", "§2.2.1",
			"Bin(a,b,p,n) is the sum of n independent terms that are a with probability p and otherwise b. A "+
				"balanced Bernoulli vector is uniform on {−1,1}ⁿ.",
			"theorems/binomial.PMF"),
		claim.Claim{
			ID: "mumme/s2.2.1-binomial-variance", Where: "§2.2.1", Statement: "Bin(±1,½,n) has variance n.",
			Domain: "n ≥ 1", Uses: []string{"mumme/s2.2.1-notation"},
			Checks: []claim.Check{claim.Grid("n=1:24").Full("n=25:200").ParameterRange("n=1:2000").
				Check(func(t *claim.T, p claim.Point) {
					n := p.Int("n")
					var mean, square reals.Real
					for sum := -n; sum <= n; sum += 2 {
						term := fixture.SignSumPMF(n, sum).MulInt(sum)
						mean, square = mean.Add(term), square.Add(term.MulInt(sum))
					}
					t.Equal("the variance is n", square.Sub(mean.Square()), reals.Int(n))
				})},
		},
		claim.Definition("mumme/eq2.19", "§2.2.2 (2.19)",
			"W = Σₘ Gₘ·Fₘᵀ, for independent balanced Bernoulli prototypes.", "sim/associator.FromPairs"),
		claim.Claim{
			ID: "mumme/eq2.20", Where: "§2.2.2 (2.20)", Uses: []string{"mumme/eq2.19"},
			Statement: "W = G·Fᵀ, where the prototypes are the columns of F and G.", Domain: anyPrototypes,
			Checks: forAllPairs(func(t *claim.T, s storedPairs) {
				t.True("W = G·Fᵀ", mat.Equal(s.w, multiply(s.g, s.f.T())))
			}),
		},
		claim.Claim{
			ID: "mumme/eq2.21", Where: "§2.2.2 (2.21)", Statement: "G′ₖ = W·Fₖ = Σₘ (Fₘ·Fₖ)·Gₘ.", Domain: anyPrototypes,
			Uses: []string{"mumme/eq2.19"},
			Checks: forAllPairs(func(t *claim.T, s storedPairs) {
				s.forEachField(func(field int, terms []int, _, _ int) {
					t.EqualInt("W·Fₖ = Σₘ (Fₘ·Fₖ)·Gₘ", field, sumInts(terms))
				})
			}),
		},
		claim.Claim{
			ID: "mumme/eq2.22", Where: "§2.2.2 (2.22)", Statement: "G′ = W·F = G·Fᵀ·F.", Domain: anyPrototypes,
			Uses: []string{"mumme/eq2.20", "mumme/eq2.21"},
			Checks: forAllPairs(func(t *claim.T, s storedPairs) {
				t.True("G′ = W·F", mat.Equal(s.fields, multiply(s.w, s.f)))
				t.True("G′ = G·Fᵀ·F", mat.Equal(s.fields, multiply(s.g, s.f.T(), s.f)))
			}),
		},
		claim.Definition("mumme/eq2.23", "§2.2.2 (2.23)",
			"Permutation storage is W = Σₘ g_K(m)·Fₘᵀ, for a fixed g and a random permutation K.",
			"sim/finite.Permutation"),
		claim.Claim{
			ID: "mumme/eq2.24", Where: "§2.2.2 (2.24)",
			Statement: "W = K(g)·Fᵀ, where K(g) is g with its columns in the order K.",
			Domain:    "any prototypes and any permutation", Uses: []string{"mumme/eq2.23"},
			Checks: []claim.Check{drawPairs(20, 4, 12, 6).Check(checkPermutationWeights).
				Method("compares the weights of the permutation memory, for every K, with a dense matrix product")},
		},
	)
}

func checkPermutationWeights(t *claim.T, p gen.Pairs) {
	table := claim.Must(claim.Must(finite.Permutation(claim.Must(finite.Given(p.Inputs)), p.Outputs)).Enumerate())
	for outcome := range table.OutcomeCount() {
		order := newDense(p.Inputs.Rows(), p.Inputs.Rows(), func(column, m int) int {
			return fixture.Indicator(table.Data[m].At(outcome) == column)
		})
		weights := newDense(p.Outputs.Cols(), p.Inputs.Cols(), func(j, i int) int {
			return table.Trace.At(outcome).At(j*p.Inputs.Cols() + i)
		})
		t.True("W = K(g)·Fᵀ", mat.Equal(weights, multiply(toColumns(p.Outputs), order, toColumns(p.Inputs).T())))
	}
}

// storedPairs is the prototypes F and G, and the weights W and fields G′ of the simulated associator that holds them.
type storedPairs struct{ f, g, w, fields mat.Matrix }

func drawPairs(count, maxItemCount, maxInputCount, maxOutputCount int) claim.Values[gen.Pairs] {
	return claim.ForAll(count,
		fmt.Sprintf("prototypes with M ≤ %d, n_I ≤ %d, n_O ≤ %d", maxItemCount, maxInputCount, maxOutputCount),
		func(t *rapid.T) gen.Pairs {
			return gen.PairsUpTo(maxItemCount, maxInputCount, maxOutputCount).Draw(t, "prototypes")
		})
}

func forAllPairs(body func(t *claim.T, s storedPairs)) []claim.Check {
	crosstalk := func() []gen.Pairs {
		return []gen.Pairs{{Inputs: signs.FromCode(2, 1, 3), Outputs: signs.FromCode(2, 1, 3)}}
	}
	return []claim.Check{drawPairs(30, 8, 80, 8).Pin(crosstalk).Check(func(t *claim.T, p gen.Pairs) {
		simulated := fixture.StorePairs(p.Inputs, p.Outputs)
		w, fields := simulated.Weights(), claim.Must(simulated.Linear(p.Inputs))
		body(t, storedPairs{
			toColumns(p.Inputs), toColumns(p.Outputs),
			newDense(w.Rows, w.Cols, w.At), newDense(fields.Rows, fields.Cols, fields.At).T(),
		})
	}).Method("compares the simulated associator with direct sums and products")}
}

// forEachField visits each G′ₖⱼ with the terms (Fₘ·Fₖ)·Gₘⱼ of its sum.
func (s storedPairs) forEachField(body func(field int, terms []int, k, j int)) {
	overlaps := multiply(s.f.T(), s.f)
	outputCount, itemCount := s.fields.Dims()
	for k := range itemCount {
		for j := range outputCount {
			terms := fixture.NewSample(itemCount, func(m int) int { return int(overlaps.At(m, k) * s.g.At(j, m)) })
			body(int(s.fields.At(j, k)), terms, k, j)
		}
	}
}

func sumInts(terms []int) (sum int) {
	for _, term := range terms {
		sum += term
	}
	return sum
}

// newDense returns the matrix with these entries. Small integers are exact in float64.
func newDense[N int | int8 | signs.Integer](rowCount, columnCount int, entry func(i, j int) N) mat.Matrix {
	m := mat.NewDense(rowCount, columnCount, nil)
	m.Apply(func(i, j int, _ float64) float64 { return float64(entry(i, j)) }, m)
	return m
}

// toColumns returns the matrix whose columns are the patterns.
func toColumns(patterns *signs.Matrix) mat.Matrix {
	return newDense(patterns.Rows(), patterns.Cols(), patterns.At).T()
}

func multiply(factors ...mat.Matrix) *mat.Dense {
	var m mat.Dense
	m.Product(factors...)
	return &m
}
