AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SnsTopicBillingNLEUUEGSTU:
    Type: AWS::SNS::Topic
    Properties:
      TopicName: billing
  SnsTopicStockNBKVJCWSHR:
    Type: AWS::SNS::Topic
    Properties:
      Tags:
        - Key: Peer
          Value:
            Ref: SnsTopicBillingNLEUUEGSTU
      TopicName: stock
