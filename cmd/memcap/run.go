package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/memcap/memcap/internal/cli"
	"github.com/memcap/memcap/internal/outfile"
	"github.com/memcap/memcap/props/catalog"
	"github.com/memcap/memcap/props/claim"
	"github.com/memcap/memcap/props/claimfile"
	"github.com/memcap/memcap/props/result"
)

// runFlags is the flags of the commands that run claims.
type runFlags struct {
	*cli.Work
	effort *string
	file   *string
}

func addRunFlags(command *cobra.Command) runFlags {
	return runFlags{
		Work: cli.AddWorkFlags(command),
		file: command.Flags().String("file", "",
			"run the claims of this TOML `FILE` in place of the catalogue; - is standard input"),
		effort: cli.AddChoice(command, "effort", "how much to check; the verdicts are the same",
			string(claim.Quick), string(claim.Full)),
	}
}

func (f runFlags) options() claim.Options {
	return claim.Options{Effort: claim.Effort(*f.effort), Seed: f.Seed, Command: "memcap"}
}

// loadCatalog returns the claims of --file, or else the built-in ones.
func (f runFlags) loadCatalog(command *cobra.Command) (claim.Catalog, error) {
	if !command.Flags().Changed("file") {
		return catalog.All(), nil
	}
	if *f.file == outfile.StandardStream {
		return claimfile.Read(command.InOrStdin(), os.Stdin.Name()) // a name that replay commands can use
	}
	file, err := os.Open(*f.file)
	if err != nil {
		return claim.Catalog{}, err
	}
	defer file.Close()
	return claimfile.Read(file, *f.file)
}

// run decides the claims that the patterns select, with a progress bar.
func (f runFlags) run(command *cobra.Command, patterns ...string) (result.Run, error) {
	claims, err := f.loadCatalog(command)
	if err != nil {
		return result.Run{}, err
	}
	return f.runCatalog(command, claims, patterns...)
}

func (f runFlags) runCatalog(command *cobra.Command, claims claim.Catalog, patterns ...string) (result.Run, error) {
	ctx, err := f.Context(command)
	if err != nil {
		return result.Run{}, err
	}
	progress := cli.Progress{Description: "claims"}
	defer progress.Clear()
	options := f.options()
	options.Progress = progress.Update
	run, err := claims.Run(ctx, options, patterns...)
	run.Patterns = patterns
	return run, err
}

// verdictError returns the error that gives exit code 1 if any verdict is unexpected. A claim of the user's
// file that could not be run, such as one undefined on its domain, is invalid input.
func verdictError(run result.Run) error {
	for _, entry := range run.Claims {
		if run.File != "" && entry.Verdict == result.Error {
			return fmt.Errorf("%s: %s: %s", entry.Where, entry.ID, entry.Problem)
		}
	}
	if len(run.Unexpected()) > 0 {
		return cli.ErrFailed
	}
	return nil
}

func completePatterns(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return catalog.All().Patterns(), cobra.ShellCompDirectiveNoFileComp
}

func completeID(*cobra.Command, []string, string) ([]cobra.Completion, cobra.ShellCompDirective) {
	return catalog.All().IDs(), cobra.ShellCompDirectiveNoFileComp
}
