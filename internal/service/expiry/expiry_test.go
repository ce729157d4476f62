package expiry

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stackferry/stackferry/storage"
)

const day = 24 * time.Hour

// world is a directory store whose clock the test sets.
type world struct {
	storage.Store
	t        *testing.T
	dir      string
	now      time.Time
	deleting func(key string)
}

func newWorld(t *testing.T, keys ...string) (*world, storage.Store) {
	w := &world{t: t, dir: t.TempDir(), now: time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC), deleting: func(string) {}}
	var err error
	w.Store, err = storage.NewDir(w.dir)
	w.check(err)
	guard := guarded{w, func() time.Time { return w.now }}
	for _, key := range keys {
		w.check(guard.Put(t.Context(), key, []byte(key)))
	}
	return w, guard
}

func (w *world) Put(ctx context.Context, key string, data []byte) error {
	return errors.Join(w.Store.Put(ctx, key, data), os.Chtimes(filepath.Join(w.dir, key), w.now, w.now))
}

func (w *world) Delete(ctx context.Context, key string) error {
	w.deleting(key)
	return w.Store.Delete(ctx, key)
}

func (w *world) check(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

// after lets time pass and sweeps, with a job running since that time unless it is zero.
func (w *world) after(d time.Duration, since time.Time, want ...string) {
	w.t.Helper()
	w.now = w.now.Add(d + time.Minute)
	w.check((&sweep{store: guarded{w, time.Now}}).run(w.t.Context(), w.now, DefaultRetention, since))
	objects, err := w.List(w.t.Context(), "")
	w.check(err)
	var got []string
	for _, object := range objects {
		got = append(got, object.Key)
	}
	if !slices.Equal(got, want) {
		w.t.Fatalf("the store holds %q, want %q", got, want)
	}
}

var idle time.Time

func TestOnlyLatestAndForeignKeysOutliveTheRetention(t *testing.T) {
	w, _ := newWorld(t, "builds/b/x", "files/x", "inputs/x", "jobs/j/manifest", "latest/r/main/x", "modules/1/x", "other")
	w.after(6*day, idle, "builds/b/x", "files/x", "inputs/x", "jobs/j/manifest", "latest/r/main/x", "other")
	w.after(day, idle, "expiring/builds/b/x", "expiring/files/x", "expiring/inputs/x", "jobs/j/manifest", "latest/r/main/x", "other")
	w.after(7*day, idle, "latest/r/main/x", "other")
}

func TestAnArtifactReusedWhileItIsSweptStaysReadable(t *testing.T) {
	w, store := newWorld(t, "files/x")
	w.deleting = func(key string) {
		if has, err := store.Has(t.Context(), key); !has {
			t.Errorf("the job did not find %s: %v", key, err)
		}
	}
	w.after(7*day, idle, "expiring/files/x")
	w.deleting = func(string) {}
	accepted := w.now.Add(time.Hour)
	w.after(100*day, accepted, "expiring/files/x")
	if has, err := store.Has(t.Context(), "files/x"); has || err != nil {
		t.Errorf("a new job would reuse it: %v, %v", has, err)
	}
	if data, err := store.Get(t.Context(), "files/x"); string(data) != "files/x" {
		t.Errorf("the running job read %q, %v", data, err)
	}
	w.after(0, w.now, "files/x")
}

func TestAPinEndsBeforeItsSnapshot(t *testing.T) {
	w, store := newWorld(t, "modules/1/x")
	_, err := store.Get(t.Context(), "modules/1/x")
	w.check(err)
	w.now = w.now.Add(pinLife)
	if _, err := store.Get(t.Context(), "modules/1/x"); !errors.Is(err, storage.ErrNotFound) {
		t.Errorf("got %v", err)
	}
}

func TestAResultGoesWholeAndManifestFirst(t *testing.T) {
	w, store := newWorld(t, "jobs/j/files/a")
	w.now = w.now.Add(day)
	w.check(store.Put(t.Context(), "jobs/j/manifest", nil))
	w.after(13*day, idle, "jobs/j/files/a", "jobs/j/manifest")
	var order []string
	w.deleting = func(key string) { order = append(order, key) }
	w.after(day, idle)
	if order[0] != "jobs/j/manifest" {
		t.Errorf("deleted %q", order)
	}
}
