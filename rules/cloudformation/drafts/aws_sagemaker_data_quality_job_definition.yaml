Version: 1
Draft: true
ResourceType: {From: aws_sagemaker_data_quality_job_definition, To: AWS::SageMaker::DataQualityJobDefinition}
Properties:
  data_quality_app_specification:
    To: DataQualityAppSpecification
    Type: Map
    Schema:
      environment: Environment
      image_uri: ImageUri
      post_analytics_processor_source_uri: PostAnalyticsProcessorSourceUri
      record_preprocessor_source_uri: RecordPreprocessorSourceUri
  data_quality_baseline_config:
    To: DataQualityBaselineConfig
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
  data_quality_job_input:
    To: DataQualityJobInput
    Type: Map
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
          local_path: {To: LocalPath, Default: "/opt/ml/processing/input"}
          s3_data_distribution_type: S3DataDistributionType
          s3_input_mode: S3InputMode
      endpoint_input:
        To: EndpointInput
        Type: Map
        Schema:
          endpoint_name: EndpointName
          local_path: {To: LocalPath, Default: "/opt/ml/processing/input"}
          s3_data_distribution_type: S3DataDistributionType
          s3_input_mode: S3InputMode
  data_quality_job_output_config:
    To: DataQualityJobOutputConfig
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
              local_path: {To: LocalPath, Default: "/opt/ml/processing/output"}
              s3_upload_mode: S3UploadMode
              s3_uri: S3Uri
  job_resources:
    To: JobResources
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
  name: JobDefinitionName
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
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: JobDefinitionArn
