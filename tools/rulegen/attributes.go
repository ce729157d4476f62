package main

import (
	"maps"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/schema"
)

// plainReference is the rule for an attribute that a reference to the resource gives.
const plainReference = "{Value: ref()}"

// falseFriends holds attributes that are named like the provider's, but cannot stand for them.
var falseFriends = map[string]bool{
	"ALIYUN::DMS::User.UserId":    true, // not the account's Uid, which is Terraform's id
	"AWS::Logs::LogGroup.Arn":     true, // ends in ":*"
	"OS::Nova::Server.accessIPv4": true, // set by hand
	"OS::Nova::Server.accessIPv6": true,

	"AWS::Route53Resolver::ResolverEndpoint.ResolverEndpointType": true, // cfn-lint refuses it
}

// attributes tells how to read what the provider computes, as rule text.
func (p pairing) attributes(properties block) map[string]string {
	computed := maps.Clone(p.from.Body.Fields)
	maps.DeleteFunc(computed, func(name string, n *schema.Node) bool {
		return !n.Computed || innermost(n).Kind == schema.Object || slices.Contains([]string{"id", "region", "tags_all"}, name)
	})
	rules := map[string]string{}
	for name, to := range matchNames(computed, p.to.Attributes, p.target.spellings(p.ownNames())) {
		// A bare Id is often the service's own handle, not the cloud's id.
		if to != "Id" && !falseFriends[p.toName+"."+to] && readsAs(computed[name], p.to.Attributes[to]) {
			rules[name] = scalar(to)
		}
	}
	for name, m := range properties.mapped {
		if computed[name] != nil && rules[name] == "" && slices.Equal(p.to.Ref, []string{m.to}) {
			rules[name] = plainReference
		}
	}
	if p.from.Body.Fields["id"] != nil {
		if id := p.target.id(p); id != "" {
			rules["id"] = id
		}
	}
	if computed["arn"] != nil && rules["arn"] == "" && p.refIsOwnARN() {
		rules["arn"] = plainReference
	}
	for name, form := range p.hints.reads {
		rules[name] = "{Value: " + expression(form) + "}"
		if form == "{ref}" {
			rules[name] = plainReference
		}
	}
	return rules
}

// refIsOwnARN reports whether a reference gives the resource's ARN, and not that of another which it is given.
func (p pairing) refIsOwnARN() bool {
	if len(p.to.Ref) != 1 || p.to.Body.Fields[p.to.Ref[0]] != nil {
		return false
	}
	stem, isARN := strings.CutSuffix(fold(p.to.Ref[0]), "arn")
	return isARN && (stem == "" || slices.Contains(p.ownNames(), stem))
}

// readsAs reports whether the service's attribute has the shape of the provider's.
func readsAs(from, to *schema.Node) bool {
	if from.Kind.Scalar() {
		numberAsText := from.Kind == schema.Number && to.Kind == schema.String
		return to.Kind == schema.Any || to.Kind == from.Kind || numberAsText
	}
	if !isSequence(from) || !isSequence(to) {
		return false
	}
	return to.Elem == nil || readsAs(from.Elem, to.Elem)
}

// generatedID gives the attribute that holds the id which the cloud assigns, if
// nothing hints that Terraform's id is something else. The hints are a separate
// attribute for the cloud's id, and a parent, whose id is often joined to it.
func (p pairing) generatedID() string {
	if len(p.to.Identifier) != 1 {
		return ""
	}
	key := p.to.Identifier[0]
	stem, isID := strings.CutSuffix(fold(key), "id")
	if attribute := p.to.Attributes[key]; !isID || attribute == nil || attribute.Deprecated ||
		falseFriends[p.toName+"."+key] || p.to.Body.Fields[key] != nil || !slices.Contains(p.ownNames(), stem) {
		return ""
	}
	for name, n := range p.from.Body.Fields {
		base, refers := strings.CutSuffix(name, "_id")
		if !refers {
			base, refers = strings.CutSuffix(name, "_name")
			refers = refers && !slices.Contains(p.ownNames(), fold(base))
		}
		placement := slices.Contains([]string{"vpc", "vswitch", "subnet", "zone"}, base)
		isOwnID := slices.Contains(p.ownNames(), fold(base))
		isParent := n.Required && !placement
		if refers && (isOwnID || isParent) {
			return ""
		}
	}
	return key
}

func cloudFormationID(p pairing) string {
	key := p.generatedID()
	return mark(key != "" && slices.Equal(p.to.Ref, []string{key}), plainReference)
}

// heatID relies on named resources having a UUID on both sides. The exceptions
// are known by a URL, or together with their zone or instance.
func heatID(p pairing) string {
	service, resource := splitType(p.toName)
	exception := slices.Contains([]string{"Barbican", "Swift", "Mistral"}, service) || resource == "RecordSet"
	return mark(p.from.Body.Fields["name"] != nil && !exception, plainReference)
}
