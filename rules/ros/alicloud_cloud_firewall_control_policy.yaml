Version: 1
ResourceType: {From: alicloud_cloud_firewall_control_policy, To: ALIYUN::CLOUDFW::ControlPolicy}
Properties:
  acl_action: AclAction
  description: Description
  proto: Proto
  source: Source
  source_type: SourceType
  destination: Destination
  destination_type: DestinationType
  dest_port: DestPort
  dest_port_group: DestPortGroup
  dest_port_type: DestPortType
  application_name: ApplicationName
  application_name_list: ApplicationNameList
  release: Release
  repeat_type: RepeatType
  repeat_days: RepeatDays
  repeat_start_time: RepeatStartTime
  repeat_end_time: RepeatEndTime
  start_time: StartTime
  end_time: EndTime
  lang: {Harmless: it only picks the language of the API's messages}
  direction: Direction
  ip_version: IpVersion
  domain_resolve_type: DomainResolveType
  source_ip: {Harmless: it only tells the API who is calling}
Constants: {NewOrder: -1}
Checks:
  - When: 'true'
    Warning: ROS looks for the firewall in cn-hangzhou, where Terraform also tries ap-southeast-1; for an account of the international site, add RegionId ap-southeast-1 to the template
Attributes:
  acl_uuid: AclUuid
  id: {Value: '"${att("AclUuid")}:${self.direction}"'}
Checked: source
