Version: 1
ResourceType: {From: aws_vpc_dhcp_options_association, To: AWS::EC2::VPCDHCPOptionsAssociation}
Properties:
  vpc_id: VpcId
  dhcp_options_id: DhcpOptionsId
Attributes:
  id: {Value: '"${self.dhcp_options_id}-${self.vpc_id}"'}
