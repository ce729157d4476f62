Version: 1
ResourceType: {From: alicloud_fc_function, To: ALIYUN::FC::Function}
Properties:
  service: ServiceName
  description: Description
  runtime: Runtime
  handler: Handler
  memory_size: {To: MemorySize, Default: 128}
  timeout: {To: Timeout, Default: 3}
  initializer: Initializer
  initialization_timeout: {To: InitializationTimeout, Default: 3}
  instance_concurrency: {To: InstanceConcurrency, Default: 1}
  instance_type: {To: InstanceType, Default: e1}
  ca_port: CAPort
  environment_variables: EnvironmentVariables
  oss_bucket: Code.OssBucketName
  oss_key: Code.OssObjectName
  name_prefix: {Default: terraform-}
  custom_container_config: {To: CustomContainerConfig, Type: Map, Schema: {image: Image, command: Command, args: Args}}
  filename: {Unsupported: ROS cannot read a local archive; upload it to OSS and set oss_bucket and oss_key}
  code_checksum: {Harmless: it only tells Terraform when the code has changed}
Set:
  FunctionName: first(self.name, unique_name(self.name_prefix))
Attributes:
  name: FunctionName
  function_id: FunctionId
  function_arn: ARN
  id: {Value: '"${self.service}:${att("FunctionName")}"'}
