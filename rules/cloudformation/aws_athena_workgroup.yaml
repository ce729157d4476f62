Version: 1
ResourceType: {From: aws_athena_workgroup, To: AWS::Athena::WorkGroup}
Properties:
  name: Name
  description: Description
  state: {To: State, Default: ENABLED}
  force_destroy: RecursiveDeleteOption
  configuration:
    To: WorkGroupConfiguration
    Type: Map
    Schema:
      enforce_workgroup_configuration: {To: EnforceWorkGroupConfiguration, Default: true}
      publish_cloudwatch_metrics_enabled: {To: PublishCloudWatchMetricsEnabled, Default: true}
      bytes_scanned_cutoff_per_query: {To: BytesScannedCutoffPerQuery, Value: 'value == 0 ? null : value'}
      execution_role: ExecutionRole
      requester_pays_enabled: RequesterPaysEnabled
      engine_version: {To: EngineVersion, Type: Map, Schema: {selected_engine_version: {To: SelectedEngineVersion, Default: AUTO}}}
      customer_content_encryption_configuration: {To: CustomerContentEncryptionConfiguration, Type: Map, Schema: {kms_key: KmsKey}}
      managed_query_results_configuration:
        To: ManagedQueryResultsConfiguration
        Type: Map
        Schema: {enabled: {To: Enabled, Default: false}, encryption_configuration: {To: EncryptionConfiguration, Type: Map, Schema: {kms_key: KmsKey}}}
      result_configuration:
        To: ResultConfiguration
        Type: Map
        Schema:
          output_location: OutputLocation
          expected_bucket_owner: ExpectedBucketOwner
          acl_configuration: {To: AclConfiguration, Type: Map, Schema: {s3_acl_option: S3AclOption}}
          encryption_configuration: {To: EncryptionConfiguration, Type: Map, Schema: {encryption_option: EncryptionOption, kms_key_arn: KmsKey}}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:athena:${region}:${account}:workgroup/${ref()}"'}
