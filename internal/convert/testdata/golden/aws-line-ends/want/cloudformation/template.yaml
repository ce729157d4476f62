AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SsmParameterBannerQGGENJHRPC:
    Type: AWS::SSM::Parameter
    Properties:
      Name: banner
      Tags:
        Team: support
      Type: String
      Value: |
        Welcome.
        Be kind.
