// Faults plants each fault of internal/tools/faults/data, and shows which claims catch it. From the module's root:
//
//	go run ./internal/tools/faults [-all] [-seed N] [FILE or FAULT names]
//
// The faults are compiled once, with a switch for each. A fault must be caught by every claim in its caught_by list,
// and by a failed comparison: a panic, a timeout or a work limit does not count. With -all every claim runs, to show
// all that catch the fault.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/memcap/memcap/internal/tools/internal/worker"
	"github.com/memcap/memcap/props/catalog"
	"github.com/memcap/memcap/props/result"
)

func main() {
	runsAllClaims := flag.Bool("all", false, "run every claim against each fault")
	seed := flag.Uint64("seed", 1, "seed of the runs")
	worker.Main("faults", func() error { return testFaults(flag.Args(), *runsAllClaims, *seed) })
}

func testFaults(names []string, runsAllClaims bool, seed uint64) error {
	faults, err := loadFaults(".")
	if err != nil {
		return err
	}
	// Every fault is compiled whatever the selection, so that Go's build cache serves the next selection too.
	overlay, err := newOverlay(".", faults)
	if err != nil {
		return err
	}
	isSelected := func(f fault) bool {
		return len(names) == 0 || slices.Contains(names, f.Name) || slices.Contains(names, f.group)
	}
	var claimIDs []string
	selectedCount := 0
	for _, f := range faults {
		if isSelected(f) {
			claimIDs, selectedCount = append(claimIDs, f.CaughtBy...), selectedCount+1
		}
	}
	if selectedCount == 0 {
		return fmt.Errorf("no fault or data file has a name in %q", names)
	}
	scratch, err := os.MkdirTemp("", "memcap-faults")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	binary, err := overlay.Build("./internal/tools/faults", scratch)
	if err != nil {
		return err
	}
	if err := checkBaseline(binary, claimIDs, seed); err != nil {
		return err
	}
	missedCount := 0
	for i, f := range faults {
		if !isSelected(f) {
			continue
		}
		fmt.Printf("%s: %s\n", f.Name, f.About)
		switch {
		case f.FailingTest != "":
			err = f.runTest(scratch)
		case runsAllClaims:
			err = f.runClaims(binary, i+1, worker.Request{Seed: seed})
		default:
			err = f.runClaims(binary, i+1, worker.Request{IDs: f.CaughtBy, Seed: seed})
		}
		if err != nil {
			missedCount++
			fmt.Printf("  MISSED: %v\n", err)
		}
	}
	fmt.Printf("%d of %d faults caught\n", selectedCount-missedCount, selectedCount)
	if missedCount > 0 {
		return fmt.Errorf("%d missed", missedCount)
	}
	return nil
}

// checkBaseline returns an error if one of the claims fails without a fault, since it would seem to catch any.
func checkBaseline(binary string, ids []string, seed uint64) error {
	if len(ids) == 0 {
		return nil
	}
	slices.Sort(ids)
	runs, err := worker.Run(binary, 0, worker.Request{IDs: slices.Compact(ids), Seed: seed})
	for _, run := range runs {
		if !run.Entry.AsExpected() {
			err = errors.Join(err, fmt.Errorf("without a fault, %s is %s", run.Entry.ID, run.Entry.Verdict))
		}
	}
	return err
}

// runClaims prints the claims that catch the fault, and returns an error for each in CaughtBy that does not.
func (f fault) runClaims(binary string, number int, request worker.Request) error {
	runs, err := worker.Run(binary, number, request)
	if err != nil {
		return err
	}
	var catchingIDs, requiredIDs []string
	for _, id := range f.CaughtBy {
		c, findErr := catalog.All().Find(id) // id may be a row that c covers
		requiredIDs, err = append(requiredIDs, c.ID), errors.Join(err, findErr)
	}
	for _, run := range runs {
		if entry := run.Entry; hasFailedComparison(entry) {
			catchingIDs = append(catchingIDs, entry.ID)
		} else if slices.Contains(requiredIDs, entry.ID) {
			err = errors.Join(err, fmt.Errorf("%s is %s, with no failed comparison. %s", entry.ID, entry.Verdict,
				entry.Problem))
		}
	}
	fmt.Printf("  caught by %s\n", strings.Join(catchingIDs, ", "))
	return err
}

// hasFailedComparison reports whether the claim's verdict is unexpected because an assertion failed that should pass.
func hasFailedComparison(c result.Claim) bool {
	if c.Verdict == result.Undecided && strings.Contains(c.Problem, "exceeds our rate") {
		return true // claim.T.Converges failed, which refutes no limit
	}
	if c.AsExpected() || c.Witness == nil {
		return false
	}
	switch c.Witness.Role {
	case result.Stated:
		return c.Expected != result.Refuted
	case result.Printed:
		return c.Expected == result.Holds
	}
	return true
}
