AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  LayerRuntimes:
    Type: CommaDelimitedList
    Default: python3.13
  Runtime:
    Type: String
    Default: python3.13
Resources:
  LambdaFunctionCurrentOQXRGQDBEJ:
    Type: AWS::Lambda::Function
    Properties:
      Code:
        S3Bucket: releases
        S3Key: current.zip
      FunctionName: current
      Handler: main.run
      MemorySize: 128
      PackageType: Zip
      Role: arn:aws:iam::111122223333:role/thumbnails
      Runtime:
        Ref: Runtime
      Timeout: 3
  LambdaFunctionImageJXBOXBRQJH:
    Type: AWS::Lambda::Function
    Properties:
      Code:
        ImageUri: "111122223333.dkr.ecr.eu-west-1.amazonaws.com/thumbnails:5"
      FunctionName: image
      MemorySize: 128
      PackageType: Image
      Role: arn:aws:iam::111122223333:role/thumbnails
      Timeout: 3
  LambdaFunctionRetiredJVUNJKXYBD:
    Type: AWS::Lambda::Function
    Properties:
      Code:
        S3Bucket: releases
        S3Key: retired.zip
      FunctionName: retired
      Handler: main.run
      MemorySize: 128
      PackageType: Zip
      Role: arn:aws:iam::111122223333:role/thumbnails
      Runtime: python3.7
      Timeout: 3
  LambdaLayerVersionCurrentCGJUNPGZYR:
    Type: AWS::Lambda::LayerVersion
    Properties:
      CompatibleRuntimes:
        Ref: LayerRuntimes
      Content:
        S3Bucket: releases
        S3Key: current-layer.zip
      LayerName: current
  LambdaLayerVersionRetiredASMBTEDRDA:
    Type: AWS::Lambda::LayerVersion
    Properties:
      CompatibleRuntimes:
        - nodejs14.x
        - nodejs24.x
      Content:
        S3Bucket: releases
        S3Key: retired-layer.zip
      LayerName: retired
  SnsTopicUploadsGJLXGNANJI:
    Type: AWS::SNS::Topic
    Properties:
      DeliveryStatusLogging:
        - Protocol: lambda
          SuccessFeedbackRoleArn: arn:aws:iam::111122223333:role/thumbnails
          SuccessFeedbackSampleRate: "0"
        - FailureFeedbackRoleArn: arn:aws:iam::111122223333:role/thumbnails
          Protocol: sqs
      TopicName: uploads
