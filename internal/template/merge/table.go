package merge

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
)

// findings collects what is wrong with the inputs, so that one run shows all of it.
type findings struct {
	errs     []error
	warnings []string
}

func (f *findings) failf(format string, args ...any) {
	f.errs = append(f.errs, fmt.Errorf(format, args...))
}

func (f *findings) warnf(format string, args ...any) {
	f.warnings = append(f.warnings, fmt.Sprintf(format, args...))
}

// table joins entries from several files by name.
type table[T any] struct {
	findings *findings
	// label goes before an entry's name in a message.
	label   string
	entries map[string]*T
	// files gives the file that first gave each entry.
	files map[string]string
	// written returns an entry as its file has it.
	written func(entry *T) *value.Value
}

// newTable returns the table of one of the model's sections.
func newTable[T any](f *findings, s section[T]) *table[T] {
	return &table[T]{
		findings: f,
		label:    s.key + ".",
		entries:  map[string]*T{},
		files:    map[string]string{},
		written:  s.written,
	}
}

// newValueTable returns a table of plain values.
func newValueTable(f *findings, label string) *table[value.Value] {
	t := newTable(f, section[value.Value]{written: func(v *value.Value) *value.Value { return v }})
	t.label = label
	return t
}

// put adds an entry. Under a name that is taken it must be equal to the first.
func (t *table[T]) put(name string, entry *T, file string) {
	first := t.entries[name]
	if first == nil {
		t.entries[name] = entry
		t.files[name] = file
		return
	}
	if path, differs := difference(t.written(first), t.written(entry)); differs {
		where := cmp.Or(addr.JoinPath("", path...), "its value")
		t.findings.failf("%s%s conflicts: %s and %s differ in %s; make them equal, or rename one", t.label, name, t.files[name], file, where)
	}
}

// putAll adds one file's entries, in the order of their names.
func (t *table[T]) putAll(entries map[string]*T, file string) {
	for name, entry := range inOrder(entries) {
		t.put(name, entry, file)
	}
}

// difference returns the path to the first place where two values differ. The values stay
// out of messages, as they may be passwords.
func difference(a, b *value.Value) (path []string, differs bool) {
	if a == nil || b == nil || a.Kind != value.Map || b.Kind != value.Map {
		return nil, !value.Same(a, b)
	}
	keys := slices.Concat(a.Keys, b.Keys)
	slices.Sort(keys)
	for _, key := range slices.Compact(keys) {
		if below, differs := difference(a.Get(key), b.Get(key)); differs {
			return append([]string{key}, below...), true
		}
	}
	return nil, false
}
