package target_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/target/dialect"
	"github.com/stackferry/stackferry/internal/target/dialect/dialecttest"
	"github.com/stackferry/stackferry/internal/template"
)

// sample names what a valid template needs of one service.
type sample struct {
	formats []template.Format
	network *template.Resource
	// text and list are attributes of network.
	text, list string
	holder     func(text *value.Value) *template.Resource
	// extra has what only this service's validator checks, or is nil.
	extra *template.Template
}

var samples = map[string]sample{
	"ros": {
		formats: []template.Format{template.JSON}, text: "VpcId", list: "RouteTableId",
		network: &template.Resource{Type: "ALIYUN::ECS::VPC", Retain: true},
		holder: func(text *value.Value) *template.Resource {
			return &template.Resource{Type: "ALIYUN::ECS::VPC", Properties: value.Pair("Description", text)}
		},
	},
	"cloudformation": {
		formats: []template.Format{template.JSON, template.YAML}, text: "CidrBlock", list: "Ipv6CidrBlocks", extra: cloudFormationOnly(),
		network: &template.Resource{Type: "AWS::EC2::VPC", Properties: value.Pair("CidrBlock", value.Str("10.0.0.0/16")), Retain: true},
		holder: func(text *value.Value) *template.Resource {
			return &template.Resource{Type: "AWS::SSM::Parameter", Properties: value.NewMap(dialect.Fields{"Type": value.Str("String"), "Value": text})}
		},
	},
	"heat": {
		formats: []template.Format{template.JSON, template.YAML}, text: "name", list: "subnets",
		network: &template.Resource{Type: "OS::Neutron::Net", Retain: true},
		holder: func(text *value.Value) *template.Resource {
			return &template.Resource{Type: "OS::Neutron::Net", Properties: value.Pair("name", text)}
		},
	},
}

// awkward returns a template with every kind of value that the dialect expresses.
func (s sample) awkward(d template.Dialect) *template.Template {
	description := "${Env} {{resolve:x}} " + strings.Repeat("网", 2000)
	t := dialecttest.WithParameters()
	t.Description = description
	t.Parameters["Secret"] = &template.Parameter{Secret: true, Quoted: true, Description: description}
	t.Parameters["Empty"] = &template.Parameter{Kind: template.TextList, Default: value.NewList(), Quoted: true}
	t.Parameters["Some"] = &template.Parameter{Kind: template.TextList, Default: value.Strings([]string{"a", "b"}), Allowed: []string{"a", "b", "c"}}
	t.Resources["Net"] = s.network

	attribute, list := value.NewNative("Net", s.text), value.NewNative("Net", s.list).Typed(cty.List(cty.String))
	second := func(list *value.Value) *value.Value { return value.NewCall(value.OpSelect, value.Int(1), list) }
	texts := []*value.Value{
		value.Str("${AWS::AccountId} ${Net} ${Net." + s.text + "}"), value.Str("${Env} ${!x} ${"), value.Str("a\n  b\n"),
		dialecttest.Concat(dialecttest.Size), dialecttest.Concat(dialecttest.Flag), dialecttest.Concat("a", dialecttest.Size, dialecttest.Flag, dialecttest.Env, dialecttest.Network, attribute, dialecttest.Token, dialecttest.Token),
		dialecttest.Concat("${x} ${x:-y} ", dialecttest.Env), dialecttest.Concat("${Env} ${", dialecttest.Size, "} $", attribute, dialecttest.Flag, dialecttest.Token),
		second(dialecttest.Zones), second(list), dialecttest.Concat("a", second(dialecttest.Ports)), second(value.NewCall(value.OpSplit, value.Str("/"), dialecttest.Concat("a/", dialecttest.Env))),
		value.NewCall(value.OpJoin, value.Str("-"), list), value.NewCall(value.OpJoin, value.Str("-"), dialecttest.Ports),
		value.NewCall(value.OpBase64, dialecttest.Concat("#!/bin/sh\necho ${HOME} ", dialecttest.Network, "\n")),
		value.NewCall(value.OpJSON, value.NewMap(dialect.Fields{"a": dialecttest.Env, "b": value.NewList(dialecttest.Size, dialecttest.Flag, value.Str("${aws:username}"))})),
	}
	for _, name := range []string{value.Account, value.Region, value.Partition, value.DNSSuffix} {
		texts = append(texts, dialecttest.Concat("a", value.NewPseudo(name, "")))
	}
	others := []*value.Value{
		dialecttest.Size, dialecttest.Flag, dialecttest.Zones, dialecttest.Ports, list, value.Int(1), value.False, value.NewList(), value.NewMap(nil),
		value.NewList(dialecttest.Network, attribute), value.Pair("a", value.NewList(dialecttest.Network, dialecttest.Size)),
	}
	for i, v := range append(texts, others...) {
		if d.Expresses(v) != "" {
			continue
		}
		if i < len(texts) {
			r := s.holder(v)
			r.DependsOn = []string{"Net"}
			t.Resources["R"+strconv.Itoa(i)] = r
		}
		t.Outputs["O"+strconv.Itoa(i)] = &template.Output{Value: v, Description: description}
	}
	return t
}

// cloudFormationOnly has variables in a state machine's definition, and a number attribute used as text.
func cloudFormationOnly() *template.Template {
	t := template.New()
	t.Resources["Machine"] = &template.Resource{Type: "AWS::StepFunctions::StateMachine", Properties: value.NewMap(dialect.Fields{
		"RoleArn":          value.Str("arn:aws:iam::123456789012:role/a"),
		"DefinitionString": value.Str(`{"StartAt":"A","States":{"A":{"Type":"Pass","Result":"${x}","End":true}}}`),
	})}
	t.Resources["Pool"] = &template.Resource{Type: "AWS::EC2::IPAM"}
	count := value.NewNative("Pool", "ScopeCount").Typed(cty.Number)
	for i, v := range []*value.Value{count, dialecttest.Concat("a", count), dialecttest.Concat("$", count), value.Pair("a", count)} {
		t.Outputs["O"+strconv.Itoa(i)] = &template.Output{Value: v}
	}
	return t
}

func TestValidatorsAccept(t *testing.T) {
	for _, d := range target.All() {
		t.Run(d.Name(), func(t *testing.T) {
			t.Parallel()
			s, dir := samples[d.Name()], t.TempDir()
			literal := template.New()
			literal.Parameters["Placeholder"] = &template.Parameter{Default: value.Str("${AWS::Region}")}
			templates := map[string]*template.Template{"empty": template.New(), "literal": literal, "awkward": s.awkward(d)}
			if s.extra != nil {
				templates["extra"] = s.extra
			}
			var paths []string
			for name, tmpl := range templates {
				for _, format := range s.formats {
					path := filepath.Join(dir, name+"."+string(format))
					if err := os.WriteFile(path, template.Render(d.Document(tmpl), format), 0o600); err != nil {
						t.Fatal(err)
					}
					paths = append(paths, path)
				}
			}
			testenv.Validate(t, d.Name(), paths...)
		})
	}
}

// failures notes a failure in place of reporting it.
type failures struct {
	testing.TB
	failed bool
}

func (f *failures) Errorf(string, ...any) { f.failed = true }

func TestValidatorsRefuse(t *testing.T) {
	for _, d := range target.All() {
		t.Run(d.Name(), func(t *testing.T) {
			t.Parallel()
			tmpl, path := template.New(), filepath.Join(t.TempDir(), "dangling.json")
			tmpl.Resources["R"] = samples[d.Name()].holder(value.NewNative("Absent"))
			if err := os.WriteFile(path, template.Render(d.Document(tmpl), template.JSON), 0o600); err != nil {
				t.Fatal(err)
			}
			result := &failures{TB: t}
			if testenv.Validate(result, d.Name(), path); !result.failed {
				t.Error("a reference to nothing passes")
			}
		})
	}
}
