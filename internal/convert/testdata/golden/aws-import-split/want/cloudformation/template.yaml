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
      Parameters:
        VpcMainJRQRJIQUNS:
          Fn::GetAtt:
            - NestedStack1
            - Outputs.VpcMainJRQRJIQUNS
      TemplateURL: stack-2.yaml
Outputs:
  VpcId:
    Value:
      Fn::GetAtt:
        - NestedStack1
        - Outputs.VpcMainJRQRJIQUNS
