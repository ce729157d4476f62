package merge

import (
	"fmt"
	"testing"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/template"
)

// scaleCases are scaled by n=3,1 and gone=0.
var scaleCases = []struct{ name, text, want string }{
	{"copies", "{n0: !Ref n0Port, all: [a, n0, gone0], gone0: 1}", "{n0: !Ref n0Port, n2: !Ref n2Port, all: [a, n0, n2]}"},
	{"nested keys", "n0: {n0a: 1, b: n0}", "{n0: {n0a: 1, b: n0}, n2: {n2a: 1, b: n2}}"},
	{"map in a copy", "n0: {'Merge::Map': {n0: [n0]}}", "{n0: [[n0], [n2]], n2: [[n0], [n2]]}"},
	{"prose", "{Description: n0 is first, a: {description: n0}}", "{Description: n0 is first, a: {description: n0}}"},
	{
		"Sub", "n0: !Sub ['${n0.Ip} ${!n0} ${n0x}', {n0x: !Ref n0}]",
		"{n0: !Sub ['${n0.Ip} ${!n0} ${n0x}', {n0x: !Ref n0}], n2: !Sub ['${n2.Ip} ${!n0} ${n0x}', {n0x: !Ref n2}]}",
	},
	{"Sub outside a copy", "a: !Sub '${n0}'", `error: a: "n0" stands for 2 copies`},
	{"operand", "a: !GetAtt n0.Ip", `error: "n0" stands for 2 copies`},
	{"deleted", "a: !Ref gone0", `error: "gone0" stands for 0 copies`},
	{"collision", "{n0: 1, n2: 1}", "error: a scaled copy is named n2"},
	{"map with siblings", "{'Merge::Map': {}, a: 1}", "error: must be the only key"},
}

func TestScale(t *testing.T) {
	for _, c := range scaleCases {
		t.Run(c.name, func(t *testing.T) {
			got, err := scaleValue(parsed(t, c.text), []Scaling{{Prefix: "n", Count: 3, Skip: []int{1}}, {Prefix: "gone"}}, limits.Default())
			check(t, got, err, c.want)
		})
	}
}

func TestScaleSymbolic(t *testing.T) {
	two := []Scaling{{Prefix: "n", Count: 2}}
	ip := func(name string) *value.Value {
		return value.NewNative(name, "Ip").Typed(cty.String).With(value.Secret)
	}
	text := func(name string) *value.Value {
		return value.NewConcat(value.NewPseudo(value.Region, "n0"), value.Str("n0"), ip(name))
	}
	got, err := scaleValue(value.Pair("n0", text("n0")).Set("all", value.NewList(ip("n0"))), two, limits.Default())
	if err != nil {
		t.Fatal(err)
	}
	want := value.Pair("n0", text("n0")).Set("n1", text("n1")).Set("all", value.NewList(ip("n0"), ip("n1")))
	if leaf := got.Get("n1").Find(value.Native); !value.Same(got, want) || leaf.Type != cty.String || !leaf.Is(value.Secret) {
		t.Errorf("got %v", got)
	}
	_, err = scaleValue(value.NewCall(value.OpJSON, value.NewList(ip("n0"))), two, limits.Default())
	check(t, nil, err, "error: stands for 2 copies")
}

func TestScaleLimit(t *testing.T) {
	_, err := scaleValue(parsed(t, "n0: {'Merge::Map': {n0: n0}}"), []Scaling{{Prefix: "n", Count: 1000}}, smallLimits())
	check(t, nil, err, "error: MAX_TEMPLATE_BYTES")
}

func TestParseScaling(t *testing.T) {
	for text, want := range map[string]string{
		"n=5,1,2": "{n 5 [1 2]}", "n=3,": "{n 3 []}", "n=0": "{n 0 []}",
		"n": "", "=1": "", "n=": "", "n=-1": "", "n=2,x": "", "n=10001": "",
	} {
		if s, err := ParseScaling(text, limits.Default()); (err != nil) != (want == "") || err == nil && fmt.Sprint(s) != want {
			t.Errorf("%s gives %v, %v", text, s, err)
		}
	}
}

// BenchmarkOvercloud reads, merges and writes TripleO's overcloud with 1,000 compute nodes.
func BenchmarkOvercloud(b *testing.B) {
	b.Chdir(testenv.Shared(b, "corpus", "merge", "hot-2015"))
	var paths []string
	for _, name := range []string{
		"overcloud-source", "block-storage", "swift-source", "swift-storage-source", "ssl-source", "swift-deploy-aligned", "nova-compute-config",
	} {
		paths = append(paths, "deprecated/"+name+".yaml")
	}
	o := Options{HOT: true, Limits: limits.Default(), Scalings: []Scaling{
		{Prefix: "NovaCompute", Count: 1000}, {Prefix: "controller", Count: 1}, {Prefix: "SwiftStorage"}, {Prefix: "BlockStorage"}, {Prefix: "CephStorage"},
	}}
	b.ReportAllocs()
	for b.Loop() {
		doc, _, err := Files(paths, o)
		if err != nil {
			b.Fatal(err)
		}
		if n := len(doc.Get("resources").Keys); n != 5026 {
			b.Fatalf("%d resources", n)
		}
		b.SetBytes(int64(len(template.Render(doc, template.YAML))))
	}
}

// scaleValue runs the scaler on any value, so that a test needs no whole template.
func scaleValue(doc *value.Value, scalings []Scaling, l limits.Limits) (*value.Value, error) {
	return runScaler(scalings, l, func(s *scaler) *value.Value { return s.value(doc, nil) })
}
