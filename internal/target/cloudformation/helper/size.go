package helper

import (
	"maps"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
)

const (
	// roleCharacters is what all of a role's inline policies may hold together.
	roleCharacters = 10240
	// roomyCharacters leaves room for an update, in which the old policies stay beside the new.
	roomyCharacters = roleCharacters / 2
	// What is known only at deployment is taken to be as long as the longest ARN of a bucket, or name of a region.
	referenceCharacters = 83
	factCharacters      = 14
	// deepestFolder is the number of slashes after which names are first cut.
	deepestFolder = 6
)

// fit widens the policies until they are small enough for one role. Names that share a folder
// give way to their common prefix, in the deepest folders first.
func fit(policies []*policy) diag.List {
	var findings diag.List
	var widened []string
	for depth := deepestFolder; depth > 0 && size(policies) > roomyCharacters; depth-- {
		for _, p := range policies {
			for actions, things := range p.statements {
				p.statements[actions] = widen(things, depth)
				if len(p.statements[actions]) < len(things) {
					widened = append(widened, strings.Fields(actions)...)
				}
			}
		}
	}
	if widened != nil {
		slices.Sort(widened)
		findings.Add(diag.Warning, diag.StackDiffers, diag.Place{},
			"%s is allowed %s on whole prefixes, as a role cannot hold every name; read its policies in the template",
			roleID, strings.Join(slices.Compact(widened), ", "))
	}
	switch total := size(policies); {
	case total > roleCharacters:
		findings.Add(diag.Error, diag.RuleCheck, diag.Place{},
			"the policies of %s may come to %d characters, and a role holds %d; divide the root, or leave some of the custom resources in Terraform",
			roleID, total, roleCharacters)
	case total > roomyCharacters:
		findings.Add(diag.Warning, diag.StackDiffers, diag.Place{},
			"the policies of %s may come to %d of the %d characters that a role holds, so an update that changes many of them at once can fail; make such a change in steps",
			roleID, total, roleCharacters)
	}
	return findings
}

func size(policies []*policy) int {
	total := 0
	for _, p := range policies {
		total += characters(p.document()) + len(`""`)
	}
	return total
}

// characters is the length of a value as JSON, but for the quotes of a text.
func characters(v *value.Value) int {
	const punctuation = len(`"",`)
	total := 0
	switch v.Kind {
	case value.Map, value.List:
		for _, key := range v.Keys {
			total += len(key) + punctuation
		}
		for _, item := range v.Items {
			total += characters(item) + punctuation
		}
	case value.Concat:
		for _, part := range v.Items {
			total += characters(part)
		}
	case value.Pseudo:
		total = factCharacters
	default:
		total = referenceCharacters
		if known := v.Defaults(); known.Scalar() {
			total = len(known.Text)
		}
	}
	return total
}

// widen joins the names that agree up to a number of slashes in their last known text.
func widen(things map[string]*value.Value, depth int) map[string]*value.Value {
	type folder struct {
		head   *value.Value
		prefix string
		count  int
	}
	folders := map[string]*folder{}
	widened := map[string]*value.Value{}
	for _, key := range slices.Sorted(maps.Keys(things)) {
		head, tail := splitTail(things[key])
		steps := strings.SplitAfterN(tail, "/", depth+1)
		if len(steps) <= depth {
			widened[key] = things[key]
			continue
		}
		name := head.String() + strings.Join(steps[:depth], "")
		if folders[name] == nil {
			folders[name] = &folder{head: head, prefix: tail}
		}
		folders[name].prefix = commonPrefix(folders[name].prefix, tail)
		folders[name].count++
	}
	for _, f := range folders {
		if f.count > 1 {
			f.prefix = strings.TrimSuffix(f.prefix, "*") + "*"
		}
		thing := value.NewConcat(f.head, value.Str(f.prefix))
		widened[thing.String()] = thing
	}
	return widened
}

// splitTail parts a text from its known end, which may be empty.
func splitTail(v *value.Value) (head *value.Value, tail string) {
	parts := []*value.Value{v}
	if v.Kind == value.Concat {
		parts = v.Items
	}
	last := len(parts) - 1
	if !parts[last].Scalar() {
		return v, ""
	}
	return value.NewConcat(parts[:last]...), parts[last].Text
}

func commonPrefix(a, b string) string {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return a[:n]
}
