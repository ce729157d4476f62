AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  LambdaPermissionS3JDAHXOBUNT:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: resize
      Principal: s3.amazonaws.com
      SourceArn:
        Fn::Sub: arn:${AWS::Partition}:s3:::example-uploads
  S3BucketUploadsIPHQXWLEBV:
    Type: AWS::S3::Bucket
    DependsOn:
      - LambdaPermissionS3JDAHXOBUNT
    Properties:
      BucketName: example-uploads
      NotificationConfiguration:
        LambdaConfigurations:
          - Event: s3:ObjectCreated:*
            Filter:
              S3Key:
                Rules:
                  - Name: suffix
                    Value: ".png"
            Function: arn:aws:lambda:eu-west-1:111122223333:function:resize
