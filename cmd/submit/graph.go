package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/stackferry/stackferry/internal/report"
)

var diagramFormats = map[string]func(report.Diagram) ([]byte, error){
	"json": report.Diagram.JSON, "dot": report.Diagram.DOT, "mermaid": report.Diagram.Mermaid,
}

func graphCommand() *cobra.Command {
	var in inputFlags
	var file, format string
	cmd := &cobra.Command{
		Use:   "graph [ADDRESS]",
		Short: "Show what each resource uses, and what uses it",
		Long: "Show the references between the resources of a repository, a plan or an earlier report.\n" +
			"With the ADDRESS of an instance or a block, show only it and its neighbours.",
		Example: "  submit graph --repo examples/shop --format mermaid\n  submit graph --report out/report.json module.network.alicloud_vpc.this",
		Args:    arguments(cobra.MaximumNArgs(1)),
		RunE: func(cmd *cobra.Command, args []string) error {
			write := diagramFormats[format]
			if write == nil {
				return usagef("--format is %q; use json, dot or mermaid", format)
			}
			r, err := graphSource(cmd, &in, file)
			if err != nil {
				return err
			}
			failed := report.Report{Stacks: slices.DeleteFunc(slices.Clone(r.Stacks), func(s report.Stack) bool { return s.Status != report.Failed })}
			fmt.Fprint(cmd.ErrOrStderr(), failed.Errors("the report of a conversion"))
			if r.Status() == report.Incomplete {
				fmt.Fprintln(cmd.ErrOrStderr(), "submit: the conversion is incomplete, so the graph may be too; its report says why")
			}
			diagram, err := r.Diagram(append(args, "")[0])
			if err != nil {
				return err
			}
			data, err := write(diagram)
			if err != nil {
				return err
			}
			if _, err := cmd.OutOrStdout().Write(data); err != nil {
				return err
			}
			return exitFor(failed.Status())
		},
	}
	in.register(cmd)
	cmd.Flags().StringVar(&file, "report", "", "read a report.json `FILE` instead of converting")
	cmd.Flags().StringVar(&format, "format", "json", "write the graph as `json|dot|mermaid`")
	return cmd
}

// graphSource reads the report in file, or else runs a job for its report.
func graphSource(cmd *cobra.Command, in *inputFlags, file string) (*report.Report, error) {
	if file != "" {
		if n := cmd.Flags().NFlag(); n > 2 || n == 2 && !cmd.Flags().Changed("format") {
			return nil, usagef("--report stands in for a conversion, so it goes with --format alone")
		}
		data, err := os.ReadFile(file)
		if err != nil {
			return nil, usagef("--report: %w", err)
		}
		r, err := report.Decode(data)
		if err != nil {
			return nil, usagef("--report %s: %w", file, err)
		}
		return r, nil
	}
	if in.repo == "" && in.plan == "" {
		return nil, usagef("give --repo, --plan or --report")
	}
	out := ""
	if previousFiles(os.DirFS(defaultOut)) != nil {
		out = defaultOut
	}
	c, job, err := in.submit(cmd, "", out)
	if err != nil {
		return nil, err
	}
	defer c.close()
	m, err := c.wait(cmd, job)
	if err != nil {
		return nil, err
	}
	return c.report(cmd.Context(), m)
}
