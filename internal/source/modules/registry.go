package modules

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/hashicorp/go-version"
	tfaddr "github.com/hashicorp/terraform-registry-address"
)

const (
	maxAnswerBytes = 16 << 20
	// locationHeader is where a registry may name a download, in place of a body.
	locationHeader = "X-Terraform-Get"
)

// Locate returns where a source leads, with the newest version that the constraint admits.
func (c Client) Locate(ctx context.Context, source, constraint string) (Location, error) {
	module, err := tfaddr.ParseModuleSource(source)
	if err != nil {
		return c.follow(ctx, source)
	}
	name := module.Package.ForRegistryProtocol()
	r := registry{client: c, host: module.Package.Host.String()}
	if err := c.Allow("https://" + r.host + "/" + name); err != nil {
		return Location{}, err
	}
	base, err := r.discover(ctx)
	if err != nil {
		return Location{}, err
	}
	chosen, err := r.newest(ctx, base.JoinPath(name, "versions"), constraint)
	if err != nil {
		return Location{}, err
	}
	l, err := r.location(ctx, base.JoinPath(name, chosen, "download"))
	if err != nil {
		return Location{}, err
	}
	// The tag of a released version does not move, as a branch would.
	if l.Git != "" && l.Ref != "" && strings.TrimPrefix(l.Ref, "v") == strings.TrimPrefix(chosen, "v") {
		l.Fixed = true
	}
	return l.within(module.Subdir)
}

// registry speaks the module registry protocol with one host.
type registry struct {
	client Client
	host   string
}

// discover returns the URL under which the host serves modules.
func (r registry) discover(ctx context.Context) (*url.URL, error) {
	var services map[string]any
	discovery := &url.URL{Scheme: "https", Host: r.host, Path: "/.well-known/terraform.json"}
	if _, err := r.ask(ctx, discovery, &services); err != nil {
		return nil, err
	}
	service, _ := services["modules.v1"].(string)
	base, err := discovery.Parse(service)
	if err != nil || service == "" {
		return nil, fmt.Errorf("%s is not a module registry; check the source", r.host)
	}
	return base, nil
}

// newest returns the newest version in a module's list that meets the constraint, as the registry spells it.
func (r registry) newest(ctx context.Context, list *url.URL, constraint string) (string, error) {
	var wanted version.Constraints
	if constraint != "" {
		var err error
		wanted, err = version.NewConstraint(constraint)
		if err != nil {
			return "", fmt.Errorf("the version %q is not a valid constraint; correct it", constraint)
		}
	}
	versions, err := r.versions(ctx, list)
	if err != nil {
		return "", err
	}
	var best *version.Version
	for _, candidate := range versions {
		// Only an exact version selects a pre-release.
		selectable := candidate.Prerelease() == "" || strings.TrimLeft(constraint, "=v ") == candidate.String()
		newer := best == nil || candidate.GreaterThan(best)
		if selectable && newer && wanted.Check(candidate) {
			best = candidate
		}
	}
	if best == nil {
		return "", fmt.Errorf("the registry has no version that meets %q; change the constraint", constraint)
	}
	return best.Original(), nil
}

// versions leaves out those that cannot be read.
func (r registry) versions(ctx context.Context, list *url.URL) ([]*version.Version, error) {
	var answer struct {
		Modules []struct{ Versions []struct{ Version string } }
	}
	if _, err := r.ask(ctx, list, &answer); err != nil || len(answer.Modules) == 0 {
		return nil, err
	}
	var versions []*version.Version
	for _, listed := range answer.Modules[0].Versions {
		if parsed, err := version.NewVersion(listed.Version); err == nil {
			versions = append(versions, parsed)
		}
	}
	return versions, nil
}

// location returns where the download URL of a version leads.
func (r registry) location(ctx context.Context, download *url.URL) (Location, error) {
	var answer struct{ Location string }
	header, err := r.ask(ctx, download, &answer)
	if err != nil {
		return Location{}, err
	}
	source := cmp.Or(answer.Location, header.Get(locationHeader))
	return r.client.follow(ctx, absolute(download, source))
}

// ask reads the JSON at a URL. An empty body is no fault, nor is any body beside a locationHeader.
func (r registry) ask(ctx context.Context, u *url.URL, into any) (http.Header, error) {
	data, header, err := r.client.get(ctx, r.client.registryRequest(r.host, u), maxAnswerBytes)
	if err != nil || len(data) == 0 {
		return header, err
	}
	err = json.Unmarshal(data, into)
	if err != nil && header.Get(locationHeader) == "" {
		return nil, fmt.Errorf("%s does not answer as a module registry does; check the source", u.Host)
	}
	return header, nil
}
