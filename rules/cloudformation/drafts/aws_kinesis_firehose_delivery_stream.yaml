Version: 1
Draft: true
ResourceType: {From: aws_kinesis_firehose_delivery_stream, To: AWS::KinesisFirehose::DeliveryStream}
Properties:
  msk_source_configuration:
    To: MSKSourceConfiguration
    Type: Map
    Schema:
      authentication_configuration:
        To: AuthenticationConfiguration
        Type: Map
        Schema:
          connectivity: Connectivity
          role_arn: RoleARN
      msk_cluster_arn: MSKClusterARN
      read_from_timestamp: ReadFromTimestamp
      topic_name: TopicName
  name: DeliveryStreamName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
# Unmapped: arn, destination, destination_id, elasticsearch_configuration, extended_s3_configuration, http_endpoint_configuration, iceberg_configuration, kinesis_source_configuration, opensearch_configuration, opensearchserverless_configuration, redshift_configuration, server_side_encryption, snowflake_configuration, splunk_configuration, version_id
