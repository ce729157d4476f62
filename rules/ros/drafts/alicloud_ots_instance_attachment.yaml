Version: 1
Draft: true
ResourceType: {From: alicloud_ots_instance_attachment, To: ALIYUN::OTS::VpcBinder}
Properties:
  instance_name: InstanceName
# Unmapped: vpc_name, vswitch_id
