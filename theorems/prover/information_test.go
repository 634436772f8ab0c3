package prover

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/memcap/memcap/internal/proptest"
	"github.com/memcap/memcap/theorems/certificate"
	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/reals"
)

// parseInformation reads "statement for domain for domain given hypothesis given hypothesis".
func parseInformation(t rapid.TB, text string) expr.Statement {
	t.Helper()
	parts := strings.Split(text, " given ")
	head := strings.Split(parts[0], " for ")
	s, err := expr.ParseStatement(head[0], head[1:], parts[1:], nil)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func proveInformationText(t testing.TB, text string) Result {
	t.Helper()
	result, err := Prove(t.Context(), parseInformation(t, text), Options{})
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return result
}

const everyM = " for M in int[1,inf)"

var trueInformation = []string{
	"I(X;Y)-I(X;Y|Z) = I(X;Z)-I(X;Z|Y)",
	"3*H(A,B,C,D) <= H(A,B,C)+H(A,B,D)+H(A,C,D)+H(B,C,D)",
	"H(K) >= H(M) given I(M;C) = 0 given H(M|C,K) = 0",
	"I(A;F) <= I(C;D) given A -> B -> C -> D -> E -> F",
	"I(A;Y) + I(B;Y) <= I(A,B;Y) given I(A;B) = 0",
	"0 <= I(X;Y) <= min(H(X), H(Y)) and max(H(X), H(Y)) < H(X,Y) + 1/3",
	"abs(H(X) - H(Y)) <= H(X|Y) + H(Y|X)",
	"H(X,Y) > 0 given I(X;Y) > 0",
	"H(X,Y) <= 2*n for n in int[1,inf) given H(X) <= n given H(Y) <= n",
	"I(X;Y) <= (1 + 1e-30)*H(X) + 1e-40*H(Z|Y)",
	"H(X) <= H(X[1],X[3],X) <= H(X[1..3],X)",
	"H(X[1..M-1]) <= H(X[1..M])" + everyM,
	"I(Y[k];X[k]) <= I(Y[k];X[1..M])" + everyM + " for k in int[1,M]",
	"sum(i,1,M,I(X[i];Y)) <= I(X[1..M];Y)" + everyM + " given H(X[1..M]) = sum(k,1,M,H(X[k]))",
	"H(X[1..M]|Z) <= sum(i,1,M,H(X[i]|Z))" + everyM,
	"H(X[1..M]) = sum(i,1,M,H(X[i]|X[1..i-1])) for M in int[0,inf)",
	"I(X[1..M];Y) = sum(i,1,M,I(X[i];Y|X[1..i-1]))" + everyM,
	"H(X[M]|X[M]) <= sum(i,1,M,H(X[i],X[i]|X[1..i-1])) + H(Y|X[1]) for M in int[0,9]", // unordered indexes
	"H(X[1..M]|X[0]) <= sum(i,1,M,H(X[i]|X[i-1]))" + everyM,
	"sum(i,1,M,H(X[i])) - H(X[1..M]) = sum(i,2,M,I(X[i];X[1..i-1]))" + everyM,
	"H(G[1..M]|G'[1..M]) <= sum(k,1,M,H(G[k]|G'[1..M])) <= sum(k,1,M,H(G[k]|G'[k]))" + everyM,
	"sum(k,1,M,I(G'[k];G[k])) <= I(G'[1..M];G[1..M])" + everyM + " given H(G[1..M]) = sum(k,1,M,H(G[k]))",
	"I(G'[m];G[m]) <= H(W)/M" + everyM + " for m in int[1,M] given sum(k,1,M,I(G'[k];G[k])) = M*I(G'[m];G[m])" +
		" given H(G[1..M]) = sum(k,1,M,H(G[k])) given I(F;G[1..M]) = 0 given H(G'[1..M]|W,F) = 0",
}

func TestProve_ProvesShannonInequalities(t *testing.T) {
	for _, text := range append(trueInformation, superSummability(10), han(10), dataProcessing(10), han(20)) {
		result := proveInformationText(t, text)
		if result.Verdict != Holds {
			t.Errorf("%s: got %+v", text, result)
			continue
		}
		lines, err := certificate.Explain(t.Context(), result.Certificate, nil)
		if err != nil || len(lines) == 0 {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func checkDistributionWitness(t rapid.TB, s expr.Statement, result Result) {
	point := expr.Point{}
	for name, value := range result.Witness {
		point[name] = reals.Dec(value)
	}
	isAdmitted, _ := s.AdmitsOn(point, result.Distribution.Entropy)
	if holds, err := s.DecideOn(point, result.Distribution.Entropy); holds || err != nil || !isAdmitted {
		t.Fatalf("%v: %v at %v is no counterexample: %v", s, result.Distribution, result.Witness, err)
	}
}

func TestProve_RefutesWithSmallDistribution(t *testing.T) {
	for text, maxOutcomeCount := range map[string]int{
		"I(X;Y|Z) <= I(X;Y)":                 4,
		"I(A;B) <= I(A;B|C)+I(A;B|D)+I(C;D)": 4,
		"I(A;Y) + I(B;Y) <= I(A,B;Y)":        2,
		"H(X) < H(X,Y)":                      1,
		"H(X) >= 1 given H(X) > 0":           2,
		"(1 + 1e-30)*I(X;Y) <= H(X)":         2,
		"sqrt(H(X)) >= H(X)*H(Y)":            4,
		"H(X) <= 3":                          16,
		"H(X,Y) <= 2*n - 1 for n in int[1,inf) given H(X) <= n given H(Y) <= n": 4,
		"I(A;B,C) = 0 given I(A;B) = 0 given I(A;C) = 0":                        4,
		"sum(i,1,M,I(X[i];Y)) <= I(X[1..M];Y)" + everyM:                         2,
		"H(X[1..M]) <= H(X[1]) + H(X[M])" + everyM:                              2,
		"H(X[1]) <= H(X[1..M]) for M in int[0,inf)":                             2,
	} {
		result := proveInformationText(t, text)
		if result.Verdict != Refuted || len(result.Distribution.Outcomes) > maxOutcomeCount {
			t.Fatalf("%s: got %+v with %v, want at most %d outcomes", text, result, result.Distribution,
				maxOutcomeCount)
		}
		checkDistributionWitness(t, parseInformation(t, text), result)
	}
}

func TestProve_LeavesZhangYeungUndecided(t *testing.T) {
	result := proveInformationText(t, "2*I(C;D) <= I(A;B)+I(A;C,D)+3*I(C;D|A)+I(C;D|B)")
	if result.Verdict != Undecided || !strings.Contains(result.Stuck, "not a Shannon-type") || result.SampleCount == 0 {
		t.Errorf("got %+v", result)
	}
}

func TestProve_NeverProvesFalseOrUndefinedInformation(t *testing.T) {
	for _, text := range []string{
		"I(X;Y) + 1e-30 <= H(X)",
		"H(X) + ln(x) >= ln(x) for x in [0,1]",
		"H(X)/H(Y) = H(X)/H(Y)",
		"H(X[x]) >= 0 for x in [0,1]",
		"H(X)/n >= 0 for n in int[-1,1]",
		"sum(i,0,M,H(X)/i) = sum(i,0,M,H(X)/i)" + everyM,
		"sum(i,1,M,H(X[i])) <= H(X[1..M]) + 1000000" + everyM,
	} {
		result, _ := Prove(t.Context(), parseInformation(t, text), Options{WorkLimit: 20_000})
		if result.Verdict == Holds {
			t.Errorf("%s was proved", text)
		}
	}
}

// drawQuantity returns H or I of sets drawn from names.
func drawQuantity(t *rapid.T, names ...string) string {
	set := func() string { return strings.Join(rapid.SliceOfN(rapid.SampledFrom(names), 1, 2).Draw(t, "set"), ",") }
	return strings.NewReplacer("a", set(), "b", set(), "c", set()).Replace(
		rapid.SampledFrom([]string{"H(a)", "H(a|c)", "I(a;b)", "I(a;b|c)"}).Draw(t, "shape"))
}

// Every proved statement is evaluated on random distributions, by code that shares nothing with the checker's algebra.
func TestProve_ProvedInformationHoldsOnDistributions(t *testing.T) {
	provedCount, inductionCount := 0, 0
	proptest.Check(t, func(t *rapid.T) {
		side := func() string {
			if rapid.Bool().Draw(t, "isSum") {
				return fmt.Sprintf("sum(i,%s,%s)", rapid.SampledFrom([]string{"1,M", "2,M", "1,M-1"}).Draw(t, "range"),
					drawQuantity(t, "X[i]", "X[1..i-1]", "Y"))
			}
			return drawQuantity(t, "X[1..M]", "X[M]", "X[1]", "Y")
		}
		text := side() + " <= " + side() + " + " + side() + rapid.SampledFrom([]string{everyM, " for M in int[0,9]",
			" for M in int[2,inf)"}).Draw(t, "domain")
		s := parseInformation(t, text)
		result, err := Prove(t.Context(), s, Options{WorkLimit: 30_000})
		switch {
		case err != nil || strings.Contains(result.Stuck, "checker rejected"):
			t.Fatalf("%s: %v %s", text, err, result.Stuck)
		case result.Verdict == Refuted:
			checkDistributionWitness(t, s, result)
		case result.Verdict == Holds:
			if provedCount++; result.Certificate.Information.Goals[0].Induction != nil {
				inductionCount++
			}
			for size := range 4 {
				point := expr.Point{"M": reals.Int(size)}
				d := expr.Distribution{Variables: s.RandomVariables(point)}
				for range 4 {
					values := rapid.SliceOfN(
						rapid.IntRange(0, 1),
						len(d.Variables),
						len(d.Variables),
					).Draw(t, "outcome")
					d.Outcomes = append(d.Outcomes, expr.Outcome{Values: values, Weight: 1})
				}
				isAdmitted, _ := s.AdmitsOn(point, d.Entropy)
				if holds, err := s.DecideOn(point, d.Entropy); isAdmitted && !holds {
					t.Fatalf("%s was proved, and fails at M = %d on %v: %v", text, size, d, err)
				}
			}
		}
	})
	if inductionCount == 0 {
		t.Errorf("none of %d proofs used induction", provedCount)
	}
}

// A certificate with one token changed is rejected, or its statement has no counterexample.
func TestCheck_AcceptsNoRefutableInformationMutant(t *testing.T) {
	var texts []string
	for _, text := range trueInformation {
		var saved strings.Builder
		if err := proveInformationText(t, text).Certificate.Write(&saved); err != nil {
			t.Fatal(err)
		}
		texts = append(texts, saved.String())
	}
	classes := [][]string{{"0", "1", "2"}, {"<=", "<", ">=", "="}, {"+", "-"}, {"X", "Y", "A"}, {"M", "j", "i"}}
	token, rejectedCount := regexp.MustCompile(`\b[012XYAMji]\b|[<>]=?|[=+-]`), 0
	proptest.Check(t, func(t *rapid.T) {
		text := rapid.SampledFrom(texts).Draw(t, "certificate")
		for _, span := range rapid.Permutation(token.FindAllStringIndex(text, -1)).Draw(t, "tokens")[:3] {
			class := slices.IndexFunc(classes,
				func(c []string) bool { return slices.Contains(c, text[span[0]:span[1]]) })
			mutant := text[:span[0]] + rapid.SampledFrom(classes[max(class, 0)]).Draw(t, "token") + text[span[1]:]
			c, err := certificate.Read(strings.NewReader(mutant))
			if err != nil || certificate.Check(t.Context(), c, nil) != nil {
				rejectedCount++
				continue
			}
			s, _ := c.Parse(nil)
			if result, err := Prove(t.Context(), s, Options{WorkLimit: 30_000}); err != nil ||
				result.Verdict == Refuted {
				t.Fatalf("accepted %s: got %+v, %v", mutant, result, err)
			}
		}
	})
	if rejectedCount == 0 {
		t.Error("no mutant was rejected")
	}
}

// joinVariables returns X1, X2, … for the bits of set.
func joinVariables(set int) string {
	var names []string
	for i := 0; set>>i > 0; i++ {
		if set>>i&1 != 0 {
			names = append(names, fmt.Sprint("X", i+1))
		}
	}
	return strings.Join(names, ",")
}

func superSummability(n int) string {
	return fmt.Sprintf("sum(i,1,%d,I(X[i];Y)) <= I(X[1..%[1]d];Y) given H(X[1..%[1]d]) = sum(i,1,%[1]d,H(X[i]))", n-1)
}

func han(n int) string {
	return fmt.Sprintf("%d*H(X[1..%d]) <= sum(i,1,%[2]d,H(X[1..i-1],X[i+1..%[2]d]))", n-1, n)
}

func dataProcessing(n int) string {
	chain := strings.ReplaceAll(joinVariables(1<<n-1), ",", " -> ")
	return fmt.Sprintf("I(X1;X%d) <= I(X%d;X%d) given %s", n, n/2, n/2+1, chain)
}

// sparseStatement returns a true statement in joint entropies: the expanded sum of termCount random I(A;B|C).
func sparseStatement(n, termCount int, random *rand.Rand) string {
	coefficients := make([]int, 1<<n)
	for range termCount {
		a, b, c, weight := 0, 0, 0, 1+random.IntN(3)
		for position, i := range random.Perm(n) {
			if part := random.IntN(5); position < 2 {
				*[]*int{&a, &b}[position] |= 1 << i
			} else if part < 3 {
				*[]*int{&a, &b, &c}[part] |= 1 << i
			}
		}
		coefficients[a|c] += weight
		coefficients[b|c] += weight
		coefficients[a|b|c] -= weight
		coefficients[c] -= weight
	}
	text := "0"
	for set, coefficient := range coefficients[1:] {
		if coefficient != 0 {
			text += fmt.Sprintf(" %+d*H(%s)", coefficient, joinVariables(set+1))
		}
	}
	return text + " >= 0"
}

func BenchmarkProveInformation(b *testing.B) {
	run := func(name string, texts ...string) {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				if result := proveInformationText(b, texts[i%len(texts)]); result.Verdict != Holds {
					b.Fatal(result.Stuck)
				}
			}
		})
	}
	run("super-summability", superSummability(10))
	run("han", han(10))
	run("data-processing", dataProcessing(10))
	for _, size := range [][2]int{{8, 5}, {8, 20}, {10, 5}, {10, 20}} {
		random, texts := rand.New(rand.NewPCG(1, 1)), make([]string, 10)
		for i := range texts {
			texts[i] = sparseStatement(size[0], size[1], random)
		}
		run(fmt.Sprintf("sparse-%d-variables-%d-terms", size[0], size[1]), texts...)
	}
}

func TestProve_ListsNoProvedPartOfUndefinedInformation(t *testing.T) {
	if result := proveInformationText(t, "1/H(X) = 1/H(X)"); result.Verdict != Undecided || result.Proved != nil {
		t.Errorf("verdict %s with proved parts %q, expected undecided with none", result.Verdict, result.Proved)
	}
}
