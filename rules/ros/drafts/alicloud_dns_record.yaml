Version: 1
Draft: true
ResourceType: {From: alicloud_dns_record, To: ALIYUN::DNS::DomainRecord}
Properties:
  priority: Priority
  ttl: TTL
  type: Type
  value: Value
Attributes:
  id: RecordId
# Unmapped: host_record, name, routing
