// Package claimfile reads claims from TOML, so that a manuscript can be checked without Go.
//
//	[[claim]]
//	id = "tangent"
//	statement = "ln(1+x) <= x"
//	for = ["x in (-1,inf)"]
//
// docs/own-claims.md lists the keys.
package claimfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/formulas"
)

// The limits of a file.
const (
	MaxFileSize   = 1 << 20 // bytes
	MaxClaimCount = 2000
	maxIDLength   = 160 // bytes
)

const optionPrefix = "options."

var (
	scalarKeys = []string{"id", "statement", "expect", "title", "description", "citation", "model", "trials"}
	listKeys   = []string{"for", "given", "using"}
	idPattern  = regexp.MustCompile(`^[\pL\d][\pL\d_.-]*(/[\pL\d][\pL\d_.-]*)?$`)
)

// Read reads the claims of the file called name. A mistake in it is an [*Error].
func Read(r io.Reader, name string) (claim.Catalog, error) {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), MaxFileSize+1))
	if err != nil {
		return claim.Catalog{}, err
	}
	if len(data) > MaxFileSize {
		return claim.Catalog{}, fmt.Errorf("%s is larger than the limit of %d bytes for a claim file", name,
			MaxFileSize)
	}
	d, err := parseDocument(name, data)
	if err != nil {
		return claim.Catalog{}, err
	}
	if count := len(d.tables); count == 0 || count > MaxClaimCount {
		return claim.Catalog{}, d.errorAt(0, "%d claims: expected 1 to %d, each under a line [[claim]]", count,
			MaxClaimCount)
	}
	catalog := claim.Catalog{File: name}
	for _, table := range d.tables {
		c, err := d.newClaim(table, catalog)
		if err != nil {
			return claim.Catalog{}, err
		}
		catalog.Claims = append(catalog.Claims, c)
		key := result.Claim{ID: c.ID}.Paper()
		if !slices.ContainsFunc(catalog.Sources, func(p result.Paper) bool { return p.Key == key }) {
			catalog.Sources = append(catalog.Sources, result.Paper{Key: key, Name: cmp.Or(key, filepath.Base(name))})
		}
	}
	return catalog, nil
}

// entry is the values of one claim, by key.
type entry map[string][]token

// text returns the value of a scalar key, or "".
func (e entry) text(key string) string { return strings.Join(texts(e[key]), "") }

// formulas returns the values of key, each on one line and without final punctuation.
func (e entry) formulas(key string) (list []string) {
	for _, t := range e[key] {
		list = append(list, strings.TrimRight(strings.Join(strings.Fields(t.text), " "), ",. "))
	}
	return list
}

func (d *document) newEntry(t table) (entry, error) {
	e := entry{}
	for _, f := range t.fields {
		key := f.key.text
		isScalar := slices.Contains(scalarKeys, key) || strings.HasPrefix(key, optionPrefix)
		if _, repeated := e[key]; repeated {
			return nil, d.errorAt(f.key.offset, "the key %.40q occurs twice", key)
		}
		if !isScalar && !slices.Contains(listKeys, key) {
			known := strings.Join(slices.Concat(scalarKeys, listKeys), ", ")
			return nil, d.errorAt(f.key.offset, "unknown key %.40q: expected one of %s, options", key, known)
		}
		if isScalar && len(f.values) != 1 {
			return nil, d.errorAt(f.key.offset, "%.40q has %d values: expected one", key, len(f.values))
		}
		e[key] = f.values
	}
	for _, key := range []string{"id", "statement"} {
		if e[key] == nil {
			return nil, d.errorAt(t.offset, "this claim has no %s", key)
		}
	}
	return e, nil
}

// newClaim converts one table. Earlier holds the claims above it, which it may use as lemmas.
func (d *document) newClaim(t table, earlier claim.Catalog) (c claim.Claim, err error) {
	e, err := d.newEntry(t)
	if err != nil {
		return c, err
	}
	id := e["id"][0]
	if len(id.text) > maxIDLength || !idPattern.MatchString(id.text) {
		return c, d.errorAt(id.offset,
			"invalid id %.40q: expected letters, digits, '.', '-' or '_', in at most %d bytes", id.text, maxIDLength)
	}
	if slices.ContainsFunc(
		earlier.Claims,
		func(other claim.Claim) bool { return strings.EqualFold(other.ID, id.text) },
	) {
		return c, d.errorAt(id.offset, "the id %q occurs twice", id.text)
	}
	c = claim.Claim{
		ID: id.text, Tier: result.MainResult, Title: cmp.Or(e.text("title"), id.text), Setting: e.text("description"),
		Citation: e.text("citation"), Expect: result.Verdict(strings.ToLower(e.text("expect"))),
		Where: fmt.Sprintf("%s, line %d", filepath.Base(d.name), d.errorAt(t.offset, "").Line),
	}
	if c.Expect != "" && c.Expect != result.Holds && c.Expect != result.Refuted {
		return c, d.errorAt(e["expect"][0].offset, `invalid expect %.40q: expected "holds" or "refuted"`, c.Expect)
	}
	domains := texts(e["for"])
	if e["model"] != nil {
		domains = append(domains, successVariable+" in [0,1]")
	}
	statement, err := expr.ParseStatement(e.text("statement"), domains, texts(e["given"]), formulas.All())
	if err != nil {
		return c, d.locateSyntaxError(e, err)
	}
	check := claim.Prove(e.formulas("statement")[0], e.formulas("for")...).Given(e.formulas("given")...)
	if check, err = d.addModel(check, t, e, statement); err != nil {
		return c, err
	}
	for _, use := range e["using"] {
		lemma, substitutions, _ := strings.Cut(use.text, ":")
		found, err := earlier.Find(strings.TrimSpace(lemma))
		if err != nil {
			return c, d.errorAt(use.offset, "a lemma must be an earlier claim: %v", err)
		}
		check = check.Using(found.ID, strings.FieldsFunc(substitutions, func(r rune) bool { return r == ';' })...)
	}
	c.Checks = []claim.Check{check}
	return c, nil
}

func (d *document) locateSyntaxError(e entry, err error) error {
	source := e["statement"][0]
	syntaxErr, found := errors.AsType[*expr.SyntaxError](err)
	if !found {
		return d.errorAt(source.offset, "%v", err)
	}
	inputs := map[expr.Part][]token{expr.InDomain: e["for"], expr.InHypothesis: e["given"]}[syntaxErr.Part]
	if syntaxErr.Index < len(inputs) {
		source = inputs[syntaxErr.Index]
	}
	characters := []rune(source.text)
	before := string(characters[:max(0, min(syntaxErr.Column-1, len(characters)))])
	return d.errorAt(source.offset+len(before), "%s", syntaxErr.Message)
}
