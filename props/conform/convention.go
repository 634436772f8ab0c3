package conform

import (
	"cmp"
	"fmt"
	"slices"
)

// updateOrder is the order in which a step updates the neurons.
type updateOrder int

const (
	allAtOnce updateOrder = iota
	byIndex
	anyOrder
)

// convention is the choices that a correct core may make, which its user declares in [Options].
type convention struct {
	ties  Ties
	order updateOrder
	steps int
	bias  bool
}

// newConvention checks the options that apply to a kind of core.
func newConvention(k kind, options Options) (convention, error) {
	c := convention{ties: cmp.Or(options.Ties, k.ties[0]), steps: cmp.Or(options.Steps, 1), bias: options.Bias}
	if options.Update == Asynchronous {
		c.order = anyOrder
	}
	switch {
	case !slices.Contains(k.ties, c.ties):
		return c, fmt.Errorf("invalid tie rule %.20q for %s: expected one of %v", c.ties, k.name, k.ties)
	case c.order == allAtOnce && cmp.Or(options.Update, Synchronous) != Synchronous:
		return c, fmt.Errorf("invalid update %.20q: expected %q or %q", options.Update, Synchronous, Asynchronous)
	case c.steps < UntilFixedPoint || c.steps > maxStepCount:
		return c, fmt.Errorf("invalid steps %d: expected at most %d, or a run to a fixed point", c.steps, maxStepCount)
	case !k.isRecurrent && (c.order != allAtOnce || c.steps != 1):
		return c, fmt.Errorf("update and steps apply to a Hopfield network, not to %s", k.name)
	case c.bias && k.prove == nil:
		return c, fmt.Errorf("a bias applies to a separator, not to %s", k.name)
	}
	return c, nil
}

// alternatives returns the conventions that a core of this kind might follow instead of declared, and declared itself.
func (k kind) alternatives(declared convention) (all []convention) {
	orders, stepCounts, biases := []updateOrder{allAtOnce}, []int{1}, []bool{false}
	if k.isRecurrent {
		orders, stepCounts = []updateOrder{allAtOnce, byIndex, anyOrder}, []int{1, UntilFixedPoint, 2, 3, 4, 5, 10}
		if !slices.Contains(stepCounts, declared.steps) {
			stepCounts = append(stepCounts, declared.steps)
		}
	} else if k.prove != nil {
		biases = append(biases, true)
	}
	for _, order := range orders {
		for _, steps := range stepCounts {
			for _, bias := range biases {
				for _, ties := range k.ties {
					if order != anyOrder || steps <= 1 || steps == declared.steps {
						all = append(all, convention{ties, order, steps, bias})
					}
				}
			}
		}
	}
	return all
}

var tieCauses = map[Ties]string{
	Plus:   "a zero field counts as +1",
	Minus:  "a zero field gives −1",
	Zero:   "a zero field gives 0, as numpy.sign does",
	Keep:   "a neuron with a zero field keeps its state",
	Any:    "ties go either way, at random or by floating-point rounding",
	Strict: "a point on the hyperplane counts as wrong",
}

// The costs of an explanation. One that admits many answers costs more, so that a specific one is named first.
const (
	flagCost       = 1
	faultModelCost = 2
	looseCost      = 3
	maxCost        = 7 // past it an explanation fits almost any core
)

// describeDifferences says how c differs from declared, with the flag that fits, and returns the cost of saying so.
func (c convention) describeDifferences(declared convention) (causes []string, cost int) {
	add := func(differs bool, extraCost int, cause, flag string) {
		if differs {
			causes = append(causes, fmt.Sprintf("%s (if that is meant, %s)", cause, flag))
			cost = cost + flagCost + extraCost
		}
	}
	add(c.order == allAtOnce && declared.order != allAtOnce, 0, "the neurons are updated all at once",
		"pass --update synchronous")
	add(c.order == byIndex && declared.order == allAtOnce, 0, "the neurons are updated one after another",
		"pass --update asynchronous")
	add(c.order == anyOrder && declared.order == allAtOnce, flagCost,
		"the neurons are updated one at a time, in a random or other order", "pass --update asynchronous")
	add(c.steps != declared.steps && c.steps == UntilFixedPoint, 0,
		"it takes more than one step, and runs to a fixed point", "pass --steps 0")
	add(c.steps != declared.steps && c.steps == 1, 0, "it stops after one step", "pass --steps 1")
	add(c.steps != declared.steps && c.steps > 1, 0, fmt.Sprintf("it takes %d steps", c.steps),
		fmt.Sprint("pass --steps ", c.steps))
	add(c.bias && !declared.bias, 0, "the hyperplane has a bias instead of passing through the origin", "pass --bias")
	add(!c.bias && declared.bias, 0, "the hyperplane passes through the origin", "leave out --bias")
	add(c.ties != declared.ties, map[Ties]int{Any: flagCost}[c.ties], tieCauses[c.ties], "pass --ties "+string(c.ties))
	if c.order == anyOrder && c.steps != UntilFixedPoint && (c.order != declared.order || c.steps != declared.steps) {
		cost += looseCost // it admits even a probe left as it was
	}
	return causes, cost
}
