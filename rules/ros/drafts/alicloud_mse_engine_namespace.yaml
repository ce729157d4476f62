Version: 1
Draft: true
ResourceType: {From: alicloud_mse_engine_namespace, To: ALIYUN::MSE::EngineNamespace}
Properties:
  instance_id: InstanceId
  namespace_desc: Desc
  namespace_id: Id
Attributes:
  namespace_id: NamespaceId
# Unmapped: accept_language, cluster_id, namespace_show_name
