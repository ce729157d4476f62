Version: 1
Draft: true
ResourceType: {From: aws_ec2_transit_gateway_vpc_attachment, To: AWS::EC2::TransitGatewayVpcAttachment}
Properties:
  subnet_ids: SubnetIds
  tags: {To: Tags, Handler: tags_dict_to_list}
  transit_gateway_id: TransitGatewayId
  vpc_id: VpcId
Attributes:
  id: {Value: ref()}
# Unmapped: appliance_mode_support, dns_support, ipv6_support, security_group_referencing_support, transit_gateway_default_route_table_association, transit_gateway_default_route_table_propagation
