package template

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/value"
)

// intrinsics lowers values to Ref and the Fn:: functions, which ROS and
// CloudFormation have in common. Its fields are where the two differ.
type intrinsics struct {
	scope
	pseudos pseudos
	// attribute writes a Native that has Keys.
	attribute func(name string, path []string) *value.Value
	base64    func(text *value.Value) *value.Value
	// asText turns the lowered form of a value of some type into Terraform's text for it.
	asText func(lowered *value.Value, ty cty.Type) *value.Value
	// mistaken reports whether literal text in a property could be taken for a
	// forgotten Fn::Sub.
	mistaken func(text, property string) bool
}

var (
	// escapable is a "${...}" that "${!...}" is sure to give back.
	escapable = regexp.MustCompile(`\$\{[A-Za-z0-9_][^${}\n]*\}`)
	// subReference is what both services read alike between "${" and "}".
	subReference = regexp.MustCompile(`^[A-Za-z0-9:]+(\.(Outputs\.)?[A-Za-z0-9]+)?$`)
)

func ref(name string) *value.Value { return value.Pair("Ref", value.Str(name)) }

func getAtt(name, attribute string) *value.Value {
	return function("Fn::GetAtt", value.Str(name), value.Str(attribute))
}

// field selects one of the pieces that a separator cuts text into.
func field(index int, separator string, text *value.Value) *value.Value {
	return function("Fn::Select", value.Int(index), function("Fn::Split", value.Str(separator), text))
}

// isIntrinsic reports whether v is a function call that is spelled out already.
func isIntrinsic(v *value.Value) bool {
	return v.Kind == value.Map && len(v.Keys) == 1 && (v.Keys[0] == "Ref" || strings.HasPrefix(v.Keys[0], "Fn::"))
}

// lower writes a value of the named top-level property, or of none.
func (l intrinsics) lower(v *value.Value, property string) *value.Value {
	switch v.Kind {
	case value.Null, value.Bool, value.Number:
		return v
	case value.String:
		if l.mistaken(v.Text, property) {
			return l.concat([]*value.Value{v}, property)
		}
		return v
	case value.List, value.Map:
		if isIntrinsic(v) && v.Known() {
			return v
		}
		if args := v.Get("Fn::Sub").Elements(); isIntrinsic(v) && len(args) == 2 && args[0].Known() {
			return function("Fn::Sub", args[0], l.lower(args[1], property))
		}
		return lowerItems(v, func(_ int, item *value.Value) *value.Value { return l.lower(item, property) })
	case value.Native:
		if len(v.Keys) == 0 {
			return ref(v.Text)
		}
		return l.attribute(v.Text, v.Keys)
	case value.Pseudo:
		if spelling := l.pseudos.lookup(v); spelling != nil {
			return spelling
		}
	case value.Concat:
		return l.concat(v.Items, property)
	case value.Call:
		return l.call(v, property)
	}
	panic(unwritable(v))
}

func (l intrinsics) call(v *value.Value, property string) *value.Value {
	last := v.Items[len(v.Items)-1]
	switch v.Text {
	case value.OpJSON:
		return l.lower(l.jsonText(last), property)
	case value.OpBase64:
		return l.base64(l.text(last, property))
	case value.OpSplit:
		return function("Fn::Split", value.Str(v.Items[0].Text), l.text(last, property))
	case value.OpJoin:
		return function("Fn::Join", value.Str(v.Items[0].Text), l.lower(last, property))
	case value.OpSelect:
		index, _ := v.Items[0].AsInt()
		return function("Fn::Select", value.Int(index), l.lower(last, property))
	}
	panic(unwritable(v))
}

// text lowers a scalar for a place that takes only text.
func (l intrinsics) text(v *value.Value, property string) *value.Value {
	if v.Scalar() {
		return l.lower(value.Str(v.Text), property)
	}
	return l.asText(l.lower(v, property), l.typeOf(v))
}

// concat writes Fn::Sub where that is exact, and Fn::Join otherwise.
func (l intrinsics) concat(parts []*value.Value, property string) *value.Value {
	if len(parts) == 1 && !parts[0].Scalar() {
		return l.text(parts[0], property)
	}
	for i, part := range parts {
		if part.Scalar() && !subCarries(part.Text, i == len(parts)-1) {
			return l.join(parts, property)
		}
	}
	var text strings.Builder
	variables, names, count := fields{}, map[string]string{}, 0
	for _, part := range parts {
		if part.Scalar() {
			text.WriteString(strings.ReplaceAll(part.Text, "${", "${!"))
			continue
		}
		lowered := l.text(part, property)
		name := subName(lowered)
		if name == "" {
			key := lowered.String()
			for names[key] == "" || l.declares(names[key]) {
				count++
				names[key] = "Part" + strconv.Itoa(count)
			}
			name = names[key]
			variables[name] = lowered
		}
		text.WriteString("${" + name + "}")
	}
	if len(variables) == 0 {
		return value.Pair("Fn::Sub", value.Str(text.String()))
	}
	return function("Fn::Sub", value.Str(text.String()), value.NewMap(variables))
}

// subCarries reports whether Fn::Sub gives literal text back once it is escaped.
func subCarries(text string, last bool) bool {
	if !last && strings.HasSuffix(text, "$") {
		return false
	}
	opened := strings.Count(text, "${")
	return opened == 0 || opened == len(escapable.FindAllStringIndex(text, -1))
}

// subName returns the name by which Fn::Sub reads a lowered value, or "".
func subName(lowered *value.Value) string {
	name := lowered.TextAt("Ref")
	if args := lowered.Get("Fn::GetAtt").Elements(); len(args) == 2 {
		name = args[0].Text + "." + args[1].Text
	} else if sub := lowered.TextAt("Fn::Sub"); strings.HasPrefix(sub, "${") && strings.HasSuffix(sub, "}") {
		name = sub[2 : len(sub)-1]
	}
	if !subReference.MatchString(name) {
		return ""
	}
	return name
}

func (l intrinsics) join(parts []*value.Value, property string) *value.Value {
	var items []*value.Value
	for _, part := range parts {
		if !part.Scalar() {
			items = append(items, l.text(part, property))
			continue
		}
		rest := part.Text
		for l.mistaken(rest, property) {
			end := strings.Index(rest, "${") + 1
			items, rest = append(items, value.Str(rest[:end])), rest[end:]
		}
		items = append(items, value.Str(rest))
	}
	return function("Fn::Join", value.Str(""), value.NewList(items...))
}

// resource writes the keys that both services give a resource.
func (l intrinsics) resource(r *Resource) fields {
	f := fields{"Type": value.Str(r.Type)}
	if p := r.Properties; p != nil {
		f.put("Properties", lowerItems(p, func(i int, item *value.Value) *value.Value { return l.lower(item, p.Keys[i]) }))
	}
	f.put("DependsOn", value.Strings(r.DependsOn))
	for key, v := range r.Attributes.All() {
		f[key] = l.lower(v, "")
	}
	if r.Retain { // prevent_destroy outranks a rule's policy
		f["DeletionPolicy"] = value.Str("Retain")
	}
	return f
}

// parameterFields writes the keys that both services give a parameter, with a
// list's default joined by commas.
func parameterFields(p *Parameter, kind, description string) fields {
	f := fields{"Type": value.Str(kind)}
	if def := p.typedDefault(); def != nil {
		if def.Kind == value.List {
			def = value.Str(strings.Join(texts(def), ","))
		}
		f["Default"] = def
	}
	f.put("Description", value.Str(description))
	f.put("AllowedValues", p.allowed())
	if p.Secret {
		f["NoEcho"] = value.True
	}
	return f
}
