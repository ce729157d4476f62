Version: 1
Draft: true
ResourceType: {From: alicloud_pvtz_zone, To: ALIYUN::PVTZ::Zone}
Properties:
  dns_group: DnsGroup
  name: ZoneName
  proxy_pattern: ProxyPattern
  remark: Remark
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
  zone_name: ZoneName
Attributes:
  id: ZoneId
  name: ZoneName
  zone_name: ZoneName
# Unmapped: lang, sync_status, user_client_ip, user_info
