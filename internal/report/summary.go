package report

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
)

// How much a terminal is shown. The report has the rest.
const (
	maxStacks         = 20
	maxErrors         = 20
	maxErrorsPerStack = 10
	maxMessageLines   = 20
)

// Summary is the report as a person wants it: the errors, then a line for each
// stack and the totals. dir is the folder that holds the published files.
func (r Report) Summary(dir string) string {
	var out strings.Builder
	where := filepath.Join(dir, FileName)
	out.WriteString(r.Errors(where))
	stacks := slices.Clone(r.Stacks)
	if len(stacks) > maxStacks {
		rank := []StackStatus{Failed, Incomplete, Complete}
		slices.SortStableFunc(stacks, func(a, b Stack) int { return slices.Index(rank, a.Status) - slices.Index(rank, b.Status) })
	}
	for _, s := range stacks[:min(len(stacks), maxStacks)] {
		fmt.Fprintf(&out, "%-10s  %s", s.Status, s.label())
		if details := s.details(); details != "" {
			out.WriteString(": " + details)
		}
		if s.Template != "" {
			out.WriteString(" -> " + filepath.Join(dir, filepath.FromSlash(s.Template)))
		}
		out.WriteString("\n")
	}
	if len(stacks) > maxStacks {
		fmt.Fprintf(&out, "... and %s\n", count(len(stacks)-maxStacks, "more stack"))
	}
	fmt.Fprintf(&out, "%s. Report: %s, %s\n", r.Totals(), where, filepath.Join(dir, PageName))
	return printable(out.String())
}

// Totals counts the stacks by status, as in "3 stacks: 2 complete, 1 failed".
func (r Report) Totals() string {
	counts := map[StackStatus]int{}
	for _, s := range r.Stacks {
		counts[s.Status]++
	}
	return count(len(r.Stacks), "stack") + ": " + strings.Join(tally(counts, Complete, Incomplete, Failed), ", ")
}

func tally[K ~string](counts map[K]int, order ...K) []string {
	var parts []string
	for _, key := range order {
		if counts[key] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[key], key))
		}
	}
	return parts
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func (s Stack) label() string {
	if kind := strings.TrimSpace(s.Target + " " + s.Alias); kind != "" {
		return s.place() + " (" + kind + ")"
	}
	return s.place()
}

func (s Stack) details() string {
	resources, findings := map[ResourceStatus]int{}, map[diag.Severity]int{}
	for _, resource := range s.Resources {
		resources[resource.Status]++
	}
	for _, d := range s.Diagnostics {
		findings[d.Severity]++
	}
	parts := tally(resources, Converted, Folded, Partial, Unsupported, External)
	required := 0
	for _, p := range s.Parameters {
		if p.Required {
			required++
		}
	}
	if required > 0 {
		parts = append(parts, count(required, "required parameter"))
	}
	for _, severity := range []diag.Severity{diag.Error, diag.Warning} {
		if findings[severity] > 0 {
			parts = append(parts, count(findings[severity], string(severity)))
		}
	}
	return strings.Join(parts, ", ")
}

// finding is one diagnostic, with the number of further instances that have it too.
type finding struct {
	diag.Diagnostic
	others int
}

// HoldsBack reports whether a diagnostic keeps its stack from being complete.
func HoldsBack(d diag.Diagnostic) bool {
	return d.Severity == diag.Error || d.Code == diag.AssumedReference
}

// findings groups what keeps a stack from being complete.
func (s Stack) findings() []finding {
	var found []finding
	index := map[diag.Diagnostic]int{}
	for _, d := range s.Diagnostics {
		if !HoldsBack(d) {
			continue
		}
		key := d
		if d.Address != "" {
			key.Address = addr.WithoutKeys(d.Address)
			key.Message = strings.ReplaceAll(d.Message, d.Address, key.Address)
		}
		if i, ok := index[key]; ok {
			found[i].others++
		} else {
			index[key] = len(found)
			found = append(found, finding{Diagnostic: d})
		}
	}
	return found
}

// Errors shows what keeps the stacks from being complete. A long list is cut,
// with a pointer to where, which has it all.
func (r Report) Errors(where string) string {
	var out strings.Builder
	shown, left := 0, 0
	// Failed roots go first, so that they are not the ones cut.
	for _, failed := range []bool{true, false} {
		for _, s := range r.Stacks {
			if (s.Status == Failed) != failed {
				continue
			}
			for i, f := range s.findings() {
				if shown == maxErrors || i >= maxErrorsPerStack && len(r.Stacks) > 1 {
					left++
					continue
				}
				shown++
				f.write(&out, s)
			}
		}
	}
	if left > 0 {
		fmt.Fprintf(&out, "... and %s; see %s\n\n", count(left, "more error"), where)
	}
	return printable(out.String())
}

func (f finding) write(out *strings.Builder, s Stack) {
	root, place := s.Root, cmp.Or(f.File, s.Root)
	if s.Folder != "" {
		s.Root = place
		place = s.place()
	}
	if f.Line > 0 {
		place = fmt.Sprintf("%s:%d", place, f.Line)
	}
	fmt.Fprintf(out, "%s: %s [%s]", place, f.Severity, f.Code)
	if subject := strings.Trim(f.Address+"."+f.Attribute, "."); subject != "" {
		out.WriteString(" " + subject)
	}
	if f.others > 0 {
		fmt.Fprintf(out, " (and %s)", count(f.others, "more instance"))
	}
	if f.File != "" && root != "." && !strings.HasPrefix(f.File, root+"/") {
		out.WriteString(" in the root " + root)
	}
	out.WriteString("\n")
	if f.Excerpt != "" {
		fmt.Fprintf(out, "  %d | %s\n", f.Line, f.Excerpt)
	}
	lines := strings.Split(strings.TrimSpace(f.Message), "\n")
	if len(lines) > maxMessageLines {
		lines = append(lines[:maxMessageLines], "...")
	}
	out.WriteString("  " + strings.Join(lines, "\n  ") + "\n\n")
}

// printable keeps a repository's text from sending commands to the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
