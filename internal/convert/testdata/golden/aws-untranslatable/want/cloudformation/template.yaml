AWSTemplateFormatVersion: "2010-09-09"
Description: Converted from Terraform by stackferry
Parameters:
  SsmParameterHashedDescriptionPart1:
    Type: String
    Description: Description.part1 of aws_ssm_parameter.hashed (main.tf:13), which could not be translated
  SsmParameterHashedValue:
    Type: String
    Description: Value of aws_ssm_parameter.hashed (main.tf:12), which could not be translated
Resources:
  SsmParameterHashedOTUJLPMAJR:
    Type: AWS::SSM::Parameter
    DependsOn:
      - VpcMainJRQRJIQUNS
    Properties:
      Description:
        Fn::Sub: Written at ${SsmParameterHashedDescriptionPart1}
      Name: /network/hash
      Type: String
      Value:
        Ref: SsmParameterHashedValue
  VpcMainJRQRJIQUNS:
    Type: AWS::EC2::VPC
    Properties:
      CidrBlock: "10.0.0.0/16"
      EnableDnsHostnames: false
      EnableDnsSupport: true
      InstanceTenancy: default
