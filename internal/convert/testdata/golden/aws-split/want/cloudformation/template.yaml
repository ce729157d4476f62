AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  Delay:
    Type: Number
    Default: 5
Resources:
  NestedStack1:
    Type: AWS::CloudFormation::Stack
    Properties:
      Parameters:
        Delay:
          Ref: Delay
      TemplateURL: stack-1.yaml
  NestedStack2:
    Type: AWS::CloudFormation::Stack
    Properties:
      Parameters:
        Delay:
          Ref: Delay
        SnsTopicOrdersPLTFMGMDUR:
          Fn::GetAtt:
            - NestedStack1
            - Outputs.SnsTopicOrdersPLTFMGMDUR
      TemplateURL: stack-2.yaml
  NestedStack3:
    Type: AWS::CloudFormation::Stack
    Properties:
      Parameters:
        Delay:
          Ref: Delay
        SnsTopicOrdersPLTFMGMDUR:
          Fn::GetAtt:
            - NestedStack1
            - Outputs.SnsTopicOrdersPLTFMGMDUR
      TemplateURL: stack-3.yaml
Outputs:
  BillingQueue:
    Value:
      Fn::GetAtt:
        - NestedStack1
        - Outputs.ConsumerBillingSqsQueueThisEIOTDKGWCK
