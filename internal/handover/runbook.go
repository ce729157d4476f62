package handover

import (
	"bytes"
	"cmp"
	_ "embed"
	"maps"
	"path"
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
	"quote":  quote,
	"option": option,
	"code":   code,
	"base":   path.Base,
	"inc":    func(i int) int { return i + 1 },
	"keys":   func(r spec.LiveResource) string { return value.JSONText(r.Keys()).Text },
}

// runbook is what a target's runbook template is given.
type runbook struct {
	parting
	Kit kit
	// KeptVariables names those of the kept instances' source that the user must set.
	KeptVariables []string
	// OtherKits names the folders, beside this one, of the root's other stacks that import something.
	OtherKits []string
	// Children names the nested stacks that the steps make.
	Children []string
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

func (k kit) runbook(steps []step, p parting, parameters map[string]*template.Parameter) runbook {
	book := runbook{parting: p, Kit: k, Name: k.Name, Region: cmp.Or(k.Region, "REGION"), Steps: steps}
	for _, dir := range p.Stacks {
		if dir != k.Dir {
			book.OtherKits = append(book.OtherKits, path.Base(dir))
		}
	}
	for _, s := range steps {
		book.Children = append(book.Children, s.Holds...)
	}
	for _, name := range slices.Sorted(maps.Keys(k.Values)) {
		book.Values = append(book.Values, parameterValue{Name: name, Text: spec.ParameterText(k.Values[name]), Given: true})
	}
	for _, name := range slices.Sorted(maps.Keys(parameters)) {
		if k.Values[name] == nil && parameters[name].Default == nil {
			book.Missing = append(book.Missing, name)
			book.Values = append(book.Values, parameterValue{Name: name})
		}
	}
	return book
}

func (book runbook) markdown() []byte {
	// The templates are the program's own, so a fault in one is a bug.
	t := text.Must(text.New("runbook").Funcs(runbookFunctions).Parse(book.Kit.Target.Handover.Runbook))
	text.Must(t.New("shared").Parse(sharedSections))
	var out bytes.Buffer
	if err := t.Execute(&out, book); err != nil {
		panic(err)
	}
	return out.Bytes()
}

// inQuotes also parts three backticks, which at the start of a line would end the block of commands.
var inQuotes = strings.NewReplacer("'", `'\''`, "``", "`''`''")

// quote makes text one word for a POSIX shell.
func quote(word string) string { return "'" + inQuotes.Replace(word) + "'" }

// option gives a flag its value. One that starts with a hyphen is joined to it, or would be read as the next flag.
func option(flag, text string) string {
	if strings.HasPrefix(text, "-") {
		return flag + "=" + quote(text)
	}
	return flag + " " + quote(text)
}

// code sets text as code in a line of Markdown.
func code(text string) string {
	fence := "`"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	if fence != "`" {
		text = " " + text + " "
	}
	return fence + text + fence
}
