package eval

import (
	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/schema"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/target/spec"
	"github.com/stackferry/stackferry/internal/terraform/builtin"
	"github.com/stackferry/stackferry/internal/terraform/config"
)

// typeFacts is what is known of a resource or data source type.
type typeFacts struct {
	graph.Hints
	// body is nil for a provider whose schema is not built in.
	body *schema.Node
	// source is what the type's target knows of its provider.
	source *spec.Source
	// helper is set for a resource that makes nothing in a cloud.
	helper bool
	// answer works out a data source without the cloud. It is nil for most.
	answer func(builtin.Instance) *value.Value
}

// types gathers the facts of each type once.
type types struct {
	hints  func(resourceType string) graph.Hints
	byName map[string]*typeFacts
}

// of returns the facts of a resource, data or ephemeral block's type.
func (t types) of(b *config.Block) *typeFacts {
	kind := b.Kind()
	name := addr.Qualify(string(b.Mode()), kind) // as schemas name it
	if facts := t.byName[name]; facts != nil {
		return facts
	}
	facts := &typeFacts{source: target.SourceOf(kind)}
	if known := schema.Open(addr.ProviderOfType(kind)).Type(name); known != nil {
		facts.body = known.Body
	}
	switch b.Mode() {
	case addr.Managed:
		facts.Hints = t.hints(kind)
		facts.helper = builtin.IsHelper(kind)
	case addr.Data:
		facts.Hints = t.hints(name)
		facts.answer = localAnswer(kind, facts.source)
	}
	t.byName[name] = facts
	return facts
}

func localAnswer(dataType string, source *spec.Source) func(builtin.Instance) *value.Value {
	if answer := source.DataSources[dataType]; answer != nil {
		return func(in builtin.Instance) *value.Value { return answer(in) }
	}
	return builtin.DataSource(dataType)
}

// defaultTags returns how a provider block adds tags to resources of the type, or nil if it does not.
func (f *typeFacts) defaultTags() *spec.DefaultTags {
	names := f.source.DefaultTags
	if names == nil || f.body.Child(names.Merged) == nil {
		return nil
	}
	return names
}
