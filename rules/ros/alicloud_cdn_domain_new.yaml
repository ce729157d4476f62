Version: 1
ResourceType: {From: alicloud_cdn_domain_new, To: ALIYUN::CDN::Domain}
Properties:
  domain_name: DomainName
  cdn_type: CdnType
  scope: Scope
  check_url: CheckUrl
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
  sources: {To: OriginServers, Type: List, Schema: {content: Content, type: Type, port: {To: Port, Default: 80}, priority: {To: Priority, Default: 20}, weight: {To: Weight, Default: 10}}}
  status: {Only: [online], Harmless: a new domain goes online}
  certificate_config: {Unsupported: ROS cannot give a CDN domain a certificate}
Attributes:
  id: DomainName
  cname: Cname
Checked: source
