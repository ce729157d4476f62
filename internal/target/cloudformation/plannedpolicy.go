package cloudformation

import (
	"regexp"
	"slices"
	"strings"

	"github.com/stackferry/stackferry/internal/model/value"
)

// accountPrincipals is the key under which a policy names accounts, users and roles.
const accountPrincipals = "AWS"

// accountRoot matches the long way to name an account as a principal.
var accountRoot = regexp.MustCompile(`^arn:[\w-]+:iam::(\d{12}):root$`)

// normalPolicy gives all spellings of an IAM policy one form.
func normalPolicy(policy *value.Value) *value.Value { return normalPolicyPart(policy, "") }

// normalPolicyPart does so for what stands under a key. Every scalar becomes text.
func normalPolicyPart(part *value.Value, key string) *value.Value {
	switch {
	case part.Kind == value.Map:
		return normalPolicyObject(part)
	case part.Kind == value.List:
		return normalPolicyList(part, key)
	case key == accountPrincipals:
		return value.Str(accountRoot.ReplaceAllString(part.Text, "$1"))
	}
	return value.Str(part.Text)
}

// normalPolicyObject drops the entries that say nothing, and writes {"AWS": "*"} as "*".
func normalPolicyObject(object *value.Value) *value.Value {
	entries := map[string]*value.Value{}
	for key, item := range object.All() {
		optional := key == "Sid" || key == "Id" || key == "Condition"
		saysNothing := item.Kind == value.Null || (optional && item.Empty())
		if !saysNothing {
			entries[key] = normalPolicyPart(item, key)
		}
	}
	if principal := entries[accountPrincipals]; len(entries) == 1 && principal != nil && principal.Text == "*" {
		return principal
	}
	return value.NewMap(entries)
}

// normalPolicyList sorts a list and drops its repeats. A list of one is that one.
func normalPolicyList(list *value.Value, key string) *value.Value {
	items := make([]*value.Value, len(list.Items))
	for i, item := range list.Items {
		items[i] = normalPolicyPart(item, key)
	}
	slices.SortFunc(items, func(a, b *value.Value) int { return strings.Compare(a.String(), b.String()) })
	items = slices.CompactFunc(items, value.Same)
	if len(items) == 1 {
		return items[0]
	}
	return value.NewList(items...)
}
