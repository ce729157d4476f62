package merge

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
)

const (
	roleKey     = "OpenStack::Role"
	elementsKey = "OpenStack::ImageBuilder::Elements"
)

// imageProperties lists the types that have roles, each with the property that names its image.
var imageProperties = map[string]string{
	"OS::Nova::Server": "image", "AWS::EC2::Instance": "ImageId", "AWS::AutoScaling::LaunchConfiguration": "",
}

// role is the resource that its members fold into. Its body is that of the first.
type role struct {
	entry
	first    string
	metadata map[string]entry
	// image is the parameter that the first member takes its image from, under --change-image-params.
	image string
}

// rename is the role that a resource went to, which may be its own name.
type rename struct{ role, file string }

func (m *merger) hasRoles(resource *value.Value) bool {
	_, ok := imageProperties[resource.TextAt(m.key("Type"))]
	return ok
}

// join makes a resource a member of its role.
func (m *merger) join(name string, member entry) {
	metadata := member.value.Get(m.key("Metadata"))
	if metadata != nil && metadata.Kind != value.Map && metadata.Kind != value.Null {
		m.failf("%s: the %s of %s must be a mapping", member.file, m.key("Metadata"), name)
	}
	to := cmp.Or(metadata.TextAt(roleKey), name)
	if m.MasterRole != "" && slices.Contains(m.SlaveRoles, to) {
		to = m.MasterRole
	}
	if before, ok := m.renames[name]; ok && before.role != to {
		m.failf("%s conflicts: its role is %s in %s and %s in %s, so a reference could mean either; rename one", name, before.role, before.file, to, member.file)
	}
	m.renames[name] = rename{to, member.file}

	image := ""
	if property := imageProperties[member.value.TextAt(m.key("Type"))]; m.ChangeImageParams && property != "" {
		image = referent(member.value.Get(m.key("Properties")).Get(property))
		m.images[image] = true
	}
	r := m.roles[to]
	if r == nil {
		r = &role{entry: member, first: name, metadata: map[string]entry{}, image: image}
		m.roles[to] = r
	} else if path, differs := difference(m.compared(r.value), m.compared(member.value)); differs {
		m.warnf("role %s: %s in %s differs from %s in %s at %s; only its %s is kept",
			to, name, member.file, r.first, r.file, addr.JoinPath("", path...), m.key("Metadata"))
	}
	for key, v := range metadata.All() {
		first, taken := r.metadata[key]
		switch {
		case taken && key == roleKey:
		case taken && key == elementsKey:
			r.metadata[key] = entry{value.NewList(slices.Concat(asItems(first.value), asItems(v))...), first.file}
		default:
			m.put(r.metadata, "role "+to+": the metadata key ", key, entry{v, member.file})
		}
	}
}

// compared is the part of a member that is lost unless the first member has the same.
func (m *merger) compared(member *value.Value) *value.Value {
	return member.Set(m.key("Metadata"), nil)
}

// placeRoles adds each role to the resources.
func (m *merger) placeRoles() {
	resources, parameters := m.section(m.key("Resources")), m.section(m.key("Parameters"))
	for _, name := range slices.Sorted(maps.Keys(m.renames)) {
		r := m.renames[name]
		if other, taken := resources[name]; taken && r.role != name {
			m.failf("%s conflicts: it joins the role %s in %s, and is another resource in %s; rename one", name, r.role, r.file, other.file)
		}
		if role := m.roles[name]; role != nil && r.role != name {
			m.failf("%s conflicts: it joins the role %s in %s, and is itself a role in %s; rename one", name, r.role, r.file, role.file)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(m.roles)) {
		r := m.roles[name]
		if len(r.metadata) > 0 {
			r.value = r.value.Set(m.key("Metadata"), values(r.metadata))
		}
		property := imageProperties[r.value.TextAt(m.key("Type"))]
		if declaration, declared := parameters[r.image]; declared && r.image != "" {
			m.put(parameters, m.key("Parameters")+".", name+"Image", declaration)
			properties := r.value.Get(m.key("Properties")).Set(property, m.parameterReference(name+"Image"))
			r.value = r.value.Set(m.key("Properties"), properties)
		} else if m.ChangeImageParams && property != "" {
			m.warnf("%s: the %s of %s is not a parameter, so --change-image-params leaves it", r.file, property, r.first)
		}
		m.put(resources, m.key("Resources")+".", name, r.entry)
	}
}

// withoutImages removes the replaced image parameters, but for those that are still in use.
func (m *merger) withoutImages(doc *value.Value) *value.Value {
	if len(m.images) == 0 {
		return doc
	}
	references(doc, true, func(name string) string {
		delete(m.images, name)
		return name
	})
	parameters := doc.Get(m.key("Parameters"))
	for name := range m.images {
		parameters = parameters.Set(name, nil)
	}
	return doc.Set(m.key("Parameters"), parameters)
}

// rewrite points the references to each member at its role.
func (m *merger) rewrite(doc *value.Value) *value.Value {
	return references(doc, false, func(name string) string { return cmp.Or(m.renames[name].role, name) })
}

// references passes through f each name by which v refers to a resource, and
// with getParam also the names in HOT's get_param.
func references(v *value.Value, getParam bool, f func(name string) string) *value.Value {
	below := func(item *value.Value) *value.Value { return references(item, getParam, f) }
	name := func(item *value.Value) *value.Value {
		if item.Kind == value.String {
			return item.Renamed(f(item.Text))
		}
		return below(item)
	}
	if s, ok := asSub(v); ok {
		return s.renamed(f).mapLocals(below).value()
	}
	if v.Kind != value.Map {
		return mapItems(v, below)
	}
	return v.MapItems(func(i int, item *value.Value) *value.Value {
		switch key := v.Keys[i]; {
		case key == "Fn::GetAtt" && item.Kind == value.String:
			resource, _, _ := strings.Cut(item.Text, ".")
			return item.Renamed(f(resource) + item.Text[len(resource):])
		case key == "Fn::GetAtt" || key == "get_attr" || getParam && key == "get_param":
			if item.Kind != value.List {
				return name(item)
			}
			return item.MapItems(func(i int, arg *value.Value) *value.Value {
				if i == 0 {
					return name(arg)
				}
				return below(arg)
			})
		case key == "DependsOn" || key == "depends_on":
			if item.Kind == value.List {
				return distinct(mapItems(item, name))
			}
			return name(item)
		case key == "AllowedResources" && item.Kind == value.List:
			return mapItems(item, name)
		case key == "Ref" || key == "get_resource":
			return name(item)
		}
		return below(item)
	})
}

// distinct drops the repeats that folding leaves in a list of names.
func distinct(list *value.Value) *value.Value {
	seen := map[string]bool{}
	return value.NewList(slices.DeleteFunc(slices.Clone(list.Items), func(item *value.Value) bool {
		repeated := item.Kind == value.String && seen[item.Text]
		seen[item.Text] = true
		return repeated
	})...)
}
