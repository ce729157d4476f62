package merge

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
)

const (
	// spliceKey adds the keys of a mapping in another file to the mapping that it is in.
	spliceKey = "__include__"
	// fileInclude is the type of a resource that stands for one in another file.
	fileInclude = "FileInclude"
)

// Load parses a template and expands its FileInclude resources and __include__ keys. Their
// paths are from the top of files, or else from the including file, and cannot leave files.
func Load(files fs.FS, name string, l limits.Limits) (doc *value.Value, err error) {
	defer limits.Recover(&err)
	top := folder{files: files}
	ld := newLoader(l, top, top)
	f := file{folder: top, name: name}
	doc, err = ld.parse(f)
	if err != nil {
		return nil, err
	}
	doc, _, err = ld.expand(doc, f)
	return doc, err
}

// loader expands includes. One budget covers all that it brings in.
type loader struct {
	budget
	// The paths of __include__ start at spliceFolder, and those of FileInclude at resourceFolder.
	spliceFolder   folder
	resourceFolder folder
	parsed         map[string]*value.Value
	// chain names the template and the includes that are being expanded in it, outermost first.
	chain []string
}

func newLoader(l limits.Limits, spliceFolder, resourceFolder folder) *loader {
	return &loader{
		budget:         budget{limits: l},
		spliceFolder:   spliceFolder,
		resourceFolder: resourceFolder,
		parsed:         map[string]*value.Value{},
	}
}

// parse reads a file once, however often it is included.
func (ld *loader) parse(f file) (*value.Value, error) {
	name := f.String()
	if doc := ld.parsed[name]; doc != nil {
		return doc, nil
	}
	info, err := fs.Stat(f.files, f.name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a file", f)
	}
	r, err := f.files.Open(f.name)
	if err != nil {
		return nil, err
	}
	doc, err := parseAndClose(r, name, ld.limits)
	if err != nil {
		return nil, err
	}
	ld.parsed[name] = doc
	return doc, nil
}

// expand returns a template with its includes expanded, and the names of the resources
// that FileInclude brought.
func (ld *loader) expand(doc *value.Value, f file) (*value.Value, map[string]bool, error) {
	if doc.Kind != value.Map {
		return nil, nil, fmt.Errorf("%s is not a template: it must be a mapping of sections such as Resources", f)
	}
	ld.chain = []string{f.String()}
	doc, err := ld.splice(doc, f)
	if err != nil {
		return nil, nil, err
	}

	included := map[string]bool{}
	var errs []error
	// The format is not known yet, so both spellings are looked for.
	for _, key := range []string{formats.Legacy.Resources, formats.HOT.Resources} {
		resources := doc.Get(key)
		if resources == nil || resources.Kind != value.Map {
			continue
		}
		doc = doc.Set(key, resources.MapItems(func(i int, r *value.Value) *value.Value {
			name := resources.Keys[i]
			body, err := ld.resource(r, f)
			if err != nil {
				errs = append(errs, fmt.Errorf("%s: %s: %w", f, name, err))
				return r
			}
			included[name] = body != r
			return body
		}))
	}
	if len(errs) > 0 {
		return nil, nil, errors.Join(errs...)
	}

	// The template must be within the limits as a whole too.
	whole := budget{limits: ld.limits}
	whole.charge(doc, 0, f.String())
	return doc, included, nil
}

// resource returns what a FileInclude stands for, and any other resource as it is.
func (ld *loader) resource(r *value.Value, from file) (*value.Value, error) {
	if textInEitherCase(r, "Type") != fileInclude {
		return r, nil
	}
	in := include{
		path:    textInEitherCase(r, "Path"),
		params:  inEitherCase(r, "Parameters"),
		folders: []folder{ld.resourceFolder},
	}
	if key := textInEitherCase(r, "SubKey"); key != "" {
		in.keys = strings.Split(key, ".")
	}
	return ld.follow(in, from, ld.resource)
}

// splice expands the __include__ keys of v and of the mappings below it.
func (ld *loader) splice(v *value.Value, from file) (*value.Value, error) {
	if v.Kind != value.Map {
		return v, nil
	}
	request := v.Get(spliceKey)
	if request != nil {
		v = v.Set(spliceKey, nil)
	}
	var errs []error
	v = mapItems(v, func(item *value.Value) *value.Value {
		spliced, err := ld.splice(item, from)
		if err != nil {
			errs = append(errs, err)
			return item
		}
		return spliced
	})
	if len(errs) > 0 {
		return nil, errors.Join(errs...)
	}
	if request == nil {
		return v, nil
	}
	return ld.addIncluded(v, request, from)
}

// addIncluded returns a mapping with the keys that an __include__ asks for.
func (ld *loader) addIncluded(v, request *value.Value, from file) (*value.Value, error) {
	in := include{
		path:    request.TextAt("path"),
		params:  request.Get("params"),
		folders: []folder{ld.spliceFolder, ld.resourceFolder},
	}
	if key := request.Get("subkey"); key != nil {
		in.keys = []string{key.Text}
	}
	brought, err := ld.follow(in, from, ld.splice)
	if err != nil {
		return nil, fmt.Errorf("%s: %s: %w", from, spliceKey, err)
	}
	entries := v.Entries()
	var errs []error
	for key, item := range brought.All() {
		if own := entries[key]; own != nil && !value.Same(own, item) {
			errs = append(errs, fmt.Errorf("%s: %s differs from the one that %s brings from %s; remove or rename one", from, key, spliceKey, in.path))
		}
		entries[key] = item
	}
	return value.NewMap(entries), errors.Join(errs...)
}

// inEitherCase returns an entry whose key is as given, or else in lower case as HOT has it.
func inEitherCase(v *value.Value, key string) *value.Value {
	return cmp.Or(v.Get(key), v.Get(strings.ToLower(key)))
}

func textInEitherCase(v *value.Value, key string) string {
	if entry := inEitherCase(v, key); entry != nil {
		return entry.Text
	}
	return ""
}
