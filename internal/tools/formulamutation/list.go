package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"math/big"
	"os"
	"path/filepath"
	"regexp"
	"strconv"

	"golang.org/x/tools/go/packages"
)

// mutant is one change to the source text file[start:end].
type mutant struct {
	name       string // "file:line:column original -> changed"
	file       string
	start, end int
	// Either the text is an expression and changed its replacement, or it is the name of a method of reals.Real with
	// its opening parenthesis.
	changed  string
	isMethod bool
}

// replacements maps a function or method of package reals to its mutant. An empty one returns the receiver.
var replacements = map[string]string{"Add": "Sub", "Sub": "Add", "Neg": "", "Ln": "Log2", "Log2": "Ln"}

// bodyToken matches what can change in the body of a formula: a number, a sign or a logarithm.
var bodyToken = regexp.MustCompile(`\b\d+(\.\d+)?\b|[-+]|\bln\b|\blog2\b`)

// changeConstant returns n + 1 for an integer, and 1.1·x for any other decimal.
func changeConstant(text string) string {
	if n, err := strconv.Atoi(text); err == nil {
		return strconv.Itoa(n + 1)
	}
	x, _ := new(big.Rat).SetString(text)
	x.Mul(x, big.NewRat(11, 10))
	placeCount, _ := x.FloatPrec()
	return x.FloatString(placeCount)
}

// listMutants returns every mutant of the exact formulas: the bodies given to expr.Define, and arithmetic on reals.Real.
// Conditions of if statements are left out, since they guard a domain.
func listMutants() (mutants []mutant, err error) {
	var patterns []string
	for directory := range claimDirectories {
		patterns = append(patterns, "./"+directory)
	}
	root, rootErr := os.Getwd()
	loaded, err := packages.Load(&packages.Config{Mode: packages.LoadSyntax}, patterns...)
	if err = errors.Join(err, rootErr); err != nil {
		return nil, err
	}
	if count := packages.PrintErrors(loaded); count > 0 {
		return nil, fmt.Errorf("%d errors in the formula packages: run from the module's root", count)
	}
	for _, pkg := range loaded {
		for _, file := range pkg.Syntax {
			path, _ := filepath.Rel(root, pkg.Fset.File(file.Pos()).Name())
			l := lister{path: path, positions: pkg.Fset, info: pkg.TypesInfo}
			conditions := map[ast.Node]bool{}
			ast.Inspect(file, func(node ast.Node) bool {
				switch n := node.(type) {
				case *ast.IfStmt:
					conditions[n.Cond] = true
				case *ast.CallExpr:
					if !conditions[node] {
						l.addCall(n)
					}
				}
				return !conditions[node]
			})
			mutants = append(mutants, l.mutants...)
		}
	}
	return mutants, nil
}

// lister collects the mutants of one file.
type lister struct {
	path      string
	positions *token.FileSet
	info      *types.Info
	mutants   []mutant
}

func (l *lister) add(start, end token.Pos, description string, m mutant) {
	at := l.positions.Position(start)
	m.name = fmt.Sprintf("%s:%d:%d %s", filepath.ToSlash(l.path), at.Line, at.Column, description)
	m.file, m.start, m.end = l.path, at.Offset, l.positions.Position(end).Offset
	l.mutants = append(l.mutants, m)
}

func (l *lister) addCall(call *ast.CallExpr) {
	selector, isSelector := call.Fun.(*ast.SelectorExpr)
	if !isSelector {
		return
	}
	function, isFunction := l.info.Uses[selector.Sel].(*types.Func)
	if !isFunction || function.Pkg() == nil {
		return
	}
	name := function.Name()
	if function.Pkg().Name() == "expr" && name == "Define" {
		l.addBody(call.Args[1])
	}
	if function.Pkg().Name() != "reals" ||
		function.Signature().Results().String() != "("+function.Pkg().Path()+".Real)" {
		return
	}
	if replacement, found := replacements[name]; found && function.Signature().Recv() != nil {
		l.add(selector.Sel.Pos(), call.Lparen+1, name+" -> "+replacement, mutant{isMethod: true})
	} else if found {
		l.add(selector.Pos(), selector.End(), name+" -> "+replacement, mutant{changed: "reals." + replacement})
	} else if name == "Half" {
		l.add(call.Pos(), call.End(), "1/2 -> 1/3", mutant{changed: "reals.Frac(1, 3)"})
	}
	for _, arg := range call.Args {
		switch value := l.info.Types[arg].Value; {
		case value != nil && value.Kind() == constant.Int && name != "Undefined" && name != "Float":
			changed := changeConstant(value.ExactString())
			l.add(arg.Pos(), arg.End(), value.ExactString()+" -> "+changed, mutant{changed: changed})
		case value != nil && name == "Dec":
			changed := changeConstant(constant.StringVal(value))
			l.add(arg.Pos(), arg.End(), constant.StringVal(value)+" -> "+changed,
				mutant{changed: strconv.Quote(changed)})
		}
	}
}

func (l *lister) addBody(arg ast.Expr) {
	value := l.info.Types[arg].Value
	if value == nil {
		return
	}
	body := constant.StringVal(value)
	for _, match := range bodyToken.FindAllStringIndex(body, -1) {
		original := body[match[0]:match[1]]
		replacement, found := map[string]string{"+": "-", "-": "+", "ln": "log2", "log2": "ln"}[original]
		if !found {
			replacement = changeConstant(original)
		}
		changed := body[:match[0]] + replacement + body[match[1]:]
		l.add(arg.Pos(), arg.End(), "-> "+changed, mutant{changed: strconv.Quote(changed)})
	}
}
