package request

import (
	"context"

	"github.com/stackferry/stackferry/internal/source/fetch"
	"github.com/stackferry/stackferry/internal/source/packages"
)

// FetchPrivate stores the modules for whose hosts the client has a user's credentials, so
// that those never leave this machine. It does nothing for a repository that the workers clone.
func (r *Request) FetchPrivate(ctx context.Context, client fetch.Client) error {
	if !client.Credentials.IsUsers() || r.Snapshot == "" || r.Problem != nil || r.Modules.Offline {
		return nil
	}
	if !client.Credentials.Any() {
		return nil
	}
	// What is wrong with the repository itself is for the job to report.
	project, err := OpenProject(ctx, client.ReadingFolders(), *r, client.Limits)
	if err != nil {
		_, fault := Triage(err)
		return fault
	}
	roots, err := project.Roots()
	if err != nil {
		_, fault := Triage(err)
		return fault
	}
	// With no pins, nothing that is fetched here can be found by another job.
	resolver := packages.NewResolver(ctx, client, nil, r.Repo, project.tree)
	resolver.Supply.Copies = r.Modules.Copies
	resolver.Only = client.Credentials.Cover
	for _, root := range roots {
		if _, err := resolver.Resolve(ctx, root); err != nil {
			_, fault := Triage(err)
			return fault
		}
	}
	r.Modules.Fetched = resolver.Fetched()
	return nil
}
