package merge

import (
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/intrinsic"
)

// referent returns the name that v refers to if it is a plain reference, such as
// {Ref: Name}, and otherwise "".
func referent(v *value.Value) string {
	if v == nil || v.Kind != value.Map || len(v.Keys) != 1 || v.Items[0].Kind != value.String {
		return ""
	}
	if kind := words.referrers[v.Keys[0]]; kind == byName || kind == byParameterPath {
		return v.Items[0].Text
	}
	return ""
}

// renamer rewrites the names by which hand-written values refer to resources.
type renamer struct {
	rename func(name string) string
	// withParameters extends that to the functions that refer only to parameters.
	withParameters bool
}

func (r renamer) value(v *value.Value) *value.Value {
	if sub, ok := intrinsic.AsSub(v); ok {
		return sub.Renamed(r.rename).MapLocals(r.value).Value()
	}
	if v.Kind != value.Map {
		return mapItems(v, r.value)
	}
	return v.MapItems(func(i int, item *value.Value) *value.Value { return r.entry(v.Keys[i], item) })
}

// entry rewrites the value of a key, which says whether it holds names.
func (r renamer) entry(key string, v *value.Value) *value.Value {
	switch words.referrers[key] {
	case byName:
		return r.name(v)
	case byParameterPath:
		if r.withParameters {
			return r.path(v)
		}
	case byAttributePath:
		return r.path(v)
	case byDottedPath:
		if v.Kind != value.String {
			return r.path(v)
		}
		resource, _, _ := strings.Cut(v.Text, ".")
		return v.Renamed(r.rename(resource) + v.Text[len(resource):])
	case byDependencies:
		if v.Kind != value.List {
			return r.name(v)
		}
		return withoutRepeats(mapItems(v, r.name))
	case byNameList:
		if v.Kind == value.List {
			return mapItems(v, r.name)
		}
	}
	return r.value(v)
}

// name rewrites a place that holds a name, or else a function that gives one.
func (r renamer) name(v *value.Value) *value.Value {
	if v.Kind == value.String {
		return v.Renamed(r.rename(v.Text))
	}
	return r.value(v)
}

// path rewrites a name, or a list that starts with one.
func (r renamer) path(v *value.Value) *value.Value {
	if v.Kind != value.List {
		return r.name(v)
	}
	return v.MapItems(func(i int, step *value.Value) *value.Value {
		if i == 0 {
			return r.name(step)
		}
		return r.value(step)
	})
}

// withoutRepeats drops the repeats that folding leaves in a list of names.
func withoutRepeats(list *value.Value) *value.Value {
	seen := map[string]bool{}
	items := make([]*value.Value, 0, len(list.Items))
	for _, item := range list.Items {
		if item.Kind != value.String || !seen[item.Text] {
			items = append(items, item)
		}
		seen[item.Text] = true
	}
	return value.NewList(items...)
}

func mapItems(v *value.Value, f func(item *value.Value) *value.Value) *value.Value {
	return v.MapItems(func(_ int, item *value.Value) *value.Value { return f(item) })
}
