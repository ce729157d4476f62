Version: 1
Draft: true
ResourceType: {From: alicloud_eipanycast_anycast_eip_address_attachment, To: ALIYUN::VPC::AnycastEIPAssociation}
Properties:
  anycast_id: AnycastId
  association_mode: AssociationMode
  bind_instance_id: BindInstanceId
  bind_instance_region_id: BindInstanceRegionId
  bind_instance_type: BindInstanceType
  pop_locations:
    To: PopLocations
    Type: List
    Schema:
      pop_location: PopLocation
  private_ip_address: PrivateIpAddress
