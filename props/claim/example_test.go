package claim_test

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/reals"
)

func Example() {
	claims := claim.Section("§1 Coins",
		claim.Claim{
			ID: "coins/eq1", Where: "§1 (1)",
			Statement: "ln x ≤ x − 1.", Domain: "x > 0",
			Checks: []claim.Check{
				claim.Sample(50, "x=(0,10]").ParameterRange("x=(0,1e9]").Check(func(t *claim.T, p claim.Point) {
					x := p.Real("x")
					t.LessEq("ln x ≤ x − 1", x.Ln(), x.AddInt(-1))
				}),
			},
		},
		claim.Claim{
			ID: "coins/eq2", Where: "§1 (2)",
			Statement: "n² bounds 2ⁿ.", Domain: "n ≥ 2",
			Expect: result.Refuted, Impact: result.Local, Correction: "2ⁿ ≤ nⁿ.",
			Checks: []claim.Check{
				claim.Sample(30, "n=2:200").Check(func(t *claim.T, p claim.Point) {
					n := p.Int("n")
					power := reals.Int(2).PowInt(n)
					t.LessEq("2ⁿ ≤ n²", power, reals.Int(n*n))
					t.Repaired().LessEq("2ⁿ ≤ nⁿ", power, reals.Int(n).PowInt(n))
				}),
			},
		},
		claim.Claim{
			ID:        "coins/thm1",
			Tier:      result.MainResult,
			Title:     "All heads",
			Where:     "§1, Theorem 1",
			Statement: "n fair coins all show heads with chance 2⁻ⁿ.",
			TeX:       `P = 2^{-n}`,
			Figures: []result.Figure{
				{ID: "heads", Title: "All heads", X: result.Axis{Label: "n"}, Y: result.Axis{Label: "chance"}},
			},
			Checks: []claim.Check{
				claim.Grid("n=1:4").ParameterRange("n=1:30").Check(func(t *claim.T, p claim.Point) {
					n := p.Int("n")
					rate := t.Rate(t.Count("toss", t.Effort(5000, 50000), func(rng *rand.Rand) (bool, error) {
						return rng.Uint64()>>(64-n) == 0, nil
					}))
					expected := reals.Int(2).PowInt(-n)
					t.Matches("the frequency is 2⁻ⁿ", rate, expected)
					t.Tabulate("All heads", claim.Given("n", n), claim.Exact("law", expected),
						claim.Measured("frequency", rate))
					t.Plot("heads", "", float64(n), claim.Exact("law", expected), claim.Measured("frequency", rate))
					t.Key("2^−%d = %v", n, expected)
				}).Statistical(1),
			},
		},
	)
	run, err := claim.Catalog{Claims: claims}.Run(context.Background(), claim.Options{Seed: 1, Command: "memcap"})
	if err != nil {
		panic(err)
	}
	for _, c := range run.Claims {
		fmt.Println(c.ID, c.Verdict, c.Evidence)
		if c.Witness != nil {
			fmt.Println(" ", c.Witness.Replay)
		}
	}
	// Output:
	// coins/eq1 holds property
	// coins/eq2 refuted proof
	//   memcap check coins/eq2 --set n=5
	// coins/thm1 holds statistical
}
