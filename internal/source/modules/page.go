package modules

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"golang.org/x/net/html"
)

const (
	maxPages = 10
	// maxPageBytes is how much of a page is searched for its meta tag.
	maxPageBytes = 1 << 20
)

// follow returns the repository or archive that a source leads to. A URL that names
// neither, as HCP Terraform's registry gives, is asked for the next source.
func (c Client) follow(ctx context.Context, source string) (Location, error) {
	l, err := Direct(source)
	for range maxPages {
		if err != nil || l.Page == "" {
			return l, err
		}
		l, err = c.askPage(ctx, l)
	}
	return Location{}, errors.New("the source leads from page to page without end; check it")
}

func (c Client) askPage(ctx context.Context, l Location) (Location, error) {
	page, err := url.Parse(l.Page)
	if err != nil {
		return Location{}, errors.New("the source's URL is malformed; correct it")
	}
	page.RawQuery = strings.TrimPrefix(page.RawQuery+"&terraform-get=1", "&")
	body, header, err := c.getStart(ctx, c.downloadRequest(page), maxPageBytes)
	if err != nil {
		return Location{}, err
	}
	source := header.Get(locationHeader)
	if source == "" && startsAsArchive(body) {
		return Location{Archive: l.Page, Subdir: l.Subdir}, nil
	}
	source = cmp.Or(source, metaSource(body))
	if source == "" {
		return Location{}, fmt.Errorf("%s is no archive, and names no module source; check it, and put git:: before the URL of a git repository", shown(page))
	}
	next, err := Direct(absolute(page, source))
	if err != nil {
		return Location{}, err
	}
	return next.within(l.Subdir)
}

// metaSource returns the content of a page's <meta name="terraform-get">, or "".
func metaSource(page []byte) string {
	document, err := html.Parse(bytes.NewReader(page))
	if err != nil {
		return ""
	}
	for node := range document.Descendants() {
		attributes := map[string]string{}
		for _, attribute := range node.Attr {
			attributes[attribute.Key] = attribute.Val
		}
		if node.Data == "meta" && attributes["name"] == "terraform-get" {
			return attributes["content"]
		}
	}
	return ""
}

// absolute completes a source that a server gave relative to the URL that was asked.
func absolute(asked *url.URL, source string) string {
	relative := strings.HasPrefix(source, ".") || strings.HasPrefix(source, "/")
	if whole, err := asked.Parse(source); err == nil && relative {
		return whole.String()
	}
	return source
}
