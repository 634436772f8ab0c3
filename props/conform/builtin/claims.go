package builtin

import (
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/conform"
	"github.com/memcap/memcap/sim/signs"
)

// Claims returns a claim for each kind of core.
func Claims() []claim.Claim {
	return claim.Section(
		"Conformance of the simulator",
		newConformanceClaim("sim/conform-associator", "The associator gives the signs of W·probe, with sgn 0 = +1.",
			newConformanceCheck("the associator's requests", func(t *claim.T, options conform.Options) error {
				return conform.TestAssociator(t.Context(), Core{}, options)
			})),
		newConformanceClaim(
			"sim/conform-hopfield",
			"The recurrent network takes one synchronous step of the outer-product rule, with a zero diagonal and sgn 0 = +1.",
			newConformanceCheck("the Hopfield network's requests", func(t *claim.T, options conform.Options) error {
				return conform.TestHopfield(t.Context(), Core{}, options)
			}),
		),
		newConformanceClaim("sim/conform-separator",
			"The solver decides separability through the origin, under both tie rules.",
			newSeparatorCheck(signs.Strict), newSeparatorCheck(signs.Plus)),
	)
}

var topics = map[string][]string{
	"sim/conform-associator": {"sim/associator"},
	"sim/conform-hopfield":   {"sim/recurrent", "hopfield"},
	"sim/conform-separator":  {"sim/neuron", "perceptron"},
}

func newConformanceClaim(id, statement string, checks ...claim.Check) claim.Claim {
	return claim.Claim{
		ID:        id,
		Where:     "package conform",
		Statement: statement,
		Topics:    append(topics[id], "conformance"),
		Checks:    checks,
	}
}

func newSeparatorCheck(ties signs.Ties) claim.Check {
	return newConformanceCheck(
		"the separator's requests, with "+ties.String()+" ties",
		func(t *claim.T, options conform.Options) error {
			options.Ties = conform.Ties(ties.String())
			return conform.TestSeparator(t.Context(), Core{Ties: ties}, options)
		},
	)
}

// newConformanceCheck evaluates the statistical property itself, so that it spends the claim's own error budget.
func newConformanceCheck(over string, test func(*claim.T, conform.Options) error) claim.Check {
	return claim.Once(over, func(t *claim.T) {
		var outcomes []conform.Outcome
		failures, terminalErr := conform.Failures(test(t, conform.Options{
			Seed: t.Seed("requests").Uint64(), Done: func(o conform.Outcome) { outcomes = append(outcomes, o) },
		}))
		if len(failures) == 0 {
			claim.Must(0, terminalErr)
		}
		requests := 0
		for _, o := range outcomes {
			requests += o.Requests
			switch {
			case o.Counts.Trials > 0:
				t.Invariant().Matches(o.Property, t.Rate(o.Counts), o.Probability)
			case o.Passed:
				t.Invariant().True(o.Property, o.Passed)
			default:
				first := failures[0]
				t.At("%s gives %s, not %s", first.Request, first.Got, first.Want).Invariant().True(o.Property, false)
			}
		}
		t.Key("%d requests", requests)
	}).Statistical(1).Method("Runs the test that `memcap conform` applies to other programs.")
}
