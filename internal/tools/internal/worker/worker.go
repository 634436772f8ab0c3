// Package worker compiles many faults into one binary, each behind a switch, and runs claims in it with one fault
// switched on. The binary is the calling command itself, which must pass control to [Main].
package worker

import (
	"bytes"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"

	"github.com/memcap/memcap/props/catalog"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
)

// timeout ends a run that a fault has sent into a loop.
const timeout = 5 * time.Minute

// Request selects the claims of one run. Unlike `memcap verify`, it does not add the claims that they rest on.
type Request struct {
	IDs              []string // all claims if empty
	Seed             uint64
	StopAtUnexpected bool
}

// ClaimRun is the outcome of one claim.
type ClaimRun struct {
	Entry    result.Claim
	Duration time.Duration
}

// Run serves the request in binary, with the switch of faultNumber on. Faults count from 1, so 0 selects none.
func Run(binary string, faultNumber int, request Request) (runs []ClaimRun, err error) {
	input, err := json.Marshal(request)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	var stderr bytes.Buffer
	command := exec.CommandContext(ctx, binary, "-worker")
	command.Env = append(os.Environ(), fmt.Sprint(switchVariable, "=", faultNumber))
	command.Stdin, command.Stderr = bytes.NewReader(input), &stderr
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("the worker ended with %w: %.300s", err, &stderr)
	}
	err = json.Unmarshal(output, &runs)
	return runs, err
}

// Main parses the flags and calls run, or with -worker serves one request. It exits with code 1 on an error.
func Main(commandName string, run func() error) {
	isWorker := flag.Bool("worker", false, "run the claims requested on stdin (used by this command itself)")
	if flag.Parse(); *isWorker {
		run = func() error { return serve(os.Stdin, os.Stdout) }
	}
	if err := run(); err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", commandName, err)
		os.Exit(1)
	}
}

// serve reads a [Request] from input, runs its claims in order, and writes their outcomes.
func serve(input io.Reader, output io.Writer) error {
	var request Request
	if err := json.NewDecoder(input).Decode(&request); err != nil {
		return err
	}
	all := catalog.All()
	var claims []claim.Claim
	for _, id := range request.IDs {
		c, err := all.Find(id)
		if err != nil {
			return err
		}
		claims = append(claims, c)
	}
	if claims == nil {
		claims = all.Claims
	}
	runner := claim.Must(claim.NewRunner(claim.Options{Seed: request.Seed}, all.Claims...))
	var runs []ClaimRun
	for _, c := range claims {
		if len(c.Checks) == 0 {
			continue
		}
		start := time.Now()
		entry := claim.Must(runner.Run(context.Background(), c))
		runs = append(runs, ClaimRun{entry, time.Since(start)})
		if request.StopAtUnexpected && !entry.AsExpected() {
			break
		}
	}
	return json.NewEncoder(output).Encode(runs)
}
