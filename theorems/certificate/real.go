package certificate

import (
	"context"
	"fmt"

	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/internal/algebra"
	"github.com/memcap/memcap/theorems/internal/ring"
	"github.com/memcap/memcap/theorems/internal/rules"
)

type (
	// Step applies a rule to a goal. docs/certificates.md describes its fields.
	Step = rules.Step
	// Part is an expression that a step needs.
	Part = rules.Part
)

const (
	// workLimit bounds the check of a real statement, in steps of a few nanoseconds.
	workLimit = 1 << 30
	// maxStepDepth is the nesting limit of steps.
	maxStepDepth = 200
)

// checked is a goal with the step that proved it, which is nil if the goal is evident.
type checked struct {
	rules.Subgoal
	step     *Step
	subgoals []checked
}

func checkReal(ctx context.Context, statement expr.Statement, steps []*Step) error {
	if isEvaluation(steps) {
		_, err := checkEveryPoint(ctx, statement)
		return err
	}
	_, err := replay(ctx, statement, steps)
	return err
}

func isEvaluation(steps []*Step) bool {
	return len(steps) == 1 && steps[0] != nil && steps[0].Rule == rules.Evaluate
}

// replay applies steps to the goals of statement, and fails unless no goal and no step is left.
func replay(ctx context.Context, statement expr.Statement, steps []*Step) (proof []checked, err error) {
	library, path := statement.Formulas(), ""
	var checkGoals func(goals []rules.Subgoal, steps []*Step, prefix string, depth int) []checked
	checkGoals = func(goals []rules.Subgoal, steps []*Step, prefix string, depth int) (proof []checked) {
		stepCount := 0
		for _, goal := range goals {
			result := checked{Subgoal: goal}
			if !goal.IsEvident() {
				path = fmt.Sprint(prefix, stepCount+1)
				if stepCount == len(steps) || steps[stepCount] == nil {
					algebra.Abortf("no step proves %v", describeFact(goal.Region, goal.Fact))
				}
				if depth == maxStepDepth {
					algebra.Abortf("steps are nested over the limit of %d", maxStepDepth)
				}
				result.step = steps[stepCount]
				result.subgoals = checkGoals(rules.Apply(goal.Goal, result.step, library), result.step.Steps, path+".",
					depth+1)
				stepCount++
			}
			proof = append(proof, result)
		}
		if stepCount < len(steps) {
			path = fmt.Sprint(prefix, stepCount+1)
			algebra.Abortf("the step has no goal")
		}
		return proof
	}
	err = ring.Catch(func() { proof = checkGoals(rules.Goals(algebra.New(ctx, workLimit), statement), steps, "", 0) })
	if err != nil && path != "" {
		err = fmt.Errorf("step %s: %w", path, err)
	}
	return proof, err
}
