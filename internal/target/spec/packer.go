package spec

import (
	"github.com/stackferry/stackferry/internal/expr/funcs"
	"github.com/stackferry/stackferry/internal/model/value"
)

// Packer recognises an external data source by which a well-known module has its own script zip
// local files, and says what that script would do. It gives nil and no error for any other. An error
// says why the archive cannot be made without running something, and the way out.
type Packer func(Packing) (*Package, error)

// Packing is an external data source while a Packer looks at it.
type Packing interface {
	Instance
	// Repository reads files by their paths as the configuration writes them.
	Repository() funcs.Files
	// AsPath returns an absolute path as Repository takes it, and any other value as it is.
	AsPath(*value.Value) *value.Value
}

// Package is what a packing script would make.
type Package struct {
	// Files gives, by its name in the archive, the path of each file.
	Files map[string]string
	// Result gives the data source's result, for an archive with a digest.
	Result func(digest string) map[string]string
	// ArchiveKey is the entry of the result that holds the archive's path.
	ArchiveKey string
	// OrderKey is the entry that holds the path of the file by which the script is told what to
	// pack. Resources that only write that file, or only run the script on it, have nothing left to do.
	OrderKey string
}
