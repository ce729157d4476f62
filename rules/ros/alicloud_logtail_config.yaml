Version: 1
ResourceType: {From: alicloud_logtail_config, To: ALIYUN::SLS::LogtailConfig}
Let:
  detail: document(self.input_detail)
  log_type: lookup(detail, "logType", "")
  # The provider fills in these settings where input_detail lacks them.
  common: '{localStorage = true, enableTag = true, maxSendRate = -1, mergeType = "topic"}'
  for_files: '{fileEncoding = "utf8", maxDepth = 100, topicFormat = "none", preserve = true, discardUnmatch = true, timeFormat = ""}'
  by_type: >-
    {apsara_log = {logBeginRegex = ".*"}, common_reg_log = {logBeginRegex = ".*", regex = "(.*)", key = ["content"]},
    json_log = {timeKey = ""}, delimiter_log = {quote = "\u0001", autoExtend = true, timeKey = ""}}
  filled: 'merge(common, {for k, v in for_files : k => v if given(log_type)}, try(by_type[log_type], {}), detail)'
  # It then passes on only the settings that it knows for that kind of log.
  known_always: >-
    ["localStorage", "filterKey", "filterRegex", "shardHashKey", "enableTag", "enableRawLog", "maxSendRate", "sendRateExpire",
    "sensitive_keys", "mergeType", "delayAlarmBytes", "adjustTimezone", "logTimezone", "priority", "plugin"]
  known_for_files: >-
    ["logType", "logPath", "filePattern", "timeFormat", "topicFormat", "preserve", "preserveDepth", "fileEncoding", "discardUnmatch",
    "maxDepth", "tailExisted", "discardNonUtf8", "delaySkipBytes", "dockerFile", "dockerIncludeLabel", "dockerExcludeLabel",
    "dockerIncludeEnv", "dockerExcludeEnv", "advanced"]
  known_by_type: >-
    {apsara_log = ["logBeginRegex"], common_reg_log = ["key", "logBeginRegex", "regex", "customizedFields"], json_log = ["timeKey"],
    delimiter_log = ["separator", "quote", "key", "timeKey", "autoExtend", "acceptNoEnoughKeys"]}
  known: '[for k in concat(known_always, given(log_type) ? known_for_files : [], try(known_by_type[log_type], [])) : lower(k)]'
Set:
  RawConfigData.inputDetail: 'keep({for k, v in filled : k => v if contains(known, lower(k))})'
Properties:
  project: ProjectName
  logstore: LogstoreName
  name: {To: [LogtailConfigName, RawConfigData.configName]}
  input_type: RawConfigData.inputType
  log_sample: RawConfigData.logSample
  output_type: RawConfigData.outputType
Attributes:
  id: {Value: '"${self.project}:${self.logstore}:${att("LogtailConfigName")}"'}
Checked: source
