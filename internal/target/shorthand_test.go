package target_test

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/template"
	"github.com/stackferry/stackferry/internal/template/merge"
)

// awkwardPieces are what YAML gives a meaning to, in some version or place.
var awkwardPieces = []string{
	"\n", "\n", "\n", "\n\n", " ", "  ", "\t", "\r\n", "\r", "\u0085", "\u2028", "\u2029", "\ufeff", "\u00a0", "\x00", "\x1b", "\x7f",
	":", ": ", " #", "#", "-", "- ", "---", "...", "?", ",", "[", "]", "{", "}", "&", "*", "!", "|", ">", "'", `"`, `\`, "%", "@", "`", "=", "<<", "~",
	"yes", "No", "null", "y", "0", "08", "1e3", "0x1F", "1_0", "22:22", "2001-12-14", " 21:59:43", "T", "Z", ".", ".inf", "/16",
	"word", "word", "é", "网", "😀", "${A}", strings.Repeat("long ", 30),
}

var callNames = []string{
	"Ref", "Fn::Sub", "Fn::GetAtt", "Fn::Base64", "Fn::Base64Encode", "Fn::If", "Fn::Join", "Fn::Other", "Condition", "get_param", "str_replace",
}

// drawer makes up documents.
type drawer struct{ *rand.Rand }

func (d drawer) text() string {
	var text strings.Builder
	for range d.IntN(5) {
		text.WriteString(awkwardPieces[d.IntN(len(awkwardPieces))])
	}
	return text.String()
}

func (d drawer) value(depth int) *value.Value {
	switch kind := d.IntN(10); {
	case kind == 0:
		return []*value.Value{value.Nil, value.True, value.Int(-7), value.NewList(), value.NewMap(nil)}[d.IntN(5)]
	case kind < 4 || depth == 0:
		return value.Str(d.text())
	case kind < 6:
		return value.Pair(callNames[d.IntN(len(callNames))], d.value(depth-1))
	case kind < 8:
		return value.NewList(d.mapping(depth).Items...)
	}
	return d.mapping(depth)
}

func (d drawer) mapping(depth int) *value.Value {
	entries := map[string]*value.Value{}
	for range 1 + d.IntN(3) {
		entries[d.text()] = d.value(depth - 1)
	}
	return value.NewMap(entries)
}

// written is a document with its readable texts.
type written struct {
	doc        *value.Value
	yaml, json []byte
}

// drawWritten writes made-up documents in each target's shorthand, with any text in their comments.
func drawWritten(count int) []written {
	d := drawer{rand.New(rand.NewPCG(1, 7))}
	var all []written
	for i := range count {
		service := target.ForProvider([]string{"aws", "alicloud", "openstack"}[i%3])
		resources := d.mapping(5)
		outline := &template.Outline{Dialect: service.Dialect, Shorthand: service.Shorthand, Notes: map[string]template.Note{}}
		for _, id := range resources.Keys {
			remark := template.Remark{Address: d.text(), Comment: []string{d.text(), d.text() + "Injected: true"}}
			outline.Notes[id] = template.Note{Heading: template.Remark{Address: d.text()}, Remarks: []template.Remark{remark}}
		}
		doc := value.Pair("Resources", resources).Set("Description", d.value(0)).Set("Outputs", d.value(4))
		all = append(all, written{doc: doc, yaml: outline.Render(doc, template.YAML), json: outline.Render(doc, template.JSON)})
	}
	return all
}

func TestReadableTextsReadBackTheSame(t *testing.T) {
	for _, w := range drawWritten(3000) {
		for _, text := range [][]byte{w.yaml, w.json} {
			got, err := merge.Parse(text, "template", limits.Default())
			if err != nil || !value.Same(got, w.doc) {
				t.Fatalf("this reads back as %s (%v), not as %s:\n%s", got, err, w.doc, text)
			}
		}
	}
}

// readsWithPyYAML prints each text that is not the document beside it, by Python's own parser or by libyaml.
const readsWithPyYAML = `
import json, sys, yaml

def call(loader, name, node):
    operand = loader.construct_scalar(node) if node.id == "scalar" else loader.construct_sequence(node, deep=True)
    if name == "GetAtt" and node.id == "scalar":
        operand = operand.split(".", 1)
    return {name if name == "Ref" else "Fn::" + name: operand}

for loader in (yaml.SafeLoader, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
    loader.add_multi_constructor("!", call)
for text, want in json.load(sys.stdin.buffer):
    for loader in (yaml.SafeLoader, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
        if yaml.load(text, loader) != json.loads(want):
            sys.exit(ascii(text))
`

// Heat, cfn-lint and the AWS CLI read templates with PyYAML.
func TestReadableYAMLReadsTheSameInPython(t *testing.T) {
	var pairs [][]string
	for _, w := range drawWritten(400) {
		pairs = append(pairs, []string{string(w.yaml), string(template.Render(w.doc, template.JSON))})
	}
	input, err := json.Marshal(pairs)
	if err != nil {
		t.Fatal(err)
	}
	python := exec.CommandContext(t.Context(), testenv.Python(t, "yaml"), "-c", readsWithPyYAML)
	python.Stdin = bytes.NewReader(input)
	if output, err := python.CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, output)
	}
}

func TestAnAttributeIsDottedOnlyIfTheServiceSplitsItBack(t *testing.T) {
	for _, c := range []struct{ provider, name, attribute, want string }{
		{"aws", "Db", "Endpoint.Port", "!GetAtt Db.Endpoint.Port"},
		{"alicloud", "Db", "Endpoint.Port", "!GetAtt [Db, Endpoint.Port]"},
		{"alicloud", "Child", "Outputs.Port", "!GetAtt Child.Outputs.Port"},
		{"alicloud", "My.Db", "Port", "!GetAtt [My.Db, Port]"},
	} {
		service := target.ForProvider(c.provider)
		outline := &template.Outline{Dialect: service.Dialect, Shorthand: service.Shorthand}
		call := value.Pair("Fn::GetAtt", value.Strings([]string{c.name, c.attribute}))
		if got := string(outline.Render(value.Pair("Value", call), template.YAML)); got != "Value: "+c.want+"\n" {
			t.Errorf("%s: got %s, want %s", c.provider, got, c.want)
		}
	}
}
