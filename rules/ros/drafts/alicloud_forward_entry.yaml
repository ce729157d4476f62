Version: 1
Draft: true
ResourceType: {From: alicloud_forward_entry, To: ALIYUN::ECS::ForwardEntry}
Properties:
  external_ip: ExternalIp
  external_port: ExternalPort
  forward_entry_name: ForwardEntryName
  forward_table_id: ForwardTableId
  internal_ip: InternalIp
  internal_port: InternalPort
  name: ForwardEntryName
  port_break: PortBreak
Attributes:
  forward_entry_id: ForwardEntryId
# Unmapped: ip_protocol
