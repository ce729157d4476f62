package handover_test

import (
	"strings"
	"testing"

	"github.com/stackferry/stackferry/internal/convert/converttest"
	"github.com/stackferry/stackferry/internal/model/diag"
)

func TestAnImportGeneratesNoValueThatIsLive(t *testing.T) {
	const source = `
resource "random_pet" "name" {}
resource "random_password" "p" { length = 20 }
resource "aws_rds_cluster" "db" {
  cluster_identifier = random_pet.name.id
  engine             = "aurora-mysql"
  master_password    = random_password.p.result
}`
	root := applied(t, source,
		live{"random_pet", "name", `{"id": "calm-owl"}`},
		live{"random_password", "p", `{"id": "none", "length": 20, "result": "CANARY-canary-1234"}`},
		live{"aws_rds_cluster", "db", `{"id": "calm-owl", "cluster_identifier": "calm-owl", "engine": "aurora-mysql"}`})
	root.Helpers = true
	o := converttest.Run(t, root)
	o.Has("Resources/aws_rds_cluster.db/Properties/DBClusterIdentifier", "'calm-owl'")
	o.Has("Resources/aws_rds_cluster.db/Properties/MasterUserPassword", "{'Ref':'RandomPasswordPResult'}")
	o.Says(diag.DataParameter, "the live resources have Terraform's value")
	if text := o.At(o.Template); strings.Contains(text, "SecretsManager") || strings.Contains(text, "CANARY") {
		t.Errorf("got %s", text)
	}
}
