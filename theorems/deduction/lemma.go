package deduction

import (
	"fmt"
	"slices"
	"strings"

	"github.com/memcap/memcap/theorems/expr"
)

// Lemma is an instance of a statement.
type Lemma struct {
	Name      string
	Statement expr.Statement
	// Substitutions are such as "n = n+1" or, for a random variable, "D = G[1..M]". Any other variable maps to the
	// goal's variable of its name.
	Substitutions []string
	Library       expr.Library // the formulas that the substitutions may call
}

// instantiate returns the conditions and the conclusions of the lemma, in the variables of domains.
func (l Lemma) instantiate(
	domains []expr.Domain, abstracted []string,
) (conditions, conclusions []expr.Relation, err error) {
	statement := l.Statement.Expand(abstracted...)
	values, tuples, err := l.parseSubstitutions(domains, abstracted)
	if err != nil {
		return nil, nil, err
	}
	for _, domain := range statement.Domains {
		if values[domain.Variable] == nil {
			values[domain.Variable] = expr.Variable(domain.Variable)
		}
		value := values[domain.Variable]
		for _, name := range value.Variables() {
			if !hasDomain(domains, name) {
				return nil, nil, fmt.Errorf("%s = %v has the variable %s, which the goal lacks", domain.Variable, value,
					name)
			}
		}
		if domain.Integer && !isInteger(value, domains) {
			return nil, nil, fmt.Errorf("%s = %v is not evidently an integer", domain.Variable, value)
		}
		bounds := domain.Relations()
		if len(bounds) == 0 && value.Op != expr.OpVariable {
			// The value must still be defined.
			variable := expr.Variable(domain.Variable)
			bounds = []expr.Relation{{Left: variable, Comparison: expr.Equal, Right: variable}}
		}
		conditions = append(conditions, bounds...)
	}
	conditions = substitute(append(conditions, statement.Hypotheses...), values)
	conclusions = substitute(statement.Relations, values)
	for _, relations := range [][]expr.Relation{conditions, conclusions} {
		for i := range relations {
			for _, side := range []**expr.Expr{&relations[i].Left, &relations[i].Right} {
				if *side, err = substituteTuples(*side, tuples); err != nil {
					return nil, nil, err
				}
			}
		}
	}
	return conditions, conclusions, nil
}

// tupleMap gives each random variable of a lemma a tuple of the goal's.
type tupleMap map[string][]expr.RandomVariable

func (l Lemma) parseSubstitutions(domains []expr.Domain, abstracted []string) (map[string]*expr.Expr, tupleMap, error) {
	values, tuples := map[string]*expr.Expr{}, tupleMap{}
	for _, substitution := range l.Substitutions {
		name, text, _ := strings.Cut(substitution, "=")
		name = strings.TrimSpace(name)
		isReal := hasDomain(l.Statement.Domains, name)
		if !isReal && !l.Statement.IsInformation() {
			return nil, nil, fmt.Errorf("invalid substitution %q: the lemma has no variable %s", substitution, name)
		}
		if !isReal {
			text = "H(" + text + ")"
		}
		value, err := expr.ParseExpr(text, l.Library)
		switch {
		case err != nil:
			return nil, nil, err
		case isReal:
			values[name] = value.Expand(abstracted...)
		case value.Op == expr.OpEntropy && len(slices.Concat(value.Sets[1:]...)) == 0 && isTotal(value, domains):
			tuples[name] = value.Sets[0]
		default:
			return nil, nil, fmt.Errorf("invalid substitution %q: expected random variables with integer indexes",
				substitution)
		}
	}
	return values, tuples, nil
}

// substituteTuples replaces random variables, all at once. A family can only be renamed.
func substituteTuples(e *expr.Expr, tuples tupleMap) (*expr.Expr, error) {
	substituted := *e
	substituted.Args, substituted.Sets = slices.Clone(e.Args), make([][]expr.RandomVariable, len(e.Sets))
	for i, arg := range e.Args {
		var err error
		if substituted.Args[i], err = substituteTuples(arg, tuples); err != nil {
			return nil, err
		}
	}
	for name, tuple := range tuples {
		entropy := &expr.Expr{Op: expr.OpEntropy, Sets: [][]expr.RandomVariable{tuple, nil}}
		if e.Op == expr.OpSum && slices.Contains(entropy.Variables(), e.Name) {
			return nil, fmt.Errorf("the index %s of a sum would capture a variable of the tuple for %s", e.Name, name)
		}
	}
	for i, set := range e.Sets {
		for _, variable := range set {
			tuple, found := tuples[variable.Name]
			switch {
			case !found:
				tuple = []expr.RandomVariable{variable}
			case variable.From == nil:
			case len(tuple) == 1 && tuple[0].From == nil:
				tuple = []expr.RandomVariable{{Name: tuple[0].Name, From: variable.From, To: variable.To}}
			default:
				return nil, fmt.Errorf("the family %s can only be renamed, not replaced by %v", variable.Name, tuple)
			}
			substituted.Sets[i] = append(substituted.Sets[i], tuple...)
		}
	}
	return &substituted, nil
}

func hasDomain(domains []expr.Domain, name string) bool {
	return slices.ContainsFunc(domains, func(d expr.Domain) bool { return d.Variable == name })
}
