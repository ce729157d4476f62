package target_test

import (
	"flag"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/zclconf/go-cty/cty"
	"pgregory.net/rapid"

	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/target/dialect"
	"github.com/stackferry/stackferry/internal/target/dialect/dialecttest"
	"github.com/stackferry/stackferry/internal/template"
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

// named returns the target of a name.
func named(t *testing.T, name string) template.Dialect {
	t.Helper()
	for _, d := range target.All() {
		if d.Name() == name {
			return d
		}
	}
	t.Fatalf("there is no target %s", name)
	return nil
}

func TestLookup(t *testing.T) {
	for name, provider := range map[string]string{"ros": "alicloud", "cloudformation": "aws", "heat": "openstack"} {
		if d := target.ForProvider(provider); d == nil || d.Name() != name {
			t.Errorf("%s is not the dialect of %s", name, provider)
		}
	}
	if target.ForProvider("google") != nil {
		t.Error("an unknown name has a dialect")
	}
}

func TestExpresses(t *testing.T) {
	list := value.NewNative("Net", "Ids").Typed(cty.List(cty.String))
	for _, c := range []struct {
		value   *value.Value
		refuses string
	}{
		{dialecttest.Token, ""},
		{list, ""},
		{value.NewPseudo(value.Region, "RegionOne"), ""},
		{value.NewPseudo(value.Account, ""), "heat"},
		{dialecttest.Concat("a", value.NewPseudo(value.Partition, "")), "ros heat"},
		{value.NewList(value.NewCall(value.OpBase64, dialecttest.Env)), "heat"},
		{value.Pair("ids", list), "cloudformation"},
		{dialecttest.Network.Typed(cty.Map(cty.String)), "cloudformation"},
		{dialecttest.Network.Typed(cty.List(cty.List(cty.String))), "cloudformation"},
		{value.Str("{{resolve:ssm:a}}"), "cloudformation"},
		{value.NewCall(value.OpJSON, list), "ros cloudformation heat"},
		{value.NewOpaque("no way"), "ros cloudformation heat"},
	} {
		var refusing []string
		for _, d := range target.All() {
			if d.Expresses(c.value) != "" {
				refusing = append(refusing, d.Name())
			}
		}
		if got := strings.Join(refusing, " "); got != c.refuses {
			t.Errorf("%s is refused by %q, want %q", c.value, got, c.refuses)
		}
	}
}

var subPlaceholder = regexp.MustCompile(`\$\{[^}]*\}?`)

// evaluate reads lowered text as its service does, with "<Name>" for each reference.
func evaluate(v *value.Value) string {
	if v.Kind == value.String {
		return v.Text
	}
	arg := v.Items[0]
	switch v.Keys[0] {
	case "Fn::Join":
		var text strings.Builder
		for _, item := range arg.Items[1].Items {
			text.WriteString(evaluate(item))
		}
		return text.String()
	case "Fn::Sub":
		return subPlaceholder.ReplaceAllStringFunc(arg.Text, func(match string) string {
			name, closed := strings.CutSuffix(match[2:], "}")
			if literal, escaped := strings.CutPrefix(name, "!"); escaped && closed {
				return "${" + literal + "}"
			}
			return "<" + name + ">"
		})
	case "str_replace":
		text := arg.TextAt("template")
		for placeholder, item := range arg.Get("params").All() {
			text = strings.ReplaceAll(text, placeholder, evaluate(item))
		}
		return text
	}
	return "<" + arg.Text + ">"
}

func TestTextIsExact(t *testing.T) {
	literals := rapid.Map(pieced("$", "{", "}", "${", "${", "!", " ", "\n", "Env", "${Env}", "${Env_2}", "${AWS::Region}"), value.Str)
	parts := rapid.SliceOfN(rapid.OneOf(literals, rapid.SampledFrom([]*value.Value{dialecttest.Env, dialecttest.Size, dialecttest.Network})), 1, 5)
	rapid.Check(t, func(t *rapid.T) {
		v := value.NewConcat(parts.Draw(t, "parts")...)
		want := v.Substitute(func(leaf *value.Value) *value.Value { return value.Str("<" + leaf.Text + ">") }).Text
		for _, d := range target.All() {
			if lowered := dialecttest.AsProperty(d, v); evaluate(lowered) != want {
				t.Fatalf("%s writes %s, which gives %q and not %q", d.Name(), lowered, evaluate(lowered), want)
			}
		}
	})
}

func BenchmarkLargeTemplate(b *testing.B) {
	t := template.New()
	for i := range 100_000 {
		t.Resources[template.LogicalID("aws_subnet.a["+strconv.Itoa(i)+"]", "")] = &template.Resource{
			Type: "AWS::EC2::Subnet",
			Properties: value.NewMap(dialect.Fields{
				"VpcId": value.NewNative("Vpc"), "CidrBlock": value.Str("10.0.0.0/24"), "MapPublicIpOnLaunch": value.True,
				"Tags": value.NewList(value.NewMap(dialect.Fields{"Key": value.Str("Name"), "Value": dialecttest.Concat("subnet-", value.NewNative("Env"))})),
			}),
		}
	}
	doc := target.ForProvider("aws").Document(t)
	b.Run("document", func(b *testing.B) {
		for b.Loop() {
			target.ForProvider("aws").Document(t)
		}
	})
	for _, format := range []template.Format{template.YAML, template.JSON} {
		b.Run(string(format), func(b *testing.B) {
			for b.Loop() {
				template.Render(doc, format)
			}
		})
	}
}
