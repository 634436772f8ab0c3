package typeset

import (
	"encoding/xml"
	"html"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

func TestParseProse_FindsFormulas(t *testing.T) {
	for text, want := range map[string]string{
		"κ_ε and n_I":                   `\(\kappa_{\varepsilon}\) and \(n_{I}\)`,
		"Σ_{k ≤ k₀} b(k)":               `\(\sum_{k\le k_{0}}b(k)\)`,
		"at most 2n/(1−2ε).":            `at most \(2n/(1- 2\varepsilon )\).`,
		"½·log₂(πen/2)":                 `\(\frac{1}{2}\cdot \log_{2}(\pi en/2)\)`,
		"G′ₖ = W·Fₖ":                    `\(G_{k}^{\prime}=W\cdot F_{k}\)`,
		"√(2n) and 1e-09":               `\(\sqrt{2n}\) and \(10^{- 9}\)`,
		"if n ≤ xm or so":               `if \(n\le xm\) or so`,
		"an ε-reliable neuron":          `an \(\varepsilon\)-{}reliable neuron`,
		"A set has a size, and a < 1":   `A set has a size, and \(a<1\)`,
		"By (3.19) H(X) > 0 (not less)": `By (3.19) \(H(X)>0\) (not less)`,
		"See §IV-A, (A.30), mumme/thm1": `See \S{}IV-{}A, (A.30), mumme/thm1`,
		"the log of 12 bits, e.g. 50%":  `the log of 12 bits, e.g. 50\%`,
		`\input{x} & $`:                 `\textbackslash{}input\(\lbrace x\rbrace\) \& \$`,
	} {
		if got := ParseProse(text).LaTeX(); got != want {
			t.Errorf("%s became %s, want %s", text, got, want)
		}
	}
}

func TestFormulaString_KeepsPrecedence(t *testing.T) {
	for source, want := range map[string]string{
		`\frac{a+b}{2c}`:                      "(a + b)/(2c)",
		`\frac{1}{n}\,x - \frac{a}{b}`:        "(1/n)·x − a/b",
		`\frac{\frac{a}{b}}{c}`:               "(a/b)/c",
		`\left(\frac{a}{b}\right)^{2}`:        "(a/b)²",
		`e^{-n\,\varepsilon} x`:               "e^{−n·ε} x",
		`\sqrt{2n} \le \ln x`:                 "√(2n) ≤ ln x",
		`\sum_{k=1}^{M} G^{\prime}_{k}`:       "Σ_{k=1}^M G′ₖ",
		`\binom{n}{k} \in \mathbb{Z}`:         "C(n, k) ∈ ℤ",
		`\tfrac12 \cdot n_{\mathrm{in}}`:      "½·n_in",
		`a - \frac{-b}{c}`:                    "a − (−b/c)",
		`\frac{1}{\mathrm{ln}\left(2\right)}`: "1/ln(2)",
	} {
		formula, err := ParseTeX(source)
		if got := formula.String(); err != nil || got != want {
			t.Errorf("%s became %q (%v), want %q", source, got, err, want)
		}
	}
}

func TestFormulaMathML(t *testing.T) {
	formula, err := ParseTeX(`x_1 < 2, \frac{-1}{2}`)
	const want = `<math displaystyle="true"><msub><mi>x</mi><mn>1</mn></msub><mo>&lt;</mo><mn>2</mn><mo>,</mo></math><wbr/>` +
		`<math displaystyle="true"><mfrac><mrow><mo form="prefix">−</mo><mn>1</mn></mrow><mn>2</mn></mfrac></math>`
	if got := formula.MathML(); err != nil || got != want {
		t.Errorf("got %s (%v), want %s", got, err, want)
	}
}

func TestFormulaTeX_KeepsBraceAfterControlSpace(t *testing.T) {
	if formula, err := ParseTeX(`x^{a\ }`); err != nil || formula.TeX() != "x^{a~}" {
		t.Errorf("got %s (%v), want x^{a~}", formula.TeX(), err)
	}
}

func TestParseTeX_RejectsUnsupportedInput(t *testing.T) {
	for _, source := range []string{
		`\input{x}`, `\frac{1}`, `{x`, `x}`, `\left( x`, `a & b`, `$`, `\text{\input}`, `\left x \right)`, strings.Repeat("{", 1000),
	} {
		if _, err := ParseTeX(source); err == nil {
			t.Errorf("accepted %.20q", source)
		}
	}
}

var unsafeTeX = regexp.MustCompile(`[^ -~]|\\(input|def|write|operatorname)\b|(^|[^\\])[%$#&]`)

func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"Σ_{k ≤ k₀} √(x^(1/2))′ ≤ 1e-9", `<b>a_b</b> \input{x} 5% & $`, `\left.\hat{x}\right\}^2 \text{a \% b}\mathbf{1}`,
		"x_{} y^() √ (", `\operatorname{a_b}\lim_{n}`,
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) {
			t.Skip()
		}
		prose := ParseProse(text)
		var joined strings.Builder
		for _, span := range prose {
			joined.WriteString(span.Text)
		}
		if want := norm.NFC.String(OneLine(text)); joined.String() != want {
			t.Errorf("the spans add up to %q, want %q", &joined, want)
		}
		prose.Runs()
		markup, tex := prose.HTML(html.EscapeString), prose.LaTeX()
		if formula, err := ParseTeX(text); err == nil {
			markup, tex = markup+formula.MathML()+html.EscapeString(formula.String()), tex+formula.BreakableTeX()
		}
		if err := xml.Unmarshal([]byte("<p>"+markup+"</p>"), new(struct{})); err != nil ||
			strings.Contains(markup, "<b>") {
			t.Errorf("invalid markup %s: %v", markup, err)
		}
		if unsafeTeX.MatchString(tex) {
			t.Errorf("unsafe TeX %s", tex)
		}
	})
}
