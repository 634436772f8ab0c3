package simcheck

import (
	"bytes"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/sim/patternfile"
)

func patternFileClaims() []claim.Claim {
	return claim.Section("Files",
		claim.Claim{
			ID: "sim/pattern-files", Title: "Patterns are read as written", Where: "sim/patternfile.WritePatterns",
			Statement: "Patterns that are written as text, CSV or a NumPy array are read back entry for entry.",
			Checks: []claim.Check{
				claim.Grid("format=text,csv,npy m=1,2,70 n=" + wordBoundaries).ParameterRange("m=1:1000 n=1:1000").
					Check(checkPatternRoundTrip),
			},
		},
	)
}

func checkPatternRoundTrip(t *claim.T, p claim.Point) {
	m, n := p.Int("m"), p.Int("n")
	patterns, packed := drawPatterns(t.Rand("patterns"), m, n)
	var file bytes.Buffer
	writer := patternfile.NewWriter(&file, patternfile.Format(p.Word("format")), m, n)
	claim.Must(0, patternfile.WritePatterns(writer, packed))
	assertEqualTables(t, "the patterns", claim.Must(patternfile.Options{}.ReadPatterns(&file)).ToRows(), patterns)
}
