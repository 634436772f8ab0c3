package main

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/memcap/memcap/props/result"
)

func newRefutedClaim(id string, evidence result.Evidence) (c result.Claim) {
	c.ID, c.Evidence = id, evidence
	c.Witness = &result.Witness{
		Assertion:  "x < 1",
		Comparison: result.Comparison{Left: "-2", Relation: "≥", Right: "1"},
	}
	return c
}

func TestMatchWitnesses_ChecksPrintedValues(t *testing.T) {
	_, names, err := readModels(fstest.MapFS{"Model.v": {Data: []byte("Theorem a_eq1_2 :\n  refutes Rge x y (-2) 1.")}})
	if err != nil {
		t.Fatal(err)
	}
	claims := []result.Claim{
		newRefutedClaim("a/eq1.2", result.Proof), newRefutedClaim("a/statement", result.Proof),
		newRefutedClaim("a/simulated", result.Statistical), {},
	}
	checks, counts, err := matchWitnesses(claims, []export{{id: "a/statement", relation: "x < 1"}}, names)
	if expected := "Definition a_eq1_2_checked : refutes Rge _ _ (-2) (1) := @a_eq1_2.\n"; checks != expected ||
		err != nil {
		t.Errorf("got %q, %v: expected %q", checks, err, expected)
	}
	if diff := cmp.Diff(witnessCounts{1, 1, 1}, counts, cmp.AllowUnexported(witnessCounts{})); diff != "" {
		t.Error(diff)
	}
}

func TestMatchWitnesses_RejectsUnconfirmedWitness(t *testing.T) {
	otherRelation := []export{{id: "a/b", relation: "x < 2"}}
	_, _, err := matchWitnesses([]result.Claim{newRefutedClaim("a/b", result.Proof)}, otherRelation, nil)
	if err == nil || !strings.Contains(err.Error(), "no theorem a_b") {
		t.Errorf("got %v: expected an error that names the theorem a_b", err)
	}
}
