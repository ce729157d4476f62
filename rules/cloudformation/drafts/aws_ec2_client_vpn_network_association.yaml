Version: 1
Draft: true
ResourceType: {From: aws_ec2_client_vpn_network_association, To: AWS::EC2::ClientVpnTargetNetworkAssociation}
Properties:
  client_vpn_endpoint_id: ClientVpnEndpointId
  subnet_id: SubnetId
