package main

import (
	"slices"
	"strings"
	"testing"
)

func TestApplyReplacesTheWholeOperator(t *testing.T) {
	const source = "// first\nif a<=b*-c { i++ }"
	for name, want := range map[string]string{
		"f.go:2:5:CONDITIONALS_BOUNDARY": "if a < b*-c { i++ }",
		"f.go:2:5:CONDITIONALS_NEGATION": "if a > b*-c { i++ }",
		"f.go:2:8:ARITHMETIC_BASE":       "if a<=b / -c { i++ }",
		"f.go:2:9:ARITHMETIC_BASE":       "if a<=b* + c { i++ }",
		"f.go:2:15:INCREMENT_DECREMENT":  "if a<=b*-c { i --  }",
	} {
		mutants, err := parseMutants([]string{name})
		if err != nil || mutants[0].String() != name {
			t.Fatalf("%s is read as %v, %v", name, mutants, err)
		}
		if got, err := mutants[0].apply([]byte(source)); err != nil || string(got) != "// first\n"+want {
			t.Errorf("%s gives %q, %v; want %q", name, got, err, want)
		}
	}
	for _, at := range [][2]int{{0, 1}, {3, 1}, {2, 0}, {2, 5}, {2, 99}} {
		if got, err := (mutant{"f.go", at[0], at[1], "ARITHMETIC_BASE"}).apply([]byte(source)); err == nil {
			t.Errorf("no arithmetic stands at %v, yet the source became %q", at, got)
		}
	}
}

func TestSampleDependsOnTheSeedAlone(t *testing.T) {
	var listed []mutant
	for line := range 20 {
		listed = append(listed, mutant{"f.go", line + 1, 1, "ARITHMETIC_BASE"})
	}
	reversed, reseeded := slices.Clone(listed), slices.Clone(listed)
	slices.Reverse(reversed)
	shuffle(listed, 1)
	shuffle(reversed, 1)
	shuffle(reseeded, 2)
	if !slices.Equal(listed, reversed) || slices.Equal(listed, reseeded) {
		t.Errorf("seed 1 gives %v and %v; seed 2 gives %v", listed, reversed, reseeded)
	}
}

func TestReportCountsEachEditOnce(t *testing.T) {
	got, err := readReport([]byte(`{"files": [{"file_name": "_source/sim/f.go", "mutations": [
		{"type": "INVERT_NEGATIVES", "status": "NOT COVERED", "line": 3, "column": 7},
		{"type": "ARITHMETIC_BASE", "status": "NOT COVERED", "line": 3, "column": 7}]}]}`))
	if want := []mutant{{"sim/f.go", 3, 7, "ARITHMETIC_BASE"}}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func FuzzParseMutants(f *testing.F) {
	for _, name := range []string{"f.go:1:2:ARITHMETIC_BASE", "f.go:1:2:OTHER", "f.go:-1:9:ARITHMETIC_BASE", "f.go", ""} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		mutants, err := parseMutants([]string{name})
		if err != nil {
			return
		}
		if got, err := mutants[0].apply([]byte("a+b")); err == nil &&
			strings.ReplaceAll(string(got), " ", "") != "a-b" {
			t.Errorf("%q turns a+b into %q", name, got)
		}
	})
}
