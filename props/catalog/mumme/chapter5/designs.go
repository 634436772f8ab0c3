package chapter5

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/memcap/memcap/props/catalog/internal/fixture"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/associator"
	"github.com/memcap/memcap/sim/classifier"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/sim/trial"
	"github.com/memcap/memcap/theorems/classify"
	"github.com/memcap/memcap/theorems/reals"
)

// design is a classifier that the thesis sizes for M = 50,000.
type design struct {
	name          string
	size          classify.Size
	radius        int    // of the ball that inputs come from; 0 for the prototypes themselves
	expectedError string // the thesis's P_e
	trialCount    int    // at quick effort
}

// The trials of each storage design and each classifier design at quick effort, and of any design at full effort.
const storageTrials, classifierTrials, fullTrials = 48, 96, 2000

// The indices in workedDesigns.
const (
	perfectItems = iota
	halfErrors
	largeAlpha
	smallAlpha
)

func workedDesigns() []design {
	newBallDesign := func(name string, inputCount, outputCount int, d classify.Design) design {
		size := classify.Size{Inputs: inputCount, Outputs: outputCount, Items: exampleItems}
		radius := claim.Floor(classify.LeadingRadius(inputCount, d.Redundancy, exampleItems))
		return design{name, size, radius, "0", classifierTrials}
	}
	return []design{
		{"5700 × 18", classify.Size{Inputs: 5700, Outputs: 18, Items: exampleItems}, 0, "0", storageTrials},
		{"1156 × 44", classify.Size{Inputs: 1156, Outputs: 44, Items: exampleItems}, 0, "0.5", storageTrials},
		newBallDesign("10,800 × 1570", 10800, 1570, classify.LargeAlpha(exampleItems, reals.Int(exampleK))),
		newBallDesign("20,000 × 850", 20000, 850, classify.SmallAlpha(exampleItems, reals.Int(exampleK))),
	}
}

func (d design) inputModel() fixture.InputModel { return fixture.Ball(d.size.Inputs, d.radius) }

// selectOutputs includes the linear output only at full effort.
func selectOutputs(t *claim.T) []classify.Output {
	return []classify.Output{classify.Sign, classify.Linear}[:t.Effort(1, 2)]
}

// countErrors runs the overlap sampler. All claims and both outputs use the same trials.
func (d design) countErrors(t *claim.T, output classify.Output) trial.Counts {
	outputs, counts := selectOutputs(t), trial.Counts{Trials: t.Effort(d.trialCount, fullTrials)}
	outcomes := t.Shared(fmt.Sprint("worked design ", d.name, counts.Trials), func(seed trial.Seed) [][2]bool {
		sampler := fixture.NewSampler(d.size, d.inputModel())
		return claim.Must(trial.Map(t.Context(), seed, counts.Trials, func(rng *rand.Rand) ([2]bool, error) {
			response, isCorrect := claim.Must(sampler.Draw(rng)), [2]bool{}
			for _, each := range outputs {
				isCorrect[each] = claim.Must(response.Correct(rng, fixture.SimulatedOutput(each)))
			}
			return isCorrect, nil
		}))
	})
	for _, isCorrect := range outcomes {
		counts.Successes += fixture.Indicator(!isCorrect[output])
	}
	return counts
}

// compareError asserts our prediction, and returns the thesis's figure, the prediction and the measurement.
func (d design) compareError(t *claim.T, output classify.Output) []claim.Cell {
	measured, predicted := t.Rate(d.countErrors(t, output)), fixture.PredictError(d.size, d.inputModel(), output)
	fixture.CheckPrediction(t.At("%s, %v", d.name, fixture.SimulatedOutput(output)), "P_e is as predicted", measured,
		predicted)
	return []claim.Cell{
		claim.Bound("the thesis's P_e", reals.Dec(d.expectedError)),
		claim.Approximation("predicted P_e", predicted), claim.Measured("measured P_e", measured),
	}
}

// Designs returns the claims on how the four worked designs perform.
func Designs() []claim.Claim {
	const storageFinding = "The sizes meet bounds that are necessary and far from sufficient. "
	large := completeBallDesign(largeAlpha, claim.Claim{
		ID: "mumme/s5.5-large-alpha-error", Title: "The 10,800 × 1570 design",
		Uses:      qualifyIDs("s5.5-large-alpha-example"),
		Statement: "The large-α design meets its target of no errors on the inputs of its 50,000 balls.",
		TeX:       `n_I = 10800,\ n_O = 1570:\quad P_e = 0`,
		Figures: []result.Figure{{
			ID: "worked-designs", Title: "The four worked designs",
			Caption: fmt.Sprintf("The best-match error of each design for M = 50,000, with the sign: as the thesis "+
				"expects it, as predicted here and as simulated. The intervals are wide at quick effort, which runs "+
				"%d or %d trials of each; full effort runs %d.", storageTrials, classifierTrials, fullTrials),
			X: result.Axis{Label: "inputs × outputs", Categories: []string{
				"5700 × 18", "1156 × 44", "10,800 × 1570", "20,000 × 850",
			}},
			Y: result.Axis{Label: "best-match error P_e"},
		}},
	})
	large.Checks = append(large.Checks,
		claim.Once("all four designs", plotDesigns).Statistical(4).Supporting().Method("Compares the four designs."))
	return claim.Section("The worked designs",
		completeStorageDesign(perfectItems, claim.Claim{
			ID: "mumme/s4.2.5-example-performance", Title: "The 5700 × 18 design", Where: "§4.2.5",
			Uses:      qualifyIDs("s4.2.5-example-sizes"),
			Statement: "A 5700 × 18 matrix retrieves 50,000 items all but perfectly.",
			TeX:       `n_I = 5700,\ n_O = 18:\quad p_G \approx 1,\ P_e \approx 0`,
			Reading: "The sizes are derived as minima, and then offered as a design for perfect retrieval. " +
				"We ask only for p_G = ¾ and P_e = ½, which §4.2.6 sets for its imperfect design.",
			Finding: storageFinding + "A bit is correct 63% of the time, and the best match almost never.",
		}),
		completeStorageDesign(halfErrors, claim.Claim{
			ID: "mumme/s4.2.6-example-performance", Title: "The 1156 × 44 design", Where: "§4.2.6",
			Uses:      qualifyIDs("s4.2.6-example-sizes"),
			Statement: "A 1156 × 44 matrix retrieves 50,000 items with p_G = ¾ and P_e = ½.",
			TeX:       `n_I = 1156,\ n_O = 44:\quad p_G = \tfrac34,\ P_e = \tfrac12`,
			Finding:   storageFinding + "A bit is correct 56% of the time, and the best match almost never.",
		}),
		large,
		completeBallDesign(smallAlpha, claim.Claim{
			ID: "mumme/s5.5-small-alpha-error", Title: "The 20,000 × 850 design",
			Uses:      qualifyIDs("s5.5-small-alpha-example"),
			Statement: "The small-α design meets its target of no errors on the inputs of its 50,000 balls.",
			TeX:       `n_I = 20000,\ n_O = 850:\quad P_e = 0`,
		}),
	)
}

// completeStorageDesign completes the claim on a design of Chapter 4. Its only dependency is the claim on its sizes.
func completeStorageDesign(index int, c claim.Claim) claim.Claim {
	c.Impact, c.Setting = result.Conclusion, classifierSetting+"Here M = 50,000, and the inputs are the prototypes."
	c.Proof = &claim.Proof{
		Idea: "The thesis takes the smallest matrix whose entropy could hold the information to be retrieved. " +
			"That is a necessary condition, and the design treats it as sufficient.",
		Steps: []claim.Step{
			{ID: c.Uses[0], Reason: "The entropy bound gives these sizes."},
			{ID: "mumme/eq5.14",
				Reason: "But crosstalk sets p_G ≈ Φ(√(n_I/M)), which is near ½ when M is far above n_I."},
		},
	}
	c.Checks = []claim.Check{claim.Once("the exact distribution of one output", func(t *claim.T) {
		t.GreaterEq("p_G ≥ ¾", fixture.BitAccuracy(workedDesigns()[index].size, one), reals.Frac(3, 4))
	}).Method("Sums the exact distribution of one output bit.")}
	return completeDesign(index, reals.Half(), c)
}

// completeBallDesign completes the claim on a design of §5.5. Its only dependency is the claim on its sizes.
func completeBallDesign(index int, c claim.Claim) claim.Claim {
	c.Where, c.Impact = "§5.5", result.Local
	c.Setting = throughputSetting + "Here M = 50,000, and an input is uniform in a Hamming ball about its prototype. " +
		"The balls fill a fraction α of all inputs."
	c.Reading = "§5.5 sets the target P_e = 0 for simplicity, and reports no measurement. The verdict rests on that " +
		"target; the interval shows which small errors the trials exclude as well."
	c.Finding = "At the radius of (5.55) about a third of the inputs are misclassified: the design sits on the " +
		"threshold (5.19). Twice the redundancy, the margin that §5.3.3 and Appendix B themselves allow for, brings " +
		"P_e to about 0.01."
	c.Proof = &claim.Proof{
		Idea: "The design gives each input just enough information that log₂ M bits reach the best match. Every step " +
			"is a necessary condition. The last treats it as sufficient, and that is where the argument fails.",
		Steps: []claim.Step{
			{ID: "mumme/eq5.2", Reason: "The best match needs log₂ M bits to name one of M categories."},
			{ID: "mumme/eq5.19", Reason: "About 2n_O/(πM) of the input's information gets through, so R ≥ πM/(2n_O)."},
			{ID: "mumme/eq5.53", Reason: "α sets R, and equality sets n_O."},
			{ID: "mumme/eq5.55", Reason: "R also sets the radius of the ball that inputs come from."},
			{ID: "mumme/eq5.57", Reason: "A radius of about n_I/3 then sets n_I."},
			{ID: c.Uses[0],
				Reason: "M = 50,000 and K = 50 give the sizes, which are taken to meet the target P_e = 0."},
		},
	}
	c = completeDesign(index, reals.Int(0), c)
	c.Checks = append(c.Checks, claim.Once("twice the least redundancy", func(t *claim.T) {
		s := workedDesigns()[index].size
		radius := classify.LeadingRadius(s.Inputs, s.MinRedundancy().MulInt(2), s.Items)
		ball := fixture.Ball(s.Inputs, claim.Floor(radius))
		measured := fixture.EstimateError(t, s, ball, classify.Sign, 125)
		t.Repaired().SignificantlyLess("with twice the redundancy P_e < 0.1", measured, reals.Dec("0.1"))
		fixture.TabulateError(t, "A smaller ball", s, ball, classify.Sign, measured)
	}).Statistical(1).FullOnly().Method("Simulates the same classifier on inputs from a smaller ball."))
	return c
}

// completeDesign adds the simulations of a design, whose P_e the thesis puts at maxError or below.
func completeDesign(index int, maxError reals.Real, c claim.Claim) claim.Claim {
	c.Tier, c.Expect, c.Topics = result.MainResult, result.Refuted, []string{"designs"}
	c.Checks = append(c.Checks,
		claim.Once("independent classifiers of M = 50,000, with the sign", func(t *claim.T) {
			counts := workedDesigns()[index].countErrors(t, classify.Sign)
			measured := t.Rate(counts)
			t.AtMost("P_e is as designed", measured, maxError)
			t.Key("%d errors in %d trials: P_e > %.2f", counts.Successes, counts.Trials,
				math.Floor(100*measured.Lo)/100)
		}).Statistical(1).
			Method("Draws one input's overlaps with a fresh classifier: an exact trial without the weights."),
		claim.Once("both outputs", func(t *claim.T) {
			d := workedDesigns()[index]
			for _, output := range selectOutputs(t) {
				cells := []claim.Cell{claim.Given("output", fixture.SimulatedOutput(output).String()),
					claim.Given("radius", d.radius)}
				t.Tabulate(d.name, append(cells, d.compareError(t, output)...)...)
			}
		}).Statistical(2).Supporting().
			Method("Compares the measured error with our prediction; at full effort, without the sign too."),
		claim.Once("one classifier at full size", func(t *claim.T) { checkRealWeights(t, workedDesigns()[index]) }).
			FullOnly().Method("Stores all 50,000 pairs in real weights, and compares their fields and best matches "+
			"with the overlaps."),
	)
	return c
}

func plotDesigns(t *claim.T) {
	for i, d := range workedDesigns() {
		cells := d.compareError(t, classify.Sign)
		t.Plot("worked-designs", "", float64(i), cells...)
		t.Tabulate("The four designs", append([]claim.Cell{claim.Given("design", d.name)}, cells...)...)
	}
}

// checkRealWeights builds the design's weights, and compares their responses with those of the overlap sampler.
func checkRealWeights(t *claim.T, d design) {
	const probeCount, comparedCount = 2000, 16
	rng, model := t.Rand("classifier"), d.inputModel()
	system := claim.Must(classifier.Random(rng, classifier.Size(d.size)))
	inputs := signs.New(0, d.size.Inputs)
	for k := range probeCount {
		claim.Must(0, inputs.Append(claim.Must(model.Sim.Draw(rng, system.Prototypes, k)).Signs))
	}
	for _, output := range []associator.Output{associator.Sign, associator.Linear} {
		errorCount := 0
		for k, match := range claim.Must(system.Memory.BestMatch(inputs, system.Codes, output)) {
			errorCount += fixture.Indicator(match.Pick(rng) != k)
			if k >= comparedCount {
				continue
			}
			input := inputs.Slice(k, k+1)
			fields := claim.Must(classifier.Superpose(system.Codes,
				claim.Must(signs.Overlaps(input, system.Prototypes)).Data))
			t.Invariant().True("the weights give the fields that the overlaps do",
				slices.Equal(claim.Must(system.Memory.Linear(input)).Data, fields))
			expected := claim.Must(classifier.Response{Fields: fields, Codes: system.Codes}.Match(output))
			t.Invariant().True("and the same best match", slices.Equal(expected.Rows, match.Rows))
		}
		t.Tabulate("One classifier, built", claim.Given("output", output.String()), claim.Given("inputs", probeCount),
			claim.Observed("fraction misclassified", reals.Frac(errorCount, probeCount)))
	}
}
