package merge

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/intrinsic"
)

// include names a part of a file.
type include struct {
	path string
	// folders lists where path may start, beside the including file's own folder.
	folders []folder
	// keys lead to the part. Each is a key of a mapping or an index of a list.
	keys []string
	// params holds the values that replace references in the part, or is nil.
	params *value.Value
}

// expander deals with the includes in a part of a file.
type expander func(part *value.Value, from file) (*value.Value, error)

// follow returns the mapping that an include names, once expand has dealt with it.
func (ld *loader) follow(in include, from file, expand expander) (*value.Value, error) {
	if !mapOrNothing(in.params) {
		return nil, errors.New("the parameters of an include must be a mapping of names to values")
	}
	doc, f, err := ld.find(in, from)
	if err != nil {
		return nil, err
	}
	name := f.String()
	if len(in.keys) > 0 {
		name += " at " + strings.Join(in.keys, ".")
	}
	if i := slices.Index(ld.chain, name); i >= 0 {
		return nil, fmt.Errorf("the includes form a loop, %s -> %s; remove one", strings.Join(ld.chain[i:], " -> "), name)
	}
	if len(ld.chain) > ld.limits.IncludeDepth {
		panic(limits.Exceeded(limits.IncludeDepth, ld.limits.IncludeDepth, "the chain of includes from "+ld.chain[0]+" to "+name))
	}

	part, err := descend(doc, in.keys, name)
	if err != nil {
		return nil, err
	}
	ld.payFor(part)
	if in.params != nil {
		part = ld.bind(part, in.params)
	}
	if part.Kind != value.Map {
		return nil, fmt.Errorf("%s is not a mapping, so it cannot be included; name one with the subkey", name)
	}

	ld.chain = append(ld.chain, name)
	expanded, err := expand(part, f)
	ld.chain = ld.chain[:len(ld.chain)-1]
	return expanded, err
}

// payFor charges for a value that is brought into the template.
func (ld *loader) payFor(v *value.Value) { ld.charge(v, 0, ld.chain[0]) }

// descend follows keys into a document. name is that of the part, for the error.
func descend(v *value.Value, keys []string, name string) (*value.Value, error) {
	for _, key := range keys {
		next := v.Get(key)
		if i, err := strconv.Atoi(key); err == nil && i >= 0 && i < len(v.Elements()) {
			next = v.Items[i]
		}
		if next == nil {
			return nil, fmt.Errorf("there is nothing in %s: the key %q is missing%s", name, key, diag.DidYouMean(key, v.Keys))
		}
		v = next
	}
	return v, nil
}

// find parses the first file that exists of those that an include may mean.
func (ld *loader) find(in include, from file) (*value.Value, file, error) {
	if in.path == "" {
		return nil, file{}, errors.New("an include needs the path of a file")
	}
	candidates := in.candidates(from)
	if len(candidates) == 0 {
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

// candidates lists the files that the path may mean without leaving their folders.
func (in include) candidates(from file) []file {
	if path.IsAbs(in.path) {
		return nil
	}
	var files []file
	for _, top := range in.folders {
		files = append(files, file{folder: top, name: path.Clean(in.path)})
	}
	files = append(files, file{folder: from.folder, name: path.Join(path.Dir(from.name), in.path)})
	return slices.DeleteFunc(files, func(f file) bool { return !fs.ValidPath(f.name) })
}

// bind puts the values of an include's parameters in place of the references to them.
func (ld *loader) bind(v, params *value.Value) *value.Value {
	if name := referent(v); name != "" {
		return cmp.Or(ld.argument(params, name), v)
	}
	below := func(item *value.Value) *value.Value { return ld.bind(item, params) }
	sub, isSub := intrinsic.AsSub(v)
	if !isSub {
		return mapItems(v, below)
	}

	// A value may be a call, which has no place in the text. So it becomes a local variable.
	sub = sub.MapLocals(below)
	locals := sub.Locals
	sub.Renamed(func(name string) string {
		given := ld.argument(params, name)
		if given != nil && strings.Contains(sub.Text.Text, "${"+name+"}") {
			locals = locals.Set(name, given)
		}
		return name
	})
	sub.Locals = locals
	return sub.Value()
}

// argument returns the value of an include's parameter, or nil, and pays for one use of it.
func (ld *loader) argument(params *value.Value, name string) *value.Value {
	given := params.Get(name)
	if given != nil {
		ld.payFor(given)
	}
	return given
}
