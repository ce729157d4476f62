package merge

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/template"
)

func parsed(t *testing.T, text string) *value.Value {
	t.Helper()
	v, err := Parse([]byte(text), "t.yaml", limits.Default())
	if err != nil {
		t.Fatal(err)
	}
	return v
}

// check compares a result with a document, or with the words of an error if want starts with "error: ".
func check(t *testing.T, got *value.Value, err error, want string) {
	t.Helper()
	words, fails := strings.CutPrefix(want, "error: ")
	switch {
	case fails && (err == nil || !strings.Contains(err.Error(), words)):
		t.Errorf("the error is %v, want one with %q", err, words)
	case fails:
	case err != nil:
		t.Error(err)
	case !value.Same(got, parsed(t, want)):
		t.Errorf("got  %v\nwant %v", got, parsed(t, want))
	}
}

func laughs() string {
	text := "a0: &a0 [x, x]\n"
	for i := range 40 {
		text += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	return text
}

var parseCases = []struct{ name, text, want string }{
	{"words", "[yes, Off, y, ~, 2014-10-16, !!str 1]", `[true, false, "y", null, "2014-10-16", "1"]`},
	{"integers", "[0644, -0x1F, 0b101, 1_000, 22:22, 08, 0o17, 0_, 18446744073709551617]", `[420, -31, 5, 1000, 1342, "08", "0o17", 0, 18446744073709551617]`},
	{"fractions", "[1.10, 1e3, 1.0e+3, .5, 1:30.5]", `[1.1, "1e3", 1000.0, 0.5, 90.5]`},
	{"JSON", "{\n\t\"a\": [1e3, \"\\ud83d\\ude00\\/\", null], \"<<\": {}}", `{a: [1000.0, "😀/", ~], "<<": {}}`},
	{"tags", "[!Ref 1, !GetAtt A.B.C, !If [c, !Sub x, !Condition d]]", `[{Ref: "1"}, {"Fn::GetAtt": [A, B.C]}, {"Fn::If": [c, {"Fn::Sub": x}, {Condition: d}]}]`},
	{"merge keys", "[&a {x: 1, z: 1}, {x: 2, <<: [*a, {z: 3, w: 3}]}]", "[{x: 1, z: 1}, {x: 2, z: 1, w: 3}]"},
	{"BOM and CRLF", "\ufeffa: |\r\n  b\r\n", `{a: "b\n"}`},
	{"UTF-16", "\xff\xfea\x00:\x00 \x001\x00", "a: 1"},
	{"empty", "# nothing\n", "null"},
	{"repeated key", "a: 1\nb: 2\na: 1\n", `error: t.yaml:3: the key "a" is on line 1 too`},
	{"repeated JSON key", "{\"a\": 1,\n\"a\": 2}", "error: t.yaml:2: the key"},
	{"syntax", "a: 1\nb: c: d\n", "error: t.yaml:2: "},
	{"two documents", "a: 1\n---\nb: 1\n", "error: t.yaml:2: a second document"},
	{"unknown tag", "a: !include b", "error: t.yaml:1: the tag !include"},
	{"infinity", "a: .inf", "error: put it in quotes"},
	{"own alias", "&a [*a]", "error: inside its own anchor"},
	{"aliases", laughs(), "error: MAX_TEMPLATE_BYTES"},
	{"nesting", strings.Repeat("[", 600) + strings.Repeat("]", 600), "error: MAX_NESTING"},
}

func TestParse(t *testing.T) {
	for _, c := range parseCases {
		t.Run(c.name, func(t *testing.T) {
			got, err := Parse([]byte(c.text), "t.yaml", limits.Default())
			check(t, got, err, c.want)
		})
	}
}

// loadCases have the text of dir/t.yaml and of dir/lib.yaml.
var loadCases = []struct{ name, text, lib, want string }{
	{
		"from the top", "Resources: {A: {Type: FileInclude, Path: dir/lib.yaml, SubKey: a.b, Parameters: {P: 1}}}",
		"a: {b: {x: [!Ref P, !Ref Q, !Sub '${P}${!P}']}}", "Resources: {A: {x: [1, !Ref Q, !Sub ['${P}${!P}', {P: 1}]]}}",
	},
	{"beside the file", "resources: {A: {type: FileInclude, Path: lib.yaml, parameters: {P: 1}}}", "x: {get_param: P}", "resources: {A: {x: 1}}"},
	{"splice", "a: {b: 1, __include__: {path: lib.yaml, subkey: 1}}", "[{}, {c: 2}]", "a: {b: 1, c: 2}"},
	{"own part", "{a: {b: 1}, c: {__include__: {path: t.yaml, subkey: a}}}", "", "{a: {b: 1}, c: {b: 1}}"},
	{"collision", "{a: 1, __include__: {path: lib.yaml}}", "a: 2", "error: a differs from the one"},
	{"loop", "__include__: {path: lib.yaml}", "__include__: {path: t.yaml}", "error: dir/t.yaml -> dir/lib.yaml -> dir/t.yaml"},
	{"resource loop", "Resources: {A: {Type: FileInclude, Path: lib.yaml}}", "{Type: FileInclude, Path: lib.yaml}", "error: loop"},
	{"absolute", "__include__: {path: /lib.yaml}", "a: 1", "error: outside the folders"},
	{"above", "__include__: {path: ../../lib.yaml}", "a: 1", "error: outside the folders"},
	{"folder", "__include__: {path: dir}", "", "error: dir is not a file"},
	{"no mapping", "__include__: {path: lib.yaml}", "[1]", "error: not a mapping"},
	{"no path", "__include__: lib.yaml", "", "error: needs the path"},
	{"no template", "[1]", "", "error: dir/t.yaml is not a template"},
}

func load(text, lib string, l limits.Limits) (*value.Value, error) {
	return Load(fstest.MapFS{"dir/t.yaml": {Data: []byte(text)}, "dir/lib.yaml": {Data: []byte(lib)}}, "dir/t.yaml", l)
}

func TestLoad(t *testing.T) {
	for _, c := range loadCases {
		t.Run(c.name, func(t *testing.T) {
			got, err := load(c.text, c.lib, limits.Default())
			check(t, got, err, c.want)
		})
	}
}

func TestLoadLimits(t *testing.T) {
	lib := "k0: {}\n"
	for i := range 30 {
		lib += fmt.Sprintf("k%d: {a: &k%[1]d {__include__: {path: lib.yaml, subkey: k%d}}, b: *k%[1]d}\n", i+1, i)
	}
	const text = "__include__: {path: lib.yaml, subkey: k30}"
	l := smallLimits()
	_, err := load(text, lib, l)
	check(t, nil, err, "error: MAX_TEMPLATE_BYTES")
	l.IncludeDepth = 5
	_, err = load(text, lib, l)
	check(t, nil, err, "error: MAX_INCLUDE_DEPTH")
}

func smallLimits() limits.Limits {
	l := limits.Default()
	l.TemplateBytes = 1 << 18
	return l
}

// FuzzParse checks that whatever is read is written so that it reads the same.
func FuzzParse(f *testing.F) {
	for _, c := range parseCases {
		f.Add([]byte(c.text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		doc, err := Parse(data, "t.yaml", smallLimits())
		if err != nil {
			return
		}
		for _, format := range []template.Format{template.YAML, template.JSON} {
			if again := parsed(t, string(template.Render(doc, format))); !value.Same(doc, again) {
				t.Errorf("as %s, %v reads back as %v", format, doc, again)
			}
		}
	})
}

// FuzzLoad checks that includes and scaling end with an error or a known document.
func FuzzLoad(f *testing.F) {
	for _, c := range loadCases {
		f.Add(c.text, c.lib)
	}
	for _, c := range scaleCases {
		f.Add(c.text, "")
	}
	f.Fuzz(func(t *testing.T, text, lib string) {
		doc, err := load(text, lib, smallLimits())
		if err == nil {
			doc, err = scaleValue(doc, []Scaling{{Prefix: "n", Count: 3}}, smallLimits())
		}
		if err == nil && !doc.Known() {
			t.Errorf("%v is not known", doc)
		}
	})
}
