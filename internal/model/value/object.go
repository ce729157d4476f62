package value

import (
	"fmt"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"
)

// An Entry is a key of an object, which is text, and its value.
type Entry struct{ Key, Value *Value }

// NewObject returns an object of which some keys may not be known yet. Of two keys that
// are written alike, the later wins. If all keys are known, the result is a Map.
func NewObject(entries ...Entry) *Value {
	known := map[string]*Value{}
	var computed []*Value
	position := map[string]int{}
	for _, entry := range entries {
		if entry.Key.Scalar() {
			known[entry.Key.Text] = entry.Value
			continue
		}
		spelling := entry.Key.String()
		if i, seen := position[spelling]; seen && Same(computed[i], entry.Key) {
			computed[i+1] = entry.Value
			continue
		}
		position[spelling] = len(computed)
		computed = append(computed, entry.Key, entry.Value)
	}
	return NewCall(OpObject, append(computed, NewMap(known))...)
}

// ObjectEntries lists the entries of a Map or of an OpObject, those with known keys first.
func (v *Value) ObjectEntries() []Entry {
	known := v
	if v.IsCall(OpObject) {
		known = v.Operand()
	}
	var entries []Entry
	for key, item := range known.All() {
		entries = append(entries, Entry{Key: Str(key), Value: item})
	}
	if v.IsCall(OpObject) {
		entries = append(entries, computedEntries(v.Items)...)
	}
	return entries
}

// computedEntries pairs those items of an OpObject that stand before its Map.
func computedEntries(items []*Value) []Entry {
	var entries []Entry
	for pair := range slices.Chunk(items[:len(items)-1], 2) {
		entries = append(entries, Entry{Key: pair[0], Value: pair[1]})
	}
	return entries
}

// HoldsComputedKey reports whether a value is an OpObject, or a collection that holds one.
func (v *Value) HoldsComputedKey() bool {
	if v.IsCall(OpObject) {
		return true
	}
	return !v.Known() && v.IsCollection() && slices.ContainsFunc(v.Items, (*Value).HoldsComputedKey)
}

// computeObject returns the Map that an OpObject is once its keys are known, and until then nil.
func computeObject(items []*Value) *Value {
	known := items[len(items)-1]
	if known.Kind != Map {
		return known // something replaced it by the reason why it cannot be written
	}
	computed := computedEntries(items)
	if slices.ContainsFunc(computed, func(entry Entry) bool { return !entry.Key.Scalar() }) {
		return nil
	}
	if len(computed) == 0 {
		return known
	}
	entries := known.Entries()
	for _, entry := range computed {
		// Which of the two counts depends on how the source built the object, and that is forgotten.
		if entries[entry.Key.Text] != nil {
			reason := fmt.Sprintf("two keys of one object both turn out to be %q; write that key once", entry.Key.Text)
			return NewOpaque(reason, items...).Typed(cty.Map(cty.DynamicPseudoType))
		}
		entries[entry.Key.Text] = entry.Value.ShapedBy(entry.Key)
	}
	return NewMap(entries).ShapedBy(known)
}

// maxComputedKeys bounds the keys of one object that are each compared with all the others.
const maxComputedKeys = 64

// keyClash says why the keys of an OpObject cannot be written one after the other, or returns "".
func keyClash(object *Value) string {
	entries := object.ObjectEntries()
	known := len(object.Operand().Keys)
	if len(entries)-known > maxComputedKeys {
		return fmt.Sprintf("an object has more than %d keys that are known only at deployment", maxComputedKeys)
	}
	for i := known; i < len(entries); i++ {
		for _, earlier := range entries[:i] {
			if !sureToDiffer(earlier.Key, entries[i].Key) {
				return "two keys of one object may turn out equal at deployment, and its JSON would then hold that key twice; " +
					"give them different fixed starts or ends, or put them into separate statements"
			}
		}
	}
	return ""
}

// sureToDiffer reports whether two texts differ whatever the deployment supplies. They do if,
// past the parts that they share, their known starts or their known ends disagree.
func sureToDiffer(a, b *Value) bool {
	left := slices.Clone(a.Parts())
	right := slices.Clone(b.Parts())
	if endsDisagree(left, right, strings.HasPrefix) {
		return true
	}
	slices.Reverse(left)
	slices.Reverse(right)
	return endsDisagree(left, right, strings.HasSuffix)
}

// endsDisagree compares two texts from one end, at which their parts start. has tests that end.
func endsDisagree(left, right []*Value, has func(text, affix string) bool) bool {
	for len(left) > 0 && len(right) > 0 && Same(left[0], right[0]) {
		left = left[1:]
		right = right[1:]
	}
	if len(left) == 0 || len(right) == 0 { // one is the other and then some more
		return slices.ContainsFunc(slices.Concat(left, right), (*Value).Scalar)
	}
	if !left[0].Scalar() || !right[0].Scalar() {
		return false
	}
	leftGoesOn := has(left[0].Text, right[0].Text)
	rightGoesOn := has(right[0].Text, left[0].Text)
	// Text that ends here cannot catch up with a longer one.
	return (!leftGoesOn || len(right) == 1) && (!rightGoesOn || len(left) == 1)
}
