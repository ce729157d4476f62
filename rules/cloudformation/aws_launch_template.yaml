Version: 1
ResourceType: {From: aws_launch_template, To: AWS::EC2::LaunchTemplate}
Let:
  name: first(self.name, unique_name(first(self.name_prefix, "terraform-")))
  burstable: 'given(self.instance_type) ? length(regexall("^t[2-9]", self.instance_type)) > 0 : false'
Set:
  LaunchTemplateName: name
Constants:
  LaunchTemplateData: {}
Properties:
  description: VersionDescription
  tags: {To: TagSpecifications, Value: 'given(pairs(value)) ? [{ResourceType = "launch-template", Tags = pairs(value)}] : null'}
  default_version: {Only: [1], Harmless: the first version is the default one}
  update_default_version: {Harmless: 'a new template has one version; later, resources in the stack follow the latest, but the default seen from outside stays the first'}
  image_id: LaunchTemplateData.ImageId
  instance_type: LaunchTemplateData.InstanceType
  key_name: LaunchTemplateData.KeyName
  user_data: {To: LaunchTemplateData.UserData, Value: 'fit_base64(value, 16384)'}
  kernel_id: LaunchTemplateData.KernelId
  ram_disk_id: LaunchTemplateData.RamDiskId
  ebs_optimized: LaunchTemplateData.EbsOptimized
  disable_api_stop: LaunchTemplateData.DisableApiStop
  disable_api_termination: LaunchTemplateData.DisableApiTermination
  instance_initiated_shutdown_behavior: LaunchTemplateData.InstanceInitiatedShutdownBehavior
  vpc_security_group_ids: LaunchTemplateData.SecurityGroupIds
  security_group_names: {Unsupported: cfn-lint refuses the names of groups here; use vpc_security_group_ids}
  block_device_mappings:
    To: LaunchTemplateData.BlockDeviceMappings
    Type: List
    Schema:
      device_name: DeviceName
      virtual_name: VirtualName
      no_device: NoDevice
      ebs:
        To: Ebs
        Type: Map
        Schema:
          delete_on_termination: DeleteOnTermination
          encrypted: Encrypted
          kms_key_id: KmsKeyId
          snapshot_id: SnapshotId
          volume_initialization_rate: VolumeInitializationRate
          volume_size: {To: VolumeSize, ZeroIsUnset: true}
          volume_type: VolumeType
          iops: {To: Iops, Value: 'value == 0 ? null : value'}
          throughput: {To: Throughput, Value: 'value == 0 ? null : value'}
  capacity_reservation_specification:
    To: LaunchTemplateData.CapacityReservationSpecification
    Type: Map
    Schema:
      capacity_reservation_preference: CapacityReservationPreference
      capacity_reservation_target: {To: CapacityReservationTarget, Type: Map, Schema: {capacity_reservation_id: CapacityReservationId, capacity_reservation_resource_group_arn: CapacityReservationResourceGroupArn}}
  cpu_options: {To: LaunchTemplateData.CpuOptions, Type: Map, Schema: {amd_sev_snp: AmdSevSnp, core_count: {To: CoreCount, ZeroIsUnset: true}, threads_per_core: {To: ThreadsPerCore, ZeroIsUnset: true}}}
  credit_specification: {When: burstable, To: LaunchTemplateData.CreditSpecification, Type: Map, Schema: {cpu_credits: CpuCredits}}
  enclave_options: {To: LaunchTemplateData.EnclaveOptions, Type: Map, Schema: {enabled: Enabled}}
  hibernation_options: {To: LaunchTemplateData.HibernationOptions, Type: Map, Schema: {configured: Configured}}
  iam_instance_profile: {To: LaunchTemplateData.IamInstanceProfile, Type: Map, Schema: {arn: Arn, name: Name}}
  instance_market_options:
    To: LaunchTemplateData.InstanceMarketOptions
    Type: Map
    Schema:
      market_type: MarketType
      spot_options: {To: SpotOptions, Type: Map, Schema: {block_duration_minutes: {To: BlockDurationMinutes, ZeroIsUnset: true}, instance_interruption_behavior: InstanceInterruptionBehavior, max_price: MaxPrice, spot_instance_type: SpotInstanceType, valid_until: ValidUntil}}
  instance_requirements:
    To: LaunchTemplateData.InstanceRequirements
    Type: Map
    Schema:
      vcpu_count: {To: VCpuCount, Type: Map, Schema: {min: Min, max: Max}}
      memory_mib: {To: MemoryMiB, Type: Map, Schema: {min: Min, max: Max}}
      memory_gib_per_vcpu: {To: MemoryGiBPerVCpu, Type: Map, Schema: {min: Min, max: Max}}
      accelerator_count: {To: AcceleratorCount, Type: Map, Schema: {min: Min, max: {To: Max, When: 'given(block.min) ? value >= block.min : true'}}}
      accelerator_total_memory_mib: {To: AcceleratorTotalMemoryMiB, Type: Map, Schema: {min: Min, max: Max}}
      baseline_ebs_bandwidth_mbps: {To: BaselineEbsBandwidthMbps, Type: Map, Schema: {min: Min, max: Max}}
      network_bandwidth_gbps: {To: NetworkBandwidthGbps, Type: Map, Schema: {min: Min, max: Max}}
      network_interface_count: {To: NetworkInterfaceCount, Type: Map, Schema: {min: Min, max: Max}}
      total_local_storage_gb: {To: TotalLocalStorageGB, Type: Map, Schema: {min: Min, max: Max}}
      accelerator_manufacturers: AcceleratorManufacturers
      accelerator_names: AcceleratorNames
      accelerator_types: AcceleratorTypes
      allowed_instance_types: AllowedInstanceTypes
      excluded_instance_types: ExcludedInstanceTypes
      bare_metal: BareMetal
      burstable_performance: BurstablePerformance
      cpu_manufacturers: CpuManufacturers
      instance_generations: InstanceGenerations
      local_storage: LocalStorage
      local_storage_types: LocalStorageTypes
      require_hibernate_support: RequireHibernateSupport
      max_spot_price_as_percentage_of_optimal_on_demand_price: MaxSpotPriceAsPercentageOfOptimalOnDemandPrice
      on_demand_max_price_percentage_over_lowest_price: OnDemandMaxPricePercentageOverLowestPrice
      spot_max_price_percentage_over_lowest_price: SpotMaxPricePercentageOverLowestPrice
  license_specification: {To: LaunchTemplateData.LicenseSpecifications, Type: List, Schema: {license_configuration_arn: LicenseConfigurationArn}}
  maintenance_options: {To: LaunchTemplateData.MaintenanceOptions, Type: Map, Schema: {auto_recovery: AutoRecovery}}
  metadata_options: {To: LaunchTemplateData.MetadataOptions, Type: Map, Schema: {http_endpoint: HttpEndpoint, http_protocol_ipv6: HttpProtocolIpv6, http_put_response_hop_limit: HttpPutResponseHopLimit, http_tokens: HttpTokens, instance_metadata_tags: InstanceMetadataTags}}
  monitoring: {To: LaunchTemplateData.Monitoring, Type: Map, Schema: {enabled: {To: Enabled, Default: false}}}
  network_interfaces:
    To: LaunchTemplateData.NetworkInterfaces
    Type: List
    Schema:
      device_index: {To: DeviceIndex, Default: 0}
      associate_carrier_ip_address: AssociateCarrierIpAddress
      associate_public_ip_address: AssociatePublicIpAddress
      delete_on_termination: DeleteOnTermination
      description: Description
      interface_type: InterfaceType
      network_card_index: NetworkCardIndex
      network_interface_id: NetworkInterfaceId
      primary_ipv6: PrimaryIpv6
      private_ip_address: PrivateIpAddress
      security_groups: Groups
      subnet_id: SubnetId
      ipv4_address_count: {To: SecondaryPrivateIpAddressCount, ZeroIsUnset: true}
      ipv4_prefix_count: {To: Ipv4PrefixCount, ZeroIsUnset: true}
      ipv6_address_count: {To: Ipv6AddressCount, ZeroIsUnset: true}
      ipv6_prefix_count: {To: Ipv6PrefixCount, ZeroIsUnset: true}
      ipv4_addresses: {To: PrivateIpAddresses, Value: '[for x in value : {PrivateIpAddress = x, Primary = x == block.private_ip_address}]'}
      ipv4_prefixes: {To: Ipv4Prefixes, Value: '[for x in value : {Ipv4Prefix = x}]'}
      ipv6_addresses: {To: Ipv6Addresses, Value: '[for x in value : {Ipv6Address = x}]'}
      ipv6_prefixes: {To: Ipv6Prefixes, Value: '[for x in value : {Ipv6Prefix = x}]'}
      connection_tracking_specification: {To: ConnectionTrackingSpecification, Type: Map, Schema: {tcp_established_timeout: TcpEstablishedTimeout, udp_stream_timeout: UdpStreamTimeout, udp_timeout: UdpTimeout}}
  placement: {To: LaunchTemplateData.Placement, Type: Map, Schema: {affinity: Affinity, availability_zone: AvailabilityZone, group_id: GroupId, group_name: GroupName, host_id: HostId, host_resource_group_arn: HostResourceGroupArn, partition_number: {To: PartitionNumber, ZeroIsUnset: true}, spread_domain: SpreadDomain, tenancy: Tenancy}}
  # The provider sends both flags, so that the subnet's settings do not apply.
  private_dns_name_options:
    To: LaunchTemplateData.PrivateDnsNameOptions
    Type: Map
    Schema:
      hostname_type: HostnameType
      enable_resource_name_dns_a_record: {To: EnableResourceNameDnsARecord, Default: false}
      enable_resource_name_dns_aaaa_record: {To: EnableResourceNameDnsAAAARecord, Default: false}
  tag_specifications:
    To: LaunchTemplateData.TagSpecifications
    Value: '[for s in [for s in value : {ResourceType = s.resource_type, Tags = pairs(s.tags)}] : s if given(s.Tags)]'
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:ec2:${region}:${account}:launch-template/${ref()}"'}
  name: {Value: name}
  latest_version: LatestVersionNumber
  default_version: {Value: 'self.update_default_version == true ? att("LatestVersionNumber") : att("DefaultVersionNumber")'}
Checked:
  Against: requests
  Differences:
    - Sent: [NetworkCardIndex=0]
      Reason: the first card is the default
    - Written: [DisableApiStop=false, DisableApiTermination=false, RequireHibernateSupport=false]
      Reason: the provider leaves a false flag out, and EC2 takes that for false
    - Written: [TagSpecifications.ResourceType=launch-template]
      Reason: the recording keeps the tags of a request without the kind of resource that they are for
    - Sent: [LaunchTemplateName=workers-a0000000000000000000000002]
      Written: [LaunchTemplateName=terraform-de1b88…, LaunchTemplateName=workers-caa8b8…]
      ReadBack: [name=terraform-de1b88…, name=workers-caa8b8…]
      Reason: both make up the end of the name, each in its own way
