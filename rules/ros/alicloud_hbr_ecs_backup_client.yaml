Version: 1
ResourceType: {From: alicloud_hbr_ecs_backup_client, To: ALIYUN::HBR::BackupClients}
Properties:
  instance_id: {To: InstanceIds, Value: '[value]'}
  status: {Only: [ACTIVATED], Harmless: a new client is activated}
  proxy_password: {Secret: true}
Attributes:
  id: ClientIds.0
