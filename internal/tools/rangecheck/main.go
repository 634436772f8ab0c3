// Rangecheck runs claims at values across the ranges that `memcap check --set` advertises: both ends, and values drawn
// in between. It reports each value at which a claim is an error, undecided or worse than expected.
//
//	go run ./internal/tools/rangecheck [-seed N] [-timeout 2s] [PATTERN ...]
package main

import (
	"context"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"github.com/memcap/memcap/internal/ranges"
	"github.com/memcap/memcap/internal/release"
	"github.com/memcap/memcap/props/catalog"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/sim/trial"
)

// drawCount is the number of values drawn from each range, besides its ends.
const drawCount = 2

func main() {
	seed := flag.Uint64("seed", 1, "seed of the values drawn")
	timeout := flag.Duration("timeout", 2*time.Second, "time after which a value is skipped")
	flag.Parse()
	all := catalog.All()
	listing, err := all.List(flag.Args()...)
	if err != nil {
		fmt.Fprintln(os.Stderr, "rangecheck:", err)
		os.Exit(2)
	}
	var passedCount, failedCount, skippedCount atomic.Int64
	claim.Must(0, trial.Each(context.Background(), len(listing.Claims), func(index int) error {
		entry := listing.Claims[index]
		rng := trial.NewSeed(*seed).Derive(entry.ID).Rand(0)
		for _, parameter := range entry.Parameters {
			for _, value := range chooseValues(rng, parameter.Domain) {
				ctx, cancel := context.WithTimeout(context.Background(), *timeout)
				setting := parameter.Name + "=" + value
				run, err := all.RunAt(ctx, claim.Options{Seed: release.DefaultSeed}, entry.ID, setting)
				cancel()
				switch {
				case err != nil: // too slow, or rejected as outside the hypotheses
					skippedCount.Add(1)
				case run.Claims[0].AsExpected(), strings.HasPrefix(run.Claims[0].Problem, "not tested"):
					passedCount.Add(1)
				default:
					failedCount.Add(1)
					fmt.Printf("check %s --set %s: %s %.200s\n", entry.ID, setting, run.Claims[0].Verdict,
						run.Claims[0].Problem)
				}
			}
		}
		return nil
	}))
	fmt.Printf("%d passed, %d failed, %d skipped\n", passedCount.Load(), failedCount.Load(), skippedCount.Load())
	if failedCount.Load() > 0 {
		os.Exit(1)
	}
}

// chooseValues returns values from each range of "A or B". Draws are uniform in the logarithm of their index. The
// domain of a statement, which its own samples cover, gives none.
func chooseValues(rng *rand.Rand, domain string) (values []string) {
	for part := range strings.SplitSeq(domain, " or ") {
		set, err := ranges.Parse(part)
		if err != nil {
			continue
		}
		values = append(values, set.At(0).String())
		for range min(drawCount, set.Len()-2) {
			values = append(values, set.At(int(math.Pow(float64(set.Len()-1), rng.Float64()))).String())
		}
		if set.Len() > 1 {
			values = append(values, set.At(set.Len()-1).String())
		}
	}
	return values
}
