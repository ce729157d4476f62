Version: 1
Draft: true
ResourceType: {From: aws_ec2_transit_gateway_multicast_domain_association, To: AWS::EC2::TransitGatewayMulticastDomainAssociation}
Properties:
  subnet_id: SubnetId
  transit_gateway_attachment_id: TransitGatewayAttachmentId
  transit_gateway_multicast_domain_id: TransitGatewayMulticastDomainId
