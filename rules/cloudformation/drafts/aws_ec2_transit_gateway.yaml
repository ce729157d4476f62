Version: 1
Draft: true
ResourceType: {From: aws_ec2_transit_gateway, To: AWS::EC2::TransitGateway}
Properties:
  amazon_side_asn: AmazonSideAsn
  auto_accept_shared_attachments: AutoAcceptSharedAttachments
  default_route_table_association: DefaultRouteTableAssociation
  default_route_table_propagation: DefaultRouteTablePropagation
  description: Description
  dns_support: DnsSupport
  encryption_support: EncryptionSupport
  multicast_support: MulticastSupport
  security_group_referencing_support: SecurityGroupReferencingSupport
  tags: {To: Tags, Handler: tags_dict_to_list}
  transit_gateway_cidr_blocks: TransitGatewayCidrBlocks
  vpn_ecmp_support: VpnEcmpSupport
Attributes:
  arn: TransitGatewayArn
  id: {Value: ref()}
