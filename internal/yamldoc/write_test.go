package yamldoc_test

import (
	"bytes"
	"encoding/json"
	"strconv"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/yamldoc"
)

func TestWriteYAMLChoosesAStyle(t *testing.T) {
	for text, want := range map[string]string{
		"plain text": "plain text\n",
		"10.0.0.0/8": `"10.0.0.0/8"` + "\n",
		"off":        `"off"` + "\n",
		`{"it's":1}`: `'{"it''s":1}'` + "\n",
		"a\u2028":    `"a\u2028"` + "\n",
		"a\n\nb":     "|-\n  a\n\n  b\n",
		"a\n":        "|\n  a\n",
		"a\n\n":      "|+\n  a\n\n",
		" a\nb":      `" a\nb"` + "\n",
	} {
		if got := string(yamldoc.WriteYAML(value.Str(text), nil)); got != want {
			t.Errorf("%q is written as %q, want %q", text, got, want)
		}
	}
}

func TestWriteFollowsTheKeyOrder(t *testing.T) {
	pair := value.Pair("a", value.Nil).Set("z", value.NewList())
	doc := value.Pair("list", value.NewList(pair)).Set("z", pair)
	order := &yamldoc.KeyOrder{Rank: map[string]int{"z": -1}}
	order.Below = func(string) *yamldoc.KeyOrder { return order }

	const wantYAML = "z:\n  z: []\n  a: null\nlist:\n  - a: null\n    z: []\n"
	if got := string(yamldoc.WriteYAML(doc, order)); got != wantYAML {
		t.Errorf("the YAML is:\n%s", got)
	}
	const wantJSON = `{
  "z": {
    "z": [],
    "a": null
  },
  "list": [
    {
      "a": null,
      "z": []
    }
  ]
}
`
	if got := string(yamldoc.WriteJSON(doc, order)); got != wantJSON {
		t.Errorf("the JSON is:\n%s", got)
	}
}

// largeTemplate has 5,000 subnets with a tag each.
func largeTemplate() *value.Value {
	resources := map[string]*value.Value{}
	for i := range 5000 {
		name := "Subnet" + strconv.Itoa(i)
		tag := value.Pair("Key", value.Str("Name")).Set("Value", value.Pair("Fn::Sub", value.Str(name+"-${Env}")))
		properties := value.NewMap(map[string]*value.Value{
			"CidrBlock":           value.Str("10.0.0.0/24"),
			"MapPublicIpOnLaunch": value.True,
			"Tags":                value.NewList(tag),
			"VpcId":               value.Pair("Ref", value.Str("Vpc")),
		})
		resources[name] = value.Pair("Type", value.Str("AWS::EC2::Subnet")).Set("Properties", properties)
	}
	return value.Pair("Resources", value.NewMap(resources))
}

// asLibraryNode gives a value in the form in which the YAML library keeps an order of keys.
func asLibraryNode(v *value.Value) *yaml.Node {
	n := &yaml.Node{Kind: yaml.ScalarNode, Value: v.Text}
	switch v.Kind {
	case value.String:
		n.Tag = yamldoc.StringTag
	case value.List:
		n.Kind = yaml.SequenceNode
	case value.Map:
		n.Kind = yaml.MappingNode
	}
	for i, item := range v.Items {
		if v.Kind == value.Map {
			n.Content = append(n.Content, asLibraryNode(value.Str(v.Keys[i])))
		}
		n.Content = append(n.Content, asLibraryNode(item))
	}
	return n
}

// asPlainGo gives a value of largeTemplate as encoding/json takes it.
func asPlainGo(v *value.Value) any {
	switch v.Kind {
	case value.Bool:
		return v.Truth()
	case value.List:
		items := make([]any, len(v.Items))
		for i, item := range v.Items {
			items[i] = asPlainGo(item)
		}
		return items
	case value.Map:
		entries := make(map[string]any, len(v.Keys))
		for key, item := range v.All() {
			entries[key] = asPlainGo(item)
		}
		return entries
	}
	return v.Text
}

// BenchmarkWrite compares the emitter with the libraries that could stand in its place.
func BenchmarkWrite(b *testing.B) {
	doc := largeTemplate()
	run := func(name string, write func() ([]byte, error)) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				text, err := write()
				if err != nil {
					b.Fatal(err)
				}
				b.SetBytes(int64(len(text)))
			}
		})
	}
	run("yaml/emitter", func() ([]byte, error) { return yamldoc.WriteYAML(doc, nil), nil })
	run("yaml/library", func() ([]byte, error) {
		var out bytes.Buffer
		encoder := yaml.NewEncoder(&out)
		encoder.SetIndent(2)
		if err := encoder.Encode(asLibraryNode(doc)); err != nil {
			return nil, err
		}
		err := encoder.Close()
		return out.Bytes(), err
	})
	run("json/emitter", func() ([]byte, error) { return yamldoc.WriteJSON(doc, nil), nil })
	run("json/library", func() ([]byte, error) { return json.MarshalIndent(asPlainGo(doc), "", "  ") })
}
