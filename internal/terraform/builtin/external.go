package builtin

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target"
	"github.com/stackferry/stackferry/internal/target/spec"
)

// external stands in for a script that only zips files, if a target knows the script.
// It works out nothing of any other program's result.
func external(in Instance) *value.Value {
	planned := in.Planned().Get("result")
	for _, t := range target.All() {
		if t.Source.Packer == nil {
			continue
		}
		pack, err := t.Source.Packer(in)
		var result *value.Value
		if pack != nil {
			result, err = buildPackage(in, pack, planned)
		}
		switch {
		case result != nil:
			return value.Pair("result", result)
		case err != nil && planned == nil: // a plan names the archive, which Terraform may have built
			return value.NewOpaque(fmt.Sprintf("the archive of %s cannot be made: %v", in.Address(), err))
		}
	}
	return value.NewMap(nil)
}

// buildPackage makes the archive, and returns the script's result. A plan's result, which
// may be nil, is kept: it has the archive's true name.
func buildPackage(in Instance, pack *spec.Package, planned *value.Value) (*value.Value, error) {
	a := archive{evaluator: in.Evaluator(), files: in.Files(), args: value.NewMap(nil), entries: map[string]archiveEntry{}}
	for _, name := range slices.Sorted(maps.Keys(pack.Files)) {
		if err := a.addFile(name, pack.Files[name]); err != nil {
			return nil, err
		}
	}
	data, err := a.build()
	if err != nil {
		return nil, err
	}
	in.Evaluator().Keep(len(data))

	result := planned
	if planned.TextAt(pack.ArchiveKey) == "" {
		result = value.NewMap(nil)
		for key, text := range pack.Result(fmt.Sprintf("%x", sha256.Sum256(data))) {
			result = result.Set(key, value.Str(text))
		}
	}
	in.Built(result.TextAt(pack.ArchiveKey), data)
	in.Fulfilled(result.TextAt(pack.OrderKey))
	in.Warn(diag.StackDiffers, "program",
		"the script is not run; the files that it would pack are zipped without it, so the archive's name and hash may differ from Terraform's")
	return result, nil
}
