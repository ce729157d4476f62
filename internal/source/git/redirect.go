package git

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"regexp"
	"strings"
)

const maxRedirects = 5

var locationHeader = regexp.MustCompile(`(?im)<= Recv header: location: *(\S+)`)

// movedTo returns the repository to which r's server redirects, if opts.Follow admits it.
// Git follows all redirects or none, so each is taken here as a clone of its own.
func movedTo(ctx context.Context, g runner, r Remote, opts Options) (Remote, error) {
	if opts.Follow == nil {
		return Remote{}, errors.New("redirects are not followed")
	}
	location, err := exchange(askLocation).authenticated(ctx, g, r, opts)
	if err != nil {
		return Remote{}, err
	}
	next, err := r.redirected(location)
	if err != nil {
		return Remote{}, err
	}
	return next, opts.Follow(next)
}

// askLocation is the exchange that gives the Location of a redirect. Git shows that only in
// its trace. A request of our own would lack the user's proxy, authorities and helpers.
func askLocation(ctx context.Context, g runner, r Remote) (string, error) {
	trace, err := os.CreateTemp("", "stackferry-trace-")
	if err != nil {
		return "", err
	}
	defer os.Remove(trace.Name())
	defer trace.Close()
	g = g.withEnv("GIT_TRACE_CURL="+trace.Name(), "GIT_TRACE_CURL_NO_DATA=1")
	_, err = g.output(ctx, "ls-remote", "--", r.address, "HEAD")
	if !says(err, redirected) {
		return "", err
	}
	headers, err := os.ReadFile(trace.Name())
	found := locationHeader.FindSubmatch(headers)
	if found == nil {
		return "", err
	}
	return string(found[1]), nil
}

// redirected returns the repository at the Location with which a server answered for r.
// The credentials of r's URL stay with its server.
func (r Remote) redirected(location string) (Remote, error) {
	asked, err := url.Parse(strings.TrimRight(r.address, "/") + "/info/refs")
	if err != nil {
		return Remote{}, err
	}
	target, err := asked.Parse(location)
	if err != nil || location == "" || !strings.HasSuffix(target.Path, "/info/refs") {
		return Remote{}, errors.New("it does not lead to a git repository")
	}
	if target.Scheme != "https" && target.Scheme != r.scheme {
		return Remote{}, fmt.Errorf("it leads from %s to %s", r.scheme, target.Scheme)
	}
	address := url.URL{Scheme: target.Scheme, Host: target.Host, Path: strings.TrimSuffix(target.Path, "/info/refs")}
	next, err := Parse(address.String())
	if next.Server() == r.Server() {
		next.credentials = r.credentials
	}
	return next, err
}
