package page

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/reports/internal/summary"
)

// A graph has a row for each statement, under all that it uses. The arrows
// into one statement merge in a lane to the left, so the graph is as narrow as a
// phone and no arrow passes behind a node. Sizes are in pixels.
const (
	rowHeight = 52 // also in style.css
	laneWidth = 11
	// maxNodeCount stops a graph from going a level deeper.
	maxNodeCount = 20
	// maxDependencyCount is the largest number of direct dependencies that a graph shows.
	maxDependencyCount = 100
)

type graph struct {
	Width, Height int // of the arrows
	Nodes         []node
	Arrows        []string // SVG paths
}

type node struct {
	summary.Step
	// Support is "proved", "assumed" (by a proof in the graph, without one of its own), "sampled" or "" (no check).
	Support string
	Caption string
}

// newGraph lays out what a result rests on. It is nil for a step, and for a result that uses nothing.
func newGraph(report *summary.Report, root result.Claim) *graph {
	count := len(summary.ListDependencies(root))
	if root.Tier != result.MainResult || count == 0 || count > maxDependencyCount {
		return nil
	}
	uses := collectDependencies(report, root)
	order := sortTopologically(root.ID, uses)
	lanes := assignLanes(order, uses)
	g := &graph{Height: len(order) * rowHeight}
	for _, l := range lanes {
		g.Width = max(g.Width, (l.column+2)*laneWidth)
	}
	for _, l := range lanes {
		g.Arrows = append(g.Arrows, l.formatPath(g.Width))
	}
	steps, isAssumed := make([]summary.Step, len(order)), map[string]bool{}
	for i, id := range order {
		if steps[i] = report.Resolve(id); steps[i].Owner != nil {
			for _, assumption := range steps[i].Owner.Assumptions {
				isAssumed[assumption] = true
			}
		}
	}
	for _, step := range steps {
		g.Nodes = append(g.Nodes, newNode(report, step, isAssumed[step.ID]))
	}
	return g
}

func newNode(report *summary.Report, step summary.Step, isAssumed bool) node {
	if step.Owner == nil || !step.Owner.Tier.Checked() {
		return node{Step: step}
	}
	label := summary.EvidenceLabel(*step.Owner)
	switch {
	case isAssumed:
		return node{step, "assumed", "assumed; tested: " + label}
	case step.Owner.Evidence == result.Proof:
		return node{step, "proved", report.BriefEvidence(*step.Owner)}
	}
	return node{step, "sampled", "sampled: " + label}
}

// collectDependencies returns what each statement uses, for the root, all that it uses, and as many levels as fit.
func collectDependencies(report *summary.Report, root result.Claim) map[string][]string {
	direct := summary.RemoveDuplicates(append(summary.ListDependencies(root), root.Assumptions...))
	uses := map[string][]string{root.ID: direct}
	for level := uses[root.ID]; len(level) > 0; {
		var next []string
		for _, id := range level {
			uses[id] = nil
			if used := report.Find(id); used != nil && used.ID == id {
				uses[id] = summary.ListDependencies(*used)
			}
			next = append(next, uses[id]...)
		}
		level = slices.DeleteFunc(summary.RemoveDuplicates(next),
			func(id string) bool { _, known := uses[id]; return known })
		if len(uses)+len(level) > maxNodeCount {
			break
		}
	}
	return uses
}

// sortTopologically orders the explored statements so that each follows those that it uses.
func sortTopologically(root string, uses map[string][]string) (order []string) {
	visited := map[string]bool{}
	var visit func(string)
	visit = func(id string) {
		if used, explored := uses[id]; explored && !visited[id] {
			visited[id] = true
			for _, dependency := range used {
				visit(dependency)
			}
			order = append(order, id)
		}
	}
	visit(root)
	return order
}

// lane gathers the arrows from the rows in sources, in ascending order, to the row target.
type lane struct {
	sources        []int
	target, column int
}

// assignLanes leaves out each arrow that a chain of others implies, and gives
// each lane, the shortest first, the innermost column that is free along it.
func assignLanes(order []string, uses map[string][]string) (lanes []lane) {
	reachable := make([]map[int]bool, len(order)) // the rows that each row rests on
	for target, id := range order {
		l := lane{target: target}
		reachable[target] = map[int]bool{}
		for row, source := range order[:target] {
			if slices.Contains(uses[id], source) {
				l.sources = append(l.sources, row)
				maps.Copy(reachable[target], reachable[row])
			}
		}
		l.sources = slices.DeleteFunc(l.sources, func(row int) bool { return reachable[target][row] })
		for _, row := range l.sources {
			reachable[target][row] = true
		}
		if len(l.sources) > 0 {
			lanes = append(lanes, l)
		}
	}
	slices.SortStableFunc(lanes,
		func(a, b lane) int { return cmp.Compare(a.target-a.sources[0], b.target-b.sources[0]) })
	for i := range lanes {
		l := &lanes[i]
		for slices.ContainsFunc(lanes[:i], func(other lane) bool {
			return other.column == l.column && other.sources[0] < l.target && l.sources[0] < other.target
		}) {
			l.column++
		}
	}
	return lanes
}

// formatPath leaves each source low on its left side, and enters the target high on it.
func (l lane) formatPath(left int) (path string) {
	const bend, leaves, enters = 6, 32, 16
	x := left - (l.column+2)*laneWidth + bend
	for _, row := range l.sources {
		path += fmt.Sprintf("M%d %dH%dq-%[4]d 0-%[4]d %[4]d", left, row*rowHeight+leaves, x+bend, bend)
	}
	top, bottom := l.sources[0]*rowHeight+leaves+bend, l.target*rowHeight+enters-bend
	return path + fmt.Sprintf("M%d %dV%dq0 %[4]d %[4]d %[4]dH%dm-5-3.5l5 3.5l-5 3.5", x, top, bottom, bend, left-1)
}
