AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  NestedStack1:
    Type: AWS::CloudFormation::Stack
    Properties:
      TemplateURL: stack-1.yaml
  NestedStack2:
    Type: AWS::CloudFormation::Stack
    Properties:
      TemplateURL: stack-2.yaml
