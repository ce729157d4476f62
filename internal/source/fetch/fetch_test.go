package fetch

import (
	"os"
	"testing"
	"testing/fstest"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/source/git"
	"github.com/stackferry/stackferry/storage"
)

func TestBadInputIsRefused(t *testing.T) {
	ctx := t.Context()
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{"stackferry.yaml": {Data: []byte("version: 1\n")}}); err != nil {
		t.Fatal(err)
	}
	store, err := storage.NewDir(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	strict := Client{Store: store, Limits: limits.Default()}
	strict.Limits.CloneBytes = 4
	lenient := Client{Store: store, Limits: limits.Default(), Policy: git.Policy{AllowFile: true}}
	tiny := limits.Default()
	tiny.FileBytes = 4
	errOf := func(_ any, err error) error { return err }
	for name, c := range map[string]struct {
		err  error
		code diag.Code
	}{
		"a URL that is not allowed":     {errOf(strict.Admit("file://" + dir)), diag.Fetch},
		"a folder over the limit":       {errOf(strict.Upload(ctx, dir)), diag.Limit},
		"the tip of what is not listed": {errOf(strict.Tip(ctx, "file://"+dir, "main")), diag.Fetch},
		"a folder with no repository":   {errOf(lenient.Config(ctx, "file://"+dir, "main")), diag.Fetch},
		"a source of another kind":      {errOf(lenient.Modules().Locate(ctx, "hg::estate", "")), diag.Fetch},
		"settings over the limit":       {errOf(readConfig(dir, tiny)), diag.BadConfig},
	} {
		if why := convert.Reasons(c.err); len(why) != 1 || why[0].Code != c.code {
			t.Errorf("%s: got %v, want the refusal %s", name, c.err, c.code)
		}
	}
}
