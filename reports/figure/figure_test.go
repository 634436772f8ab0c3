package figure

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/reports/internal/fixture"
)

func ExampleWriteSVG() {
	var svg strings.Builder
	err := WriteSVG(&svg, result.Figure{
		Title: "All heads", X: result.Axis{Label: "coins"}, Y: result.Axis{Label: "probability", Log: true},
		Series: []result.Series{
			{Name: "formula", Kind: result.Exact, Points: []result.Point{{X: 1, Y: 0.5}, {X: 4, Y: 0.0625}}},
			{Name: "frequency", Kind: result.Measured, Points: []result.Point{{X: 4, Y: 0.06, Lo: 0.04, Hi: 0.09}}},
		},
	})
	fmt.Println(err, strings.Contains(svg.String(), "<title>All heads</title>"))
	// Output: <nil> true
}

// listTexts draws the figure and returns the text in it.
func listTexts(t *testing.T, f result.Figure) []string {
	t.Helper()
	var svg strings.Builder
	if err := WriteSVG(&svg, f); err != nil {
		t.Fatal(err)
	}
	var parsed struct {
		Level  []string `xml:"g>text"`
		Turned []string `xml:"g>g>text"`
	}
	if err := xml.Unmarshal([]byte(svg.String()), &parsed); err != nil || strings.Contains(svg.String(), "NaN") ||
		strings.Contains(svg.String(), "Inf") {
		t.Fatalf("%v in\n%s", err, &svg)
	}
	return append(parsed.Level, parsed.Turned...)
}

func TestWriteSVG_EscapesText(t *testing.T) {
	removeSpaces := strings.NewReplacer(" ", "").Replace
	all := removeSpaces(strings.Join(listTexts(t, fixture.Run().Claims[5].Figures[0]), ""))
	if strings.Count(all, removeSpaces(fixture.Markup)) != 4 {
		t.Errorf("want the title, both labels and the legend in %q", all)
	}
}

func TestWriteSVG_SetsScriptsApart(t *testing.T) {
	got := listTexts(t, result.Figure{Title: "κ_ε, C^(2) and file_name at n_I = 10^−6"})[:10]
	if want := []string{
		"κ",
		"ε",
		",",
		"C",
		"(2)",
		"and file_name at",
		"n",
		"I",
		"= 10",
		"−6",
	}; !slices.Equal(got, want) {
		t.Errorf("%q, want %q", got, want)
	}
}

func TestWriteSVG_LabelsIndistinguishableGroups(t *testing.T) {
	var f result.Figure
	for _, group := range []string{"a", "b"} {
		for _, kind := range []result.Kind{result.Exact, result.Bound} {
			f.Series = append(f.Series,
				result.Series{Name: "y, " + group, Kind: kind, Group: group, Points: []result.Point{{X: 1, Y: 1}}})
		}
	}
	if !slices.Contains(listTexts(t, f), "b") {
		t.Error("only colour tells the groups apart")
	}
	if f.Series = f.Series[:2]; slices.Contains(listTexts(t, f), "a") {
		t.Error("a lone group is named")
	}
}

func TestScale_Ticks(t *testing.T) {
	for want, s := range map[string]scale{
		"0 0.2 0.4 0.6 0.8 1":          newScale(result.Axis{}, []float64{0, 1}),
		"−20 −10 0 10 20 30":           newScale(result.Axis{}, []float64{-20, 30}),
		"0.1 0.2 0.5 1 2 5":            newScale(result.Axis{Log: true}, []float64{0.1, 0, 5}),
		"40 50 60 70":                  newScale(result.Axis{Log: true}, []float64{33, 76}),
		"10^−8 10^−6 10^−4 10^−2 10^0": newScale(result.Axis{Log: true}, []float64{1e-8, 1}),
		"0 2e6 4e6 6e6 8e6 1e7":        newScale(result.Axis{}, []float64{0, 1e7}),
		"1 2 3 4":                      newScale(result.Axis{}, []float64{1, 4}),
		"0.1 1 10 100":                 newScale(result.Axis{Log: true}, []float64{0.1, 300}),
		"9 9.5 10 10.5 11":             newScale(result.Axis{}, []float64{10}),
	} {
		var labels []string
		for _, tick := range s.ticks() {
			labels = append(labels, tick.Label)
			var value float64
			if _, err := fmt.Sscan(
				strings.NewReplacer("−", "-", "10^", "1e").Replace(tick.Label),
				&value,
			); err != nil ||
				math.Abs(s.normalize(value)-tick.Value) > 1e-9 {
				t.Errorf("the tick %s stands at %g, and its value at %g", tick.Label, tick.Value, s.normalize(value))
			}
		}
		if got := strings.Join(labels, " "); got != want {
			t.Errorf("ticks %s, want %s", got, want)
		}
	}
}

func TestNewChart_ContainsIntervals(t *testing.T) {
	c := newChart(fixture.Run().Claims[2].Figures[0])
	if lo, hi := c.y.normalize(0.17), c.y.normalize(0.61); !(0 < lo && lo < 0.05 && 0.95 < hi && hi < 1) {
		t.Errorf("the intervals span %g to %g of the axis", lo, hi)
	}
}

func TestWriteSVG_NotesOmittedValues(t *testing.T) {
	f := fixture.Run().Claims[2].Figures[0]
	f.Y.Log = true
	noted := func() bool {
		return slices.ContainsFunc(listTexts(t, f),
			func(text string) bool { return strings.Contains(text, "logarithmic") })
	}
	if noted() {
		t.Error("a note, though every value shows")
	}
	if f.Series[0].Points[0].Y = 0; !noted() {
		t.Error("no note of a hidden value")
	}
}

func TestStyleSeries(t *testing.T) {
	s := styleSeries(result.Figure{Series: []result.Series{
		{
			Name:  "lower, a",
			Kind:  result.Bound,
			Group: "a",
		},
		{Name: "upper, a", Kind: result.Bound, Group: "a"},
		{Name: "rate, a", Kind: result.Measured, Group: "a"},
		{Name: "lower, b", Kind: result.Bound, Group: "b"},
		{Name: "rate, b", Kind: result.Measured, Group: "b"},
	}})
	if s[0].line.Color != s[2].marker.Color || s[0].line.Color == s[3].line.Color {
		t.Error("want a colour for each group")
	}
	if slices.Equal(s[0].line.Dashes, s[1].line.Dashes) || !slices.Equal(s[0].line.Dashes, s[3].line.Dashes) {
		t.Error("want a dash for each quantity")
	}
	if s[0].marker.Shape != nil || s[2].marker.Shape == nil || s[2].marker.Shape == s[4].marker.Shape {
		t.Error("want theory as lines, and a marker for each simulation")
	}
}

func TestWriteSVG_RejectsInvalidData(t *testing.T) {
	for _, f := range []result.Figure{
		{Series: []result.Series{{Points: []result.Point{{Y: math.NaN()}}}}},
		{Series: []result.Series{{Points: []result.Point{{Hi: math.Inf(1)}}}}},
		{Series: make([]result.Series, maxSeries+1)},
	} {
		if WriteSVG(io.Discard, f) == nil {
			t.Errorf("drew %v", f.Series[0])
		}
	}
}

func FuzzWriteSVG(f *testing.F) {
	for _, log := range []bool{false, true} {
		for _, pair := range [][2]float64{{0, 0}, {0.1, 0.1}, {-1, 1}, {5e-324, 1e-320}, {-1.7e308, 1.7e308}, {1e308, 1.7e308}, {1, 1 + 1e-15}, {1e15, 1e15 + 2}} {
			f.Add(pair[0], pair[1], log)
		}
	}
	f.Fuzz(func(t *testing.T, a, b float64, log bool) {
		if math.IsNaN(a*0 + b*0) {
			t.Skip()
		}
		points := []result.Point{{X: a, Y: b, Lo: a, Hi: b}, {X: b, Y: a}}
		figure := result.Figure{
			X:      result.Axis{Log: log},
			Y:      result.Axis{Log: log},
			Series: []result.Series{{Kind: result.Measured, Points: points}, {Points: points}, {}},
		}
		listTexts(t, figure)
		figure.X.Categories = []string{"one", "two"}
		listTexts(t, figure)
	})
}

func TestWriters_AreReproducible(t *testing.T) {
	signatures := map[string]string{".svg": "<svg", ".pdf": "%PDF", ".png": "\x89PNG"}
	f := fixture.Run().Claims[2].Figures[0]
	f.Title = "κ_ε against 10⁻⁹"
	for extension, write := range Writers {
		var first, second strings.Builder
		if err := errors.Join(write(&first, f), write(&second, f)); err != nil {
			t.Fatal(err)
		}
		if first.String() != second.String() || !strings.HasPrefix(first.String(), signatures[extension]) {
			t.Errorf("%s differs between two calls, or starts with %.8q", extension, &first)
		}
	}
}
