AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SsmParameterTokenVHMBSLQWRE:
    Type: AWS::SSM::Parameter
    Properties:
      Name: /app/motd
      Type: String
      Value: Welcome
