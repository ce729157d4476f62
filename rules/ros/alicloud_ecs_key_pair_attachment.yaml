Version: 1
ResourceType: {From: alicloud_ecs_key_pair_attachment, To: ALIYUN::ECS::SSHKeyPairAttachment}
Checked: source
Properties:
  key_pair_name: KeyPairName
  key_name: KeyPairName
  instance_ids: InstanceIds
  force: AutoReboot
