Version: 1
Draft: true
ResourceType: {From: aws_vpc_endpoint_service, To: AWS::EC2::VPCEndpointService}
Properties:
  acceptance_required: AcceptanceRequired
  gateway_load_balancer_arns: GatewayLoadBalancerArns
  network_load_balancer_arns: NetworkLoadBalancerArns
  supported_ip_address_types: SupportedIpAddressTypes
  supported_regions: SupportedRegions
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
# Unmapped: allowed_principals, private_dns_name
