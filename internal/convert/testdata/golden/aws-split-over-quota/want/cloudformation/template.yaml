AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  IamAccessKeyRobot0CKZHBCZWXA:
    Type: AWS::IAM::AccessKey
    Properties:
      Status: Active
      UserName: robot-0
  IamAccessKeyRobot1JQVNQREEXE:
    Type: AWS::IAM::AccessKey
    Properties:
      Status: Active
      UserName: robot-1
  SsmParameterKey0TCGHJMLXHL:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /robot/0
      Type: String
      Value:
        Fn::GetAtt:
          - IamAccessKeyRobot0CKZHBCZWXA
          - SecretAccessKey
  SsmParameterKey1CCQELPVHVS:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /robot/1
      Type: String
      Value:
        Fn::GetAtt:
          - IamAccessKeyRobot1JQVNQREEXE
          - SecretAccessKey
