package coq

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/memcap/memcap/theorems/expr"
)

// builder collects the lemmas of one theorem. Only those that the theorem uses are written, so an attempt that fails
// leaves no trace. Until then a lemma is called by a marker, which no printed term contains.
type builder struct {
	printer
	statement    expr.Statement // expanded
	distribution *expr.Distribution
	definitions  strings.Builder
	lemmas       []lemma
	names        map[string]string   // the markers of lemmas, by statement
	simplified   map[string]equation // the results of simplify, by the text of its argument
}

type lemma struct {
	marker, text string
	isAssumed    bool
}

// preludeUses match the names by which a proof shows that it needs each of realPreludes after the first.
var preludeUses = []*regexp.Regexp{
	stepSyntax, regexp.MustCompile(`\bD_(id|const)\b`), regexp.MustCompile(`\bT_of_C\b`),
	regexp.MustCompile(`\b(D_Phi|Phi_(range|order|opposite|vanishes))\b`),
}

var markerSyntax = regexp.MustCompile("\x00[0-9]+\x00")

func newBuilder(statement expr.Statement) *builder {
	b := &builder{statement: statement.Expand(), names: map[string]string{}, simplified: map[string]equation{}}
	b.printer = printer{isInformation: statement.IsInformation(), opaque: map[string]int{}}
	for _, domain := range statement.Domains {
		if domain.Integer && b.isInformation {
			b.integers = append(b.integers, domain.Variable)
		}
	}
	return b
}

func formatProof(keyword, name, statement string, tactics ...string) string {
	return fmt.Sprintf("%s %s : %s.\nProof.\n  %s\nQed.\n\n", keyword, name, statement, strings.Join(tactics, "\n  "))
}

func (b *builder) add(statement string, isAssumed bool, format func(marker string) string) string {
	if b.names[statement] == "" {
		marker := fmt.Sprint("\x00", len(b.lemmas), "\x00")
		b.names[statement], b.lemmas = marker, append(b.lemmas, lemma{marker, format(marker), isAssumed})
	}
	return b.names[statement]
}

// addLemma proves statement by tactics, and returns its marker.
func (b *builder) addLemma(statement string, tactics ...string) string {
	return b.add(statement, false,
		func(marker string) string { return formatProof("Lemma", marker, statement, tactics...) })
}

// assume makes statement a hypothesis of the theorem, and returns its marker.
func (b *builder) assume(statement, reason string) string {
	return b.add(statement, true, func(marker string) string {
		return fmt.Sprintf("(* Not exported: %s. *)\nHypothesis %s : %s.\n\n", commentEscaper.Replace(reason), marker,
			statement)
	})
}

// finish returns theorem, which is the text of one, after the lemmas that it uses.
func (b *builder) finish(title, theorem string) Theorem {
	isUsed := map[string]bool{}
	var used []lemma
	for _, l := range slices.Backward(append(b.lemmas, lemma{text: theorem})) {
		if l.marker != "" && !isUsed[l.marker] {
			continue
		}
		for _, marker := range markerSyntax.FindAllString(l.text, -1) {
			isUsed[marker] = true
		}
		used = append(used, l)
	}
	result, names := Theorem{Title: title}, map[string]string{}
	var texts []string
	for _, name := range slices.Sorted(maps.Keys(b.opaque)) {
		if slices.ContainsFunc(used, func(l lemma) bool { return strings.Contains(l.text, name) }) {
			texts = append(texts, fmt.Sprintf("Variable %s : %sR.\n", name, strings.Repeat("R -> ", b.opaque[name])))
		}
	}
	for id, name := range b.families {
		texts = append(texts, fmt.Sprintf("Notation %s := %d%%nat (only parsing).\n", name, id))
	}
	texts = append(texts, b.definitions.String())
	for _, l := range slices.Backward(used) {
		if names[l.marker] = fmt.Sprint("lemma", len(names)+1-result.HypothesisCount); l.isAssumed {
			result.HypothesisCount++
			names[l.marker] = fmt.Sprint("assumed", result.HypothesisCount)
		}
		texts = append(texts,
			markerSyntax.ReplaceAllStringFunc(l.text, func(marker string) string { return names[marker] }))
	}
	result.body, result.hasEntropy = strings.Join(texts, ""), b.isInformation
	for i, use := range preludeUses {
		if use.MatchString(result.body) {
			result.preludeCount = i + 2
		}
	}
	return result
}
