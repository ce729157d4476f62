Version: 1
Draft: true
ResourceType: {From: alicloud_fcv3_provision_config, To: ALIYUN::FC3::ProvisionConfig}
Properties:
  always_allocate_cpu: AlwaysAllocateCPU
  always_allocate_gpu: AlwaysAllocateGPU
  function_name: FunctionName
  qualifier: Qualifier
# Unmapped: scheduled_actions, target, target_tracking_policies
