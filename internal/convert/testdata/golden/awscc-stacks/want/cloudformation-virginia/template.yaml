AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SnsTopicVirginiaRDADKKGPOX:
    Type: AWS::SNS::Topic
  SqsQueueEastLBXRZJPKUF:
    Type: AWS::SQS::Queue
    Properties:
      Tags:
        - Key: topic
          Value:
            Ref: SnsTopicVirginiaRDADKKGPOX
