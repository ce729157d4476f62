AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  AppSubnet:
    Type: AWS::EC2::Subnet
    Properties:
      CidrBlock: "10.0.1.0/24"
      MapPublicIpOnLaunch: false
      VpcId: vpc-0a1b2c3d
  SqsQueueSparePBOJOFVVHJ:
    Type: AWS::SQS::Queue
