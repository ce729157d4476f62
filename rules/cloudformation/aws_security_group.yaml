Version: 1
ResourceType: {From: aws_security_group, To: AWS::EC2::SecurityGroup}
Let:
  ingress_blocks: |
    [for r in self.ingress : {
      protocol = lower(r.protocol) == "all" ? "-1" : lower(r.protocol), ports = {FromPort = r.from_port, ToPort = r.to_port}, rule = r
    }]
  ingress: |
    [for b in ingress_blocks : {
      common = merge({IpProtocol = b.protocol, Description = b.rule.description}, b.protocol == "-1" ? {} : b.ports), rule = b.rule
    }]
  # A group of another account is written as OWNER/GROUP.
  ingress_rules: |
    flatten([for b in ingress : concat(
      [for x in b.rule.cidr_blocks : merge(b.common, {CidrIp = x})],
      [for x in b.rule.ipv6_cidr_blocks : merge(b.common, {CidrIpv6 = x})],
      [for x in b.rule.prefix_list_ids : merge(b.common, {SourcePrefixListId = x})],
      [for x in [for g in b.rule.security_groups : reverse(cut(g, "/"))] :
        merge(b.common, {SourceSecurityGroupId = x[0], SourceSecurityGroupOwnerId = try(x[1], null)})],
    )])
  ingress_self: '[for b in ingress : b.common if b.rule.self == true]'
  egress_blocks: |
    [for r in self.egress : {
      protocol = lower(r.protocol) == "all" ? "-1" : lower(r.protocol), ports = {FromPort = r.from_port, ToPort = r.to_port}, rule = r
    }]
  egress: |
    [for b in egress_blocks : {
      common = merge({IpProtocol = b.protocol, Description = b.rule.description}, b.protocol == "-1" ? {} : b.ports), rule = b.rule
    }]
  egress_rules: |
    flatten([for b in egress : concat(
      [for x in b.rule.cidr_blocks : merge(b.common, {CidrIp = x})],
      [for x in b.rule.ipv6_cidr_blocks : merge(b.common, {CidrIpv6 = x})],
      [for x in b.rule.prefix_list_ids : merge(b.common, {DestinationPrefixListId = x})],
      [for x in b.rule.security_groups : merge(b.common, {DestinationSecurityGroupId = reverse(cut(x, "/"))[0]})],
    )])
  egress_self: '[for b in egress : b.common if b.rule.self == true]'
  # Terraform removes the rule that allows all egress. CloudFormation does so only if it is given another.
  egress_or_none: 'length(egress_rules) > 0 ? egress_rules : [{IpProtocol = "-1", CidrIp = "127.0.0.1/32", Description = "No egress"}]'
Properties:
  name: GroupName
  name_prefix: {To: GroupName, Value: unique_name(value)}
  description: {To: GroupDescription, Default: Managed by Terraform}
  vpc_id: VpcId
  revoke_rules_on_delete: {OnDelete: 'the stack does not revoke rules before it deletes the group, and cannot delete it while a rule outside the stack names it; revoke those first'}
  ingress: {Type: List, Schema: {protocol: {Respelled: 'lookup({all = "-1", "1" = "icmp", "6" = "tcp", "17" = "udp", "58" = "icmpv6"}, lower(value), lower(value))'}}}
  egress: {Type: List, Schema: {protocol: {Respelled: 'lookup({all = "-1", "1" = "icmp", "6" = "tcp", "17" = "udp", "58" = "icmpv6"}, lower(value), lower(value))'}}}
  tags: {To: Tags, Handler: tags_dict_to_list}
Set:
  SecurityGroupIngress: ingress_rules
  SecurityGroupEgress: 'given(self.vpc_id) ? egress_or_none : null'
Resources:
  ingress_self:
    Type: AWS::EC2::SecurityGroupIngress
    ForEach: ingress_self
    Set:
      GroupId: att("GroupId")
      IpProtocol: each.value.IpProtocol
      FromPort: try(each.value.FromPort, null)
      ToPort: try(each.value.ToPort, null)
      Description: try(each.value.Description, null)
      SourceSecurityGroupId: att("GroupId")
  egress_self:
    Type: AWS::EC2::SecurityGroupEgress
    ForEach: egress_self
    Set:
      GroupId: att("GroupId")
      IpProtocol: each.value.IpProtocol
      FromPort: try(each.value.FromPort, null)
      ToPort: try(each.value.ToPort, null)
      Description: try(each.value.Description, null)
      DestinationSecurityGroupId: att("GroupId")
  # CloudFormation takes inline egress rules only together with a VpcId.
  egress:
    Type: AWS::EC2::SecurityGroupEgress
    ForEach: 'given(self.vpc_id) ? [] : egress_or_none'
    Set:
      GroupId: att("GroupId")
      IpProtocol: each.value.IpProtocol
      FromPort: try(each.value.FromPort, null)
      ToPort: try(each.value.ToPort, null)
      Description: try(each.value.Description, null)
      CidrIp: try(each.value.CidrIp, null)
      CidrIpv6: try(each.value.CidrIpv6, null)
      DestinationPrefixListId: try(each.value.DestinationPrefixListId, null)
      DestinationSecurityGroupId: try(each.value.DestinationSecurityGroupId, null)
Checks:
  - When: length(egress_or_none) > length(egress_rules)
    Code: differs
    Info: the group gets an egress rule to 127.0.0.1/32, which lets nothing out; without a rule of its own CloudFormation would allow all egress, and Terraform allows none
  - When: |
      (length(egress_self) > 0 || !given(self.vpc_id) && length(egress_rules) > 1) &&
      anytrue([for b in egress_blocks : b.protocol == "-1" && contains(b.rule.cidr_blocks, "0.0.0.0/0")])
    Argument: egress
    Warning: CloudFormation can remove the rule that allows all traffic to 0.0.0.0/0 when it adds the group's other egress rules; check it after deployment
Attributes:
  # Ref gives the name of a group that has no VpcId.
  id: GroupId
  arn: {Value: '"arn:${partition}:ec2:${region}:${account}:security-group/${att("GroupId")}"'}
  owner_id: {Value: account}
  vpc_id: VpcId
  name: {Value: 'given(self.name_prefix) ? unique_name(self.name_prefix) : unsupported("CloudFormation does not tell the name that it gives a security group; set name or name_prefix")'}
# The state has the group's id, but not those of its standalone rules.
Identifier: {Id: 'can(properties.GroupDescription) ? live.id : null'}
Checked:
  Against: requests
  Differences:
    - Sent: [RevokeSecurityGroupEgress.*]
      Written: [CidrIp=127.0.0.1/32, Description=No egress]
      Reason: the provider revokes the rules that allow all egress; CloudFormation does so when it is given another, and the report tells of that one
    - Sent: [IpProtocol=tcp, IpProtocol=udp, IpProtocol=icmpv6]
      Written: [IpProtocol=6, IpProtocol=17, IpProtocol=58]
      Reason: the provider sends the name of a protocol for its number, and EC2 takes either
    - Sent: [Groups.UserId=123456789012]
      Reason: an egress rule has no property for the owner, and the id alone tells which group is meant
    - Sent: [GroupName=mesh-a0000000000000000000000003]
      Written: [GroupName=mesh-b2a9b1…]
      ReadBack: [name=mesh-b2a9b1…]
      Reason: both make up the end of the name, each in its own way
