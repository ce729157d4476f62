package modules

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/stackferry/stackferry/internal/source/git"
)

const (
	maxRedirects = 5
	// objectPath is where HCP Terraform serves modules. What follows it is a signature.
	objectPath = "/v1/object/"
)

// Client asks registries where their modules are, and downloads archives.
// An error that may pass wraps git.ErrTransient.
type Client struct {
	// Allow refuses a URL that may not be asked. It is given a registry module as
	// https://HOST/NAMESPACE/NAME/PROVIDER, and any URL that leads to another host.
	Allow       func(url string) error
	Credentials Credentials
	// Transport is nil for the default one.
	Transport http.RoundTripper
}

// request is a URL to get.
type request struct {
	url *url.URL
	// trusted is a host that needs no leave of Allow, or empty.
	trusted string
	// authorization is the value of that header, or empty.
	authorization string
}

// registryRequest carries a registry's token to the URL at which it says that it serves modules.
func (c Client) registryRequest(host string, u *url.URL) request {
	r := request{url: u, trusted: host}
	if u.Scheme == "https" {
		r.authorization = c.Credentials.forRegistry(host, u.Host)
	}
	return r
}

func (c Client) downloadRequest(u *url.URL) request {
	return request{url: u, authorization: c.Credentials.forDownload(u)}
}

// get returns an answer of up to limit bytes.
func (c Client) get(ctx context.Context, r request, limit int) ([]byte, http.Header, error) {
	data, header, err := c.getStart(ctx, r, limit+1)
	if len(data) > limit {
		return nil, nil, fmt.Errorf("%s is over %d bytes; for an archive, raise STACKFERRY_MAX_FILE_BYTES", shown(r.url), limit)
	}
	return data, header, err
}

// getStart returns the first bytes of an answer.
func (c Client) getStart(ctx context.Context, r request, length int) ([]byte, http.Header, error) {
	if err := c.admit(r.trusted, r.url); err != nil {
		return nil, nil, err
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, r.url.String(), nil)
	if err != nil {
		return nil, nil, fmt.Errorf("%s is not a valid URL", shown(r.url))
	}
	if r.authorization != "" {
		req.Header.Set("Authorization", r.authorization)
	}
	resp, err := c.httpClient(r.trusted).Do(req)
	if err != nil {
		// The outer error quotes the whole URL.
		return nil, nil, fmt.Errorf("get %s: %w", shown(r.url), errors.Unwrap(err))
	}
	defer resp.Body.Close()
	if resp.StatusCode < http.StatusOK || resp.StatusCode >= http.StatusMultipleChoices {
		return nil, nil, fmt.Errorf("%s answers %s; check the source. %s", shown(r.url), status(resp), c.Credentials.advice())
	}
	data, err := io.ReadAll(io.LimitReader(resp.Body, int64(length)))
	if err != nil {
		return nil, nil, fmt.Errorf("get %s: %w", shown(r.url), err)
	}
	return data, resp.Header, nil
}

func (c Client) admit(trusted string, u *url.URL) error {
	if u.Scheme != "https" && u.Scheme != "http" {
		return errors.New("registries and archives are asked over https only")
	}
	if u.Scheme == "https" && u.Host == trusted {
		return nil
	}
	err := c.Allow(u.Scheme + "://" + u.Host + u.EscapedPath())
	if err != nil && strings.Contains(u.Path, objectPath) {
		return fmt.Errorf("%w: %s matches no prefix in STACKFERRY_ALLOW_REPOS; add one to allow it", git.ErrDenied, shown(u))
	}
	return err
}

// httpClient follows a redirect only to a URL that could have been asked directly.
func (c Client) httpClient(trusted string) *http.Client {
	checkRedirect := func(next *http.Request, via []*http.Request) error {
		if len(via) > maxRedirects {
			return errors.New("too many redirects")
		}
		if via[len(via)-1].URL.Scheme == "https" && next.URL.Scheme != "https" {
			return errors.New("a redirect leads away from https")
		}
		// net/http alone would pass credentials on to a subdomain or another port,
		// and a signed URL to anyone.
		next.Header.Del("Referer")
		if server(next.URL) != server(via[0].URL) {
			next.Header.Del("Authorization")
		}
		return c.admit(trusted, next.URL)
	}
	return &http.Client{Transport: c.Transport, CheckRedirect: checkRedirect}
}

// server spells a URL's scheme, host and port as git.Remote.Server does.
func server(u *url.URL) string {
	host := strings.ToLower(u.Host)
	if u.Scheme == "https" {
		host = strings.TrimSuffix(host, ":443")
	}
	return u.Scheme + "://" + host
}

// shown returns a URL for a message, without the parts that may hold a password or a signature.
func shown(u *url.URL) string {
	if start, _, signed := strings.Cut(u.EscapedPath(), objectPath); signed {
		return server(u) + start + objectPath + "..."
	}
	return server(u) + u.EscapedPath()
}

// status leaves out the server's own words, which may repeat what it was sent.
func status(resp *http.Response) string {
	return strings.TrimSpace(fmt.Sprint(resp.StatusCode, " ", http.StatusText(resp.StatusCode)))
}
