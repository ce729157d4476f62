package modules

import (
	"strings"

	"github.com/hashicorp/go-version"
	tfaddr "github.com/hashicorp/terraform-registry-address"

	"github.com/stackferry/stackferry/internal/source/git"
)

// Installed is what `terraform init` records of a module that it fetched.
type Installed struct {
	// Key is the names of the calls that lead to the module, joined by dots.
	Key string
	Dir string
	// Source is in Terraform's own spelling, which need not be the call's. Version is a registry module's.
	Source  string
	Version string
}

// Serves reports whether a call still asks for this module. It does not once its
// source or version has been edited, until `terraform init` runs again.
func (in Installed) Serves(source, constraint string) bool {
	if in.Source == "" {
		return true
	}
	if wanted, err := tfaddr.ParseModuleSource(source); err == nil {
		// OpenTofu fills in its own registry where a source names none.
		have, err := tfaddr.ParseModuleSource(strings.TrimPrefix(in.Source, "registry.opentofu.org/"))
		sameModule := err == nil && have == wanted
		if in.Source != source && !sameModule {
			return false
		}
		return in.meets(constraint)
	}
	if wanted, err := Direct(source); err == nil {
		have, err := Direct(in.Source)
		return err == nil && have.plain() == wanted.plain()
	}
	// Terraform expands the start of other sources, such as a bucket's host.
	_, rest, _ := strings.Cut(source, "/")
	return strings.HasSuffix(in.Source, rest)
}

func (in Installed) meets(constraint string) bool {
	if constraint == "" {
		return true
	}
	wanted, errWanted := version.NewConstraint(constraint)
	have, errHave := version.NewVersion(in.Version)
	return errWanted == nil && errHave == nil && wanted.Check(have)
}

// plain gives the spellings of one repository the same form.
func (l Location) plain() Location {
	if remote, err := git.Parse(l.Git); err == nil {
		l.Git = remote.Path()
	}
	return l
}
