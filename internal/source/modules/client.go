package modules

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"
)

const maxRedirects = 5

// Client asks registries where their modules are, and downloads archives.
type Client struct {
	// Allow refuses a URL that may not be asked. It is given a registry module as
	// https://HOST/NAMESPACE/NAME/PROVIDER, and any URL that leads to another host.
	Allow func(url string) error
	// Transport is nil for the default one.
	Transport http.RoundTripper
}

// get returns up to limit bytes from a URL on the trusted host, or from one that
// Allow admits. Its errors show no query, which may hold a signature.
func (c Client) get(ctx context.Context, trusted string, u *url.URL, limit int) ([]byte, http.Header, error) {
	if err := c.admit(trusted, u); err != nil {
		return nil, nil, err
	}
	shown := u.Scheme + "://" + u.Host + u.EscapedPath()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, u.String(), nil)
	if err != nil {
		return nil, nil, fmt.Errorf("%s is not a valid URL", shown)
	}
	if token := tokenFor(u.Hostname()); token != "" {
		req.Header.Set("Authorization", "Bearer "+token)
	}
	resp, err := c.httpClient(trusted).Do(req)
	if err != nil {
		return nil, nil, fmt.Errorf("%s cannot be reached (%w); try again, or run `terraform init` in the root and convert that folder", shown, errors.Unwrap(err))
	}
	defer resp.Body.Close()
	if resp.StatusCode < http.StatusOK || resp.StatusCode >= http.StatusMultipleChoices {
		return nil, nil, fmt.Errorf("%s answers %s; check the source, and TF_TOKEN_* for a private registry", shown, resp.Status)
	}
	data, err := io.ReadAll(io.LimitReader(resp.Body, int64(limit)+1))
	if err != nil {
		return nil, nil, err
	}
	if len(data) > limit {
		return nil, nil, fmt.Errorf("%s is over %d bytes; for an archive, raise STACKFERRY_MAX_FILE_BYTES", shown, limit)
	}
	return data, resp.Header, nil
}

func (c Client) admit(trusted string, u *url.URL) error {
	if u.Scheme != "https" {
		return errors.New("modules are fetched over https only")
	}
	if u.Host == trusted {
		return nil
	}
	return c.Allow("https://" + u.Host + u.EscapedPath())
}

// httpClient follows a redirect only to a URL that could have been asked directly.
func (c Client) httpClient(trusted string) *http.Client {
	checkRedirect := func(next *http.Request, via []*http.Request) error {
		if len(via) > maxRedirects {
			return errors.New("too many redirects")
		}
		return c.admit(trusted, next.URL)
	}
	return &http.Client{Transport: c.Transport, CheckRedirect: checkRedirect}
}

// tokenFor reads a host's token from the variable that Terraform does, such as TF_TOKEN_app_example_com.
func tokenFor(host string) string {
	return os.Getenv("TF_TOKEN_" + strings.NewReplacer(".", "_", "-", "__").Replace(host))
}
