package snapshot

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"
)

var onDisk = files{"a/main.tf": "source", "a/large": large, "a/run.sh": "x", "a/link": "-> ../b/c/text", "b/c/text": "linked", "d/unread": "u"}

func TestAFolderReadsAsItsSnapshot(t *testing.T) {
	ctx := t.Context()
	store := newStore(t)
	dir := onDisk.write(t)
	recorder := Open(ctx, NewLocal(store, Limits{}), FolderID(dir)).Record()
	must(t, fstest.TestFS(recorder, "a/main.tf", "a/large", "b/c/text"))
	if store.puts.Load() != 0 {
		t.Error("reading a folder stored some of it")
	}
	id, err := Save(ctx, store, dir, Limits{})
	must(t, err)
	if !Open(ctx, store, id).Matches(recorder.Reads()) {
		t.Error("the folder and its snapshot answer differently")
	}
}

func TestOnlyALocalReadsTheDisk(t *testing.T) {
	tree := Open(t.Context(), newStore(t), FolderID(onDisk.write(t)))
	if _, err := tree.ReadFile("a/main.tf"); !errors.Is(err, ErrStore) {
		t.Errorf("got %v", err)
	}
}

func TestSaveRead(t *testing.T) {
	ctx := t.Context()
	store := newStore(t)
	local := NewLocal(store, Limits{})
	dir := onDisk.write(t)
	folder := FolderID(dir)
	recorder := Open(ctx, local, folder).Record()
	for _, name := range []string{"a/main.tf", "a/large", "a/link"} {
		_, err := recorder.ReadFile(name)
		must(t, err)
	}
	// An edit does not change an answer that was given.
	must(t, os.WriteFile(filepath.Join(dir, "a/main.tf"), []byte("edited"), 0o644))
	if local.AllRead(folder) {
		t.Error("two files are unread")
	}
	id, err := local.SaveRead(ctx, store, folder)
	must(t, err)
	if !Open(ctx, store, id).Matches(recorder.Reads()) {
		t.Error("what was read is not what was stored")
	}
	for _, name := range []string{"a/run.sh", "d/unread"} {
		tree := Open(ctx, store, id)
		if _, err := tree.ReadFile(name); !errors.Is(err, ErrUnsent) || !errors.Is(tree.Err(), ErrUnsent) {
			t.Errorf("%s gave %v, and the tree %v", name, err, tree.Err())
		}
	}
}

func TestAFileThatIsNotKeptMayNotChange(t *testing.T) {
	local := NewLocal(newStore(t), Limits{})
	local.kept.Store(maxKept)
	dir := onDisk.write(t)
	tree := Open(t.Context(), local, FolderID(dir))
	_, err := tree.ReadFile("a/main.tf")
	must(t, err)
	must(t, os.WriteFile(filepath.Join(dir, "a/main.tf"), []byte("edited"), 0o644))
	if data, err := tree.ReadFile("a/main.tf"); err == nil || tree.Err() == nil {
		t.Errorf("got %q, want a failure", data)
	}
}
