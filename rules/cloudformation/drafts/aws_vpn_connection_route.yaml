Version: 1
Draft: true
ResourceType: {From: aws_vpn_connection_route, To: AWS::EC2::VPNConnectionRoute}
Properties:
  destination_cidr_block: DestinationCidrBlock
  vpn_connection_id: VpnConnectionId
