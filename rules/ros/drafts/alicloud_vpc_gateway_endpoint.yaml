Version: 1
Draft: true
ResourceType: {From: alicloud_vpc_gateway_endpoint, To: ALIYUN::VPC::VpcGatewayEndpoint}
Properties:
  policy_document: PolicyDocument
  resource_group_id: ResourceGroupId
  service_name: ServiceName
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_id: VpcId
# Unmapped: gateway_endpoint_descrption, gateway_endpoint_name, route_tables
