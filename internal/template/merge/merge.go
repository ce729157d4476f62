package merge

import (
	"errors"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/template"
)

// Options are merge.py's flags.
type Options struct {
	// HOT demands the format HOT. Without it, the templates' version lines and sections decide.
	HOT bool
	// MasterRole takes the place of each of SlaveRoles.
	MasterRole string
	SlaveRoles []string
	// ChangeImageParams names each server's image parameter after its role.
	ChangeImageParams bool
	// IncludeDir is where the paths of FileInclude start; "" is the working folder.
	IncludeDir string
	// Scalings apply together. Of two of one prefix, the last counts.
	Scalings []Scaling
	Limits   limits.Limits
}

// Files merges the templates at paths, in order, and scales the result. Includes may read
// only below the working folder, IncludeDir and the template's own folder. The error joins
// every conflict, and comes with no document.
func Files(paths []string, o Options) (doc *value.Value, warnings []string, err error) {
	defer limits.Recover(&err)
	inputs, err := readInputs(paths, o)
	if err != nil {
		return nil, nil, err
	}
	f, err := formatOf(inputs, o.HOT)
	if err != nil {
		return nil, nil, err
	}
	l := layoutOf(f.Keys)

	found := &findings{}
	m := newMerger(o, f, l, found)
	for _, in := range inputs {
		m.add(l.read(in.doc), in.origin)
	}
	merged := m.template()

	for _, scaling := range o.Scalings {
		if scaling.Count > 1 && !l.hasKeyPrefix(merged, scaling.original()) {
			found.warnf("--scale %s copies nothing, as no key starts with %s", scaling.Prefix, scaling.original())
		}
	}
	scaled, scaleErr := scaleWritten(merged, l, o.Scalings, o.Limits)
	if err := errors.Join(append(found.errs, scaleErr)...); err != nil {
		return nil, found.warnings, err
	}
	doc = withoutEmptySections(l.write(scaled), f)
	return withSections(doc, l.keys(merged), f), found.warnings, nil
}

// hasKeyPrefix reports whether a name or key anywhere in t starts with a prefix.
func (l layout) hasKeyPrefix(t *template.Template, prefix string) bool {
	return holdsKeyPrefix(t.Sections, prefix) ||
		l.parameters.hasKeyPrefix(t.Parameters, prefix) ||
		l.resources.hasKeyPrefix(t.Resources, prefix) ||
		l.outputs.hasKeyPrefix(t.Outputs, prefix)
}

func (s section[T]) hasKeyPrefix(declarations map[string]*T, prefix string) bool {
	for name, declaration := range declarations {
		if strings.HasPrefix(name, prefix) || holdsKeyPrefix(s.written(declaration), prefix) {
			return true
		}
	}
	return false
}

func holdsKeyPrefix(v *value.Value, prefix string) bool {
	return slices.ContainsFunc(v.Keys, func(key string) bool { return strings.HasPrefix(key, prefix) }) ||
		slices.ContainsFunc(v.Items, func(item *value.Value) bool { return holdsKeyPrefix(item, prefix) })
}

func withoutEmptySections(doc *value.Value, f format) *value.Value {
	for _, key := range []string{f.Parameters, f.Resources, f.Outputs} {
		if section := doc.Get(key); section != nil && section.Empty() {
			doc = doc.Set(key, nil)
		}
	}
	return doc
}

// withSections puts back the sections that scaling emptied, as merge.py drops empty ones before it scales.
func withSections(doc *value.Value, beforeScaling []string, f format) *value.Value {
	for _, key := range []string{f.Parameters, f.Resources, f.Outputs} {
		if doc.Get(key) == nil && slices.Contains(beforeScaling, key) {
			doc = doc.Set(key, value.NewMap(nil))
		}
	}
	return doc
}
