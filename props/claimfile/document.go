package claimfile

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// Error is a mistake at a position of a claim file.
type Error struct {
	File         string
	Line, Column int // from 1; the column counts characters
	Message      string
}

func (e *Error) Error() string {
	return fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, e.Column, e.Message)
}

// token is a key or a scalar value, and the byte offset at which its text begins.
type token struct {
	text   string
	offset int
}

// field is a key, with its value or the elements of its array. The key of an option is "options.NAME".
type field struct {
	key    token
	values []token
}

// table is one [[claim]].
type table struct {
	offset int
	fields []field
}

// document is a TOML file that keeps the position of every value, which a decoder into structs would lose.
type document struct {
	name   string
	data   []byte
	tables []table
}

func (d *document) errorAt(offset int, format string, args ...any) *Error {
	before := d.data[:min(offset, len(d.data))]
	return &Error{
		File: d.name, Line: 1 + bytes.Count(before, []byte("\n")),
		Column: 1 + utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]), Message: fmt.Sprintf(format, args...),
	}
}

const backslashAdvice = "a backslash in double quotes starts a TOML escape; statements are plain text, not LaTeX, " +
	"and other text can go in single quotes"

// latexEscape matches a double-quoted string up to a LaTeX command that is also a valid escape, such as \frac.
var latexEscape = regexp.MustCompile(`^"(?:[^\\]|\\(?s:.))*?(\\(?:[befrt][a-z]+|n(?:u|eq?)\b))`)

func parseDocument(name string, data []byte) (*document, error) {
	d := &document{name: name, data: data}
	// The decoder checks the syntax and rejects repeated keys.
	if err := toml.Unmarshal(data, &struct{}{}); err != nil {
		located := &Error{
			File:    name,
			Line:    1,
			Column:  1,
			Message: "invalid TOML: " + strings.TrimPrefix(err.Error(), "toml: "),
		}
		if decodeErr, found := errors.AsType[*toml.DecodeError](err); found {
			located.Line, located.Column = decodeErr.Position()
			switch line := strings.Split(string(data), "\n")[max(located.Line-1, 0)]; {
			case strings.Contains(located.Message, "escape"):
				located.Message += ": " + backslashAdvice
			case strings.ContainsAny(line, "“”‘’") && !strings.ContainsAny(line, `"'`):
				located.Message = `invalid TOML: a string needs straight quotes (" or '), not typographic ones`
			}
		}
		return nil, located
	}
	var parser unstable.Parser
	parser.Reset(data)
	prefix := ""
	for parser.NextExpression() {
		node := parser.Expression()
		key := joinKey("", node)
		switch {
		case node.Kind == unstable.ArrayTable && strings.EqualFold(key.text, "claim"):
			d.tables, prefix = append(d.tables, table{offset: key.offset}), ""
		case node.Kind == unstable.Table && strings.EqualFold(key.text, "claim.options") && len(d.tables) > 0:
			prefix = optionPrefix
		case node.Kind == unstable.KeyValue && len(d.tables) > 0:
			if err := d.addField(prefix, node); err != nil {
				return nil, err
			}
		default:
			return nil, d.errorAt(key.offset, "unexpected %.40q: each claim begins with a line [[claim]]", key.text)
		}
	}
	return d, parser.Error()
}

// joinKey returns the dotted key of a table or key-value node.
func joinKey(prefix string, node *unstable.Node) token {
	var parts []string
	var offset int
	for keys := node.Key(); keys.Next(); {
		if parts = append(parts, string(keys.Node().Data)); len(parts) == 1 {
			offset = int(keys.Node().Raw.Offset)
		}
	}
	return token{prefix + strings.Join(parts, "."), offset}
}

// addField adds a key-value node to the last table. An inline table adds a field for each of its keys.
func (d *document) addField(prefix string, node *unstable.Node) error {
	key, value := joinKey(prefix, node), node.Value()
	added := field{key: token{strings.ToLower(key.text), key.offset}}
	elements := []*unstable.Node{value}
	if value.Kind == unstable.InlineTable || value.Kind == unstable.Array {
		elements = nil
		for children := value.Children(); children.Next(); {
			elements = append(elements, children.Node())
		}
	}
	for _, element := range elements {
		switch element.Kind {
		case unstable.KeyValue:
			if err := d.addField(key.text+".", element); err != nil {
				return err
			}
		case unstable.String:
			raw := d.data[element.Raw.Offset:][:element.Raw.Length]
			if m := latexEscape.FindSubmatchIndex(raw); m != nil {
				return d.errorAt(int(element.Raw.Offset)+m[2], "invalid %.40s: %s", raw[m[2]:m[3]], backslashAdvice)
			}
			// With escapes the text is not in the source, and positions count from the opening quote.
			start := max(bytes.Index(raw, element.Data), 1)
			added.values = append(added.values, token{string(element.Data), int(element.Raw.Offset) + start})
		case unstable.Integer, unstable.Float:
			added.values = append(added.values,
				token{strings.ReplaceAll(string(element.Data), "_", ""), int(element.Raw.Offset)})
		default:
			return d.errorAt(key.offset, "invalid value of %.40q: expected text, a number or a list of them", key.text)
		}
	}
	if last := &d.tables[len(d.tables)-1]; value.Kind != unstable.InlineTable {
		last.fields = append(last.fields, added)
	}
	return nil
}

func texts(tokens []token) (list []string) {
	for _, t := range tokens {
		list = append(list, t.text)
	}
	return list
}
