package simcheck

import (
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/sim/sample"
	"github.com/memcap/memcap/sim/signs"
)

// wordBoundaries are lengths at which a packed row starts or fills a word.
const wordBoundaries = "1,63,64,65,127,128,129"

func productClaims() []claim.Claim {
	return []claim.Claim{
		{
			ID: "sim/packing", Title: "Packing and transposing", Where: "sim/signs.Matrix",
			Statement: "Packing, transposing and negating keep every entry, and set no bit past the end of a row.",
			Checks: []claim.Check{
				claim.Sample(30, "m=1:200 n=1:200").Pin("m=1,64,65,513 n=" + wordBoundaries).
					ParameterRange("m=1:3000 n=1:3000").Check(checkPacking),
			},
		},
		{
			ID: "sim/packed-product", Title: "The packed product", Where: "sim/signs.Overlaps",
			Statement: "XOR and popcount give the inner products of a patterns with b patterns of length n, equal to " +
				"the direct sums.",
			Checks: []claim.Check{
				claim.Sample(30, "a=1:60 b=1:130 n=1:300").
					Pin("a=1,5 b=25 n="+wordBoundaries, "a=5 b=25 n=16385,33000", "a=1030 b=125 n=70",
						"a=130 b=3 n=700").
					ParameterRange("a=1:1100 b=1:200 n=1:40000").Check(checkPackedProduct),
			},
		},
		{
			ID: "sim/weighted-product", Title: "The product with weights", Where: "sim/signs.Weighted",
			Statement: "Table lookup gives the inner products of integer weights with ±1 patterns, and their signs, " +
				"equal to the direct sums.",
			Checks: []claim.Check{
				claim.Sample(30, "m=1:60 units=1:40 n=1:200 bits=1:40").
					Pin("m=1,40 units=3 n="+wordBoundaries+" bits=9", "m=490 units=125 n=70 bits=1,32",
						"m=2049 units=5 n=70 bits=4", "m=8 units=150 n=20 bits=2,5,12").
					ParameterRange("m=1:3000 units=1:1000 n=1:4000 bits=1:48").Check(checkWeightedProduct),
			},
		},
	}
}

func checkPacking(t *claim.T, p claim.Point) {
	m, n, rng := p.Int("m"), p.Int("n"), t.Rand("patterns")
	unpacked, packed := drawPatterns(rng, m, n)
	assertEqualTables(t, "packed and unpacked", packed.ToRows(), unpacked)
	assertEqualTables(t, "the transpose", packed.Transpose().ToRows(), transpose(unpacked))
	negated := packed.Clone()
	for i := range m {
		negated.NegateRow(i)
	}
	assertEqualTables(t, "the negative", negated.ToRows(),
		newTable(m, n, func(i, j int) int8 { return -unpacked[i][j] }))
	noisy := packed.Noisy(rng, claim.Must(sample.NewProbability(9, 10)))
	for _, matrix := range []*signs.Matrix{packed.Transpose(), negated, noisy, signs.Random(rng, m, n)} {
		t.Invariant().True("equal entries mean equal words", matrix.Equal(claim.Must(signs.FromRows(matrix.ToRows()))))
	}
}

func checkPackedProduct(t *claim.T, p claim.Point) {
	n, rng := p.Int("n"), t.Rand("patterns")
	left, right := signs.Random(rng, p.Int("a"), n), signs.Random(rng, p.Int("b"), n)
	copy(right.Words(0), left.Words(0)) // the largest overlap, to fill any narrow counter
	right.NegateRow(0)
	want := innerProducts(left.ToRows(), right.ToRows())
	assertEqualTables(t, "all pairs at once", toRows(claim.Must(signs.Overlaps(left, right))), want)
	assertEqualTables(t, "a pair at a time", newTable(left.Rows(), right.Rows(),
		func(i, j int) int64 { return int64(signs.Overlap(left, i, right, j)) }), want)
}

func checkWeightedProduct(t *claim.T, p claim.Point) {
	n, bits, rng := p.Int("n"), p.Int("bits"), t.Rand("patterns")
	unpacked, packed := drawPatterns(rng, p.Int("m"), n)
	table := signs.NewTable[int64](p.Int("units"), n)
	for k := range table.Data {
		table.Data[k] = rng.Int64N(1<<bits) - 1<<(bits-1)
	}
	want := innerProducts(unpacked, toRows(table))
	assertEqualTables(t, "the fields", toRows(claim.Must(signs.Weighted(packed, table))), want)
	responses := claim.Must(signs.NewMultiplier(table).ApplySigns(packed))
	assertEqualTables(t, "their signs", responses.ToRows(), toSigns(want))
}
