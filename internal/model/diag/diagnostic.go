// Package diag holds diagnostics: what the report says about an input, and where.
package diag

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agext/levenshtein"
	"github.com/hashicorp/hcl/v2"
)

// Pos is a line of a file, whose path is relative to the repository.
type Pos struct {
	File string
	Line int
}

// PosOf returns where a range starts.
func PosOf(r hcl.Range) Pos { return Pos{r.Filename, r.Start.Line} }

func (p Pos) String() string { return fmt.Sprintf("%s:%d", p.File, p.Line) }

// Place says what a diagnostic is about. Any of its fields may be empty.
type Place struct {
	// Address names a resource, a module, a variable or an output as Terraform does.
	Address   string
	Attribute string
	Pos       Pos
}

// Severity says how much a diagnostic matters.
type Severity string

// An Error means that the template lacks or may misstate something.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Info    Severity = "info"
)

// Diagnostic is one finding, as the report gives it. Message holds the cause and the way out.
type Diagnostic struct {
	Severity  Severity `json:"severity"`
	Code      Code     `json:"code"`
	Address   string   `json:"address,omitempty"`
	Attribute string   `json:"attribute,omitempty"`
	Message   string   `json:"message"`
	File      string   `json:"file,omitempty"`
	Line      int      `json:"line,omitempty"`
	Excerpt   string   `json:"excerpt,omitempty"`
	// Property is the path of the template property at fault, where there is one.
	Property string `json:"property,omitempty"`
}

// List collects findings.
type List []Diagnostic

// Add records a finding about the place that at names.
func (ds *List) Add(severity Severity, code Code, at Place, format string, args ...any) {
	*ds = append(*ds, Diagnostic{
		Severity: severity, Code: code, Address: at.Address, Attribute: at.Attribute,
		Message: fmt.Sprintf(format, args...), File: at.Pos.File, Line: at.Pos.Line,
	})
}

// HasErrors reports whether any finding is an Error.
func (ds List) HasErrors() bool {
	return slices.ContainsFunc(ds, func(d Diagnostic) bool { return d.Severity == Error })
}

// Sorted returns the findings without repeats, errors first, then by place.
func (ds List) Sorted() List {
	rank := map[Severity]int{Error: 0, Warning: 1, Info: 2}
	out := slices.Clone(ds)
	slices.SortFunc(out, func(a, b Diagnostic) int {
		if a.Severity != b.Severity {
			return rank[a.Severity] - rank[b.Severity]
		} else if c := cmp.Or(strings.Compare(a.File, b.File), a.Line-b.Line, strings.Compare(a.Address, b.Address)); c != 0 {
			return c
		}
		return cmp.Or(cmp.Compare(a.Attribute, b.Attribute), cmp.Compare(a.Code, b.Code),
			cmp.Compare(a.Message, b.Message), cmp.Compare(a.Property, b.Property))
	})
	return slices.Compact(out)
}

// DidYouMean returns a clause that suggests the nearest of names, or "" if none is near.
func DidYouMean(name string, names []string) string {
	best, least := "", min(len(name)/3+1, 4)+1
	for _, candidate := range names {
		if gap := len(name) - len(candidate); len(name) > 200 || max(gap, -gap) > 3*least { // comparing is quadratic
			continue
		}
		if d := levenshtein.Distance(name, candidate, nil); d < least || d == least && best != "" && candidate < best {
			best, least = candidate, d
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf(" (did you mean %q?)", best)
}
