Version: 1
Draft: true
ResourceType: {From: aws_config_configuration_recorder, To: AWS::Config::ConfigurationRecorder}
Properties:
  name: Name
  recording_group:
    To: RecordingGroup
    Type: Map
    Schema:
      all_supported: AllSupported
      exclusion_by_resource_types:
        To: ExclusionByResourceTypes
        Type: Map
        Schema:
          resource_types: ResourceTypes
      include_global_resource_types: IncludeGlobalResourceTypes
      recording_strategy:
        To: RecordingStrategy
        Type: Map
        Schema:
          use_only: UseOnly
      resource_types: ResourceTypes
  recording_mode:
    To: RecordingMode
    Type: Map
    Schema:
      recording_frequency: RecordingFrequency
      recording_mode_override:
        To: RecordingModeOverrides
        Type: List
        Schema:
          description: Description
          recording_frequency: RecordingFrequency
          resource_types: ResourceTypes
  role_arn: RoleARN
