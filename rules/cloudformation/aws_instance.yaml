Version: 1
ResourceType: {From: aws_instance, To: AWS::EC2::Instance}
Let:
  # What AWS::EC2::Instance has no property for goes into a launch template made for it.
  needs_template: |
    !given(self.launch_template) && anytrue([
      given(self.volume_tags), self.disable_api_stop == true, given(self.instance_market_options),
      given(self.maintenance_options), given(self.capacity_reservation_specification),
    ])
  burstable: 'given(self.instance_type) ? length(regexall("^t[2-9]", self.instance_type)) > 0 : false'
  # Unlike a test of the whole value, cut() gives an answer for one that is not known yet.
  family: 'cut(first(self.instance_type, "unnamed"), ".")'
  # The provider sends these flags though they are not set, and a request wins over its launch template.
  overriding: 'given(self.launch_template) ? false : null'
  has_metadata: 'self.metadata_options[0].http_endpoint != "disabled"'
  own_interface: given(self.network_interface) || given(self.primary_network_interface)
  # A subnet that does not set the flag gives a reference to itself, and gives out no addresses.
  subnet_flag: 'first(peer(self.subnet_id, "map_public_ip_on_launch"), "unknown")'
  subnet_public: 'peer_type(subnet_flag) == "aws_subnet" ? false : subnet_flag'
  public: |
    (given(self.associate_public_ip_address) ? self.associate_public_ip_address :
    own_interface || given(self.launch_template) ? "unknown" : subnet_public)
  never_public: 'mentions(public, "false")'
  always_public: 'mentions(public, "true")'
  has_hostnames: 'mentions(first(peer(peer(self.subnet_id, "vpc_id"), "enable_dns_hostnames"), "unknown"), "true")'
  names_image: 'given(self.ami) ? !mentions(self.ami, "resolve:ssm:") : false'
  tags_root: 'given(self.root_block_device) && names_image ? given(self.root_block_device[0].tags) : false'
Properties:
  ami: ImageId
  instance_type: InstanceType
  availability_zone: AvailabilityZone
  key_name: KeyName
  iam_instance_profile: IamInstanceProfile
  subnet_id: SubnetId
  private_ip: PrivateIpAddress
  vpc_security_group_ids: SecurityGroupIds
  security_groups: {To: SecurityGroups, Unpinned: it names the groups that vpc_security_group_ids gives by id}
  ipv6_address_count: {To: Ipv6AddressCount, ZeroIsUnset: true, Unpinned: it follows from the addresses}
  ipv6_addresses: {To: Ipv6Addresses, Value: '[for x in value : {Ipv6Address = x}]'}
  associate_public_ip_address: {Only: [true], Harmless: 'without subnet_id the instance is in a default subnet, which gives it a public address', Unpinned: it follows from the subnet}
  source_dest_check: SourceDestCheck
  disable_api_termination: DisableApiTermination
  ebs_optimized: EbsOptimized
  monitoring: Monitoring
  instance_initiated_shutdown_behavior: InstanceInitiatedShutdownBehavior
  tenancy: Tenancy
  host_id: HostId
  host_resource_group_arn: HostResourceGroupArn
  placement_group: PlacementGroupName
  hibernation: HibernationOptions.Configured
  cpu_core_count: {To: CpuOptions.CoreCount, ZeroIsUnset: true}
  cpu_threads_per_core: {To: CpuOptions.ThreadsPerCore, ZeroIsUnset: true}
  user_data: {To: UserData, Value: 'fit_base64(base64_once(value), 16384)'}
  user_data_base64: {To: UserData, Value: 'fit_base64(value, 16384)'}
  user_data_replace_on_change: {Harmless: it only says what a later change of the user data does; CloudFormation restarts the instance and does not replace it}
  get_password_data: {Harmless: it only makes Terraform wait for the password and read it}
  force_destroy: {OnDelete: 'the stack cannot delete an instance that is protected from termination or from being stopped; turn the protection off first'}
  enable_primary_ipv6: {Only: [false], Harmless: an instance has no primary IPv6 address unless asked}
  cpu_options: {To: CpuOptions, Type: Map, Schema: {core_count: {To: CoreCount, ZeroIsUnset: true}, threads_per_core: {To: ThreadsPerCore, ZeroIsUnset: true}}}
  credit_specification: {When: burstable, Type: Map, Schema: {cpu_credits: CreditSpecification.CPUCredits}}
  enclave_options: {Type: Map, Schema: {enabled: EnclaveOptions.Enabled}}
  metadata_options:
    To: MetadataOptions
    Type: Map
    Schema:
      http_endpoint: {To: HttpEndpoint, Default: enabled}
      http_protocol_ipv6: {To: HttpProtocolIpv6, Default: disabled, When: has_metadata}
      http_put_response_hop_limit: {To: HttpPutResponseHopLimit, When: has_metadata}
      http_tokens: {To: HttpTokens, When: has_metadata}
      instance_metadata_tags: {To: InstanceMetadataTags, When: has_metadata}
  # The provider sends both flags, so that the subnet's settings do not apply.
  private_dns_name_options:
    To: PrivateDnsNameOptions
    Type: Map
    Schema:
      hostname_type: HostnameType
      enable_resource_name_dns_a_record: {To: EnableResourceNameDnsARecord, Default: false}
      enable_resource_name_dns_aaaa_record: {To: EnableResourceNameDnsAAAARecord, Default: false}
  root_block_device:
    Unpinned: it follows from the image
    To: BlockDeviceMappings
    Type: List
    Schema:
      delete_on_termination: {To: Ebs.DeleteOnTermination, Default: true}
      encrypted: Ebs.Encrypted
      volume_size: {To: Ebs.VolumeSize, ZeroIsUnset: true}
      volume_type: Ebs.VolumeType
      iops: {To: Ebs.Iops, ZeroIsUnset: true, When: 'given(block.volume_type) ? contains(["gp3", "io1", "io2"], block.volume_type) : false'}
      kms_key_id: Ebs.KmsKeyId
      throughput: {ZeroIsUnset: true, Only: [125], Harmless: that is the throughput of a gp3 volume unless more is asked for}
    Set:
      DeviceName: |
        (helpers && names_image ? att_of("image", "RootDeviceName") :
        names_image ? unsupported("CloudFormation needs the name of the image's root device, such as /dev/xvda or /dev/sda1, which Terraform looks up, as the stack does with --helpers") :
        unsupported("CloudFormation needs the name of the image's root device, such as /dev/xvda or /dev/sda1, which Terraform looks up"))
  ebs_block_device:
    Unpinned: it may only show what other resources have set
    To: BlockDeviceMappings
    Type: List
    Schema:
      device_name: DeviceName
      snapshot_id: Ebs.SnapshotId
      delete_on_termination: {To: Ebs.DeleteOnTermination, Default: true}
      # The provider never sends false, which would contradict an encrypted snapshot.
      encrypted: {To: Ebs.Encrypted, When: 'given(block.snapshot_id) ? value : true'}
      volume_size: {To: Ebs.VolumeSize, ZeroIsUnset: true}
      volume_type: Ebs.VolumeType
      iops: {To: Ebs.Iops, ZeroIsUnset: true, When: 'given(block.volume_type) ? contains(["gp3", "io1", "io2"], block.volume_type) : false'}
      kms_key_id: Ebs.KmsKeyId
      throughput: {ZeroIsUnset: true, Only: [125], Harmless: that is the throughput of a gp3 volume unless more is asked for}
      tags: {Unsupported: CloudFormation cannot tag one volume of an instance; volume_tags tags them all}
  ephemeral_block_device:
    To: BlockDeviceMappings
    Type: List
    Schema:
      device_name: DeviceName
      virtual_name: {To: VirtualName, Value: 'block.no_device == true ? null : value'}
      no_device: {To: NoDevice, Value: 'value ? {} : null'}
  network_interface:
    Unpinned: it may only show what other resources have set
    To: NetworkInterfaces
    Type: List
    Schema:
      device_index: DeviceIndex
      network_interface_id: NetworkInterfaceId
      delete_on_termination: {To: DeleteOnTermination, Default: false}
      network_card_index: {Only: [0], Harmless: the first card is the default}
  primary_network_interface: {To: NetworkInterfaces, Unpinned: the instance made it itself, Type: List, Schema: {network_interface_id: NetworkInterfaceId}, Constants: {DeviceIndex: '0'}}
  launch_template:
    To: LaunchTemplate
    Type: Map
    Schema: {id: LaunchTemplateId, name: {To: LaunchTemplateName, Value: 'given(block.id) ? null : value'}}
    Set:
      # CloudFormation takes only a version's number.
      Version: |
        (given(block.version) && (peer_type(block.version) != "" || !contains(["$Latest", "$Default"], block.version)) ? block.version : first(
          block.version == "$Latest" ? peer(first(block.id, block.name), "latest_version") : peer(first(block.id, block.name), "default_version"),
          unsupported("CloudFormation needs the version's number, and the launch template is not in this root"),
        ))
  volume_tags: {Unsupported: CloudFormation sets it only through a launch template; move it into the instance's own}
  disable_api_stop: {ZeroIsUnset: true, Unsupported: CloudFormation sets it only through a launch template; move it into the instance's own}
  instance_market_options: {Unsupported: CloudFormation sets it only through a launch template; move it into the instance's own}
  maintenance_options: {Unsupported: CloudFormation sets it only through a launch template; move it into the instance's own}
  capacity_reservation_specification: {Unsupported: CloudFormation sets it only through a launch template; move it into the instance's own}
  tags: {To: Tags, Handler: tags_dict_to_list}
Set:
  DisableApiTermination: 'given(self.disable_api_termination) ? null : overriding'
  EbsOptimized: 'given(self.ebs_optimized) ? null : overriding'
  HibernationOptions.Configured: 'given(self.hibernation) ? null : overriding'
  Monitoring: 'given(self.monitoring) ? null : overriding'
  CreditSpecification.CPUCredits: |
    (!given(self.launch_template) || given(self.credit_specification) ? null :
    length(family) > 1 ? (startswith(family[0], "t3") ? "unlimited" : null) : null)
  LaunchTemplate: 'needs_template ? {LaunchTemplateId = ref("template"), Version = att_of("template", "LatestVersionNumber")} : null'
Resources:
  image:
    Type: Custom::Lookup
    When: given(self.root_block_device) && names_image
    Helper: {Kind: lookup, Allow: [{Actions: [ec2:DescribeImages], On: '"*"'}]}
    Constants: {Service: ec2, Operation: describe_images, Select: Images, Read.RootDeviceName: RootDeviceName}
    Set: {Parameters.ImageIds: '[self.ami]'}
  rootvolume:
    Type: Custom::Lookup
    When: tags_root
    Helper: {Kind: lookup, Allow: [{Actions: [ec2:DescribeVolumes], On: '"*"'}]}
    Constants: {Service: ec2, Operation: describe_volumes, Select: Volumes, Read.VolumeId: VolumeId}
    Set:
      Parameters.Filters: |
        [{Name = "attachment.instance-id", Values = [ref()]}, {Name = "attachment.device", Values = [att_of("image", "RootDeviceName")]}]
  roottags:
    Type: Custom::Tags
    When: tags_root
    # A volume keeps its tags if it outlives the instance, and once that is replaced the role may not untag it.
    Constants: {Service: ec2, Add: create_tags, Remove: delete_tags, Stay: true}
    Set:
      Target.Resources: '[att_of("rootvolume", "VolumeId")]'
      Tags: 'pairs(merge(default_tags, self.root_block_device[0].tags))'
    Helper:
      Kind: tags
      Allow:
        - {Actions: [ec2:CreateTags, ec2:DeleteTags], On: '"arn:${partition}:ec2:${region}:${account}:volume/${att_of("rootvolume", "VolumeId")}"'}
  template:
    Type: AWS::EC2::LaunchTemplate
    When: needs_template
    Set:
      LaunchTemplateData.TagSpecifications: 'given(self.volume_tags) ? [{ResourceType = "volume", Tags = pairs(self.volume_tags)}] : null'
      LaunchTemplateData.DisableApiStop: self.disable_api_stop
      LaunchTemplateData.MaintenanceOptions.AutoRecovery: 'given(self.maintenance_options) ? first(self.maintenance_options[0].auto_recovery, "default") : null'
      LaunchTemplateData.InstanceMarketOptions: |
        one([for m in self.instance_market_options : {
          MarketType = first(m.market_type, "spot"),
          SpotOptions = one([for s in m.spot_options : {
            InstanceInterruptionBehavior = s.instance_interruption_behavior, MaxPrice = s.max_price, SpotInstanceType = s.spot_instance_type, ValidUntil = s.valid_until
          }])
        }])
      LaunchTemplateData.CapacityReservationSpecification: |
        one([for c in self.capacity_reservation_specification : {
          CapacityReservationPreference = c.capacity_reservation_preference,
          CapacityReservationTarget = one([for t in c.capacity_reservation_target : {
            CapacityReservationId = t.capacity_reservation_id, CapacityReservationResourceGroupArn = t.capacity_reservation_resource_group_arn
          }])
        }])
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:ec2:${region}:${account}:instance/${ref()}"'}
  availability_zone: AvailabilityZone
  private_ip: {Value: 'mentions(first(peer(self.subnet_id, "ipv6_native"), "unknown"), "true") ? "" : att("PrivateIp")'}
  public_ip:
    Value: 'never_public ? "" : att("PublicIp")'
    WarningWhen: '!always_public'
    Warning: >-
      the source does not make sure that the instance has a public address. Where it surely has none, readers get an empty text; otherwise the stack fails
      if it has none. Set associate_public_ip_address, or read the address from its aws_eip
  private_dns: PrivateDnsName
  public_dns:
    Value: 'never_public ? "" : att("PublicDnsName")'
    WarningWhen: '!always_public || !has_hostnames'
    Warning: >-
      the source does not make sure that the instance has a public name. Where it surely has no public address, readers get an empty text; otherwise the stack
      may fail if it has no name. Set associate_public_ip_address and the VPC's enable_dns_hostnames, or read the name from its aws_eip
Cases:
  # These two can be set only on a network interface, which must then hold the subnet and the groups too.
  - When: given(self.subnet_id) && (given(self.associate_public_ip_address) || given(self.secondary_private_ips))
    Constants: {NetworkInterfaces.0.DeviceIndex: '0'}
    Properties:
      subnet_id: NetworkInterfaces.0.SubnetId
      associate_public_ip_address: NetworkInterfaces.0.AssociatePublicIpAddress
      vpc_security_group_ids: NetworkInterfaces.0.GroupSet
      security_groups: NetworkInterfaces.0.GroupSet
      ipv6_address_count: {To: NetworkInterfaces.0.Ipv6AddressCount, ZeroIsUnset: true}
      ipv6_addresses: {To: NetworkInterfaces.0.Ipv6Addresses, Value: '[for x in value : {Ipv6Address = x}]'}
      private_ip: {To: NetworkInterfaces.0.PrivateIpAddresses, Value: '[{Primary = true, PrivateIpAddress = value}]'}
      secondary_private_ips: {To: NetworkInterfaces.0.PrivateIpAddresses, Value: '[for x in value : {Primary = false, PrivateIpAddress = x}]'}
  # With a subnet, the provider takes security_groups to be ids.
  - When: given(self.subnet_id)
    Properties: {security_groups: SecurityGroupIds}
Checks:
  - When: given(default_tags)
    Warning: the provider also puts its default_tags on the instance's volumes, and the template does not; tag them after deployment
Checked:
  Against: requests
  Differences:
    - Sent: [MinCount=1, MaxCount=1]
      Reason: the resource is one instance
    - Sent: [DisableApiTermination=false, EbsOptimized=false, Monitoring.Enabled=false, CpuCredits=unlimited]
      Reason: these are EC2's defaults, the last for a T3 instance unless the account has chosen another; beside a launch template, which could say otherwise, they are written
    - Sent: [NetworkInterface.DeviceIndex=0]
      Reason: the provider puts the subnet and groups on the first interface, which is where EC2 puts an instance's own
    - Written: [PrivateIpAddresses.Primary=true, PrivateIpAddresses.Primary=false]
      Reason: the provider gives the primary address apart, and the template marks it in the list
    - Written: [TagSpecifications.ResourceType=volume]
      Reason: the recording keeps the tags of a request without the kind of resource that they are for
    - Written: [Ebs.Encrypted=false]
      Reason: the provider leaves a false flag out; with either, the volume is encrypted only if the account does so by default
    - Written: [SourceDestCheck=false]
      Reason: it is set by a later call, which is missing where the emulator refuses an earlier one
