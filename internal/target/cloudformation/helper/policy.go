package helper

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/spec"
	"github.com/stackferry/stackferry/internal/template"
)

// policy is what the role is allowed for the custom resources whose permissions name the same
// resources of the stack. One policy for all could make a cycle: it would wait for a bucket
// whose name comes from the function.
type policy struct {
	// statements gives, by their actions, the things that those are allowed on, by their text.
	statements map[string]map[string]*value.Value
	users      []*template.Resource
	// condition is set if it names a resource that is made only under that.
	condition *value.Value
	// bucket is set if it names one.
	bucket *value.Value
}

// grant returns the role's policies, and has each custom resource wait for its own.
func grant(served []spec.Served, t *template.Template) (map[string]*template.Resource, diag.List) {
	policies := map[string]*policy{}
	for _, one := range served {
		if len(one.Allow.Items) == 0 {
			continue
		}
		named := namedResources(one.Allow, t)
		condition := sharedCondition(one.Resource, named, t)
		key := strings.Join(named, " ")
		if condition != nil {
			key += " if " + condition.String()
		}
		if policies[key] == nil {
			policies[key] = &policy{statements: map[string]map[string]*value.Value{}, condition: condition, bucket: firstBucket(named, t)}
		}
		policies[key].add(one)
	}
	findings := fit(slices.Collect(maps.Values(policies)))
	added := map[string]*template.Resource{}
	for _, key := range slices.Sorted(maps.Keys(policies)) {
		id, resource := policies[key].resource()
		added[id] = resource
		for _, user := range policies[key].users {
			user.DependsOn = slices.Sorted(slices.Values(append(slices.Clip(user.DependsOn), id)))
		}
	}
	return added, findings
}

func namedResources(v *value.Value, t *template.Template) []string {
	var ids []string
	for leaf := range v.Leaves() {
		if leaf.Kind == value.Native && t.Resources[leaf.Text] != nil {
			ids = append(ids, leaf.Text)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// sharedCondition returns a resource's condition if one of some others has the same, or else nil.
func sharedCondition(r *template.Resource, others []string, t *template.Template) *value.Value {
	for _, id := range others {
		if r.Condition() != nil && value.Same(r.Condition(), t.Resources[id].Condition()) {
			return r.Condition()
		}
	}
	return nil
}

func (p *policy) add(one spec.Served) {
	p.users = append(p.users, one.Resource)
	for _, permission := range one.Allow.Items {
		var actions []string
		for _, action := range permission.Get(spec.AllowedActions).Items {
			actions = append(actions, action.Text)
		}
		key := strings.Join(actions, " ")
		if p.statements[key] == nil {
			p.statements[key] = map[string]*value.Value{}
		}
		for _, on := range permission.Get(spec.AllowedOn).Items {
			on = inASCII(on)
			p.statements[key][on.String()] = on
		}
	}
}

var beyondASCII = regexp.MustCompile(`[^ -~]+`)

// inASCII puts a wildcard for the characters that IAM may refuse, as an object's key can have.
func inASCII(v *value.Value) *value.Value {
	if v.Kind == value.Concat {
		return v.MapItems(func(_ int, part *value.Value) *value.Value { return inASCII(part) })
	}
	if v.Kind == value.String && beyondASCII.MatchString(v.Text) {
		return value.Str(beyondASCII.ReplaceAllString(v.Text, "*"))
	}
	return v
}

func (p *policy) document() *value.Value {
	var statements []*value.Value
	for _, actions := range slices.Sorted(maps.Keys(p.statements)) {
		statements = append(statements, value.NewMap(map[string]*value.Value{
			"Effect":   value.Str("Allow"),
			"Action":   value.Strings(strings.Fields(actions)),
			"Resource": value.NewList(value.NewMap(p.statements[actions]).Items...),
		}))
	}
	return document(statements...)
}

// resource names the policy after what it says. So an update makes a new one and keeps
// the old until the clean-up, in which the function must still delete what that allowed.
func (p *policy) resource() (id string, r *template.Resource) {
	text := p.document()
	id = template.DigestID(functionID+"Policy", text.String())
	name := value.Str(id)
	if p.bucket != nil { // it says something else once the bucket is replaced
		name = value.NewConcat(value.Str(id+"-"), p.bucket)
	}
	r = &template.Resource{Type: "AWS::IAM::RolePolicy", Properties: value.NewMap(map[string]*value.Value{
		"RoleName":       value.NewNative(roleID),
		"PolicyName":     name,
		"PolicyDocument": text,
	})}
	if p.condition != nil {
		r.SetCondition(p.condition)
	}
	return id, r
}
