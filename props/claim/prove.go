package claim

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/theorems/certificate"
	"github.com/memcap/memcap/theorems/deduction"
	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/formulas"
	"github.com/memcap/memcap/theorems/prover"
)

// proof is the ground on which a statement holds on its whole domain.
type proof struct {
	enumerated bool // the plan's cases are the whole domain
	steps      []string
	lemmas     []*checkRun // earlier checks of the same claim, which must be proved too
}

// searchResult is what the prover found for a statement.
type searchResult struct {
	proof   *proof
	witness *formalCase
	note    string // why it is not proved
}

// search tries to prove or refute the statement.
func (f *formal) search(r request, statement expr.Statement) (searchResult, error) {
	argument, err := f.buildArgument(r, statement)
	if err != nil {
		return searchResult{}, err
	}
	if argument.IsDirect() {
		return searchDirectly(r, statement)
	}
	return searchByObligations(r, argument)
}

// searchDirectly passes statement itself to the prover, so a witness refutes it.
func searchDirectly(r request, statement expr.Statement) (searchResult, error) {
	outcome, err := prover.Prove(r.ctx, statement, prover.Options{})
	if err == nil {
		err = prover.CheckHypotheses(r.ctx, statement, outcome)
	}
	switch {
	case err != nil:
		return searchResult{}, err
	case outcome.Verdict == prover.Refuted:
		witness, err := newWitnessCase(statement, outcome)
		return searchResult{witness: &witness}, err
	case outcome.Verdict != prover.Holds:
		return searchResult{note: outcome.Stuck}, checkEvaluable(statement)
	}
	found := &proof{}
	if err := found.addCertificate(r, statement, outcome); err != nil {
		return searchResult{}, err
	}
	return searchResult{proof: found}, nil
}

// searchByObligations proves each obligation of argument. A false one shows that the lemmas are too weak, not that the
// goal is false.
func searchByObligations(r request, argument deduction.Argument) (searchResult, error) {
	if err := prover.CheckHypotheses(r.ctx, argument.Goal, prover.Result{}); err != nil {
		return searchResult{}, err
	}
	obligations, err := argument.Obligations()
	if err != nil {
		return searchResult{}, err
	}
	found := &proof{}
	for _, obligation := range obligations {
		outcome, err := prover.Prove(r.ctx, obligation.Statement, prover.Options{})
		if err != nil || outcome.Verdict != prover.Holds {
			return searchResult{note: fmt.Sprintf("%s: %v", obligation.Reason, obligation.Statement)}, r.ctx.Err()
		}
		if obligation.Reason != "" {
			found.steps = append(found.steps, "To show "+obligation.Reason+".")
		}
		if err := found.addCertificate(r, obligation.Statement, outcome); err != nil {
			return searchResult{}, err
		}
	}
	return searchResult{proof: found}, nil
}

// addCertificate has the checker replay the certificate of outcome, then appends its steps and exports it.
func (p *proof) addCertificate(r request, statement expr.Statement, outcome prover.Result) error {
	steps, err := certificate.Explain(r.ctx, outcome.Certificate, formulas.All())
	if err != nil {
		return err
	}
	p.steps = append(p.steps, steps...)
	r.runner.export(r.claim, statement, outcome)
	return nil
}

// checkEvaluable returns an error if statement is about constants and one of them is beyond a limit of the evaluator.
func checkEvaluable(statement expr.Statement) error {
	if len(statement.Domains) > 0 || statement.IsInformation() {
		return nil
	}
	for _, relation := range statement.Relations {
		if err := cmp.Or(relation.Left.Eval(nil).Err(), relation.Right.Eval(nil).Err()); err != nil {
			return fmt.Errorf("cannot evaluate %v: %w", relation, err)
		}
	}
	return nil
}

func (r *Runner) export(c *Claim, statement expr.Statement, outcome prover.Result) {
	if r.options.OnProof != nil {
		r.options.OnProof(c.ID, statement, outcome)
	}
}

// exportWitnesses exports each relation of the check's statement that failed, with the case that the result shows.
func (c *checkRun) exportWitnesses() {
	if c.runner.options.OnProof == nil || !c.hasFailure() {
		return
	}
	statement := Must(c.check.formal.parse())
	for _, relation := range statement.Relations {
		key := assertionKey{relation.String(), c.check.formal.role, c.check.formal.row}
		if failed := c.found.failure(key); failed != nil {
			statement.Relations = []expr.Relation{relation}
			c.runner.export(c.claim, statement, failed.shown.test.formal.toWitness())
		}
	}
}

func (f *formal) buildArgument(r request, statement expr.Statement) (deduction.Argument, error) {
	argument := deduction.Argument{
		Goal: statement, Induction: f.induction, Contradiction: f.contradiction, Abstracted: f.abstracted,
	}
	if f.split != "" {
		condition, err := expr.ParseStatement(f.split, f.domains, nil, formulas.All())
		if err != nil {
			return argument, err
		}
		argument.Split = condition.Relations
	}
	branches := [...]*[]deduction.Lemma{
		mainBranch: &argument.Lemmas, baseBranch: &argument.BaseLemmas,
		trueBranch: &argument.TrueLemmas, falseBranch: &argument.FalseLemmas,
	}
	for _, reference := range f.lemmas {
		statement, err := r.resolveLemma(reference)
		if err != nil {
			return argument, err
		}
		*branches[reference.branch] = append(*branches[reference.branch], deduction.Lemma{
			Name: reference.id, Statement: statement, Substitutions: reference.substitutions, Library: formulas.All(),
		})
	}
	return argument, nil
}

// resolveLemma returns the statement of a lemma. One of the same claim must be an earlier check.
func (r request) resolveLemma(reference lemmaReference) (none expr.Statement, err error) {
	owner, isOwn := *r.claim, slices.Contains(r.claim.ids(), reference.id)
	if !isOwn {
		if owner, err = r.runner.catalog.Find(reference.id); err != nil {
			return none, fmt.Errorf("unknown lemma: %w", err)
		}
	}
	index := owner.findStatement(reference)
	if index < 0 {
		return none, fmt.Errorf("the lemma %s has no statement number %d made by Prove", reference.id, reference.rank+1)
	}
	f := owner.statements()[index]
	if isOwn && findRun(r.earlier, f) == nil {
		return none, fmt.Errorf("%w: the lemma %s is not an earlier check of its claim", ErrCycle, reference.id)
	}
	if f.estimator != nil {
		return none, fmt.Errorf("the lemma %s is about a measured value", reference.id)
	}
	return f.parse()
}

func findRun(runs []*checkRun, f *formal) *checkRun {
	if index := slices.IndexFunc(runs, func(run *checkRun) bool { return run.check.formal == f }); index >= 0 {
		return runs[index]
	}
	return nil
}

// ownLemmaRuns returns the earlier checks of the same claim that f uses as lemmas.
func (f *formal) ownLemmaRuns(r request) (runs []*checkRun) {
	for _, reference := range f.lemmas {
		if index := r.claim.findStatement(reference); index >= 0 {
			runs = append(runs, findRun(r.earlier, r.claim.statements()[index]))
		}
	}
	return runs
}

// describeProof records the outcome of a [Prove] check in its statement.
func (c *checkRun) describeProof(entry *result.Claim) {
	index := slices.Index(c.claim.statements(), c.check.formal)
	if index < 0 {
		return
	}
	c.exportWitnesses()
	described := &entry.Formal[index]
	described.SampleCount = c.found.samples
	if described.Proved = c.isProved(); described.Proved {
		described.Steps = c.plan.proof.steps
	}
}
