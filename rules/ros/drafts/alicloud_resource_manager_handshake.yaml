Version: 1
Draft: true
ResourceType: {From: alicloud_resource_manager_handshake, To: ALIYUN::ResourceManager::Handshake}
Properties:
  note: Note
  target_entity: TargetEntity
  target_type: TargetType
Attributes:
  id: HandshakeId
  master_account_id: MasterAccountId
  master_account_name: MasterAccountName
  resource_directory_id: ResourceDirectoryId
