package experiment

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/sim/sample"
	"github.com/memcap/memcap/sim/signs"
	"github.com/memcap/memcap/theorems/reals"
)

// Model is a kind of experiment.
type Model struct {
	Name    string
	Success string // what a successful trial is
	Example string // flags that make a small sweep
	// Parameters are in the order of the table's columns.
	Parameters []Parameter
	// prepare checks a point, at little cost, and returns its trial.
	prepare func(p Point) (trialFunc, error)
	predict func(ctx context.Context, p Point) Theory
}

// A trialFunc may return [neuron.ErrUndecided]. It is safe for concurrent use.
type trialFunc func(ctx context.Context, rng *rand.Rand) (success bool, err error)

// Models returns every model.
func Models() []Model {
	return []Model{
		newNeuronModel(), newRandomModel(), newExhaustiveModel(),
		newHopfieldModel(), newAssociatorModel(), newFeedforwardModel(),
	}
}

// FindParameter returns the model's parameter called name.
func (m Model) FindParameter(name string) (Parameter, error) {
	var names []string
	for _, parameter := range m.Parameters {
		if parameter.Name == name {
			return parameter, nil
		}
		names = append(names, parameter.Name)
	}
	return Parameter{}, fmt.Errorf("the model %s has no parameter %.40q, only %s", m.Name, name,
		strings.Join(names, ", "))
}

// FindModel returns the model called name.
func FindModel(name string) (Model, error) {
	var names []string
	for _, model := range Models() {
		if model.Name == name {
			return model, nil
		}
		names = append(names, model.Name)
	}
	if name == "" {
		return Model{}, fmt.Errorf("missing model: expected one of %s", strings.Join(names, ", "))
	}
	return Model{}, fmt.Errorf("unknown model %.40q: expected one of %s", name, strings.Join(names, ", "))
}

// Point holds a value for each parameter of a model, by name, as the table prints it.
type Point map[string]string

func (p Point) rat(name string) *big.Rat {
	x, _ := new(big.Rat).SetString(p[name]) // the value is canonical
	return x
}

func (p Point) int(name string) int         { return int(p.rat(name).Num().Int64()) }
func (p Point) real(name string) reals.Real { return reals.Rat(p.rat(name)) }

func (p Point) probability(name string) sample.Probability {
	x := p.rat(name)
	probability, _ := sample.NewProbability(x.Num().Int64(), x.Denom().Int64()) // the parameter is in [0, ½]
	return probability
}

func (p Point) ties() signs.Ties {
	ties, _ := signs.ParseTies(p[tiesParameter.Name]) // the value is one of the choices
	return ties
}

// choiceIndex returns the index of the point's word among the parameter's choices.
func (p Point) choiceIndex(parameter Parameter) int {
	return slices.Index(parameter.Choices, p[parameter.Name])
}

// describe writes the given parameters as "n = 64, m = 128".
func (p Point) describe(parameters []Parameter) string {
	fields := make([]string, len(parameters))
	for k, parameter := range parameters {
		fields[k] = parameter.Name + " = " + p[parameter.Name]
	}
	return strings.Join(fields, ", ")
}

// Theory is what is known of the probability of success at a point. The zero value
// says that nothing is.
type Theory struct {
	Kind          result.Kind // a bound is an upper one
	Event         string      // what the probability is of, such as "one neuron"
	Value         float64
	LowerEstimate float64 // a lower estimate beside an upper bound, or 0
}

// newTheory caps the value at 1. One that cannot be computed gives no theory.
func newTheory(kind result.Kind, of string, value reals.Real) Theory {
	x := value.Float64()
	if math.IsNaN(x) {
		return Theory{}
	}
	return Theory{Kind: kind, Event: of, Value: min(x, 1)}
}

// String labels the value, as in "upper bound for the network".
func (t Theory) String() string {
	switch t.Kind {
	case "":
		return ""
	case result.Bound:
		return "upper bound for " + t.Event
	}
	return string(t.Kind) + " for " + t.Event
}

const (
	oneNeuron  = "one neuron"
	theNetwork = "the network"
	// maxCount is the maximum number of neurons, memories or points that a parameter accepts.
	// The models limit their products further.
	maxCount = 1 << 24
)

var (
	neuronCountParameter = newIntegerParameter("n", "neurons", 2, maxCount)
	memoryCountParameter = newIntegerParameter("m", "memories", 1, maxCount)
	tiesParameter        = newChoiceParameter("ties", "a zero field is wrong (strict) or counts as +1 (plus)",
		signs.Strict.String(), signs.Plus.String())
	noiseParameter = newFractionParameter("noise", "probability that a bit of the probe is flipped", true)
)
