package claim

import (
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/memcap/memcap/sim/trial"
	"github.com/memcap/memcap/theorems/reals"
)

// These tests run the statistical checks at a loose false-alarm probability, on every outcome of some Bernoulli trials.
const (
	looseAlpha = 0.1
	draws      = 400
)

// comparisons tell whether a number of successes passes as the given probability.
var comparisons = map[string]func(t *T, successCount int, expected reals.Real) bool{
	"Rate": func(t *T, successCount int, expected reals.Real) bool {
		return t.Matches("a", t.Rate(trial.Counts{Successes: successCount, Trials: draws}), expected)
	},
	"Average": func(t *T, successCount int, expected reals.Real) bool {
		samples := make([]float64, draws)
		for i := range successCount {
			samples[i] = 1
		}
		return t.Matches("a", t.Average(samples, 0, 1), expected)
	},
	"Distribution": func(t *T, successCount int, expected reals.Real) bool {
		return t.Distribution("a", []int{successCount, draws - successCount},
			func(k int) reals.Real { return []reals.Real{expected, expected.Neg().AddInt(1)}[k] })
	},
}

// computeFailureRate returns the probability that the comparison fails, and the deviation that it says it detects.
func computeFailureRate(t *testing.T, name string, truth float64, expected string) (failureRate, detects float64) {
	run, log := &checkRun{ctx: t.Context(), check: Check{estimates: 1}, alpha: looseAlpha}, newRecord()
	for successCount := range draws + 1 {
		run.runCase(testCase{run: func(t *T) {
			if !comparisons[name](t, successCount, reals.Dec(expected)) {
				failureRate += distuv.Binomial{N: draws, P: truth}.Prob(float64(successCount))
			}
		}}, trial.Seed{}, log)
	}
	if log.internalError != "" {
		t.Fatal(log.internalError)
	}
	return failureRate, log.detects
}

func TestRate_HasItsFalseAlarmRate(t *testing.T) {
	// The exact interval nearly spends its budget. The other two rest on inequalities, and spend less.
	for name, minRate := range map[string]float64{"Rate": 0.09, "Average": 0.001, "Distribution": 0.005} {
		if failureRate, _ := computeFailureRate(t, name, 0.5, "0.5"); failureRate < minRate ||
			failureRate > looseAlpha {
			t.Errorf("%s fails %.4f of the time, outside [%g, %g]", name, failureRate, minRate, looseAlpha)
		}
		if failureRate, _ := computeFailureRate(t, name, 0.03, "0.03"); failureRate > looseAlpha {
			t.Errorf("%s fails %.4f of the time for a rare event", name, failureRate)
		}
	}
}

func TestRate_DetectsTheStatedDeviation(t *testing.T) {
	for name := range comparisons {
		for expected, text := range map[float64]string{0.5: "0.5", 0.2: "0.2"} {
			_, detects := computeFailureRate(t, name, expected, text)
			for _, truth := range []float64{expected - detects, expected + detects} {
				if failureRate, _ := computeFailureRate(t, name, truth, text); failureRate < 1-missProbability {
					t.Errorf("%s catches %g for %g only %.3f of the time", name, truth, expected, failureRate)
				}
			}
			if failureRate, _ := computeFailureRate(t, name, expected+detects/2, text); failureRate > 0.9 {
				t.Errorf("%s understates its power: half of %g is caught %.3f of the time", name, detects, failureRate)
			}
		}
	}
}
