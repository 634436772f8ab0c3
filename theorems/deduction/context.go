package deduction

import (
	"fmt"
	"slices"
	"strings"

	"github.com/memcap/memcap/theorems/expr"
)

// context is what is known at a point of the goal's domain that meets its hypotheses.
type context struct {
	domains     []expr.Domain   // the goal's
	pending     []expr.Relation // the goal's hypotheses, from the first that is not yet known to be defined
	facts       []expr.Relation // true and defined, with a variable for each opaque term
	given       []expr.Relation // the bounds of the domains, and the facts before abstraction
	terms       []term
	obligations []Obligation
}

// term is an opaque term that is known to be defined, and the variable that stands for it.
type term struct {
	key      string
	source   *expr.Expr
	variable *expr.Expr
}

func newContext(goal expr.Statement) (*context, error) {
	c := &context{domains: goal.Domains, pending: goal.Hypotheses}
	for _, domain := range goal.Domains {
		c.given = append(c.given, domain.Relations()...)
		for _, bound := range []*expr.Expr{domain.Lower.Value, domain.Upper.Value} {
			if bound != nil && bound.Contains(opaqueOps...) && len(bound.Variables()) > 0 {
				return nil, fmt.Errorf("the domain %v has an opaque bound: state it as a hypothesis", domain)
			}
		}
	}
	c.assume(nil)
	return c, nil
}

// assume adds relations that are true and defined, and then each of the goal's hypotheses that is now known to be defined.
func (c *context) assume(relations []expr.Relation) {
	for _, r := range relations {
		abstracted, _ := c.abstractRelation(r, true)
		c.facts, c.given = append(c.facts, abstracted), append(c.given, r)
	}
	for len(c.pending) > 0 {
		abstracted, err := c.abstractRelation(c.pending[0], false)
		if err != nil {
			return
		}
		c.facts, c.given, c.pending = append(c.facts, abstracted), append(c.given, c.pending[0]), c.pending[1:]
	}
}

// isGiven reports whether r is already known, as it is written, with its sides exchanged, or with a weaker constant.
func (c *context) isGiven(r expr.Relation) bool {
	left, right := canonicalKey(r.Left), canonicalKey(r.Right)
	trivial := expr.Relation{Left: expr.Int(0), Comparison: expr.LessEqual, Right: expr.Int(0)}
	return isWeakerBound(r, trivial) || slices.ContainsFunc(c.given, func(known expr.Relation) bool {
		a, b := canonicalKey(known.Left), canonicalKey(known.Right)
		return a == left && b == right && known.Comparison == r.Comparison ||
			a == right && b == left && known.Comparison == expr.Greater-r.Comparison || isWeakerBound(r, known)
	})
}

// isWeakerBound reports whether the inequality r follows from the inequality known by adding a rational constant. Only
// variables may cancel, so r is defined wherever known is.
func isWeakerBound(r, known expr.Relation) bool {
	if r.Comparison == expr.Equal || known.Comparison == expr.Equal {
		return false
	}
	slack := func(r expr.Relation) *expr.Expr {
		if r.Comparison.Accepts(1) {
			return expr.Apply(expr.OpSub, r.Left, r.Right)
		}
		return expr.Apply(expr.OpSub, r.Right, r.Left)
	}
	excess, isConstant := toLinear(expr.Apply(expr.OpSub, slack(r), slack(known))).constant()
	return isConstant &&
		(excess.Sign() > 0 || excess.Sign() == 0 && (r.Comparison.Accepts(0) || !known.Comparison.Accepts(0)))
}

// requireUnlessGiven makes an obligation of each side condition that is not already known.
func (c *context) requireUnlessGiven(reason string, conditions ...expr.Relation) error {
	return c.require(reason, slices.DeleteFunc(conditions, c.isGiven))
}

// require makes an obligation of each relation.
func (c *context) require(reason string, relations []expr.Relation) error {
	for _, r := range relations {
		abstracted, err := c.abstractRelation(r, false)
		if err != nil {
			return err
		}
		statement := expr.Statement{
			Relations: []expr.Relation{abstracted}, Domains: slices.Clone(c.domains), Hypotheses: slices.Clone(c.facts),
		}
		var legend []string
		for _, t := range c.terms {
			unbounded := expr.Bound{Open: true}
			statement.Domains = append(statement.Domains,
				expr.Domain{Variable: t.variable.Name, Lower: unbounded, Upper: unbounded})
			legend = append(legend, fmt.Sprintf("%v = %v", t.variable, t.source))
		}
		description := fmt.Sprintf("%s: %v", reason, r)
		if len(legend) > 0 {
			description += ", writing " + strings.Join(legend, ", ")
		}
		c.obligations = append(c.obligations, Obligation{Reason: description, Statement: statement})
	}
	return nil
}

func (c *context) abstractRelation(r expr.Relation, defined bool) (_ expr.Relation, err error) {
	if r.Left, err = c.abstract(r.Left, defined); err == nil {
		r.Right, err = c.abstract(r.Right, defined)
	}
	return r, err
}

// abstract replaces each opaque term of e by its variable. Unless e is known to be defined, a term that is not known to
// be is an error.
func (c *context) abstract(e *expr.Expr, defined bool) (*expr.Expr, error) {
	if isOpaque(e) {
		if variable := c.findTerm(e); variable != nil {
			return variable, nil
		}
		return c.introduce(e, defined)
	}
	if len(e.Variables()) == 0 && !e.Contains(informationOps...) {
		return e, nil
	}
	abstracted := *e
	abstracted.Args = slices.Clone(e.Args)
	for i, arg := range e.Args {
		var err error
		if abstracted.Args[i], err = c.abstract(arg, defined); err != nil {
			return nil, err
		}
	}
	return &abstracted, nil
}

func (c *context) findTerm(e *expr.Expr) *expr.Expr {
	key := canonicalKey(e)
	if index := slices.IndexFunc(c.terms, func(t term) bool { return t.key == key }); index >= 0 {
		return c.terms[index].variable
	}
	return nil
}

// addTerm returns a new variable for e.
func (c *context) addTerm(e *expr.Expr) *expr.Expr {
	name := fmt.Sprint("u", len(c.terms)+1)
	for hasDomain(c.domains, name) {
		name = "u" + name
	}
	c.terms = append(c.terms, term{key: canonicalKey(e), source: e, variable: expr.Variable(name)})
	return expr.Variable(name)
}
