Version: 1
Draft: true
ResourceType: {From: aws_instance, To: AWS::EC2::Instance}
Properties:
  availability_zone: AvailabilityZone
  cpu_options:
    To: CpuOptions
    Type: Map
    Schema:
      core_count: CoreCount
      threads_per_core: ThreadsPerCore
  credit_specification:
    To: CreditSpecification
    Type: Map
    Schema:
      cpu_credits: CPUCredits
  disable_api_termination: DisableApiTermination
  ebs_optimized: EbsOptimized
  enclave_options:
    To: EnclaveOptions
    Type: Map
    Schema:
      enabled: Enabled
  host_id: HostId
  host_resource_group_arn: HostResourceGroupArn
  iam_instance_profile: IamInstanceProfile
  instance_initiated_shutdown_behavior: InstanceInitiatedShutdownBehavior
  instance_type: InstanceType
  ipv6_address_count: Ipv6AddressCount
  key_name: KeyName
  launch_template:
    To: LaunchTemplate
    Type: Map
    Schema:
      id: LaunchTemplateId
      name: LaunchTemplateName
      version: Version
  metadata_options:
    To: MetadataOptions
    Type: Map
    Schema:
      http_endpoint: HttpEndpoint
      http_protocol_ipv6: HttpProtocolIpv6
      http_put_response_hop_limit: HttpPutResponseHopLimit
      http_tokens: HttpTokens
      instance_metadata_tags: InstanceMetadataTags
  monitoring: Monitoring
  network_interface:
    To: NetworkInterfaces
    Type: List
    Schema:
      delete_on_termination: DeleteOnTermination
      device_index: DeviceIndex
      network_interface_id: NetworkInterfaceId
  private_dns_name_options:
    To: PrivateDnsNameOptions
    Type: Map
    Schema:
      enable_resource_name_dns_a_record: EnableResourceNameDnsARecord
      enable_resource_name_dns_aaaa_record: EnableResourceNameDnsAAAARecord
      hostname_type: HostnameType
  security_groups: SecurityGroups
  source_dest_check: SourceDestCheck
  subnet_id: SubnetId
  tags: {To: Tags, Handler: tags_dict_to_list}
  tenancy: Tenancy
Attributes:
  availability_zone: AvailabilityZone
  id: {Value: ref()}
  private_ip: PrivateIp
  public_ip: PublicIp
# Unmapped: ami, associate_public_ip_address, capacity_reservation_specification, cpu_options.amd_sev_snp, cpu_options.nested_virtualization, disable_api_stop, ebs_block_device, enable_primary_ipv6, ephemeral_block_device, force_destroy, get_password_data, hibernation, instance_market_options, ipv6_addresses, maintenance_options, network_interface.network_card_index, placement_group, placement_group_id, placement_partition_number, primary_network_interface, private_ip, root_block_device, secondary_network_interface, secondary_private_ips, user_data, user_data_base64, user_data_replace_on_change, volume_tags, vpc_security_group_ids
