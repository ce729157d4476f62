Version: 1
Draft: true
ResourceType: {From: aws_ec2_transit_gateway_multicast_domain, To: AWS::EC2::TransitGatewayMulticastDomain}
Properties:
  tags: {To: Tags, Handler: tags_dict_to_list}
  transit_gateway_id: TransitGatewayId
Attributes:
  arn: TransitGatewayMulticastDomainArn
  id: {Value: ref()}
# Unmapped: auto_accept_shared_associations, igmpv2_support, static_sources_support
