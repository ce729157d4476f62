Version: 1
ResourceType: {From: aws_s3_directory_bucket, To: AWS::S3Express::DirectoryBucket}
Properties:
  bucket: BucketName
  data_redundancy: DataRedundancy
  type: {Only: [Directory], Harmless: it is the only type}
  force_destroy: {OnDelete: 'CloudFormation cannot delete a bucket that holds objects; empty it first'}
  location:
    Type: Map
    Schema:
      name: LocationName
      type: {To: DataRedundancy, Default: AvailabilityZone, Values: {AvailabilityZone: SingleAvailabilityZone, LocalZone: SingleLocalZone}}
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: Arn
