Version: 1
ResourceType: {From: openstack_dns_recordset_v2, To: OS::Designate::RecordSet}
Properties:
  zone_id: zone
  name: name
  description: description
  type: type
  ttl: ttl
  records: records
  disable_status_check: {Harmless: it changes only what the provider waits for}
Attributes:
  id: {Value: '"${self.zone_id}/${ref()}"'}
