package chapter1

import (
	"fmt"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/reals"
	"github.com/memcap/memcap/theorems/storage"
)

const upperBoundReading = "The thesis confines itself to upper bounds (§1.4, §6.2), so this is read as one. "

func abstractClaims() []claim.Claim {
	return claim.Section("Abstract", bitsStoredClaim(), maxItemsClaim(), capacityClaim())
}

func bitsStoredClaim() claim.Claim {
	return claim.Claim{
		ID: "mumme/abstract-bits-stored", Tier: result.MainResult, Title: "Bits stored", Where: "abstract",
		Statement: "An associator with N weights that holds M items stores about (N/2)·log₂ M bits.",
		TeX:       `H(W) \sim \frac{N}{2}\log_2 M`, Domain: "M → ∞ at a fixed size", Limit: true,
		Setting: fixture.AssociatorSetting + "The bits stored are the entropy H(W) of that matrix. I is the " +
			"information that one output W·f_k gives about g_k.",
		Reading: "§4.3 defines the bits stored as H(W), and §6.1 distinguishes them from what single accesses return.",
		Topics:  []string{"capacity", "storage"},
		Finding: "(N/2)·log₂ M is the leading term of H(W). It is not what can be read back item by item: for one " +
			"linear output unit, M·I levels off at 1/(2 ln 2) = 0.72 bit per weight.",
		Proof: &claim.Proof{
			Idea: "Each weight spreads over about √M values, and their dependence costs under one bit a weight.",
			Steps: []claim.Step{{ID: "mumme/eq4.2", Reason: "The ratio of H(W) to (N/2)·log₂(πeM/2) tends to 1, and " +
				"the constant πe/2 does not change the leading term."}},
		},
		Checks: []claim.Check{
			claim.Grid("n_in=16 m=160,640,2560").Full("n_in=100 m=1600,5000").Check(checkSingleAccesses).
				Method("computes the exact information in a linear output unit, from the distribution of its noise"),
			fixture.CheckEntropyRatio("H(W) over (N/2)·log₂ M tends to 1", "1.6", storage.Shape.LeadingEntropy),
			claim.Prove("matrix_entropy_estimate(N, M) - leading_entropy(N, M) = N/2*log2(pi*e/2)",
				"N in [1,inf)", "M in [1,inf)").Supporting(),
		},
	}
}

func checkSingleAccesses(t *claim.T, p claim.Point) {
	s := storage.Shape{Inputs: p.Int("n_in"), Outputs: 1, Items: p.Int("m")}
	stored, leading := fixture.ItemStorage(t, s.Inputs, s.Items), s.LeadingEntropy().Div(s.Weights())
	fixture.MarkUndecidedUnless(t, t.Less("single accesses return less than the bits stored", stored, leading))
	t.Repaired().Approximates("M·I/N is about 1/(2 ln 2)", storage.ItemStorageLimit(), stored, claim.OwnTolerance("5%"))
	t.Tabulate("Bits per weight, one output unit", claim.Given("n_I", s.Inputs), claim.Given("M", s.Items),
		claim.Exact("M·I/N", stored), claim.Limit("1/(2 ln 2)", storage.ItemStorageLimit()),
		claim.Approximation("½·log₂ M", leading))
	t.Key("%.2f bits per weight; %.2f read back", leading.Float64(), stored.Float64())
}

const loadFigureID = "match-error-against-load"

func maxItemsClaim() claim.Claim {
	return claim.Claim{
		ID: "mumme/abstract-max-items", Tier: result.MainResult, Title: "Most items storable", Where: "abstract",
		Statement: "An associator with N weights stores at most N/2 items, in the limit of many items.",
		TeX:       `M \le \left(\tfrac{1}{2} + o(1)\right) N`, Domain: "P_e → 0 and M → ∞", Limit: true,
		Setting: fixture.MatchSetting + "Items count as stored if P_e tends to 0.",
		Reading: upperBoundReading + "It does not say that N/2 items can be recalled.",
		Topics:  []string{"capacity", "storage"}, Uses: []string{"mumme/eq4.6"}, Assumes: fixture.PairingPremises(),
		Finding: "N/2 is a valid upper bound, but it is not attained: in simulation the best match is nearly always " +
			"wrong at that load. Recall breaks down near M·ln M = N/2, lower by a factor of ln M, where the correct " +
			"score, √(N/M) standard deviations high, meets the largest of its competitors, √(2 ln M) high.",
		Proof: &claim.Proof{
			Idea:    "M accesses without error return M·log₂ M bits, and the weights hold only about (N/2)·log₂ M.",
			Symbols: []string{"δ: any margin in (0, ½]"},
			Steps: []claim.Step{
				{ID: "lemma/pairing-entropy-bound", Reason: "The M best matches recover the pairing of inputs and " +
					"outputs, so H(W) ≥ M·((1−P_e)·log₂ M − 𝓗(P_e) − log₂ e)."},
				{ID: "mumme/s4.2.2-entropy-upper-bound", Reason: "H(W) ≤ (N/2)·log₂(πeM/2). Together these give M/N " +
					"≤ ½ + δ once P_e ≤ δ/2 and log₂ M ≥ 10/δ."},
			},
		},
		Figures: []result.Figure{{
			ID: loadFigureID, Title: "Best-match error against load",
			Caption: "Square associators with a linear output and an exact probe. The upper bound (4.6) allows a " +
				"load of 1. The second simulated point of each size is at M·ln M = N/2.",
			X: result.Axis{Label: "load 2M/N", Log: true}, Y: result.Axis{Label: "best-match error"},
		}},
		Checks: []claim.Check{
			claim.Prove("M/N <= 1/2 + delta", "M in [2,inf)", "N in [1,inf)", "delta in (0,1/2]", "P_e in [0,delta/2]").
				Given(fixture.PairingBound, "log2(M) >= 10/delta").PinAt("M=1048576 N=1250000 delta=1/2 P_e=1/4"),
			// The thesis's own route, from (4.6).
			claim.Prove("M/N <= 1/2 + delta", "M in [2,inf)", "N in [1,inf)", "delta in (0,1]").Supporting().
				Given("M/N <= perfect_ratio(M)", "1/log2(M) <= delta").PinAt("M=65536 N=116509 delta=1/16"),
			fixture.SweepLengths().Check(checkLoadSweep).Statistical(fixture.LoadSweepLength).Supporting().
				Method("simulates the best match from half the predicted breakdown up to M = N/2"),
		},
	}
}

func checkLoadSweep(t *claim.T, p claim.Point) {
	plot := func(s storage.Shape, cell claim.Cell) {
		t.Plot(loadFigureID, fmt.Sprintf("n = %d", s.Inputs), s.Load().Float64(), cell)
	}
	shapes := fixture.LoadSweep(p.Int("n"))
	rates := make([]claim.Estimate, len(shapes))
	for i, s := range shapes {
		predicted := fixture.PredictMatchError(s)
		rates[i] = fixture.SweepMatchError(t, s)
		at := t.At("m=%d", s.Items)
		at.Invariant().NotSignificantlyFar("P_e follows the normal model", rates[i], predicted, "0.04")
		t.Tabulate("Best-match error", claim.Given("n", s.Inputs), claim.Given("M", s.Items),
			claim.Exact("load", s.Load()), claim.Approximation("normal model", predicted),
			claim.Measured("simulated", rates[i]))
		plot(s, claim.Measured("simulated", rates[i]))
	}
	const breakdown, fullLoad = fixture.BreakdownIndex, fixture.FullLoadIndex
	for s := shapes[fullLoad]; 2*s.Items > shapes[0].Items; s.Items = s.Items * 9 / 10 {
		plot(s, claim.Approximation("normal model", fixture.PredictMatchError(s)))
	}
	finding := t.Repaired()
	finding.SignificantlyLess("at half the breakdown P_e < 0.2", rates[breakdown-1], reals.Dec("0.2"))
	finding.Within("at M·ln M = N/2, P_e is 0.3 to 0.5", rates[breakdown], reals.Dec("0.3"), reals.Half())
	finding.SignificantlyGreater("at twice the breakdown P_e > 0.6", rates[breakdown+1], reals.Dec("0.6"))
	finding.SignificantlyGreater("at M = N/2, P_e > 0.8", rates[fullLoad], reals.Dec("0.8"))
	t.Key("loose: error %.2f at N/2, %.2f at N/%.0f", rates[fullLoad].Value, rates[breakdown].Value,
		1/shapes[breakdown].Ratio().Float64())
}

func capacityClaim() claim.Claim {
	return claim.Claim{
		ID: "mumme/abstract-capacity", Tier: result.MainResult, Title: "Information capacity", Where: "abstract",
		Statement: "The information capacity of an associator with N weights is at most (N/2)·log₂ N bits.",
		TeX:       `M \cdot I \le H(W) \le \frac{N}{2}\log_2 N`,
		Domain:    "n_I, n_O ≥ 50 as in §1.4, and M ≤ ¾·N, which includes every load that (4.6) allows there",
		Setting: fixture.MatchSetting + "I is the information that one access returns about g_k, and H(W) is the " +
			"entropy of the matrix. The capacity is the most that the memory stores at any admissible load.",
		Reading: upperBoundReading + "The figure is the leading term of H(W) at M = N/2.",
		Topics:  []string{"capacity", "storage"}, Uses: []string{"mumme/abstract-max-items"},
		Assumes: []string{"mumme/eq3.24", "lemma/parity-entropy-bound"},
		Finding: "It bounds both the entropy and the retrievable information, but far less can be retrieved: by the " +
			"simulated best match at most about N/3 bits, by single accesses to a linear unit about 0.72·N.",
		Proof: &claim.Proof{
			Idea: "Put the largest admissible number of items into the upper bound on the entropy.",
			Steps: []claim.Step{
				{ID: "mumme/eq3.24", Reason: "The M single accesses return no more, in sum, than H(W)."},
				{ID: "lemma/parity-entropy-bound", Reason: "H(W) ≤ (N/2)·log₂(πeM/2) − (n_I−1)(n_O−1). For M ≤ ¾·N " +
					"the first term exceeds (N/2)·log₂ N by under 0.84·N, and the second is over 0.96·N."},
			},
		},
		Checks: []claim.Check{
			claim.Prove("matrix_entropy_estimate(N, M) <= leading_entropy(N, N) + 0.84*N", "N, M in [1,inf)").
				Given("M <= 3/4*N").PinAt("N=2500 M=1875"),
			claim.Prove("corrected_entropy(n_I, n_O, M) <= leading_entropy(n_I*n_O, n_I*n_O)",
				"n_I, n_O in [50,inf)", "M in [1,inf)").Given("M <= 3/4*n_I*n_O").
				Using("mumme/abstract-capacity", "N = n_I*n_O").PinAt("n_I=50 n_O=50 M=1875"),
			fixture.SweepLengths().Check(checkChannelCapacity).Statistical(fixture.LoadSweepLength).Supporting().
				Method("converts the simulated best-match error at each load to bits by (3.28), as §4.1 does"),
		},
	}
}

func checkChannelCapacity(t *claim.T, p claim.Point) {
	bound, peak := reals.Log2(p.Int("n")*p.Int("n")).DivInt(2), 0.0
	for _, s := range fixture.LoadSweep(p.Int("n")) {
		at, stored := t.At("m=%d", s.Items), fixture.ChannelStorage(t, s)
		at.SignificantlyLess("M·I/N is below ½·log₂ N", stored, bound)
		at.Repaired().SignificantlyLess("M·I/N is below 1/(2 ln 2)", stored, storage.ItemStorageLimit())
		peak = max(peak, stored.Value)
		t.Tabulate("Bits per weight, by best match", claim.Given("n", s.Inputs), claim.Given("M", s.Items),
			claim.Measured("M·I/N", stored), claim.Bound("½·log₂ N", bound))
	}
	t.Key("loose: %.2f of %.2f bits per weight", peak, bound.Float64())
}
