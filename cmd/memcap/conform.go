package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/memcap/memcap/internal/cli"
	"github.com/memcap/memcap/props/conform"
	"github.com/memcap/memcap/reports/terminal"
)

var conformKinds = map[string]func(context.Context, *conform.Program, conform.Options) error{
	"associator": func(ctx context.Context, p *conform.Program, o conform.Options) error {
		return conform.TestAssociator(ctx, p, o)
	},
	"hopfield": func(ctx context.Context, p *conform.Program, o conform.Options) error {
		return conform.TestHopfield(ctx, p, o)
	},
	"separator": func(ctx context.Context, p *conform.Program, o conform.Options) error {
		return conform.TestSeparator(ctx, p, o)
	},
}

func newConformCommand() *cobra.Command {
	kinds := slices.Sorted(maps.Keys(conformKinds))
	command := &cobra.Command{
		Use:   "conform KIND -- COMMAND...",
		Short: "Test your own associator, Hopfield network or separability solver",
		Long: `Start COMMAND once, with no shell, and test its answers. It reads one JSON
request a line and writes one JSON reply a line. Entries are -1 or 1.

  KIND        Request                  Reply
  associator  inputs, outputs, probes  recalled: the signs of W·probe for each probe
  hopfield    patterns, probes         recalled: the state after --steps, zero diagonal
  separator   points, labels           separable: true or false; through the origin unless --bias

A wrong answer is shrunk and shown with its likely cause, and the exit code is 1.
It is 2 if the program hangs, dies or breaks the protocol.`,
		Example: `  memcap conform hopfield -- python3 docs/examples/numpy_core.py
  memcap conform associator --ties zero -- ./my-core`,
		ValidArgs: kinds,
		Args: func(command *cobra.Command, args []string) error {
			if len(args) > 0 && conformKinds[args[0]] == nil {
				return fmt.Errorf("invalid KIND %.40q: expected one of %s", args[0], strings.Join(kinds, ", "))
			}
			if command.ArgsLenAtDash() != 1 || len(args) < 2 {
				return errors.New("give a KIND, then --, then the program: memcap conform hopfield -- python3 core.py")
			}
			return nil
		},
	}
	work := cli.AddWorkFlags(command)
	ties := command.Flags().
		String("ties", "", "what a zero field gives: plus (the default), minus, zero, any, or keep for hopfield;\nfor a separator, strict (the default), plus or minus")
	update := cli.AddChoice(command, "update",
		"how a Hopfield network's neurons take turns; asynchronous accepts any order", string(conform.Synchronous),
		string(conform.Asynchronous))
	steps := command.Flags().Uint32("steps", 1, "steps that a Hopfield network takes; 0 is a run to a fixed point")
	bias := command.Flags().Bool("bias", false, "a separator's hyperplane need not pass through the origin")
	timeout := command.Flags().Duration("timeout", 10*time.Second, "longest wait for one reply")
	command.RunE = func(command *cobra.Command, args []string) error {
		ctx, err := work.Context(command)
		if err != nil {
			return err
		}
		program, err := conform.Start(ctx, *timeout, args[1], args[2:]...)
		if err != nil {
			return err
		}
		defer program.Close()
		var outcomes []conform.Outcome
		failures, terminalErr := conform.Failures(conformKinds[args[0]](ctx, program, conform.Options{
			Ties: conform.Ties(strings.ToLower(*ties)), Update: conform.Update(*update), Bias: *bias,
			Steps: cmp.Or(int(*steps), conform.UntilFixedPoint), Seed: work.Seed,
			Done: func(o conform.Outcome) { outcomes = append(outcomes, o) },
		}))
		if terminalErr != nil && len(failures) == 0 {
			return terminalErr
		}
		switch err := writeConformance(command.OutOrStdout(), outcomes, failures, work.Seed); {
		case err != nil || len(failures) == 0:
			return err
		case terminalErr != nil:
			return fmt.Errorf("%w, and then %s", cli.ErrFailed, terminalErr.Error())
		}
		return cli.ErrFailed
	}
	return command
}

func writeConformance(w io.Writer, outcomes []conform.Outcome, failures []*conform.Failure, seed uint64) error {
	var rows [][]string
	for _, o := range outcomes {
		verdict := "FAIL"
		if o.Passed {
			verdict = "pass"
		}
		if o.Counts.Trials > 0 {
			verdict += fmt.Sprintf(": %d of %d, for %s", o.Counts.Successes, o.Counts.Trials, o.DescribeProbability())
		}
		rows = append(rows, []string{o.Property, strconv.Itoa(o.Requests), verdict})
	}
	if err := terminal.Table(w, []string{"property", "requests", "result"}, rows); err != nil {
		return err
	}
	text, conclusion := "", "conforms"
	for _, failure := range failures {
		text, conclusion = text+"\n"+failure.Error()+"\n", "does not conform"
	}
	_, err := fmt.Fprintf(w, "%s\nThe program %s (seed %d).\n", text, conclusion, seed)
	return err
}
