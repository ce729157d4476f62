package addr

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/model/codec"
)

func TestInstanceParts(t *testing.T) {
	type parts struct {
		module             string
		mode               Mode
		kind, local, block string
		key                Key
	}
	for text, want := range map[string]parts{
		"":                              {},
		"aws_vpc.a":                     {"", Managed, "aws_vpc", "aws_vpc.a", "aws_vpc.a", ""},
		"aws_vpc.a[0]":                  {"", Managed, "aws_vpc", "aws_vpc.a", "aws_vpc.a", "[0]"},
		`aws_vpc.a["x.y[\"]"]`:          {"", Managed, "aws_vpc", "aws_vpc.a", "aws_vpc.a", `["x.y[\"]"]`},
		"data.aws_ami.a":                {"", Data, "aws_ami", "aws_ami.a", "data.aws_ami.a", ""},
		"module.data.aws_vpc.a":         {"module.data", Managed, "aws_vpc", "aws_vpc.a", "module.data.aws_vpc.a", ""},
		`module.m["a.b"].data.t_x.a[1]`: {`module.m["a.b"]`, Data, "t_x", "t_x.a", "module.m.data.t_x.a", "[1]"},
		"module.m[2].ephemeral.t_x.a":   {"module.m[2]", Ephemeral, "t_x", "t_x.a", "module.m.ephemeral.t_x.a", ""},
	} {
		a := ParseInstance(text)
		got := parts{a.Module().String(), a.Mode(), a.Type(), a.Local(), a.Block().String(), a.Key()}
		if got != want {
			t.Errorf("%s has %+v, want %+v", text, got, want)
		}
	}
}

func TestBuiltAddressEqualsParsedOne(t *testing.T) {
	module := Module{}.Call("net").WithKey(TextKey("a.${b}")).Call("module")
	built := module.Resource(Data, "aws_ami", "this").WithKey(IntKey(3))
	want := `module.net["a.$${b}"].module.module.data.aws_ami.this[3]`
	if built != ParseInstance(want) || built.Module() != module {
		t.Errorf("got %#v, want %s", built, want)
	}
	if got := module.CallPath(); got != "net.module" {
		t.Errorf("the calls are %s", got)
	}
}

func TestInstanceSurvivesEncoding(t *testing.T) {
	want := ParseInstance(`module.m["a"].aws_vpc.v[0]`)
	var decoded, unmarshalled Instance
	if err := codec.Decode(codec.Encode(want.Fields), decoded.Fields); err != nil || decoded != want {
		t.Errorf("an artifact gives %#v, %v", decoded, err)
	}
	text, _ := json.Marshal(want)
	if err := json.Unmarshal(text, &unmarshalled); err != nil || unmarshalled != want {
		t.Errorf("%s gives %#v, %v", text, unmarshalled, err)
	}
	damaged := Instance{text: "a.b", keyAt: 4}
	if codec.Decode(codec.Encode(damaged.Fields), decoded.Fields) == nil {
		t.Error("a key that starts past the end was accepted")
	}
}

func TestPaths(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{JoinPath("", "a", "0", "*", "b"), "a[0][*].b"},
		{JoinPath("tags", "a.b", "", "k-1"), `tags["a.b"][""].k-1`},
		{WithoutKeys(`a[0][1].b["]."].c`), "a.b.c"},
		{WithoutKeys("a.b[never closed"), "a.b"},
		{Parent("a.b[0]"), "a.b"},
		{Parent("a"), ""},
		{LastName("a.b.c"), "c"},
	} {
		if c.got != c.want {
			t.Errorf("got %s, want %s", c.got, c.want)
		}
	}
	if !Within("module.a[0].x", "module.a") || Within("module.ab", "module.a") {
		t.Error("Within must go by whole names")
	}
	want := []Step{{"var", ""}, {"a", `["x.y"]`}, {"0]", ""}, {"b", ""}}
	if got := Steps(`var.a["x.y"][0].b`); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func FuzzAddress(f *testing.F) {
	f.Add(`a"].b["\`, `module.m["x"].aws_vpc.v[0]`)
	f.Fuzz(func(t *testing.T, key, anything string) {
		quoted := "[" + strconv.Quote(key) + "]"
		a := ParseInstance("module.m" + quoted + ".aws_vpc.v" + quoted)
		if a.Block().String() != "module.m.aws_vpc.v" || a.Type() != "aws_vpc" || a.Key() != Key(quoted) {
			t.Errorf("%s has the block %s, the type %s and the key %s", a, a.Block(), a.Type(), a.Key())
		}
		a = ParseInstance(anything)
		if strings.Contains(a.Block().String(), "[") || !strings.Contains(anything, a.Type()) || !strings.HasPrefix(anything, a.Module().String()) {
			t.Errorf("%q has the block %q, the type %q and the module %q", a, a.Block(), a.Type(), a.Module())
		}
	})
}
