Version: 1
Draft: true
ResourceType: {From: alicloud_mse_gateway, To: ALIYUN::MSE::Gateway}
Properties:
  backup_vswitch_id: BackupVSwitchId
  gateway_name: Name
  internet_slb_spec: InternetSlbSpec
  replica: Replica
  slb_spec: SlbSpec
  spec: Spec
  vpc_id: VpcId
  vswitch_id: VSwitchId
# Unmapped: delete_slb, enterprise_security_group
