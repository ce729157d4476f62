package faults

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// smallWrites are in the keys of what is written where a root is converted in one task, or a repository is packed.
var smallWrites = []string{"/results/", "/packs1/", "/cache/", "/files/"}

// testSmallWork has each quick fault fall on each of those writes. The other tests set a size of shards, and so pass every stage.
func (d *deployment) testSmallWork(t *testing.T) {
	const repositories = 8
	c := d.cluster(t, "small")
	faults := len(smallWrites) * len(quickFaults)
	c.worker = c.worker.with("STACKFERRY_SHARD_SIZE=", fmt.Sprint("STACKFERRY_MAX_ATTEMPTS=", faults+1))
	c.submit = c.submit.with("STACKFERRY_SHARD_SIZE=")
	var manifest strings.Builder
	for i := range repositories {
		repo := fmt.Sprint("repo", i)
		writeRepository(t, c.submit.dir, repo, 1+i%2) // only one with a single root is packed
		fmt.Fprintln(&manifest, repo)
	}
	check(t, os.WriteFile(filepath.Join(c.submit.dir, "manifest.txt"), []byte(manifest.String()), 0o644))
	alone := c.submit
	alone.env = nil
	alone.run(t, 0, "--manifest", "manifest.txt", "--out", "want")
	want := readFiles(t, c.submit.dir, "want")

	whole := c.wholeResults(t, "small", func(string) map[string]string { return want })
	var mu sync.Mutex
	hits := map[string]int{}
	stop := c.serve(t, 3, func(key string, data []byte) verdict {
		whole(key, data)
		mu.Lock()
		defer mu.Unlock()
		for _, kind := range smallWrites {
			if strings.Contains(key, kind) && hits[kind] < len(quickFaults) {
				hits[kind]++
				return quickFaults[hits[kind]-1]
			}
		}
		return spare
	})
	c.submit.run(t, 0, "--manifest", "manifest.txt", "--out", "got")
	stop()

	if diff := cmp.Diff(want, readFiles(t, c.submit.dir, "got")); diff != "" {
		t.Errorf("the job differs from the undisturbed run:\n%.3000s", diff)
	}
	for _, kind := range smallWrites {
		if hits[kind] != len(quickFaults) {
			t.Errorf("%d of %d faults fell on %s", hits[kind], len(quickFaults), kind)
		}
	}
}
