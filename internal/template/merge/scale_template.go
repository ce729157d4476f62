package merge

import (
	"maps"
	"slices"
	"strconv"

	"github.com/stackferry/stackferry/internal/limits"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/template"
)

// Scaled is a template with the copies that a scaling asks for.
type Scaled struct {
	Template *template.Template
	// ResourceOrigins and OutputOrigins give, for every resource and output of Template,
	// the name before scaling of the one that it is, or is a copy of.
	ResourceOrigins map[string]string
	OutputOrigins   map[string]string
}

// ScaleTemplate copies the resources and outputs whose names the scaling matches. It
// rewrites the Properties, Attributes and DependsOn of every resource, and the Value of
// every output; these need not be known. The error joins every fault that was found.
//
// t does not change. The result has resources and outputs of its own, and shares the
// parameters and sections of t.
func ScaleTemplate(t *template.Template, scaling Scaling, l limits.Limits) (*Scaled, error) {
	return runScaler([]Scaling{scaling}, l, func(s *scaler) *Scaled {
		result := *t
		scaled := &Scaled{
			Template:        &result,
			ResourceOrigins: make(map[string]string, len(t.Resources)),
			OutputOrigins:   make(map[string]string, len(t.Outputs)),
		}
		s.payForValue("")
		result.Outputs = scaleConverted(s, "Outputs", t.Outputs, scaled.OutputOrigins, s.output)
		result.Resources = scaleConverted(s, "Resources", t.Resources, scaled.ResourceOrigins, s.resource)
		return scaled
	})
}

// scaleSection scales the declarations of a section, whose names are given in order.
func scaleSection[T any](s *scaler, section string, names []string, scale func(key, name string, in *within) *T) map[string]*T {
	s.enter(section)
	defer s.leave()
	s.payForValue("")
	if slices.Contains(names, mapKey) {
		s.failMisplacedMap()
		return nil
	}
	return copyEntries(s, names, nil, scale)
}

// scaleConverted scales a section whose declarations are held field by field, and notes
// the origin of each.
func scaleConverted[T any](
	s *scaler, section string, declarations map[string]*T, origins map[string]string, scale func(*T, *within) *T,
) map[string]*T {
	names := sortedNames(declarations)
	return scaleSection(s, section, names, func(key, name string, in *within) *T {
		s.enter(key)
		defer s.leave()
		s.payForValue("")

		// The note of its origin counts towards the limit too, as a numbered entry would.
		number, _ := slices.BinarySearch(names, key)
		s.enter("From")
		s.payForValue(strconv.Itoa(number))
		s.leave()
		origins[name] = key

		return scale(declarations[key], in)
	})
}

// resource scales the fields of a resource. The keys are what messages call them.
func (s *scaler) resource(original *template.Resource, in *within) *template.Resource {
	r := *original
	r.Attributes = s.entry("Beside", original.Attributes, in)
	r.DependsOn = nil
	for _, name := range s.entry("DependsOn", value.Strings(original.DependsOn), in).Items {
		r.DependsOn = append(r.DependsOn, name.Text)
	}
	slices.Sort(r.DependsOn)
	r.DependsOn = slices.Compact(r.DependsOn)
	r.Properties = s.entry("Properties", original.Properties, in)
	return &r
}

func (s *scaler) output(original *template.Output, in *within) *template.Output {
	o := *original
	o.Value = s.entry("Value", original.Value, in)
	return &o
}

// scaleWritten scales a template that a layout has read. Unlike a converted one, it has
// parameters and other sections of its author's, so all of it is scaled.
func scaleWritten(t *template.Template, l layout, scalings []Scaling, bounds limits.Limits) (*template.Template, error) {
	return runScaler(scalings, bounds, func(s *scaler) *template.Template {
		s.payForValue("")
		if t.Sections.Get(mapKey) != nil {
			s.failMisplacedMap()
			return nil
		}
		// The first two count towards the limit even when they are empty.
		keys := append([]string{l.parameters.key, l.resources.key}, l.keys(t)...)
		slices.Sort(keys)

		scaled := template.New()
		others := copyEntries(s, slices.Compact(keys), nil, func(key, _ string, in *within) *value.Value {
			switch other := t.Sections.Get(key); {
			case other != nil:
				return s.entry(key, other, in)
			case key == l.parameters.key:
				scaled.Parameters = scaleAsWritten(s, l.parameters, t.Parameters)
			case key == l.resources.key:
				scaled.Resources = scaleAsWritten(s, l.resources, t.Resources)
			case key == l.outputs.key:
				scaled.Outputs = scaleAsWritten(s, l.outputs, t.Outputs)
			}
			return nil
		})
		maps.DeleteFunc(others, func(_ string, v *value.Value) bool { return v == nil })
		scaled.Sections = value.NewMap(others)
		return scaled
	})
}

// scaleAsWritten scales a section whose declarations are held as they were written.
func scaleAsWritten[T any](s *scaler, of section[T], declarations map[string]*T) map[string]*T {
	return scaleSection(s, of.key, sortedNames(declarations), func(key, _ string, in *within) *T {
		return of.declare(s.entry(key, of.written(declarations[key]), in))
	})
}
