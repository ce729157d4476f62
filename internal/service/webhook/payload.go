package webhook

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"net/url"
	"regexp"
	"strings"

	"github.com/stackferry/stackferry/internal/source/git"
)

var commitID = regexp.MustCompile(`^([0-9a-f]{40}|[0-9a-f]{64})$`)

// payload is what the three hosts say of a push. Their lists of commits are cut
// short, so they are not read.
type payload struct {
	Ref     string `json:"ref"`
	Before  string `json:"before"`
	After   string `json:"after"`
	Deleted bool   `json:"deleted"`
	// GitLab sends Project, and less of the same in Repository.
	Repository repository `json:"repository"`
	Project    repository `json:"project"`
}

type repository struct {
	CloneURL      string `json:"clone_url"`
	SSHURL        string `json:"ssh_url"`
	GitHTTPURL    string `json:"git_http_url"`
	GitSSHURL     string `json:"git_ssh_url"`
	DefaultBranch string `json:"default_branch"`
}

// decode reads a body that is JSON, or a form with the JSON in its field
// "payload". The body decides, as the content type is not signed.
func decode(body []byte) (p payload, err error) {
	if !bytes.HasPrefix(bytes.TrimSpace(body), []byte("{")) {
		form, _ := url.ParseQuery(string(body)) // a bad form has no payload
		body = []byte(form.Get("payload"))
	}
	if json.Unmarshal(body, &p) != nil || p.Ref == "" {
		return p, errors.New("the body is not a push event; have the webhook send JSON")
	}
	return p, nil
}

// branch returns the branch that was pushed, or else why the push is ignored.
func (p payload) branch() (name, ignored string, err error) {
	name, ok := strings.CutPrefix(p.Ref, "refs/heads/")
	toNowhere := p.After != "" && strings.Trim(p.After, "0") == ""
	switch {
	case !ok:
		return "", "the ref is not a branch", nil
	case p.Deleted || toNowhere:
		return "", "the branch was deleted", nil
	case !git.IsRef(name):
		return "", "", errors.New("ref does not hold the name of a branch")
	case !commitID.MatchString(p.After):
		return "", "", errors.New("after is not the full id of a commit")
	}
	return name, "", nil
}

// defaultBranch guesses only for a sender, such as a git hook, that does not say.
func (p payload) defaultBranch() string {
	guess := "main"
	if p.Ref == "refs/heads/master" {
		guess = "master"
	}
	return cmp.Or(p.Project.DefaultBranch, p.Repository.DefaultBranch, guess)
}

func (p payload) urls() (web, ssh string) {
	web = cmp.Or(p.Project.GitHTTPURL, p.Repository.GitHTTPURL, p.Repository.CloneURL)
	ssh = cmp.Or(p.Project.GitSSHURL, p.Repository.GitSSHURL, p.Repository.SSHURL)
	return web, ssh
}
