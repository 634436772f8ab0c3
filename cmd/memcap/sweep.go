package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/memcap/memcap/internal/cli"
	"github.com/memcap/memcap/internal/outfile"
	"github.com/memcap/memcap/props/experiment"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/reports/figure"
	"github.com/memcap/memcap/reports/terminal"
)

const sweepHelp = `A value is 64, a list 64,128 or a range 96:160:8 with its ends included. The
sweep takes every combination, up to %d points.

With --out, the same command resumes a run that was stopped or killed, and with
more trials or more points it extends the file. Either gives the bytes of a fresh
run. A file that holds anything else is never overwritten.`

func newSweepCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "sweep MODEL",
		Short: "Run your own experiment over a grid of sizes",
		Long: "Estimate a probability of success at each point, with exact limits and the\ntheory beside it.\n\n" +
			fmt.Sprintf(sweepHelp, experiment.MaxPoints),
		// Only a missing or unknown model ends up here, whatever flags come with it.
		FParseErrWhitelist: cobra.FParseErrWhitelist{UnknownFlags: true},
		RunE: func(_ *cobra.Command, args []string) error {
			_, err := experiment.New(experiment.Sweep{Model: append(args, "")[0]})
			return err
		},
	}
	for _, model := range experiment.Models() {
		command.AddCommand(newModelCommand(model))
	}
	return command
}

func newModelCommand(model experiment.Model) *cobra.Command {
	command := &cobra.Command{
		Use:     model.Name,
		Short:   model.Success,
		Long:    model.Success + ".\n\n" + fmt.Sprintf(sweepHelp, experiment.MaxPoints),
		Example: fmt.Sprintf("  memcap sweep %s %s --out %[1]s.csv --plot %[1]s.svg", model.Name, model.Example),
		Args:    cobra.NoArgs,
	}
	flags, values := command.Flags(), map[string]*string{}
	flags.SortFlags = false
	for _, p := range model.Parameters {
		usage := p.Usage
		if p.Choices != nil {
			usage += ": " + strings.Join(p.Choices, ", ")
		}
		values[p.Name] = flags.String(p.Flag(), p.Default, usage)
		completions := cobra.FixedCompletions(p.Choices, cobra.ShellCompDirectiveNoFileComp)
		cobra.CheckErr(command.RegisterFlagCompletionFunc(p.Flag(), completions))
	}
	trials := flags.String("trials", "1000", "trials at each point, over all shards")
	shard := flags.String("shard", "1/1", "run only part I of K, for memcap merge")
	output, work := addSweepOutput(command), cli.AddWorkFlags(command)
	command.RunE = func(command *cobra.Command, _ []string) error {
		ctx, err := work.Context(command)
		if err != nil {
			return err
		}
		sweep := experiment.Sweep{Model: model.Name, Values: map[string]string{}, Seed: work.Seed}
		for name, value := range values {
			sweep.Values[name] = *value
		}
		if sweep.Trials, err = experiment.ParseTrials(*trials); err != nil {
			return err
		}
		if sweep.Shard, err = experiment.ParseShard(*shard); err != nil {
			return err
		}
		table, err := experiment.New(sweep)
		if err != nil {
			return err
		}
		if *output.out == "" && sweep.Shard.Count > 1 {
			return fmt.Errorf("--shard %v requires --out, a file for memcap merge", sweep.Shard)
		}
		return output.write(command, nil, func() (*experiment.Table, error) {
			return table, runSweep(ctx, table, *output.out)
		})
	}
	return command
}

// runSweep runs the table with a progress bar, and stores it at path unless that is empty.
func runSweep(ctx context.Context, table *experiment.Table, path string) error {
	progress, doneBefore := cli.Progress{Description: "trials"}, -1
	defer progress.Clear()
	observe := func() error { // the remaining time is estimated from this run alone
		done, total := table.Progress()
		if doneBefore < 0 {
			doneBefore = done
		}
		progress.Update(done-doneBefore, total-doneBefore)
		return nil
	}
	if path == "" {
		return table.Run(ctx, observe)
	}
	return table.RunFile(ctx, path, observe)
}

// sweepOutput is the flags that sweep and merge share.
type sweepOutput struct{ out, plot *string }

func addSweepOutput(command *cobra.Command) sweepOutput {
	return sweepOutput{
		out: command.Flags().String("out", "", "write the table to this CSV `FILE`; - is standard output"),
		plot: command.Flags().
			String("plot", "", "draw the curves in this .svg, .pdf or .png `FILE`; - is standard output"),
	}
}

// write checks the output paths and calls produce, which writes --out. It then prints the table and writes --plot.
func (o sweepOutput) write(command *cobra.Command, inputs []string, produce func() (*experiment.Table, error)) error {
	if err := outfile.CheckConflicts(inputs, *o.out, *o.plot); err != nil {
		return err
	}
	var plot *outfile.File
	writePlot := findPlotWriter(*o.plot)
	if *o.plot != "" {
		if writePlot == nil && outfile.IsStream(*o.plot) {
			writePlot = figure.WriteSVG
		}
		if writePlot == nil {
			return fmt.Errorf("invalid --plot %q: expected an .svg, .pdf or .png file", *o.plot)
		}
		if findPlotWriter(*o.out) != nil {
			return fmt.Errorf("invalid --out %q: expected a CSV file; --plot names the figure", *o.out)
		}
		var err error
		if plot, err = outfile.Open(*o.plot); err != nil {
			return err
		}
		defer plot.Close()
	}
	table, err := produce()
	if err != nil {
		return err
	}
	if plot != nil { // before the table, whose reader may close its pipe early
		err = plot.Write(func(w io.Writer) error { return writePlot(w, table.Figure()) })
	}
	return errors.Join(err, printSweep(cli.StatusWriter(command, *o.out, *o.plot), table))
}

// findPlotWriter returns the writer for the extension of path, or nil.
func findPlotWriter(path string) func(io.Writer, result.Figure) error {
	return figure.Writers[strings.ToLower(filepath.Ext(path))]
}

func printSweep(w io.Writer, table *experiment.Table) error {
	var text bytes.Buffer
	fmt.Fprintf(&text, "%s\n%s.\n\n", table.Title(), table.Model.Success)
	header, rows := table.Display()
	if err := terminal.Table(&text, header, rows); err != nil {
		return err
	}
	fmt.Fprintf(&text, "\n%s\n", strings.Join(table.Notes(), "\n"))
	_, err := text.WriteTo(w)
	return err
}
