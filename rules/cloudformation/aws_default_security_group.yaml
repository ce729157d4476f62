Version: 1
ResourceType: {From: aws_default_security_group, To: Custom::DefaultSecurityGroup}
# The helper empties the group, and its rules are then resources of the stack.
Like: aws_security_group
Helper:
  Kind: defaults
  Allow:
    - {Actions: [ec2:DescribeSecurityGroups], On: '"*"'}
    - Actions: [ec2:RevokeSecurityGroupIngress, ec2:RevokeSecurityGroupEgress]
      On: '"arn:${partition}:ec2:${region}:${account}:security-group/${first(peer(self.vpc_id, "default_security_group_id"), "*")}"'
Let:
  egress_or_none: egress_rules
  arn: '"arn:${partition}:ec2:${region}:${account}:security-group/${ref()}"'
Constants: {Takes: SecurityGroup}
Properties:
  name: {Unsupported: a default group's name is fixed}
  name_prefix: {Unsupported: a default group's name is fixed}
  description: {Unsupported: a default group's description is fixed}
  revoke_rules_on_delete: {OnDelete: 'the stack removes only its own rules; the provider too revokes nothing from a default group'}
  vpc_id: {}
  tags: {}
Set:
  VpcId: 'given(self.vpc_id) ? self.vpc_id : att_of("DefaultVpc", "VpcId")'
  SecurityGroupIngress: 'null'
  SecurityGroupEgress: 'null'
  Exists: 'imported ? true : null'
Resources:
  DefaultVpc:
    Type: Custom::Lookup
    When: '!given(self.vpc_id)'
    Constants:
      Service: ec2
      Operation: describe_vpcs
      Parameters: {Filters: [{Name: is-default, Values: ["true"]}]}
      Select: Vpcs
      Read: {VpcId: VpcId}
    Helper:
      Kind: lookup
      Allow:
        - {Actions: [ec2:DescribeVpcs], On: '"*"'}
  ingress:
    Type: AWS::EC2::SecurityGroupIngress
    ForEach: ingress_rules
    Set:
      GroupId: ref()
      IpProtocol: try(each.value.IpProtocol, null)
      FromPort: try(each.value.FromPort, null)
      ToPort: try(each.value.ToPort, null)
      Description: try(each.value.Description, null)
      CidrIp: try(each.value.CidrIp, null)
      CidrIpv6: try(each.value.CidrIpv6, null)
      SourcePrefixListId: try(each.value.SourcePrefixListId, null)
      SourceSecurityGroupId: try(each.value.SourceSecurityGroupId, null)
      SourceSecurityGroupOwnerId: try(each.value.SourceSecurityGroupOwnerId, null)
  egress:
    Type: AWS::EC2::SecurityGroupEgress
    ForEach: egress_rules
    Set:
      GroupId: ref()
      IpProtocol: try(each.value.IpProtocol, null)
      FromPort: try(each.value.FromPort, null)
      ToPort: try(each.value.ToPort, null)
      Description: try(each.value.Description, null)
      CidrIp: try(each.value.CidrIp, null)
      CidrIpv6: try(each.value.CidrIpv6, null)
      DestinationPrefixListId: try(each.value.DestinationPrefixListId, null)
      DestinationSecurityGroupId: try(each.value.DestinationSecurityGroupId, null)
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
  - When: 'imported ? length(ingress_rules) + length(ingress_self) + length(egress_rules) + length(egress_self) > 0 : false'
    Error: its rules exist and are not imported, so the final template would fail as it makes them again; keep it in Terraform with an `import` constraint
  - When: 'peer_type(self.vpc_id) != "aws_vpc"'
    Code: differs
    Warning: the group keeps any tags that it has, and loses its rules when the stack is deleted; Terraform removes those tags, and leaves the rules
Attributes:
  arn: {Value: arn}
  owner_id: OwnerId
  name: {Value: '"default"'}
  description: {Value: '"default VPC security group"'}
