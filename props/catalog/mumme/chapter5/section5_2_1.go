package chapter5

import (
	"math/rand/v2"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/catalog/mumme/internal/thesis"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/associator"
	"github.com/memcap/memcap/sim/classifier"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/classify"
	"github.com/memcap/memcap/theorems/info"
	"github.com/memcap/memcap/theorems/reals"
	"github.com/memcap/memcap/theorems/storage"
)

func characterisationClaims() []claim.Claim {
	return claim.Section("§5.2.1 The associator as a classifier",
		claim.Definition("mumme/s5.1-proper-classification", "§5.1",
			"An input belongs to its nearest prototype, and is properly classified if the output is nearest to that "+
				"category's output prototype. P_e is the probability of failure. We split ties evenly and, like the "+
				"later sections, assign an input to the prototype that generated it.",
			"sim/classifier.Response.Correct"),
		claim.Claim{
			ID: "mumme/eq5.1", Limit: true,
			Statement: "For a negligible error an input must carry log₂ M bits about its prototype: I(F′; F) ≥ log₂ M.",
			Domain:    "the best classifier; coin inputs; P_e → 0",
			Reading:   "We test Fano's inequality, whose right side tends to log₂ M as P_e falls to 0.",
			Checks: []claim.Check{
				claim.Grid("n_in=16,48 m=2,16,200 pf=0.7,0.9").ParameterRange("n_in=2:200 m=2:100000 pf=[0.6,0.95]").
					Check(func(t *claim.T, p claim.Point) {
						n, m, pF := p.Int("n_in"), p.Int("m"), p.Real("pf")
						t.GreaterEq("I(F′; F) ≥ log₂ M − P_e·log₂(M − 1) − 𝓗(P_e)",
							classify.BernoulliInformation(n, pF),
							info.SymmetricChannel(m, storage.IndependentMatchError(m, n, pF)))
					}).Method("Computes the exact error of the nearest prototype, which no classifier improves on."),
				thesis.Prove("symmetric_channel(M, P_e) >= (1 - P_e)*log2(M) - Hb(P_e)").Supporting(),
			},
		},
		claim.Claim{
			ID: "mumme/eq5.2", Title: "Information for the best match", Uses: qualifyIDs("eq5.1", "eq3.29"),
			Statement: "The first stage must pass log₂ M bits: I(G″; G) ≥ log₂ M.", Domain: reliableDomain,
			Reading: fixture.NecessaryReading + " " + bitwiseReading,
			Finding: "It is necessary and not sufficient: at equality over a third of the inputs are misclassified.",
			Checks: checkSharpBound(locateBernoulliInput(func(s classify.Size, pF reals.Real) reals.Real {
				return measureMerit(s, pF).Output.Div(reals.Log2(s.Items))
			})),
		},
		claim.Definition("mumme/s5.2.1-throughput", "§5.2.1", "The throughput is T = I(G″; G)/I(F′; F).",
			"theorems/classify.Merit.Throughput"),
		claim.Claim{
			ID: "mumme/s5.2.1-linear-relation", Where: "§5.2.1, §6.1", Uses: qualifyIDs("eq5.17"),
			Statement: "The output information is about proportional to the input information.",
			Domain:    "0.55 ≤ p_F ≤ 0.88, M ≥ n_I ≥ 10", Reading: bitwiseReading, Expect: result.Approximate,
			Finding: "The ratio falls by up to a quarter as p_F rises. For the whole output it has no limit at " +
				"p_F = ½, where that output still carries information about its prototype.",
			Checks: []claim.Check{
				claim.Sample(12, "n_in=10:100 m=100:1000 pf=[0.55,0.88]/100").Pin("n_in=100 m=100 pf=0.88").
					Check(func(t *claim.T, p claim.Point) {
						s := readUnitSize(p)
						t.Approximates("T is about its value at p_F = 0.55", measureMerit(s, p.Real("pf")).Throughput(),
							measureMerit(s, reals.Dec("0.55")).Throughput(), claim.OwnTolerance("25%"))
					}),
				overSmallClassifiers(func(t *claim.T, e fixture.Enumeration) {
					information := e.Information(fixture.BernoulliFlips(e.Size.Inputs, 1, 1), fixture.SignActivation)
					t.Repaired().Greater("an independent input still gives I(G″; G) > 0", information, reals.Int(0))
				}).Supporting(),
			},
		},
		claim.Definition("mumme/eq5.3", "§5.2.1 (5.3)", "The redundancy is R = I(F′; F)/log₂ M.",
			"theorems/classify.Redundancy"),
		claim.Claim{
			ID: "mumme/eq5.4", Title: "Redundancy against throughput", Uses: qualifyIDs("eq5.2", "eq5.3"),
			Statement: "If an input of J bits gives the log₂ M bits of output that (5.2) requires, then R ≥ 1/T.",
			Checks:    []claim.Check{thesis.Prove("input_redundancy(J, M) >= 1/T", "T*J >= log2(M)")},
		},
		claim.Claim{
			ID: "mumme/s5.2.1-throughput-below-one", Uses: qualifyIDs("eq5.4"),
			Statement: "Unless the load is light, T < 1, so (5.4) asks for more than R ≥ 1.",
			Domain:    "large M ≥ n_O; inputs with R ≥ 1",
			Checks: []claim.Check{
				claim.Sample(10, "n_in=500000:1000000 n_out=1:1000000 m=1000000:2000000 pf=[0.75,1]/100").
					Pin("n_in=500000 n_out=1000000 m=1000000 pf=0.75").Check(func(t *claim.T, p claim.Point) {
					s, pF := fixture.Size(p), p.Real("pf")
					upperBound := s.SignInformationUpperBound(pF).Div(classify.BernoulliInformation(s.Inputs, pF))
					fixture.MarkUndecidedUnless(t, t.Less("an upper bound on T is below 1", upperBound, one))
				}).Method("Bounds the information of the whole output by the Berry–Esseen theorem."),
			},
		},
		claim.Claim{
			ID: "mumme/s5.2.1-at-most-fraction", Where: "§5.2.1, §5.3.3", Uses: qualifyIDs("eq5.35", "eq5.36"),
			Statement: "At most a fraction M^(1−R) of all inputs is classifiable.",
			Domain:    "R > 1; the mean over random prototypes",
			Reading:   "Classifiable inputs are those that §5.3.3 counts: the M balls of redundancy R.",
			Finding: "It does not bound the inputs that merely reach the correct category, " +
				"which is proper classification as §5.1 defines it: even a guess gets 1/M of them.",
			Checks: []claim.Check{
				claim.Grid("n_in=24,60 radius=0,2,4 m=2,10,100").Check(func(t *claim.T, p claim.Point) {
					n, radius, m := p.Int("n_in"), p.Int("radius"), p.Int("m")
					coverage := classify.Coverage(classify.Redundancy(classify.BallInformation(n, radius), m), m)
					union := classify.UnionVolume(n, radius, m)
					t.ProbabilityAtMost("the union of the balls is at most M^(1−R)", union, coverage)
					t.Repaired().Greater("and above C·(1 − C/2) for C = M^(1−R)", union,
						coverage.Mul(coverage.DivInt(2).Complement()))
				}),
				claim.Once("n_I = M = 100, n_O = 25", checkUniformInputs).Statistical(1).Supporting().
					Method("Simulates inputs drawn from the whole space."),
			},
		},
	)
}

func checkUniformInputs(t *claim.T) {
	s := classify.Size{Inputs: 100, Outputs: 25, Items: 100}
	rate := t.Rate(t.Count("uniform inputs", 1000, func(rng *rand.Rand) (bool, error) {
		system := claim.Must(classifier.Random(rng, classifier.Size(s)))
		input := signs.Random(rng, 1, s.Inputs)
		nearest := claim.Must(associator.Nearest(input, system.Prototypes))[0].Pick(rng)
		response := claim.Must(system.Respond(classifier.Input{Signs: input, ActiveCount: s.Inputs}, nearest))
		return response.Correct(rng, associator.Sign)
	}))
	t.Repaired().SignificantlyGreater("more than M^(1−R) of all inputs reach the category of their nearest prototype",
		rate, classify.Coverage(s.MinRedundancy(), s.Items))
}
