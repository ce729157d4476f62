Version: 1
Draft: true
ResourceType: {From: alicloud_sae_ingress, To: ALIYUN::SAE::Ingress}
Properties:
  cert_id: CertId
  cert_ids: CertIds
  description: Description
  listener_port: ListenerPort
  listener_protocol: ListenerProtocol
  load_balance_type: LoadBalanceType
  namespace_id: NamespaceId
  rules:
    To: Rules
    Type: List
    Schema:
      app_id: AppId
      backend_protocol: BackendProtocol
      container_port: ContainerPort
      domain: Domain
      path: Path
      rewrite_path: RewritePath
  slb_id: SlbId
# Unmapped: default_rule, rules.app_name
