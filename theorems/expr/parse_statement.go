package expr

import (
	"slices"
	"strings"

	"github.com/memcap/memcap/theorems/reals"
)

// ParseStatement reads relations such as "0 <= x*ln(x) + 1 < x^2 + 1", domains such as "x in (0,inf)" or
// "n in int[1,9], k in int[0,n]", and hypotheses such as "q < p" or the Markov chain "X -> Y -> Z". Every real or
// integer variable needs a domain. The error is a [*SyntaxError].
func ParseStatement(text string, domains, hypotheses []string, library Library) (Statement, error) {
	s := Statement{Source: Source{text, slices.Clone(domains), slices.Clone(hypotheses)}}
	p := parser{library: library}
	for i, domain := range domains {
		if err := p.run(InDomain, i, domain, func() {
			for more := true; more; more = p.acceptSeparator() {
				s.Domains = append(s.Domains, p.parseDomains()...)
			}
		}); err != nil {
			return Statement{}, err
		}
	}
	if err := p.run(InStatement, 0, text, func() { s.Relations = p.parseRelations() }); err != nil {
		return Statement{}, err
	}
	for i, hypothesis := range hypotheses {
		if err := p.run(InHypothesis, i, hypothesis, func() {
			start := p.peek()
			if s.Hypotheses = append(s.Hypotheses, p.parseRelations()...); len(s.Hypotheses) > MaxHypotheses {
				p.failAt(start, "the hypotheses exceed the limit of %d relations", MaxHypotheses)
			}
		}); err != nil {
			return Statement{}, err
		}
	}
	return s, nil
}

// acceptSeparator consumes "," or "and" or both, and reports whether a further item of a list follows them.
func (p *parser) acceptSeparator() bool {
	return p.accept(",", "and") || p.accept("and") || p.accept(",") && p.peek().kind != endToken
}

// parseRelations reads chains of comparisons joined by "and", or one Markov chain.
func (p *parser) parseRelations() (relations []Relation) {
	if slices.ContainsFunc(p.tokens, func(t token) bool { return t.text == "->" }) {
		return p.parseMarkovChain()
	}
	for more := true; more; more = p.accept("and") {
		left := p.parseOperand()
		comparison, ok := p.acceptComparison()
		if !ok {
			p.failUnexpected(p.peek(), "expected one of < <= = >= >, found")
		}
		for ; ok; comparison, ok = p.acceptComparison() {
			right := p.parseOperand()
			relations, left = append(relations, Relation{left, comparison, right}), right
		}
	}
	if len(p.tokens) == 2 && strings.Contains(",.", p.peek().text) { // the punctuation of a displayed formula
		p.next()
	}
	return relations
}

func (p *parser) acceptComparison() (Comparison, bool) {
	for comparison := range Greater + 1 {
		if p.accept(comparison.String()) {
			return comparison, true
		}
	}
	return 0, false
}

// parseMarkovChain reads "A -> B -> C -> D" as I(A;C|B) = 0 and I(A,B;D|C) = 0.
func (p *parser) parseMarkovChain() (relations []Relation) {
	past := p.parseRandomVariables()
	p.expect("->")
	present := p.parseRandomVariables()
	for p.expect("->"); ; {
		future := p.parseRandomVariables()
		information := &Expr{Op: OpInformation, Sets: [][]RandomVariable{past, future, present}}
		if relations = append(relations, Relation{information, Equal, Int(0)}); len(relations) > MaxHypotheses {
			p.failAt(p.peek(), "the Markov chain exceeds the limit of %d relations", MaxHypotheses)
		}
		if past, present = slices.Concat(past, present), future; !p.accept("->") {
			return relations
		}
	}
}

// parseDomains reads "x, y in interval" and brings the variables into scope.
func (p *parser) parseDomains() (domains []Domain) {
	const example = `a domain is written "x in (0,inf)" or "n in int[1,10]"`
	if p.peek().kind != nameToken {
		p.failAt(p.peek(), "expected the name of a variable, found %v: %s", p.peek(), example)
	}
	outer := p.variables
	for more := true; more; more = p.accept(",") {
		if len(p.variables) == MaxVariables {
			p.failAt(p.peek(), "the variables exceed the limit of %d", MaxVariables)
		}
		p.variables = append(slices.Clip(p.variables), p.parseNewVariable())
	}
	if !p.accept("in") {
		p.failAt(p.peek(), `expected "in", found %v: %s`, p.peek(), example)
	}
	inner := p.variables
	p.variables = outer
	domain := p.parseInterval()
	for _, domain.Variable = range inner[len(outer):] {
		domains = append(domains, domain)
	}
	p.variables = inner
	return domains
}

func (p *parser) parseInterval() Domain {
	start := p.peek()
	d := Domain{Integer: p.accept("int"), Lower: Bound{Open: true}, Upper: Bound{Open: true}}
	if d.Integer && slices.Contains([]string{"", ",", "and"}, p.peek().text) ||
		!d.Integer && (p.accept("R") || p.accept("real")) {
		return d
	}
	opening := p.next()
	if opening.text != "(" && opening.text != "[" {
		p.failAt(opening, `expected an interval such as (0,inf), [0,1] or int[1,10], found %v`, opening)
	}
	if !p.accept("-", "inf") {
		d.Lower = Bound{p.parseBound(), opening.text == "("}
	}
	p.expect(",")
	if !p.accept("inf") && !p.accept("+", "inf") {
		d.Upper.Value = p.parseBound()
	}
	closing := p.next()
	if closing.text != ")" && closing.text != "]" {
		p.failAt(closing, `expected ")" or "]", found %v`, closing)
	}
	d.Upper.Open = closing.text == ")" || d.Upper.Value == nil
	if d.isEmpty() {
		p.failAt(start, "the interval is empty")
	}
	return d
}

func (p *parser) parseBound() *Expr {
	start, bound := p.peek(), p.parseOperand()
	if bound.Contains(OpEntropy, OpInformation) {
		p.failAt(start, "a bound cannot contain H or I")
	}
	return bound
}

// isEmpty reports whether the bounds are constants that provably leave no value.
func (d Domain) isEmpty() bool {
	for _, bound := range []*Expr{d.Lower.Value, d.Upper.Value} {
		if bound == nil || len(bound.Variables()) > 0 || bound.Contains(OpSum, OpCall) {
			return false
		}
	}
	lower, upper := d.Lower.Value.Eval(nil), d.Upper.Value.Eval(nil)
	isOpen := d.Lower.Open || d.Upper.Open
	if d.Integer {
		// The least integer in range is the only candidate that needs testing.
		if lower, isOpen = floor(lower.Neg()).Neg(), d.Upper.Open; d.Lower.Open {
			lower = floor(d.Lower.Value.Eval(nil)).AddInt(1)
		}
	}
	order, _ := reals.Compare(lower, upper)
	return order == reals.Greater || order == reals.Equal && isOpen
}
