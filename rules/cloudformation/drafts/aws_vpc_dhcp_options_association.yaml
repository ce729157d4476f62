Version: 1
Draft: true
ResourceType: {From: aws_vpc_dhcp_options_association, To: AWS::EC2::VPCDHCPOptionsAssociation}
Properties:
  dhcp_options_id: DhcpOptionsId
  vpc_id: VpcId
