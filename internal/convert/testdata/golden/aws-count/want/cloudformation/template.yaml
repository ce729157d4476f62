AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  SubnetPrivate0JYRKMBGUPU:
    Type: AWS::EC2::Subnet
    Properties:
      CidrBlock: "10.20.0.0/24"
      MapPublicIpOnLaunch: false
      Tags:
        - Key: Name
          Value: private-1
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  SubnetPrivate1RIJVMSVSDD:
    Type: AWS::EC2::Subnet
    Properties:
      CidrBlock: "10.20.1.0/24"
      MapPublicIpOnLaunch: false
      Tags:
        - Key: Name
          Value: private-2
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  VpcMainJRQRJIQUNS:
    Type: AWS::EC2::VPC
    Properties:
      CidrBlock: "10.20.0.0/16"
      EnableDnsHostnames: false
      EnableDnsSupport: true
      InstanceTenancy: default
Outputs:
  FirstSubnet:
    Description: Where the bastion goes
    Value:
      Ref: SubnetPrivate0JYRKMBGUPU
  SubnetIds:
    Value:
      Fn::Sub: ${SubnetPrivate0JYRKMBGUPU},${SubnetPrivate1RIJVMSVSDD}
