package webhook

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/cgi"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/nats-io/nats.go"
	"github.com/rs/zerolog"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/internal/service/branches"
	"github.com/stackferry/stackferry/pipeline"
	"github.com/stackferry/stackferry/stages"
	"github.com/stackferry/stackferry/storage"
)

const token = "t0ken-of-the-worker"

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// service is a git host that wants a token, and a worker that takes its pushes.
type service struct {
	*testing.T
	dir, url   string
	store      storage.Store
	conn       *nats.Conn
	queue      *pipeline.Pipeline
	hooks      http.Handler
	deliveries int

	mu sync.Mutex
	// trap, if set, runs once, before the first write to a key that ends in trapped.
	trapped string
	trap    func() error
}

type trapStore struct {
	storage.Store
	s *service
}

func (t trapStore) Put(ctx context.Context, key string, data []byte) error {
	t.s.mu.Lock()
	var trap func() error
	if strings.HasSuffix(key, t.s.trapped) {
		trap, t.s.trap = t.s.trap, nil
	}
	t.s.mu.Unlock()
	if trap != nil {
		if err := trap(); err != nil {
			return err
		}
	}
	return t.Store.Put(ctx, key, data)
}

func (s *service) before(key string, trap func() error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.trapped, s.trap = key, trap
}

// hold starts a job, and returns once it is about to write a key. The function lets it end.
func (s *service) hold(key string, start func() answer) (release func() *stages.Manifest) {
	reached, released := make(chan struct{}), make(chan struct{})
	s.before(key, func() error {
		close(reached)
		select {
		case <-released:
		case <-s.Context().Done():
		}
		return nil
	})
	a := start()
	<-reached
	return func() *stages.Manifest {
		close(released)
		return s.wait(a)
	}
}

func newService(t *testing.T) *service {
	t.Parallel()
	s := &service{T: t, dir: t.TempDir(), store: must(storage.NewDir(t.TempDir()))}
	backend := &cgi.Handler{Path: testenv.Program(t, "git"), Args: []string{"http-backend"}, Env: []string{"GIT_PROJECT_ROOT=" + s.dir, "GIT_HTTP_EXPORT_ALL=1"}}
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, password, _ := r.BasicAuth(); password != token {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		backend.ServeHTTP(w, r)
	}))
	t.Cleanup(host.Close)
	s.url = host.URL + "/estate.git"
	s.git("init", "-q", "--bare", "estate.git")
	s.git("init", "-q", "work")

	var lines bytes.Buffer
	log := zerolog.New(zerolog.SyncWriter(&lines))
	s.conn = must(nats.Connect(testenv.NATS(t)))
	t.Cleanup(s.conn.Close)
	s.queue = must(pipeline.Open(t.Context(), s.conn, pipeline.Config{Log: log}))
	handler := must(stages.New(trapStore{s.store, s}, stages.Config{
		AllowRepos: []string{host.URL}, GitToken: token, GitTokenPrefix: host.URL, Branches: branches.New(s.conn, 1), Log: log,
	}))
	s.hooks = New(Config{Secret: secret, AllowRepos: []string{host.URL}, Log: log}, handler, s.queue)
	done := make(chan error)
	go func() { done <- s.queue.Work(t.Context(), handler, pipeline.WorkOptions{Slots: 2}) }()
	t.Cleanup(func() {
		if err := <-done; err != nil {
			t.Error(err)
		}
		for _, object := range must(s.store.List(context.Background(), "")) {
			lines.WriteString(object.Key)
			lines.Write(must(s.store.Get(context.Background(), object.Key)))
		}
		if strings.Contains(lines.String(), token) {
			t.Error("the token is in the log or the store")
		}
	})
	return s
}

func (s *service) git(args ...string) string {
	s.Helper()
	cmd := exec.Command("git", append([]string{"-c", "user.name=test", "-c", "user.email=test@example.com"}, args...)...)
	cmd.Dir, cmd.Env = s.dir, append(os.Environ(), "GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL="+os.DevNull)
	output, err := cmd.CombinedOutput()
	if err != nil {
		s.Fatalf("%s: %v\n%s", cmd, err, output)
	}
	return strings.TrimSpace(string(output))
}

// push commits one file, and pushes it to main.
func (s *service) push(name, text string) (commit string) {
	s.Helper()
	if err := os.WriteFile(filepath.Join(s.dir, "work", name), []byte(text), 0o644); err != nil {
		s.Fatal(err)
	}
	s.git("-C", "work", "add", ".")
	s.git("-C", "work", "commit", "-qm", "Change "+name)
	return s.move("main", s.git("-C", "work", "rev-parse", "HEAD"))
}

func (s *service) move(branch, commit string) string {
	s.git("-C", "work", "push", "-qf", "../estate.git", commit+":refs/heads/"+branch)
	return commit
}

func (s *service) deliver(branch, commit string) answer {
	s.deliveries++
	return send(s.hooks, delivery("gitea", event(branch, commit, s.url), "X-Gitea-Delivery", strconv.Itoa(s.deliveries)))
}

func (s *service) wait(a answer) *stages.Manifest {
	s.Helper()
	if a.status != http.StatusAccepted {
		s.Fatalf("got %+v, want a job", a)
	}
	if status := must(s.queue.Wait(s.Context(), a.Job, nil)); status.State != pipeline.Done {
		s.Fatalf("the job ended as %+v", status)
	}
	return must(stages.ReadManifest(s.Context(), s.store, a.Job))
}

func (s *service) convert(commit string) *stages.Manifest {
	s.Helper()
	return s.wait(s.deliver("main", commit))
}

func (s *service) folder(branch string) string {
	return "latest/" + strings.NewReplacer("http://", "", ":", "%3A", ".git", "").Replace(s.url) + "/@" + strings.ReplaceAll(branch, "/", "%2F") + "/"
}

// latest reads a branch's result as docs/pushes.md tells other tools to, and expects it to be of commit.
func (s *service) latest(branch, commit string) (*report.Report, map[string]string) {
	s.Helper()
	var index struct {
		Commit string
		Files  map[string]string
	}
	err := json.Unmarshal(must(s.store.Get(s.Context(), s.folder(branch)+"latest.json")), &index)
	files := map[string]string{}
	for name, key := range index.Files {
		files[name] = string(must(s.store.Get(s.Context(), key)))
	}
	r, reportErr := report.Decode([]byte(files[report.FileName]))
	if err := errors.Join(err, reportErr); err != nil {
		s.Fatal(err)
	}
	ordered := must(stages.ReadLatest(s.Context(), s.store, branches.New(s.conn, 1), s.url, branch))
	if index.Commit != commit || r.Stacks[0].Commit != commit || ordered.Commit != commit {
		s.Fatalf("latest.json is of %s, its report of %s and the bucket's entry of %s; want %s", index.Commit, r.Stacks[0].Commit, ordered.Commit, commit)
	}
	return r, files
}
