package survey_test

import (
	"fmt"
	"testing"
)

func TestARecordsNameIsCompletedByTheZoneThatIsLookedUp(t *testing.T) {
	for _, c := range []struct{ zone, name, want string }{
		{`"a.org."`, `"www"`, "'www.a.org'"},
		{`"a.org"`, `"eu.api"`, "'eu.api.a.org'"},
		{`"a.org"`, `""`, "'a.org'"},
		{`"a.org"`, `"www.a.org."`, "'www.a.org.'"},
		{`"a.org"`, `"${var.d}.a.org"`, "{'Fn::Sub':'${D}.a.org'}"},
		{`"${var.d}."`, `"www.${var.d}"`, "{'Fn::Sub':'www.${D}'}"},
		{`var.d`, `"www${var.d}"`, "{'Ref':'Route53RecordRName'}"},
		{`"a.org"`, `var.d`, "{'Ref':'Route53RecordRName'}"},
	} {
		got := run(t, fmt.Sprintf(`
variable "d" { type = string }
data "aws_route53_zone" "z" { name = %s }
resource "aws_route53_record" "r" {
  zone_id = data.aws_route53_zone.z.zone_id
  name    = %s
  type    = "A"
  ttl     = 60
  records = ["192.0.2.1"]
}`, c.zone, c.name))
		got.Has("Resources/aws_route53_record.r/Properties/Name", c.want)
	}
}
