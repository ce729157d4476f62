AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  Size:
    Type: String
    Default: t3.large
Resources:
  InstanceAppJEWKTBPJRB:
    Type: AWS::EC2::Instance
    Properties:
      ImageId: ami-0123456789abcdef0
      InstanceType:
        Ref: Size
