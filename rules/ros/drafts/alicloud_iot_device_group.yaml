Version: 1
Draft: true
ResourceType: {From: alicloud_iot_device_group, To: ALIYUN::IOT::DeviceGroup}
Properties:
  group_desc: GroupDesc
  group_name: GroupName
  iot_instance_id: IotInstanceId
  super_group_id: SuperGroupId
Attributes:
  id: GroupId
