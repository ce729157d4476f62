package apply

import (
	"cmp"
	"slices"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/mapping/rule"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
)

// identification works out what names each part of a live resource in an import.
type identification struct {
	*conversion
	// natives gives the live value of a reference to one of the parts, by the reference's text.
	natives map[string]*value.Value
}

// identify sets the Identifier of each part.
func identify(c *conversion, parts []graph.Part) {
	liveParts := partsByLiveNames(c)
	id := identification{conversion: c, natives: liveNatives(c)}
	for i := range parts {
		properties := parts[i].Properties
		if len(liveParts) == len(parts) {
			properties = withKnown(properties, liveParts[i].Properties)
		}
		parts[i].Identifier = id.ofPart(parts[i], properties)
	}
}

// partsByLiveNames returns the parts with live values for whatever may name the resource,
// where the source has references or parameters. That reports nothing, and inlines no variable.
func partsByLiveNames(c *conversion) []graph.Part {
	named := *c.Resource
	for name, live := range named.Live.All() {
		if named.Args.Get(name) != nil && live.Scalar() {
			named.Args = named.Args.Set(name, live)
		}
	}
	var parts []graph.Part
	c.Muted(func() *value.Value {
		parts = c.transformer.start(&named, c.variant, c.service).parts()
		return nil
	})
	c.transformer.current = c
	return parts
}

// withKnown lays the known entries of one map over another.
func withKnown(under, over *value.Value) *value.Value {
	for key, v := range over.All() {
		if v.Known() {
			under = under.Set(key, v)
		}
	}
	return under
}

// liveNatives reads the rule's Attributes backwards: if id is ref(), then the live id
// is the value of that reference. Where several attributes are one reference, id wins.
func liveNatives(c *conversion) map[string]*value.Value {
	natives := map[string]*value.Value{}
	for _, name := range sortedKeys(c.variant.Attributes) {
		live := c.Resource.Live.Get(name)
		if live == nil || !live.Scalar() || live.Empty() {
			continue
		}
		reference := c.Muted(func() *value.Value { return c.exported(name) })
		if reference == nil || reference.Kind != value.Native {
			continue
		}
		if text := reference.String(); natives[text] == nil || name == idAttribute {
			natives[text] = live
		}
	}
	return natives
}

// ofPart returns a Map with what is known of each key that names a live part. For
// a service with no such keys, it holds the part's plain reference as "".
func (id identification) ofPart(part graph.Part, properties *value.Value) *value.Value {
	partType := id.Schemas.Type(part.Type)
	if partType == nil {
		return nil
	}
	plain := id.natives[id.Native(part.Name).String()]
	identifier := value.NewMap(nil).Set("", plain)
	for _, key := range partType.Identifier {
		v := cmp.Or(id.natives[id.Native(part.Name, key).String()], properties.Get(key))
		if isReference(partType, key) {
			v = cmp.Or(plain, v)
		}
		if x := id.variant.Identifiers[key]; x != nil {
			v = id.evaluate(x, properties)
		}
		if v != nil && !v.Empty() {
			identifier = identifier.Set(key, v.Substitute(id.liveValue))
		}
	}
	return identifier
}

// isReference reports whether a plain reference to a resource gives just this key.
func isReference(t *schema.Type, key string) bool { return slices.Equal(t.Ref, []string{key}) }

// evaluate gives the value of an entry of the rule's Identifier.
func (id identification) evaluate(x rule.Expression, properties *value.Value) *value.Value {
	scope := id.scope.Bind(rule.LiveName, id.Resource.Live).Bind(rule.PropertiesName, properties)
	return id.Muted(func() *value.Value { return id.Eval(x, scope) })
}

// liveValue returns what a reference gives in the live resource, or else the reference.
func (id identification) liveValue(reference *value.Value) *value.Value {
	return cmp.Or(id.natives[reference.String()], reference)
}
