package latest

import (
	"context"
	"errors"
	"path"
	"slices"
	"testing"

	"github.com/stackferry/stackferry/internal/job/request"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/source/repoconfig"
	"github.com/stackferry/stackferry/storage"
)

const repo = "https://git.example.com/estate.git"

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// world is a branch, with its git host and its States.
type world struct {
	*testing.T
	Branch
	tip      string
	clones   int
	value    []byte
	revision uint64
}

func newWorld(t *testing.T) *world {
	w := &world{T: t}
	w.Branch = must(Open(must(storage.NewDir(t.TempDir())), w, repo, "main"))
	return w
}

func (w *world) Tip(context.Context, string, string) (string, error) { return w.tip, nil }

func (w *world) Config(context.Context, string, string) (repoconfig.Config, error) {
	w.clones++
	return repoconfig.Config{Branches: []string{"release/*"}}, nil
}

func (w *world) Get(context.Context, string) ([]byte, uint64, error) { return w.value, w.revision, nil }

func (w *world) Swap(_ context.Context, _ string, value []byte, revision uint64) (bool, error) {
	if revision != w.revision {
		return false, nil
	}
	w.value = value
	w.revision++
	return true, nil
}

func (w *world) claim(commit string) *Claim {
	return must(w.Claim(w.Context(), w, request.Push{Repo: repo, Branch: "main", Commit: commit}))
}

func (w *world) push(commit string) *Claim {
	w.tip = commit
	return w.claim(commit)
}

// promote publishes a result whose placement names its commit. It returns the commits of
// the placements that the result was gathered after. meanwhile runs during the first gathering.
func (w *world) promote(c *Claim, meanwhile func()) (latest bool, after []string) {
	files := must(w.Promote(w.Context(), "job", c, func(_ context.Context, previous []report.Stack) (Result, error) {
		after = append(after, append(previous, report.Stack{Root: "none"})[0].Root)
		if meanwhile != nil && len(after) == 1 {
			meanwhile()
		}
		return Result{Files: map[string][]byte{"a": []byte(c.Commit)}, Placement: []report.Stack{{Root: c.Commit}}}, nil
	}))
	return files != nil, after
}

// isAt checks the latest commit both by the state and by latest.json alone.
func (w *world) isAt(commit string) {
	w.Helper()
	for _, b := range []Branch{w.Branch, must(Open(w.store, nil, repo, "main"))} {
		index := must(b.Latest(w.Context()))
		if content := string(must(w.store.Get(w.Context(), index.Files["a"]))); index.Commit != commit || content != commit {
			w.Errorf("the latest result is of %s and holds %s, want %s", index.Commit, content, commit)
		}
	}
}

func TestOnlyTheTipIsNumbered(t *testing.T) {
	w := newWorld(t)
	got := []int{w.claim("first").Sequence, w.push("second").Sequence, w.claim("late").Sequence, w.push("third").Sequence}
	if !slices.Equal(got, []int{1, 2, 0, 3}) {
		t.Errorf("got the numbers %v", got)
	}
	if _, err := w.Latest(t.Context()); !errors.Is(err, storage.ErrNotFound) {
		t.Errorf("before any result, got %v", err)
	}
}

func TestOlderPushDoesNotDisplaceANewer(t *testing.T) {
	w := newWorld(t)
	older := w.push("older")
	newer := w.push("newer")
	if latest, _ := w.promote(older, func() { w.promote(newer, nil) }); latest {
		t.Error("the older push became the latest")
	}
	w.isAt("newer")
}

func TestPushThatIsPassedGathersAgain(t *testing.T) {
	w := newWorld(t)
	older := w.push("older")
	newer := w.push("newer")
	if latest, after := w.promote(newer, func() { w.promote(older, nil) }); !latest || !slices.Equal(after, []string{"none", "older"}) {
		t.Errorf("latest is %t, gathered after %v", latest, after)
	}
	if latest, _ := w.promote(newer, nil); !latest {
		t.Error("a repeat is not the latest")
	}
	w.isAt("newer")
}

func TestTwoResultsAreKeptAndTheStoreOutlivesTheState(t *testing.T) {
	w := newWorld(t)
	for _, commit := range []string{"a", "b", "c"} {
		w.promote(w.push(commit), nil)
		w.revision = 0
	}
	w.isAt("c")
	var kept []string
	for _, object := range must(w.store.List(t.Context(), "latest/git.example.com/estate/@main/0")) {
		if path.Base(object.Key) == "index.json" {
			kept = append(kept, must(w.index(t.Context(), object.Key)).Commit)
		}
	}
	if !slices.Equal(kept, []string{"b", "c"}) {
		t.Errorf("the results of %v are kept", kept)
	}
}

func TestWatches(t *testing.T) {
	w := newWorld(t)
	w.tip = "tip"
	for branch, want := range map[string]bool{"main": true, "release/1": true, "topic": false} {
		if got := must(Watches(t.Context(), w.store, w, request.Push{Repo: repo, Branch: branch, DefaultBranch: "main"})); got != want {
			t.Errorf("%s is watched: %t", branch, got)
		}
	}
	if w.clones != 1 {
		t.Errorf("one commit was cloned %d times", w.clones)
	}
}
