// Package policy runs Gherkin policies, in the language of terraform-compliance, on a subject.
//
// A scenario carries a selection: Given fills it, When filters it, and Then asserts something
// of each entry and may descend into it. Parse turns each sentence into an action by the
// grammar in grammar.go, and each family of steps has a file named after its keyword.
//
// Every test has three answers: yes, no, or a doubt that names what would decide it. An entry
// that may or may not pass a filter stays in the selection as doubtful. It can then make a
// scenario undecided, but never make it fail. docs/policy-steps.md is the reference.
package policy

import (
	"github.com/stackferry/stackferry/internal/model/parallel"
	"github.com/stackferry/stackferry/internal/policy/subject"
	"github.com/stackferry/stackferry/internal/report"
)

// File is a feature file. Its Name is relative to the folder of features, with forward slashes.
type File struct {
	Name string
	Data []byte
}

// Options holds the flags that change verdicts or choose scenarios.
type Options struct {
	// QuitEarly reports only the first failure of a step.
	QuitEarly bool `json:"quit_early,omitempty"`
	// NoFailure turns every failure into a warning.
	NoFailure bool `json:"no_failure,omitempty"`
	// Tags chooses scenarios by an expression such as "security and not slow".
	Tags string `json:"tags,omitempty"`
	// Scenarios chooses among those by their numbers, such as "1,3".
	Scenarios string `json:"scenarios,omitempty"`
}

// Validate refuses options that Check could not follow.
func (o Options) Validate() error {
	if _, err := parseNumbers(o.Scenarios); err != nil {
		return err
	}
	_, err := parseChoice(o.Tags)
	return err
}

// Set is the scenarios of some feature files. It is safe for concurrent use.
type Set struct {
	scenarios []*scenario
}

// scenario is one that is ready to run: a plain one, or one row of an outline.
type scenario struct {
	feature, name, file string
	line                int
	tags                tags
	// written indexes the scenarios as they are written, so the rows of an outline share it.
	written int
	// steps starts with those of the background and the preconditions.
	steps []step
}

type step struct {
	// text is the step as it is written, and line where.
	text string
	line int
	// skipLine is the line by which @noskip_at_line names the step. In an outline it is the row's.
	skipLine int
	// ignored holds the words at the end that are no part of the step.
	ignored string
	act     action
}

// action is what a step does to a running scenario.
type action func(*run)

// Check runs every scenario that the options choose, and gives their results in the order of the files.
// Options that are not valid choose all.
func (set *Set) Check(s *subject.Subject, o Options) []report.Scenario {
	chosen, _ := set.choose(o)
	// A world fills its tables as it is read, so each half has its own. More parts would mostly repeat that work.
	middle := len(chosen) / 2
	var first, second []report.Scenario
	parallel.Do(
		func() { first = runAll(chosen[:middle], s, o) },
		func() { second = runAll(chosen[middle:], s, o) },
	)
	return append(first, second...)
}

func runAll(scenarios []*scenario, s *subject.Subject, o Options) []report.Scenario {
	if len(scenarios) == 0 {
		return nil
	}
	w := newWorld(s)
	var results []report.Scenario
	for _, sc := range scenarios {
		results = append(results, runScenario(sc, w, o))
	}
	return results
}
