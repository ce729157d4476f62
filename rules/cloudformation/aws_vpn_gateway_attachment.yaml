Version: 1
ResourceType: {From: aws_vpn_gateway_attachment, To: AWS::EC2::VPCGatewayAttachment}
Properties:
  vpc_id: VpcId
  vpn_gateway_id: VpnGatewayId
Identifier: {AttachmentType: '"VPN"'}
