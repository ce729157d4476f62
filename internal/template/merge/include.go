package merge

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
)

const (
	spliceKey   = "__include__"
	fileInclude = "FileInclude"
)

// Load parses a template and expands its FileInclude resources and __include__
// keys. Their paths are from the top of files, or else from the including file,
// and cannot leave files.
func Load(files fs.FS, name string, l limits.Limits) (doc *value.Value, err error) {
	defer limits.Recover(&err)
	top := folder{files: files}
	ld, f := newLoader(l, top, top), file{top, name}
	if doc, err = ld.parse(f); err != nil {
		return nil, err
	}
	doc, _, err = ld.expand(doc, f)
	return doc, err
}

// folder is a tree that includes may read. Messages put label before its paths.
type folder struct {
	files fs.FS
	label string
}

type file struct {
	folder
	name string
}

func (f file) String() string { return path.Join(f.label, f.name) }

type loader struct {
	budget
	// The paths of __include__ start at splices, and those of FileInclude at resources.
	splices, resources folder
	parsed             map[string]*value.Value
	// open lists the includes that are being expanded, outermost first.
	open []string
}

func newLoader(l limits.Limits, splices, resources folder) *loader {
	return &loader{budget: budget{limits: l}, splices: splices, resources: resources, parsed: map[string]*value.Value{}}
}

func (ld *loader) parse(f file) (*value.Value, error) {
	if doc := ld.parsed[f.String()]; doc != nil {
		return doc, nil
	}
	if info, err := fs.Stat(f.files, f.name); err != nil {
		return nil, err
	} else if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a file", f)
	}
	r, err := f.files.Open(f.name)
	if err != nil {
		return nil, err
	}
	doc, err := parseAndClose(r, f.String(), ld.limits)
	ld.parsed[f.String()] = doc
	return doc, err
}

func parseAndClose(r io.ReadCloser, name string, l limits.Limits) (*value.Value, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(l.FileBytes)+1))
	if err := errors.Join(err, r.Close()); err != nil {
		return nil, err
	}
	return Parse(data, name, l)
}

// expand also returns the names of the resources that FileInclude brought.
func (ld *loader) expand(doc *value.Value, f file) (*value.Value, map[string]bool, error) {
	if doc.Kind != value.Map {
		return nil, nil, fmt.Errorf("%s is not a template: it must be a mapping of sections such as Resources", f)
	}
	ld.open = []string{f.String()}
	doc, err := ld.splice(doc, f)
	if err != nil {
		return nil, nil, err
	}
	brought := map[string]bool{}
	var errs []error
	for _, section := range []string{"Resources", "resources"} {
		if resources := doc.Get(section); resources != nil && resources.Kind == value.Map {
			doc = doc.Set(section, resources.MapItems(func(i int, r *value.Value) *value.Value {
				body, err := ld.resource(r, f)
				if err != nil {
					errs = append(errs, fmt.Errorf("%s: %s: %w", f, resources.Keys[i], err))
					return r
				}
				brought[resources.Keys[i]] = body != r
				return body
			}))
		}
	}
	if len(errs) > 0 {
		return nil, nil, errors.Join(errs...)
	}
	(&budget{limits: ld.limits}).charge(doc, 0, f.String())
	return doc, brought, nil
}

// either returns an entry whose key is capitalised, or in lower case as HOT has it.
func either(v *value.Value, key string) *value.Value {
	return cmp.Or(v.Get(key), v.Get(strings.ToLower(key)))
}

func textOf(v *value.Value) string {
	if v == nil {
		return ""
	}
	return v.Text
}

// resource returns what a FileInclude stands for, and any other resource as it is.
func (ld *loader) resource(r *value.Value, from file) (*value.Value, error) {
	if textOf(either(r, "Type")) != fileInclude {
		return r, nil
	}
	in := include{path: textOf(either(r, "Path")), params: either(r, "Parameters"), folders: []folder{ld.resources}}
	if key := textOf(either(r, "SubKey")); key != "" {
		in.keys = strings.Split(key, ".")
	}
	return ld.follow(in, from, ld.resource)
}

// splice expands the __include__ keys of v and of the mappings below it.
func (ld *loader) splice(v *value.Value, from file) (*value.Value, error) {
	if v.Kind != value.Map {
		return v, nil
	}
	spec := v.Get(spliceKey)
	if spec != nil {
		v = v.Set(spliceKey, nil)
	}
	var errs []error
	v = mapItems(v, func(item *value.Value) *value.Value {
		spliced, err := ld.splice(item, from)
		if err != nil {
			errs = append(errs, err)
		}
		return cmp.Or(spliced, item)
	})
	if spec == nil || len(errs) > 0 {
		return v, errors.Join(errs...)
	}
	in := include{path: spec.TextAt("path"), params: spec.Get("params"), folders: []folder{ld.splices, ld.resources}}
	if key := spec.Get("subkey"); key != nil {
		in.keys = []string{key.Text}
	}
	brought, err := ld.follow(in, from, ld.splice)
	if err != nil {
		return nil, fmt.Errorf("%s: %s: %w", from, spliceKey, err)
	}
	entries := v.Entries()
	for key, item := range brought.All() {
		if own := entries[key]; own != nil && !value.Same(own, item) {
			errs = append(errs, fmt.Errorf("%s: %s differs from the one that %s brings from %s; remove or rename one", from, key, spliceKey, in.path))
		}
		entries[key] = item
	}
	return value.NewMap(entries), errors.Join(errs...)
}

// include names a part of a file.
type include struct {
	path    string
	keys    []string
	params  *value.Value
	folders []folder
}

// follow returns the mapping that an include names, once expand has dealt with the includes in it.
func (ld *loader) follow(in include, from file, expand func(*value.Value, file) (*value.Value, error)) (*value.Value, error) {
	if in.params != nil && in.params.Kind != value.Map && in.params.Kind != value.Null {
		return nil, errors.New("the parameters of an include must be a mapping of names to values")
	}
	v, f, err := ld.find(in, from)
	if err != nil {
		return nil, err
	}
	part := f.String()
	if len(in.keys) > 0 {
		part += " at " + strings.Join(in.keys, ".")
	}
	if i := slices.Index(ld.open, part); i >= 0 {
		return nil, fmt.Errorf("the includes form a loop, %s -> %s; remove one", strings.Join(ld.open[i:], " -> "), part)
	}
	if len(ld.open) > ld.limits.IncludeDepth {
		panic(limits.Exceeded(limits.IncludeDepth, ld.limits.IncludeDepth, "the chain of includes from "+ld.open[0]+" to "+part))
	}
	for _, key := range in.keys {
		next := v.Get(key)
		if i, err := strconv.Atoi(key); err == nil && i >= 0 && i < len(v.Elements()) {
			next = v.Items[i]
		}
		if next == nil {
			return nil, fmt.Errorf("there is nothing in %s: the key %q is missing%s", part, key, diag.DidYouMean(key, v.Keys))
		}
		v = next
	}
	ld.charge(v, 0, ld.open[0])
	if in.params != nil {
		v = ld.bind(v, in.params)
	}
	if v.Kind != value.Map {
		return nil, fmt.Errorf("%s is not a mapping, so it cannot be included; name one with the subkey", part)
	}
	ld.open = append(ld.open, part)
	defer func() { ld.open = ld.open[:len(ld.open)-1] }()
	return expand(v, f)
}

func (ld *loader) find(in include, from file) (*value.Value, file, error) {
	if in.path == "" {
		return nil, file{}, errors.New("an include needs the path of a file")
	}
	var candidates []file
	for _, top := range in.folders {
		candidates = append(candidates, file{top, path.Clean(in.path)})
	}
	candidates = append(candidates, file{from.folder, path.Join(path.Dir(from.name), in.path)})
	candidates = slices.DeleteFunc(candidates, func(f file) bool { return !fs.ValidPath(f.name) })
	if path.IsAbs(in.path) || len(candidates) == 0 {
		return nil, file{}, fmt.Errorf("%s is outside the folders that includes may read; move it beside the template, and give a relative path", in.path)
	}
	var tried []string
	for _, f := range candidates {
		if doc, err := ld.parse(f); !errors.Is(err, fs.ErrNotExist) {
			return doc, f, err
		}
		tried = append(tried, f.String())
	}
	return nil, file{}, fmt.Errorf("there is no file %s; correct the path", strings.Join(slices.Compact(tried), " or "))
}

// bind puts the values of an include's parameters in place of the references to them.
func (ld *loader) bind(v, params *value.Value) *value.Value {
	lookup := func(name string) *value.Value {
		value := params.Get(name)
		if value != nil {
			ld.charge(value, 0, ld.open[0])
		}
		return value
	}
	if name := referent(v); name != "" {
		return cmp.Or(lookup(name), v)
	}
	below := func(item *value.Value) *value.Value { return ld.bind(item, params) }
	s, ok := asSub(v)
	if !ok {
		return mapItems(v, below)
	}
	s = s.mapLocals(below)
	s.renamed(func(name string) string {
		if value := lookup(name); value != nil && strings.Contains(s.text.Text, "${"+name+"}") {
			s.locals = s.locals.Set(name, value)
		}
		return name
	})
	return s.value()
}
