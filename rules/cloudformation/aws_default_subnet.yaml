Version: 1
ResourceType: {From: aws_default_subnet, To: Custom::DefaultSubnet}
Helper:
  Kind: defaults
  Allow:
    - {Actions: [ec2:CreateDefaultSubnet, ec2:DescribeSubnets], On: '"*"'}
    - {Actions: [ec2:ModifySubnetAttribute], On: '"arn:${partition}:ec2:${region}:${account}:subnet/*"'}
Let:
  arn: '"arn:${partition}:ec2:${region}:${account}:subnet/${ref()}"'
Constants: {Takes: Subnet}
Properties:
  availability_zone: AvailabilityZone
  map_public_ip_on_launch: {To: MapPublicIpOnLaunch, Default: true}
  force_destroy: {OnDelete: 'the default subnet stays when the stack is deleted; delete it yourself'}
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
    Warning: the subnet keeps any tags, and settings for IPv6 and DNS, that it has; Terraform removes those that the source lacks
Attributes:
  id: {Value: ref()}
  arn: {Value: arn}
  owner_id: {Value: account}
  vpc_id: VpcId
  cidr_block: CidrBlock
  availability_zone_id: AvailabilityZoneId
