Version: 1
Draft: true
ResourceType: {From: alicloud_ros_template_scratch, To: ALIYUN::ROS::TemplateScratch}
Properties:
  description: Description
  logical_id_strategy: LogicalIdStrategy
  preference_parameters:
    To: PreferenceParameters
    Type: List
    Schema:
      parameter_key: ParameterKey
      parameter_value: ParameterValue
  source_resources:
    To: SourceResources
    Type: List
    Schema:
      resource_id: ResourceId
      resource_type: ResourceType
  template_scratch_type: TemplateScratchType
Attributes:
  id: TemplateScratchId
# Unmapped: execution_mode, source_resource_group, source_tag
