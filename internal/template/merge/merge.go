package merge

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
)

// Options are merge.py's flags.
type Options struct {
	// HOT demands Heat's own format. Without it, the templates' version lines and sections decide.
	HOT bool
	// MasterRole takes the place of each of SlaveRoles.
	MasterRole string
	SlaveRoles []string
	// ChangeImageParams names each server's image parameter after its role.
	ChangeImageParams bool
	// IncludeDir is where the paths of FileInclude start; "" is the working folder.
	IncludeDir string
	Scalings   []Scaling
	Limits     limits.Limits
}

// Files merges the templates at paths, in order. Includes may read only below
// the working folder, IncludeDir and the template's own folder. The error joins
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
	m := merger{
		Options: o, format: f, sections: map[string]map[string]entry{}, whole: map[string]entry{},
		roles: map[string]*role{}, renames: map[string]rename{}, images: map[string]bool{},
	}
	for _, in := range inputs {
		m.add(in)
	}
	doc = m.document()
	for _, s := range o.Scalings {
		if s.Count > 1 && !hasKeyPrefix(doc, s.Prefix+"0") {
			m.warnf("--scale %s copies nothing, as no key starts with %[1]s0", s.Prefix)
		}
	}
	doc, err = Scale(doc, o.Scalings, o.Limits)
	if err := errors.Join(append(m.errs, err)...); err != nil {
		return nil, m.warnings, err
	}
	for _, key := range []string{f.key("Parameters"), f.key("Resources"), f.key("Outputs")} {
		if section := doc.Get(key); section != nil && section.Empty() {
			doc = doc.Set(key, nil)
		}
	}
	return doc, m.warnings, nil
}

func hasKeyPrefix(v *value.Value, prefix string) bool {
	return slices.ContainsFunc(v.Keys, func(key string) bool { return strings.HasPrefix(key, prefix) }) ||
		slices.ContainsFunc(v.Items, func(item *value.Value) bool { return hasKeyPrefix(item, prefix) })
}

// input is a template with its includes expanded.
type input struct {
	path string
	doc  *value.Value
	// brought holds the resources that came by FileInclude, which take no role.
	brought map[string]bool
}

func readInputs(paths []string, o Options) (inputs []input, err error) {
	var roots []*os.Root
	defer func() {
		for _, root := range roots {
			err = errors.Join(err, root.Close())
		}
	}()
	folders := map[string]folder{}
	open := func(dir string) (folder, error) {
		if dir = filepath.Clean(dir); folders[dir].files == nil {
			root, err := os.OpenRoot(dir)
			if err != nil {
				return folder{}, err
			}
			roots, folders[dir] = append(roots, root), folder{root.FS(), filepath.ToSlash(dir)}
		}
		return folders[dir], nil
	}
	working, err := open(".")
	if err != nil {
		return nil, err
	}
	included, err := open(o.IncludeDir)
	if err != nil {
		return nil, fmt.Errorf("--included-template-dir: %w", err)
	}
	ld := newLoader(o.Limits, working, included)
	read := func(path string) (in input, err error) {
		r, err := os.Open(path)
		if err != nil {
			return in, err
		}
		doc, err := parseAndClose(r, path, o.Limits)
		if err != nil {
			return in, err
		}
		f := file{working, filepath.ToSlash(filepath.Clean(path))}
		if !filepath.IsLocal(path) {
			f.name = filepath.Base(path)
			if f.folder, err = open(filepath.Dir(path)); err != nil {
				return in, err
			}
		}
		in.path = path
		in.doc, in.brought, err = ld.expand(doc, f)
		return in, err
	}
	var errs []error
	for _, path := range paths {
		in, err := read(path)
		inputs, errs = append(inputs, in), append(errs, err)
	}
	return inputs, errors.Join(errs...)
}

// entry is a value and the file that first gave it.
type entry struct {
	value *value.Value
	file  string
}

type merger struct {
	Options
	format
	descriptions []string
	// sections holds the sections that are mappings, and whole the others.
	sections map[string]map[string]entry
	whole    map[string]entry
	roles    map[string]*role
	renames  map[string]rename
	// images holds the parameters that --change-image-params replaces.
	images   map[string]bool
	errs     []error
	warnings []string
}

func (m *merger) failf(format string, args ...any) {
	m.errs = append(m.errs, fmt.Errorf(format, args...))
}

func (m *merger) warnf(format string, args ...any) {
	m.warnings = append(m.warnings, fmt.Sprintf(format, args...))
}

// section returns the entries of a section, by the key that the output has for it.
func (m *merger) section(key string) map[string]entry {
	if m.sections[key] == nil {
		m.sections[key] = map[string]entry{}
	}
	return m.sections[key]
}

// put adds an entry. Under a name that is taken it must be equal to the first.
func (m *merger) put(entries map[string]entry, where, name string, e entry) {
	first, taken := entries[name]
	if !taken {
		entries[name] = e
	} else if path, differs := difference(first.value, e.value); differs {
		m.failf("%s%s conflicts: %s and %s differ in %s; make them equal, or rename one", where, name, first.file, e.file, cmp.Or(addr.JoinPath("", path...), "its value"))
	}
}

// difference returns the path to the first place where two values differ. The
// values stay out of messages, as they may be passwords.
func difference(a, b *value.Value) (path []string, differs bool) {
	if a == nil || b == nil || a.Kind != value.Map || b.Kind != value.Map {
		return nil, !value.Same(a, b)
	}
	for _, key := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(a.Keys, b.Keys)))) {
		if below, differs := difference(a.Get(key), b.Get(key)); differs {
			return append([]string{key}, below...), true
		}
	}
	return nil, false
}

func (m *merger) add(in input) {
	m.descriptions = append(m.descriptions, cmp.Or(textOf(either(in.doc, "Description")), in.path))
	for key, section := range in.doc.All() {
		switch {
		case section.Kind == value.Null || strings.EqualFold(key, "Description") || slices.Contains(versionKeys, key):
		case key == "Transform" || key == "parameter_groups":
			m.unite(key, section, in.path)
		case section.Kind == value.Map:
			for name, v := range section.All() {
				if key == m.key("Resources") && !in.brought[name] && m.hasRoles(v) {
					m.join(name, entry{v, in.path})
				} else {
					m.put(m.section(key), key+".", name, entry{v, in.path})
				}
			}
		case slices.Contains(namedSections, strings.ToLower(key)):
			m.failf("%s: %s must be a mapping of names to declarations", in.path, key)
		default:
			m.put(m.whole, "", key, entry{section, in.path})
		}
	}
}

// unite adds the items that a section which is a list, or one item of a list, does not have yet.
func (m *merger) unite(key string, v *value.Value, file string) {
	first, taken := m.whole[key]
	if !taken || value.Same(first.value, v) {
		m.whole[key] = entry{v, file}
		return
	}
	items := slices.Clone(asItems(first.value))
	for _, item := range asItems(v) {
		if !slices.ContainsFunc(items, func(other *value.Value) bool { return value.Same(item, other) }) {
			items = append(items, item)
		}
	}
	m.whole[key] = entry{value.NewList(items...), file}
}

func asItems(v *value.Value) []*value.Value {
	if v.Kind == value.List {
		return v.Items
	}
	return []*value.Value{v}
}

func values(entries map[string]entry) *value.Value {
	out := make(map[string]*value.Value, len(entries))
	for name, e := range entries {
		out[name] = e.value
	}
	return value.NewMap(out)
}

// document returns the merged template, not yet scaled.
func (m *merger) document() *value.Value {
	m.placeRoles()
	doc := values(m.whole).Set(m.key("Description"), value.Str(strings.Join(m.descriptions, ","))).Set(m.versionKey, value.Str(m.version))
	for _, key := range slices.Sorted(maps.Keys(m.sections)) {
		if e, taken := m.whole[key]; taken {
			m.failf("%s conflicts: it is a mapping in one template, and not in %s; make it one in both", key, e.file)
		}
		doc = doc.Set(key, values(m.sections[key]))
	}
	return m.withoutImages(m.rewrite(doc))
}
