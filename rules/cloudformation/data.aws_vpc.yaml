Version: 1
ResourceType: {From: data.aws_vpc, To: Custom::Lookup}
AnyRegion: true
Helper:
  Kind: lookup
  Allow:
    - {Actions: [ec2:DescribeVpcs], On: '"*"'}
    - {Actions: [ec2:DescribeVpcAttribute], On: '"arn:${partition}:ec2:${region}:*:vpc/*"', When: 'contains(wanted, "enable_dns_hostnames") || contains(wanted, "enable_dns_support")'}
    - {Actions: [ec2:DescribeRouteTables], On: '"*"', When: 'contains(wanted, "main_route_table_id")'}
Constants: {Service: ec2, Operation: describe_vpcs, Select: Vpcs}
Properties:
  id: {To: Parameters.VpcIds, Value: '[value]'}
  cidr_block: {To: Parameters.Filters, Value: '[{Name = "cidr", Values = [value]}]'}
  default: {To: Parameters.Filters, ZeroIsUnset: true, Value: '[{Name = "is-default", Values = ["true"]}]'}
  dhcp_options_id: {To: Parameters.Filters, Value: '[{Name = "dhcp-options-id", Values = [value]}]'}
  state: {To: Parameters.Filters, Value: '[{Name = "state", Values = [value]}]'}
  tags: {To: Parameters.Filters, Value: '[for key, text in value : {Name = "tag:${key}", Values = [text]}]'}
  filter: {To: Parameters.Filters, Type: List, Schema: {name: Name, values: Values}}
Set:
  Details.Hostnames: 'contains(wanted, "enable_dns_hostnames") ? {Operation = "describe_vpc_attribute", With = "{VpcId: VpcId, Attribute: ''enableDnsHostnames''}"} : null'
  Details.Dns: 'contains(wanted, "enable_dns_support") ? {Operation = "describe_vpc_attribute", With = "{VpcId: VpcId, Attribute: ''enableDnsSupport''}"} : null'
  Details.Main: 'contains(wanted, "main_route_table_id") ? {Operation = "describe_route_tables", With = "{Filters: [{Name: ''vpc-id'', Values: [VpcId]}, {Name: ''association.main'', Values: [''true'']}]}"} : null'
Attributes:
  id: {Value: found("VpcId")}
  arn: {Value: '"arn:${partition}:ec2:${region}:${found("OwnerId")}:vpc/${found("VpcId")}"'}
  default: {Value: found("IsDefault")}
  cidr_block: {Value: found("CidrBlock")}
  dhcp_options_id: {Value: found("DhcpOptionsId")}
  instance_tenancy: {Value: found("InstanceTenancy")}
  owner_id: {Value: found("OwnerId")}
  state: {Value: found("State")}
  ipv6_cidr_block: {Value: 'found("Ipv6CidrBlockAssociationSet[0].Ipv6CidrBlock")'}
  ipv6_association_id: {Value: 'found("Ipv6CidrBlockAssociationSet[0].AssociationId")'}
  enable_dns_hostnames: {Value: found("Hostnames.EnableDnsHostnames.Value")}
  enable_dns_support: {Value: found("Dns.EnableDnsSupport.Value")}
  main_route_table_id: {Value: 'found("Main.RouteTables[0].RouteTableId")'}
