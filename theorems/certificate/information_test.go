package certificate

import (
	"errors"
	"strings"
	"testing"
)

// subadditivity proves H(X[1..M]) <= sum(i,1,M,H(X[i])) by induction.
const subadditivity = `{"version": 1, "statement": "H(X[1..M]) <= sum(i,1,M,H(X[i]))", "for": ["M in int[1,inf)"],
	"information": {"goals": [{"terms": [], "induction": {"index": "j", "from": 1, "to": "M",
		"lemma": [{"coefficient": "1", "quantity": "sum(k,1,j,H(X[k]))"},
			{"coefficient": "-1", "quantity": "H(X[1..j])"}],
		"base": [], "step": [{"coefficient": "1", "quantity": "I(X[1..j];X[j+1])"}]}}]}}`

func checkText(t *testing.T, text string) error {
	t.Helper()
	c, err := Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return Check(t.Context(), c, nil)
}

func TestCheck_AcceptsInduction(t *testing.T) {
	if err := checkText(t, subadditivity); err != nil {
		t.Error(err)
	}
}

// Each certificate is for a false or undefined statement, and is valid but for the one condition that it names.
func TestCheck_RejectsInvalidInformation(t *testing.T) {
	one := func(statement, rest, goal string) string {
		return `{"version": 1, "statement": "` + statement + `", ` + rest + ` "information": {"goals": [` + goal + `]}}`
	}
	term := func(coefficient, kind, text string) string {
		return `{"terms": [{"coefficient": "` + coefficient + `", "` + kind + `": "` + text + `"}]}`
	}
	induction := func(index, from, lemma, step string) string {
		return `{"terms": [], "induction": {"index": "` + index + `", "from": ` + from + `, "to": "M", "base": [],
			"lemma": [{"coefficient": "1", "quantity": "` + lemma + `"}], "step": [` + step + `]}}`
	}
	const everyM, none = `"for": ["M in int[1,inf)"],`, `{"terms": []}`
	for _, test := range []struct{ certificate, message string }{
		{one("H(X) <= H(X|Y)", "", term("-1", "quantity", "I(X;Y)")), "negative"},
		{one("H(X) <= H(Y)", "", term("1", "quantity", "H(Y) - H(X)")), "invalid quantity"},
		{one("H(X) <= H(Y)", "", term("1", "quantity", "H(Y|X)")), "residual"},
		{one("H(X) <= H(Y)", "", term("1", "hypothesis", "H(X) <= H(Y)")), "no hypothesis"},
		{one("H(X) >= H(Y)", `"given": ["H(X) <= H(Y)"],`, term("-1", "hypothesis", "H(X) <= H(Y)")), "negative"},
		{one("H(X) > 0", "", term("1", "quantity", "H(X)")), "strict"},
		{one("H(X) > H(X)", "", term("0", "quantity", "1")), "non-zero"},
		{one("H(X) > 0", `"given": ["H(X) >= 0"],`, term("1", "hypothesis", "H(X) >= 0")), "strict"},
		{one("0 = H(X)", "", term("1", "quantity", "H(X)")), "each of 2"},
		{one("H(X)/H(Y) <= H(X)/H(Y)", "", none), "defined"},
		{one("H(X)/M <= H(X)/M", `"for": ["M in int[0,5]"],`, none), ""},
		{one("H(X[M]) <= H(X[M])", `"for": ["M in [1,2]"],`, none), "defined"},
		{one("H(X[1],X[1..M]) <= H(X[1..M])", `"for": ["M in int[0,inf)"],`, none), "residual"},
		{one("H(X[2],X[1..M]) <= H(X[1..M])", `"for": ["M in int(0,inf)"],`, none), "residual"},
		{one("0 <= H(X)/M", `"for": ["M in int[0,5]"],`, term("1", "quantity", "H(X)")), ""},
		{one("H(X[1..3]) <= H(X[1],X[3])", "", none), "residual"},
		{one("H(X[k],X[1..M]) <= H(X[1..M])", `"for": ["M in int[1,9]", "k in int[1,M+1]"],`, none), "residual"},
		{one("H(X[1..M]) <= 0", everyM, induction("j", "1", "-H(X[1..M])", "")), "base case"},
		{one("H(X[1..M]) <= 0", everyM, induction("j", "0", "-H(X[1..j])", "")), "induction step"},
		{one("H(X[1..M]) <= 0", everyM, induction("M", "0", "-H(X[1..M])", "")), "not a new variable"},
		{one("H(X[1..2]) <= H(X[1..M])", everyM, induction("j", "2", "H(X[1..j]) - H(X[1..2])",
			`{"coefficient": "1", "quantity": "H(X[j+1]|X[1..j])"}`)), "at least 2"},
		{strings.Replace(subadditivity, "H(X[1..M]) <=", "H(X[0..M]) <=", 1), "residual"},
	} {
		if err := checkText(t, test.certificate); !errors.Is(err, ErrInvalid) ||
			!strings.Contains(err.Error(), test.message) {
			t.Errorf("%s: got %v, want an error with %q", test.certificate, err, test.message)
		}
	}
}
