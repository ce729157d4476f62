Version: 1
ResourceType: {From: aws_vpc_security_group_egress_rule, To: AWS::EC2::SecurityGroupEgress}
Let:
  protocol: 'lower(self.ip_protocol) == "all" ? "-1" : lower(self.ip_protocol)'
  arn: '"arn:${partition}:ec2:${region}:${account}:security-group-rule/${att("Id")}"'
Properties:
  security_group_id: GroupId
  cidr_ipv4: CidrIp
  cidr_ipv6: CidrIpv6
  prefix_list_id: DestinationPrefixListId
  # A group of another account is written as OWNER/GROUP.
  referenced_security_group_id: {To: DestinationSecurityGroupId, Value: 'reverse(cut(value, "/"))[0]'}
  description: Description
  from_port: {To: FromPort, Value: 'protocol == "-1" ? null : value'}
  to_port: {To: ToPort, Value: 'protocol == "-1" ? null : value'}
  tags: {Unsupported: CloudFormation cannot tag a security group rule}
Set:
  IpProtocol: protocol
Resources:
  Tags:
    Type: Custom::Tags
    When: given(self.tags)
    Constants: {Service: ec2, Add: create_tags, Remove: delete_tags}
    Set: {Target.Resources: '[att("Id")]', Tags: pairs(self.tags)}
    Helper:
      Kind: tags
      Allow:
        - {Actions: [ec2:CreateTags, ec2:DeleteTags], On: arn}
Attributes:
  id: Id
  security_group_rule_id: Id
  arn: {Value: arn}
Checks:
  - When: protocol == "-1" && self.cidr_ipv4 == "0.0.0.0/0"
    Warning: CloudFormation can remove a rule that allows all traffic to 0.0.0.0/0 when it adds another egress rule to the group; if there are others, check it after deployment
Checked:
  Against: requests
  Differences:
    - Sent: [IpProtocol=all, FromPort=-1, ToPort=-1, FromPort=0, ToPort=0]
      Written: [IpProtocol=-1]
      Reason: EC2 ignores the ports of a rule for all protocols, and -1 is its documented spelling of all
    - Sent: [Groups.UserId=210987654321]
      Reason: an egress rule has no property for the owner, and the id alone tells which group is meant
