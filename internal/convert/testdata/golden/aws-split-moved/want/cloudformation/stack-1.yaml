AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SnsTopicAuditHTQAVCCSSK:
    Type: AWS::SNS::Topic
    Properties:
      Tags:
        - Key: Peer
          Value:
            Ref: SnsTopicMailMMSAJVZHWC
      TopicName: audit
  SnsTopicMailMMSAJVZHWC:
    Type: AWS::SNS::Topic
    Properties:
      TopicName: mail
