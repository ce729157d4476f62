Version: 1
Draft: true
ResourceType: {From: alicloud_dcdn_domain, To: ALIYUN::DCDN::Domain}
Properties:
  check_url: CheckUrl
  domain_name: DomainName
  resource_group_id: ResourceGroupId
  scope: Scope
  sources:
    To: Sources
    Type: List
    Schema:
      content: Content
      port: Port
      priority: Priority
      type: Type
      weight: Weight
  top_level_domain: TopLevelDomain
Attributes:
  cname: Cname
# Unmapped: cert_id, cert_name, cert_region, cert_type, env, function_type, scene, ssl_pri, ssl_protocol, ssl_pub, status, tags
