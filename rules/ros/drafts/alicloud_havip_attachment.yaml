Version: 1
Draft: true
ResourceType: {From: alicloud_havip_attachment, To: ALIYUN::VPC::HaVipAssociation}
Properties:
  ha_vip_id: HaVipId
  havip_id: HaVipId
  instance_id: InstanceId
  instance_type: InstanceType
# Unmapped: force
