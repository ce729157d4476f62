package planonly

import (
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/textset"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/target/spec"
)

// owner is the attribute of a live instance that a text is the value of.
type owner struct {
	in   *instance
	name string
	// guessable is set if the text ends in a configured one, so that it can be written by hand.
	guessable bool
}

func (o owner) attribute() attribute { return attribute{in: o.in, path: []string{o.name}} }

// generatedNames names the attributes, of any provider, whose value belongs to one resource alone.
var generatedNames = spec.Names{"*_id", "*_address", "*_ip", "*dns", "*_name", "*endpoint", "*url", "*uri", "*hex", "*result"}

// idSearch decides which instance owns each generated text.
type idSearch struct {
	ids textset.Set[owner]
	// others holds the texts of the attributes that are no identifier. One counts only if
	// it is no instance's identifier, and is not shared.
	others map[string]owner
	shared map[string]bool
}

// findIDs indexes what the cloud or Terraform generated for the live instances.
func findIDs(instances []*instance) *textset.Set[owner] {
	search := &idSearch{others: map[string]owner{}, shared: map[string]bool{}}
	for _, in := range instances {
		if !in.Live() {
			continue
		}
		for name, v := range in.values.All() {
			if v.Kind == value.String && len(v.Text) >= textset.MinLength && in.generates(name) {
				search.add(in, name, v.Text)
			}
		}
	}
	for text, o := range search.others {
		if _, taken := search.ids.Get(text); !taken && !search.shared[text] {
			search.ids.Put(text, o)
		}
	}
	return &search.ids
}

// generates reports whether an attribute's value is likely made for this instance alone.
func (in *instance) generates(name string) bool {
	habits := target.Planned()
	switch {
	case in.configured(name) || habits.Shared.Match(name):
		return false
	case habits.Identifies(name):
		return true
	case in.block.body != nil && !isReadOnly(in.block.body.Child(name)):
		return false
	}
	return generatedNames.Match(name) || habits.Generated.Match(name)
}

func (s *idSearch) add(in *instance, name, text string) {
	o := owner{in: in, name: name}
	copied := false // from an argument, as the id of a bucket is its name
	for argument := range in.block.written.All() {
		if configured := in.values.TextAt(argument); configured != "" {
			copied = copied || configured == text
			o.guessable = o.guessable || strings.HasSuffix(text, configured)
		}
	}
	if target.Planned().Identifies(name) && !copied && s.mayClaim(in, text) {
		s.ids.Put(text, o)
		return
	}
	earlier, taken := s.others[text]
	if taken && earlier.in != in {
		s.shared[text] = true
	} else if !taken && !copied {
		s.others[text] = o
	}
}

// mayClaim reports whether an instance may become the owner of a text. If two of its own
// identifiers have it, the later wins, unless the text has an Identifier's prefix. So an
// arn that is also the id counts as the arn only if it looks like one.
func (s *idSearch) mayClaim(in *instance, text string) bool {
	earlier, taken := s.ids.Get(text)
	if !taken {
		return true
	}
	hasPrefix := func(identifier spec.Identifier) bool { return strings.HasPrefix(text, identifier.Prefix) }
	return earlier.in == in && !slices.ContainsFunc(target.Planned().Identifiers, hasPrefix)
}
