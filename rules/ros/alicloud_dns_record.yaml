Version: 1
ResourceType: {From: alicloud_dns_record, To: ALIYUN::DNS::DomainRecord}
Properties:
  name: DomainName
  host_record: RR
  type: Type
  value: Value
  ttl: {To: TTL, Default: 600}
  routing: {To: Line, Default: default}
  priority: Priority
Cases:
  - When: given(self.priority) && self.type != "MX"
    Properties:
      priority: {Harmless: only an MX record has a priority}
Attributes:
  id: RecordId
