Version: 1
ResourceType: {From: alicloud_sae_namespace, To: ALIYUN::SAE::Namespace}
Properties:
  namespace_name: NamespaceName
  namespace_description: NamespaceDescription
  namespace_id: NamespaceId
  enable_micro_registration: {Only: [true], Harmless: the built-in registry is on unless asked}
Set:
  NamespaceId: 'given(self.namespace_id) || !given(self.namespace_short_id) ? null : "${region}:${self.namespace_short_id}"'
Attributes:
  id: NamespaceId
  namespace_id: NamespaceId
Checked: source
