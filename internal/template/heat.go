package template

import (
	"slices"
	"strconv"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
)

// heat is OpenStack Heat.
type heat struct{}

var (
	heatPseudos = pseudos{
		value.StackToken: function("str_split", value.Str("-"), value.Pair("get_param", value.Str("OS::stack_id")), value.Int(0)),
	}
	heatTypes = [...]string{
		Text: "string", Number: "number", Bool: "boolean", TextList: "comma_delimited_list", NumberList: "comma_delimited_list",
	}
)

func (heat) Name() string     { return "heat" }
func (heat) Provider() string { return "openstack" }

func (heat) ExactValues() bool { return true }

func (heat) Nesting() Nesting {
	return Nesting{JSONExtension: "template", Depth: 4, Stacks: 512}
}

// Quotas has Heat's defaults, which an operator can change.
func (heat) Quotas() Quotas { return Quotas{Resources: 1000, Bytes: 524288, TreeResources: 1000} }

func (heat) Expresses(v *value.Value) string {
	return refusal(v, func(part *value.Value) string {
		if part.Kind == value.Call && part.Text == value.OpBase64 {
			return "Heat has no function that encodes base64; pass the plain text, or text that is known before deployment"
		}
		return heatPseudos.refuses("Heat", part)
	})
}

func (heat) Document(t *Template) *value.Value {
	l := hot{newScope(t)}
	doc := fields{"heat_template_version": value.Str("2018-08-31")}
	doc.put("description", value.Str(t.Description))
	doc.put("resources", section(t.Resources, l.resource))
	doc.put("outputs", section(t.Outputs, func(_ string, o *Output) fields {
		f := fields{"value": l.lower(o.Value)}
		f.put("description", value.Str(o.Description))
		return f
	}))
	doc.put("parameters", section(t.Parameters, l.declaration))
	return heatSpelling.restore(doc, t)
}

// hot lowers values to the functions of a Heat Orchestration Template.
type hot struct{ scope }

func (l hot) resource(_ string, r *Resource) fields {
	f := fields{"type": value.Str(r.Type)}
	if r.Properties != nil {
		f.put("properties", l.lower(r.Properties))
	}
	// Heat refuses depends_on for a resource that it does not manage.
	if r.Attributes.Get("external_id") == nil {
		f.put("depends_on", value.Strings(r.DependsOn))
	}
	if r.Retain {
		f["deletion_policy"] = value.Str("Retain")
	}
	for key, v := range r.Attributes.All() {
		f[key] = l.lower(v)
	}
	return f
}

func (l hot) declaration(name string, p *Parameter) fields {
	kind := heatTypes[p.Kind]
	f := fields{"type": value.Str(kind)}
	if def := p.typedDefault(); def != nil {
		f["default"] = def
	}
	f.put("description", value.Str(p.Description))
	if p.Secret {
		f["hidden"] = value.True
	}
	var constraints []*value.Value
	if len(p.Allowed) > 0 {
		constraints = append(constraints, value.Pair("allowed_values", p.allowed()))
	}
	if p.Type != "" && p.Kind == Text {
		constraints = append(constraints, value.Pair("custom_constraint", value.Str(p.Type)))
	}
	if l.quoted(name) && kind == "string" {
		constraints = append(constraints, value.Pair("allowed_pattern", value.Str(quotablePattern)))
	}
	f.put("constraints", value.NewList(constraints...))
	return f
}

func (l hot) lower(v *value.Value) *value.Value {
	if v.Known() {
		return v
	}
	switch v.Kind {
	case value.List, value.Map:
		return lowerItems(v, func(_ int, item *value.Value) *value.Value { return l.lower(item) })
	case value.Native:
		return l.reference(v.Text, v.Keys)
	case value.Pseudo:
		if spelling := heatPseudos.lookup(v); spelling != nil {
			return spelling
		}
	case value.Concat:
		return l.concat(v.Items)
	case value.Call:
		return l.call(v)
	}
	panic(unwritable(v))
}

func (l hot) reference(name string, keys []string) *value.Value {
	isParameter := l.Parameters[name] != nil
	switch {
	case len(keys) == 0 && isParameter:
		return value.Pair("get_param", value.Str(name))
	case len(keys) == 0:
		return value.Pair("get_resource", value.Str(name))
	}
	path := []*value.Value{value.Str(name)}
	for step := range strings.SplitSeq(strings.Join(keys, "."), ".") {
		if n, err := strconv.Atoi(step); err == nil && n >= 0 && strconv.Itoa(n) == step {
			path = append(path, value.Int(n))
		} else {
			path = append(path, value.Str(step))
		}
	}
	if isParameter {
		return function("get_param", path...)
	}
	return function("get_attr", path...)
}

func (l hot) call(v *value.Value) *value.Value {
	first, last := v.Items[0], v.Items[len(v.Items)-1]
	switch v.Text {
	case value.OpJSON:
		return l.lower(l.jsonText(last))
	case value.OpSplit:
		return function("str_split", value.Str(first.Text), l.concat([]*value.Value{last}))
	case value.OpJoin:
		return function("list_join", value.Str(first.Text), l.lower(last))
	case value.OpSelect:
		index, _ := first.AsInt()
		return heatSelect(index, l.lower(last))
	}
	panic(unwritable(v))
}

// heatSelect uses the index that most functions take as a last argument.
func heatSelect(index int, list *value.Value) *value.Value {
	if name := list.TextAt("get_param"); name != "" {
		return function("get_param", value.Str(name), value.Int(index))
	}
	for name, args := range list.All() {
		if name == "get_attr" || name == "get_param" || name == "str_split" && len(args.Items) == 2 {
			return function(name, append(slices.Clip(args.Items), value.Int(index))...)
		}
	}
	return yaql("$.data?.skip("+strconv.Itoa(index)+")?.first()", list)
}

func yaql(expression string, data *value.Value) *value.Value {
	return value.Pair("yaql", value.NewMap(fields{"expression": value.Str(expression), "data": data}))
}

// concat writes str_replace, which unlike list_join takes numbers. A placeholder
// has its delimiters at its ends alone, so it cannot appear by accident across
// the edge of a literal, and Heat does not search the text that it has put in.
func (l hot) concat(parts []*value.Value) *value.Value {
	if len(parts) == 1 && l.typeOf(parts[0]) == cty.String {
		return l.lower(parts[0])
	}
	var text strings.Builder
	params := fields{}
	for _, part := range parts {
		if part.Scalar() {
			text.WriteString(part.Text)
			continue
		}
		lowered := l.lower(part)
		if l.typeOf(part) == cty.Bool {
			lowered = yaql("str($.data)", lowered) // str_replace alone would write True
		}
		stem := Name(addr.JoinPath(part.Text, part.Keys...))
		placeholder := "${" + stem + "}"
		inLiteral := func(p *value.Value) bool { return p.Scalar() && strings.Contains(p.Text, placeholder) }
		for n := 2; !value.Same(params[placeholder], lowered); n++ {
			if params[placeholder] == nil && !slices.ContainsFunc(parts, inLiteral) {
				params[placeholder] = lowered
			} else {
				placeholder = "${" + stem + "_" + strconv.Itoa(n) + "}"
			}
		}
		text.WriteString(placeholder)
	}
	return value.Pair("str_replace", value.NewMap(fields{"template": value.Str(text.String()), "params": value.NewMap(params)}))
}
