package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/memcap/memcap/internal/release"
)

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "memcap",
		Short: "Check what two papers say about the capacity of associative memories",
		Long: `memcap checks every theorem and bound of Mumme 1988 and Venkatesh 1992 against
a simulator, and runs your own experiments on the same code. Start with
"memcap verify".

Exit codes: 0 done, every verdict as expected; 1 a verdict differs or a
comparison failed; 2 bad usage or input; 130 interrupted.`,
		Version:       release.Version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	cobra.EnableCommandSorting = false
	addGroup(root, "Read and check the papers", newVerifyCommand(), newExplainCommand(), newCheckCommand(),
		newListCommand(), newReportCommand(), newDiffCommand())
	addGroup(root, "Prove and compute", newProveCommand(), newCheckCertificateCommand(), newCalcCommand())
	addGroup(root, "Design and simulate", newDesignCommand(), newSweepCommand(), newMergeCommand())
	addGroup(root, "Use your own data and code",
		newAnalyzeCommand(), newStoreCommand(), newRecallCommand(), newSeparateCommand(), newConformCommand())

	// pflag documents every switch as --name[=true|false].
	cobra.AddTemplateFunc("hideSwitchValues", hideSwitchValues)
	root.SetUsageTemplate(strings.ReplaceAll(root.UsageTemplate(), "FlagUsages |", "FlagUsages | hideSwitchValues |"))
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		if _, isUnknown := errors.AsType[*pflag.NotExistError](err); isUnknown {
			return fmt.Errorf("%w; `%s --help` lists the flags", err, command.CommandPath())
		}
		return err
	})
	explainArgumentErrors(root)
	return root
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
	for _, command := range commands {
		command.GroupID = title
	}
	root.AddCommand(commands...)
}

func hideSwitchValues(usages string) string {
	const values = "[=true|false]"
	return strings.ReplaceAll(usages, values, strings.Repeat(" ", len(values)))
}

// explainArgumentErrors replaces cobra's errors for a wrong number of arguments by ones that show the right form.
func explainArgumentErrors(command *cobra.Command) {
	for _, child := range command.Commands() {
		explainArgumentErrors(child)
	}
	validate := command.Args
	if validate == nil {
		return
	}
	command.Args = func(command *cobra.Command, args []string) error {
		err := validate(command, args)
		if err == nil ||
			!strings.Contains(err.Error(), "arg(s)") && !strings.HasPrefix(err.Error(), "unknown command") {
			return err
		}
		problem := "missing argument"
		if len(args) > 0 {
			problem = fmt.Sprintf("wrong number of arguments in %.80q", args)
		}
		example, _, _ := strings.Cut(strings.TrimSpace(command.Example), "\n")
		if strings.HasPrefix(example, command.CommandPath()) {
			return fmt.Errorf("%s: expected `%s`, such as `%s`", problem, command.UseLine(), example)
		}
		return fmt.Errorf("%s: expected `%s`", problem, command.UseLine())
	}
}
