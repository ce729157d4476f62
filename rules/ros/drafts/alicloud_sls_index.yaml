Version: 1
Draft: true
ResourceType: {From: alicloud_sls_index, To: ALIYUN::SLS::Index}
Properties:
  log_reduce: LogReduce
  logstore_name: LogstoreName
  project_name: ProjectName
# Unmapped: keys, line, log_reduce_black_list, log_reduce_white_list, max_text_len
