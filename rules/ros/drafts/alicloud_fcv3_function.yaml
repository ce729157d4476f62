Version: 1
Draft: true
ResourceType: {From: alicloud_fcv3_function, To: ALIYUN::FC3::Function}
Properties:
  cpu: Cpu
  description: Description
  disk_size: DiskSize
  function_name: FunctionName
  handler: Handler
  instance_concurrency: InstanceConcurrency
  internet_access: InternetAccess
  layers: Layers
  memory_size: MemorySize
  role: Role
  runtime: Runtime
  timeout: Timeout
Attributes:
  function_arn: ARN
  function_id: FunctionId
  function_name: FunctionName
# Unmapped: code, custom_container_config, custom_dns, custom_runtime_config, environment_variables, gpu_config, idle_timeout, instance_isolation_mode, instance_lifecycle_config, invocation_restriction, log_config, nas_config, oss_mount_config, resource_group_id, session_affinity, session_affinity_config, tags, vpc_config
