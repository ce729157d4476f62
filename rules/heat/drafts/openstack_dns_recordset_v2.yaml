Version: 1
Draft: true
ResourceType: {From: openstack_dns_recordset_v2, To: OS::Designate::RecordSet}
Properties:
  description: description
  name: name
  records: records
  ttl: ttl
  type: type
  zone_id: zone
# Unmapped: disable_status_check, project_id, region, value_specs
