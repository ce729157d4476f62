Version: 1
Draft: true
ResourceType: {From: alicloud_ga_basic_endpoint, To: ALIYUN::GA::BasicEndpoint}
Properties:
  accelerator_id: AcceleratorId
  basic_endpoint_name: Name
  endpoint_address: EndpointAddress
  endpoint_group_id: EndpointGroupId
  endpoint_sub_address: EndpointSubAddress
  endpoint_sub_address_type: EndpointSubAddressType
  endpoint_type: EndpointType
  endpoint_zone_id: EndpointZoneId
Attributes:
  endpoint_id: EndpointId
