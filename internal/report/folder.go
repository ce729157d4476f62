package report

import (
	"path"
	"slices"
)

// Under returns the stack as it reads once its files are moved into a folder.
func (s Stack) Under(folder string) Stack {
	if folder == "" {
		return s
	}
	move := func(name string) string {
		if name == "" {
			return ""
		}
		return path.Join(folder, name)
	}
	moveResource := func(r Resource) Resource {
		r.Template = move(r.Template)
		return r
	}
	s.Folder, s.Template = folder, move(s.Template)
	s.After, s.Assets, s.Nested = mapped(s.After, move), mapped(s.Assets, move), mapped(s.Nested, move)
	s.Resources, s.Added = mapped(s.Resources, moveResource), mapped(s.Added, moveResource)
	s.Parameters = mapped(s.Parameters, func(p Parameter) Parameter {
		if p.From != nil {
			p.From = &Wire{Template: move(p.From.Template), Output: p.From.Output}
		}
		return p
	})
	if s.Import != nil {
		kit := *s.Import
		kit.Removed, kit.Parameters, kit.Runbook = move(kit.Removed), move(kit.Parameters), move(kit.Runbook)
		kit.Steps = mapped(kit.Steps, func(step ImportStep) ImportStep {
			step.Template, step.Resources = move(step.Template), move(step.Resources)
			return step
		})
		s.Import = &kit
	}
	if homes := s.Placement; homes != nil {
		s.Placement = make(map[string]string, len(homes))
		for id, name := range homes {
			s.Placement[id] = move(name)
		}
	}
	return s
}

// place is the root, with its repository where the report has several.
func (s Stack) place() string {
	switch {
	case s.Folder == "":
		return s.Root
	case s.Root == ".":
		return s.Repo
	}
	return s.Repo + "//" + s.Root
}

func mapped[E any](items []E, change func(E) E) []E {
	items = slices.Clone(items)
	for i := range items {
		items[i] = change(items[i])
	}
	return items
}
