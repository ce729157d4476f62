package checkout

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/stackferry/stackferry/internal/job/request"
	"github.com/stackferry/stackferry/internal/source/fetch"
	"github.com/stackferry/stackferry/internal/source/packages"
	"github.com/stackferry/stackferry/internal/source/snapshot"
	"github.com/stackferry/stackferry/storage"
)

// SendCopy stores the visible files of a local folder, and has it stand in for the remote module at an address.
func SendCopy(ctx context.Context, client fetch.Client, req *request.Request, address, dir string) error {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	local := snapshot.NewLocal(client.Store, snapshot.LimitsOf(client.Limits))
	folder := snapshot.FolderID(absolute)
	if !local.Reads(folder) {
		return request.Invalid(fmt.Errorf("--module-source: %s is not a folder that can be read", dir))
	}
	if err := readVisible(snapshot.Open(ctx, local, folder), nil); err != nil {
		return request.Invalid(fmt.Errorf("--module-source: %s: %w", dir, err))
	}
	id, err := local.SaveRead(ctx, client.Store, folder)
	if err != nil {
		return err
	}
	req.Modules.Copies = append(req.Modules.Copies, packages.NewCopy(address, id))
	return nil
}

// overlay is a store that also reads what lies in another. Through it, a rehearsal
// sees the modules that the request has already stored for the workers.
type overlay struct {
	storage.Store
	below storage.Store
}

func (o overlay) Get(ctx context.Context, key string) ([]byte, error) {
	data, err := o.Store.Get(ctx, key)
	if errors.Is(err, storage.ErrNotFound) {
		return o.below.Get(ctx, key)
	}
	return data, err
}
