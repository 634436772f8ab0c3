package claim

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/memcap/memcap/props/result"
)

// Select returns, in order, the positions of the entries that any pattern matches, or of all if there is none: see
// [result.Claim.Matches]. A pattern that matches nothing is an error that suggests near ones.
func (c Catalog) Select(patterns ...string) ([]int, error) {
	var positions []int
	used := make([]bool, len(patterns))
	for position, claim := range c.Claims {
		selected := len(patterns) == 0
		for i, pattern := range patterns {
			if (result.Claim{ID: claim.ID, Covers: claim.ids()[1:], Topics: claim.Topics}).Matches(pattern) {
				selected, used[i] = true, true
			}
		}
		if selected {
			positions = append(positions, position)
		}
	}
	if i := slices.Index(used, false); i >= 0 && strings.HasSuffix(patterns[i], ".toml") {
		return nil, fmt.Errorf("no claim matches %.80q: pass a claim file as --file FILE", patterns[i])
	} else if i >= 0 {
		return nil, fmt.Errorf("no claim matches %.80q%s", patterns[i], suggest(patterns[i], c.Patterns()))
	}
	return positions, nil
}

// Resolve returns the one entry that a name stands for: an id, a title, a reference such as "Theorem 4.1" or "(3.19)",
// or a topic, which stands for its headline or its only result. If several fit, the error lists them.
func (c Catalog) Resolve(name string) (Claim, error) {
	if claim, err := c.Find(name); err == nil {
		return claim, nil
	}
	positions, err := c.Select(name)
	var candidates []Claim
	for position, claim := range c.Claims {
		if slices.Contains(positions, position) || err != nil && name != "" && strings.EqualFold(claim.Title, name) {
			candidates = append(candidates, claim)
		}
	}
	if len(candidates) == 0 {
		return Claim{}, err
	}
	isTopic := slices.Contains(candidates[0].Topics, strings.ToLower(name))
	for _, isPreferred := range []func(Claim) bool{
		func(claim Claim) bool { return claim.Tier == result.MainResult },
		func(claim Claim) bool { return claim.Headline > 0 },
		func(claim Claim) bool { return slices.Index(claim.Topics, strings.ToLower(name)) == 0 },
	} {
		if isTopic && slices.ContainsFunc(candidates, isPreferred) {
			candidates = slices.DeleteFunc(candidates, func(claim Claim) bool { return !isPreferred(claim) })
		}
	}
	if len(candidates) == 1 {
		return candidates[0], nil
	}
	const maxListed = 8
	var ids []string
	for _, claim := range candidates[:min(len(candidates), maxListed)] {
		ids = append(ids, claim.ID)
	}
	return Claim{}, fmt.Errorf("%.80q matches %d claims: expected one id, such as %s",
		name, len(candidates), strings.Join(ids, ", "))
}

// KeepPremises returns the catalogue of one entry and, transitively, the premises of its machine-checked proof. A run
// of it gives that entry its full verdict and evidence, without running the steps that only its prose names.
func (c Catalog) KeepPremises(id string) Catalog {
	needed := map[string]bool{}
	for queue := []string{id}; len(queue) > 0; queue = queue[1:] {
		if claim, err := c.Find(queue[0]); err == nil && !needed[claim.ID] {
			needed[claim.ID] = true
			queue = append(queue, claim.references().Premises...)
		}
	}
	c.Claims = slices.DeleteFunc(slices.Clone(c.Claims), func(claim Claim) bool { return !needed[claim.ID] })
	return c
}

// Find returns the entry that has or covers the id, or an error that suggests near ones.
func (c Catalog) Find(id string) (Claim, error) {
	for _, claim := range c.Claims {
		if slices.ContainsFunc(claim.ids(), func(own string) bool { return strings.EqualFold(own, id) }) {
			return claim, nil
		}
	}
	return Claim{}, fmt.Errorf("no claim has the id %.80q%s", id, suggest(id, c.IDs()))
}

// IDs returns every id, covered ones too.
func (c Catalog) IDs() (ids []string) {
	for _, claim := range c.Claims {
		ids = append(ids, claim.ids()...)
	}
	return ids
}

// Patterns returns the papers' prefixes, the topics and the ids.
func (c Catalog) Patterns() []string {
	var groups []string
	for _, claim := range c.Claims {
		if paper, _, found := strings.Cut(claim.ID, "/"); found {
			groups = append(groups, paper+"/")
		}
		groups = append(groups, claim.Topics...)
	}
	slices.Sort(groups)
	return append(slices.Compact(groups), c.IDs()...)
}

// suggest names up to three candidates near to what was typed.
func suggest(typed string, candidates []string) string {
	typed = strings.ToLower(typed[:min(len(typed), 80)])
	distances := map[string]int{}
	for _, candidate := range candidates {
		distance := levenshtein.ComputeDistance(typed, candidate)
		distance = min(distance, levenshtein.ComputeDistance(typed, path.Base(candidate)))
		if len(typed) > 2 && strings.Contains(candidate, typed) {
			distance = min(distance, 1)
		}
		if distance <= max(2, len(typed)/3) {
			distances[candidate] = distance
		}
	}
	near := slices.DeleteFunc(candidates,
		func(candidate string) bool { _, found := distances[candidate]; return !found })
	if len(near) == 0 {
		return ""
	}
	slices.SortStableFunc(near, func(a, b string) int { return cmp.Compare(distances[a], distances[b]) })
	return "; did you mean " + strings.Join(near[:min(len(near), 3)], ", ") + "?"
}
