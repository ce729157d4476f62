AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SubnetApp0UJCJOMIJJE:
    Type: AWS::EC2::Subnet
    Properties:
      AvailabilityZone: eu-west-1a
      CidrBlock: "10.0.0.0/24"
      MapPublicIpOnLaunch: false
      VpcId: vpc-0a1b2c3d
  SubnetApp1KPRHLOFOXW:
    Type: AWS::EC2::Subnet
    Properties:
      AvailabilityZone: eu-west-1b
      CidrBlock: "10.0.1.0/24"
      MapPublicIpOnLaunch: false
      VpcId: vpc-0a1b2c3d
