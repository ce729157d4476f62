package helpers

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/cloudformation/helper"
)

// A probe is a call of one of Terraform's functions, with all its arguments known.
type probe struct {
	function string
	args     []*value.Value
}

// recordedProbes returns the plain calls among the cases that were recorded from Terraform.
func recordedProbes(t *testing.T, e *expr.Evaluator) []probe {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("..", "..", "expr", "funcs", "testdata", "cases", "terraform.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	nothing := expr.NewScope(func(string) *value.Value { return value.Nil })
	var probes []probe
	for line := range strings.Lines(string(data)) {
		source, _, _ := strings.Cut(line, "\t")
		x, _ := hclsyntax.ParseExpression([]byte(source), "", hcl.InitialPos)
		call, ok := x.(*hclsyntax.FunctionCallExpr)
		if !ok || call.ExpandFinal {
			continue
		}
		p := probe{function: call.Name}
		for _, arg := range call.Args {
			p.args = append(p.args, e.Eval(arg, nothing))
		}
		probes = append(probes, p)
	}
	return probes
}

// forms gives the arguments of each function: text (T), a number (N), a count (U), a network (C), a
// pattern (P), a pattern between slashes (S), a replacement (R), a verb (V) or base64 (B).
var forms = []string{
	"base64decode B", "base64sha256 T", "base64sha512 T", "basename T", "chomp T", "cidrhost CN", "cidrnetmask C",
	"cidrsubnet CNN", "cidrsubnet CUU",
	"dirname T", "format VT", "format VN", "lower T", "md5 T", "regex PT", "regex PT", "replace TSR", "replace TSR", "replace TSR", "sha1 T", "sha256 T",
	"sha512 T", "strrev T", "substr TNN", "title T", "trim TT", "trimprefix TT", "trimspace T", "trimsuffix TT", "upper T", "urlencode T",
}

var pieces = map[rune][]string{
	'T': {
		"a", "a", "b", "ab", "Z", "1", "/", "/", ".", "..", "-", "_", " ", "\n", "\r", "~*+", "\x1c",
		"é", "e\u0301", "ß", "İ", "ı", "ǆ", "Σ", "ς", "µ", "ÿ", "я", "\u00a0", "\u2003", "語", "🇩🇪", "👩\u200d💻", "٣",
	},
	'P': {"a", "b", ".", `\d`, `\w+`, `\s`, "[^/]*", "a*?", ".*", "(a|ab)", "(b)?", "(.+)", "(?P<n>a+)", "^", "$", "(?i:z)", "/", `\.`, "a{1,2}", "|", "(?:ab)+"},
	'R': {"x", "$1", "${1}", "$0", "$n", "$$", "$", "$2x", "$01", `\1`, "é"},
	'B': {"YQ==", "YWI=", "YWJj", "YWJj", "w6k=", "/w==", "=", "\n", "Y"},
	'N': {"0", "1", "2", "3", "8", "-1", "-3", "40", "300", "1.5"},
	'U': {"0", "1", "4", "8", "13"},
	'V': {"%5s", "%-5s", "%.2s", "%6.3s", "%d", "%05d", "%-4d", "%3d"},
	'C': {
		"10.1.2.0/24", "10.1.2.3/16", "0.0.0.0/0", "172.16.0.0/12", "100.64.0.0/10", "192.168.0.1/32", "10.0.0.0", "010.0.0.0/8",
		"2001:db8:0:100::/56", "2001:DB8::1/48", "fd00::/8", "::ffff:0:0/96",
	},
}

func randomText(random *rand.Rand, kind rune) string {
	if kind == 'S' {
		return "/" + randomText(random, 'P') + "/"
	}
	count := 1
	if strings.ContainsRune("TPRB", kind) {
		count = random.IntN(6)
	}
	var text strings.Builder
	for range count {
		text.WriteString(pieces[kind][random.IntN(len(pieces[kind]))])
	}
	return cty.NormalizeString(text.String())
}

func seededProbes(count int) []probe {
	random := rand.New(rand.NewPCG(2026, 14))
	probes := make([]probe, count)
	for i := range probes {
		function, kinds, _ := strings.Cut(forms[i%len(forms)], " ")
		probes[i].function = function
		for _, kind := range kinds {
			probes[i].args = append(probes[i].args, value.Str(randomText(random, kind)))
		}
	}
	return probes
}

// deferred returns the probe's result with its text known only at deployment, and then filled in.
func (p probe) deferred(e *expr.Evaluator) *value.Value {
	subject := 0
	if p.function == "regex" || p.function == "format" {
		subject = 1
	}
	if len(p.args) <= subject || !p.args[subject].Scalar() || !value.NewList(p.args...).Known() {
		return value.Nil
	}
	if p.function == "coalesce" && p.args[subject].Kind != value.String {
		return value.Nil // its result's type follows the arguments', so text in place of a number is another call
	}
	args := append([]*value.Value{}, p.args...)
	args[subject] = value.NewParam("var.text", cty.String, nil)
	return e.Call(p.function, args...).Substitute(func(leaf *value.Value) *value.Value {
		if leaf.Kind == value.Param {
			return value.Str(p.args[subject].Text)
		}
		return leaf
	})
}

func replaceDeferred(v *value.Value, result func(call *value.Value) *value.Value) *value.Value {
	if v.IsDeferred() {
		return result(v)
	}
	return v.MapItems(func(_ int, item *value.Value) *value.Value { return replaceDeferred(item, result) })
}

// computeAll has the handler make each deferred call in some values. A result is nil where it fails.
func computeAll(t *testing.T, values *value.Value) []*string {
	t.Helper()
	var calls []map[string]any
	replaceDeferred(values, func(call *value.Value) *value.Value {
		function, _ := call.Deferred()
		var texts []string
		for _, arg := range call.Items {
			texts = append(texts, arg.Text)
		}
		calls = append(calls, map[string]any{"Function": function, "Arguments": texts})
		return call
	})
	input, err := json.Marshal(map[string]any{"Code": helper.Source([]string{"compute"}), "Calls": calls})
	if err != nil {
		t.Fatal(err)
	}
	python := testenv.Python(t, "boto3")
	cmd := exec.CommandContext(t.Context(), python, "-B", filepath.Join("testdata", "harness", "compute_all.py"))
	cmd.Stdin = bytes.NewReader(input)
	cmd.Stderr = os.Stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	var results []*string
	if err := json.Unmarshal(output, &results); err != nil {
		t.Fatal(err)
	}
	return results
}

func TestTheHelperComputesAsTerraformDoesOrFails(t *testing.T) {
	e := expr.New(limits.Default())
	e.Helped = func(*value.Value) bool { return true }
	e.Defers = true
	var probes []probe
	var deferred []*value.Value
	for _, p := range append(recordedProbes(t, e), seededProbes(9000)...) {
		if v := p.deferred(e); v.Holds((*value.Value).IsDeferred) {
			probes = append(probes, p)
			deferred = append(deferred, v)
		}
	}
	results := computeAll(t, value.NewList(deferred...))

	agreed := map[string]int{}
	refused := map[string]int{}
	for i, p := range probes {
		got := replaceDeferred(deferred[i], func(*value.Value) *value.Value {
			result := results[0]
			results = results[1:]
			if result == nil {
				return value.NewOpaque("the helper fails")
			}
			return value.Str(*result)
		})
		want := e.Call(p.function, p.args...)
		switch {
		case got.Known() && value.Same(got, want):
			agreed[p.function]++
		case p.function == "cidrsubnets" && strings.HasPrefix(p.args[0].Text, "0.0.0.0/"):
			// Terraform refuses these by accident, and the helper gives what cidrsubnet() does.
		case got.Known():
			t.Errorf("%s%s gives %s, and in Terraform %s", p.function, value.NewList(p.args...), got, want)
		case want.Known():
			refused[p.function]++
		}
	}
	t.Logf("agreed: %v\nrefused, though Terraform has a result: %v", agreed, refused)
	for _, form := range forms {
		if function, _, _ := strings.Cut(form, " "); agreed[function] < 30 || refused[function] > agreed[function] {
			t.Errorf("the helper computes %s() only %d times, and refuses it %d times", function, agreed[function], refused[function])
		}
	}
}
