AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  CloudwatchLogGroupAppZJWZPKLPXR:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: renamed
  VpcMainJRQRJIQUNS:
    Type: AWS::EC2::VPC
    Properties:
      CidrBlock: "10.9.0.0/16"
      EnableDnsHostnames: false
      EnableDnsSupport: true
      InstanceTenancy: default
