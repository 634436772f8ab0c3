package main

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memcap/memcap/internal/cli"
	"github.com/memcap/memcap/internal/outfile"
	"github.com/memcap/memcap/theorems/certificate"
	"github.com/memcap/memcap/theorems/certificate/coq"
	"github.com/memcap/memcap/theorems/expr"
	"github.com/memcap/memcap/theorems/formulas"
	"github.com/memcap/memcap/theorems/prover"
)

// proveFlags are the flags of memcap prove.
type proveFlags struct {
	domains, hypotheses      []string
	format                   *string
	certificatePath, coqPath string
	options                  prover.Options
	listsFormulas            bool
}

func newProveCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "prove STATEMENT [--for DOMAIN]... [--given HYPOTHESIS]...",
		Short: "Prove an inequality on its whole domain, or refute it with a witness",
		Long: `Prove an inequality or identity on its whole domain, or refute it with a witness.

  Relations   < <= = >= >, also chained or joined by "and"
  Operators   + - * / ^; decimals such as 0.1 and 1e-30 are exact
  Functions   sqrt exp ln log2 abs min max floor ceil Phi Hb, the constants pi
              and e, factorial(n), binomial(n,k), sum(k, from, to, term), and
              those that --formulas lists
  Entropies   H(A,B|C) and I(A;B|C), of all finite random variables; families
              X[i] and X[1..M]

Exit codes: 0 proved; 1 refuted or undecided; 2 a syntax error, a variable with
no domain, hypotheses that contradict each other, or a statement that is
undefined somewhere on its domain.`,
		Example: `  memcap prove 'ln(1+x) <= x' --for 'x in (-1,inf)'
  memcap prove '(1+1/n)^(n+1/2) > exp(1)' --for 'n in int[1,inf)'
  memcap prove 'I(A;Y) + I(B;Y) <= I(A,B;Y)' --given 'I(A;B) = 0'`,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	f := proveFlags{
		format:  cli.AddChoice(command, "format", "output format", "text", "json"),
		options: prover.Options{WorkLimit: prover.DefaultWorkLimit},
	}
	flags := command.Flags()
	flags.StringArrayVar(&f.domains, "for", nil,
		"`DOMAIN` of a variable, as 'x in (0,1]' or 'n in int[1,inf)'; repeats")
	flags.StringArrayVar(&f.hypotheses, "given", nil,
		"`HYPOTHESIS`, as 'q < p' or the Markov chain 'X -> Y -> Z'; repeats")
	flags.StringVar(&f.certificatePath, "certificate", "", "save the proof as JSON in `FILE`, for check-certificate")
	flags.StringVar(&f.coqPath, "coq", "", "write the proof or the witness as a Coq script in `FILE`")
	flags.BoolVar(&f.listsFormulas, "formulas", false, "list the named formulas that a statement may call")
	cli.AddCount(command, &f.options.WorkLimit, "work-limit", "steps of search before the verdict is undecided")
	command.RunE = func(command *cobra.Command, args []string) error {
		if f.listsFormulas && len(args) == 0 {
			return writeFormulas(command.OutOrStdout(), formulas.All())
		}
		if len(args) != 1 {
			return fmt.Errorf("got %d arguments: expected one statement in quotes, as in: memcap prove 'x^2 >= 0' "+
				"--for 'x in (-inf,inf)'", len(args))
		}
		return f.prove(command, strings.TrimSpace(args[0]))
	}
	return command
}

func (f *proveFlags) prove(command *cobra.Command, text string) error {
	statement, err := expr.ParseStatement(text, f.domains, f.hypotheses, formulas.All())
	if err != nil {
		return err
	}
	if err := outfile.CheckConflicts(nil, f.certificatePath, f.coqPath); err != nil {
		return err
	}
	result, err := prover.Prove(command.Context(), statement, f.options)
	if undefined, ok := errors.AsType[*prover.UndefinedError](err); ok {
		return fmt.Errorf("the statement is not defined on its whole domain: %w", undefined)
	} else if err != nil {
		return err
	}
	if err := prover.CheckHypotheses(command.Context(), statement, result); err != nil {
		return err
	}
	var proof []string
	if result.Verdict == prover.Holds {
		if proof, err = certificate.Explain(command.Context(), result.Certificate, formulas.All()); err != nil {
			return err
		}
	}
	output := cli.StatusWriter(command, f.certificatePath, f.coqPath)
	if err := writeProveResult(output, *f.format, statement, result, proof); err != nil {
		return err
	}
	if err := errors.Join(f.writeCertificate(command, result), f.writeCoq(command, statement, result)); err != nil {
		return err
	}
	if result.Verdict != prover.Holds {
		return cli.ErrFailed
	}
	return nil
}

func (f *proveFlags) writeCertificate(command *cobra.Command, result prover.Result) error {
	if f.certificatePath == "" {
		return nil
	}
	if result.Verdict != prover.Holds {
		command.PrintErrf("memcap: %s was not written: there is no proof\n", cli.QuoteUnprintable(f.certificatePath))
		return nil
	}
	return outfile.Write(f.certificatePath, result.Certificate.Write)
}

func (f *proveFlags) writeCoq(command *cobra.Command, statement expr.Statement, result prover.Result) (err error) {
	var theorem coq.Theorem
	switch path := cli.QuoteUnprintable(f.coqPath); {
	case f.coqPath == "":
		return nil
	case result.Verdict == prover.Holds:
		theorem, err = coq.FromCertificate(command.Context(), result.Certificate, formulas.All())
	case result.Verdict == prover.Refuted:
		theorem, err = coq.FromWitness(statement, result.Witness, result.Distribution)
	default:
		command.PrintErrf("memcap: %s was not written: there is neither a proof nor a witness\n", path)
		return nil
	}
	if err != nil {
		return err
	}
	if theorem.HypothesisCount > 0 {
		command.PrintErrf("memcap: the Coq theorem assumes %d step(s) that cannot be exported\n",
			theorem.HypothesisCount)
	}
	return outfile.Write(f.coqPath, func(w io.Writer) error { return coq.Write(w, theorem) })
}

var proveFlagSyntax = regexp.MustCompile(`^(-h?|--|--[a-z][a-z-]*(=(?s).*)?)$`)

// escapeStatement puts a space before a statement that starts with a minus sign, so that it is not read as a flag.
func escapeStatement(args []string) []string {
	args = slices.Clone(args)
	for i := 1; i < len(args) && args[0] == "prove"; i++ {
		isFlagValue := proveFlagSyntax.MatchString(args[i-1]) && len(args[i-1]) > 2 && !strings.Contains(args[i-1], "=")
		if strings.HasPrefix(args[i], "-") && !isFlagValue && !proveFlagSyntax.MatchString(args[i]) {
			args[i] = " " + args[i]
		}
	}
	return args
}
