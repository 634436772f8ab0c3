package expr

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func mustParse(t testing.TB, text string) *Expr {
	t.Helper()
	e, err := ParseExpr(text, nil)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func TestParseExpr_NormalizesSpelling(t *testing.T) {
	for text, want := range map[string]string{
		"-x^2":                     "-x^2",
		"(-x)^2":                   "(-x)^2",
		"2^-x^2":                   "2^(-x^2)",
		"2**3**x":                  "2^(3^x)",
		"a-(b-c)-d":                "a - (b - c) - d",
		"a/(b*c)/d":                "a/(b*c)/d",
		"a*-b":                     "a*(-b)",
		" 2 · ε − λ × π ":          "2*ε - λ*pi",
		"x² + y¹⁰":                 "x^2 + y^10",
		"1e-30 + .50 + 25E6":       "1e-30 + 0.5 + 25000000",
		"1.5e−7+3e20":              "1.5e-7 + 3e20",
		"e^x + e":                  "exp(x) + exp(1)",
		"||x|-1| + n!":             "abs(abs(x) - 1) + factorial(n)",
		"min(a,b,c)":               "min(min(a, b), c)",
		"√(2)*Φ(x)":                "sqrt(2)*Phi(x)",
		"sum(e,0,n,e^2)":           "sum(e, 0, n, e^2)",
		"I(A , B:Y | Z)+H(A|B)":    "I(A,B;Y|Z) + H(A|B)",
		"I(X[1..M-1],W;X[M])":      "I(X[1..M - 1],W;X[M])",
		"cosh(n_in)*binomial(n,k)": "cosh(n_in)*binomial(n, k)",
	} {
		if got := mustParse(t, text).String(); got != want {
			t.Errorf("ParseExpr(%q) = %s, want %s", text, got, want)
		}
	}
}

func TestParseStatement_ReadsDomainsAndHypotheses(t *testing.T) {
	s, err := ParseStatement("0 ≤ k < n+1 and p = q",
		[]string{"n in int[1,inf)", "k ∈ int[0,n]", "p, q in (0,pi/2]", "x in R"}, []string{"A -> B -> C -> D"}, nil)
	want := "0 <= k < n + 1 and p = q for n in int[1, inf), k in int[0, n], p in (0, pi/2], q in (0, pi/2], " +
		"x in (-inf, inf) given I(A;C|B) = 0 and I(A,B;D|C) = 0"
	if err != nil || s.String() != want {
		t.Errorf("got %v, %v; want %s", s, err, want)
	}
}

func TestParseStatement_ReportsPosition(t *testing.T) {
	unit := []string{"x in [0,1]"}
	for _, test := range []struct {
		text    string
		domains []string
		part    Part
		column  int
		message string
	}{
		{"2x > 0", unit, InStatement, 2, "2*x"},
		{"x ≤ log(x)", unit, InStatement, 5, "ln, log2"},
		{"x(1-x) > 0", unit, InStatement, 1, "x*("},
		{"x + y > 0", unit, InStatement, 5, "no domain"},
		{"x + 1", unit, InStatement, 6, "expected one of <"},
		{"x != 1", unit, InStatement, 3, "expected one of <"},
		{"ln(1+x > 0", unit, InStatement, 8, `expected ")"`},
		{"sin(x) > 0", unit, InStatement, 1, "unknown function"},
		{"H(x) > 0", unit, InStatement, 3, "Hb(p)"},
		{"ln(x, 2) > 0", unit, InStatement, 1, "expected 1"},
		{"x > 1e99999", unit, InStatement, 5, "exponent"},
		{"x^(10^7) > 0", unit, InStatement, 3, "limit"},
		{"x > \xff", unit, InStatement, 5, "expected a number"},
		{"", nil, InStatement, 1, "end of the input"},
		{strings.Repeat("(", 200), nil, InStatement, MaxDepth + 1, "limit"},
		{strings.Repeat("1", MaxLength+1), nil, InStatement, MaxLength + 1, "limit"},
		{strings.Repeat("cosh(", 40) + "x" + strings.Repeat(")", 40) + " > 0", unit, InStatement, 1, "limit"},
		{"1 > 0", []string{"x in [1,0]"}, InDomain, 6, "empty"},
		{"1 > 0", []string{"x in [1,1)"}, InDomain, 6, "empty"},
		{"1 > 0", []string{"n in int(0,1)"}, InDomain, 6, "empty"},
		{"1 > 0", []string{"k in int[0,n]", "n in int[0,5]"}, InDomain, 12, "before"},
		{"1 > 0", []string{"x in [0,x]"}, InDomain, 9, "before"},
		{"1 > 0", []string{"x in [0,1]", "x in [0,2]"}, InDomain, 1, "already"},
		{"1 > 0", []string{"x > 0"}, InDomain, 3, `expected "in"`},
	} {
		_, err := ParseStatement(test.text, test.domains, nil, nil)
		got, ok := errors.AsType[*SyntaxError](err)
		if !ok || got.Part != test.part || got.Column != test.column || !strings.Contains(got.Message, test.message) {
			t.Errorf("%.40q for %q: got %v, want %q at column %d", test.text, test.domains, err, test.message,
				test.column)
		}
	}
}

func TestSyntaxError_PrintsCaret(t *testing.T) {
	_, err := ParseStatement("ε ≤ 1 +* 2", []string{"ε in [0,1]"}, nil, nil)
	if want := "\n  ε ≤ 1 +* 2\n         ^"; err == nil || !strings.HasSuffix(err.Error(), want) {
		t.Errorf("got %v, want the suffix %s", err, want)
	}
}

func TestExpand_AvoidsCapture(t *testing.T) {
	scaled := Define("scaled(x)", "sum(k, 1, 3, k*x)")
	e, err := ParseExpr("scaled(k)", Library{scaled})
	if err != nil {
		t.Fatal(err)
	}
	if got := e.Expand(); got.String() != "sum(k', 1, 3, k'*k)" || !slices.Equal(got.Variables(), []string{"k"}) {
		t.Errorf("got %v with the variables %v", got, got.Variables())
	}
}

func FuzzParseStatement(f *testing.F) {
	f.Add("-x² ≤ |ln(1+x)|/e^x < sum(k,0,n!,1e-3*k)", "x, n in int[0,inf)", "x > 1 and x < 2")
	f.Add("sum(i,1,M,I(X[i];Y|Z)) <= H(X[1..M])", "M in (-inf,pi]", "A,B -> C -> D")
	f.Fuzz(func(t *testing.T, text, domain, hypothesis string) {
		s, err := ParseStatement(text, []string{domain}, []string{hypothesis}, nil)
		if err != nil {
			if _, ok := errors.AsType[*SyntaxError](err); !ok || strings.Count(err.Error(), "\n") != 2 {
				t.Fatalf("got %q, want a SyntaxError of three lines", err)
			}
			return
		}
		checkWellFormed(t, s.TeX(), s.MathML())
		var domains []string
		for _, d := range s.Domains {
			domains = append(domains, d.String())
		}
		again, err := ParseStatement(FormatRelations(s.Relations), domains, []string{FormatRelations(s.Hypotheses)},
			nil)
		if err != nil && !strings.Contains(err.Error(), "limit") && !strings.Contains(err.Error(), "exponent beyond") ||
			err == nil && again.String() != s.String() {
			t.Fatalf("%v was read back as %v, %v", s, again, err)
		}
	})
}
