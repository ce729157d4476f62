AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Resources:
  Ec2SubnetWebDXVSUVCPLB:
    Type: AWS::EC2::Subnet
    Properties:
      CidrBlock: "10.0.1.0/24"
      Tags:
        - Key: team
          Value: web
      VpcId:
        Ref: VpcMainJRQRJIQUNS
  LambdaFunctionAppCOKZJWZJVJ:
    Type: AWS::Lambda::Function
    Properties:
      Code:
        ImageUri: "111122223333.dkr.ecr.us-east-1.amazonaws.com/app:1"
      DeadLetterConfig:
        TargetArn:
          Fn::GetAtt:
            - SqsQueueJobsHALFBTYGRM
            - Arn
      Environment:
        Variables:
          log_level: info
      PackageType: Image
      Role: arn:aws:iam::111122223333:role/app
  NetworkInterfaceWebMXQGOSXNXN:
    Type: AWS::EC2::NetworkInterface
    Properties:
      SubnetId:
        Fn::GetAtt:
          - Ec2SubnetWebDXVSUVCPLB
          - SubnetId
  SqsQueueJobsHALFBTYGRM:
    Type: AWS::SQS::Queue
    Properties:
      RedriveAllowPolicy: '{"redrivePermission":"denyAll"}'
  VpcMainJRQRJIQUNS:
    Type: AWS::EC2::VPC
    Properties:
      CidrBlock: "10.0.0.0/16"
      EnableDnsHostnames: false
      EnableDnsSupport: true
      InstanceTenancy: default
