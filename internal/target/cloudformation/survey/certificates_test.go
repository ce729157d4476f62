package survey_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/convert/converttest"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
)

func run(t *testing.T, source string) converttest.Outcome {
	t.Helper()
	return converttest.Run(t, converttest.Root(t, source))
}

const optionsPath = "Resources/aws_acm_certificate.c/Properties/DomainValidationOptions"

// certificate declares one for some domains, and calls its validation options local.all.
func certificate(domain, alternatives string) string {
	return fmt.Sprintf(`
resource "aws_acm_certificate" "c" {
  domain_name               = %s
  subject_alternative_names = %s
  validation_method         = "DNS"
}
locals { all = aws_acm_certificate.c.domain_validation_options }
`, domain, alternatives)
}

// record declares those that an option gives. more holds count or for_each, and zone_id.
func record(option, more string) string {
	return fmt.Sprintf(`
resource "aws_route53_record" "r" {
  name    = %[1]s.resource_record_name
  type    = %[1]s.resource_record_type
  records = [%[1]s.resource_record_value]
  ttl     = 60
  %s
}
`, option, more)
}

const (
	inOneZone  = "\nzone_id = \"Z1\""
	forEachOne = "for_each = { for o in local.all : o.domain_name => o }"
)

func options(domainsAndZones ...string) string {
	var all []string
	for _, pair := range domainsAndZones {
		domain, zone, _ := strings.Cut(pair, " ")
		all = append(all, fmt.Sprintf("{'DomainName':'%s','HostedZoneId':'%s'}", domain, zone))
	}
	return "[" + strings.Join(all, ",") + "]"
}

func asksForRecords(got converttest.Outcome) bool {
	return strings.Contains(fmt.Sprint(got.Diagnostics), "add the DNS record")
}

func TestValidationRecordsBecomeOptions(t *testing.T) {
	one := certificate(`"a.org"`, "[]")
	three := certificate(`"www.b.org"`, `["*.a.org", "a.org", "www.b.org"]`)
	for name, c := range map[string]struct {
		source, want string
		incomplete   bool
	}{
		"by domain": {source: three + record("each.value", forEachOne+inOneZone) + `
resource "aws_acm_certificate_validation" "v" {
  certificate_arn         = aws_acm_certificate.c.arn
  validation_record_fqdns = [for r in aws_route53_record.r : r.fqdn]
}`, want: options("a.org Z1", "www.b.org Z1")},
		"a zone each": {
			source: three + record("each.value", forEachOne+"\n"+`zone_id = endswith(each.key, "a.org") ? "ZA" : "ZB"`),
			want:   options("a.org ZA", "www.b.org ZB"),
		},
		"filtered": {
			source:     three + record("each.value", `for_each = { for o in local.all : o.domain_name => o if o.domain_name == "*.a.org" }`+inOneZone),
			want:       options("a.org Z1"),
			incomplete: true,
		},
		"counted, in the set's order": {
			source: three + record("element(tolist(local.all), count.index)", "count = length(local.all)\n"+`zone_id = ["ZA", "ZA", "ZB"][count.index]`),
			want:   options("a.org ZA", "www.b.org ZB"),
		},
		"without repeats": {source: three + `
locals { plain = distinct([for k, o in local.all : merge(tomap(o), { domain_name = replace(o.domain_name, "*.", "") })]) }
` + record("element(local.plain, count.index)", "count = 2\n"+`zone_id = lookup({ "a.org" = "ZA" }, element(local.plain, count.index)["domain_name"], "ZB")`),
			want: options("a.org ZA", "www.b.org ZB"),
		},
		"the first":         {source: one + record("tolist(local.all)[0]", inOneZone), want: options("a.org Z1")},
		"the only one":      {source: one + record("one(local.all)", inOneZone), want: options("a.org Z1")},
		"an older provider": {source: one + record("local.all.0", inOneZone), want: options("a.org Z1")},
		"a wildcard alone":  {source: certificate(`"*.a.org"`, "null") + record("one(local.all)", inOneZone), want: options("*.a.org Z1")},
		"the first of a wildcard and its apex": {
			source: certificate(`"*.a.org"`, `["a.org"]`) + record("tolist(local.all)[0]", inOneZone),
			want:   options("a.org Z1"),
		},
		"a variable": {
			source: `variable "d" {}` + certificate("var.d", "[]") + record("one(local.all)", inOneZone),
			want:   "[{'DomainName':{'Ref':'D'},'HostedZoneId':'Z1'}]",
		},
		"variables with values": {
			source: `variable "d" { default = "a.org" }` + certificate("var.d", `["*.${var.d}"]`) + record("each.value", forEachOne+inOneZone),
			want:   options("a.org Z1"),
		},
	} {
		t.Run(name, func(t *testing.T) {
			got := run(t, c.source)
			got.Complete()
			got.Has(optionsPath, c.want)
			got.Says(diag.StackDiffers, "outlive the stack")
			if asksForRecords(got) != c.incomplete || strings.Contains(got.At(got.Template), "RecordSet") {
				t.Errorf("got %s and %+v", got.At(got.Template), got.Diagnostics)
			}
		})
	}
}

func TestAnotherRecordIsNotSwallowed(t *testing.T) {
	two := certificate(`"a.org"`, `["b.org"]`)
	exact := record("tolist(local.all)[0]", inOneZone)
	for name, source := range map[string]string{
		"another type":     strings.Replace(exact, "tolist(local.all)[0].resource_record_type", `"TXT"`, 1),
		"another name":     strings.Replace(exact, "tolist(local.all)[0].resource_record_name", `"x.a.org"`, 1),
		"another value":    strings.Replace(exact, "[0].resource_record_value", "[1].resource_record_value", 1),
		"a further value":  strings.Replace(exact, "resource_record_value]", `resource_record_value, "x"]`, 1),
		"a routing policy": record("tolist(local.all)[0]", "set_identifier = \"a\"\nweighted_routing_policy { weight = 1 }"+inOneZone),
		"a private zone": record("tolist(local.all)[0]", "zone_id = aws_route53_zone.z.id") + `
resource "aws_route53_zone" "z" {
  name = "a.org"
  vpc { vpc_id = "vpc-1" }
}`,
	} {
		t.Run(name, func(t *testing.T) {
			got := run(t, two+source)
			got.Has(optionsPath, "")
			got.Says(diag.NoSuchAttribute, "does not tell the validation records")
			if got.Status == report.Complete || !asksForRecords(got) {
				t.Errorf("got %+v", got.Diagnostics)
			}
		})
	}
}

func TestTheSameRecordInASecondZoneStays(t *testing.T) {
	got := run(t, certificate(`"a.org"`, "[]")+record("one(local.all)", "count = 2\nzone_id = \"Z${count.index}\""))
	got.Has(optionsPath, options("a.org Z0"))
	got.Has("Resources/aws_route53_record.r[1]/Properties/HostedZoneId", "'Z1'")
	got.Says(diag.NoSuchAttribute, "in one public zone")
}

func TestARecordOfAnotherRegionButNotOfAnotherAccount(t *testing.T) {
	source := `
provider "aws" { region = "us-east-1" }
provider "aws" {
  alias  = "dns"
  region = "eu-west-1"
}` + certificate(`"a.org"`, "[]") + record("one(local.all)", "provider = aws.dns"+inOneZone)
	got := run(t, source)
	got.Complete()
	got.Has(optionsPath, options("a.org Z1"))

	got = run(t, strings.Replace(source, `alias  = "dns"`, "alias = \"dns\"\nprofile = \"dns\"", 1))
	got.Has(optionsPath, "")
	got.Says(diag.RuleCheck, "another account")
}

func TestAPlanAddsTheDomainToItsAlternatives(t *testing.T) {
	const plan = `{"format_version": "1.2", "planned_values": {}, "resource_changes": [{
		"address": "aws_acm_certificate.c", "mode": "managed", "type": "aws_acm_certificate", "name": "c",
		"provider_name": "registry.terraform.io/hashicorp/aws",
		"change": {"actions": ["create"], "after": {"domain_name": "a.org", "validation_method": "DNS", "subject_alternative_names": ["a.org", "b.org"]}}
	}]}`
	for alternatives, want := range map[string]report.StackStatus{
		`["b.org"]`:          report.Complete,
		`["b.org", "a.org"]`: report.Complete,
		`["c.org"]`:          report.Incomplete,
	} {
		root := converttest.Root(t, certificate(`"a.org"`, alternatives))
		root.Plan = &convert.File{Data: []byte(plan)}
		if got := converttest.Run(t, root); got.Status != want {
			t.Errorf("%s is %s: %+v", alternatives, got.Status, got.Diagnostics)
		}
	}
}
