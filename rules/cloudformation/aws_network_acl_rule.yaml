Version: 1
ResourceType: {From: aws_network_acl_rule, To: AWS::EC2::NetworkAclEntry}
Let:
  numbers: '{all = "-1", icmp = "1", igmp = "2", tcp = "6", udp = "17", gre = "47", esp = "50", ah = "51", "ipv6-icmp" = "58", sctp = "132"}'
  protocol: lookup(numbers, lower(self.protocol), self.protocol)
  ports: contains(["6", "17"], protocol)
  icmp: contains(["1", "58"], protocol)
Properties:
  network_acl_id: NetworkAclId
  rule_number: RuleNumber
  protocol:
    Respelled: 'lookup({all = "-1", icmp = "1", igmp = "2", tcp = "6", udp = "17", gre = "47", esp = "50", ah = "51", "ipv6-icmp" = "58", sctp = "132"}, lower(value), value)'
  cidr_block: CidrBlock
  ipv6_cidr_block: Ipv6CidrBlock
  egress: {To: Egress, Default: false}
  rule_action: {To: RuleAction, Value: lower(value)}
  from_port: {To: PortRange.From, Default: 0, Value: 'ports ? value : null'}
  to_port: {To: PortRange.To, Default: 0, Value: 'ports ? value : null'}
  icmp_type: {To: Icmp.Type, Default: 0, Value: 'icmp ? value : null'}
  icmp_code: {To: Icmp.Code, Default: 0, Value: 'icmp ? value : null'}
Set:
  Protocol: tonumber(protocol)
Checked:
  Against: requests
  Differences:
    - Sent: [PortRange.From=0, PortRange.To=0]
      Reason: EC2 ignores the ports of an entry that is not for TCP or UDP
