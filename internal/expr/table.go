package expr

import (
	"slices"
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

// table finds the elements of a large list without a search, so that index(names, each.key)
// does not compare all pairs. It only says which elements are worth comparing.
type table struct {
	// positions lists the elements by their searchKey, or by their instances if they are
	// identifiers such as ARNs. It is nil if neither can be done.
	positions map[string][]int
	// allText is set if each element is text, and none is empty.
	allText bool
	// inlined is how many elements, from the first on, have been recorded as inlined.
	inlined int
}

// tableOf returns the table of a List whose elements are known or can be, or are identifiers. Otherwise it returns nil.
func (e *Evaluator) tableOf(list *value.Value) *table {
	if list.Kind != value.List || !e.reuses(list) || !list.Inlinable() && list.Items[0].Kind != value.Ref {
		return nil
	}
	op := operation{name: "a table", within: e.at}
	t := e.cache.tables[identityOf(list)]
	switch {
	case t != nil:
		delete(e.cache.misses, op)
	case e.cache.missed(op):
		t = newTable(list)
		e.cache.tables[identityOf(list)] = t
		e.cache.count(list)
		e.cache.bytes += list.Size() + 2*slotBytes*len(list.Items)
		e.Spend(len(list.Items) + list.Size()/stepBytes)
		e.hold(0)
	}
	if t == nil || t.positions == nil {
		return nil
	}
	return t
}

func newTable(list *value.Value) *table {
	if !list.Inlinable() {
		return newTableOfIdentifiers(list)
	}
	t := &table{positions: make(map[string][]int, len(list.Items)), allText: true}
	for i, item := range list.Items {
		key, ok := searchKey(item)
		if !ok {
			return &table{}
		}
		t.positions[key] = append(t.positions[key], i)
		t.allText = t.allText && isFilledText(item)
	}
	return t
}

func newTableOfIdentifiers(list *value.Value) *table {
	if !allDistinct(list.Items) {
		return &table{}
	}
	t := &table{positions: make(map[string][]int, len(list.Items))}
	for i, item := range list.Items {
		t.positions[item.Text] = []int{i}
	}
	return t
}

// isFilledText reports whether a value is text other than "" once its variables are inlined.
func isFilledText(v *value.Value) bool {
	known := v.Defaults()
	return v.Inlinable() && v.TypeOf() == cty.String && known.Kind == value.String && known.Text != ""
}

// searchKey returns text that is the same for values that are equal once their variables
// are inlined. It reports false for one that cty does not compare part by part, such as a set.
func searchKey(v *value.Value) (string, bool) {
	var key strings.Builder
	ok := writeSearchKey(&key, v.Defaults())
	return key.String(), ok
}

func writeSearchKey(key *strings.Builder, v *value.Value) bool {
	if !v.Known() || v.IsSet() {
		return false
	}
	switch v.Kind {
	case value.String:
		key.WriteString(strconv.Quote(cty.NormalizeString(v.Text)))
	case value.Number:
		if !isPlainInteger(v) {
			return false
		}
		key.WriteString(v.Text)
	default:
		key.WriteString(v.Text)
	}
	key.WriteByte('(')
	for _, name := range v.Keys {
		if name != cty.NormalizeString(name) {
			return false
		}
		key.WriteString(name)
	}
	for _, item := range v.Items {
		if !writeSearchKey(key, item) {
			return false
		}
	}
	key.WriteByte(')')
	return true
}

// skipUnequal returns the position from which a list has to be searched. The elements
// before it differ, and are inlined as comparing them would have done.
func (e *Evaluator) skipUnequal(list, wanted *value.Value) int {
	if len(e.Open) > 0 || !isLarge(list) {
		return 0
	}
	if wanted.Kind == value.Ref {
		return e.skipOtherIdentifiers(list, wanted)
	}
	if !isFilledText(wanted) {
		return 0
	}
	t := e.tableOf(list)
	if t == nil || !t.allText {
		return 0
	}
	start := len(list.Items) - 1
	key, _ := searchKey(wanted)
	if found := t.positions[key]; found != nil {
		start = found[0]
	}
	if start > 0 {
		e.Known(wanted)
	}
	for ; t.inlined < start && !e.muted; t.inlined++ {
		e.Known(list.Items[t.inlined])
	}
	return start
}

// skipOtherIdentifiers returns the position of a reference in a list of identifiers, or else 0.
func (e *Evaluator) skipOtherIdentifiers(list, wanted *value.Value) int {
	if list.Inlinable() {
		return 0
	}
	t := e.tableOf(list)
	if t == nil || t.positions[wanted.Text] == nil {
		return 0
	}
	i := t.positions[wanted.Text][0]
	if equal, _ := decide(list.Items[i], wanted); !equal || !wanted.Is(value.NotEmpty) {
		return 0
	}
	return i
}

// foundIn returns the result of a search as one that is DerivedFrom the list and what was wanted.
// Each element of a large list may have a Use of its own, so all searches share one slice of those.
func (e *Evaluator) foundIn(result, list, wanted *value.Value) *value.Value {
	if !e.reuses(list) || !list.HoldsUses() || result.Kind == value.Opaque {
		return result.DerivedFrom(list, wanted)
	}
	q := question{operation: operation{name: "its uses", within: e.at}, operands: []*value.Value{list}}
	all := e.reuse(q, func() *value.Value { return value.Nil.DerivedFrom(list) })
	return result.DerivedFrom(all, wanted)
}

// search answers a call that looks for a few values in a large list, if all are known
// or can be. For any other it returns nil.
func (e *Evaluator) search(name string, args []*value.Value) *value.Value {
	if len(args) != 2 || !args[0].Inlinable() || !args[1].Inlinable() || !slices.ContainsFunc(args, e.reuses) {
		return nil
	}
	var find func(name string, a, b *value.Value) *value.Value
	switch name {
	case "index", "contains":
		find = e.searchOne
	case "setintersection", "setsubtract":
		find = e.searchSeveral
	default:
		return nil
	}
	a, _ := e.Known(args[0])
	b, _ := e.Known(args[1])
	if !a.Known() || !b.Known() {
		return nil
	}
	e.CheckSize(value.NewList(a, b).Size())
	return find(name, a, b)
}

// searchOne is index() and contains().
func (e *Evaluator) searchOne(name string, list, wanted *value.Value) *value.Value {
	key, ok := searchKey(wanted)
	if !ok || wanted.Kind == value.Null || name == "index" && list.IsSet() {
		return nil
	}
	t := e.tableOf(list)
	if t == nil {
		return nil
	}
	for _, i := range t.positions[key] {
		e.Spend(ctySteps + wanted.Size()/comparedBytes)
		if !list.Items[i].Cty().Equals(wanted.Cty()).RawEquals(cty.True) {
			continue
		}
		if name == "index" {
			return e.foundIn(value.Int(i), list, wanted)
		}
		return e.foundIn(value.True, list, wanted)
	}
	if name == "index" { // the function words the fault
		f, _ := e.builtin(name)
		return e.apply(name+"()", f, value.NewList(), wanted)
	}
	return e.foundIn(value.False, list, wanted)
}

// searchSeveral is setintersection() and setsubtract() for text. The function is given
// only those elements of the long list that can matter.
func (e *Evaluator) searchSeveral(name string, a, b *value.Value) *value.Value {
	args := []*value.Value{a, b}
	long := 1
	if name == "setintersection" && len(a.Items) > len(b.Items) {
		long = 0
	}
	list := args[long]
	few := args[1-long]
	isOther := func(item *value.Value) bool { return item.Kind != value.String }
	if few.Kind != value.List || len(few.Items) >= len(list.Items) || slices.ContainsFunc(few.Items, isOther) {
		return nil
	}
	t := e.tableOf(list)
	if t == nil || !t.allText {
		return nil
	}
	items := []*value.Value{list.Items[0]} // one stays, for its type
	for _, item := range few.Items {
		key, _ := searchKey(item)
		if found := t.positions[key]; found != nil {
			items = append(items, list.Items[found[0]])
		}
	}
	args[long] = value.NewList(items...).Typed(list.Type)
	f, _ := e.builtin(name)
	e.Spend(e.dearSteps(name, args))
	return e.applyFor(name+"()", f, args, []*value.Value{a, b})
}
