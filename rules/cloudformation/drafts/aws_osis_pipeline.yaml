Version: 1
Draft: true
ResourceType: {From: aws_osis_pipeline, To: AWS::OSIS::Pipeline}
Properties:
  buffer_options:
    To: BufferOptions
    Type: Map
    Schema:
      persistent_buffer_enabled: PersistentBufferEnabled
  encryption_at_rest_options:
    To: EncryptionAtRestOptions
    Type: Map
    Schema:
      kms_key_arn: KmsKeyArn
  log_publishing_options:
    To: LogPublishingOptions
    Type: Map
    Schema:
      cloudwatch_log_destination:
        To: CloudWatchLogDestination
        Type: Map
        Schema:
          log_group: LogGroup
      is_logging_enabled: IsLoggingEnabled
  max_units: MaxUnits
  min_units: MinUnits
  pipeline_configuration_body: PipelineConfigurationBody
  pipeline_name: PipelineName
  pipeline_role_arn: PipelineRoleArn
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_options:
    To: VpcOptions
    Type: Map
    Schema:
      security_group_ids: SecurityGroupIds
      subnet_ids: SubnetIds
      vpc_endpoint_management: VpcEndpointManagement
Attributes:
  id: {Value: 'self.pipeline_name'}
  ingest_endpoint_urls: IngestEndpointUrls
  pipeline_arn: PipelineArn
