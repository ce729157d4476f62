Version: 1
Draft: true
ResourceType: {From: alicloud_cdn_domain, To: ALIYUN::CDN::Domain}
Properties:
  cdn_type: CdnType
  domain_name: DomainName
  scope: Scope
# Unmapped: auth_config, block_ips, cache_config, certificate_config, http_header_config, optimize_enable, page_404_config, page_compress_enable, parameter_filter_config, range_enable, refer_config, source_port, source_type, sources, video_seek_enable
