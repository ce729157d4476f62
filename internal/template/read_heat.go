package template

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
)

var heatFunctions = []string{
	"and", "contains", "digest", "equals", "filter", "get_attr", "get_file", "get_param", "get_resource", "if",
	"list_concat", "list_concat_unique", "list_join", "make_url", "map_merge", "map_replace", "not", "or", "repeat",
	"resource_facade", "str_replace", "str_replace_strict", "str_replace_vstrict", "str_split", "yaql",
}

func (heat) IsCall(v *value.Value) bool {
	return v.Kind == value.Map && len(v.Keys) == 1 && slices.Contains(heatFunctions, v.Keys[0])
}

func (heat) Read(doc *value.Value) (*Template, error) {
	t, err := (&reader{spelling: heatSpelling, call: readHOT}).read(doc)
	// Only this version has more than the one that Document writes.
	if version := doc.TextAt(heatSpelling.version); err == nil && (version == "2021-04-16" || version == "wallaby") {
		t.Sections = t.Sections.Set(heatSpelling.version, value.Str(version))
	}
	return t, err
}

func readHOT(r *reader, name string, args *value.Value) *value.Value {
	if name == "Ref" || strings.HasPrefix(name, "Fn::") {
		r.failf("current versions of HOT have no %s; use HOT's own function, such as get_param, get_attr or list_join", name)
	}
	path := args.Elements()
	if args.Kind == value.String {
		path = []*value.Value{args}
	}
	if len(path) == 0 || path[0].Kind != value.String || spelledPseudo(path[0].Text) || slices.ContainsFunc(path[1:], unfitStep) {
		return nil
	}
	// A Native whose name is both a parameter's and a resource's is the parameter.
	free := r.doc.Get(r.parameters).Get(path[0].Text) == nil
	if name == "get_param" || free && (name == "get_resource" && args.Kind == value.String || name == "get_attr" && len(path) > 1) {
		return value.NewNative(path[0].Text, texts(value.NewList(path[1:]...))...)
	}
	return nil
}

// unfitStep reports whether a step of a path would not be written back as it is
// from a Native, whose steps are cut at dots and whose digits are indexes.
func unfitStep(step *value.Value) bool {
	n, isNumber := step.AsInt()
	if isNumber && n >= 0 && strconv.Itoa(n) == step.Text {
		return step.Kind != value.Number
	}
	return step.Kind != value.String || strings.Contains(step.Text, ".")
}
