package merge

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/intrinsic"
)

// mapKey lists something of every copy: {Merge::Map: {Node0: x}} becomes a list of each copy's x.
const mapKey = "Merge::Map"

// proseKeys are those whose text is for people, and so is not scaled.
var proseKeys = []string{"Description", "description", "ConstraintDescription"}

// scaler makes the copies that scalings ask for, and turns each Merge::Map into the sorted
// list of its values.
//
// Values need not be known. A Native is scaled by its name, and fans out where text would:
// as an item of a list that is not inside a Concat or Call.
type scaler struct {
	budget budget
	groups []*group
	// path holds the keys that lead to the value at hand.
	path []string
	// openCalls counts the Concat and Call values around it.
	openCalls int
	errs      []error
	reported  map[string]bool
}

// runScaler returns what walk makes with a scaler, or else an error that joins every fault.
func runScaler[T any](scalings []Scaling, l limits.Limits, walk func(s *scaler) *T) (scaled *T, err error) {
	defer limits.Recover(&err)
	groups, err := groupsOf(scalings, l)
	if err != nil {
		return nil, err
	}
	s := &scaler{budget: budget{limits: l}, groups: groups, reported: map[string]bool{}}
	result := walk(s)
	if len(s.errs) > 0 {
		return nil, errors.Join(s.errs...)
	}
	return result, nil
}

// failf reports a fault once, however many copies have it.
func (s *scaler) failf(format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	if where := addr.JoinPath("", s.path...); where != "" {
		message = where + ": " + message
	}
	if !s.reported[message] {
		s.reported[message] = true
		s.errs = append(s.errs, errors.New(message))
	}
}

func (s *scaler) failMisplacedMap() {
	s.failf("%s must be the only key of its mapping, and hold a mapping of names to values", mapKey)
}

func (s *scaler) spend(bytes int) { s.budget.spend(bytes, "the scaled template") }

// payForValue charges for a value of the result, with its indentation.
func (s *scaler) payForValue(text string) { s.spend(len(text) + len(s.path)) }

// enter pays for a key and goes below it, until leave.
func (s *scaler) enter(key string) {
	s.spend(len(key))
	s.path = append(s.path, key)
}

func (s *scaler) leave() { s.path = s.path[:len(s.path)-1] }

// groupOf returns the group that scales a name, or nil.
func (s *scaler) groupOf(name string) *group {
	for _, g := range s.groups {
		if strings.HasPrefix(name, g.original) {
			return g
		}
	}
	return nil
}

// single scales a name in a place that holds exactly one.
func (s *scaler) single(name string, in *within) string {
	g := s.groupOf(name)
	if g == nil {
		return name
	}
	stems := in.stems(g)
	if len(stems) != 1 {
		s.failf("%.80q stands for %d copies where exactly one fits; move it under a key that starts with %s, or list the copies with %s",
			name, len(stems), g.original, mapKey)
		return name
	}
	return g.rename(name, stems[0])
}

func (s *scaler) value(v *value.Value, in *within) *value.Value {
	s.payForValue(v.Text)
	switch v.Kind {
	case value.String, value.Native:
		if name := s.single(v.Text, in); name != v.Text {
			return v.Renamed(name)
		}
	case value.List:
		return s.list(v, in)
	case value.Map:
		return s.mapping(v, in)
	case value.Concat, value.Call:
		return s.call(v, in)
	}
	return v
}

func (s *scaler) call(v *value.Value, in *within) *value.Value {
	s.openCalls++
	scaled := v.MapItems(func(i int, item *value.Value) *value.Value {
		if v.Kind == value.Concat && i > 0 && item.Kind == value.String {
			return item // only the start of a text is scaled
		}
		return s.value(item, in)
	})
	s.openCalls--
	return scaled
}

// list puts an item for each copy in place of one that names them all.
func (s *scaler) list(v *value.Value, in *within) *value.Value {
	fansOut := func(item *value.Value) bool {
		if item.Kind != value.String && item.Kind != value.Native {
			return false
		}
		g := s.groupOf(item.Text)
		return g != nil && len(in.stems(g)) != 1
	}
	if !slices.ContainsFunc(v.Items, fansOut) || s.atOperands() {
		return mapItems(v, func(item *value.Value) *value.Value { return s.value(item, in) })
	}
	var items []*value.Value
	for _, item := range v.Items {
		if !fansOut(item) {
			items = append(items, s.value(item, in))
			continue
		}
		g := s.groupOf(item.Text)
		for _, stem := range in.stems(g) {
			s.payForValue(item.Text)
			items = append(items, item.Renamed(g.rename(item.Text, stem)))
		}
	}
	return v.WithItems(items)
}

// atOperands reports whether a list here holds a function's operands, which would change
// places if one of them fanned out.
func (s *scaler) atOperands() bool {
	if s.openCalls > 0 {
		return true
	}
	return len(s.path) > 0 && words.isPositional(s.path[len(s.path)-1])
}

func (s *scaler) mapping(v *value.Value, in *within) *value.Value {
	if v.Get(mapKey) != nil {
		return s.listOfCopies(v)
	}
	if sub, ok := intrinsic.AsSub(v); ok {
		sub.Text = s.value(sub.Text, in)
		sub = sub.Renamed(func(name string) string { return s.single(name, in) })
		sub = sub.MapLocals(func(local *value.Value) *value.Value { return s.value(local, in) })
		return sub.Value()
	}
	if !slices.ContainsFunc(v.Keys, func(key string) bool { return s.groupOf(key) != nil }) {
		return v.MapItems(func(i int, item *value.Value) *value.Value { return s.entry(v.Keys[i], item, in) })
	}
	copies := value.NewMap(copyEntries(s, v.Keys, in, func(key, _ string, in *within) *value.Value {
		return s.entry(key, v.Get(key), in)
	}))
	rekeyed := *v // which keeps its type and flags
	rekeyed.Keys = copies.Keys
	return rekeyed.WithItems(copies.Items)
}

// listOfCopies expands a Merge::Map. Its keys fan out afresh, even inside a copy.
func (s *scaler) listOfCopies(v *value.Value) *value.Value {
	body := v.Get(mapKey)
	if len(v.Keys) > 1 || body.Kind != value.Map || body.Get(mapKey) != nil {
		s.failMisplacedMap()
		return v
	}
	items := slices.Clone(s.entry(mapKey, body, nil).Items)
	slices.SortStableFunc(items, compare)
	return value.NewList(items...)
}

// entry scales the value of a key. A nil value is no entry, and stays nil.
func (s *scaler) entry(key string, v *value.Value, in *within) *value.Value {
	if v == nil {
		return nil
	}
	s.enter(key)
	if v.Kind == value.String && slices.Contains(proseKeys, key) {
		s.spend(len(v.Text))
	} else {
		v = s.value(v, in)
	}
	s.leave()
	return v
}

// copyEntries scales the entries of a mapping or of a section, and returns them by their
// new names. It calls scale once for a key that is not scaled, and otherwise for each copy.
func copyEntries[T any](s *scaler, keys []string, in *within, scale func(key, name string, in *within) *T) map[string]*T {
	entries := make(map[string]*T, len(keys))
	put := func(key, name string, in *within) {
		entry := scale(key, name, in)
		if entries[name] != nil {
			s.failf("a scaled copy is named %s, and so is another key; rename that key, or skip the copy's index", name)
		}
		entries[name] = entry
	}
	for _, key := range keys {
		g := s.groupOf(key)
		if g == nil {
			put(key, key, in)
			continue
		}
		stems := in.stems(g)
		for i, stem := range stems {
			put(key, g.rename(key, stem), &within{group: g, stem: stems[i : i+1], outer: in})
		}
	}
	return entries
}
