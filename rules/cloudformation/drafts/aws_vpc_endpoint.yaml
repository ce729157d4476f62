Version: 1
Draft: true
ResourceType: {From: aws_vpc_endpoint, To: AWS::EC2::VPCEndpoint}
Properties:
  dns_options:
    To: DnsOptions
    Type: Map
    Schema:
      dns_record_ip_type: DnsRecordIpType
      private_dns_preference: PrivateDnsPreference
      private_dns_specified_domains: PrivateDnsSpecifiedDomains
  ip_address_type: IpAddressType
  policy: {To: PolicyDocument, Handler: json_load}
  private_dns_enabled: PrivateDnsEnabled
  resource_configuration_arn: ResourceConfigurationArn
  route_table_ids: RouteTableIds
  security_group_ids: SecurityGroupIds
  service_name: ServiceName
  service_network_arn: ServiceNetworkArn
  service_region: ServiceRegion
  subnet_ids: SubnetIds
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_endpoint_type: VpcEndpointType
  vpc_id: VpcId
Attributes:
  network_interface_ids: NetworkInterfaceIds
# Unmapped: auto_accept, dns_options.private_dns_only_for_inbound_resolver_endpoint, subnet_configuration
