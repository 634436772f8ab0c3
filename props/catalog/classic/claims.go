// Package classic compares the simulator with results that were published elsewhere: counts of threshold functions,
// the capacity of one neuron, and the capacity of the outer-product rule.
//
// The capacities are limits. A finite simulation cannot refute one, so each window around a limit is a regression
// bound on our own code.
package classic

import (
	"slices"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/theorems/reals"
)

const (
	neuronSetting = "A neuron with weights w gives a point x the label sgn(w·x), and w·x is called its field. " +
		"Labelled points are separable if some weights give each its label, with no field of zero."
	networkSetting = "A network of n neurons stores m memories, each of n independent uniform ±1 bits, by the " +
		"outer-product rule: w_{ij} is the sum of u_i·u_j over the memories u, and w_{ii} = 0. The load is m/n. A " +
		"step gives each neuron the sign of its field Σ_j w_{ij}·u_j, with sgn 0 = +1."
	gaussianSetting = neuronSetting + " Here m points have n independent standard normal coordinates each, and " +
		"independent uniform labels."
	normalSetting = " Φ and φ are the standard normal distribution function and density."
)

var half, noNoise = reals.Half(), reals.Int(0)

// Claims returns the claims under classic/.
func Claims() []claim.Claim {
	return slices.Concat(claim.Gather("One neuron", thresholdFunctionsClaim(), coverClaim(), gardnerClaim()),
		claim.Gather("The outer-product rule", oneStepErrorClaim(), exactRecallClaim(), breakdownClaim()))
}

func neuronTopics(others ...string) []string { return append(others, "sim/neuron", "perceptron") }

func networkTopics(others ...string) []string {
	return append(others, "sim/recurrent", "hopfield", "theorems/classic")
}
