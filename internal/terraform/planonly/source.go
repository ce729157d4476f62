package planonly

import (
	"slices"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/plan"
)

// source is one thing that an expression reads. It has a block, a value, or the name of what is lost.
type source struct {
	// block holds the managed instances that are read.
	block     *block
	instances []*instance
	// path leads to their attribute. It is empty after a splat or a computed key, and before Terraform 0.15.
	path []string
	// open is set if the plan does not say which of the block's instances are meant.
	open bool
	// anyCall is set if it does not say which instance of a module is meant either.
	anyCall bool

	// value is that of a variable, constant or data source, and may be unknown.
	value *value.Value

	// lost names something that a plan does not describe, such as a local.
	lost string
	// lostIn is the module whose names that may refer to. It is nil if it can refer to none.
	lostIn *module

	secret bool
	// indirect is set if it is read only as the argument of a data source, or only waited for.
	indirect bool
}

// computed is the value of a source that reads nothing, but that the plan does not give.
var computed = value.Str("\x00")

// orderSource returns the source that a depends_on gives. Its path names no attribute.
func orderSource(after []*instance) source {
	return source{block: after[0].block, instances: after, path: []string{""}, indirect: true}
}

// onlyOrders reports whether it is an orderSource.
func (s source) onlyOrders() bool { return s.indirect && len(s.path) == 1 && s.path[0] == "" }

func (s source) isLost() bool     { return s.lost != "" }
func (s source) isSecret() bool   { return s.secret }
func (s source) isIndirect() bool { return s.indirect }
func (s source) isEmpty() bool    { return s.value != nil && s.value.Empty() }
func (s source) isUnknown() bool  { return s.value != nil && !s.value.Known() }

// isGiven reports whether the plan gives the source's whole value.
func (s source) isGiven() bool { return s.value != nil && s.value != computed && s.value.Known() }

// attribute returns the first name of the path, or "".
func (s source) attribute() string {
	if len(s.path) == 0 {
		return ""
	}
	return s.path[0]
}

// mayRead reports whether an instance's attribute may be what the source stands for.
func (s source) mayRead(in *instance, attribute string) bool {
	if in.block != s.block {
		return false
	}
	sameInstance := s.open || in == s.instances[0]
	sameAttribute := len(s.path) == 0 || s.path[0] == attribute
	return sameInstance && sameAttribute
}

func (s source) same(other source) bool {
	return s.block == other.block && s.value == other.value && s.lost == other.lost && s.lostIn == other.lostIn &&
		s.secret == other.secret && s.indirect == other.indirect &&
		slices.Equal(s.path, other.path) && slices.Equal(s.instances, other.instances)
}

// only narrows an open source to one instance.
func (s source) only(in *instance) source {
	s.instances = []*instance{in}
	s.open = false
	return s
}

// narrow returns what a path may read of the source. The expressions between
// are not known, so a path that does not fit is passed over.
func (s source) narrow(path []addr.Part) source {
	switch {
	case len(path) == 0 || s.indirect:
	case s.value != nil:
		if part := plan.At(s.value, texts(path)); part != nil {
			s.value = part
		} else if s.value.Kind == value.Map { // it is an optional attribute that is not set
			s.value = value.Nil
		}
	case s.block != nil:
		if in, ok := s.block.byKey[path[0].Text]; ok && s.open {
			s = s.only(in)
			path = path[1:]
		}
		if len(s.path) == 0 && len(path) > 0 && s.instances[0].values.Get(path[0].Text) != nil {
			s.path = texts(path)
		}
	}
	return s
}

// hasKey reports whether the source is a map, or an open block, that has a key.
func (s source) hasKey(key string) bool {
	if s.open {
		return s.block.byKey[key] != nil
	}
	return s.value.Get(key) != nil
}

// sources is all that one expression reads.
type sources []source

func (list sources) any(test func(source) bool) bool { return slices.ContainsFunc(list, test) }

// firstLost returns the name of the first lost source, or "".
func (list sources) firstLost() string {
	if i := slices.IndexFunc(list, source.isLost); i >= 0 {
		return list[i].lost
	}
	return ""
}

// maxSearched bounds the lists that are searched for a repeat, which takes quadratic time.
const maxSearched = 64

// with appends a source, unless it is found to be there already.
func (list sources) with(s source) sources {
	if len(list) <= maxSearched && list.any(s.same) {
		return list
	}
	return append(list, s)
}

func texts(parts []addr.Part) []string {
	list := make([]string, len(parts))
	for i, part := range parts {
		list[i] = part.Text
	}
	return list
}

// cutKey takes a key off the start of a path.
func cutKey(path []addr.Part) (key string, rest []addr.Part, ok bool) {
	if len(path) == 0 || !path[0].IsKey {
		return "", path, false
	}
	return path[0].Text, path[1:], true
}
