package expr

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Part says which input of [ParseStatement] an error is in.
type Part string

// The inputs of [ParseStatement].
const (
	InStatement  Part = "statement"
	InDomain     Part = "domain"
	InHypothesis Part = "hypothesis"
)

// SyntaxError is an error at a position of the input.
type SyntaxError struct {
	Part    Part
	Index   int // of the domain or hypothesis, from 0
	Input   string
	Column  int // in characters from the start of Input, from 1
	Message string
}

// excerptRadius is the number of characters that an error shows on each side of its position.
const excerptRadius = 50

// Error returns the message, followed by the two lines of Excerpt.
func (e *SyntaxError) Error() string {
	return fmt.Sprintf("invalid %s at column %d: %s\n%s", e.Part, e.Column, e.Message, e.Excerpt())
}

// Excerpt returns the input around the position, with unprintable characters blanked, and a line with a caret.
func (e *SyntaxError) Excerpt() string {
	input := []rune(strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return ' '
		}
		return r
	}, e.Input))
	position := min(max(e.Column-1, 0), len(input))
	before, after := string(input[:position]), string(input[position:])
	if position > excerptRadius {
		before = "…" + string(input[position-excerptRadius:position])
	}
	if len(input) > position+excerptRadius {
		after = string(input[position:position+excerptRadius]) + "…"
	}
	return fmt.Sprintf("  %s%s\n  %*s^", before, after, utf8.RuneCountInString(before), "")
}

type tokenKind uint8

const (
	endToken tokenKind = iota
	numberToken
	nameToken
	symbolToken
)

type token struct {
	kind   tokenKind
	text   string // in its ASCII spelling, where it has one
	offset int    // in bytes
}

func (t token) String() string {
	if t.kind == endToken {
		return "the end of the input"
	}
	return fmt.Sprintf("%.40q", t.text)
}

// spellings maps the alternative spellings of a token to the one that the parser knows.
var spellings = map[string]string{
	"≤": "<=", "⩽": "<=", "≥": ">=", "⩾": ">=", "==": "=", "≠": "!=", "−": "-", "–": "-", "·": "*", "⋅": "*", "×": "*",
	"÷": "/", "**": "^", ":": ";", "→": "->", "∣": "|", "&": "and", "&&": "and", "∈": "in", "∞": "inf", "√": "sqrt",
	"π": "pi", "Φ": "Phi", "infinity": "inf", "Inf": "inf", "ℝ": "R", "ℤ": "int", "∗": "*",
	"≦": "<=", "≧": ">=",
}

// adviseOn returns how to write what a rejected token probably stands for, or "".
func adviseOn(t token) string {
	first, _ := utf8.DecodeRuneInString(t.text)
	switch {
	case t.kind != symbolToken:
		return ""
	case strings.ContainsRune(`\$`, first):
		return "LaTeX is not read: write plain text, as in x/(1 + x) <= ln(1 + x)"
	case strings.ContainsRune("{}[]", first):
		return "terms are grouped by parentheses, as in e^(-x)"
	case first == ',':
		return `relations are joined by "and", and a decimal is written 0.5`
	case first > unicode.MaxASCII:
		return fmt.Sprintf("retype the character %U in ASCII", first)
	}
	return ""
}

const superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹"

var numberSyntax = regexp.MustCompile(`^(?:\d+\.?\d*|\.\d+)(?:[eE][+−-]?\d+)?`)

func isLetter(r rune) bool {
	return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || r > unicode.MaxASCII && greekName(string(r)) != ""
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// prefixFunc returns the longest prefix of text whose characters all satisfy accept.
func prefixFunc(text string, accept func(rune) bool) string {
	return text[:len(text)-len(strings.TrimLeftFunc(text, accept))]
}

// tokenize splits input into tokens. A character that the language does not have becomes a symbol of its own.
func tokenize(input string) (tokens []token) {
	for offset := 0; offset < len(input); {
		rest := input[offset:]
		first, size := utf8.DecodeRuneInString(rest)
		kind, text := symbolToken, rest[:size]
		switch {
		case unicode.IsSpace(first):
			offset += size
			continue
		case strings.ContainsRune(superscripts, first):
			text = prefixFunc(rest, func(r rune) bool { return strings.ContainsRune(superscripts, r) })
			digits := strings.Map(func(r rune) rune {
				return '0' + rune(utf8.RuneCountInString(superscripts[:strings.IndexRune(superscripts, r)]))
			}, text)
			tokens = append(tokens, token{symbolToken, "^", offset}, token{numberToken, digits, offset})
			offset += len(text)
			continue
		case isLetter(first):
			text = prefixFunc(rest, func(r rune) bool { return isLetter(r) || isDigit(r) || r == '_' })
			text += prefixFunc(rest[len(text):], func(r rune) bool { return r == '\'' || r == '′' })
		case (isDigit(first) || first == '.') && numberSyntax.MatchString(rest):
			kind, text = numberToken, numberSyntax.FindString(rest)
			if strings.HasSuffix(text, ".") && strings.HasPrefix(rest[len(text):], ".") { // 1..M
				text = text[:len(text)-1]
			}
		default:
			for _, symbol := range []string{"<=", ">=", "==", "!=", "**", "..", "->", "&&"} {
				if strings.HasPrefix(rest, symbol) {
					text = symbol
				}
			}
		}
		next := token{kind, strings.ReplaceAll(strings.ReplaceAll(text, "−", "-"), "′", "'"), offset}
		if spelling, ok := spellings[text]; ok {
			next.text = spelling
		}
		if first, _ := utf8.DecodeRuneInString(next.text); isLetter(first) && next.text != "and" {
			next.kind = nameToken
		}
		tokens, offset = append(tokens, next), offset+len(text)
	}
	return append(tokens, token{endToken, "", len(input)})
}
