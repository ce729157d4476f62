Version: 1
Draft: true
ResourceType: {From: alicloud_cen_instance_attachment, To: ALIYUN::CEN::CenInstanceAttachment}
Properties:
  child_instance_id: ChildInstanceId
  child_instance_owner_id: ChildInstanceOwnerId
  child_instance_region_id: ChildInstanceRegionId
  child_instance_type: ChildInstanceType
# Unmapped: cen_owner_id, instance_id
