Version: 1
Draft: true
ResourceType: {From: alicloud_log_store, To: ALIYUN::SLS::Logstore}
Properties:
  append_meta: {To: AppendMeta, Default: true}
  auto_split: AutoSplit
  encrypt_conf:
    To: EncryptConf
    Type: Map
    Schema:
      enable: Enable
      encrypt_type: EncryptType
      user_cmk_info:
        To: UserCmkInfo
        Type: Map
        Schema:
          arn: Arn
          cmk_key_id: CmkKeyId
          region_id: RegionId
  logstore_name: LogstoreName
  mode: Mode
  name: LogstoreName
  project_name: ProjectName
  shard_count: ShardCount
Attributes:
  logstore_name: LogstoreName
  name: LogstoreName
  project_name: ProjectName
# Unmapped: enable_web_tracking, hot_ttl, infrequent_access_ttl, max_split_shard_count, metering_mode, project, retention_period, telemetry_type
