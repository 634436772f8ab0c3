package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/reports/explain"
)

func newCheckCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "check ID [--set NAME=VALUE,...]",
		Short: "Run one claim at your own parameters",
		Long: `Run one claim, and show its verdict and then both sides and the margin of each
comparison. Every check that takes your values runs. Parameters that you do not
set keep the claim's own values; "memcap explain ID" lists them with their
domains. Numbers are read exactly: 0.15, 1/4 and 1e6 all work.

A refuted claim may well hold at your values, and that is exit code 0. The code
is 1 if a claim that should hold fails there, or if it is not decided or
not tested there.`,
		Example:           "  memcap check venkatesh/eq1 --set n=200,eps=0.15",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeID,
	}
	settings := command.Flags().StringArray("set", nil, "values of parameters, as n=200,eps=0.15")
	var id string // of the claim that the argument names
	writeText := func(w io.Writer, run result.Run) error {
		blocks, err := explain.Check(run, id)
		if err != nil {
			return err
		}
		return newPrinter().WriteBlocks(w, blocks)
	}
	flags := addRunFlags(command)
	write := addFormatFlag(command, format{"table", writeText}, format{"json", result.Write})
	command.RunE = func(command *cobra.Command, args []string) error {
		all, err := flags.loadCatalog(command)
		if err != nil {
			return err
		}
		subject, err := all.Resolve(args[0])
		if err != nil {
			return err
		}
		if id = subject.ID; len(subject.Checks) == 0 {
			return fmt.Errorf("%s is %s and has no check: see `memcap explain %[1]s`", subject.ID, subject.Tier)
		}
		ctx, err := flags.Context(command)
		if err != nil {
			return err
		}
		var run result.Run
		if len(*settings) == 0 {
			run, err = all.Run(ctx, flags.options(), subject.ID)
		} else {
			run, err = all.RunAt(ctx, flags.options(), subject.ID, strings.Join(*settings, ","))
		}
		if err != nil {
			return err
		}
		if err := write(run); err != nil {
			return err
		}
		return verdictError(run)
	}
	return command
}
