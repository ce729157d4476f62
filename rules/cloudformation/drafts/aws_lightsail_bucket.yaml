Version: 1
Draft: true
ResourceType: {From: aws_lightsail_bucket, To: AWS::Lightsail::Bucket}
Properties:
  bundle_id: BundleId
  name: BucketName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: BucketArn
  id: {Value: ref()}
  url: Url
# Unmapped: force_delete
