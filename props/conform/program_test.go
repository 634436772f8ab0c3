//go:build unix

package conform_test

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/memcap/memcap/props/conform"
)

const patient = time.Minute

func start(
	ctx context.Context, t *testing.T, timeout time.Duration, script string, arguments ...string,
) *conform.Program {
	t.Helper()
	program, err := conform.Start(ctx, timeout, "sh", append([]string{"-c", script, "sh"}, arguments...)...)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(program.Close)
	return program
}

func TestProgram_FollowsTheProtocol(t *testing.T) {
	log := filepath.Join(t.TempDir(), "requests")
	program := start(t.Context(), t, patient,
		`while read -r line; do echo "$line" >>"$1"; echo '{"recalled":[[-1]],"separable":true}'; done`, log)
	a, b, c := [][]int8{{1, -1}}, [][]int8{{-1}}, [][]int8{{1, 1}}
	recalled, recallErr := program.Recall(a, b, c)
	_, stepErr := program.Step(a, c)
	separable, separableErr := program.Separable(a, b[0])
	requests, readErr := os.ReadFile(log)
	if err := errors.Join(recallErr, stepErr, separableErr, readErr); err != nil || !separable || recalled[0][0] != -1 {
		t.Fatal(recalled, separable, err)
	}
	want := `{"inputs":[[1,-1]],"outputs":[[-1]],"probes":[[1,1]]}
{"patterns":[[1,-1]],"probes":[[1,1]]}
{"points":[[1,-1]],"labels":[-1]}
`
	if string(requests) != want {
		t.Errorf("got %s", requests)
	}
}

func TestProgram_ReportsOneError(t *testing.T) {
	large := slices.Repeat([][]int8{{1, -1}}, 100_000) // more than a pipe holds
	for _, c := range []struct {
		script, want string
		timeout      time.Duration
	}{
		{`sleep 600`, "no reply within 200ms", 200 * time.Millisecond},
		{`cat >/dev/null`, "flush", 200 * time.Millisecond},
		{`echo first >&2; echo last words >&2; exit 3`, "(exit status 3); its standard error ends `last words`", patient},
		{`exec >&-; sleep 600`, "closed its output", patient},
		{`head -n 1 >/dev/null; printf 'hello\033[2J\n'; sleep 600`, `"hello\x1b[2J", which is not JSON`, patient},
		{`cat /dev/zero`, "a line of over", patient},
	} {
		program := start(t.Context(), t, c.timeout, c.script)
		_, err := program.Step(large, large)
		if _, again := program.Step(large, large); err == nil || !strings.Contains(err.Error(), c.want) ||
			!errors.Is(again, err) {
			t.Errorf("%s: got %v and then %v, want %q", c.script, err, again, c.want)
		}
	}
}

// The program's child holds a named pipe open, so the pipe ends only when the child does.
func TestClose_KillsChildren(t *testing.T) {
	for _, terminalErr := range []string{"close", "exit", "rubbish", "cancel"} {
		pipe := filepath.Join(t.TempDir(), "alive")
		if err := syscall.Mkfifo(pipe, 0o600); err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		program := start(ctx, t, patient,
			`sleep 30 >"$1" 2>&1 & read -r line; [ "$2" = exit ] && exit; echo rubbish; sleep 30`, pipe, terminalErr)
		alive, err := os.Open(pipe)
		if err != nil {
			t.Fatal(err)
		}
		defer alive.Close()
		began := time.Now()
		switch terminalErr {
		case "close":
			program.Close()
		case "cancel":
			cancel()
		default:
			_, _ = program.Step([][]int8{{1}}, [][]int8{{1}})
		}
		if _, err := io.ReadAll(alive); err != nil || time.Since(began) > 20*time.Second {
			t.Errorf("%s: the child lived on (%v)", terminalErr, err)
		}
	}
}

func TestStart_RejectsWhatCannotRun(t *testing.T) {
	if _, err := conform.Start(t.Context(), patient, filepath.Join(t.TempDir(), "missing")); !errors.Is(
		err,
		os.ErrNotExist,
	) {
		t.Errorf("got %v", err)
	}
	if _, err := conform.Start(t.Context(), 0, "sh"); err == nil {
		t.Error("a timeout of 0 is accepted")
	}
}
