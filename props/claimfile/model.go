package claimfile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/experiment"
	"github.com/memcap/memcap/sim/trial"
	"github.com/memcap/memcap/theorems/expr"
)

const (
	// successVariable is the probability that a trial of the model succeeds.
	successVariable   = "success"
	defaultTrialCount = 4000
)

// addModel holds the statement against a model of package experiment, if the claim names one.
func (d *document) addModel(check claim.Check, t table, e entry, statement expr.Statement) (claim.Check, error) {
	if e["model"] == nil {
		for _, f := range t.fields {
			if f.key.text == "trials" || strings.HasPrefix(f.key.text, optionPrefix) {
				return check, d.errorAt(f.key.offset, "%.40q needs a model", f.key.text)
			}
		}
		return check, nil
	}
	model, err := experiment.FindModel(strings.ToLower(e.text("model")))
	if err != nil {
		return check, d.errorAt(e["model"][0].offset, "%v", err)
	}
	if len(e["using"]) > 0 {
		return check, d.errorAt(e["using"][0].offset, "a claim with a model is simulated, and takes no lemma")
	}
	if err := claim.CheckEstimable(statement, successVariable); err != nil {
		return check, d.errorAt(e["statement"][0].offset, "%v", err)
	}
	sweep := experiment.Sweep{Model: model.Name, Trials: defaultTrialCount}
	if e["trials"] != nil {
		if sweep.Trials, err = experiment.ParseTrials(e.text("trials")); err != nil {
			return check, d.errorAt(e["trials"][0].offset, "%s", strings.TrimPrefix(err.Error(), "--"))
		}
	}
	var variables []string
	for _, domain := range statement.Domains {
		variables = append(variables, domain.Variable)
	}
	if sweep.Values, err = d.readOptions(t, model, variables); err != nil {
		return check, err
	}
	// A variable that the model lacks would leave success constant in it, which is more likely a mistake in its name.
	variables = slices.DeleteFunc(variables, func(name string) bool { return name == successVariable })
	for _, name := range variables {
		if _, err := model.FindParameter(name); err != nil {
			return check, d.errorAt(e["for"][0].offset, "%v", err)
		}
	}
	return check.Estimating(successVariable, func(t *claim.T, point claim.Point) claim.Estimate {
		at := sweep
		at.Seed, at.Values = t.Seed("trials").Uint64(), maps.Clone(sweep.Values)
		for _, name := range variables {
			at.Values[name] = point.Word(name)
		}
		table := claim.Must(experiment.New(at))
		claim.Must(0, table.Run(t.Context(), nil))
		counts := table.Rows[0].Counts
		if counts.Undecided > 0 {
			t.Undecided(fmt.Sprintf("%d of %d trials reached their work limit", counts.Undecided, counts.Trials))
		}
		return t.Rate(trial.Counts{Successes: counts.Successes, Trials: counts.Trials})
	}).Method(fmt.Sprintf("%d trials at each point drawn by rapid. Success: %s.", sweep.Trials, model.Success)), nil
}

// readOptions returns the model's fixed parameters. With the variables, they must give every one that has no default.
func (d *document) readOptions(t table, model experiment.Model, variables []string) (map[string]string, error) {
	options := map[string]string{}
	for _, f := range t.fields {
		name, isOption := strings.CutPrefix(strings.ReplaceAll(f.key.text, "-", "_"), optionPrefix)
		if !isOption {
			continue
		}
		parameter, err := model.FindParameter(name)
		if err != nil {
			return nil, d.errorAt(f.key.offset, "%v", err)
		}
		if slices.Contains(variables, name) {
			return nil, d.errorAt(f.key.offset, "%s is both an option and a variable", name)
		}
		if options[name], err = parameter.Canonicalize(f.values[0].text); err != nil {
			return nil, d.errorAt(f.values[0].offset, "%s: %v", name, err)
		}
	}
	for _, parameter := range model.Parameters {
		if parameter.Default == "" && options[parameter.Name] == "" && !slices.Contains(variables, parameter.Name) {
			return nil, d.errorAt(t.offset, "the model %s needs %s, as a variable or an option", model.Name,
				parameter.Name)
		}
	}
	return options, nil
}
