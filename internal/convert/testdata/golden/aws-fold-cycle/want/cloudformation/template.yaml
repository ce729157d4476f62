AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  S3BucketUploadsIPHQXWLEBV:
    Type: AWS::S3::Bucket
    Properties:
      VersioningConfiguration:
        Status: Enabled
  SqsQueueEventsVXNRQULMMN:
    Type: AWS::SQS::Queue
    Properties:
      MaximumMessageSize: 262144
      Tags:
        - Key: Source
          Value:
            Fn::GetAtt:
              - S3BucketUploadsIPHQXWLEBV
              - Arn
