// Package coq exports proofs and witnesses as scripts for Coq 8.16 with Coquelicot and CoqInterval, for an audit that
// trusts nothing of this module but the printing of the statement.
//
// A step that cannot be exported becomes a named hypothesis of the theorem. No script has an axiom or Admitted.
package coq

import (
	"context"
	"embed"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/memcap/memcap/theorems/certificate"
	"github.com/memcap/memcap/theorems/expr"
)

//go:embed prelude/*.v
var preludeFiles embed.FS

// realPreludes are files of lemmas, each of which needs those before it.
var realPreludes = []string{"functions", "algebra", "calculus", "limits", "normal"}

// Theorem is one statement, or its refutation, with a proof in Coq.
type Theorem struct {
	// Title is a comment before the theorem. It is the statement by default.
	Title string
	// HypothesisCount is the count of steps that the theorem assumes. Coq confirms it outright only if this is 0.
	HypothesisCount int

	body         string
	preludeCount int // of realPreludes, that body needs
	hasEntropy   bool
}

// FromCertificate returns the theorem that c proves. It fails if the checker rejects c.
func FromCertificate(ctx context.Context, c *certificate.Certificate, library expr.Library) (Theorem, error) {
	if err := certificate.Check(ctx, c, library); err != nil {
		return Theorem{}, err
	}
	statement, err := c.Parse(library)
	if err != nil {
		return Theorem{}, err
	}
	b := newBuilder(statement)
	proveLeaf := b.newInformationProver(c.Information)
	if !b.isInformation {
		proveLeaf = b.newRealProver(ctx, c.Steps)
	}
	scope, claim := b.newClaim()
	proof := "exact (" + b.generalize(scope, b.prove(scope, claim, proveLeaf)) + ")."
	return b.finish(statement.String(), formatProof("Theorem", "statement", b.quantify(scope, claim), proof)), ctx.Err()
}

// Write writes one script that checks all theorems, each in a module of its own.
func Write(w io.Writer, theorems ...Theorem) error {
	var script strings.Builder
	script.WriteString("(* Written by memcap. Check it with coqc; it needs Coquelicot and CoqInterval. *)\n")
	count, hasEntropy := 1, false
	for _, theorem := range theorems {
		count, hasEntropy = max(count, theorem.preludeCount), hasEntropy || theorem.hasEntropy
	}
	for _, name := range slices.Concat(realPreludes[:count], choose(hasEntropy, []string{"entropy"}, nil)) {
		text, _ := preludeFiles.ReadFile("prelude/" + name + ".v")
		script.WriteString("\n" + string(text))
	}
	for i, theorem := range theorems {
		title := commentEscaper.Replace(strings.Join(strings.Fields(strings.ToValidUTF8(theorem.Title, "?")), " "))
		fmt.Fprintf(&script, "\n(* %s *)\nModule Claim%d.\nSection Proof.\n\n%sEnd Proof.\nEnd Claim%[2]d.\n",
			title, i+1, theorem.body)
	}
	_, err := io.WriteString(w, script.String())
	return err
}

// commentEscaper removes all that Coq's lexer acts on inside a comment. No bracket is left next to a star.
var commentEscaper = strings.NewReplacer(`"`, "''", "*", "·")
