Version: 1
ResourceType: {From: alicloud_ddoscoo_instance, To: ALIYUN::DDoSPro::ProInstance}
Properties:
  base_bandwidth: BaseBandwidth
  bandwidth: Bandwidth
  service_bandwidth: ServiceBandwidth
  port_count: PortCount
  domain_count: DomainCount
  normal_qps: NormalQps
  edition_sale: {To: Edition, Default: coop}
  address_type: AddressType
  bandwidth_mode: BurstBandwidthMode
  function_version: FunctionVersion
  period: {To: Period, Default: 1}
  tags: {To: Tags, Handler: tags_dict_to_list}
  product_type: {Only: [ddoscoo], Harmless: it is the mainland product unless asked}
  modify_type: {Harmless: it only applies to later changes}
  name: {Unsupported: ROS cannot name the instance}
Constants: {PeriodUnit: Month, ServicePartner: coop-line-001}
Beside:
  # On destroy, the provider forgets an instance that has not expired and leaves it running.
  DeletionPolicy: '"Retain"'
Attributes:
  id: InstanceId
Checked: source
