Version: 1
Draft: true
ResourceType: {From: alicloud_ddoscoo_instance, To: ALIYUN::DDoSPro::ProInstance}
Properties:
  address_type: AddressType
  bandwidth: Bandwidth
  base_bandwidth: BaseBandwidth
  domain_count: DomainCount
  function_version: FunctionVersion
  normal_qps: NormalQps
  period: Period
  port_count: PortCount
  service_bandwidth: ServiceBandwidth
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: InstanceId
# Unmapped: bandwidth_mode, edition_sale, modify_type, name, normal_bandwidth, product_plan, product_type
