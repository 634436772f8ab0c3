package coq

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/internal/algebra"
)

type propositionKind int

const (
	conjunction propositionKind = iota // of parts; True if there are none
	disjunction                        // of parts
	implication                        // parts[0] -> parts[1]
	comparison                         // left sign right
	integrality                        // left is an integer
	universal                          // parts[0] for each index from left to right
)

type proposition struct {
	kind        propositionKind
	left, right *expr.Expr
	sign        string // one of < <= = >= > <>
	index       string
	parts       []proposition
	isRelation  bool // whether this is a relation of the statement, rather than a condition of definedness
}

func compare(left *expr.Expr, sign string, right *expr.Expr) proposition {
	return proposition{kind: comparison, left: left, sign: sign, right: right}
}

func fromRelation(r expr.Relation) proposition {
	return compare(r.Left, r.Comparison.String(), r.Right)
}

// negate returns the comparison that holds exactly where the comparison q fails.
func negate(q proposition) proposition {
	return compare(q.left, formatSign(algebra.AnySign&^parseSign(q.sign)), q.right)
}

// and returns the flat conjunction of parts.
func and(parts ...proposition) (all proposition) {
	for _, part := range parts {
		if part.kind == conjunction {
			all.parts = append(all.parts, part.parts...)
		} else {
			all.parts = append(all.parts, part)
		}
	}
	if len(all.parts) == 1 {
		return all.parts[0]
	}
	return all
}

func (q proposition) substitute(values map[string]*expr.Expr) proposition {
	if q.left != nil {
		q.left = q.left.Substitute(values)
	}
	if q.right != nil {
		q.right = q.right.Substitute(values)
	}
	if q.parts = slices.Clone(q.parts); q.kind == universal {
		values = maps.Clone(values)
		delete(values, q.index)
	}
	for i, part := range q.parts {
		q.parts[i] = part.substitute(values)
	}
	return q
}

func (p *printer) proposition(q proposition) string {
	switch q.kind {
	case comparison:
		return p.real(q.left) + " " + q.sign + " " + p.real(q.right)
	case integrality:
		return "is_integer " + p.real(q.left)
	case universal:
		body := p.bind(q.index, func() string { return p.proposition(q.parts[0]) })
		if p.isInformation {
			return fmt.Sprintf("everyZ %s %s %s", p.integer(q.left), p.integer(q.right), body)
		}
		return fmt.Sprintf("every %s %s %s", p.real(q.left), p.real(q.right), body)
	}
	if len(q.parts) == 0 {
		return "True"
	}
	parts := make([]string, len(q.parts))
	for i, part := range q.parts {
		parts[i] = p.proposition(part)
	}
	return "(" + strings.Join(parts, []string{` /\ `, ` \/ `, " -> "}[q.kind]) + ")"
}

// defined returns the conditions under which the expressions are defined, inner ones first and each once.
func (p *printer) defined(expressions ...*expr.Expr) proposition {
	var conditions []proposition
	seen := map[string]bool{}
	var visit func(e *expr.Expr)
	visit = func(e *expr.Expr) {
		for i, arg := range e.Args {
			if e.Op != expr.OpSum || i < 2 {
				visit(arg)
			}
		}
		for _, condition := range and(p.listConditions(e)...).conjuncts() {
			if text := p.proposition(condition); !seen[text] && !isTrueOfLiterals(condition) {
				seen[text], conditions = true, append(conditions, condition)
			}
		}
	}
	for _, e := range expressions {
		visit(e)
	}
	return and(conditions...)
}

func (q proposition) conjuncts() []proposition {
	if q.kind == conjunction {
		return q.parts
	}
	return []proposition{q}
}

// isTrueOfLiterals reports whether q is a condition such as 2 <> 0, which a reader needs no proof of.
func isTrueOfLiterals(q proposition) bool {
	switch {
	case q.left == nil || q.left.Op != expr.OpNumber:
		return false
	case q.kind == integrality:
		return q.left.Value.IsInt()
	}
	return q.kind == comparison && q.right.Op == expr.OpNumber && accepts(q.sign, q.left.Value.Cmp(q.right.Value))
}

// accepts reports whether a sign b holds when a - b has the given sign.
func accepts(sign string, difference int) bool {
	return strings.Contains(sign, "<=>"[difference+1:][:1])
}

// listConditions returns the conditions under which the root of e is defined, as in the comments of [expr.Op].
func (p *printer) listConditions(e *expr.Expr) (conditions []proposition) {
	zero := expr.Int(0)
	requireIntegers := func(values ...*expr.Expr) {
		for _, value := range values {
			if value != nil && (!p.isInformation || !p.isInteger(value)) {
				conditions = append(conditions, proposition{kind: integrality, left: value})
			}
		}
	}
	switch e.Op {
	case expr.OpDiv:
		return []proposition{compare(e.Args[1], "<>", zero)}
	case expr.OpLn, expr.OpLog2:
		return []proposition{compare(zero, "<", e.Args[0])}
	case expr.OpSqrt:
		return []proposition{compare(zero, "<=", e.Args[0])}
	case expr.OpHb:
		return []proposition{compare(zero, "<=", e.Args[0]), compare(e.Args[0], "<=", expr.Int(1))}
	case expr.OpPow:
		if n, ok := literalExponent(e); ok {
			return choose(n < 0, []proposition{compare(e.Args[0], "<>", zero)}, nil)
		}
		return []proposition{{kind: disjunction, parts: []proposition{
			compare(zero, "<", e.Args[0]),
			and(compare(e.Args[0], "=", zero), compare(zero, "<=", e.Args[1])),
			and(compare(e.Args[0], "<", zero), proposition{kind: integrality, left: e.Args[1]}),
		}}}
	case expr.OpFactorial, expr.OpBinomial:
		requireIntegers(e.Args...)
		return append(conditions, compare(zero, "<=", e.Args[0]))
	case expr.OpSum:
		requireIntegers(e.Args[:2]...)
		var term proposition
		p.bind(e.Name, func() string { term = p.defined(e.Args[2]); return "" })
		if len(term.conjuncts()) > 0 {
			conditions = append(conditions, proposition{
				kind: universal, left: e.Args[0], right: e.Args[1], index: e.Name, parts: []proposition{term},
			})
		}
	}
	for _, v := range slices.Concat(e.Sets...) {
		for _, index := range []*expr.Expr{v.From, v.To} {
			if index != nil {
				conditions = append(conditions, p.defined(index))
				requireIntegers(index)
			}
		}
	}
	return conditions
}

// scope is the variables and premises of a lemma. The premises are named premise1, premise2 and so on.
type scope struct {
	variables []string
	premises  []proposition
}

func (s scope) with(premise proposition) scope {
	return scope{s.variables, append(slices.Clip(s.premises), premise)}
}

func (b *builder) newScope(domains []expr.Domain) (s scope) {
	for _, domain := range domains {
		if s.variables = append(s.variables, domain.Variable); domain.Integer && !b.isInformation {
			s.premises = append(s.premises, proposition{kind: integrality, left: expr.Variable(domain.Variable)})
		}
		for _, bound := range domain.Relations() {
			s.premises = append(s.premises, fromRelation(bound))
		}
	}
	return s
}

func listSides(relations ...expr.Relation) (sides []*expr.Expr) {
	for _, r := range relations {
		sides = append(sides, r.Left, r.Right)
	}
	return sides
}

// newClaim returns the meaning of the statement, as the comment of [expr.Statement] gives it.
func (b *builder) newClaim() (scope, proposition) {
	claim := b.defined(listSides(b.statement.Relations...)...)
	for _, r := range b.statement.Relations {
		relation := fromRelation(r)
		relation.isRelation = true
		claim = and(claim, relation)
	}
	for _, r := range slices.Backward(b.statement.Hypotheses) {
		claim = and(b.defined(r.Left, r.Right),
			proposition{kind: implication, parts: []proposition{fromRelation(r), claim}})
	}
	for _, domain := range slices.Backward(b.statement.Domains) {
		claim = and(b.defined(listSides(domain.Relations()...)...), claim)
	}
	return b.newScope(b.statement.Domains), claim
}

// binders returns the typed variables of s.
func (p *printer) binders(s scope) (binders string) {
	for _, name := range s.variables {
		binders += fmt.Sprintf(" (%s : %s)", identifier(name), choose(slices.Contains(p.integers, name), "Z", "R"))
	}
	if p.isInformation {
		binders += " (d : distribution)"
	}
	return binders
}

// quantify returns the closed statement that q holds in s.
func (p *printer) quantify(s scope, q proposition) (text string) {
	if binders := p.binders(s); binders != "" {
		text = "forall" + binders + ", "
	}
	for _, premise := range s.premises {
		text += p.proposition(premise) + " -> "
	}
	return text + p.proposition(q)
}

// arguments returns the names that [printer.quantify] binds, each after a space.
func (p *printer) arguments(s scope) (names string) {
	for _, name := range s.variables {
		names += " " + identifier(name)
	}
	if p.isInformation {
		names += " d"
	}
	for i := range s.premises {
		names += fmt.Sprint(" premise", i+1)
	}
	return names
}

// generalize turns a proof in s into a closed one.
func (p *printer) generalize(s scope, proof string) string {
	if p.arguments(s) == "" {
		return proof
	}
	return "fun" + p.arguments(s) + " => " + proof
}

// leafProver returns a proof of q in s, for a q that is neither a conjunction nor an implication.
type leafProver func(s scope, q proposition) string

// prove returns a proof of q in s.
func (b *builder) prove(s scope, q proposition, proveLeaf leafProver) string {
	switch {
	case q.kind == implication:
		return fmt.Sprintf("(fun premise%d => %s)", len(s.premises)+1,
			b.prove(s.with(q.parts[0]), q.parts[1], proveLeaf))
	case q.kind != conjunction:
		return proveLeaf(s, q)
	case len(q.parts) == 0:
		return "Logic.I"
	case len(q.parts) == 1:
		return b.prove(s, q.parts[0], proveLeaf)
	}
	first := b.prove(s, q.parts[0], proveLeaf)
	return fmt.Sprintf("(conj %s %s)", first, b.prove(s, proposition{parts: q.parts[1:]}, proveLeaf))
}

// addScopedLemma proves q in s by tactics, and returns the marker of the closed lemma.
func (b *builder) addScopedLemma(s scope, q proposition, tactics ...string) string {
	if b.arguments(s) != "" {
		tactics = slices.Insert(tactics, 0, "intros"+b.arguments(s)+".")
	}
	return b.addLemma(b.quantify(s, q), tactics...)
}

// addLemmaIn returns the result of addScopedLemma applied to the variables and premises of s.
func (b *builder) addLemmaIn(s scope, q proposition, tactics ...string) string {
	return "(" + b.addScopedLemma(s, q, tactics...) + b.arguments(s) + ")"
}

// assumeIn is [builder.addLemmaIn] for a step that is not exported.
func (b *builder) assumeIn(s scope, q proposition, reason string) string {
	return "(" + b.assume(b.quantify(s, q), reason) + b.arguments(s) + ")"
}
