package order_test

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/convert"
	"github.com/stackferry/stackferry/internal/convert/converttest"
	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
)

const providers = `
provider "aws" { region = "eu-west-1" }
provider "aws" {
  alias  = "us"
  region = "us-east-1"
}
provider "aws" {
  alias  = "asia"
  region = "ap-south-1"
}
`

// resource declares one of a type without its "aws_". place is "", "us" or "asia".
func resource(kind, name, place string, arguments ...string) string {
	provider := strings.TrimSuffix("provider = aws."+place, ".")
	return fmt.Sprintf("resource \"aws_%s\" %q {\n%s\n%s\n}\n", kind, name, provider, strings.Join(arguments, "\n"))
}

func policy(on string) string {
	return `policy = jsonencode({ Statement = [{ Effect = "Allow", Action = "s3:*", Resource = ` + on + ` }] })`
}

func root(t *testing.T, resources ...string) convert.Root {
	t.Helper()
	return converttest.Root(t, providers+strings.Join(resources, ""))
}

// deployed checks that a script can follow the report, and lists each turn as ALIAS: NAME NAME.
func deployed(t *testing.T, got converttest.Outcome) string {
	t.Helper()
	got.Complete()
	stacks := slices.SortedFunc(slices.Values(got.Result.Stacks), func(a, b report.Stack) int { return a.Order - b.Order })
	made := map[string]bool{}
	var turns []string
	for _, s := range stacks {
		for _, template := range s.After {
			if !made[template] {
				t.Errorf("%s has its turn before %s", s.Template, template)
			}
		}
		for _, p := range s.Parameters {
			if p.From == nil && p.Required || p.From != nil && !made[p.From.Template+"#"+p.From.Output] {
				t.Errorf("nothing gives %s its %+v", s.Template, p)
			}
		}
		made[s.Template] = true
		for _, o := range s.Outputs {
			made[s.Template+"#"+o.Name] = true
		}
		turn := s.Alias + ":"
		for _, r := range s.Resources {
			turn += " " + r.Address[strings.LastIndex(r.Address, ".")+1:]
		}
		turns = append(turns, turn)
	}
	return strings.Join(turns, " | ")
}

func expectTurns(t *testing.T, got converttest.Outcome, want string) {
	t.Helper()
	if turns := deployed(t, got); turns != want {
		t.Errorf("\n got %s\nwant %s", turns, want)
	}
}

// site has a certificate in America that is validated in a zone, and used in Europe.
func site(zoneID string) []string {
	return []string{
		resource("acm_certificate", "cert", "us", `domain_name = "a.org"`, `validation_method = "DNS"`),
		`locals { option = one(aws_acm_certificate.cert.domain_validation_options) }` + "\n",
		resource("route53_record", "proof", "", "zone_id = "+zoneID, "ttl = 60", "name = local.option.resource_record_name",
			"type = local.option.resource_record_type", "records = [local.option.resource_record_value]"),
		resource("api_gateway_domain_name", "edge", "", `domain_name = "a.org"`, "certificate_arn = aws_acm_certificate.cert.arn"),
		resource("route53_record", "www", "", "zone_id = "+zoneID, "ttl = 60", `name = "www.a.org"`, `type = "CNAME"`,
			"records = [aws_api_gateway_domain_name.edge.cloudfront_domain_name]"),
	}
}

func TestWhatWaitsForAnotherRegionIsALaterPhase(t *testing.T) {
	zone := resource("route53_zone", "zone", "", `name = "a.org"`)
	got := converttest.Run(t, root(t, append(site("aws_route53_zone.zone.zone_id"), zone)...))
	expectTurns(t, got, ": zone | us: cert proof | phase2: edge www")
	got.Says(diag.Phase, "in the report's order")
	if later := got.Result.Stacks[1]; later.Template != "cloudformation-phase2/template.json" || later.Region != "eu-west-1" {
		t.Errorf("got %s in %s", later.Template, later.Region)
	}
}

func TestAZoneIsLookedUpWhereItIsFirstNeeded(t *testing.T) {
	zone := `data "aws_route53_zone" "zone" { name = "a.org" }`
	source := root(t, append(site("data.aws_route53_zone.zone.zone_id"), zone)...)
	source.Helpers = true
	expectTurns(t, converttest.Run(t, source), "us: cert proof | : edge www")
}

func TestAResourceThatChangesItsPhaseIsReported(t *testing.T) {
	zone := resource("route53_zone", "zone", "", `name = "a.org"`)
	before := converttest.Run(t, root(t, append(site(`"Z1"`), zone)...))
	source := root(t, append(site("aws_route53_zone.zone.zone_id"), zone)...)
	source.Previous = before.Result.Stacks
	converttest.Run(t, source).Says(diag.Moved, "from cloudformation/template.json to cloudformation-phase2/template.json")

	source.Previous = converttest.Run(t, source).Result.Stacks
	converttest.Run(t, source).Complete()
}

func TestAnOverlayFollowsItsResourceIntoAPhase(t *testing.T) {
	source := root(t, append(site("aws_route53_zone.zone.zone_id"), resource("route53_zone", "zone", "", `name = "a.org"`))...)
	source.Edits.Overlays = []convert.File{{Name: "o.yaml", Data: []byte("Resources: {aws_route53_record.www: {Properties: {Comment: hello}}}")}}
	got := converttest.Run(t, source)
	got.Complete()
	if comment := got.At("cloudformation-phase2/template.json", "Resources", "aws_route53_record.www", "Properties", "Comment"); comment != "'hello'" {
		t.Errorf("got %q", comment)
	}
}

func TestAPolicySpellsOutWhatALaterStackMakes(t *testing.T) {
	source := func(name string) convert.Root {
		return root(t,
			resource("iam_policy", "send", "", policy("aws_sqs_queue.queue.arn")),
			resource("sns_topic", "topic", ""),
			resource("sqs_queue", "queue", "us", name),
			resource("cloudwatch_event_target", "target", "us", "rule = aws_cloudwatch_event_rule.rule.name", "arn = aws_sns_topic.topic.arn"),
			resource("cloudwatch_event_rule", "rule", "us", `schedule_expression = "rate(1 day)"`),
		)
	}
	got := converttest.Run(t, source(`name = "jobs"`))
	expectTurns(t, got, ": send topic | us: rule target queue")
	got.Has("Resources/aws_iam_policy.send/Properties/PolicyDocument/Statement",
		"[{'Action':'s3:*','Effect':'Allow','Resource':{'Fn::Sub':'arn:${AWS::Partition}:sqs:us-east-1:${AWS::AccountId}:jobs'}}]")
	got.Says(diag.OrderReversed, "aws_sqs_queue.queue")

	// A name that the other stack makes up cannot be spelled out, and nor can another account's ARN.
	expectTurns(t, converttest.Run(t, source(`name_prefix = "jobs"`)), ": topic | us: rule target queue | phase2: send")
	elsewhere := source(`name = "jobs"`)
	text, _ := fs.ReadFile(elsewhere.Files, "main.tf")
	elsewhere = converttest.Root(t, strings.Replace(string(text), `alias  = "us"`, "alias = \"us\"\nprofile = \"other\"", 1))
	expectTurns(t, converttest.Run(t, elsewhere), ": topic | us: rule target queue | phase2: send")
}

const trust = `assume_role_policy = jsonencode({ Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "s3.amazonaws.com" } }] })`

func replication(name, place, from, to string) string {
	return resource("s3_bucket_replication_configuration", name, place, "role = aws_iam_role.role.arn", "bucket = aws_s3_bucket."+from+".id",
		"rule {\nstatus = \"Enabled\"\ndestination { bucket = aws_s3_bucket."+to+".arn }\n}")
}

var buckets = resource("s3_bucket", "source", "", `bucket = "source"`) + resource("s3_bucket", "copy", "us", `bucket = "copy"`) +
	resource("iam_role", "role", "", trust) + replication("out", "", "source", "copy")

func TestAPrincipalAndADestinationMustExist(t *testing.T) {
	admit := resource("s3_bucket_policy", "admit", "us", "bucket = aws_s3_bucket.copy.id",
		`policy = jsonencode({ Statement = [{ Effect = "Allow", Action = "s3:*", Resource = "*", Principal = { AWS = aws_iam_role.role.arn } }] })`)
	may := resource("iam_role_policy", "may", "", "role = aws_iam_role.role.id", policy("[aws_s3_bucket.source.arn, aws_s3_bucket.copy.arn]"))
	expectTurns(t, converttest.Run(t, root(t, buckets, admit, may)), ": role | us: copy admit | phase2: may source out")
}

func TestBucketsThatReplicateBothWaysTakeASecondDeployment(t *testing.T) {
	got := converttest.Run(t, root(t, buckets, replication("back", "us", "copy", "source")))
	got.Complete()
	got.Says(diag.SecondDeployment, "aws_s3_bucket.copy")
	if slices.ContainsFunc(got.Diagnostics, func(d diag.Diagnostic) bool { return d.Code == diag.OrderReversed }) {
		t.Errorf("nothing is spelled out, yet it says %+v", got.Diagnostics)
	}
	later := got.Result.Stacks[1]
	if turns := []int{got.Order, later.Order, got.Again, later.Again}; !slices.Equal(turns, []int{1, 2, 3, 0}) {
		t.Errorf("the turns are %v", turns)
	}
	if p := got.Parameters[0]; p.Required || p.From == nil || p.From.Template != later.Template {
		t.Errorf("got %+v", p)
	}
	got.Has("Resources/aws_s3_bucket.source/Properties/ReplicationConfiguration", "{'Fn::If':['NoS3BucketCopyArn',{'Ref':'AWS::NoValue'},"+
		"{'Role':{'Fn::GetAtt':['aws_iam_role.role','Arn']},'Rules':[{'Destination':{'Bucket':{'Ref':'S3BucketCopyArn'}},'Prefix':'','Status':'Enabled'}]}]}")
}

func TestAnOutputGoesToTheLastStackThatItReads(t *testing.T) {
	got := converttest.Run(t, root(t,
		resource("sns_topic", "first", ""),
		resource("sns_topic", "second", "us", "display_name = aws_sns_topic.first.arn"),
		`output "both" { value = "${aws_sns_topic.first.arn} ${aws_sns_topic.second.arn}" }`,
	))
	expectTurns(t, got, ": first | us: second")
	if outputs := got.Result.Stacks[1].Outputs; len(outputs) != 1 || outputs[0].Name != "Both" {
		t.Errorf("got %+v", outputs)
	}
}

func TestAGuestsDependsOnMakesNoCycle(t *testing.T) {
	got := converttest.Run(t, root(t,
		resource("s3_bucket", "bucket", ""),
		resource("s3_bucket_versioning", "guest", "", "bucket = aws_s3_bucket.bucket.id", `versioning_configuration { status = "Enabled" }`,
			"depends_on = [aws_sns_topic.other]"),
		resource("sns_topic", "other", "us"),
		resource("sns_topic", "user", "us", "display_name = aws_s3_bucket.bucket.id"),
	))
	expectTurns(t, got, ": bucket guest | us: other user")
	got.Says(diag.OrderDropped, "aws_sns_topic.other")
}

func TestAnyOrderOfTerraformsCanBeDeployed(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 4))
	for range 40 {
		var topics []string
		for i := range 9 {
			var arguments []string
			if i > 0 {
				arguments = []string{
					fmt.Sprintf("display_name = aws_sns_topic.t%d.arn", random.IntN(i)),
					fmt.Sprintf("tags = { Peer = aws_sns_topic.t%d.arn }", random.IntN(i)),
				}
			}
			arguments = append(arguments, fmt.Sprintf(`name = "t%d"`, i))
			topics = append(topics, resource("sns_topic", fmt.Sprint("t", i), []string{"", "us", "asia"}[random.IntN(3)], arguments...))
		}
		if turns := deployed(t, converttest.Run(t, root(t, topics...))); strings.Count(turns, " t") != len(topics) {
			t.Errorf("got %s", turns)
		}
	}
}
