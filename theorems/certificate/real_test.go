package certificate

import (
	"bytes"
	"cmp"
	"encoding/json/v2"
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/memcap/memcap/internal/must"
	"github.com/memcap/memcap/theorems/internal/exprtest"
)

func newRealCertificate(line, steps string) *Certificate {
	c := New(must.Get(exprtest.Parse(line, nil)))
	if err := json.Unmarshal([]byte("["+steps+"]"), &c.Steps); err != nil {
		panic(err)
	}
	return c
}

const (
	fromZero     = `{"rule":"mean-value","variable":"x","parts":[{"expression":"0","sign":">="}],"derivative":">=","end":">="}`
	strictlyFrom = `{"rule":"mean-value","variable":"x","parts":[{"expression":"0","sign":">"}],"derivative":">","end":">="}`
	fromInfinity = `{"rule":"mean-value","variable":"x","parts":[{"sign":"<","limit":true}],"derivative":"<=","end":">="}`
	concave      = `{"rule":"concave","variable":"x","parts":[{"expression":"0","sign":">="},{"expression":"1","sign":"<="}],"derivative":"<=","end":">="}`
	boxes        = `{"rule":"boxes"}`
	evaluate     = `{"rule":"evaluate"}`
	square       = `{"rule":"product","parts":[{"expression":"x-y","sign":"any","exponent":2}]}`
	plane        = "\tx in (-inf,inf) & y in (-inf,inf)"
)

// Each proof must be accepted for its valid statement, if it has one, and rejected for the invalid ones, which are false
// or undefined or need a side condition that fails.
var forgeries = []struct {
	name, steps, valid string
	invalid            []string
}{
	{
		"logarithm defined",
		"",
		"ln(x)^2 >= 0\tx in (0,1]",
		[]string{"0*ln(x) >= 0\tx in [0,1]", "ln(x)^2 >= 0\tx in [0,1]"},
	},
	{
		"root defined",
		"",
		"sqrt(x-1)^2 + exp(x) >= x-2\tx in [1,2]",
		[]string{"sqrt(x-1)^2 + exp(x) >= x-2\tx in [0,2]"},
	},
	{
		"quotient defined",
		"",
		"x/x = 1\tx in (0,1]",
		[]string{"x/x = 1\tx in [0,1]", "x*x^(-1) = 1\tx in [0,1]", "x^2/x^2 = 1\tx in [0,1]"},
	},
	{
		"entropy defined",
		"",
		"Hb(x) = Hb(x)\tx in [0,1]",
		[]string{"Hb(x) = Hb(x)\tx in [0,2]", "Hb(x) = Hb(x)\tx in [-1,1]"},
	},
	{
		"power defined",
		"",
		"x^y = x^y\tx in [0,1] & y in [0,1]",
		[]string{"x^y = x^y\tx in [0,1] & y in [-1,1]", "x^y = x^y\tx in [-1,1] & y in [0,1]"},
	},
	{"hypothesis defined", "", "x > -2\tx in (0,1)\tln(x) < 0", []string{"x > -2\tx in (-1,1)\tln(x) < 0"}},
	{"zero to the zero", "", "x^y = 0\tx in [0,0] & y in (0,1]", []string{"x^y = 0\tx in [0,0] & y in [0,1]"}},
	{
		"root of a square",
		"",
		"sqrt(x^2) = x\tx in [0,1]",
		[]string{"sqrt(x^2) = x\tx in [-1,1]", "sqrt(x^2) = x\tx in [-1,0]"},
	},
	{"closed end", "", "x*(1-x) + x^3/2 > 0\tx in (0,1]", []string{"x*(1-x) + x^3/2 > 0\tx in [0,1]"}},
	{
		"closed lower end",
		"",
		"x^2 - x + y^2 > 0\tx in (1,2] & y in [0,1]",
		[]string{"x^2 - x + y^2 > 0\tx in [1,2] & y in [0,1]"},
	},
	{"closed upper end", "", "x^2 - 3*x + 2 > 0\tx in [0,1)", []string{"x^2 - 3*x + 2 > 0\tx in [0,1]"}},
	{"integer", "", "x >= 1\tx in int(0,inf)", []string{"x >= 1\tx in (0,inf)", "x >= 2\tx in int(0,inf)"}},
	{
		"integer hypothesis",
		"",
		"x >= y+1\tx in int(-inf,inf) & y in int(-inf,inf)\tx > y",
		[]string{
			"x >= y+1\tx in int(-inf,inf) & y in (-inf,inf)\tx > y",
			"x >= y+1\tx in int(-inf,inf) & y in int(-inf,inf)\tx >= y",
		},
	},
	{
		"hypothesis",
		"",
		"2*x > 2*y" + plane + "\tx > y",
		[]string{"2*x > 2*y" + plane + "\tx >= y", "2*x < 2*y" + plane + "\tx > y"},
	},
	{"absolute value in a hypothesis", "", "x < y" + plane + "\tabs(x) < y", []string{
		"x < y" + plane + "\tabs(x) <= y", "x > y" + plane + "\tabs(x) > y", "x = y" + plane + "\tabs(x) = y",
	}},
	{
		"factor of a hypothesis",
		"",
		"y >= 0\tx in (0,1] & y in [-1,1]\tx*y >= 0",
		[]string{"y >= 0\tx in [0,1] & y in [-1,1]\tx*y >= 0"},
	},
	{
		"product",
		square,
		"x^2+y^2 >= 2*x*y" + plane,
		[]string{"x^2+y^2 > 2*x*y" + plane, "x^2+y^2 >= 2*x*y+1e-30" + plane},
	},
	{
		"odd power",
		`{"rule":"product","parts":[{"expression":"x-y","sign":">=","exponent":3}]}`,
		"(x-y)^3 >= 0" + plane + "\tx >= y",
		[]string{"(x-y)^3 >= 0" + plane},
	},
	{
		"divisor",
		`{"rule":"product","parts":[{"expression":"(x-y)^2*x","sign":">=","exponent":1},{"expression":"x","sign":">=","exponent":-1}],"steps":[{"rule":"product","parts":[{"expression":"x-y","sign":"any","exponent":2},{"expression":"x","sign":">="}]}]}`,
		"",
		[]string{"(x-y)^2 >= 0\tx in [0,1] & y in [0,1]"},
	},
	{
		"part defined",
		`{"rule":"product","parts":[{"expression":"x-y","sign":"any","exponent":2},{"expression":"x/x","sign":">"}]}`,
		"(x-y)^2 >= 0\tx in (0,1] & y in [0,1]",
		[]string{"(x-y)^2 >= 0\tx in [0,1] & y in [0,1]"},
	},
	{
		"sum",
		`{"rule":"sum","parts":[{"expression":"(x-y)^2","sign":">="},{"expression":"x^2","sign":">="}],"steps":[` + square + `]}`,
		"(x-y)^2+x^2 >= 0" + plane,
		[]string{"(x-y)^2+x^2 > 0" + plane, "(x-y)^2+x^2 >= 1e-30" + plane},
	},
	{
		"cases",
		`{"rule":"cases","parts":[{"expression":"x"}],"cases":["<",">"]}`,
		"abs(x) > x/2\tx in [-1,1]\tx^2 > 0",
		[]string{"abs(x) > x/2\tx in [-1,1]"},
	},
	{
		"substitution",
		`{"rule":"substitute","variable":"x","parts":[{"expression":"y"}]}`,
		"exp(x) = exp(y)" + plane + "\tx = y",
		[]string{"exp(x) = exp(y)" + plane + "\tx >= y"},
	},
	{
		"new variable",
		`{"rule":"define","variable":"y","parts":[{"expression":"x"}],"steps":[{"rule":"substitute","variable":"y","parts":[{"expression":"x"}]}]}`,
		"",
		[]string{"exp(x) = exp(y)" + plane},
	},
	{
		"logarithms",
		`{"rule":"logarithm","parts":[{"expression":"exp(x)"}]}`,
		"exp(x) >= exp(y)" + plane + "\tx >= y",
		[]string{"exp(x) > exp(y)" + plane + "\tx >= y"},
	},
	{
		"squares",
		`{"rule":"power","parts":[{"expression":"x","exponent":2}]}`,
		"x >= y\tx in [0,inf) & y in [0,inf)\tx^2 >= y^2",
		[]string{"x >= y\tx in (-inf,inf) & y in [0,inf)\tx^2 >= y^2"},
	},
	{
		"zeroth powers",
		`{"rule":"power","parts":[{"expression":"x"}]}`,
		"",
		[]string{"x >= y\tx in [0,inf) & y in [0,inf)"},
	},
	{
		"interior",
		`{"rule":"interior"}`,
		"Hb(x/2)+(1-x/2)*Hb(x/(2-x)) = Hb(x)+x\tx in [0,1]",
		[]string{"Hb(x) > 0\tx in [0,1]"},
	},
	{"interior of a point", `{"rule":"interior"}`, "", []string{"x >= 2*y\tx in [1,1] & y in [0,1]"}},
	{
		"interior of integers",
		`{"rule":"interior","steps":[{"rule":"cases","parts":[{"expression":"x-1/2"}],"cases":["<=",">="]}]}`,
		"",
		[]string{"x*(1-x) >= y\tx in int[0,1] & y in [0,1]"},
	},
	{
		"interior under a hypothesis",
		`{"rule":"interior","steps":[{"rule":"product","parts":[{"expression":"x*y","sign":">="},{"expression":"x","sign":">","exponent":-1}]}]}`,
		"",
		[]string{"y >= 0\tx in [0,1] & y in [-1,1]\tx*y >= 0"},
	},
	{"interior of a power", `{"rule":"interior"}`, "", []string{"x^y <= 0\tx in [0,0] & y in [0,1]"}},
	{
		"mean value",
		fromZero,
		"ln(1+x) <= x\tx in [0,inf)",
		[]string{
			"ln(1+x) < x\tx in [0,inf)",
			"ln(1+x) <= x-1e-30\tx in [0,inf)",
			"ln(1+x) <= (1-1e-30)*x\tx in [0,inf)",
			"exp(x) >= 1\tx in [-1e-30,inf)",
		},
	},
	{"strict mean value", strictlyFrom, "ln(1+x) < x\tx in (0,inf)", []string{"ln(1+x) < x\tx in [0,inf)"}},
	{"path outside the domain", fromZero, "", []string{"x^2-10*x >= 0\tx in [5,6]"}},
	{"path under a hypothesis", fromZero, "", []string{"x^2-2*x*y >= 0\tx in [0,inf) & y in [0,inf)\tx >= y"}},
	{"pole on the path", fromZero, "", []string{"x/(1-x) >= 0\tx in [2,3]"}},
	{"undefined end", fromZero, "", []string{"ln(x)*(1+x) >= x*ln(x)\tx in (0,inf)", "x-1/x >= 0\tx in (0,inf)"}},
	{
		"empty derivative sign",
		strings.Replace(fromZero, `"derivative":">=",`, "", 1),
		"",
		[]string{"exp(x) > 1\tx in [0,0]"},
	},
	{
		"limit",
		fromInfinity,
		"ln(1+1/x) >= 1/(x+1)\tx in (0,inf)",
		[]string{"ln(1+1/x) >= 1/(x+1)+1e-30\tx in (0,inf)", "1/x-ln(x) >= 0\tx in (0,inf)"},
	},
	{
		"limit at a closed end",
		strings.Replace(fromZero, `"sign":">="`, `"sign":">=","limit":true`, 1),
		"",
		[]string{"exp(x) >= 1+x\tx in [0,1]"},
	},
	{
		"concave",
		concave,
		"ln(1+x) >= x*ln(2)\tx in [0,1]",
		[]string{
			"ln(1+x) > x*ln(2)\tx in [0,1]",
			"ln(1+x) >= x*ln(2)\tx in [0,2]",
			"ln(1+x) <= x*ln(2)\tx in [0,1]",
			"ln(1+x) >= x*0.7\tx in [0,1]",
		},
	},
	{
		"convex",
		strings.Replace(concave, `"derivative":"<="`, `"derivative":">="`, 1),
		"",
		[]string{"ln(1+x) <= x*ln(2)\tx in [0,1]"},
	},
	{
		"boxes",
		boxes,
		"x*ln(x) > -0.3678795\tx in [0.1,1]",
		[]string{"x*ln(x) > -0.3678794\tx in [0.1,1]", "x*ln(x) = 0\tx in [2,3]"},
	},
	{
		"boxes at a corner",
		boxes,
		"exp(x)-x*y > 1.718\tx in [1,2] & y in [0,1]",
		[]string{"exp(x)-x*y > 1.719\tx in [1,2] & y in [0,1]"},
	},
	{
		"boxes at a pole",
		`{"rule":"forget","facts":[0],"steps":[` + boxes + `]}`,
		"",
		[]string{"1/(x-1/3)+10 > 0\tx in [0,1]\t(x-1/3)^2 > 0"},
	},
	{
		"boxes under a hypothesis",
		boxes,
		"x+y < 1.42\tx in [0,1] & y in [0,1]\tx^2+y^2 <= 1",
		[]string{"x+y < 1.41\tx in [0,1] & y in [0,1]\tx^2+y^2 <= 1"},
	},
	{
		"evaluation",
		evaluate,
		"2^x > x^2\tx in int[5,40]",
		[]string{
			"2^x > x^2\tx in int[4,40]",
			"2^x > x^2\tx in [5,40]",
			"2^x < x^2\tx in int[3,4]",
			"1/x > 0\tx in int[0,4]",
		},
	},
	{"constants", evaluate, "pi > 3", []string{"pi > 4"}},
	{"missing step", "", "", []string{"ln(1+x) <= x\tx in [0,inf)"}},
}

func TestCheck_RejectsForgedProofs(t *testing.T) {
	for _, f := range forgeries {
		if f.valid != "" {
			if err := Check(t.Context(), newRealCertificate(f.valid, f.steps), nil); err != nil {
				t.Errorf("%s: %q: %v", f.name, f.valid, err)
			}
		}
		for _, line := range f.invalid {
			if err := Check(t.Context(), newRealCertificate(line, f.steps), nil); !errors.Is(err, ErrInvalid) {
				t.Errorf("%s: %q: got %v, want ErrInvalid", f.name, line, err)
			}
			if _, err := Explain(t.Context(), newRealCertificate(line, f.steps), nil); !errors.Is(err, ErrInvalid) {
				t.Errorf("%s: %q: Explain returns %v, want ErrInvalid", f.name, line, err)
			}
		}
	}
}

func TestCheck_LimitsWorkAndDepth(t *testing.T) {
	deep := strings.Repeat(`{"rule":"forget","steps":[`, maxStepDepth+1) + fromZero + strings.Repeat("]}",
		maxStepDepth+1)
	for steps, want := range map[string]string{
		deep: "nested over the limit",
		`{"rule":"product","parts":[{"expression":"3","sign":">","exponent":-9223372036854775808}]}`: "work limit",
		fromZero + "," + fromZero: "step 2: the step has no goal",
		`{"rule":"trust"}`:        `step 1: invalid rule "trust"`,
		"null":                    "step 1: no step proves",
	} {
		if err := Check(t.Context(), newRealCertificate("ln(1+x) <= x\tx in [0,inf)", steps), nil); err == nil ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("got %.200v, want %q", err, want)
		}
	}
}

func TestCheck_RejectsLargePowerOfSeries(t *testing.T) {
	step := strings.Replace(strictlyFrom, `"sign":">"`, `"sign":">","limit":true`, 1)
	c := newRealCertificate("x^1000000*ln(x+2)^1000000 >= x^2-x\tx in (0,inf)", step)
	if err := Check(t.Context(), c, nil); err == nil || !strings.Contains(err.Error(), "exponent 1000000 of a series") {
		t.Errorf("got %v", err)
	}
}

func TestRead_DecodesByteOrderMarks(t *testing.T) {
	const text = `{"version":1,"statement":"π > 3"}`
	for _, encoding := range []encoding.Encoding{unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)} {
		c, err := Read(strings.NewReader(must.Get(encoding.NewEncoder().String(text))))
		if err != nil || c.Statement != "π > 3" {
			t.Errorf("%v: got %+v, %v", encoding, c, err)
		}
	}
}

func TestRead_RejectsMalformedFiles(t *testing.T) {
	for text, want := range map[string]string{
		``: "malformed", `{"version":2}`: "version 2: expected 1", `{"version":1,"proof":[]}`: "malformed",
		`{"version":1,"statement":"1>0","statement":"0>1"}`: "malformed",
		`{"schema":2}`:                        "not a certificate",
		`{"version":1,"steps":[{"end":"~"}]}`: `invalid sign "~"`,
		strings.Repeat(" ", MaxBytes+1):       "over the limit",
	} {
		if _, err := Read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}

func TestExplain_ListsGoalsAndReasons(t *testing.T) {
	got := strings.Join(must.Get(Explain(t.Context(), newRealCertificate("ln(1+x) <= x\tx in [0,inf)", fromZero), nil)),
		"\n")
	want := `x - ln(1 + x) >= 0 for x in [0, inf)
  It is monotone in x, and least towards 0.
  At x = 0: 0 >= 0.
  Derivative: x/(1 + x) >= 0 for x in (0, inf), by the bounds of its terms.`
	if got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

// FuzzRead looks for a panic, or an accepted certificate whose statement has a counterexample.
func FuzzRead(f *testing.F) {
	for _, forgery := range forgeries {
		var data bytes.Buffer
		if err := newRealCertificate(
			cmp.Or(forgery.valid, forgery.invalid[0]),
			forgery.steps,
		).Write(&data); err != nil {
			f.Fatal(err)
		}
		f.Add(data.Bytes())
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		c, err := Read(bytes.NewReader(data))
		if err != nil {
			return
		}
		if _, err := Explain(t.Context(), c, nil); err != nil {
			return
		}
		if statement := must.Get(c.Parse(nil)); !statement.IsInformation() && len(statement.Domains) <= 2 {
			if err := exprtest.FindCounterexample(statement); err != nil {
				t.Errorf("accepted %v, but %v", statement, err)
			}
		}
	})
}
