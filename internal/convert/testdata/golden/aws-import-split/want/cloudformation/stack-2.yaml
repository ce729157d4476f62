AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  VpcMainJRQRJIQUNS:
    Type: String
Resources:
  SubnetApp1KPRHLOFOXW:
    Type: AWS::EC2::Subnet
    Properties:
      AvailabilityZone: eu-west-1b
      CidrBlock: "10.0.1.0/24"
      MapPublicIpOnLaunch: false
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  SubnetApp2NZPYECMIFA:
    Type: AWS::EC2::Subnet
    Properties:
      AvailabilityZone: eu-west-1c
      CidrBlock: "10.0.2.0/24"
      MapPublicIpOnLaunch: false
      VpcId:
        Ref: VpcMainJRQRJIQUNS
