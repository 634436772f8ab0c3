package claim_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/reals"
)

func TestGrid_ReadsTheNotation(t *testing.T) {
	for specification, want := range map[string]string{
		"n=8,1e3":           "n=8; n=1000",
		"n=1:3":             "n=1; n=2; n=3",
		"n=2:7:2":           "n=2; n=4; n=6",
		"n=4:16:x2":         "n=4; n=8; n=16",
		"x=[0,1)/2":         "x=0; x=0.5",
		"x=(0,1]/3":         "x=1/3; x=2/3; x=1",
		"n=1,2 t=plus,none": "n=1, t=plus; n=1, t=none; n=2, t=plus; n=2, t=none",
	} {
		var seen []string
		decide(t, claim.Grid(specification).Check(func(t *claim.T, p claim.Point) { seen = append(seen, p.String()) }))
		if got := strings.Join(seen, "; "); got != want {
			t.Errorf("%s gives %s", specification, got)
		}
	}
	for _, mistake := range []string{"n=3:1", "n=", "n=a:b"} {
		if got := decide(
			t,
			claim.Grid(mistake).Check(func(t *claim.T, _ claim.Point) { t.True("a", true) }),
		); got.Verdict != result.Error {
			t.Errorf("%s is %s", mistake, got.Verdict)
		}
	}
}

func TestSample_TriesBothEnds(t *testing.T) {
	for _, end := range []int{1, 1_000_000} {
		got := decide(t,
			claim.Sample(1, "n=1:1e6").Check(func(t *claim.T, p claim.Point) { t.True("a", p.Int("n") != end) }))
		if got.Verdict != result.Refuted {
			t.Errorf("n = %d was not tried", end)
		}
	}
}

func TestSample_ShrinksAndReplaysWitnesses(t *testing.T) {
	c := newClaim(
		claim.Sample(50, "n=1:1000").Check(func(t *claim.T, p claim.Point) { t.Less("a", p.Real("n"), reals.Int(37)) }),
	)
	got := decideWith(t, claim.Options{Seed: 5, Effort: claim.Full}, c)
	if want := "memcap check test/subject --set n=37 --seed 5 --effort full"; got.Witness.Replay != want {
		t.Errorf("got %q", got.Witness.Replay)
	}
	lists := claim.ForAll(100, "lists",
		func(t *rapid.T) []int { return rapid.SliceOf(rapid.IntRange(0, 9)).Draw(t, "list") })
	if got := decide(
		t,
		lists.Check(func(t *claim.T, list []int) { t.True("short", len(list) < 3) }),
	); got.Witness.Case != "[0 0 0]" {
		t.Errorf("got the witness %s", got.Witness.Case)
	}
}

func TestPin_RunsWitnessBeforeSamples(t *testing.T) {
	check := claim.Sample(2, "n=1:1e6").
		Pin("n=777777").
		Check(func(t *claim.T, p claim.Point) { t.True("a", p.Int("n") != 777777) })
	if got := decide(t, check); got.Verdict != result.Refuted || got.Witness.Case != "n=777777" {
		t.Errorf("got %s", got.Verdict)
	}
}

func TestEach_RejectsAnAddressAsLabel(t *testing.T) {
	type holder struct{ value *int }
	cases := claim.Each("pointers", func() []holder { return []holder{{new(int)}} })
	if got := decide(t, cases.Check(func(t *claim.T, _ holder) { t.True("a", true) })); got.Verdict != result.Error {
		t.Errorf("got %s", got.Verdict)
	}
}

func newSettableCatalog() claim.Catalog {
	c := newClaim(
		claim.Grid("n=2:8:2 eps=0.1 ties=strict,plus").
			ParameterRange("n=2:100:2 eps=[0,1/2)").
			Check(func(t *claim.T, p claim.Point) {
				t.Assume(p.Int("n") != 50)
				t.Less("a", p.Real("n").Mul(p.Real("eps")), reals.Int(20))
			}),
	)
	return claim.Catalog{Claims: []claim.Claim{c}}
}

func TestRunAt(t *testing.T) {
	for set, want := range map[string]result.Verdict{"n=100": result.Holds, " n = 1e2 , eps = 1/4": result.Refuted, "eps=0,ties=plus": result.Holds} {
		run, err := newSettableCatalog().RunAt(t.Context(), claim.Options{}, "TEST/subject", set)
		if err != nil || run.Claims[0].Verdict != want {
			t.Errorf("%s: got %+v, %v", set, run.Claims, err)
		}
	}
	for set, want := range map[string]string{
		"eps=0.5": "outside its domain, [0, 0.5)", "n=0": "outside its domain", "n=3": "in steps of 2", "n=2.5": "outside",
		"n=102": "2…100", "m=3": "only n, eps, ties", "ties=minus": "strict, plus", "n=many": "outside", "n": "name=value",
		"n=2,n=4": "set twice", "n=1e999999999": "exponent beyond", "n=50": "outside its hypotheses",
	} {
		_, err := newSettableCatalog().RunAt(t.Context(), claim.Options{}, "test/subject", set)
		requireError(t, err, want)
	}
}

func FuzzSetting(f *testing.F) {
	for _, set := range []string{"n=4,eps=1/4", "ties=plus", "eps=1e-30", "n=1/0", "=,="} {
		f.Add(set)
	}
	f.Fuzz(func(t *testing.T, set string) {
		run, err := newSettableCatalog().RunAt(t.Context(), claim.Options{}, "test/subject", set)
		if err == nil && run.Claims[0].Verdict != result.Holds && run.Claims[0].Verdict != result.Refuted {
			t.Errorf("%q was accepted and gave %s: %s", set, run.Claims[0].Verdict, run.Claims[0].Problem)
		}
	})
}
