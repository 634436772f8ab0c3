package certificate

import (
	"context"
	"fmt"

	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/internal/algebra"
	"github.com/memcap/memcap/theorems/internal/ring"
)

// condition compares an expression with 0. Sign is one of < <= = >= > and !=.
type condition struct {
	Expression *expr.Expr
	Sign       string
}

func (c condition) String() string { return fmt.Sprintf("%v %s 0", c.Expression, c.Sign) }

// goalNode is one goal of a checked proof: Goal holds at each point of Domains where the Hypotheses hold and it is
// defined. The bounds of Domains are rational.
type goalNode struct {
	Role       string // why the parent needs this goal: "", "defined", "side condition", "case", "derivative", "end" or "limit"
	Domains    []expr.Domain
	Hypotheses []condition
	Goal       condition
	IsVacuous  bool  // no point satisfies Domains and the conditions of the parent
	Step       *Step // nil if the goal is evident from signs and enclosures
	Children   []goalNode
}

// traceReal checks the steps of a real statement and returns its goals with their proofs.
func traceReal(ctx context.Context, statement expr.Statement, steps []*Step) (nodes []goalNode, err error) {
	proof, err := replay(ctx, statement, steps)
	if err == nil {
		err = ring.Catch(func() { nodes = makeNodes(proof) })
	}
	return nodes, err
}

func makeNodes(proof []checked) (nodes []goalNode) {
	for _, goal := range proof {
		region := goal.Region
		node := goalNode{
			Role: string(goal.Role), Goal: describeFact(region, goal.Fact), IsVacuous: region.IsEmpty, Step: goal.step,
			Children: makeNodes(goal.subgoals),
		}
		for _, v := range region.Ranges {
			node.Domains = append(node.Domains, v.Domain())
		}
		for _, fact := range region.Facts {
			node.Hypotheses = append(node.Hypotheses, describeFact(region, fact))
		}
		nodes = append(nodes, node)
	}
	return nodes
}

func describeFact(region *algebra.Region, fact algebra.Fact) condition {
	return condition{region.Expression(fact.Form), fact.Sign.String()}
}
