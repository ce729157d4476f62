package merge

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
)

const mapKey = "Merge::Map"

// Scaling copies all that starts with Prefix and "0", once for each index below
// Count that is not in Skip.
type Scaling struct {
	Prefix string
	Count  int
	Skip   []int
}

// ParseScaling reads PREFIX=COUNT[,SKIP...].
func ParseScaling(text string, l limits.Limits) (Scaling, error) {
	prefix, numbers, _ := strings.Cut(text, "=")
	s := Scaling{Prefix: prefix}
	for i, field := range strings.Split(numbers, ",") {
		n, err := strconv.Atoi(strings.TrimSpace(field))
		switch {
		case i > 0 && field == "":
		case prefix == "" || err != nil || n < 0:
			return Scaling{}, fmt.Errorf("the scaling %q is not PREFIX=COUNT[,SKIP...] with whole numbers, such as Node=5,1,2", text)
		case i == 0:
			s.Count = n
		default:
			s.Skip = append(s.Skip, n)
		}
	}
	if s.Count > l.Copies {
		return Scaling{}, limits.Exceeded(limits.Copies, l.Copies, "the scaling "+text)
	}
	return s, nil
}

// Scale makes the copies that scalings ask for, and turns each Merge::Map
// into the sorted list of its values. Of two scalings of a prefix the last
// counts. The error joins every fault that was found.
//
// doc need not be known. A Native is scaled by its name, and fans out where text
// would: as an item of a list that is not inside a Concat or Call.
func Scale(doc *value.Value, scalings []Scaling, l limits.Limits) (scaled *value.Value, err error) {
	defer limits.Recover(&err)
	s := scaler{budget: budget{limits: l}, reported: map[string]bool{}}
	for _, scaling := range slices.Backward(scalings) {
		if scaling.Count > l.Copies {
			return nil, limits.Exceeded(limits.Copies, l.Copies, "the scaling of "+scaling.Prefix)
		}
		g := &group{first: scaling.Prefix + "0"}
		for i := range scaling.Count {
			if !slices.Contains(scaling.Skip, i) {
				g.stems = append(g.stems, scaling.Prefix+strconv.Itoa(i))
			}
		}
		s.groups = append(s.groups, g)
	}
	slices.SortStableFunc(s.groups, func(a, b *group) int { return len(b.first) - len(a.first) })
	if scaled = s.value(doc, nil); len(s.errs) > 0 {
		return nil, errors.Join(s.errs...)
	}
	return scaled, nil
}

// group is a scaling with the start of each copy's names spelled out.
type group struct {
	first string
	stems []string
}

// within is the chain of copies that a value stands in, innermost first.
type within struct {
	group *group
	stem  []string // one of the group's
	outer *within
}

type scaler struct {
	budget
	groups   []*group // longest first
	path     []string
	calls    int // how many Concat and Call values are open
	errs     []error
	reported map[string]bool
}

const scaledTemplate = "the scaled template"

// failf reports a fault once, however many copies have it.
func (s *scaler) failf(format string, args ...any) {
	message := addr.JoinPath("", s.path...) + ": " + fmt.Sprintf(format, args...)
	if !s.reported[message] {
		s.reported[message] = true
		s.errs = append(s.errs, errors.New(strings.TrimPrefix(message, ": ")))
	}
}

// match returns the group of a name, or nil, and the stems that the name takes here.
func (s *scaler) match(name string, in *within) (*group, []string) {
	for _, g := range s.groups {
		if strings.HasPrefix(name, g.first) {
			for ; in != nil; in = in.outer {
				if in.group == g {
					return g, in.stem
				}
			}
			return g, g.stems
		}
	}
	return nil, nil
}

// single scales a name in a place that holds exactly one.
func (s *scaler) single(name string, in *within) string {
	g, stems := s.match(name, in)
	if g == nil {
		return name
	}
	if len(stems) != 1 {
		s.failf("%.80q stands for %d copies where exactly one fits; move it under a key that starts with %s, or list the copies with %s",
			name, len(stems), g.first, mapKey)
		return name
	}
	return stems[0] + name[len(g.first):]
}

func named(v *value.Value) bool { return v.Kind == value.String || v.Kind == value.Native }

func (s *scaler) value(v *value.Value, in *within) *value.Value {
	s.spend(len(v.Text)+len(s.path), scaledTemplate)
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
		s.calls++
		defer func() { s.calls-- }()
		return v.MapItems(func(i int, item *value.Value) *value.Value {
			if v.Kind == value.Concat && i > 0 && item.Kind == value.String {
				return item // the middle of a text
			}
			return s.value(item, in)
		})
	}
	return v
}

// positional reports whether the list under a key holds a function's operands,
// which would change places if one of them fanned out.
func positional(key string) bool {
	switch key {
	case "get_attr", "get_param", "if", "equals", "contains", "list_join", "str_split":
		return true
	}
	return strings.HasPrefix(key, "Fn::")
}

func (s *scaler) list(v *value.Value, in *within) *value.Value {
	fans := func(item *value.Value) bool {
		g, stems := s.match(item.Text, in)
		return g != nil && len(stems) != 1 && named(item)
	}
	if s.calls > 0 || !slices.ContainsFunc(v.Items, fans) || len(s.path) > 0 && positional(s.path[len(s.path)-1]) {
		return mapItems(v, func(item *value.Value) *value.Value { return s.value(item, in) })
	}
	var items []*value.Value
	for _, item := range v.Items {
		if !fans(item) {
			items = append(items, s.value(item, in))
			continue
		}
		g, stems := s.match(item.Text, in)
		for _, stem := range stems {
			s.spend(len(item.Text)+len(s.path), scaledTemplate)
			items = append(items, item.Renamed(stem+item.Text[len(g.first):]))
		}
	}
	return v.WithItems(items)
}

func (s *scaler) mapping(v *value.Value, in *within) *value.Value {
	if body := v.Get(mapKey); body != nil {
		if len(v.Keys) > 1 || body.Kind != value.Map || body.Get(mapKey) != nil {
			s.failf("%s must be the only key of its mapping, and hold a mapping of names to values", mapKey)
			return v
		}
		items := slices.Clone(s.entry(mapKey, body, nil).Items)
		slices.SortStableFunc(items, compare)
		return value.NewList(items...)
	}
	if call, ok := asSub(v); ok {
		call.text = s.value(call.text, in)
		call = call.renamed(func(name string) string { return s.single(name, in) })
		return call.mapLocals(func(item *value.Value) *value.Value { return s.value(item, in) }).value()
	}
	if !slices.ContainsFunc(v.Keys, func(key string) bool { g, _ := s.match(key, in); return g != nil }) {
		return v.MapItems(func(i int, item *value.Value) *value.Value { return s.entry(v.Keys[i], item, in) })
	}
	entries := make(map[string]*value.Value, len(v.Keys))
	put := func(key string, item *value.Value) {
		if entries[key] != nil {
			s.failf("a scaled copy is named %s, and so is another key; rename that key, or skip the copy's index", key)
		}
		entries[key] = item
	}
	for key, item := range v.All() {
		g, stems := s.match(key, in)
		if g == nil {
			put(key, s.entry(key, item, in))
		}
		for i, stem := range stems {
			put(stem+key[len(g.first):], s.entry(key, item, &within{g, stems[i : i+1], in}))
		}
	}
	copies := value.NewMap(entries)
	rekeyed := *v
	rekeyed.Keys = copies.Keys
	return rekeyed.WithItems(copies.Items)
}

func (s *scaler) entry(key string, v *value.Value, in *within) *value.Value {
	s.spend(len(key), scaledTemplate)
	if v.Kind == value.String && (key == "Description" || key == "description" || key == "ConstraintDescription") {
		s.spend(len(v.Text), scaledTemplate)
		return v
	}
	s.path = append(s.path, key)
	v = s.value(v, in)
	s.path = s.path[:len(s.path)-1]
	return v
}
