Version: 1
Draft: true
ResourceType: {From: alicloud_fc_function, To: ALIYUN::FC::Function}
Properties:
  ca_port: CAPort
  custom_container_config:
    To: CustomContainerConfig
    Type: Map
    Schema:
      args: Args
      command: Command
      image: Image
  description: Description
  environment_variables: EnvironmentVariables
  handler: Handler
  initialization_timeout: {To: InitializationTimeout, Default: 3}
  initializer: Initializer
  instance_concurrency: {To: InstanceConcurrency, Default: 1}
  instance_type: {To: InstanceType, Default: e1}
  memory_size: MemorySize
  name: FunctionName
  runtime: Runtime
  timeout: Timeout
Attributes:
  function_arn: ARN
  function_id: FunctionId
  name: FunctionName
# Unmapped: code_checksum, filename, layers, name_prefix, oss_bucket, oss_key, service
