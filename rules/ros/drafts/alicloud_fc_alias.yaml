Version: 1
Draft: true
ResourceType: {From: alicloud_fc_alias, To: ALIYUN::FC::Alias}
Properties:
  alias_name: AliasName
  description: Description
  service_name: ServiceName
# Unmapped: routing_config, service_version
