// Package claimtest runs claims under `go test`.
package claimtest

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/memcap/memcap/internal/release"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
)

// headlineDeviation is the largest deviation in probability that a headline result may miss.
const headlineDeviation = 0.1

// Run runs each claim as a subtest named by its id, which fails unless the
// claim is complete and has the expected verdict. With -v it logs every
// assertion. MEMCAP_SEED and MEMCAP_EFFORT choose the seed and the effort.
// Lemmas are other claims whose statements these use.
func Run(t *testing.T, claims []claim.Claim, lemmas ...claim.Claim) {
	t.Helper()
	seed, err := strconv.ParseUint(cmp.Or(os.Getenv("MEMCAP_SEED"), strconv.Itoa(release.DefaultSeed)), 10, 64)
	if err != nil {
		t.Fatalf("MEMCAP_SEED: %v", err)
	}
	options := claim.Options{Seed: seed, Effort: claim.Effort(os.Getenv("MEMCAP_EFFORT"))}
	runner, err := claim.NewRunner(options, slices.Concat(claims, lemmas)...)
	if err != nil {
		t.Fatalf("MEMCAP_EFFORT: %v", err)
	}
	for _, c := range claims {
		if err := c.Validate(); err != nil {
			t.Error(err)
		}
		if len(c.Checks) == 0 {
			continue
		}
		t.Run(c.ID, func(t *testing.T) {
			entry, err := runner.Run(t.Context(), c)
			if err != nil {
				t.Fatal(err)
			}
			t.Log(describe(entry))
			if !entry.AsExpected() || entry.Problem != "" && entry.Verdict != result.Open {
				t.Errorf("expected %s, got %s. %s\nreplay: %s", entry.Expected, entry.Verdict, entry.Problem,
					entry.Replay)
			}
			for _, formal := range entry.Formal {
				if formal.SampleCount == 0 {
					t.Errorf("no sampled case meets the hypotheses of %s, which may be contradictory: use PinAt",
						formal.Text)
				}
			}
			if entry.Headline > 0 && entry.Detects > headlineDeviation {
				t.Errorf("a headline result must detect a deviation of %g, and this one only %g", headlineDeviation,
					entry.Detects)
			}
		})
	}
}

func describe(entry result.Claim) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s (%s, %d cases): %s", entry.Verdict, entry.Evidence, entry.Cases, entry.Key)
	for _, row := range entry.Rows {
		if row.Verdict != entry.Verdict {
			fmt.Fprintf(&text, "\nrow %s: %s", row.ID, row.Verdict)
		}
	}
	for _, check := range entry.Checks {
		fmt.Fprintf(&text, "\n%s: %s", check.Evidence, check.Method)
		if check.Detects > 0 {
			fmt.Fprintf(&text, "\ndetects %g over %s", check.Detects, check.Range)
		}
		for _, a := range check.Assertions {
			fmt.Fprintf(
				&text,
				"\n%d of %d fail: [%s] %s: %s %s %s at %.200s",
				a.Failed,
				a.Count,
				a.Role,
				a.Name,
				a.Left,
				a.Relation,
				a.Right,
				a.Case,
			)
		}
	}
	return text.String()
}
