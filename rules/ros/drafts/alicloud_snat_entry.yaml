Version: 1
Draft: true
ResourceType: {From: alicloud_snat_entry, To: ALIYUN::ECS::SNatEntry}
Properties:
  snat_entry_name: SnatEntryName
  snat_ip: SNatIp
  snat_table_id: SNatTableId
  source_cidr: SourceCIDR
  source_vswitch_id: SourceVSwitchId
Attributes:
  snat_entry_id: SNatEntryId
# Unmapped: eip_affinity
