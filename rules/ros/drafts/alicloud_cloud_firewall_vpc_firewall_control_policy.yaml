Version: 1
Draft: true
ResourceType: {From: alicloud_cloud_firewall_vpc_firewall_control_policy, To: ALIYUN::CLOUDFW::VpcFirewallControlPolicy}
Properties:
  acl_action: AclAction
  application_name: ApplicationName
  application_name_list: ApplicationNameList
  description: Description
  dest_port: DestPort
  dest_port_group: DestPortGroup
  dest_port_type: DestPortType
  destination: Destination
  destination_type: DestinationType
  end_time: EndTime
  lang: Lang
  member_uid: MemberUid
  proto: Proto
  release: Release
  repeat_days: RepeatDays
  repeat_end_time: RepeatEndTime
  repeat_start_time: RepeatStartTime
  repeat_type: RepeatType
  source: Source
  source_type: SourceType
  start_time: StartTime
  vpc_firewall_id: VpcFirewallId
Attributes:
  acl_uuid: AclUuid
# Unmapped: domain_resolve_type, order
