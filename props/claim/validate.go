package claim

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"

	"github.com/memcap/memcap/props/result"
)

// The errors that validation names.
var (
	ErrIncomplete        = errors.New("incomplete claim")
	ErrNoCheck           = errors.New("claim with no check")
	ErrDuplicate         = errors.New("id used twice")
	ErrUnknownDependency = errors.New("unknown dependency")
	ErrCycle             = errors.New("dependency cycle")
)

// Validate reports what the claim lacks for its tier and expected verdict.
func (c Claim) Validate() error {
	var errs []error
	need := func(present bool, what string) {
		if !present {
			errs = append(errs, fmt.Errorf("%w: %q needs %s", ErrIncomplete, c.ID, what))
		}
	}
	need(strings.Contains(c.ID, "/"), "an id of the form paper/name")
	for _, statement := range c.statements() {
		if _, err := statement.parse(); err != nil {
			return fmt.Errorf("%w: %q: %w", ErrIncomplete, c.ID, err)
		}
	}
	entry := c.describe()
	need(entry.Statement != "", "a Statement")
	need(c.Tier != result.Definition || c.Symbol != "", "a Symbol")
	need(c.Tier != result.Prose || c.Reason != "", "a Reason")
	need(c.Tier != result.MainResult || c.Title != "" && entry.TeX != "", "a Title and TeX")
	need(c.Expect != result.Undecided && c.Expect != result.Error, "a verdict that can be expected")
	need(c.Expect != result.Corrected || c.Correction != "", "a Correction")
	need(c.Expect != result.Refuted || c.Finding != "" || c.Correction != "", "a Finding or a Correction")
	need(c.Expect != result.Refuted && c.Expect != result.Corrected || c.Impact != "", "an Impact")
	need(!c.Question && c.Expect != result.Answered || c.Finding != "", "a Finding that answers its question")
	need(!slices.ContainsFunc(entry.Rows, func(row result.Row) bool { return row.Statement == "" }),
		"a Statement for each row")
	if c.tier().Checked() &&
		!slices.ContainsFunc(c.Checks, func(k Check) bool { return !k.supporting && !k.fullOnly }) {
		errs = append(errs,
			fmt.Errorf("%w: %q needs one that is neither supporting nor for full effort only", ErrNoCheck, c.ID))
	}
	return errors.Join(errs...)
}

// Validate reports incomplete claims, repeated ids, unknown dependencies and cycles.
func (c Catalog) Validate() error {
	var errs []error
	graph := simple.NewDirectedGraph()
	owner := map[string]simple.Node{}
	figures := map[string]bool{}
	for i, claim := range c.Claims {
		errs = append(errs, claim.Validate())
		for _, id := range claim.ids() {
			if _, taken := owner[id]; taken {
				errs = append(errs, fmt.Errorf("%w: %q", ErrDuplicate, id))
			}
			owner[id] = simple.Node(i)
		}
		for _, figure := range claim.Figures {
			if figures[figure.ID] {
				errs = append(errs, fmt.Errorf("%w: figure %q", ErrDuplicate, figure.ID))
			}
			figures[figure.ID] = true
		}
	}
	for i, claim := range c.Claims {
		for _, id := range claim.references().Dependencies() {
			if used, known := owner[id]; known {
				graph.SetEdge(simple.Edge{F: simple.Node(i), T: used})
			} else {
				errs = append(errs, fmt.Errorf("%w: %q uses %q", ErrUnknownDependency, claim.ID, id))
			}
		}
	}
	for _, component := range topo.TarjanSCC(graph) {
		if len(component) > 1 {
			var ids []string
			for _, node := range component {
				ids = append(ids, c.Claims[node.ID()].ID)
			}
			slices.Sort(ids)
			errs = append(errs, fmt.Errorf("%w: %s", ErrCycle, strings.Join(ids, ", ")))
		}
	}
	return errors.Join(errs...)
}
