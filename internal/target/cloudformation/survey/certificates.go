package survey

import (
	"slices"
	"strings"

	"github.com/zclconf/go-cty/cty"

	"github.com/stackferry/stackferry/internal/graph"
	"github.com/stackferry/stackferry/internal/model/value"
)

// plainRecordArguments are all that a record may have if CloudFormation is to make it for a certificate.
var plainRecordArguments = []string{"allow_overwrite", "name", "records", "timeouts", "ttl", "type", "zone_id"}

// validation is what the root's records do for one certificate.
type validation struct {
	// domains gives, by recordKey, the domain under which the record is asked for.
	domains map[string]*value.Value
	// zones gives, by recordKey, the zone that a record puts it in.
	zones map[string]*value.Value
}

// findValidationRecords finds the Route 53 records that only validate a certificate of the root.
//
// Such a record learns its "certificate", and the first for each domain that "domain". A
// certificate learns whether it has "some_records", and whether it has "all_records".
func findValidationRecords(g *graph.Graph, all directory) {
	validations := map[*graph.Resource]*validation{}
	for _, record := range g.Resources {
		certificate, key := validatedBy(record, all)
		if certificate == nil {
			continue
		}
		if record.Placement.Account != certificate.Placement.Account {
			record.Note("other_account", value.True)
			continue
		}
		if validations[certificate] == nil {
			validations[certificate] = newValidation(certificate)
		}
		validations[certificate].take(record, certificate, key)
	}
	for certificate, v := range validations {
		certificate.Note("some_records", value.Boolean(len(v.zones) > 0))
		certificate.Note("all_records", value.Boolean(len(v.zones) > 0 && len(v.zones) == len(v.domains)))
	}
}

func newValidation(certificate *graph.Resource) *validation {
	v := &validation{domains: map[string]*value.Value{}, zones: map[string]*value.Value{}}
	alternatives := certificate.Args.Get("subject_alternative_names")
	if alternatives != nil {
		alternatives = alternatives.Defaults()
	}
	for _, domain := range domainsOf(certificate.Args.Get("domain_name"), alternatives) {
		// CloudFormation fails if it is asked for a record twice, so the apex stands for its wildcard.
		key := recordKey(domain)
		if v.domains[key] == nil || !strings.HasPrefix(spelling(domain), wildcard) {
			v.domains[key] = domain
		}
	}
	return v
}

// take makes a record a part of the certificate, unless that has it in another zone already.
func (v *validation) take(record, certificate *graph.Resource, key string) {
	zone := record.Args.Get("zone_id")
	earlier := v.zones[key]
	if v.domains[key] == nil || earlier != nil && earlier.String() != zone.String() {
		return
	}
	if earlier == nil {
		v.zones[key] = zone
		record.Note("domain", v.domains[key])
	}
	record.Note("certificate", value.NewRef(certificate.Address, []string{"arn"}, cty.String))
	record.Placement = certificate.Placement // Route 53 has no regions
}

// validatedBy returns the certificate of which a resource is exactly a validation record, and
// that record's key. It returns nil for any other resource.
func validatedBy(record *graph.Resource, all directory) (certificate *graph.Resource, key string) {
	if record.Type != "aws_route53_record" || record.Role != graph.Managed {
		return nil, ""
	}
	name := record.Args.Get("name")
	values := record.Args.Get("records").Elements()
	if !isField(name, recordName) || len(values) != 1 || !isField(values[0], recordValue) {
		return nil, ""
	}
	if name.Text != values[0].Text || name.Keys[1] != values[0].Keys[1] || !isPlain(record, all) {
		return nil, ""
	}
	return all[name.Instance()], name.Keys[1]
}

// isField reports whether a value, which may be nil, is a field of one of ValidationOptions.
func isField(v *value.Value, field string) bool {
	if v == nil || v.Kind != value.Ref || v.Instance().Type() != "aws_acm_certificate" {
		return false
	}
	return len(v.Keys) == 3 && v.Keys[0] == OptionsAttribute && v.Keys[2] == field
}

// isPlain reports whether a record is a CNAME with no routing policy, in a zone that may be public.
func isPlain(record *graph.Resource, all directory) bool {
	for name, argument := range record.Args.All() {
		if isSet(argument) && !slices.Contains(plainRecordArguments, name) {
			return false
		}
	}
	zoneID := record.Args.Get("zone_id")
	if zoneID == nil || record.Args.TextAt("type") != recordType {
		return false
	}
	zone := all[zoneID.Owner()]
	return zone == nil || !isSet(zone.Args.Get("vpc"))
}
