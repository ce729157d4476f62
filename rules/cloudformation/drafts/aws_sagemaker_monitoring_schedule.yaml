Version: 1
Draft: true
ResourceType: {From: aws_sagemaker_monitoring_schedule, To: AWS::SageMaker::MonitoringSchedule}
Properties:
  monitoring_schedule_config:
    To: MonitoringScheduleConfig
    Type: Map
    Schema:
      monitoring_job_definition:
        To: MonitoringJobDefinition
        Type: Map
        Schema:
          baseline:
            To: BaselineConfig
            Type: Map
            Schema:
              constraints_resource:
                To: ConstraintsResource
                Type: Map
                Schema:
                  s3_uri: S3Uri
              statistics_resource:
                To: StatisticsResource
                Type: Map
                Schema:
                  s3_uri: S3Uri
          environment: Environment
          monitoring_app_specification:
            To: MonitoringAppSpecification
            Type: Map
            Schema:
              container_arguments: ContainerArguments
              container_entrypoint: ContainerEntrypoint
              image_uri: ImageUri
              post_analytics_processor_source_uri: PostAnalyticsProcessorSourceUri
              record_preprocessor_source_uri: RecordPreprocessorSourceUri
          monitoring_inputs:
            To: MonitoringInputs
            Type: List
            Schema:
              batch_transform_input:
                To: BatchTransformInput
                Type: Map
                Schema:
                  data_captured_destination_s3_uri: DataCapturedDestinationS3Uri
                  dataset_format:
                    To: DatasetFormat
                    Type: Map
                    Schema:
                      csv:
                        To: Csv
                        Type: Map
                        Schema:
                          header: Header
                      json:
                        To: Json
                        Type: Map
                        Schema:
                          line: Line
                  exclude_features_attribute: ExcludeFeaturesAttribute
                  local_path: LocalPath
                  s3_data_distribution_type: S3DataDistributionType
                  s3_input_mode: S3InputMode
              endpoint_input:
                To: EndpointInput
                Type: Map
                Schema:
                  endpoint_name: EndpointName
                  exclude_features_attribute: ExcludeFeaturesAttribute
                  local_path: LocalPath
                  s3_data_distribution_type: S3DataDistributionType
                  s3_input_mode: S3InputMode
          monitoring_output_config:
            To: MonitoringOutputConfig
            Type: Map
            Schema:
              kms_key_id: KmsKeyId
              monitoring_outputs:
                To: MonitoringOutputs
                Type: List
                Schema:
                  s3_output:
                    To: S3Output
                    Type: Map
                    Schema:
                      local_path: LocalPath
                      s3_upload_mode: S3UploadMode
                      s3_uri: S3Uri
          monitoring_resources:
            To: MonitoringResources
            Type: Map
            Schema:
              cluster_config:
                To: ClusterConfig
                Type: Map
                Schema:
                  instance_count: InstanceCount
                  instance_type: InstanceType
                  volume_kms_key_id: VolumeKmsKeyId
                  volume_size_in_gb: VolumeSizeInGB
          network_config:
            To: NetworkConfig
            Type: Map
            Schema:
              enable_inter_container_traffic_encryption: EnableInterContainerTrafficEncryption
              enable_network_isolation: EnableNetworkIsolation
              vpc_config:
                To: VpcConfig
                Type: Map
                Schema:
                  security_group_ids: SecurityGroupIds
                  subnets: Subnets
          role_arn: RoleArn
          stopping_condition:
            To: StoppingCondition
            Type: Map
            Schema:
              max_runtime_in_seconds: MaxRuntimeInSeconds
      monitoring_job_definition_name: MonitoringJobDefinitionName
      monitoring_type: MonitoringType
      schedule_config:
        To: ScheduleConfig
        Type: Map
        Schema:
          schedule_expression: ScheduleExpression
  name: MonitoringScheduleName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: MonitoringScheduleArn
# Unmapped: monitoring_schedule_config.monitoring_job_definition.baseline.baselining_job_name, monitoring_schedule_config.monitoring_job_definition.monitoring_inputs.batch_transform_input.end_time_offset, monitoring_schedule_config.monitoring_job_definition.monitoring_inputs.batch_transform_input.features_attribute, monitoring_schedule_config.monitoring_job_definition.monitoring_inputs.batch_transform_input.inference_attribute, monitoring_schedule_config.monitoring_job_definition.monitoring_inputs.batch_transform_input.probability_attribute, monitoring_schedule_config.monitoring_job_definition.monitoring_inputs.batch_transform_input.probability_threshold_attribute, monitoring_schedule_config.monitoring_job_definition.monitoring_inputs.batch_transform_input.start_time_offset, monitoring_schedule_config.monitoring_job_definition.monitoring_inputs.endpoint_input.end_time_offset, monitoring_schedule_config.monitoring_job_definition.monitoring_inputs.endpoint_input.features_attribute, monitoring_schedule_config.monitoring_job_definition.monitoring_inputs.endpoint_input.inference_attribute, monitoring_schedule_config.monitoring_job_definition.monitoring_inputs.endpoint_input.probability_attribute, monitoring_schedule_config.monitoring_job_definition.monitoring_inputs.endpoint_input.probability_threshold_attribute, monitoring_schedule_config.monitoring_job_definition.monitoring_inputs.endpoint_input.start_time_offset
