package coq

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/internal/algebra"
	"github.com/memcap/memcap/theorems/internal/ring"
)

// fact is a proposition with a proof, which is a term in the names of its environment.
type fact struct {
	proposition
	proof string
}

// environment is one point of a proof about real variables. Its methods call [ring.Abort] where they have no proof.
type environment struct {
	*exporter
	parent  *environment
	block   *block
	depth   int        // of the region in which this environment begins
	sources []source   // what holds here, besides the facts of regions
	rebound *ring.Atom // a variable that stands for another value than in parent, or nil
	naming  *naming
}

// block is the body of a function: a sequence of named steps, of which only those that its result uses are written.
type block struct {
	steps       []step
	names       map[string]string // of steps, by their proposition
	signs       map[string]fact   // by the key of a form
	conversions map[conversionKey]conversion
}

type step struct{ name, proposition, term string }

func newBlock() *block {
	return &block{names: map[string]string{}, signs: map[string]fact{}, conversions: map[conversionKey]conversion{}}
}

func getDepth(r *algebra.Region) (depth int) {
	for ; r.Parent != nil; r = r.Parent {
		depth++
	}
	return depth
}

// with returns v with more sources, for the regions that are derived from r.
func (v *environment) with(r *algebra.Region, sources ...source) *environment {
	return &environment{
		exporter: v.exporter, parent: v, block: v.block, depth: getDepth(r), sources: sources, naming: v.naming,
	}
}

// openBlock is [environment.with] for the body of a function.
func (v *environment) openBlock(r *algebra.Region) *environment {
	inner := v.with(r)
	inner.block = newBlock()
	return inner
}

// rebind opens a block in which x has a new name, and nothing is known of it.
func (v *environment) rebind(r *algebra.Region, x *ring.Atom) (inner *environment, variable *expr.Expr) {
	inner, variable = v.openBlock(r), expr.Variable(v.newName(x.Name+"_between"))
	inner.rebound, inner.naming, v.atoms[variable.Name] = x, v.naming.rename(x, variable), x
	return inner, variable
}

// listVisible returns v and its ancestors, as far as f means the same in them.
func (v *environment) listVisible(f algebra.Form) (chain []*environment) {
	for ; v != nil; v = v.parent {
		if chain = append(chain, v); v.rebound != nil && algebra.DependsOn(f, v.rebound) {
			break
		}
	}
	return chain
}

// isVisible reports whether f means the same in v as in a region at depth.
func (v *environment) isVisible(f algebra.Form, depth int) bool {
	chain := v.listVisible(f)
	last := chain[len(chain)-1]
	return last.rebound == nil || depth > last.depth
}

var stepSyntax = regexp.MustCompile(`\bstep[0-9]+\b`)

// bind names a proof of q, unless q has a name already.
func (v *environment) bind(q proposition, format string, args ...any) fact {
	text := v.proposition(q)
	v.Charge(30 * len(text)) // which also bounds the memory
	for outer := v; outer != nil; outer = outer.parent {
		if name := outer.block.names[text]; name != "" {
			return fact{q, name}
		}
	}
	v.block.names[text] = v.newName("step")
	v.block.steps = append(v.block.steps, step{v.block.names[text], text, fmt.Sprintf(format, args...)})
	return fact{q, v.block.names[text]}
}

// closeBlock returns result after the steps that it uses.
func (v *environment) closeBlock(result string) string {
	isUsed, lines := map[string]bool{}, []string{}
	add := func(line string) {
		for _, name := range stepSyntax.FindAllString(line, -1) {
			isUsed[name] = true
		}
		lines = append(lines, line)
	}
	add(result)
	for _, s := range slices.Backward(v.block.steps) {
		if isUsed[s.name] {
			add(fmt.Sprintf("let %s : %s := %s in", s.name, s.proposition, s.term))
		}
	}
	slices.Reverse(lines)
	return "\n  " + strings.Join(lines, "\n  ")
}

// given is a premise of a lemma. Its shape is a proposition, or a term that has the sign of the fact.
type given struct {
	shape string
	fact
}

var shapeVariableSyntax = regexp.MustCompile(`\b[a-z][0-9]*_?\b`)

// infer proves q as an instance of a lemma about real variables a, b, a1 and so on, which tactic proves. The lemma has
// the shape of conclusion, and its premises are H1, H2 and so on. A premise with no proof is left out.
func (v *environment) infer(q proposition, conclusion, tactic string, premises ...given) fact {
	var shapes, names []string
	arguments := ""
	for _, premise := range append(premises, given{conclusion, fact{q, " "}}) {
		if premise.proof == "" {
			continue
		}
		if !strings.ContainsAny(premise.shape, "<=>") && !strings.HasPrefix(premise.shape, "is_integer") {
			premise.shape += " " + premise.sign + " 0"
		}
		shapes, names = append(shapes, premise.shape), append(names, fmt.Sprint("H", len(names)+1))
		arguments += " " + premise.proof
	}
	statement := strings.Join(shapes, " -> ")
	variables := slices.Compact(slices.Sorted(slices.Values(shapeVariableSyntax.FindAllString(statement, -1))))
	if len(variables) > 0 {
		statement = "forall " + strings.Join(variables, " ") + " : R, " + statement
	}
	if names = append(variables, names[:len(names)-1]...); len(names) > 0 {
		tactic = "intros " + strings.Join(names, " ") + ". " + tactic
	}
	lemma := v.addLemma(statement, tactic)
	if len(names) == 0 {
		return fact{q, lemma}
	}
	return v.bind(q, "%s%s%s", lemma, strings.Repeat(" _", len(variables)), strings.TrimRight(arguments, " "))
}

func formatSign(sign algebra.Sign) string { return strings.Replace(sign.String(), "!=", "<>", 1) }

func parseSign(text string) (sign algebra.Sign) {
	for difference := -1; difference <= 1; difference++ {
		if accepts(text, difference) {
			sign |= 1 << (difference + 1)
		}
	}
	return sign
}

func hasSign(e *expr.Expr, sign algebra.Sign) proposition {
	if sign == 0 || sign == algebra.AnySign {
		algebra.Abortf("no proposition says that %v has the sign %q", e, sign)
	}
	return compare(e, formatSign(sign), expr.Int(0))
}

func implies(p, q proposition) proposition {
	return proposition{kind: implication, parts: []proposition{p, q}}
}

func add(a, b *expr.Expr) *expr.Expr      { return expr.Apply(expr.OpAdd, a, b) }
func subtract(a, b *expr.Expr) *expr.Expr { return expr.Apply(expr.OpSub, a, b) }
func multiply(a, b *expr.Expr) *expr.Expr { return expr.Apply(expr.OpMul, a, b) }
func raise(a *expr.Expr, n int) *expr.Expr {
	return expr.Apply(expr.OpPow, a, expr.Int(n))
}
