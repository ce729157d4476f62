Version: 1
Draft: true
ResourceType: {From: alicloud_cdn_domain_new, To: ALIYUN::CDN::Domain}
Properties:
  cdn_type: CdnType
  check_url: CheckUrl
  domain_name: DomainName
  resource_group_id: ResourceGroupId
  scope: Scope
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  cname: Cname
# Unmapped: certificate_config, env, sources, status
