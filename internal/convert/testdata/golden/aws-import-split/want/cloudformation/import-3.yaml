AWSTemplateFormatVersion: "2010-09-09"
Description: Imports live resources; written by stackferry
Resources:
  NestedStack1:
    Type: AWS::CloudFormation::Stack
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      TemplateURL: import-1.yaml
  NestedStack2:
    Type: AWS::CloudFormation::Stack
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      TemplateURL: import-2.yaml
