package rule

import "github.com/stackferry/stackferry/internal/yamldoc"

// Helper marks a resource as a custom one, which the stack's helper function serves.
type Helper struct {
	// Kind names the part of the function that serves it.
	Kind  string
	Allow []*Permission
}

// Permission is one entry of Allow: what the function must be allowed for the resource.
type Permission struct {
	Actions []string
	// On gives the name of one thing in the cloud, or a list of them.
	On   Expression
	When Expression
}

// expressions lists those of a Helper, which may be nil. Some of them may be too.
func (h *Helper) expressions() []Expression {
	if h == nil {
		return nil
	}
	var all []Expression
	for _, p := range h.Allow {
		all = append(all, p.On, p.When)
	}
	return all
}

func (r entryReader) helper(into **Helper) field {
	return func(n yamldoc.Node) {
		h := &Helper{}
		r.fields(n, fields{
			"Kind": r.text(&h.Kind),
			"Allow": func(list yamldoc.Node) {
				for _, item := range r.items(list) {
					h.Allow = append(h.Allow, r.permission(item))
				}
			},
		})
		if h.Kind == "" {
			r.fail(n.Line(), "Helper needs Kind; see docs/helpers.md")
		}
		*into = h
	}
}

func (r entryReader) permission(n yamldoc.Node) *Permission {
	p := &Permission{}
	r.fields(n, fields{
		"Actions": r.texts(&p.Actions),
		"On":      r.expressions.one(&p.On),
		"When":    r.expressions.one(&p.When),
	})
	if len(p.Actions) == 0 || p.On == nil {
		r.fail(n.Line(), "an entry of Allow needs Actions and On")
	}
	return p
}
