package survey

import (
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/expr"
	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/value"
	"github.com/stackferry/stackferry/internal/target/spec"
)

// The attribute in which a certificate lists its validation records, and the fields of each.
const (
	OptionsAttribute = "domain_validation_options"
	recordName       = "resource_record_name"
	recordValue      = "resource_record_value"
	recordType       = "CNAME"
)

const wildcard = "*."

// ValidationOptions gives a certificate's domain_validation_options as the provider plans
// them: one for each domain, with a record that only the service knows.
func ValidationOptions(in spec.Instance) *value.Value {
	e := in.Evaluator()
	if e.Shape(in.Arg("validation_method")).Text != "DNS" {
		return nil
	}
	alternatives := e.Shape(in.Arg("subject_alternative_names"))
	if alternatives.Pending() {
		return expr.Unknown("listing the certificate's domains", alternatives).Typed(cty.Set(optionType))
	}
	domains := domainsOf(in.Arg("domain_name"), alternatives)
	switch len(domains) {
	case 0:
		return nil
	case 1: // older providers have a list, which takes an index
		option := optionFor(in.Address(), domains[0])
		return value.NewList(option).Typed(cty.List(optionType))
	}
	options := make([]*value.Value, len(domains))
	inOrder := true
	for i, domain := range domains {
		known, ok := e.Known(domain) // the order, and which share a record, depend on it
		inOrder = inOrder && ok
		options[i] = optionFor(in.Address(), known)
	}
	set := value.NewList(options...).Typed(cty.Set(optionType))
	if !inOrder {
		return set.Disordered()
	}
	return set
}

var optionType = cty.Object(map[string]cty.Type{
	"domain_name":          cty.String,
	recordName:             cty.String,
	"resource_record_type": cty.String,
	recordValue:            cty.String,
})

func optionFor(certificate addr.Instance, domain *value.Value) *value.Value {
	field := func(name string) *value.Value {
		path := []string{OptionsAttribute, recordKey(domain), name}
		return value.NewRef(certificate, path, cty.String).With(value.NotNull | value.NotEmpty)
	}
	return value.NewMap(map[string]*value.Value{
		"domain_name":          domain,
		recordName:             field(recordName),
		"resource_record_type": value.Str(recordType),
		recordValue:            field(recordValue),
	})
}

// domainsOf lists a certificate's domains, each once, or returns nil if their number is not
// known. They are in the order of Terraform's set, whose first field is the domain.
func domainsOf(name, alternatives *value.Value) []*value.Value {
	if name == nil || name.Empty() || name.Is(value.Secret) {
		return nil
	}
	if alternatives != nil && (alternatives.Pending() || alternatives.Is(value.Secret)) {
		return nil
	}
	domains := append([]*value.Value{name}, alternatives.Elements()...)
	if slices.ContainsFunc(domains, func(domain *value.Value) bool { return domain.Find(value.Opaque) != nil }) {
		return nil
	}
	slices.SortStableFunc(domains, func(a, b *value.Value) int { return strings.Compare(spelling(a), spelling(b)) })
	return slices.CompactFunc(domains, func(a, b *value.Value) bool { return spelling(a) == spelling(b) })
}

// spelling gives a domain as text, with the address of each part that is not known in brackets.
func spelling(domain *value.Value) string {
	domain = domain.Defaults()
	switch {
	case domain.Scalar():
		return domain.Text
	case domain.Kind != value.Concat:
		return "(" + domain.String() + ")"
	}
	var text strings.Builder
	for _, part := range domain.Items {
		text.WriteString(spelling(part))
	}
	return text.String()
}

// recordKey tells a certificate's records apart. A wildcard has the same record as its apex.
func recordKey(domain *value.Value) string { return strings.TrimPrefix(spelling(domain), wildcard) }
