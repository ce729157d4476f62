package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/stackferry/stackferry/internal/report"
)

var diagramFormats = map[string]func(report.Diagram) ([]byte, error){
	"json":    report.Diagram.JSON,
	"dot":     report.Diagram.DOT,
	"mermaid": report.Diagram.Mermaid,
}

// graphFlags are those of submit graph.
type graphFlags struct {
	input  inputFlags
	report string
	format string
}

func graphCommand() *cobra.Command {
	var flags graphFlags
	cmd := &cobra.Command{
		Use:   "graph [ADDRESS]",
		Short: "Show what each resource uses, and what uses it",
		Long: "Show the references between the resources of a repository, a plan or an earlier report.\n" +
			"With the ADDRESS of an instance or a block, show only it and its neighbours.",
		Example: "  submit graph --repo examples/shop --format mermaid\n" +
			"  submit graph --report out/report.json module.network.alicloud_vpc.this",
		Args: arguments(cobra.MaximumNArgs(1)),
		RunE: flags.run,
	}
	flags.input.register(cmd)
	cmd.Flags().StringVar(&flags.report, "report", "", "read a report.json `FILE` instead of converting")
	cmd.Flags().StringVar(&flags.format, "format", "json", "write the graph as `json|dot|mermaid`")
	return cmd
}

func (f *graphFlags) run(cmd *cobra.Command, args []string) error {
	render := diagramFormats[f.format]
	if render == nil {
		return usagef("--format is %q; use json, dot or mermaid", f.format)
	}
	load := f.convert
	if f.report != "" {
		load = f.readReport
	}
	whole, err := load(cmd)
	if err != nil {
		return err
	}
	failed := failedPart(whole)
	fmt.Fprint(cmd.ErrOrStderr(), failed.Errors("the report of a conversion"))
	if whole.Status() == report.Incomplete {
		fmt.Fprintln(cmd.ErrOrStderr(), "submit: the conversion is incomplete, so the graph may be too; its report says why")
	}
	diagram, err := whole.Diagram(optionalArgument(args))
	if err != nil {
		return err
	}
	data, err := render(diagram)
	if err != nil {
		return err
	}
	if _, err := cmd.OutOrStdout().Write(data); err != nil {
		return err
	}
	return exitFor(failed.Status())
}

// optionalArgument returns a command's one argument, or "" if it was given none.
func optionalArgument(args []string) string {
	if len(args) == 0 {
		return ""
	}
	return args[0]
}

// failedPart returns a report of the failed stacks alone.
func failedPart(whole *report.Report) report.Report {
	var failed report.Report
	for _, stack := range whole.Stacks {
		if stack.Status == report.Failed {
			failed.Stacks = append(failed.Stacks, stack)
		}
	}
	return failed
}

// readReport reads the file that --report names.
func (f *graphFlags) readReport(cmd *cobra.Command) (*report.Report, error) {
	others := cmd.Flags().NFlag() - 1
	if cmd.Flags().Changed("format") {
		others--
	}
	if others > 0 {
		return nil, usagef("--report stands in for a conversion, so it goes with --format alone")
	}
	data, err := os.ReadFile(f.report)
	if err != nil {
		return nil, usagef("--report: %w", err)
	}
	whole, err := report.Decode(data)
	if err != nil {
		return nil, usagef("--report %s: %w", f.report, err)
	}
	return whole, nil
}

// convert runs a job for its report.
func (f *graphFlags) convert(cmd *cobra.Command) (*report.Report, error) {
	if f.input.repo == "" && f.input.plan == "" {
		return nil, usagef("give --repo, --plan or --report")
	}
	s, err := loadSettings()
	if err != nil {
		return nil, err
	}
	req, err := f.input.request(s.Limits)
	if err != nil {
		return nil, err
	}
	return f.input.runForReport(cmd, s, req)
}
