// Coqexport writes a Coq project that confirms the catalogue's certificates and witnesses, and prints their counts. It
// fails if an exact witness against a claim has no theorem. Run it in the root of the module.
//
//	go run ./internal/tools/coqexport [-v] DIRECTORY [PATTERN ...]
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/memcap/memcap/internal/outfile"
	"github.com/memcap/memcap/internal/release"
	"github.com/memcap/memcap/props/catalog"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/certificate/coq"
	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/prover"
)

// batchSize is the count of theorems in one script. Coq takes a few seconds to load the libraries of each script.
const batchSize = 40

// export is one certificate or witness of a claim's statement.
type export struct {
	id       string
	relation string // the one that fails, or "" for a certificate
	theorem  coq.Theorem
	err      error
}

func main() {
	isVerbose := flag.Bool("v", false, "list the certificates that assume a step, and are therefore not written")
	flag.Parse()
	if flag.NArg() == 0 {
		fmt.Fprintln(os.Stderr, "usage: coqexport [-v] DIRECTORY [PATTERN ...]")
		os.Exit(2)
	}
	if err := writeProject(flag.Arg(0), flag.Args()[1:], *isVerbose); err != nil {
		fmt.Fprintln(os.Stderr, "coqexport:", err)
		os.Exit(1)
	}
}

func writeProject(directory string, patterns []string, isVerbose bool) error {
	run, exports, err := exportCatalog(context.Background(), patterns)
	if err != nil {
		return err
	}
	printCertificateCounts(exports, isVerbose)
	exports = slices.DeleteFunc(exports, func(e export) bool { return e.theorem.HypothesisCount > 0 })
	if err := writeScripts(directory, exports); err != nil {
		return err
	}
	return writeWitnesses(directory, run.Claims, exports)
}

// exportCatalog runs the selected claims, and returns their exports sorted by title.
func exportCatalog(ctx context.Context, patterns []string) (run result.Run, sorted []export, err error) {
	var mutex sync.Mutex
	exports := map[string]export{}
	options := claim.Options{Seed: release.DefaultSeed, OnProof: func(id string, s expr.Statement, r prover.Result) {
		e := export{id: id}
		if r.Verdict == prover.Holds {
			e.theorem, e.err = coq.FromCertificate(ctx, r.Certificate, s.Formulas())
		} else {
			e.relation = s.Relations[0].String()
			e.theorem, e.err = coq.FromWitness(s, r.Witness, r.Distribution)
		}
		e.theorem.Title = id + ": " + e.theorem.Title
		mutex.Lock()
		defer mutex.Unlock()
		exports[e.theorem.Title] = e
	}}
	run, err = catalog.All().Run(ctx, options, patterns...)
	for _, title := range slices.Sorted(maps.Keys(exports)) {
		sorted, err = append(sorted, exports[title]), errors.Join(err, exports[title].err)
	}
	return run, sorted, err
}

func writeScript(path string, theorems ...coq.Theorem) error {
	return outfile.Write(path, func(w io.Writer) error { return coq.Write(w, theorems...) })
}

func writeScripts(directory string, exports []export) error {
	for i, batch := range slices.Collect(slices.Chunk(exports, batchSize)) {
		var theorems []coq.Theorem
		for _, e := range batch {
			theorems = append(theorems, e.theorem)
		}
		if err := writeScript(filepath.Join(directory, fmt.Sprintf("Statements%d.v", i+1)), theorems...); err != nil {
			return err
		}
	}
	return nil
}

func printCertificateCounts(exports []export, isVerbose bool) {
	count, wholeCount, claims, partialClaims := 0, 0, map[string]bool{}, map[string]bool{}
	for _, e := range exports {
		if e.relation != "" {
			continue
		}
		count++
		claims[e.id] = true
		if e.theorem.HypothesisCount == 0 {
			wholeCount++
			continue
		}
		partialClaims[e.id] = true
		if isVerbose {
			fmt.Printf("%d assumed: %s\n", e.theorem.HypothesisCount, e.theorem.Title)
		}
	}
	fmt.Printf("certificates: %d of %d exported with no hypothesis; all of those of %d of %d claims\n",
		wholeCount, count, len(claims)-len(partialClaims), len(claims))
}
