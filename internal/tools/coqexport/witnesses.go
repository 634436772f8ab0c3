package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/memcap/memcap/internal/outfile"
	"github.com/memcap/memcap/props/result"
)

// modelDirectory has a theorem for each witness that is not one of a statement. Witness.v gives their form.
const modelDirectory = "props/catalog/coq"

var (
	theoremSyntax = regexp.MustCompile(`(?m)^Theorem (\w+) :\s+refutes\b`)
	nameReplacer  = strings.NewReplacer("/", "_", ".", "_", "-", "_")
	relationNames = map[string]string{"=": "eq", "<": "Rlt", "≤": "Rle", "≥": "Rge", ">": "Rgt"}
)

// witnessCounts counts the claims that have a witness, by how Coq confirms it. It cannot confirm a statistical one.
type witnessCounts struct{ exported, modelled, statistical int }

// writeWitnesses copies the models to directory, with a script that holds their theorems against the claims' witnesses.
func writeWitnesses(directory string, claims []result.Claim, exports []export) error {
	models := os.DirFS(modelDirectory)
	imports, theoremNames, err := readModels(models)
	if err != nil {
		return err
	}
	checks, counts, err := matchWitnesses(claims, exports, theoremNames)
	fmt.Printf("witnesses: %d of statements, %d of models; %d statistical, not confirmed\n",
		counts.exported, counts.modelled, counts.statistical)
	return errors.Join(err, os.CopyFS(directory, models), writeScript(filepath.Join(directory, "Functions.v")),
		outfile.Write(filepath.Join(directory, "Confirmed.v"), func(w io.Writer) error {
			_, err := io.WriteString(w, imports+checks)
			return err
		}))
}

// readModels returns the commands that import the models, and the names of their theorems.
func readModels(models fs.FS) (imports string, theoremNames []string, err error) {
	files, err := fs.Glob(models, "*.v")
	for _, file := range files {
		text, readErr := fs.ReadFile(models, file)
		err = errors.Join(err, readErr)
		imports += "From Memcap Require Import " + strings.TrimSuffix(file, ".v") + ".\n"
		for _, match := range theoremSyntax.FindAllStringSubmatch(string(text), -1) {
			theoremNames = append(theoremNames, match[1])
		}
	}
	return imports, theoremNames, err
}

// matchWitnesses returns the commands that check the type of each model's theorem. It fails on an exact witness that
// has no theorem.
func matchWitnesses(
	claims []result.Claim, exports []export, theoremNames []string,
) (checks string, counts witnessCounts, err error) {
	for _, c := range claims {
		switch w, name := c.Witness, nameReplacer.Replace(c.ID); {
		case w == nil:
		case slices.Contains(theoremNames, name):
			relation, _, _ := strings.Cut(w.Relation, " ")
			checks += fmt.Sprintf(
				"Definition %s_checked : refutes %s _ _ (%s) (%s) := @%[1]s.\n",
				name,
				relationNames[relation],
				w.Left,
				w.Right,
			)
			counts.modelled++
		case slices.ContainsFunc(exports, func(e export) bool { return e.id == c.ID && e.relation == w.Assertion }):
			counts.exported++
		case c.Evidence == result.Statistical:
			counts.statistical++
		default:
			err = errors.Join(err, fmt.Errorf("%s has no theorem %s for the witness of %s", modelDirectory, name, c.ID))
		}
	}
	return checks, counts, err
}
