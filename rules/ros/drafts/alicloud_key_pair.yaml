Version: 1
Draft: true
ResourceType: {From: alicloud_key_pair, To: ALIYUN::ECS::SSHKeyPair}
Properties:
  key_pair_name: KeyPairName
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  finger_print: KeyPairFingerPrint
  key_pair_name: KeyPairName
# Unmapped: key_file, key_name, key_name_prefix, public_key
