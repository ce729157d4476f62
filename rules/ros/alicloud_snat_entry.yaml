Version: 1
ResourceType: {From: alicloud_snat_entry, To: ALIYUN::VPC::SnatEntry}
Checked: source
Properties:
  snat_table_id: SnatTableId
  snat_ip: SnatIp
  snat_entry_name: SnatEntryName
  source_cidr: {To: SourceCIDR, Unpinned: it follows from the vSwitch}
  source_vswitch_id: {To: SourceVSwitchIds, Value: '[value]'}
  eip_affinity: EipAffinity
Attributes:
  id: {Value: '"${self.snat_table_id}:${att("SnatEntryIds")[0]}"'}
  snat_entry_id: SnatEntryIds.0
