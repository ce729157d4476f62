package heat

import (
	"slices"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/dialect"
	"github.com/stackferry/stackferry/internal/target/intrinsic"
	"github.com/stackferry/stackferry/internal/template"
)

// laterRelease is the only release that has more than the version that Document writes.
// A template that asks for it keeps its version line.
const laterRelease = "wallaby"

func (l language) Read(doc *value.Value) (*template.Template, error) {
	t, err := HOT.Read(doc, l.known, liftCall)
	if err != nil {
		return nil, err
	}
	if version := doc.TextAt(HOT.VersionKey); version == laterRelease || version == HOT.Releases[laterRelease] {
		t.Sections = t.Sections.Set(HOT.VersionKey, value.Str(version))
	}
	return t, nil
}

// liftCall reads a reference as a Native, if that would be written back the same.
func liftCall(r *dialect.Reader, function string, args *value.Value) *value.Value {
	if intrinsic.IsFunction(function) {
		r.Failf("current versions of HOT have no %s; use HOT's own function, such as get_param, get_attr or list_join", function)
	}
	path := args.Elements()
	if args.Kind == value.String {
		path = []*value.Value{args}
	}
	if len(path) == 0 || path[0].Kind != value.String {
		return nil
	}
	name := path[0].Text
	steps := path[1:]
	if r.Known.IsPseudo(name) || slices.ContainsFunc(steps, changesInNative) {
		return nil
	}

	// A Native whose name is both a parameter's and a resource's is the parameter.
	fits := false
	switch function {
	case getParam:
		fits = true
	case getResource:
		fits = args.Kind == value.String && !r.IsParameter(name)
	case getAttr:
		fits = len(steps) > 0 && !r.IsParameter(name)
	}
	if !fits {
		return nil
	}
	return value.NewNative(name, dialect.Texts(steps)...)
}

// changesInNative reports whether a step of a path would not be written back as it is
// from a Native, whose steps are cut at dots and whose digits are indexes.
func changesInNative(step *value.Value) bool {
	if _, isIndex := pathIndex(step.Text); isIndex {
		return step.Kind != value.Number
	}
	return step.Kind != value.String || strings.Contains(step.Text, ".")
}

// pathIndex returns the index that a step of a path is, if it is one in its plainest form.
func pathIndex(step string) (int, bool) {
	n, err := strconv.Atoi(step)
	return n, err == nil && n >= 0 && strconv.Itoa(n) == step
}
