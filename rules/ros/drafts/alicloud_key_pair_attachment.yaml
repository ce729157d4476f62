Version: 1
Draft: true
ResourceType: {From: alicloud_key_pair_attachment, To: ALIYUN::ECS::SSHKeyPairAttachment}
Properties:
  instance_ids: InstanceIds
  key_pair_name: KeyPairName
# Unmapped: force, key_name
