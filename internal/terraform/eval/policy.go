package eval

import (
	"cmp"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/model/value"
)

// policyDocument works out aws_iam_policy_document. One that holds references is the
// same policy as the provider's, though spaced and ordered in its own way.
func policyDocument(in *instance) *value.Value {
	p := policy{module: in.block.module}
	version, id := value.Str("2012-10-17"), value.Nil
	var statements []*value.Value
	absorb := func(doc *value.Value, override bool) {
		if v := doc.Get("Id"); v != nil {
			id = v
		}
		incoming := doc.Get("Statement")
		if incoming != nil && incoming.Kind == value.Map {
			incoming = value.NewList(incoming)
		}
		for _, s := range p.list(incoming) {
			sid := p.sid(s)
			i := slices.IndexFunc(statements, func(old *value.Value) bool { return sid != "" && p.sid(old) == sid })
			switch {
			case i < 0:
				statements = append(statements, s)
			case override:
				statements[i] = s
			default:
				p.failed = value.NewInvalid("two source policy documents have the Sid " + sid)
			}
		}
	}
	for _, doc := range p.documents(in.arg("source_json"), in.arg("source_policy_documents")) {
		absorb(doc, false)
	}
	var own []*value.Value
	for _, s := range p.list(in.arg("statement")) {
		own = append(own, p.statement(s))
	}
	absorb(value.Pair("Statement", value.NewList(own...)), true)
	if v := in.arg("policy_id"); !v.Empty() {
		id = v
	}
	for _, doc := range p.documents(in.arg("override_json"), in.arg("override_policy_documents")) {
		absorb(doc, true)
	}
	if p.failed != nil {
		return p.failed.DerivedFrom(in.args())
	}
	if v := in.arg("version"); !v.Empty() {
		version = v
	}
	doc := filled(map[string]*value.Value{"Version": version, "Id": id, "Statement": value.NewList(statements...)})
	indented := p.Call("jsonencode", doc)
	minified := indented
	if doc.Inlinable() {
		known, short := policyText(doc.Defaults())
		indented, minified = indented.Spelled(known), indented.Spelled(short)
	}
	return value.NewMap(map[string]*value.Value{"json": indented, "minified_json": minified}).DerivedFrom(in.args())
}

type policy struct {
	*module
	// failed is the first thing that kept the document from being worked out.
	failed *value.Value
}

func (p *policy) need(v *value.Value) *value.Value {
	if v == nil {
		return value.Nil
	}
	if v = p.Shape(v); v.Pending() {
		p.failed = cmp.Or(p.failed, expr.Unknown("a policy document", v))
		return value.Nil
	}
	return v
}

func (p *policy) list(v *value.Value) []*value.Value { return p.need(v).Elements() }

// sid returns what tells statements apart when documents are merged.
func (p *policy) sid(statement *value.Value) string {
	if sid := statement.Get("Sid"); sid != nil && !sid.Empty() {
		return p.Shape(sid).String()
	}
	return ""
}

func (p *policy) documents(single, several *value.Value) []*value.Value {
	var docs []*value.Value
	for _, text := range append([]*value.Value{single}, p.list(several)...) {
		if !text.Empty() {
			docs = append(docs, p.need(p.Call("jsondecode", text)))
		}
	}
	return docs
}

// filled returns a Map of the entries that are not empty.
func filled(entries map[string]*value.Value) *value.Value {
	for key, v := range entries {
		if v == nil || v.Empty() {
			delete(entries, key)
		}
	}
	return value.NewMap(entries)
}

func (p *policy) statement(s *value.Value) *value.Value {
	return filled(map[string]*value.Value{
		"Sid": s.Get("sid"), "Effect": cmp.Or(s.Get("effect"), value.Str("Allow")),
		"Action": p.strings(descending(s.Get("actions"))), "NotAction": p.strings(descending(s.Get("not_actions"))),
		"Resource": p.strings(descending(s.Get("resources"))), "NotResource": p.strings(descending(s.Get("not_resources"))),
		"Principal": p.principals(s.Get("principals")), "NotPrincipal": p.principals(s.Get("not_principals")),
		"Condition": p.conditions(s.Get("condition")),
	})
}

// strings joins lists, writes &{x} as the policy variable ${x}, and a list of one as its element.
func (p *policy) strings(lists ...*value.Value) *value.Value {
	if len(lists) == 1 && lists[0] != nil && lists[0].PendingList() && !lists[0].Inlinable() {
		return lists[0].Typed(cty.List(cty.String))
	}
	var items []*value.Value
	for _, list := range lists {
		for _, item := range p.list(list) {
			items = append(items, p.variables(item))
		}
	}
	if len(items) == 1 {
		return items[0]
	}
	return value.NewList(items...)
}

func (p *policy) variables(v *value.Value) *value.Value {
	switch {
	case v.Kind == value.Concat:
		return v.MapItems(func(_ int, part *value.Value) *value.Value { return p.variables(part) })
	case v.Inlinable() && strings.Contains(v.Defaults().Text, "&{"):
		return p.Call("replace", v, value.Str("&{"), value.Str("${"))
	}
	return v
}

func (p *policy) principals(blocks *value.Value) *value.Value {
	byType := map[string][]*value.Value{}
	for _, b := range p.list(blocks) {
		kind := p.need(b.Get("type")).Text
		byType[kind] = append(byType[kind], descending(b.Get("identifiers")))
	}
	entries := map[string]*value.Value{}
	for kind, lists := range byType {
		entries[kind] = p.strings(lists...)
	}
	if anyone := entries["*"]; len(entries) == 1 && anyone != nil && p.Shape(anyone).Text == "*" {
		return value.Str("*")
	}
	return value.NewMap(entries)
}

func (p *policy) conditions(blocks *value.Value) *value.Value {
	values := map[[2]string][]*value.Value{}
	var order [][2]string
	for _, b := range p.list(blocks) {
		key := [2]string{p.need(b.Get("test")).Text, p.need(b.Get("variable")).Text}
		if values[key] == nil {
			order = append(order, key)
		}
		values[key] = append(values[key], b.Get("values"))
	}
	tests := value.NewMap(nil)
	for _, key := range order {
		tests = tests.Set(key[0], tests.Get(key[0]).Set(key[1], p.strings(values[key]...)))
	}
	return tests
}
