Version: 1
ResourceType: {From: alicloud_dcdn_domain, To: ALIYUN::DCDN::Domain}
Properties:
  domain_name: DomainName
  scope: Scope
  check_url: CheckUrl
  top_level_domain: TopLevelDomain
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
  sources: {To: Sources, Type: List, Schema: {content: Content, type: Type, port: {To: Port, ZeroIsUnset: true}, priority: Priority, weight: Weight}}
  ssl_protocol: {Default: "off", Only: ["off"], Harmless: HTTPS is off unless asked}
  status: {Only: [online], Harmless: a new domain goes online}
  ssl_pri: {Secret: true}
Attributes:
  id: DomainName
  cname: Cname
Checked: source
