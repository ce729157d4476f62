package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/stackferry/stackferry/internal/model/diag"
)

func convertCommand() *cobra.Command {
	var in inputFlags
	var out, format string
	var noWait bool
	cmd := &cobra.Command{
		Use:   "submit",
		Short: "Convert Terraform to ROS, CloudFormation and Heat templates",
		Long: "Convert every root module of a Terraform repository, or a plan, to the clouds' own templates.\n\n" +
			"Exit status: 0 complete, 3 published but incomplete, 1 failed, 2 usage.",
		Example: "  submit --repo examples/shop\n" +
			"  submit --repo https://git.example.com/estate.git --ref v2 --dir envs/prod --var-file prod.tfvars\n" +
			"  submit --manifest repositories.txt\n" +
			"  submit --plan plan.json --format json",
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return nil
			}
			var names []string
			for _, sub := range cmd.Commands() {
				names = append(names, sub.Name())
			}
			// The argument is not quoted: it may be a URL with a password, or a stray value.
			return usagef("unknown command or stray argument%s; give a repository with --repo", diag.DidYouMean(args[0], names))
		},
		RunE: func(cmd *cobra.Command, _ []string) error {
			if noWait && cmd.Flags().Changed("out") {
				return usagef("--no-wait writes no files; give --out to `submit download JOB`")
			}
			if err := checkOut(out); err != nil {
				return err
			}
			if !cmd.Flags().Changed("format") {
				format = "" // stackferry.yaml may choose
			}
			c, job, err := in.submit(cmd, format, out)
			if err != nil {
				return err
			}
			defer c.close()
			if !noWait {
				return c.deliver(cmd, job, out)
			}
			if c.settings.Embedded() { // the job would end with this process
				if c.Temporary {
					return usagef("--no-wait needs a store that lasts; set STACKFERRY_CACHE_DIR to a folder outside the repository")
				}
				if _, err := c.wait(cmd, job); err != nil {
					return err
				}
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), job)
			return err
		},
	}
	in.register(cmd)
	cmd.Flags().StringVar(&in.manifest, "manifest", "", "convert every repository that `FILE` lists, one a line or in YAML, as one job")
	cmd.Flags().StringVar(&format, "format", "", "write templates as `yaml|json` (default what stackferry.yaml says, or yaml)")
	cmd.Flags().StringVar(&out, "out", defaultOut, "the `DIR` for the templates and report.json")
	cmd.Flags().BoolVar(&noWait, "no-wait", false, "print the job's id alone, for status and download")
	return cmd
}
