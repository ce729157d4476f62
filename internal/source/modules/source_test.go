package modules

import "testing"

func TestDirectSources(t *testing.T) {
	const commit = "0123456789abcdef0123456789abcdef01234567"
	for source, want := range map[string]Location{
		"github.com/acme/net":                                {Git: "https://github.com/acme/net.git", Subdir: "."},
		"github.com/acme/net.git//modules/vpc?ref=v1.2":      {Git: "https://github.com/acme/net.git", Ref: "v1.2", Subdir: "modules/vpc"},
		"github.com/acme/net/modules/vpc":                    {Git: "https://github.com/acme/net.git", Subdir: "modules/vpc"},
		"git@example.com:acme/net.git//vpc?ref=main":         {Git: "git@example.com:acme/net.git", Ref: "main", Subdir: "vpc"},
		"git::https://example.com/net?depth=1&ref=" + commit: {Git: "https://example.com/net", Ref: commit, Subdir: ".", Fixed: true},
		"git::ssh://git@example.com/net.git//a/../b":         {Git: "ssh://git@example.com/net.git", Subdir: "b"},
		"git::file:///srv/net//vpc":                          {Git: "file:///srv/net", Subdir: "vpc"},
		"https://example.com/net?archive=zip&sig=1":          {Archive: "https://example.com/net?sig=1", Subdir: "."},
		"https://example.com/net.tgz//vpc":                   {Archive: "https://example.com/net.tgz", Subdir: "vpc"},
		"git::https://example.com/net.git//../../etc":        {},
		"s3::https://example.com/bucket/net.zip":             {},
		"https://example.com/net.zip?archive=false":          {Page: "https://example.com/net.zip", Subdir: "."},
		"/srv/net": {},
	} {
		if got, err := Direct(source); got != want || (err != nil) != (want == Location{}) {
			t.Errorf("%s gives %+v, %v; want %+v", source, got, err, want)
		}
	}
}
