package chapter2

import (
	"fmt"

	"pgregory.net/rapid"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/reals"
	"github.com/memcap/memcap/theorems/similarity"
)

func similarityClaims() []claim.Claim {
	return claim.Section("§2.5 Measuring similarity",
		claim.Definition("mumme/def1", "§2.5, Definition 1",
			"The Hamming distance HD(x,y) = ½·Σ |xᵢ − yᵢ| is the number of indices where two ±1 vectors differ.",
			"theorems/similarity.Hamming"),
		claim.Definition("mumme/def2", "§2.5, Definition 2",
			"A similarity measure is symmetric, greatest at x = y among unit vectors, falls with HD on ±1 vectors, "+
				"and is unchanged when x and y are permuted alike. Its negative is admitted too.",
			"theorems/similarity.Measure"),
		claim.Claim{
			ID: "mumme/s2.5-more-similar", Where: "§2.5",
			Statement: "x and y are more similar than w and s when S(x,y) < S(w,s). Narrowing the angle between " +
				"vectors of a fixed length minimises their dot product.",
			Domain: "measures that are greatest at x = y, as Definition 2 has them", Uses: []string{"mumme/def2"},
			Expect: result.Corrected, Impact: result.Slip, Correction: "Read > for <, and maximises for minimises.",
			Checks: []claim.Check{forAllSignPairs(func(t *claim.T, pair *signs.Matrix, a, b similarity.Vector) {
				if signs.Distance(pair, 0, pair, 1) > 0 {
					dot, squared := similarity.Dot, similarity.Minkowski(reals.Int(2))
					t.Printed().Less("an equal pair has the lesser dot product", dot(a, a), dot(a, b))
					t.Greater("an equal pair has the greater dot product", dot(a, a), dot(a, b))
					t.Greater("and the greater −Σ |xᵢ − yᵢ|²", squared(a, a), squared(a, b))
				}
			})},
		},
		claim.Claim{
			ID: "mumme/s2.5-examples", Where: "§2.5", Uses: []string{"mumme/def2"},
			Statement: "The dot product and ±Σ |xᵢ − yᵢ|^p are similarity measures.", Domain: "p > 0",
			Checks: []claim.Check{
				claim.ForAll(25, "pairs of rational unit vectors of length 2 to 5", drawUnitPair).
					Check(checkUnitVectors).Method("also draws a permutation, for conditions 1, 2 and 4"),
				claim.Grid("n=1:3").Full("n=4:5").ParameterRange("n=1:6").Check(checkHammingConsistency).
					Method("takes every pair of ±1 vectors, for condition 3"),
			},
		},
		claim.Claim{
			ID: "mumme/s2.5-dot-hamming", Where: "§2.5", Domain: "vectors of ±1", Uses: []string{"mumme/def1"},
			Statement: "The dot product and the Hamming distance determine each other: x·y = n − 2·HD(x,y).",
			Checks: []claim.Check{forAllSignPairs(func(t *claim.T, pair *signs.Matrix, a, b similarity.Vector) {
				dot, distance := similarity.Dot(a, b), similarity.Hamming(a, b)
				t.Equal("x·y = n − 2·HD(x,y)", dot, distance.MulInt(-2).AddInt(pair.Cols()))
				t.Invariant().Equal("HD is the simulator's count of differences", distance,
					reals.Int(signs.Distance(pair, 0, pair, 1)))
				t.Invariant().Equal("x·y is the simulator's overlap", dot, reals.Int(signs.Overlap(pair, 0, pair, 1)))
			})},
		},
	)
}

func toVector(patterns *signs.Matrix, row int) (v similarity.Vector) {
	for _, entry := range patterns.Row(row) {
		v = append(v, reals.Int(int(entry)))
	}
	return v
}

// forEachSignPair visits every pair of ±1 vectors of length n, as the rows of a matrix and as a and b.
func forEachSignPair(t *claim.T, n int, body func(t *claim.T, pair *signs.Matrix, a, b similarity.Vector)) {
	for code := range uint64(1) << (2 * n) {
		pair := signs.FromCode(2, n, code)
		body(t.At("x y = %v", pair), pair, toVector(pair, 0), toVector(pair, 1))
	}
}

func forAllSignPairs(body func(t *claim.T, pair *signs.Matrix, a, b similarity.Vector)) claim.Check {
	return claim.Grid("n=1:4").Full("n=5").ParameterRange("n=1:7").Check(func(t *claim.T, p claim.Point) {
		forEachSignPair(t, p.Int("n"), body)
	}).Method("takes every pair of ±1 vectors")
}

// forEachMeasure visits the examples, each in the form that is greatest for equal vectors.
func forEachMeasure(t *claim.T, body func(t *claim.T, s similarity.Measure)) {
	body(t.At("the dot product"), similarity.Dot)
	for _, p := range []string{"1/2", "1", "2", "3"} {
		body(t.At("p=%s", p), similarity.Minkowski(reals.Dec(p)))
	}
}

// checkHammingConsistency compares each pair with the first at its own distance and at the next.
func checkHammingConsistency(t *claim.T, p claim.Point) {
	n := p.Int("n")
	forEachMeasure(t, func(t *claim.T, s similarity.Measure) {
		at := func(distance int) reals.Real {
			pair := signs.FromCode(2, n, 1<<distance-1)
			return s(toVector(pair, 0), toVector(pair, 1))
		}
		forEachSignPair(t, n, func(t *claim.T, pair *signs.Matrix, a, b similarity.Vector) {
			t.Equal("S depends on HD alone", s(a, b), at(signs.Distance(pair, 0, pair, 1)))
		})
		for distance := range n {
			t.GreaterEq("S does not rise with HD", at(distance), at(distance+1))
		}
	})
}

// unitPair is two unit vectors, given by their stereographic coordinates in thirds, and an order of their entries.
type unitPair struct{ X, Y, Order []int }

func drawUnitPair(t *rapid.T) unitPair {
	order := []int{0, 1, 2, 3, 4}[:rapid.IntRange(2, 5).Draw(t, "n")]
	point := rapid.SliceOfN(rapid.IntRange(-9, 9), len(order)-1, len(order)-1)
	return unitPair{point.Draw(t, "x"), point.Draw(t, "y"), rapid.Permutation(order).Draw(t, "order")}
}

// String writes the vectors themselves.
func (p unitPair) String() string {
	return fmt.Sprintf("x=%v, y=%v, order %v", toUnitVector(p.X), toUnitVector(p.Y), p.Order)
}

// toUnitVector returns (2u, |u|² − 1)/(|u|² + 1), for u = thirds/3.
func toUnitVector(thirds []int) (v similarity.Vector) {
	square := 0
	for _, u := range thirds {
		square += u * u
	}
	for _, u := range thirds {
		v = append(v, reals.Frac(6*u, square+9))
	}
	return append(v, reals.Frac(square-9, square+9))
}

func checkUnitVectors(t *claim.T, pair unitPair) {
	a, b := toUnitVector(pair.X), toUnitVector(pair.Y)
	t.Invariant().Equal("x has length 1", similarity.Dot(a, a), reals.Int(1))
	permuted := func(v similarity.Vector) (moved similarity.Vector) {
		for _, i := range pair.Order {
			moved = append(moved, v[i])
		}
		return moved
	}
	forEachMeasure(t, func(t *claim.T, s similarity.Measure) {
		t.Equal("S(x,y) = S(y,x)", s(a, b), s(b, a))
		t.LessEq("S(x,y) ≤ S(x,x)", s(a, b), s(a, a))
		t.Equal("permuting both leaves S unchanged", s(permuted(a), permuted(b)), s(a, b))
	})
}
