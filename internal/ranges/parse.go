package ranges

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"github.com/memcap/memcap/theorems/reals"
)

const (
	// maxCountBits bounds the number of values of a range, so that lengths add without overflow.
	maxCountBits = 50
	// maxGeometricCount bounds the number of values of a range such as 16:1024:x2.
	maxGeometricCount = 1000
	// defaultStepCount is the number of steps in a unit, for an interval that is listed and has no step.
	defaultStepCount = 1000
)

var (
	wordPattern     = regexp.MustCompile(`^[A-Za-z][\w-]*$`)
	intervalPattern = regexp.MustCompile(`^([\[(])([^,]+),([^,]+)([\])])(?:/(\d+)|` + stepPhrase + `(.+))?$`)
	namePattern     = regexp.MustCompile(`(?:^|[\s,]+)(\pL[\w-]*)(?:\s*=|\s+in\s)`)
	ellipses        = strings.NewReplacer("...", "…", "..", "…")
	rangeSeparators = strings.NewReplacer("…", ":", stepPhrase, ":")
)

// ParseAxes reads named sets with spaces or commas between them: "n=8,16 eps=0.1" or "n = 1…9, eps in [0, 0.5)".
func ParseAxes(text string) ([]Axis, error) {
	text = strings.TrimSpace(text)
	matches := namePattern.FindAllStringSubmatchIndex(text, -1)
	if text != "" && (len(matches) == 0 || matches[0][0] > 0) {
		return nil, fmt.Errorf("invalid parameters %.40q: expected name=value", text)
	}
	var axes []Axis
	for i, match := range matches {
		name, end := text[match[2]:match[3]], len(text)
		if i+1 < len(matches) {
			end = matches[i+1][0]
		}
		if slices.ContainsFunc(axes, func(a Axis) bool { return a.Name == name }) {
			return nil, fmt.Errorf("parameter %.40q is set twice", name)
		}
		set, err := Parse(text[match[1]:end])
		if err != nil {
			return nil, fmt.Errorf("%.40s: %w", name, err)
		}
		axes = append(axes, Axis{name, set})
	}
	return axes, nil
}

// Parse reads one set. It is never empty.
func Parse(text string) (Set, error) {
	text = ellipses.Replace(strings.TrimSpace(text))
	if parts := intervalPattern.FindStringSubmatch(text); parts != nil {
		return parseInterval(parts)
	}
	items := strings.Split(text, ",")
	var set Set
	for i := 0; i < len(items); i++ {
		item := strings.TrimSpace(items[i])
		if i+3 < len(items) && strings.TrimSpace(items[i+2]) == "…" {
			numbers, err := parseNumbers(item, items[i+1], items[i+3])
			if err != nil {
				return Set{}, err
			}
			step := new(big.Rat).Sub(numbers[1], numbers[0])
			p, err := newProgression(Interval{Lo: numbers[0], Hi: numbers[2]}, step)
			if err != nil {
				return Set{}, err
			}
			if p.at(p.count-1).Number.Cmp(numbers[2]) != 0 {
				return Set{}, fmt.Errorf("invalid list %.40q: steps of %s do not reach its last value", text,
					step.RatString())
			}
			set.progressions, i = append(set.progressions, p), i+3
			continue
		}
		progressions, err := parseItem(item)
		if err != nil {
			return Set{}, err
		}
		set.progressions = append(set.progressions, progressions...)
	}
	return set, nil
}

// parseInterval reads the submatches of intervalPattern.
func parseInterval(parts []string) (Set, error) {
	step := fmt.Sprint("1/", defaultStepCount)
	if parts[5] != "" {
		step = "1/" + parts[5]
	} else if parts[6] != "" {
		step = parts[6]
	}
	numbers, err := parseNumbers(parts[2], parts[3], step)
	if err != nil {
		return Set{}, err
	}
	ends := Interval{Lo: numbers[0], Hi: numbers[1], OpenLo: parts[1] == "(", OpenHi: parts[4] == ")"}
	continuous := parts[5]+parts[6] == ""
	p, err := newProgression(ends, numbers[2])
	if err != nil && continuous && ends.Lo.Cmp(ends.Hi) < 0 {
		// The default step does not fit the width.
		width := new(big.Rat).Sub(ends.Hi, ends.Lo)
		p, err = newProgression(ends, width.Mul(width, numbers[2]))
	}
	return Set{progressions: []progression{p}, interval: &ends, continuous: continuous}, err
}

// parseItem reads a word, a number, or first:last:step.
func parseItem(item string) ([]progression, error) {
	if wordPattern.MatchString(item) {
		return []progression{{first: Value{Word: item}, count: 1}}, nil
	}
	parts := strings.SplitN(rangeSeparators.Replace(item), ":", 3)
	geometric := false
	if len(parts) == 2 {
		parts = append(parts, "1")
	} else if len(parts) == 3 {
		parts[2], geometric = strings.CutPrefix(strings.TrimSpace(parts[2]), "x")
	}
	numbers, err := parseNumbers(parts...)
	if err != nil {
		return nil, err
	}
	if len(numbers) == 1 {
		return []progression{{first: Value{Number: numbers[0]}, count: 1}}, nil
	}
	if !geometric {
		p, err := newProgression(Interval{Lo: numbers[0], Hi: numbers[1]}, numbers[2])
		return []progression{p}, err
	}
	var progressions []progression
	x := numbers[0]
	for ; x.Cmp(numbers[1]) <= 0 && x.Sign() > 0 && len(progressions) < maxGeometricCount; x = new(big.Rat).Mul(x, numbers[2]) {
		if x.Num().BitLen()+x.Denom().BitLen() > reals.MaxBits {
			break
		}
		progressions = append(progressions, progression{first: Value{Number: x}, count: 1})
	}
	if len(progressions) == 0 || x.Cmp(numbers[1]) <= 0 {
		return nil, fmt.Errorf("invalid range %.40q: expected 0 < first ≤ last, a factor above 1 and at most %d values",
			item, maxGeometricCount)
	}
	return progressions, nil
}

func parseNumbers(texts ...string) (numbers []*big.Rat, err error) {
	for _, text := range texts {
		parsed, err := reals.Parse(text)
		if err != nil {
			return nil, err
		}
		number, _ := parsed.Rat()
		numbers = append(numbers, number)
	}
	return numbers, nil
}

// newProgression returns those of ends.Lo, ends.Lo + step, … that lie in ends.
func newProgression(ends Interval, step *big.Rat) (progression, error) {
	if step.Sign() > 0 {
		first := ends.Lo
		if ends.OpenLo {
			first = new(big.Rat).Add(first, step)
		}
		length := new(big.Rat).Sub(ends.Hi, first)
		length.Quo(length, step)
		count := new(big.Int).Div(length.Num(), length.Denom())
		if !ends.OpenHi || !length.IsInt() {
			count.Add(count, big.NewInt(1))
		}
		if count.Sign() > 0 && count.BitLen() <= maxCountBits {
			return progression{first: Value{Number: first}, step: step, count: int(count.Int64())}, nil
		}
	}
	return progression{}, fmt.Errorf("invalid range %.60v with step %.40v: expected first ≤ last, a positive step and "+
		"at most 2^%d values", ends, Value{Number: step}, maxCountBits)
}
