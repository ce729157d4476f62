Version: 1
ResourceType: {From: alicloud_logtail_config, To: ALIYUN::SLS::LogtailConfig}
Properties:
  project: ProjectName
  logstore: LogstoreName
  name: {To: [LogtailConfigName, RawConfigData.configName]}
  input_type: RawConfigData.inputType
  input_detail: {To: RawConfigData.inputDetail, Handler: json_load}
  log_sample: RawConfigData.logSample
  output_type: RawConfigData.outputType
Attributes:
  id: {Value: '"${self.project}:${self.logstore}:${att("LogtailConfigName")}"'}
