package terraform

import (
	"cmp"
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/eval"
	"github.com/stackferry/stackferry/internal/graph"
)

// policyDocument works out aws_iam_policy_document. One that holds references is the
// same policy as the provider's, though spaced and ordered in its own way.
func policyDocument(in *instance) *graph.Value {
	p := policy{module: in.block.module}
	version, id := graph.Str("2012-10-17"), graph.Nil
	var statements []*graph.Value
	absorb := func(doc *graph.Value, override bool) {
		if v := doc.Get("Id"); v != nil {
			id = v
		}
		incoming := doc.Get("Statement")
		if incoming != nil && incoming.Kind == graph.Map {
			incoming = graph.NewList(incoming)
		}
		for _, s := range p.list(incoming) {
			sid := p.sid(s)
			i := slices.IndexFunc(statements, func(old *graph.Value) bool { return sid != "" && p.sid(old) == sid })
			switch {
			case i < 0:
				statements = append(statements, s)
			case override:
				statements[i] = s
			default:
				p.failed = graph.NewInvalid("two source policy documents have the Sid " + sid)
			}
		}
	}
	for _, doc := range p.documents(in.arg("source_json"), in.arg("source_policy_documents")) {
		absorb(doc, false)
	}
	var own []*graph.Value
	for _, s := range p.list(in.arg("statement")) {
		own = append(own, p.statement(s))
	}
	absorb(graph.Pair("Statement", graph.NewList(own...)), true)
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
	doc := filled(map[string]*graph.Value{"Version": version, "Id": id, "Statement": graph.NewList(statements...)})
	indented := p.Call("jsonencode", doc)
	minified := indented
	if doc.Foldable() {
		known, short := policyText(doc.Defaults())
		indented, minified = indented.Spelled(known), indented.Spelled(short)
	}
	return graph.NewMap(map[string]*graph.Value{"json": indented, "minified_json": minified}).DerivedFrom(in.args())
}

type policy struct {
	*module
	// failed is the first thing that kept the document from being worked out.
	failed *graph.Value
}

func (p *policy) need(v *graph.Value) *graph.Value {
	if v == nil {
		return graph.Nil
	}
	if v = p.Shape(v); v.Pending() {
		p.failed = cmp.Or(p.failed, eval.Unknown("a policy document", v))
		return graph.Nil
	}
	return v
}

func (p *policy) list(v *graph.Value) []*graph.Value { return p.need(v).Elements() }

// sid returns what tells statements apart when documents are merged.
func (p *policy) sid(statement *graph.Value) string {
	if sid := statement.Get("Sid"); sid != nil && !sid.Empty() {
		return p.Shape(sid).String()
	}
	return ""
}

func (p *policy) documents(single, several *graph.Value) []*graph.Value {
	var docs []*graph.Value
	for _, text := range append([]*graph.Value{single}, p.list(several)...) {
		if !text.Empty() {
			docs = append(docs, p.need(p.Call("jsondecode", text)))
		}
	}
	return docs
}

// filled returns a Map of the entries that are not empty.
func filled(entries map[string]*graph.Value) *graph.Value {
	for key, v := range entries {
		if v == nil || v.Empty() {
			delete(entries, key)
		}
	}
	return graph.NewMap(entries)
}

func (p *policy) statement(s *graph.Value) *graph.Value {
	return filled(map[string]*graph.Value{
		"Sid": s.Get("sid"), "Effect": cmp.Or(s.Get("effect"), graph.Str("Allow")),
		"Action": p.strings(descending(s.Get("actions"))), "NotAction": p.strings(descending(s.Get("not_actions"))),
		"Resource": p.strings(descending(s.Get("resources"))), "NotResource": p.strings(descending(s.Get("not_resources"))),
		"Principal": p.principals(s.Get("principals")), "NotPrincipal": p.principals(s.Get("not_principals")),
		"Condition": p.conditions(s.Get("condition")),
	})
}

// strings joins lists, writes &{x} as the policy variable ${x}, and a list of one as its element.
func (p *policy) strings(lists ...*graph.Value) *graph.Value {
	if len(lists) == 1 && lists[0] != nil && lists[0].PendingList() && !lists[0].Foldable() {
		return lists[0].Typed(cty.List(cty.String))
	}
	var items []*graph.Value
	for _, list := range lists {
		for _, item := range p.list(list) {
			items = append(items, p.variables(item))
		}
	}
	if len(items) == 1 {
		return items[0]
	}
	return graph.NewList(items...)
}

func (p *policy) variables(v *graph.Value) *graph.Value {
	switch {
	case v.Kind == graph.Concat:
		return v.MapItems(func(_ int, part *graph.Value) *graph.Value { return p.variables(part) })
	case v.Foldable() && strings.Contains(v.Defaults().Text, "&{"):
		return p.Call("replace", v, graph.Str("&{"), graph.Str("${"))
	}
	return v
}

func (p *policy) principals(blocks *graph.Value) *graph.Value {
	byType := map[string][]*graph.Value{}
	for _, b := range p.list(blocks) {
		kind := p.need(b.Get("type")).Text
		byType[kind] = append(byType[kind], descending(b.Get("identifiers")))
	}
	entries := map[string]*graph.Value{}
	for kind, lists := range byType {
		entries[kind] = p.strings(lists...)
	}
	if anyone := entries["*"]; len(entries) == 1 && anyone != nil && p.Shape(anyone).Text == "*" {
		return graph.Str("*")
	}
	return graph.NewMap(entries)
}

func (p *policy) conditions(blocks *graph.Value) *graph.Value {
	values := map[[2]string][]*graph.Value{}
	var order [][2]string
	for _, b := range p.list(blocks) {
		key := [2]string{p.need(b.Get("test")).Text, p.need(b.Get("variable")).Text}
		if values[key] == nil {
			order = append(order, key)
		}
		values[key] = append(values[key], b.Get("values"))
	}
	tests := graph.NewMap(nil)
	for _, key := range order {
		tests = tests.Set(key[0], tests.Get(key[0]).Set(key[1], p.strings(values[key]...)))
	}
	return tests
}
