Version: 1
Draft: true
ResourceType: {From: aws_network_acl_rule, To: AWS::EC2::NetworkAclEntry}
Properties:
  cidr_block: CidrBlock
  egress: Egress
  ipv6_cidr_block: Ipv6CidrBlock
  network_acl_id: NetworkAclId
  protocol: Protocol
  rule_action: RuleAction
  rule_number: RuleNumber
# Unmapped: from_port, icmp_code, icmp_type, to_port
