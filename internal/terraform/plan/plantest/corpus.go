package plantest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Corpus is a folder of real roots and plans.
type Corpus string

// Root is a root module, in the folder Dir below Top, with the file of a plan for it.
type Root struct{ Top, Dir, Plan string }

// Glob lists the files that match a pattern. There must be one.
func (c Corpus) Glob(t *testing.T, pattern string) []string {
	t.Helper()
	found := Must(filepath.Glob(filepath.Join(string(c), pattern)))(t)
	if len(found) == 0 {
		t.Fatalf("nothing matches %s", pattern)
	}
	return found
}

// StoredRoots lists the roots whose source the corpus holds.
func (c Corpus) StoredRoots(t *testing.T) []Root {
	patterns := []string{
		"language/*/plan.json", "language/*/applied.json", "rostran/*/plan.json", "openstack/cluster/plan.json", "aws/webshop/*.json",
	}
	var roots []Root
	for _, pattern := range patterns {
		for _, file := range c.Glob(t, pattern) {
			roots = append(roots, Root{Top: filepath.Join(filepath.Dir(file), "src"), Dir: ".", Plan: file})
		}
	}
	return roots
}

// PublicRoots lists the roots whose source is in public repositories. It skips the test without checkouts of those.
func (c Corpus) PublicRoots(t *testing.T) []Root {
	checkouts := os.Getenv("STACKFERRY_CORPUS")
	if checkouts == "" {
		t.Skip("STACKFERRY_CORPUS names no folder of public repositories, laid out as owner+name")
	}
	var roots []Root
	add := func(repo, dir, pattern string) {
		top := filepath.Join(checkouts, strings.Replace(repo, "/", "+", 1))
		for _, file := range c.Glob(t, pattern) {
			roots = append(roots, Root{Top: top, Dir: dir, Plan: file})
		}
	}
	const repoColumn, dirColumn, planColumn = 0, 2, 5
	table := Must(os.ReadFile(c.Glob(t, "alicloud/repos.tsv")[0]))(t)
	for line := range strings.Lines(string(table)) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if len(fields) > planColumn && strings.HasSuffix(fields[planColumn], ".gz") {
			add(fields[repoColumn], fields[dirColumn], "alicloud/plans/"+fields[planColumn])
		}
	}
	const modules = "terraform-aws-modules/terraform-aws-"
	add(modules+"vpc", "examples/simple", "aws/vpc-simple/*.gz")
	add(modules+"vpc", "examples/complete", "aws/vpc-complete/*.gz")
	add(modules+"security-group", "examples/http", "aws/sg-http/*.gz")
	add(modules+"iam", "examples/iam-role", "aws/iam-role/*.gz")
	add(modules+"s3-bucket", "examples/complete", "aws/s3-complete/*.gz")
	add("aws-samples/serverless-patterns", "sns-sqs-fanout-tf", "aws/sns-sqs-fanout/*.gz")
	add("brikis98/terraform-up-and-running-code",
		"code/terraform/02-intro-to-terraform-syntax/webserver-cluster", "aws/webserver-cluster/*.gz")
	return roots
}
