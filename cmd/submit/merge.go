package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/stackferry/stackferry/internal/template"
	"github.com/stackferry/stackferry/internal/template/merge"
)

func mergeCommand() *cobra.Command {
	var o merge.Options
	var scalings []string
	var output, format string
	cmd := &cobra.Command{
		Use: "merge TEMPLATE...", Short: "Merge and scale hand-written templates, as TripleO's merge.py did",
		Example: "  submit merge --hot --scale NovaCompute=5,1,2 overcloud.yaml swift.yaml\n" +
			"  submit merge --master-role control --slave-roles api db -- api.yaml db.yaml",
		// --slave-roles takes any number of words, which the flag parser cannot do alone.
		DisableFlagParsing: true,
	}
	flags := cmd.Flags()
	flags.BoolVar(&o.HOT, "hot", false, "require Heat Orchestration Templates")
	flags.StringVar(&o.MasterRole, "master-role", "", "fold the --slave-roles into `ROLE`")
	flags.StringArrayVar(&o.SlaveRoles, "slave-roles", nil, "the `ROLES` to fold, up to the next flag or --")
	flags.BoolVar(&o.ChangeImageParams, "change-image-params", false, "name each server's image parameter after its role")
	flags.StringVar(&o.IncludeDir, "included-template-dir", ".", "start the paths of FileInclude at `DIR`")
	flags.StringArrayVar(&scalings, "scale", nil, "copy what starts with PREFIX0, as `PREFIX=N[,SKIP...]`")
	flags.StringVar(&output, "output", "-", "write to `FILE`; - is standard output")
	flags.StringVar(&format, "format", "yaml", "write the template as `yaml|json`")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := flags.Parse(spellOut(flags, args)); err != nil {
			return usageError{err}
		}
		switch {
		case flags.Changed("help"):
			return cmd.Help()
		case flags.NArg() == 0 && len(o.SlaveRoles) > 0:
			return usagef("--slave-roles took every word after it; put -- before the templates")
		case flags.NArg() == 0:
			return usagef("name at least one template; the form is `%s`", cmd.UseLine())
		case format != string(template.YAML) && format != string(template.JSON):
			return usagef("--format is yaml or json, not %q", format)
		}
		s, err := loadSettings()
		if err != nil {
			return err
		}
		o.Limits = s.Limits
		for _, text := range scalings {
			scaling, err := merge.ParseScaling(text, o.Limits)
			if err != nil {
				return usageError{err}
			}
			o.Scalings = append(o.Scalings, scaling)
		}
		return runMerge(cmd, flags.Args(), o, output, template.Format(format))
	}
	return cmd
}

func runMerge(cmd *cobra.Command, paths []string, o merge.Options, output string, format template.Format) error {
	doc, warnings, err := merge.Files(paths, o)
	for _, warning := range warnings {
		fmt.Fprintln(cmd.ErrOrStderr(), "warning:", warning)
	}
	if err != nil {
		for line := range strings.SplitSeq(err.Error(), "\n") {
			fmt.Fprintln(cmd.ErrOrStderr(), "error:", line)
		}
		return exitStatus(exitFailed)
	}
	if output != "-" {
		return os.WriteFile(output, template.Render(doc, format), 0o644)
	}
	_, err = cmd.OutOrStdout().Write(template.Render(doc, format))
	return err
}

// spellOut rewrites two habits of Python's argparse: a flag may be cut short,
// and --slave-roles takes the words up to the next flag.
func spellOut(flags *pflag.FlagSet, args []string) []string {
	var out []string
	roles := false
	for i, arg := range args {
		if arg == "--" {
			return slices.Concat(out, args[i:])
		}
		if name, ok := strings.CutPrefix(arg, "--"); ok {
			name, _, _ = strings.Cut(name, "=")
			arg = "--" + completeFlag(flags, name) + arg[len("--"+name):]
		}
		if strings.HasPrefix(arg, "-") {
			if roles = arg == "--slave-roles"; roles {
				continue
			}
		} else if roles {
			arg = "--slave-roles=" + arg
		}
		out = append(out, arg)
	}
	return out
}

// completeFlag returns the one flag that starts with prefix, or else prefix.
func completeFlag(flags *pflag.FlagSet, prefix string) string {
	var names []string
	flags.VisitAll(func(f *pflag.Flag) {
		if strings.HasPrefix(f.Name, prefix) {
			names = append(names, f.Name)
		}
	})
	if len(names) == 1 {
		return names[0]
	}
	return prefix
}
