package merge

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
)

// mergeTexts merges templates from files named 1, 2 and so on.
func mergeTexts(t *testing.T, o Options, texts ...string) (*value.Value, []string, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	var paths []string
	for i, text := range texts {
		path := fmt.Sprint(i + 1)
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		paths = append(paths, path)
	}
	o.Limits = limits.Default()
	return Files(paths, o)
}

func TestFiles(t *testing.T) {
	for _, c := range []struct {
		name     string
		options  Options
		texts    []string
		want     string
		warnings string
	}{
		{
			name: "sections are joined",
			texts: []string{
				"{AWSTemplateFormatVersion: '2010-09-09', Description: One, Transform: a, Mappings: {M: 1}, Resources: {A: {Type: T}}, Outputs: {}}",
				"{Transform: [a, b], Mappings: {M: 1, L: 2}, Resources: {A: {Type: T}, B: {Type: T, DependsOn: A}}, Other: 1}",
			},
			want: `{AWSTemplateFormatVersion: '2010-09-09', Description: 'One,2', Transform: [a, b], Mappings: {L: 2, M: 1}, Other: 1,
				Resources: {A: {Type: T}, B: {Type: T, DependsOn: A}}}`,
		},
		{
			name:    "a section that scaling empties stays",
			options: Options{Scalings: []Scaling{{Prefix: "Web", Count: 0}}},
			texts:   []string{"{Parameters: {}, Resources: {Web0: {Type: T}}, Outputs: {Web0Ip: {Value: 1}}}"},
			want:    "{HeatTemplateFormatVersion: '2012-12-12', Description: '1', Resources: {}, Outputs: {}}",
		},
		{
			name:  "old HOT gets the fixed version",
			texts: []string{"heat_template_version: 2014-10-16"},
			want:  "{heat_template_version: '2013-05-23', description: '1'}",
		},
		{
			name:  "later HOT keeps its latest",
			texts: []string{"heat_template_version: rocky", "heat_template_version: 2016-04-08"},
			want:  "{heat_template_version: rocky, description: '1,2'}",
		},
		{
			name:    "roles fold",
			options: Options{MasterRole: "All", SlaveRoles: []string{"Api", "Db"}},
			texts: []string{
				"Resources: {A: {Type: 'OS::Nova::Server', Metadata: {'OpenStack::Role': Api, 'OpenStack::ImageBuilder::Elements': [a]}}}",
				`{Resources: {Db: {Type: 'OS::Nova::Server', Properties: {}, Metadata: {'OpenStack::ImageBuilder::Elements': b}},
					User: {DependsOn: [A, Db], Properties: {P: [!Ref A, !GetAtt Db.Ip, !Sub '${A.Ip}', {get_param: A}]}}}}`,
			},
			want: `{HeatTemplateFormatVersion: '2012-12-12', Description: '1,2', Resources: {
				All: {Type: 'OS::Nova::Server', Metadata: {'OpenStack::Role': Api, 'OpenStack::ImageBuilder::Elements': [a, b]}},
				User: {DependsOn: [All], Properties: {P: [!Ref All, !GetAtt All.Ip, !Sub '${All.Ip}', {get_param: A}]}}}}`,
			warnings: "role All: Db in 2 differs from A in 1 at Properties; only its Metadata is kept",
		},
		{
			name:    "images take their roles' names",
			options: Options{ChangeImageParams: true},
			texts: []string{`{parameters: {Gone: {default: a}, Used: {default: b}}, outputs: {O: {value: {get_param: Used}}}, resources: {
				A: {type: 'OS::Nova::Server', properties: {image: {get_param: Gone}}},
				B: {type: 'OS::Nova::Server', properties: {image: {Ref: Used}}},
				C: {type: 'OS::Nova::Server', properties: {image: fixed}}}}`},
			want: `{heat_template_version: '2013-05-23', description: '1', outputs: {O: {value: {get_param: Used}}},
				parameters: {AImage: {default: a}, BImage: {default: b}, Used: {default: b}}, resources: {
				A: {type: 'OS::Nova::Server', properties: {image: {get_param: AImage}}},
				B: {type: 'OS::Nova::Server', properties: {image: {get_param: BImage}}},
				C: {type: 'OS::Nova::Server', properties: {image: fixed}}}}`,
			warnings: "1: the image of C is not a parameter, so --change-image-params leaves it",
		},
		{
			name:    "every section is scaled",
			options: Options{Scalings: []Scaling{{Prefix: "n", Count: 2}, {Prefix: "gone"}, {Prefix: "absent", Count: 2}}},
			texts:   []string{"{Parameters: {n0P: {}}, Resources: {n0: {Type: n0.yaml}}, Outputs: {gone0: {}}, Conditions: {n0C: n0}}"},
			want: `{HeatTemplateFormatVersion: '2012-12-12', Description: '1', Parameters: {n0P: {}, n1P: {}},
				Resources: {n0: {Type: n0.yaml}, n1: {Type: n1.yaml}}, Conditions: {n0C: n0, n1C: n1}, Outputs: {}}`,
			warnings: "--scale absent copies nothing, as no key starts with absent0",
		},
		{
			name:  "conflicts come in the order of the sections",
			texts: []string{"{Resources: {A: {P: {x: 1}}}, Outputs: {O: 1}, Rules: 1}", "{Resources: {A: {P: {x: 2}}}, Outputs: {O: 2}, Rules: {a: 1}}"},
			want: "error: Outputs.O conflicts: 1 and 2 differ in its value; make them equal, or rename one\n" +
				"Resources.A conflicts: 1 and 2 differ in P.x; make them equal, or rename one\n" +
				"Rules conflicts: it is a mapping in one template, and not in 1; make it one in both",
		},
		{
			name:    "versions of two formats",
			options: Options{HOT: true},
			texts:   []string{"HeatTemplateFormatVersion: '2012-12-12'"},
			want:    "error: 1 has HeatTemplateFormatVersion, but --hot is given; merge templates of one format",
		},
		{
			name:  "sections of two formats",
			texts: []string{"Outputs: {}", "outputs: {}"},
			want:  "error: 1 has a section Outputs, but 2 is HOT, which calls for outputs; merge templates of one format",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			got, warnings, err := mergeTexts(t, c.options, c.texts...)
			check(t, got, err, c.want)
			if got := strings.Join(warnings, "\n"); got != c.warnings {
				t.Errorf("the warnings are %q, want %q", got, c.warnings)
			}
		})
	}
}

func TestTheModelHoldsADocumentWithoutLoss(t *testing.T) {
	const text = `
HeatTemplateFormatVersion: '2012-12-12'
Unknown: [1]
Parameters: {}
Resources:
  A: {Type: T, DependsOn: B, Odd: 1, Properties: {P: {'Fn::GetAtt': B.Ip}, Q: {'Fn::Sub': ['${B}']}}}
  Fn::ForEach::Loop: [i, [a], {}]
Outputs: {NoValue: {}, Nothing: null}
`
	l := layoutOf(formats.Legacy.Keys)
	held := l.read(parsed(t, text))
	if got := fmt.Sprint(held.Resources["A"].Type, sortedNames(held.Outputs)); got != "T[NoValue Nothing]" {
		t.Errorf("the model has %s", got)
	}
	check(t, l.write(held), nil, text)
}

func TestMapOrdersAsPython2(t *testing.T) {
	got, _, err := mergeTexts(t, Options{},
		"X: [{'Merge::Map': {a: n2, b: n10, c: [1], d: [], e: {b: 1}, f: {a: 2}, g: {a: 1, b: 1}, h: 1.5, i: true, j: null}}]")
	check(t, got.Get("X"), err, "[[null, true, 1.5, {a: 2}, {b: 1}, {a: 1, b: 1}, [], [1], n10, n2]]")
}
