package survey

import (
	"net/url"
	"slices"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/value"
)

// CertificateLookup is the type of the data source that reads a server's certificates.
const CertificateLookup = "tls_certificate"

// findFetchedThumbprints tells an OIDC provider if its thumbprints are "from_issuer": read
// from the issuer's own server, as IAM does when it is given none. If one "parameter" can
// hold them, it learns that too, as a deployed stack may go on being given it.
func findFetchedThumbprints(g *graph.Graph) {
	for _, r := range g.Resources {
		if r.Type != "aws_iam_openid_connect_provider" {
			continue
		}
		thumbprints := r.Args.Get("thumbprint_list")
		issuer := r.Args.Get("url")
		if thumbprints == nil || issuer == nil {
			continue
		}
		isFetched := func(v *value.Value) bool { return readsServer(v, issuer, g) }
		items := thumbprints.Elements()
		if items == nil {
			items = []*value.Value{thumbprints}
		}
		if len(items) == 0 || slices.ContainsFunc(items, func(v *value.Value) bool { return !isFetched(v) }) {
			continue
		}
		r.Note("from_issuer", value.True)
		if len(items) == 1 && items[0].Kind == value.Param {
			r.Note("parameter", thumbprints.Substitute(func(param *value.Value) *value.Value { return param.With(value.Omissible) }))
		}
	}
}

// readsServer reports whether a value is not known, and comes from the certificates of a URL's server.
func readsServer(v, server *value.Value, g *graph.Graph) bool {
	if v.Inlinable() {
		return false
	}
	return slices.ContainsFunc(v.AllUses(), func(use value.Use) bool {
		read := g.Traced[use.Address].Get("url")
		return read != nil && hostOf(read) != "" && hostOf(read) == hostOf(server)
	})
}

// hostOf returns a URL's host, or the address of what it starts with if that is not known. It is empty if neither can be told.
func hostOf(link *value.Value) string {
	link = link.Defaults()
	start := link
	if link.Kind == value.Concat {
		start = link.Items[0]
	}
	switch {
	case link.Find(value.Opaque) != nil:
		return ""
	case !start.Scalar():
		return start.String()
	case start != link: // the host may go on in a part that is not known
		return link.String()
	}
	parsed, err := url.Parse(link.Text)
	if err != nil {
		return ""
	}
	return parsed.Hostname()
}
