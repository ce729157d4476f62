package modules

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/hashicorp/go-version"
	tfaddr "github.com/hashicorp/terraform-registry-address"
)

const maxAnswerBytes = 16 << 20

// Client asks registries where their modules are, and downloads archives.
type Client struct {
	// Allow refuses a URL that may not be asked. It is given a registry module as
	// https://HOST/NAMESPACE/NAME/PROVIDER, and any URL that leads to another host.
	Allow func(url string) error
	// Transport is nil for the default one.
	Transport http.RoundTripper
}

// Locate returns where a source leads, with the newest version that the constraint admits.
func (c Client) Locate(ctx context.Context, source, constraint string) (Location, error) {
	module, err := tfaddr.ParseModuleSource(source)
	if err != nil {
		return Direct(source)
	}
	host, name := module.Package.Host.String(), module.Package.ForRegistryProtocol()
	if err := c.Allow("https://" + host + "/" + name); err != nil {
		return Location{}, err
	}
	var services map[string]any
	discovery := &url.URL{Scheme: "https", Host: host, Path: "/.well-known/terraform.json"}
	if _, err := c.getJSON(ctx, host, discovery, &services); err != nil {
		return Location{}, err
	}
	service, _ := services["modules.v1"].(string)
	base, err := discovery.Parse(service)
	if err != nil || service == "" {
		return Location{}, fmt.Errorf("%s is not a module registry; check the source", host)
	}
	chosen, err := c.newest(ctx, host, base.JoinPath(name, "versions"), constraint)
	if err != nil {
		return Location{}, err
	}
	var answer struct{ Location string }
	download := base.JoinPath(name, chosen, "download")
	header, err := c.getJSON(ctx, host, download, &answer)
	if err != nil {
		return Location{}, err
	}
	if answer.Location == "" {
		answer.Location = header.Get("X-Terraform-Get")
	}
	if relative, err := download.Parse(answer.Location); err == nil && strings.IndexAny(answer.Location, "./") == 0 {
		answer.Location = relative.String()
	}
	l, err := Direct(answer.Location)
	if err != nil {
		return Location{}, err
	}
	l.Fixed = l.Fixed || l.Git != "" && l.Ref != "" && strings.TrimPrefix(l.Ref, "v") == strings.TrimPrefix(chosen, "v")
	return l.within(module.Subdir)
}

func (c Client) newest(ctx context.Context, host string, list *url.URL, constraint string) (string, error) {
	var wanted version.Constraints
	if constraint != "" {
		var err error
		if wanted, err = version.NewConstraint(constraint); err != nil {
			return "", fmt.Errorf("the version %q is not a valid constraint; correct it", constraint)
		}
	}
	var answer struct {
		Modules []struct{ Versions []struct{ Version string } }
	}
	if _, err := c.getJSON(ctx, host, list, &answer); err != nil {
		return "", err
	}
	var best *version.Version
	for _, module := range answer.Modules[:min(len(answer.Modules), 1)] {
		for _, listed := range module.Versions {
			v, err := version.NewVersion(listed.Version)
			if err != nil || !wanted.Check(v) || best != nil && !v.GreaterThan(best) {
				continue
			}
			// Only an exact version selects a pre-release.
			if v.Prerelease() == "" || strings.TrimLeft(constraint, "=v ") == v.String() {
				best = v
			}
		}
	}
	if best == nil {
		return "", fmt.Errorf("the registry has no version that meets %q; change the constraint", constraint)
	}
	return best.Original(), nil
}

func (c Client) getJSON(ctx context.Context, registry string, u *url.URL, into any) (http.Header, error) {
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	data, header, err := c.get(ctx, registry, u, maxAnswerBytes)
	if err == nil && len(data) > 0 && json.Unmarshal(data, into) != nil && header.Get("X-Terraform-Get") == "" {
		err = fmt.Errorf("%s does not answer as a module registry does; check the source", u.Host)
	}
	return header, err
}

// get asks a URL on the trusted host, or one that Allow admits. Its errors show no query.
func (c Client) get(ctx context.Context, trusted string, u *url.URL, limit int) ([]byte, http.Header, error) {
	shown := u.Scheme + "://" + u.Host + u.EscapedPath()
	check := func(u *url.URL) error {
		if u.Scheme != "https" {
			return errors.New("modules are fetched over https only")
		} else if u.Host == trusted {
			return nil
		}
		return c.Allow("https://" + u.Host + u.EscapedPath())
	}
	if err := check(u); err != nil {
		return nil, nil, err
	}
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, u.String(), nil)
	if err != nil {
		return nil, nil, fmt.Errorf("%s is not a valid URL", shown)
	}
	// Terraform's own way of naming a registry's token.
	if token := os.Getenv("TF_TOKEN_" + strings.NewReplacer(".", "_", "-", "__").Replace(u.Hostname())); token != "" {
		req.Header.Set("Authorization", "Bearer "+token)
	}
	client := http.Client{Transport: c.Transport, CheckRedirect: func(next *http.Request, via []*http.Request) error {
		if len(via) > 5 {
			return errors.New("too many redirects")
		}
		return check(next.URL)
	}}
	resp, err := client.Do(req)
	if err != nil {
		return nil, nil, fmt.Errorf("%s cannot be reached (%w); try again, or run `terraform init` in the root and convert that folder", shown, errors.Unwrap(err))
	}
	defer resp.Body.Close()
	if resp.StatusCode/100 != 2 {
		return nil, nil, fmt.Errorf("%s answers %s; check the source, and TF_TOKEN_* for a private registry", shown, resp.Status)
	}
	data, err := io.ReadAll(io.LimitReader(resp.Body, int64(limit)+1))
	if err == nil && len(data) > limit {
		err = fmt.Errorf("%s is over %d bytes; for an archive, raise STACKFERRY_MAX_FILE_BYTES", shown, limit)
	}
	return data, resp.Header, err
}
