package patternfile

import (
	"bytes"
	"flag"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/memcap/memcap/internal/must"
	"github.com/memcap/memcap/internal/proptest"
	"github.com/memcap/memcap/sim/signs"
)

// The dialects need more cases than rapid's default. -rapid.checks overrides this.
func init() { must.Get(0, flag.Set("rapid.checks", "2000")) }

func drawOne[T any](t *rapid.T, name string, choices ...T) T {
	return rapid.SampledFrom(choices).Draw(t, name)
}

func presenceOf(isPresent bool) Presence {
	if isPresent {
		return Present
	}
	return Absent
}

// drawFile writes rows in a random dialect, and returns the options that describe the file completely. label is the
// index of the label in a row, or −1.
func drawFile(t *rapid.T, rows [][]string, label int) ([]byte, Options) {
	separator := drawOne(t, "separator", ",", ", ", ";", "\t", " ", "|")
	headerStyle := drawOne(t, "header", "none", "names", "numbers")
	rowNameStyle := drawOne(t, "row names", "", "%d", "row%d", "#%d")
	indexHeader := drawOne(t, "index header", "", "id", "Unnamed: 0", "short")
	quoteStyle := drawOne(t, "quotes", "minimal", "text", "all")
	if headerStyle != "names" && label == 0 {
		label = -1 // nothing in the file would show that the label is first
		for i, row := range rows {
			rows[i] = append(row[1:], row[0])
		}
	}
	var header []string
	for j := range rows[0] {
		switch {
		case headerStyle == "numbers":
			header = append(header, strconv.Itoa(j))
		case j == label:
			header = append(header, "label")
		default:
			header = append(header, fmt.Sprint("x", j))
		}
	}
	if rowNameStyle != "" {
		firstIndex := drawOne(t, "first index", 0, 1)
		for i, row := range rows {
			rows[i] = slices.Insert(row, 0, fmt.Sprintf(rowNameStyle, firstIndex+i))
		}
		if indexHeader != "short" || headerStyle == "numbers" {
			header = slices.Insert(header, 0, strings.TrimPrefix(indexHeader, "short"))
		}
	}
	if headerStyle != "none" {
		rows = slices.Insert(rows, 0, header)
	}
	lines := drawOne(t, "preamble", nil, []string{"# made in 2024, by hand"}, []string{"Results", ""})
	if headerStyle == "numbers" {
		lines = nil
	}
	// "0,5 u" is ambiguous under any options, so a decimal comma needs a third column.
	hasDecimalComma := separator[0] != ',' && len(rows[len(rows)-1]) > 2 && rapid.Bool().Draw(t, "decimal comma")
	for _, row := range rows {
		for j, field := range row {
			if hasDecimalComma {
				field = strings.Replace(field, ".", ",", 1)
			}
			if quoteStyle == "all" || quoteStyle == "text" && !isValue(field) ||
				strings.ContainsAny(field, `"`+separator) ||
				field == "" && separator == " " {
				field = `"` + strings.ReplaceAll(field, `"`, `""`) + `"`
			}
			row[j] = field
		}
		lines = append(lines, strings.Join(row, separator))
	}
	file := []byte(strings.Join(lines, drawOne(t, "line ending", "\n", "\r\n", "\r", "\n\n")) + drawOne(t, "end", "",
		"\n"))
	switch drawOne(t, "encoding", "UTF-8", "UTF-16", "gzip") {
	case "UTF-16":
		file = must.Get(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(file))
	case "gzip":
		file = compress(file)
	}
	return file, Options{Header: presenceOf(headerStyle != "none"), RowNames: presenceOf(rowNameStyle != "")}
}

// checkReads requires the expected data with the complete options, and that data or an error without any.
func checkReads(t *rapid.T, file []byte, complete Options, want string, read func(Options) (string, error)) {
	if got, err := read(complete); err != nil || got != want {
		t.Fatalf("%q with %+v: got %q, %v; want %q", file, complete, got, err, want)
	}
	if got, err := read(Options{}); err == nil && got != want {
		t.Fatalf("%q: got %q, want %q or an error", file, got, want)
	}
}

// The tables have at least three rows: a column 0, 1 in two rows cannot be told from data.
func TestReadPatterns_NeverMisreadsADialect(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		literals := drawOne(t, "literals", []string{"0", "1"}, []string{"-1", "1"}, []string{"-1.0", "1.0"},
			[]string{"False", "True"})
		want := signs.New(rapid.IntRange(3, 6).Draw(t, "rows"), rapid.IntRange(2, 5).Draw(t, "columns"))
		rows := make([][]string, want.Rows())
		for i := range rows {
			for j := range want.Cols() {
				bit := rapid.IntRange(0, 1).Draw(t, "bit")
				want.Set(i, j, int8(2*bit-1))
				rows[i] = append(rows[i], literals[bit])
			}
		}
		file, complete := drawFile(t, rows, -1)
		checkReads(t, file, complete, want.String(), func(options Options) (string, error) {
			got, err := options.ReadPatterns(bytes.NewReader(file))
			if err != nil {
				return "", err
			}
			return got.String(), nil
		})
	})
}

func TestReadPoints_NeverMisreadsADialect(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		labels := drawOne(t, "labels", []string{"0", "1"}, []string{"-1", "1"}, []string{"1", "2"},
			[]string{"no", "yes"},
			[]string{`a "b"`, "c, d"})
		dimension, isLabelFirst := rapid.IntRange(1, 4).Draw(t, "dimension"), rapid.Bool().Draw(t, "label first")
		rows, want, label := make([][]string, rapid.IntRange(3, 6).Draw(t, "rows")), "", dimension
		if isLabelFirst {
			label = 0
		}
		firstClass := rapid.IntRange(0, 1).Draw(t, "first class")
		for i := range rows {
			for range dimension {
				literal := drawOne(t, "coordinate", "0", "1", "2", "3", "-1", "0.5", "-2.25", "1e3", "120")
				value, _ := new(big.Rat).SetString(literal)
				rows[i], want = append(rows[i], literal), want+value.RatString()+" "
			}
			class := (firstClass + i) % 2
			rows[i], want = slices.Insert(rows[i], label, labels[class]), want+fmt.Sprintf("%+d; ", 2*class-1)
		}
		file, complete := drawFile(t, rows, label)
		checkReads(t, file, complete, want+labels[0]+"<"+labels[1], func(options Options) (string, error) {
			got, err := options.ReadPoints(bytes.NewReader(file))
			return formatPoints(got), err
		})
	})
}
