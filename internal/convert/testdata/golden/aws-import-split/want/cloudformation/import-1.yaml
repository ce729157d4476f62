AWSTemplateFormatVersion: "2010-09-09"
Description: Imports live resources; written by stackferry
Resources:
  SubnetApp0UJCJOMIJJE:
    Type: AWS::EC2::Subnet
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      AvailabilityZone: eu-west-1a
      CidrBlock: "10.0.0.0/24"
      MapPublicIpOnLaunch: false
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  VpcMainJRQRJIQUNS:
    Type: AWS::EC2::VPC
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      CidrBlock: "10.0.0.0/16"
      EnableDnsHostnames: false
      EnableDnsSupport: true
      InstanceTenancy: default
