package excerpt

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
)

func TestExcerpt(t *testing.T) {
	settled := Source{Settled: true}
	unsettled := Source{}
	hidden := func(line int) Source { return Source{Settled: true, Hidden: []diag.Pos{{File: "a.tf", Line: line}}} }
	for _, c := range []struct {
		name, file, source string
		secrets            Source
		failed             bool
		want               string
	}{
		{"plain", "a.tf", `  name = "web"`, settled, false, `name = "web"`},
		{"long", "a.tf", strings.Repeat("é", 200), settled, false, strings.Repeat("é", 160) + "..."},
		{"hidden line", "a.tf", `name = "s3cret"`, hidden(1), false, "name = (hidden)"},
		{"hidden list item", "a.tf", `"s3cret",`, hidden(1), false, "(hidden)"},
		{"hidden heredoc line", "a.tf", "key = <<E\ns3cret=", hidden(2), false, "(hidden)"},
		{"heredoc of a secret name", "a.tf", "private_key = <<-E\ns3cret", settled, false, "(hidden)"},
		{"after a heredoc", "a.tf", "private_key = <<-E\ns3cret\n  E\nsize = 1", settled, false, "size = 1"},
		{"secret name within", "a.tf", `db = { user = "a", password = "s3cret" }`, settled, false, "db = (hidden)"},
		{"JSON", "a.tf.json", `"password": "s3cret",`, settled, false, "password = (hidden)"},
		{"variables file", "a.tfvars", `name = "s3cret"`, settled, false, "name = (hidden)"},
		{"default", "a.tf", `default = 1234`, settled, false, "default = 1234"},
		{"default in a failed root", "a.tf", `default = 1234`, settled, true, "default = (hidden)"},
		{"unsettled", "a.tf", `x = f("s3\"cret", 1) # s3cret`, unsettled, true, `x = f("...", 1)`},
		{"unsettled, a quote missing", "a.tf", `x = s3cret"`, unsettled, true, "x = (hidden)"},
		{"unsettled, nested quotes", "a.tf", `x = "${f("s3cret")}"`, unsettled, true, "x = (hidden)"},
		{"URL", "a.tf", `x = "https://me:s3cret@host/?sig=s3cret&v=1"`, settled, false, `x = "https://(hidden)@host/?sig=(hidden)&v=1"`},
		{"given file", "given", "", Source{Settled: true, VariableFiles: map[string][]byte{"given": []byte("a = 1")}}, false, "a = (hidden)"},
		{"not Terraform", "init.sh", "login s3cret", settled, false, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			stack := report.Stack{Diagnostics: diag.List{{File: c.file, Line: strings.Count(c.source, "\n") + 1}}}
			if c.failed {
				stack.Status = report.Failed
			}
			c.secrets.Files = fstest.MapFS{c.file: {Data: []byte(c.source)}}
			Fill(c.secrets, []report.Stack{stack})
			if got := stack.Diagnostics[0].Excerpt; got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}
