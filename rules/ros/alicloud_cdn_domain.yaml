Version: 1
ResourceType: {From: alicloud_cdn_domain, To: ALIYUN::CDN::Domain}
Properties:
  domain_name: DomainName
  cdn_type: CdnType
  scope: Scope
  source_port: {Default: 80}
  sources: {To: OriginServers, Value: '[for s in value : {Content = s, Type = self.source_type, Port = self.source_port}]'}
Attributes:
  id: DomainName
Checked: source
