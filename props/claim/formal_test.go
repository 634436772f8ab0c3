package claim_test

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/reals"
)

func TestProve_DerivesVerdictAndEvidence(t *testing.T) {
	sampled := claim.Sample(3, "n=1:9").Check(func(t *claim.T, _ claim.Point) { t.True("a", true) })
	tangent := claim.Prove("ln(1+x) <= x", "x in (-1,inf)")
	for name, test := range map[string]struct {
		checks   []claim.Check
		verdict  result.Verdict
		evidence result.Evidence
	}{
		"proved":            {[]claim.Check{tangent}, result.Holds, result.Proof},
		"sampled":           {[]claim.Check{tangent.SampleOnly()}, result.Holds, result.Property},
		"beside samples":    {[]claim.Check{tangent, sampled}, result.Holds, result.Property},
		"with support":      {[]claim.Check{tangent, sampled.Supporting()}, result.Holds, result.Proof},
		"only a repair":     {[]claim.Check{tangent.Repaired(), sampled.Supporting()}, result.Holds, result.Property},
		"false at a point":  {[]claim.Check{claim.Prove("ln(1+x) < x", "x in (-1,inf)")}, result.Refuted, result.Proof},
		"false, no search":  {[]claim.Check{claim.Prove("x < 0.9", "x in [0,1]").SampleOnly()}, result.Refuted, result.Proof},
		"misprint":          {[]claim.Check{claim.Prove("ln(1+x) >= x", "x in [0,1]").Printed(), tangent}, result.Corrected, result.Proof},
		"answer":            {[]claim.Check{tangent.Answer()}, result.Answered, result.Proof},
		"finite domain":     {[]claim.Check{claim.Prove("cover(n, k) = 1", "n in int[1,6]", "k in int[1,n]")}, result.Holds, result.Proof},
		"finite, one fails": {[]claim.Check{claim.Prove("cover(n, k) = 1", "n in int[1,6]", "k in int[1,n+1]")}, result.Refuted, result.Proof},
		"an equation given": {[]claim.Check{claim.Prove("y > 1", "x in (0,1)", "y in (0,9)").Given("y = exp(x)").SampleOnly()}, result.Holds, result.Property},
		"entropy":           {[]claim.Check{claim.Prove("H(X) <= H(X,Y)").SampleOnly()}, result.Holds, result.Property},
		"false entropy":     {[]claim.Check{claim.Prove("H(X,Y) <= H(X)")}, result.Refuted, result.Proof},
		"undefined":         {[]claim.Check{claim.Prove("1/x > 0", "x in [0,1]")}, result.Error, ""},
	} {
		got := decide(t, test.checks...)
		if got.Verdict != test.verdict || got.Evidence != test.evidence && got.Verdict != result.Error {
			t.Errorf("%s: got %s, %s (%s); want %s, %s", name, got.Verdict, got.Evidence, got.Problem, test.verdict,
				test.evidence)
		}
	}
}

func TestProve_NeedsAProofOfEveryRow(t *testing.T) {
	c := newClaim(claim.Prove("1 < 2"),
		claim.Once("x", func(t *claim.T) { t.Covering("test/row").True("b", true) }).Supporting())
	c.Covers = []claim.Row{{ID: "test/row", Statement: "Another."}}
	if got := decideWith(t, claim.Options{}, c); got.Verdict != result.Holds || got.Evidence != result.Property {
		t.Errorf("got %s, %s", got.Verdict, got.Evidence)
	}
}

func TestRun_OneWitnessDoesNotDisproveALimit(t *testing.T) {
	c := newClaim(claim.Prove("2 < 1"))
	c.Limit = true
	if got := decideWith(t, claim.Options{}, c); got.Verdict != result.Refuted || got.Evidence != result.Property {
		t.Errorf("got %s, %s", got.Verdict, got.Evidence)
	}
}

// newChain has a theorem that rests on a proved lemma, which rests on the premise.
func newChain(premise claim.Check) claim.Catalog {
	const domain = "n in int[1,inf)"
	return claim.Catalog{Claims: []claim.Claim{
		{ID: "a/premise", Checks: []claim.Check{premise}},
		{ID: "a/lemma", Checks: []claim.Check{claim.Prove("cover(n, 2*n) < 1", domain).Using("a/premise")}},
		{
			ID:     "a/theorem",
			Checks: []claim.Check{claim.Prove("cover(n+1, 2*n+2) < 2", domain).Using("a/lemma", "n = n+1")},
		},
	}}
}

func TestRun_CarriesAssumptionsAndRunsSteps(t *testing.T) {
	chain := newChain(claim.Prove("cover(n, 2*n) = 1/2", "n in int[1,inf)").SampleOnly())
	run := claim.Must(chain.Run(t.Context(), claim.Options{}, "a/theorem"))
	theorem, _ := run.Find("a/theorem")
	if theorem.Evidence != result.Proof || !slices.Equal(theorem.Assumptions, []string{"a/premise"}) {
		t.Errorf("got %s, given %v: %+v", theorem.Evidence, theorem.Assumptions, theorem.Checks)
	}
	if len(run.Claims) != 3 || !run.Claims[0].Dependency || theorem.Dependency {
		t.Errorf("the run has %d claims, or marks the wrong ones as dependencies", len(run.Claims))
	}
}

func TestRun_AFalsePremiseVoidsTheProof(t *testing.T) {
	chain := newChain(claim.Prove("cover(n, 2*n) = 1/3", "n in int[1,inf)"))
	if theorem, _ := claim.Must(chain.Run(t.Context(), claim.Options{})).
		Find("a/theorem"); theorem.Evidence == result.Proof {
		t.Errorf("proved, given %v", theorem.Assumptions)
	}
}

func TestUsing_AnUnprovedLemmaOfTheSameClaimGivesNoProof(t *testing.T) {
	const statement, domain = "cover(n, 2*n) = 1/2", "n in int[1,inf)"
	goal := claim.Prove(statement, domain).Using("test/subject")
	if got := decide(t, claim.Prove(statement, domain).SampleOnly().Supporting(), goal); got.Evidence == result.Proof {
		t.Error("a sampled lemma gives a proof")
	}
	if got := decide(t, goal); got.Verdict != result.Error {
		t.Errorf("a statement that uses itself is %s", got.Verdict)
	}
}

func TestSample_FindsAFailureNearAnEndAndShrinksIt(t *testing.T) {
	// H(p) ≤ 8p nats fails only for 0 < p < 0.0009.
	for seed := range uint64(5) {
		got := decideWith(
			t,
			claim.Options{Seed: seed},
			newClaim(claim.Sample(60, "p=[0,1]").Check(func(t *claim.T, point claim.Point) {
				p := point.Real("p")
				t.Assume(claim.IsLess(reals.Int(0), p) && claim.IsLess(p, one))
				entropy := p.Mul(p.Ln()).Add(p.Complement().Mul(p.Complement().Ln())).Neg()
				t.LessEq("H(p) ≤ 8p", entropy, p.MulInt(8))
			})),
		)
		if got.Verdict != result.Refuted || len(got.Witness.Case) > len("p=0.00001") {
			t.Errorf("seed %d: %s, witness %+v", seed, got.Verdict, got.Witness)
		}
	}
}

func TestGrid_PrintsItsStep(t *testing.T) {
	got := decide(t, claim.Grid("p=[0,1)").Check(func(t *claim.T, _ claim.Point) { t.True("a", true) }))
	if got.Range != "p in [0, 1) in steps of 0.001" {
		t.Errorf("got %q", got.Range)
	}
}

func TestRunAt_SaysWhenNothingWasTested(t *testing.T) {
	catalog := claim.Catalog{Claims: []claim.Claim{newClaim(
		claim.Grid("n=1:4").Check(func(t *claim.T, p claim.Point) {
			t.Invariant().True("a", true)
			t.ProbabilityAtMost("b", reals.Int(0), two.Div(p.Real("n")))
		}),
		claim.Grid("eps=0.1,0.2").Check(func(t *claim.T, _ claim.Point) { t.True("c", true) }),
	)}}
	for set, want := range map[string]result.Verdict{"n=2": result.Undecided, "n=3": result.Holds, "n=1…3, eps=0.15": result.Holds} {
		got := claim.Must(catalog.RunAt(t.Context(), claim.Options{}, "test/subject", set)).Claims[0]
		if got.Verdict != want || (want == result.Undecided) != strings.Contains(got.Problem, "not tested") {
			t.Errorf("%s: got %s (%s), want %s", set, got.Verdict, got.Problem, want)
		}
	}
}

func TestRunAt_GivesAFlagToItsSymbol(t *testing.T) {
	catalog := claim.Catalog{Claims: []claim.Claim{newClaim(claim.Prove("M < 10*n_I", "M, n_I in int[1,inf)"))}}
	for set, want := range map[string]result.Verdict{"m=19,n_in=2": result.Holds, "M=20,n_I=2": result.Refuted} {
		if got := claim.Must(catalog.RunAt(t.Context(), claim.Options{}, "test/subject", set)).Claims[0]; got.Verdict != want {
			t.Errorf("%s: got %s, want %s", set, got.Verdict, want)
		}
	}
}

func TestProve_SaysWhereItsSamplesStop(t *testing.T) {
	for want, check := range map[string]claim.Check{
		"finite random variables, sampled only on at most 6 outcomes": claim.Prove("H(X) <= 10").SampleOnly(),
		"x in [0,inf), sampled only out to 10000 at an infinite end":  claim.Prove("x >= 0", "x in [0,inf)").SampleOnly(),
		"x in [0,inf)": claim.Prove("x >= 0", "x in [0,inf)"),
	} {
		if got := decide(t, check).Range; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestRun_DropsTheFindingOfAnUnexpectedVerdict(t *testing.T) {
	c := newClaim(claim.Prove("2 < 1"))
	c.Finding = "It is true."
	if got := decideWith(t, claim.Options{}, c); got.Finding != "" {
		t.Errorf("got the finding %q for a claim that is %s", got.Finding, got.Verdict)
	}
}

func TestRun_RestoresRapidFlags(t *testing.T) {
	steps := flag.Lookup("rapid.steps").Value
	defer func(old string) { claim.Must(0, steps.Set(old)) }(steps.String())
	claim.Must(0, steps.Set("200"))
	decide(t, claim.Sample(3, "n=1:9").Check(func(t *claim.T, _ claim.Point) { t.True("a", true) }))
	if steps.String() != "200" {
		t.Errorf("rapid.steps is %s", steps)
	}
}

func TestRun_UnmarksStatementDeducedFromRefutedLemma(t *testing.T) {
	chain := newChain(claim.Prove("cover(n, 2*n) = 1/3", "n in int[1,inf)"))
	for _, entry := range claim.Must(chain.Run(t.Context(), claim.Options{})).Claims {
		if statement := entry.Formal[0]; statement.Proved || statement.Steps != nil {
			t.Errorf("%s: Proved = %t with %d steps, expected no proof", entry.ID, statement.Proved,
				len(statement.Steps))
		}
	}
}

func TestProve_RejectsContradictoryHypotheses(t *testing.T) {
	for _, check := range []claim.Check{
		claim.Prove("x < 0", "x in [0,1]").Given("x > 2"),
		claim.Prove("x = y", "x, y in (0,inf)").Given("x < y", "y < x"),
		claim.Prove("n = 0", "n in int[1,inf)", "k in int[n,0]"),
	} {
		if got := decide(t, check); got.Verdict != result.Error || !strings.Contains(got.Problem, "no point meets") {
			t.Errorf("%s: verdict %s (%s), expected an error", got.Formal[0].Text, got.Verdict, got.Problem)
		}
	}
}

func TestProve_IsUndecidedWhereSamplesAreSkipped(t *testing.T) {
	for statement, expected := range map[string]result.Verdict{
		"sum(k,1,n,Phi(k)) < 13000": result.Undecided, // false only past the limit on function calls
		"sum(k,1,n,Phi(k)) < 1":     result.Refuted,
	} {
		got := decide(t, claim.Prove(statement, "n in int[1,20000]").SampleOnly().SampleWithin("n=2").PinAt("n=20000"))
		if got.Verdict != expected {
			t.Errorf("%s: verdict = %s (%s), expected %s", statement, got.Verdict, got.Problem, expected)
		}
	}
}
