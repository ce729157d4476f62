Version: 1
Draft: true
ResourceType: {From: aws_imagebuilder_infrastructure_configuration, To: AWS::ImageBuilder::InfrastructureConfiguration}
Properties:
  description: Description
  instance_metadata_options:
    To: InstanceMetadataOptions
    Type: Map
    Schema:
      http_put_response_hop_limit: HttpPutResponseHopLimit
      http_tokens: HttpTokens
  instance_profile_name: InstanceProfileName
  instance_types: InstanceTypes
  key_pair: KeyPair
  logging:
    To: Logging
    Type: Map
    Schema:
      s3_logs:
        To: S3Logs
        Type: Map
        Schema:
          s3_bucket_name: S3BucketName
          s3_key_prefix: S3KeyPrefix
  name: Name
  placement:
    To: Placement
    Type: Map
    Schema:
      availability_zone: AvailabilityZone
      host_id: HostId
      host_resource_group_arn: HostResourceGroupArn
      tenancy: Tenancy
  resource_tags: ResourceTags
  security_group_ids: SecurityGroupIds
  sns_topic_arn: SnsTopicArn
  subnet_id: SubnetId
  tags: Tags
  terminate_instance_on_failure: TerminateInstanceOnFailure
Attributes:
  arn: Arn
  id: {Value: ref()}
