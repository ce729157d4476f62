package main

import (
	"io"
	"maps"
	"strings"
	"testing"
)

func TestCommands(t *testing.T) {
	for command, want := range map[string]string{
		"find ecs v_switch":                       "ALIYUN::ECS::VSwitch\n",
		"show -pair aws_sqs_queue":                "\nAWS::SQS::Queue identifier=QueueUrl",
		"show -depth 1 AWS::EC2::VPC":             " Tags [{}]...\n",
		"show AWS::EC2::VPC/Tags/Key":             "AWS::EC2::VPC/Tags/Key str!\n",
		"draft -stdout alicloud_vpc":              "  cidr_block: CidrBlock\n",
		"draft -stdout aws_vpc AWS::EC2::Subnet":  "To: AWS::EC2::Subnet}",
		"draft -stdout openstack_lb_listener_v2 ": "  loadbalancer_id: loadbalancer\n",
	} {
		var out strings.Builder
		if err := run(strings.Fields(command), &out); err != nil || !strings.Contains(out.String(), want) {
			t.Errorf("%s: want %q, got %v:\n%s", command, want, err, &out)
		}
	}
}

func TestBadInputIsExplained(t *testing.T) {
	dir := t.TempDir()
	broken := writeFile(t, dir, "broken.json", "{")
	empty := writeFile(t, dir, "empty.json", "{}")
	for want, args := range map[string][]string{
		"usage":                  nil,
		"rulegen find":           {"show", "aws_nothing"},
		"there is no Nothing":    {"show", "AWS::EC2::VPC/Tags/Key/Nothing"},
		"use ros":                {"draft", "-rules", dir, "azure"},
		"name one":               {"draft", "-stdout", "aws_security_group_rule"},
		"broken.json":            {"distil", "-out", dir, "-aws", broken},
		"holds no types":         {"distil", "-out", dir, "-heat", empty},
		"the format is 0":        {"distil", "-out", dir, "-ros", empty},
		"needs -cfn-lint":        {"distil", "-out", dir, "-cloudformation", empty},
		"the first line must be": {"pair", "-pairs", empty},
	} {
		if err := run(args, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", args, err, want)
		}
	}
}

func TestTableRows(t *testing.T) {
	pairs := map[string]string{"aws_subnet": unpaired}
	err := addTable(pairs, writeFile(t, t.TempDir(), "t.tsv", "type\tblocks\tto\n"+
		"aws_vpc\t1\tAWS::EC2::VPC\n"+
		"aws_subnet\t1\tAWS::EC2::Subnet\n"+
		"aws_s3_bucket_acl\t1\tfold:AWS::S3::Bucket\n"+
		"aws_security_group_rule\t1\tA|B\n"+
		"aws_route\t1\tnone\n"))
	want := map[string]string{
		"aws_vpc": "AWS::EC2::VPC", "aws_subnet": unpaired, "aws_s3_bucket_acl": unpaired, "aws_security_group_rule": unpaired,
	}
	if err != nil || !maps.Equal(pairs, want) {
		t.Errorf("got %v, %v", pairs, err)
	}
}

func TestCommittedPairsNameKnownTypes(t *testing.T) {
	pairs, err := parsePairs(pairsFile, pairsText)
	if err != nil {
		t.Fatal(err)
	}
	for from, to := range pairs {
		target, err := providerTarget(from)
		if err != nil {
			t.Error(err)
		} else if to != unpaired && target.service.Type(to) == nil {
			t.Errorf("%s: %s has no type %s", from, target.name, to)
		}
	}
}
