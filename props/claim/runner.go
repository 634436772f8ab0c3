package claim

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/memcap/memcap/internal/release"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/trial"
	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/prover"
)

// Effort is how much work a run does. Both efforts give the same verdicts.
type Effort string

// The efforts.
const (
	Quick Effort = "quick"
	Full  Effort = "full"
)

// Options says how to run claims. The number of workers comes from the
// context: see [trial.WithJobs].
type Options struct {
	Effort Effort // quick, unless set
	Seed   uint64
	// Command is the program whose `check` replays a claim. Without one, replay is by `go test`.
	Command string
	// Progress, if set, is called after each claim of a catalogue, from any goroutine.
	Progress func(done, total int)
	// OnProof, if set, receives each certificate, and the witness of each false relation of a statement, from any
	// goroutine.
	OnProof func(id string, statement expr.Statement, outcome prover.Result)
}

// Runner runs claims under one set of options. It is safe for concurrent use.
type Runner struct {
	options Options
	catalog Catalog  // those whose statements can be lemmas
	shared  sync.Map // trial.Seed to func() V
}

// NewRunner returns a runner, or an error for an unknown effort. [Check.Using] looks lemmas up in claims.
func NewRunner(options Options, claims ...Claim) (*Runner, error) {
	return Catalog{Claims: claims}.newRunner(options)
}

// Run decides a claim. It returns an error only if ctx ends; a fault in a check
// is the verdict error. Every premise of a proof is listed as an assumption: [Catalog.Run] resolves them.
func (r *Runner) Run(ctx context.Context, c Claim) (result.Claim, error) {
	return r.decide(ctx, c, nil)
}

// checkRun is one check of a claim, as it runs.
type checkRun struct {
	ctx    context.Context
	runner *Runner
	claim  *Claim
	check  Check
	plan   plan
	alpha  float64 // the false-alarm probability of each estimate
	found  *record
}

func (r *Runner) decide(ctx context.Context, c Claim, set setting) (result.Claim, error) {
	var entry result.Claim
	fault := recoverPanic(func() {
		entry = c.describe()
		runs := r.prepare(ctx, &c, set)
		for _, run := range runs {
			for _, test := range run.plan.cases {
				if run.runCase(test, r.root(), run.found); ctx.Err() != nil {
					return
				}
			}
		}
		r.evaluate(&entry, &c, runs, set)
	})
	if fault != nil {
		entry.ID, entry.Expected = c.ID, cmp.Or(c.Expect, result.Holds)
		entry.Outcome = result.Outcome{
			Verdict: result.Error,
			Problem: fmt.Sprint(fault),
			Replay:  r.replay(c.ID, set.join(",")),
		}
	}
	if !entry.AsExpected() {
		entry.Finding, entry.Correction = "", "" // they describe the expected outcome
	}
	return entry, ctx.Err()
}

func (r *Runner) root() trial.Seed { return trial.NewSeed(r.options.Seed) }

// prepare lays out the cases of each check, and splits the false-alarm probability
// before any is run. The split is that of the whole claim even under a setting,
// so that a replay shows the same intervals.
func (r *Runner) prepare(ctx context.Context, c *Claim, set setting) (runs []*checkRun) {
	var declared, needed int
	for i, check := range c.Checks {
		ask := request{
			ctx: ctx, runner: r, claim: c, earlier: runs, effort: r.options.Effort, statistical: check.estimates > 0,
			seed: r.root().Derive(c.ID, "rapid", strconv.Itoa(i)).Uint64(),
		}
		selected := !check.fullOnly || ask.effort == Full
		var layout plan
		if selected && (set == nil || ask.statistical) {
			layout = Must(check.plan(ask))
			declared += check.estimates * len(layout.cases)
		}
		if set != nil {
			// A check for full effort is the last resort for values that no other reaches.
			selected = check.accepts(set) && (selected || len(runs) == 0)
			if ask.set = check.restrict(set); selected {
				layout = Must(check.plan(ask))
			}
		}
		if selected {
			needed += check.estimates * len(layout.cases)
			runs = append(runs,
				&checkRun{ctx: ctx, runner: r, claim: c, check: check, plan: layout, found: newRecord()})
		}
	}
	for _, run := range runs {
		run.alpha = FalseAlarm / float64(max(declared, needed, 1))
	}
	return runs
}

// runCase runs one case into log, and returns log.
func (c *checkRun) runCase(test testCase, root trial.Seed, log *record) *record {
	t := &T{
		caseRun: &caseRun{checkRun: c, test: test, root: root, log: log},
		role:    result.Stated,
		scope:   &scope{label: test.label},
	}
	switch cause := recoverPanic(func() { test.run(t) }).(type) {
	case nil, skipped:
	case workLimit:
		log.undecided = cmp.Or(log.undecided, withLocation(test.label, string(cause)))
	default:
		log.internalError = cmp.Or(log.internalError, withLocation(test.label, fmt.Sprint(cause)))
	}
	return log
}

// recoverPanic returns what work panicked with, or nil.
func recoverPanic(work func()) (cause any) {
	defer func() { cause = recover() }()
	work()
	return nil
}

func withLocation(label, text string) string {
	if label == "" {
		return text
	}
	return fmt.Sprintf("at %.200s: %s", label, text)
}

var shellWord = regexp.MustCompile(`^[\w.,/=+-]+$`)

// quoteForShell makes text one word of a POSIX shell.
func quoteForShell(text string) string {
	if shellWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

// replay returns the command that runs a claim again, at the given parameters if any.
func (r *Runner) replay(id, set string) string {
	if r.options.Command == "" {
		return fmt.Sprintf("MEMCAP_SEED=%d MEMCAP_EFFORT=%s go test ./... -run '/%s$'", r.options.Seed,
			r.options.Effort, id)
	}
	command := r.options.Command + " check " + id
	if r.catalog.File != "" {
		command += " --file " + quoteForShell(r.catalog.File)
	}
	if set != "" {
		command += " --set " + quoteForShell(set)
	}
	if r.options.Seed != release.DefaultSeed {
		command += fmt.Sprintf(" --seed %d", r.options.Seed)
	}
	if r.options.Effort != Quick {
		command += " --effort " + string(r.options.Effort)
	}
	return command
}
