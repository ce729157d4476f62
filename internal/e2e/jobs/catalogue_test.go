package jobs

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
)

// TestEveryCodeIsProduced holds the catalogue against the golden reports and the
// table of TestCodes, which both need nothing but Go and git.
func TestEveryCodeIsProduced(t *testing.T) {
	produced := map[diag.Code]bool{}
	found := func(where string, code diag.Code, severity diag.Severity) {
		produced[code] = true
		entry, _ := diag.Lookup(string(code))
		if entry.Code != code || !slices.Contains(entry.Severities, severity) {
			t.Errorf("%s has %s as %s, and the catalogue does not", where, code, severity)
		}
	}
	reports := testenv.Repo(t, "internal", "convert", "testdata", "golden", "*", "want", "report.json")
	for _, name := range must(filepath.Glob(reports)) {
		for _, stack := range must(report.Decode(must(os.ReadFile(name)))).Stacks {
			for _, d := range stack.Diagnostics {
				found(name, d.Code, d.Severity)
			}
		}
	}
	for _, code := range jobCodes() {
		found("TestCodes", code, diag.Error)
	}
	for _, entry := range diag.Entries() {
		if !produced[entry.Code] {
			t.Errorf("no test produces %s; add a golden case, or a row to TestCodes", entry.Code)
		}
	}
}

// jobCodes returns the codes in the table of TestCodes. It reads them from the
// source, so that it does not matter which tests run.
func jobCodes() []diag.Code {
	byName := map[string]diag.Code{} // BadConfig is under "badconfig"
	for _, entry := range diag.Entries() {
		byName[strings.NewReplacer("-", "", "_", "").Replace(string(entry.Code))] = entry.Code
	}
	var codes []diag.Code
	for node := range ast.Preorder(must(parser.ParseFile(token.NewFileSet(), "codes_test.go", nil, 0))) {
		field, ok := node.(*ast.KeyValueExpr)
		if !ok {
			continue
		}
		key, isName := field.Key.(*ast.Ident)
		constant, isConstant := field.Value.(*ast.SelectorExpr)
		if isName && isConstant && key.Name == "code" {
			codes = append(codes, byName[strings.ToLower(constant.Sel.Name)])
		}
	}
	return codes
}
