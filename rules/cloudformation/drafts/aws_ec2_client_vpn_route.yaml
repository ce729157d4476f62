Version: 1
Draft: true
ResourceType: {From: aws_ec2_client_vpn_route, To: AWS::EC2::ClientVpnRoute}
Properties:
  client_vpn_endpoint_id: ClientVpnEndpointId
  description: Description
  destination_cidr_block: DestinationCidrBlock
  target_vpc_subnet_id: TargetVpcSubnetId
