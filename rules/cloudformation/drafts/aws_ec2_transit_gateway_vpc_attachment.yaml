Version: 1
Draft: true
ResourceType: {From: aws_ec2_transit_gateway_vpc_attachment, To: AWS::EC2::TransitGatewayVpcAttachment}
Properties:
  appliance_mode_support: Options.ApplianceModeSupport
  dns_support: Options.DnsSupport
  ipv6_support: Options.Ipv6Support
  security_group_referencing_support: Options.SecurityGroupReferencingSupport
  subnet_ids: SubnetIds
  tags: {To: Tags, Handler: tags_dict_to_list}
  transit_gateway_id: TransitGatewayId
  vpc_id: VpcId
Attributes:
  arn: {Value: '"arn:${partition}:ec2:${region}:${account}:transit-gateway-attachment/${ref()}"'}
  id: {Value: ref()}
# Unmapped: transit_gateway_default_route_table_association, transit_gateway_default_route_table_propagation
