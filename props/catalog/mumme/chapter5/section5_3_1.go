package chapter5

import (
	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/catalog/mumme/internal/thesis"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/classify"
	"github.com/memcap/memcap/theorems/reals"
)

func inputBoundClaims() []claim.Claim {
	return claim.Section("§5.3.1 The information that an input needs",
		claim.Claim{
			ID: "mumme/eq5.19", Tier: result.MainResult, Title: "Least input redundancy",
			Topics: []string{"throughput"}, Setting: throughputSetting,
			Statement: "Reliable classification needs a redundancy of at least πM/(2n_O).",
			TeX:       `R \ge \frac{\pi M}{2 n_O}`, Domain: reliableDomain, Reading: fixture.NecessaryReading,
			Finding: "It is the threshold, where over a third of the inputs are misclassified, and not an " +
				"operating point. The derivation needs an upper bound on T where (5.18) offers a lower one, " +
				"but T is close to it.",
			Proof: &claim.Proof{
				Idea: "Only a fraction T of the input's information reaches the best match, which needs log₂ M bits.",
				Steps: []claim.Step{
					{ID: "mumme/eq5.2", Reason: "To name one of M categories, the output must carry log₂ M bits."},
					{ID: "mumme/eq5.4", Reason: "It carries T·R·log₂ M bits, so R ≥ 1/T."},
					{ID: "mumme/eq5.18", Reason: "T is about 2n_O/(πM)."},
				},
			},
			Checks: append(checkSharpBound(locateBernoulliInput(func(s classify.Size, pF reals.Real) reals.Real {
				return classify.Redundancy(classify.BernoulliInformation(s.Inputs, pF), s.Items).Div(s.MinRedundancy())
			})), thesis.Prove("min_redundancy(n_O, M) = 1/sign_throughput(n_O, M)").Supporting()),
		},
		claim.Claim{
			ID: "mumme/eq5.20", Uses: qualifyIDs("eq5.3"),
			Statement: "An input of redundancy R carries J = R·log₂ M bits.",
			Checks:    []claim.Check{thesis.Prove("input_information(input_redundancy(J, M), M) = J", "J in [0,inf)")},
		},
		claim.Claim{
			ID: "mumme/eq5.21", Uses: qualifyIDs("eq5.19", "eq5.20"),
			Statement: "An input that meets (5.19) carries at least πM·log₂ M/(2n_O) bits.",
			Checks: []claim.Check{
				thesis.Prove("input_information(R, M) >= pi*M*log2(M)/(2*n_O)", meetsRedundancyBound),
			},
		},
		claim.Claim{
			ID: "mumme/eq5.22", Uses: qualifyIDs("eq5.21", "eq5.6"),
			Statement: "Each entry of a coin input that meets (5.19) carries at least πM·log₂ M/(2N) bits.",
			Reading:   "The index runs to n_I, where the scan has M.",
			Checks: []claim.Check{
				thesis.Prove("input_information(R, M)/n_I >= pi*M*log2(M)/(2*n_I*n_O)", meetsRedundancyBound),
			},
		},
	)
}
