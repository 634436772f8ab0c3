package typeset

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Span is a piece of prose: plain text, or a formula with the text that it was read from.
type Span struct {
	Text    string
	Formula *Formula
}

// Prose is one line of text with its formulas found.
type Prose []Span

// Literal returns text as prose without formulas.
func Literal(text string) Prose { return Prose{{Text: OneLine(text)}} }

// ParseProse finds the formulas in text that writes mathematics in Unicode: κ_ε, n_I, Σ_{k ≤ k₀}, 2n/(1−2ε).
// Whatever it does not recognize stays text, and the spans' texts add up to the input on one line.
func ParseProse(text string) Prose {
	tokens := lexProse(norm.NFC.String(OneLine(text)), 0)
	markUnbalancedBrackets(tokens)
	var prose Prose
	var plain strings.Builder
	flush := func() {
		if plain.Len() > 0 {
			prose = append(prose, Span{Text: plain.String()})
			plain.Reset()
		}
	}
	for len(tokens) > 0 {
		length := measureFormula(tokens)
		candidate := tokens[:max(length, 1)]
		if length > 0 && isFormula(candidate) {
			flush()
			prose = append(prose, Span{joinTokens(candidate), &Formula{newRow(buildNodes(candidate))}})
		} else {
			plain.WriteString(joinTokens(candidate))
		}
		tokens = tokens[len(candidate):]
	}
	flush()
	return prose
}

func joinTokens(tokens []token) string {
	var text strings.Builder
	for _, t := range tokens {
		text.WriteString(t.text)
	}
	return text.String()
}

// markUnbalancedBrackets turns into text each bracket that has no partner, or text between itself and its partner.
// Any opening bracket matches any closing one, as in [0, 1).
func markUnbalancedBrackets(tokens []token) {
	var open []int
	abandon := func() {
		for _, index := range open {
			tokens[index].class = textClass
		}
		open = open[:0]
	}
	for i, t := range tokens {
		switch {
		case t.class == openingClass && len(open) < maxDepth:
			open = append(open, i)
		case t.class == closingClass && len(open) > 0:
			open = open[:len(open)-1]
		case t.class == textClass, t.class == openingClass, t.class == closingClass:
			tokens[i].class = textClass
			abandon()
		}
	}
	abandon()
}

// measureFormula returns the number of leading tokens that can form one formula.
func measureFormula(tokens []token) (length int) {
	if first := tokens[0]; first.class == spaceClass || first.class == separatorClass || first.isScript() {
		return 0
	}
	depth, afterFunction := 0, false
	for i, t := range tokens {
		s := surroundings{tokens, i}
		switch {
		case t.class == textClass:
			return length
		case t.class == openingClass:
			depth++
		case t.class == closingClass:
			depth--
		case depth > 0:
		case t.class == separatorClass && s.neighbor(1).text != "…" && s.at(-1).text != "…":
			if s.at(1).class == spaceClass || t.text != "," {
				return length
			}
		case t.class == spaceClass && !afterFunction && s.at(-1).endsOperand() && s.at(1).startsOperand():
			return length
		}
		if !t.isScript() {
			afterFunction = t.class == functionClass
		}
		if t.class != spaceClass && t.class != separatorClass {
			length = i + 1
		}
	}
	return length
}

// isFormula reports whether the tokens are more than a number, an equation's number or the word "log".
func isFormula(tokens []token) bool {
	return slices.ContainsFunc(tokens, func(t token) bool {
		return t.class == variableClass || t.isScript() || t.isArithmetic() ||
			t.class == functionClass && len(tokens) > 1 ||
			t.class == numberClass && (len(t.nodes) > 1 || t.nodes[0].kind != numberKind)
	})
}

func buildNodes(tokens []token) (nodes []*node) {
	for i, t := range tokens {
		switch s := (surroundings{tokens, i}); t.class {
		case subscriptClass:
			nodes = attachScript(nodes, subscriptIndex, newRow(t.nodes))
		case superscriptClass:
			nodes = attachScript(nodes, superscriptIndex, newRow(t.nodes))
		case spaceClass:
			if s.at(-1).endsOperand() && s.at(1).startsOperand() && nodes[len(nodes)-1].endsOperand() {
				nodes = append(nodes, newLeaf(spaceKind, ","))
			}
		default:
			nodes = append(nodes, t.nodes...)
		}
	}
	return buildRoots(nodes, 0)
}

// buildRoots puts the operand of each √, which is a parenthesis or one symbol, under the radical.
func buildRoots(nodes []*node, depth int) (built []*node) {
	for i := 0; i < len(nodes); i++ {
		if nodes[i].kind != operatorKind || nodes[i].text != "√" || i+1 == len(nodes) || depth > maxDepth {
			built = append(built, nodes[i])
			continue
		}
		operand := nodes[i+1:]
		if end := findClosingBracket(operand); operand[0].isOperator("(") && end > 0 &&
			operand[end].kind == operatorKind {
			built, i = append(built, newParent(rootKind, newRow(buildRoots(operand[1:end], depth+1)))), i+1+end
		} else if operand[0].endsOperand() &&
			operand[0].base().kind != operatorKind &&
			(len(operand) == 1 || !operand[1].isOperator("(")) {
			built, i = append(built, newParent(rootKind, operand[0])), i+1
		} else {
			built = append(built, nodes[i])
		}
	}
	return built
}

// findClosingBracket returns the index of the partner of nodes[0]: 0 if that is no bracket, and -1 if it has none.
func findClosingBracket(nodes []*node) int {
	depth := 0
	for i, n := range nodes {
		if depth += n.depthChange(); depth <= 0 {
			return i
		}
	}
	return -1
}

// Words splits the prose at the spaces outside its formulas.
func (p Prose) Words() []string {
	words := []string{""}
	for _, span := range p {
		pieces := []string{span.Text}
		if span.Formula == nil {
			pieces = strings.Split(span.Text, " ")
		}
		words[len(words)-1] += pieces[0]
		words = append(words, pieces[1:]...)
	}
	return slices.DeleteFunc(words, func(word string) bool { return word == "" })
}
