package webhook

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/rs/zerolog"

	"github.com/stackferry/stackferry/internal/source/git"
	"github.com/stackferry/stackferry/stages"
)

const (
	secret  = "whsec_c2hhcmVkIHNlY3JldA=="
	allowed = "https://git.example.com/acme"
	commit  = "0123456789abcdef0123456789abcdef01234567"
)

// recorder notes what a receiver starts. Only the default branch is watched.
type recorder struct {
	pushes []stages.Push
	fault  error
}

func (r *recorder) Watches(_ context.Context, p stages.Push) (bool, error) {
	if p.Branch == "unknown" {
		return false, git.ErrTransient
	}
	return p.Branch == p.DefaultBranch, nil
}

func (r *recorder) PreparePush(_ context.Context, p stages.Push) (string, error) {
	r.pushes = append(r.pushes, p)
	return "key", nil
}

func (r *recorder) Submit(context.Context, string, string) error { return r.fault }

func event(branch, after, repo string) string {
	return fmt.Sprintf(`{"ref": "refs/heads/%s", "after": %q, "repository": {"clone_url": %q, "ssh_url": "git@git.example.com:acme/estate.git", "default_branch": "main"}}`, branch, after, repo)
}

var usual = event("main", commit, allowed+"/estate.git")

// delivery is a signed push from a host. Headers in pairs replace the usual ones.
func delivery(host, body string, pairs ...string) *http.Request {
	r := httptest.NewRequest(http.MethodPost, "/hooks/"+host, strings.NewReader(body))
	mac := hex.EncodeToString(sign([]byte(secret), []byte(body)))
	pairs = append(map[string][]string{
		"github": {"X-GitHub-Event", "push", "X-Hub-Signature-256", "sha256=" + mac},
		"gitea":  {"X-Gitea-Event", "push", "X-Gitea-Signature", mac},
		"gitlab": {"X-Gitlab-Event", "Push Hook", "X-Gitlab-Token", secret},
	}[host], pairs...)
	for i := 0; i < len(pairs); i += 2 {
		r.Header.Set(pairs[i], pairs[i+1])
	}
	return r
}

func send(h http.Handler, r *http.Request) (a answer) {
	w := httptest.NewRecorder()
	h.ServeHTTP(w, r)
	_ = json.Unmarshal(w.Body.Bytes(), &a) // an answer that is not JSON stays empty
	a.status = w.Code
	return a
}

func open() Config { return Config{Secret: secret, AllowRepos: []string{allowed}} }

func TestAnswers(t *testing.T) {
	gitlab := `{"ref": "refs/heads/trunk", "after": "` + commit + `", "project": {"git_http_url": "` + allowed + `/a.git", "default_branch": "trunk"}}`
	signed := func(id string) *http.Request {
		mac := sign([]byte("shared secret"), []byte("7.1700000000."+gitlab))
		return delivery("gitlab", gitlab, "X-Gitlab-Token", "", "Webhook-Id", id, "Webhook-Timestamp", "1700000000",
			"Webhook-Signature", "v1,old v1,"+base64.StdEncoding.EncodeToString(mac))
	}
	system := func(name string) *http.Request {
		return delivery("gitlab", `{"event_name": "`+name+`", `+gitlab[1:], "X-Gitlab-Event", "System Hook")
	}
	large := usual + strings.Repeat(" ", maxBodyBytes)
	chunked := delivery("gitlab", large)
	chunked.ContentLength = -1
	for name, c := range map[string]struct {
		request *http.Request
		status  int
	}{
		"GitHub":                {delivery("github", usual), 202},
		"Gitea, as a form":      {delivery("gitea", "payload="+url.QueryEscape(usual)), 202},
		"GitLab":                {delivery("gitlab", gitlab), 202},
		"a system hook's push":  {system("push"), 202},
		"its other events":      {system("repository_update"), 200},
		"GitLab, signed":        {signed("7"), 202},
		"a password in the URL": {delivery("github", event("main", commit, "https://me:s3cret@git.example.com/acme/a")), 202},
		"a host that is slow":   {delivery("github", event("unknown", commit, allowed+"/a")), 202},
		"a ping":                {delivery("github", `{"zen": ""}`, "X-GitHub-Event", "ping"), 200},
		"a tag":                 {delivery("gitea", strings.Replace(usual, "heads", "tags", 1)), 200},
		"a GitLab tag":          {delivery("gitlab", gitlab, "X-Gitlab-Event", "Tag Push Hook"), 200},
		"a deleted branch":      {delivery("github", event("main", strings.Repeat("0", 40), allowed+"/a")), 200},
		"an unwatched branch":   {delivery("github", event("topic", commit, allowed+"/a")), 200},
		"not JSON":              {delivery("github", "{"), 400},
		"no event":              {delivery("github", usual, "X-GitHub-Event", ""), 400},
		"a short commit":        {delivery("github", event("main", "0123456", allowed+"/a")), 400},
		"a bad branch":          {delivery("github", event("../main", commit, allowed+"/a")), 400},
		"no signature":          {delivery("github", usual, "X-Hub-Signature-256", ""), 401},
		"an unsigned ping":      {delivery("gitea", "{}", "X-Gitea-Event", "ping", "X-Gitea-Signature", ""), 401},
		"another body's":        {delivery("gitea", usual, "X-Gitea-Signature", delivery("gitea", gitlab).Header.Get("X-Gitea-Signature")), 401},
		"an empty signature":    {delivery("github", usual, "X-Hub-Signature-256", "sha256="), 401},
		"a wrong token":         {delivery("gitlab", gitlab, "X-Gitlab-Token", "s3cret"), 401},
		"another delivery's":    {signed("8"), 401},
		"a longer name":         {delivery("github", event("main", commit, "https://me:s3cret@git.example.com/acme-other/a")), 403},
		"too large":             {delivery("gitlab", large), 413},
		"too large, in chunks":  {chunked, 413},
	} {
		var started recorder
		var log bytes.Buffer
		cfg := open()
		cfg.Log = zerolog.New(&log)
		a := send(New(cfg, &started, &started), c.request)
		if accepted := c.status == 202; a.status != c.status || accepted != (a.Job != "") || accepted != (len(started.pushes) == 1) {
			t.Errorf("%s: got %+v and the pushes %v, want status %d", name, a, started.pushes, c.status)
		}
		if all := fmt.Sprint(a, started.pushes, log.String()); strings.Contains(all, "s3cret") || strings.Contains(all, secret) {
			t.Errorf("%s: a secret shows in %s", name, all)
		}
	}
}

func TestSettingsAndFaults(t *testing.T) {
	var started recorder
	emptyKey := delivery("gitea", usual, "X-Gitea-Signature", hex.EncodeToString(sign(nil, []byte(usual))))
	if a := send(New(Config{AllowRepos: []string{allowed}}, &started, &started), emptyKey); a.status != 403 || !strings.Contains(a.Error, "WEBHOOK_SECRET") {
		t.Errorf("with no secret: %+v", a)
	}
	if a := send(New(Config{Secret: secret}, &started, &started), delivery("github", usual)); a.status != 403 || !strings.Contains(a.Error, "ALLOW_REPOS") {
		t.Errorf("with no allow list: %+v", a)
	}
	const ssh = "ssh://git@git.example.com/acme"
	for _, cfg := range []Config{{Secret: secret, AllowRepos: []string{ssh}}, {Secret: secret, AllowRepos: []string{allowed, ssh}, PreferSSH: true}} {
		started = recorder{}
		if send(New(cfg, &started, &started), delivery("github", usual)); len(started.pushes) != 1 || !strings.HasPrefix(started.pushes[0].Repo, "git@") {
			t.Errorf("got %v, want the ssh URL", started.pushes)
		}
	}
	started.fault = errors.New("outage")
	if a := send(New(open(), &started, &started), delivery("github", usual)); a.status != 503 || a.Job != "" {
		t.Errorf("with no queue: %+v", a)
	}
}

func TestRepeatedDelivery(t *testing.T) {
	h := New(open(), &recorder{}, &recorder{})
	for name, from := range hosts {
		job := func(body, id string) string { return send(h, delivery(name, body, from.delivery[0], id)).Job }
		first, plain := job(usual, "1"), job(usual, "")
		if first != job(usual, "1") || plain != job(usual, "") {
			t.Errorf("%s: a repeat started another job", name)
		}
		if first == job(usual, "2") || first == job(strings.Replace(usual, "0123", "3210", 1), "1") {
			t.Errorf("%s: two pushes share a job", name)
		}
	}
}

func FuzzDelivery(f *testing.F) {
	f.Add(usual, "sha256=00")
	f.Add("payload="+url.QueryEscape(usual), "v1,")
	f.Add(event("main", commit, "https://me:pw@git.example.com/acme/a"), "")
	f.Fuzz(func(t *testing.T, body, proof string) {
		for name, from := range hosts {
			var started recorder
			h := New(open(), &started, &started)
			for _, header := range from.proofs {
				genuine := delivery(name, body).Header.Get(from.proofs[0])
				if a := send(h, delivery(name, body, from.proofs[0], "", header, proof)); a.status != 401 && !strings.EqualFold(proof, genuine) {
					t.Fatalf("%s took the proof %q: %+v", name, proof, a)
				}
			}
			if a := send(h, delivery(name, body)); a.status >= 500 || a.Job+a.Ignored+a.Error == "" {
				t.Fatalf("%s answered %+v", name, a)
			}
			for _, p := range started.pushes {
				remote, err := git.Parse(p.Repo)
				if err != nil || remote.HasCredentials() || !strings.HasPrefix(remote.Path()+"/", "git.example.com/acme/") || !git.IsRef(p.Branch) || !commitID.MatchString(p.Commit) {
					t.Fatalf("%s started %+v", name, p)
				}
			}
		}
	})
}
