// Oracle records what the AWS provider does with generated inputs, and compares the
// CloudFormation rules with that. Run it in the repository's root.
//
//	oracle record [-plugins DIR] [-wait TIME] TYPE...   apply the types' seeds, then compare
//	oracle compare [TYPE...]                            list the unexplained differences
//
// Both read the rule files as they are on disk. Recording needs terraform and moto_server
// on PATH. docs/oracle.md says how to write a seed, and how to read a difference.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"time"

	"github.com/stackferry/stackferry/internal/oracle"
	"github.com/stackferry/stackferry/internal/oracle/record"
)

const (
	folder   = oracle.Folder("internal/oracle/testdata")
	rulesDir = "rules"
)

var errUsage = errors.New("usage: oracle record|compare TYPE...; see go doc ./tools/oracle")

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "oracle:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	switch {
	case len(args) > 1 && args[0] == "record":
		return recordTypes(args[1:])
	case len(args) > 1 && args[0] == "compare":
		return compare(args[1:])
	case len(args) == 1 && args[0] == "compare":
		types, err := folder.Types()
		if err != nil {
			return err
		}
		return compare(types)
	}
	return errUsage
}

func recordTypes(args []string) error {
	options := record.Options{Log: os.Stderr}
	flags := flag.NewFlagSet("record", flag.ExitOnError)
	flags.StringVar(&options.Plugins, "plugins", os.Getenv("STACKFERRY_TEST_PLUGINS"), "a plugin `folder` that holds the aws provider")
	flags.DurationVar(&options.ApplyTime, "wait", 4*time.Minute, "how long the apply may take")
	_ = flags.Parse(args) // it exits on an error
	if options.Plugins == "" {
		return errors.New("give -plugins, or set STACKFERRY_TEST_PLUGINS")
	}
	var seeds []*oracle.Seed
	for _, resourceType := range flags.Args() {
		seed, err := folder.Seed(resourceType)
		if err != nil {
			return err
		}
		seeds = append(seeds, seed)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	var err error
	options.Rules, err = oracle.LoadRules(os.DirFS(rulesDir), flags.Args()...)
	if err != nil {
		return err
	}
	recordings, err := record.Record(ctx, seeds, options)
	if err != nil {
		return err
	}
	for _, r := range recordings {
		if err := folder.Save(r); err != nil {
			return err
		}
		for _, v := range r.Variants {
			if v.Failed != "" || v.Skipped != "" {
				fmt.Fprintf(os.Stderr, "%s %s: %s%s\n", r.Type, v.Name, v.Failed, v.Skipped)
			}
		}
	}
	return compare(flags.Args())
}

func compare(types []string) error {
	unexplained := 0
	for _, resourceType := range types {
		findings, err := folder.Judge(resourceType, os.DirFS(rulesDir))
		if err != nil {
			return err
		}
		if len(findings) > 0 {
			fmt.Println(resourceType)
		}
		for _, f := range findings {
			fmt.Println("   ", f)
		}
		unexplained += len(findings)
	}
	if unexplained > 0 {
		return fmt.Errorf("%d differences are unexplained", unexplained)
	}
	fmt.Printf("%d types have no unexplained difference\n", len(types))
	return nil
}
