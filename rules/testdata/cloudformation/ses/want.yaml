AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SesReceiptRuleMainPLNVWMDCNU:
    Type: AWS::SES::ReceiptRule
    Properties:
      After: example
      Rule:
        Actions:
          - SNSAction:
              TopicArn: arn:aws:sns:us-east-1:111122223333:mail
          - S3Action:
              BucketName: mail
          - LambdaAction:
              FunctionArn: arn:aws:lambda:us-east-1:111122223333:function:app
        Enabled: true
        Name: example
        Recipients:
          - orders@example.com
        ScanEnabled: true
        TlsPolicy: example
      RuleSetName: example
Outputs:
  Arn:
    Value:
      Fn::Sub: arn:${AWS::Partition}:ses:${AWS::Region}:${AWS::AccountId}:receipt-rule-set/example:receipt-rule/example
