Version: 1
Draft: true
ResourceType: {From: aws_vpc_security_group_ingress_rule, To: AWS::EC2::SecurityGroupIngress}
Properties:
  cidr_ipv6: CidrIpv6
  description: Description
  from_port: FromPort
  ip_protocol: IpProtocol
  to_port: ToPort
# Unmapped: cidr_ipv4, prefix_list_id, referenced_security_group_id, security_group_id, tags
