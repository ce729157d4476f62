package main

import (
	"fmt"
	"os"
	"path/filepath"
)

// networks calls terraform-aws-vpc, with six subnets and NAT gateways in each instance.
func networks(instances int) files {
	return files{"main.tf": fmt.Sprintf(`
provider "aws" { region = "eu-west-1" }
module "network" {
  source             = "./vpc"
  count              = %d
  name               = "network-${count.index}"
  cidr               = cidrsubnet("10.0.0.0/8", 12, count.index)
  azs                = ["eu-west-1a", "eu-west-1b", "eu-west-1c"]
  private_subnets    = [for i in range(3) : cidrsubnet("10.0.0.0/8", 16, count.index * 16 + i)]
  public_subnets     = [for i in range(3) : cidrsubnet("10.0.0.0/8", 16, count.index * 16 + 8 + i)]
  enable_nat_gateway = true

  # CloudFormation has no type for these.
  manage_default_network_acl    = false
  manage_default_route_table    = false
  manage_default_security_group = false
}
`, instances)}
}

// coreWorks converts one root of many large modules, on one core and on two: in one process, and then on workers.
func (b bench) coreWorks() []work {
	lacks := ""
	if b.vpcModule == "" {
		lacks = "-vpc DIR"
	}
	onCores := func(cores int) func() run {
		return func() run {
			dir := b.writeNetworks(300)
			return b.withCache(func(env []string) cost {
				return b.submit(append(env, fmt.Sprint("GOMAXPROCS=", cores)), "--repo", dir, "--dir", ".")
			})
		}
	}
	// Two cores of a virtual machine may be far from twice one. This shows how far.
	sideBySide := func() run {
		alone := onCores(1)()
		return func() cost {
			other := make(chan cost)
			go func() { other <- alone() }()
			own := alone()
			own.wall = max(own.wall, (<-other).wall)
			return own
		}
	}
	onWorkers := func(workers int) func() run {
		return func() run { return b.cluster(workers, "--repo", b.writeNetworks(300), "--dir", ".") }
	}
	return []work{
		{name: "300 instances of terraform-aws-vpc, on one core", lacks: lacks, prepare: onCores(1)},
		{name: "300 instances of terraform-aws-vpc, on two cores", lacks: lacks, prepare: onCores(2), target: target{speed: 1.5}},
		{name: "300 instances of terraform-aws-vpc, twice at once on one core each", lacks: lacks, prepare: sideBySide},
		{name: "300 instances of terraform-aws-vpc, on one worker of one core", lacks: lacks, prepare: onWorkers(1)},
		{name: "300 instances of terraform-aws-vpc, on two workers of one core", lacks: lacks, prepare: onWorkers(2), target: target{speed: 1.3}},
	}
}

// writeNetworks writes a root beside a copy of the module's own files, and returns its path.
func (b bench) writeNetworks(instances int) string {
	estate := networks(instances)
	for _, entry := range must(os.ReadDir(b.vpcModule)) {
		if filepath.Ext(entry.Name()) == ".tf" {
			estate["vpc/"+entry.Name()] = string(must(os.ReadFile(filepath.Join(b.vpcModule, entry.Name()))))
		}
	}
	return b.write("networks", estate)
}
