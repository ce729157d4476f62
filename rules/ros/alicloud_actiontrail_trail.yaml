Version: 1
ResourceType: {From: alicloud_actiontrail_trail, To: ALIYUN::ACTIONTRAIL::Trail}
Properties:
  trail_name: Name
  name: Name
  event_rw: {To: EventRW, Default: All}
  oss_bucket_name: OssBucketName
  oss_key_prefix: OssKeyPrefix
  role_name: {Harmless: the provider no longer sends it}
  sls_project_arn: SlsProjectArn
  sls_write_role_arn: SlsWriteRoleArn
  oss_write_role_arn:
    To: RoleName
    Value: 'peer_type(value) == "alicloud_ram_role" ? peer(value, "role_name") : strcontains(value, ":role/") ? split(":role/", value)[1] : unsupported("ROS takes the name of a role, and this ARN holds none")'
  trail_region: {Default: All, Only: [All], Harmless: a trail covers all regions unless asked}
  is_organization_trail: {Default: false, Only: [false], Harmless: a trail covers one account unless asked}
Resources:
  Logging:
    Type: ALIYUN::ACTIONTRAIL::TrailLogging
    Set: {Name: att("Name"), Enable: 'first(self.status, "Enable") == "Enable"'}
Checks:
  - When: '!given(self.status)'
    Code: differs
    Warning: the trail is started, as the provider documents, though its newer versions start one only when asked; set status
Attributes:
  id: Name
  name: {Value: self.trail_name}
  trail_name: {Value: self.name}
  status: {Value: '"Enable"'}
  region_id: {Value: region}
Checked: source
