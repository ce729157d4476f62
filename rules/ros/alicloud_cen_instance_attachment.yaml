Version: 1
ResourceType: {From: alicloud_cen_instance_attachment, To: ALIYUN::CEN::CenInstanceAttachment}
Checked: source
Properties:
  instance_id: CenId
  child_instance_id: ChildInstanceId
  child_instance_type: ChildInstanceType
  child_instance_region_id: ChildInstanceRegionId
  child_instance_owner_id: {To: ChildInstanceOwnerId, ZeroIsUnset: true}
  cen_owner_id: {ZeroIsUnset: true, OnDelete: "Terraform names the account that owns the CEN instance when it detaches the network, and ROS cannot; if that fails, detach it by hand"}
Attributes:
  id: {Value: '"${self.instance_id}:${self.child_instance_id}:${self.child_instance_type}:${self.child_instance_region_id}"'}
