package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

type outcome string

const (
	killed   outcome = "killed"
	timedOut outcome = "timed-out"
	survived outcome = "survived"
	unbuilt  outcome = "unbuilt"
)

// A mutant's tests get slowdown times the CPU time of the unchanged tests, plus
// grace. Unlike wall time, this does not depend on the load of the machine.
const (
	slowdown      = 5
	grace         = 3 * time.Second
	baselineLimit = time.Minute
	wallLimit     = 10 * time.Minute // ends a deadlock, which uses no CPU
	memoryLimit   = 2 << 30          // bytes; ends a loop that allocates
)

// A bench builds and runs the tests of one package at a time.
type bench struct {
	scratch string
	limits  map[string]time.Duration // CPU time by package directory
}

func newBench(scratch string) bench { return bench{scratch, map[string]time.Duration{}} }

// test runs the tests of the mutant's own package against it.
func (b bench) test(m mutant) (outcome, error) {
	overlay, err := b.writeOverlay(m)
	if err != nil {
		return "", err
	}
	dir := filepath.Dir(m.file)
	limit, err := b.limit(dir)
	if err != nil {
		return "", err
	}
	if output, err := b.build(dir, "-overlay", overlay); err != nil {
		if bytes.Contains(output, []byte(".go:")) {
			return unbuilt, nil
		}
		return "", fmt.Errorf("%w: %s", err, output)
	}
	output, used, err := b.runTests(dir, limit)
	var exit *exec.ExitError
	switch {
	case err == nil:
		return survived, nil
	case !errors.As(err, &exit):
		return "", err
	case used > limit-time.Second || bytes.Contains(output, []byte("test timed out")):
		return timedOut, nil
	}
	return killed, nil
}

// limit returns the CPU time allowed in dir, once its unchanged tests have passed.
func (b bench) limit(dir string) (time.Duration, error) {
	if limit, ok := b.limits[dir]; ok {
		return limit, nil
	}
	if output, err := b.build(dir); err != nil {
		return 0, fmt.Errorf("the unchanged tests do not build: %w: %s", err, output)
	}
	output, used, err := b.runTests(dir, baselineLimit)
	if err != nil {
		return 0, fmt.Errorf("the unchanged tests fail: %w: %s", err, output)
	}
	b.limits[dir] = (slowdown*used + grace).Round(time.Second)
	return b.limits[dir], nil
}

// writeOverlay writes the changed file and an overlay that names it.
func (b bench) writeOverlay(m mutant) (string, error) {
	source, err := os.ReadFile(m.file)
	if err != nil {
		return "", err
	}
	if source, err = m.apply(source); err != nil {
		return "", err
	}
	changed, overlay := filepath.Join(b.scratch, "mutant.go"), filepath.Join(b.scratch, "overlay.json")
	index, err := json.Marshal(map[string]map[string]string{"Replace": {m.file: changed}})
	return overlay, errors.Join(err, os.WriteFile(changed, source, 0o600), os.WriteFile(overlay, index, 0o600))
}

func (b bench) binary() string { return filepath.Join(b.scratch, "package.test") }

func (b bench) build(dir string, flags ...string) ([]byte, error) {
	arguments := append([]string{"test", "-c", "-vet=off", "-ldflags=-s -w", "-o", b.binary()}, flags...)
	return exec.Command("go", append(arguments, "./"+dir)...).CombinedOutput()
}

// runTests runs the tests built last, and returns their output and CPU time.
func (b bench) runTests(dir string, limit time.Duration) ([]byte, time.Duration, error) {
	tests := exec.Command("prlimit", fmt.Sprint("--cpu=", limit.Seconds()), fmt.Sprint("--data=", int64(memoryLimit)),
		"--core=0", b.binary(), "-test.failfast", fmt.Sprint("-test.timeout=", wallLimit))
	tests.Dir = dir
	output, err := tests.CombinedOutput()
	if tests.ProcessState == nil {
		return output, 0, err
	}
	return output, tests.ProcessState.UserTime() + tests.ProcessState.SystemTime(), err
}
