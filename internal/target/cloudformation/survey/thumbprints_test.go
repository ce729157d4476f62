package survey_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/model/diag"
	"github.com/stackferry/stackferry/internal/report"
)

const (
	cluster = `
resource "aws_eks_cluster" "c" {
  name     = "c"
  role_arn = "arn:aws:iam::123456789012:role/c"
  vpc_config { subnet_ids = ["subnet-1", "subnet-2"] }
}
`
	clusterIssuer  = "aws_eks_cluster.c.identity[0].oidc[0].issuer"
	thumbprintPath = "Resources/aws_iam_openid_connect_provider.p/Properties/ThumbprintList"
)

func oidcProvider(issuer, server, thumbprints string) string {
	return cluster + fmt.Sprintf(`
data "tls_certificate" "t" { url = %s }
locals { chain = data.tls_certificate.t.certificates }
resource "aws_iam_openid_connect_provider" "p" {
  url             = %s
  client_id_list  = ["sts.amazonaws.com"]
  thumbprint_list = %s
}
output "url" { value = aws_iam_openid_connect_provider.p.url }
`, server, issuer, thumbprints)
}

func TestTheIssuersThumbprintIsLeftToIAM(t *testing.T) {
	for _, thumbprints := range []string{
		"[local.chain[0].sha1_fingerprint]",
		"local.chain[*].sha1_fingerprint",
		"[for c in local.chain : c.sha1_fingerprint]",
		"[local.chain[length(local.chain) - 1].sha1_fingerprint]",
		"distinct(concat(local.chain[*].sha1_fingerprint, []))",
	} {
		for issuer, server := range map[string]string{clusterIssuer: clusterIssuer, `"https://id.a.org"`: `"https://id.a.org/.well-known/jwks"`} {
			t.Run(thumbprints+issuer, func(t *testing.T) {
				got := run(t, oidcProvider(issuer, server, thumbprints))
				got.Complete()
				if list := got.At(got.Template, strings.Split(thumbprintPath, "/")...); list != "" && !strings.Contains(list, "AWS::NoValue") {
					t.Errorf("got %s", list)
				}
				if slices.ContainsFunc(got.Parameters, func(p report.Parameter) bool { return p.Required }) {
					t.Errorf("got %+v", got.Parameters)
				}
				got.Says(diag.StackDiffers, "IAM fetches the thumbprint")
			})
		}
	}
}

func TestAThumbprintCanStillBeGiven(t *testing.T) {
	const name = "TlsCertificateTCertificates0Sha1Fingerprint"
	source := oidcProvider(`"https://id.a.org"`, `"https://id.a.org"`, "[local.chain[0].sha1_fingerprint]")
	got := run(t, source)
	got.Has(thumbprintPath, "{'Fn::If':['No"+name+"',{'Ref':'AWS::NoValue'},[{'Ref':'"+name+"'}]]}")
	got.Has("Parameters/"+name+"/Default", "''")

	got = run(t, source+`output "print" { value = local.chain[0].sha1_fingerprint }`)
	got.Has(thumbprintPath, "[{'Ref':'"+name+"'}]")
	got.Has("Parameters/"+name+"/Default", "")
}

func TestOtherThumbprintsAreKept(t *testing.T) {
	pinned := strings.Repeat("a", 40)
	got := run(t, oidcProvider(`"https://id.a.org"`, `"https://id.b.org"`, "[local.chain[0].sha1_fingerprint]"))
	got.Has(thumbprintPath, "[{'Ref':'TlsCertificateTCertificates0Sha1Fingerprint'}]")
	got.Has("Outputs/Url/Value", "'id.a.org'")

	got = run(t, oidcProvider(`"https://id.a.org"`, `"https://id.a.org"`, `["`+pinned+`", local.chain[0].sha1_fingerprint]`))
	got.Has(thumbprintPath, "['"+pinned+"',{'Ref':'TlsCertificateTCertificates0Sha1Fingerprint'}]")
}

func TestAProvidersURLReadsBackWithoutItsScheme(t *testing.T) {
	got := run(t, oidcProvider(clusterIssuer, clusterIssuer, "[]"))
	got.Has("Outputs/Url/Value", "{'Fn::Join':['',{'Fn::Split':['https://',{'Fn::GetAtt':['aws_eks_cluster.c','OpenIdConnectIssuerUrl']}]}]}")
}
