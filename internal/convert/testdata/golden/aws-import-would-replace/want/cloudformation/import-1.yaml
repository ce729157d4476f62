AWSTemplateFormatVersion: "2010-09-09"
Description: Imports live resources; written by stackferry
Resources:
  CloudwatchLogGroupAppZJWZPKLPXR:
    Type: AWS::Logs::LogGroup
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      LogGroupName: renamed
  VpcMainJRQRJIQUNS:
    Type: AWS::EC2::VPC
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      CidrBlock: "10.9.0.0/16"
      EnableDnsHostnames: false
      EnableDnsSupport: true
      InstanceTenancy: default
