package repoconfig

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/limits"
)

const sample = `version: 1
branches: [release/*]
roots:
  ./envs/prod/: &prod
    var_files: prod.tfvars
    import: false
    vars:
      all: [1, 1.5, 1.10, 007, 9007199254740993, true, no, null, 2020-01-02, "2", {a: b}]
  envs/copy: *prod
  .:
`

func TestParse(t *testing.T) {
	c, problems := Parse([]byte("\ufeff"+strings.ReplaceAll(sample, "\n", "\r\n")), limits.Default())
	if problems != nil {
		t.Fatal(problems)
	}
	if got := c.Dirs(); !slices.Equal(got, []string{".", "envs/copy", "envs/prod"}) {
		t.Errorf("the roots are %q", got)
	}
	root := c.Roots["envs/copy"]
	if got, want := string(root.Vars["all"]), `[1,1.5,"1.10","007",9007199254740993,true,"no",null,"2020-01-02","2",{"a":"b"}]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if !slices.Equal(root.VarFiles, []Path{{Name: "prod.tfvars", Line: 5}}) || root.Import == nil || *root.Import {
		t.Errorf("got %+v", root)
	}
	if !c.Watches("release/1") || c.Watches("release/1/fix") || c.Watches("release") {
		t.Error("a pattern must match whole segments")
	}
}

func TestMistakes(t *testing.T) {
	const v = "version: 1\n"
	bomb := v + "vars:\n  a0: &a0 [x, x, x, x, x, x, x, x]\n"
	for i := range 12 {
		bomb += fmt.Sprintf("  a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 8))
	}
	for text, want := range map[string]string{
		"":                                     "1: the file is empty",
		"roots: [a]":                           "1: the version is missing",
		"novel: 1\nversion: 2":                 `2: the version is "2"`,
		"- a":                                  "1: the file must be a mapping",
		v + "---\nroots: [a]":                  "second document",
		v + "a: b\n c: d":                      "3: it is not YAML",
		v + "root: [a]":                        `2: the file has no key "root" (did you mean "roots"?)`,
		v + "roots:\n  a:\n    varfiles: []":   `4: a root has no key "varfiles" (did you mean "var_files"?)`,
		v + "roots:\n  a: {engine: tofu}":      "3: a repository cannot choose an engine",
		v + "overlays: [a]":                    "2: overlays belong to one root",
		v + "roots: []":                        "2: roots is empty",
		v + "roots: [a, ./a]":                  "2: the root a is given twice",
		v + "roots: [{dir: a}]":                "2: each item of a list of roots must be text",
		v + "roots: [../a]":                    "2: ../a is not inside",
		v + "var_files: [/a.tfvars]":           "2: /a.tfvars is not inside",
		v + "vars: {a: 1,\n a: 2}":             `3: the key "a" is given twice`,
		v + "vars: {<<: {a: 1}}":               "2: << is not supported",
		v + "vars: {a: *s3cret}":               "has no anchor",
		v + "vars: {a: !s3cret }":              "2: tags are not supported",
		v + "vars: &a {a: *a}":                 "MAX_NESTING",
		v + "data: {zones: {}}":                "2: zones is not a data source's address",
		v + "data: {data.a.b: s3cret}":         "2: the answer for data.a.b must be a mapping",
		v + "branches: ['[']":                  "is not a branch or a pattern",
		v + "import: yes":                      "2: import must be true or false",
		v + "format: xml":                      "2: format must be",
		v + "max_stack_resources: 0":           "2: max_stack_resources must be",
		v + "template_url_prefix: example.com": "2: template_url_prefix must",
		v + "roots: {a: {scale: [Web]}}":       "2: ",
		bomb:                                   "too large",
	} {
		_, problems := Parse([]byte(text), limits.Default())
		if len(problems) == 0 {
			t.Errorf("%q was accepted", text)
		} else if got := fmt.Sprintf("%d: %s", problems[0].Line, problems[0].Message); !strings.Contains(got, want) || strings.Contains(got, "s3cret") {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(sample))
	f.Fuzz(func(t *testing.T, data []byte) {
		c, problems := Parse(data, limits.Default())
		for _, dir := range c.Dirs() {
			if problems == nil && (strings.HasPrefix(dir+"/", "../") || strings.HasPrefix(dir, "/")) {
				t.Errorf("the root %q leaves the repository", dir)
			}
		}
	})
}
