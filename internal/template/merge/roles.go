package merge

import (
	"cmp"
	"slices"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/template"
)

// The keys that merge.py gave a meaning in a server's metadata, whatever the format.
const (
	roleKey     = "OpenStack::Role"
	elementsKey = "OpenStack::ImageBuilder::Elements"
)

// roles folds the servers of each role into one resource, which has the role's name.
// A server that names no role is one of its own.
type roles struct {
	*findings
	options Options
	format  format
	byName  map[string]*role
	// members gives, by a server's own name, where it went.
	members map[string]membership
	// images holds the parameters that --change-image-params replaces.
	images map[string]bool
}

// role is the resource that its members fold into.
type role struct {
	// body is that of the first member, which has the name first in file.
	body  *template.Resource
	first string
	file  string
	// metadata joins that of all the members.
	metadata *table[value.Value]
	// image is the parameter that the first member takes its image from, under --change-image-params.
	image string
}

// membership is the role that a server of some file went to, which may be its own name.
type membership struct {
	role string
	file string
}

func newRoles(o Options, f format, found *findings) *roles {
	return &roles{
		findings: found,
		options:  o,
		format:   f,
		byName:   map[string]*role{},
		members:  map[string]membership{},
		images:   map[string]bool{},
	}
}

// join makes a server a member of its role.
func (rs *roles) join(name string, server *template.Resource, file string) {
	metadata := server.Written.Get(rs.format.Metadata)
	if !mapOrNothing(metadata) {
		rs.failf("%s: the %s of %s must be a mapping", file, rs.format.Metadata, name)
	}
	roleName := cmp.Or(metadata.TextAt(roleKey), name)
	if rs.options.MasterRole != "" && slices.Contains(rs.options.SlaveRoles, roleName) {
		roleName = rs.options.MasterRole
	}
	if before, ok := rs.members[name]; ok && before.role != roleName {
		rs.failf("%s conflicts: its role is %s in %s and %s in %s, so a reference could mean either; rename one", name, before.role, before.file, roleName, file)
	}
	rs.members[name] = membership{role: roleName, file: file}

	image := ""
	if property := rs.imageProperty(server); property != "" {
		image = referent(server.Written.Get(rs.format.Properties).Get(property))
		rs.images[image] = true
	}

	r := rs.byName[roleName]
	if r == nil {
		r = &role{
			body:     server,
			first:    name,
			file:     file,
			metadata: newValueTable(rs.findings, "role "+roleName+": the metadata key "),
			image:    image,
		}
		rs.byName[roleName] = r
	} else if path, differs := difference(rs.besideMetadata(r.body), rs.besideMetadata(server)); differs {
		rs.warnf("role %s: %s in %s differs from %s in %s at %s; only its %s is kept",
			roleName, name, file, r.first, r.file, addr.JoinPath("", path...), rs.format.Metadata)
	}
	r.addMetadata(metadata, file)
}

// imageProperty returns the property of a server that --change-image-params is to change, or "".
func (rs *roles) imageProperty(server *template.Resource) string {
	if !rs.options.ChangeImageParams {
		return ""
	}
	return words.servers[server.Type]
}

// besideMetadata is the part of a member that is lost unless the first member has the same.
func (rs *roles) besideMetadata(server *template.Resource) *value.Value {
	return server.Written.Set(rs.format.Metadata, nil)
}

func (r *role) addMetadata(metadata *value.Value, file string) {
	for key, v := range metadata.All() {
		first := r.metadata.entries[key]
		switch {
		case first != nil && key == roleKey:
			// Slave roles differ in this, and the first stays.
		case first != nil && key == elementsKey:
			r.metadata.entries[key] = value.NewList(slices.Concat(asItems(first), asItems(v))...)
		default:
			r.metadata.put(key, v, file)
		}
	}
}

// place adds each role to the resources, and its image to the parameters.
func (rs *roles) place(resources *table[template.Resource], parameters *table[template.Parameter]) {
	rs.checkNames(resources)
	for name, r := range inOrder(rs.byName) {
		body := *r.body
		if len(r.metadata.entries) > 0 {
			body.Written = body.Written.Set(rs.format.Metadata, value.NewMap(r.metadata.entries))
		}
		if property := rs.imageProperty(&body); property != "" {
			image := parameters.entries[r.image]
			if image == nil || r.image == "" {
				rs.warnf("%s: the %s of %s is not a parameter, so --change-image-params leaves it", r.file, property, r.first)
			} else {
				parameters.put(name+"Image", image, parameters.files[r.image])
				body.Written = rs.withParameter(body.Written, property, name+"Image")
			}
		}
		resources.put(name, &body, r.file)
	}
}

// withParameter returns a resource in which a property refers to a parameter.
func (rs *roles) withParameter(resource *value.Value, property, parameter string) *value.Value {
	reference := value.Pair(rs.format.ParameterFunction, value.Str(parameter))
	properties := resource.Get(rs.format.Properties).Set(property, reference)
	return resource.Set(rs.format.Properties, properties)
}

// checkNames reports each renamed server whose old name something else has, as references
// to that would be redirected too.
func (rs *roles) checkNames(resources *table[template.Resource]) {
	for name, member := range inOrder(rs.members) {
		if member.role == name {
			continue
		}
		if resources.entries[name] != nil {
			rs.failf("%s conflicts: it joins the role %s in %s, and is another resource in %s; rename one", name, member.role, member.file, resources.files[name])
		}
		if other := rs.byName[name]; other != nil {
			rs.failf("%s conflicts: it joins the role %s in %s, and is itself a role in %s; rename one", name, member.role, member.file, other.file)
		}
	}
}

// redirect points the references to each member at its role.
func (rs *roles) redirect(t *template.Template, l layout) {
	toRole := renamer{rename: func(name string) string { return cmp.Or(rs.members[name].role, name) }}
	l.rewrite(t, toRole.entry)
}

// dropImages removes the replaced image parameters, but for those that are still in use.
func (rs *roles) dropImages(t *template.Template, l layout) {
	if len(rs.images) == 0 {
		return
	}
	keep := func(name string) string {
		delete(rs.images, name)
		return name
	}
	l.rewrite(t, renamer{rename: keep, withParameters: true}.entry)
	for name := range rs.images {
		delete(t.Parameters, name)
	}
}

// mapOrNothing reports whether v is a Map, null or absent.
func mapOrNothing(v *value.Value) bool {
	return v == nil || v.Kind == value.Map || v.Kind == value.Null
}
