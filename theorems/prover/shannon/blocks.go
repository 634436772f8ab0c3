package shannon

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/memcap/memcap/theorems/certificate/entropic"
	"github.com/memcap/memcap/theorems/expr"
)

// MaxBlocks is the most random variables that the search takes, counting those that always occur together as one.
const MaxBlocks = 32

// mask is a set of blocks.
type mask = uint64

// partition splits the random variables of some sets into the fewest blocks of which each set is a union.
type partition struct {
	blocks []entropic.Set
	masks  map[string]mask // by the key of a set
	// hasOverlap is set if the domains do not order the ends of some ranges. Blocks may then share variables, and the
	// checker's key for a union of blocks depends on how it is written.
	hasOverlap bool
}

// listFamilies returns the names of the random variables of s, those of the hypotheses first, in order of occurrence.
func listFamilies(s expr.Statement) (families []string) {
	var visit func(*expr.Expr)
	visit = func(e *expr.Expr) {
		sets := e.Sets
		if e.Op == expr.OpInformation { // in a Markov chain the condition lies between the other two
			sets = [][]expr.RandomVariable{sets[0], sets[2], sets[1]}
		}
		for _, variable := range slices.Concat(sets...) {
			if !slices.Contains(families, variable.Name) {
				families = append(families, variable.Name)
			}
		}
		for _, arg := range e.Args {
			visit(arg)
		}
	}
	for _, r := range slices.Concat(s.Hypotheses, s.Relations) {
		visit(r.Left)
		visit(r.Right)
	}
	return families
}

// newPartition returns the partition for sets, with its blocks in the order of families.
func newPartition(n *entropic.Normalizer, sets map[string]entropic.Set, families []string) (partition, error) {
	keys := slices.Sorted(maps.Keys(sets))
	ranges := map[string][]entropic.Range{}
	for _, key := range keys {
		for _, r := range sets[key] {
			if !slices.Contains(ranges[r.Family], r) {
				if ranges[r.Family] = append(ranges[r.Family], r); len(ranges[r.Family]) > MaxBlocks*MaxBlocks {
					return partition{}, errTooManyBlocks
				}
			}
		}
	}
	p, blockIndexes := partition{masks: map[string]mask{}}, map[string]int{}
	for _, family := range families {
		segments, isOrdered := splitRanges(n, ranges[family])
		p.hasOverlap = p.hasOverlap || !isOrdered
		for _, segment := range segments {
			var members []int
			for i, key := range keys {
				if slices.ContainsFunc(sets[key], func(r entropic.Range) bool { return contains(n, r, segment) }) {
					members = append(members, i)
				}
			}
			if len(members) == 0 {
				continue
			}
			signature := fmt.Sprint(members)
			if _, ok := blockIndexes[signature]; !ok {
				blockIndexes[signature], p.blocks = len(p.blocks), append(p.blocks, nil)
			}
			if len(p.blocks) > MaxBlocks {
				return partition{}, errTooManyBlocks
			}
			index := blockIndexes[signature]
			p.blocks[index] = append(p.blocks[index], segment)
			for _, i := range members {
				p.masks[keys[i]] |= 1 << index
			}
		}
	}
	return p, nil
}

var errTooManyBlocks = fmt.Errorf("the statement has more than the limit of %d random variables", MaxBlocks)

func contains(n *entropic.Normalizer, outer, inner entropic.Range) bool {
	return outer.Family == inner.Family && outer.Indexed == inner.Indexed &&
		n.AtMost(outer.Start, inner.Start) && n.AtMost(inner.End, outer.End)
}

// splitRanges cuts the ranges of one family at each other's ends, if the domains order those ends.
func splitRanges(n *entropic.Normalizer, ranges []entropic.Range) (segments []entropic.Range, isOrdered bool) {
	var ends []entropic.Index
	for _, r := range ranges {
		if !r.Indexed {
			segments = append(segments, r)
			continue
		}
		for _, end := range []entropic.Index{r.Start, r.End} {
			if !slices.Contains(ends, end) {
				position := slices.IndexFunc(ends, func(other entropic.Index) bool { return n.AtMost(end, other) })
				ends = slices.Insert(ends, cmp.Or(position+1, len(ends)+1)-1, end)
			}
		}
	}
	for i := 1; i < len(ends); i++ {
		if !n.AtMost(ends[i-1], ends[i]) {
			return ranges, false
		}
		segments = append(segments,
			entropic.Range{Family: ranges[0].Family, Indexed: true, Start: ends[i-1], End: ends[i]})
	}
	return segments, true
}

// variables returns the random variables of the blocks in set.
func (p partition) variables(set mask) []expr.RandomVariable {
	var ranges entropic.Set
	for i, block := range p.blocks {
		for _, r := range block {
			switch last := len(ranges) - 1; {
			case set>>i&1 == 0:
			case last >= 0 && r.Indexed && ranges[last].Indexed && ranges[last].Family == r.Family &&
				ranges[last].End == r.Start:
				ranges[last].End = r.End
			default:
				ranges = append(ranges, r)
			}
		}
	}
	return ranges.RandomVariables()
}

// quantity returns I(a;b|c), or H(a|c) if b is empty.
func (p partition) quantity(a, b, c mask) *expr.Expr {
	if b == 0 {
		return &expr.Expr{Op: expr.OpEntropy, Sets: [][]expr.RandomVariable{p.variables(a), p.variables(c)}}
	}
	sets := [][]expr.RandomVariable{p.variables(a), p.variables(b), p.variables(c)}
	return &expr.Expr{Op: expr.OpInformation, Sets: sets}
}
