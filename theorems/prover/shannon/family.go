package shannon

import (
	"maps"
	"slices"
)

// Stage selects the joint entropies that the linear program may use. There are 2^n of them for n random variables,
// and a proof seldom needs more than a few that the statement suggests.
type Stage int

// The stages, by increasing cost.
const (
	OwnSets   Stage = iota // those of the statement
	PairSets               // also the union or intersection of two of them, if the other is one of them too
	ChainSets              // OwnSets, and those that chain rules give for the variables in order of occurrence
	AllSets                // all: only here does Infeasible mean that there is no Shannon-type proof
)

const (
	// maxRows bounds the size of the explicit inverse, which has 8·maxRows² bytes.
	maxRows = 2100
	// maxPairBlocks is the most blocks for which all sets are combined in pairs, which gives the shortest proofs.
	maxPairBlocks = 5
	// maxPairSets is the most sets that are combined in pairs.
	maxPairSets = 600
)

// listSets returns the sorted sets of stage, including the empty one, or nil if they are too many to be of use.
func (p partition) listSets(stage Stage) []mask {
	full := mask(1)<<len(p.blocks) - 1
	own := append(slices.Collect(maps.Values(p.masks)), 0)
	if stage == AllSets && full > maxRows || stage != AllSets && len(own) > maxPairSets {
		return nil
	}
	sets := slices.Clone(own)
	switch stage {
	case ChainSets:
		for _, set := range own {
			for prefix := mask(1); prefix < full; prefix = 2*prefix + 1 {
				sets = append(sets, set&prefix, set&^prefix, set|prefix)
			}
		}
	case PairSets:
		for i, a := range own {
			for _, b := range own[:i] {
				if slices.Contains(own, a|b) || slices.Contains(own, a&b) {
					sets = append(sets, a|b, a&b)
				}
			}
		}
	case AllSets:
		for set := range full + 1 {
			sets = append(sets, set)
		}
	}
	slices.Sort(sets)
	if sets = slices.Compact(sets); stage > OwnSets && stage < AllSets &&
		len(sets) > int(min(maxPairSets, full-full/4)) {
		return nil
	}
	return sets
}

// forEachQuantity calls visit with the non-negative quantities I(a;b|c), or H(a|c) for an empty b, whose joint
// entropies are all among sets. For all sets of many blocks it takes only the elemental ones, which imply the others.
func (p partition) forEachQuantity(sets []mask, visit func(a, b, c mask)) {
	if full := mask(1)<<len(p.blocks) - 1; mask(len(sets)) > full && len(p.blocks) > maxPairBlocks {
		for a := mask(1); a <= full; a *= 2 {
			visit(a, 0, full&^a)
			for b := 2 * a; b <= full; b *= 2 {
				for c := range full {
					if c&(a|b) == 0 {
						visit(a, b, c)
					}
				}
			}
		}
		return
	}
	has := func(set mask) bool { _, ok := slices.BinarySearch(sets, set); return ok }
	for i, large := range sets {
		for _, small := range sets[:i] {
			switch common := small & large; {
			case common == small:
				visit(large&^small, 0, small)
			case has(common) && has(small|large):
				visit(small&^large, large&^small, common)
			}
		}
	}
}
