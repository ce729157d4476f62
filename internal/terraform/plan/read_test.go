package plan_test

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/terraform/plan"
	"github.com/stackferry/stackferry/internal/terraform/plan/plantest"
	"github.com/stackferry/stackferry/internal/terraform/planonly"
	"github.com/stackferry/stackferry/internal/terraform/witness"
)

const small = `{"format_version":"0.1","planned_values":{},"configuration":{"root_module":{}},
"variables":{"big":{"value":9007199254740993},"text":{"value":"é\n}"},"object":{"value":{"b":[1e3,null],"a":true}}},
"prior_state":{"values":{"root_module":{"child_modules":[{"address":"module.m","resources":[
 {"address":"data.x_y.a","mode":"data","type":"x_y","name":"a","index":"k","values":{"id":"i","key":"s"},"sensitive_values":{"key":true}}]}]}}},
"resource_changes":[{"address":"data.x_y.b","mode":"data","change":{"actions":["read"],"after":{"in":"v","list":[null]},"after_unknown":{"id":true,"list":[true]}}}]}`

func gzipped(t *testing.T, text string) string {
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	plantest.Must(w.Write([]byte(text)))(t)
	plantest.Must(0, w.Close())(t)
	return b.String()
}

func zipped(t *testing.T, members map[string]string) string {
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	for name, content := range members {
		plantest.Must(plantest.Must(w.Create(name))(t).Write([]byte(content)))(t)
	}
	plantest.Must(0, w.Close())(t)
	return b.String()
}

func saved(t *testing.T, tfplan string) string {
	return zipped(t, map[string]string{"tfplan": tfplan, "tfstate": `{"version":4}`, "tfconfig/modules.json": `[{"Key":"","Dir":"."}]`})
}

func TestReadForms(t *testing.T) {
	for name, text := range map[string]string{
		"plain":   small,
		"BOM":     "\xef\xbb\xbf" + small,
		"UTF-16":  plantest.Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(small))(t),
		"gzip":    gzipped(t, small),
		"wrapper": "[command]terraform-bin show -json\n{\"level\":\"info\"}\n" + small + "\n::debug::stdout: {\"format_version\n",
	} {
		p := plantest.ReadText(t, text)
		want := `{"big" = 9007199254740993, "object" = {"a" = true, "b" = [1000, null]}, "text" = "é\n}"}`
		if got := value.NewMap(p.Variables).String(); got != want {
			t.Errorf("%s: variables are %s", name, got)
		}
		if a := p.Data[`module.m.data.x_y.a["k"]`]; a == nil || a.Get("id").Is(value.Secret) || !a.Get("key").Is(value.Secret) {
			t.Errorf("%s: data is %v", name, p.Data)
		}
		if got := p.Data["data.x_y.b"].String(); got != `{"in" = "v"}` {
			t.Errorf("%s: deferred data is %s", name, got)
		}
	}
}

func TestReadRefuses(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{`{"version":4,"lineage":"x","resources":[]}`, "is a state file"},
		{`{"format_version":"1.0","values":{"root_module":{}}}`, "is a state file"},
		{`{"format_version":"1.0"}`, "is a state file"},
		{`{"@level":"info","type":"version"}` + "\n" + `{"@level":"info"}`, "log lines"},
		{small[:200], "is truncated"},
		{"a line\n" + small[:200], "is truncated"},
		{gzipped(t, small)[:60], "truncated or damaged gzip"},
		{saved(t, "\x08\x03")[:90], "truncated"},
		{saved(t, "\x08\x04"), "its version is 4"},
		{saved(t, "\x08\x03\x12\x08\x0a\x01a\x12\x03\x0a\x01\xa5"), "damaged"},
		{zipped(t, map[string]string{"a": "b"}), "not a saved plan"},
		{`{"format_version":"2.0","configuration":{}}`, "format version"},
		{`{"format_version":"1.2","configuration":{},"errored":true}`, "a plan that failed"},
		{`{"format_version":"1.2","configuration":{},"resource_changes":3}`, "not a plan as Terraform writes one"},
		{`{"a":,}`, "not valid JSON"},
		{"Terraform will perform the following actions", "neither a saved plan"},
		{"", "neither a saved plan"},
	} {
		if _, err := plan.Read([]byte(c.text), "given", limits.Default()); err == nil || !strings.HasPrefix(err.Error(), "given ") || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q: got %v, want %q", c.text, err, c.want)
		}
	}
}

func TestReadBoundsExpansion(t *testing.T) {
	l, padding := limits.Default(), strings.Repeat(" ", 20_000)
	l.PlanBytes = 10_000
	for _, text := range []string{small + padding, gzipped(t, small+padding), saved(t, padding)} {
		var tooMuch *limits.Error
		if _, err := plan.Read([]byte(text), "given", l); !errors.As(err, &tooMuch) {
			t.Errorf("got %v, want a limit", err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(small))
	f.Add(plantest.Must(os.ReadFile("../planonly/testdata/live-vpc.json"))(f))
	f.Add(plantest.Must(os.ReadFile("../planonly/testdata/secrets.json"))(f))
	f.Add([]byte("\x08\x03\x12\x08\x0a\x01a\x12\x03\x0a\x01\xc3"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if bytes.HasPrefix(data, []byte("\x08")) { // a saved plan's own part, which a zip's checksum would shield
			data = []byte(saved(t, string(data)))
		}
		if p, err := plan.Read(data, "given", limits.Default()); err == nil {
			if g, err := planonly.Graph(p, plantest.NoHints); err == nil {
				g.Finish(plantest.NoHints)
				witness.Compare(p, g)
			}
		} else if !strings.Contains(err.Error(), "given") {
			t.Errorf("%v does not name the file", err)
		}
	})
}
