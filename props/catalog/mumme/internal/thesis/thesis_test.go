package thesis

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/memcap/memcap/props/claim"
)

func TestProve_UsesDefaultDomainsUnlessReplaced(t *testing.T) {
	c := claim.Claim{ID: "mumme/test", Checks: []claim.Check{Prove("R*M >= 2", "R in [1,inf)", "n_O <= M")}}
	got := claim.Must(claim.Catalog{Claims: []claim.Claim{c}}.List()).Claims[0].Domain
	if want := "n_O in int[1,inf), M in int[2,inf), R in [1,inf), n_O <= M"; got != want {
		t.Errorf("domain = %q, want %q", got, want)
	}
}

func TestFillWhere_SetsOnlyEmptyFields(t *testing.T) {
	claims := FillWhere(claim.Gather("§B.1 Volume",
		claim.Claim{ID: "mumme/eqb.4", Covers: []claim.Row{{ID: "mumme/sb.1-row"}}},
		claim.Claim{ID: "mumme/eqb.5", Where: "§B.2"}))
	got := []string{claims[0].Where, claims[0].Covers[0].Where, claims[1].Where}
	if diff := cmp.Diff([]string{"§B.1 (B.4)", "§B.1", "§B.2"}, got); diff != "" {
		t.Errorf("Where (-want +got):\n%s", diff)
	}
}
