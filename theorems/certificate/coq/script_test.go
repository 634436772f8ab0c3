package coq_test

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/memcap/memcap/theorems/certificate"
	"github.com/memcap/memcap/theorems/certificate/coq"
	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/prover"
	"github.com/memcap/memcap/theorems/reals"
)

// These tests read the scripts. .ci/coq.sh has Coq check them.

var library = expr.Library{
	expr.Opaque("square(x)", func(args ...reals.Real) reals.Real { return args[0].Square() }),
	expr.Define("harmonic(n)", "sum(j,1,n,1/j)"),
}

func prove(t *testing.T, text string, domains ...string) (expr.Statement, prover.Result) {
	t.Helper()
	s, err := expr.ParseStatement(text, domains, nil, library)
	if err != nil {
		t.Fatal(err)
	}
	result, err := prover.Prove(t.Context(), s, prover.Options{})
	if err != nil || result.Verdict == prover.Undecided {
		t.Fatalf("%s: got %+v, %v", text, result, err)
	}
	return s, result
}

func export(t *testing.T, text string, domains ...string) (theorem coq.Theorem) {
	t.Helper()
	var err error
	if s, result := prove(t, text, domains...); result.Verdict == prover.Holds {
		theorem, err = coq.FromCertificate(t.Context(), result.Certificate, library)
	} else {
		theorem, err = coq.FromWitness(s, result.Witness, result.Distribution)
	}
	if err != nil {
		t.Fatal(err)
	}
	return theorem
}

// format returns the script of theorem after the prelude.
func format(t *testing.T, theorem coq.Theorem) string {
	t.Helper()
	var script strings.Builder
	if err := coq.Write(&script, theorem); err != nil {
		t.Fatal(err)
	}
	if forbidden := regexp.MustCompile(`Admitted|admit|Axiom|\x00`).FindString(script.String()); forbidden != "" {
		t.Errorf("the script contains %q", forbidden)
	}
	head, body, _ := strings.Cut(script.String(), "\nModule Claim1.\n")
	return head[strings.LastIndex(head, "\n")+1:] + "\n" + body
}

func TestWrite_StatesDomainAndDefinedness(t *testing.T) {
	for _, test := range []struct {
		text    string
		domains []string
		want    string
	}{
		{"ln(1+x) <= x", []string{"x in (-1,inf)"},
			`statement : forall (x_ : R), (- (1)) < x_ -> (0 < (1 + x_) /\ (ln (1 + x_)) <= x_).`},
		{"0 < sqrt(n)/n", []string{"n in int[1,inf)"},
			`forall (n_ : R), is_integer n_ -> 1 <= n_ -> (0 <= n_ /\ n_ <> 0 /\ 0 < ((sqrt n_) / n_)).`},
		{"ln(1+ε) < ε", []string{"ε in [0,1)"},
			`counterexample : exists (ε_ : R), (0 <= ε_ /\ ε_ < 1 /\ 0 < (1 + ε_) /\ (ln (1 + ε_)) >= ε_).`},
		{"H(X[1..M]|X) <= H(X[1..M])", []string{"M in int[0,inf)"},
			`forall (M_ : Z) (d : distribution), 0 <= (IZR M_) -> ` +
				`(H d [(X_s, 1%Z, M_)] [var X_]) <= (H d [(X_s, 1%Z, M_)] []).`},
	} {
		theorem := export(t, test.text, test.domains...)
		if script := format(t, theorem); !strings.Contains(script, test.want) || theorem.HypothesisCount != 0 {
			t.Errorf("%s: got %d hypotheses in\n%s\nwant none, and %s", test.text, theorem.HypothesisCount, script,
				test.want)
		}
	}
}

func TestFromCertificate_ExportsEachMethod(t *testing.T) {
	for _, test := range []struct{ text, domain, lemma string }{
		{"sqrt(2*x)^2 = 2*x", "x in [0,inf)", "root_pow"},
		{"n^2 >= n", "n in int(0,inf)", "integer_gap"},
		{"binomial(2*n,n) <= 4^n", "n in int[0,6]", "integer_cases"},
		{"exp(-x) <= 1 - x/2", "x in [0,1.5936]", "concave"},
		{"Hb(p) <= 2*sqrt(p)", "p in [0,1]", "above_finite"},
		{"(x+1)*ln(1+2/x) > 2", "x in [1,inf)", "T_quotient"},
		{"1 - Phi(x) <= exp(-x^2/2)/2", "x in [0,inf)", "Phi_vanishes"},
		{"Hb(p) > 0.46 + p^3/1000", "p in [0.1,0.9]", "interval"},
	} {
		theorem := export(t, test.text, test.domain)
		if script := format(t, theorem); !strings.Contains(script, test.lemma) || theorem.HypothesisCount != 0 {
			t.Errorf("%s: got %d hypotheses, expected none and a use of %s", test.text, theorem.HypothesisCount,
				test.lemma)
		}
	}
}

func TestWrite_IncludesOnlyNeededPreludes(t *testing.T) {
	for text, needsIntegral := range map[string]bool{"x^2 >= 0": false, "Phi(x) < 1": true} {
		var script strings.Builder
		if err := coq.Write(&script, export(t, text, "x in (-inf,inf)")); err != nil {
			t.Fatal(err)
		}
		if got := strings.Contains(script.String(), "Lemma Phi_range"); got != needsIntegral {
			t.Errorf("%s: the script has Gauss's integral = %t, expected %t", text, got, needsIntegral)
		}
	}
}

func TestFromWitness_KeepsBoundIndex(t *testing.T) {
	if script := format(
		t,
		export(t, "harmonic(j) < 1", "j in int[3,4]"),
	); strings.Contains(
		script,
		"fun j_ => 3 <> 0",
	) {
		t.Errorf("the value of j replaced the index of the sum in\n%s", script)
	}
}

func TestTheorem_CountsHypotheses(t *testing.T) {
	for _, theorem := range []coq.Theorem{
		export(t, "Hb(p)*ln(2) >= ln(p)*ln(1-p)", "p in (0,1)"), // a limit that needs a longer series
		export(t, "binomial(n,2) <= n^2", "n in int[0,400]"),
		export(t, "(1+x)^30*(1+y)^30 >= 1", "x, y in [0,1]"),
		export(t, "square(x) < 2", "x in [0,3]"),
	} {
		if count := strings.Count(format(t, theorem), "\nHypothesis assumed"); count == 0 ||
			count != theorem.HypothesisCount {
			t.Errorf("%s has %d hypotheses, and reports %d", theorem.Title, count, theorem.HypothesisCount)
		}
	}
}

func TestWrite_KeepsTextInsideCommentsAndIdentifiers(t *testing.T) {
	const name = `x) : False. (* "`
	x := expr.Variable(name)
	s := expr.Statement{
		Domains:   []expr.Domain{{Variable: name, Lower: expr.Bound{Open: true}, Upper: expr.Bound{Open: true}}},
		Relations: []expr.Relation{{Left: x, Comparison: expr.Less, Right: x}},
	}
	theorem, err := coq.FromWitness(s, map[string]string{name: "0"}, nil)
	if err != nil {
		t.Fatal(err)
	}
	theorem.Title += "*) Goal False.\n(**"
	title, body, _ := strings.Cut(format(t, theorem), "\n")
	if strings.ContainsAny(strings.TrimSuffix(strings.TrimPrefix(title, "(* "), " *)"), `*"`) ||
		strings.ContainsAny(body, `"*`) {
		t.Errorf("text escaped from\n%s\n%s", title, body)
	}
}

func TestFromWitness_RejectsNonCounterexample(t *testing.T) {
	s, _ := prove(t, "1/x < 2", "x in (0,1]")
	for _, value := range []string{"1", "-1", "0", ""} {
		if _, err := coq.FromWitness(s, map[string]string{"x": value}, nil); err == nil {
			t.Errorf("x = %q was accepted", value)
		}
	}
}

func TestFromCertificate_RejectsInvalidCertificate(t *testing.T) {
	_, result := prove(t, "ln(1+x) <= x", "x in (-1,inf)")
	result.Certificate.Statement = "ln(1+x) < x"
	if _, err := coq.FromCertificate(t.Context(), result.Certificate, nil); !errors.Is(err, certificate.ErrInvalid) {
		t.Errorf("got %v, want ErrInvalid", err)
	}
}

func ExampleFromWitness() {
	statement, _ := expr.ParseStatement("exp(-x) <= 1 - x/2", []string{"x in [0,2]"}, nil, nil)
	theorem, err := coq.FromWitness(statement, map[string]string{"x": "1.6"}, nil)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
	fmt.Println(theorem.Title)
	fmt.Println(theorem.HypothesisCount, "hypotheses")
	// Output:
	// A counterexample to exp(-x) <= 1 - x/2 for x in [0, 2]
	// 0 hypotheses
}
