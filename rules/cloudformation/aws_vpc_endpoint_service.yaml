Version: 1
ResourceType: {From: aws_vpc_endpoint_service, To: AWS::EC2::VPCEndpointService}
Properties:
  acceptance_required: AcceptanceRequired
  gateway_load_balancer_arns: GatewayLoadBalancerArns
  network_load_balancer_arns: NetworkLoadBalancerArns
  supported_ip_address_types: SupportedIpAddressTypes
  supported_regions: SupportedRegions
  tags: {To: Tags, Handler: tags_dict_to_list}
Resources:
  permissions:
    Type: AWS::EC2::VPCEndpointServicePermissions
    When: given(self.allowed_principals)
    Set: {ServiceId: ref(), AllowedPrincipals: self.allowed_principals}
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:ec2:${region}:${account}:vpc-endpoint-service/${ref()}"'}
