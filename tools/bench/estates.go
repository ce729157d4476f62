package main

import (
	"fmt"
	"strings"
)

// octetValues is how many values one part of an IP address has.
const octetValues = 256

// files holds the text of an estate's files, by path.
type files map[string]string

// repeat joins the texts of n items.
func repeat(n int, item func(i int) string) string {
	var text strings.Builder
	for i := range n {
		text.WriteString(item(i))
	}
	return text.String()
}

// plainBlocks makes about 120 bytes a block.
func plainBlocks(n int) files { return files{"main.tf": vpcs(n, "vpc")} }

func vpcs(n int, name string) string {
	const block = `resource "alicloud_vpc" "v%d" {
  vpc_name    = "%s-%[1]d"
  cidr_block  = "10.%[3]d.0.0/16"
  description = "plain"
}

`
	return repeat(n, func(i int) string { return fmt.Sprintf(block, i, name, i%octetValues) })
}

// hubAndModules makes one network, and instances of a module of ten resources that refer to it.
func hubAndModules(instances int) files {
	return files{
		"main.tf": fmt.Sprintf(`
resource "alicloud_vpc" "hub" { cidr_block = "10.0.0.0/8" }
module "app" {
  source = "./app"
  count  = %d
  index  = count.index
  vpc_id = alicloud_vpc.hub.id
}
`, instances),
		"app/main.tf": `
variable "index" { type = number }
variable "vpc_id" { type = string }
resource "alicloud_vswitch" "this" {
  count        = 2
  vpc_id       = var.vpc_id
  vswitch_name = "app-${var.index}-${count.index}"
  cidr_block   = cidrsubnet("10.0.0.0/8", 16, var.index * 2 + count.index)
  zone_id      = "cn-hangzhou-h"
  tags         = { app = "app-${var.index}" }
}
resource "alicloud_security_group" "this" {
  vpc_id              = var.vpc_id
  security_group_name = "app-${var.index}"
}
resource "alicloud_security_group_rule" "this" {
  count             = 7
  type              = "ingress"
  ip_protocol       = "tcp"
  port_range        = "${8000 + count.index}/${8000 + count.index}"
  cidr_ip           = "192.0.2.0/24"
  security_group_id = alicloud_security_group.this.id
}
`}
}

// manyRoots makes roots that all differ, so that none is served from another's result.
func manyRoots(n, resources int) files {
	estate := files{}
	for i := range n {
		estate[fmt.Sprintf("root%d/main.tf", i)] = vpcs(resources, fmt.Sprint("root", i))
	}
	return estate
}

// shapes are sources whose references could make a conversion take quadratic time.
var shapes = []struct {
	name   string
	source func(n int) string
}{
	{"A chain of references", chain},
	{"A count indexing another", pairedCounts},
	{"A splat", splat},
}

func chain(n int) string {
	const first = `resource "alicloud_security_group" "g0" {}` + "\n"
	const next = `resource "alicloud_security_group" "g%d" { description = alicloud_security_group.g%d.id }` + "\n"
	return first + repeat(n-1, func(i int) string { return fmt.Sprintf(next, i+1, i) })
}

func pairedCounts(n int) string {
	return fmt.Sprintf(`
resource "alicloud_vpc" "a" { count = %d }
resource "alicloud_security_group" "b" {
  count       = %[1]d
  vpc_id      = alicloud_vpc.a[count.index].id
  description = element(alicloud_vpc.a[*].id, count.index)
}
`, n)
}

func splat(n int) string {
	return fmt.Sprintf(`resource "alicloud_vpc" "a" { count = %d }
output "all" { value = join(",", alicloud_vpc.a[*].id) }
`, n)
}
