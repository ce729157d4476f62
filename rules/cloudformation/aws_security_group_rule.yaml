Version: 1
ResourceType: {From: aws_security_group_rule}
Let:
  protocol: 'lower(self.protocol) == "all" ? "-1" : lower(self.protocol)'
  # A group of another account is written as OWNER/GROUP.
  source: 'reverse(cut(self.source_security_group_id, "/"))'
  peers: |
    concat(
      [for x in self.cidr_blocks : {ipv4 = x}],
      [for x in self.ipv6_cidr_blocks : {ipv6 = x}],
      [for x in self.prefix_list_ids : {list = x}],
      given(self.source_security_group_id) ? [{group = source[0], owner = try(source[1], null)}] : [],
      self.self == true ? [{group = self.security_group_id}] : [],
    )
ForEach: peers
Properties:
  security_group_id: GroupId
  description: Description
  protocol: {Respelled: 'lookup({all = "-1", "1" = "icmp", "6" = "tcp", "17" = "udp", "58" = "icmpv6"}, lower(value), lower(value))'}
  from_port: {To: FromPort, Value: 'protocol == "-1" ? null : value'}
  to_port: {To: ToPort, Value: 'protocol == "-1" ? null : value'}
Set:
  IpProtocol: protocol
  CidrIp: try(each.value.ipv4, null)
  CidrIpv6: try(each.value.ipv6, null)
Attributes:
  security_group_rule_id: {Value: 'length(peers) == 1 ? att("Id") : ""'}
Cases:
  - When: self.type == "ingress"
    To: AWS::EC2::SecurityGroupIngress
    Set:
      SourcePrefixListId: try(each.value.list, null)
      SourceSecurityGroupId: try(each.value.group, null)
      SourceSecurityGroupOwnerId: try(each.value.owner, null)
  - When: self.type == "egress"
    To: AWS::EC2::SecurityGroupEgress
    Set:
      DestinationPrefixListId: try(each.value.list, null)
      DestinationSecurityGroupId: try(each.value.group, null)
    Checks:
      - When: protocol == "-1" && contains(self.cidr_blocks, "0.0.0.0/0")
        Warning: CloudFormation can remove a rule that allows all traffic to 0.0.0.0/0 when it adds another egress rule to the group; if there are others, check it after deployment
Checked:
  Against: requests
  Differences:
    - Sent: [IpProtocol=tcp, IpProtocol=icmpv6]
      Written: [IpProtocol=6, IpProtocol=58]
      Reason: the provider sends the name of a protocol for its number, and EC2 takes either
