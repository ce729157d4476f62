Version: 1
Draft: true
ResourceType: {From: aws_s3_directory_bucket, To: AWS::S3Express::DirectoryBucket}
Properties:
  data_redundancy: DataRedundancy
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
# Unmapped: bucket, force_destroy, location, type
