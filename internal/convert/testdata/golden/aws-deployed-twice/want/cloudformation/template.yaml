AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  S3BucketUsArn:
    Type: String
    Description: The output for aws_s3_bucket.us.arn of cloudformation-us/template.yaml. Leave it empty until that stack is deployed
    Default: ""
Conditions:
  NoS3BucketUsArn:
    Fn::Equals:
      - Ref: S3BucketUsArn
      - ""
Resources:
  S3BucketEuPMZRXYWXYR:
    Type: AWS::S3::Bucket
    Properties:
      BucketName: ferry-eu
      ReplicationConfiguration:
        Fn::If:
          - NoS3BucketUsArn
          - Ref: AWS::NoValue
          - Role: arn:aws:iam::123456789012:role/replication
            Rules:
              - Destination:
                  Bucket:
                    Ref: S3BucketUsArn
                Prefix: ""
                Status: Enabled
Outputs:
  S3BucketEuArn:
    Description: "For another stack: aws_s3_bucket.eu.arn"
    Value:
      Fn::GetAtt:
        - S3BucketEuPMZRXYWXYR
        - Arn
