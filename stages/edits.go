package stages

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/constraints"
	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/link"
	"github.com/stackferry/stackferry/internal/merge"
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

// read parses the edits into the linker's input.
func (e Edits) read(in *link.Input, l limits.Limits) error {
	var faults []error
	for _, f := range e.Overlays {
		doc, err := merge.Parse(f.Data, f.Name, l)
		in.Overlays, faults = append(in.Overlays, link.Overlay{Name: f.Name, Doc: doc}), append(faults, err)
	}
	for _, text := range e.Scale {
		scaling, err := merge.ParseScaling(text, l)
		in.Scalings, faults = append(in.Scalings, scaling), append(faults, err)
	}
	for _, f := range e.Constraints {
		found, err := constraints.Parse(f.Data, f.Name, l)
		in.Constraints, faults = append(in.Constraints, found...), append(faults, err)
	}
	return errors.Join(faults...)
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

// linkInput gathers what a root's options tell the linker.
func (h *Handler) linkInput(ctx context.Context, r root) (link.Input, error) {
	o := r.Options
	in := link.Input{Root: r.Dir, Format: formats[o.Format], StackResources: o.Nesting.Resources, URLPrefix: o.Nesting.URLPrefix, Limits: h.cfg.Limits, Import: o.Import}
	if o.Previous != "" {
		if _, err := load(ctx, h.store, o.Previous, &in.Previous); err != nil {
			return in, err
		}
	}
	if err := o.Edits.read(&in, h.cfg.Limits); err != nil {
		return in, refuse("bad-edits", err)
	}
	set, err := h.ruleSet(ctx, o.Rules)
	in.TargetType = set.TargetType
	return in, err
}
