package funcs

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/function/stdlib"

	"github.com/stackferry/stackferry/internal/limits"
)

// A testCase is a line of a file in testdata/cases. Its paths start at testdata.
type testCase struct{ expr, want string }

func casePath(name string) string { return filepath.Join("testdata", "cases", name+".tsv") }

func readCases(t *testing.T, name string) (header string, cases []testCase) {
	t.Helper()
	data, err := os.ReadFile(casePath(name))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		if strings.HasPrefix(line, "#") {
			header += line
			continue
		}
		expr, want, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		cases = append(cases, testCase{expr, want})
	}
	return header, cases
}

// diskFiles reads below a directory.
type diskFiles string

func (d diskFiles) ReadFile(path string) ([]byte, error) {
	return os.ReadFile(filepath.Join(string(d), path))
}

func (d diskFiles) Stat(path string) (bool, error) {
	info, err := os.Stat(filepath.Join(string(d), path))
	return err == nil && info.IsDir(), err
}

func (d diskFiles) Walk(dir string, want func(Entry) bool) (names []string, err error) {
	err = fs.WalkDir(os.DirFS(filepath.Join(string(d), dir)), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
		case entry.IsDir() && !want(Entry{Name: name, Folder: true}):
			return fs.SkipDir
		case entry.Type().IsRegular() && want(Entry{Name: name}):
			names = append(names, name)
		}
		return err
	})
	return names, err
}

func parse(t *testing.T, src string) (expr hclsyntax.Expression, called []string) {
	t.Helper()
	expr, diags := hclsyntax.ParseExpression([]byte(src), "case", hcl.InitialPos)
	if diags.HasErrors() {
		t.Fatalf("%s: %v", src, diags)
	}
	_ = hclsyntax.VisitAll(expr, func(node hclsyntax.Node) hcl.Diagnostics {
		if call, ok := node.(*hclsyntax.FunctionCallExpr); ok {
			called = append(called, call.Name)
		}
		return nil
	})
	return expr, called
}

func evaluate(t *testing.T, src string, variables map[string]cty.Value) (cty.Value, hcl.Diagnostics) {
	t.Helper()
	expr, called := parse(t, src)
	functions := map[string]function.Function{}
	for _, name := range called {
		f, ok := Within(limits.Default()).Pure(name)
		if !ok {
			f, ok = Within(limits.Default()).File(name, diskFiles("testdata"))
		}
		if !ok {
			t.Fatalf("%s: no function %s", src, name)
		}
		functions[name] = f
	}
	return expr.Value(&hcl.EvalContext{Functions: functions, Variables: variables})
}

// typeString writes a type as the console's type function does, less the spaces.
func typeString(ty cty.Type) string {
	var parts []string
	switch {
	case ty.IsObjectType():
		for _, name := range slices.Sorted(maps.Keys(ty.AttributeTypes())) {
			parts = append(parts, name+":"+typeString(ty.AttributeType(name)))
		}
		return "object({" + strings.Join(parts, ",") + "})"
	case ty.IsTupleType():
		for _, element := range ty.TupleElementTypes() {
			parts = append(parts, typeString(element))
		}
		return "tuple([" + strings.Join(parts, ",") + "])"
	case ty.IsCollectionType():
		return fmt.Sprintf("%s(%s)", strings.Fields(ty.FriendlyName())[0], typeString(ty.ElementType()))
	}
	return ty.FriendlyName()
}

func outcome(t *testing.T, src string) string {
	t.Helper()
	v, diags := evaluate(t, src, nil)
	switch {
	case diags.HasErrors():
		return "error"
	case !v.IsWhollyKnown():
		return "unknown"
	}
	text, err := stdlib.JSONEncode(v)
	if err != nil {
		t.Fatalf("%s: %v", src, err)
	}
	return text.AsString() + "\t" + typeString(v.Type())
}

func TestStoredResults(t *testing.T) {
	for _, name := range []string{"terraform", "tofu", "aws", "legacy"} {
		_, cases := readCases(t, name)
		for _, c := range cases {
			if got := outcome(t, c.expr); got != c.want {
				t.Errorf("%s: %s\n got %s\nwant %s", name, c.expr, got, c.want)
			}
		}
	}
}

func TestEveryNameHasACase(t *testing.T) {
	covered := map[string]bool{}
	for _, name := range []string{"terraform", "tofu", "aws", "legacy", "evaluator", "impure"} {
		_, cases := readCases(t, name)
		for _, c := range cases {
			_, called := parse(t, c.expr)
			for _, f := range called {
				covered[bareName(f)] = true
			}
		}
	}
	for _, name := range Names() {
		if !covered[name] {
			t.Errorf("no case calls %s", name)
		}
	}
}
