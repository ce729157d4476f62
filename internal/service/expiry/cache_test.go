package expiry

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

const (
	oldJob = "jobs/20200101-000000-aaaaaaaaaa"
	newJob = "jobs/20200102-000000-bbbbbbbbbb"
)

var hashName = strings.Repeat("a", 64)

// cacheOf returns a folder with files of 100 bytes, each as many hours old as given.
func cacheOf(t *testing.T, hours map[string]int) string {
	t.Helper()
	dir := t.TempDir()
	for key, age := range hours {
		addAged(t, dir, key, age)
	}
	return dir
}

func addAged(t *testing.T, dir, key string, hours int) {
	t.Helper()
	name := filepath.Join(dir, key)
	if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, make([]byte, 100), 0o600); err != nil {
		t.Fatal(err)
	}
	then := time.Now().Add(-time.Duration(hours) * time.Hour)
	if err := os.Chtimes(name, then, then); err != nil {
		t.Fatal(err)
	}
}

// pruned runs a command that only prunes, and checks which files and empty folders are left.
func pruned(t *testing.T, dir string, bounds Bounds, want ...string) {
	t.Helper()
	if err := HoldCache(t.Context(), dir).Prune(bounds); err != nil {
		t.Fatal(err)
	}
	var left []string
	err := fs.WalkDir(os.DirFS(dir), ".", func(key string, _ fs.DirEntry, err error) error {
		children, _ := os.ReadDir(filepath.Join(dir, key))
		if strings.Contains(key, "/") && len(children) == 0 {
			left = append(left, key)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, left); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

func TestPruneByAge(t *testing.T) {
	dir := cacheOf(t, map[string]int{
		"builds/old/cache/root/" + hashName: 30,
		"files/.stackferry-tmp-ABC":         30,
		"files/" + hashName:                 2,
		"modules/1/" + hashName:             30,
		oldJob + "/manifest":                30,
		oldJob + "/files/report.json":       30,
		// A job stays for as long as its latest retry.
		newJob + "/manifest":        30,
		newJob + ".retry1/manifest": 2,
		// These are not the store's, or are never pruned.
		"jobs/nightly/main.tf": 30,
		"modules/vpc/main.tf":  30,
		"latest/" + hashName:   30,
	})
	pruned(t, dir, Bounds{Age: 24 * time.Hour, Bytes: 1 << 20},
		"files/"+hashName, newJob+"/manifest", newJob+".retry1/manifest", "jobs/nightly/main.tf", "latest/"+hashName, "modules/vpc/main.tf")
}

func TestPruneBySize(t *testing.T) {
	dir := cacheOf(t, map[string]int{"files/" + hashName: 3, "inputs/roots/" + hashName: 2, newJob + "/manifest": 0})
	pruned(t, dir, Bounds{Age: 24 * time.Hour, Bytes: 250}, "inputs/roots/"+hashName, newJob+"/manifest")
	// What the command itself wrote stays, though it is over the bound.
	pruned(t, dir, Bounds{Age: 24 * time.Hour, Bytes: 1}, newJob+"/manifest")
}

func TestPruneWaitsForOthersAndForItsHour(t *testing.T) {
	bounds := Bounds{Age: 24 * time.Hour, Bytes: 1 << 20}
	key := "files/" + hashName
	dir := cacheOf(t, map[string]int{key: 30})
	other := HoldCache(t.Context(), dir)
	pruned(t, dir, bounds, key)
	other.Release()
	pruned(t, dir, bounds)

	addAged(t, dir, key, 30)
	pruned(t, dir, bounds, key)
	earlier := time.Now().Add(-interval)
	if err := os.Chtimes(filepath.Join(dir, stampFile), earlier, earlier); err != nil {
		t.Fatal(err)
	}
	pruned(t, dir, bounds)
}
