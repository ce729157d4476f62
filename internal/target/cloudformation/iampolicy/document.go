// Package iampolicy works out the data source aws_iam_policy_document, which
// builds a policy's JSON from blocks and from other documents.
package iampolicy

import (
	"cmp"
	"maps"
	"slices"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/spec"
)

const defaultVersion = "2012-10-17"

// Document returns the attributes json and minified_json. A known document has the
// provider's very text. One that holds references is the same policy, though spaced
// and ordered in its own way.
func Document(in spec.Instance) *value.Value {
	d := document{reader: reader{evaluator: in.Evaluator()}, id: value.Nil}
	for _, source := range d.decode(in.Arg("source_json"), in.Arg("source_policy_documents")) {
		d.merge(source, refuseRepeats)
	}
	var own []*value.Value
	for _, block := range d.list(in.Arg("statement")) {
		own = append(own, d.statement(block))
	}
	d.addStatements(own, replaceRepeats)
	if id := in.Arg("policy_id"); !id.Empty() {
		d.id = id
	}
	for _, override := range d.decode(in.Arg("override_json"), in.Arg("override_policy_documents")) {
		d.merge(override, replaceRepeats)
	}
	if d.failed != nil {
		return d.failed.DerivedFrom(in.Args())
	}
	version := in.Arg("version")
	if version.Empty() {
		version = value.Str(defaultVersion)
	}
	return d.attributes(version).DerivedFrom(in.Args())
}

// document is a policy that is being put together.
type document struct {
	reader
	id         *value.Value
	statements []*value.Value
}

// onRepeat says what becomes of a statement whose Sid an earlier one has.
type onRepeat int

const (
	refuseRepeats onRepeat = iota
	replaceRepeats
)

// decode reads the documents of an argument that takes one, and of one that takes a list.
func (d *document) decode(single, several *value.Value) []*value.Value {
	var documents []*value.Value
	for _, text := range append([]*value.Value{single}, d.list(several)...) {
		if !text.Empty() {
			documents = append(documents, d.need(d.evaluator.CallFor("merging policy documents", "jsondecode", text)))
		}
	}
	return documents
}

// merge takes in the Id and the statements of another document.
func (d *document) merge(other *value.Value, repeat onRepeat) {
	if id := other.Get("Id"); id != nil {
		d.id = id
	}
	statements := other.Get("Statement")
	if statements != nil && statements.Kind == value.Map { // a single one needs no list
		statements = value.NewList(statements)
	}
	d.addStatements(d.list(statements), repeat)
}

func (d *document) addStatements(statements []*value.Value, repeat onRepeat) {
	for _, statement := range statements {
		sid := d.sid(statement)
		earlier := slices.IndexFunc(d.statements, func(other *value.Value) bool { return sid != "" && d.sid(other) == sid })
		switch {
		case earlier < 0:
			d.statements = append(d.statements, statement)
		case repeat == replaceRepeats:
			d.statements[earlier] = statement
		default:
			d.failed = value.NewInvalid("two source policy documents have the Sid " + sid)
		}
	}
}

// sid returns what tells statements apart when documents are merged, or "".
func (d *document) sid(statement *value.Value) string {
	if sid := statement.Get("Sid"); sid != nil && !sid.Empty() {
		return d.evaluator.Shape(sid).String()
	}
	return ""
}

func (d *document) attributes(version *value.Value) *value.Value {
	policy := withoutEmpty(map[string]*value.Value{
		"Version":   version,
		"Id":        d.id,
		"Statement": value.NewList(d.statements...),
	})
	indented := d.evaluator.CallFor("a policy document", "jsonencode", policy)
	minified := indented
	if policy.Inlinable() {
		text := minifiedText(policy.Defaults())
		indented = indented.Spelled(indent(text))
		minified = minified.Spelled(string(text))
	}
	return value.NewMap(map[string]*value.Value{"json": indented, "minified_json": minified})
}

// withoutEmpty returns a Map of the entries that are neither nil nor empty.
func withoutEmpty(entries map[string]*value.Value) *value.Value {
	maps.DeleteFunc(entries, func(_ string, v *value.Value) bool { return v == nil || v.Empty() })
	return value.NewMap(entries)
}

// reader looks into values whose shape may not be known. It reads on past one that
// is not, so that its callers need check only once, at the end.
type reader struct {
	evaluator *expr.Evaluator
	// failed is what kept the document from being worked out, or nil.
	failed *value.Value
}

// need returns a value with its outermost shape known. For nil, or if it fails, it returns null.
func (r *reader) need(v *value.Value) *value.Value {
	if v == nil {
		return value.Nil
	}
	v = r.evaluator.Shape(v)
	if v.Pending() {
		r.failed = cmp.Or(r.failed, expr.Unknown("a policy document", v))
		return value.Nil
	}
	return v
}

func (r *reader) list(v *value.Value) []*value.Value { return r.need(v).Elements() }
