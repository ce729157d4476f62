Version: 1
Draft: true
ResourceType: {From: alicloud_sae_config_map, To: ALIYUN::SAE::ConfigMap}
Properties:
  data: Data
  description: Description
  name: Name
  namespace_id: NamespaceId
