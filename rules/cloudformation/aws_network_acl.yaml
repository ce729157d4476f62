Version: 1
ResourceType: {From: aws_network_acl, To: AWS::EC2::NetworkAcl}
Let:
  numbers: '{all = "-1", icmp = "1", igmp = "2", tcp = "6", udp = "17", gre = "47", esp = "50", ah = "51", "ipv6-icmp" = "58", sctp = "132"}'
  ingress: |
    {for r in self.ingress : r.rule_no => {
      rule = r, protocol = lookup(numbers, lower(r.protocol), r.protocol),
      ports = {From = first(r.from_port, 0), To = first(r.to_port, 0)}, icmp = {Type = first(r.icmp_type, 0), Code = first(r.icmp_code, 0)}
    }}
  egress: |
    {for r in self.egress : r.rule_no => {
      rule = r, protocol = lookup(numbers, lower(r.protocol), r.protocol),
      ports = {From = first(r.from_port, 0), To = first(r.to_port, 0)}, icmp = {Type = first(r.icmp_type, 0), Code = first(r.icmp_code, 0)}
    }}
Properties:
  vpc_id: VpcId
  tags: {To: Tags, Handler: tags_dict_to_list}
Resources:
  ingress:
    Type: AWS::EC2::NetworkAclEntry
    ForEach: ingress
    Constants: {Egress: false}
    Set:
      NetworkAclId: ref()
      RuleNumber: each.value.rule.rule_no
      RuleAction: lower(each.value.rule.action)
      Protocol: tonumber(each.value.protocol)
      CidrBlock: each.value.rule.cidr_block
      Ipv6CidrBlock: each.value.rule.ipv6_cidr_block
      PortRange: 'contains(["6", "17"], each.value.protocol) ? each.value.ports : null'
      Icmp: 'contains(["1", "58"], each.value.protocol) ? each.value.icmp : null'
  egress:
    Type: AWS::EC2::NetworkAclEntry
    ForEach: egress
    Constants: {Egress: true}
    Set:
      NetworkAclId: ref()
      RuleNumber: each.value.rule.rule_no
      RuleAction: lower(each.value.rule.action)
      Protocol: tonumber(each.value.protocol)
      CidrBlock: each.value.rule.cidr_block
      Ipv6CidrBlock: each.value.rule.ipv6_cidr_block
      PortRange: 'contains(["6", "17"], each.value.protocol) ? each.value.ports : null'
      Icmp: 'contains(["1", "58"], each.value.protocol) ? each.value.icmp : null'
  subnet:
    Type: AWS::EC2::SubnetNetworkAclAssociation
    ForEach: self.subnet_ids
    Set: {NetworkAclId: ref(), SubnetId: each.value}
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:ec2:${region}:${account}:network-acl/${ref()}"'}
  owner_id: {Value: account}
Checked:
  Against: requests
  Differences:
    - Sent: [PortRange.From=0, PortRange.To=0]
      Reason: EC2 ignores the ports of an entry that is not for TCP or UDP
    - Sent: [ReplaceNetworkAclAssociation.AssociationId]
      Written: [SubnetNetworkAclAssociation.SubnetId]
      Reason: the request names the subnet by its present association
