Version: 1
Draft: true
ResourceType: {From: alicloud_actiontrail_trail, To: ALIYUN::ACTIONTRAIL::Trail}
Properties:
  event_rw: EventRW
  name: Name
  oss_bucket_name: OssBucketName
  oss_key_prefix: OssKeyPrefix
  role_name: RoleName
  sls_project_arn: SlsProjectArn
  sls_write_role_arn: SlsWriteRoleArn
  trail_name: Name
Attributes:
  name: Name
  trail_name: Name
# Unmapped: data_event_trail_region, event_selectors, is_organization_trail, max_compute_project_arn, max_compute_write_role_arn, mns_topic_arn, oss_write_role_arn, status, trail_region
