AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SubnetApp0UJCJOMIJJE:
    Type: AWS::EC2::Subnet
    Properties:
      AvailabilityZone: eu-west-1a
      CidrBlock: "10.0.0.0/24"
      MapPublicIpOnLaunch: false
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  VpcMainJRQRJIQUNS:
    Type: AWS::EC2::VPC
    Properties:
      CidrBlock: "10.0.0.0/16"
      EnableDnsHostnames: false
      EnableDnsSupport: true
      InstanceTenancy: default
Outputs:
  VpcMainJRQRJIQUNS:
    Value:
      Ref: VpcMainJRQRJIQUNS
