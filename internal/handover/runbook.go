package handover

import (
	"bytes"
	"cmp"
	_ "embed"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	text "text/template"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/spec"
	"github.com/stackferry/stackferry/internal/template"
)

// sharedSections defines the parts that every target's runbook has: those about Terraform.
//
//go:embed runbook.md
var sharedSections string

var runbookFunctions = text.FuncMap{
	"quote": quote,
	"base":  path.Base,
	"inc":   func(i int) int { return i + 1 },
	"keys":  func(r spec.LiveResource) string { return value.JSONText(r.Keys()).Text },
}

// runbook is what a target's runbook template is given.
type runbook struct {
	release
	Kit kit
	// Name is proposed for the stack.
	Name, Region string
	Steps        []step
	// Values lists the parameters that need one. Missing names those whose value the user must give.
	Values  []parameterValue
	Missing []string
	// Upload is set if the templates must be put into a bucket first.
	Upload bool
}

type parameterValue struct {
	Name, Text string
	Given      bool
}

func (k kit) runbook(steps []step, r release, parameters map[string]*template.Parameter, upload bool) []byte {
	book := runbook{release: r, Kit: k, Name: stackName(k.Dir), Region: cmp.Or(k.Region, "REGION"), Steps: steps, Upload: upload}
	for _, name := range slices.Sorted(maps.Keys(k.Values)) {
		book.Values = append(book.Values, parameterValue{Name: name, Text: spec.ParameterText(k.Values[name]), Given: true})
	}
	for _, name := range slices.Sorted(maps.Keys(parameters)) {
		if k.Values[name] == nil && parameters[name].Default == nil {
			book.Missing = append(book.Missing, name)
			book.Values = append(book.Values, parameterValue{Name: name})
		}
	}

	// The templates are the program's own, so a fault in one is a bug.
	t := text.Must(text.New("runbook").Funcs(runbookFunctions).Parse(k.Target.Handover.Runbook))
	text.Must(t.New("shared").Parse(sharedSections))
	var out bytes.Buffer
	if err := t.Execute(&out, book); err != nil {
		panic(err)
	}
	return out.Bytes()
}

// longestStackName leaves room below the services' limits for a child's suffix.
const longestStackName = 100

var notInStackName = regexp.MustCompile(`[^A-Za-z0-9]+`)

func stackName(dir string) string {
	name := strings.Trim(notInStackName.ReplaceAllString("tf-"+dir, "-"), "-")
	return name[:min(len(name), longestStackName)]
}

// quote makes text one word for a POSIX shell.
func quote(word string) string { return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'" }
