Version: 1
ResourceType: {From: alicloud_cdn_domain, To: ALIYUN::CDN::Domain}
Let:
  # The provider drops the origins of a live stream.
  has_origins: '!mentions(self.cdn_type, "liveStream")'
Properties:
  domain_name: DomainName
  cdn_type: CdnType
  scope: Scope
  source_type: {When: has_origins}
  source_port: {Default: 80, When: has_origins}
  sources: {To: OriginServers, When: has_origins, Value: '[for s in value : {Content = s, Type = self.source_type, Port = self.source_port}]'}
Attributes:
  id: DomainName
Checked: source
