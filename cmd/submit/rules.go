package main

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/rules"
)

func rulesCommand() *cobra.Command {
	var dir string
	load := func() (*rules.Set, error) {
		var files []rules.File
		if dir != "" {
			var err error
			if files, err = rules.ReadDir(dir); err != nil {
				return nil, err
			}
		}
		return rules.Load(files)
	}
	with := func(run func(cmd *cobra.Command, set *rules.Set, args []string) error) func(*cobra.Command, []string) error {
		return func(cmd *cobra.Command, args []string) error {
			set, err := load()
			if err != nil {
				return err
			}
			return run(cmd, set, args)
		}
	}
	list := func(cmd *cobra.Command, set *rules.Set, args []string) error {
		fmt.Fprint(cmd.OutOrStdout(), set.Coverage(strings.Join(args, "")))
		return nil
	}
	explain := func(cmd *cobra.Command, set *rules.Set, args []string) error {
		text, ok := set.Explain(args[0])
		if !ok {
			return fmt.Errorf("there is no rule for %s%s", args[0], diag.DidYouMean(args[0], set.Types()))
		}
		fmt.Fprint(cmd.OutOrStdout(), text)
		return nil
	}
	cmd := &cobra.Command{
		Use: "rules [TYPE]", Short: "List the rules' coverage, explain one type, or check a folder of rules",
		Args: arguments(cobra.MaximumNArgs(1)),
		RunE: with(func(cmd *cobra.Command, set *rules.Set, args []string) error {
			if len(args) == 0 {
				return list(cmd, set, nil)
			}
			return explain(cmd, set, args)
		}),
	}
	cmd.PersistentFlags().StringVar(&dir, "rules", "", "lay the rules in `DIR` over the built-in ones")
	cmd.AddCommand(
		&cobra.Command{Use: "list [PREFIX]", Short: "List coverage; with a PREFIX, of every type that has it", Args: arguments(cobra.MaximumNArgs(1)), RunE: with(list)},
		&cobra.Command{Use: "explain TYPE", Short: "Show what becomes of each argument of a type", Args: arguments(cobra.ExactArgs(1)), RunE: with(explain)},
		&cobra.Command{
			Use: "check DIR", Short: "Hold a folder of rules against the targets' schemas", Args: arguments(cobra.ExactArgs(1)),
			PreRun: func(_ *cobra.Command, args []string) { dir = args[0] },
			RunE: with(func(cmd *cobra.Command, set *rules.Set, _ []string) error {
				var faults []string
				for _, name := range set.UserTypes() {
					faults = append(faults, set.Check(name)...)
				}
				if len(faults) > 0 {
					fmt.Fprintln(cmd.ErrOrStderr(), strings.Join(faults, "\n"))
					return exitStatus(exitFailed)
				}
				fmt.Fprintf(cmd.OutOrStdout(), "%d rules agree with the schemas\n", len(set.UserTypes()))
				return nil
			}),
		},
	)
	return cmd
}
