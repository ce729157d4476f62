Version: 1
ResourceType: {From: alicloud_alikafka_instance, To: ALIYUN::KAFKA::Instance}
Properties:
  deploy_type: DeployType
  disk_size: DiskSize
  # The provider sends 0 if it is unset; a serverless instance has no disk to choose.
  disk_type: {To: DiskType, Default: 0, Value: 'self.instance_type == "alikafka_serverless" && value == 0 ? null : value'}
  io_max: {To: IoMax, ZeroIsUnset: true}
  io_max_spec: IoMaxSpec
  eip_max: {To: EipMax, When: 'self.deploy_type != 5'}
  partition_num: {To: PartitionNum, ZeroIsUnset: true}
  topic_quota: {To: TopicQuota, ZeroIsUnset: true, When: '!given(self.partition_num)'}
  spec_type: {To: SpecType, Default: normal}
  instance_type: {Default: alikafka, Only: [alikafka, alikafka_serverless]}
  paid_type: {To: PayType, Default: PostPaid, Value: 'self.instance_type == "alikafka_serverless" ? "Serverless" : value'}
  serverless_config:
    To: ServerlessConfig
    Type: Map
    Schema: {reserved_publish_capacity: ReservedPublishCapacity, reserved_subscribe_capacity: ReservedSubscribeCapacity}
  name: DeployOption.Name
  vswitch_id: DeployOption.VSwitchId
  vswitch_ids: DeployOption.VSwitchIds
  security_group: DeployOption.SecurityGroup
  service_version: DeployOption.ServiceVersion
  kms_key_id: DeployOption.KMSKeyId
  config: {To: DeployOption.Config, Handler: json_load}
  enable_auto_group: {Only: [false], Harmless: groups are not created on first use unless asked}
  enable_auto_topic: {Only: [disable], Harmless: topics are not created on first use unless asked}
  tags: {To: Tags, Handler: tags_dict_to_list}
# The provider releases an instance by force, with whatever topics and groups it holds.
Constants: {DeletionForce: true}
Set:
  DeployOption.VpcId: vpc
  DeployOption.ZoneId: zone
  DeployOption.DeployModule: 'self.deploy_type == 4 ? "eip" : "vpc"'
  DeployOption.IsEipInner: self.deploy_type == 4
Let:
  vswitch: 'given(self.vswitch_id) || !given(self.vswitch_ids) ? self.vswitch_id : self.vswitch_ids[0]'
  outside: 'given(vswitch) && peer_type(vswitch) != "alicloud_vswitch"'
  vpc: 'given(self.vpc_id) ? self.vpc_id : !given(vswitch) ? null : outside ? att_of("VSwitch", "VpcId") : peer(vswitch, "vpc_id")'
  zone: 'given(self.zone_id) ? self.zone_id : !given(vswitch) ? null : outside ? att_of("VSwitch", "ZoneId") : peer(vswitch, "zone_id")'
Resources:
  VSwitch: {Type: DATASOURCE::VPC::VSwitch, When: 'outside && !(given(self.vpc_id) && given(self.zone_id))', Set: {VSwitchId: vswitch}}
Beside:
  # On destroy, the provider forgets a subscription and leaves it running.
  DeletionPolicy: 'self.paid_type == "PrePaid" ? "Retain" : null'
Attributes:
  id: InstanceId
  name: Name
  end_point: Endpoint
  domain_endpoint: DomainEndpoint
  ssl_endpoint: SslEndpoint
  ssl_domain_endpoint: SslDomainEndpoint
  sasl_domain_endpoint: SaslDomainEndpoint
  vpc_id: {Value: vpc}
  zone_id: {Value: zone}
Checked: source
