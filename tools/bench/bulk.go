package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
)

const (
	bulkRepositories = 1000
	// proxyConnections is how many connections to the store are kept open; more than a run uses at once.
	proxyConnections = 256
)

// smallNetwork is a root of 11 resources.
const smallNetwork = `
resource "alicloud_vpc" "main" {
  vpc_name   = %q
  cidr_block = "10.0.0.0/8"
}
resource "alicloud_vswitch" "each" {
  count      = 10
  vpc_id     = alicloud_vpc.main.id
  zone_id    = "cn-hangzhou-h"
  cidr_block = cidrsubnet("10.0.0.0/8", 16, count.index)
}
`

// bulkWorks converts many small repositories, in one process and then on a cluster.
func (b bench) bulkWorks() []work {
	manifest := sync.OnceValue(func() string { return b.writeRepositories(bulkRepositories) })
	embedded := work{
		name:    "A bulk run of 1,000 repositories, embedded",
		prepare: func() run { return b.cold("--manifest", manifest()) },
	}
	onCluster := work{
		name:    "A bulk run of 1,000 repositories, on NATS and S3",
		target:  target{speed: 0.4, requests: 12},
		prepare: func() run { return b.onS3(manifest(), bulkRepositories) },
	}
	if _, err := exec.LookPath("weed"); err != nil {
		onCluster.lacks = "weed on PATH"
	}
	return []work{embedded, onCluster}
}

// writeRepositories returns the path of a manifest of n repositories. Every other one must be cloned.
func (b bench) writeRepositories(n int) string {
	check(os.RemoveAll(filepath.Join(b.dir, "repositories"))) // -keep may have left commits
	var list strings.Builder
	for i := range n {
		name := fmt.Sprint("team", i)
		entry := b.write(filepath.Join("repositories", name), files{"main.tf": fmt.Sprintf(smallNetwork, name)})
		if i%2 == 1 {
			commit(entry)
			entry = "file://" + entry
		}
		list.WriteString(entry + "\n")
	}
	return filepath.Join(b.write("repositories", files{"manifest.txt": list.String()}), "manifest.txt")
}

// commit makes a folder a git repository, with all its files in one commit.
func commit(dir string) {
	for _, step := range [][]string{{"init", "-q", "--template="}, {"add", "."}, {"commit", "-qm", "Add a network"}} {
		settings := []string{"-C", dir, "-c", "user.name=bench", "-c", "user.email=bench@example.com", "-c", "maintenance.auto=false"}
		git := exec.Command("git", append(settings, step...)...)
		git.Env = append(os.Environ(), "GIT_CONFIG_GLOBAL="+os.DevNull)
		git.Stderr = os.Stderr
		check(git.Run())
	}
}

// onS3 returns a run of a manifest on NATS, SeaweedFS and one worker with all cores, with nothing cached.
// The requests of submit and of the worker are counted in a run of their own, as the proxy takes time.
func (b bench) onS3(manifest string, repositories int) run {
	var requests atomic.Int64
	b.onNewStore(manifest, &requests)
	each := float64(requests.Load()) / float64(repositories)
	return func() cost {
		c := b.onNewStore(manifest, nil)
		c.requests = each
		return c
	}
}

// onNewStore runs a manifest once, and counts its requests if requests is not nil. It starts a
// server of its own, as one has room for only some ten buckets.
func (b bench) onNewStore(manifest string, requests *atomic.Int64) cost {
	dir := must(os.MkdirTemp(b.dir, "s3"))
	defer os.RemoveAll(dir)
	s3, stop, err := testenv.StartSeaweedFS("weed", dir)
	check(err)
	defer stop()
	endpoint := s3.Endpoint
	if requests != nil {
		proxy := countingProxy(s3.Endpoint, requests)
		defer proxy.Close()
		endpoint = proxy.URL
	}
	env := append(s3.Env(),
		"STACKFERRY_CACHE_DIR="+filepath.Join(dir, "cache"),
		"STACKFERRY_S3_ENDPOINT="+endpoint,
		"STACKFERRY_S3_BUCKET=bench",
		"STACKFERRY_ALLOW_REPOS=file://"+b.dir,
	)
	return b.withCluster(env, 1, nil, func(env []string) cost {
		b.submit(env, "--repo", b.write("first", plainBlocks(1))) // SeaweedFS holds back the first writes to a bucket
		if requests != nil {
			requests.Store(0)
		}
		return b.submit(env, "--manifest", manifest)
	})
}

func countingProxy(endpoint string, requests *atomic.Int64) *httptest.Server {
	forward := httputil.NewSingleHostReverseProxy(must(url.Parse(endpoint)))
	forward.Transport = &http.Transport{MaxIdleConnsPerHost: proxyConnections}
	return httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		forward.ServeHTTP(w, r)
	}))
}
