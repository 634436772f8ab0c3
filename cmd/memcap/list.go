package main

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/memcap/memcap/props/catalog"
	"github.com/memcap/memcap/props/result"
	"github.com/memcap/memcap/reports/markdown"
	"github.com/memcap/memcap/reports/table"
)

func newListCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "list [PATTERN...]",
		Short: "Show the catalogue, definitions and prose included, without running it",
		Example: `  memcap list venkatesh/
  memcap list --search "union bound"`,
		ValidArgsFunction: completePatterns,
	}
	search := command.Flags().String("search", "", "keep the entries that contain all these words")
	write := addFormatFlag(command, format{"table", newPrinter().WriteListing}, format{"json", result.Write},
		format{"markdown", markdown.WriteListing}, format{"csv", table.WriteListing})
	command.RunE = func(_ *cobra.Command, patterns []string) error {
		listing, err := catalog.All().List(patterns...)
		if err != nil {
			return err
		}
		listing.Claims = slices.DeleteFunc(listing.Claims,
			func(entry result.Claim) bool { return !entry.Mentions(*search) })
		return write(listing)
	}
	return command
}
