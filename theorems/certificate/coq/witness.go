package coq

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/reals"
)

// maxOutcomeCount is the largest total weight of a distribution that is exported.
const maxOutcomeCount = 256

// FromWitness returns the theorem that statement has a counterexample: a point of its domains at which the hypotheses
// hold, every term is defined and a relation is false. witness gives each variable a decimal or a fraction, and
// distribution is nil for a statement without random variables. It fails unless that is a counterexample.
func FromWitness(
	statement expr.Statement, witness map[string]string, distribution *expr.Distribution,
) (Theorem, error) {
	b, point, values := newBuilder(statement), expr.Point{}, map[string]*expr.Expr{}
	var terms []string
	for _, domain := range statement.Domains {
		value, err := reals.Parse(witness[domain.Variable])
		if err != nil {
			return Theorem{}, fmt.Errorf("invalid value of %s: %w", domain.Variable, err)
		}
		exact, _ := value.Rat()
		point[domain.Variable], values[domain.Variable] = value, placeholder(exact)
		if terms = append(terms, b.real(placeholder(exact))); domain.Integer && b.isInformation {
			terms[len(terms)-1] = b.integer(placeholder(exact))
		}
	}
	var entropy expr.Entropy
	if distribution != nil {
		entropy = distribution.Entropy
	}
	isAdmitted, admitErr := statement.AdmitsOn(point, entropy)
	if holds, err := statement.DecideOn(point, entropy); holds || err != nil || !isAdmitted {
		return Theorem{}, errors.Join(fmt.Errorf("%v is no counterexample to %v", witness, statement), admitErr, err)
	}
	if b.isInformation {
		if err := b.defineDistribution(distribution); err != nil {
			return Theorem{}, err
		}
		terms = append(terms, "d")
	}
	s, relations := b.newScope(b.statement.Domains), b.statement.Relations
	sides := listSides(slices.Concat(b.statement.Hypotheses, relations)...)
	for _, domain := range b.statement.Domains {
		sides = append(sides, listSides(domain.Relations()...)...)
	}
	claim := and(append(s.premises, b.defined(sides...))...)
	for _, hypothesis := range b.statement.Hypotheses {
		claim = and(claim, fromRelation(hypothesis))
	}
	falseRelation := relations[slices.IndexFunc(statement.Relations, func(r expr.Relation) bool {
		holds, err := r.DecideOn(point, entropy)
		return !holds && err == nil
	})]
	claim = and(claim, negate(fromRelation(falseRelation)))
	text, tactics := b.proposition(claim), []string{"exact " + b.proveClosed(claim.substitute(values)) + "."}
	if len(terms) > 0 {
		text = "exists" + b.binders(s) + ", " + text
		tactics = slices.Insert(tactics, 0, "exists "+strings.Join(terms, ", ")+".")
	}
	theorem := formatProof("Theorem", "counterexample", text, tactics...)
	return b.finish("A counterexample to "+statement.String(), theorem), nil
}

// defineDistribution defines d, with each outcome repeated by its weight.
func (b *builder) defineDistribution(d *expr.Distribution) error {
	b.distribution = &expr.Distribution{Variables: d.Variables}
	for _, outcome := range d.Outcomes {
		if outcome.Weight > maxOutcomeCount-len(b.distribution.Outcomes) {
			return fmt.Errorf("the total weight of the distribution is over the limit of %d", maxOutcomeCount)
		}
		b.distribution.Outcomes = append(b.distribution.Outcomes,
			slices.Repeat([]expr.Outcome{outcome}, outcome.Weight)...)
	}
	fmt.Fprintf(&b.definitions, "Definition d := uniform %d (fun x i w => nth w (match x, i with\n",
		len(b.distribution.Outcomes)-1)
	for column, name := range d.Variables {
		family, index, isIndexed := strings.Cut(strings.TrimSuffix(name, "]"), "[")
		number, _ := strconv.Atoi(index)
		var labels []string
		for _, outcome := range b.distribution.Outcomes {
			labels = append(labels, strconv.Itoa(slices.IndexFunc(d.Outcomes, func(first expr.Outcome) bool {
				return first.Values[column] == outcome.Values[column]
			})))
		}
		fmt.Fprintf(&b.definitions, "  | %s, (%d)%%Z => [%s]\n", b.family(family, isIndexed), number,
			strings.Join(labels, "; "))
	}
	b.definitions.WriteString("  | _, _ => []\n  end)%nat 0%nat).\n\n")
	return nil
}
