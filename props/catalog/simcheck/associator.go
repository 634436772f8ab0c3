package simcheck

import (
	"errors"
	"slices"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/sim/associator"
	"github.com/memcap/memcap/sim/signs"
)

const associatorRange = "m=1:20000 n_in=1:500 n_out=1:600"

// randomPairs holds random pairs, unpacked and packed.
type randomPairs struct {
	inputs, outputs             [][]int8
	packedInputs, packedOutputs *signs.Matrix
}

func drawPairs(t *claim.T, p claim.Point) (drawn randomPairs) {
	rng := t.Rand("pairs")
	drawn.inputs, drawn.packedInputs = drawPatterns(rng, p.Int("m"), p.Int("n_in"))
	drawn.outputs, drawn.packedOutputs = drawPatterns(rng, p.Int("m"), p.Int("n_out"))
	return drawn
}

// store returns the simulator's associator and the reference weights.
func (s randomPairs) store() (*associator.Associator, [][]int64) {
	return claim.Must(associator.FromPairs(s.packedInputs, s.packedOutputs)), sumOuterProducts(s.inputs, s.outputs)
}

func associatorClaims() []claim.Claim {
	return []claim.Claim{
		{
			ID: "sim/weights", Title: "Stored weights", Where: "sim/associator.Associator.Store",
			Statement: "The weights are the sum of the outer products of all pairs, whether stored at once, in two " +
				"calls or streamed in bands.",
			Checks: []claim.Check{
				claim.Sample(25, "m=1:150 n_in=1:100 n_out=1:100").
					Pin("m="+wordBoundaries+" n_in=65 n_out=5", "m=16385 n_in=3 n_out=2", "m=3 n_in=7 n_out=600").
					ParameterRange(associatorRange).Check(checkWeights),
			},
		},
		{
			ID: "sim/repeats", Title: "Weights never overflow", Where: "sim/associator.Associator.Store",
			Statement: "A pair stored a times against its negative stored b times has weights of magnitude a − b, " +
				"and is the one recalled.",
			Domain: "a > b ≥ 0",
			Checks: []claim.Check{
				claim.Grid("a=127,128,256,32767,32768,65536 b=0", "a=300 b=200", "a=40001 b=40000").
					ParameterRange("a=1:10000000 b=0:10000000").Check(checkRepeats),
			},
		},
		{
			ID: "sim/recall", Title: "Linear and sign recall", Where: "sim/associator.Associator.Linear",
			Statement: "The linear response is W·probe and the sign response is its sign. Recall does not " +
				"modify the probes.",
			Checks: []claim.Check{
				claim.Sample(25, "m=1:60 n_in=1:150 n_out=1:100 probes=1:40").
					Pin("m=4 n_in="+wordBoundaries+" n_out=65 probes=1,30", "m=5 n_in=20 n_out=9 probes=2000").
					ParameterRange(associatorRange + " probes=1:5000").Check(checkRecall),
			},
		},
		{
			ID: "sim/ties", Title: "The two tie rules", Where: "sim/signs.Ties", Topics: []string{"ties", "sim/signs"},
			Statement: "A zero field gives +1 under the plus rule, and is wrong for either target under the strict " +
				"rule. Any other field gives its sign.",
			Checks: []claim.Check{
				claim.Grid("field=-2:2").ParameterRange("field=-1000000:1000000").Check(checkTies),
			},
		},
		{
			ID: "sim/best-match", Title: "Best match", Where: "sim/associator.Associator.BestMatch",
			Topics: []string{"ties"},
			Statement: "The best match lists every candidate whose inner product with the response is largest, for " +
				"sign and for linear output.",
			Checks: []claim.Check{
				claim.Sample(25, "m=1:30 n_in=1:70 n_out=1:130 probes=1:30 candidates=1:60").
					Pin("m=3 n_in=9 n_out=5,65 probes=14 candidates=1,4900",
						"m=4 n_in=16 n_out=13 probes=1000 candidates=30").
					ParameterRange(associatorRange + " probes=1:1000 candidates=1:5000").Check(checkBestMatch),
			},
		},
	}
}

func checkWeights(t *claim.T, p claim.Point) {
	s, m := drawPairs(t, p), p.Int("m")
	memory, want := s.store()
	assertEqualTables(t, "stored at once", toRows(memory.Weights()), want)

	inputs, outputs := s.packedInputs, s.packedOutputs
	incremental := claim.Must(associator.FromPairs(inputs.Slice(0, m/3), outputs.Slice(0, m/3)))
	probeRows, probes := drawPatterns(t.Rand("probes"), 20, p.Int("n_in"))
	claim.Must(incremental.Linear(probes))
	claim.Must(0, incremental.Store(inputs.Slice(m/3, m), outputs.Slice(m/3, m)))
	assertEqualTables(t, "recalled after the second call", toRows(claim.Must(incremental.Linear(probes))),
		innerProducts(probeRows, want))
	assertEqualTables(t, "stored in two calls", toRows(incremental.Weights()), want)

	var streamed [][]int32
	claim.Must(0, associator.StreamWeights(t.Context(), inputs, outputs, func(band signs.Table[int32]) error {
		streamed = append(streamed, toRows(band)...)
		return nil
	}))
	assertEqualTables(t, "streamed", streamed, want)
}

func checkRepeats(t *claim.T, p claim.Point) {
	a, b := p.Int("a"), p.Int("b")
	t.Assume(a > b)
	inputs := signs.FromFunc(a+b, 3, func(_, j int) bool { return j != 1 })
	outputs := signs.FromFunc(a+b, 2, func(i, j int) bool { return (i < a) == (j == 0) })
	memory := claim.Must(associator.FromPairs(inputs, outputs))
	t.Invariant().EqualInt("an agreeing weight is a − b", int(memory.Weights().At(0, 0)), a-b)
	t.Invariant().EqualInt("a disagreeing weight is b − a", int(memory.Weights().At(0, 1)), b-a)
	assertEqualTables(t, "the response and the more frequent output",
		claim.Must(memory.Sign(inputs.Slice(0, 1), signs.Plus)).ToRows(), [][]int8{{1, -1}})
}

func checkRecall(t *claim.T, p claim.Point) {
	memory, referenceWeights := drawPairs(t, p).store()
	probeRows, probes := drawPatterns(t.Rand("probes"), p.Int("probes"), p.Int("n_in"))
	want := innerProducts(probeRows, referenceWeights)
	assertEqualTables(t, "the linear response", toRows(claim.Must(memory.Linear(probes))), want)
	assertEqualTables(t, "the sign response", claim.Must(memory.Sign(probes, signs.Plus)).ToRows(), toSigns(want))
	var streamed [][]int64
	claim.Must(0, memory.StreamFields(t.Context(), probes, func(fields signs.Table[int64]) error {
		streamed = append(streamed, toRows(fields)...)
		return nil
	}))
	assertEqualTables(t, "the streamed response", streamed, want)
	assertEqualTables(t, "the probes before and after", probes.ToRows(), probeRows)
}

func checkTies(t *claim.T, p claim.Point) {
	field, equal := p.Int("field"), t.Invariant().EqualInt
	weights := signs.Table[int32]{Rows: 1, Cols: 2, Data: []int32{int32(field) + 3, -3}}
	memory := claim.Must(associator.FromWeights(weights))
	probes := claim.Must(signs.FromRows([][]int8{{1, 1}, {1, 1}}))
	targets := claim.Must(signs.FromRows([][]int8{{1}, {-1}}))
	plus := claim.Must(memory.CountErrors(probes, targets, signs.Plus))
	strict := claim.Must(memory.CountErrors(probes, targets, signs.Strict))
	equal("plus: target +1 is missed if the field is < 0", plus[0], indicator(field < 0))
	equal("plus: target −1 is missed if the field is ≥ 0", plus[1], indicator(field >= 0))
	equal("strict: target +1 is missed if the field is ≤ 0", strict[0], indicator(field <= 0))
	equal("strict: target −1 is missed if the field is ≥ 0", strict[1], indicator(field >= 0))
	equal("plus: the response is the sign", int(claim.Must(memory.Sign(probes, signs.Plus)).At(0, 0)),
		2*indicator(field >= 0)-1)
	_, err := memory.Sign(probes, signs.Strict)
	t.Invariant().True("strict: only a zero field has no response", errors.Is(err, associator.ErrTie) == (field == 0))
}

func checkBestMatch(t *claim.T, p claim.Point) {
	memory, referenceWeights := drawPairs(t, p).store()
	probeRows, probes := drawPatterns(t.Rand("probes"), p.Int("probes"), p.Int("n_in"))
	candidateRows, candidates := drawPatterns(t.Rand("candidates"), p.Int("candidates"), p.Int("n_out"))
	fields := innerProducts(probeRows, referenceWeights)
	match := func(output associator.Output) [][]int64 {
		return flattenMatches(claim.Must(memory.BestMatch(probes, candidates, output)))
	}
	assertEqualTables(t, "sign output", match(associator.Sign),
		listBestMatches(innerProducts(toSigns(fields), candidateRows)))
	assertEqualTables(t, "linear output", match(associator.Linear),
		listBestMatches(innerProducts(fields, candidateRows)))
}

// flattenMatches writes each match as its score, then its rows.
func flattenMatches(matches []associator.Match) (lists [][]int64) {
	for _, match := range matches {
		list := []int64{match.Score}
		for _, row := range match.Rows {
			list = append(list, int64(row))
		}
		lists = append(lists, list)
	}
	return lists
}

// listBestMatches lists each row's largest score, then the columns that have it.
func listBestMatches(scores [][]int64) (lists [][]int64) {
	for _, row := range scores {
		list := []int64{slices.Max(row)}
		for column, score := range row {
			if score == list[0] {
				list = append(list, int64(column))
			}
		}
		lists = append(lists, list)
	}
	return lists
}
