package conform_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/memcap/memcap/props/conform"
	"github.com/memcap/memcap/props/conform/builtin"
	"github.com/memcap/memcap/sim/signs"
)

type correctCore = naive[int64]

func constant(sign int8) func(int8) int8 { return func(int8) int8 { return sign } }

func keep(state int8) int8 { return state }

func randomTies() func(int8) int8 {
	rng := rand.New(rand.NewPCG(1, 2))
	return func(int8) int8 { return int8(2*rng.IntN(2) - 1) }
}

func requireCauses(t *testing.T, err error, causes ...string) []*conform.Failure {
	t.Helper()
	failures, terminalErr := conform.Failures(err)
	if terminalErr != nil || len(failures) != len(causes) {
		t.Fatalf("want the causes %q, got: %v", causes, err)
	}
	for i, cause := range causes {
		if !strings.Contains(failures[i].Cause, cause) {
			t.Errorf("want the cause %q, got: %v", cause, failures[i])
		}
	}
	return failures
}

func TestTestHopfield_AcceptsEachDeclaredTieRule(t *testing.T) {
	for ties, rule := range map[conform.Ties]func(int8) int8{"": nil, conform.Minus: constant(-1), conform.Zero: constant(0), conform.Keep: keep, conform.Any: randomTies()} {
		requireCauses(t, conform.TestHopfield(t.Context(), correctCore{tie: rule}, conform.Options{Ties: ties}))
	}
	requireCauses(t,
		conform.TestAssociator(t.Context(), correctCore{tie: constant(0)}, conform.Options{Ties: conform.Zero}))
}

func TestTestHopfield_NamesFaults(t *testing.T) {
	for _, c := range []struct {
		core   conform.Hopfield
		causes []string
	}{
		{correctCore{diagonal: true}, []string{"diagonal"}},
		{correctCore{inTurn: true}, []string{"one after another"}},
		{correctCore{dropLast: true}, []string{"last stored pattern"}},
		{correctCore{padded: true}, []string{"partly filled word"}},
		{correctCore{tie: constant(-1)}, []string{"--ties minus"}},
		{correctCore{tie: keep}, []string{"--ties keep"}},
		{correctCore{tie: randomTies()}, []string{"--ties any"}},
		{correctCore{diagonal: true, tie: constant(0)}, []string{"not set to zero; and a zero field gives 0"}},
		{naive[int16]{}, []string{"weights overflow 16 bits"}},
		{naive[int8]{diagonal: true}, []string{"diagonal"}},
		{stepFunc(func(_, probes [][]int8) ([][]int8, error) { return probes[:1], nil }), []string{"wrong shape"}},
	} {
		requireCauses(t, conform.TestHopfield(t.Context(), c.core, conform.Options{}), c.causes...)
	}
}

func TestTestAssociator_ShrinksRepeatCounts(t *testing.T) {
	got := requireCauses(t, conform.TestAssociator(t.Context(), naive[int8]{}, conform.Options{}), "weights overflow 8 bits")[0]
	want := &conform.Failure{
		Property: "large and unequal repeat counts", Request: `{"inputs":[[1]×128],"outputs":[[1]×128],"probes":[[1]]}`,
		Got: `{"recalled":[[-1]]}`, Want: `{"recalled":[[1]]}`, Cause: "the weights overflow 8 bits",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestTestAssociator_CatchesRoundedWeights(t *testing.T) {
	for precision, cause := range map[uint]string{8: "as in bfloat16", 11: "as in float16"} {
		requireCauses(t, conform.TestAssociator(t.Context(), correctCore{precision: precision}, conform.Options{}),
			cause)
		requireCauses(t,
			conform.TestHopfield(t.Context(), correctCore{precision: precision}, conform.Options{Ties: conform.Any}),
			cause)
	}
}

func TestTestAssociator_ShrinksWordBoundaries(t *testing.T) {
	failure := requireCauses(t, conform.TestAssociator(t.Context(), correctCore{padded: true}, conform.Options{}), "partly filled word")[0]
	_, probes, _ := strings.Cut(failure.Request, "probes")
	if signs := strings.Count(probes, "1"); signs != 65 {
		t.Errorf("the probes have %d signs, want 65: %v", signs, failure)
	}
}

func TestTestAssociator_NamesTwoFaults(t *testing.T) {
	requireCauses(t, conform.TestAssociator(t.Context(), naive[int16]{tie: constant(0)}, conform.Options{}),
		"overflow 16 bits; and a zero field gives 0")
}

func TestFailure_ShowsFreeTiesAsNull(t *testing.T) {
	failure := requireCauses(t, conform.TestHopfield(t.Context(), correctCore{dropLast: true}, conform.Options{Ties: conform.Any}), "last stored")[0]
	if strings.Contains(failure.Want, "2") {
		t.Error(failure)
	}
}

func TestTestHopfield_NamesKeptState(t *testing.T) {
	calls := 0
	drifting := stepFunc(func(patterns, probes [][]int8) ([][]int8, error) {
		calls++
		return correctCore{diagonal: calls%2 == 0}.Step(patterns, probes)
	})
	requireCauses(t, conform.TestHopfield(t.Context(), drifting, conform.Options{}), "two different answers")
}

func TestTestHopfield_ChecksTheProbabilityLast(t *testing.T) {
	exactDone := 0
	lapsing := stepFunc(func(patterns, probes [][]int8) ([][]int8, error) {
		return correctCore{diagonal: exactDone == 4}.Step(patterns, probes)
	})
	err := conform.TestHopfield(t.Context(), lapsing, conform.Options{Done: func(conform.Outcome) { exactDone++ }})
	if failure := requireCauses(t, err, "")[0]; failure.Want != "a probability of 0.855608" {
		t.Error(failure)
	}
}

func TestTestSeparator_NamesFaults(t *testing.T) {
	for _, c := range []struct {
		core         conform.Separator
		cause, proof string
	}{
		{separableFunc(withBias), "bias", "Σ"},
		{builtin.Core{Ties: signs.Plus}, "--ties plus", "Σ"},
		{separableFunc(func([][]int8, []int8) (bool, error) { return true, nil }), "always true", "Σ"},
		{separableFunc(sameLabelsOnly), "always false", "weights"},
		{separableFunc(perceptron), "gives up", "weights"},
	} {
		if failure := requireCauses(t, conform.TestSeparator(t.Context(), c.core, conform.Options{}), c.cause)[0]; !strings.Contains(
			failure.Proof,
			c.proof,
		) {
			t.Errorf("want a proof with %q, got: %v", c.proof, failure)
		}
	}
}

func TestFailures_KeepsThoseBeforeAnError(t *testing.T) {
	broken, calls := errors.New("out of memory"), 0
	dying := stepFunc(func(patterns, probes [][]int8) ([][]int8, error) {
		if calls++; calls > 2 {
			return nil, broken
		}
		return correctCore{diagonal: true}.Step(patterns, probes)
	})
	failures, terminalErr := conform.Failures(conform.TestHopfield(t.Context(), dying, conform.Options{}))
	if len(failures) != 1 || !errors.Is(terminalErr, broken) || calls != 3 {
		t.Errorf("after %d calls: %v and %v", calls, failures, terminalErr)
	}
}

func TestTestAssociator_RejectsInvalidOptionsAndStops(t *testing.T) {
	if err := conform.TestAssociator(t.Context(), correctCore{}, conform.Options{Ties: conform.Keep}); err == nil ||
		!strings.Contains(err.Error(), "tie rule") {
		t.Errorf("an associator has no state to keep, but got %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := conform.TestHopfield(ctx, correctCore{}, conform.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
