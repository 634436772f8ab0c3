package expr

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/memcap/memcap/theorems/reals"
)

// The limits of the language. Input beyond them is a [SyntaxError].
const (
	MaxLength     = 20_000    // characters in one statement, domain or hypothesis
	MaxDepth      = 100       // nested parentheses, calls, signs and powers
	MaxVariables  = 16        // real and integer variables of a statement
	MaxHypotheses = 200       // relations among the hypotheses of a statement
	MaxExponent   = 1_000_000 // magnitude of a rational constant after ^
	MaxSize       = 100_000   // operations in one input once its defined formulas are expanded
)

// function is a built-in function that has an operation of its own.
type function struct {
	name  string
	op    Op
	arity int
}

var functions = []function{
	{"sqrt", OpSqrt, 1}, {"exp", OpExp, 1}, {"ln", OpLn, 1}, {"log2", OpLog2, 1}, {"abs", OpAbs, 1}, {"min", OpMin, 2},
	{"max", OpMax, 2}, {"Phi", OpPhi, 1}, {"Hb", OpHb, 1}, {"floor", OpFloor, 1}, {"ceil", OpCeil, 1},
	{"factorial", OpFactorial, 1}, {"binomial", OpBinomial, 2},
}

func findFunction(name string) (function, bool) {
	if i := slices.IndexFunc(functions, func(f function) bool { return f.name == name }); i >= 0 {
		return functions[i], true
	}
	return function{}, false
}

// isReserved reports whether name cannot be a variable.
func isReserved(name string) bool {
	_, isFunction := findFunction(name)
	return isFunction || slices.Contains([]string{"pi", "inf", "in", "int", "sum", "log"}, name)
}

// parser reads one input by recursive descent. It reports an error by a panic that [parser.run] recovers.
type parser struct {
	library   Library
	variables []string // in scope
	allowFree bool     // whether a variable may be out of scope

	source      SyntaxError
	tokens      []token
	depth, size int
}

// run calls parse on input, which parse must consume whole.
func (p *parser) run(part Part, index int, input string, parse func()) (err error) {
	p.source, p.depth, p.size = SyntaxError{Part: part, Index: index, Input: input}, 0, 0
	if length := utf8.RuneCountInString(input); length > MaxLength {
		p.source.Column = MaxLength + 1
		p.source.Message = fmt.Sprintf("the length is %d characters: the limit is %d", length, MaxLength)
		return new(p.source)
	}
	defer func() {
		switch recovered := recover().(type) {
		case nil:
		case *SyntaxError:
			err = recovered
		default:
			panic(recovered)
		}
	}()
	p.tokens = tokenize(input)
	parse()
	if p.peek().kind != endToken {
		p.failUnexpected(p.peek(), "unexpected")
	}
	return nil
}

// failUnexpected fails at a token that the grammar does not allow. The message is prefix, the token and any advice.
func (p *parser) failUnexpected(at token, prefix string) {
	if advice := adviseOn(at); advice != "" && p.source.Part != InDomain {
		p.failAt(at, "%s %v: %s", prefix, at, advice)
	}
	p.failAt(at, "%s %v", prefix, at)
}

// checkLetterCase fails if name differs only in letter case from one of names.
func (p *parser) checkLetterCase(name token, names ...string) {
	if i := slices.IndexFunc(names, func(known string) bool { return strings.EqualFold(known, name.text) }); i >= 0 {
		p.failAt(name, "unknown name %v: names are case-sensitive; did you mean %s?", name, names[i])
	}
}

func (p *parser) failAt(at token, format string, args ...any) {
	p.source.Column = utf8.RuneCountInString(p.source.Input[:at.offset]) + 1
	p.source.Message = fmt.Sprintf(format, args...)
	panic(new(p.source))
}

func (p *parser) peek() token { return p.tokens[0] }

func (p *parser) next() token {
	current := p.tokens[0]
	if current.kind != endToken {
		p.tokens = p.tokens[1:]
	}
	return current
}

// accept consumes the next tokens if they are texts.
func (p *parser) accept(texts ...string) bool {
	if len(p.tokens) <= len(texts) ||
		!slices.EqualFunc(p.tokens[:len(texts)], texts, func(t token, text string) bool { return t.text == text }) {
		return false
	}
	p.tokens = p.tokens[len(texts):]
	return true
}

func (p *parser) expect(text string) {
	if !p.accept(text) {
		p.failAt(p.peek(), "expected %q, found %v", text, p.peek())
	}
}

// ParseExpr reads an expression, which may have free variables.
func ParseExpr(text string, library Library) (e *Expr, err error) {
	p := parser{library: library, allowFree: true}
	if err := p.run(InStatement, 0, text, func() { e = p.parseOperand() }); err != nil {
		return nil, err
	}
	return e, nil
}

// parseOperand reads a whole expression: a side of a relation or a bound of a domain.
func (p *parser) parseOperand() *Expr {
	start, e := p.peek(), p.parseSum()
	if p.size += e.expandedSize(nil); p.size > MaxSize {
		p.failAt(start, "the expanded formulas exceed the limit of %d operations", MaxSize)
	}
	return e
}

func (p *parser) parseSum() *Expr {
	e := p.parseProduct()
	for {
		switch {
		case p.accept("+"):
			e = Apply(OpAdd, e, p.parseProduct())
		case p.accept("-"):
			e = Apply(OpSub, e, p.parseProduct())
		default:
			return e
		}
	}
}

func (p *parser) parseProduct() *Expr {
	e := p.parseSigned()
	for {
		switch next := p.peek(); {
		case p.accept("*"):
			e = Apply(OpMul, e, p.parseSigned())
		case p.accept("/"):
			e = Apply(OpDiv, e, p.parseSigned())
		case next.kind == numberToken || next.kind == nameToken && next.text != "in" || next.text == "(":
			p.failAt(next, `missing operator before %v: write a product with "*", as in 2*x`, next)
		default:
			return e
		}
	}
}

// parseSigned reads a power with any number of signs: -x^2 is -(x^2), and 2^-x^2 is 2^(-(x^2)).
func (p *parser) parseSigned() *Expr {
	if p.depth++; p.depth > MaxDepth {
		p.failAt(p.peek(), "the nesting exceeds the limit of %d levels", MaxDepth)
	}
	defer func() { p.depth-- }()
	switch {
	case p.accept("-"):
		return Apply(OpNeg, p.parseSigned())
	case p.accept("+"):
		return p.parseSigned()
	}
	baseToken, base := p.peek(), p.parsePrimary()
	if p.accept("!") {
		base = Apply(OpFactorial, base)
	}
	if !p.accept("^") {
		return base
	}
	start, exponent := p.peek(), p.parseSigned()
	if baseToken.text == "e" && base.Op == OpExp {
		return Apply(OpExp, exponent)
	}
	if value, ok := exponent.Rational(); ok && value.Abs(value).Cmp(big.NewRat(MaxExponent, 1)) > 0 {
		p.failAt(start, "the exponent exceeds the limit of %d in magnitude", MaxExponent)
	}
	return Apply(OpPow, base, exponent)
}

func (p *parser) parsePrimary() *Expr {
	switch current := p.next(); {
	case current.kind == numberToken:
		number, err := reals.Parse(current.text)
		if err != nil {
			p.failAt(current, "%v", err)
		}
		value, _ := number.Rat()
		return &Expr{Op: OpNumber, Value: value}
	case current.text == "(":
		e := p.parseSum()
		p.expect(")")
		return e
	case current.text == "|":
		e := p.parseSum()
		p.expect("|")
		return Apply(OpAbs, e)
	case current.text == "log":
		p.failAt(current, `"log" has no base: write ln, log2 or log10`)
	case current.text == "pi":
		return Apply(OpPi)
	case current.kind == nameToken && p.accept("("):
		return p.parseCall(current)
	case current.kind == nameToken:
		return p.parseVariable(current)
	default:
		p.failUnexpected(current, `expected a number, a variable or "(", found`)
	}
	return nil
}

func (p *parser) parseVariable(name token) *Expr {
	_, isFunction := findFunction(name.text)
	formula := p.library.find(name.text)
	switch {
	case slices.Contains(p.variables, name.text):
	case name.text == "e":
		return Apply(OpExp, Int(1))
	case formula != nil && len(formula.parameters) == 0:
		return formula.Call()
	case isFunction:
		p.failAt(name, "the function %s needs parentheses, as in %[1]s(x)", name.text)
	case isReserved(name.text):
		p.failAt(name, "expected a number, a variable or \"(\", found the keyword %v", name)
	case p.allowFree:
	case slices.ContainsFunc(p.tokens, func(t token) bool { return t.text == "for" }):
		p.failAt(name, `the variable %v has no domain: the text after "for" belongs in the flag or key "for"`, name)
	case p.source.Part == InDomain:
		p.checkLetterCase(name, "inf", "pi")
		p.failAt(name, "the variable %v needs a domain before this one", name)
	default:
		p.checkLetterCase(name, "pi")
		p.failAt(name, "the variable %v has no domain: give one such as \"%.40s in (0,inf)\"", name, name.text)
	}
	return Variable(name.text)
}

// parseCall reads what follows "name(".
func (p *parser) parseCall(name token) *Expr {
	switch name.text {
	case "sum":
		return p.parseIndexedSum()
	case "H", "I":
		return p.parseInformation(name)
	}
	builtIn, isBuiltIn := findFunction(name.text)
	formula := p.library.find(name.text)
	switch {
	case isBuiltIn:
	case formula != nil:
		builtIn.arity = len(formula.parameters)
	case slices.Contains(p.variables, name.text):
		p.failAt(name, "%v is a variable, not a function: write a product as %.40s*(…)", name, name.text)
	default:
		names := []string{"sum", "H", "I"}
		for _, f := range functions {
			names = append(names, f.name)
		}
		for _, f := range derivedFunctions() {
			names = append(names, f.name)
		}
		if len(name.text) > 1 && name.text != "phi" { // h and phi usually mean other functions than H and Phi
			p.checkLetterCase(name, names...)
		}
		p.failAt(name, "unknown function %v: expected a named formula or one of %s", name, strings.Join(names, ", "))
	}
	var args []*Expr
	for more := p.peek().text != ")"; more; more = p.accept(",") {
		args = append(args, p.parseSum())
	}
	p.expect(")")
	for (builtIn.op == OpMin || builtIn.op == OpMax) && len(args) > 2 {
		args[1] = Apply(builtIn.op, args[0], args[1])
		args = args[1:]
	}
	if len(args) != builtIn.arity {
		p.failAt(name, "%s has %d argument(s): expected %d", name.text, len(args), builtIn.arity)
	}
	if isBuiltIn {
		return Apply(builtIn.op, args...)
	}
	return formula.Call(args...)
}

// parseNewVariable reads the name of a variable that is not yet in scope.
func (p *parser) parseNewVariable() string {
	name := p.next()
	switch {
	case name.kind != nameToken || isReserved(name.text):
		p.failAt(name, "expected the name of a variable, found %v", name)
	case slices.Contains(p.variables, name.text):
		p.failAt(name, "the variable %v is already declared", name)
	}
	return name.text
}

// parseIndexedSum reads "k, from, to, term)".
func (p *parser) parseIndexedSum() *Expr {
	e := &Expr{Op: OpSum, Name: p.parseNewVariable()}
	outer := p.variables
	for i := range sumTerm + 1 {
		if i == sumTerm {
			p.variables = append(slices.Clip(outer), e.Name)
		}
		p.expect(",")
		e.Args = append(e.Args, p.parseSum())
	}
	p.variables = outer
	p.expect(")")
	return e
}

// parseInformation reads what follows "H(" or "I(".
func (p *parser) parseInformation(name token) *Expr {
	e := &Expr{Op: OpEntropy, Sets: [][]RandomVariable{p.parseRandomVariables()}}
	if name.text == "I" {
		if !p.accept(";") {
			p.failAt(p.peek(), `expected ";", found %v: mutual information is written I(X;Y)`, p.peek())
		}
		e.Op, e.Sets = OpInformation, append(e.Sets, p.parseRandomVariables())
	}
	var condition []RandomVariable
	if p.accept("|") {
		condition = p.parseRandomVariables()
	}
	p.expect(")")
	e.Sets = append(e.Sets, condition)
	return e
}

func (p *parser) parseRandomVariables() (set []RandomVariable) {
	for more := true; more; more = p.accept(",") {
		name := p.next()
		if name.kind != nameToken || isReserved(name.text) || slices.Contains(p.variables, name.text) {
			p.failAt(name,
				"expected a random variable, found %v: a family is written X[1..n], and binary entropy Hb(p)", name)
		}
		v := RandomVariable{Name: name.text}
		if p.accept("[") {
			v.From = p.parseIndex()
			if p.accept("..") {
				v.To = p.parseIndex()
			}
			p.expect("]")
		}
		set = append(set, v)
	}
	return set
}

func (p *parser) parseIndex() *Expr {
	start, index := p.peek(), p.parseSum()
	if index.Contains(OpEntropy, OpInformation) {
		p.failAt(start, "an index cannot contain H or I")
	}
	return index
}
