package storage_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/storage"
)

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func newDir(tb testing.TB, path string) storage.Store {
	tb.Helper()
	store, err := storage.NewDir(path)
	check(tb, err)
	return store
}

func TestDir(t *testing.T) { testStore(t, newDir(t, t.TempDir())) }

func TestS3(t *testing.T) {
	server := testenv.SeaweedFS(t)
	for _, pair := range server.Env() {
		name, value, _ := strings.Cut(pair, "=")
		t.Setenv(name, value)
	}
	cfg := storage.S3Config{Endpoint: server.Endpoint, Bucket: "artifacts", PathStyle: true}

	// Workers that start together race to create the bucket.
	stores := make([]storage.Store, 4)
	var group errgroup.Group
	for i := range stores {
		group.Go(func() (err error) {
			stores[i], err = storage.NewS3(t.Context(), cfg)
			return err
		})
	}
	check(t, group.Wait())
	testStore(t, stores[0])

	t.Run("checksums", func(t *testing.T) {
		cfg := cfg
		cfg.Checksums = true
		store, err := storage.NewS3(t.Context(), cfg)
		check(t, err)
		check(t, store.Put(t.Context(), "summed", []byte("content")))
		for _, reader := range []storage.Store{store, stores[1]} {
			if got, err := reader.Get(t.Context(), "summed"); err != nil || string(got) != "content" {
				t.Errorf("got %q, %v", got, err)
			}
		}
	})
	for name, c := range map[string]struct{ variable, value, want string }{
		"wrong credentials": {"AWS_SECRET_ACCESS_KEY", "mistyped", "refuses these credentials"},
		"no credentials":    {"AWS_SECRET_ACCESS_KEY", "", "set AWS_ACCESS_KEY_ID"},
	} {
		t.Run(name, func(t *testing.T) {
			for _, source := range []string{"AWS_WEB_IDENTITY_TOKEN_FILE", "AWS_CONTAINER_CREDENTIALS_FULL_URI", "AWS_CONTAINER_CREDENTIALS_RELATIVE_URI"} {
				t.Setenv(source, "")
			}
			t.Setenv(c.variable, c.value)
			if _, err := storage.NewS3(t.Context(), cfg); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v, want %q", err, c.want)
			}
		})
	}
	t.Run("bad settings", func(t *testing.T) {
		host := strings.TrimPrefix(server.Endpoint, "http://")
		for want, cfg := range map[string]storage.S3Config{
			"bucket name is empty":      {Endpoint: server.Endpoint},
			"must be a URL":             {Endpoint: host, Bucket: "b"},
			"must not hold credentials": {Endpoint: "http://user:hunter2@" + host, Bucket: "b"},
		} {
			_, err := storage.NewS3(t.Context(), cfg)
			if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
				t.Errorf("got %v, want %q", err, want)
			}
		}
	})
}

// testStore holds every Store to the contract of the interface.
func testStore(t *testing.T, store storage.Store) {
	ctx := t.Context()
	keys := func(t *testing.T, prefix string) (keys []string) {
		objects, err := store.List(ctx, prefix)
		check(t, err)
		for _, o := range objects {
			keys = append(keys, o.Key)
		}
		return keys
	}

	t.Run("round trip", func(t *testing.T) {
		for _, key := range []string{"top", "trip/deep/er/key", "trip/a b+c%20é[0]?#&.json"} {
			for _, data := range [][]byte{bytes.Repeat([]byte{0, 0xff, 'x'}, 100_000), []byte("short"), nil} {
				check(t, store.Put(ctx, key, data))
				got, err := store.Get(ctx, key)
				check(t, err)
				found, err := store.Has(ctx, key)
				check(t, err)
				listed, err := store.List(ctx, key)
				check(t, err)
				if !bytes.Equal(got, data) || !found || len(listed) != 1 ||
					listed[0].Key != key || listed[0].Size != int64(len(data)) || listed[0].Modified.IsZero() {
					t.Errorf("%s: wrote %d bytes, read %d; found %v; listed %v", key, len(data), len(got), found, listed)
				}
			}
		}
	})
	t.Run("missing", func(t *testing.T) {
		check(t, store.Put(ctx, "missing/folder/kept", []byte("x")))
		check(t, store.Put(ctx, "missing/deleted", []byte("x")))
		check(t, store.Delete(ctx, "missing/deleted"))
		for _, key := range []string{"missing/deleted", "missing/never/was", "missing/folder/kept/below"} {
			if _, err := store.Get(ctx, key); !errors.Is(err, storage.ErrNotFound) {
				t.Errorf("Get(%s): %v", key, err)
			}
			if found, err := store.Has(ctx, key); found || err != nil {
				t.Errorf("Has(%s): %v, %v", key, found, err)
			}
			if err := store.Delete(ctx, key); err != nil {
				t.Errorf("Delete(%s): %v", key, err)
			}
		}
		if got := keys(t, "missing/"); !slices.Equal(got, []string{"missing/folder/kept"}) {
			t.Errorf("left %v", got)
		}
	})
	t.Run("list", func(t *testing.T) {
		all := []string{"list/a-b", "list/a/1", "list/a/2/x", "list/ab", "list/b", "lists"}
		for _, key := range all {
			check(t, store.Put(ctx, key, []byte("x")))
		}
		for prefix, want := range map[string][]string{
			"lis": all, "list/": all[:5], "list/a": all[:4], "list/a/": all[1:3], "list/c": nil, "list/b/": nil, "no/such/": nil,
		} {
			if got := keys(t, prefix); !slices.Equal(got, want) {
				t.Errorf("List(%q) = %v, want %v", prefix, got, want)
			}
		}
		if got := keys(t, ""); !slices.Contains(got, "list/a/2/x") || !slices.IsSorted(got) {
			t.Errorf("List of all = %v", got)
		}
	})
	t.Run("more than a page", func(t *testing.T) {
		want := make([]string, 1005)
		var group errgroup.Group
		group.SetLimit(8)
		for i := range want {
			want[i] = fmt.Sprintf("many/%04d", i)
			group.Go(func() error { return store.Put(ctx, want[i], nil) })
		}
		check(t, group.Wait())
		if got := keys(t, "many/"); !slices.Equal(got, want) {
			t.Errorf("listed %d keys, want %d", len(got), len(want))
		}
	})
	t.Run("racing writers", func(t *testing.T) {
		const size = 64 << 10
		var group errgroup.Group
		for writer := range byte(8) {
			group.Go(func() error {
				if err := store.Put(ctx, "race/key", bytes.Repeat([]byte{writer}, size)); err != nil {
					return err
				}
				got, err := store.Get(ctx, "race/key")
				if err == nil && (len(got) != size || bytes.Count(got, got[:1]) != size) {
					return errors.New("read a mix of two writes")
				}
				return err
			})
		}
		check(t, group.Wait())
	})
	t.Run("bad keys", func(t *testing.T) {
		for _, key := range []string{"", ".", "..", "../x", "a/../../x", "/x", "a//b", "a/", `a\b`, "a\x00", "\xff", "a/.stackferry-tmp-1"} {
			_, getErr := store.Get(ctx, key)
			_, hasErr := store.Has(ctx, key)
			for _, err := range []error{store.Put(ctx, key, nil), getErr, hasErr, store.Delete(ctx, key)} {
				if err == nil || !strings.Contains(err.Error(), "invalid storage key") {
					t.Errorf("key %q: %v", key, err)
				}
			}
		}
		if _, err := store.List(ctx, "../"); err == nil {
			t.Error("listed the parent")
		}
	})
	t.Run("cancelled", func(t *testing.T) {
		ctx, cancel := context.WithCancel(ctx)
		cancel()
		_, getErr := store.Get(ctx, "k")
		_, hasErr := store.Has(ctx, "k")
		_, listErr := store.List(ctx, "k")
		for _, err := range []error{store.Put(ctx, "k", nil), getErr, hasErr, listErr, store.Delete(ctx, "k")} {
			if !errors.Is(err, context.Canceled) {
				t.Errorf("got %v", err)
			}
		}
	})
}

func TestDirIsPrivate(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "store")
	check(t, newDir(t, dir).Put(t.Context(), "a/b/c", []byte("secret")))
	check(t, filepath.Walk(dir, func(path string, info fs.FileInfo, err error) error {
		if err == nil && info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s has mode %v", path, info.Mode())
		}
		return err
	}))
}

func TestDirStaysInside(t *testing.T) {
	dir, outside := t.TempDir(), t.TempDir()
	check(t, os.WriteFile(filepath.Join(outside, "file"), []byte("x"), 0o600))
	check(t, os.Symlink(outside, filepath.Join(dir, "link")))
	store := newDir(t, dir)
	if _, err := store.Get(t.Context(), "link/file"); err == nil {
		t.Error("read through a link")
	}
	if err := store.Put(t.Context(), "link/new", nil); err == nil {
		t.Error("wrote through a link")
	}
}

func TestDirFolderIsNoObject(t *testing.T) {
	store := newDir(t, t.TempDir())
	check(t, store.Put(t.Context(), "a/b", nil))
	check(t, store.Delete(t.Context(), "a"))
	found, err := store.Has(t.Context(), "a")
	check(t, err)
	if _, err := store.Get(t.Context(), "a"); found || !errors.Is(err, storage.ErrNotFound) {
		t.Errorf("found %v; Get: %v", found, err)
	}
}

func TestDirHidesUnfinishedWrites(t *testing.T) {
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, ".stackferry-tmp-ABC"), nil, 0o600))
	if objects, err := newDir(t, dir).List(t.Context(), ""); err != nil || len(objects) > 0 {
		t.Errorf("got %v, %v", objects, err)
	}
}

func BenchmarkDirPut(b *testing.B) {
	store, data := newDir(b, b.TempDir()), make([]byte, 1024)
	for i := 0; b.Loop(); i++ {
		check(b, store.Put(b.Context(), fmt.Sprintf("objects/%02x/%d", i%256, i), data))
	}
}
