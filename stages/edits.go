package stages

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/report"
	"github.com/stackferry/stackferry/storage"
)

// File is the content of a file, with the name that messages give it.
type File struct {
	Name string
	Data []byte
}

// Edits change one root's templates after they are converted.
type Edits struct {
	// Overlays are hand-written templates, with their includes expanded.
	Overlays []File
	// Scale holds items of the form PREFIX=N[,SKIP...].
	Scale []string
	// Constraints are files in Klotho's format.
	Constraints []File
}

func (e Edits) empty() bool { return len(e.Overlays)+len(e.Scale)+len(e.Constraints) == 0 }

// plain returns the edits as the conversion takes them.
func (e Edits) plain() convert.Edits {
	plain := convert.Edits{Scale: e.Scale}
	for _, f := range e.Overlays {
		plain.Overlays = append(plain.Overlays, convert.File(f))
	}
	for _, f := range e.Constraints {
		plain.Constraints = append(plain.Constraints, convert.File(f))
	}
	return plain
}

// Nesting says how stacks that are over a quota are split.
type Nesting struct {
	// Resources, if not zero, replaces the services' quota of resources in one template.
	Resources int
	// URLPrefix is where the published files will be served from. Without it,
	// nested templates are named by relative path.
	URLPrefix string
}

func (n Nesting) fault() error {
	switch scheme, _, _ := strings.Cut(n.URLPrefix, "://"); {
	case n.Resources < 0:
		return errors.New("--max-stack-resources is negative")
	case n.URLPrefix != "" && !slices.Contains([]string{"https", "http", "oss"}, scheme):
		return errors.New("--template-url-prefix must start with https://, http:// or oss://")
	}
	return nil
}

// placements keeps, of an earlier report, only where each resource was.
func placements(data []byte) ([]report.Stack, error) {
	old, err := report.Decode(data)
	if err != nil {
		return nil, fmt.Errorf("--previous: %w", err)
	}
	return homesOf(old.Stacks), nil
}

const placementsFolder = "inputs/placements"

// previousOf stores the placement of one root, and returns its key, or "" if it had none.
func previousOf(ctx context.Context, store storage.Store, all []report.Stack, dir string) (string, error) {
	own := slices.DeleteFunc(slices.Clone(all), func(s report.Stack) bool { return s.Root != dir || len(s.Placement) == 0 })
	if len(own) == 0 {
		return "", nil
	}
	return save(ctx, store, placementsFolder, own, nil)
}
