AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  S3BucketMediaLXXZYPTDVT:
    Type: AWS::S3::Bucket
    Properties:
      BucketName: example-media
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: false
        IgnorePublicAcls: false
        RestrictPublicBuckets: false
      VersioningConfiguration:
        Status: Enabled
  SnsTopicVersionedEDXMQEHDWU:
    Type: AWS::SNS::Topic
    DependsOn:
      - S3BucketMediaLXXZYPTDVT
    Properties:
      TopicName: versioned
