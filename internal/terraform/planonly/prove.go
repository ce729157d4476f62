package planonly

import (
	"regexp"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/secret"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/terraform/plan"
	"github.com/stackferry/stackferry/internal/terraform/plan/compare"
)

// minPart is the least length of an attribute that counts as proof when it is part of a text.
const minPart = 4

// digest matches a whole MD5, SHA-1, SHA-256 or SHA-512 hash in hexadecimal.
var digest = regexp.MustCompile(`(^|[^0-9a-f])([0-9a-f]{32}|[0-9a-f]{40}|[0-9a-f]{64}|[0-9a-f]{128})($|[^0-9a-f])`)

// prover finds the attributes and secrets that the known scalar at a place is made of.
// "in vpc-0123abcd/*" proves that it holds the id of the instance which has that id.
type prover struct {
	*argument
	at compare.Place
}

func (p prover) prove(v *value.Value) *value.Value {
	if whole, ok := p.equalAttribute(v.Text); ok {
		if _, holdsSecret := p.builder.secrets.Find(v.Text); !holdsSecret {
			return p.refer(whole, v)
		}
	}
	proved := p.joinParts(v)
	lost := p.sources.firstLost()
	if lost != "" && p.builder.ids.Len() > 0 && proved.Known() && digest.MatchString(v.Text) {
		p.assume(p.at, "it holds a hash from %s, which is taken not to be that of a live id", lost)
	}
	if proved.Kind != value.Ref && proved.Kind != value.Param && !p.isPassedOn(v.Text) {
		p.unexplained = true
	}
	return proved
}

// isPassedOn reports whether a text is just the value of a source, with no data source's arguments behind it.
func (p prover) isPassedOn(text string) bool {
	gives := func(s source) bool { return s.value != nil && s.value.Text == text }
	return p.sources.any(gives) && !p.sources.any(source.isIndirect)
}

// equalAttribute finds the attribute that the expression reads and that has this value.
// It tries the instances that are likely meant, and then all of each open block.
func (p prover) equalAttribute(text string) (attribute, bool) {
	o, generated := p.builder.ids.Get(text)
	for _, s := range p.sources {
		if s.block == nil {
			continue
		}
		if generated && s.mayRead(o.in, o.name) {
			return o.attribute(), true
		}
		if found, ok := p.equalAmong(s.instances, s, text); ok {
			return found, true
		}
	}
	for _, s := range p.sources {
		if !s.open || len(s.instances) == len(s.block.all) {
			continue
		}
		if found, ok := p.equalAmong(s.block.all, s, text); ok {
			return found, true
		}
	}
	return attribute{}, false
}

func (p prover) equalAmong(instances []*instance, s source, text string) (attribute, bool) {
	p.builder.budget.spend(len(instances))
	for _, in := range instances {
		path := pathTo(text, in, s.path)
		if path == nil {
			continue
		}
		// A data source's answer may equal a configured text without being made from it.
		if !s.indirect || !in.configured(path[0]) {
			return attribute{in: in, path: path}, true
		}
	}
	return attribute{}, false
}

// pathTo returns the path of an instance's attribute that has a value, or nil. If the
// plan names no attribute, any text will do, and the identifiers are tried first.
func pathTo(text string, in *instance, named []string) []string {
	if len(named) > 0 {
		if v := plan.At(in.values, named); v != nil && v.Scalar() && v.Text == text {
			return named
		}
		return nil
	}
	var first []string
	for name, v := range in.values.All() {
		if v.Kind != value.String || v.Text != text {
			continue
		}
		if target.Planned().Identifies(name) {
			return []string{name}
		}
		if first == nil {
			first = []string{name}
		}
	}
	return first
}

// joinParts returns a scalar as the join of its parts, also under base64, or else as it is.
func (p prover) joinParts(v *value.Value) *value.Value {
	if parts := p.parts(v.Text); parts != nil {
		return value.NewConcat(parts...)
	}
	if parts := p.parts(secret.FromBase64(v.Text)); parts != nil {
		return value.NewCall(value.OpBase64, value.NewConcat(parts...))
	}
	return v
}

// parts cuts text at the secrets and generated values in it. It returns nil if there is none.
func (p prover) parts(text string) []*value.Value {
	var parts []*value.Value
	allText := true
	for text != "" {
		next := p.firstPart(text)
		if !next.found() {
			break
		}
		v := p.valueOf(next, text)
		allText = allText && v.Kind == value.String
		parts = append(parts, value.Str(text[:next.start]), v)
		text = text[next.end:]
	}
	if allText {
		return nil
	}
	return append(parts, value.Str(text))
}

// part is a stretch of text, and one of three things that it is the value of.
type part struct {
	start, end int
	// param stands for a secret.
	param *value.Value
	// read is an attribute that the expression names.
	read attribute
	// owner has generated the text, whether or not the expression names it.
	owner owner
}

func (p part) found() bool { return p.end > 0 }

// or returns the part that starts first, or else the longer, or else this one.
func (p part) or(other part) part {
	longer := other.start == p.start && other.end > p.end
	if !p.found() || other.start < p.start || longer {
		return other
	}
	return p
}

// firstPart finds the first secret or generated value in text, and of those the longest.
func (p prover) firstPart(text string) part {
	var first part
	if match, ok := p.builder.secrets.Find(text); ok {
		first = part{start: match.Start, end: match.End, param: match.Item}
		// Nothing else may take a part of a secret, and leave the rest of it as text.
		text = text[:match.Start]
	}
	for _, s := range p.sources {
		if len(s.path) == 0 || len(s.instances) == 0 || s.instances[0].configured(s.path[0]) {
			continue
		}
		p.builder.budget.spend(len(s.instances))
		for _, in := range s.instances {
			if found := findAttribute(text, attribute{in: in, path: s.path}); found.found() {
				first = first.or(found)
			}
		}
	}
	if match, ok := p.builder.ids.FindWord(text); ok {
		first = first.or(part{start: match.Start, end: match.End, owner: match.Item})
	}
	return first
}

func findAttribute(text string, read attribute) part {
	v := read.planned()
	if v == nil || v.Kind != value.String || len(v.Text) < minPart {
		return part{}
	}
	start := strings.Index(text, v.Text)
	if start < 0 {
		return part{}
	}
	return part{start: start, end: start + len(v.Text), read: read}
}

func (p prover) valueOf(found part, text string) *value.Value {
	switch {
	case found.param != nil:
		return p.builder.input(found.param)
	case found.read.in != nil:
		return p.refer(found.read, nil)
	}
	return p.owned(found.owner, text[found.start:found.end])
}

// owned returns what stands for a generated value that no reference names. Equal text
// alone makes no reference: the configuration must show a way by which it can have come.
func (p prover) owned(o owner, text string) *value.Value {
	support := p.builder.support
	switch {
	case o.in == p.in && (o.guessable || support.isBorrowed(o, text)):
		return value.Str(text)
	case o.in == p.in:
		return value.NewOpaque("it holds the resource's own " + o.name + ", which a template cannot refer to").Typed(cty.String)
	case p.sources.any(func(s source) bool { return s.block == o.in.block }):
		return p.refer(o.attribute(), nil)
	case !support.isBorrowed(o, text) && p.sources.any(func(s source) bool { return p.passesOn(s, text) }):
		return p.refer(o.attribute(), nil)
	}
	return p.ownedThroughLost(o, text)
}

// passesOn reports whether an instance that the expression reads holds a text.
func (p prover) passesOn(s source, text string) bool {
	lacks := func(v *value.Value) bool { return !strings.Contains(v.Text, text) }
	instances := s.instances
	if s.open {
		instances = s.block.all
	}
	return slices.ContainsFunc(instances, func(in *instance) bool {
		p.builder.budget.spend(0)
		return !plan.EveryPart(in.values, lacks)
	})
}

// ownedThroughLost is owned where only a local, or the like, can have brought the text.
func (p prover) ownedThroughLost(o owner, text string) *value.Value {
	support := p.builder.support
	leadsThere := func(s source) bool { return s.lostIn != nil && support.canRead(s.lostIn, o.in.block) }
	possible := p.sources.any(leadsThere) && (p.in == nil || !support.follows(o.in.block, p.in.block))
	lost := p.sources.firstLost()
	if possible && !support.isBorrowed(o, text) {
		if variable := support.variables[text]; variable != "" {
			p.assume(p.at, "it holds the value of both %s and %s, and %s is taken to refer to the first", o.attribute(), variable, lost)
		}
		return p.refer(o.attribute(), nil)
	}
	if lost != "" && !o.guessable && !support.isGiven(text) {
		p.assume(p.at, "it holds the value of %s, but the plan shows no reference to that, so %s is taken to give it as plain text", o.attribute(), lost)
	}
	return value.Str(text)
}
