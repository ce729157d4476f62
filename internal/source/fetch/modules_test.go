package fetch

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/source/git"
	"github.com/stackferry/stackferry/internal/source/modules"
)

func TestASilentHostIsWaitedForOnce(t *testing.T) {
	t.Setenv("no_proxy", "*")
	download := func(m *Modules, url string) error {
		_, err := m.Download(t.Context(), modules.Location{Archive: url + ".zip"})
		return err
	}
	clone := func(m *Modules, url string) error {
		remote, err := git.Parse(url + ".git")
		if err == nil {
			_, err = m.Clone(t.Context(), remote, "")
		}
		return err
	}
	for name, c := range map[string]struct {
		first func(*Modules, string) error
		// start is what the server sends before it falls silent.
		start string
	}{
		"git":             {first: clone},
		"an archive":      {first: download},
		"half an archive": {first: download, start: "PK"},
	} {
		t.Run(name, func(t *testing.T) {
			var asked sync.Map
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				asked.Store(r.URL.Path, true)
				if c.start != "" {
					fmt.Fprint(w, c.start)
					w.(http.Flusher).Flush()
				}
				<-r.Context().Done()
			}))
			defer server.Close()
			client := Client{Limits: limits.Default(), Policy: git.Policy{Prefixes: []string{server.URL}}}
			m := client.Modules()
			m.client.Git.Patience = 200 * time.Millisecond
			m.hosts = modules.NewHosts(m.client.Git.Patience)
			m.web.Transport = m.hosts
			for _, err := range []error{c.first(m, server.URL+"/first"), clone(m, server.URL+"/later"), download(m, server.URL+"/later")} {
				if why := convert.Reasons(err); len(why) != 1 || !strings.Contains(why[0].Message, "no answer in 200ms") {
					t.Errorf("got %v", err)
				}
			}
			for path := range asked.Range {
				if strings.Contains(fmt.Sprint(path), "later") {
					t.Errorf("the silent host was asked for %s", path)
				}
			}
		})
	}
}
