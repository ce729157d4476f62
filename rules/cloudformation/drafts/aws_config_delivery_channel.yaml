Version: 1
Draft: true
ResourceType: {From: aws_config_delivery_channel, To: AWS::Config::DeliveryChannel}
Properties:
  name: Name
  s3_bucket_name: S3BucketName
  s3_key_prefix: S3KeyPrefix
  s3_kms_key_arn: S3KmsKeyArn
  sns_topic_arn: SnsTopicARN
# Unmapped: snapshot_delivery_properties
