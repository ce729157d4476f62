package main

import (
	"fmt"
	"strings"
)

// Each instance of the plan's module has subnetsPerModule subnets, of subnetSize addresses.
const (
	subnetsPerModule = 10
	subnetSize       = 16
)

// The parts of the plan, as formats. A subnet has every attribute that the aws provider gives one.
const (
	subnetIdentity = `"address":"module.net[%d].aws_subnet.this[%d]","mode":"managed","type":"aws_subnet","name":"this",` +
		`"index":%[2]d,"provider_name":"aws"`
	subnetValues = `{"assign_ipv6_address_on_creation":false,"customer_owned_ipv4_pool":null,"enable_dns64":false,` +
		`"enable_lni_at_device_index":null,"enable_resource_name_dns_a_record_on_launch":false,` +
		`"enable_resource_name_dns_aaaa_record_on_launch":false,"ipv4_ipam_pool_id":null,"ipv4_netmask_length":null,` +
		`"ipv6_ipam_pool_id":null,"ipv6_native":false,"ipv6_netmask_length":null,"map_customer_owned_ip_on_launch":null,` +
		`"map_public_ip_on_launch":false,"outpost_arn":null,"region":"us-east-1","timeouts":null,` +
		`"availability_zone":"us-east-1a","cidr_block":"%s","tags":%s,"tags_all":%[2]s}`
	subnetUnknown = `{"arn":true,"availability_zone_id":true,"id":true,"ipv6_cidr_block":true,` +
		`"ipv6_cidr_block_association_id":true,"owner_id":true,"private_dns_hostname_type_on_launch":true,` +
		`"tags":{},"tags_all":{},"vpc_id":true}`
	subnetPlanned = `{%s,"schema_version":1,"values":%s,"sensitive_values":{"tags":{},"tags_all":{}}}`
	subnetChange  = `{%s,"module_address":"module.net[%d]","change":{"actions":["create"],"before":null,"after":%s,` +
		`"after_unknown":` + subnetUnknown + `,"before_sensitive":false,"after_sensitive":{"tags":{},"tags_all":{}}}}`

	hubIdentity = `"address":"aws_vpc.hub","mode":"managed","type":"aws_vpc","name":"hub"`
	hubChange   = `{` + hubIdentity + `,"change":{"actions":["create"],"after":{"cidr_block":"10.0.0.0/8"},` +
		`"after_unknown":{"id":true}}}`

	configuration = `{"root_module":{"resources":[{` + hubIdentity + `,"provider_config_key":"aws",` +
		`"expressions":{"cidr_block":{"constant_value":"10.0.0.0/8"}}}],` +
		`"module_calls":{"net":{"source":"./net","count_expression":{"constant_value":%d},` +
		`"expressions":{"vpc_id":{"references":["aws_vpc.hub.id","aws_vpc.hub"]}},` +
		`"module":{"variables":{"vpc_id":{}},"resources":[{"address":"aws_subnet.this","mode":"managed",` +
		`"type":"aws_subnet","name":"this","provider_config_key":"aws","count_expression":{"constant_value":%d},` +
		`"expressions":{"availability_zone":{"constant_value":"us-east-1a"},"cidr_block":{"references":["count.index"]},` +
		`"tags":{"references":["count.index"]},"vpc_id":{"references":["var.vpc_id"]}}}]}}}}}`
	wholePlan = `{"format_version":"1.2","planned_values":{"root_module":{"child_modules":[%s]}},` +
		`"resource_changes":[` + hubChange + `,%s],"configuration":%s}`
)

// largePlan makes the plan of a module that is called until the JSON has the given size.
func largePlan(size int) files {
	var modules, changes []string
	length := 0
	for module := 0; length < size; module++ {
		var resources []string
		for index := range subnetsPerModule {
			planned, change := subnet(module, index)
			resources = append(resources, planned)
			changes = append(changes, change)
			length += len(planned) + len(change)
		}
		modules = append(modules, fmt.Sprintf(`{"address":"module.net[%d]","resources":[%s]}`, module, strings.Join(resources, ",")))
	}
	config := fmt.Sprintf(configuration, len(modules), subnetsPerModule)
	return files{"plan.json": fmt.Sprintf(wholePlan, strings.Join(modules, ","), strings.Join(changes, ","), config)}
}

// subnet returns a subnet's entries in the plan's planned values and in its changes.
func subnet(module, index int) (planned, change string) {
	identity := fmt.Sprintf(subnetIdentity, module, index)
	block := fmt.Sprintf("10.%d.%d.%d/28", module/octetValues, module%octetValues, index*subnetSize)
	tags := fmt.Sprintf(`{"Name":"net-%d-%d","Team":"platform"}`, module, index)
	values := fmt.Sprintf(subnetValues, block, tags)
	return fmt.Sprintf(subnetPlanned, identity, values), fmt.Sprintf(subnetChange, identity, module, values)
}
