Version: 1
ResourceType: {From: aws_vpn_gateway, To: AWS::EC2::VPNGateway}
Properties:
  amazon_side_asn: AmazonSideAsn
  tags: {To: Tags, Handler: tags_dict_to_list}
Constants: {Type: ipsec.1}
Resources:
  attachment:
    Type: AWS::EC2::VPCGatewayAttachment
    When: given(self.vpc_id)
    Set: {VpnGatewayId: ref(), VpcId: self.vpc_id}
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:ec2:${region}:${account}:vpn-gateway/${ref()}"'}
Identifier: {AttachmentType: '"VPN"'}
