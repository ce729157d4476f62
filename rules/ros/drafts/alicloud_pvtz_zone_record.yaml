Version: 1
Draft: true
ResourceType: {From: alicloud_pvtz_zone_record, To: ALIYUN::PVTZ::ZoneRecord}
Properties:
  priority: Priority
  rr: Rr
  status: Status
  ttl: Ttl
  type: Type
  value: Value
  zone_id: ZoneId
Attributes:
  record_id: RecordId
# Unmapped: lang, remark, resource_record, user_client_ip
