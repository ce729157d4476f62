AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  S3BucketEuArn:
    Type: String
    Description: The output for aws_s3_bucket.eu.arn of cloudformation/template.yaml
Resources:
  S3BucketUsQPWWBCTAAQ:
    Type: AWS::S3::Bucket
    Properties:
      BucketName: ferry-us
      ReplicationConfiguration:
        Role: arn:aws:iam::123456789012:role/replication
        Rules:
          - Destination:
              Bucket:
                Ref: S3BucketEuArn
            Prefix: ""
            Status: Enabled
Outputs:
  S3BucketUsArn:
    Description: "For another stack: aws_s3_bucket.us.arn"
    Value:
      Fn::Sub: arn:${AWS::Partition}:s3:::ferry-us
