package acceptance

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/target"
)

// TestPublicRoots converts the public roots that the corpus names, from source
// alone. Their repositories are not part of the corpus, so CI cannot run it.
func TestPublicRoots(t *testing.T) {
	checkouts := os.Getenv("STACKFERRY_CORPUS")
	if checkouts == "" {
		t.Skip("STACKFERRY_CORPUS names no folder of public repositories, laid out as owner+name")
	}
	t.Setenv(cacheSetting, t.TempDir())
	t.Setenv("STACKFERRY_ALLOW_REPOS", "https://127.0.0.1/none")
	for provider, least := range map[string]struct{ percent, complete int }{"alicloud": {85, 18}, "aws": {80, 16}} {
		table, err := os.ReadFile(testenv.Shared(t, "corpus", provider, "repos.tsv"))
		if err != nil {
			t.Fatal(err)
		}
		rows := strings.Split(strings.TrimSpace(string(table)), "\n")[1:]
		var templates []string
		instances, carried, complete := 0, 0, 0
		for _, row := range rows {
			fields := strings.Split(row, "\t")
			r := run(t, "--repo", filepath.Join(checkouts, strings.Replace(fields[0], "/", "+", 1)), "--dir", fields[2])
			if (report.Report{Stacks: r.stacks}).Status() == report.Complete {
				complete++
			}
			for _, r.Stack = range r.stacks {
				templates = append(templates, r.files()...)
				for _, listed := range r.Resources {
					if addr.ProviderOfType(addr.ParseInstance(listed.Address).Type()) != provider {
						continue
					}
					if instances++; listed.Status == report.Converted || listed.Status == report.Folded {
						carried++
					}
				}
			}
		}
		t.Logf("%s: %d of %d instances, and %d of %d roots complete", provider, carried, instances, complete, len(rows))
		if 100*carried < least.percent*instances || complete < least.complete {
			t.Errorf("%s is below %+v", provider, least)
		}
		testenv.Validate(t, target.ForProvider(provider).Name(), templates...)
	}
}
