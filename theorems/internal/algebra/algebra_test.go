package algebra

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/memcap/memcap/internal/must"
	"github.com/memcap/memcap/internal/proptest"
	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/internal/exprtest"
	"github.com/memcap/memcap/theorems/internal/ring"
	"github.com/memcap/memcap/theorems/reals"
)

// These tests hold each operation against the evaluation of expressions on package reals.

const (
	testWorkLimit = 1 << 22
	casesPerCheck = 3
)

// fixture is a random expression, its form, and points of a random region at which it is defined.
type fixture struct {
	*Region
	source *expr.Expr
	form   Form
	points []expr.Point
}

var orderSigns = map[reals.Order]Sign{reals.Less: Negative, reals.Equal: Zero, reals.Greater: Positive}

// signAt returns the sign of value, or 0 if it is not found.
func signAt(value reals.Real) Sign {
	order, _ := exprtest.Compare(value, reals.Real{})
	return orderSigns[order]
}

func isDefined(value reals.Real) bool { return signAt(value.Abs().AddInt(1)) == Positive }

func isUndefined(value reals.Real) bool {
	_, err := exprtest.Compare(value, reals.Real{})
	return errors.Is(err, reals.ErrDomain)
}

func (f fixture) evaluate(form Form, point expr.Point) reals.Real {
	return f.Expression(form).Eval(point)
}

func (f fixture) String() string {
	text := fmt.Sprint(f.source, " = ", f.Expression(f.form))
	for _, v := range f.Ranges {
		text += fmt.Sprint(", ", v.Domain())
	}
	for _, fact := range f.Facts {
		text += fmt.Sprint(", ", f.Expression(fact.Form), fact.Sign, "0")
	}
	return text
}

// checkFixtures calls check on random fixtures. Calculations that abort are skipped.
func checkFixtures(t *testing.T, check func(*rapid.T, fixture)) {
	t.Helper()
	ctx, checkedCount := t.Context(), 0
	proptest.Check(t, func(t *rapid.T) {
		for range casesPerCheck {
			variables := exprtest.Variables[:rapid.IntRange(1, 2).Draw(t, "variableCount")]
			domains, hypotheses := exprtest.DrawRegion(t, variables)
			text := exprtest.DrawExpression(t, variables, 2) + "-" + exprtest.DrawExpression(t, variables, 2) + " = 0"
			statement, err := expr.ParseStatement(text, domains, hypotheses, nil)
			if err != nil {
				continue
			}
			_ = ring.Catch(func() {
				if f := newFixture(New(ctx, testWorkLimit), statement, variables); len(f.points) > 0 {
					f.WorkLimit *= 16
					check(t, f)
					checkedCount++
				}
			})
		}
	})
	if checkedCount < 10 && !t.Failed() {
		t.Errorf("only %d fixtures were checked", checkedCount)
	}
}

func newFixture(a *Algebra, statement expr.Statement, variables []string) fixture {
	const maxPointCount = 10
	converter := Converter{Region: a.NewRegion()}
	assume := func(relations []expr.Relation) {
		for _, r := range relations {
			var sign Sign
			for order := -1; order <= 1; order++ {
				if r.Comparison.Accepts(order) {
					sign |= SignOf(big.NewRat(int64(order), 1))
				}
			}
			difference := converter.Convert(expr.Apply(expr.OpSub, r.Left, r.Right))
			converter.Region = converter.Refine(Fact{difference, sign})
		}
	}
	for _, domain := range statement.Domains {
		converter.Region = converter.AddVariable(Range{Variable: a.Variable(domain.Variable), Integer: domain.Integer})
		assume(domain.Relations())
	}
	assume(statement.Hypotheses)
	f := fixture{source: statement.Relations[0].Left}
	f.form = converter.Convert(f.source)
	f.Region = converter.Region
	grid := exprtest.ListPoints(variables)
	for i := 0; i < len(grid) && len(f.points) < maxPointCount; i++ {
		point := grid[i*17%len(grid)]
		if isInside, _ := (expr.Statement{Domains: statement.Domains}).Admits(point); !isInside {
			continue
		}
		isAdmitted, _ := exprtest.Decide(statement.Hypotheses, point)
		if isAdmitted && !slices.ContainsFunc(converter.Obligations, func(g Goal) bool {
			sign := signAt(f.evaluate(g.Form, point))
			return sign == 0 || !sign.Implies(g.Sign)
		}) {
			f.points = append(f.points, point)
		}
	}
	return f
}

func checkEqual(t *rapid.T, f fixture, point expr.Point, got, want reals.Real) {
	if order, err := exprtest.Compare(got, want); order == reals.Less || order == reals.Greater ||
		errors.Is(err, reals.ErrDomain) {
		t.Fatalf("%v at %v: got %v, want %v (%v)", f, point, got, want, err)
	}
}

func TestConvert_KeepsValueWhereObligationsHold(t *testing.T) {
	checkFixtures(t, func(t *rapid.T, f fixture) {
		scale, factors := f.Factor(f.form)
		for _, form := range []Form{f.form, f.Cancel(f.Refresh(f.form)), f.Scale(f.Product(factors...), scale)} {
			for _, point := range f.points {
				checkEqual(t, f, point, f.evaluate(form, point), f.source.Eval(point))
			}
		}
	})
}

func TestRefine_KeepsAdmittedPoints(t *testing.T) {
	checkFixtures(t, func(t *rapid.T, f fixture) {
		for _, point := range f.points {
			sign := signAt(f.source.Eval(point))
			if sign == 0 {
				continue
			}
			region := f.Refine(
				Fact{f.form, sign | rapid.SampledFrom([]Sign{0, Zero, Positive, Negative}).Draw(t, "slack")},
			)
			facts := slices.Clone(region.Facts)
			for _, v := range region.Ranges {
				facts = append(facts, f.BoundFacts(v)...)
			}
			for _, fact := range facts {
				if value := f.evaluate(fact.Form, point); region.IsEmpty || isUndefined(value) ||
					!signAt(value).Implies(fact.Sign) {
					t.Fatalf("%v: %v %v 0 excludes %v (empty: %v)", f, f.Expression(fact.Form), fact.Sign, point,
						region.IsEmpty)
				}
			}
		}
	})
}

func TestSign_ContainsSignAtEachPoint(t *testing.T) {
	checkFixtures(t, func(t *rapid.T, f fixture) {
		for _, point := range f.points {
			// Subtracting a rational value of the form makes the sign tight at the point.
			forms := []Form{f.form}
			if value, ok := f.source.Eval(point).Rat(); ok {
				forms = append(forms, f.Sub(f.form, ring.Rational(value)))
			}
			for _, form := range forms {
				if got, want := f.Sign(form), signAt(f.evaluate(form, point)); !want.Implies(got) {
					t.Fatalf("%v: sign of %v is %q, but %q at %v", f, f.Expression(form), got, want, point)
				}
			}
		}
	})
}

func TestSubstitute_KeepsValue(t *testing.T) {
	checkFixtures(t, func(t *rapid.T, f fixture) {
		x := f.Variable("x")
		for _, point := range f.points {
			value, _ := point["x"].Rat()
			checkEqual(t, f, point, f.evaluate(f.RemoveVariable(x).Substitute(f.form, x, ring.Rational(value)), point),
				f.source.Eval(point))
		}
	})
}

func moveX(point expr.Point, value reals.Real) expr.Point {
	moved := maps.Clone(point)
	moved["x"] = value
	return moved
}

// isFar reports whether got and want certainly differ by more than tolerance·(1 + |want|).
func isFar(got, want reals.Real, tolerance string) bool {
	return signAt(got.Sub(want).Abs().Sub(want.Abs().AddInt(1).Mul(reals.Dec(tolerance)))) == Positive
}

func TestDerivative_MatchesDifferenceQuotient(t *testing.T) {
	checkFixtures(t, func(t *rapid.T, f fixture) {
		x, step := f.Variable("x"), reals.Dec("1e-50")
		derivative, conditions := f.Derivative(f.form, x), f.Conditions(f.form, x.Variables, true)
		for _, point := range f.points {
			if slices.ContainsFunc(
				conditions,
				func(c Fact) bool { return signAt(f.evaluate(c.Form, point))&c.Sign == 0 },
			) {
				continue
			}
			got := f.evaluate(derivative, point)
			for _, step := range []reals.Real{step, step.Neg()} {
				want := f.evaluate(f.form, moveX(point, point["x"].Add(step))).Sub(f.evaluate(f.form, point)).Div(step)
				if isUndefined(got) || isUndefined(want) || isFar(got, want, "1e-9") {
					t.Fatalf("%v at %v: got %v, want %v", f, point, got, want)
				}
			}
		}
	})
}

func TestLimit_MatchesValueNearEnd(t *testing.T) {
	checkFixtures(t, func(t *rapid.T, f fixture) {
		x := f.Variable("x")
		v, point := f.RangeOf(x), f.points[len(f.points)-1]
		for side, bound := range map[Sign]Bound{Positive: v.Lower, Negative: v.Upper} {
			var end Form
			offsets := []string{"-1e30", "-1e60"}
			if bound.Value != nil {
				offsets, end = []string{"1e-30", "1e-60"}, ring.Rational(bound.Value)
			}
			var limit Form
			err := ring.Catch(func() { limit = f.RemoveVariable(x).Limit(f.form, x, end, bound.Value == nil, side) })
			if y, ok := point["y"]; err != nil || ok && math.Abs(y.Float64()) < 0.1 && y.Float64() != 0 {
				continue // a small exponent y would make the convergence too slow to see
			}
			var values []reals.Real
			for _, offset := range offsets {
				near := reals.Dec(offset).MulInt(
					map[Sign]int{Positive: 1, Negative: -1}[side],
				).Add(reals.Rat(end.ConstantTerm()))
				values = append(values, f.evaluate(f.form, moveX(point, near)))
			}
			got := f.evaluate(limit, point)
			isStalled := signAt(
				values[1].Sub(got).Abs().Sub(values[0].Sub(got).Abs().Mul(reals.Dec("0.99"))),
			) == Positive
			if isDefined(values[1]) && (isUndefined(got) || isFar(got, values[1], "1e-6") && isStalled) {
				t.Fatalf("%v at %v: the limit for %q is %v, but the values nearby are %v", f, point, side, got, values)
			}
		}
	})
}

// convertOnHalfLine returns the form of text for x > 0 and y > 0.
func convertOnHalfLine(a *Algebra, text string) (*Region, Form) {
	region := a.NewRegion()
	for _, name := range exprtest.Variables {
		region = region.AddVariable(Range{Variable: a.Variable(name), Lower: Bound{new(big.Rat), true}})
	}
	return region, (&Converter{Region: region}).Convert(must.Get(expr.ParseExpr(text, nil)))
}

func TestLimit_FindsKnownLimits(t *testing.T) {
	for _, c := range []struct{ text, atZero, atInfinity string }{ // "" if there is no finite limit
		{"x*ln(x)", "0", ""}, {"(1+y/x)^x", "1", "exp(y)"}, {"(exp(x)-1-x)/x^2", "1/2", ""}, {"x^y", "0", ""},
		{"ln(1+exp(x))-x", "ln(2)", "0"}, {"x^3*(1-Phi(x))", "0", "0"}, {"(Phi(x)-1/2)/x", "1/sqrt(2*pi)", "0"},
		{"sqrt(x^2+x)-x", "0", "1/2"}, {"1/ln(1+1/x)-x", "0", "1/2"}, {"ln(x)", "", ""}, {"x^x", "1", ""},
		{"x^(y-1)", "", ""}, {"1/x-1/ln(1+x)", "-1/2", "0"}, {"exp(-1/x)/x^9", "0", "0"}, {"ln(ln(2+1/x))*x", "0", ""},
	} {
		for i, want := range []string{c.atZero, c.atInfinity} {
			a := New(t.Context(), 1<<26)
			region, f := convertOnHalfLine(a, c.text)
			x := a.Variable("x")
			var got Form
			err := ring.Catch(
				func() { got = region.RemoveVariable(x).Limit(f, x, nil, i == 1, []Sign{Positive, Negative}[i]) })
			if want == "" && err != nil {
				continue
			}
			if _, limit := convertOnHalfLine(a, cmp.Or(want, "0")); want == "" || err != nil ||
				!a.IsZero(a.Sub(got, limit)) {
				t.Errorf("%s at end %d: got %v (%v), want %q", c.text, i, a.Expression(got), err, want)
			}
		}
	}
}

func TestFactor_FindsFactors(t *testing.T) {
	for text, want := range map[string]int{
		"x^2-y^2": 2, "(3*x-2)^2*(x^2+1)": 2, "(x^2-2)^2*(x+5)": 2, "(x*y+1)*(y+2)*(ln(x)-x)": 3, "exp(2*x)-1": 2,
		"x^2+y^2+1": 1, "(1-y+y*exp(x))^2": 1, "x-3*sqrt(x)+2": 2,
	} {
		a := New(t.Context(), 1<<26)
		_, f := convertOnHalfLine(a, text)
		if _, factors := a.Factor(f); len(factors) != want {
			t.Errorf("%s has %d distinct factors: want %d", text, len(factors), want)
		}
	}
}

func TestSign_ArithmeticMatchesIntegers(t *testing.T) {
	for s := range AnySign + 1 {
		for u := range AnySign + 1 {
			var sum, product Sign
			for m := int64(-2); m <= 2; m++ {
				for n := int64(-2); n <= 2; n++ {
					if SignOf(big.NewRat(m, 1)).Implies(s) && SignOf(big.NewRat(n, 1)).Implies(u) {
						sum, product = sum|SignOf(big.NewRat(m+n, 1)), product|SignOf(big.NewRat(m*n, 1))
					}
				}
			}
			if s.Add(u) != sum || s.Mul(u) != product {
				t.Errorf("%q and %q: got sum %q and product %q, want %q and %q", s, u, s.Add(u), s.Mul(u), sum, product)
			}
		}
	}
}
