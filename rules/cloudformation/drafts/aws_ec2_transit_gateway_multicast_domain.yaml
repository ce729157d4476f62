Version: 1
Draft: true
ResourceType: {From: aws_ec2_transit_gateway_multicast_domain, To: AWS::EC2::TransitGatewayMulticastDomain}
Properties:
  auto_accept_shared_associations: Options.AutoAcceptSharedAssociations
  igmpv2_support: Options.Igmpv2Support
  static_sources_support: Options.StaticSourcesSupport
  tags: {To: Tags, Handler: tags_dict_to_list}
  transit_gateway_id: TransitGatewayId
Attributes:
  arn: TransitGatewayMulticastDomainArn
  id: {Value: ref()}
