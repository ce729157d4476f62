// Package fromsource makes the subject of policies from evaluated source. Each value is
// the one that a plan of that source would have, or is unknown and says what would tell it.
package fromsource

import (
	"regexp"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/parallel"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/policy/subject"
	"github.com/stackferry/stackferry/internal/terraform/eval"
	"github.com/stackferry/stackferry/internal/terraform/plan"
)

// registry is the host that a plan names for a provider whose source has none.
const registry = "registry.terraform.io/"

// Subject returns what a root declares. witness is a plan or a state of it, which
// decides what the source cannot, or nil.
func Subject(found *eval.Inspection, witness *plan.Plan) *subject.Subject {
	b := newBuilder(found, witness)
	s := &subject.Subject{FromSource: true, Resources: b.resources()}
	for _, d := range found.Data {
		s.Data = append(s.Data, b.dataSource(d))
	}
	for _, d := range found.Variables {
		s.Variables = append(s.Variables, b.named(d))
	}
	for _, d := range found.Outputs {
		s.Outputs = append(s.Outputs, b.named(d))
	}
	for _, d := range found.Providers {
		s.Providers = append(s.Providers, b.providerBlock(d))
	}
	for _, gap := range found.Gaps {
		s.Gaps = append(s.Gaps, subject.Gap{Address: gap.Address, Type: gap.Type, Pos: gap.Pos, Decider: b.decider(gap.Cause)})
	}
	link(found.Resources, s.Resources)
	slices.SortStableFunc(s.Resources, func(a, b *subject.Item) int { return strings.Compare(a.Address, b.Address) })
	return s
}

// builder holds what the items of one subject share.
type builder struct {
	found *eval.Inspection
	// declared holds the managed instances by address.
	declared map[string]*eval.Declared
	witness  witness
	shapes   shapes
	// texts holds the Strings of metadata, which repeat.
	texts map[string]*value.Value
	// places holds the Places of the items that have the same list of them, as the instances of a block do.
	places map[placeList]map[string]diag.Pos
}

// placeList is alike for slices that are one list.
type placeList struct {
	firstPath *string
	count     int
}

func newBuilder(found *eval.Inspection, p *plan.Plan) *builder {
	b := &builder{
		found:    found,
		declared: make(map[string]*eval.Declared, len(found.Resources)),
		witness:  newWitness(p),
	}
	for _, d := range found.Resources {
		b.declared[d.Address] = d
	}
	return b.withOwnTables()
}

// withOwnTables returns a builder that can work beside this one.
func (b builder) withOwnTables() *builder {
	b.shapes = shapes{}
	b.texts = map[string]*value.Value{}
	b.places = map[placeList]map[string]diag.Pos{}
	return &b
}

// resources makes the managed instances on all cores.
func (b *builder) resources() []*subject.Item {
	const runLength = 512
	runs := slices.Collect(slices.Chunk(b.found.Resources, runLength))
	items := make([][]*subject.Item, len(runs))
	parallel.Each(len(runs), func(i int) {
		own := b.withOwnTables()
		for _, d := range runs[i] {
			items[i] = append(items[i], own.resource(d))
		}
	})
	return slices.Concat(items...)
}

func (b *builder) text(text string) *value.Value {
	if b.texts[text] == nil {
		b.texts[text] = value.Str(text)
	}
	return b.texts[text]
}

func (b *builder) newItem(d *eval.Declared) *subject.Item {
	return &subject.Item{Address: d.Address, Type: d.Type, Pos: d.Pos, Places: b.placesOf(d)}
}

func (b *builder) placesOf(d *eval.Declared) map[string]diag.Pos {
	places := d.Places
	if len(places) == 0 {
		return nil
	}
	list := placeList{firstPath: &places[0].Path, count: len(places)}
	if b.places[list] == nil {
		b.places[list] = make(map[string]diag.Pos, len(places))
		for _, place := range places {
			b.places[list][place.Path] = place.Pos
		}
	}
	return b.places[list]
}

func (b *builder) resource(d *eval.Declared) *subject.Item {
	item := b.newItem(d)
	item.Metadata = b.metadata(d, "managed", b.witness.actions(d.Address))
	item.Values = b.attributes(d, subject.Unknown("applying "+d.Address, false).Typed(cty.String))
	if d.Body == nil {
		item.Unlisted = aPlan
	}
	b.decide(item, d)
	return item
}

func (b *builder) dataSource(d *eval.Declared) *subject.Item {
	item := b.newItem(d)
	item.Metadata = b.metadata(d, "data", reads)
	item.Values = b.attributes(d, subject.Unknown(dataFlag(d.Address), false).Typed(cty.String))
	if d.Body == nil && !b.witness.answers(d.Address) {
		item.Unlisted = aPlan
	}
	return item
}

// attributes returns all that an instance has. computed stands for each scalar that only its provider can give.
func (b *builder) attributes(d *eval.Declared, computed *value.Value) *value.Value {
	given := b.settle(d.Value)
	for name, v := range d.Supplied.All() {
		given = given.Set(name, b.settle(v))
	}
	if d.Body == nil {
		return given
	}
	return b.shapes.of(d).fill(given, computed)
}

var reads = value.Strings([]string{"read"})

// credentials matches a module's source that holds a login, or a key in its query.
var credentials = regexp.MustCompile(`(?i)https?://[^/]*@|://[^/]*:[^/]*@|[?&][^=]*(key|token|secret|sig|password)[^=]*=`)

func (b *builder) metadata(d *eval.Declared, mode string, actions *value.Value) *value.Value {
	const most = 9
	keys := append(make([]string, 0, most), "actions", "address")
	items := append(make([]*value.Value, 0, most), actions, value.Str(d.Address))
	add := func(key, text string) { // in the order of the keys
		if text != "" {
			keys = append(keys, key)
			items = append(items, b.text(text))
		}
	}
	if b.texts[d.Source] == nil && credentials.MatchString(d.Source) {
		b.texts[d.Source] = value.Str(d.Source).With(value.Secret)
	}
	address := addr.ParseInstance(d.Address)
	add("index", address.Key().Text())
	add("mode", mode)
	add("module_address", address.Module().String())
	add("name", d.Name)
	add("provider_name", registry+string(d.Provider))
	add("source", d.Source)
	add("type", d.Type)
	return value.SortedMap(keys, items)
}

// named returns a variable or an output.
func (b *builder) named(d *eval.Declared) *subject.Item {
	item := b.newItem(d)
	item.Values = b.settle(d.Value)
	item.Metadata = b.settle(d.Supplied).Set("address", value.Str(d.Address)).Set("name", value.Str(d.Name))
	return item
}

func (b *builder) providerBlock(d *eval.Declared) *subject.Item {
	item := b.newItem(d)
	item.Values = b.settle(d.Value)
	metadata := map[string]*value.Value{
		"address":   value.Str(d.Address),
		"name":      value.Str(d.Type),
		"full_name": value.Str(registry + string(d.Provider)),
	}
	if _, alias, found := strings.Cut(d.Name, "."); found {
		metadata["alias"] = value.Str(alias)
	}
	for name, text := range d.Supplied.All() {
		metadata[name] = text
	}
	item.Metadata = value.NewMap(metadata)
	return item
}
