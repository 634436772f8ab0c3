package certificate

import (
	"context"
	"slices"

	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/internal/rules"
)

// ShowsContradiction reports whether steps prove a real statement by showing that no point meets its hypotheses.
func ShowsContradiction(ctx context.Context, statement expr.Statement, steps []*Step) bool {
	proof, err := replay(ctx, statement, steps)
	return err == nil && slices.ContainsFunc(proof, showsEmptyRegion)
}

// showsEmptyRegion reports whether goal is a main goal or a case whose proof shows that its region has no point.
func showsEmptyRegion(goal checked) bool {
	switch {
	case goal.Role != rules.RoleMain && goal.Role != rules.RoleCase:
		return false
	case goal.Region.IsEmpty || goal.step == nil || goal.step.Rule == rules.Interior:
		return goal.Region.IsEmpty
	case goal.step.Rule == rules.Cases:
		return !slices.ContainsFunc(goal.subgoals, func(subgoal checked) bool {
			return subgoal.Role == rules.RoleCase && !showsEmptyRegion(subgoal)
		})
	}
	return slices.ContainsFunc(goal.subgoals, showsEmptyRegion) // each main subgoal covers the whole region
}
