Version: 1
ResourceType: {From: aws_default_vpc, To: Custom::DefaultVpc}
Helper:
  Kind: defaults
  Allow:
    - {Actions: [ec2:CreateDefaultVpc, ec2:DescribeVpcs, ec2:DescribeSecurityGroups, ec2:DescribeNetworkAcls, ec2:DescribeRouteTables], On: '"*"'}
    - {Actions: [ec2:ModifyVpcAttribute], On: '"arn:${partition}:ec2:${region}:${account}:vpc/*"'}
Let:
  arn: '"arn:${partition}:ec2:${region}:${account}:vpc/${ref()}"'
Constants: {Takes: Vpc}
Properties:
  enable_dns_hostnames: {To: Switches.EnableDnsHostnames, Default: true}
  enable_dns_support: {To: Switches.EnableDnsSupport, Default: true}
  enable_network_address_usage_metrics: Switches.EnableNetworkAddressUsageMetrics
  force_destroy: {OnDelete: 'the default VPC stays when the stack is deleted; delete it yourself'}
Resources:
  Tags:
    Type: Custom::Tags
    When: given(self.tags)
    Constants: {Service: ec2, Add: create_tags, Remove: delete_tags, Stay: true}
    Set: {Target.Resources: '[ref()]', Tags: pairs(self.tags)}
    Helper:
      Kind: tags
      Allow:
        - {Actions: [ec2:CreateTags, ec2:DeleteTags], On: arn}
Checks:
  - When: 'true'
    Code: differs
    Warning: the VPC keeps any tags and IPv6 block that it has; Terraform removes those that the source lacks
Attributes:
  id: {Value: ref()}
  arn: {Value: arn}
  owner_id: {Value: account}
  cidr_block: CidrBlock
  dhcp_options_id: DhcpOptionsId
  instance_tenancy: InstanceTenancy
  default_security_group_id: GroupId
  default_network_acl_id: NetworkAclId
  default_route_table_id: RouteTableId
  main_route_table_id: RouteTableId
