AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SnsTopicUsCYEHCJCOCE:
    Type: AWS::SNS::Topic
    Properties:
      Tags:
        - Key: Team
          Value: web
      TopicName: alerts
Outputs:
  SnsTopicUsArn:
    Description: "For another stack: aws_sns_topic.us.arn"
    Value:
      Ref: SnsTopicUsCYEHCJCOCE
