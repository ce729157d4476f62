Version: 1
Draft: true
ResourceType: {From: aws_route53_resolver_endpoint, To: AWS::Route53Resolver::ResolverEndpoint}
Properties:
  direction: Direction
  ip_address:
    To: IpAddresses
    Type: List
    Schema:
      ip: Ip
      ipv6: Ipv6
      subnet_id: SubnetId
  name: Name
  protocols: Protocols
  resolver_endpoint_type: ResolverEndpointType
  rni_enhanced_metrics_enabled: RniEnhancedMetricsEnabled
  security_group_ids: SecurityGroupIds
  tags: {To: Tags, Handler: tags_dict_to_list}
  target_name_server_metrics_enabled: TargetNameServerMetricsEnabled
Attributes:
  arn: Arn
  host_vpc_id: HostVPCId
  id: {Value: ref()}
