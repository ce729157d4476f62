Version: 1
Draft: true
ResourceType: {From: alicloud_alidns_record, To: ALIYUN::DNS::DomainRecord}
Properties:
  domain_name: DomainName
  line: {To: Line, Default: default}
  priority: Priority
  rr: RR
  ttl: TTL
  type: Type
  value: Value
# Unmapped: lang, remark, status, user_client_ip
