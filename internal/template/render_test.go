package template

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"strconv"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
	"pgregory.net/rapid"

	"github.com/stackferry/stackferry/internal/model/value"
)

// TestMain seeds the property tests. The flags of rapid override it.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "2000", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// pieced generates text made of the given pieces.
func pieced(pieces ...string) *rapid.Generator[string] {
	return rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 6), func(s []string) string { return strings.Join(s, "") })
}

var (
	// notTextInYAML holds what a reader of YAML 1.1 or 1.2 takes for something else unless it is quoted.
	notTextInYAML = []string{
		"", "yes", "No", "ON", "off", "y", "N", "True", "null", "~", "0644", "0o17", "0x1F", "1_000", "22:22", "2015-09-01",
		"2001-12-14 21:59:43", "1e3", ".5", ".inf", ".NaN", "+1", "=", "<<", "---", "...", "-", "?", "*a", "&a", "!a", "a:", "a: b", "a #b",
	}
	awkwardText = rapid.OneOf(rapid.String(), rapid.SampledFrom(notTextInYAML),
		pieced("a", "\n", "\n", " ", "\t", "#", ":", "-", "---"),
		pieced("a", "\n", "\r", "'", `"`, `\`, "|", ">", "{", "]", ",", "%", "$", "/", "é", "😀", "\x00", "\x7f",
			"\u0085", "\u00a0", "\u2028", "\ufeff", "\uffff", strings.Repeat("k", 600)))
)

func number(text string) *value.Value { return &value.Value{Kind: value.Number, Text: text} }

func documents(depth int) *rapid.Generator[*value.Value] {
	kinds := []*rapid.Generator[*value.Value]{
		rapid.Map(awkwardText, value.Str),
		rapid.SampledFrom([]*value.Value{
			value.Nil, value.True, value.False, value.Int(0), value.Int(-7), number("0.1"), number("123456789012345678901234567890.5"),
		}),
	}
	if depth > 0 {
		item := documents(depth - 1)
		keys := rapid.OneOf(awkwardText, rapid.SampledFrom([]string{"Resources", "Type", "Properties", "outputs"}))
		kinds = append(kinds, rapid.Map(rapid.MapOfN(keys, item, 0, 4), value.NewMap),
			rapid.Map(rapid.SliceOfN(item, 0, 4), func(items []*value.Value) *value.Value { return value.NewList(items...) }))
	}
	return rapid.OneOf(kinds...)
}

func fromYAML(n *yaml.Node) *value.Value {
	items := make([]*value.Value, len(n.Content))
	for i, item := range n.Content {
		items[i] = fromYAML(item)
	}
	switch n.ShortTag() {
	case "!!seq":
		return value.NewList(items...)
	case "!!map":
		entries := map[string]*value.Value{}
		for i := 0; i < len(items); i += 2 {
			if items[i].Kind == value.String {
				entries[items[i].Text] = items[i+1]
			}
		}
		return value.NewMap(entries)
	case "!!str":
		return value.Str(n.Value)
	case "!!int", "!!float":
		return number(n.Value)
	case "!!bool":
		return value.Boolean(n.Value == "true")
	case "!!null":
		return value.Nil
	}
	return value.NewOpaque(n.ShortTag())
}

func fromJSON(v any) *value.Value {
	switch v := v.(type) {
	case []any:
		items := make([]*value.Value, len(v))
		for i, item := range v {
			items[i] = fromJSON(item)
		}
		return value.NewList(items...)
	case map[string]any:
		entries := map[string]*value.Value{}
		for key, item := range v {
			entries[key] = fromJSON(item)
		}
		return value.NewMap(entries)
	case string:
		return value.Str(v)
	case json.Number:
		return number(v.String())
	case bool:
		return value.Boolean(v)
	}
	return value.Nil
}

func readYAML(t rapid.TB, text []byte) *value.Value {
	t.Helper()
	var root yaml.Node
	if err := yaml.Unmarshal(text, &root); err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return fromYAML(root.Content[0])
}

func TestRenderReadsBack(t *testing.T) {
	generator := documents(3)
	rapid.Check(t, func(t *rapid.T) {
		doc := generator.Draw(t, "doc")
		text := Render(doc, YAML)
		if got := readYAML(t, text); !value.Same(got, doc) {
			t.Fatalf("YAML reads back as %s:\n%s", got, text)
		}
		decoder := json.NewDecoder(bytes.NewReader(Render(doc, JSON)))
		decoder.UseNumber()
		var decoded any
		if err := decoder.Decode(&decoded); err != nil {
			t.Fatal(err)
		}
		if got := fromJSON(decoded); !value.Same(got, doc) {
			t.Fatalf("JSON reads back as %s", got)
		}
	})
}

func TestRenderQuotesForBothYAMLVersions(t *testing.T) {
	for _, text := range notTextInYAML {
		quoted := strconv.Quote(text)
		if got := string(Render(value.Pair(text, value.Str(text)), YAML)); got != quoted+": "+quoted+"\n" {
			t.Errorf("%s is written as %s", quoted, got)
		}
	}
}

func TestRenderLayout(t *testing.T) {
	const want = `ROSTemplateFormatVersion: "2015-09-01"
Description: a < b
Parameters:
  Size:
    Type: Number
    Default: 1.50
    AllowedValues: []
Resources:
  A:
    Type: ALIYUN::ECS::Instance
    DependsOn:
      - B
    Properties:
      Policy: '{"a":1}'
      Script: |
        #!/bin/sh
        echo
      Type:
        - Key: k
          Value: v
Outputs: {}
`
	if got := string(Render(readYAML(t, []byte(want)), YAML)); got != want {
		t.Errorf("YAML is:\n%s", got)
	}
	got := string(Render(readYAML(t, []byte(`{description: "<&>", heat_template_version: [1.50]}`)), JSON))
	if got != "{\n  \"heat_template_version\": [\n    1.50\n  ],\n  \"description\": \"<&>\"\n}\n" {
		t.Errorf("JSON is:\n%s", got)
	}
}
