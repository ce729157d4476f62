package link

import (
	"strings"

	"github.com/stackferry/stackferry/internal/model/addr"
	"github.com/stackferry/stackferry/internal/model/graph"
	"github.com/stackferry/stackferry/internal/template"
)

// lookupTypes gives the service's own parameter type for an attribute of a data
// source, written without indexes. Its console then offers the values that exist.
var lookupTypes = map[string]string{
	"aws_ami.id":                                "AWS::EC2::Image::Id",
	"aws_ami.image_id":                          "AWS::EC2::Image::Id",
	"aws_availability_zones.names":              "AWS::EC2::AvailabilityZone::Name",
	"aws_key_pair.key_name":                     "AWS::EC2::KeyPair::KeyName",
	"aws_route53_zone.id":                       "AWS::Route53::HostedZone::Id",
	"aws_route53_zone.zone_id":                  "AWS::Route53::HostedZone::Id",
	"aws_security_group.id":                     "AWS::EC2::SecurityGroup::Id",
	"aws_security_groups.ids":                   "AWS::EC2::SecurityGroup::Id",
	"aws_subnet.id":                             "AWS::EC2::Subnet::Id",
	"aws_subnet_ids.ids":                        "AWS::EC2::Subnet::Id",
	"aws_subnets.ids":                           "AWS::EC2::Subnet::Id",
	"aws_vpc.id":                                "AWS::EC2::VPC::Id",
	"alicloud_images.ids":                       "ALIYUN::ECS::Image::ImageId",
	"alicloud_images.images.id":                 "ALIYUN::ECS::Image::ImageId",
	"alicloud_instance_types.ids":               "ALIYUN::ECS::Instance::InstanceType",
	"alicloud_instance_types.instance_types.id": "ALIYUN::ECS::Instance::InstanceType",
	"alicloud_vpcs.ids":                         "ALIYUN::ECS::VPC::VPCId",
	"alicloud_vpcs.vpcs.id":                     "ALIYUN::ECS::VPC::VPCId",
	"alicloud_zones.ids":                        "ALIYUN::ECS::Instance::ZoneId",
	"alicloud_zones.zones.id":                   "ALIYUN::ECS::Instance::ZoneId",
	"openstack_compute_flavor_v2.id":            "nova.flavor",
	"openstack_images_image_v2.id":              "glance.image",
	"openstack_networking_network_v2.id":        "neutron.network",
	"openstack_networking_subnet_v2.id":         "neutron.subnet",
}

// typeLookup gives a data source's parameter the service's own type. It reports
// whether the service then does the look-up itself.
func typeLookup(s *stack, param *template.Parameter, input *graph.Input, attribute string) bool {
	if addr.ProviderOfType(input.Lookup) != s.dialect.Provider() {
		return false
	}
	// Such a parameter takes the name, and gives the value that is stored under it.
	if name := input.Args.Get("name"); input.Lookup == "aws_ssm_parameter" && strings.HasSuffix(attribute, "value") &&
		name != nil && name.Scalar() && strings.HasPrefix(name.Text, "/aws/service/") {
		param.Type, param.Default = "AWS::SSM::Parameter::Value<String>", name
		return true
	}
	param.Type = lookupTypes[input.Lookup+"."+addr.WithoutKeys(attribute)]
	return false
}
