Version: 1
Draft: true
ResourceType: {From: alicloud_log_oss_export, To: ALIYUN::SLS::OssExport}
Properties:
  display_name: DisplayName
  export_name: ExportName
  project_name: ProjectName
# Unmapped: bucket, buffer_interval, buffer_size, compress_type, config_columns, content_type, csv_config_columns, csv_config_delimiter, csv_config_escape, csv_config_header, csv_config_linefeed, csv_config_null, csv_config_quote, from_time, json_enable_tag, log_read_role_arn, logstore_name, path_format, prefix, role_arn, suffix, time_zone
