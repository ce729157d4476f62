package main

import (
	"fmt"
	"path/filepath"
	"strings"
)

func repeat(n int, item func(i int) string) string {
	var text strings.Builder
	for i := range n {
		text.WriteString(item(i))
	}
	return text.String()
}

// plainBlocks makes about 120 bytes a block.
func plainBlocks(n int) map[string]string { return map[string]string{"main.tf": vpcs(n, "vpc")} }

func vpcs(n int, name string) string {
	return repeat(n, func(i int) string {
		return fmt.Sprintf("resource \"alicloud_vpc\" \"v%d\" {\n  vpc_name    = \"%s-%d\"\n  cidr_block  = \"10.%d.0.0/16\"\n  description = \"plain\"\n}\n\n", i, name, i, i%256)
	})
}

func hubAndModules(instances int) map[string]string {
	return map[string]string{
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
func manyRoots(n, resources int) map[string]string {
	files := map[string]string{}
	for i := range n {
		files[fmt.Sprintf("root%d/main.tf", i)] = vpcs(resources, fmt.Sprint("root", i))
	}
	return files
}

func (b *bench) manifest(n, resources int) string {
	dir := b.write("bulk", manyRoots(n, resources))
	list := repeat(n, func(i int) string { return filepath.Join(dir, fmt.Sprint("root", i)) + "\n" })
	return filepath.Join(b.write("bulk", map[string]string{"manifest.txt": list}), "manifest.txt")
}

var shapes = []struct {
	name   string
	source func(n int) string
}{
	{"A chain of references", func(n int) string {
		return "resource \"alicloud_security_group\" \"g0\" {}\n" + repeat(n-1, func(i int) string {
			return fmt.Sprintf("resource \"alicloud_security_group\" \"g%d\" { description = alicloud_security_group.g%d.id }\n", i+1, i)
		})
	}},
	{"A count indexing another", func(n int) string {
		return fmt.Sprintf(`
resource "alicloud_vpc" "a" { count = %d }
resource "alicloud_security_group" "b" {
  count       = %[1]d
  vpc_id      = alicloud_vpc.a[count.index].id
  description = element(alicloud_vpc.a[*].id, count.index)
}
`, n)
	}},
	{"A splat", func(n int) string {
		return fmt.Sprintf("resource \"alicloud_vpc\" \"a\" { count = %d }\noutput \"all\" { value = join(\",\", alicloud_vpc.a[*].id) }\n", n)
	}},
}

// largePlan writes the plan of a module that is called until the JSON has the given
// size. Its instances have every attribute that the aws provider gives a subnet.
func largePlan(size int) map[string]string {
	const unset = `"assign_ipv6_address_on_creation":false,"customer_owned_ipv4_pool":null,"enable_dns64":false,"enable_lni_at_device_index":null,` +
		`"enable_resource_name_dns_a_record_on_launch":false,"enable_resource_name_dns_aaaa_record_on_launch":false,"ipv4_ipam_pool_id":null,"ipv4_netmask_length":null,` +
		`"ipv6_ipam_pool_id":null,"ipv6_native":false,"ipv6_netmask_length":null,"map_customer_owned_ip_on_launch":null,"map_public_ip_on_launch":false,"outpost_arn":null,` +
		`"region":"us-east-1","timeouts":null`
	const unknown = `{"arn":true,"availability_zone_id":true,"id":true,"ipv6_cidr_block":true,"ipv6_cidr_block_association_id":true,"owner_id":true,` +
		`"private_dns_hostname_type_on_launch":true,"tags":{},"tags_all":{},"vpc_id":true}`
	const hub = `"address":"aws_vpc.hub","mode":"managed","type":"aws_vpc","name":"hub"`
	var modules, changes []string
	for length, m := 0, 0; length < size; m++ {
		var resources []string
		for i := range 10 {
			identity := fmt.Sprintf(`"address":"module.net[%d].aws_subnet.this[%d]","mode":"managed","type":"aws_subnet","name":"this","index":%[2]d,"provider_name":"aws"`, m, i)
			tags := fmt.Sprintf(`{"Name":"net-%d-%d","Team":"platform"}`, m, i)
			values := fmt.Sprintf(`{%s,"availability_zone":"us-east-1a","cidr_block":"10.%d.%d.%d/28","tags":%s,"tags_all":%[5]s}`, unset, m/256, m%256, i*16, tags)
			resources = append(resources, fmt.Sprintf(`{%s,"schema_version":1,"values":%s,"sensitive_values":{"tags":{},"tags_all":{}}}`, identity, values))
			changes = append(changes, fmt.Sprintf(`{%s,"module_address":"module.net[%d]","change":{"actions":["create"],"before":null,"after":%s,"after_unknown":%s,"before_sensitive":false,"after_sensitive":{"tags":{},"tags_all":{}}}}`, identity, m, values, unknown))
			length += len(resources[i]) + len(changes[len(changes)-1])
		}
		modules = append(modules, fmt.Sprintf(`{"address":"module.net[%d]","resources":[%s]}`, m, strings.Join(resources, ",")))
	}
	return map[string]string{"plan.json": `{"format_version":"1.2","planned_values":{"root_module":{"child_modules":[` + strings.Join(modules, ",") + `]}},` +
		`"resource_changes":[{` + hub + `,"change":{"actions":["create"],"after":{"cidr_block":"10.0.0.0/8"},"after_unknown":{"id":true}}},` + strings.Join(changes, ",") + `],` +
		`"configuration":{"root_module":{"resources":[{` + hub + `,"provider_config_key":"aws","expressions":{"cidr_block":{"constant_value":"10.0.0.0/8"}}}],` +
		`"module_calls":{"net":{"source":"./net","count_expression":{"constant_value":` + fmt.Sprint(len(modules)) + `},"expressions":{"vpc_id":{"references":["aws_vpc.hub.id","aws_vpc.hub"]}},` +
		`"module":{"variables":{"vpc_id":{}},"resources":[{"address":"aws_subnet.this","mode":"managed","type":"aws_subnet","name":"this","provider_config_key":"aws","count_expression":{"constant_value":10},` +
		`"expressions":{"availability_zone":{"constant_value":"us-east-1a"},"cidr_block":{"references":["count.index"]},"tags":{"references":["count.index"]},"vpc_id":{"references":["var.vpc_id"]}}}]}}}}}}`}
}
