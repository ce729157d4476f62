Version: 1
Draft: true
ResourceType: {From: alicloud_pai_service, To: ALIYUN::PAI::Service}
Properties:
  develop: Develop
  service_config: ServiceConfig
Attributes:
  create_time: CreateTime
# Unmapped: status, tags, workspace_id
