// Formulamutation plants one wrong constant, sign or logarithm base at a time in the papers' formulas under theorems/,
// and counts the mutants for which `memcap verify` fails. No unit test runs. From the module's root:
//
//	go run ./internal/tools/formulamutation [-seed N] [-size 120] [FILE or FILE:LINE ...]
//
// The sample is compiled once, with a switch for each mutant. A run takes the claims of verify, the nearest and
// cheapest first, and stops at the first unexpected verdict.
package main

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/memcap/memcap/internal/release"
	"github.com/memcap/memcap/internal/tools/internal/worker"
	"github.com/memcap/memcap/sim/trial"
)

// outcome is the result of one mutant. One that crashes the worker or reaches its timeout is not caught.
type outcome struct {
	isCaught    bool
	description string
}

// claimDirectories maps each package of formulas to the directories of the claims that are tried first.
var claimDirectories = map[string][]string{
	"theorems/storage":  {"chapter1", "chapter4", "chapter6"},
	"theorems/classify": {"chapter5", "appendixb"},
	"theorems/laplace":  {"appendixa"},
	"theorems/capacity": {"venkatesh"},
	"theorems/classic":  {"classic"},
}

func main() {
	seed := flag.Uint64("seed", 1, "seed of the sample")
	size := flag.Int("size", 120, "number of mutants in the sample")
	worker.Main("formulamutation", func() error { return testSample(flag.Args(), *seed, *size) })
}

// selectSample orders by a hash, so that a change to one file leaves the order of the other files' mutants as it was.
func selectSample(mutants []mutant, prefixes []string, seed uint64, size int) []mutant {
	mutants = slices.DeleteFunc(mutants, func(m mutant) bool {
		return len(prefixes) > 0 && !slices.ContainsFunc(prefixes,
			func(p string) bool { return strings.HasPrefix(m.name, p) })
	})
	rank := func(m mutant) []byte {
		sum := sha256.Sum256(fmt.Appendf(nil, "%d %s", seed, m.name))
		return sum[:]
	}
	slices.SortFunc(mutants, func(a, b mutant) int { return bytes.Compare(rank(a), rank(b)) })
	return mutants[:max(0, min(size, len(mutants)))]
}

func testSample(prefixes []string, seed uint64, size int) error {
	all, err := listMutants()
	if err != nil {
		return err
	}
	total := len(all)
	sample := selectSample(all, prefixes, seed, size)
	fmt.Printf("testing %d of %d mutants\n", len(sample), total)
	scratch, err := os.MkdirTemp("", "memcap-formulamutation")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	overlay, err := newOverlay(sample)
	if err != nil {
		return err
	}
	binary, err := overlay.Build("./internal/tools/formulamutation", scratch)
	if err != nil {
		return err
	}
	// runClaims stops at the first claim that is not as expected.
	runClaims := func(mutantNumber int, ids []string) ([]worker.ClaimRun, error) {
		return worker.Run(binary, mutantNumber,
			worker.Request{IDs: ids, Seed: release.DefaultSeed, StopAtUnexpected: true})
	}
	baseline, err := runClaims(0, nil)
	if err != nil {
		return err
	}
	if last := baseline[len(baseline)-1].Entry; !last.AsExpected() {
		return fmt.Errorf("without a mutant, %s is %s", last.ID, last.Verdict)
	}
	caughtCount, testedCount := 0, 0
	err = trial.InOrder(context.Background(), len(sample), func(index int) (outcome, error) {
		runs, err := runClaims(index+1, orderClaims(baseline, sample[index]))
		if err != nil {
			return outcome{description: err.Error()}, nil
		}
		if last := runs[len(runs)-1].Entry; !last.AsExpected() {
			return outcome{true, fmt.Sprintf("%s is %s", last.ID, last.Verdict)}, nil
		}
		return outcome{description: "survived"}, nil
	}, func(o outcome) error {
		name := sample[testedCount].name
		testedCount++
		if !o.isCaught {
			fmt.Printf("MISSED  %s: %s\n", name, o.description)
		} else {
			caughtCount++
			fmt.Printf("caught  %s: %s\n", name, o.description)
		}
		return nil
	})
	fmt.Printf("%d of %d mutants caught\n", caughtCount, len(sample))
	return err
}

// orderClaims returns the id of every claim: first those near the mutant's package, and then by cost.
func orderClaims(baseline []worker.ClaimRun, m mutant) (ids []string) {
	distance := func(run worker.ClaimRun) int {
		if slices.Contains(claimDirectories[filepath.ToSlash(filepath.Dir(m.file))],
			filepath.Base(filepath.Dir(run.Entry.Source))) {
			return 0
		}
		return 1
	}
	for _, run := range slices.SortedFunc(slices.Values(baseline), func(a, b worker.ClaimRun) int {
		return cmp.Or(cmp.Compare(distance(a), distance(b)), cmp.Compare(a.Duration, b.Duration))
	}) {
		ids = append(ids, run.Entry.ID)
	}
	return ids
}
