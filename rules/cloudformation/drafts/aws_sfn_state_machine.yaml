Version: 1
Draft: true
ResourceType: {From: aws_sfn_state_machine, To: AWS::StepFunctions::StateMachine}
Properties:
  definition: {To: Definition, Handler: json_load}
  encryption_configuration:
    To: EncryptionConfiguration
    Type: Map
    Schema:
      kms_data_key_reuse_period_seconds: KmsDataKeyReusePeriodSeconds
      kms_key_id: KmsKeyId
      type: Type
  logging_configuration:
    To: LoggingConfiguration
    Type: Map
    Schema:
      include_execution_data: IncludeExecutionData
      level: Level
  name: StateMachineName
  role_arn: RoleArn
  tags: {To: Tags, Handler: tags_dict_to_list}
  tracing_configuration:
    To: TracingConfiguration
    Type: Map
    Schema:
      enabled: Enabled
  type: StateMachineType
Attributes:
  arn: Arn
  name: Name
  revision_id: StateMachineRevisionId
# Unmapped: logging_configuration.log_destination, name_prefix, publish
