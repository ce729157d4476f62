Version: 1
ResourceType: {From: alicloud_cen_instance_attachment, To: ALIYUN::CEN::CenInstanceAttachment}
Properties:
  instance_id: CenId
  child_instance_id: ChildInstanceId
  child_instance_type: ChildInstanceType
  child_instance_region_id: ChildInstanceRegionId
  child_instance_owner_id: ChildInstanceOwnerId
Attributes:
  id: {Value: '"${self.instance_id}:${self.child_instance_id}:${self.child_instance_type}:${self.child_instance_region_id}"'}
