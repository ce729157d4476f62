package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/policy"
	"github.com/stackferry/stackferry/internal/policy/fromplan"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/service/settings"
	"github.com/stackferry/stackferry/internal/terraform/plan"
	"github.com/stackferry/stackferry/stages"
)

// check runs the policies on what the flags name.
func (f *checkFlags) check(cmd *cobra.Command) (*report.Report, error) {
	isSource := f.input.repo != "" || cmd.Flags().Changed("manifest")
	if !isSource && f.input.plan == "" && f.input.estate.state == "" {
		return nil, usagef("give what to check: -p PLAN, --repo or --manifest")
	}
	if !isSource && len(f.features) == 0 {
		return nil, usagef("give the feature files with -f")
	}
	s, err := loadSettings()
	if err != nil {
		return nil, err
	}
	features, err := f.readFeatures(cmd.Context(), s)
	if err != nil {
		return nil, err
	}
	set, err := f.parse(features)
	if err != nil {
		return nil, err
	}
	if !isSource {
		return f.checkFile(cmd, s, set, features)
	}
	req, err := f.input.request(s.Limits)
	if err != nil {
		return nil, err
	}
	return f.checkAsJob(cmd, s, req, features)
}

// readFeatures reads what -f names, on this machine and in git repositories.
func (f *checkFlags) readFeatures(ctx context.Context, s settings.Settings) ([]stages.File, error) {
	var local []string
	var cloned []stages.File
	for _, address := range f.features {
		repository, isRemote := parseFeatureRepository(address)
		if !isRemote {
			local = append(local, address)
			continue
		}
		files, err := repository.read(ctx, s.SubmitStages(), f.identity)
		if err != nil {
			return nil, err
		}
		cloned = append(cloned, files...)
	}
	files, err := readFeatureFiles(local, s.Limits)
	return append(files, cloned...), err
}

// checkAsJob has the pipeline evaluate the source.
func (f *checkFlags) checkAsJob(cmd *cobra.Command, s settings.Settings, req stages.Request, features []stages.File) (*report.Report, error) {
	req.Features = features
	req.Check = f.options
	req.Check.Only = true
	results, err := f.input.runForReport(cmd, s, req)
	if err != nil {
		return nil, err
	}
	// One repository's fault does not keep the others of a manifest from being shown.
	if f.input.manifest == "" {
		return results, featureFault(results)
	}
	return results, nil
}

// featureFault returns the usage error for a feature file of stackferry.yaml that cannot be used.
func featureFault(results *report.Report) error {
	var faults []string
	for _, stack := range results.Stacks {
		for _, d := range stack.Diagnostics {
			fault := report.StepFinding{File: d.File, Line: d.Line, Message: d.Message}.OneLine()
			if d.Code == diag.BadFeature && !slices.Contains(faults, fault) {
				faults = append(faults, fault)
			}
		}
	}
	if faults == nil {
		return nil
	}
	return usageError{errors.New(strings.Join(faults, "\n"))}
}

// checkFile checks a plan or a state that comes without a repository.
func (f *checkFlags) checkFile(cmd *cobra.Command, s settings.Settings, set *policy.Set, features []stages.File) (*report.Report, error) {
	if err := f.refuseSourceFlags(cmd); err != nil {
		return nil, err
	}
	name := cmp.Or(f.input.plan, f.input.estate.state)
	data, err := readFile(name, limits.PlanBytes, s.Limits.PlanBytes)
	if err != nil {
		return nil, err
	}
	isSaved := plan.IsSaved(data)
	if isSaved && f.terraform == "" {
		req := stages.Request{Plan: data, PlanName: filepath.Base(name)}
		return f.checkAsJob(cmd, s, req, features)
	}
	if isSaved {
		data, err = showPlan(cmd.Context(), f.terraform, name, s.Limits)
		if err != nil {
			return nil, err
		}
	}
	subject, err := fromplan.Read(name, data, s.Limits)
	if err != nil {
		return nil, err
	}
	// SARIF places a finding in this file, so its name must not lead out of the repository.
	if !filepath.IsLocal(name) {
		name = filepath.Base(name)
	}
	stack := report.Stack{Root: filepath.ToSlash(name), Status: report.Complete, Policies: set.Check(subject, f.policyOptions())}
	return &report.Report{Stacks: []report.Stack{stack}}, nil
}

func (f *checkFlags) policyOptions() policy.Options {
	return policy.Options{QuitEarly: f.options.QuitEarly, NoFailure: f.options.NoFailure, Tags: f.options.Tags, Scenarios: f.options.Scenarios}
}

// parse finds the faults of the features, and of the flags that choose among them, before any input is read.
func (f *checkFlags) parse(features []stages.File) (*policy.Set, error) {
	if len(features) == 0 && f.options.Scenarios != "" {
		return nil, usagef("--scenarios counts the scenarios of -f; without that, choose them with --tags")
	}
	var files []policy.File
	for _, file := range features {
		files = append(files, policy.File(file))
	}
	set, err := policy.Parse(files)
	if err != nil {
		return nil, usageError{err}
	}
	if err := set.Allows(f.policyOptions()); err != nil {
		return nil, usageError{err}
	}
	return set, nil
}

// refuseSourceFlags refuses an input flag that a plan or a state would leave without effect.
func (f *checkFlags) refuseSourceFlags(cmd *cobra.Command) error {
	inputs := &cobra.Command{}
	new(inputFlags).register(inputs)
	checked := "plan"
	if f.input.plan == "" {
		checked = "state"
	}
	var err error
	inputs.Flags().VisitAll(func(flag *pflag.Flag) {
		if flag.Name != checked && flag.Name != "offline" && cmd.Flags().Changed(flag.Name) {
			err = usagef("--%s needs --repo; a %s alone is checked as it is", flag.Name, checked)
		}
	})
	return err
}

// showPlan has Terraform print a saved plan as JSON. It runs in the plan's folder, where the providers are installed.
func showPlan(ctx context.Context, program, name string, l limits.Limits) ([]byte, error) {
	program, err := exec.LookPath(program)
	if err != nil {
		return nil, usagef("--terraform: %w", err)
	}
	program, err = filepath.Abs(program)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, l.PlanTime)
	defer cancel()
	var shown bytes.Buffer
	terraform := exec.CommandContext(ctx, program, "show", "-json", "./"+filepath.Base(name))
	terraform.Dir = filepath.Dir(name)
	terraform.Stdout = &shown
	terraform.Stderr = os.Stderr
	if err := terraform.Run(); err != nil {
		return nil, fmt.Errorf("`%s show -json` failed on %s (%w); run `init` in its folder, or leave -t out", filepath.Base(program), name, err)
	}
	return shown.Bytes(), nil
}
