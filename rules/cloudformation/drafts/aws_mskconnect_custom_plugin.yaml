Version: 1
Draft: true
ResourceType: {From: aws_mskconnect_custom_plugin, To: AWS::KafkaConnect::CustomPlugin}
Properties:
  content_type: ContentType
  description: Description
  location:
    To: Location
    Type: Map
    Schema:
      s3:
        To: S3Location
        Type: Map
        Schema:
          bucket_arn: BucketArn
          file_key: FileKey
          object_version: ObjectVersion
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: CustomPluginArn
  id: {Value: ref()}
