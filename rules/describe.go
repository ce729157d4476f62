package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/hashicorp/hcl/v2"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/schema"
	"github.com/stackferry/stackferry/internal/target"
)

// UserTypes lists, in order, the types for which the user gave a rule.
func (s *Set) UserTypes() []string { return sortedKeys(s.user) }

// TargetType returns the type that a Terraform type becomes unless its arguments
// choose another, or "" if it has none of its own.
func (s *Set) TargetType(resourceType string) string {
	if r, _ := s.rule(resourceType); r != nil && len(r.variants()) > 0 {
		return r.variants()[0].to
	}
	return ""
}

// The ways in which a rule can treat a type.
const (
	reviewed    = "reviewed"
	drafted     = "draft"
	unsupported = "no counterpart"
)

func (r *rule) state() string {
	switch {
	case len(r.variants()) == 0:
		return unsupported
	case r.draft:
		return drafted
	}
	return reviewed
}

// becomes lists the types that a rule makes, or folds into.
func (r *rule) becomes() string {
	var names []string
	for _, v := range r.variants() {
		for _, f := range v.folds {
			names = append(names, "part of "+f.hostType)
		}
		if v.folds == nil {
			names = append(names, v.to)
		}
	}
	slices.Sort(names)
	return strings.Join(slices.Compact(names), ", ")
}

// fate says what a rule does with a top-level argument, and whether that accounts for it.
func (r *rule) fate(name string) (text string, handled bool) {
	var fates []string
	for _, v := range r.variants() {
		a := cmp.Or(v.arguments[name], noEntry)
		fate := ""
		switch {
		case a.to != nil:
			fate = strings.Join(a.to, ", ")
		case a.harmless != "":
			fate = "left out: " + a.harmless
		case a.unsupported != "" && a.only == nil:
			text = "error: " + a.unsupported
		case a.inner != nil && a.shape == "Map" || slices.ContainsFunc(v.allExpressions(), func(x expression) bool { return reads(x, name) }):
			fate = "read by the rule's expressions"
		}
		if fate != "" && a.fallback != nil {
			fate += fmt.Sprintf(" (default %s)", a.fallback)
		}
		if fate != "" && a.only != nil {
			fate += fmt.Sprintf(" (only %s)", strings.Join(a.only, ", "))
		}
		if fate != "" && !slices.Contains(fates, fate) {
			fates = append(fates, fate)
		}
	}
	if fates == nil {
		return cmp.Or(text, "error: not mapped"), false
	}
	return strings.Join(fates, "; or "), true
}

func reads(x expression, name string) bool {
	return slices.ContainsFunc(x.Variables(), func(t hcl.Traversal) bool {
		if len(t) < 2 || t.RootName() != "self" {
			return false
		}
		step, ok := t[1].(hcl.TraverseAttr)
		return ok && step.Name == name
	})
}

// providerArguments lists the arguments that the provider's schema gives a type,
// less those that need no rule.
func providerArguments(resourceType string) []string {
	var names []string
	if t := schema.Open(addr.ProviderOfType(resourceType)).Type(resourceType); t != nil {
		for _, name := range sortedKeys(t.Body.Fields) {
			if field := t.Body.Fields[name]; !field.ReadOnly && name != "id" && name != "timeouts" && name != "tags_all" && (name != "region" || !field.Computed) {
				names = append(names, name)
			}
		}
	}
	return names
}

// Explain says, for people, what becomes of each argument of a type. It reports
// false if the type has no rule.
func (s *Set) Explain(resourceType string) (string, bool) {
	r, _ := s.rule(resourceType)
	if r == nil {
		return "", false
	}
	if r.state() == unsupported {
		return fmt.Sprintf("%s is not converted: %s\n", resourceType, r.base.unsupported), true
	}
	var text strings.Builder
	w := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "%s becomes %s (%s, %s)\n\n", resourceType, r.becomes(), r.state(), r.file)
	names, attributes := providerArguments(resourceType), []string{}
	for _, v := range r.variants() {
		names = append(names, sortedKeys(v.arguments)...)
		for name, a := range v.attributes {
			if a.to != nil || a.value != nil {
				attributes = append(attributes, name)
			}
		}
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		fate, _ := r.fate(name)
		fmt.Fprintf(w, "  %s\t%s\n", name, fate)
	}
	slices.Sort(attributes)
	fmt.Fprintf(w, "\nOthers can read its configured arguments, and: %s\n", cmp.Or(strings.Join(slices.Compact(attributes), ", "), "nothing else"))
	_ = w.Flush() // a strings.Builder cannot fail
	return text.String(), true
}

// Coverage returns two Markdown tables: the totals of each target, and a row for
// each type that starts with prefix. With no prefix, drafts have no rows.
func (s *Set) Coverage(prefix string) string {
	type count struct{ types, handled, arguments int }
	totals := map[[2]string]count{}
	rows := "| Type | Rule | Arguments | Becomes |\n| --- | --- | --- | --- |\n"
	for _, name := range s.Types() {
		r, _ := s.rule(name)
		if r == nil || !strings.HasPrefix(name, prefix) {
			continue
		}
		all := providerArguments(name)
		handled := len(slices.DeleteFunc(slices.Clone(all), func(argument string) bool {
			_, ok := r.fate(argument)
			return !ok
		}))
		key := [2]string{addr.ProviderOfType(name), r.state()}
		totals[key] = count{totals[key].types + 1, totals[key].handled + handled, totals[key].arguments + len(all)}
		if r.state() != drafted || prefix != "" {
			rows += fmt.Sprintf("| `%s` | %s | %d of %d | %s |\n", name, r.state(), handled, len(all), r.becomes())
		}
	}
	text := "| Target | Reviewed types | Their arguments | Drafted types | Their arguments | No counterpart |\n| --- | --- | --- | --- | --- | --- |\n"
	for _, d := range target.All() {
		text += "| " + d.Name()
		for _, state := range []string{reviewed, drafted} {
			c := totals[[2]string{d.Provider(), state}]
			text += fmt.Sprintf(" | %d | %d%%", c.types, 100*c.handled/max(c.arguments, 1))
		}
		text += fmt.Sprintf(" | %d |\n", totals[[2]string{d.Provider(), unsupported}].types)
	}
	return text + "\n" + rows
}
