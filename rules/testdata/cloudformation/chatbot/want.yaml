AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  ChatbotSlackChannelConfigurationMainVBKYIDEVGK:
    Type: AWS::Chatbot::SlackChannelConfiguration
    Properties:
      ConfigurationName: example
      GuardrailPolicies:
        - arn:aws:iam::aws:policy/ReadOnlyAccess
      IamRoleArn: arn:aws:iam::111122223333:role/app
      LoggingLevel: INFO
      SlackChannelId: C0123
      SlackWorkspaceId: T0123
      SnsTopicArns:
        - arn:aws:sns:us-east-1:111122223333:alerts
      Tags:
        - Key: team
          Value: web
      UserRoleRequired: true
Outputs:
  Arn:
    Value:
      Fn::GetAtt:
        - ChatbotSlackChannelConfigurationMainVBKYIDEVGK
        - Arn
