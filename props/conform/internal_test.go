package conform

import (
	"encoding/json"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/memcap/memcap/sim/neuron"
)

// A fault model that no request exposes, or that is taken for another, would mislead.
func TestDiagnose_NamesEveryFaultModel(t *testing.T) {
	for _, k := range []kind{associatorKind(), newHopfieldOnlyKind(), separatorKind()} {
		for _, m := range k.faultModels {
			s := session{kind: k, ctx: t.Context(), options: Options{Done: func(Outcome) {}}}
			s.declared = convention{ties: k.ties[0], steps: 1}
			s.core = func(p problem) (answer, error) {
				predicted, err := m.model(t.Context(), p, s.declared)
				for _, row := range predicted.example {
					for i := range row {
						if row[i] == anySign {
							row[i] = -1
						}
					}
				}
				return predicted.example, err
			}
			for _, p := range k.properties {
				if err := s.checkExact(p); err != nil {
					t.Fatal(err)
				}
			}
			if len(s.faults) == 0 || s.diagnose(s.faults[0]) != m.cause {
				t.Errorf("%s: %q gave %v", k.name, m.cause, s.failures())
			}
		}
	}
}

// newHopfieldOnlyKind has the fault models that an associator lacks.
func newHopfieldOnlyKind() kind {
	k := hopfieldKind()
	k.faultModels = k.faultModels[:len(k.faultModels)-len(recallFaultModels())]
	return k
}

func TestIsValidCertificate(t *testing.T) {
	integers := func(values ...int64) (all []*big.Int) {
		for _, value := range values {
			all = append(all, big.NewInt(value))
		}
		return all
	}
	weights := func(values ...int64) neuron.Certificate {
		return neuron.Certificate{Separable: true, Weights: integers(values...)}
	}
	multipliers := func(values ...int64) neuron.Certificate { return neuron.Certificate{Multipliers: integers(values...)} }
	distinctPoints := newLabelledSet([][]int8{{1, 1}, {1, -1}}, 1, -1)
	opposite := newLabelledSet([][]int8{{1, 1}, {-1, -1}, {1, 1}}, 1, 1, -1)
	for i, c := range []struct {
		proof        neuron.Certificate
		p            problem
		strict, plus bool
	}{
		{weights(0, 1), distinctPoints, true, true},
		{weights(-1, 1), distinctPoints, false, true},
		{weights(1, 1), distinctPoints, false, false},
		{weights(0, -1), distinctPoints, false, false},
		{multipliers(1, 0, 1), opposite, true, true},
		{multipliers(1, 1, 0), opposite, true, false},
		{multipliers(0, 0, 0), opposite, false, false},
		{multipliers(2, 0, 1), opposite, false, false},
		{multipliers(0, -1, 1), opposite, false, false},
	} {
		if strict, plus := isValidCertificate(c.proof, c.p, Strict), isValidCertificate(
			c.proof,
			c.p,
			Plus,
		); strict != c.strict ||
			plus != c.plus {
			t.Errorf("case %d: strict %v, plus %v", i, strict, plus)
		}
	}
}

func TestShrink_IsBoundedByWork(t *testing.T) {
	sent := 0
	shrink(newProblem(cube(10), nil, cube(10)), 2, func(p problem) bool {
		sent += p.countEntries() + requestCost
		return false
	})
	if sent > shrinkBudget || sent < shrinkBudget/2 {
		t.Errorf("sent %d, with a budget of %d", sent, shrinkBudget)
	}
}

func TestParseRecalled(t *testing.T) {
	if got, err := parseRecalled([]byte(`{"recalled": [[1.0, -1], [-0.0, 1]], "energy": 3}` + "\r")); !cmp.Equal(
		got,
		[][]int8{{1, -1}, {0, 1}},
	) {
		t.Errorf("got %v, %v", got, err)
	}
	for line, want := range map[string]string{
		``: "not JSON", `loading`: "not JSON", `{"recalled": [[NaN]]}`: "not JSON", `{"recalled": [[1]]} {}`: "not JSON",
		`null`: "form", `{}`: "form", `[[1]]`: "form", `{"recalled": [1]}`: "form", `{"recalled": [[true]]}`: "form", `{"separable": 1}`: "form",
		`{"recalled": [[257]]}`: "not a sign", `{"recalled": [[0.5]]}`: "not a sign", `{"recalled": [[null]]}`: "not a sign",
	} {
		if _, err := parseRecalled([]byte(line)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", line, err, want)
		}
		if _, err := parseSeparable([]byte(line)); err == nil {
			t.Errorf("%s is taken for a separator's reply", line)
		}
	}
}

func FuzzReply(f *testing.F) {
	f.Add([]byte(`{"recalled": [[1, -1.0], [0]]}`))
	f.Add([]byte(`{"separable": true}`))
	f.Fuzz(func(t *testing.T, line []byte) {
		rows, err := parseRecalled(line)
		if err == nil &&
			(!json.Valid(line) || slices.ContainsFunc(slices.Concat(rows...), func(sign int8) bool { return sign < -1 || sign > 1 })) {
			t.Errorf("accepted %q as %v", line, rows)
		}
		if separable, err := parseSeparable(line); separable &&
			(err != nil || !strings.Contains(string(line), "true")) {
			t.Errorf("read %q as true", line)
		}
	})
}
