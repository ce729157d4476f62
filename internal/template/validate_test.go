package template

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/internal/model/value"
)

// sample names what a valid template needs of one service.
type sample struct {
	formats []Format
	network *Resource
	// text and list are attributes of network.
	text, list string
	holder     func(text *value.Value) *Resource
	// extra has what only this service's validator checks, or is nil.
	extra *Template
}

var samples = map[string]sample{
	"ros": {
		formats: []Format{JSON}, text: "VpcId", list: "RouteTableId",
		network: &Resource{Type: "ALIYUN::ECS::VPC", Retain: true},
		holder: func(text *value.Value) *Resource {
			return &Resource{Type: "ALIYUN::ECS::VPC", Properties: value.Pair("Description", text)}
		},
	},
	"cloudformation": {
		formats: []Format{JSON, YAML}, text: "CidrBlock", list: "Ipv6CidrBlocks", extra: cloudFormationOnly(),
		network: &Resource{Type: "AWS::EC2::VPC", Properties: value.Pair("CidrBlock", value.Str("10.0.0.0/16")), Retain: true},
		holder: func(text *value.Value) *Resource {
			return &Resource{Type: "AWS::SSM::Parameter", Properties: value.NewMap(fields{"Type": value.Str("String"), "Value": text})}
		},
	},
	"heat": {
		formats: []Format{JSON, YAML}, text: "name", list: "subnets",
		network: &Resource{Type: "OS::Neutron::Net", Retain: true},
		holder: func(text *value.Value) *Resource {
			return &Resource{Type: "OS::Neutron::Net", Properties: value.Pair("name", text)}
		},
	},
}

// awkward returns a template with every kind of value that the dialect expresses.
func (s sample) awkward(d Dialect) *Template {
	description := "${Env} {{resolve:x}} " + strings.Repeat("网", 2000)
	t := withParameters()
	t.Description = description
	t.Parameters["Secret"] = &Parameter{Secret: true, Quoted: true, Description: description}
	t.Parameters["Empty"] = &Parameter{Kind: TextList, Default: value.NewList(), Quoted: true}
	t.Parameters["Some"] = &Parameter{Kind: TextList, Default: value.Strings([]string{"a", "b"}), Allowed: []string{"a", "b", "c"}}
	t.Resources["Net"] = s.network

	attribute, list := value.NewNative("Net", s.text), value.NewNative("Net", s.list).Typed(cty.List(cty.String))
	second := func(list *value.Value) *value.Value { return value.NewCall(value.OpSelect, value.Int(1), list) }
	texts := []*value.Value{
		value.Str("${AWS::AccountId} ${Net} ${Net." + s.text + "}"), value.Str("${Env} ${!x} ${"), value.Str("a\n  b\n"),
		concat(size), concat(flagged), concat("a", size, flagged, env, network, attribute, token, token),
		concat("${x} ${x:-y} ", env), concat("${Env} ${", size, "} $", attribute, flagged, token),
		second(zones), second(list), concat("a", second(ports)), second(value.NewCall(value.OpSplit, value.Str("/"), concat("a/", env))),
		value.NewCall(value.OpJoin, value.Str("-"), list), value.NewCall(value.OpJoin, value.Str("-"), ports),
		value.NewCall(value.OpBase64, concat("#!/bin/sh\necho ${HOME} ", network, "\n")),
		value.NewCall(value.OpJSON, value.NewMap(fields{"a": env, "b": value.NewList(size, flagged, value.Str("${aws:username}"))})),
	}
	for _, name := range []string{value.Account, value.Region, value.Partition, value.DNSSuffix} {
		texts = append(texts, concat("a", value.NewPseudo(name, "")))
	}
	others := []*value.Value{
		size, flagged, zones, ports, list, value.Int(1), value.False, value.NewList(), value.NewMap(nil),
		value.NewList(network, attribute), value.Pair("a", value.NewList(network, size)),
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
		t.Outputs["O"+strconv.Itoa(i)] = &Output{Value: v, Description: description}
	}
	return t
}

// cloudFormationOnly has variables in a state machine's definition, and a number attribute used as text.
func cloudFormationOnly() *Template {
	t := New()
	t.Resources["Machine"] = &Resource{Type: "AWS::StepFunctions::StateMachine", Properties: value.NewMap(fields{
		"RoleArn":          value.Str("arn:aws:iam::123456789012:role/a"),
		"DefinitionString": value.Str(`{"StartAt":"A","States":{"A":{"Type":"Pass","Result":"${x}","End":true}}}`),
	})}
	t.Resources["Pool"] = &Resource{Type: "AWS::EC2::IPAM"}
	count := value.NewNative("Pool", "ScopeCount").Typed(cty.Number)
	for i, v := range []*value.Value{count, concat("a", count), concat("$", count), value.Pair("a", count)} {
		t.Outputs["O"+strconv.Itoa(i)] = &Output{Value: v}
	}
	return t
}

func TestValidatorsAccept(t *testing.T) {
	for _, d := range Dialects() {
		t.Run(d.Name(), func(t *testing.T) {
			t.Parallel()
			s, dir := samples[d.Name()], t.TempDir()
			literal := New()
			literal.Parameters["Placeholder"] = &Parameter{Default: value.Str("${AWS::Region}")}
			templates := map[string]*Template{"empty": New(), "literal": literal, "awkward": s.awkward(d)}
			if s.extra != nil {
				templates["extra"] = s.extra
			}
			var paths []string
			for name, template := range templates {
				for _, format := range s.formats {
					path := filepath.Join(dir, name+"."+string(format))
					if err := os.WriteFile(path, Render(d.Document(template), format), 0o600); err != nil {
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
	for _, d := range Dialects() {
		t.Run(d.Name(), func(t *testing.T) {
			t.Parallel()
			template, path := New(), filepath.Join(t.TempDir(), "dangling.json")
			template.Resources["R"] = samples[d.Name()].holder(value.NewNative("Absent"))
			if err := os.WriteFile(path, Render(d.Document(template), JSON), 0o600); err != nil {
				t.Fatal(err)
			}
			result := &failures{TB: t}
			if testenv.Validate(result, d.Name(), path); !result.failed {
				t.Error("a reference to nothing passes")
			}
		})
	}
}
