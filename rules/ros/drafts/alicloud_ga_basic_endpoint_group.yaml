Version: 1
Draft: true
ResourceType: {From: alicloud_ga_basic_endpoint_group, To: ALIYUN::GA::BasicEndpointGroup}
Properties:
  accelerator_id: AcceleratorId
  basic_endpoint_group_name: Name
  description: Description
  endpoint_address: EndpointAddress
  endpoint_group_region: EndpointGroupRegion
  endpoint_sub_address: EndpointSubAddress
  endpoint_type: EndpointType
