// Package dialecttest has what the tests of the dialects share.
package dialecttest

import (
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/dialect"
	"github.com/stackferry/stackferry/internal/template"
	"github.com/stackferry/stackferry/internal/yamldoc"
)

// References to the parameters of WithParameters, to a resource, and to the stack's token.
var (
	Env     = value.NewNative("Env")
	Size    = value.NewNative("Size")
	Flag    = value.NewNative("Flag")
	Zones   = value.NewNative("Zones")
	Ports   = value.NewNative("Ports")
	Network = value.NewNative("Net")
	Token   = value.NewPseudo(value.StackToken, "")
)

// WithParameters returns a template with a parameter of each kind.
func WithParameters() *template.Template {
	t := template.New()
	t.Parameters = map[string]*template.Parameter{
		"Env":   {Default: value.Str("dev"), Allowed: []string{"dev", "yes"}},
		"Size":  {Kind: template.Number, Default: value.Int(2), Allowed: []string{"2", "2.5"}},
		"Flag":  {Kind: template.Bool, Default: value.True},
		"Zones": {Kind: template.TextList, Default: value.Strings([]string{"a", "b"})},
		"Ports": {Kind: template.NumberList, Default: value.NewList(value.Int(80), value.Int(443))},
	}
	return t
}

// Concat joins strings and values.
func Concat(parts ...any) *value.Value {
	items := make([]*value.Value, len(parts))
	for i, part := range parts {
		switch part := part.(type) {
		case string:
			items[i] = value.Str(part)
		case *value.Value:
			items[i] = part
		}
	}
	return value.NewConcat(items...)
}

// At follows a path of keys, as they are or in lower case.
func At(v *value.Value, path ...string) *value.Value {
	for _, key := range path {
		if next := v.Get(key); next != nil {
			v = next
		} else {
			v = v.Get(strings.ToLower(key))
		}
	}
	return v
}

// AsProperty returns what a dialect writes for a value, in a resource of WithParameters.
func AsProperty(d template.Dialect, v *value.Value) *value.Value {
	t := WithParameters()
	t.Resources["R"] = &template.Resource{Type: "T", Properties: value.Pair("P", v)}
	return At(d.Document(t), "Resources", "R", "Properties", "P")
}

// Parse reads YAML, in which a scalar that is not a number, a bool or null is text.
func Parse(t testing.TB, text string) *value.Value {
	t.Helper()
	root, err := yamldoc.Parse([]byte(text), yamldoc.Options{})
	if err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	v, err := yamldoc.Converter{Scalar: scalar}.Convert(root)
	if err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return v
}

func scalar(n yamldoc.Node) (*value.Value, error) {
	switch n.Tag() {
	case yamldoc.IntTag, yamldoc.FloatTag:
		return &value.Value{Kind: value.Number, Text: n.Text()}, nil
	case yamldoc.BoolTag:
		return value.Boolean(n.Text() == "true"), nil
	case yamldoc.NullTag:
		return value.Nil, nil
	}
	return value.Str(n.Text()), nil
}

// Expect checks that a value is known, and is the one that the YAML gives.
func Expect(t testing.TB, got *value.Value, wantYAML string) {
	t.Helper()
	if want := Parse(t, wantYAML); !value.Same(got, want) || !got.Known() {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

// ExpectDeclarations checks how a dialect writes three awkward parameters, and a resource
// that is retained and waits for another. PATTERN in wantParameters stands for a quoted pattern.
func ExpectDeclarations(t testing.TB, d template.Dialect, wantParameters, wantResource string) {
	t.Helper()
	sample := template.New()
	sample.Parameters = map[string]*template.Parameter{
		"A": {Kind: template.Bool, Default: value.False},
		"B": {Kind: template.TextList, Default: value.NewList()},
		"C": {Secret: true, Default: value.Str("")},
	}
	sample.Resources["R"] = &template.Resource{Type: "T", Properties: value.NewMap(nil), Retain: true, DependsOn: []string{"S"}}
	sample.Resources["S"] = &template.Resource{Type: "T", Properties: value.Pair("P", value.NewCall(value.OpJSON, value.NewNative("C")))}

	doc := d.Document(sample)
	Expect(t, At(doc, "Parameters"), strings.ReplaceAll(wantParameters, "PATTERN", "'"+dialect.QuotablePattern+"'"))
	Expect(t, At(doc, "Resources", "R"), wantResource)
	if len(doc.Keys) != 3 {
		t.Errorf("the document has the sections %v", doc.Keys)
	}
}
