package typeset

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// class is the role of a token of prose.
type class int

const (
	textClass class = iota // never part of a formula
	wordClass              // Latin letters, until classifyWord decides
	spaceClass
	variableClass
	numberClass
	functionClass // a function name, or a large operator
	operatorClass
	openingClass
	closingClass
	separatorClass
	subscriptClass
	superscriptClass
)

type token struct {
	class class
	text  string
	nodes []*node
}

// proseToken has a group for each of: literal text (a section, an id, a flag, a lemma's number, a citation), a word,
// a number, and a script.
var proseToken = regexp.MustCompile(
	`(§[\w.–-]*\w|\b[A-D]\.\d+(?:\.\d+)*|\b(?:e\.g|i\.e)\.|\b(?:Appendix|Section|Part|Table) [A-Z]\b|[’'][st]\b|` +
		`\b[a-z]{3,}/[a-z][\w.-]*\w|--[a-z][a-z-]*|\b\d+(?:st|nd|rd|th)\b|little-o|` +
		`\bL\d+\b|\[[A-Z]\. [^\]]{1,400}\]|\b[A-Za-z]+(?:_[A-Za-z]+){2,}\b)|` +
		`([A-Za-z]{3,}(?:[._][A-Za-z]\w+)+|log2|[A-Za-z][A-Za-zÀ-ÖØ-öø-ž]*)|` +
		`([1-9]\d{0,2}(?:,\d{3})+\b|\d+(?:\.\d+)*(?:e[-+−]?\d+)?)|` +
		`([_^](?:\{(?:[^{}]|\{[^{}]*\})+\}|\((?:[^()]|\([^()]*\))+\)|[−-]?(?:\d+(?:\.\d+)?|[A-Za-z]+|\p{Greek}′?)|[∞*])|` +
		`[` + superscripts + `]+|[` + subscripts + `]+)|<=|>=|->|\.\.\.?|.`)

var (
	asciiOperators = map[string]string{"<=": "≤", ">=": "≥", "->": "→", "..": "…", "...": "…", "*": "·", "~": "∼"}
	// shortWords are English words that could be read as a product of variables.
	shortWords = strings.Fields(
		`all an and any are as at be bit but by can do for gap has if in is it its low may new no
		nor not odd of off old on one or our out per row run set so sum the to too two up use was way we yes`,
	)
	greekNames = map[string]string{"eps": "ε", "lambda": "λ", "kappa": "κ", "rho": "ρ", "sigma": "σ", "pi": "π"}
)

// maxProductLength is the largest number of adjacent Latin letters that are read as variables.
const maxProductLength = 3

// lexProse splits text into tokens. Inside a script, which depth counts, every word is mathematics.
func lexProse(text string, depth int) []token {
	var tokens []token
	for _, match := range proseToken.FindAllStringSubmatch(text, -1) {
		t := token{text: match[0]}
		switch {
		case match[1] != "":
		case match[2] != "":
			t.class = wordClass
		case match[3] != "":
			t.class, t.nodes = numberClass, parseNumber(t.text)
		case match[4] != "":
			t = lexScript(t.text, depth)
		default:
			t = lexSymbol(t.text)
		}
		tokens = append(tokens, t)
	}
	for i := range tokens {
		s := surroundings{tokens, i}
		switch t := &tokens[i]; {
		case t.class == wordClass:
			t.class, t.nodes = s.classifyWord(depth > 0)
		case t.class == subscriptClass || t.class == superscriptClass:
			if !s.at(-1).endsOperand() && s.at(-1).class != functionClass {
				t.class = textClass
			}
		case t.text == "-" && depth == 0 && !s.isMinus(), t.text == "*" && !s.at(-1).endsOperand():
			t.class = textClass
		case t.text == "!" && !s.at(-1).endsOperand(), t.text == "/" && s.at(-1).class == textClass:
			t.class = textClass
		case (t.text == "Σ" || t.text == "Π") && s.isLargeOperator():
			t.class, t.nodes = functionClass, []*node{newSymbol(map[string]string{"Σ": "∑", "Π": "∏"}[t.text])}
		}
	}
	return tokens
}

// parseNumber reads 1.5e-9 as 1.5×10⁻⁹.
func parseNumber(text string) []*node {
	mantissa, exponent, found := strings.Cut(text, "e")
	if !found {
		return []*node{newLeaf(numberKind, text)}
	}
	digits := strings.TrimLeft(exponent, "+-−")
	power := []*node{newLeaf(numberKind, strings.TrimLeft(digits[:len(digits)-1], "0")+digits[len(digits)-1:])}
	if strings.ContainsAny(exponent, "-−") {
		power = slices.Insert(power, 0, newSymbol("−"))
	}
	nodes := attachScript([]*node{newLeaf(numberKind, "10")}, superscriptIndex, newRow(power))
	if mantissa == "1" {
		return nodes
	}
	return append([]*node{newLeaf(numberKind, mantissa), newSymbol("×")}, nodes...)
}

func lexScript(text string, depth int) token {
	t, content := token{class: superscriptClass, text: text}, text[1:]
	first, _ := utf8.DecodeRuneInString(text)
	if first == '_' || strings.ContainsRune(subscripts, first) {
		t.class = subscriptClass
	}
	isLabel := first == '^' && len(content) == len("(1)") && content[0] == '(' && isDigit(content[1]) // C^(1)
	switch {
	case first != '_' && first != '^':
		content = norm.NFKD.String(text)
	case content == "*":
		content = "∗"
	case (content[0] == '{' || content[0] == '(') && !isLabel:
		content = content[1 : len(content)-1]
	}
	tokens := lexProse(content, depth+1) // content is shorter than text, and its nesting is bounded by proseToken
	if slices.ContainsFunc(tokens, func(inner token) bool { return inner.class == textClass }) {
		return token{text: text}
	}
	t.nodes = buildNodes(tokens)
	return t
}

func lexSymbol(text string) token {
	t := token{text: text}
	symbol := text
	if replacement, found := asciiOperators[text]; found {
		symbol = replacement
	}
	n := newSymbol(symbol)
	switch {
	case text == " ":
		t.class = spaceClass
	case text == "′" || text == "″" || text == "'":
		t.class, t.nodes = superscriptClass, slices.Repeat([]*node{newSymbol("′")}, 1+strings.Count(text, "″"))
	case text == "°":
		t.class, t.nodes = superscriptClass, []*node{newSymbol("∘")}
	case n == nil || strings.Contains(".%#?", text):
	case n.kind == variableKind || n.isOperator("∞∅"):
		t.class = variableClass
	case n.kind == fractionKind:
		t.class = numberClass
	case n.isOperator(openingBrackets):
		t.class = openingClass
	case n.isOperator(closingBrackets):
		t.class = closingClass
	case n.isOperator(",;:"):
		t.class = separatorClass
	case n.isOperator(largeOperators):
		t.class = functionClass
	default:
		t.class = operatorClass
	}
	if t.nodes == nil && n != nil {
		t.nodes = []*node{n}
	}
	return t
}

func (t token) isScript() bool { return t.class == subscriptClass || t.class == superscriptClass }

func (t token) endsOperand() bool {
	return t.isScript() || t.class == variableClass || t.class == numberClass || t.class == closingClass ||
		t.class == operatorClass && strings.Contains("|‖!", t.text)
}

func (t token) startsOperand() bool {
	return t.class == variableClass || t.class == numberClass || t.class == openingClass ||
		t.class == operatorClass && strings.Contains("|‖√", t.text)
}

// isArithmetic reports whether the token is an operator that does not also punctuate English.
func (t token) isArithmetic() bool {
	return t.class == operatorClass && !strings.Contains("-/!*…", t.text)
}

// surroundings is a token and its neighbours. Those before it are classified already.
type surroundings struct {
	tokens []token
	index  int
}

// at returns the token at an offset, or an empty text token.
func (s surroundings) at(offset int) token {
	if index := s.index + offset; 0 <= index && index < len(s.tokens) {
		return s.tokens[index]
	}
	return token{}
}

// neighbor returns the nearest token other than a space, in the direction -1 or +1.
func (s surroundings) neighbor(direction int) token {
	if s.at(direction).class == spaceClass {
		return s.at(2 * direction)
	}
	return s.at(direction)
}

// isMinus tells the ASCII minus from the hyphen of "ε-reliable" and "2-block".
func (s surroundings) isMinus() bool {
	next := s.neighbor(1)
	isWord := next.class == wordClass && len(next.text) > 1 && s.at(1).class != spaceClass &&
		greekNames[next.text] == ""
	return !isWord && next.class != textClass && (s.index == 0 || s.at(-1).class != textClass)
}

func (s surroundings) isLargeOperator() bool {
	next := s.neighbor(1)
	return next.class == subscriptClass || next.startsOperand() ||
		next.class == wordClass && (len(next.text) == 1 || slices.Contains(proseFunctions, next.text))
}

func (s surroundings) classifyWord(inScript bool) (class, []*node) {
	word, previous, next := s.at(0).text, s.at(-1), s.at(1)
	isAttached := previous.class == variableClass || previous.class == numberClass || previous.isArithmetic() ||
		next.class == variableClass || next.isScript() || next.isArithmetic()
	isNearOperator := s.neighbor(-1).class == operatorClass || s.neighbor(1).class == operatorClass
	isProduct := !inScript && !slices.Contains(shortWords, strings.ToLower(word)) &&
		(isAttached && len(word) <= maxProductLength ||
			len(word) == 2 && (s.neighbor(-1).isArithmetic() || strings.Trim(word, "mnMN") == ""))
	switch {
	case strings.ContainsFunc(word, func(r rune) bool { return r > unicode.MaxASCII }):
	case word == "log2":
		return functionClass, attachScript([]*node{newLeaf(functionKind, "log")}, subscriptIndex,
			newLeaf(numberKind, "2"))
	case greekNames[word] != "" && (isAttached || isNearOperator || inScript):
		return variableClass, []*node{newSymbol(greekNames[word])}
	case slices.Contains(proseFunctions, word) && !inScript, len(word) > 1 && next.text == "(" && !isAttached:
		return functionClass, []*node{newLeaf(functionKind, word)}
	case len(word) == 1 && (inScript || isAttached || s.isVariable()),
		inScript && len(word) == 2 && word != "in" && word != "ln",
		isProduct:
		var nodes []*node
		for _, letter := range word {
			nodes = append(nodes, newSymbol(string(letter)))
		}
		return variableClass, nodes
	case inScript && slices.Contains(proseFunctions, word), len(word) > 1 && next.text == "(":
		return functionClass, []*node{newLeaf(functionKind, word)}
	case inScript:
		return variableClass, []*node{newLeaf(wordKind, word)}
	}
	return textClass, nil
}

// isVariable tells a variable from the article "a" and from a letter of an identifier.
func (s surroundings) isVariable() bool {
	word := s.at(0).text
	switch previous := s.neighbor(-1); {
	case s.at(-1).text == "_" || s.at(1).text == "_" || s.at(-1).text == `\`:
		return false
	case word != "a" && word != "A", s.at(1).class != spaceClass, s.neighbor(1).isArithmetic():
		return true
	case word == "A":
		return previous.text != "" && !strings.Contains(".:?“(", previous.text)
	}
	return s.at(-1).class == operatorClass
}
