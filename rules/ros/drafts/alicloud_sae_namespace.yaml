Version: 1
Draft: true
ResourceType: {From: alicloud_sae_namespace, To: ALIYUN::SAE::Namespace}
Properties:
  namespace_description: NamespaceDescription
  namespace_id: NamespaceId
  namespace_name: NamespaceName
Attributes:
  namespace_id: NamespaceId
# Unmapped: enable_micro_registration, namespace_short_id
