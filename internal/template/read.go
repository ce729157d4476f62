package template

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
)

// spelling is how a dialect names the parts of a template.
type spelling struct {
	service, version string
	// types is what the types of this service alone start with.
	types                                       []string
	description, parameters, resources, outputs string
	kind, properties, dependsOn, deletionPolicy string
	value, defaultValue, secret                 string
}

var (
	cloudFormationSpelling = capitalised("CloudFormation", "AWSTemplateFormatVersion", "AWS::")
	rosSpelling            = capitalised("ROS", "ROSTemplateFormatVersion", "ALIYUN::", "DATASOURCE::")
	heatSpelling           = spelling{
		service: "Heat", version: "heat_template_version", types: []string{"OS::"},
		description: "description", parameters: "parameters", resources: "resources", outputs: "outputs",
		kind: "type", properties: "properties", dependsOn: "depends_on", deletionPolicy: "deletion_policy",
		value: "value", defaultValue: "default", secret: "hidden",
	}
)

func capitalised(service, version string, types ...string) spelling {
	return spelling{
		service: service, version: version, types: types,
		description: "Description", parameters: "Parameters", resources: "Resources", outputs: "Outputs",
		kind: "Type", properties: "Properties", dependsOn: "DependsOn", deletionPolicy: "DeletionPolicy",
		value: "Value", defaultValue: "Default", secret: "NoEcho",
	}
}

// foreign returns an error if doc shows itself to be for another service.
func (s spelling) foreign(doc *value.Value) error {
	refuse := func(service, sign string) error {
		return fmt.Errorf("this is a %s template (it has %s), and the stack is for %s; write it for %[3]s", service, sign, s.service)
	}
	if doc.Get("HeatTemplateFormatVersion") != nil {
		return refuse("CloudFormation-style Heat", "HeatTemplateFormatVersion")
	}
	for _, other := range []spelling{cloudFormationSpelling, rosSpelling, heatSpelling} {
		if other.service == s.service {
			continue
		}
		if doc.Get(other.version) != nil {
			return refuse(other.service, other.version)
		}
		for _, r := range doc.Get(other.resources).All() {
			kind := r.TextAt(other.kind)
			if slices.ContainsFunc(other.types, func(prefix string) bool { return strings.HasPrefix(kind, prefix) }) {
				return refuse(other.service, "the type "+kind)
			}
		}
	}
	own := []string{s.parameters, s.resources, s.outputs}
	for _, key := range doc.Keys {
		if i := slices.IndexFunc(own, func(name string) bool { return name != key && strings.EqualFold(name, key) }); i >= 0 {
			return fmt.Errorf("%s spells the section %s as %s; rename it", s.service, key, own[i])
		}
	}
	return nil
}

// reader reads a hand-written template of one dialect.
type reader struct {
	spelling
	// call reads a Map of one entry, or returns nil if only its operands need reading.
	call func(r *reader, name string, args *value.Value) *value.Value
	doc  *value.Value
	at   string
	errs []error
}

func (r *reader) failf(format string, args ...any) {
	r.errs = append(r.errs, fmt.Errorf("%s: %s", r.at, fmt.Sprintf(format, args...)))
}

func (r *reader) read(doc *value.Value) (*Template, error) {
	if doc.Kind != value.Map {
		return nil, fmt.Errorf("a template must be a mapping of sections such as %s", r.resources)
	}
	if err := r.foreign(doc); err != nil {
		return nil, err
	}
	r.doc = doc
	t := &Template{
		Description: doc.TextAt(r.description),
		Parameters:  readSection(r, r.parameters, r.parameter),
		Resources:   readSection(r, r.resources, r.resource),
		Outputs:     readSection(r, r.outputs, r.output),
		Sections:    without(doc, r.version, r.description, r.parameters, r.resources, r.outputs),
	}
	if len(r.errs) > 0 {
		return nil, errors.Join(r.errs...)
	}
	return t, nil
}

// without returns a Map less some keys, or nil if none is left.
func without(v *value.Value, keys ...string) *value.Value {
	for _, key := range keys {
		v = v.Set(key, nil)
	}
	if v.Empty() {
		return nil
	}
	return v
}

func readSection[T any](r *reader, key string, read func(*value.Value) *T) map[string]*T {
	entries, written := map[string]*T{}, r.doc.Get(key)
	if r.at = key; written != nil && written.Kind != value.Map && written.Kind != value.Null {
		r.failf("the section must be a mapping of names to declarations")
	}
	for name, v := range written.All() {
		if r.at = key + "." + name; v.Kind == value.Map {
			entries[name] = read(v)
		} else {
			r.failf("a declaration must be a mapping; write out any loop or macro that stands here")
		}
	}
	return entries
}

func (r *reader) parameter(v *value.Value) *Parameter {
	p := &Parameter{
		Written: v, Default: v.Get(r.defaultValue), Description: v.TextAt(r.description),
		Secret: strings.EqualFold(v.TextAt(r.secret), "true"),
	}
	switch kind := v.TextAt(r.kind); {
	case kind == "":
		r.failf("a parameter needs a %s", r.kind)
	case strings.EqualFold(kind, "Number"):
		p.Kind = Number
	case strings.EqualFold(kind, "Boolean"):
		p.Kind = Bool
	case kind == "List<Number>":
		p.Kind = NumberList
	case strings.Contains(kind, "List<"), strings.Contains(kind, "CommaDelimitedList"), kind == "comma_delimited_list":
		p.Kind = TextList
	}
	if (p.Kind == TextList || p.Kind == NumberList) && p.Default != nil && p.Default.Scalar() {
		p.Default = value.Strings(strings.Split(p.Default.Text, ","))
	}
	return p
}

// resource leaves the type empty if there is none, as an overlay may amend a resource.
func (r *reader) resource(v *value.Value) *Resource {
	res := &Resource{Type: v.TextAt(r.kind), Properties: value.NewMap(nil)}
	read := []string{r.kind, r.properties}
	if p := v.Get(r.properties); p != nil && p.Kind == value.Map {
		res.Properties = r.items(p)
	} else if p != nil && p.Kind != value.Null {
		r.failf("%s must be a mapping", r.properties)
	}
	if on := v.Get(r.dependsOn); on != nil {
		if on.Kind == value.String {
			on = value.NewList(on)
		}
		if on.Kind != value.Map && allText(on.Items) {
			res.DependsOn = slices.Compact(slices.Sorted(slices.Values(texts(on))))
			read = append(read, r.dependsOn)
		}
	}
	if res.Retain = strings.EqualFold(v.TextAt(r.deletionPolicy), "Retain"); res.Retain {
		read = append(read, r.deletionPolicy)
	}
	if rest := without(v, read...); rest != nil {
		res.Attributes = r.items(rest)
	}
	return res
}

func allText(items []*value.Value) bool {
	return !slices.ContainsFunc(items, func(item *value.Value) bool { return item.Kind != value.String })
}

func (r *reader) output(v *value.Value) *Output {
	value := v.Get(r.value)
	if value == nil {
		r.failf("an output needs a %s", r.value)
		return nil
	}
	return &Output{Value: r.lift(value), Description: v.TextAt(r.description), Written: v.Set(r.value, nil)}
}

// lift turns the references in a value into Natives.
func (r *reader) lift(v *value.Value) *value.Value {
	if v.Kind == value.Map && len(v.Keys) == 1 {
		if lifted := r.call(r, v.Keys[0], v.Items[0]); lifted != nil {
			return lifted
		}
	}
	if v.Kind != value.Map && v.Kind != value.List {
		return v
	}
	return r.items(v)
}

func (r *reader) items(v *value.Value) *value.Value {
	return v.MapItems(func(_ int, item *value.Value) *value.Value { return r.lift(item) })
}

// restore finishes a document with the parts of t that are kept as they were written.
func (s spelling) restore(doc fields, t *Template) *value.Value {
	parameters, outputs := fields(doc[s.parameters].Entries()), fields(doc[s.outputs].Entries())
	for name, p := range t.Parameters {
		if p.Written != nil {
			parameters[name] = p.Written
		}
	}
	for name, o := range t.Outputs {
		if o.Written != nil {
			outputs[name] = o.Written.Set(s.value, outputs[name].Get(s.value))
		}
	}
	doc.put(s.parameters, value.NewMap(parameters))
	doc.put(s.outputs, value.NewMap(outputs))
	for key, written := range t.Sections.All() {
		for name, own := range doc[key].All() {
			if written.Get(name) == nil {
				written = written.Set(name, own)
			}
		}
		doc[key] = written
	}
	return value.NewMap(doc)
}
