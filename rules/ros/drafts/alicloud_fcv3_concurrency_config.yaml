Version: 1
Draft: true
ResourceType: {From: alicloud_fcv3_concurrency_config, To: ALIYUN::FC3::ConcurrencyConfig}
Properties:
  function_name: FunctionName
  reserved_concurrency: ReservedConcurrency
