AWSTemplateFormatVersion: "2010-09-09"
Description: Imports live resources; written by stackferry
Resources:
  SubnetApp1KPRHLOFOXW:
    Type: AWS::EC2::Subnet
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      AvailabilityZone: eu-west-1b
      CidrBlock: "10.0.1.0/24"
      MapPublicIpOnLaunch: false
      VpcId: vpc-0a1b2c3d4e5f60718
  SubnetApp2NZPYECMIFA:
    Type: AWS::EC2::Subnet
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      AvailabilityZone: eu-west-1c
      CidrBlock: "10.0.2.0/24"
      MapPublicIpOnLaunch: false
      VpcId: vpc-0a1b2c3d4e5f60718
