package modules

import "testing"

func TestAnInstalledModuleServesOnlyTheCallThatAskedForIt(t *testing.T) {
	for _, c := range []struct {
		have               Installed
		source, constraint string
		want               bool
	}{
		{Installed{Source: "registry.terraform.io/acme/net/aws", Version: "1.2.0"}, "acme/net/aws", "~> 1.0", true},
		{Installed{Source: "registry.opentofu.org/acme/net/aws//vpc", Version: "1.2.0"}, "acme/net/aws//vpc", "", true},
		{Installed{Source: "registry.opentofu.org/acme/net/aws", Version: "1.2.0"}, "registry.opentofu.org/acme/net/aws", "1.2.0", true},
		{Installed{Source: "acme/net/aws", Version: "2.0.0-rc1"}, "acme/net/aws", "2.0.0-rc1", true},
		{Installed{Source: "registry.terraform.io/acme/net/aws", Version: "1.2.0"}, "acme/net/aws", "~> 2.0", false},
		{Installed{Source: "registry.terraform.io/acme/net/aws", Version: "1.2.0"}, "acme/net/aws//vpc", "", false},
		{Installed{Source: "registry.terraform.io/acme/net/aws", Version: "1.2.0"}, "example.com/acme/net/aws", "", false},
		{Installed{Source: "git::https://github.com/acme/net.git//vpc?ref=v1"}, "github.com/acme/net//vpc?ref=v1", "", true},
		{Installed{Source: "git::ssh://git@github.com/acme/net.git?ref=v1"}, "git@github.com:acme/net.git?ref=v1", "", true},
		{Installed{Source: "git::https://github.com/acme/net.git?ref=v1"}, "github.com/acme/net?ref=v2", "", false},
		{Installed{Source: "./net"}, "github.com/acme/net", "", false},
		{Installed{Source: "s3::https://s3.amazonaws.com/acme/v1/net.zip"}, "acme.s3.amazonaws.com/v1/net.zip", "", true},
		{Installed{Source: "s3::https://s3.amazonaws.com/acme/v1/net.zip"}, "s3::https://s3.amazonaws.com/acme/v2/net.zip", "", false},
		{Installed{Source: "file:///srv/net"}, "/srv/net", "", true},
	} {
		if got := c.have.Serves(c.source, c.constraint); got != c.want {
			t.Errorf("%+v serves %s %s: got %t", c.have, c.source, c.constraint, got)
		}
	}
}
